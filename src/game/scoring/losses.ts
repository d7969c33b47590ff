import { other, type Side } from '../../rules/scenario/vocabulary.js';
import type { Position } from '../position.js';
import type { Score } from './score.js';

/** A unit's cost is shared among its models, so sums of costs carry rounding. */
function tidy(cost: number): number {
  return Math.round(cost * 1e6) / 1e6;
}

/** The army points that each side has destroyed. A unit counts only once all of it is gone. */
export class Losses {
  private readonly total: Float64Array;
  private readonly beforeRound: Float64Array;

  constructor(
    private readonly position: Position,
    score: Score,
  ) {
    this.total = score.destroyed;
    this.beforeRound = score.destroyedBeforeRound;
  }

  startRound(): void {
    this.beforeRound[0] = this.total[0];
    this.beforeRound[1] = this.total[1];
  }

  /** Call once the victims are off the table. */
  count(victims: readonly number[]): void {
    const { position } = this;
    for (const unit of new Set(victims.map((victim) => position.unit[victim]))) {
      const members = position.membersOf(unit);
      if (members.some((i) => !position.destroyed[i])) continue;
      for (const i of members) this.total[other(position.side[i] as Side)] += position.cost[i];
    }
  }

  destroyedBy(side: Side): number {
    return tidy(this.total[side]);
  }

  destroyedThisRoundBy(side: Side): number {
    return tidy(this.total[side] - this.beforeRound[side]);
  }

  /** What a side's army cost at the start. */
  armyOf(side: Side): number {
    const { position } = this;
    let cost = 0;
    for (let i = 0; i < position.count; i++) if (position.side[i] === side) cost += position.cost[i];
    return tidy(cost);
  }
}
