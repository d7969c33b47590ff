import type { Answer } from '../../render/report.js';
import { rulesOf } from '../../sim/plan/plan.js';
import { checkDistinct } from '../../sim/plan/prepare.js';
import { jobOf } from '../../sim/study/job.js';
import type { Job, Lab } from '../../sim/study/lab.js';
import { takesTemperaments } from '../../sim/study/temperaments.js';
import type { Prepared } from '../common/command.js';
import { type Files, findScenarios } from '../common/files.js';
import type { Checked } from '../common/options.js';
import { planOf } from '../common/plan.js';
import type { OPTIONS } from './command.js';
import { runAnswer } from './report.js';
import { type RunResult, run } from './study.js';

export function prepare(options: Checked<typeof OPTIONS>, files: Files): Prepared {
  const scenarios = findScenarios(files, options.scenarios);
  const plan = planOf(files, options, scenarios);
  checkDistinct(plan);
  return { job: jobOf(options, plan), scenarios };
}

export async function answer(lab: Lab): Promise<Answer<RunResult>> {
  return runAnswer(lab, await run(lab));
}

export function reports(job: Job): string[] {
  const laidByMethod = job.arms.some((arm) => !arm.layout && rulesOf(job, arm).table.fill);
  return [
    'summary.csv',
    'scores.csv',
    'zones.csv',
    'awards.csv',
    ...(laidByMethod ? ['methods.csv'] : []),
    ...(job.arms.some(takesTemperaments) ? ['temperaments.csv'] : []),
  ];
}
