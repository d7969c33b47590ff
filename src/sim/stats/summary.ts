// Turns a tally into the rows of the reports.

import { TEMPERAMENTS, type Temperament } from '../../game/game.js';
import { ZONE_COUNTS } from '../../game/scoring/scorer.js';
import type { Award, Rules } from '../../rules/scenario/rules.js';
import { ENDINGS, type Ending, METHODS, type Method, NOBODY, other } from '../../rules/scenario/vocabulary.js';
import { awardName, paymentsOf } from './awards.js';
import { clusteredRate, type Estimate, mean, rate, TAIL } from './intervals.js';
import {
  type COURSE,
  type Evidence,
  estimate,
  evidenceUnder,
  gamesIn,
  isPercent,
  METRICS,
  type Metric,
} from './metrics.js';
import { reported, withRange } from './ranges.js';
import { type ArmTally, type Cell, cellsOf, tallyUnder } from './tally.js';

/** A figure under its own name, and its 95% interval under `_lo` and `_hi`. */
export type Bounded<Name extends string, Figure = number> = Record<Name | `${Name}_lo` | `${Name}_hi`, Figure>;

type Counts = Record<'games' | 'first_wins' | 'second_wins' | 'draws' | 'a_wins' | 'b_wins', number>;
type Headlines = Bounded<'first_share' | 'a_share' | 'draw_rate' | 'spread_mean' | 'margin_mean'>;
type Details = Bounded<'first_points_mean' | 'second_points_mean' | 'close_rate' | 'shutout_rate'> &
  Bounded<'max_rate' | 'too_few_elements_rate' | `ended_${Ending}_rate`, number | null> &
  Bounded<'spread_p50' | 'spread_p90'> &
  Bounded<'spread_sd', number | null>;

export type RunLabels = { scenario: string; model: string; bots: string | null; matchup: string; seed: string };

type Course = Bounded<`${(typeof COURSE)[number]}_mean`, number | null>;

type Rate =
  'first_share' | 'a_share' | Extract<keyof (Headlines & Details & Course), `${string}_${'rate' | 'destroyed_mean'}`>;

/** The ends of each rate's range over the temperaments. They are null where reports give it as one figure. */
type Ranges = Record<`${Rate}_${'least' | 'most'}`, number | null>;

/** A row of summary.csv. A figure that does not apply is null. */
export type SummaryRow = RunLabels & Counts & Headlines & Details & Bounded<'raw_spread_mean'> & Course & Ranges;

/** A row of methods.csv: the games on tables laid by one method. */
export type MethodRow = { scenario: string; method: Method } & Counts & Headlines & Details;

/** A row of temperaments.csv: the games that `steady` played in one temperament. */
export type TemperamentRow = { scenario: string; temperament: Temperament } & Counts & Headlines & Details & Course;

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

/** A row of awards.csv. Its figures are null for games that were stored before awards were counted. */
export type AwardRow = { scenario: string; award: string } & Bounded<'paid_rate' | 'points_mean', number | null>;

/** More digits than any run earns, and few enough that every engine agrees on them. */
export function tidy(figure: number): number {
  return Math.round(figure * 1e6) / 1e6 + 0;
}

export function bounded<Name extends string>(name: Name, estimate: Estimate): Bounded<Name>;
export function bounded<Name extends string>(name: Name, estimate: Estimate | undefined): Bounded<Name, number | null>;
export function bounded(name: string, estimate: Estimate | undefined): Record<string, number | null> {
  const figure = (key: 'value' | 'lo' | 'hi'): number | null => (estimate ? tidy(estimate[key]) : null);
  return { [name]: figure('value'), [`${name}_lo`]: figure('lo'), [`${name}_hi`]: figure('hi') };
}

export function countsOf(cells: readonly Cell[]): Counts {
  const count = (test: (cell: Cell) => boolean): number => gamesIn(cells.filter(test));
  return {
    games: gamesIn(cells),
    first_wins: count((cell) => cell.winner === cell.first),
    second_wins: count((cell) => cell.winner === other(cell.first)),
    draws: count((cell) => cell.winner === NOBODY),
    a_wins: count((cell) => cell.winner === 0),
    b_wins: count((cell) => cell.winner === 1),
  };
}

function figuresOf<Figures>(evidence: Evidence, metrics: readonly Metric[]): Counts & Figures {
  return Object.assign(
    countsOf(evidence.cells),
    ...metrics.map((metric) => bounded(metric.name, estimate(evidence, metric))),
  );
}

/** The metrics that can be given as a range. */
export const RANGED = METRICS.filter(isPercent);

function rangesOf(evidence: Evidence): Ranges {
  const ends = RANGED.flatMap((metric) => {
    const range = reported(evidence, metric)?.range;
    return (['least', 'most'] as const).map((end) => [`${metric.name}_${end}`, range ? tidy(range[end].value) : null]);
  });
  return Object.fromEntries(ends);
}

export function summaryRow(labels: RunLabels, evidence: Evidence): SummaryRow {
  return { ...labels, ...figuresOf<SummaryRow>(evidence, METRICS), ...rangesOf(evidence) };
}

/** Only scores are kept by method. */
export function methodRows(evidence: Evidence, scenario: string): MethodRow[] {
  const scored = METRICS.filter(({ measure }) => measure === undefined);
  return METHODS.flatMap((method) => {
    const cells = evidence.cells.filter((cell) => cell.method === method);
    return cells.length > 0
      ? { scenario, method, ...figuresOf<Headlines & Details>({ ...evidence, cells }, scored) }
      : [];
  });
}

export function temperamentRows(evidence: Evidence, scenario: string): TemperamentRow[] {
  const kept = METRICS.filter(({ measure }) => measure !== 'raw_spread');
  return TEMPERAMENTS.flatMap((temperament) => {
    const own = evidenceUnder(evidence, temperament);
    return own.cells.length > 0 ? { scenario, temperament, ...figuresOf<Headlines & Details & Course>(own, kept) } : [];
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

/** In the order of `ZONE_COUNTS`. */
export const ZONE_RATES = ['first_hold_rate', 'second_hold_rate', 'tied_rate', 'empty_rate', 'decisive_rate'] as const;
export type ZoneRate = (typeof ZONE_RATES)[number];

const partOf = (tally: ArmTally, under?: Temperament): ArmTally => (under ? tallyUnder(tally, under) : tally);

/** Undefined where the zone was never looked at. */
export function zoneRate(tally: ArmTally, group: number, name: ZoneRate, tail = TAIL): Estimate | undefined {
  return withRange((at, under) => {
    const part = partOf(tally, under);
    if (under && part.zones.length === 0) return undefined;
    const counts = part.zones.slice(group * ZONE_COUNTS.length);
    const [first, second, tied, empty, decisive] = counts;
    const [games, looks] = [gamesIn(cellsOf(part)), first + second + tied + empty];
    if (name === 'decisive_rate') return rate(decisive, games, at);
    return looks === 0 ? undefined : clusteredRate(counts[ZONE_RATES.indexOf(name)], looks, games, at);
  }, tail);
}

export function zoneRows(tally: ArmTally, rules: Rules): ZoneRow[] {
  return rules.groups.map((zone, group) =>
    Object.assign(
      { scenario: rules.id, zone },
      ...ZONE_RATES.map((name) => bounded(name, zoneRate(tally, group, name))),
    ),
  );
}

/** The share of games in which an award paid anyone. Undefined if it was not counted. */
export function paidRate(tally: ArmTally, award: Award): Estimate | undefined {
  return withRange((tail, under) => {
    const { games, paid } = paymentsOf(partOf(tally, under), award);
    return games > 0 ? rate(paid, games, tail) : undefined;
  });
}

export function awardRows(tally: ArmTally, rules: Rules): AwardRow[] {
  return rules.awards.map((award) => {
    const { games, points } = paymentsOf(tally, award);
    const span = points.values.reduce((most, value) => Math.max(most, Math.abs(value)), rules.max ?? 1);
    const least = points.values.some((value) => value < 0) ? -Infinity : 0;
    return {
      scenario: rules.id,
      award: awardName(rules, award),
      ...bounded('paid_rate', paidRate(tally, award)),
      ...bounded('points_mean', games > 0 ? mean(points, span, least) : undefined),
    };
  });
}
