// A piece's shots, and its spells and other actions.
import { NO_ONE } from '../../position.js';
import { MAY_SHOOT } from '../../state.js';
import { Actions } from '../actions.js';
import type { Battle } from '../battle.js';
import { type Asking, IllegalAnswer, NO_ACTION } from '../question.js';
import { type Step, type Steps, task } from './step.js';

export function shootingSteps({ field, state, ruleset: { combat } }: Battle): Steps {
  const { position } = state;
  const actions = new Actions(field, combat);

  /** `onUse` is what follows from a piece's using an action. */
  const acting = (onUse: (piece: number) => void): Step => ({
    ask(piece) {
      const uses = field.abilities.ofPiece[piece].actions.length > 0 && actions.usesOf(piece);
      return uses && uses.length > 0 ? { kind: 'action', side: state.side, piece, uses } : undefined;
    },
    answer(index: number, { piece, uses }: Asking<'action'>) {
      if (index === NO_ACTION) return;
      onUse(piece);
      actions.use(piece, uses[index]);
    },
  });

  const shoot: Step = {
    ask: (piece) => (combat.mayShoot(piece) ? { kind: 'target', side: state.side, piece } : undefined),
    answer(target: number, { piece }: Asking<'target'>) {
      if (target === NO_ONE) return;
      if (!position.isEnemy(piece, target) || !combat.aim(piece, target, { mean: 0, variance: 0 }))
        throw new IllegalAnswer(`${position.names[piece]} has no shot at piece ${target}.`);
      combat.shoot(piece, target);
    },
  };

  return {
    act: acting((piece) => {
      state.status[piece] &= ~MAY_SHOOT;
    }),
    spend: acting((piece) => field.next(task('spend', piece))),
    shoot,
    'shoot-all': shoot,
  };
}
