import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { median } from 'simple-statistics';

export const BENCH = fileURLToPath(new URL('.', import.meta.url));
export const SCRATCH = mkdtempSync(join(tmpdir(), 'evenground-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export const CLI = join(BENCH, '../dist/bin/evenground.js');
const RUNS = 5;

export function call(command, args, options = {}) {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed: ${error?.message ?? stderr}`);
  return { stdout, stderr, seconds: (performance.now() - start) / 1000 };
}

/** Runs the built command. Gives its summary rows, its time and its peak memory. */
export function evenground(args, games) {
  const flags = ['--games', String(games), '--out', SCRATCH, '--json', '--quiet'];
  const hook = pathToFileURL(join(BENCH, 'peak-memory.mjs')).href;
  const { stdout, stderr, seconds } = call(process.execPath, ['--import', hook, CLI, 'run', ...args, ...flags]);
  return { summary: JSON.parse(stdout).summary, seconds, megabytes: Number(stderr) / 1024 };
}

/** Games a second, less a short run's, which pays for starting up and for the compiler's warming to the work. */
export function gamesPerSecond(args, games) {
  const few = games / 5;
  const startUp = evenground(args, few).seconds;
  const { seconds, summary } = evenground(args, games);
  return { rate: (games - few) / (seconds - startUp), summary };
}

/** Measures two things in turn, five times, so that both meet the same load on the machine. Gives the medians. */
export function alternate(ours, theirs) {
  const pairs = Array.from({ length: RUNS }, () => [ours(), theirs()]);
  const keys = Object.keys(pairs[0][0]);
  const middle = (figure) =>
    Object.fromEntries(keys.map((key) => [key, median(pairs.map((pair) => figure(pair, key)))]));
  return {
    ours: middle(([own], key) => own[key]),
    theirs: middle(([, other], key) => other[key]),
    ratio: middle(([own, other], key) => own[key] / other[key]),
  };
}
