// Reads a One Page Rules list that Army Forge has shared as text, as a sheet with a row for each unit.
import { InputError, quote } from '../../base/input/error.js';
import { RowFault, readEach } from '../../base/input/faults.js';
import type { Headings } from '../../base/input/sheets/columns.js';
import { type Sheet, sheetOfRecords } from '../../base/input/sheets/sheet.js';
import type { Source } from '../../base/input/text.js';
import type { Coverage } from '../ability/coverage.js';
import { readSpecial } from '../ability/special.js';
import { LONGEST_SPECIAL } from './profile.js';
import { partsOf } from './squad-notation.js';

const TITLE = /^\+\+.*\+\+$/;
const GAME = /\[(?:([A-Z:]+) )?(\d+) ?pts\]/i;
/** Its other games, such as GFF, have lists of the same form and rules of their own. */
const PLAYED = /^(GF|AOF)$/i;
const UNIT = /^(?:(\d+) ?[x×] )?(.+?) ?\[(\d+)\][ |]*Q(\d+)\+? ?D(\d+)\+? ?\| ?([\d.,]+) ?pts\b(.*)$/i;
const LIKE_UNIT = /\[\d+\].*(pts|\bQ\d)|\bQ\d\+? D\d/i;
const JOINED = /^[|#]? ?joined to:?$/i;
const ARMED = /\bA ?\d+ ?[,)]/;
const EXAMPLE = 'Riflemen [10] Q5+ D5+ | 130pts | Fearless';
/** A unit with more models than this is seldom made of tough ones. */
const MOST_TOUGH = 6;

/** A unit's lines. `figures` is the first, with any that it was wrapped on to. */
interface Entry {
  number: number;
  figures: string;
  weapons: string;
  isJoined?: boolean;
}

type Cells = Record<'count' | 'name' | 'models' | 'quality' | 'defence' | 'cost' | 'special' | 'weapons', string>;

const isUnfinished = (text: string): boolean => /[,|]$/.test(text) || !partsOf(text);

/** With its title, and the numbers of the lines that are no part of it. */
function entriesIn({ name, text }: Source): { title: string; entries: Entry[]; strays: string[] } {
  const [entries, strays]: [Entry[], string[]] = [[], []];
  let title = '';
  let follows = false;
  for (const [k, typed] of text.split('\n').entries()) {
    const line = typed.replace(/\s+/g, ' ').trim();
    const last = entries.at(-1);
    const length = Math.max(line.length, last?.figures.length ?? 0, last?.weapons.length ?? 0);
    if (length > LONGEST_SPECIAL)
      throw new InputError(`${name}:${k + 1}: found ${length} characters, expected at most ${LONGEST_SPECIAL}.`);
    if (TITLE.test(line)) {
      if (last) throw new InputError(`${name}:${k + 1}: found a second list, expected one. Put each in its own file.`);
      title = line;
    } else if (LIKE_UNIT.test(line)) entries.push({ number: k + 1, figures: line, weapons: '' });
    else if (last && JOINED.test(line)) last.isJoined = true;
    else if (last && (ARMED.test(line) || (follows && isUnfinished(last.weapons))))
      last.weapons += `${last.weapons.endsWith(')') && partsOf(last.weapons) ? ',' : ''} ${line}`.trimEnd();
    else if (last && follows && line && !last.weapons) last.figures += ` ${line}`;
    else if (line) strays.push(String(k + 1));
    follows = line !== '';
  }
  return { title, entries, strays };
}

/** The title starts with the name that its owner gave it, as in "++ Night watch - Wardens (v3) [GF 905pts] ++". */
export function forgedListName(source: Source): string {
  return entriesIn(source).title.replace(/^\++|( - |\(v\d|\[|\+\+$).*/g, '');
}

function cellsOf({ name: file }: Source, { number, figures, weapons }: Entry): Cells {
  const found = UNIT.exec(figures);
  if (!found) {
    throw new RowFault(
      `${file}:${number}: found ${quote(figures)}, expected a unit with its figures, such as "${EXAMPLE}".`,
    );
  }
  const [, count = '1', name, models, quality, defence, cost, rest] = found;
  const rules = rest.split('|').filter((part) => !/^ ?(\d+ ?XP)? ?$/i.test(part));
  // Here a weapon with no count is always a single one.
  const armed = weapons.trim().replace(/^(?!\d+ ?[x×]|$)/i, '1x ');
  return { count, name, models, quality, defence, cost, special: rules.join(',').trim(), weapons: armed };
}

/** Army Forge puts no count before a rule with a number, however few of a unit's models have it. */
function specialOf({ name, models, special }: Cells, { find, abilities }: Coverage, choices: string[]): string {
  if (Number(models) === 1) return special;
  const counted = (partsOf(special) ?? [special]).map((text) => {
    const ability = readSpecial(text, find)[0]?.ability;
    if (!ability) return text;
    const { effects = [], gives } = abilities[ability];
    const what = `${quote(text)} of ${quote(name)}`;
    if (gives && Number(models) > MOST_TOUGH)
      choices.push(`${what} as for all ${models} models (write "1x ${text}" if it is for one)`);
    if (!effects.some(({ add }) => add?.tokens !== undefined)) return text;
    choices.push(`${what} as for one model`);
    return `1x ${text}`;
  });
  return counted.join(', ');
}

export function readArmyForge(source: Source, headings: Headings, coverage: Coverage): Sheet {
  const { title, entries, strays } = entriesIn(source);
  if (!entries.some(({ figures }) => /\bQ\d/i.test(figures))) {
    throw new InputError(
      `${source.name}: found an Army Forge list with no figures, expected lines such as "${EXAMPLE}". Share it as text again, in full.`,
    );
  }
  const units = readEach(entries, (entry) => cellsOf(source, entry));
  const choices: string[] = [];
  const records = units.map((unit, k) => {
    const host = entries[k].isJoined ? units.at(k + 1) : undefined;
    if (entries[k].isJoined && !host)
      throw new InputError(`${source.name}:${entries[k].number}: found no unit after "Joined to", expected one.`);
    const fits = host && Number(host.models) > 1 && Number(host.count) >= Number(unit.count);
    if (host && !fits)
      choices.push(`${quote(unit.name)} as a unit of its own, since ${quote(host.name)} cannot take it`);
    return { ...unit, special: specialOf(unit, coverage, choices), joins: fits ? host.name : '' };
  });
  const [, game = '', total] = GAME.exec(title) ?? [];
  const points = units.reduce((sum, { count, cost }) => sum + Number(count) * Number(cost), 0);
  if (game && !PLAYED.test(game)) choices.unshift(`this ${game} list as one for Grimdark Future or Age of Fantasy`);
  const lines = entries.map(({ number }) => number);
  return sheetOfRecords(source, records, headings, lines, choices, {
    'line% @, which no unit has a use for': strays,
    'its own total of @ points, which its units do not add up to': total && Number(total) !== points ? [total] : [],
  });
}
