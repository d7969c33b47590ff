// Plays a command that simulates, showing its progress, and prints its answer.
import colours from 'picocolors';
import { commandLineText } from '../../base/input/message.js';
import type { ExitStatus, Simulation } from '../../commands/common/command.js';
import type { Checked } from '../../commands/common/options.js';
import type { SIMULATION } from '../../commands/common/simulation-options.js';
import type { Answer } from '../../render/report.js';
import { reportText } from '../../render/text/terminal.js';
import { simulate } from '../node/simulate.js';
import { progressOn } from './progress.js';
import { print, type Terminal, warn } from './terminal.js';

export function printAnswer(
  { result, report }: Answer,
  { json, quiet }: { json: boolean; quiet: boolean },
  closing: string,
  terminal: Terminal,
): void {
  if (json) {
    print(terminal, JSON.stringify(result));
    if (!quiet) warn(terminal, closing);
    return;
  }
  const [answer, ...rest] = reportText(report);
  terminal.stdout.write(`${terminal.stdout.isTTY ? colours.bold(answer) : answer}\n\n`);
  print(terminal, [...rest, closing].join('\n\n'));
}

export async function simulateAndPrint(
  command: Simulation,
  options: Checked<typeof SIMULATION>,
  terminal: Terminal,
): Promise<ExitStatus> {
  const { json, quiet, shard, out } = options;
  const progress = quiet ? undefined : progressOn(terminal.stderr, terminal.clock);
  const signal = terminal.interruption();
  const warned = new Set<string>();
  const onWarning = (line: string): void => {
    warned.add(line);
    warn(terminal, line);
  };
  const { startThreads, putOffCompiling } = terminal;
  const controls = { signal, onProgress: progress?.update, onWarning, startThreads, onFewGames: putOffCompiling };
  const answered = await simulate(command, options, controls).finally(() => progress?.stop());
  const where = `${out}: ${answered.written.join(', ')}`;
  // The page repeats a warning for its own readers. The terminal has shown it already.
  const report = {
    ...answered.report,
    findings: answered.report.findings.filter((line) => !warned.has(commandLineText(line))),
  };
  if (shard === undefined) printAnswer({ ...answered, report }, options, `Reports are in ${where}`, terminal);
  else
    print(
      terminal,
      json ? JSON.stringify({ shard }) : `Shard ${shard} is in ${where}. Join the shards with "evenground merge".`,
    );
  if (answered.partial) signal.throwIfAborted();
  return (await command.load()).exitStatus?.(answered.result) ?? 'done';
}
