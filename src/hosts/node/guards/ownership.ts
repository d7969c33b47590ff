// Tells the files that Evenground wrote from the user's, which it neither replaces nor removes unasked.
import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import * as z from 'zod';
import { InputError } from '../../../base/input/error.js';

export const RUN_FILE = 'run.json';

const LISTING = z.object({
  version: z.string(),
  command: z.string(),
  files: z.array(z.string()),
  checksums: z.record(z.string(), z.string()).default({}),
  /** Of the rest of run.json. */
  own_checksum: z.string().optional(),
});

/** The files of a folder that was copied are dated this many milliseconds apart at most, in any order. */
const COPYING = 100;

/** How the files begin that no run.json lists: checkpoints and shards, pictures, and pages. */
const OPENINGS = [
  /^\{"format":\d+,"version":"/,
  /^<svg xmlns="[^"]+" viewBox="[^"]+" width="[^"]+" height="[^"]+" role="img" font-family="system-ui, sans-serif">\n<title>/,
  /^<!doctype html>\n.{0,300}content="default-src 'none'; style-src 'unsafe-inline'; .{0,200}\n<link rel="icon" href="data:,">/s,
];

export function textOf(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

/** Line endings do not count, since Git may change them. */
export class Checksum {
  private readonly hash = createHash('sha256');

  add(part: string | Buffer): this {
    this.hash.update(Buffer.from(part).toString('latin1').replaceAll('\r', ''), 'latin1');
    return this;
  }

  get value(): string {
    return this.hash.copy().digest('hex');
  }
}

/** It is read in parts, since traces may run to gigabytes. Empty if it cannot be read. */
export function checksumOfFile(path: string): string {
  const [sum, part] = [new Checksum(), Buffer.alloc(2 ** 20)];
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    for (let size = readSync(file, part); size > 0; size = readSync(file, part)) sum.add(part.subarray(0, size));
    return sum.value;
  } catch {
    return '';
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

const checksumOfListing = (listing: object): string => new Checksum().add(JSON.stringify(listing)).value;

/** The text of a run.json. */
export function listingText(listing: object): string {
  return `${JSON.stringify({ ...listing, own_checksum: checksumOfListing(listing) }, null, 2)}\n`;
}

export interface OwnReports {
  /** The files that the folder's run.json lists, and that are there. */
  names: string[];
  isEdited(name: string): boolean;
}

export function ownReports(folder: string): OwnReports {
  const pathOf = (name: string): string => join(folder, name);
  try {
    const found = JSON.parse(textOf(pathOf(RUN_FILE)) ?? '');
    const { files, checksums, own_checksum: own } = LISTING.parse(found);
    const written = statSync(pathOf(RUN_FILE)).mtimeMs;
    return {
      names: [...new Set([...files, ...Object.keys(checksums)])].filter(
        (name) => name === basename(name) && statSync(pathOf(name), { throwIfNoEntry: false })?.isFile(),
      ),
      isEdited(name) {
        if (name === RUN_FILE)
          return own !== undefined && own !== checksumOfListing({ ...found, own_checksum: undefined });
        if (Object.hasOwn(checksums, name)) return checksums[name] !== checksumOfFile(pathOf(name));
        // Earlier versions kept few checksums, but wrote run.json last.
        return statSync(pathOf(name)).mtimeMs > written + COPYING;
      },
    };
  } catch {
    return { names: [], isEdited: () => false };
  }
}

/** A free name for an edited report: "summary.edited.csv", and then "summary.edited-2.csv". */
export function nameAside(folder: string, report: string): string {
  const { name, ext } = parse(report);
  for (let copy = 1; ; copy++) {
    const free = `${name}.edited${copy > 1 ? `-${copy}` : ''}${ext}`;
    if (!existsSync(join(folder, free))) return free;
  }
}

export const setAsideText = (path: string, copy: string): string =>
  `${path} was changed after it was written, so it is kept as ${copy}.`;

export function usersFile(path: string): InputError {
  return new InputError(
    `${path}: this would write over a file that Evenground did not write, or that was edited since. Move it, or give another --out.`,
  );
}

/** For a file that is not a report, and whose name the user did not choose. */
export function checkOwn(path: string): void {
  const text = textOf(path);
  if (text && !OPENINGS.some((opening) => opening.test(text))) throw usersFile(path);
}
