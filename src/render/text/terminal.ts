import Table from 'cli-table3';
import { commandLineText } from '../../base/input/message.js';
import type { Report } from '../report.js';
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
export function reportText({ findings, tables, notes }: Report): string[] {
  const [answer, ...rest] = findings.map(commandLineText);
  return [
    wrap(answer),
    rest.map((finding) => `- ${wrap(finding, 98, '  ')}`).join('\n'),
    ...tables
      .filter(({ pageOnly }) => !pageOnly)
      .map(({ title, rows }) => (title ? `${printable(title)}\n` : '') + columns(rows)),
    ...notes.map((note) => wrap(commandLineText(note))),
  ].filter(Boolean);
}
