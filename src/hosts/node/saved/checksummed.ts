// Files that only Evenground writes and reads: checkpoints and shards.
// A checksum, under the key "seal", shows that one is whole and unedited.
import { InputError } from '../../../base/input/error.js';
import { MOST_MEGABYTES } from '../../../commands/common/files.js';
import { migrateChecksummed } from '../../../migrations/checksummed.js';
import { readOwn } from '../files.js';
import { fingerprint } from '../fingerprint.js';
import { BUILD, type Build } from '../package.js';

const sealOf = (contents: unknown, engine: unknown): string => fingerprint([engine, contents]);

export function checksummed(contents: object): string {
  return `${JSON.stringify({ format: 1, ...BUILD, seal: sealOf(contents, BUILD.engine), contents })}\n`;
}

/** The contents, and the build that played their games. */
export function readChecksummed<Contents>(path: string): Contents & { build: Build } {
  const { text } = readOwn(path, MOST_MEGABYTES.records);
  let found = {};
  try {
    found = Object(JSON.parse(text));
  } catch {
    // Its checksum will not match.
  }
  const { version, engine, seal, contents } = migrateChecksummed(found, fingerprint);
  if (!contents || seal !== sealOf(contents, engine))
    throw new InputError(`${path}: the file is damaged, or has been edited.`);
  return { ...(contents as Contents), build: { version: String(version), engine: String(engine) } };
}
