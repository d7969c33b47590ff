import Table from 'cli-table3';
import { commandLineText } from '../../base/input/message.js';
import { type Report, splitFindings } from '../report.js';
import { plural } from './figures.js';
import { printable } from './printable.js';

const NO_LINES = Object.fromEntries(
  ['top', 'bottom', 'mid']
    .flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`])
    .concat('left', 'right', 'left-mid', 'right-mid')
    .map((part) => [part, '']),
);

export function wrap(text: string, width = 100, indent = ''): string {
  const lines: string[] = [];
  for (const word of printable(text).split(/\s+/).filter(Boolean)) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines.join(`\n${indent}`);
}

/** Columns with no rules between them, so that the text pastes well. */
export function columns(rows: readonly (readonly string[])[]): string {
  const table = new Table({
    chars: { ...NO_LINES, middle: '   ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0, compact: true },
  });
  table.push(...rows.map((row) => row.map(printable)));
  // Without the look behind, each space of a wide column's padding would start a search to its end.
  return table.toString().replace(/(?<! ) +$/gm, '');
}

/** A report's paragraphs for the terminal, the answer first. */
export function reportText(report: Report): string[] {
  const { findings, tables, sections, notes, next } = report;
  const { first, later } = splitFindings(report);
  const shown = (leads: boolean): string[] =>
    tables
      .filter(({ pageOnly, leading = false }) => !pageOnly && leading === leads)
      .map(({ title, rows }) => (title ? `${printable(title)}\n` : '') + columns(rows));
  return [
    wrap(commandLineText(findings[0])),
    ...shown(true),
    first.map((finding) => `- ${wrap(commandLineText(finding), 98, '  ')}`).join('\n'),
    later.length > 0 ? `report.html has ${plural(later.length, 'more finding')}.` : '',
    ...sections.map(({ title, said }) => (said ? `${printable(title)}\n  ${wrap(said, 98, '  ')}` : '')),
    ...shown(false),
    ...notes.map((note) => wrap(commandLineText(note))),
    next?.line ? `${wrap(next.lead)}:\n  ${printable(next.line)}` : '',
  ].filter(Boolean);
}
