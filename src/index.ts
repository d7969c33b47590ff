// The library. Each function does what the command of its name does, and rejects with an `InputError` for bad input.
import * as z from 'zod';
import { check as checkValue } from './base/input/check.js';
import { COMMANDS } from './commands/all.js';
import { judgeOf } from './commands/common/records.js';
import type { GameRecord } from './game/record/record.js';
import { type Result, resultOf } from './game/record/result.js';
import { DISK } from './hosts/node/files.js';
import { type OptionsOf, type ResultOf, simulationCall, toolCall } from './hosts/node/library.js';

export { InputError } from './base/input/error.js';
export type { AuditResult } from './commands/audit/report.js';
export type { CheckResult } from './commands/check/report.js';
export type { CompareResult } from './commands/compare/report.js';
export type { ExplainResult } from './commands/explain/report.js';
export type { RunResult } from './commands/run/study.js';
export type { SweepResult } from './commands/sweep/report.js';
export type { TuneResult } from './commands/tune/report.js';
export type { Validation } from './commands/validate/validation.js';
export type { AwardRow, MethodRow, ScoreRow, SummaryRow, TemperamentRow, ZoneRow } from './sim/stats/summary.js';
export type { GameRecord };

/** Simulates scenarios on a worker pool. */
export const run = simulationCall(COMMANDS.run);
/** Says where a scenario's edge comes from, how its games go, and which armies it rewards. */
export const explain = simulationCall(COMMANDS.explain);
/** Simulates every combination of some settings. */
export const sweep = simulationCall(COMMANDS.sweep);
/** Compares two scenarios game by game. */
export const compare = simulationCall(COMMANDS.compare);
/** Looks for the smallest change that makes a scenario even, or that meets some goals. */
export const tune = simulationCall(COMMANDS.tune);
/** Reruns a scenario or a comparison under other assumptions. */
export const audit = simulationCall(COMMANDS.audit);
/** Chooses a scenario's element count, or an event's scenarios. */
export const plan = simulationCall(COMMANDS.plan);
/** Finds fair tables for an event. */
export const tables = simulationCall(COMMANDS.tables);
/** Weighs an event's real results beside simulated ones. */
export const results = simulationCall(COMMANDS.results);
/** Judges expectations, or drift from a baseline. A failed check resolves, with its verdict. */
export const check = simulationCall(COMMANDS.check);
/** Checks files of any kind that Evenground reads. A faulty file resolves, with its errors. */
export const validate = toolCall(COMMANDS.validate);

export type RunOptions = OptionsOf<typeof run>;
export type ExplainOptions = OptionsOf<typeof explain>;
export type SweepOptions = OptionsOf<typeof sweep>;
export type CompareOptions = OptionsOf<typeof compare>;
export type TuneOptions = OptionsOf<typeof tune>;
export type CheckOptions = OptionsOf<typeof check>;
export type PlanOptions = OptionsOf<typeof plan>;
export type TablesOptions = OptionsOf<typeof tables>;
export type ResultsOptions = OptionsOf<typeof results>;
export type ValidateOptions = OptionsOf<typeof validate>;
export type PlanResult = ResultOf<typeof plan>;
export type TablesResult = ResultOf<typeof tables>;
export type ResultsResult = ResultOf<typeof results>;

/** What `evenground score --json` prints for a record. */
export interface Score extends Result {
  scenario: string;
}

// Not strict, and an index is let through, so that `records.map(score)` works.
const SCORE_OPTIONS = z.preprocess(
  (given) => (typeof given === 'number' ? {} : given),
  z.object({ folder: z.string().default('.') }),
);

/**
 * Scores a game record, as `evenground score` does. It throws an `InputError` for a broken one.
 * If the record names a scenario file, the path is taken from `folder`, by default the current one.
 */
export function score(record: GameRecord, options: { folder?: string } = {}): Score {
  const { folder } = checkValue(SCORE_OPTIONS, options);
  const judge = judgeOf(DISK, record, folder);
  return { scenario: judge.rules.id, ...resultOf(judge.finish()) };
}
