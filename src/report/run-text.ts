// A run's results for the terminal: the answer, the table, then what was assumed.
import { listed } from '../read/error.js';
import { trimmed } from '../read/quantity.js';
import type { Plan } from '../run/plan.js';
import type { RunResult } from '../run/results.js';
import type { Rules } from '../scenario/rules.js';
import type { SummaryRow } from '../stats/summary.js';
import { amount, figureOf, percent, plural } from './figures.js';
import { columns, wrap } from './terminal.js';

/** Above this share of short tables, the report says why they happen. */
const MANY_SHORT = 0.05;

const SCATTER_CAVEAT =
  'Pieces were scattered blindly, so nobody played for the scenario and going first counts for next to nothing. ' +
  'An even split here is no evidence of balance. Read the draws and the spreads: they show what each layout pays by chance.';

function headline(rows: readonly SummaryRow[], rules: readonly Rules[]): string {
  const draws = (row: SummaryRow): string => percent(figureOf(row, 'draw_rate'));
  const spread = (row: SummaryRow): string => amount(figureOf(row, 'spread_mean'));
  const name = (row: SummaryRow): string => rules[rows.indexOf(row)].name;
  const games = plural(rows[0].games, 'scattered game');
  if (rows.length === 1) {
    return `${name(rows[0])}, ${games}: ${draws(rows[0])} are drawn, and the scores end ${spread(rows[0])} points apart on average.`;
  }
  const byDraws = rows.toSorted((p, q) => p.draw_rate - q.draw_rate);
  const bySpread = rows.toSorted((p, q) => p.spread_mean - q.spread_mean);
  const range = (sorted: SummaryRow[], say: (row: SummaryRow) => string): string =>
    [sorted[0], sorted[sorted.length - 1]].map((row) => `${say(row)} (${name(row)})`).join(' to ');
  return `${rows.length} scenarios, ${games} each. Draws run from ${range(byDraws, draws)}, and the mean point spread from ${range(bySpread, spread)}.`;
}

function table(rows: readonly SummaryRow[], rules: readonly Rules[]): string {
  const rate = (row: SummaryRow, name: keyof SummaryRow): string => percent(figureOf(row, name));
  return columns([
    ['Scenario', 'First player', 'Side a', 'Draws', 'Point spread', 'Close games'],
    ...rows.map((row, k) => [
      rules[k].name,
      rate(row, 'first_share'),
      rate(row, 'a_share'),
      rate(row, 'draw_rate'),
      amount(figureOf(row, 'spread_mean')),
      rate(row, 'close_rate'),
    ]),
  ]);
}

function shortTables(row: SummaryRow, rules: Rules, result: RunResult): string[] {
  if ((row.too_few_elements_rate ?? 0) < MANY_SHORT) return [];
  const short = `${rules.name}: ${percent(figureOf(row, 'too_few_elements_rate'))} of tables`;
  const draft = rules.setup.find((step) => step.kind === 'drafted');
  if (!draft) return [`${short} had no room for every marker. Use fewer markers, or let them stand closer together.`];
  const methods = result.methods
    .filter(({ scenario }) => scenario === row.scenario)
    .map((method) => `${method.method} ${percent(figureOf(method, 'too_few_elements_rate'))}`);
  const edges = draft.eitherEdge
    ? `either player's edge (edge_rule=own bars only the picker's)`
    : `the picker's own edge (edge_rule)`;
  return [
    `${short} ran out of eligible terrain${methods.length > 1 ? ` (${methods.join(', ')})` : ''}. There are two causes: a piece may not be ` +
      `within ${trimmed(draft.edgeGap)}" of ${edges}, and large pieces make few pieces (see the piece sizes among the parameters).`,
  ];
}

function assumptions(plan: Plan): string {
  const [a, b] = plan.arms[0].armies.map(({ units, style }) =>
    units ? 'a given list' : style ? `a ${style} army` : 'an army of any style',
  );
  const drawn = plan.arms[0].armies.some(({ units }) => !units) ? ', drawn afresh for each game' : '';
  const armies =
    a === b
      ? `${plan.matchup === 'mirror' ? 'Both sides share' : 'Each side has'} ${a}`
      : `Side a has ${a} and side b ${b}`;
  const settings = new Set(
    plan.arms.flatMap((arm) => Object.entries(arm.settings).map(([name, value]) => `${name}=${value}`)),
  );
  const changed = settings.size > 0 ? ` Set: ${listed([...settings], 'and')}.` : '';
  return (
    `Shares count a draw as half a win; ± is a 95% interval. ${armies}${drawn}. Seed "${plan.seed}".${changed} ` +
    `"evenground list SCENARIO" shows every parameter and assumed ruling.`
  );
}

/** Paragraphs, the answer first. */
export function runText(plan: Plan, rules: readonly Rules[], result: RunResult): string[] {
  const rows = result.summary;
  const notes = [SCATTER_CAVEAT, ...rows.flatMap((row, k) => shortTables(row, rules[k], result)), assumptions(plan)];
  return [wrap(headline(rows, rules)), table(rows, rules), ...notes.map((note) => wrap(note))];
}
