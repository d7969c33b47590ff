// Every figure of summary.csv: what it is in one game, and how it is estimated from many.
import { sum } from 'simple-statistics';
import type { Temperament } from '../../game/game.js';
import type { Rules } from '../../rules/scenario/rules.js';
import { BOTH, ENDINGS, type Ending, NOBODY, type Side } from '../../rules/scenario/vocabulary.js';
import { deviationOf, type Estimate, mean, pairedMean, quantile, rate, type Sample, share, TAIL } from './intervals.js';
import { type ArmTally, type Cell, cellsOf, measuresUnder, type Rows } from './tally.js';

export interface Metric {
  name: string;
  /** As a sentence names it. */
  label: string;
  /** A `fraction` is a mean from 0 to 1. A `shape` describes the spreads, and has no value in one game. */
  kind: 'share' | 'rate' | 'fraction' | 'mean' | 'shape';
  /** Its value in a game that came out like this, or else the measure that holds it. */
  of?(cell: Cell, rules: Rules, close: number): number;
  measure?: string;
  /** Absent where it always does. */
  applies?(rules: Rules, battle: boolean): boolean;
}

/** What is measured in each battle. Its mean is reported as `NAME_mean`. */
export const COURSE = [
  'rounds',
  'first_destroyed',
  'second_destroyed',
  'a_destroyed',
  'b_destroyed',
  'lead_changes',
] as const;

const marginOf = (cell: Cell): number => (cell.firstPoints - cell.secondPoints) / 100;
const spreadOf = (cell: Cell): number => Math.abs(marginOf(cell));
const resultFor = ({ winner }: Cell, side: Side): number => (winner === NOBODY ? 0.5 : Number(winner === side));

function isShutout(cell: Cell): boolean {
  if (cell.winner === NOBODY || cell.ending === 'assassination') return false;
  const [won, lost] =
    cell.winner === cell.first ? [cell.firstPoints, cell.secondPoints] : [cell.secondPoints, cell.firstPoints];
  return won > 0 && lost === 0;
}

const ENDED: Record<Ending, { how: string; applies: (rules: Rules) => boolean }> = {
  points: { how: 'on points', applies: () => true },
  lead: { how: 'early, on the score', applies: (rules) => rules.winIf !== undefined },
  assassination: { how: 'by assassination', applies: (rules) => rules.loseLast !== undefined },
  tiebreak: { how: 'on a tiebreak', applies: (rules) => rules.tiebreaks.length > 0 },
};

function rateOf(
  name: string,
  label: string,
  test: (cell: Cell, rules: Rules, close: number) => boolean,
  applies?: Metric['applies'],
): Metric {
  return { name, label, kind: 'rate', of: (cell, rules, close) => Number(test(cell, rules, close)), applies };
}

function courseOf(measure: (typeof COURSE)[number], label: string): Metric {
  const applies = (rules: Rules, battle: boolean): boolean =>
    battle && (measure !== 'lead_changes' || rules.awards.some(({ when }) => when !== 'game-end'));
  return {
    name: `${measure}_mean`,
    label,
    kind: measure.endsWith('destroyed') ? 'fraction' : 'mean',
    measure,
    applies,
  };
}

export const METRICS: readonly Metric[] = [
  { name: 'first_share', label: "the first player's share", kind: 'share', of: (cell) => resultFor(cell, cell.first) },
  { name: 'a_share', label: "side a's share", kind: 'share', of: (cell) => resultFor(cell, 0) },
  rateOf('draw_rate', 'the draw rate', (cell) => cell.winner === NOBODY),
  { name: 'spread_mean', label: 'the point spread', kind: 'mean', of: spreadOf },
  { name: 'margin_mean', label: "the first player's margin", kind: 'mean', of: marginOf },
  { name: 'first_points_mean', label: "the first player's score", kind: 'mean', of: (cell) => cell.firstPoints / 100 },
  {
    name: 'second_points_mean',
    label: "the second player's score",
    kind: 'mean',
    of: (cell) => cell.secondPoints / 100,
  },
  { name: 'raw_spread_mean', label: 'the spread before balancing', kind: 'mean', measure: 'raw_spread' },
  { name: 'spread_sd', label: "the spread's standard deviation", kind: 'shape' },
  { name: 'spread_p50', label: 'the median spread', kind: 'shape' },
  { name: 'spread_p90', label: "the spread's 90th percentile", kind: 'shape' },
  rateOf(
    'close_rate',
    'the share of close games',
    (cell, _, close) => cell.ending !== 'assassination' && spreadOf(cell) <= close,
  ),
  rateOf('shutout_rate', 'the share of shutouts', isShutout),
  rateOf(
    'max_rate',
    'the share of games with the top score',
    (cell, { max = 0 }) => Math.max(cell.firstPoints, cell.secondPoints) >= Math.round(100 * max),
    ({ max }) => max !== undefined,
  ),
  rateOf(
    'too_few_elements_rate',
    'the share of tables with too few elements',
    (cell) => cell.short,
    ({ setup }) => setup.some(({ kind }) => kind !== 'roll'),
  ),
  ...ENDINGS.map((ending) =>
    rateOf(
      `ended_${ending}_rate`,
      `the share of games that end ${ENDED[ending].how}`,
      (cell) => cell.ending === ending,
      ENDED[ending].applies,
    ),
  ),
  courseOf('rounds', 'the number of rounds'),
  courseOf('first_destroyed', "the share of the first player's army destroyed"),
  courseOf('second_destroyed', "the share of the second player's army destroyed"),
  courseOf('a_destroyed', "the share of side a's army destroyed"),
  courseOf('b_destroyed', "the share of side b's army destroyed"),
  courseOf('lead_changes', 'the number of lead changes'),
];

export function metricNamed(name: string): Metric {
  return METRICS.find((metric) => metric.name === name) as Metric;
}

/** Whether a metric runs from 0 to 1, and so reads as a percentage. */
export function isPercent({ kind }: Metric): boolean {
  return kind === 'share' || kind === 'rate' || kind === 'fraction';
}

/** An arm's games, ready to be estimated from. */
export interface Evidence {
  cells: readonly Cell[];
  measures: ArmTally['measures'];
  rules: Rules;
  battle: boolean;
  close: number;
}

export function evidenceOf(tally: ArmTally, rules: Rules, battle: boolean, close: number): Evidence {
  return { cells: cellsOf(tally), measures: tally.measures, rules, battle, close };
}

const split = new WeakMap<Evidence, Partial<Record<Temperament, Evidence>>>();

/** One temperament's games. Every rate asks for them, so they are picked out once. */
export function evidenceUnder(evidence: Evidence, temperament: Temperament): Evidence {
  const parts = split.get(evidence) ?? {};
  split.set(evidence, parts);
  parts[temperament] ??= {
    ...evidence,
    cells: evidence.cells.filter((cell) => cell.temperament === temperament),
    measures: measuresUnder(evidence.measures, temperament),
  };
  return parts[temperament];
}

export const gamesIn = (cells: readonly Cell[]): number => sum(cells.map(({ games }) => games));

export function sampleOf(rows: Rows): Sample {
  return {
    values: rows.filter((_, k) => k % 2 === 0).map((hundredths) => hundredths / 100),
    weights: rows.filter((_, k) => k % 2 === 1),
  };
}

/** How far one game's value could lie from those seen. */
function spanOf({ cells, rules }: Evidence, metric: Metric): number {
  if (isPercent(metric)) return 1;
  if (metric.measure === 'rounds' || metric.measure === 'lead_changes') return rules.rounds;
  return cells.reduce((span, cell) => Math.max(span, cell.firstPoints / 100, cell.secondPoints / 100), rules.max ?? 1);
}

export function appliesTo(metric: Metric, rules: Rules, battle: boolean): boolean {
  return metric.applies?.(rules, battle) ?? true;
}

/** Undefined where the metric does not apply, or was not kept. */
export function estimate(evidence: Evidence, metric: Metric, tail = TAIL): Estimate | undefined {
  const { cells, rules, close, measures, battle } = evidence;
  if (!appliesTo(metric, rules, battle)) return undefined;
  const span = spanOf(evidence, metric);
  if (metric.measure) return measures[metric.measure] && mean(sampleOf(measures[metric.measure]), span, 0, tail);
  const values = cells.map((cell) => (metric.of ?? spreadOf)(cell, rules, close));
  const sample = { values, weights: cells.map(({ games }) => games) };
  const count = (value: number, first?: Side): number =>
    gamesIn(cells.filter((cell, k) => values[k] === value && (first === undefined || cell.first === first)));
  if (metric.kind === 'rate') return rate(count(1), gamesIn(cells), tail);
  if (metric.kind === 'share')
    return share(
      BOTH.map((first) => ({ wins: count(1, first), draws: count(0.5, first), losses: count(0, first) })),
      tail,
    );
  if (metric.kind === 'mean') return mean(sample, span, metric.name === 'spread_mean' ? 0 : -Infinity, tail);
  return metric.name === 'spread_sd'
    ? deviationOf(sample, span, tail)
    : quantile(sample, metric.name === 'spread_p50' ? 0.5 : 0.9, span, tail);
}

/** The measure that holds a metric's game-by-game differences from another arm. */
export const changeIn = (metric: Metric): string => `change in ${metric.name}`;

/** A metric's mean difference from the arm that this one was paired with. */
export function estimateChange(evidence: Evidence, metric: Metric, tail = TAIL): Estimate | undefined {
  const rows = evidence.measures[changeIn(metric)];
  return rows && pairedMean(sampleOf(rows), spanOf(evidence, metric), tail);
}
