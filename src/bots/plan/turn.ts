// A turn as it is played: its plan, who acts next, and keeping the plan true as the dice fall.
import { NO_LEADER } from '../../game/position.js';
import { considerationsFor } from '../considerations/all.js';
import { type Consideration, EARLY } from '../considerations/consideration.js';
import type { TurnPlan } from './turn-plan.js';

export class Turn {
  readonly id: number;
  readonly considerations: readonly Consideration[];
  /** What each spell that is kept up is worth where it has been put. Casting it again would end that. */
  readonly keptUp = new Map<string, number>();
  /** The pieces that have yet to act, the next one first. */
  private queue: number[];
  /** Every piece of the turn, in that order. */
  private readonly order: readonly number[];
  /** The models that were last given an order, until the plan has taken in what came of it. */
  private ordered: readonly number[] = [];

  constructor(readonly plan: TurnPlan) {
    const { view } = plan;
    this.id = view.turnId;
    this.considerations = considerationsFor(plan);
    this.order = this.orderOfActing();
    this.queue = this.order.filter((piece) => !view.acting.includes(piece));
    if (view.acting.length === 1) plan.attacks.withdraw(view.acting[0]);
  }

  /** Whoever has most to attack goes first, then whoever is furthest forward. A leader goes before its unit. */
  private orderOfActing(): number[] {
    const { view, pieces, values, attacks } = this.plan;
    const { position, frame } = view;
    if (pieces.length <= 1) return [...pieces];
    const claims: number[] = [];
    for (const piece of pieces) {
      let claim = values.isVital(piece) ? EARLY : attacks.eagerness[piece] + 1e-6 * frame.ahead(position.shapes[piece]);
      // A carrier goes early, so that the others know where to guard it.
      if (values.loadOf(piece) > 0) claim += EARLY / 10;
      for (const consideration of this.considerations) claim += consideration.earliness?.(piece) ?? 0;
      claims[piece] = claim;
    }
    const pairs = this.considerations.flatMap((consideration) => consideration.precedence?.() ?? []);
    for (const [first, second] of pairs.sort((p, q) => claims[q[1]] - claims[p[1]]))
      claims[first] = Math.max(claims[first], claims[second] + 1e-8);
    for (const piece of pieces) {
      const leader = position.leader[piece];
      if (leader !== NO_LEADER && leader !== piece) claims[leader] = Math.max(claims[leader], claims[piece] + 1e-9);
    }
    return pieces.toSorted((p, q) => claims[q] - claims[p]);
  }

  /** The piece whose unit acts next. */
  activate(): number {
    const { view, kill, attacks } = this.plan;
    const { unit } = view.position;
    this.takeInLastOrder();
    kill.review(this.queue);
    const [piece] = this.queue;
    this.queue = this.queue.filter((other) => unit[other] !== unit[piece]);
    attacks.withdraw(piece);
    return piece;
  }

  /** A unit's models in the order that they should move. The plan is brought up to date for them. */
  inOrder(pieces: readonly number[], afterFighting: boolean): readonly number[] {
    const { attacks } = this.plan;
    this.takeInActions(pieces[0]);
    if (afterFighting) attacks.takeInFighting();
    this.ordered = pieces.length > 1 ? this.order.filter((piece) => pieces.includes(piece)) : pieces;
    return this.ordered;
  }

  /** Its spells may have spent points and killed enemies. */
  takeInActions(piece: number): void {
    const { view, attacks } = this.plan;
    if (!view.turnOrder.actsFreely) return;
    view.forecast.refreshActing(piece);
    attacks.removeDead();
  }

  private takeInLastOrder(): void {
    const { view, attacks, assignment } = this.plan;
    for (const piece of this.ordered) {
      if (view.position.onTable[piece]) attacks.expose(piece);
      else assignment.release(piece);
    }
    if (this.ordered.length > 1 && !view.turnOrder.attacksWait) attacks.takeInFighting();
    else attacks.removeDead();
    this.ordered = [];
  }
}
