import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { parse } from 'csv-parse/sync';
import { onTestFinished } from 'vitest';
import { findScenario } from '../../src/commands/common/files.js';
import { checkOptions } from '../../src/commands/common/options.js';
import { run } from '../../src/commands/run/command.js';
import { prepare } from '../../src/commands/run/job.js';
import { main } from '../../src/hosts/cli/main.js';
import { catalogue, DISK } from '../../src/hosts/node/files.js';
import { compile } from '../../src/rules/scenario/compile/compile.js';
import { playBatch } from '../../src/sim/play/batch.js';
import { Engine } from '../../src/sim/play/engine.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'dist/bin/evenground.js');
export const BENCH_ARMY = join(ROOT, 'bench/army.csv');
/** The twelve that are played when none is named. */
export const ALL = catalogue().usualSystemIds.flatMap((id) => catalogue().scenarioIds(id));
export const KINGS_OF_WAR = catalogue().scenarioIds('kings-of-war');

export const fixture = (...path) => join(ROOT, 'test/fixtures', ...path);
export const example = (id) => join(ROOT, 'scenarios/examples', `${id}.yaml`);
/** A roster file that holds a system's prices still, for a test that depends on what units cost or how many there are. */
export const fixedPrices = (system) => fixture('prices', `${system}.csv`);
export const rulesOf = (name, settings = {}) => compile(findScenario(DISK, name), settings);
export const planOf = (options) => prepare(checkOptions(run.options, options), DISK).job;
/** What a command that simulates would play, given these options. */
export const prepared = async (command, options) =>
  (await command.load()).prepare(checkOptions(command.options, options), DISK);
export const engineOf = (options) => new Engine(planOf(options));
export const readCsv = (path) => parse(readFileSync(path), { columns: true });
export const readLines = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A folder with these files in it, which goes when the test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'evenground-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** Stands in for a pool. It plays in this thread, where the engine is already optimised. */
export const inThisThread = () => ({
  lanes: 1,
  milliseconds: 200,
  async play(batch) {
    await new Promise(setImmediate);
    return structuredClone(playBatch(structuredClone(batch), performance));
  },
  close: async () => {},
});

/** Gives a command, in this process. It has real threads only if it names `--workers`. `terminal` changes what it is given. */
export async function evenground(args, cwd = scratch(), terminal = {}) {
  const words = Array.isArray(args) ? args : args.split(' ');
  const said = { stdout: '', stderr: '' };
  const stream = (name) =>
    new Writable({
      write(text, _, done) {
        said[name] += text;
        done();
      },
    });
  process.chdir(cwd);
  try {
    const status = await main(words, {
      stdout: stream('stdout'),
      stderr: stream('stderr'),
      interruption: () => new AbortController().signal,
      exitSoon() {},
      // Stopped, or a slow machine would add lines of progress to what is said.
      clock: { now: () => 0 },
      startThreads: words.includes('--workers') ? undefined : inThisThread,
      ...terminal,
    });
    return { status, ...said };
  } finally {
    process.chdir(ROOT);
  }
}

/** Gives a line as a user would type it: a real shell reads its quotes. */
export function typed(line, cwd, terminal) {
  const words = execFileSync('sh', ['-c', `evenground() { printf '%s\\0' "$@"; }; ${line}`], { cwd, encoding: 'utf8' });
  return evenground(words.split('\0').slice(0, -1), cwd, terminal);
}

/** The text of a folder's files, by name. */
export const filesIn = (folder, pattern = /\.csv$/) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
