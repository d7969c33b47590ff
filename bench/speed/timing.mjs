// Times commands, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { median } from 'simple-statistics';

export const BENCH = fileURLToPath(new URL('..', import.meta.url));
export const SCRATCH = mkdtempSync(join(tmpdir(), 'evenground-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export const CLI = join(BENCH, '../dist/bin/evenground.js');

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

/** Carries out a built command. Gives its result, its time, the processor's, its peak memory and the size of its report. */
export function measured(args, cli = CLI) {
  const out = mkdtempSync(join(SCRATCH, 'reports-'));
  const hook = pathToFileURL(join(BENCH, 'usage.mjs')).href;
  const flags = ['--out', out, '--json', '--quiet'];
  const { stdout, stderr, seconds } = call(process.execPath, ['--import', hook, cli, ...args, ...flags]);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.split('\n').at(-1));
  return {
    summary: JSON.parse(stdout).summary,
    seconds,
    processorSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: maxRSS / 1024,
    reportMegabytes: statSync(join(out, 'report.html')).size / 2 ** 20,
  };
}

export const evenground = (args, games, cli) => measured(['run', ...args, '--games', String(games)], cli);

/** Games a second, less a short run's, which pays for starting up and for the compiler's warming to the work. */
export function gamesPerSecond(args, games, cli = CLI) {
  const few = Math.ceil(games / 5);
  const startUp = evenground(args, few, cli).seconds;
  const long = evenground(args, games, cli);
  return { ...long, rate: (games - few) / (long.seconds - startUp) };
}

/** The median of each figure that some runs gave. Anything else is the first run's. */
export function medians(runs) {
  return Object.fromEntries(
    Object.entries(runs[0]).map(([key, first]) => [
      key,
      typeof first === 'number' ? median(runs.map((run) => run[key])) : first,
    ]),
  );
}

/** Measures two things in turn, so that both meet the same load on the machine. Gives the medians. */
export function alternate(runs, ours, theirs) {
  const pairs = Array.from({ length: runs }, () => [ours(), theirs()]);
  const ratios = pairs.map(([own, other]) =>
    Object.keys(own)
      .filter((key) => typeof own[key] === 'number')
      .map((key) => [key, own[key] / other[key]]),
  );
  return {
    ours: medians(pairs.map(([own]) => own)),
    theirs: medians(pairs.map(([, other]) => other)),
    ratio: medians(ratios.map(Object.fromEntries)),
  };
}
