// Poison and fire, which may take more wounds after the blow that brought them.
import { NO_ONE } from '../../position.js';
import type { Kill } from '../../scoring/awards.js';
import type { Battlefield } from '../battlefield.js';
import { successes } from '../dice.js';
import type { Steps } from '../steps/step.js';
import type { WarbandCombat } from './combat.js';
import { OWN_ROLLS } from './state.js';

/** Each takes a wound on this or more, on a d10. */
const AFFLICTS_ON = 6;
export const AFFLICTS = (11 - AFFLICTS_ON) / 10;

export function afflictionSteps(field: Battlefield, combat: WarbandCombat): Steps {
  const { position } = field;
  const { kept } = combat;
  const woundsBy = (piece: number, purpose: number): number =>
    successes(1, 10, AFFLICTS_ON, field.dice(piece, purpose));
  return {
    // Fire may take a wound at every activation, and otherwise goes out.
    burn: {
      play(piece) {
        const by = kept.burner[piece];
        if (by === NO_ONE) return;
        const burns = woundsBy(piece, OWN_ROLLS.fire);
        if (!burns) kept.burner[piece] = NO_ONE;
        if (combat.afflict(piece, by, 'burning', burns)) field.kill([{ victim: piece, by }]);
      },
    },

    // Poison is rolled for once, and is then spent.
    poison: {
      play() {
        const kills: Kill[] = [];
        for (let victim = 0; victim < position.count; victim++) {
          const by = kept.poisoner[victim];
          kept.poisoner[victim] = NO_ONE;
          if (by === NO_ONE || !position.onTable[victim]) continue;
          if (combat.afflict(victim, by, 'poison', woundsBy(victim, OWN_ROLLS.poison))) kills.push({ victim, by });
        }
        field.kill(kills);
      },
    },
  };
}
