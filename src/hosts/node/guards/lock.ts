// One command at a time writes into a folder.
import fs, { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { InputError } from '../../../base/input/error.js';
import { checkWritable, diskProblem, type HeldFolder } from '../disk.js';
import { clearLeftovers, holdersStaging, removeStaging } from '../staging.js';

const LOCK = '.evenground.lock';
/** In milliseconds: the holder renews its lock this often, and a killed one's lapses after this long. */
const RENEWAL = 1000;
const LAPSE = 5000;

const renewalOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.mtimeMs;

/**
 * A run that has slept may have lost its lock. The library finds that out only at the next renewal, and until then would
 * renew or remove the new holder's. So it is given a file system that looks first.
 */
function watched(path: string): { fs: object; isOurs(): boolean } {
  let renewal: number | undefined;
  const isOurs = (): boolean => renewal !== undefined && renewalOf(path) === renewal;
  const utimes = (_: string, accessed: Date, modified: Date, done: (error?: unknown) => void): void => {
    try {
      if (renewal !== undefined && !isOurs()) throw Object.assign(new Error('The lock is lost.'), { code: 'ENOENT' });
      fs.utimesSync(path, accessed, modified);
      renewal = renewalOf(path);
      process.nextTick(done);
    } catch (error) {
      process.nextTick(done, error);
    }
  };
  return { isOurs, fs: { ...fs, utimes, rmdirSync: () => isOurs() && fs.rmdirSync(path) } };
}

async function acquire(folder: string, signal?: AbortSignal): Promise<{ isOurs(): boolean; release(): Promise<void> }> {
  // A renewal may come after the process has changed its folder.
  const lockfilePath = resolve(folder, LOCK);
  const deadline = performance.now() + LAPSE + 2 * RENEWAL;
  for (let first: number | undefined; ; await sleep(100, undefined, { signal })) {
    try {
      const { fs, isOurs } = watched(lockfilePath);
      const release = await lock(folder, { lockfilePath, fs, stale: LAPSE, update: RENEWAL, onCompromised() {} });
      return { isOurs, release };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED')
        throw diskProblem(`${folder}: cannot write there`, error);
    }
    // Only a renewal shows that the holder is alive.
    const latest = renewalOf(lockfilePath);
    first ??= latest;
    if ((latest !== undefined && latest !== first) || performance.now() > deadline)
      throw new InputError(`${folder}: another run is using this folder. Wait for it, or give another --out.`);
  }
}

function takeOver(folder: string): string {
  try {
    clearLeftovers(folder, true);
    return holdersStaging(folder);
  } catch (error) {
    throw diskProblem(`${folder}: cannot write there`, error);
  }
}

/** Makes the folder, and keeps other runs out of it until the work is done. */
export async function holding<Result>(
  path: string,
  work: (folder: HeldFolder) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  checkWritable(path, []);
  const { isOurs, release } = await acquire(path, signal);
  try {
    const staging = takeOver(path);
    const check = (): void => {
      if (!isOurs() || !existsSync(staging))
        throw new InputError(
          `${path}: another run has taken this folder over, or it was removed, so this run stops and writes nothing more there. Give it another --out.`,
        );
    };
    return await work({ path, staging, check }).finally(() => removeStaging(staging));
  } finally {
    // A lock that cannot be removed lapses.
    if (isOurs()) await release().catch(() => {});
  }
}
