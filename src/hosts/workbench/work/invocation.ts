// Turns the work into a command's options. The command's own definition then makes the job, and prints its line.
import type { Source } from '../../../base/input/text.js';
import type { Simulation, Steps } from '../../../commands/common/command.js';
import { commandLine } from '../../../commands/common/command-line.js';
import { checkOptions, type Options } from '../../../commands/common/options.js';
import { withPassedOver } from '../../../commands/common/passed-over.js';
import { compare } from '../../../commands/compare/command.js';
import * as compareSteps from '../../../commands/compare/job.js';
import { run } from '../../../commands/run/command.js';
import * as runSteps from '../../../commands/run/job.js';
import type { Loaded } from '../../../rules/scenario/catalogue.js';
import { declaredParams, type Settings } from '../../../rules/scenario/params.js';
import type { Job } from '../../../sim/study/lab.js';
import { catalogue } from '../built.js';
import { asDownloaded, OpenFiles } from './files.js';
import type { Reading } from './reading.js';
import { baselineOf, builtInId, playersOf, sameWork, type Work } from './work.js';

/** A command with its options given, ready to be played. It is plain JSON. */
export interface Invocation {
  job: Job;
  /** What plays the same games on the command line. */
  line: string;
  /** That is two commands, which play a comparison's halves apart. */
  apart?: true;
  /** The files that it reads. */
  needs: Source[];
  /** A line for each of them that was not read whole. */
  passedOver: string[];
}

/** A scenario as a command names it. */
interface Named {
  scenario: Loaded;
  settings: Settings;
  /** Absent for a built-in one. */
  file?: Source;
}

/** A built-in scenario in which only defaults have changed needs no file, just `--set`. */
function named(scenario: Loaded, file: Source): Named {
  const own = { scenario, settings: {}, file };
  if (!catalogue.has(scenario.file.id)) return own;
  const builtIn = catalogue.scenario(scenario.file.id);
  const [ours, theirs] = [scenario, builtIn].map((one) => declaredParams(one.file, one.system));
  const frame = (one: Loaded, params: typeof ours): string =>
    JSON.stringify([
      { ...one.file, params: null },
      [...params].map(([name, entry]) => [name, { ...entry, default: null }]).sort(),
    ]);
  if (frame(scenario, ours) !== frame(builtIn, theirs)) return own;
  const changed = [...ours].filter(([name, entry]) => entry.default !== theirs.get(name)?.default);
  const isWord = (value: string, choices: string[] = []): boolean =>
    choices.includes(value) || /^\d*d\d+([+-]\d+)?$/.test(value);
  if (changed.some(([, entry]) => typeof entry.default === 'string' && !isWord(entry.default, entry.choices)))
    return own;
  return { scenario: builtIn, settings: Object.fromEntries(changed.map(([name, entry]) => [name, entry.default])) };
}

/** A command's options. Where the command takes a path, a file itself may be given. */
export interface Given {
  set?: Settings;
  [option: string]: unknown;
}

const isSource = (value: unknown): value is Source => value instanceof Object && 'text' in value && 'name' in value;

/** `own` holds the arguments, and the options that the work does not. It overrules the work. */
export function optionsOf(work: Work, { games, ...own }: Given): Given {
  const unless = <T>(usual: T, value: T): T | undefined => (value === usual ? undefined : value);
  const { model, army, armyB, roster, terrain, layout, seed } = work;
  const bots = model === 'battle' ? unless('steady', [...new Set(work.bots)].join()) : undefined;
  const matchup = unless('mixed', work.matchup);
  // Its own options come first in the printed line.
  return { ...own, model, bots, army, armyB, matchup, roster, terrain, layout, games, seed, ...own };
}

function invocationOf(
  command: Simulation,
  steps: Steps,
  work: Work,
  own: Given,
  files = new OpenFiles(work.companions),
): Invocation {
  const worded = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(worded) : isSource(value) ? files.add(value) : value;
  const declared: Options = command.options;
  const all = optionsOf(work, own);
  const given = Object.fromEntries(
    Object.entries(all).map(([key, value]) => [key, declared[key].repeats === 'pairs' ? value : worded(value)]),
  );
  const options = checkOptions(command.options, given);
  const { job, passedOver } = withPassedOver(files, (heard) => steps.prepare(options, heard));
  return { job, passedOver, line: commandLine(command, given), needs: files.sources };
}

const nameOf = ({ scenario, file }: Named): string | Source => (file ? asDownloaded(file) : scenario.file.id);

type Loadings = Pick<Reading, 'work' | 'scenario' | 'baseline'>;

/**
 * The scenario as a command takes it. A parameter cannot be both set and `varied`, so then the scenario is named by
 * its file.
 */
export function scenarioAlone(
  { work, scenario }: Loadings,
  varied: readonly string[] = [],
): { scenario: string | Source; set: Settings } {
  const short = named(scenario, work.scenario);
  if (varied.some((name) => name in short.settings)) return { scenario: asDownloaded(work.scenario), set: {} };
  return { scenario: nameOf(short), set: short.settings };
}

/** The scenario with no settings beside it. */
export function wholeScenario({ scenario }: Work): string | Source {
  return builtInId(scenario) ?? asDownloaded(scenario);
}

/** The baseline and the scenario as a command takes them, or the scenario alone if nothing is pinned. */
export function scenarioBesideBaseline({ work, scenario, baseline }: Loadings): Given {
  if (!baseline || !work.baseline) return scenarioAlone({ work, scenario });
  let variant = named(scenario, work.scenario);
  const baseFile = { ...work.baseline, name: `baseline-${work.baseline.name}` };
  let base = named(baseline, baseFile);
  // `--set` reaches both scenarios, so it serves only if the variant sets the same parameters.
  if (base.scenario !== variant.scenario || Object.keys(base.settings).some((name) => !(name in variant.settings)))
    base = Object.keys(base.settings).length > 0 ? { scenario: baseline, settings: {}, file: baseFile } : base;
  const changes = Object.entries(variant.settings).filter(([name, value]) => base.settings[name] !== value);
  // A scenario that is named once needs a change to be compared with.
  if (base.scenario === variant.scenario && changes.length === 0)
    variant = { scenario, settings: base.settings, file: work.scenario };
  const [first, second] = [base, variant].map(nameOf);
  return {
    scenario: first,
    variant: second === first ? undefined : second,
    set: base.settings,
    with: Object.fromEntries(changes),
  };
}

function runOf(work: Work, loaded: Loaded, files?: OpenFiles): Invocation {
  const { scenario, set } = scenarioAlone({ work, scenario: loaded });
  return invocationOf(run, runSteps, work, { scenarios: [scenario], set, games: work.games }, files);
}

/** A run of the scenario, or its comparison with the baseline. */
export function liveInvocation(loadings: Loadings): Invocation {
  const { work, scenario, baseline } = loadings;
  const earlier = baselineOf(work);
  if (!baseline || !earlier) return runOf(work, scenario);
  const paired = invocationOf(compare, compareSteps, work, { ...scenarioBesideBaseline(loadings), games: work.games });
  if (sameWork(playersOf(earlier), playersOf(work))) return paired;
  // No command gives the halves of a comparison their own players, though a plan can.
  const files = new OpenFiles(work.companions);
  const [after, before] = [runOf(work, scenario, files), runOf(earlier, baseline, files)];
  const { armies, bots, layout, collection } = before.job.arms[0];
  const [base, variant] = paired.job.arms;
  return {
    job: {
      ...paired.job,
      matchup: before.job.matchup === after.job.matchup ? after.job.matchup : work.matchup,
      arms: [{ ...base, armies, bots, layout, collection }, variant],
    },
    line: `${before.line} --out reports/pinned\n${after.line}`,
    apart: true,
    needs: files.sources,
    passedOver: paired.passedOver,
  };
}

/** Any command, with the work's players unless `given` has others. */
export async function studyInvocation(command: Simulation, work: Work, given: Given): Promise<Invocation> {
  return invocationOf(command, await command.load(), work, given);
}
