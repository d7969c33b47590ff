import * as z from 'zod';
import { format, inches, keys, numeric } from '../read/check.js';
import { MOST_TERRAIN } from '../scenario/compile-table.js';
import { ENDINGS, SIDES, TERRAIN_KINDS } from '../scenario/vocabulary.js';
import { MOST_PIECES } from './position.js';

const FAR = 10_000;
const coordinate = inches(z.number().min(-FAR).max(FAR));
const extent = inches(z.number().min(0.001).max(FAR));
const amount = numeric(z.number().min(0).max(1e6));
const side = z.enum(SIDES);
const label = z.union([z.string().min(1).max(200), z.number()]).transform(String);
const point = keys({ x: coordinate, y: coordinate });

const shape = z.union([
  keys({ x: coordinate, y: coordinate, width: extent, depth: extent, facing: numeric().optional() }),
  keys({ x: coordinate, y: coordinate, diameter: extent, facing: numeric().optional() }),
]);

const piece = keys({
  id: label,
  side,
  shape,
  name: z.string().optional(),
  strength: amount.optional(),
  size: amount.optional(),
  cost: amount.optional(),
  role: z.string().optional(),
  unit: label.optional(),
  command: inches(z.number().min(0).max(FAR)).optional(),
});

const moment = keys({
  at: z.enum(['turn-end', 'round-end', 'card']).optional(),
  round: numeric(z.int().min(1).max(1000)).optional(),
  side: side.optional(),
  roll: numeric(z.int()).optional(),
  moves: z
    .array(
      keys({
        id: label,
        x: coordinate,
        y: coordinate,
        facing: numeric().optional(),
        path: z.array(z.unknown()).optional(),
      }),
    )
    .optional(),
  events: z.array(z.unknown()).optional(),
  kills: z.array(keys({ victim: label, by: label.nullish() })).optional(),
  note: z.string().optional(),
});

export const recordSchema = keys({
  format,
  scenario: z.string().min(1),
  game: z.int().min(0).optional(),
  params: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])).optional(),
  first: side.optional(),
  setup: z.record(z.string(), z.union([z.number(), z.array(point).max(100)])).optional(),
  terrain: z
    .array(keys({ kind: z.enum(TERRAIN_KINDS), shape, token: z.string().optional() }))
    .max(MOST_TERRAIN)
    .optional(),
  pieces: z.array(piece).max(MOST_PIECES),
  moments: z.array(moment).max(100_000).optional(),
  result: keys({
    points: keys({ a: z.number(), b: z.number() }),
    winner: side.nullable(),
    ending: z.enum(ENDINGS),
  }).optional(),
  note: z.string().optional(),
});

/** A record once it is checked, with every length in inches. */
export type CheckedRecord = z.infer<typeof recordSchema>;
export type RecordedPiece = z.infer<typeof piece>;
export type RecordedMoment = z.infer<typeof moment>;
/** A record as it may be written: a length may be text with a unit. */
export type GameRecord = z.input<typeof recordSchema>;
