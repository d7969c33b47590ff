// Remembers which files a command reads, so that it writes over none of them.
import { statSync } from 'node:fs';
import { InputError } from '../../../base/input/error.js';
import { partsOfPath } from '../../../base/input/file-name.js';
import type { Files } from '../../../commands/common/files.js';
import { readingOnce } from '../../../commands/common/read-once.js';
import { DISK } from '../files.js';

/** The same for every path that leads to one file, by a link or in another case. */
function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

export class Inputs {
  private readonly read = new Set<string | undefined>();

  /** The disk, for the command to read from. */
  readonly files: Files = { ...DISK, read: this.noting(readingOnce(DISK).read), readOwn: this.noting(DISK.readOwn) };

  private noting(read: Files['read']): Files['read'] {
    return (path, megabytes) => {
      this.read.add(identityOf(partsOfPath(path).file));
      return read(path, megabytes);
    };
  }

  has(path: string): boolean {
    const identity = identityOf(path);
    return identity !== undefined && this.read.has(identity);
  }

  checkNotRead(path: string, flag = '--out'): void {
    if (this.has(path))
      throw new InputError(`${path}: this command reads that file, and would write over it. Give another ${flag}.`);
  }
}
