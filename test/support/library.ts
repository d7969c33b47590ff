// The library's calls, with their games played in this thread. test/index.test.ts tests the real ones.
import { COMMANDS } from '../../src/commands/all.js';
import { checkOptions } from '../../src/commands/common/options.js';
import { simulate } from '../../src/hosts/node/simulate.js';
import { inThisThread } from './project.js';

function call(command) {
  return async ({ signal, onWarning, ...options }) => {
    const controls = { signal, onWarning, startThreads: inThisThread };
    return (await simulate(command, checkOptions(command.options, options), controls)).result;
  };
}

export const run = call(COMMANDS.run);
export const explain = call(COMMANDS.explain);
export const sweep = call(COMMANDS.sweep);
export const compare = call(COMMANDS.compare);
export const tune = call(COMMANDS.tune);
export const audit = call(COMMANDS.audit);
export const plan = call(COMMANDS.plan);
export const check = call(COMMANDS.check);
