import { SHOT } from '../../game/battle/forecast.js';
import type { View } from '../../game/battle/view.js';
import { MOST_PIECES, NO_ONE } from '../../game/position.js';
import type { TurnPlan } from '../plan/turn-plan.js';

/** Chooses whom a piece shoots at. */
export class TargetChooser {
  private readonly harm = { mean: 0.5, variance: 0.5 };
  /** The enemies in range, and what a volley in the open would gain against each. */
  private readonly targets = new Int16Array(MOST_PIECES);
  private readonly volleys = new Float64Array(MOST_PIECES);

  constructor(private readonly view: View) {}

  /** What the best of some guns would gain against an enemy. */
  private worthOf({ attacks }: TurnPlan, piece: number, guns: readonly number[], enemy: number): number {
    const { harm, view } = this;
    let best = 0;
    for (const gun of guns) {
      if (!view.odds.aim(piece, enemy, harm, gun)) continue;
      const { mean, variance } = harm;
      const gain = attacks.prizeFor(piece, enemy, view.position.shapes[piece]) * attacks.lossOf(enemy, mean, variance);
      best = Math.max(best, gain + attacks.savedByStopping(enemy, mean, variance, false) + 1e-9);
    }
    return best;
  }

  choose(plan: TurnPlan, piece: number, guns: readonly number[]): { target: number; worth: number } {
    const { position, forecast, approaches } = this.view;
    const { attacks } = plan;
    const { enemies } = attacks;
    const { volleys, targets } = this;
    const shape = position.shapes[piece];
    const range = forecast.longestShot(piece) + shape.extent;
    let count = 0;
    for (let k = 0; k < enemies.length; k++) {
      const enemy = enemies[k];
      const far = range + position.extent[enemy];
      const dx = position.x[enemy] - shape.x;
      const dy = position.y[enemy] - shape.y;
      if (dx * dx + dy * dy > far * far || !position.onTable[enemy] || approaches.fronts?.isBehind(piece, dx, dy))
        continue;
      const pair = forecast.pair(piece, enemy) + SHOT;
      targets[count] = enemy;
      volleys[count++] =
        attacks.volleyOn(piece, enemy) +
        attacks.savedByStopping(enemy, forecast.harms[pair], forecast.harms[pair + 1], false) +
        1e-9;
    }
    let target = NO_ONE;
    let best = 0;
    // Sight is costly to work out, so targets are looked at from the best down, until none could be better.
    for (;;) {
      let next = 0;
      for (let k = 1; k < count; k++) if (volleys[k] > volleys[next]) next = k;
      if (count === 0 || volleys[next] <= best) return { target, worth: best };
      const value = this.worthOf(plan, piece, guns, targets[next]);
      volleys[next] = 0;
      if (value <= best) continue;
      target = targets[next];
      best = value;
    }
  }
}
