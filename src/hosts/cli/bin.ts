#!/usr/bin/env node
// The `evenground` program: gives the command line this process's arguments, streams and signals.
import { diskProblem } from '../node/disk.js';
import { interruption } from './interruption.js';
import { main } from './main.js';
import { EXIT, type Terminal, warn } from './terminal.js';

const terminal: Terminal = {
  stdout: process.stdout,
  stderr: process.stderr,
  interruption,
  exitSoon: () => setTimeout(() => process.exit(), 500).unref(),
  putOffCompiling() {
    const { setFlagsFromString } = process.getBuiltinModule('node:v8');
    setFlagsFromString('--no-opt');
    setTimeout(() => setFlagsFromString('--opt'), 1500).unref();
  },
};

// A stream that fails stops no work and hides no verdict. Only results that were wanted and lost spoil a success.
let lost = false;
process.stderr.on('error', () => {});
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early, which is no fault.
  if (lost || error.code === 'EPIPE') return;
  lost = true;
  warn(terminal, (diskProblem('Cannot write to standard output', error) as Error).message);
});
process.on('exit', (code) => {
  if (lost && code === EXIT.done) process.exitCode = EXIT.badInput;
});
// Node ignores this signal, so that the write fails and is reported. The folder lock's clean-up would make it fatal.
process.on('SIGXFSZ', () => {});

const args = process.argv.slice(2);
// The title takes the place of the arguments in the list of processes, which every user can read.
if (args.some((arg) => /rediss?:/i.test(arg))) process.title = 'evenground';

process.exitCode = await main(args, terminal);
