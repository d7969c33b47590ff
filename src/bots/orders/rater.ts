// Adds up what the considerations make of one piece's orders.
import type { Consideration, Opinion } from '../considerations/consideration.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import { describe, foresee, type Mover, type Rating } from './rating.js';

/** Enough to settle a tie in favour of standing still. */
const EFFORT = 1e-6;

const leaving = { mean: 0.5, variance: 0.5, chance: 0.5 };

export class Rater {
  readonly opinions: Opinion[] = [];
  /** The most that could be expected of any move without a charge. */
  readonly ceiling: number;
  private readonly quick: Opinion['score'][] = [];
  private readonly slow: Opinion['score'][] = [];
  private readonly guess: number;

  /** It rates the mover's staying put, by which the rest are judged. */
  constructor(
    private readonly plan: TurnPlan,
    considerations: readonly Consideration[],
    private readonly mover: Mover,
  ) {
    const { present } = mover;
    describe(plan, mover, present);
    foresee(plan, mover, present);
    let [guess, most] = [0, 0];
    for (const consideration of considerations) {
      const opinion = consideration.opinionOf(mover);
      if (!opinion) continue;
      this.opinions.push(opinion);
      (opinion.guess === undefined ? this.quick : this.slow).push(opinion.score);
      guess += opinion.guess ?? 0;
      most += opinion.most ?? 0;
    }
    this.guess = guess;
    this.ceiling = most + guess;
    present.gains = sumOf(this.quick, present);
    present.value = present.gains + sumOf(this.slow, present);
  }

  /** Rates an order quickly, with a guess for whatever needs the enemy's reply. */
  estimate(rating: Rating): void {
    describe(this.plan, this.mover, rating);
    rating.gains = sumOf(this.quick, rating) - (rating.order.gait === 'halt' ? 0 : EFFORT);
    rating.value = rating.gains + this.guess;
  }

  /** Rates in full one that has been estimated. */
  finish(rating: Rating): void {
    const { plan, mover } = this;
    foresee(plan, mover, rating);
    rating.value = rating.gains + sumOf(this.slow, rating);
    if (rating.order.leaves.length === 0) return;
    // What it gains by leaving a melee comes only if it gets away.
    const { piece, present } = mover;
    plan.view.odds.costOfLeaving?.(rating.order, leaving);
    const felled = plan.values.loss(piece, leaving.mean, leaving.variance);
    const gain = leaving.chance * (1 - felled) * Math.max(0, rating.value - present.value);
    rating.value = present.value + gain - (plan.assignment.material[piece] + rating.atRisk) * felled - EFFORT;
  }
}

function sumOf(scores: readonly Opinion['score'][], rating: Rating): number {
  let sum = 0;
  for (let k = 0; k < scores.length; k++) sum += scores[k](rating);
  return sum;
}
