import { InputError } from '../read/error.js';
import { type Batch, playBatch } from '../run/batch.js';
import { Engine } from '../run/engine.js';
import type { Plan } from '../run/plan.js';

/** Games to count, or one game of a plan's first arm to write down. */
export type Task = Batch | { plan: Plan; game: number };

addEventListener('message', ({ data: task }: MessageEvent<Task>) => {
  try {
    postMessage('game' in task ? new Engine(task.plan).trace(0, task.game) : playBatch(task, performance));
  } catch (error) {
    postMessage({ refused: error instanceof InputError ? error.message : `Evenground itself failed: ${error}` });
  }
});
