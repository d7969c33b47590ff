import * as z from 'zod';
import { format } from '../../../base/input/check.js';
import { workSchema } from '../work/work.js';

/** The undo steps as a browser keeps them. The last is the work in hand. */
export const stepsSchema = z.object({
  format,
  steps: z.array(z.object({ work: workSchema, entry: z.string() })).min(1),
});
