// Dice in a rule's brackets are rolled. Each expected figure comes from counting every way that they can fall.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { keysFrom } from '../../../src/base/random/stream.js';
import { Battle } from '../../../src/game/battle/battle.js';
import { Orders } from '../../../src/game/battle/order.js';
import { AttackDice } from '../../../src/game/battle/regiments/attack-dice.js';
import { NO_ONE } from '../../../src/game/position.js';
import { Coverage } from '../../../src/rules/ability/coverage.js';
import { scratch } from '../../support/project.js';
import { scripted, setPosition, trials } from '../../support/set-position.js';

const DEPTH = 40 / 25.4;
/** A troop with 2 attacks and 2 shots, which hit on 4+ and damage on 4+. */
const FIGURES = { speed: 5, attacks: 2, melee: 4, power: 0, defence: 4, shots: 2, ranged: 4, waver: 0, rout: 99 };
const unit = (special, y, { damage, facing, ...profile } = {}) => [
  'Archer troop',
  36,
  y,
  { damage, facing, profile: { ...FIGURES, ...profile, special } },
];
const duel = (special, { own, enemy, gap = 6, friends = [] } = {}) => ({
  scenario: 'dominate',
  jitter: 0,
  own: [unit(special, 14, own), ...friends],
  enemy: [unit('', 14 + DEPTH + gap, enemy)],
});

/** A distribution is a list of `[value, chance]`. */
const die = (sides, plus = 0) => Array.from({ length: sides }, (_, face) => [face + 1 + plus, 1 / sides]);
const then = (first, next) => first.flatMap(([value, chance]) => next(value).map(([to, p]) => [to, chance * p]));
const total = (all, power) => all.reduce((sum, [value, chance]) => sum + chance * value ** power, 0);
const kinds = (values) => [...new Set(values)].sort((p, q) => p - q);
const merged = (all) =>
  kinds(all.map(([value]) => value)).map((kind) => [
    kind,
    total(
      all.filter(([value]) => value === kind),
      0,
    ),
  ]);
const sure = (value) => [[value, 1]];
const added = (count, one) =>
  count === 0 ? sure(0) : merged(then(added(count - 1, one), (sum) => one.map(([value, p]) => [sum + value, p])));
const passing = (count, chance = 1 / 2) =>
  added(count, [
    [0, 1 - chance],
    [1, chance],
  ]);
const damageOf = (attacks, blast = sure(1)) =>
  then(
    then(then(attacks, passing), (hits) => added(hits, blast)),
    passing,
  );

/** The first unit charges, shoots or casts, and this gives what was forecast and what happened. */
function play(game, how) {
  const { combat } = game.battle.ruleset;
  const enemy = game.own.length;
  const seen = { forecast: { mean: 0, variance: 0 } };
  const offer = (moves, orders) => {
    if (how !== 'melee') return;
    moves.charge(orders, enemy, false);
    if (orders.count > 0 && moves.check(orders.items[0])) combat.chargeHarm(orders.items[0], seen.forecast);
  };
  const target = (piece) => (how === 'shot' && piece === 0 && combat.aim(0, enemy, seen.forecast, 0) ? enemy : NO_ONE);
  const act = (_, [use]) => {
    seen.forecast = use;
    return 0;
  };
  game.play(1, scripted(game, offer, target, act));
  const [event, test] = game.events;
  return { ...seen, event, test };
}

function expectDrawnFrom(values, all) {
  const variance = total(all, 2) - total(all, 1) ** 2;
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  expect(Math.abs(mean - total(all, 1))).toBeLessThan(4 * Math.sqrt(variance / values.length));
}

// From Eric Array's calkowlator (MIT). The dice are set in turn to each way that they can fall.
it('two attacks on 4+ with Blast (d3) give 0 to 6 hits in 9, 6, 7, 8, 3, 2 and 1 of 36', () => {
  const { field, state } = setPosition(duel('Blast (d3)'), 0, 0).battle;
  const { hit, count } = new AttackDice(field).between(0, 1).volley(state.weapons[0].guns[0], false, 0);
  const ways = Array(7).fill(0);
  for (let way = 0; way < 6 * 6 * 3 * 3; way++) {
    const [d6, d3] = [
      [way % 6, Math.floor(way / 6) % 6],
      [Math.floor(way / 36) % 3, Math.floor(way / 108)],
    ];
    ways[hit.roll(count, { below: () => d6.pop(), weighted: () => d3.pop() })]++;
  }
  expect(ways.map((some) => some / 9)).toEqual([9, 6, 7, 8, 3, 2, 1]);
});

const ROLLED_SHOTS = { own: { shots: 3, rolled_shots: { count: 1, sides: 6, plus: 0 } } };

it.each([
  ['Blast (d3)', 'shot', {}, sure(2), die(3)],
  ['Blast (D3+1)', 'melee', {}, sure(2), die(3, 1)],
  ['Blast (d3), Blast (+1)', 'shot', {}, sure(2), die(3, 1)],
  ['Blast (1), Blast (+d3)', 'shot', {}, sure(2), die(3, 1)],
  ['Blast (d6), <Bow: 24", Blast (d3)>', 'shot', {}, sure(2), die(3)],
  ['Blast (d3)', 'shot', ROLLED_SHOTS, die(6), die(3)],
  ['Fireball (d6)', 'spell', {}, die(6), sure(1)],
  ['Fireball (2d3)', 'spell', {}, added(2, die(3)), sure(1)],
  ['Fireball (d6)', 'spell', { own: { damage: 100 } }, then(die(6), (dice) => sure(Math.floor(dice / 2))), sure(1)],
])('[%s] in a %s, with %j, is rolled and is forecast truly', (special, how, more, attacks, blast) => {
  const played = trials(duel(special, more), 0, 200, (game) => play(game, how));
  const damage = damageOf(attacks, blast);
  expect(played[0].forecast).toMatchObject({
    mean: expect.closeTo(total(damage, 1), 9),
    variance: expect.closeTo(total(damage, 2) - total(damage, 1) ** 2, 9),
  });
  expect(kinds(played.map(({ event }) => event.attacks))).toEqual(kinds(attacks.map(([count]) => count)));
  expectDrawnFrom(
    played.map(({ event }) => event.damage),
    damage,
  );
});

it("a club's rule that adds d3 attacks is rolled before they are doubled in a flank", () => {
  const folder = scratch({
    'club.yaml': '{format: 1, id: club, extends: kings-of-war, abilities: {Rampage: {effects: [{add: {attacks: n}}]}}}',
    'game.yaml': '{format: 1, id: game, system: club.yaml, scoring: [{when: game-end, points: destroyed}]}',
  });
  const position = { ...duel('Rampage (d3)', { enemy: { facing: 90 } }), scenario: join(folder, 'game.yaml') };
  const played = trials(position, 0, 40, (game) => play(game, 'melee'));
  const damage = damageOf(then(die(3, 2), (attacks) => sure(2 * attacks)));
  expect(kinds(played.map(({ event }) => event.attacks))).toEqual([6, 8, 10]);
  expect(played[0].forecast.mean).toBeCloseTo(total(damage, 1), 9);
  expect(played[0].forecast.variance).toBeCloseTo(total(damage, 2) - total(damage, 1) ** 2, 9);
});

it('a game that does not roll them says so', () => {
  const coverage = new Coverage({ Swift: { effects: [{ add: { speed: 'n' } }] } }, 'warbands');
  const [rule] = coverage.of({ special: 'Swift (d3)' });
  expect(coverage.passedOver(rule, 'Scout')).toEqual(['the dice of @, whose average is played', '"Swift (d3)"']);
});

it('Brutal (d3) is rolled for the test, and its spread is forecast', () => {
  const position = duel('Brutal (d3)', { own: { attacks: 40 } });
  const played = trials(position, 0, 60, (game) => ({ ...play(game, 'melee'), kind: game.battle.forecast.kinds[0] }));
  expect(kinds(played.map(({ test }) => test.added))).toEqual([1, 2, 3]);
  expect(played[0].kind.shock).toBeCloseTo(2, 9);
  expect(played[0].forecast.variance).toBeCloseTo(40 * (1 / 4) * (3 / 4) + 2 / 3, 9);
});

it.each([
  ['Heal (d6)', 0, die(6)],
  ['Heal (5)', 100, sure(2)],
])('[%s], from a caster with %i damage, has the dice and the forecast that it should', (special, damage, dice) => {
  const position = duel(special, { own: { damage }, gap: 25, friends: [unit('', 20, { damage: 2 })] });
  const played = trials(position, 0, 100, (game) => play(game, 'spell'));
  const healed = then(then(dice, passing), (hits) => sure(Math.min(hits, 2)));
  expect(kinds(played.map(({ event }) => event.attacks))).toEqual(dice.map(([count]) => count));
  expect(played[0].forecast.mean).toBeCloseTo(total(healed, 1), 9);
});

describe('what is rolled as the turn starts', () => {
  it.each([
    [10.9, 1],
    [11.9, 2 / 3],
    [12.9, 1 / 3],
    [13.1, 0],
  ])('Wild Charge (d3) reaches %d" in %d of turns', (gap, chance) => {
    const charges = trials(
      duel('Wild Charge (d3)', { gap }),
      0,
      150,
      (game) => play(game, 'melee').event !== undefined,
    );
    const share = charges.filter(Boolean).length / charges.length;
    expect(Math.abs(share - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / charges.length));
  });

  /** What `look` makes of the battle when the first order is asked for. */
  const atFirstOrder = (position, look) =>
    trials(position, 0, 30, (game) => {
      const seen = [];
      game.play(
        1,
        scripted(game, (moves) => seen.push(look(game.battle, moves))),
      );
      return seen[0];
    });
  const rangesIn = ({ forecast }) => {
    forecast.refresh();
    return [...forecast.chargeRange.subarray(0, 2)];
  };

  it("a player knows its own charge range, and goes by the average for the enemy's next turn", () => {
    const position = { ...duel('Wild Charge (d3)'), enemy: [unit('Wild Charge (d3)', 14 + DEPTH + 11.9)] };
    const seen = atFirstOrder(position, (battle, moves) => {
      const orders = new Orders();
      moves.charge(orders, 1, false);
      return [...rangesIn(battle), orders.count > 0];
    });
    expect(new Set(seen.map(String))).toEqual(new Set(['11,12,false', '12,12,true', '13,12,true']));
  });

  it('a rehearsal keeps the roll that has been seen', () => {
    let copy: Battle | undefined;
    const pairs = atFirstOrder(duel('Wild Charge (d3)'), (battle) => {
      copy ??= new Battle(battle.rules, keysFrom('rehearsal'));
      battle.views[0].imagine(copy, 12345, 0.5);
      return [battle, copy].map(rangesIn);
    });
    for (const [real, imagined] of pairs) expect(imagined).toEqual(real);
  });

  it('Crushing Strength (d3) holds for the turn, and is forecast as it fell', () => {
    const position = duel('Crushing Strength (d3)', { own: { attacks: 12 }, enemy: { defence: 6 } });
    const played = trials(position, 0, 200, (game) => play(game, 'melee'));
    // Six hits, on 5+, 4+ or 3+.
    expect(kinds(played.map(({ forecast }) => Math.round(1e6 * forecast.mean) / 1e6))).toEqual([2, 3, 4]);
    for (const mean of [2, 4]) {
      const some = played.filter(({ forecast }) => Math.round(forecast.mean) === mean);
      expectDrawnFrom(
        some.map(({ event }) => event.damage),
        passing(12, mean / 12),
      );
    }
  });
});
