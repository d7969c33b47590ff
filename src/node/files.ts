import { readdirSync, readFileSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { InputError } from '../read/error.js';
import { decode, type Source } from '../read/text.js';
import { Catalogue, type Loaded } from '../scenario/catalogue.js';
import { diskProblem } from './disk.js';
import { ROOT } from './package.js';

const MEGABYTE = 1024 * 1024;
/** The largest files that are read, in megabytes. */
export const MOST_MEGABYTES = { scenario: 1, sheet: 1, results: 8, saved: 8, records: 256 };

export function readSource(path: string, megabytes: number): Source {
  let bytes: Uint8Array;
  try {
    if (statSync(path).size > megabytes * MEGABYTE)
      throw new InputError(`${path}: the file is larger than the limit of ${megabytes} MB.`);
    bytes = readFileSync(path);
  } catch (error) {
    throw diskProblem(`${path}: cannot read it`, error);
  }
  return decode(path, bytes);
}

export function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Whether a name was meant as a path, so that its absence is a missing file and not an unknown id. */
export function looksLikePath(name: string): boolean {
  return /[/\\]|\.\w{2,5}$/.test(name);
}

let builtIn: Catalogue | undefined;

export function catalogue(): Catalogue {
  const folder = join(ROOT, 'scenarios');
  builtIn ??= new Catalogue({
    paths: readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .flatMap(({ name }) => readdirSync(join(folder, name)).map((file) => `${name}/${file}`)),
    read: (path) => readSource(join(folder, path), MOST_MEGABYTES.scenario),
  });
  return builtIn;
}

/** A scenario, and the path of its file unless it is built in. */
export type Found = Loaded & { path?: string };

/** A built-in scenario by id, or a file by its path from `folder`. */
export function findScenario(name: string, folder = '.'): Found {
  const path = isAbsolute(name) ? name : join(folder, name);
  if (catalogue().has(name) || !(looksLikePath(name) || isFile(path))) return catalogue().scenario(name);
  return { ...catalogue().read(readSource(path, MOST_MEGABYTES.scenario)), path };
}

/** Scenarios by id, path or system; all the built-in ones if none is named. */
export function findScenarios(names: readonly string[], folder = '.'): Found[] {
  const { systemIds } = catalogue();
  const wanted = (names.length > 0 ? names : systemIds).flatMap((name) =>
    systemIds.includes(name) ? catalogue().scenarioIds(name) : [name],
  );
  return [...new Set(wanted)].map((name) => findScenario(name, folder));
}

/** An army file's text, or else the name as it stands, for a style. */
export function findArmy(name: string | undefined): Source | string | undefined {
  return name !== undefined && (looksLikePath(name) || isFile(name)) ? readSource(name, MOST_MEGABYTES.sheet) : name;
}
