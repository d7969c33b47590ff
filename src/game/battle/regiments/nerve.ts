// Damage stays, and nerve decides who goes.
import { ADD, REROLL, WHEN } from '../../../rules/ability/parts.js';
import type { Profile } from '../../../rules/army/profile.js';
import { NO_ONE } from '../../position.js';
import { DISORDERED, WAVERING } from '../../state.js';
import { Situation } from '../abilities.js';
import { rollD6s } from '../attacks.js';
import { type Battlefield, ROLLS } from '../battlefield.js';

export const IN_MELEE = Object.assign(new Situation(), { conditions: WHEN.melee });
export const IN_SHOT = Object.assign(new Situation(), { conditions: WHEN.shot });

/** A double 1 always holds, and a double 6 at least wavers. */
export function nerveResult(roll: number, damage: number, { waver, rout }: Profile): 'steady' | 'wavering' | 'routed' {
  if (roll === 2) return 'steady';
  if (roll + damage >= rout) return 'routed';
  return waver > 0 && (roll === 12 || roll + damage >= waver) ? 'wavering' : 'steady';
}

/** Makes a regiment owe a test. The most that any of its attackers adds to the roll counts. */
export function oweTest({ state }: Battlefield, piece: number, by: number, added = 0): void {
  const owed = state.hurt.includes(piece);
  if (!owed) state.hurt.push(piece);
  state.hurtBy[piece] = by;
  state.nerveRoll[piece] = owed ? Math.max(added, state.nerveRoll[piece]) : added;
}

/** The names of the abilities that change a regiment's test. */
function modifiersOf({ abilities, state }: Battlefield, victim: number, shot: boolean): string {
  const attackers = state.troops[state.troop].filter((i) =>
    shot ? i === state.hurtBy[victim] : state.target[i] === victim,
  );
  const theirs = (state.nerveRoll[victim] ? attackers : []).flatMap((piece) =>
    abilities.namesBehind(piece, ADD.nerve_roll, shot ? IN_SHOT : IN_MELEE),
  );
  return [...new Set([...theirs, ...abilities.namesBehind(victim, ADD.nerve)])].join(', ');
}

function routs(field: Battlefield, victim: number, purpose: number): boolean {
  const { abilities, state } = field;
  // Under a deck, a regiment may test after each enemy troop's card in one round.
  const stream = field.dice(victim, purpose, field.rules.turns !== 'alternate' ? state.troops[state.troop][0] : NO_ONE);
  const added = state.nerveRoll[victim] - abilities.total(victim, ADD.nerve);
  for (let again = false; ; again = true) {
    const roll = rollD6s(2, stream);
    const result = nerveResult(roll, state.damage[victim] + added, state.profiles[victim]);
    const rerolled = result === 'routed' && !again && abilities.total(victim, REROLL.rout) > 0;
    const shrugsOn = result === 'wavering' ? abilities.total(victim, ADD.shrug) : Infinity;
    // The game rolls this as the unit's turn starts. No attack comes between, so it is rolled now, for its owner to plan on.
    const shrugged = shrugsOn <= 6 && rollD6s(1, stream) >= shrugsOn;
    if (field.log)
      field.tell(NO_ONE, victim, {
        type: 'nerve',
        roll,
        result: shrugged ? 'steady' : result,
        ...(shrugged && { shrugged_by: abilities.namesBehind(victim, ADD.shrug)[0] }),
        ...(added !== 0 && { added, ability: modifiersOf(field, victim, purpose === ROLLS.shotNerve) }),
        ...(rerolled && { rerolled, rerolled_by: abilities.namesBehind(victim, REROLL.rout)[0] }),
      });
    if (rerolled) continue;
    if (result === 'wavering') state.status[victim] |= shrugged ? DISORDERED : WAVERING;
    if (result === 'steady') field.healBy(victim, ADD.recover, abilities.total(victim, ADD.recover));
    return result === 'routed';
  }
}

/** Rolls the tests that are owed, and removes the routed together. */
export function testNerve(field: Battlefield, purpose: typeof ROLLS.nerve | typeof ROLLS.shotNerve): void {
  const { hurt, hurtBy } = field.state;
  if (hurt.length === 0) return;
  const routed = hurt.splice(0).filter((victim) => routs(field, victim, purpose));
  field.kill(
    routed.map((victim) => ({ victim, by: hurtBy[victim] })),
    purpose === ROLLS.nerve,
  );
}
