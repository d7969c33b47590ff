// Turns a tally into the rows of the reports.
import { sum, weightedQuantile } from 'simple-statistics';
import type { Rules } from '../scenario/rules.js';
import { BOTH, ENDINGS, type Ending, METHODS, type Method, NOBODY, other, type Side } from '../scenario/vocabulary.js';
import { ZONE_COUNTS } from '../scoring/scorer.js';
import { clusteredRate, deviation, type Estimate, mean, rate, type Sample, share } from './intervals.js';
import { type ArmTally, type Cell, cellsOf, type Rows } from './tally.js';

/** A figure under its own name, and its 95% interval under `_lo` and `_hi`. */
type Bounded<Name extends string, Figure = number> = Record<Name | `${Name}_lo` | `${Name}_hi`, Figure>;

type Counts = Record<'games' | 'first_wins' | 'second_wins' | 'draws' | 'a_wins' | 'b_wins', number>;
type Headlines = Bounded<'first_share' | 'a_share' | 'draw_rate' | 'spread_mean' | 'margin_mean'>;
type Details = Bounded<'first_points_mean' | 'second_points_mean' | 'close_rate' | 'shutout_rate'> &
  Bounded<'max_rate' | 'too_few_elements_rate' | `ended_${Ending}_rate`, number | null> &
  Record<'spread_p50' | 'spread_p90', number> & { spread_sd: number | null };

export type RunLabels = { scenario: string; model: string; bots: string | null; matchup: string; seed: string };

/** What is measured in each battle. Its mean is reported as `NAME_mean`. */
export const COURSE = [
  'rounds',
  'first_destroyed',
  'second_destroyed',
  'a_destroyed',
  'b_destroyed',
  'lead_changes',
] as const;
type Course = Bounded<`${(typeof COURSE)[number]}_mean`, number | null>;

/** A row of summary.csv. A figure that does not apply is null. */
export type SummaryRow = RunLabels & Counts & Headlines & Details & Bounded<'raw_spread_mean'> & Course;

/** A row of methods.csv: the games on tables laid by one method. */
export type MethodRow = { scenario: string; method: Method } & Counts & Headlines & Details;

/** A row of scores.csv. */
export type ScoreRow = {
  scenario: string;
  first_points: number;
  second_points: number;
  winner: 'first' | 'second' | 'draw';
  ending: Ending;
  games: number;
};

/** A row of zones.csv. */
export type ZoneRow = { scenario: string; zone: string } & Bounded<
  'first_hold_rate' | 'second_hold_rate' | 'tied_rate' | 'empty_rate',
  number | null
> &
  Bounded<'decisive_rate'>;

/** More digits than any run earns, and few enough that every engine agrees on them. */
function tidy(figure: number): number {
  return Math.round(figure * 1e6) / 1e6 + 0;
}

function bounded<Name extends string>(name: Name, estimate: Estimate): Bounded<Name>;
function bounded<Name extends string>(name: Name, estimate: Estimate | undefined): Bounded<Name, number | null>;
function bounded(name: string, estimate: Estimate | undefined): Record<string, number | null> {
  const figure = (key: keyof Estimate): number | null => (estimate ? tidy(estimate[key]) : null);
  return { [name]: figure('value'), [`${name}_lo`]: figure('lo'), [`${name}_hi`]: figure('hi') };
}

const gamesIn = (cells: readonly Cell[]): number => sum(cells.map(({ games }) => games));
const marginOf = (cell: Cell): number => (cell.firstPoints - cell.secondPoints) / 100;
const spreadOf = (cell: Cell): number => Math.abs(marginOf(cell));

function sampleOf(cells: readonly Cell[], figure: (cell: Cell) => number): Sample {
  return { values: cells.map(figure), weights: cells.map(({ games }) => games) };
}

function histogramSample(rows: Rows): Sample {
  return {
    values: rows.filter((_, k) => k % 2 === 0).map((hundredths) => hundredths / 100),
    weights: rows.filter((_, k) => k % 2 === 1),
  };
}

/** How far a score could lie from those seen. */
function spanOf(cells: readonly Cell[], rules: Rules): number {
  return cells.reduce((span, cell) => Math.max(span, cell.firstPoints / 100, cell.secondPoints / 100), rules.max ?? 1);
}

function canEnd(rules: Rules, ending: Ending): boolean {
  return {
    points: true,
    lead: !!rules.winIf,
    assassination: rules.loseLast !== undefined,
    tiebreak: rules.tiebreaks.length > 0,
  }[ending];
}

function isShutout(cell: Cell): boolean {
  if (cell.winner === NOBODY || cell.ending === 'assassination') return false;
  const [won, lost] =
    cell.winner === cell.first ? [cell.firstPoints, cell.secondPoints] : [cell.secondPoints, cell.firstPoints];
  return won > 0 && lost === 0;
}

function figuresOf(cells: readonly Cell[], rules: Rules, close: number): Counts & Headlines & Details {
  const games = gamesIn(cells);
  const count = (test: (cell: Cell) => boolean): number => gamesIn(cells.filter(test));
  const rateOf = (test: (cell: Cell) => boolean): Estimate => rate(count(test), games);
  const shareOf = (who: (first: Side) => Side): Estimate =>
    share(
      BOTH.map((first) => ({
        wins: count((cell) => cell.first === first && cell.winner === who(first)),
        draws: count((cell) => cell.first === first && cell.winner === NOBODY),
        losses: count((cell) => cell.first === first && cell.winner === other(who(first))),
      })),
    );
  const span = spanOf(cells, rules);
  const spreads = sampleOf(cells, spreadOf);
  const spreadDeviation = deviation(spreads);
  const { max } = rules;
  const reachedMax = (cell: Cell): boolean =>
    Math.max(cell.firstPoints, cell.secondPoints) >= Math.round(100 * (max ?? 0));
  const endings = ENDINGS.map((ending) =>
    bounded(`ended_${ending}_rate`, canEnd(rules, ending) ? rateOf((cell) => cell.ending === ending) : undefined),
  );
  return {
    games,
    first_wins: count((cell) => cell.winner === cell.first),
    second_wins: count((cell) => cell.winner === other(cell.first)),
    draws: count((cell) => cell.winner === NOBODY),
    a_wins: count((cell) => cell.winner === 0),
    b_wins: count((cell) => cell.winner === 1),
    ...bounded(
      'first_share',
      shareOf((first) => first),
    ),
    ...bounded(
      'a_share',
      shareOf(() => 0),
    ),
    ...bounded(
      'draw_rate',
      rateOf((cell) => cell.winner === NOBODY),
    ),
    ...bounded('spread_mean', mean(spreads, span, 0)),
    ...bounded('margin_mean', mean(sampleOf(cells, marginOf), span)),
    ...bounded(
      'first_points_mean',
      mean(
        sampleOf(cells, (cell) => cell.firstPoints / 100),
        span,
      ),
    ),
    ...bounded(
      'second_points_mean',
      mean(
        sampleOf(cells, (cell) => cell.secondPoints / 100),
        span,
      ),
    ),
    spread_sd: spreadDeviation === undefined ? null : tidy(spreadDeviation),
    spread_p50: weightedQuantile(spreads.values, spreads.weights, 0.5),
    spread_p90: weightedQuantile(spreads.values, spreads.weights, 0.9),
    ...bounded(
      'close_rate',
      rateOf((cell) => cell.ending !== 'assassination' && spreadOf(cell) <= close),
    ),
    ...bounded('shutout_rate', rateOf(isShutout)),
    ...bounded('max_rate', max === undefined ? undefined : rateOf(reachedMax)),
    ...bounded(
      'too_few_elements_rate',
      rules.setup.some(({ kind }) => kind !== 'roll') ? rateOf((cell) => cell.short) : undefined,
    ),
    ...Object.assign({}, ...endings),
  };
}

function courseOf({ measures }: ArmTally, rules: Rules): Course {
  const progressive = rules.awards.some(({ when }) => when !== 'game-end');
  const means = COURSE.map((name) => {
    const applies = measures[name] && (name !== 'lead_changes' || progressive);
    const span = name.endsWith('destroyed') ? 1 : rules.rounds;
    return bounded(`${name}_mean`, applies ? mean(histogramSample(measures[name]), span, 0) : undefined);
  });
  return Object.assign({}, ...means);
}

export function summaryRow(labels: RunLabels, tally: ArmTally, rules: Rules, close: number): SummaryRow {
  const cells = cellsOf(tally);
  return {
    ...labels,
    ...figuresOf(cells, rules, close),
    ...bounded('raw_spread_mean', mean(histogramSample(tally.measures.raw_spread), spanOf(cells, rules), 0)),
    ...courseOf(tally, rules),
  };
}

export function methodRows(tally: ArmTally, rules: Rules, close: number): MethodRow[] {
  return METHODS.flatMap((method) => {
    const cells = cellsOf(tally).filter((cell) => cell.method === method);
    return cells.length === 0 ? [] : [{ scenario: rules.id, method, ...figuresOf(cells, rules, close) }];
  });
}

export function scoreRows(tally: ArmTally, rules: Rules): ScoreRow[] {
  const rows = new Map<string, ScoreRow>();
  for (const { first, winner: side, ending, firstPoints, secondPoints, games } of cellsOf(tally)) {
    const winner = side === NOBODY ? 'draw' : side === first ? 'first' : 'second';
    const key = [firstPoints, secondPoints, winner, ending].join();
    const points = { first_points: firstPoints / 100, second_points: secondPoints / 100 };
    rows.set(key, { scenario: rules.id, ...points, winner, ending, games: games + (rows.get(key)?.games ?? 0) });
  }
  const order = ({ winner, ending }: ScoreRow): number =>
    ['first', 'second', 'draw'].indexOf(winner) * ENDINGS.length + ENDINGS.indexOf(ending);
  return [...rows.values()].sort(
    (p, q) => p.first_points - q.first_points || p.second_points - q.second_points || order(p) - order(q),
  );
}

export function zoneRows(tally: ArmTally, rules: Rules): ZoneRow[] {
  const games = gamesIn(cellsOf(tally));
  return rules.groups.map((zone, group) => {
    const [first, second, tied, empty, decisive] = tally.zones.slice(group * ZONE_COUNTS.length);
    const looks = first + second + tied + empty;
    const rateOf = (hits: number): Estimate | undefined =>
      looks === 0 ? undefined : clusteredRate(hits, looks, games);
    return {
      scenario: rules.id,
      zone,
      ...bounded('first_hold_rate', rateOf(first)),
      ...bounded('second_hold_rate', rateOf(second)),
      ...bounded('tied_rate', rateOf(tied)),
      ...bounded('empty_rate', rateOf(empty)),
      ...bounded('decisive_rate', rate(decisive, games)),
    };
  });
}
