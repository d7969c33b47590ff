// A worker: plays the batches of a queue.
import { once } from 'node:events';
import type { Plan } from '../../../sim/plan/plan.js';
import type { Reply } from '../../../sim/play/batch.js';
import { BUILD, nameOf } from '../package.js';
import { addressOf } from './address.js';
import { Pool } from './pool.js';
import { connect, QUEUE, queueLibraries, within } from './redis.js';
import { planKey, type Task } from './task.js';

/** A worker that has been silent this long is taken for dead, and its batch goes to another. */
const LOCK_MILLISECONDS = 5000;

/** Serves a queue until the signal aborts, and then gives the batches in hand a few seconds to finish. */
export async function serve(
  { queue, workers, queueTimeout }: { queue: string | true; workers?: number; queueTimeout: number },
  signal: AbortSignal,
  say: (message: string) => void,
): Promise<void> {
  const link = await connect(addressOf(queue), queueTimeout);
  const { Worker } = await queueLibraries();
  const { connection, address } = link;
  // Games are played on threads, since a blocked event loop would lose its locks.
  const pool = new Pool({ workers, onWarning: say });
  const threads = pool.lanes;
  let known: { planId: string; plan: Plan } | undefined;
  const play = async ({ planId, range, ...sender }: Task): Promise<Reply> => {
    if (sender.engine !== BUILD.engine)
      return {
        refused: `A worker of version ${nameOf(BUILD)} refused a job from version ${nameOf(sender)}, whose games may differ. Run one version everywhere.`,
      };
    const plan = known?.planId === planId ? known.plan : JSON.parse((await connection.get(planKey(planId))) ?? 'null');
    if (!plan) return { refused: "Redis has lost this run's plan. Go on with --resume." };
    known = { planId, plan };
    return pool.play({ planId, plan, range });
  };
  const worker = new Worker<Task, Reply>(QUEUE, ({ data }) => play(data), {
    connection,
    concurrency: threads,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: LOCK_MILLISECONDS / 2,
    maxStalledCount: 10,
  });
  worker.on('error', () => {});
  try {
    await link.starting(worker.waitUntilReady());
    link.watch((reason) => say(`Lost Redis at ${address}: ${reason}. This serves it again once it is back.`));
    say(`Serving ${address} on ${threads} ${threads === 1 ? 'thread' : 'threads'}. Ctrl-C stops it.`);
    if (!signal.aborted) await once(signal, 'abort');
  } finally {
    await within(Math.min(LOCK_MILLISECONDS, 1000 * queueTimeout), worker.close()).catch(() => {});
    // Redis goes first, so that an unfinished batch is passed to another worker and is not reported as failed.
    link.close();
    await pool.close();
  }
}
