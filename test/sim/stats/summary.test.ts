// The reports are worked out again, the slow way, from every game's trace.

import { join } from 'node:path';
import { expect, it } from 'vitest';
import { score } from '../../../src/index.js';
import { run } from '../../support/library.js';
import { readLines, scratch } from '../../support/project.js';
import { cases } from '../../support/seeded.js';

const GAMES = cases(200, 100);
const average = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

async function traced(scenario, options = {}) {
  const out = scratch();
  const result = await run({ scenarios: [scenario], model: 'scatter', games: GAMES, trace: GAMES, out, ...options });
  return { ...result, traces: readLines(join(out, 'traces.jsonl')) };
}

it.each(['dominate', 'scenic-steamroller'])(
  'summary.csv and scores.csv of %s follow their definitions',
  async (scenario) => {
    const { summary, scores, traces } = await traced(scenario, { close: 2 });
    const games = traces.map(({ first, result: { points, winner, ending } }) => {
      const [own, enemy] = first === 'a' ? [points.a, points.b] : [points.b, points.a];
      return {
        own,
        enemy,
        spread: Math.abs(own - enemy),
        side: winner,
        winner: winner === null ? 'draw' : winner === first ? 'first' : 'second',
        ending,
      };
    });
    const rate = (test) => average(games.map((game) => Number(test(game))));
    const spreads = games.map(({ spread }) => spread).sort((p, q) => p - q);
    const expected = {
      games: GAMES,
      first_wins: games.filter(({ winner }) => winner === 'first').length,
      b_wins: games.filter(({ side }) => side === 'b').length,
      first_share: rate(({ winner }) => ({ first: 1, draw: 0.5, second: 0 })[winner]),
      a_share: rate(({ side }) => (side === null ? 0.5 : side === 'a')),
      draw_rate: rate(({ winner }) => winner === 'draw'),
      spread_mean: average(spreads),
      margin_mean: rate(({ own, enemy }) => own - enemy),
      second_points_mean: rate(({ enemy }) => enemy),
      spread_sd: Math.sqrt((average(spreads.map((spread) => (spread - average(spreads)) ** 2)) * GAMES) / (GAMES - 1)),
      spread_p50: spreads[GAMES / 2 - 1],
      spread_p90: spreads[0.9 * GAMES - 1],
      close_rate: rate(({ spread }) => spread <= 2),
      shutout_rate: rate(({ own, enemy }) => Math.min(own, enemy) === 0 && own !== enemy),
      ended_points_rate: rate(({ ending }) => ending === 'points'),
    };
    for (const [column, value] of Object.entries(expected)) expect(summary[0][column], column).toBeCloseTo(value, 5);
    expect(summary[0].max_rate).toBe(
      scenario === 'dominate' ? rate(({ own, enemy }) => Math.max(own, enemy) === 7) : null,
    );
    for (const row of scores) {
      const alike = games.filter(
        (game) =>
          game.own === row.first_points &&
          game.enemy === row.second_points &&
          game.winner === row.winner &&
          game.ending === row.ending,
      );
      expect(row.games).toBe(alike.length);
    }
    expect(scores.reduce((sum, row) => sum + row.games, 0)).toBe(GAMES);
  },
);

it('a zone is held and decisive as often as scoring the games without it shows', async () => {
  const { zones, traces } = await traced('hold-the-line', { set: { owners_choice: false } });
  const scoreWith = (trace, params) => score({ ...trace, params: { ...trace.params, ...params } });
  const middle = zones.find(({ zone }) => zone === 'middle');
  expect(middle.decisive_rate).toBeCloseTo(
    average(traces.map((trace) => Number(scoreWith(trace, { middle_vp: 0 }).winner !== trace.result.winner))),
    5,
  );
  expect(middle.first_hold_rate).toBeCloseTo(
    average(traces.map((trace) => Number(scoreWith(trace, { flank_vp: 0 }).winner === trace.first))),
    5,
  );
  expect(middle.first_hold_rate + middle.second_hold_rate + middle.tied_rate + middle.empty_rate).toBeCloseTo(1, 5);
});

it('the raw spread is the one before balancing', async () => {
  const { summary, traces } = await traced('invade');
  const invading = ({ pieces }, side) =>
    pieces
      .filter((piece) => piece.side === side && piece.shape.y > 24 === (side === 'a'))
      .reduce((sum, { strength }) => sum + strength, 0);
  expect(summary[0].raw_spread_mean).toBeCloseTo(
    average(traces.map((trace) => Math.abs(invading(trace, 'a') - invading(trace, 'b')))),
    5,
  );
});

it('drafted elements are grouped by token, and tables by method', async () => {
  const { summary, zones, methods, traces } = await traced('scenic-steamroller', {
    set: { elements: 5, army_points: 100 },
  });
  expect(zones.map(({ zone }) => zone)).toEqual(['solo', 'unit', 'jack']);
  expect(summary[0].too_few_elements_rate).toBe(
    average(traces.map(({ terrain }) => Number(terrain.filter(({ token }) => token).length < 5))),
  );
  expect(methods.map(({ method }) => method)).toEqual(['cluster', 'quadrant', 'scattered']);
  expect(methods.reduce((sum, row) => sum + row.games, 0)).toBe(GAMES);
});
