// Each command that simulates: its job goes in, and its answer comes out, wherever the games are played.
import { audit } from '../study/audit.js';
import { compare } from '../study/compare.js';
import type { Job, Lab } from '../study/lab.js';
import { run } from '../study/run.js';
import { type SweepJob, sweep } from '../study/sweep.js';
import { type TuneJob, tune } from '../study/tune.js';
import { auditAnswer } from './audit-report.js';
import { compareAnswer } from './compare-report.js';
import { runAnswer } from './run-report.js';
import { sweepAnswer } from './sweep-report.js';
import { tuneAnswer } from './tune-report.js';

export const STUDIES = {
  run: async (lab: Lab, _: Job) => runAnswer(lab, await run(lab)),
  sweep: async (lab: Lab, job: SweepJob) => sweepAnswer(lab, job, await sweep(lab, job)),
  compare: async (lab: Lab, _: Job) => compareAnswer(lab, await compare(lab)),
  tune: async (lab: Lab, job: TuneJob) => tuneAnswer(lab, job, await tune(lab, job)),
  audit: async (lab: Lab, _: Job) => auditAnswer(lab, await audit(lab)),
};

export type Command = keyof typeof STUDIES;
export type JobOf<Name extends Command> = Parameters<(typeof STUDIES)[Name]>[1];
export type AnswerOf<Name extends Command> = Awaited<ReturnType<(typeof STUDIES)[Name]>>;

export function answer<Name extends Command>(command: Name, lab: Lab): Promise<AnswerOf<Name>> {
  return STUDIES[command](lab, lab.job as never) as Promise<AnswerOf<Name>>;
}
