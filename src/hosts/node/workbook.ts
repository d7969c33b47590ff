// The library that reads workbooks is asynchronous, and `score` is not. So a process of its own reads each one,
// which also caps the memory that a workbook can take.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { InputError } from '../../base/input/error.js';
import type { Source } from '../../base/input/text.js';
import { ROOT } from './package.js';

const MOST_MEMORY_MEGABYTES = 768;

export function readWorkbookNow(path: string, bytes: Uint8Array, megabytes: number): Source {
  const { status, stdout, stderr, error } = spawnSync(
    process.execPath,
    [
      `--max-old-space-size=${MOST_MEMORY_MEGABYTES}`,
      join(ROOT, 'dist/bin/workbook.js'),
      JSON.stringify([path, megabytes]),
    ],
    { input: bytes, encoding: 'utf8', maxBuffer: Infinity, windowsHide: true },
  );
  if (stderr?.includes('out of memory'))
    throw new InputError(
      `${path}: it needs more memory than the limit of ${MOST_MEMORY_MEGABYTES} MB. Save the sheet as CSV.`,
    );
  if (status !== 0) throw error ?? new Error(stderr);
  const reply: Source | { fault: string } = JSON.parse(stdout);
  if ('fault' in reply) throw new InputError(reply.fault);
  return reply;
}
