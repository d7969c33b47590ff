import { bisect, gammaln, probit, sum, weightedMean, weightedVariance } from 'simple-statistics';

/** A figure with its 95% interval. */
export interface Estimate {
  value: number;
  lo: number;
  hi: number;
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

const TAIL = 0.025;
const Z = probit(1 - TAIL);
/** With fewer of an outcome than this, the normal curve is not to be trusted. */
const RARE = 10;

/** The chance of at most k successes in n, summed outwards from k for as long as the terms matter. */
function binomialAtMost(k: number, n: number, p: number): number {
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
function exactRate(hits: number, n: number): Estimate {
  const upper = (k: number): number => (k === n ? 1 : bisect((p) => binomialAtMost(k, n, p) - TAIL, 0, 1, 100, 1e-13));
  return { value: hits / n, lo: 1 - upper(n - hits), hi: upper(hits) };
}

function wilson(value: number, n: number): Estimate {
  const pull = (Z * Z) / n;
  const centre = (value + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * value * (1 - value) + (pull * pull) / 4) / (1 + pull);
  return { value, lo: centre - half, hi: centre + half };
}

export function rate(hits: number, n: number): Estimate {
  return Math.min(hits, n - hits) < RARE ? exactRate(hits, n) : wilson(hits / n, n);
}

/** A rate over looks that come several to a game, and so are not independent. It counts each game once, to be safe. */
export function clusteredRate(hits: number, looks: number, games: number): Estimate {
  const n = Math.min(looks, games);
  const scaled = (hits * n) / looks;
  return { value: hits / looks, lo: rate(Math.floor(scaled), n).lo, hi: rate(Math.ceil(scaled), n).hi };
}

/**
 * A share, (wins + draws / 2) / games. Who goes first alternates and is no matter of chance,
 * so only the variance within each order of play counts. Draws shrink it, which acts like having more games.
 */
export function share(orders: readonly Results[]): Estimate {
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
    return wilson(value, (games * (games - played.length) * value * (1 - value)) / squares);
  }
  // A share is the mean of two rates: winning, and not losing.
  const [won, unbeaten] = [exactRate(wins, games), exactRate(wins + draws, games)];
  return { value, lo: (won.lo + unbeaten.lo) / 2, hi: (won.hi + unbeaten.hi) / 2 };
}

/** Student's t for a 95% interval: closed forms, then the Cornish-Fisher series. */
function studentT(freedom: number): number {
  const level = 1 - 2 * TAIL;
  if (freedom === 1) return Math.tan((Math.PI * level) / 2);
  if (freedom === 2) return level * Math.sqrt(2 / (1 - level * level));
  const terms = [
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
  ];
  return Z + sum(terms.map((term, i) => term / freedom ** (i + 1)));
}

export function deviation({ values, weights }: Sample): number | undefined {
  const n = sum(weights);
  return n < 2 ? undefined : Math.sqrt((weightedVariance(values, weights) * n) / (n - 1));
}

/** A mean. If every game gave one value, games unseen so far might still differ from it by `span`. */
export function mean(sample: Sample, span: number, least = -Infinity): Estimate {
  const n = sum(sample.weights);
  const value = weightedMean(sample.values, sample.weights);
  const alike = sample.values.every((other) => other === sample.values[0]);
  const half = alike ? span * exactRate(0, n).hi : (studentT(n - 1) * (deviation(sample) as number)) / Math.sqrt(n);
  return { value, lo: Math.max(least, value - half), hi: value + half };
}
