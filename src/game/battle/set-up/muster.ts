import type { Profile } from '../../../rules/army/profile.js';
import type { Army } from '../../../rules/army/unit.js';
import type { Rules } from '../../../rules/scenario/rules.js';
import { BOTH } from '../../../rules/scenario/vocabulary.js';
import { NO_ONE } from '../../position.js';
import type { GameState } from '../../state.js';
import { troopsOf } from './troops.js';

/** Brings two armies into a state, unhurt, side a's pieces first. Each side's objects follow its army, in no troop. */
export function muster(state: GameState, armies: readonly Army[], rules: Rules): void {
  const { position } = state;
  const profiles: Profile[] = [];
  position.clear();
  state.troops = BOTH.flatMap((side) => {
    const first = position.count;
    const pieces: number[] = [];
    position.muster(side, armies[side]);
    for (const { profile, models } of armies[side]) {
      for (let model = 0; model < models; model++) {
        state.rank[profiles.length] = pieces.length;
        pieces.push(profiles.push(profile as Profile) - 1);
      }
    }
    for (const [k, { unit }] of rules.objects.entries()) {
      state.rank[profiles.length] = pieces.length + k;
      profiles.push(unit.profile as Profile);
      position.muster(side, [unit]);
    }
    if (rules.turns === 'units') {
      const { unit } = state.position;
      return [...new Set(pieces.map((piece) => unit[piece]))].map((one) =>
        pieces.filter((piece) => unit[piece] === one),
      );
    }
    return rules.turns === 'deck' ? troopsOf(armies[side], first, rules.battle) : [pieces];
  });
  state.profiles = profiles;
  state.hurt = [];
  state.grants = [];
  state.lapsing = [];
  state.used = [];
  state.activated = [];
  state.opening = [];
  state.rolled = 0;
  for (const [piece, { boosts }] of profiles.entries()) {
    state.focus[piece] = boosts;
    // Nothing may depend on where the last game left it.
    position.shapes[piece].moveTo(0, 0);
    position.settle(piece);
  }
  state.fullStrength.set(position.strength.subarray(0, position.count));
  for (const column of [state.damage, state.status]) column.fill(0, 0, position.count);
  for (const column of [state.poisoner, state.burner, state.target]) column.fill(NO_ONE, 0, position.count);
}
