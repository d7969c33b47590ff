import colours from 'picocolors';
import { optionsSchema } from '../node/options.js';
import { simulate } from '../node/simulate.js';
import { runText } from '../report/run-text.js';
import { checkFlags, type Flags, parseSettings } from './flags.js';
import { print, warn } from './output.js';
import { progressBar } from './progress.js';

export async function run(scenarios: string[], { json, quiet, set, ...flags }: Flags): Promise<void> {
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort());
  const progress = quiet ? undefined : progressBar();
  const options = checkFlags(optionsSchema, {
    ...flags,
    scenarios,
    set: parseSettings(set),
    signal: interruption.signal,
    onProgress: progress?.update,
    onWarning: warn,
  });
  const { plan, rules, result, files } = await simulate(options).finally(() => progress?.stop());
  const written = `Reports are in ${options.out}: ${files.join(', ')}`;
  if (json) {
    print(JSON.stringify(result));
    if (!quiet) warn(written);
    return;
  }
  const [answer, ...rest] = runText(plan, rules, result);
  process.stdout.write(`${process.stdout.isTTY ? colours.bold(answer) : answer}\n\n`);
  print([...rest, written].join('\n\n'));
}
