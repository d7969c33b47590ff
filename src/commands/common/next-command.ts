// Spells out the command that an answer points to, so that it plays the same games.
import type { Answer } from '../../render/report.js';
import type { Prepared } from './command.js';
import { argumentsOf } from './command-line.js';
import type { Checked } from './options.js';
import { GAME, SCENARIO } from './simulation-options.js';

/** For each arm: its scenario as it was named, with the options that decide its games. */
export function gameArgumentsOf(options: Checked<typeof GAME>, { job, scenarios }: Prepared): string[] {
  const shared = Object.fromEntries(Object.entries(options).filter(([key]) => key in GAME));
  return scenarios.map(({ file, path }, k) =>
    argumentsOf(
      { scenario: SCENARIO, ...GAME },
      { scenario: path ?? file.id, ...shared, set: job.arms[k]?.settings },
    ).join(' '),
  );
}

export function withNextCommand(answer: Answer, gameArguments?: readonly string[]): Answer {
  const { next } = answer.report;
  if (!next || !gameArguments) return answer;
  const line = `evenground ${next.command} ${gameArguments[next.arm]}`;
  return { ...answer, report: { ...answer.report, next: { ...next, line } } };
}
