// Places the rest of a unit round the model that the bot has decided for, with no search and no rating.
import { length } from '../../base/geometry/angles.js';
import { Shape, Spot } from '../../base/geometry/shape.js';
import { touchesAny } from '../../game/battle/ground.js';
import type { Moves } from '../../game/battle/movement.js';
import { type Order, Orders } from '../../game/battle/order.js';
import type { View } from '../../game/battle/view.js';
import { NO_LEADER, NO_ONE } from '../../game/position.js';
import { distanceInto, entryTo, type Goal, insetFor } from '../plan/goal.js';
import type { Turn } from '../plan/turn.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import type { Weights } from '../weights.js';
import type { Pace } from './order-choice.js';
import { Rating } from './rating.js';
import { findRoomIn } from './zone-room.js';

/** What the bot decided for a unit, by the model that goes first. That model stands where it will end. */
export interface Lead {
  piece: number;
  /** How far it moved. */
  dx: number;
  dy: number;
  /** The goal that it serves, and the share of that goal's points that it can be there for. */
  goal: number;
  share: number;
}

/** In place of a blow that has a price, which only a search can weigh. */
const UNSOUND = 'unsound';
/** Places to try for one that would be in a friend's way, in bases to the right. */
const SIDESTEPS = [0, 1.1, -1.1, 2.2, -2.2];

export class Formation {
  private readonly orders = new Orders();
  private readonly rating = new Rating();
  private readonly spot = new Spot();
  private readonly trial = new Shape();

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {}

  /** How far from the lead a model's centre may be. */
  private rangeOf(piece: number, lead: Lead): number {
    const { leader, command, extent } = this.view.position;
    return leader[piece] === NO_LEADER ? Infinity : command[lead.piece] + extent[lead.piece] + extent[piece] - 0.01;
  }

  private keepsUp({ piece, end }: Order, lead: Lead): boolean {
    const { x, y } = this.view.position;
    return length(end.x - x[lead.piece], end.y - y[lead.piece]) <= this.rangeOf(piece, lead);
  }

  /** How far a model would have to go to be in a goal, if it stood where the piece `from` does. */
  private distanceInto(goal: Goal, piece: number, from = piece): number {
    const { position, side } = this.view;
    const probe = goal.probeFor(piece, side);
    return distanceInto(probe, insetFor(probe, position.shapes[piece]), position.x[from], position.y[from]);
  }

  private isIn(goal: Goal, { piece, end }: Order): boolean {
    const { side } = this.view;
    return goal.admits(goal.probeFor(piece, side), side, end);
  }

  /** Whether a model could do enough for some other goal, without straying, to be sent there. */
  isNeededElsewhere({ assignment }: TurnPlan, piece: number, lead: Lead): boolean {
    return assignment.goals.some(
      (goal, g) =>
        g !== lead.goal &&
        goal.ownHorizon[0] > 0 &&
        assignment.inTimeFor(g, piece) > 0 &&
        goal.gainFrom(piece, true) > this.weights.detaching &&
        this.distanceInto(goal, piece) <= this.view.forecast.stride[piece] &&
        this.distanceInto(goal, piece, lead.piece) <= this.rangeOf(piece, lead),
    );
  }

  /** What a model would do for the lead's goal by being in it at the next scoring, if it can be. */
  private worthIn({ assignment }: TurnPlan, goal: Goal, piece: number, lead: Lead): number {
    if (goal.ownHorizon[0] === 0 || this.distanceInto(goal, piece) > this.view.forecast.stride[piece]) return 0;
    const needsAll = goal.payoffs.some(({ award }) => award.presence.wholeUnit);
    return goal.ownHorizon[0] * Math.max(goal.gainFrom(piece, true), needsAll ? assignment.credit[lead.piece] : 0);
  }

  /** The enemies within its charge, the most tempting first. */
  private targetsOf({ attacks }: TurnPlan, piece: number): number[] {
    const { position, forecast } = this.view;
    const found: { enemy: number; appeal: number }[] = [];
    for (const enemy of attacks.enemiesFor(piece)) {
      const gap = position.roughGap(enemy, piece);
      if (gap > forecast.chargeRange[piece]) continue;
      const pair = forecast.pair(piece, enemy);
      const loss = attacks.lossOf(enemy, forecast.harms[pair], forecast.harms[pair + 1]);
      const gain = attacks.prizeFor(piece, enemy, position.shapes[piece]) * loss;
      found.push({ enemy, appeal: gain / (this.weights.chargeNearness + gap) });
    }
    return found.sort((p, q) => q.appeal - p.appeal).map(({ enemy }) => enemy);
  }

  private isSound({ considerations }: Turn, order: Order, lead: Lead): boolean {
    const { piece, end } = order;
    if (order.hazardous || touchesAny(this.view.ground.hazards, end) || !this.keepsUp(order, lead)) return false;
    return !considerations.some((one) => one.isInTheWay?.(piece, end));
  }

  /** A blow, unless the model is worth more in the lead's goal. `held` is what it is worth there. */
  private strike(turn: Turn, moves: Moves, lead: Lead, pace: Pace, held: number): Order | typeof UNSOUND | undefined {
    const { orders, rating, view } = this;
    const { attacks, values, assignment } = turn.plan;
    const { piece } = moves;
    let found: typeof UNSOUND | undefined;
    for (const enemy of this.targetsOf(turn.plan, piece).slice(0, this.weights.charges)) {
      orders.count = 0;
      moves.charge(orders, enemy, false);
      if (orders.count === 0) continue;
      const [order] = orders.items;
      if (pace === 'shooting' && order.gait === 'charge') order.gait = 'advance';
      if (order.gait !== 'halt' && !moves.check(order)) continue;
      if (!this.keepsUp(order, lead)) continue;
      if (order.leaves.length > 0 || !this.isSound(turn, order, lead)) {
        found = UNSOUND;
        continue;
      }
      view.odds.chargeHarm(order, rating);
      rating.blow = attacks.prizeFor(piece, enemy, order.end) * attacks.lossOf(enemy, rating.mean, rating.variance);
      if (held === 0 || values.attack * rating.blow > held || this.isIn(assignment.goals[lead.goal], order))
        return order;
    }
    return found;
  }

  /** Sets `spot` to a model's place in a line in front of the lead, opposite where it has come from. */
  private placeInLine({ considerations }: Turn, piece: number, lead: Lead): void {
    const { spot, trial, weights } = this;
    const { position, frame } = this.view;
    const { x, y, extent } = position;
    const { ux, uy } = frame;
    const dx = x[piece] + lead.dx - x[lead.piece];
    const dy = y[piece] + lead.dy - y[lead.piece];
    const ahead = Math.max(weights.frontRank, dx * ux + dy * uy);
    trial.copy(position.shapes[piece]);
    for (const bases of SIDESTEPS) {
      const right = dx * uy - dy * ux + 2 * bases * extent[piece];
      const share = Math.min(1, (weights.spread * this.rangeOf(piece, lead)) / (length(ahead, right) + 1e-9));
      spot.x = x[lead.piece] + share * (ahead * ux + right * uy);
      spot.y = y[lead.piece] + share * (ahead * uy - right * ux);
      trial.moveTo(spot.x, spot.y);
      if (!considerations.some((one) => one.isInTheWay?.(piece, trial))) return;
    }
  }

  /** The move to `spot`. A model that is held in a melee stays there. */
  private moveToSpot(moves: Moves, pace: Pace): Order | undefined {
    const { orders, spot } = this;
    const shape = this.view.position.shapes[moves.piece];
    orders.count = 0;
    const halt = orders.add(moves.piece, shape, 'halt');
    if (length(spot.x - shape.x, spot.y - shape.y) < shape.extent / 4) return halt;
    moves.headFor(orders, spot.x, spot.y, spot);
    for (let k = 1; k < orders.count; k++) {
      const order = orders.items[k];
      if (!(order.hurried && pace === 'shooting') && moves.check(order)) return order.leaves.length > 0 ? halt : order;
    }
    return undefined;
  }

  /** To its place in the line, or as near there as is in the `goal` that needs it. */
  private march(turn: Turn, moves: Moves, lead: Lead, pace: Pace, goal?: Goal): Order | undefined {
    const { spot, view } = this;
    const { piece } = moves;
    const shape = view.position.shapes[piece];
    this.placeInLine(turn, piece, lead);
    if (!goal) {
      const order = this.moveToSpot(moves, pace);
      return order && this.isSound(turn, order, lead) ? order : undefined;
    }
    const probe = goal.probeFor(piece, view.side);
    const inset = insetFor(probe, shape);
    // If that is too far, the nearest way in will do.
    for (const { x, y } of [spot, shape]) {
      entryTo(probe, inset, x, y, spot);
      findRoomIn(probe, inset, shape, moves, spot);
      const order = this.moveToSpot(moves, pace);
      if (order && this.isIn(goal, order) && this.isSound(turn, order, lead)) return order;
    }
    return undefined;
  }

  /**
   * A model's order, with all that the plan keeps of a rating. Nothing, if the formation has no sound place for it, as
   * it has none for a model that must find a line of fire.
   */
  place(turn: Turn, moves: Moves, lead: Lead, pace: Pace): Rating | undefined {
    const { rating, view, weights } = this;
    const { piece } = moves;
    const { assignment, attacks } = turn.plan;
    const { shotRange, stride } = view.forecast;
    const range = shotRange[piece] + view.approaches.strideToShoot * stride[piece];
    if (
      shotRange[piece] >= 0 &&
      pace !== 'hurrying' &&
      attacks.enemies.some((enemy) => view.position.roughGap(enemy, piece) <= range)
    )
      return undefined;
    const sent = assignment.release(piece);
    const goal: Goal | undefined = assignment.goals[lead.goal];
    const held = goal ? this.worthIn(turn.plan, goal, piece, lead) : 0;
    const order =
      this.strike(turn, moves, lead, pace, held) ??
      this.march(turn, moves, lead, pace, held > weights.holding ? goal : undefined);
    if (!order || order === UNSOUND) {
      assignment.count(piece, sent, 0);
      return undefined;
    }
    rating.order = order;
    rating.goal = lead.goal;
    rating.share = !goal || this.isIn(goal, order) ? lead.share : Math.min(lead.share, 1 - goal.ownHorizon[0]);
    rating.service = rating.risk = 0;
    if (order.target === NO_ONE) rating.blow = 0;
    return rating;
  }
}
