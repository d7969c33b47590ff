import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { score } from '../../../src/index.js';
import { engineOf, example, rulesOf, scratch, times } from '../../support/project.js';

function written(scenario, files = {}) {
  const file = JSON.stringify({ format: 1, id: 'trial', system: 'kings-of-war', ...scenario });
  return join(scratch({ 'trial.yaml': file, ...files }), 'trial.yaml');
}
const piece = (id, x, y) => ({ id, side: id[0], shape: { x, y, width: 2, depth: 2 }, strength: 1, cost: 100 });
const turns = (rounds, ats = ['turn-end']) =>
  times(rounds, (k) => ['a', 'b'].flatMap((side) => ats.map((at) => ({ at, round: k + 1, side })))).flat();
const pointsOf = (scenario, pieces, moments) => score({ format: 1, scenario, first: 'a', pieces, moments }).points;
const traced = (scenario, options, games = 2) => {
  const engine = engineOf({ scenarios: [scenario], ...options });
  return times(games, (game) => JSON.parse(JSON.stringify(engine.trace(0, game))));
};
const holding = (zone, when = 'round-end') => ({ zones: { zone }, scoring: [{ when, hold: 'zone' }] });

describe('a zone that changes', () => {
  it('shrinks with the round', () => {
    const scenario = written(holding({ circle: { x: 36, y: 24, radius: '21 - 2 * round' } }));
    // 16 inches out, it is inside radii of 19 and 17.
    expect(pointsOf(scenario, [piece('a1', 52, 24)], turns(6))).toEqual({ a: 2, b: 0 });
  });

  it("follows each side's own counter, from the next scoring on", () => {
    const scenario = written({
      counters: { gains: {} },
      zones: { line: { box: { x: [0, 72], y: ['10 * gains', '10 * gains + 25'] }, seen_from: 'each' } },
      scoring: [{ when: 'round-end', count: 'line', counter: 'gains' }],
    });
    expect(pointsOf(scenario, [piece('a1', 10, 22), piece('b1', 10, 43)], turns(6))).toEqual({ a: 3, b: 1 });
  });

  it('goes once a side has the points', () => {
    const scenario = written(holding({ box: { x: [0, 72], y: [0, 48] }, exists: 'points + enemy_points < 2' }));
    expect(pointsOf(scenario, [piece('b1', 10, 22)], turns(6))).toEqual({ a: 0, b: 2 });
  });

  it('is refused if it shrinks to nothing, unless it has gone by then', () => {
    const circle = { x: 36, y: 24, radius: '12 - 3 * round' };
    expect(() => rulesOf(written(holding({ circle })))).toThrow('radius comes to 0');
    expect(rulesOf(written(holding({ circle, exists: 'round < 4' }))).zones).toHaveLength(1);
  });

  it('draws bots to where it will be', () => {
    const zone = {
      circle: { x: '10 + 52 * (round > 1)', y: 24, radius: 8 },
      without: [{ circle: { x: 62, y: 24, radius: 2 } }],
    };
    for (const { result } of traced(written(holding(zone, 'game-end')), { bots: 'steady,random' }))
      expect(result.points).toEqual({ a: 1, b: 0 });
  });
});

it('refuses a polygon whose sides cross', () => {
  const polygon = times(4, (k) => [10 * (k % 2), 10 * (k >> 1)]);
  expect(() => rulesOf(written(holding({ polygon })))).toThrow('(10, 0) and (10, 10) meet');
});

it('pays at the start of a turn for what the enemy left alone', () => {
  const moments = turns(5, ['turn-start', 'turn-end']);
  const record = { scenario: example('supply-drop'), first: 'a', pieces: [piece('a1', 18, 24), piece('b1', 36, 24)] };
  // The middle marker goes first, and the left one stays.
  expect(score({ format: 1, ...record, setup: { stays: 1, step: 1 }, moments }).points).toEqual({ a: 30, b: 10 });
});

it.each(['supply-drop', 'reconnaissance', 'secure-and-control'])('%s scores to its own traces', (id) => {
  const scenario = example(id);
  for (const { result, ...record } of [...traced(scenario, { model: 'scatter' }), ...traced(scenario, {}, 1)])
    expect(score({ format: 1, ...record, scenario }).points).toEqual(result.points);
});

it('activates a unit at a time, by turns, starting with the first player', () => {
  const system = JSON.stringify({ format: 1, id: 'by-units', extends: 'kings-of-war', turns: 'units' });
  const scenario = written(
    { ...holding({ circle: { x: 36, y: 24, radius: 12 } }), system: 'own.yaml' },
    { 'own.yaml': system },
  );
  for (const { moments, first, result, ...record } of traced(scenario, {})) {
    const opening = moments.filter(({ round, moves }) => round === 1 && moves);
    const sides = opening.map(({ side }) => side).join('');
    expect(opening.every(({ moves }) => new Set(moves.map(({ id }) => id)).size === 1)).toBe(true);
    expect(sides[0]).toBe(first);
    expect(sides.match(/ab|ba/g).length).toBeGreaterThan(4);
    expect(score({ format: 1, ...record, first, moments, scenario }).points).toEqual(result.points);
  }
});
