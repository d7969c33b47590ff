import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { fitWorths, settle } from '../../../bench/prices/fit.mjs';
import playGames from '../../../bench/prices/games.mjs';
import { withPrices } from '../../../bench/prices/roster-file.mjs';
import { keysFrom, Stream } from '../../../src/base/random/stream.js';
import { catalogue } from '../../../src/hosts/node/files.js';
import { ROOT, times } from '../../support/project.js';

describe('the fit', () => {
  // The first two units are mispriced in opposite ways, the fourth is free, and the fifth is never fielded.
  const [OLD, TRUE] = [
    [10, 10, 20, 0, 15],
    [13, 7, 20, 5, 15],
  ];
  const stream = new Stream().open(keysFrom('prices').dice, 0);
  const games = times(4000, () => {
    const counts = times(2, () => [stream.below(5), stream.below(5), stream.below(5), stream.below(2), 0]);
    const lead = TRUE.reduce((sum, worth, u) => sum + worth * (counts[0][u] - counts[1][u]), 0);
    const styles = stream.shuffle(['p', 'q']);
    return { counts, styles, result: Number(stream.chance(1 / (1 + Math.exp(-0.06 * lead)))) };
  });

  it('finds what units are worth, and leaves a free one free and an unseen one as it was', () => {
    const { worths } = fitWorths(games, OLD, ['p', 'q']);
    for (const [u, worth] of [13, 7, 20, 0].entries()) expect(Math.abs(worths[u] - worth)).toBeLessThan(1);
    expect(Math.abs(worths[4] - 15)).toBeLessThan(3);
  });

  it('moves round prices off the worths where that evens the styles', () => {
    // Each style buys one unit with 100 points. The second is 0.6 ahead for no reason that its units show.
    const fit = { units: [1.2, 1.2, 0.3], styles: [0, 0.6], worths: [20, 20, 0] };
    const counts = ([p, q]) => [
      [100 / p, 0, 1],
      [0, 100 / q, 1],
    ];
    const [p, q, free] = settle(fit, [20, 20, 0], 1, counts);
    expect(Math.abs(120 / q + 0.6 - 120 / p)).toBeLessThan(0.1);
    expect([Number.isInteger(p), Number.isInteger(q), free]).toEqual([true, true, 0]);
  });
});

describe.each(catalogue().systemIds)('for %s', (system) => {
  const { roster } = catalogue().system(system);

  it('new prices change nothing else in the roster file', () => {
    const text = readFileSync(join(ROOT, 'scenarios', system, 'roster.csv'), 'utf8');
    const doubled = withPrices(text, Object.fromEntries(roster.map(({ name, cost }) => [name, 2 * cost])));
    expect(parse(doubled, { columns: true }).map(({ cost }) => Number(cost))).toEqual(
      roster.map(({ cost }) => 2 * cost),
    );
    expect(withPrices(doubled, Object.fromEntries(roster.map(({ name, cost }) => [name, cost])))).toBe(text);
  });

  it('half of the games are the plain fight, between two styles that buy less when prices rise', () => {
    const play = (scale) =>
      playGames({ system, seed: 's', prices: roster.map(({ cost }) => scale * cost), spread: 0, from: 2, to: 6 });
    const [cheap, dear] = [1.5, 3].map(play);
    const units = (games) => games.flatMap(({ counts }) => counts.flat()).reduce((sum, count) => sum + count);
    expect(dear.map(({ fight, styles }) => [fight, new Set(styles).size])).toEqual([
      [true, 2],
      [true, 2],
      [false, 2],
      [false, 2],
    ]);
    expect(units(dear)).toBeLessThan(0.75 * units(cheap));
  });
});
