// Notes the keys and names in a scenario that are valid, but can change no game.
import { listed, type Path, quote } from '../../../base/input/error.js';
import { fixedValue } from '../expression.js';
import { type Award, isPlacedBySides, type Rules } from '../rules.js';
import type { AwardEntry, ScenarioFile } from '../schema.js';
import { SLOT, type Variable } from '../variables.js';
import type { Context } from './context.js';

type Entry = Omit<AwardEntry, 'when'>;

const WHO_COUNTS = ['roles', 'except', 'formation', 'whole_unit', 'by', 'at_least', 'at_most', 'once'] as const;

function noteKeys<Keyed>(
  context: Context,
  entry: Keyed,
  keys: readonly (keyof Keyed & string)[],
  path: Path,
  why: string,
): void {
  const idle = keys.filter((key) => entry[key] !== undefined);
  if (idle.length > 0) context.passOver(path, `${listed(idle.map(quote), 'and')} can do nothing here, since ${why}.`);
}

/** The names that an award may read which are always 0 for it, each with the reason. */
function alwaysZero({ system }: Context, award: Award): Partial<Record<Variable, string | false>> {
  const nowhere = award.mode !== 'at' && 'the award names no zone with "at"';
  const lacks = (figure: 'size' | 'strength'): string | false =>
    !system.pieces.needs.includes(figure) && `${system.name} pieces have no ${figure}`;
  return {
    victim_in: nowhere,
    killer_in: nowhere,
    victim_size: lacks('size'),
    victim_strength: lacks('strength'),
    carrier_in: !award.carriedInto && 'the award names no zone with "carried_into"',
  };
}

function noteAward(context: Context, entry: Entry, award: Award): void {
  const { path, keptBy, after, targets } = award;
  const formulas = [award.condition, ...targets.map(({ worth }) => worth), ...(award.points ? [award.points] : [])];
  for (const [name, why] of Object.entries(alwaysZero(context, award))) {
    if (why && formulas.some(({ slots }) => slots.includes(SLOT[name as Variable])))
      context.passOver(path, `"${name}" is always 0, since ${why}.`);
  }
  const unplaced = targets.find(({ zone, worth }) => worth.slots.includes(SLOT.placed) && !isPlacedBySides(zone));
  if (unplaced) context.passOver(path, `"placed" is always 0, since neither side places ${quote(unplaced.zone.name)}.`);
  if (typeof entry.at === 'object' && !Array.isArray(entry.at))
    context.passOver([...path, 'at'], 'the worths here do nothing, since a kill pays its "points".');
  if (keptBy) {
    const where = award.carriedInto ? [] : (['in', 'within'] as const);
    noteKeys(
      context,
      entry,
      [...where, ...WHO_COUNTS, 'owners_choice'],
      path,
      `it pays the ${keptBy}, whoever is near`,
    );
  }
  if (entry.owners_choice === undefined) noteKeys(context, entry, ['choice_within'], path, 'it has no "owners_choice"');
  if (award.choiceWithin && fixedValue(award.choiceWithin.exists) === undefined)
    context.passOver(
      [...path, 'choice_within'],
      `${quote(award.choiceWithin.name)} serves for this whether it exists or not.`,
    );
  if (award.when === 'game-end' && (after?.optional || after?.does === 'move'))
    noteKeys(context, entry, ['after'], path, 'nobody chooses once the game is over');
  const shared = after && targets.find(({ zone }) => zone.kind === 'fixed' && zone.perSide);
  if (shared)
    context.passOver([...path, 'after'], `this acts on both sides' copies of ${quote(shared.zone.name)} at once.`);
}

/** The awards include those that a parameter has switched off. */
export function noteIdleKeys(
  context: Context,
  file: ScenarioFile,
  awards: readonly Award[],
  tiebreaks: readonly Award[],
  tokens: Rules['tokens'],
): void {
  for (const [i, award] of awards.entries()) noteAward(context, file.scoring[i], award);
  for (const [i, award] of tiebreaks.entries()) noteAward(context, file.tiebreaks?.[i] ?? {}, award);
  for (const [i, step] of (file.setup ?? []).entries()) {
    if (!('place' in step) || !step.at) continue;
    const keys = ['edge_gap', ...(step.nominated === undefined ? (['by', 'starts'] as const) : [])] as const;
    noteKeys(context, step, keys, ['setup', i], 'its markers have fixed places');
  }
  for (const name of Object.keys(file.counters ?? {})) {
    if (!file.scoring.some(({ counter }) => counter === name))
      context.passOver(['counters', name], 'no award adds to this, so it is always 0.');
  }
  const read = [...awards, ...tiebreaks].flatMap(({ targets }) => targets.map(({ zone }) => zone.name));
  for (const name of [...tokens.keys()].map((token) => token.name).filter((token) => !read.includes(token)))
    context.passOver(['tokens', name], 'no award names this, so nobody carries it.');
}
