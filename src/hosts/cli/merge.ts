import type { ExitStatus } from '../../commands/common/command.js';
import type { Checked } from '../../commands/common/options.js';
import { merge } from '../node/saved/shards.js';
import type { TerminalHost } from './host.js';
import type { MERGE } from './own-commands.js';
import { printAnswer } from './simulate.js';

export async function perform(options: Checked<typeof MERGE>, host: TerminalHost): Promise<ExitStatus> {
  const merged = await merge(options.folders, options.out, options.quiet ? () => {} : host.warn);
  printAnswer(merged, options, `Reports are in ${options.out}: ${merged.written.join(', ')}`, host.terminal);
  return 'done';
}
