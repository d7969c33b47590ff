// One smooth curve through figures from many settings, each known only roughly: a Gaussian process.
// It is a sum of parts: a slope and a bend along each lever, a part for levers that work together, and a part that each
// setting has to itself. The figures say how large each part is, so a setting that is unlike its neighbours can show it.
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { mean } from 'simple-statistics';

/** Where each lever stands: a number, on a scale where its range is 1 wide and today's value is 0, or else a word. */
export type Place = readonly (number | string)[];

export interface Reading {
  place: Place;
  value: number;
  variance: number;
}

/** A figure, and its standard error. */
export interface Fitted {
  value: number;
  error: number;
}

/** Places this far apart along a lever are only half alike. */
const REACH = 0.3;
/** How large each part is expected to be, as a share of a large effect. */
const EXPECTED = { level: 10, slope: 1, bend: 0.3, joint: 0.2, own: 0.1 };
/** An expectation counts for so many readings. */
const TRUST = 1;
const REFITS = 6;

function likeness(p: number | string, q: number | string): number {
  if (typeof p !== 'number' || typeof q !== 'number') return Number(p === q);
  return 1 / (1 + ((p - q) / REACH) ** 2);
}

/** Writes how alike two places are in each part: the level, the joint part, their own, then each lever's slope and bend. */
function compare(p: Place, q: Place, parts: Float64Array): Float64Array {
  parts[0] = parts[1] = parts[2] = 1;
  for (let lever = 0; lever < p.length; lever++) {
    const [one, another] = [p[lever], q[lever]];
    const alike = likeness(one, another);
    parts[1] *= alike;
    if (one !== another) parts[2] = 0;
    parts[3 + 2 * lever] = typeof one === 'number' && typeof another === 'number' ? one * another : alike / 4;
    parts[4 + 2 * lever] = alike;
  }
  return parts;
}

function dot(p: ArrayLike<number>, q: ArrayLike<number>): number {
  let total = 0;
  for (let k = 0; k < p.length; k++) total += p[k] * q[k];
  return total;
}

export class Curve {
  private readonly centre: number;
  /** The variance of each part. */
  private sizes: number[];
  private inverse: number[][] = [];
  private weights: number[] = [];
  private readonly scratch: Float64Array;

  /** It needs a reading or more. `large` is what would be a large effect for one lever. */
  constructor(
    private readonly readings: readonly Reading[],
    large: number,
  ) {
    const { level, joint, own, slope, bend } = EXPECTED;
    const expected = [level, joint, own, ...readings[0].place.flatMap(() => [slope, bend])].map(
      (share) => (share * large) ** 2,
    );
    this.centre = mean(readings.map(({ value }) => value));
    this.sizes = expected;
    this.scratch = new Float64Array(expected.length);
    const pairs = readings.map((p) =>
      readings.map((q) => compare(p.place, q.place, new Float64Array(expected.length))),
    );
    this.solve(pairs);
    for (let refit = 0; refit < REFITS; refit++) {
      this.resize(pairs, expected);
      this.solve(pairs);
    }
  }

  private solve(pairs: readonly Float64Array[][]): void {
    const { readings, sizes } = this;
    const covariance = pairs.map((row, i) =>
      row.map((parts, j) => dot(parts, sizes) + (i === j ? readings[i].variance : 0)),
    );
    this.inverse = new CholeskyDecomposition(covariance).solve(Matrix.eye(readings.length)).to2DArray();
    const offsets = readings.map(({ value }) => value - this.centre);
    this.weights = this.inverse.map((row) => dot(row, offsets));
  }

  /** MacKay's step: a part's variance becomes its fitted square, over the number of readings that it uses up. */
  private resize(pairs: readonly Float64Array[][], expected: readonly number[]): void {
    const { inverse, weights } = this;
    this.sizes = this.sizes.map((size, part) => {
      let [square, used] = [0, 0];
      for (let i = 0; i < pairs.length; i++) {
        for (let j = 0; j < pairs.length; j++) {
          square += weights[i] * weights[j] * pairs[i][j][part];
          used += inverse[i][j] * pairs[i][j][part];
        }
      }
      return (size * size * square + TRUST * expected[part]) / (size * used + TRUST);
    });
  }

  at(place: Place): Fitted {
    const { readings, sizes, scratch } = this;
    const shared = readings.map((reading) => dot(compare(place, reading.place, scratch), sizes));
    const known = dot(
      shared,
      this.inverse.map((row) => dot(row, shared)),
    );
    const variance = dot(compare(place, place, scratch), sizes) - known;
    return { value: this.centre + dot(shared, this.weights), error: Math.sqrt(Math.max(variance, Number.MIN_VALUE)) };
  }
}
