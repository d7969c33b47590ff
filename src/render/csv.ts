import { stringify } from 'csv-stringify/sync';
import { ENDINGS } from '../rules/scenario/vocabulary.js';
import { COURSE } from '../sim/stats/metrics.js';
import { RANGED, ZONE_RATES } from '../sim/stats/summary.js';

const bounds = (name: string): string[] => [`${name}_lo`, `${name}_hi`];
export const withBounds = (name: string): string[] => [name, ...bounds(name)];

const COUNTS = ['games', 'first_wins', 'second_wins', 'draws', 'a_wins', 'b_wins'];
const HEADLINES = ['first_share', 'a_share', 'draw_rate', 'spread_mean', 'margin_mean'].flatMap(withBounds);
const MEANS = ['first_points_mean', 'second_points_mean', 'raw_spread_mean'];
const RATES = [
  'close_rate',
  'shutout_rate',
  'max_rate',
  'too_few_elements_rate',
  ...ENDINGS.map((ending) => `ended_${ending}_rate`),
];
/** The lesser figures' intervals stand last, so that a spreadsheet shows the figures themselves side by side. */
const FIGURES = [
  ...COUNTS,
  ...HEADLINES,
  ...MEANS,
  'spread_sd',
  'spread_p50',
  'spread_p90',
  ...RATES,
  ...[...MEANS, 'spread_sd', 'spread_p50', 'spread_p90', ...RATES].flatMap(bounds),
];
const SCORING_FIGURES = FIGURES.filter((column) => !column.startsWith('raw_'));
const COURSE_MEANS = COURSE.map((name) => `${name}_mean`);
const COURSE_FIGURES = [...COURSE_MEANS, ...COURSE_MEANS.flatMap(bounds)];
export const RANGE_COLUMNS = RANGED.flatMap(({ name }) => [`${name}_least`, `${name}_most`]);
const AWARD_FIGURES = ['paid_rate', 'points_mean'];

export const COLUMNS = {
  summary: ['scenario', 'model', 'bots', 'matchup', 'seed', ...FIGURES, ...COURSE_FIGURES, ...RANGE_COLUMNS],
  scores: ['scenario', 'first_points', 'second_points', 'winner', 'ending', 'games'],
  zones: ['scenario', 'zone', ...ZONE_RATES, ...ZONE_RATES.flatMap(bounds)],
  awards: ['scenario', 'award', ...AWARD_FIGURES, ...AWARD_FIGURES.flatMap(bounds)],
  methods: ['scenario', 'method', ...SCORING_FIGURES],
  temperaments: ['scenario', 'temperament', ...SCORING_FIGURES, ...COURSE_FIGURES],
};

/** A CSV file before it is written out. */
export interface Csv {
  rows: readonly object[];
  columns: readonly string[];
}

export function toCsv(rows: readonly object[], columns: readonly string[]): Csv {
  return { rows, columns };
}

/** With `semicolons`, it is for a spreadsheet that expects those and decimal commas, and a byte-order mark before accents. */
export function csvText({ rows, columns }: Csv, semicolons = false): string {
  return stringify([...rows], {
    header: true,
    columns: [...columns],
    delimiter: semicolons ? ';' : ',',
    bom: semicolons,
    // Users' text must not run as a formula in a spreadsheet; a negative number must stay a number.
    escape_formulas: true,
    cast: {
      boolean: String,
      number: (value) => ({ value: String(value).replace('.', semicolons ? ',' : '.'), escape_formulas: false }),
    },
  });
}
