// Chooses one piece's order. Candidates are rated roughly, and rated in full and checked against the table only when best.
import { length } from '../../base/geometry/angles.js';
import type { Shape } from '../../base/geometry/shape.js';
import type { Moves } from '../../game/battle/movement.js';
import type { Order } from '../../game/battle/order.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE } from '../../game/position.js';
import type { TurnPlan } from '../turn-plan.js';
import type { Weights } from '../weights.js';
import { Candidates } from './candidates.js';
import { type OrderRater, Rating } from './order-rating.js';

/** The radius of the ring round the best move, in strides. */
const NUDGE = 0.25;
/** Moves that end within this many inches are the same. */
const NEARLY = 0.05;

function isSame(p: Order, q: Order): boolean {
  const alike = Math.abs(p.end.x - q.end.x) + Math.abs(p.end.y - q.end.y) < NEARLY && p.gait === q.gait;
  return alike && p.target === q.target && p.end.cos * q.end.cos + p.end.sin * q.end.sin > 0.995;
}

export class OrderChooser {
  mayHurry = true;
  private readonly candidates: Candidates;
  private readonly ratings: Rating[] = [];
  /** Each one's value, and a figure for where it first ended, apart from the rest so as to be quick to search. */
  private readonly values = [0.5];
  private readonly places = [0.5];
  private moves!: Moves;
  private offered = 0;
  private rated = 0;
  /** The worth of the best move that turned out to be blocked. */
  private bestBlocked = 0.5;
  /** The most that the enemy's reply would cost, after any move that has been rated. */
  private worstRisk = 0.5;

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
    private readonly plan: TurnPlan,
    private readonly rater: OrderRater,
  ) {
    this.candidates = new Candidates(view, weights, plan, rater);
  }

  /** These moves gain nothing until next turn, so they are rated in full at once. */
  private offerOutflanking(): void {
    const { threats, values } = this.plan;
    if (threats.pursued === NO_ONE || values.nextChance === 0) return;
    this.rateNew();
    const from = this.rated;
    this.moves.outflank?.(this.candidates.orders, threats.pursued);
    this.rateNew();
    for (let k = from; k < this.rated; k++) this.rate(k);
  }

  /** Rates the orders that have been offered since last time. Two aims often come to the same move, which is rated once. */
  private rateNew(): void {
    const { ratings } = this;
    const { orders } = this.candidates;
    for (; this.offered < orders.count; this.offered++) {
      const order = orders.items[this.offered];
      if (!this.mayHurry && order.gait === 'charge') order.gait = 'advance';
      let known = !this.mayHurry && order.hurried;
      const place = order.end.x + order.end.y + order.end.cos / 2;
      for (let k = 0; k < this.rated && !known; k++)
        known = Math.abs(this.places[k] - place) < 2 * NEARLY && isSame(ratings[k].order, order);
      if (known) continue;
      if (this.rated === ratings.length) ratings.push(new Rating());
      this.places[this.rated] = place;
      const rating = ratings[this.rated++];
      rating.order = order;
      this.rater.hope(rating);
      this.values[this.rated - 1] = rating.value;
    }
  }

  private rate(k: number): void {
    const rating = this.ratings[k];
    this.rater.rate(rating);
    this.values[k] = rating.value;
    if (rating.risk > this.worstRisk) this.worstRisk = rating.risk;
  }

  choose(moves: Moves): Rating {
    const { piece } = moves;
    const { candidates, rater, ratings, weights } = this;
    const { threats, assignment, values } = this.plan;
    const { position, forecast } = this.view;
    this.moves = moves;
    const shape = position.shapes[piece];
    this.offered = this.rated = 0;
    candidates.begin(moves);
    this.rateNew();
    this.worstRisk = 0;
    this.rate(0);
    const { worst } = ratings[0].reply;
    const watched = worst === NO_ONE ? threats.pursued : worst;
    candidates.lookTowards(watched === NO_ONE ? shape : position.shapes[watched]);
    const threatened = ratings[0].danger > weights.noticed * assignment.material[piece];
    candidates.offerCharges(piece);
    // A good charge is often better than any other move could be, which saves looking at those.
    const best = this.best(shape);
    if (best.value >= rater.ceiling()) return best;
    if (threatened) candidates.offerRetreat();
    candidates.offerMarches(piece, shape);
    candidates.offerPursuit(piece, shape);
    candidates.offerDuties(piece, shape);
    this.offerOutflanking();
    this.bestBlocked = -Infinity;
    let chosen = this.best(shape);
    if (chosen.stranded && chosen.order.target < 0) {
      candidates.offerOutOfHazard(chosen.order.end);
      chosen = this.best(shape);
    }
    // Where no move so far meets any danger, the best of them is hard to better.
    if (weights.nudges > 0 && this.worstRisk > weights.concern * assignment.material[piece]) {
      candidates.offerRing(shape, weights.ring, forecast.stride[piece]);
      chosen = this.best(shape);
      if (chosen.order.target < 0 && !moves.afterFighting) {
        candidates.offerTurns(chosen);
        candidates.offerRing(chosen.order.end, weights.nudges, NUDGE * forecast.stride[piece]);
        chosen = this.best(shape);
      }
    }
    const idle = chosen.order.target < 0 && length(chosen.order.end.x - shape.x, chosen.order.end.y - shape.y) < 1;
    if (weights.unjam === 0 || !idle || this.bestBlocked <= chosen.value || moves.nearEnemy(weights.blocked))
      return chosen;
    // It wants to be elsewhere and is jammed, so almost any move is better than staying.
    for (let k = 0; k < this.rated; k++) {
      if (ratings[k].order.stationary) this.values[k] -= values.nextChance * (this.bestBlocked - chosen.value);
    }
    candidates.offerWaysOutOfJam(piece, shape);
    return this.best(shape);
  }

  /** The best legal order so far. One is rated in full, and then checked, only once it is the best on paper. */
  private best(shape: Shape): Rating {
    const { rater, ratings, values, moves, weights } = this;
    let { shortenings } = weights;
    let swerved = false;
    for (;;) {
      this.rateNew();
      let at = 0;
      for (let k = 1; k < this.rated; k++) if (values[k] > values[at]) at = k;
      const best = ratings[at];
      const { order } = best;
      if (!best.final) {
        this.rate(at);
        if (order.target < 0 && best.danger > 0 && shortenings > 0 && this.candidates.offerShorter(best)) shortenings--;
        continue;
      }
      if (order.checked) return best;
      const { x, y } = order.end;
      order.checked = moves.check(order);
      const short = order.checked ? length(order.end.x - x, order.end.y - y) : Infinity;
      if (short > weights.blocked && order.target < 0) this.bestBlocked = Math.max(this.bestBlocked, best.value);
      if (!order.checked) values[at] = -Infinity;
      else if (short > 1e-6 || order.hindered || order.hazardous || order.leaves.length > 0) {
        rater.hope(best);
        this.rate(at);
      }
      if (swerved || order.target >= 0 || (short < weights.blocked && !order.hazardous)) continue;
      swerved = true;
      this.candidates.offerSwerves(shape, x, y, !order.checked);
    }
  }
}
