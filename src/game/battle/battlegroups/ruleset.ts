// Casters with their machines and beasts. Each unit moves and attacks before the next.
import type { Battlefield } from '../battlefield.js';
import { ModelApproaches } from '../models/approaches.js';
import { ModelMoves } from '../models/moves.js';
import type { Ruleset } from '../ruleset.js';
import { allotmentSteps } from './allotment.js';
import { BattlegroupCombat } from './combat.js';

export function battlegroups(field: Battlefield): Ruleset {
  const combat = new BattlegroupCombat(field);
  const focus = combat.points;
  return {
    movement: new ModelMoves(field, combat),
    approaches: new ModelApproaches(field, combat),
    combat,
    steps: {
      ...allotmentSteps(field, combat),
      force: { play: (piece) => focus.isWarbeast(piece) && focus.replenish(piece) },
      'stand-up': { play: (piece) => combat.standUp(piece) },
      strike: { play: (piece) => combat.strike(piece) },
    },
  };
}
