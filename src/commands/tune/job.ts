import { InputError, unknown } from '../../base/input/error.js';
import type { Answer } from '../../render/report.js';
import { rulesOf } from '../../sim/plan/plan.js';
import { evenGoal } from '../../sim/study/findings.js';
import { checkApplies, goalText, parseGoal } from '../../sim/study/goal.js';
import { parseAxes, STEPS } from '../../sim/study/grid.js';
import { GAMES, jobOf } from '../../sim/study/job.js';
import type { Lab } from '../../sim/study/lab.js';
import type { Prepared } from '../common/command.js';
import { type Files, findScenario } from '../common/files.js';
import type { Checked } from '../common/options.js';
import { planOf } from '../common/plan.js';
import type { OPTIONS } from './command.js';
import { mendFile, type TuneResult, tuneAnswer } from './report.js';
import type { TuneJob } from './search.js';
import { MOST_MENDS, tune } from './study.js';

/** Whether a length is a whole number of quarter inches, or of millimetres. */
const measurable = (inches: number): boolean =>
  [4 * inches, 25.4 * inches].some((count) => Math.abs(count - Math.round(count)) < 1e-6);

export function prepare(options: Checked<typeof OPTIONS>, files: Files): Prepared<TuneJob> {
  const scenarios = [findScenario(files, options.scenario)];
  const job = jobOf(options, planOf(files, options, scenarios), GAMES.most);
  const rules = rulesOf(job, job.arms[0]);
  if (options.goal.length === 0 && job.model !== 'battle')
    throw new InputError(
      'Scattered pieces cannot show whether a scenario is even. Use the battle model, or give a goal, such as "draw_rate<=0.1".',
    );
  const goals = options.goal.length > 0 ? options.goal.map((text) => parseGoal(text)) : [evenGoal(rules)];
  for (const { metric, scenario = rules.id } of goals) {
    if (scenario !== rules.id) throw new InputError(`goal: ${unknown('scenario', scenario, [rules.id])}`);
    checkApplies(metric, [rules], job.model === 'battle');
  }
  const axes = parseAxes(job, job.arms[0], options.vary, STEPS.searched);
  for (const { name, values } of axes) {
    const isLength = rules.params.some((param) => param.name === name && param.type === 'length');
    const odd = values.find((value) => isLength && !measurable(value as number));
    if (odd)
      throw new InputError(
        `vary: nobody could measure ${name}=${odd} on a table. Use steps of a quarter inch or a millimetre.`,
      );
  }
  const seeksEven =
    options.goal.length === 0 || (rules.hasSides && goals.map(goalText).join() === goalText(evenGoal(rules)));
  return {
    job: { ...job, axes, goals, text: scenarios[0].text, ...(seeksEven && { seeksEven }) },
    scenarios,
  };
}

export async function answer(lab: Lab, job: TuneJob): Promise<Answer<TuneResult>> {
  return tuneAnswer(lab, job, await tune(lab, job));
}

export function reports(job: TuneJob): string[] {
  const house = job.axes.length === 0;
  const mends = Array.from({ length: house ? MOST_MENDS : 1 }, (_, k) => mendFile(job, k));
  return ['summary.csv', 'tune.csv', ...(house ? ['mends.csv'] : []), ...mends];
}
