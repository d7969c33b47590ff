// As a turn opens, warlocks leach, and casters hand points to their warjacks, and pay to keep their spells up.
import type { Action } from '../../../rules/ability/compile.js';
import type { Profile } from '../../../rules/army/profile.js';
import { NO_ONE } from '../../position.js';
import { grant, NO_FIGURES, type Use, useOf } from '../actions.js';
import type { Battlefield } from '../battlefield.js';
import { type Asking, NO_ACTION } from '../question.js';
import { type Steps, task } from '../steps/step.js';
import type { BattlegroupCombat } from './combat.js';

const ALLOT: Action = { ...NO_FIGURES, ability: 'Focus', does: 'allot' };
const UPKEEP = 1;

export function allotmentSteps(field: Battlefield, combat: BattlegroupCombat): Steps {
  const { state, position } = field;
  const focus = combat.points;
  const known = new Map<Profile, number[]>();

  /** The share that one more point adds to what a warjack can do. */
  function gainOf(piece: number): number {
    const jack = state.profiles[piece];
    const harms =
      known.get(jack) ?? Array.from({ length: jack.boosts + 1 }, (_, points) => combat.harmToOwnKind(jack, points));
    known.set(jack, harms);
    const has = focus.left(piece);
    return (harms[has + 1] - harms[Math.max(1, has)]) / (harms[jack.boosts] || 1);
  }

  function usesOf(caster: number): Use[] {
    const uses = state.lapsing
      .filter(({ by, piece }) => by === caster && position.onTable[piece])
      .map(({ action, piece }) => useOf(action, piece, 1, NO_ONE, UPKEEP));
    for (let piece = 0; piece < position.count; piece++)
      if (focus.mayBeGivenMore(caster, piece)) uses.push(useOf(ALLOT, piece, gainOf(piece)));
    return uses;
  }

  return {
    focus: {
      play() {
        const warlocks = state.waiting.filter((piece) => focus.isWarlock(piece));
        const beasts = state.waiting.filter((piece) => focus.isWarbeast(piece));
        // A list may give warbeasts to a caster that cannot leach. They then keep no fury.
        if (!position.onTableOf(state.side).some((piece) => focus.isWarlock(piece)))
          for (const beast of beasts) combat.own.fury[beast] = 0;
        field.next(
          ...warlocks.map((warlock) => task('leach', warlock)),
          ...beasts.map((beast) => task('threshold', beast)),
          task('replenish'),
          ...state.waiting.filter((piece) => focus.isCaster(piece)).map((caster) => task('allot', caster)),
        );
      },
    },
    replenish: {
      play() {
        for (const piece of state.waiting) if (!focus.isWarlock(piece)) focus.replenish(piece);
      },
    },

    allot: {
      ask(piece) {
        const uses = focus.left(piece) > 0 ? usesOf(piece) : [];
        return uses.length > 0 ? { kind: 'action', side: state.side, piece, uses } : undefined;
      },
      answer(index: number, { piece, uses }: Asking<'action'>) {
        if (index === NO_ACTION) return;
        const { action, target, cost } = uses[index];
        focus.spend(piece, cost);
        if (field.log)
          field.tell(piece, target, { type: action.grants ? 'upkeep' : 'action', ability: action.ability });
        if (action.grants) grant(state, piece, target, action);
        else focus.spend(target, -1);
        field.next(task('allot', piece));
      },
    },
  };
}
