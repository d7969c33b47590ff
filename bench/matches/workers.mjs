// One pool of threads for every kind of batch. Idle threads do not keep a command from ending.
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';

let pool;

/** The first call starts the pool, and settles its size. */
export function workers(threads = availableParallelism()) {
  pool ??= new Piscina({ minThreads: threads, maxThreads: threads });
  return pool;
}

/** Has the default export of `file` do a task for the numbers `from` to `to`, `size` at a time. Gives each result. */
export function inBatches(file, task, { from, to, size }) {
  const starts = Array.from({ length: Math.ceil((to - from) / size) }, (_, k) => from + k * size);
  return Promise.all(
    starts.map((start) =>
      workers().run({ ...task, from: start, to: Math.min(to, start + size) }, { filename: file.href }),
    ),
  );
}
