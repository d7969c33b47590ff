// Where equally strong temperaments give a rate very different values, no one value is true, and it is given as a range.
import { TEMPERAMENTS, type Temperament } from '../../game/game.js';
import { difference, type Estimate, TAIL } from './intervals.js';
import { type Evidence, estimate, estimateChange, evidenceUnder, isPercent, type Metric } from './metrics.js';

/** Two temperaments must be further apart than this, however sure their gap is. */
const RANGE_GAP = 0.1;
/** Allows for looking at each pair of them. */
const PAIR_TAIL = TAIL / ((TEMPERAMENTS.length * (TEMPERAMENTS.length - 1)) / 2);

/** A figure over all games, or over one temperament's. Undefined where those were not played, or it was not kept. */
export type FigureOf = (tail: number, under?: Temperament) => Estimate | undefined;

function exceeds(high: Estimate, low: Estimate): boolean {
  const gap = difference(low, high);
  // Rounding must not carry a gap of just ten points over the line.
  return gap.value > RANGE_GAP + 1e-9 && gap.lo > 0;
}

/** A rate, with its range if it needs one. That never hangs on `tail`, so every report agrees on which rates do. */
export function withRange(figureOf: FigureOf, tail = TAIL): Estimate | undefined {
  const figure = figureOf(tail);
  const each = TEMPERAMENTS.flatMap((under) => {
    const strict = figure && figureOf(PAIR_TAIL, under);
    return strict ? [{ under, strict }] : [];
  });
  if (!figure || !each.some((high) => each.some((low) => exceeds(high.strict, low.strict)))) return figure;
  each.sort((p, q) => p.strict.value - q.strict.value);
  const [least, most] = [each[0], each[each.length - 1]].map(({ under }) => figureOf(tail, under) as Estimate);
  return { ...figure, range: { least, most } };
}

/** `read`, over one temperament's games, or over all of them and then with any range. */
function reading(read: typeof estimate) {
  return (evidence: Evidence, metric: Metric, tail = TAIL, under?: Temperament): Estimate | undefined => {
    const figureOf: FigureOf = (at, one) => {
      const part = one ? evidenceUnder(evidence, one) : evidence;
      return one && part.cells.length === 0 ? undefined : read(part, metric, at);
    };
    return under || !isPercent(metric) ? figureOf(tail, under) : withRange(figureOf, tail);
  };
}

/** A metric as reports give it, and its difference from the arm that this one was paired with. */
export const reported = reading(estimate);
export const reportedChange = reading(estimateChange);

/** The mean of some rates from games that share their tables and armies. Their errors are averaged too, to be safe. */
export function averaged(all: readonly FigureOf[]): FigureOf {
  return (tail, under) => {
    const figures = all.flatMap((figureOf) => figureOf(tail, under) ?? []);
    if (figures.length < all.length) return undefined;
    const mean = (key: 'value' | 'lo' | 'hi'): number =>
      figures.reduce((sum, figure) => sum + figure[key], 0) / figures.length;
    return { value: mean('value'), lo: mean('lo'), hi: mean('hi') };
  };
}
