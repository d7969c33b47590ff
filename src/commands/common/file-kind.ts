// What a file is for, judged by its headings or its keys, so that a broken one is still known.
import { InputError } from '../../base/input/error.js';
import { checkTextSize } from '../../base/input/file.js';
import { columnsIn } from '../../base/input/sheet.js';
import type { Source } from '../../base/input/text.js';
import { readCollection } from '../../game/table/terrain-file.js';
import { isBattleScribe } from '../../rules/army/battlescribe.js';
import type { Ruleset } from '../../rules/army/profile.js';
import { isPack, PACK_FILE } from '../../rules/pack/pack-file.js';
import { MOST_MEGABYTES } from './files.js';

const TELLING_HEADINGS = {
  name: ['unit', 'unit name'],
  cost: ['points', 'pts'],
  kind: ['terrain'],
  type: [],
  count: [],
  diameter: [],
  x: [],
  nerve: ['ne'],
  armour: ['armor', 'arm'],
  scenario: ['mission'],
  winner: ['victor', 'opponent', 'player 1', 'player a', 'first points', 'a points', 'score 1', 'vp 1', 'first turn'],
  result: ['outcome'],
};

function isCollection(source: Source): boolean {
  checkTextSize(source, MOST_MEGABYTES.sheet);
  try {
    readCollection({ ...source, onPassedOver: undefined });
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** An army's columns may also show the rules that it was written for. */
export function sheetKind(source: Source): {
  kind: 'results' | 'points' | 'layout' | 'terrain' | 'army';
  ruleset?: Ruleset;
} {
  if (isBattleScribe(source)) return { kind: 'army', ruleset: 'regiments' };
  const columns = columnsIn(source, TELLING_HEADINGS);
  const has = (column: string): boolean => columns.has(column);
  // A list for one game may name its scenario or opponent, but only an army has a unit's figures.
  if (has('nerve') || has('armour')) return { kind: 'army', ruleset: has('nerve') ? 'regiments' : 'battlegroups' };
  if (has('scenario') || has('winner')) return { kind: 'results' };
  if (has('result')) return { kind: 'points' };
  if (has('x')) return { kind: 'layout' };
  // Units have names and types too, so with both only the rows can tell.
  if (has('kind') || (has('type') && (!has('name') || isCollection(source)))) return { kind: 'terrain' };
  return { kind: 'army' };
}

/** `base` is the file's name without its folder. Undefined if it is no file of ours. */
export function documentKind(
  base: string,
  value: unknown,
): 'pack' | 'system' | 'run' | 'checks' | 'record' | 'layout' | 'scenario' | undefined {
  const has = (...keys: string[]): boolean => keys.some((key) => Object.hasOwn(Object(value), key));
  if (base === PACK_FILE && isPack(value)) return 'pack';
  if (has('extends', 'turns')) return 'system';
  if (has('arms')) return 'run';
  if (has('expect')) return 'checks';
  if (has('scenario', 'pieces', 'moments')) return 'record';
  if (has('terrain') && !has('system', 'scoring')) return 'layout';
  return has('format', 'id', 'system', 'zones', 'scoring') ? 'scenario' : undefined;
}
