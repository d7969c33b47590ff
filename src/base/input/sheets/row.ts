// One row of a sheet: its cells by our names for the columns, and its faults in the file's own headings.
import { type InputError, quote } from '../error.js';
import { RowFault } from '../faults.js';
import { type Message, message } from '../message.js';
import { ambiguous, parseLength, parseNumber } from '../quantity.js';
import { plain } from '../text.js';
import type { Column } from './columns.js';
import type { Line } from './lines.js';

/** What a spreadsheet makes of 9/11 or 1-2: a date with a year or a month's name, or its number of days. */
const DATE =
  /^\d{1,4}[/.-]\d{1,2}[/.-]\d|^\d{1,2}[ ./-]{1,2}\p{L}{3,9}\.?([ ./-]\d+)?$|^\p{L}{3,9}\.?[ /-]\d|^\d{5}$|^\d{1,2}\/\d{4}$/u;

export interface Bounds {
  min: number;
  max: number;
  whole?: boolean;
  length?: boolean;
  /** What a length is in, where neither its cell nor its heading says. Inches, without this. */
  unit?: string;
  angle?: boolean;
}

/** What the rows of one sheet share. */
export interface Table {
  file: string;
  columns: ReadonlyMap<string, Column>;
  delimiter: string;
  /** Each choice that a reader has made between two meanings, as a part of one sentence. */
  choices: Set<string>;
}

export class Row {
  constructor(
    private readonly table: Table,
    readonly line: Line,
    /** What an empty cell, or a missing column, stands for. */
    private readonly defaults: Readonly<Record<string, unknown>> = {},
  ) {}

  withDefaults(defaults: Readonly<Record<string, unknown>>): Row {
    return new Row(this.table, this.line, defaults);
  }

  /** The same row, with other text in one cell. */
  withCell(column: string, text: string): Row {
    const index = this.table.columns.get(column)?.index;
    const cells = this.line.cells.map((cell, k) => (k === index ? text : cell));
    return new Row(this.table, { ...this.line, cells }, this.defaults);
  }

  /** The file's own heading for a column. Empty if it has none. */
  heading(column: string): string {
    return this.table.columns.get(column)?.heading.replace(/\s+/g, ' ') ?? '';
  }

  /** Tells the user how something that could mean two things was taken, as in `"+28" as no cost`. */
  readAs(what: string, meaning: string): void {
    this.table.choices.add(`${what} as ${meaning}`);
  }

  fault(column: string, problem: Message): InputError {
    const { file, columns } = this.table;
    const { number, label, cells } = this.line;
    const heading = this.heading(column) || column;
    const where = plain(heading) === plain(column) ? column : `${quote(heading)}, read as ${column}`;
    if (label !== undefined) return new RowFault(message`${file}: ${quote(label)}: ${where}: ${problem}`);
    // A row with a gap is often a note or a row of units, as its other cells show.
    const gap = columns.has(column) && this.cell(column) === '';
    const rest = gap ? ` The row holds only ${quote(cells.filter(Boolean).join(', '))}.` : '';
    return new RowFault(message`${file}:${number}: ${where}: ${problem}${rest}`);
  }

  text(column: string): string {
    const usual = this.defaults[column];
    return this.cell(column) || (typeof usual === 'string' ? usual : '');
  }

  /** What the row itself holds, without the defaults. */
  cell(column: string): string {
    const found = this.table.columns.get(column);
    if (found) found.used = true;
    return this.line.cells[found?.index ?? -1] ?? '';
  }

  /** The text of a cell that holds two figures, like `example`. A spreadsheet may have taken them for a day and a month. */
  undated(column: string, example: string): string {
    const text = this.text(column).replace(/^'/, '');
    if (!DATE.test(text)) return text;
    throw this.fault(
      column,
      `found ${quote(text)}, which looks like a date that a spreadsheet made of it. Format the column as text, and type it again as in ${example}.`,
    );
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
    if (ambiguous(text) || (this.table.delimiter === ';' && ambiguous(text.replace('.', ',')))) {
      throw this.fault(
        column,
        `${quote(text)} could be thousands or decimals. Write it with no thousands mark, or with fewer decimals.`,
      );
    }
    const value = bounds.length
      ? parseLength(text, this.table.columns.get(column)?.unit ?? bounds.unit)
      : parseNumber(text.replace(bounds.angle ? /(°|º|deg|degrees?)$/i : /\+$/, ''));
    if (value >= bounds.min && value <= bounds.max && (!bounds.whole || Number.isInteger(value))) return value;
    const range = `from ${bounds.min} to ${bounds.max}`;
    const expected = bounds.length
      ? `a length ${range} inches, such as 4 or 100mm`
      : `a ${bounds.whole ? 'whole ' : ''}number ${range}`;
    throw this.fault(column, `found ${quote(text || undefined)}, expected ${expected}.`);
  }
}
