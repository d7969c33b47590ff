import { probit } from 'simple-statistics';
import { expect, it } from 'vitest';
import { keysFrom, Stream } from '../../../src/base/random/stream.js';
import { Curve } from '../../../src/sim/stats/curve.js';
import { times } from '../../support/project.js';

const ERROR = 0.07;
const noisy = (seed, places, truth) => {
  const stream = new Stream().open(keysFrom('curve').dice, seed);
  return places.map((place) => ({
    place,
    value: truth(...place) + ERROR * probit(stream.next()),
    variance: ERROR ** 2,
  }));
};
const LINE = times(13, (k) => [k / 12 - 0.5]);

it('knows a point on a bent line far better than its own reading does, and its band holds the truth 19 times in 20', () => {
  const truth = (x) => 0.5 * x + 0.3 * x * x;
  const fits = times(200, (seed) => new Curve(noisy(seed, LINE, truth), 0.12).at([0]));
  expect(Math.max(...fits.map(({ error }) => error))).toBeLessThan(0.6 * ERROR);
  // Of 200, over 18 would miss by luck once in 150 times.
  expect(fits.filter(({ value, error }) => Math.abs(value - truth(0)) > 1.96 * error).length).toBeLessThanOrEqual(18);
});

it('tells what two changes do together from settings that never have both', () => {
  const exact = [
    [0, 'kept', 0],
    [1, 'kept', 0.1],
    [0, 'swapped', 0.05],
  ].map(([x, word, value]) => ({ place: [x, word], value, variance: 1e-6 }));
  expect(new Curve(exact, 0.12).at([1, 'swapped']).value).toBeCloseTo(0.15, 1);
});

it('lets a well-known setting differ from its neighbours', () => {
  const readings = LINE.map((place) => ({ place, value: place[0] === 0 ? 0.3 : 0, variance: 0.01 ** 2 }));
  expect(new Curve(readings, 0.12).at([0]).value).toBeGreaterThan(0.27);
});
