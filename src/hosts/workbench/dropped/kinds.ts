// Tells what each of the files that were dropped together is for.

import { formatOf, isArmyForge, mistaken } from '../../../base/input/appearance.js';
import { readDocuments } from '../../../base/input/document.js';
import { InputError } from '../../../base/input/error.js';
import { isSheet } from '../../../base/input/file-name.js';
import type { Source } from '../../../base/input/text.js';
import { documentKind, sheetKind } from '../../../commands/common/file-kind.js';
import { isBattleScribe } from '../../../rules/army/battlescribe.js';
import { readPointsTable } from '../../../sim/study/points-table.js';
import { holdsLink } from '../work/link.js';
import { tried } from '../work/reading.js';
import { gamesFoundIn } from '../work/results-file.js';
import { work } from '../work/store.js';
import { isOrganising, view } from '../work/view.js';
import { holdsAllScenarios } from './all-scenarios.js';
import { namesList } from './named-lists.js';
import type { Place } from './places.js';

/** A `companion` is the roster that a system file names, and a `list` is an army that a scenario names. */
export type Kind = Place | 'scenario' | 'all scenarios' | 'pack' | 'system' | 'companion' | 'list' | 'link';

export interface Dropped {
  source: Source;
  kind: Kind;
}

const EXPECTED = 'a scenario, a system, an army, terrain, tournament points or results';
const NOT_FOR_THE_PAGE = { run: 'a saved run', checks: 'a file of checks' };

function keysKind(source: Source): ReturnType<typeof documentKind> {
  const named = /\.(ya?ml|json)$/i.test(source.name);
  try {
    const value = readDocuments(source)[0]?.value;
    return documentKind(source.name, value) ?? (named && !(value instanceof Object) ? 'scenario' : undefined);
  } catch {
    // A scenario is what people write by hand, and so what they break.
    return named || /^scoring:/m.test(source.text) ? 'scenario' : undefined;
  }
}

/** Results come with all manner of headings, so their own view takes any sheet that is not plainly something else. */
function kindOfSheet(source: Source): Kind {
  if (view.value !== 'Real results') return sheetKind(source).kind;
  const seems = tried(() => sheetKind(source));
  if (seems instanceof InputError) return 'results';
  const { kind, ruleset } = seems;
  const isPlain =
    kind === 'points'
      ? !(tried(() => readPointsTable(source)) instanceof InputError)
      : ruleset || (kind !== 'army' && gamesFoundIn(source) instanceof InputError);
  return isPlain ? kind : 'results';
}

/** Throws an `InputError` for a file that has no place here. */
export function kindOf(source: Source): Kind {
  const { name, text } = source;
  if (holdsAllScenarios(source)) return 'all scenarios';
  if (isBattleScribe(source)) return 'army';
  const kind = /\.(csv|tsv)$/i.test(name) ? undefined : keysKind(source);
  if (kind === 'run' || kind === 'checks')
    throw new InputError(`${name} is ${NOT_FOR_THE_PAGE[kind]}, which this page has no use for.`);
  // A table from a pack is a record with no pieces, and any other record's table will do as well.
  if (kind) return kind === 'record' ? 'layout' : kind;
  if (holdsLink(text)) return 'link';
  if (isArmyForge(source)) return 'army';
  const seems = formatOf(source);
  if (seems) throw mistaken(source, seems, EXPECTED);
  if (isSheet(name)) return kindOfSheet(source);
  throw new InputError(`${name}: found some other kind of file, expected ${EXPECTED}.`);
}

/** Settles what a file alone cannot: whose army it is, whether it is a roster, and whose terrain. */
export function sortedOut(files: readonly Dropped[]): Dropped[] {
  const { companions, armyB, scenario } = work.value;
  const opened = files.flatMap(({ source, kind }) => (kind === 'scenario' || kind === 'pack' ? source : []));
  const systems = files.filter(({ kind }) => kind === 'system');
  const isCompanion = (name: string): boolean =>
    systems.some(({ source }) => source.text.includes(name)) || companions.some((one) => one.name === name);
  let armies = 0;
  return files.map(({ source, kind }): Dropped => {
    if (kind === 'terrain' && isOrganising()) return { source, kind: 'box' };
    if (kind !== 'army') return { source, kind };
    if ((opened.length > 0 ? opened : [scenario]).some((one) => namesList(one, source)))
      return { source, kind: 'list' };
    if (isCompanion(source.name)) return { source, kind: 'companion' };
    if (isSheet(source.name) && /roster/i.test(source.name)) return { source, kind: 'roster' };
    const isSideBs = typeof armyB === 'object' && armyB.name === source.name;
    return { source, kind: isSideBs || armies++ > 0 ? 'armyB' : 'army' };
  });
}
