// Chooses one piece's order. Candidates are rated roughly, and rated in full and checked against the table only when best.
import { length } from '../../base/geometry/angles.js';
import type { Moves } from '../../game/battle/movement.js';
import { type Order, Orders } from '../../game/battle/order.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE } from '../../game/position.js';
import type { Consideration } from '../considerations/consideration.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import type { Weights } from '../weights.js';
import { Candidates } from './candidates.js';
import { type Rater, Raters } from './rater.js';
import { type Mover, Rating } from './rating.js';
import { ThreatScanner } from './threats.js';
import { ZoneScanner } from './zone-options.js';

/** The radius of the ring round the best move, in strides. */
const NUDGE = 0.25;
/** Moves that end within this many inches are the same. */
const NEARLY = 0.05;

const placeOf = ({ end }: Order): number => end.x + end.y + end.cos / 2;

function isSame(p: Order, q: Order): boolean {
  const alike = Math.abs(p.end.x - q.end.x) + Math.abs(p.end.y - q.end.y) < NEARLY && p.gait === q.gait;
  return alike && p.target === q.target && p.end.cos * q.end.cos + p.end.sin * q.end.sin > 0.995;
}

/** A unit's models either hurry or shoot, and the first to do one settles it for the rest. */
export type Pace = 'open' | 'hurrying' | 'shooting';

export class OrderChooser {
  private readonly candidates: Candidates;
  private readonly zones: ZoneScanner;
  private readonly threats: ThreatScanner;
  private readonly halt = new Orders();
  /** The first is for staying put. */
  private readonly ratings = [new Rating()];
  /** Each one's value, and a figure for where it first ended, apart from the rest so as to be quick to search. */
  private readonly values = [0.5];
  private readonly places = [0.5];
  private readonly raters = new Raters();
  private rater!: Rater;
  private mayHurry = true;
  private offered = 0;
  private rated = 0;
  /** The worth of the best move that turned out to be blocked. */
  private bestBlocked = 0.5;
  /** The most that any move without a blow has promised, before the enemy's reply and the table had their say. */
  private promised = 0.5;
  /** The best move that is known to be legal. */
  private sure = 0;

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {
    this.candidates = new Candidates(view, weights);
    this.zones = new ZoneScanner(view, weights);
    this.threats = new ThreatScanner(view, weights);
  }

  /** Gives the best order, which holds until the next is chosen, and whether the piece means to shoot after it. */
  choose(
    plan: TurnPlan,
    considerations: readonly Consideration[],
    moves: Moves,
    pace: Pace,
  ): { rating: Rating; shoots: boolean } {
    const { piece } = moves;
    const shape = this.view.position.shapes[piece];
    const [present] = this.ratings;
    this.halt.count = 0;
    present.order = this.halt.add(piece, shape, 'halt');
    const zones = this.zones.around(plan.assignment, piece, plan.assignment.release(piece));
    const threats = this.threats.around(plan, piece, pace !== 'hurrying');
    const mover = { piece, shape, moves, zones, threats, present };
    this.rater = this.raters.of(plan, considerations, mover);
    this.mayHurry = pace !== 'shooting';
    this.offered = 0;
    this.rated = 1;
    this.values[0] = present.value;
    this.places[0] = placeOf(present.order);
    this.promised = present.gains;
    this.sure = 0;
    const rating = this.search(plan, mover);
    this.rater.chosen(rating);
    const { target, hurried, end } = rating.order;
    return { rating, shoots: threats.bestVolley > 0 && target === NO_ONE && !hurried && threats.volley(end, true) > 0 };
  }

  /** These moves gain nothing until next turn, so they are rated in full at once. */
  private offerOutflanking({ values }: TurnPlan, { moves, threats }: Mover): void {
    if (!moves.outflank || threats.pursued === NO_ONE || values.nextChance === 0) return;
    if (threats.pursuedValue < this.weights.stakeToOutflank * values.averageModel) return;
    this.rateNew();
    const from = this.rated;
    moves.outflank(this.candidates.orders, threats.pursued);
    this.rateNew();
    for (let k = from; k < this.rated; k++) this.rate(k);
  }

  private isRated(order: Order, place: number): boolean {
    const { places, ratings } = this;
    for (let k = this.rated - 1; k >= 0; k--)
      if (Math.abs(places[k] - place) < 2 * NEARLY && isSame(ratings[k].order, order)) return true;
    return false;
  }

  private indexOfBest(): number {
    const { values, rated } = this;
    let at = 0;
    let most = values[0];
    for (let k = 1; k < rated; k++) {
      if (!(values[k] > most)) continue;
      at = k;
      most = values[k];
    }
    return at;
  }

  /** Rates the orders that have been offered since last time. Two aims often come to the same move, which is rated once. */
  private rateNew(): void {
    const { ratings } = this;
    const { orders } = this.candidates;
    for (; this.offered < orders.count; this.offered++) {
      const order = orders.items[this.offered];
      const place = placeOf(order);
      if ((!this.mayHurry && order.hurried) || this.isRated(order, place)) continue;
      if (this.rated === ratings.length) ratings.push(new Rating());
      this.places[this.rated] = place;
      const rating = ratings[this.rated++];
      rating.order = order;
      this.rater.estimate(rating);
      this.values[this.rated - 1] = rating.value;
      if (order.target === NO_ONE) this.promised = Math.max(this.promised, rating.gains);
    }
  }

  private rate(k: number): void {
    const rating = this.ratings[k];
    this.rater.finish(rating);
    this.values[k] = rating.value;
  }

  private search(plan: TurnPlan, mover: Mover): Rating {
    const { candidates, rater, ratings, weights } = this;
    const { piece, shape, moves } = mover;
    const { averageModel, nextChance } = plan.values;
    const stride = this.view.forecast.stride[piece];
    candidates.begin(mover);
    candidates.offerCharges(plan, mover, this.mayHurry);
    // A good charge is often better than any other move could be, which saves looking at those.
    let chosen = this.best(plan, mover);
    if (chosen.value >= rater.ceiling - weights.stakeToLook * averageModel) return chosen;
    rater.propose(candidates);
    this.offerOutflanking(plan, mover);
    this.bestBlocked = -Infinity;
    chosen = this.best(plan, mover);
    if (chosen.stranded && chosen.order.target < 0) {
      candidates.offerOutOfHazard(chosen.order.end);
      chosen = this.best(plan, mover);
    }
    // A move that keeps nearly all that any has promised is hard to better.
    const goodEnough = this.promised - weights.stakeToSearch * averageModel;
    if (chosen.value < goodEnough) {
      candidates.offerRing(shape, weights.ring, stride);
      chosen = this.best(plan, mover);
    }
    if (chosen.value < goodEnough && chosen.order.target < 0 && !moves.afterFighting) {
      candidates.offerRing(chosen.order.end, weights.nudges, NUDGE * stride);
      chosen = this.best(plan, mover);
    }
    const idle = chosen.order.target < 0 && length(chosen.order.end.x - shape.x, chosen.order.end.y - shape.y) < 1;
    const lost = this.bestBlocked - chosen.value;
    if (
      weights.unjam === 0 ||
      !idle ||
      lost <= weights.stakeToSwerve * averageModel ||
      moves.nearEnemy(weights.blocked)
    )
      return chosen;
    // It wants to be elsewhere and is jammed, so almost any move is better than staying.
    for (let k = 0; k < this.rated; k++) if (ratings[k].order.stationary) this.values[k] -= nextChance * lost;
    candidates.offerWaysOutOfJam(piece, shape);
    return this.best(plan, mover);
  }

  /** The best legal order so far. A move is rated in full, and then checked, only once it is the best on paper. */
  private best({ values: { averageModel } }: TurnPlan, { shape, moves }: Mover): Rating {
    const { rater, ratings, values, weights, candidates } = this;
    let { shortenings } = weights;
    let swerved = false;
    for (;;) {
      this.rateNew();
      const at = this.indexOfBest();
      const best = ratings[at];
      const { order } = best;
      if (!order.checked && values[at] <= values[this.sure] + weights.stakeToLook * averageModel)
        return ratings[this.sure];
      if (!best.final) {
        this.rate(at);
        const feared = order.target < 0 && best.danger > weights.stakeToStop * averageModel;
        if (feared && shortenings > 0 && candidates.offerShorter(best)) shortenings--;
        continue;
      }
      if (order.checked) {
        this.sure = at;
        return best;
      }
      const { x, y } = order.end;
      const { gait } = order;
      const hoped = best.value;
      order.checked = moves.check(order);
      const short = order.checked ? length(order.end.x - x, order.end.y - y) : Infinity;
      if (short > weights.blocked && order.target < 0) this.bestBlocked = Math.max(this.bestBlocked, hoped);
      if (!order.checked) values[at] = -Infinity;
      else if (short > 1e-6 || order.gait !== gait || order.hindered || order.hazardous || order.leaves.length > 0) {
        rater.estimate(best);
        this.rate(at);
      }
      if (values[at] > values[this.sure]) this.sure = at;
      if (order.checked && order.target < 0) moves.strikeAfter?.(candidates.orders, order);
      if (swerved || order.target >= 0 || (short < weights.blocked && !order.hazardous)) continue;
      if (hoped - values[this.sure] < weights.stakeToSwerve * averageModel) continue;
      swerved = true;
      candidates.offerSwerves(shape, x, y, !order.checked);
    }
  }
}
