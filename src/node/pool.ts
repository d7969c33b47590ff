import { join } from 'node:path';
import { Piscina } from 'piscina';
import { InputError } from '../read/error.js';
import type { Plan, Range } from '../run/plan.js';
import { addTally, type Tally } from '../stats/tally.js';
import { ROOT } from './package.js';
import type { Batch, Reply } from './worker.js';

export interface PoolOptions {
  workers: number;
  signal?: AbortSignal;
  onWarning?: (message: string) => void;
  /** The built module that plays a batch. */
  workerFile?: string;
}

/** Long enough to hide the cost of messages, short enough for a lively progress bar. */
const BATCH_MILLISECONDS = 200;
const FIRST_BATCH = 4;
const ATTEMPTS = 3;

/** Plays plans on worker threads. Batches are sized by the clock, which no result depends on. */
export class Pool {
  private readonly piscina: Piscina<Batch, Reply>;
  private plans = 0;
  private lastPlan = '';
  private closed = false;

  constructor(private readonly options: PoolOptions) {
    this.piscina = new Piscina({
      filename: options.workerFile ?? join(ROOT, 'dist/node/worker.js'),
      minThreads: options.workers,
      maxThreads: options.workers,
      // A worker must not inherit flags, such as --input-type, that only make sense for the caller's own script.
      execArgv: [],
      // Left alone, V8 keeps doubling its nursery through a long run, although next to nothing in it survives.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    // A worker that dies while idle loses no games, and one that dies at work rejects its batch.
    this.piscina.on('error', () => {});
  }

  /** Piscina does not retry the task of a dead worker, so this does. */
  private async playBatch(batch: Batch): Promise<Reply> {
    const { signal, onWarning } = this.options;
    const games = `games ${batch.range.from} to ${batch.range.to - 1}`;
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.piscina.run(batch);
      } catch (error) {
        signal?.throwIfAborted();
        if (this.closed) throw error;
        const reason = (error as Error).message;
        if (attempt === ATTEMPTS)
          throw new Error(`A worker failed ${ATTEMPTS} times on ${games}: ${reason}`, { cause: error });
        onWarning?.(`A worker failed (${reason}). Playing ${games} again.`);
      }
    }
  }

  readonly run = async (plan: Plan, { from, to }: Range, onPlayed?: (games: number) => void): Promise<Tally> => {
    const { workers, signal } = this.options;
    const text = JSON.stringify(plan);
    if (text !== this.lastPlan) this.plans++;
    this.lastPlan = text;
    const planId = this.plans;
    const total: Tally = [];
    let next = from;
    let size = FIRST_BATCH;
    // Each lane keeps one batch in flight, so that memory does not grow with the number of games.
    const lane = async (): Promise<void> => {
      while (next < to) {
        signal?.throwIfAborted();
        const games = Math.min(size, Math.ceil((to - next) / workers));
        const range = { from: next, to: next + games };
        next = range.to;
        const reply = await this.playBatch({ planId, plan, range });
        if ('refused' in reply) throw new InputError(reply.refused);
        addTally(total, reply.tally);
        onPlayed?.(games);
        size = Math.max(1, Math.min(4 * size, Math.floor((games * BATCH_MILLISECONDS) / reply.milliseconds)));
      }
    };
    try {
      await Promise.all(Array.from({ length: workers }, lane));
    } finally {
      next = to;
    }
    return total;
  };

  /** Piscina's own close() can wait half a minute, so the workers are stopped outright. */
  async close(): Promise<void> {
    this.closed = true;
    await this.piscina.destroy();
  }
}
