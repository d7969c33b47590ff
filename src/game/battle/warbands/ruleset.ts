// Troops of single models, which move, shoot and then fight together.
import type { Battlefield } from '../battlefield.js';
import { ModelApproaches } from '../models/approaches.js';
import { ModelMoves } from '../models/moves.js';
import type { Ruleset } from '../ruleset.js';
import { offerLastMoves } from '../steps/activation.js';
import { afflictionSteps } from './afflictions.js';
import { WarbandCombat } from './combat.js';

export function warbands(field: Battlefield): Ruleset {
  const { state } = field;
  const combat = new WarbandCombat(field);
  return {
    movement: new ModelMoves(field, combat),
    approaches: new ModelApproaches(field, combat),
    combat,
    steps: {
      ...afflictionSteps(field, combat),
      fight: { play: () => combat.fightAll(state.troops[state.troop]) },
      withdraw: { play: () => offerLastMoves(field, combat.takeWithdrawing()) },
    },
  };
}
