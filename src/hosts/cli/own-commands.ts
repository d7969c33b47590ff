// The commands that only make sense on a machine with Node: they use its disk, its threads or its browser.
import * as z from 'zod';
import { tool } from '../../commands/common/command.js';
import { type Options, word } from '../../commands/common/options.js';
import { QUEUE_VARIABLE, SIMULATION } from '../../commands/common/simulation-options.js';

export const MERGE = {
  folders: { schema: z.array(z.string()), argument: '<folders...>', about: "each shard's --out" },
  out: { ...SIMULATION.out, schema: word },
  json: SIMULATION.json,
  quiet: { ...SIMULATION.quiet, about: 'say nothing on stderr' },
} satisfies Options;

export const WORKER = {
  queue: {
    ...SIMULATION.queue,
    schema: SIMULATION.queue.schema.default(true),
    about: `the Redis to serve (default: the address in ${QUEUE_VARIABLE})`,
  },
  queueTimeout: SIMULATION.queueTimeout,
  workers: { ...SIMULATION.workers, about: 'threads (default: one a core)' },
} satisfies Options;

export const WORKBENCH = {
  out: { schema: word, value: 'file', about: 'where it goes', preset: 'reports/workbench.html' },
  open: { schema: z.boolean(), about: 'only write it', negated: true },
} satisfies Options;

export const OWN_COMMANDS = [
  tool({
    name: 'merge',
    about: "join a run's shards, and write its reports",
    options: MERGE,
    load: () => import('./merge.js'),
  }),
  tool({
    name: 'worker',
    about: 'play games for a queue, until stopped',
    options: WORKER,
    load: () => import('./worker.js'),
  }),
  tool({
    name: 'workbench',
    about: 'write the browser workbench as one HTML file, and open it',
    options: WORKBENCH,
    load: () => import('./workbench.js'),
  }),
];
