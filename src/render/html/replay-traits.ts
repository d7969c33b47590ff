// What is true of a game and its pieces that settles a replay's choice of words.

import { InputError } from '../../base/input/error.js';
import type { RecordScorer } from '../../game/record/judge.js';
import type { UnitAbilities } from '../../rules/ability/compile.js';
import { ADD, MAY } from '../../rules/ability/parts.js';
import type { Rules } from '../../rules/scenario/rules.js';

/** Blocks halt, pivot and are hindered. Loose models stand still, and are only slowed. */
export const movesInBlocks = ({ pieces }: Rules): boolean => pieces.base === 'rectangle';

/** Where nerve is tested, a unit is routed and not destroyed. */
export const testsNerve = ({ battle }: Rules): boolean => battle.steps.turn.includes('nerve');

/** A record's special rules are only words, so any that could not be played come to nothing. */
function abilitiesOf({ battle }: Rules, special?: string): UnitAbilities {
  try {
    return battle.abilities.of(special);
  } catch (error) {
    if (error instanceof InputError) return battle.abilities.of();
    throw error;
  }
}

export function hasFlanks({ rules, record }: RecordScorer, piece: number): boolean {
  const { effects } = abilitiesOf(rules, record.pieces[piece].special);
  return !effects[MAY.flank].some(({ amount, when, unless }) => amount < 0 && !when && !unless);
}

/** Whether an ability is a roll to survive a killing blow. */
export const savesLife = (rules: Rules, ability?: string): boolean =>
  abilitiesOf(rules, ability).effects[ADD.survive].some((effect) => effect.ability === ability);

/** Whether an ability is a spell that must hit, and does no damage. */
export const isHex = (rules: Rules, ability?: string): boolean =>
  abilitiesOf(rules, ability).actions.some((action) => action.ability === ability && action.toHit);

const BEASTS_PARTS = new Map([
  ['arm', 'body'],
  ['cortex', 'spirit'],
  ['movement', 'legs'],
]);

/** What a warjack's system is called on this piece. */
export const partOf = ({ rules, position }: RecordScorer, piece: number, system: string): string =>
  (position.hasRole(piece, rules.battle.warbeasts) && BEASTS_PARTS.get(system)) || system;
