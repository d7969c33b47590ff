import { optionsSchema, type RunOptions } from './node/options.js';
import { judgeOf } from './node/records.js';
import { simulate } from './node/simulate.js';
import { check } from './read/check.js';
import type { RunResult } from './run/results.js';
import type { GameRecord } from './scoring/record.js';
import { type Result, resultOf } from './scoring/result.js';

export { InputError } from './read/error.js';
export type { MethodRow, ScoreRow, SummaryRow, ZoneRow } from './stats/summary.js';
export type { GameRecord, RunOptions, RunResult };

/** What `evenground score --json` prints for a record. */
export interface Score extends Result {
  scenario: string;
}

/** Simulates scenarios on a worker pool, as `evenground run` does. It rejects with an `InputError` for bad input. */
export async function run(options: RunOptions = {}): Promise<RunResult> {
  return (await simulate(check(optionsSchema, options))).result;
}

/**
 * Scores a game record, as `evenground score` does. It throws an `InputError` for a broken one.
 * If the record names a scenario file, the path is taken from `folder`, by default the current one.
 */
export function score(record: GameRecord, { folder = '.' }: { folder?: string } = {}): Score {
  const judge = judgeOf(record, folder);
  return { scenario: judge.rules.id, ...resultOf(judge.finish()) };
}
