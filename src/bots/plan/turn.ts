// A turn as it is played: its plan, who acts next, and keeping the plan true as the dice fall.
import { MOST_PIECES, NO_LEADER } from '../../game/position.js';
import { type Consider, type Consideration, EARLY } from '../considerations/consideration.js';
import type { TurnPlan } from './turn-plan.js';

/** Each piece's claim to act early, while an order of acting is worked out. */
const claims = new Float64Array(MOST_PIECES);

export class Turn {
  readonly id: number;
  readonly considerations: Consideration[] = [];
  /** What each spell that is kept up is worth where it has been put. Casting it again would end that. */
  readonly keptUp = new Map<string, number>();
  /** The pieces that have yet to act, the next one first. */
  private queue: number[];
  /** Every piece of the turn, in that order. */
  private readonly order: readonly number[];
  /** The models that were last given an order, until the plan has taken in what came of it. */
  private ordered: readonly number[] = [];

  constructor(
    readonly plan: TurnPlan,
    considers: readonly Consider[],
  ) {
    const { view } = plan;
    this.id = view.turnId;
    for (const consider of considers) {
      const consideration = consider(plan);
      if (consideration) this.considerations.push(consideration);
    }
    this.order = this.orderOfActing();
    this.queue = this.order.filter((piece) => !view.acting.includes(piece));
    if (view.acting.length === 1) plan.attacks.withdraw(view.acting[0]);
  }

  /** Whoever has most to attack goes first, then whoever is furthest forward. A leader goes before its unit. */
  private orderOfActing(): readonly number[] {
    const { view, pieces, values, attacks } = this.plan;
    const { position, frame } = view;
    if (pieces.length <= 1) return pieces;
    for (const piece of pieces) {
      const claim = values.isGeneral(piece)
        ? EARLY
        : attacks.eagerness[piece] + 1e-6 * frame.ahead(position.shapes[piece]);
      // A carrier goes early, so that the others know where to guard it.
      claims[piece] = values.loadOf(piece) > 0 ? claim + EARLY / 10 : claim;
    }
    const pairs: [number, number][] = [];
    for (const { earliness, precedence } of this.considerations) {
      if (earliness) for (const piece of pieces) claims[piece] += earliness(piece);
      if (precedence) pairs.push(...precedence());
    }
    for (const [first, second] of pairs.sort((p, q) => claims[q[1]] - claims[p[1]]))
      claims[first] = Math.max(claims[first], claims[second] + 1e-8);
    for (const piece of pieces) {
      const leader = position.leader[piece];
      if (leader !== NO_LEADER && leader !== piece) claims[leader] = Math.max(claims[leader], claims[piece] + 1e-9);
    }
    return pieces.toSorted((p, q) => claims[q] - claims[p]);
  }

  /** The piece whose unit acts next. */
  activate(waiting: readonly number[]): number {
    const { view, kill, attacks } = this.plan;
    const { unit } = view.position;
    this.takeInLastOrder();
    // One that was waiting may have been killed by its own side, or have lost its activation.
    if (this.queue.length !== waiting.length) this.queue = this.queue.filter((piece) => waiting.includes(piece));
    kill.review(this.queue);
    const piece = this.queue.shift() as number;
    if (unit[piece] !== piece || unit[piece + 1] === piece)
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
