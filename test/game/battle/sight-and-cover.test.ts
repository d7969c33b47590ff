// What a Kings of War regiment can shoot at, and when its target has cover.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MOVED } from '../../../src/game/state.js';
import { scratch } from '../../support/project.js';
import { setPosition } from '../../support/set-position.js';

const [WIDTH, DEPTH] = [100 / 25.4, 40 / 25.4];
/** A 100 by 40 mm troop of height 2, whose 12 shots go 24", hit on 4+ and damage on 4+. */
const unit = (x, y, { facing, special = 'Steady Aim', ...profile } = {}) => [
  'Archer troop',
  x,
  y,
  { facing, profile: { shots: 12, ranged: 4, defence: 4, special, ...profile } },
];
/** The shooter's leader point is at (36, 10), and the middle of its target's front at (36, 30). */
const [SHOOTER, TARGET] = [10 - DEPTH / 2, 30 + DEPTH / 2];
const VERDICTS = { 0: 'no shot', 2: 'cover', 3: 'open' };

function shotIn({ own, enemy, friends = [], moved, at = [36, TARGET], scenario = 'dominate', terrain }) {
  const position = {
    scenario,
    jitter: 0,
    terrain,
    own: [unit(36, SHOOTER, own), ...friends],
    enemy: [unit(...at, enemy)],
  };
  const { state, ruleset } = setPosition(position, 0, 0).battle;
  const harm = { mean: 0, variance: 0 };
  state.status[0] = moved ? MOVED : 0;
  ruleset.combat.aim(0, 1 + friends.length, harm, 0);
  return VERDICTS[Number(harm.mean.toFixed(9))];
}

const band = (kind, near, far) => ({ kind, x: 36, y: (near + far) / 2, width: 20, depth: far - near });
const across = (kind) => [band(kind, 19, 20)];
/** Half way, where it hides twice its own width: this share of the target's front. */
const hiding = (kind, share) => [{ kind, x: 36 + (WIDTH / 2) * (share - 0.5) - 5, y: 20, width: 10, depth: 0.01 }];
const tall = (height) => ({ height });

describe('a shot', () => {
  it.each([
    ['over nothing', 'open', {}],
    ['over a wall far from both', 'cover', { terrain: across('obstacle') }],
    ['over rough ground', 'cover', { terrain: across('rough') }],
    ['over water, which is flat', 'open', { terrain: across('water') }],
    ['past a house that hides 45% of the facing', 'open', { terrain: hiding('obstruction', 0.45) }],
    ['past a house that hides 55% of it', 'cover', { terrain: hiding('obstruction', 0.55) }],
    ['past a friend that hides 45% of it', 'open', { friends: [unit(36 - 0.525 * WIDTH, 20 + DEPTH / 2)] }],
    ['past a friend that hides 55% of it', 'cover', { friends: [unit(36 - 0.475 * WIDTH, 20 + DEPTH / 2)] }],
    [
      'between two walls that each hide 30% of it',
      'cover',
      { terrain: [-1, 1].map((hand) => ({ ...hiding('obstacle', 0)[0], x: 36 + hand * (5 + 0.1 * WIDTH) })) },
    ],
    ['past an individual', 'open', { friends: [unit(36, 20, { special: 'Individual' })] }],
    ['over a wall, from 2 heights above it', 'cover', { terrain: across('obstacle'), own: tall(4) }],
    ['over a wall, from 3 heights above it', 'open', { terrain: across('obstacle'), own: tall(5) }],
    ['over a wall, at a target 3 heights above it', 'open', { terrain: across('obstacle'), enemy: tall(5) }],
    ['over a friend, from 1 height above it', 'cover', { friends: [unit(36, 20)], own: tall(3) }],
    ['over a friend, from a hill', 'open', { friends: [unit(36, 20)], terrain: [band('hill', 5, 12)] }],
    ['from a wall', 'open', { terrain: [band('obstacle', 10.05, 11)], moved: true }],
    ['from an inch behind a wall', 'cover', { terrain: [band('obstacle', 11, 12)] }],
    ['out of a wood, halted', 'open', { terrain: [band('forest', 5, 12)] }],
    ['out of a wood, having moved', 'cover', { terrain: [band('forest', 5, 12)], moved: true }],
    ['within one wood, halted', 'cover', { terrain: [band('forest', 5, 30.1)] }],
    ['at a unit with 55% of its base in water', 'cover', { terrain: [band('water', 30 + 0.45 * DEPTH, 36)] }],
    ['at a unit with 45% of its base in water', 'open', { terrain: [band('water', 30 + 0.55 * DEPTH, 36)] }],
    ['at a unit of height 3 in water', 'cover', { terrain: [band('water', 28, 36)], enemy: tall(3) }],
    ['at a unit of height 4 in water', 'open', { terrain: [band('water', 28, 36)], enemy: tall(4) }],
    ['at a unit on a hill', 'open', { terrain: [band('hill', 28, 36)] }],
    [
      'at a flank, of which a wall hides 55%',
      'cover',
      {
        enemy: { facing: 90 },
        at: [36, 30 + WIDTH / 2],
        terrain: [{ ...hiding('obstacle', 0)[0], x: 31 + 0.025 * DEPTH }],
      },
    ],
  ])('%s: %s', (_, verdict, more) => expect(shotIn(more)).toBe(verdict));
});

describe('sight', () => {
  it.each([
    ['over a hill, between units as high as it', 'no shot', { terrain: across('hill'), own: tall(3), enemy: tall(3) }],
    ['over a hill, from a higher unit', 'cover', { terrain: across('hill'), own: tall(4) }],
    ['over a hill, of a higher unit', 'cover', { terrain: across('hill'), enemy: tall(4) }],
    ['over a hill, from another', 'cover', { terrain: [...across('hill'), band('hill', 5, 12)] }],
    ['over a wood, from as high as it', 'no shot', { terrain: across('forest'), own: tall(6) }],
    [
      'over a wood, from a hill and higher',
      'cover',
      { terrain: [...across('forest'), band('hill', 5, 12)], own: tall(4) },
    ],
    ['over a wall, between lower units', 'cover', { terrain: across('obstacle'), own: tall(1), enemy: tall(1) }],
    ['out of a wood that the leader point is in', 'open', { terrain: [band('forest', 9.9, 14)] }],
    [
      'out of a wood that only a corner is in',
      'no shot',
      { terrain: [{ kind: 'forest', x: 38.2, y: 14.6, diameter: 9.9 }] },
    ],
    ['into a wood that the target is just in', 'cover', { terrain: [band('forest', 25, 30.1)] }],
    [
      'over a friend, with 55% of the base on a hill',
      'open',
      { friends: [unit(36, 20)], terrain: [band('hill', 5, 10 - 0.45 * DEPTH)] },
    ],
    [
      'over a friend, with only the centre on a hill',
      'no shot',
      { friends: [unit(36, 20)], terrain: [{ kind: 'hill', x: 36, y: 8, width: 1.8, depth: 6 }] },
    ],
    ['across a hill that only the leader point is on', 'cover', { terrain: [band('hill', 9.9, 14)] }],
  ])('%s: %s', (_, verdict, more) => expect(shotIn(more)).toBe(verdict));

  it.each([
    ['{hill: {height: 1}}', 'hill', 'cover'],
    ['{hill: {height: null}}', 'hill', 'no shot'],
    ['{forest: {height: null}}', 'forest', 'no shot'],
    ['{obstacle: {height: null}}', 'obstacle', 'cover'],
    ['{water: {height: null, cover: false}}', 'water', 'open'],
  ])("across terrain that a club's system gives as %s", (kinds, kind, verdict) => {
    const folder = scratch({
      'club.yaml': `{format: 1, id: club, extends: kings-of-war, terrain: {kinds: ${kinds}}}`,
      'game.yaml': '{format: 1, id: game, system: club.yaml, scoring: [{when: game-end, points: destroyed}]}',
    });
    expect(shotIn({ scenario: join(folder, 'game.yaml'), terrain: across(kind) })).toBe(verdict);
  });
});

it.each([
  [23.99, 'open'],
  [24.01, 'no shot'],
])('range runs from the leader point: a corner %d" from it is %s', (inches, verdict) => {
  // The nearest corners of the two bases are an inch closer.
  const at = [36 + 0.6 * inches + WIDTH / 2, 10 + 0.8 * inches + DEPTH / 2];
  expect(shotIn({ at })).toBe(verdict);
});
