import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, relative, sep } from 'node:path';
import { InputError } from '../../base/input/error.js';
import { checkSize, isWorkbook, readFile } from '../../base/input/file.js';
import { partsOfPath } from '../../base/input/file-name.js';
import { chosenRows } from '../../base/input/sheets/lines.js';
import { type Source, tidied } from '../../base/input/text.js';
import { type Files, MOST_MEGABYTES } from '../../commands/common/files.js';
import { Catalogue, type Digest } from '../../rules/scenario/catalogue.js';
import { diskProblem } from './disk.js';
import { ROOT } from './package.js';
import { readWorkbookNow } from './workbook.js';

/** A pipe has no size until it has been read. */
function readPipe(path: string, megabytes: number): Buffer {
  const [file, part] = [openSync(path, 'r'), Buffer.alloc(2 ** 16)];
  const parts: Buffer[] = [];
  try {
    for (let total = 0, size = readSync(file, part); size > 0; size = readSync(file, part)) {
      total += size;
      checkSize(path, total, megabytes);
      parts.push(Buffer.from(part.subarray(0, size)));
    }
    return Buffer.concat(parts);
  } finally {
    closeSync(file);
  }
}

function readBytes(path: string, megabytes: number): Buffer {
  if (path.includes('\0')) throw new InputError(`${JSON.stringify(path)}: found a null character, expected a path.`);
  try {
    const found = statSync(path);
    if (!found.isFile()) return readPipe(path, megabytes);
    checkSize(path, found.size, megabytes);
    return readFileSync(path);
  } catch (error) {
    throw diskProblem(`${path}: cannot read it`, error);
  }
}

function readSource(path: string, megabytes: number): Source {
  const bytes = readBytes(partsOfPath(path).file, megabytes);
  return chosenRows((isWorkbook(path, bytes) ? readWorkbookNow : readFile)(path, bytes, megabytes));
}

/** A file that Evenground ships or wrote, which is UTF-8. */
export function readOwn(path: string, megabytes: number): Source {
  return tidied(path, readBytes(path, megabytes).toString());
}

function isFile(path: string): boolean {
  try {
    return !statSync(partsOfPath(path).file).isDirectory();
  } catch {
    return false;
  }
}

function list(path: string): string[] | undefined {
  if (isFile(path) || !existsSync(path)) return undefined;
  try {
    return readdirSync(path).sort();
  } catch (error) {
    throw diskProblem(`${path}: cannot read it`, error);
  }
}

const BUILT_IN_FOLDER = join(ROOT, 'scenarios');
export const DIGEST_FILE = join(ROOT, 'dist/digest.json');

/** The text of each built-in file, by its path. */
export function builtInTexts(): Record<string, string> {
  const paths = readdirSync(BUILT_IN_FOLDER, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.(yaml|csv)$/.test(path),
  );
  return Object.fromEntries(
    paths
      .sort()
      .map((path) => [path.replaceAll(sep, '/'), readOwn(join(BUILT_IN_FOLDER, path), MOST_MEGABYTES.scenario).text]),
  );
}

/** It serves only while the files are as they were, so an edit in a clone needs no build. */
function digestOf(texts: Record<string, string>): Digest | undefined {
  const saved = isFile(DIGEST_FILE) && JSON.parse(readFileSync(DIGEST_FILE, 'utf8'));
  return JSON.stringify(saved.texts) === JSON.stringify(texts) ? saved.digest : undefined;
}

let builtIn: Catalogue | undefined;

export function catalogue(): Catalogue {
  if (builtIn) return builtIn;
  const texts = builtInTexts();
  builtIn = new Catalogue({
    paths: Object.keys(texts),
    read: (path) =>
      path in texts
        ? { name: join(BUILT_IN_FOLDER, path), text: texts[path] }
        : readOwn(join(BUILT_IN_FOLDER, path), MOST_MEGABYTES.scenario),
    digest: digestOf(texts),
  });
  return builtIn;
}

export const DISK: Files = {
  get catalogue() {
    return catalogue();
  },
  read: readSource,
  readOwn,
  isFile,
  list,
  paths: {
    from: (folder, name) => (isAbsolute(name) ? name : join(folder, name)),
    relative: (folder, path) => relative(folder, path).split(sep).join('/'),
    parse: (path) => ({ ...parse(path), folder: dirname(path) }),
  },
};
