// Blocks of troops: all of them move, then shoot, then fight, and nerve decides who goes.
import { NO_ONE } from '../../position.js';
import type { Battlefield } from '../battlefield.js';
import type { Ruleset } from '../ruleset.js';
import { offerLastMoves } from '../steps/activation.js';
import { RegimentApproaches } from './approaches.js';
import { RegimentCombat } from './combat.js';
import { fightingSteps } from './fighting.js';
import { RegimentMoves } from './moves.js';

export function regiments(field: Battlefield): Ruleset {
  const { state, position } = field;
  const combat = new RegimentCombat(field);
  const nerve = combat.morale;
  const hasRouted = (piece: number): boolean =>
    state.target[piece] !== NO_ONE && position.destroyed[state.target[piece]] === 1;
  return {
    movement: new RegimentMoves(field),
    approaches: new RegimentApproaches(field),
    combat,
    steps: {
      regenerate: { play: (piece) => nerve.regenerate(piece) },
      ...fightingSteps(field, combat),
      regroup: {
        play: () => offerLastMoves(field, position.onTableAmong(state.troops[state.troop]).filter(hasRouted)),
      },
    },
  };
}
