import { closeSync, existsSync, mkdirSync, openSync, renameSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../../base/input/error.js';
import { briefStaging, clearLeftovers, removeStaging, type Swap, swapIn } from './staging.js';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is a file, not a folder',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than the system allows',
  EIO: 'the device reported a fault',
  ENAMETOOLONG: 'the name is too long',
};

/** A fault of the file system in plain words. Any other error comes back as it is. */
export function diskProblem(doing: string, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  return syscall && code ? new InputError(`${doing}: ${REASONS[code] ?? code}.`) : error;
}

/** Node's own recursive mkdir never returns under some virtual folders, such as /proc. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

function checkReplaceable(path: string): void {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) return;
    if (!found.isFile())
      throw new InputError(
        `${path}: cannot write it: it is ${found.isDirectory() ? 'a folder' : 'a device or a pipe'}.`,
      );
    // Neither changes the file. On Windows, a program that has it open may forbid writing, or moving, or both.
    closeSync(openSync(path, 'r+'));
    renameSync(path, path);
  } catch (error) {
    throw diskProblem(`${path}: cannot write it`, error);
  }
}

function makeReady(folder: string, names: readonly string[]): void {
  makeFolder(resolve(folder));
  if (!statSync(folder).isDirectory())
    throw new InputError(`${folder}: cannot write there: it is a file, not a folder.`);
  for (const name of names) checkReplaceable(join(folder, name));
  clearLeftovers(folder, false);
}

/** Makes the folder, and proves that these files could be written in it. */
export function checkWritable(folder: string, names: readonly string[]): void {
  try {
    makeReady(folder, names);
    removeStaging(briefStaging(folder));
  } catch (error) {
    throw diskProblem(`${folder}: cannot write there`, error);
  }
}

/** A folder whose lock this run holds. */
export interface HeldFolder {
  path: string;
  /** Every file goes in or out by way of this. The lock's next holder removes it, so that no later write can land. */
  staging: string;
  /** Throws an `InputError` if the lock has been lost. */
  check(): void;
}

/** A file's text, whole or in parts that are made as they are written. */
export type Contents = string | Iterable<string>;

interface Writing {
  signal?: AbortSignal;
  /** Asked at the last moment, since a file may be edited while the new ones are written. */
  setAside?(): Swap['aside'];
}

/** Writes all of the files or none, and takes the stale ones away with the same stroke. */
export async function writeAll(
  into: string | HeldFolder,
  files: Readonly<Record<string, Contents>>,
  stale: readonly string[] = [],
  { signal, setAside }: Writing = {},
): Promise<void> {
  const [folder, held] = typeof into === 'string' ? [into] : [into.path, into];
  const names = Object.keys(files);
  let staging: string | undefined;
  try {
    held?.check();
    makeReady(folder, [...names, ...stale]);
    staging = briefStaging(held?.staging ?? folder);
    for (const name of names) {
      const file = await open(join(staging, name), 'w');
      try {
        const contents = files[name];
        for (const part of typeof contents === 'string' ? [contents] : contents) {
          signal?.throwIfAborted();
          await file.appendFile(part);
        }
        await file.sync();
      } finally {
        await file.close();
      }
    }
    const aside = setAside?.() ?? new Map();
    held?.check();
    swapIn(folder, staging, { fresh: names, stale, aside });
  } catch (error) {
    held?.check();
    throw diskProblem(`${folder}: cannot write there`, error);
  } finally {
    if (staging) removeStaging(staging);
  }
}
