// Files are written in a hidden folder beside their places, and then moved in together.
import { existsSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const PREFIX = '.evenground-';
/** A lock's holder names no process. A command that writes without the lock names its own. */
const STAGING = /^\.evenground-(?:(\d+)-)?[A-Za-z\d]{6}$/;
const EARLIER = 'earlier-';

export const holdersStaging = (folder: string): string => mkdtempSync(join(folder, PREFIX));
export const briefStaging = (folder: string): string => mkdtempSync(join(folder, `${PREFIX}${process.pid}-`));

export function removeStaging(staging: string): void {
  rmSync(staging, { recursive: true, force: true });
}

/** What becomes of the files that are there. */
export interface Swap {
  fresh: readonly string[];
  stale: readonly string[];
  /** New names for those that must not be lost. */
  aside: ReadonlyMap<string, string>;
}

/** It does not yield, so no signal handler runs halfway, and a fault undoes it. */
export function swapIn(folder: string, staging: string, { fresh, stale, aside }: Swap): void {
  const done: [string, string][] = [];
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    done.push([from, to]);
  };
  try {
    for (const [name, kept] of aside) move(join(folder, name), join(folder, kept));
    for (const name of [...fresh, ...stale]) {
      if (existsSync(join(folder, name))) move(join(folder, name), join(staging, EARLIER + name));
    }
    for (const name of fresh) move(join(staging, name), join(folder, name));
  } catch (error) {
    for (const [from, to] of done.reverse()) renameSync(to, from);
    throw error;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A kill in the middle of a swap leaves earlier files here that nothing has replaced. */
function restoreEarlier(folder: string, staging: string): void {
  const files = readdirSync(staging, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const earlier = files.filter(({ name }) => name.startsWith(EARLIER));
  if (earlier.length === files.length) return;
  for (const { name, parentPath } of earlier) {
    const place = join(folder, name.slice(EARLIER.length));
    if (!existsSync(place)) renameSync(join(parentPath, name), place);
  }
}

/** Clears the staging of processes that have died, and with the lock in hand, that of its earlier holders too. */
export function clearLeftovers(folder: string, locked: boolean): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const [named, pid] = STAGING.exec(entry.name) ?? [];
    if (!named || !entry.isDirectory() || (pid ? isRunning(Number(pid)) : !locked)) continue;
    try {
      restoreEarlier(folder, join(folder, named));
      removeStaging(join(folder, named));
    } catch {
      // Another user's leftovers are no reason to refuse the work.
    }
  }
}
