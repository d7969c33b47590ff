// What a hit does to a battlegroup's model: focus may turn it aside, systems are lost, and the tough may live.
import type { Side } from '../../../rules/scenario/vocabulary.js';
import { NO_ONE } from '../../position.js';
import type { Battlefield } from '../battlefield.js';
import type { Asking } from '../question.js';
import { type Steps, type Task, task } from '../steps/step.js';
import { byKiller } from '../tokens.js';
import type { BattlegroupCombat } from './combat.js';
import { CAMPING } from './focus.js';
import { type BattlegroupState, DOWN, NO_ARM, NO_CORTEX, NO_LEGS, OWN_ROLLS } from './state.js';

const SYSTEMS = [
  { bit: NO_ARM, name: 'arm' },
  { bit: NO_CORTEX, name: 'cortex' },
  { bit: NO_LEGS, name: 'movement' },
] as const;
/** As a rule, a caster spends no focus on a lesser hit, unless it would kill. */
const WORTH_FOCUS = 3;

const [TAKE, LESSEN] = ['take it', 'lessen it'];

interface Hit {
  readonly damage: number;
  readonly by: number;
  readonly inMelee: boolean;
  readonly knocksDown: boolean;
}

export const hitOn = (piece: number, hit: Hit): Task => task('hit', piece, hit);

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

export function woundSteps(field: Battlefield, combat: BattlegroupCombat): Steps {
  const { state, position } = field;
  const { own, points: focus } = combat;
  const healthLeft = (piece: number): number => state.profiles[piece].health - state.damage[piece];

  function knockDown(piece: number, by: number): void {
    if (state.status[piece] & DOWN || field.isObject(piece) || combat.isHuge(piece)) return;
    state.status[piece] |= DOWN;
    if (field.log) field.tell(by, piece, { type: 'knock-down' });
  }

  /** A warlock takes the fury of a beast that an enemy kills, but not of one that dies of a hit that it was `passed`. */
  function kill(victim: number, by: number, inMelee: boolean, passed: boolean): void {
    const warlock = own.fury[victim] > 0 && by !== NO_ONE && !passed ? focus.warlockOf(victim) : undefined;
    if (warlock !== undefined) focus.leach(warlock, victim);
    field.kill([{ victim, by }], inMelee ? byKiller : undefined);
  }

  function wound(piece: number, damage: number): void {
    state.damage[piece] += damage;
    if (damage > 0 && focus.needsControl(piece) && healthLeft(piece) > 0) loseSystems(field, own, piece);
  }

  /** `how` is `TAKE`, `LESSEN`, or the warbeast that takes the hit. */
  function land(piece: number, { damage, by, inMelee, knocksDown }: Hit, how: string | number): void {
    const beast = typeof how === 'number' ? how : NO_ONE;
    const saved = how === TAKE ? 0 : Math.min(damage, beast === NO_ONE ? CAMPING : healthLeft(beast));
    if (how !== TAKE) {
      focus.spend(piece, 1);
      if (field.log) field.tell(NO_ONE, piece, { type: 'heal', healed: saved, ability: 'Focus' });
    }
    if (beast !== NO_ONE) {
      if (field.log) field.tell(piece, beast, { type: 'transfer', damage: saved });
      wound(beast, saved);
    }
    wound(piece, damage - saved);
    for (const victim of beast === NO_ONE ? [piece] : [beast, piece]) {
      if (healthLeft(victim) > 0) continue;
      if (combat.dies(victim, by)) kill(victim, by, inMelee && victim === piece, victim === beast);
      else knockDown(victim, NO_ONE);
    }
    if (knocksDown && position.onTable[piece] && !state.score.over) knockDown(piece, by);
  }

  const waysToTake = (caster: number): (string | number)[] => [
    TAKE,
    ...focus.shieldsOf(caster).sort((p, q) => healthLeft(q) - healthLeft(p)),
    ...(focus.isWarlock(caster) ? [] : [LESSEN]),
  ];

  return {
    // A caster may spend a point on a hit, whoever's turn it is: to lessen it, or for a warlock to pass it to a beast.
    hit: {
      ask(piece, hit: Hit) {
        const options = hit.damage > 0 && focus.left(piece) > 0 && focus.isCaster(piece) ? waysToTake(piece) : [];
        if (options.length < 2) {
          land(piece, hit, TAKE);
          return undefined;
        }
        const usual = Number(hit.damage >= Math.min(WORTH_FOCUS, healthLeft(piece)));
        return { kind: 'option', side: position.side[piece] as Side, piece, about: 'hit', options, usual };
      },
      answer: (index: number, { piece, options }: Asking<'option'>, hit: Hit) => land(piece, hit, options[index]),
    },
  };
}
