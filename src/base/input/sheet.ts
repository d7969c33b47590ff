import { parse } from 'csv-parse/sync';
import { distance } from 'fastest-levenshtein';
import { formatOf, mistaken, textList } from './appearance.js';
import { InputError, listed, nearest, quote } from './error.js';
import { RowFault, readEach } from './faults.js';
import { ambiguous, parseLength, parseNumber } from './quantity.js';
import { BREAK_IN_CELL, parsedOnce, plain, type Source } from './text.js';
import { totalsLabels } from './totals.js';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN = 30;
const LONGEST_HEADER = 4000;
/** Past so many columns, or rows of one kind, the rest are counted and not named. */
const MOST_NAMED = 40;

/** The columns that a reader wants, each with the other headings that people give it, the likeliest first. */
export type Headings = Readonly<Record<string, readonly string[]>>;

export const COUNT_HEADINGS = ['qty', 'quantity', 'how many', 'copies', 'number', 'num', 'no'];

export interface Bounds {
  min: number;
  max: number;
  whole?: boolean;
  length?: boolean;
  /** What a length is in, where neither its cell nor its heading says. Inches, without this. */
  unit?: string;
  angle?: boolean;
}

interface Column {
  index: number;
  /** From a heading such as "Width (mm)". */
  unit?: string;
  /** Where its heading stands among those that the column goes by. */
  rank: number;
  /** Whether the reader has looked at it. */
  used?: boolean;
}

interface Line {
  cells: string[];
  /** Its last line, where a cell holds several. */
  number: number;
  /** What messages call it, where the file has no lines to speak of. */
  label?: string;
}

/** For a sheet whose columns cannot be told one heading at a time. */
export interface Chooser {
  /** How much a line looks like the header. The first that does most is taken. */
  likeness(cells: readonly string[]): number;
  /** Where each column stands. `place` is the header's file and line. */
  choose(header: readonly string[], rows: readonly (readonly string[])[], place: string): Record<string, number>;
}

export interface Sheet {
  has(column: string): boolean;
  /** Stops, naming the columns, if any of these is missing. The fault is the header's, unless one row needs them. */
  need(columns: readonly string[], purpose: string, row?: Row, advice?: string): void;
  /** Without the rows of totals, and any repeat of the header. */
  rows: Row[];
  /** Reads every row, throwing their faults together, and then tells the source's listener of all that was not read, with any `more` by its phrase. */
  read<T>(readRow: (row: Row) => T, more?: () => Record<string, string[]>): T[];
}

export class Row {
  constructor(
    private readonly file: string,
    readonly line: Line,
    private readonly columns: ReadonlyMap<string, Column>,
    private readonly delimiter: string,
    /** What an empty cell, or a missing column, stands for. */
    private readonly defaults: Readonly<Record<string, unknown>> = {},
  ) {}

  withDefaults(defaults: Readonly<Record<string, unknown>>): Row {
    return new Row(this.file, this.line, this.columns, this.delimiter, defaults);
  }

  fault(column: string, problem: string): InputError {
    const { number, label, cells } = this.line;
    if (label !== undefined) return new RowFault(`${this.file}: ${quote(label)}: ${column}: ${problem}`);
    // A row with a gap is often a note or a row of units, as its other cells show.
    const gap = this.columns.has(column) && this.cell(column) === '';
    const rest = gap ? ` The row holds only ${quote(cells.filter(Boolean).join(', '))}.` : '';
    return new RowFault(`${this.file}:${number}: ${column}: ${problem}${rest}`);
  }

  text(column: string): string {
    const usual = this.defaults[column];
    return this.cell(column) || (typeof usual === 'string' ? usual : '');
  }

  /** What the row itself holds, without the defaults. */
  cell(column: string): string {
    const found = this.columns.get(column);
    if (found) found.used = true;
    return this.line.cells[found?.index ?? -1] ?? '';
  }

  /** The cell's number, or `blank` for an empty cell where there is such a default. */
  number(column: string, bounds: Bounds, blank?: number): number {
    const text = this.text(column);
    const usual = this.defaults[column];
    if (text === '' && typeof usual === 'number' && usual >= bounds.min) return usual;
    if (/^[-–—]?$/.test(text) && blank !== undefined) return blank;
    return this.numberIn(column, text, bounds);
  }

  /** The number in some of a cell's text. */
  numberIn(column: string, text: string, bounds: Bounds): number {
    // Where a comma cannot split cells, a point may group thousands.
    if (ambiguous(text) || (this.delimiter === ';' && ambiguous(text.replace('.', ',')))) {
      throw this.fault(
        column,
        `${quote(text)} could be thousands or decimals. Write it with no thousands mark, or with fewer decimals.`,
      );
    }
    const value = bounds.length
      ? parseLength(text, this.columns.get(column)?.unit ?? bounds.unit)
      : parseNumber(text.replace(bounds.angle ? /(°|º|deg|degrees?)$/i : /\+$/, ''));
    if (value >= bounds.min && value <= bounds.max && (!bounds.whole || Number.isInteger(value))) return value;
    const range = `from ${bounds.min} to ${bounds.max}`;
    const expected = bounds.length
      ? `a length ${range} inches, such as 4 or 100mm`
      : `a ${bounds.whole ? 'whole ' : ''}number ${range}`;
    throw this.fault(column, `found ${quote(text || undefined)}, expected ${expected}.`);
  }
}

/** Finding the header compares every heading with some thousands of cells. */
const plainHeadings = new WeakMap<Headings, [string, string[]][]>();

function findColumns(cells: readonly string[], headings: Headings): [string, Column][] {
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
    return found ? [[found[0], { index, unit, rank: rankIn(found[1]) }] as [string, Column]] : [];
  });
}

/** Other columns are passed over, so only a letter missed, added, mistyped or swapped counts as a slip. */
function isSlipFor(typed: string, name: string): boolean {
  const swapped = typed.length === name.length && [...typed].sort().join() === [...name].sort().join();
  return (
    name.length >= 4 &&
    typed.length > (name.length < 6 && typed.length === name.length ? 4 : 2) &&
    distance(typed, name) <= (swapped ? 2 : 1)
  );
}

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
function findHeader(source: Source, likeness: Chooser['likeness']): { delimiter: string; header?: Line } {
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

function linesBelow(source: Source, header: Line, delimiter: string): Line[] {
  const text = '\n'.repeat(header.number) + source.text.split('\n').slice(header.number).join('\n');
  try {
    return split({ ...source, text }, delimiter);
  } catch (error) {
    throw new InputError(`${source.name}: not valid CSV: ${(error as Error).message}.`);
  }
}

/** A first column headed "No." that runs 1, 2, 3 numbers the rows, and is no count. */
function numbersRows(header: Line, index: number, lines: readonly Line[]): boolean {
  const cells = lines.map((line) => line.cells[index]).filter(Boolean);
  return (
    /^(number|num|no)$/.test(plain(header.cells[index])) &&
    cells.length > (index === 0 ? 1 : 2) &&
    cells.every((cell, k) => parseNumber(cell) === k + 1)
  );
}

/** Of two headings for one column, the likelier is read. */
function chooseColumns(place: string, header: Line, headings: Headings): Map<string, Column> {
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

/** Such as `the columns "a" and "b"`, from `the column% @`. Nothing if there are none. */
function phrase(pattern: string, items: readonly (string | number)[]): string[] {
  const more = items.length - MOST_NAMED;
  const named = [...items.slice(0, MOST_NAMED).map(String), ...(more > 0 ? [`${more} more`] : [])];
  if (named.length === 0) return [];
  return [pattern.replace('%', named.length > 1 ? 's' : '').replace('@', () => listed(named, 'and'))];
}

function tell(source: Source, parts: readonly string[], more: Record<string, string[]> = {}): void {
  const all = [...parts, ...Object.entries(more).flatMap(([pattern, items]) => phrase(pattern, [...new Set(items)]))];
  if (all.length > 0) source.onPassedOver?.(`${source.name}: passed over ${all.join('; ')}.`);
}

/** The numbers of the lines above the header that hold something, but for Excel's note of the delimiter. */
function linesAbove(source: Source, header: Line): number[] {
  const above = source.text.split('\n', header.number - header.cells.join().split('\n').length);
  return above.flatMap((text, k) => (plain(text) === '' || /^"?sep=/i.test(text) ? [] : k + 1));
}

function headerOf(source: Source, headings: Headings, chooser?: Chooser): { delimiter: string; header: Line } {
  const likeness = chooser?.likeness ?? ((cells) => findColumns(cells, headings).length);
  const expected = `headings such as ${Object.keys(headings).slice(0, 3).join(', ')}`;
  const format = formatOf(source);
  const { delimiter, header } = format ? { delimiter: ',' } : findHeader(source, likeness);
  if (!header) {
    const seems = format ?? textList(source);
    if (seems) throw mistaken(source, seems, `a sheet (CSV or .xlsx) with ${expected}`);
    throw new InputError(`${source.name}: found no header row. Expected ${expected}.`);
  }
  return { delimiter, header };
}

/** Which of these columns a sheet has, from its first lines alone. */
export function columnsIn(source: Source, headings: Headings): Set<string> {
  return new Set(findColumns(headerOf(source, headings).header.cells, headings).map(([name]) => name));
}

/** Reads a CSV file as a spreadsheet saves it. A `lenient` reader minds no slip in a heading. */
export function readSheet(source: Source, headings: Headings, chooser?: Chooser, lenient = false): Sheet {
  const { delimiter, header } = headerOf(source, headings, chooser);
  const place = `${source.name}:${header.number}`;
  const below = parsedOnce(source, `rows below ${header.number} by ${delimiter}`, () =>
    linesBelow(source, header, delimiter),
  );
  const isHeader = ({ cells }: Line): boolean => cells.join().toLowerCase() === header.cells.join().toLowerCase();
  const body = below.filter((line) => !isHeader(line));
  const table = body.map(({ cells }) => cells);
  const chosen = chooser?.choose(header.cells, table, place);
  const columns: Map<string, Column> = chosen
    ? new Map(Object.entries(chosen).map(([name, index]) => [name, { index, rank: 0 }]))
    : chooseColumns(place, header, headings);
  const labels = totalsLabels(
    table,
    [...columns.values()].map(({ index }) => index),
  );
  const lines = body.filter((_, k) => labels[k] === undefined);
  for (const [name, { index }] of columns) if (numbersRows(header, index, lines)) columns.delete(name);
  readEach(lines, ({ cells, number }) => {
    if (cells.slice(header.cells.length).some((cell) => cell !== ''))
      throw new RowFault(
        `${source.name}:${number}: found ${cells.length} cells, expected ${header.cells.length}. Put quotes round a cell that holds ${quote(delimiter)}.`,
      );
  });
  const strays = header.cells.filter(
    (cell, k) => findColumns([cell], headings).length === 0 && !Object.values(chosen ?? {}).includes(k),
  );
  for (const stray of lenient ? [] : strays) {
    const meant = Object.keys(headings).find((name) => !columns.has(name) && isSlipFor(plain(stray), plain(name)));
    if (meant)
      throw new InputError(
        `${place}: unknown column ${quote(stray)}. Did you mean "${meant}"? If not, give it a heading less like that.`,
      );
  }
  const rows = lines.map((line) => new Row(source.name, line, columns, delimiter));
  const passedOver = (): string[] => {
    const used = [...columns.values()].filter((column) => column.used).map(({ index }) => index);
    const unread = [...header.cells.keys()].filter((k) => !used.includes(k) && lines.some(({ cells }) => cells[k]));
    return [
      ...phrase('the sheet% @', source.otherSheets?.map(quote) ?? []),
      ...phrase(
        'the column% @',
        unread.map((k) => (header.cells[k] ? quote(header.cells[k].replace(/\s+/g, ' ')) : `${k + 1} (no heading)`)),
      ),
      ...phrase('line% @, above the header', linesAbove(source, header)),
      ...phrase(
        'line% @, the header again',
        below.filter(isHeader).map(({ number }) => number),
      ),
      ...phrase(
        'the totals on line% @',
        body.flatMap(({ number }, k) => (labels[k] ? `${number} (${quote(labels[k])})` : [])),
      ),
    ];
  };
  return {
    has: (column) => columns.has(column),
    need(wanted, purpose, row, advice) {
      const missing = wanted.filter((column) => !columns.has(column));
      if (missing.length === 0) return;
      const slip = nearest(missing[0], strays);
      const hint =
        slip === undefined ? (advice ? ` ${advice}` : '') : ` Is ${quote(slip)} meant to be "${missing[0]}"?`;
      const problem = `${purpose} needs ${phrase('the column% @', missing)}.${hint}`;
      throw row ? row.fault('name', problem) : new InputError(`${place}: ${problem}`);
    },
    rows,
    read(readRow, more) {
      const values = readEach(rows, readRow);
      tell(source, passedOver(), more?.());
      return values;
    },
  };
}

/** A sheet from a file that is not one: each record has cells by heading, and is called by its `label` cell. */
export function sheetOfRecords(
  source: Source,
  records: readonly Readonly<Record<string, string>>[],
  headings: Headings,
  label: string,
  passedOver: Record<string, string[]>,
): Sheet {
  const parts = records.map((record) => {
    const header = { cells: Object.keys(record), number: 0 };
    const line = { cells: Object.values(record), number: 0, label: record[label] };
    return {
      header,
      line,
      columns: chooseColumns(`${source.name}: ${quote(line.label)}`, header, headings),
    };
  });
  const rows = parts.map(({ line, columns }) => new Row(source.name, line, columns, ','));
  const has = (column: string): boolean => parts.some(({ columns }) => columns.has(column));
  return {
    has,
    need(wanted, purpose) {
      const missing = wanted.filter((column) => !has(column));
      if (missing.length > 0)
        throw new InputError(`${source.name}: ${purpose} needs each unit's ${listed(missing, 'and')}.`);
    },
    rows,
    read(readRow, more) {
      const values = readEach(rows, readRow);
      const unread = parts.flatMap(({ header, line, columns }) =>
        header.cells.filter(
          (_, k) => line.cells[k] && ![...columns.values()].some(({ index, used }) => used && index === k),
        ),
      );
      tell(source, phrase('the field% @', [...new Set(unread)].map(quote)), { ...passedOver, ...more?.() });
      return values;
    },
  };
}
