// Which scenarios there are to measure, and the jobs that play them.
import { checkOptions } from '../../dist/commands/common/options.js';
import { OPTIONS } from '../../dist/commands/run/command.js';
import { prepare } from '../../dist/commands/run/job.js';
import { catalogue, DISK } from '../../dist/hosts/node/files.js';

/** `options` are those of the library's `run`. */
export const jobOf = (options) => prepare(checkOptions(OPTIONS, options), DISK).job;

/** All of a system's scenarios, its packs' among them. */
export function scenariosOf(system) {
  const known = catalogue();
  const packed = known.packScenarioIds.filter((id) => known.scenario(id).file.system === system);
  return [...known.scenarioIds(system), ...packed];
}

export const examplesOf = (system) =>
  catalogue().exampleIds.filter((id) => catalogue().scenario(id).file.system === system);

export const systemName = (id) => catalogue().system(id).system.name;
export const scenarioName = (id) => catalogue().scenario(id).file.name ?? id;
