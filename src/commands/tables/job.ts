import { InputError } from '../../base/input/error.js';
import { message } from '../../base/input/message.js';
import type { Answer } from '../../render/report.js';
import { GAMES, jobOf } from '../../sim/study/job.js';
import type { Lab } from '../../sim/study/lab.js';
import type { Prepared } from '../common/command.js';
import { type Files, findScenario } from '../common/files.js';
import type { Checked } from '../common/options.js';
import { planOf } from '../common/plan.js';
import type { OPTIONS } from './command.js';
import { type PackResult, packAnswer } from './report.js';
import { type PackJob, pack, packJob } from './study.js';

export function prepare(options: Checked<typeof OPTIONS>, files: Files): Prepared<PackJob> {
  const scenarios = [findScenario(files, options.scenario)];
  const { box, terrain = box, layout } = options;
  if (box !== undefined && (options.terrain ?? layout) !== undefined)
    throw new InputError(
      message`${{ option: 'box' }} is all of the event's terrain, so ${{ option: layout === undefined ? 'terrain' : 'layout' }} has no use. Leave one of the two out.`,
    );
  const job = jobOf(options, planOf(files, { ...options, terrain }, scenarios), GAMES.event);
  const [{ path }] = scenarios;
  const source = path && `./${files.paths.relative(options.out ?? '.', path)}`.replace(/^\.\/(?=\.\.\/)/, '');
  return {
    job: {
      ...packJob(job, { tables: options.tables, rounds: options.eventRounds, edgeLimit: options.edgeLimit }),
      source,
      ...(box !== undefined && { boxed: true }),
    },
    scenarios,
  };
}

export async function answer(lab: Lab, job: PackJob): Promise<Answer<PackResult>> {
  return packAnswer(lab, job, await pack(lab, job));
}

export function reports({ tables }: PackJob): string[] {
  return ['tables.html', 'tables.csv', ...Array.from({ length: tables }, (_, k) => `table-${k + 1}.yaml`)];
}
