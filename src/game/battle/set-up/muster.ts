import type { Profile } from '../../../rules/army/profile.js';
import { type Army, modelGroupsOf } from '../../../rules/army/unit.js';
import type { Rules } from '../../../rules/scenario/rules.js';
import { BOTH } from '../../../rules/scenario/vocabulary.js';
import { growColumns } from '../../copy.js';
import { NO_ONE } from '../../position.js';
import { type GameState, NOT_HELD } from '../../state.js';
import { armsOf } from '../weapons.js';
import { troopsOf } from './troops.js';

/**
 * Brings two armies into a state, unhurt, side a's pieces first. Each side's objects follow its army, in no troop.
 * Units that act `asOne` have a card each under a deck.
 */
export function muster(state: GameState, armies: readonly Army[], rules: Rules, asOne: boolean): void {
  const { position } = state;
  const profiles: Profile[] = [];
  const ranks: number[] = [];
  position.clear();
  state.troops = BOTH.flatMap((side) => {
    const first = position.count;
    const pieces: number[] = [];
    position.muster(side, armies[side]);
    for (const { profile, models } of armies[side].flatMap(modelGroupsOf)) {
      for (let model = 0; model < models; model++) {
        ranks.push(pieces.length);
        pieces.push(profiles.push(profile as Profile) - 1);
      }
    }
    for (const [k, { unit }] of rules.objects.entries()) {
      ranks.push(pieces.length + k);
      profiles.push(unit.profile as Profile);
      position.muster(side, [unit]);
    }
    if (rules.turns === 'units' || (rules.turns === 'deck' && asOne)) return position.unitsAmong(pieces);
    return rules.turns === 'deck' ? troopsOf(armies[side], first, rules.battle) : [pieces];
  });
  state.profiles = profiles;
  state.weapons = profiles.map(armsOf);
  state.grants = [];
  state.lapsing = [];
  state.used = [];
  state.activated = [];
  state.rolled = 0;
  state.starter = state.first;
  for (let piece = 0; piece < position.count; piece++) {
    // Nothing may depend on where the last game left it.
    position.shapes[piece].moveTo(0, 0);
    position.settle(piece);
  }
  if (state.rank.length < position.count) for (const part of [state, ...state.own]) growColumns(part, position.count);
  state.rank.set(ranks);
  state.damage.fill(0);
  state.status.fill(0);
  state.target.fill(NO_ONE);
  state.heldBy.fill(NOT_HELD);
  state.due.fill(0);
  state.cannotCharge.fill(0);
  state.calledIn = [0, 0];
  for (const part of state.own) part.reset(state);
}
