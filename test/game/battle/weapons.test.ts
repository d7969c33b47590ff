// A unit fights with all of its weapons, by the stages and the steps that its system lists.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { score } from '../../../src/index.js';
import { armyFrom } from '../../support/army.js';
import { engineOf, scratch, times } from '../../support/project.js';
import { scripted, setPosition, trials } from '../../support/set-position.js';

const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
const TWO_DICE = times(36, (k) => 2 + (k % 6) + Math.floor(k / 6));
const profileOf = (system, heading, row) => armyFrom(`${heading}\n${row}`, system).army[0].profile;
const eventsOf = (game, kind) => game.events.filter(({ type }) => type === kind);

function expectMean(values, expected) {
  const error = Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)) / values.length);
  expect(Math.abs(mean(values) - expected)).toBeLessThanOrEqual(4 * error);
}

/** The first piece shoots at the second with whatever it can, and notes what each gun was forecast to do. */
function shoot(game, option) {
  const { combat } = game.battle.ruleset;
  game.forecasts = [];
  const target = (piece, guns) => {
    const open = guns.filter((gun) => {
      const harm = {};
      return combat.aim(piece, 1, harm, gun) && game.forecasts.push(harm.mean);
    });
    return open.length > 0 ? 1 : -1;
  };
  return game.play(1, { ...scripted(game, undefined, target), option });
}

function systemWith(parent, keys) {
  const folder = scratch({
    'system.yaml': `{format: 1, id: own, extends: ${parent}, ${keys}}`,
    'scenario.yaml': `{format: 1, id: middle, system: system.yaml, params: {rounds: 4},
      zones: {middle: {circle: {x: width / 2, y: depth / 2, radius: 8}}}, scoring: [{when: round-end, hold: {middle: 1}}]}`,
  });
  return join(folder, 'scenario.yaml');
}

describe('a regiment with two guns', () => {
  const profile = profileOf(
    'kings-of-war',
    'name,like,special',
    'Rangers,Archer troop,"<Bows: 24"", Att: 12, Ra 5+>, <Axes: 12"", Att: 6, Ra 4+, Piercing (2)>"',
  );
  const at = (y, scenario = 'dominate') => ({
    scenario,
    jitter: 0,
    own: [['Archer troop', 36, 10, { profile }]],
    enemy: [['Shield regiment', 36, y, { profile: { defence: 5, rout: 99, waver: 0, special: '' } }]],
  });
  const [bows, axes] = [12 * (2 / 6) * (2 / 6), 6 * (3 / 6) * (4 / 6)];
  const dealt = (position, option) => trials(position, 0, 400, (game) => shoot(game, option).battle.state.damage[1]);

  it('has the Piercing of one gun with that gun alone', () => {
    const { forecasts } = shoot(setPosition(at(20), 0, 0));
    expect(forecasts).toEqual([expect.closeTo(bows), expect.closeTo(axes)]);
  });

  it('fires the better by the rule of thumb, or the one that its player picks', () => {
    expectMean(dealt(at(20)), axes);
    expectMean(
      dealt(at(20), ({ options }) => options.indexOf('Bows')),
      bows,
    );
  });

  it('fires the one that reaches', () => expectMean(dealt(at(30)), bows));

  it('fires both where its system says so', () => {
    const turn = '[{activate: [move]}, {each: [shoot-all]}, shot-nerve, fight, nerve]';
    expectMean(dealt(at(20, systemWith('kings-of-war', `battle: {steps: {turn: ${turn}}}`))), bows + axes);
  });

  it("has its wounds saved where its system adds that stage and the target's stat", () => {
    const attack = `[{stage: hit, roll: d6, needs: skill}, {stage: wound, roll: d6, needs: defence - power},
      {stage: save, roll: d6, needs: save}]`;
    const position = at(
      30,
      systemWith('kings-of-war', `stats: {save: {min: 2, max: 6, default: 3}}, battle: {attack: ${attack}}`),
    );
    expect(shoot(setPosition(position, 0, 0)).forecasts).toEqual([expect.closeTo(bows / 3)]);
    expectMean(dealt(position), bows / 3);
  });
});

describe('a Warmachine model', () => {
  const profile = profileOf(
    'warmachine',
    'name,like,weapons,mat,rat',
    'Walker,Marksman,"Fist (RNG 1, P+S 12), Hammer (RNG 1, P+S 18), Cannon (RNG 12, POW 15), Pistol (RNG 8, POW 10)",6,4',
  );
  const at = (y) => ({
    scenario: 'scenic-steamroller',
    jitter: 0,
    own: [['Marksman', 24, 10, { profile }]],
    enemy: [['Duellist', 24, y, { profile: { defence: 13, armour: 16, health: 120, special: '' } }]],
  });
  /** Every one of its attacks needs a 7, its shots since it aims. */
  const harmOf = (power) => (21 / 36) * mean(TWO_DICE.map((total) => Math.max(0, total + power - 16)));

  it('strikes with each weapon at its own power', () => {
    const strike = (game) =>
      game.play(
        1,
        scripted(game, (moves, orders) => moves.charge(orders, 1, false)),
      );
    expect(eventsOf(strike(setPosition(at(12), 0, 0)), 'melee')).toHaveLength(2);
    expectMean(
      trials(at(12), 0, 600, (game) => strike(game).battle.state.damage[1]),
      harmOf(12) + harmOf(18),
    );
  });

  it.each([
    [17, [15, 10]],
    [22, [15]],
  ])('fires each gun that reaches a model at y = %i', (y, powers) => {
    const game = shoot(setPosition(at(y), 0, 0));
    expect(game.forecasts).toEqual(powers.map((power) => expect.closeTo(harmOf(power))));
    expect(eventsOf(game, 'shot')).toHaveLength(powers.length);
  });
});

it('a Warlord model strikes, and strikes back, with each weapon', () => {
  const weapon = (attacks, skill) => ({ name: '', range: 0, attacks, skill, power: 0, bit: 0 });
  const profile = { health: 50, special: '', weapons: { melee: [weapon(2, 3), weapon(1, 7)], guns: [] } };
  const [own, enemy] = [10, 14].map((y) => [['Swordsman', 24, y, { profile }]]);
  const game = setPosition({ scenario: 'the-platform', jitter: 0, own, enemy }, 0, 0);
  game.play(
    1,
    scripted(game, (moves, orders) => moves.charge(orders, 1, false)),
  );
  for (const kind of ['melee', 'strike-back'])
    expect(eventsOf(game, kind).map(({ attacks }) => attacks)).toEqual([2, 1]);
});

const SAVED = '{stage: save, roll: d6, needs: 5}';

it.each([
  ['kings-of-war', 'steps: {start: [], turn: [{activate: [move, act, shoot-all]}, fight, nerve, regroup, shot-nerve]}'],
  ['kings-of-war', 'steps: {turn: [{activate: [move]}, fight, nerve, regroup, {each: [act, shoot]}, shot-nerve]}'],
  ['kings-of-war', 'attack: [{stage: hit, roll: 2d6, needs: skill + 3}, {stage: damage, roll: d3, plus: power - 2}]'],
  ['warmachine', 'steps: {turn: [focus, {activate: [stand-up, move, strike]}, {each: [shoot]}]}'],
  ['warmachine', `attack: [{stage: hit, roll: d20, needs: defence - skill}, ${SAVED}]`],
  ['warlord', 'steps: {turn: [{activate: [move, act, shoot]}, fight, withdraw], round_end: []}'],
  ['warlord', `attack: [{stage: hit, roll: d10, needs: defence - skill}, ${SAVED}, {stage: damage, roll: d2}]`],
])('bots play %s to the end with %s', (parent, keys) => {
  const scenario = systemWith(parent, `battle: {${keys}}`);
  const engine = engineOf({ scenarios: [scenario], bots: 'steady,random' });
  const traces = times(4, (game) => engine.trace(0, game));
  for (const trace of traces) expect(score({ format: 1, scenario, ...trace })).toMatchObject(trace.result);
  expect(traces.some(({ moments }) => moments.some(({ kills }) => kills))).toBe(true);
});
