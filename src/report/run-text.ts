// A run's results for the terminal: the answer, the table, then what was assumed.
import { listed } from '../read/error.js';
import { trimmed } from '../read/quantity.js';
import type { Plan } from '../run/plan.js';
import type { RunResult } from '../run/results.js';
import type { Rules } from '../scenario/rules.js';
import type { SummaryRow } from '../stats/summary.js';
import { amount, type Figure, figureOf, percent, plural } from './figures.js';
import { columns, wrap } from './terminal.js';

/** Above this share of short tables, the report says why they happen. */
const MANY_SHORT = 0.05;

const SCATTER_CAVEAT =
  'Pieces were scattered blindly, so nobody played for the scenario and going first counts for next to nothing. ' +
  'An even split here is no evidence of balance. Read the draws and the spreads: they show what each layout pays by chance.';

const BATTLE_CAVEAT =
  'Bots played a simplified game, and their win rates are not those of people. ' +
  'Trust the differences between settings more than the levels.';

function edge(row: SummaryRow): string {
  const { value, lo, hi } = figureOf(row, 'first_share');
  if (lo <= 0.5 && hi >= 0.5) return `neither player is clearly ahead: the first takes ${percent({ value, lo, hi })}`;
  return value > 0.5
    ? `the first player is ahead, with ${percent({ value, lo, hi })}`
    : `the second player is ahead, with ${percent({ value: 1 - value, lo: 1 - hi, hi: 1 - lo })}`;
}

function headline(plan: Plan, rows: readonly SummaryRow[], rules: readonly Rules[]): string {
  const battles = plan.model === 'battle';
  const games = plural(rows[0].games, battles ? 'battle' : 'scattered game');
  const range = (column: keyof SummaryRow, say: (figure: Figure) => string): string => {
    const sorted = rows.toSorted((p, q) => Number(p[column]) - Number(q[column]));
    if (rows.length === 1) return say(figureOf(rows[0], column));
    return [sorted[0], sorted[rows.length - 1]]
      .map((row) => `${say(figureOf(row, column))} (${rules[rows.indexOf(row)].name})`)
      .join(' to ');
  };
  const [draws, spread] = [range('draw_rate', percent), range('spread_mean', amount)];
  const [{ armies, bots }] = plan.arms;
  const uneven = bots?.[0] !== bots?.[1] || JSON.stringify(armies[0]) !== JSON.stringify(armies[1]);
  const sides = uneven ? ` Side a takes ${rows.length > 1 ? 'from ' : ''}${range('a_share', percent)}.` : '';
  if (rows.length === 1) {
    return battles
      ? `${rules[0].name}, ${games}: ${edge(rows[0])}.${sides} ${draws} are drawn.`
      : `${rules[0].name}, ${games}: ${draws} are drawn, and the scores end ${spread} points apart on average.${sides}`;
  }
  return battles
    ? `${rows.length} scenarios, ${games} each. The first player's share runs from ${range('first_share', percent)}, and draws from ${draws}.${sides}`
    : `${rows.length} scenarios, ${games} each. Draws run from ${draws}, and the mean point spread from ${spread}.${sides}`;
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
  const { bots } = plan.arms[0];
  const players = !bots
    ? ''
    : bots[0] === bots[1]
      ? ` The ${bots[0]} bot plays both sides.`
      : ` The ${bots[0]} bot plays side a, and ${bots[1]} side b.`;
  const settings = new Set(
    plan.arms.flatMap((arm) => Object.entries(arm.settings).map(([name, value]) => `${name}=${value}`)),
  );
  const changed = settings.size > 0 ? ` Set: ${listed([...settings], 'and')}.` : '';
  return (
    `Shares count a draw as half a win; ± is a 95% interval. ${armies}${drawn}.${players} Seed "${plan.seed}".${changed} ` +
    `"evenground list SCENARIO" shows every parameter and assumed ruling.`
  );
}

/** Paragraphs, the answer first. */
export function runText(plan: Plan, rules: readonly Rules[], result: RunResult): string[] {
  const rows = result.summary;
  const notes = [
    plan.model === 'battle' ? BATTLE_CAVEAT : SCATTER_CAVEAT,
    ...rows.flatMap((row, k) => shortTables(row, rules[k], result)),
    assumptions(plan),
  ];
  return [wrap(headline(plan, rows, rules)), table(rows, rules), ...notes.map((note) => wrap(note))];
}
