import { InputError } from '../../base/input/error.js';
import type { Answer } from '../../render/report.js';
import { jobOf } from '../../sim/study/job.js';
import type { Lab } from '../../sim/study/lab.js';
import type { Prepared } from '../common/command.js';
import { type Files, findScenario } from '../common/files.js';
import type { Checked } from '../common/options.js';
import { planOf } from '../common/plan.js';
import type { OPTIONS } from './command.js';
import { type ExplainResult, explainAnswer, FILES } from './report.js';
import { explain } from './study.js';

export function prepare(options: Checked<typeof OPTIONS>, files: Files): Prepared {
  if (options.model === 'scatter')
    throw new InputError('Nobody plays a scattered game, so it has no edge to explain. Use the battle model.');
  const scenarios = [findScenario(files, options.scenario)];
  return { job: jobOf(options, planOf(files, options, scenarios)), scenarios };
}

export async function answer(lab: Lab): Promise<Answer<ExplainResult>> {
  return explainAnswer(lab, await explain(lab));
}

export function reports(): string[] {
  return Object.keys(FILES).map((name) => `${name}.csv`);
}
