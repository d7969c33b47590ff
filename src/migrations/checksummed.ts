// The wrapping of a checkpoint or a shard. That of 0.1.0 names no engine, and its seal covers the contents alone.
import type { Group } from './changed-at.js';

/** It is no build's fingerprint, so that release's games are never mixed with another's. */
const ENGINE = 'none';

/** A file whose seal was broken is left so. */
export function migrateChecksummed(found: Group, fingerprint: (value: unknown) => string): Group {
  const { engine, seal, contents } = found;
  if (engine !== undefined || !contents || seal !== fingerprint(contents)) return found;
  return { ...found, engine: ENGINE, seal: fingerprint([ENGINE, contents]) };
}
