// Which of a header's columns is which of a reader's.
import { distance } from 'fastest-levenshtein';
import { InputError, quote } from '../error.js';
import { parseNumber } from '../quantity.js';
import { plain } from '../text.js';
import type { Line } from './lines.js';

/** The columns that a reader wants, each with the other headings that people give it, the likeliest first. */
export type Headings = Readonly<Record<string, readonly string[]>>;

export const COUNT_HEADINGS = ['qty', 'quantity', 'how many', 'copies', 'number', 'num', 'no'];

export interface Column {
  index: number;
  /** As the file has it. */
  heading: string;
  /** From a heading such as "Width (mm)". */
  unit?: string;
  /** Where its heading stands among those that the column goes by. */
  rank: number;
  /** Whether the reader has looked at it. */
  used?: boolean;
}

/** Finding the header compares every heading with some thousands of cells. */
const plainHeadings = new WeakMap<Headings, [string, string[]][]>();

export function findColumns(cells: readonly string[], headings: Headings): [string, Column][] {
  const known =
    plainHeadings.get(headings) ??
    Object.entries(headings).map(([name, others]): [string, string[]] => [name, [name, ...others].map(plain)]);
  plainHeadings.set(headings, known);
  return cells.flatMap((cell, index) => {
    const [, label = cell, unit] =
      /^(.{1,60}?)[\s_([]+(mm|cm|in|inch|inches|"|ft|feet|deg|degrees)[)\]]?$/i.exec(cell) ?? [];
    const typed = [plain(label), plain(cell)];
    const rankIn = (words: readonly string[]): number => words.findIndex((word) => typed.includes(word));
    const found = known.find(([, words]) => rankIn(words) >= 0);
    return found ? [[found[0], { index, heading: cell, unit, rank: rankIn(found[1]) }] as [string, Column]] : [];
  });
}

/** Other columns are passed over, so only a letter missed, added, mistyped or swapped counts as a slip. */
export function isSlipFor(typed: string, name: string): boolean {
  const swapped = typed.length === name.length && [...typed].sort().join() === [...name].sort().join();
  return (
    name.length >= 4 &&
    typed.length > (name.length < 6 && typed.length === name.length ? 4 : 2) &&
    distance(typed, name) <= (swapped ? 2 : 1)
  );
}

/** A first column headed "No." that runs 1, 2, 3 numbers the rows, and is no count. */
export function numbersRows(header: Line, index: number, lines: readonly Line[]): boolean {
  const cells = lines.map((line) => line.cells[index]).filter(Boolean);
  return (
    /^(number|num|no)$/.test(plain(header.cells[index])) &&
    cells.length > (index === 0 ? 1 : 2) &&
    cells.every((cell, k) => parseNumber(cell) === k + 1)
  );
}

/** Of two headings for one column, the likelier is read. */
export function chooseColumns(place: string, header: Line, headings: Headings): Map<string, Column> {
  const columns = new Map<string, Column>();
  for (const [name, column] of findColumns(header.cells, headings).sort(([, p], [, q]) => p.rank - q.rank)) {
    const twin = columns.get(name);
    if (twin?.rank === column.rank) {
      throw new InputError(
        `${place}: ${quote(header.cells[twin.index])} and ${quote(header.cells[column.index])} both head the ${name} column. Keep one.`,
      );
    }
    if (!twin) columns.set(name, column);
  }
  return columns;
}
