// A sheet's text as lines of cells, and which of them is the header.
import { parse } from 'csv-parse/sync';
import { InputError, unknown } from '../error.js';
import { partsOfPath } from '../file-name.js';
import { BREAK_IN_CELL, parsedOnce, plain, type Source } from '../text.js';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN = 30;
const LONGEST_HEADER = 4000;

export interface Line {
  cells: string[];
  /** Its last line, where a cell holds several. */
  number: number;
  /** What messages call it, where the file has no lines to speak of. */
  label?: string;
}

/** How much a line looks like the header: 1 or more if it has a known heading. The first that does most is taken. */
export type Likeness = (cells: readonly string[]) => number;

function split(source: Source, delimiter: string, most?: number): Line[] {
  const lines: Line[] = [];
  parse(source.text, {
    delimiter,
    to: most,
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
    // Otherwise the first, empty line sets the width, and the parser makes an error for every row.
    skip_empty_lines: true,
    on_record: (cells: string[], { lines: number }) => {
      const tidy = cells.map((cell) => cell.replaceAll(BREAK_IN_CELL, '\n').trim());
      if (tidy.some(Boolean)) lines.push({ cells: tidy, number });
      return cells;
    },
  });
  return lines;
}

/** The delimiter and line that show the most known headings: a title may stand above the header. */
export function findHeader(source: Source, likeness: Likeness): { delimiter: string; header?: Line } {
  let best: { delimiter: string; header?: Line; known: number } = { delimiter: ',', known: 0 };
  const top = source.text.split('\n', 2 * HEADER_WITHIN).map((line) => line.slice(0, LONGEST_HEADER));
  for (const delimiter of DELIMITERS) {
    for (let index = 0; index < Math.min(top.length, HEADER_WITHIN); index++) {
      try {
        // A heading in quotes may run over several lines.
        const text = top.slice(index).join('\n').slice(0, LONGEST_HEADER);
        const [{ cells, number } = { cells: [], number: 0 }] = split({ ...source, text }, delimiter, 1);
        const known = likeness(cells);
        if (known > best.known) best = { delimiter, header: { cells, number: index + number }, known };
      } catch {
        // Not the header under this delimiter.
      }
    }
  }
  return best;
}

export function linesBelow(source: Source, header: Line, delimiter: string): Line[] {
  return parsedOnce(source, `rows below ${header.number} by ${delimiter}`, () => {
    const text = '\n'.repeat(header.number) + source.text.split('\n').slice(header.number).join('\n');
    try {
      return split({ ...source, text }, delimiter);
    } catch (error) {
      throw new InputError(`${source.name}: not valid CSV: ${(error as Error).message}.`);
    }
  });
}

/** Each blank takes the text before it, as where merged cells were saved as CSV. */
export function filledIn(cells: readonly (string | undefined)[]): string[] {
  let last = '';
  return cells.map((cell) => {
    last = cell || last;
    return last;
  });
}

/**
 * The headings of a header on two lines, such as "Player 1" across "Name" and "Score". A heading that is merged stands in
 * each of its cells, or in a CSV file in the first alone. Nothing, if the lower line is a row like any other.
 */
export function joinedHeadings(
  upper: readonly string[],
  lower: readonly string[],
  likeness: Likeness,
): string[] | undefined {
  const wide = filledIn(lower.map((_, k) => upper[k]));
  const isSplit = (k: number): boolean => wide[k] !== '' && (wide[k] === wide[k - 1] || wide[k] === wide[k + 1]);
  const split = [...lower.keys()].filter((k) => lower[k] !== '' && lower[k] !== upper[k] && wide[k] !== '');
  const goesDown = lower.some((cell, k) => cell !== '' && cell === upper[k]);
  if (split.length < 2 || !split.every(isSplit) || !(goesDown || likeness(lower.filter((_, k) => isSplit(k))) >= 1))
    return undefined;
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, k) =>
    split.includes(k) ? `${wide[k]} ${lower[k]}` : upper[k] || (lower[k] ?? ''),
  );
}

/** The text with only the rows that its name asks for, as in "maps.csv#map=2". They keep their lines. */
export function chosenRows(source: Source): Source {
  const [heading, value] = partsOfPath(source.name).rows ?? [];
  if (heading === undefined || value === undefined) return source;
  const columnIn = (cells: readonly string[]): number => cells.map(plain).indexOf(plain(heading));
  const { delimiter, header } = findHeader(source, (cells) => (columnIn(cells) < 0 ? 0 : cells.filter(Boolean).length));
  if (!header) throw new InputError(`${source.name}: found no column headed "${heading}".`);
  const lines = linesBelow(source, header, delimiter);
  const column = columnIn(header.cells);
  const names = filledIn(lines.map(({ cells }) => cells[column]));
  const key = names.includes(value) ? (name: string) => name : plain;
  if (!names.map(key).includes(key(value))) throw new InputError(`${source.name}: ${unknown(heading, value, names)}`);
  const texts = source.text.split('\n');
  for (const [k, { number }] of lines.entries())
    if (key(names[k]) !== key(value)) texts.fill('', (lines[k - 1] ?? header).number, number);
  return { ...source, text: texts.join('\n') };
}

/** The numbers of the lines above the header that hold something, but for Excel's note of the delimiter. */
export function linesAbove(source: Source, header: Line): number[] {
  const above = source.text.split('\n', header.number - header.cells.join().split('\n').length);
  return above.flatMap((text, k) => (plain(text) === '' || /^"?sep=/i.test(text) ? [] : k + 1));
}
