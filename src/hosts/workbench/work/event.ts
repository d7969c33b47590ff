// What an organiser has said of their event. Several studies ask for it, and it belongs to no one scenario.
import * as z from 'zod';
import { USUAL_PACK } from '../../../commands/common/event-options.js';
import { newForm } from './forms.js';
import { sourceSchema } from './work.js';

export const event = newForm(
  'event',
  z.object({
    tables: z.string().default(String(USUAL_PACK.tables)),
    rounds: z.string().default(String(USUAL_PACK.rounds)),
    terrain: sourceSchema.optional(),
    /** The tables get the scenario's terrain, or each the whole of the event's, or each a share of that. */
    terrainUse: z.enum(['unused', 'whole', 'shared']).default('unused'),
    pointsTable: sourceSchema.optional(),
    results: sourceSchema.optional(),
  }),
);
