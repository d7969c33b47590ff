import { printable } from '../../render/text/printable.js';
import type { StartThreads } from '../node/workers/pool.js';

export const EXIT = { done: 0, failed: 1, badInput: 2, undecided: 3, ownFault: 70, interrupted: 130 };

export type Output = NodeJS.WritableStream & { isTTY?: boolean };

/** All that the command line takes from its process, apart from the disk. */
export type Clock = { now(): number };

export interface Terminal {
  stdout: Output;
  stderr: Output;
  /** Starts to listen for Ctrl-C. */
  interruption(): AbortSignal;
  /** Ends the process shortly, even if a library still has timers going. */
  exitSoon(): void;
  /** Holds V8's optimising compiler back for a moment. In a run of a few games it costs as much as all the rest. */
  putOffCompiling?(): void;
  /** A pool of threads by default. */
  startThreads?: StartThreads;
  /** Times the progress that is shown. The real one by default. */
  clock?: Clock;
}

/** Results go to stdout. */
export function print({ stdout }: Terminal, text: string): void {
  stdout.write(`${printable(text)}\n`);
}

/** Progress, warnings and errors go to stderr. */
export function warn({ stderr }: Terminal, text: string): void {
  stderr.write(`${printable(text)}\n`);
}
