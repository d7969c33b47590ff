// What a zone is worth, to either side or to each.
import type { Expression } from '../../../rules/scenario/expression.js';
import type { WorthEntry } from '../../../rules/scenario/schema.js';
import type { SideName } from '../../../rules/scenario/vocabulary.js';
import type { Draft } from './draft.js';
import { groupOf, keyFor, modeOf, worthsOf } from './scoring.js';

/** A number goes into a parameter, and anything else is written as an expression. `side` is for a worth that differs by side. */
export function setWorth(draft: Draft, zone: string, index: number, value: Expression, side?: string): void {
  const award = draft.file.scoring[index];
  const worths = { ...worthsOf(draft.file, award) };
  const [parent, key] =
    award.points === undefined ? [worths, keyFor(draft.file, award, zone) as string] : [Object(award), 'points'];
  const [holder, at] = side ? [parent[key], side] : [parent, key];
  const before = holder[at];
  holder[at] = typeof value === 'number' ? draft.figure(zone, 'vp', before, value) : value;
  if (holder[at] === before) return;
  if (award.points === undefined) {
    // Zones that shared the parameter go on being worth the same.
    for (const other of Object.keys(worths))
      if (draft.isParam(before) && worths[other] === before) worths[other] = holder[at];
    award[modeOf(award)] = worths;
  }
  draft.forgetTopScore();
}

const partsOf = (worth: WorthEntry): Expression[] => (typeof worth === 'object' ? Object.values(worth) : [worth]);

/** Changes a zone's worth, and that of each zone that is linked to it and worth the same, whichever way round. */
export function changeWorths(
  draft: Draft,
  zone: string,
  index: number,
  change: (worth: WorthEntry, zone: string) => WorthEntry,
): void {
  const award = draft.file.scoring[index];
  const worths = { ...worthsOf(draft.file, award) };
  const key = keyFor(draft.file, award, zone) as string;
  const worth = worths[key];
  const isAlike = (other: string): boolean => partsOf(worths[other]).sort().join() === partsOf(worth).sort().join();
  for (const other of groupOf(draft.file, award, key).filter(isAlike)) worths[other] = change(worth, other);
  award[modeOf(award)] = worths;
  draft.forgetTopScore();
}

/**
 * The side that is further from the zone is paid `value`, and its twins in the other half pay the other way round.
 * From then on each worth is its side's, wherever the zone goes.
 */
export function splitWorth(
  draft: Draft,
  zone: string,
  index: number,
  value: number,
  halfOf: (zone: string) => SideName,
): void {
  const far = draft.declare(zone, 'vp', value, halfOf(zone) === 'a' ? '_b' : '_a');
  changeWorths(draft, zone, index, (worth, other) => {
    const [near] = partsOf(worth);
    return halfOf(other) === 'a' ? { a: near, b: far } : { a: far, b: near };
  });
}

/** Both sides are paid the worth that was there first. */
export function joinWorths(draft: Draft, zone: string, index: number): void {
  const age = (part: Expression): number => Object.keys(draft.file.params ?? {}).indexOf(String(part));
  changeWorths(draft, zone, index, (worth) => partsOf(worth).sort((p, q) => age(p) - age(q))[0]);
}
