import { createHash } from 'node:crypto';

/** A list's name changes no game, so saved games stay good if its file is renamed. */
function withoutListNames(this: { units?: unknown }, key: string, value: unknown): unknown {
  return key === 'name' && Array.isArray(this.units) ? undefined : value;
}

/** Names a plain value, so that two can be told to be the same. */
export function fingerprint(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value, withoutListNames)).digest('hex').slice(0, 32);
}
