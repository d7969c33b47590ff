// Reads a pack's own file: its name, its scenarios in order, and what those in its folder share.
import * as z from 'zod';
import { check, keys } from '../../base/input/check.js';
import { type Document, readDocument } from '../../base/input/document.js';
import { located } from '../../base/input/error.js';
import { namingSlips } from '../../base/input/hidden-slips.js';
import type { Source } from '../../base/input/text.js';
import { scenarioSchema } from '../scenario/schema.js';
import { text } from '../scenario/schema-parts.js';

export const PACK_FILE = 'pack.yaml';
const MOST_SCENARIOS = 200;

export const packSchema = keys({
  ...scenarioSchema.partial().shape,
  format: scenarioSchema.shape.format,
  scenarios: z.array(z.string().min(1)).min(1).max(MOST_SCENARIOS),
  /** How a scenario that the pack reuses differs from the pack's source. */
  differences: z.record(z.string(), text).optional(),
});

export type PackFile = z.infer<typeof packSchema>;

export interface Pack {
  file: PackFile;
  source: Source;
  locate: Document['locate'];
}

/** A whole scenario, a system, a record or another program's file may have a pack's file name too. */
export function isPack(value: unknown): boolean {
  const has = (key: string): boolean => Object.hasOwn(Object(value), key);
  if (['extends', 'turns', 'expect', 'pieces', 'moments'].some(has)) return false;
  return has('scenarios') || (has('format') && !has('terrain') && !['id', 'system', 'scoring'].every(has));
}

export function readPack(source: Source): Pack {
  const document = readDocument(source);
  const file = namingSlips(document, (typed) => located(typed, () => check(packSchema, typed.value)));
  return { file, source, locate: document.locate };
}
