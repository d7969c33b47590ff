import { sampleCorrelation } from 'simple-statistics';
import { expect, it } from 'vitest';
import { circle } from '../../../src/base/geometry/shape.js';
import { parseDice, roll } from '../../../src/base/random/dice.js';
import { keysFrom, Stream } from '../../../src/base/random/stream.js';
import { times } from '../../support/project.js';

const N = 40_000;
const { dice, table } = keysFrom('1');
const stream = new Stream();

/** Each bin is within four standard errors of its chance. */
function expectSpread(bins, chances) {
  for (const [bin, chance] of chances.entries()) {
    const rate = bins.filter((drawn) => drawn === bin).length / bins.length;
    expect(Math.abs(rate - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / bins.length));
  }
}

it('a stream depends on what it is for, not on what was drawn before', () => {
  const first = stream.open(dice, 7, 2, 3).next();
  stream.open(table, 1).next();
  expect(stream.open(dice, 7, 2, 3).next()).toBe(first);
});

it.each([
  ['the next game', (n) => stream.open(dice, n + 1)],
  ['the next part', (n) => stream.open(dice, n, 1)],
  ['the next item', (n) => stream.open(dice, n, 0, 1)],
  ['another purpose', (n) => stream.open(table, n)],
  [
    'the seed "11"',
    (
      (key) => (n) =>
        stream.open(key, n)
    )(keysFrom('11').dice),
  ],
])('is unrelated to the stream of %s', (_, open) => {
  const correlation = sampleCorrelation(
    times(N, (n) => stream.open(dice, n).next()),
    times(N, (n) => open(n).next()),
  );
  expect(Math.abs(correlation)).toBeLessThan(4 / Math.sqrt(N));
});

it('the first two draws of a stream are uniform together', () => {
  expectSpread(
    times(N, (n) => 6 * stream.open(dice, 5, 1, n).below(6) + stream.below(6)),
    times(36, () => 1 / 36),
  );
});

it('facings are uniform', () => {
  expectSpread(
    times(N, () => Math.floor(stream.spin(circle(0, 0, 1)).facing / 30)),
    times(12, () => 1 / 12),
  );
});

it('weights and dice give their chances', () => {
  expectSpread(
    times(N, () => stream.weighted([1, 0, 3])),
    [0.25, 0, 0.75],
  );
  expectSpread(
    times(N, () => roll(parseDice('d3+3'), stream)),
    [0, 0, 0, 0, 1 / 3, 1 / 3, 1 / 3],
  );
});
