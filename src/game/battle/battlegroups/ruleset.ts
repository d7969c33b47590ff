// Casters with their machines and beasts. Each unit moves and attacks before the next.
import type { Battlefield } from '../battlefield.js';
import { ModelApproaches } from '../models/approaches.js';
import { ModelMoves } from '../models/moves.js';
import type { Ruleset } from '../ruleset.js';
import { allotmentSteps } from './allotment.js';
import { assaultSteps } from './assault.js';
import { BattlegroupCombat, type CheckedMove } from './combat.js';
import { furySteps } from './fury.js';
import { powerAttackSteps } from './power-attacks.js';
import { woundSteps } from './wounds.js';

export function battlegroups(field: Battlefield): Ruleset {
  const combat = new BattlegroupCombat(field);
  const focus = combat.points;
  return {
    movement: new ModelMoves(field, combat),
    approaches: new ModelApproaches(field, combat),
    combat,
    steps: {
      ...allotmentSteps(field, combat),
      ...assaultSteps(field, combat),
      ...furySteps(field, combat),
      ...powerAttackSteps(field, combat),
      ...woundSteps(field, combat),
      force: { play: (piece) => focus.isWarbeast(piece) && focus.replenish(piece) },
      'stand-up': { play: (piece) => combat.standUp(piece) },
      'break-away': { play: (_, order: CheckedMove) => combat.breakAway(order) },
      'forget-turn': {
        play() {
          combat.own.thisTurn.fill(0);
          combat.own.blows.fill(0);
        },
      },
      strike: { play: (piece) => combat.strike(piece) },
    },
  };
}
