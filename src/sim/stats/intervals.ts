import {
  bisect,
  gammaln,
  max,
  min,
  probit,
  sum,
  weightedMean,
  weightedQuantile,
  weightedVariance,
} from 'simple-statistics';

/** A figure with its interval. */
export interface Estimate {
  value: number;
  lo: number;
  hi: number;
  /** The lowest and the highest temperament's, where reports give those in its place. See `withRange`. */
  range?: { least: Estimate; most: Estimate };
}

/** The other side's share. */
export function complement({ value, lo, hi, range }: Estimate): Estimate {
  const other = { value: 1 - value, lo: 1 - hi, hi: 1 - lo };
  return range ? { ...other, range: { least: complement(range.most), most: complement(range.least) } } : other;
}

/** The second less the first, for figures from different games. This is Newcombe's interval. */
export function difference(from: Estimate, to: Estimate): Estimate {
  const value = to.value - from.value;
  const joint = (x: number, y: number): number => Math.sqrt(x * x + y * y);
  return {
    value,
    lo: value - joint(to.value - to.lo, from.hi - from.value),
    hi: value + joint(to.hi - to.value, from.value - from.lo),
  };
}

/** Games of one order of play, as the side in question saw them. */
export interface Results {
  wins: number;
  draws: number;
  losses: number;
}

/** Values, and how many games had each. */
export interface Sample {
  values: number[];
  weights: number[];
}

/** The chance of missing on each side. This one makes a 95% interval, and verdicts that share an error rate use less. */
export const TAIL = 0.025;
export const zFor = (tail: number): number => probit(1 - tail);
/** With fewer of an outcome than this, the normal curve is not to be trusted. */
const RARE = 10;

/** The chance of at most k successes in n, summed outwards from k for as long as the terms matter. */
export function binomialAtMost(k: number, n: number, p: number): number {
  if (p <= 0 || k >= n) return 1;
  if (p >= 1) return 0;
  if (k > n * p) return 1 - binomialAtMost(n - k - 1, n, 1 - p);
  let term = Math.exp(
    gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1) + k * Math.log(p) + (n - k) * Math.log1p(-p),
  );
  let total = term;
  for (let i = k; i > 0 && term > total * 1e-14; i--) {
    term *= (i * (1 - p)) / ((n - i + 1) * p);
    total += term;
  }
  return total;
}

/** The Clopper-Pearson interval. */
function exactRate(hits: number, n: number, tail = TAIL): Estimate {
  const upper = (k: number): number => (k === n ? 1 : bisect((p) => binomialAtMost(k, n, p) - tail, 0, 1, 100, 1e-13));
  return { value: hits / n, lo: 1 - upper(n - hits), hi: upper(hits) };
}

function wilson(value: number, n: number, tail: number): Estimate {
  const pull = zFor(tail) ** 2 / n;
  const centre = (value + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * value * (1 - value) + (pull * pull) / 4) / (1 + pull);
  return { value, lo: centre - half, hi: centre + half };
}

export function rate(hits: number, n: number, tail = TAIL): Estimate {
  return Math.min(hits, n - hits) < RARE ? exactRate(hits, n, tail) : wilson(hits / n, n, tail);
}

/** A rate over looks that come several to a game, and so are not independent. It counts each game once, to be safe. */
export function clusteredRate(hits: number, looks: number, games: number, tail = TAIL): Estimate {
  const n = Math.min(looks, games);
  const scaled = (hits * n) / looks;
  return { value: hits / looks, lo: rate(Math.floor(scaled), n, tail).lo, hi: rate(Math.ceil(scaled), n, tail).hi };
}

/**
 * A share, (wins + draws / 2) / games. Who goes first alternates and is no matter of chance,
 * so only the variance within each order of play counts. Draws shrink it, which acts like having more games.
 */
export function share(orders: readonly Results[], tail = TAIL): Estimate {
  const played = orders.filter(({ wins, draws, losses }) => wins + draws + losses > 0);
  const [wins, draws, losses] = (['wins', 'draws', 'losses'] as const).map((key) =>
    sum(played.map((order) => order[key])),
  );
  const games = wins + draws + losses;
  const value = (wins + draws / 2) / games;
  const squares = sum(
    played.map((order) => {
      const counts = [order.wins, order.draws, order.losses];
      return sum(counts) * weightedVariance([1, 0.5, 0], counts);
    }),
  );
  if (Math.min(wins, losses) >= RARE && squares >= RARE / 2) {
    return wilson(value, (games * (games - played.length) * value * (1 - value)) / squares, tail);
  }
  // A share is the mean of two rates: winning, and not losing.
  const [won, unbeaten] = [exactRate(wins, games, tail), exactRate(wins + draws, games, tail)];
  return { value, lo: (won.lo + unbeaten.lo) / 2, hi: (won.hi + unbeaten.hi) / 2 };
}

/** Student's t: closed forms, then the Cornish-Fisher series. */
function studentT(freedom: number, tail: number): number {
  const level = 1 - 2 * tail;
  const Z = zFor(tail);
  if (freedom === 1) return Math.tan((Math.PI * level) / 2);
  if (freedom === 2) return level * Math.sqrt(2 / (1 - level * level));
  const terms = [
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
  ];
  return Z + sum(terms.map((term, i) => term / freedom ** (i + 1)));
}

function deviation({ values, weights }: Sample): number | undefined {
  const n = sum(weights);
  return n < 2 ? undefined : Math.sqrt((weightedVariance(values, weights) * n) / (n - 1));
}

/** The mean of the values' distances from their own mean, each raised to a power. */
function moment({ values, weights }: Sample, power: number): number {
  const centre = weightedMean(values, weights);
  return weightedMean(
    values.map((one) => (one - centre) ** power),
    weights,
  );
}

/**
 * Whether a mean hangs on a few games, so that Student's interval is too short on one side: its values are as skewed
 * as an outcome that came up under 100 times, or an outcome too rare to have come up could move it out of the interval.
 */
function hangsOnFew(sample: Sample, span: number, tail: number): boolean {
  const n = sum(sample.weights);
  const variance = moment(sample, 2);
  const skewed = 10 * RARE * moment(sample, 3) ** 2 > n * variance ** 3;
  // Any small sample looks skewed, so a report's interval asks for more evidence than a verdict's.
  if (tail >= TAIL) return skewed && n >= 10 * RARE;
  return skewed || span * -Math.log(tail) > studentT(n - 1, tail) * Math.sqrt(n * variance);
}

/**
 * Gaffke's bound on one side of a mean: a quantile of the mean under uniformly random weights, with one more game at
 * the extreme. The quantile is that of a gamma curve with the same three moments, by Wilson and Hilferty's formula.
 */
function boundTowards(extreme: number, side: 1 | -1, { values, weights }: Sample, tail: number): number {
  const padded = { values: [...values, extreme], weights: [...weights, 1] };
  const n = sum(padded.weights);
  const error = Math.sqrt(moment(padded, 2) / (n + 1));
  const skew = (2 * moment(padded, 3)) / ((n + 1) * (n + 2) * error ** 3);
  const z = side * zFor(tail);
  const root = Math.max(0, 1 + (skew * z) / 6 - (skew * skew) / 36);
  const steps = Math.abs(skew) < 1e-6 ? z : (2 * (root ** 3 - 1)) / skew;
  return weightedMean(padded.values, padded.weights) + steps * error;
}

const widened = ({ value, lo, hi }: Estimate, other: Pick<Estimate, 'lo' | 'hi'>): Estimate => ({
  value,
  lo: Math.min(lo, other.lo),
  hi: Math.max(hi, other.hi),
});

/** A mean. Games unseen so far might differ from it by `span`, and none is below `least`. */
export function mean(sample: Sample, span: number, least = -Infinity, tail = TAIL): Estimate {
  const { values, weights } = sample;
  const n = sum(weights);
  const value = weightedMean(values, weights);
  const around = (half: number): Estimate => ({ value, lo: Math.max(least, value - half), hi: value + half });
  if (values.every((other) => other === values[0])) return around(span * exactRate(0, n, tail).hi);
  const student = around((studentT(n - 1, tail) * (deviation(sample) as number)) / Math.sqrt(n));
  if (!hangsOnFew(sample, span, tail)) return student;
  const lowest = Math.max(least, Math.min(value - span, min(values)));
  return widened(student, {
    lo: Math.max(least, boundTowards(lowest, -1, sample, tail)),
    hi: boundTowards(Math.max(value + span, max(values)), 1, sample, tail),
  });
}

/** A standard deviation, by the delta method on the fourth moment. */
export function deviationOf(sample: Sample, span: number, tail = TAIL): Estimate | undefined {
  const value = deviation(sample);
  const n = sum(sample.weights);
  if (value === undefined) return undefined;
  if (value === 0) return { value, lo: 0, hi: span * Math.sqrt(exactRate(0, n, tail).hi) };
  const error = Math.sqrt(Math.max(0, moment(sample, 4) - ((n - 3) / (n - 1)) * value ** 4) / n) / (2 * value);
  const half = studentT(n - 1, tail) * error;
  const delta = { value, lo: Math.max(0, value - half), hi: value + half };
  if (!hangsOnFew(sample, span, tail)) return delta;
  // A variance is the mean of some squares.
  const centre = weightedMean(sample.values, sample.weights);
  const squares = mean({ ...sample, values: sample.values.map((one) => (one - centre) ** 2) }, span * span, 0, tail);
  return widened(delta, { lo: Math.sqrt(squares.lo), hi: Math.sqrt(squares.hi) });
}

/** A nearest-rank quantile, between the order statistics that bound it. Scores are steps, so it covers more than it must. */
export function quantile({ values, weights }: Sample, level: number, span: number, tail = TAIL): Estimate {
  const n = sum(weights);
  const at = (rank: number): number => weightedQuantile(values, weights, Math.max(0, rank - 0.5) / n);
  const half = zFor(tail) * Math.sqrt(n * level * (1 - level)) + 1;
  const [low, high] = [Math.floor(n * level - half) + 1, Math.ceil(n * level + half)];
  return {
    value: weightedQuantile(values, weights, level),
    lo: low < 1 ? 0 : at(low),
    hi: high > n ? Math.max(span, at(n)) : at(high),
  };
}

/** With no difference in any game, the chance of one is below 3/n at 95%. */
function unseen(n: number, tail: number): number {
  return Math.min(1, Math.max(3, -Math.log(2 * tail)) / n);
}

/** The mean of differences between paired games, each at most `span` in size. */
export function pairedMean(sample: Sample, span: number, tail = TAIL): Estimate {
  const { values, weights } = sample;
  const n = sum(weights);
  const sides = [1, -1].map((sign) => {
    const sizes = values.map((value) => Math.max(0, sign * value));
    return {
      games: sum(weights.filter((_, k) => sizes[k] > 0)),
      total: sum(sizes.map((size, k) => size * weights[k])),
    };
  });
  const [up, down] = sides;
  const changed = up.games + down.games;
  if (changed === 0) return { value: 0, lo: -span * unseen(n, tail), hi: span * unseen(n, tail) };
  const usual = mean(sample, span, -Infinity, tail);
  if (Math.min(up.games, down.games) >= RARE || changed >= 10 * RARE) return usual;
  // Few games differ, so the rises and the falls are each bounded exactly, in units of the largest seen.
  const unit = Math.max(...values.map(Math.abs));
  const [rises, falls] = sides.map(({ total }) => ({
    lo: unit * exactRate(Math.floor(total / unit + 1e-9), n, tail).lo,
    hi: unit * exactRate(Math.min(n, Math.ceil(total / unit - 1e-9)), n, tail).hi,
  }));
  const exact = { value: (up.total - down.total) / n, lo: rises.lo - falls.hi, hi: rises.hi - falls.lo };
  // A larger difference than any seen may yet come.
  return unit < span && tail < TAIL ? widened(exact, usual) : exact;
}

/** The larger of an estimate's two errors. */
export function errorOf({ value, lo, hi }: Estimate): number {
  return Math.max(value - lo, hi - value);
}
