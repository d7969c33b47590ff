import { InputError, unknown } from '../../base/input/error.js';
import { message } from '../../base/input/message.js';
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
import { checkMeasurable } from './measurable.js';
import { mendFile, type TuneResult, tuneAnswer } from './report.js';
import type { TuneJob } from './search.js';
import { MOST_MENDS, tune } from './study.js';

export function prepare(options: Checked<typeof OPTIONS>, files: Files): Prepared<TuneJob> {
  const scenarios = [findScenario(files, options.scenario)];
  const job = jobOf(options, planOf(files, options, scenarios), GAMES.most);
  const rules = rulesOf(job, job.arms[0]);
  if (options.goal.length === 0 && job.model !== 'battle')
    throw new InputError(
      message`Scattered pieces cannot show whether a scenario is even. Use the battle model, or ${{ commandLine: 'give a goal, such as "draw_rate<=0.1"', page: 'set a goal of your own, such as fewer draws' }}.`,
    );
  const goals = options.goal.length > 0 ? options.goal.map((text) => parseGoal(text)) : [evenGoal(rules)];
  for (const { metric, scenario = rules.id } of goals) {
    if (scenario !== rules.id) throw new InputError(`goal: ${unknown('scenario', scenario, [rules.id])}`);
    checkApplies(metric, [rules], job.model === 'battle');
  }
  const axes = parseAxes(job, job.arms[0], options.vary, STEPS.searched);
  for (const axis of axes) checkMeasurable(rules.params, axis);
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
