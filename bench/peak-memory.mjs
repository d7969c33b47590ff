// Loaded before the command, to print the process's peak memory in kilobytes as it ends.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => writeSync(2, String(process.resourceUsage().maxRSS)));
