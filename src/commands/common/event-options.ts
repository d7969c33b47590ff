// The size of an event, which an organiser's commands share.
import * as z from 'zod';
import { numeric } from '../../base/input/check.js';

export const USUAL_PACK = { tables: 8, rounds: 5, edgeLimit: 0.1 };
export const MOST_PACK = { tables: 200, rounds: 20 };

export const eventRounds = numeric(z.int().min(1).max(MOST_PACK.rounds));
