import { CommanderError, Command as Parser } from 'commander';
import { InputError } from '../../base/input/error.js';
import { COMMANDS } from '../../commands/all.js';
import type { Command, ExitStatus } from '../../commands/common/command.js';
import { VERSION } from '../node/package.js';
import { declareOptions, readOptions } from './flags.js';
import { OWN_COMMANDS } from './own-commands.js';
import { EXIT, type Terminal, warn } from './terminal.js';

// What does the work loads only when it is called, so that the small commands start quickly.
async function carryOut(command: Command, parser: Parser, terminal: Terminal): Promise<ExitStatus> {
  if (command.kind === 'simulation') {
    const options = readOptions(parser, command.options);
    return (await import('./simulate.js')).simulateAndPrint(command, options, terminal);
  }
  const options = readOptions(parser, command.options);
  const [action, { terminalHost }] = await Promise.all([command.load(), import('./host.js')]);
  return action.perform(options, terminalHost(terminal));
}

function exitCodeFor(error: unknown, terminal: Terminal): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof InputError) {
    warn(terminal, error.message);
    return EXIT.badInput;
  }
  if (error instanceof Error && error.name === 'AbortError') {
    warn(terminal, 'Interrupted. To go on from here, give the same command with --resume.');
    return EXIT.interrupted;
  }
  warn(
    terminal,
    `Evenground itself failed; your input is not at fault. Please report this:\n${error instanceof Error ? error.stack : error}`,
  );
  return EXIT.ownFault;
}

/** The command line. Carries out what was typed after `evenground`, and gives the exit code. */
export async function main(args: readonly string[], terminal: Terminal): Promise<number> {
  const program = new Parser('evenground')
    .description('A Monte-Carlo balance simulator for tabletop wargame scenarios.')
    .version(VERSION)
    .showSuggestionAfterError()
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
      // A misspelt option is quoted back, and may hold a queue's password.
      outputError: (text, write) => write(text.replace(/(?<=:\/|\/\/).*'/s, "…'")),
    })
    .exitOverride();
  let status: ExitStatus = 'done';
  for (const command of [...Object.values(COMMANDS), ...OWN_COMMANDS]) {
    const parser = declareOptions(program.command(command.name).description(command.about), command.options);
    parser.action(async () => {
      status = await carryOut(command, parser, terminal);
    });
  }
  try {
    await program.parseAsync(args, { from: 'user' });
    return EXIT[status];
  } catch (error) {
    return exitCodeFor(error, terminal);
  }
}
