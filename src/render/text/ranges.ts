// Why some figures are ranges. Whatever shows one says this beside it.
import { commandLineText } from '../../base/input/message.js';
import type { Report, Table } from '../report.js';
import { RANGE } from './figures.js';

const WHY =
  'A figure is a range where it depends on how boldly people play: our wary, level and bold bots differ that much.';

/** The sentence, if any of these texts has a range. */
export const whyRanges = (texts: readonly string[]): string[] => (texts.some((text) => RANGE.test(text)) ? [WHY] : []);

/** For a table that stands apart from the findings. */
export function explainedTable(rows: string[][]): Table {
  const [title] = whyRanges(rows.flat());
  return { rows, ...(title && { title }) };
}

/** The sentence follows the findings, or is the first note where those are kept to a few. */
export function explainedReport(report: Report): Report {
  const { findings, tables, notes } = report;
  const why = whyRanges([...findings.map(commandLineText), ...tables.flatMap(({ rows }) => rows.flat())]);
  return tables.some(({ leading }) => leading)
    ? { ...report, notes: [...why, ...notes] }
    : { ...report, findings: [...findings, ...why] };
}
