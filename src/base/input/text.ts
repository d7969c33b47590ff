import chardet from 'chardet';
import iconv from 'iconv-lite';
import { InputError } from './error.js';

export const MEGABYTE = 2 ** 20;
/** Stands for a line break within a workbook's cell, so that each row is one line. */
export const BREAK_IN_CELL = '\u2028';

/** A file's text, with the name that messages call it by. */
export interface Source {
  name: string;
  text: string;
  /** The size of the text as its file held it. */
  bytes?: number;
  /** What parsers have made of the text, where it is kept for other readers. */
  parsed?: Map<string, { text: string; value?: unknown; fault?: unknown }>;
  /** The sheets of a workbook that were passed over for this one. */
  otherSheets?: readonly string[];
  /** The cells of a workbook that are merged over several rows, such as "B2:B5". */
  mergedDown?: readonly string[];
  /** Told, in a line each, of what a sheet's reader did not use, and of the choices that it made. */
  onPassedOver?(line: string): void;
}

/** What `parse` makes of a source, or the fault that it finds. Readers share the value, and must not change it. */
export function parsedOnce<T>({ text, parsed }: Source, parser: string, parse: () => T): T {
  if (!parsed) return parse();
  let known = parsed.get(parser);
  // A copy of the source may have been given other text.
  if (known?.text !== text) {
    try {
      known = { text, value: parse() };
    } catch (fault) {
      known = { text, fault };
    }
    parsed.set(parser, known);
  }
  if (known.fault) throw known.fault;
  return known.value as T;
}

/** A name as people vary it: without case, spaces or punctuation, and however its letters are encoded. */
export function plain(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}

/** Detection takes a quarter of a second a megabyte. Only files of records may be longer than this. */
const SAMPLE_BYTES = 2 * MEGABYTE;

/** A user's file, in whatever encoding and with whatever line endings it was saved. */
export function decode(name: string, bytes: Uint8Array): Source {
  let text: string;
  try {
    // iconv-lite's types ask for Node's Buffer, but it reads any bytes.
    text = iconv.decode(bytes as never, String(chardet.detect(bytes.subarray(0, SAMPLE_BYTES))));
  } catch {
    throw new InputError(`${name}: found an unknown encoding, expected text. Save it as UTF-8.`);
  }
  // Zero bytes in a run would otherwise pass for UTF-32.
  if (
    text.includes('\0') ||
    bytes.subarray(0, SAMPLE_BYTES).some((byte, i) => byte === 0 && bytes[i + 1] === 0 && bytes[i + 2] === 0)
  )
    throw new InputError(`${name}: found binary data, expected text.`);
  return tidied(name, text);
}

export function tidied(name: string, text: string): Source {
  // Text pasted from a web page brings no-break spaces, which YAML would not take for spaces.
  const lines = text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ');
  // DOS programs end a file with Ctrl-Z.
  return { name, text: lines.endsWith('\u001a') ? lines.slice(0, -1) : lines };
}
