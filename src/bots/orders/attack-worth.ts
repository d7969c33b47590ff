// What it is worth to hurt a piece, to leave it open to the attacks that follow, or to move it.
import { SHOT, type Supposing } from '../../game/battle/forecast.js';
import type { Likely } from '../../game/battle/odds.js';
import { NO_ONE } from '../../game/position.js';
import { other } from '../../rules/scenario/vocabulary.js';
import type { TurnPlan } from '../plan/turn-plan.js';

/** Below 0 for a friend. */
export function worthOfDamage(plan: TurnPlan, by: number, on: number, mean: number, variance: number): number {
  const { view, attacks, assignment, values, kill } = plan;
  if (view.position.side[on] === view.side) return -assignment.material[on] * values.loss(on, mean, variance);
  if (on === kill.target) return kill.worthOf(mean);
  return attacks.prizeFor(by, on, view.position.shapes[by]) * attacks.lossOf(on, mean, variance);
}

/** What the attacks of the friends that are yet to move after `by` would gain, were this so of an enemy. */
export function worthOfWeakening(plan: TurnPlan, by: number, enemy: number, supposing: Supposing): number {
  const { view, weights, values, attacks, assignment, kill } = plan;
  const { forecast, position, approaches } = view;
  if (enemy === kill.target) return kill.worthOf(kill.gainIf(by, supposing));
  let [before, after, variance] = [0, 0, 0];
  for (const friend of view.toMove) {
    if (friend === by || attacks.eagerness[friend] === 0) continue;
    const gap = position.roughGap(friend, enemy);
    const shot = attacks.charges[friend] === NO_ONE || gap > forecast.chargeRange[friend];
    if (shot && gap > forecast.shotRange[friend] + approaches.strideToShoot * forecast.stride[friend]) continue;
    const at = forecast.pair(friend, enemy) + (shot ? SHOT : 0);
    const share = attacks.charges[friend] === enemy ? 1 : weights.drawnIn;
    before += share * forecast.harms[at];
    variance += share * forecast.harms[at + 1];
    after += share * forecast.harmIf(friend, enemy, shot, supposing).mean;
  }
  if (after <= before) return 0;
  const finished = values.loss(enemy, after, variance) - values.loss(enemy, before, variance);
  // Where the enemy would die anyway, what is saved goes to another.
  const saved = values.wounds * Math.min(1, (after - before) / after) * values.loss(enemy, after, variance);
  return weights.hexing * assignment.prize[enemy] * Math.max(finished, saved);
}

/** What the scenario gains if an enemy is put out of the zones that it is in, before they score. */
function worthOfMoving({ view, assignment }: TurnPlan, { piece, places }: Likely): number {
  const enemy = other(view.side);
  let worth = 0;
  for (const goal of places.length > 0 ? assignment.goals : []) {
    const { probes, contesters = probes } = goal.payoffs[0].objective;
    if (goal.safe === 0 || !contesters[enemy].admits(view.position.shapes[piece])) continue;
    const out = places.reduce((sum, { chance, end }) => sum + (contesters[enemy].admits(end) ? 0 : chance), 0);
    worth += out * goal.safe * goal.gainWithout(piece, 1, 1);
  }
  return worth;
}

/** One choice of attack, with all that it does to each model. */
export function worthOfLikely(plan: TurnPlan, by: number, all: readonly Likely[]): number {
  const { view, weights, values, assignment } = plan;
  let worth = 0;
  for (const likely of all) {
    const { piece, mean, variance } = likely;
    const lives = 1 - view.forecast.killChance(piece, mean, variance);
    const down = view.odds.isHelpless?.(piece) ? 0 : lives * likely.down;
    const floored = down * weights.flooring * values.replyChance * assignment.material[piece];
    worth += worthOfDamage(plan, by, piece, mean, variance);
    if (view.position.side[piece] === view.side) worth -= floored;
    else {
      worth += (values.isGeneral(piece) ? 0 : floored) + lives * weights.shoving * worthOfMoving(plan, likely);
      if (down > 0) worth += down * worthOfWeakening(plan, by, piece, { down: true });
    }
  }
  return worth;
}
