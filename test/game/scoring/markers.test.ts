// Records of the scenarios with markers and tokens. Each result is worked out from the scenario's published rules.

import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { judgeOf } from '../../../src/commands/common/records.js';
import { DISK } from '../../../src/hosts/node/files.js';
import { score } from '../../../src/index.js';
import { explain } from '../../../src/render/text/explain.js';
import { round, unit } from '../../support/pieces.js';
import { engineOf, example, ROOT, rulesOf, scratch, times } from '../../support/project.js';

const EXAMPLES = ['stockpile', 'protect-and-raze', 'killing-fields', 'compass-points'];
const pathOf = (id) =>
  EXAMPLES.includes(id) ? example(id) : join(ROOT, 'scenarios/packs/kings-of-war-rulebook', `${id}.yaml`);
const play = (scenario, record) => score({ format: 2, scenario, pieces: [], ...record });
function explained(scenario, record) {
  const judge = judgeOf(DISK, { format: 2, scenario, pieces: [], ...record }, '.');
  return explain(judge, judge.finish()).join('\n');
}
const rounds = (count) => times(count, (i) => round(i + 1)).flat();
const at = (...places) => places.map(([x, y, worth]) => ({ x, y, worth }));
const named = (id, x, y, strength, more = {}) => unit(id[0], x, y, strength, { id, ...more });
/** A moment in which each of these tokens is taken by a piece. */
const carry = (carriers) => ({
  markers: Object.fromEntries(Object.entries(carriers).map(([token, carrier]) => [token, { carrier }])),
});

const SCATTERED = { marker: at([10, 24], [24, 10], [24, 38], [50, 14], [60, 34]) };
const LOOT = { loot: at([12, 24], [60, 24]) };
const PLUNDER = { loot: at([12, 24, 2], [24, 24], [36, 24], [48, 24, 2], [60, 24]) };
const PUSH = { each: 2, own: at([10, 2], [20, 2], [10, 46], [20, 46]) };
const TARGETS = { target: at([12, 30], [24, 30], [60, 30], [12, 18], [48, 18], [60, 18]) };
const BLUFFS = {
  bluff: [2, 1, 1, 0, 0].flatMap((worth, k) => at([6 + 14 * k, 36, worth], [62 - 14 * k, 12, worth])),
};
const ARMIES = [
  ...[100, 200, 300].map((cost, k) => named(`a${k + 1}`, 10 + 10 * k, 5, 1, { cost })),
  ...[100, 199, 300].map((cost, k) => named(`b${k + 1}`, 10 + 10 * k, 43, 1, { cost })),
];
const kills = (...victims) => ({ kills: victims.map((victim) => ({ victim, by: victim[0] === 'a' ? 'b3' : 'a1' })) });
const routs = (...moments) => ({ params: { army_points: 2000 }, pieces: ARMIES, moments });

// biome-ignore format: a case to a line
const CASES = {
  pillage: [
    ['pays the greater strength within 3", and nobody on a tie', [1, 1], { setup: SCATTERED, pieces: [unit('a', 10, 19.6, 1), unit('a', 24, 7, 2), unit('b', 24, 13, 3), unit('a', 24, 35, 2), unit('b', 24, 41, 2), unit('b', 50, 18.6, 4)] }],
    ['lets one unit hold two markers', [2, 0], { setup: { marker: at([10, 24], [22, 24]) }, pieces: [unit('a', 16, 24, 3, { shape: { x: 16, y: 24, width: 8, depth: 3 } })] }],
  ],
  loot: [
    ['pays for each counter that is carried, and not for one that is stood on', [2, 0], { setup: LOOT, pieces: [named('a1', 5, 5, 2), named('b1', 60, 24, 3)], moments: [carry({ 'centre 1': 'a1', 'loot 1': 'a1' })] }],
    ['pays a unit for no more than its strength, under strength_limit', [2, 0], { params: { strength_limit: true }, setup: LOOT, pieces: [named('a1', 5, 5, 2)], moments: [carry({ 'centre 1': 'a1', 'loot 1': 'a1', 'loot 2': 'a1' })] }],
    ['pays a unit for all that it carries, whatever its strength', [3, 0], { setup: LOOT, pieces: [named('a1', 5, 5, 2)], moments: [carry({ 'centre 1': 'a1', 'loot 1': 'a1', 'loot 2': 'a1' })] }],
    ["pays nobody for a dead carrier's", [0, 1], { setup: LOOT, pieces: [named('a1', 5, 5, 2), named('b1', 5, 30, 2)], moments: [carry({ 'loot 1': 'a1', 'loot 2': 'b1' }), { kills: [{ victim: 'a1', by: 'b1' }] }] }],
  ],
  push: [
    ['pays 2 wholly in the enemy half, and 1 elsewhere', [5, 3], { setup: PUSH, pieces: [named('a1', 10, 25.6, 2), named('a2', 20, 25.4, 1), named('b1', 40, 22.4, 1), named('b2', 50, 40, 1)], moments: [carry({ 'own 1': 'a1', 'centre 1': 'a1', 'own 2': 'a2', 'own 3': 'b1', 'own 4': 'b2' })] }],
    ['pays a unit for all that it carries', [3, 0], { setup: PUSH, pieces: [named('a1', 10, 5, 1)], moments: [carry({ 'own 1': 'a1', 'own 2': 'a1', 'centre 1': 'a1' })] }],
  ],
  kill: [
    ['is won by a lead of a tenth of an army', [0, 1], routs(kills('a2'))],
    ['is drawn on a smaller lead', [0, 0], routs(kills('b2'))],
    ['sets losses against kills', [0, 0], routs(kills('a3'), kills('b2'))],
  ],
  raze: [
    ['burns nothing in round 1', [0, 0], { setup: TARGETS, pieces: [unit('a', 12, 30, 1)], moments: rounds(1) }],
    ['pays once for a marker in the enemy half, and for the centre at the end', [1, 1], { setup: TARGETS, pieces: [unit('a', 12, 30, 1), unit('b', 36, 24, 1)], moments: rounds(6) }],
    ['pays nothing for those in your own half', [0, 0], { setup: TARGETS, pieces: [unit('a', 12, 18, 1), unit('b', 60, 30, 1)], moments: rounds(6) }],
    ["pays nothing as the enemy's turn ends", [0, 0], { setup: TARGETS, pieces: [unit('b', 12, 18, 1)], moments: [{ at: 'turn-end', round: 2, side: 'a' }] }],
    ['pays 4 at most', [4, 0], { setup: TARGETS, pieces: [...TARGETS.target, { x: 36, y: 24 }].map(({ x, y }) => unit('a', x, y, 1)), moments: rounds(6) }],
  ],
  plunder: [
    ['pays 2 for a named counter', [3, 2], { setup: PLUNDER, pieces: [named('a1', 5, 5, 2), named('b1', 5, 40, 2)], moments: [carry({ 'loot 1': 'a1', 'loot 2': 'a1', 'loot 4': 'b1' })] }],
    ['pays a unit for all that it carries', [3, 0], { setup: PLUNDER, pieces: [named('a1', 5, 5, 1)], moments: [carry({ 'loot 3': 'a1', 'loot 4': 'a1' })] }],
    ["pays 2 for the central counter of a 4' table, and 1 for each other", [2, 1], { params: { width: 48 }, pieces: [named('a1', 5, 5, 1), named('b1', 5, 40, 1)], moments: [carry({ 'centre 1': 'a1', 'flank 2': 'b1' })] }],
    ['lets an overloaded unit score its best, under strength_limit', [2, 0], { params: { strength_limit: true }, setup: PLUNDER, pieces: [named('a1', 5, 5, 1)], moments: [carry({ 'loot 3': 'a1', 'loot 4': 'a1' })] }],
  ],
  'fools-gold': [
    ['pays face value', [3, 1], { setup: BLUFFS, pieces: [unit('a', 6, 36, 1), unit('a', 48, 12, 1), unit('b', 20, 36, 1), unit('b', 6, 12, 1)], moments: rounds(6) }],
  ],
  'smoke-and-mirrors': [
    ['pays face value', [0, 4], { setup: BLUFFS, pieces: [unit('b', 6, 36, 1), unit('b', 62, 12, 1), unit('a', 62, 36, 1)], moments: [...rounds(2), { markers: { 'bluff 1': { revealed: true } } }] }],
  ],
  'salt-the-earth': [
    ['pays at the end only, and destroys nothing unasked', [2, 1], { setup: SCATTERED, pieces: [unit('a', 10, 24, 1), unit('a', 36, 24, 1), unit('b', 60, 34, 1)], moments: rounds(6) }],
    ['pays nothing for a marker that was destroyed', [0, 1], { setup: SCATTERED, pieces: [unit('a', 10, 24, 1), unit('b', 60, 34, 1)], moments: [...rounds(1), { markers: { 'marker 1': { gone: true } } }] }],
  ],
  stockpile: [
    ['has a pile of 3 and two of 2', [4, 2], { setup: LOOT, pieces: [named('a1', 5, 5, 4), named('b1', 5, 40, 2)], moments: [carry({ 'centre 1': 'a1', 'centre 2': 'a1', 'centre 3': 'a1', 'loot 1': 'a1', 'loot 2': 'b1', 'loot 3': 'b1', 'loot 4': 'b1' })] }],
  ],
  'protect-and-raze': [
    ['pays for razing, for the centre and for protecting', [2, 1], { setup: TARGETS, pieces: [unit('a', 12, 30, 1), unit('a', 60, 18, 1), unit('b', 36, 24, 1)], moments: rounds(6) }],
    ['leaves nothing to protect once it is razed', [1, 0], { setup: TARGETS, pieces: [unit('a', 12, 30, 1), named('b1', 12, 44, 3)], moments: [...rounds(2), { moves: [{ id: 'b1', x: 12, y: 33 }] }] }],
  ],
  'killing-fields': [
    ['pays for rounds 2 to 6 only', [1, 0], routs(...round(1, kills('a2')), ...round(2, kills('b2')), ...round(7, kills('b1')))],
    ['pays nobody for a tied round, and 2 for a clear lead', [0, 3], routs(...round(2, kills('a1', 'b1')), ...round(6, kills('a2')))],
  ],
  'compass-points': [
    ["pays 1 on the flanks, 2 in your half and 3 in the enemy's", [6, 1], { pieces: [unit('a', 12, 24, 1), unit('a', 36, 15, 1), unit('a', 36, 33, 1), unit('b', 60, 24, 1)] }],
    ['is the same from the other edge', [0, 3], { pieces: [unit('b', 36, 15, 1)] }],
    ['pays side b 2 at home', [0, 2], { pieces: [unit('b', 36, 33, 1)] }],
  ],
};

describe.each(Object.entries(CASES))('%s', (id, cases) => {
  it.each(cases)('%s', (_, [a, b], record) => {
    expect(play(pathOf(id), record).points).toEqual({ a, b });
  });

  it('has traced games that score to their own results', () => {
    const { result, ...trace } = engineOf({ scenarios: [pathOf(id)], set: { army_points: 750 } }).trace(0, 0);
    const record = { ...JSON.parse(JSON.stringify(trace)), params: { army_points: 750 } };
    expect(play(pathOf(id), record)).toMatchObject(result);
  });
});

it('Smoke and Mirrors has each player turn up a counter after every round, from the first', () => {
  const { moments } = engineOf({ scenarios: ['smoke-and-mirrors'], set: { army_points: 500 } }).trace(0, 0);
  const turnedUpBefore = (round) =>
    moments
      .slice(
        0,
        moments.findIndex((moment) => moment.round === round && moment.at === 'turn-end'),
      )
      .flatMap(({ markers = {} }) => Object.values(markers))
      .filter(({ revealed }) => revealed).length;
  expect([1, 2, 3, 6].map(turnedUpBefore)).toEqual([0, 2, 4, 10]);
});

describe("Control on a 4' table", () => {
  const points = (params, ...pieces) => play('control', { params: { width: 48, ...params }, pieces }).points;

  it('keeps six squares', () => {
    expect(points({}, unit('a', 24, 36, 1), unit('b', 8, 12, 1))).toEqual({ a: 2, b: 1 });
  });

  it.each([
    ['a', [1, 1, 1, 2]],
    ['b', [2, 1, 1, 1]],
  ])('has four under four_squares, of which the far one on the right of side %s pays it 2', (side, worths) => {
    const squares = at([12, 12], [36, 12], [12, 36], [36, 36]);
    expect(squares.map(({ x, y }) => points({ four_squares: true }, unit(side, x, y, 1))[side])).toEqual(worths);
  });
});

describe('a record that is written by hand', () => {
  it.each([
    ['fools-gold', { bluff: at([6, 36]) }, 'worth: found nothing, expected what it is worth: 2, 1 or 0'],
    ['plunder', undefined, '"worth: 2" on each that a player named'],
    ['plunder', { loot: at([12, 24]) }, 'found none that was nominated'],
    ['raze', { target: at([12, 24]) }, 'by: found nothing, expected the side that placed it'],
  ])('is told what else %s needs', (id, setup, message) => {
    expect(() => play(pathOf(id), { setup })).toThrow(message);
  });

  it('is told that a token needs a carrier', () => {
    expect(explained(pathOf('loot'), { setup: LOOT })).toContain('The record names no carrier');
  });

  it('is explained by who took, dropped and scored what', () => {
    const moments = [carry({ 'loot 1': 'a1', 'loot 2': 'a1', 'centre 1': 'a1' }), carry({ 'loot 2': null })];
    const text = explained(pathOf('loot'), {
      params: { strength_limit: true },
      setup: LOOT,
      pieces: [named('a1', 5, 6, 1)],
      moments,
    });
    for (const line of [
      'a1 takes loot 1.',
      'a1 drops loot 2 at (5, 6).',
      'centre 1: a1 carries it for 1',
      'loot 1: a1 carries it, but may score no more tokens',
      'loot 2: nobody carries it',
    ])
      expect(text).toContain(line);
  });
});

const own = (rules) =>
  join(scratch({ 'own.yaml': JSON.stringify({ format: 1, id: 'own', system: 'kings-of-war', ...rules }) }), 'own.yaml');
const FLAG = [{ place: 'flag', at: [[36, 24]] }];
const held = (more = {}) => ({ when: 'turn-end', if: 'own_turn', hold: 'flag', within: 3, ...more });

describe('the general parts', () => {
  const SEIZE = {
    setup: FLAG,
    scoring: [held({ points: 0, after: 'seize' }), { when: 'round-end', hold: 'flag', holder: 'owner' }],
  };
  const MOVE = { setup: FLAG, scoring: [held({ within: 12, after: 'move', distance: 6 })] };
  const PUT_BACK = {
    setup: FLAG,
    tokens: { flag: {} },
    scoring: [held({ within: undefined, holder: 'carrier', after: 'put-back' })],
  };
  const SECRET = {
    setup: [
      { roll: 'prize', dice: 'd3', secret_until: 2 },
      { place: 'flag', count: 2, apart: 12 },
    ],
    scoring: [{ when: 'game-end', hold: { flag: 'prize' }, within: 3 }],
  };

  it('a seized marker pays its owner until it is retaken', () => {
    const pieces = [named('a1', 36, 24, 1), named('b1', 36, 44, 1)];
    const moments = [
      ...round(1, { moves: [{ id: 'a1', x: 5, y: 5 }] }),
      ...round(2),
      ...round(3, { moves: [{ id: 'b1', x: 36, y: 24 }] }),
    ];
    expect(play(own(SEIZE), { pieces, moments }).points).toEqual({ a: 2, b: 1 });
  });

  it('a moved marker is held where it then lies', () => {
    const moments = [...round(1, { markers: { 'flag 1': { x: 36, y: 30 } } }), ...round(2)];
    const pieces = [unit('a', 36, 12, 1), unit('b', 36, 42, 1)];
    expect(play(own(MOVE), { pieces, moments }).points).toEqual({ a: 1, b: 2 });
  });

  it('a token that is put back pays once for each time that it is taken', () => {
    const moments = [carry({ 'flag 1': 'a1' }), ...rounds(2), carry({ 'flag 1': 'a1' }), ...round(3), ...round(4)];
    const record = { pieces: [named('a1', 5, 5, 1)], moments };
    expect(play(own(PUT_BACK), record).points).toEqual({ a: 2, b: 0 });
    expect(explained(own(PUT_BACK), record)).toContain('flag 1 is put back at (36, 24).');
  });

  it.each([
    ['a1', 23, { a: 1, b: 0 }],
    ['a1', 25, { a: 2, b: 0 }],
    ['b1', 25, { a: 0, b: 1 }],
    ['b1', 23, { a: 0, b: 2 }],
  ])('a token that %s has carried to y = %i is in the half that its carrier is in', (id, y, points) => {
    for (const lay of [10, 24, 38]) {
      const scoring = [{ when: 'game-end', hold: { flag: 'if(own_half, 1, 2)' }, holder: 'carrier' }];
      const rules = { setup: [{ place: 'flag', at: [[36, lay]] }], tokens: { flag: {} }, scoring };
      expect(play(own(rules), { pieces: [named(id, 5, y, 1)], moments: [carry({ 'flag 1': id })] }).points).toEqual(
        points,
      );
    }
  });

  it("each side's own copy of a zone is in its own half", () => {
    const zones = { home: { box: { x: [0, 72], y: [0, 12] }, seen_from: 'each' } };
    const rules = { zones, scoring: [{ when: 'game-end', count: { home: 'if(own_half, 1, 5)' } }] };
    expect(play(own(rules), { pieces: [unit('a', 9, 5, 1), unit('b', 9, 43, 1)] }).points).toEqual({ a: 1, b: 1 });
  });

  it("one award's carrier_in is not another's", () => {
    const rules = {
      setup: FLAG,
      tokens: { flag: {} },
      zones: { all: { box: { x: [0, 72], y: [0, 48] } } },
      scoring: [
        { when: 'game-end', hold: { flag: 'carrier_in' }, holder: 'carrier', carried_into: 'all' },
        { when: 'game-end', hold: { all: '10 * carrier_in' } },
      ],
    };
    const record = { pieces: [named('a1', 9, 9, 1)], moments: [carry({ 'flag 1': 'a1' })] };
    expect(play(own(rules), record).points).toEqual({ a: 1, b: 0 });
  });

  it('a secret roll sets what markers are worth', () => {
    const setup = { prize: 3, flag: at([10, 24], [40, 24]) };
    expect(play(own(SECRET), { setup, pieces: [unit('b', 40, 24, 1)] }).points).toEqual({ a: 0, b: 3 });
  });

  it.each(Object.entries({ SEIZE, MOVE, PUT_BACK, SECRET }))('%s is played, and its trace scores alike', (_, rules) => {
    const path = own(rules);
    const engine = engineOf({ scenarios: [path], set: { army_points: 750 } });
    const totals = times(3, (game) => {
      const { result, ...trace } = engine.trace(0, game);
      expect(play(path, JSON.parse(JSON.stringify(trace)))).toMatchObject(result);
      return result.points.a + result.points.b;
    });
    expect(Math.max(...totals)).toBeGreaterThan(0);
  });

  const placing = (more) => ({ setup: [{ place: 'flag', count: 2, ...more }], scoring: [held()] });
  it.each([
    [{ setup: FLAG, scoring: [held({ holder: 'carrier' })] }, 'nobody can carry "flag". List it under "tokens"'],
    [{ setup: FLAG, scoring: [held({ holder: 'owner' })] }, '"flag" never has an owner'],
    [placing({ hidden_until: 3 }), 'hidden_until: there is nothing to hide'],
    [placing({ revealed_by_turns_from: 2 }), 'revealed_by_turns_from: there is nothing to hide'],
    [placing({ worths: [1, 2], nominated: 3 }), 'found both "worths" and "nominated"'],
    [{ setup: [{ ...FLAG[0], worths: [2] }], scoring: [held()] }, 'these have fixed places'],
    [{ setup: FLAG, tokens: { flag: { given: 1 } }, scoring: [held()] }, 'a side hands out the tokens that it placed'],
  ])('nonsense is refused: %#', (rules, message) => {
    expect(() => rulesOf(own(rules))).toThrow(message);
  });
});
