// What an organiser has said of their event. Several studies ask for it, and it belongs to no one scenario.
import * as z from 'zod';
import { USUAL_PACK } from '../../../commands/common/event-options.js';
import { migrateEvent } from '../../../migrations/workbench.js';
import { keep, STORES, stored } from '../kept/storage.js';
import { formKey, newForm } from './forms.js';
import { sourceSchema } from './work.js';

for (const store of STORES) {
  const [kept, rounds, counts] = ['event', 'rounds', 'counts'].map((name) => stored(store, formKey(name), z.unknown()));
  const migrated = migrateEvent(kept, rounds, counts);
  if (migrated !== kept) keep(store, formKey('event'), migrated);
}

const text = z.string().default('');
export const tableSchema = z.object({ width: text, depth: text, amount: text });

export const event = newForm(
  'event',
  z.object({
    tables: z.string().default(String(USUAL_PACK.tables)),
    rounds: z.string().default(String(USUAL_PACK.rounds)),
    size: text,
    /** A table's size and its amount of terrain mean other things in another game, so they are kept by system. */
    bySystem: z.record(z.string(), tableSchema).default({}),
    terrain: sourceSchema.optional(),
    /** The tables get the scenario's terrain, or each the whole of the event's, or each a share of that. */
    terrainUse: z.enum(['unused', 'whole', 'shared']).default('unused'),
    pointsTable: sourceSchema.optional(),
    results: sourceSchema.optional(),
  }),
);
