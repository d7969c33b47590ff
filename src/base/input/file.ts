// A user's file becomes text here, whatever it was saved as. All that follows, saved runs and links too, sees only text.

import { InputError, listed, quote } from './error.js';
import { partsOfPath, WORKBOOK_ENDING } from './file-name.js';
import { type Archive, isArchive, pathsIn, unpack } from './formats/archive.js';
import { decode, MEGABYTE, type Source } from './text.js';

/** A workbook may hold pictures and other sheets, so the limit on its one sheet is not the limit on its file. */
const MOST_WORKBOOK_MEGABYTES = 8;

function checkWithin(file: string, bytes: number, megabytes: number): void {
  if (bytes > megabytes * MEGABYTE)
    throw new InputError(`${file}: the file is larger than the limit of ${megabytes} MB.`);
}

/** Refuses a file before it is read, if it is too large to give so many megabytes of text. */
export function checkSize(file: string, bytes: number, megabytes: number): void {
  checkWithin(file, bytes, WORKBOOK_ENDING.test(file) ? MOST_WORKBOOK_MEGABYTES : megabytes);
}

/** For a file that was read before its kind, and so its limit, was known. */
export function checkTextSize({ name, text, bytes = text.length }: Source, megabytes: number): void {
  checkWithin(name, bytes, megabytes);
}

function textOf(path: string, bytes: Uint8Array, megabytes: number): Source {
  checkWithin(path, bytes.length, megabytes);
  return { ...decode(path, bytes), bytes: bytes.length };
}

function otherSpreadsheet(file: string, kind: string): InputError {
  return new InputError(`${file}: found ${kind}, which is not read. Save the sheet as .xlsx or CSV, with no password.`);
}

/** An archive that is too large is refused before it is opened. */
function contentsOf(archive: Archive): string[] {
  checkSize(archive.name, archive.bytes.length, MOST_WORKBOOK_MEGABYTES);
  return pathsIn(archive);
}

/** Whether it is for `readWorkbook`, which each host calls in its own way. */
export function isWorkbook(path: string, bytes: Uint8Array): boolean {
  const archive = { name: partsOfPath(path).file, bytes };
  return isArchive(bytes) && contentsOf(archive).some((one) => /(^|\/)workbook\d*\.xml$/i.test(one));
}

/** The text of a file that is no workbook, or of the one file in a zip such as a .rosz. */
export function readFile(path: string, bytes: Uint8Array, megabytes: number): Source {
  const { file } = partsOfPath(path);
  if ([0xd0, 0xcf, 0x11, 0xe0].every((byte, i) => bytes[i] === byte))
    throw otherSpreadsheet(file, 'an old Office file such as .xls, or one with a password');
  if (!isArchive(bytes)) return textOf(path, bytes, megabytes);
  const archive = { name: file, bytes };
  const paths = contentsOf(archive);
  if (paths.some((one) => /^(content\.xml|Index\/Document\.iwa|xl\/workbook\.bin)$/.test(one)))
    throw otherSpreadsheet(file, 'an OpenDocument, Numbers or binary Excel file');
  const most = Math.min(megabytes, MOST_WORKBOOK_MEGABYTES);
  if (paths.length === 1) return textOf(path, unpack(archive, paths, most).get(paths[0]) ?? new Uint8Array(), most);
  const some = paths.length > 0 ? `, such as ${listed(paths.slice(0, 3).map(quote), 'and')}` : '';
  throw new InputError(
    `${file}: found an archive of ${paths.length} files${some}, expected a workbook or one packed file. Unpack it first.`,
  );
}
