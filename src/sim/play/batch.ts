// What a worker does, whether it is a thread, a browser's or another machine's.
import { InputError } from '../../base/input/error.js';
import type { Plan, Range } from '../plan/plan.js';
import type { Tally } from '../stats/tally.js';
import { Engine } from './engine.js';

export interface Batch {
  /** Names the plan, so that a worker compiles it once. */
  planId: string;
  plan: Plan;
  range: Range;
}

/** An error loses its class between threads, so a fault in the input comes back as a value. */
export type Reply = { tally: Tally; milliseconds: number } | { refused: string };

let current: { planId: string; engine: Engine } | undefined;

/** The last one is kept, with all that it has worked out. */
export function engineFor(planId: string, plan: Plan): Engine {
  if (current?.planId !== planId) current = { planId, engine: new Engine(plan) };
  return current.engine;
}

export function playBatch({ planId, plan, range }: Batch, clock: { now(): number }): Reply {
  try {
    const engine = engineFor(planId, plan);
    const start = clock.now();
    const tally = engine.play(range);
    return { tally, milliseconds: clock.now() - start };
  } catch (error) {
    if (error instanceof InputError) return { refused: error.message };
    throw error;
  }
}
