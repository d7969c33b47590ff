// Blocks of troops: all of them move, then shoot, then fight, and nerve decides who goes.
import { drawFrom } from '../../../base/random/spread.js';
import { NO_ONE } from '../../position.js';
import type { Battlefield } from '../battlefield.js';
import type { Ruleset } from '../ruleset.js';
import { offerLastMoves } from '../steps/activation.js';
import { RegimentApproaches } from './approaches.js';
import { RegimentCombat } from './combat.js';
import { fightingSteps } from './fighting.js';
import { RegimentMoves } from './moves.js';
import { OWN_ROLLS } from './state.js';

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
      'roll-rules': {
        play: () =>
          field.abilities.roll((piece, spreads) => {
            const stream = field.dice(piece, OWN_ROLLS.brackets);
            return spreads.map((spread) => drawFrom(spread, stream));
          }),
      },
      regenerate: { play: (piece) => nerve.regenerate(piece) },
      ...fightingSteps(field, combat),
      regroup: {
        play: () => offerLastMoves(field, position.onTableAmong(state.troops[state.troop]).filter(hasRouted)),
      },
    },
  };
}
