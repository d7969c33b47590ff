// What a hit does to a battlegroup's model: focus may turn it aside, systems are lost, and the tough may live.
import { MAY } from '../../../rules/ability/parts.js';
import { NO_ONE } from '../../position.js';
import type { Battlefield } from '../battlefield.js';
import { CAMPING, type Focus } from './focus.js';
import { type BattlegroupState, DOWN, NO_ARM, NO_CORTEX, NO_LEGS, OWN_ROLLS } from './state.js';

const SYSTEMS = [
  { bit: NO_ARM, name: 'arm' },
  { bit: NO_CORTEX, name: 'cortex' },
  { bit: NO_LEGS, name: 'movement' },
] as const;
/** A caster spends no focus on a lesser hit, unless it would kill. */
const WORTH_FOCUS = 3;

export function knockDown(field: Battlefield, piece: number, by: number): void {
  if (field.state.status[piece] & DOWN || field.isObject(piece)) return;
  field.state.status[piece] |= DOWN;
  if (field.log) field.tell(by, piece, { type: 'knock-down' });
}

/** One system goes at half of its health, and another with each further sixth. Which one is by chance. */
function loseSystems(field: Battlefield, { crippled, focus }: BattlegroupState, piece: number): void {
  const { damage, profiles } = field.state;
  const lost = Math.min(SYSTEMS.length, Math.floor((6 * damage[piece]) / profiles[piece].health) - 2);
  let left = SYSTEMS.filter(({ bit }) => (crippled[piece] & bit) === 0);
  while (SYSTEMS.length - left.length < lost) {
    const system = field.dice(piece, OWN_ROLLS.system, NO_ONE, left.length).pick(left);
    left = left.filter((other) => other !== system);
    crippled[piece] |= system.bit;
    if (system.bit === NO_CORTEX) focus[piece] = 0;
    if (field.log) field.tell(NO_ONE, piece, { type: 'crippled', system: system.name });
  }
}

/** Puts a hit's damage on a model. It returns the piece that took it, which for a warlock may be a beast. */
export function takeHit(field: Battlefield, own: BattlegroupState, focus: Focus, piece: number, dealt: number): number {
  const { state } = field;
  const { damage, profiles } = state;
  let [victim, taken] = [piece, dealt];
  const serious = dealt >= Math.min(WORTH_FOCUS, profiles[piece].health - damage[piece]);
  if (serious && own.focus[piece] > 0 && focus.isCaster(piece)) {
    const beast = field.abilities.may(piece, MAY.transfer) ? focus.beastFor(piece) : NO_ONE;
    const saved = beast === NO_ONE ? Math.min(dealt, CAMPING) : Math.min(dealt, profiles[beast].health - damage[beast]);
    own.focus[piece]--;
    if (field.log) field.tell(NO_ONE, piece, { type: 'heal', healed: saved, ability: 'Focus' });
    taken = dealt - saved;
    if (beast !== NO_ONE) {
      damage[piece] += taken;
      [victim, taken] = [beast, saved];
      if (field.log) field.tell(piece, beast, { type: 'transfer', damage: saved });
    }
  }
  damage[victim] += taken;
  if (taken > 0 && focus.needsControl(victim) && damage[victim] < profiles[victim].health)
    loseSystems(field, own, victim);
  return victim;
}
