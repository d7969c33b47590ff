// Batches over BullMQ. Delivery is at least once, but each batch is awaited once, so a job that is done twice counts once.
import { randomUUID } from 'node:crypto';
import { InputError } from '../../../base/input/error.js';
import type { Batch, Reply } from '../../../sim/play/batch.js';
import { BUILD } from '../package.js';
import type { Address } from './address.js';
import type { ClosableWorkers } from './pool.js';
import { connect, QUEUE, queueLibraries, reasonFor, within } from './redis.js';
import { planKey, type Task } from './task.js';

/** Seconds that a plan outlives its last batch in Redis. */
const PLAN_LIFE = 86_400;
const LANES_A_WORKER = 32;
const MOST_LANES = 4096;
/** Replies come as events, four to a batch, and one that Redis dropped unread would be waited for in vain. */
const KEPT_EVENTS = 5 * MOST_LANES;
/** Workers have longer than Redis, since someone may still be starting them. */
const TIMEOUTS_FOR_WORKERS = 20;
const TIDYING_MILLISECONDS = 2000;

export async function queueWorkers(
  redis: Address,
  timeoutSeconds: number,
  onWarning?: (message: string) => void,
): Promise<ClosableWorkers> {
  const { Queue, QueueEvents } = await queueLibraries();
  const link = await connect(redis, timeoutSeconds);
  const { connection, address } = link;
  const queue = new Queue<Task, Reply>(QUEUE, { connection, streams: { events: { maxLen: KEPT_EVENTS } } });
  const events = new QueueEvents(QUEUE, { connection });
  // A lost connection is tried again, and timed below.
  queue.on('error', () => {});
  events.on('error', () => {});
  await link.starting(events.waitUntilReady());
  const workers = await link.starting(queue.getWorkersCount().catch(() => 1));
  const idleSeconds = TIMEOUTS_FOR_WORKERS * timeoutSeconds;
  if (workers === 0)
    onWarning?.(
      `No worker is serving ${address} yet. This waits ${idleSeconds} s for one. Start it with "evenground worker".`,
    );

  const pending = new Map<string, { batch: Batch; resolve(reply: Reply): void; reject(error: unknown): void }>();
  let failure: InputError | undefined;
  const giveUp = (message: string): void => {
    failure ??= new InputError(message);
    for (const { reject } of pending.values()) reject(failure);
  };
  const lose = (reason: string): void =>
    giveUp(`Lost Redis at ${address}: ${reason}. Once it is back, go on with --resume.`);
  link.watch(lose);
  const idle = setTimeout(
    () =>
      giveUp(`No worker at ${address} has finished a batch for ${idleSeconds} s. Start one, and go on with --resume.`),
    1000 * idleSeconds,
  );

  let stored = '';
  const send = async (jobId: string, { planId, plan, range }: Batch): Promise<void> => {
    const known = stored === planId;
    stored = planId;
    try {
      await (known
        ? connection.expire(planKey(planId), PLAN_LIFE)
        : connection.set(planKey(planId), JSON.stringify(plan), 'EX', PLAN_LIFE));
      await queue.add('batch', { ...BUILD, planId, range }, { jobId, removeOnComplete: true, removeOnFail: true });
    } catch (error) {
      lose(reasonFor(error));
    }
  };
  events.on('completed', ({ jobId, returnvalue }) => {
    // Another run's batch counts too: this one's are behind it in the queue.
    idle.refresh();
    pending.get(jobId)?.resolve(returnvalue as unknown as Reply);
  });
  events.on('failed', ({ jobId, failedReason }) =>
    pending.get(jobId)?.reject(new Error(`A worker failed: ${failedReason}`)),
  );
  connection.on('ready', () => {
    // A Redis that was restarted may have forgotten everything. One that has not takes no job twice.
    stored = '';
    for (const [jobId, { batch }] of pending) void send(jobId, batch);
  });
  return {
    lanes: Math.min(MOST_LANES, LANES_A_WORKER * Math.max(1, workers)),
    milliseconds: 1000,
    async play(batch) {
      if (failure) throw failure;
      const jobId = `batch-${randomUUID()}`;
      const reply = await new Promise<Reply>((resolve, reject) => {
        pending.set(jobId, { batch, resolve, reject });
        void send(jobId, batch);
      });
      pending.delete(jobId);
      return reply;
    },
    async close() {
      const ids = [...pending.keys()];
      pending.clear();
      clearTimeout(idle);
      // Batches that nobody waits for any more would only hold up the next run.
      const tidying = Promise.allSettled([...ids.map((id) => queue.remove(id)), events.close()]);
      await within(Math.min(TIDYING_MILLISECONDS, 1000 * timeoutSeconds), tidying).catch(() => {});
      link.close();
    },
  };
}
