// The Web Workers that play the games.
import { InputError } from '../../../base/input/error.js';
import type { Plan, Runner } from '../../../sim/plan/plan.js';
import type { Reply } from '../../../sim/play/batch.js';
import type { Workers } from '../../../sim/play/dispatch.js';
import type { Engine } from '../../../sim/play/engine.js';
import { type Journal, journalling } from '../../../sim/play/journal.js';
import { WORKER_SCRIPT } from '../built.js';
import { fingerprint } from '../kept/fingerprint.js';
import type { Task } from './worker.js';

/** One core is left to the page, so that dragging stays smooth. */
const WORKERS = Math.max(1, Math.min(8, (navigator.hardwareConcurrency || 2) - 1));
/** Short, since a change waits for the batch in hand. */
const BATCH_MILLISECONDS = 40;
/** A worker is replaced only if unwanted work holds it this long, because a new one starts slowly. */
const GRACE_MILLISECONDS = 1000;

const url = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: 'text/javascript' }));
const idle = Array.from({ length: WORKERS }, () => new Worker(url));
const waiting: ((worker: Worker) => void)[] = [];

function release(worker: Worker): void {
  const next = waiting.shift();
  if (next) next(worker);
  else idle.push(worker);
}

async function ask<Result>(task: Task, signal: AbortSignal): Promise<Result> {
  let worker = idle.pop() ?? (await new Promise<Worker>((resolve) => waiting.push(resolve)));
  let timer: ReturnType<typeof setTimeout> | undefined;
  let onAbort = (): void => {};
  try {
    signal.throwIfAborted();
    return await new Promise<Result>((resolve, reject) => {
      const replace = (reason: unknown): void => {
        worker.terminate();
        worker = new Worker(url);
        reject(reason);
      };
      onAbort = () => {
        timer = setTimeout(() => replace(signal.reason), GRACE_MILLISECONDS);
      };
      signal.addEventListener('abort', onAbort);
      worker.onmessage = ({ data }) => ('refused' in data ? reject(new InputError(data.refused)) : resolve(data));
      worker.onerror = () => replace(new Error('a worker stopped'));
      worker.postMessage(task);
    });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', onAbort);
    release(worker);
  }
}

/** Plays the games that the journal lacks, and writes them into it, until the signal aborts. */
export function runnerUntil(signal: AbortSignal, journal: Journal = {}): Runner {
  const workers: Workers = {
    lanes: WORKERS,
    milliseconds: BATCH_MILLISECONDS,
    play: (batch) => ask<Reply>(batch, signal),
  };
  return journalling(journal, workers, { fingerprint, signal });
}

export function traceOf(plan: Plan, game: number, signal: AbortSignal): Promise<ReturnType<Engine['trace']>> {
  return ask({ plan, game }, signal);
}
