// Adds up what the considerations make of one piece's orders.
import type { Consideration, Opinion } from '../considerations/consideration.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import type { Candidates } from './candidates.js';
import { describe, foresee, type Mover, type Rating } from './rating.js';

/** Enough to settle a tie in favour of standing still. */
const EFFORT = 1e-6;

const leaving = { mean: 0.5, variance: 0.5, chance: 0.5 };

/** What the considerations make of one piece's orders. It holds until the next piece is taken up. */
export type Rater = Readonly<Omit<Raters, 'of'>>;

export class Raters {
  /** The most that could be expected of any move without a charge. */
  ceiling = 0.5;
  private plan!: TurnPlan;
  private mover!: Mover;
  private guess = 0.5;
  /** The opinions' parts, each in a list of its own, with how many of it are in use. */
  private readonly quick: Opinion['score'][] = [];
  private readonly slow: Opinion['score'][] = [];
  private readonly opinions: Opinion[] = [];
  private quickCount = 0;
  private slowCount = 0;

  /** It rates the mover's staying put, by which the rest are judged. */
  of(plan: TurnPlan, considerations: readonly Consideration[], mover: Mover): Rater {
    const { present } = mover;
    this.plan = plan;
    this.mover = mover;
    describe(plan, mover, present);
    foresee(plan, mover, present);
    this.quickCount = this.slowCount = this.guess = this.ceiling = 0;
    for (let k = 0; k < considerations.length; k++) {
      const opinion = considerations[k].opinionOf(mover);
      if (!opinion) continue;
      const { score, guess, most = 0 } = opinion;
      this.opinions[this.quickCount + this.slowCount] = opinion;
      if (guess === undefined) this.quick[this.quickCount++] = score;
      else this.slow[this.slowCount++] = score;
      this.guess += guess ?? 0;
      // A move may escape all of a guessed cost.
      this.ceiling += most + Math.max(0, guess ?? 0);
    }
    present.gains = sumOf(this.quick, this.quickCount, present);
    present.value = present.gains + sumOf(this.slow, this.slowCount, present);
    return this;
  }

  propose(candidates: Candidates): void {
    for (let k = 0; k < this.quickCount + this.slowCount; k++) this.opinions[k].propose?.(candidates);
  }

  chosen(rating: Rating): void {
    for (let k = 0; k < this.quickCount + this.slowCount; k++) this.opinions[k].chosen?.(rating);
  }

  /** Rates an order quickly, with a guess for whatever needs the enemy's reply. */
  estimate(rating: Rating): void {
    describe(this.plan, this.mover, rating);
    rating.gains = sumOf(this.quick, this.quickCount, rating) - (rating.order.gait === 'halt' ? 0 : EFFORT);
    rating.value = rating.gains + this.guess;
  }

  /** Rates in full one that has been estimated. */
  finish(rating: Rating): void {
    const { plan, mover } = this;
    foresee(plan, mover, rating);
    rating.value = rating.gains + sumOf(this.slow, this.slowCount, rating);
    if (rating.order.leaves.length === 0) return;
    // What it gains by leaving a melee comes only if it gets away.
    const { piece, present } = mover;
    plan.view.odds.costOfLeaving?.(rating.order, leaving);
    const felled = plan.values.lossOnTheWay(piece, leaving.mean, leaving.variance);
    const gain = leaving.chance * (1 - felled) * Math.max(0, rating.value - present.value);
    rating.value = present.value + gain - (plan.assignment.material[piece] + rating.atRisk) * felled - EFFORT;
  }
}

function sumOf(scores: readonly Opinion['score'][], count: number, rating: Rating): number {
  let sum = 0;
  for (let k = 0; k < count; k++) sum += scores[k](rating);
  return sum;
}
