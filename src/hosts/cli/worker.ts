import type { ExitStatus } from '../../commands/common/command.js';
import type { Checked } from '../../commands/common/options.js';
import { serve } from '../node/workers/serve.js';
import type { TerminalHost } from './host.js';
import type { WORKER } from './own-commands.js';

export async function perform(options: Checked<typeof WORKER>, { terminal, warn }: TerminalHost): Promise<ExitStatus> {
  // BullMQ keeps timers going for as long as it waits for a Redis that is gone.
  await serve(options, terminal.interruption(), warn).finally(terminal.exitSoon);
  return 'done';
}
