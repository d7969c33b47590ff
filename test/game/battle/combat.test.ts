// Dice against their closed forms, and what terrain does to a fight.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Attack } from '../../../src/game/battle/attack.js';
import { nerveResult } from '../../../src/game/battle/regiments/nerve.js';
import { NO_ONE } from '../../../src/game/position.js';
import { engineOf, rulesOf, scratch, times } from '../../support/project.js';
import { scripted, setPosition } from '../../support/set-position.js';

const PLAIN = { profile: { special: '' } };
const D6 = [1, 2, 3, 4, 5, 6];
const rolls = (dice) => (dice === 0 ? [0] : rolls(dice - 1).flatMap((total) => D6.map((face) => total + face)));
const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;

let latest: ReturnType<typeof setPosition> | undefined;

/** The first own piece takes the first legal order of those that `offer` makes. */
function act(position, seed, offer, target) {
  // The seeds of one trial take over the first one's battle.
  const game = setPosition({ jitter: 0, ...position }, 0, seed, seed > 0 ? latest : undefined);
  latest = game;
  const player = scripted(game, (moves, orders) => offer(moves, orders, game.own.length), target?.(game));
  game.play(1, player);
  return Object.assign(game, { order: player.taken, damage: game.battle.state.damage });
}
const charge = (position, seed = 0) =>
  act(position, seed, (moves, orders, target) => moves.charge(orders, target, false));
const shoot = (position, seed = 0) =>
  act(
    position,
    seed,
    () => {},
    (game) => () => {
      game.aim = Number(game.battle.ruleset.combat.aim(0, game.own.length, { mean: 0, variance: 0 }, 0));
      return game.aim > 0 ? game.own.length : NO_ONE;
    },
  );
const march = (position, x, y) => act(position, 0, (movement, orders) => movement.headFor(orders, x, y, { x, y }));

/** Expects the mean of 400 trials to be within four standard errors of a figure. */
function expectMean(trial, expected) {
  const values = times(400, trial).map(Number);
  const error = Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)) / values.length);
  expect(Math.abs(mean(values) - expected)).toBeLessThan(4 * error);
}

describe('the tables', () => {
  const blow = () => new Attack(rulesOf('scenic-steamroller').battle.attack).aim(1, 0, 0, { defence: 0, armour: 0 });

  it.each([2, 3])('give the chance that %i dice hit, where all ones miss and all sixes hit', (dice) => {
    for (let needed = 0; needed < 22; needed++) {
      const hits = rolls(dice).map((total) => total > dice && (total >= needed || total === 6 * dice));
      expect(Object.assign(blow().hit, { dice, figure: needed }).chance).toBeCloseTo(mean(hits), 12);
    }
  });

  it.each([2, 3])('give the mean and variance of a damage roll of %i dice', (dice) => {
    for (const bonus of [-14, -7, 0, 3]) {
      const damages = rolls(dice).map((total) => Math.max(0, Math.min(8, total + bonus)));
      const attack = blow();
      attack.hit.dice = 0;
      Object.assign(attack.hurt, { dice, figure: bonus });
      const harm = attack.harm(8);
      expect(harm.mean).toBeCloseTo(mean(damages), 12);
      expect(harm.variance).toBeCloseTo(mean(damages.map((damage) => damage ** 2)) - mean(damages) ** 2, 12);
    }
  });

  // From Eric Array's calkowlator (MIT).
  it('give nerve 14/16 with 6 damage as steady, wavering and routed in 21, 9 and 6 of 36', () => {
    const results = rolls(2).map((roll) => nerveResult(roll, 6, { waver: 14, rout: 16 }));
    const counts = ['steady', 'wavering', 'routed'].map((wanted) => results.filter((one) => one === wanted).length);
    expect(counts).toEqual([21, 9, 6]);
  });

  it.each([
    // damage, then the rolls in 36 that rout, and that waver, a unit of nerve 13/16
    [0, 0, 1],
    [4, 1, 9],
    [9, 21, 12],
    [30, 35, 0],
  ])('give nerve at %i damage', (damage, routs, wavers) => {
    const results = rolls(2).map((roll) => nerveResult(roll, damage, { waver: 13, rout: 16 }));
    expect(['routed', 'wavering'].map((wanted) => results.filter((result) => result === wanted).length)).toEqual([
      routs,
      wavers,
    ]);
  });
});

describe('regiments', () => {
  // 16 attacks that hit on 3+ and damage on 4+.
  const duel = (facing, terrain = []) => ({
    scenario: 'dominate',
    terrain,
    own: [['Guard regiment', 36, 14, PLAIN]],
    enemy: [['Shield regiment', 36, 25, { facing, ...PLAIN }]],
  });
  const wood = (y, diameter = 3) => ({ kind: 'forest', x: 36, y, diameter });

  it.each([
    ['front', 180, 1],
    ['flank', 90, 2],
    ['rear', 0, 3],
  ])('do their damage in the %s, and take none', (_, facing, multiple) => {
    expectMean((seed) => charge(duel(facing), seed).damage[1], multiple * 16 * (4 / 6) * (3 / 6));
    expect(charge(duel(facing)).damage[0]).toBe(0);
  });

  it('hit less after charging over a wall', () => {
    const wall = { kind: 'obstacle', x: 36, y: 20, width: 6, depth: 0.5 };
    expectMean((seed) => charge(duel(180, [wall]), seed).damage[1], 16 * (3 / 6) * (3 / 6));
  });

  it('cannot charge what is behind them, out of range, or hidden by a wood', () => {
    const position = duel(180);
    expect(charge({ ...position, own: [['Guard regiment', 36, 14, { facing: 180 }]] }).order).toBeUndefined();
    expect(charge({ ...position, own: [['Guard regiment', 36, 11.7]] }).order).toBeUndefined();
    expect(charge(duel(180, [wood(19.5, 6)])).order).toBeUndefined();
  });

  it('go at the double only in the open', () => {
    const alone = { ...duel(180), enemy: [['Shield regiment', 66, 40]] };
    expect(march(alone, 36, 40).own[0].shape.y).toBeCloseTo(24);
    expect(march({ ...alone, terrain: [wood(18)] }, 36, 40).own[0].shape.y).toBeCloseTo(19);
  });

  it('shoot worse into cover, and not at all through a wood or a regiment, unless from a hill', () => {
    const butts = (terrain, more = []) => ({
      scenario: 'dominate',
      terrain,
      own: [['Archer regiment', 36, 8], ...more],
      enemy: [['Levy horde', 36, 30]],
    });
    const screen = [['Shield regiment', 36, 18]];
    expectMean((seed) => shoot(butts([]), seed).damage[1], 11 * (3 / 6) * (3 / 6));
    expectMean((seed) => shoot(butts([wood(30, 9)]), seed).damage[1], 11 * (2 / 6) * (3 / 6));
    expect(shoot(butts([wood(19, 10)])).aim).toBe(0);
    expect(shoot(butts([], screen)).aim).toBe(0);
    expect(shoot(butts([{ kind: 'hill', x: 36, y: 8, diameter: 6 }], screen)).aim).toBe(1);
  });
});

describe('terrain that hurts', () => {
  /** A piece that walks into a wood that hurts, under a user's version of a system. */
  function walk(system, own, enemy) {
    const folder = scratch({
      'thorns.yaml': `{format: 1, id: thorns, name: Thorns, extends: ${system}, terrain: {kinds: {forest: {hurts: true}}}}`,
      'walk.yaml': '{format: 1, id: walk, system: thorns.yaml, scoring: [{when: game-end, points: destroyed}]}',
    });
    const position = (y) => ({
      scenario: join(folder, 'walk.yaml'),
      terrain: [{ kind: 'forest', x: 24, y, diameter: 3 }],
      own: [own],
      enemy: [enemy],
    });
    return (seed, y = 14) => act(position(y), seed, (moves, orders) => moves.headFor(orders, 24, 14, { x: 24, y: 40 }));
  }

  it('rolls six dice at a regiment, which may then rout', () => {
    const fresh = walk(
      'kings-of-war',
      ['Shield regiment', 24, 10, { profile: { defence: 4, special: '' } }],
      ['Shield regiment', 60, 40],
    );
    expectMean((seed) => fresh(seed).damage[0], 6 * (3 / 6) * (3 / 6));
    expect(fresh(0, 30).events).toEqual([]);
    const worn = walk(
      'kings-of-war',
      ['Shield regiment', 24, 10, { damage: 30, profile: { defence: 4 } }],
      ['Shield regiment', 60, 40],
    );
    expectMean((seed) => !worn(seed).own[0].alive, (1 - 0.75 ** 6) * (35 / 36));
  });

  it("makes one attack on a warband's model", () => {
    const model = walk('warlord', ['Swordsman', 24, 10, { profile: { defence: 10 } }], ['Swordsman', 44, 44]);
    expectMean((seed) => !model(seed).own[0].alive, 0.7);
    expect(model(0, 30).events).toEqual([]);
  });
});

it('regiments under a deck roll fresh nerve dice at each test in a round', () => {
  const folder = scratch({
    'cards.yaml': '{format: 1, id: cards, name: Cards, extends: kings-of-war, turns: deck, battle: {troop_size: 1}}',
    'fight.yaml': `{format: 1, id: fight, system: cards.yaml, zones: {middle: {circle: {x: 36, y: 24, radius: 8}}},
      scoring: [{when: game-end, hold: {middle: 1}}]}`,
  });
  const engine = engineOf({ scenarios: [join(folder, 'fight.yaml')] });
  const repeats = times(40, (game) => {
    const last = new Map();
    return engine.trace(0, game).moments.flatMap(({ round, events = [] }) =>
      events
        .filter(({ type }) => type === 'nerve')
        .flatMap(({ target, roll }) => {
          const before = last.get(`${round} ${target}`);
          last.set(`${round} ${target}`, roll);
          return before === undefined ? [] : [before === roll];
        }),
    );
  }).flat();
  // Two rolls of 2d6 match 146 times in 1,296.
  const chance = 146 / 1296;
  expect(repeats.length).toBeGreaterThan(100);
  expect(Math.abs(mean(repeats) - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / repeats.length));
});

describe('battlegroups', () => {
  const fight = (own, enemy, terrain = []) => ({ scenario: 'scenic-steamroller', terrain, own: [own], enemy: [enemy] });
  const atLeast = (dice, needed) => mean(rolls(dice).map((total) => total >= needed));

  it('are hurt by a hazard', () => {
    const position = fight(['Levy', 24, 10], ['Levy', 44, 44], [{ kind: 'hazard', x: 24, y: 15, diameter: 4 }]);
    const walk = (seed) => act(position, seed, (movement, orders) => movement.headFor(orders, 24, 15));
    expectMean((seed) => !walk(seed).own[0].alive, atLeast(2, 7));
  });
});
