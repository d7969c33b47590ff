// Turns one sheet of an .xlsx workbook into CSV text, so that every reader of sheets takes both alike.
import { strFromU8, strToU8, zipSync } from 'fflate';
import { type CellValue, parseCellRef, rangeRef, readXlsx, type Sheet } from 'hucre/xlsx';
import { InputError, unknown } from '../error.js';
import { partsOfPath, SeveralParts } from '../file-name.js';
import { BREAK_IN_CELL, MEGABYTE, plain, type Source, tidied } from '../text.js';
import { type Archive, pathsIn, unpack } from './archive.js';

const MOST_UNPACKED_MEGABYTES = 24;
const MOST_ELEMENTS = 1_500_000;
const MOST_CELLS = 5_000_000;
/** The names of sheets that hold no table. */
const NOTES = /^(readme|notes?|info|information|about|cover|instructions|help|changelog)$/;
/** A cell that is only coloured or ruled, as whole rows and columns often are. */
const EMPTY_CELL = /<c r="\w+"[^<>]*\/>/g;

/** The library refuses a workbook with a tab for a chart or a macro, unless that passes for an empty sheet. */
const OTHER_TAB = /(?<=\/relationships)\/(chart|dialog|xl(Intl)?Macro)sheet"/g;

function damaged(file: string, how: string): InputError {
  return new InputError(`${file}: the workbook is damaged: ${how}. Save it again.`);
}

/** The library makes room for every cell from A1 to the last that a sheet names. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, address] of xml.matchAll(/[<:]c\s[^<>]*?\br=["'](\w+)/g)) {
    const { row, col } = parseCellRef(address);
    [rows, columns] = [Math.max(rows, row + 1), Math.max(columns, col + 1)];
  }
  return rows * columns;
}

/** The workbook packed anew, without its pictures, so that the library meets only what has been measured. */
function withinLimits(archive: Archive): Uint8Array {
  const paths = pathsIn(archive).filter((path) => /\.(xml|rels)$/i.test(path));
  let [elements, cells] = [0, 0];
  const parts = [...unpack(archive, paths, MOST_UNPACKED_MEGABYTES)].map(([path, bytes]) => {
    const xml = strFromU8(bytes).replace(EMPTY_CELL, '').replace(OTHER_TAB, '/worksheet"');
    const opened = xml.match(/<[^/!?]/g)?.length ?? 0;
    elements += opened;
    if (elements > MOST_ELEMENTS)
      throw new InputError(`${archive.name}: found more XML elements than the limit of ${MOST_ELEMENTS}.`);
    // The library would read a sheet that is cut short as far as it goes.
    if (xml.includes('sheetData') && opened > (xml.match(/<\/|\/>/g)?.length ?? 0))
      throw damaged(archive.name, 'a sheet is not valid XML');
    cells += cellsSpanned(xml);
    if (!(cells <= MOST_CELLS))
      throw new InputError(
        `${archive.name}: its sheets span more cells than the limit of ${MOST_CELLS}. Copy the table to a new workbook.`,
      );
    return [path, strToU8(xml)];
  });
  return zipSync(Object.fromEntries(parts), { level: 0 });
}

function textOf(value: CellValue): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  // A spreadsheet shows 15 digits, and stores 17.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (value === null || typeof value === 'string') return value ?? '';
  // A spreadsheet takes 10/12 for a date, whose day number must not pass for the figure that was typed.
  return (value.toJSON() ?? '#####').slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
}

/** Empty rows stay, so that a message's line is the sheet's row. */
function csvOf(file: string, { rows, cells, merges = [] }: Sheet, megabytes: number): string {
  let room = megabytes * MEGABYTE;
  /** Each cell has a comma too. */
  const spend = (text: string): string => {
    room -= text.length + 1;
    if (room < 0) throw new InputError(`${file}: the sheet holds more text than the limit of ${megabytes} MB.`);
    return text;
  };
  const texts = rows.map((row, r) =>
    row.slice(0, row.findLastIndex((value, c) => value !== null || cells?.has(`${r},${c}`)) + 1).map((value, c) => {
      // A formula that was never worked out must not pass for an empty cell.
      const formula = value === null ? cells?.get(`${r},${c}`)?.formula : undefined;
      return spend(formula === undefined ? textOf(value) : `=${formula}`);
    }),
  );
  // A row with nothing of its own only makes the row above taller.
  const hasOwn = texts.map((row) => row.some(Boolean));
  for (const { startRow, startCol, endRow, endCol } of merges) {
    const text = texts[startRow]?.[startCol];
    // A title across the sheet is no value for the columns that it covers.
    if (texts[startRow]?.length === 1 && endCol > 1) continue;
    for (let r = startRow; text && r <= Math.min(endRow, rows.length - 1); r++)
      for (let c = startCol; c <= Math.min(endCol, rows[r].length - 1); c++) texts[r][c] = spend(text);
  }
  const written = (text: string): string => (/[",;|\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return texts
    .map((row, r) => (hasOwn[r] ? Array.from(row, (text = '') => written(text)).join() : ''))
    .map((line) => line.replace(/\r\n?|\n/g, BREAK_IN_CELL))
    .join('\n');
}

/** The sheet that `path` names, or else the only visible one that holds anything but notes. */
export async function readWorkbook(path: string, bytes: Uint8Array, megabytes: number): Promise<Source> {
  const { file, sheet: wanted } = partsOfPath(path);
  const titles: string[] = [];
  const { sheets } = await readXlsx(withinLimits({ name: file, bytes }), {
    sheets({ name, hidden, veryHidden }) {
      titles.push(name);
      return wanted === undefined ? !hidden && !veryHidden : plain(name) === plain(wanted);
    },
  }).catch((fault: Error) => {
    throw damaged(file, fault.message.slice(0, 100));
  });
  if (wanted !== undefined && sheets.length === 0) throw new InputError(`${file}: ${unknown('sheet', wanted, titles)}`);
  const named = sheets.find(({ name }) => name === wanted);
  const held = (named ? [named] : sheets).filter(
    ({ rows, cells }) => cells || rows.some((row) => row.some((value) => value !== null)),
  );
  const names = held.map(({ name }) => name);
  if (held.length === 0) throw new InputError(`${file}: found nothing in ${wanted ? 'that sheet' : 'any sheet'}.`);
  const [chosen, ...rivals] = held.length > 1 ? held.filter(({ name }) => !NOTES.test(plain(name))) : held;
  if (!chosen || rivals.length > 0) throw new SeveralParts(file, 'sheet', names);
  return {
    ...tidied(path, csvOf(file, chosen, megabytes)),
    otherSheets: names.filter((name) => name !== chosen.name),
    mergedDown: (chosen.merges ?? [])
      .toSorted((p, q) => p.startRow - q.startRow || p.startCol - q.startCol)
      .flatMap(({ startRow, startCol, endRow, endCol }) =>
        endRow > startRow ? rangeRef(startRow, startCol, endRow, endCol) : [],
      ),
  };
}
