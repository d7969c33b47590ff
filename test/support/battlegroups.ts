// Plain Warmachine models for set positions, a turn to play with them, and the odds of their dice.
import { join } from 'node:path';
import { expect } from 'vitest';
import { DOWN } from '../../src/game/battle/battlegroups/state.js';
import { Orders } from '../../src/game/battle/order.js';
import { NO_ONE } from '../../src/game/position.js';
import { scratch, times } from './project.js';
import { setPosition, trials } from './set-position.js';

export const SEEDS = 300;
export const BASE = 30 / 25.4;
export const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
export const rolls = (dice) =>
  dice === 0 ? [0] : rolls(dice - 1).flatMap((sum) => times(6, (face) => sum + face + 1));
/** All ones miss and all sixes hit. */
export const hit = (needed, dice = 2) =>
  mean(rolls(dice).map((sum) => sum > dice && (sum >= needed || sum === 6 * dice)));
export const hurt = (bonus, dice = 2) => mean(rolls(dice).map((sum) => Math.max(0, sum + bonus)));

export function expectMean(values, expected) {
  const centre = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / values.length);
  expect(Math.abs(centre - expected)).toBeLessThanOrEqual(4 * error + 1e-9);
}

/** Every model is on a base of 30 `mm`, needs a 7 to hit, rolls damage at −2, is too healthy to die, and has only these rules. */
const FIGURES = { speed: 6, attacks: 1, melee: 6, power: 12, defence: 13, armour: 14, health: 120, boosts: 0 };
const GUN = { range: 12, shots: 1, ranged: 6, shot_power: 12 };
const kind =
  (name, usual = {}) =>
  (special, y, { x = 24, mm = 30, damage, members, ...profile } = {}) => [
    name,
    x,
    y,
    { damage, members, diameter: mm / 25.4, profile: { ...FIGURES, ...GUN, ...usual, ...profile, special } },
  ];
export const [solo, troops, caster] = [kind('Duellist'), kind('Riflemen'), kind('War leader', { boosts: 6 })];
export const [jack, beast] = [kind('Line warjack', { boosts: 3 }), kind('Light warbeast', { boosts: 3 })];
/** The y that leaves so many inches between a base and one at y = 10. */
export const off = (inches) => 10 + BASE + inches;
export const FAR = solo('', 44, { x: 44 });
export const strip = (terrain, from, to) => ({ kind: terrain, x: 24, y: (from + to) / 2, width: 30, depth: to - from });
export const table = (own, enemy, more) => ({ scenario: 'scenic-steamroller', jitter: 0, own, enemy, ...more });

/** The path of a scenario with these keys, which pays a point for a kill, in a system with these changes. */
export function clubScenario(keys, system = {}) {
  const scenario = { format: 1, id: 'trial', system: 'club.yaml', scoring: [{ when: 'kill', points: 1 }], ...keys };
  const club = { format: 1, id: 'club', extends: 'warmachine', ...system };
  return join(scratch({ 's.yaml': JSON.stringify(scenario), 'club.yaml': JSON.stringify(club) }), 's.yaml');
}

/**
 * Plays a turn in which the first model `charges` the first enemy or a `foe`, `shoots` it, or `goes` to a y, after the others have
 * halted, or before if it `leads`. `uses` lists the `[ability, target, cost]` that are taken when offered, and `picks` the
 * option that is taken for each kind of small matter. It notes what the rules forecast, and what they asked.
 */
export function turn(game, how) {
  const {
    charges,
    shoots,
    goes,
    leads,
    uses = [],
    picks = {},
    status = {},
    crippled = {},
    focus = {},
    fury = {},
  } = how;
  const { state, ruleset } = game.battle;
  const { combat } = ruleset;
  const { foe = game.own.length + game.battle.rules.objects.length } = how;
  const seen = { forecast: { mean: 0 }, toll: { mean: 0 }, left: [...uses], order: undefined, asked: [], ordered: [] };
  for (const [piece, bits] of Object.entries(status)) state.status[piece] |= bits;
  Object.assign(combat.own.crippled, crippled);
  Object.assign(combat.own.focus, focus);
  Object.assign(combat.own.fury, fury);
  game.play(1, {
    activate: (waiting) => waiting.at(leads ? 0 : -1),
    option(question) {
      const { about, options, usual } = question;
      const pick = typeof picks[about] === 'function' ? picks[about](question) : picks[about];
      seen.asked.push(question);
      return options.includes(pick) ? options.indexOf(pick) : usual;
    },
    order(moves) {
      const orders = new Orders();
      seen.ordered.push(moves.piece);
      if (moves.piece === 0 && charges) moves.charge(orders, foe, false);
      if (moves.piece === 0 && goes) moves.headFor(orders, 24, goes);
      const [order] = orders.items.slice(0, orders.count).filter((one) => one.gait === 'halt' || moves.check(one));
      if (!order) return orders.add(moves.piece, state.position.shapes[moves.piece], 'halt');
      seen.order = { gait: order.gait };
      if (charges) combat.chargeHarm(order, seen.forecast);
      combat.costOfLeaving(order, seen.toll);
      return order;
    },
    target: (piece) => (shoots && piece === 0 && combat.aim(0, foe, seen.forecast, 0) ? foe : NO_ONE),
    act(_, offered) {
      const [ability, target, cost] = seen.left[0] ?? [];
      const chosen = offered.findIndex(
        (use) => use.action.ability === ability && use.target === target && (!cost || use.cost === cost),
      );
      if (chosen >= 0) seen.left.shift();
      if (offered[chosen]?.action.does === 'attack' || offered[chosen]?.action.toHit)
        seen.forecast.mean += offered[chosen].mean;
      return chosen;
    },
  });
  const { events, kills } = game;
  return {
    ...seen,
    events: (type) => events.filter((event) => event.type === type),
    damage: [...state.damage.slice(0, state.position.count)],
    focus: [...combat.own.focus.slice(0, state.position.count)],
    fury: [...combat.own.fury.slice(0, state.position.count)],
    asked: (about) => seen.asked.find((question) => question.about === about),
    ids: [...game.own, ...game.enemy].map(({ id }) => id),
    places: [...game.own, ...game.enemy].map(({ shape: { x, y } }) => ({ x, y })),
    down: [...state.status.slice(0, state.position.count)].map((bits) => (bits & DOWN) !== 0),
    kills,
    dealt: state.damage[foe],
    alive: game.enemy[0].alive,
    y: game.own[0].shape.y,
  };
}
export const once = (position, how = {}) => turn(setPosition(position, 0, 0), how);
export const often = (position, how = {}) => trials(position, 0, SEEDS, (game) => turn(game, how));
