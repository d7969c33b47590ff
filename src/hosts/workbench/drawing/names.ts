// Renaming a zone, and the parameters that are named for a zone or a side.
import { InputError, own, quote } from '../../../base/input/error.js';
import type { ParamEntry, ScenarioFile } from '../../../rules/scenario/schema.js';
import { type Draft, withKey } from './draft.js';
import { kindOf, PARAMS, prefixOf } from './params.js';
import { MODES } from './scoring.js';

const MOST_LETTERS = 80;
/** Their values are words or zones' names, never expressions. */
const NOT_EXPRESSIONS = [
  'id',
  'name',
  'system',
  'about',
  'credit',
  'rule',
  'place',
  'draft',
  'on',
  'sets',
  'style',
  'army',
  'units',
  'carried_into',
  'choice_within',
  'lying_in',
  'towards',
  'enter',
];

/** A copy of any part of a file, whose expressions read another parameter. */
export function reading<T>(part: T, from: string, to: string): T {
  if (typeof part === 'string') return part.replace(new RegExp(`\\b${from}\\b`, 'g'), to) as T;
  if (Array.isArray(part)) return part.map((one) => reading(one, from, to)) as T;
  if (!(part instanceof Object)) return part;
  return Object.fromEntries(
    Object.entries(part).map(([key, value]) => [key, NOT_EXPRESSIONS.includes(key) ? value : reading(value, from, to)]),
  ) as T;
}

function renameParam(draft: Draft, from: string, to: string): void {
  const file = reading(draft.file, from, to);
  file.params = withKey(file.params ?? {}, from, to);
  for (const ruling of file.rulings ?? []) ruling.try = ruling.try?.map((trial) => withKey(trial, from, to));
  draft.file = file;
}

/** Gives the parameters that are labelled for one zone or side to another. It may replace `draft.file`. */
export function relabelParams(
  draft: Draft,
  from: string,
  to: string,
  params = Object.keys(draft.file.params ?? {}),
): void {
  const [before, after] = [from, to].map(prefixOf);
  for (const param of params) {
    const entry = own(draft.file.params, param);
    const kind = kindOf(entry, from);
    if (!kind) continue;
    (entry as ParamEntry).about = PARAMS[kind].about(to);
    if (before !== after && param.startsWith(before))
      renameParam(draft, param, draft.freeParam(after + param.slice(before.length)));
  }
}

/** The parameters that were named for it follow. */
export function renameZone(draft: Draft, from: string, to: string): void {
  if (to === from) return;
  if (to === '' || to.length > MOST_LETTERS || to === '__proto__')
    throw new InputError(`Name: found ${quote(to)}, expected a name of 1 to ${MOST_LETTERS} letters.`);
  if (draft.names.includes(to)) throw new InputError(`Something is called ${quote(to)} already.`);
  const { file } = draft;
  const renamed = (name: string): string => (name === from ? to : name);
  file.zones &&= withKey(file.zones, from, to);
  file.tokens &&= withKey(file.tokens, from, to);
  file.sets &&= Object.fromEntries(Object.entries(file.sets).map(([set, members]) => [set, members.map(renamed)]));
  for (const object of Object.values(file.objects ?? {})) object.on = renamed(object.on);
  for (const step of file.setup ?? []) {
    if ('place' in step) step.place = renamed(step.place);
    if ('draft' in step) step.draft = renamed(step.draft);
  }
  for (const award of [...file.scoring, ...(file.tiebreaks ?? [])] as ScenarioFile['scoring']) {
    for (const mode of MODES) {
      const given = award[mode];
      if (given !== undefined)
        award[mode] =
          typeof given === 'string'
            ? renamed(given)
            : Array.isArray(given)
              ? given.map(renamed)
              : withKey(given, from, to);
    }
    award.carried_into &&= renamed(award.carried_into);
    award.choice_within &&= renamed(award.choice_within);
    award.lying_in &&= renamed(award.lying_in);
    award.towards &&= renamed(award.towards);
  }
  for (const entry of file.reserves ?? [])
    entry.enter &&= typeof entry.enter === 'string' ? renamed(entry.enter) : entry.enter.map(renamed);
  relabelParams(draft, from, to);
}
