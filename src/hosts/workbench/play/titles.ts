// Names a study's answers so that each says how it differs from the others.
import { listed } from '../../../base/input/error.js';
import type { Source } from '../../../base/input/text.js';
import { plural } from '../../../render/text/figures.js';
import { few, paramLabel, paramWords, valueWords } from '../../../render/text/names.js';
import type { Run } from '../kept/runs.js';
import { optionsOf } from '../work/invocation.js';
import type { Reading } from '../work/reading.js';
import { changesBetween, type Question } from './question.js';

const nameOf = (given: unknown): string => (given as Source).name ?? String(given);

const OPTION_WORDS: Readonly<Record<string, (value: unknown) => string>> = {
  model: (model) => `the ${model} model`,
  bots: (bots) => `${String(bots).replace(',', ' against ')} bots`,
  matchup: (matchup) => `${matchup} armies`,
  army: (army) => `army ${nameOf(army)}`,
  armyB: (army) => `against ${nameOf(army)}`,
  roster: nameOf,
  terrain: nameOf,
  layout: nameOf,
  box: nameOf,
  pointsTable: nameOf,
  seed: (seed) => `seed ${seed}`,
  games: (games) => plural(Number(games), 'game'),
  tables: (tables) => plural(Number(tables), 'table'),
  eventRounds: (rounds) => plural(Number(rounds), 'round'),
  edgeLimit: (edge) => `an edge of ${Math.round(100 * Number(edge))}%`,
};

export function detailsOf({ work, rules }: Reading, { given, companions, details = [] }: Question): string[] {
  const { set = {}, ...options } = optionsOf(work, given);
  // Only a question about the scenario in hand leaves its system files to be understood.
  const params = companions ? [] : rules.params.filter(({ name }) => !Object.hasOwn(set, name));
  const settings = [...params.map(({ name, value }) => [name, value] as const), ...Object.entries(set)];
  return [
    ...details,
    ...settings.map(([name, value]) => {
      const param = rules.params.find((one) => one.name === name);
      return param ? `${paramLabel(param)}: ${valueWords(param, value)}` : `${paramWords(name)} ${value}`;
    }),
    ...Object.entries(OPTION_WORDS).flatMap(([key, words]) => (options[key] === undefined ? [] : words(options[key]))),
  ];
}

function withDetails(run: Run, all: readonly Run[]): string {
  const others = all.filter(({ title, details }) => title === run.title && details);
  const telling = run.details?.filter((detail) => others.some(({ details }) => !details?.includes(detail))) ?? [];
  return telling.length > 0 ? `${run.title} · ${few(telling)}` : run.title;
}

/** `all` has the latest first. What has no words of its own, such as a moved zone, is named as a change. */
export function titleAmong(run: Run, all: readonly Run[]): string {
  const title = withDetails(run, all);
  const alike = all.filter((one) => withDetails(one, all) === title).toReversed();
  const number = alike.indexOf(run);
  if (number === 0) return title;
  const changes = changesBetween(alike[number - 1].inputs ?? {}, run.inputs ?? {});
  const how = changes.length > 0 ? `after a change to ${listed(changes, 'and')}` : 'asked again';
  return `${title} · no. ${number + 1}, ${how}`;
}
