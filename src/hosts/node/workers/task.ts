// What a run and its workers pass through Redis.
import type { Batch } from '../../../sim/play/batch.js';
import type { Build } from '../package.js';
import { QUEUE } from './redis.js';

export type Task = Omit<Batch, 'plan'> & Build;

export const planKey = (planId: string): string => `${QUEUE}:plan:${planId}`;
