// Loaded before the command, to print what the process used as it ends.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => writeSync(2, JSON.stringify(process.resourceUsage())));
