// What a study is asked, and all that its answer depends on.
import { InputError, own, quote } from '../../../base/input/error.js';
import type { Source } from '../../../base/input/text.js';
import { ENGINE, VERSION } from '../built.js';
import { fingerprint } from '../kept/fingerprint.js';
import { type Given, optionsOf } from '../work/invocation.js';
import { canonical, type Work } from '../work/work.js';

export interface Question {
  title: string;
  /** Words for those of its own options that may tell it from another of its title. */
  details?: string[];
  given: Given;
  /** The system files that it needs, if it is not of the scenario in hand. */
  companions?: Source[];
}

/** The system files of several scenarios. They lie in one folder, so one must not pass for another of its name. */
export function companionsOf(works: readonly Work[]): Source[] {
  const all = works.flatMap(({ companions }) => companions);
  const first = ({ name }: Source): Source => all.find((one) => one.name === name) as Source;
  const rival = all.find((one) => one.text !== first(one).text);
  if (rival)
    throw new InputError(
      `Two of your scenarios have different files called ${quote(rival.name)}. Open each, and drop the same file on it.`,
    );
  return all.filter((one) => one === first(one));
}

/** They are the very options that the command is given, so no view can leave one out. */
export function inputsOf(work: Work, { given, companions = work.companions }: Question): Record<string, string> {
  const all = { ...optionsOf(work, given), companions, version: [VERSION, ENGINE] };
  const present = Object.entries(all).filter(([, value]) => value !== undefined);
  return Object.fromEntries(present.map(([key, value]) => [key, fingerprint(canonical(value))]));
}

export const OTHER_VERSION = "Evenground's version";

const INPUT_WORDS: Readonly<Record<string, string>> = {
  version: OTHER_VERSION,
  scenario: 'the scenario',
  variant: 'the scenario',
  scenarios: 'the scenarios',
  set: 'the parameters',
  with: 'the parameters',
  companions: 'the game system',
  model: 'the model',
  bots: 'the bots',
  matchup: 'the matchup',
  army: 'the armies',
  armyB: 'the armies',
  roster: 'the roster',
  terrain: 'the terrain',
  layout: 'the terrain',
  box: 'the terrain',
  seed: 'the seed',
  games: 'the number of games',
  vary: 'the values to try',
  goal: 'the goals',
  tables: 'the number of tables',
  eventRounds: "the event's rounds",
  edgeLimit: 'the largest edge',
  pointsTable: 'the tournament points',
  file: 'the file of real games',
  column: 'how the file is read',
  value: 'how the file is read',
};

/** In words, each thing that differs. */
export function changesBetween(then: Record<string, string>, now: Record<string, string>): string[] {
  const changed = Object.keys({ ...then, ...now }).filter((key) => then[key] !== now[key]);
  return [...new Set(changed.map((key) => own(INPUT_WORDS, key) ?? 'the form'))];
}
