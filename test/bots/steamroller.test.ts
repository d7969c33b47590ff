import { describe, expect, it } from 'vitest';
import { overlap } from '../../src/base/geometry/distance.js';
import { box } from '../../src/base/geometry/shape.js';
import { score } from '../../src/index.js';
import { engineOf } from '../support/project.js';
import { faultsIn } from '../support/referee.js';
import { scripted, solved, trials } from '../support/set-position.js';

const ENEMY_CASTER = ['War leader', 46, 46];
/** A jack 5" from the enemy's objective in Anarchy, which stands at (21, 32), with its caster near enough to control it. */
const atObjective = {
  scenario: 'anarchy',
  own: [
    ['Heavy warjack', 21, 25],
    ['Battle mage', 22, 15],
  ],
  enemy: [ENEMY_CASTER],
};
const objectiveOf = ({ battle: { state }, side }) =>
  state.position.side.lastIndexOf(1 - side, state.position.count - 1);

describe('steady', () => {
  it('breaks an objective', () => {
    expect(
      solved(atObjective, (game) => !game.play(2).battle.state.position.onTable[objectiveOf(game)]),
    ).toBeGreaterThan(0.9);
  });

  it('takes warjacks from a flag that they cannot score to a zone that they can', () => {
    const jacks = [
      ['Light warjack', 10, 20],
      ['Light warjack', 13, 19],
    ];
    const position = {
      scenario: 'bunkers',
      round: 6,
      own: [...jacks, ['Battle mage', 36, 14]],
      enemy: [['War leader', 44, 34]],
    };
    const isInZone = ({ shape }) => [15, 33].some((y) => overlap(shape, box(18, y - 3, 30, y + 3)));
    expect(solved(position, (game) => game.play().own.slice(0, 2).some(isInZone))).toBeGreaterThan(0.9);
  });

  it('leaves alone one that pays nothing', () => {
    const position = { ...atObjective, set: { objective_vp: 0 } };
    expect(solved(position, (game) => game.play().battle.state.damage[objectiveOf(game)] === 0)).toBeGreaterThan(0.9);
  });

  it.each([
    ['in the open', []],
    ['round a friend', [['Line warjack', 24, 10.5]]],
  ])('takes its caster out of the kill box, %s', (_, friends) => {
    const position = {
      scenario: 'bunkers',
      own: [['Battle mage', 24, 8], ...friends],
      enemy: [
        ['War leader', 24, 34],
        ['Heavy warjack', 24, 29],
      ],
    };
    expect(solved(position, (game) => game.play().own[0].shape.y + 15 / 25.4 > 12)).toBe(1);
  });

  it('clears the way for a caster that has to leave the kill box', () => {
    const wall = [21.9, 24, 26.1].map((x) => ['Line warjack', x, 12.2]);
    const position = {
      scenario: 'bunkers',
      jitter: 0.02,
      own: [['Battle mage', 24, 10], ...wall],
      enemy: [ENEMY_CASTER],
    };
    expect(solved(position, (game) => game.play().own[0].shape.y + 15 / 25.4 > 12)).toBe(1);
  });

  it('does not flee into the kill box when that would lose the game', () => {
    const enemy = [
      ['War leader', 24, 30],
      ['Heavy warjack', 22, 21],
      ['Heavy warjack', 26, 21],
    ];
    const position = { scenario: 'bunkers', round: 4, points: [0, 3], own: [['Battle mage', 24, 14]], enemy };
    expect(solved(position, (game) => game.play().own[0].shape.y + 15 / 25.4 > 12)).toBe(1);
  });

  it('brings the whole of a unit into a circle', () => {
    const unit = [
      'Swordsmen',
      12,
      19,
      {
        members: [
          [8, 15],
          [12, 13],
          [16, 15],
        ],
      },
    ];
    const position = { scenario: 'invasion', own: [unit, ['War leader', 46, 13]], enemy: [ENEMY_CASTER] };
    expect(solved(position, (game) => game.play().points[0] >= 1)).toBeGreaterThan(0.9);
  });
});

describe('an objective', () => {
  const charged = (position) =>
    trials(position, 0, 30, (game) => {
      const player = scripted(game, (moves, orders) => moves.charge(orders, objectiveOf(game), false));
      return game.play(1, player).events.filter(({ type }) => type === 'melee');
    }).flat();

  it('is hit by every blow', () => {
    // A skill of 0 against its defence of 5 would miss one blow in six.
    const blows = charged({
      ...atObjective,
      own: [['Duellist', 21, 27, { profile: { melee: 0 } }], atObjective.own[1]],
    });
    expect(blows.map(({ hits }) => hits)).toEqual(Array(60).fill(1));
  });

  it("cannot be attacked in the first player's second turn", () => {
    expect(charged({ ...atObjective, first: true })).toEqual([]);
  });
});

it.each([
  ['king-of-the-hill', 'steady,random', [36, 21]],
  ['bunkers', 'steady', [24, 15]],
  ['spread-the-net', 'brawler,steady', undefined],
  ['invasion', 'random', [24, 18]],
  ['anarchy', 'steady,brawler', [27, 16]],
  ['recon-2', 'steady', [24, 18]],
])('a battle of %s between %s is legal, and scores to its own result', (scenario, bots, place) => {
  const engine = engineOf({ scenarios: [scenario], bots });
  const trace = JSON.parse(JSON.stringify(engine.trace(0, 1)));
  const objectives = trace.pieces.filter(({ role }) => role === 'objective');
  expect(objectives.map(({ side, cost, shape }) => [side, cost, shape.x, shape.y])).toEqual(
    place
      ? [
          ['a', 0, ...place],
          ['b', 0, 48 - place[0], 48 - place[1]],
        ]
      : [],
  );
  expect(faultsIn(trace, engine.arms[0].rules)).toEqual([]);
  expect(score({ format: 1, scenario, ...trace })).toMatchObject(trace.result);
});
