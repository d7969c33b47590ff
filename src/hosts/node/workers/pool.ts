import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import type { Trace } from '../../../game/record/recorder.js';
import type { Replayed } from '../../../render/report.js';
import type { Runner } from '../../../sim/plan/plan.js';
import type { Batch, Reply } from '../../../sim/play/batch.js';
import { dispatch, type Workers } from '../../../sim/play/dispatch.js';
import { addTally, type Tally } from '../../../sim/stats/tally.js';
import { fingerprint } from '../fingerprint.js';
import { ROOT } from '../package.js';

export type ClosableWorkers = Workers & {
  close(): Promise<void>;
  /** Plays a game again, and writes it down. Nothing, if that fails. */
  trace?(game: Replayed): Promise<Trace | undefined>;
};

export interface PoolOptions {
  /** One a core by default. */
  workers?: number;
  onWarning?: (message: string) => void;
  /** The built module that plays a batch. */
  workerFile?: string;
}

export type StartThreads = (options: PoolOptions) => ClosableWorkers;

const ATTEMPTS = 3;

/** Plays batches on worker threads. */
export class Pool implements ClosableWorkers {
  readonly lanes: number;
  /** Short enough for a lively progress bar. */
  readonly milliseconds = 200;
  private readonly piscina: Piscina;
  private closed = false;

  constructor(private readonly options: PoolOptions) {
    this.lanes = options.workers ?? availableParallelism();
    this.piscina = new Piscina({
      filename: options.workerFile ?? join(ROOT, 'dist/bin/worker.js'),
      minThreads: this.lanes,
      maxThreads: this.lanes,
      // A worker must not inherit flags, such as --input-type, that only make sense for the caller's own script.
      // With this one it imports its file: Node aborts if a worker is stopped while it requires an ES module.
      execArgv: ['--no-experimental-require-module'],
      // Left alone, V8 keeps doubling its nursery through a long run, although next to nothing in it survives.
      // It has room for a few battles, so that most of their answers are never copied out of it.
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    });
    // A worker that dies while idle loses no games, and one that dies at work rejects its batch.
    this.piscina.on('error', () => {});
  }

  /** Piscina does not retry the task of a dead worker, so this does. */
  async play(batch: Batch): Promise<Reply> {
    const games = `games ${batch.range.from} to ${batch.range.to - 1}`;
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.piscina.run(batch);
      } catch (error) {
        if (this.closed) throw error;
        const reason = (error as Error).message;
        if (attempt === ATTEMPTS)
          throw new Error(`A worker failed ${ATTEMPTS} times on ${games}: ${reason}`, { cause: error });
        this.options.onWarning?.(`A worker failed (${reason}). Playing ${games} again.`);
      }
    }
  }

  trace(game: Replayed): Promise<Trace | undefined> {
    return this.piscina.run({ ...game, planId: fingerprint(game.plan) }, { name: 'trace' }).catch(() => undefined);
  }

  /** Plays a range with no record kept. */
  readonly run: Runner = async (plan, range, onPlayed) => {
    const total: Tally = [];
    await dispatch(this, { planId: fingerprint(plan), plan, range }, ({ from, to }, tally) => {
      addTally(total, tally);
      onPlayed?.(to - from);
    });
    return total;
  };

  /** Piscina's own close() can wait half a minute, so the workers are stopped outright. */
  async close(): Promise<void> {
    this.closed = true;
    await this.piscina.destroy();
  }
}
