import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const MANIFEST = createRequire(import.meta.url).resolve('evenground/package.json');

/** The package's own folder, wherever it is installed. */
export const ROOT = dirname(MANIFEST);

export const VERSION: string = JSON.parse(readFileSync(MANIFEST, 'utf8')).version;

/** What plays games. Those of two engines may differ, whatever their versions, so they are never mixed. */
export interface Build {
  version: string;
  /** The fingerprint that the build script takes. */
  engine: string;
}

export const BUILD: Build = {
  version: VERSION,
  engine: JSON.parse(readFileSync(join(ROOT, 'dist/engine.json'), 'utf8')),
};

export const nameOf = ({ version, engine }: Build): string => `${version} (engine ${engine})`;
