import { plain } from '../../base/input/text.js';
import { jobOf } from '../../sim/study/job.js';
import type { Prepared } from '../common/command.js';
import { type Files, findScenarios, MOST_MEGABYTES } from '../common/files.js';
import type { Checked } from '../common/options.js';
import { planOf } from '../common/plan.js';
import { readResults } from '../common/results-file/real-games.js';
import type { OPTIONS } from './command.js';
import type { ResultsJob } from './report.js';

export { resultsAnswer as answer } from './report.js';

export function prepare(options: Checked<typeof OPTIONS>, files: Files): Prepared<ResultsJob> {
  const { played, reading } = readResults(files.read(options.file, MOST_MEGABYTES.results), options);
  const { systemIds, packIds } = files.catalogue;
  const known = [...options.scenario, ...systemIds, ...packIds].flatMap((name) => findScenarios(files, [name]));
  const matches = [...new Set(played.map(({ scenario }) => scenario))].flatMap((name) => {
    const scenario = known.find(
      ({ file }) => name !== '' && [file.id, file.name ?? file.id].some((ours) => plain(ours) === plain(name)),
    );
    return scenario ? [{ name, scenario }] : [];
  });
  const scenarios = matches.map(({ scenario }) => scenario);
  const job = jobOf(options, planOf(files, options, scenarios));
  return {
    job: { ...job, played, names: matches.map(({ name }) => name), reading },
    scenarios,
  };
}

export function reports({ played }: ResultsJob): string[] {
  return ['summary.csv', ...(played.some(({ ending }) => ending) ? ['endings.csv'] : [])];
}
