// Real processes, for what only they can show: signals, locks, streams and exit codes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { CLI, evenground, filesIn, scratch } from './project.js';

export const patiently = (test) => vi.waitUntil(test, { timeout: 120_000, interval: 10 });

/** Starts a program, which is killed when the test ends. `said` has both of its streams so far. */
export function start(program, args, cwd) {
  const child = spawn(program, args, { cwd });
  const started = { child, said: '', exit: once(child, 'close').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      started.said += text;
    });
  }
  onTestFinished(() => void child.kill('SIGKILL'));
  return started;
}

/** Starts the built command. */
export const launch = (args, cwd, cli = CLI) => start(process.execPath, [cli, ...args.split(' ')], cwd);

/** Waits until a run into `out` has saved its first games. */
export const firstCheckpoint = (cwd) => patiently(() => existsSync(join(cwd, 'out/checkpoint.json')));

/** Long enough for a new process to be stopped part of the way through. */
export const RUN = 'run dominate control --games 80 --set army_points=1000';

let reports: Record<string, string> | undefined;

/** What `RUN` writes when nothing disturbs it. */
export async function undisturbed() {
  if (reports) return reports;
  const cwd = scratch();
  await evenground(`${RUN} --out .`, cwd);
  reports = filesIn(cwd);
  return reports;
}
