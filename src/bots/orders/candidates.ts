// The orders that are worth a look for one piece, kind by kind.
import { cosDegrees, length, sinDegrees } from '../../base/geometry/angles.js';
import { beside, overlap } from '../../base/geometry/distance.js';
import { type Point, Shape, Spot } from '../../base/geometry/shape.js';
import { Approach, type Moves } from '../../game/battle/movement.js';
import { Orders } from '../../game/battle/order.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE } from '../../game/position.js';
import { entryTo } from '../plan/goal.js';
import type { TurnPlan } from '../turn-plan.js';
import type { Weights } from '../weights.js';
import type { OrderRater, Rating } from './order-rating.js';
import type { ZoneOption } from './zone-options.js';

/** Points round a circle, for finding a free spot in a crowded zone. */
const AROUND = [1, 0, -1, 0, 0, 1, 0, -1, 0.71, 0.71, -0.71, 0.71, 0.71, -0.71, -0.71, -0.71];
/** A swerve of about 45 degrees. */
const SWERVE = 0.71;
/** Ways out of a jam, to the right and ahead. */
const FAN = [1, 0, -1, 0, 0.6, 0.8, -0.6, 0.8, 0, 1, 0, -1];

/** The places of a ring lie at these shares of its radius, by turns. */
const RADII = [1, 0.45];
/** Inches left between a piece and a hazard. */
const CLEAR = 0.3;

const RINGS: Point[][] = [];

function ringOf(count: number): Point[] {
  return Array.from({ length: count }, (_, k) => {
    const radius = RADII[k % RADII.length];
    return Object.assign(new Spot(), {
      x: radius * sinDegrees((360 * k) / count),
      y: radius * cosDegrees((360 * k) / count),
    });
  });
}

export class Candidates {
  readonly orders = new Orders();
  private moves!: Moves;
  /** What a move should end looking towards. */
  private readonly watch = new Spot();
  private readonly spot = new Spot();
  private readonly heading = new Spot();
  private readonly trial = new Shape();
  private readonly approach = new Approach();
  private readonly targets: number[] = [];
  private readonly appeals: number[] = [];

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
    private readonly plan: TurnPlan,
    private readonly rater: OrderRater,
  ) {}

  /** Starts again, with the order to halt. */
  begin(moves: Moves): void {
    this.moves = moves;
    this.orders.count = this.heading.x = this.heading.y = 0;
    this.orders.add(moves.piece, this.view.position.shapes[moves.piece], 'halt');
  }

  lookTowards({ x, y }: Point): void {
    this.watch.x = x;
    this.watch.y = y;
  }

  offerRetreat(): void {
    this.moves.giveGround(this.orders, this.watch);
  }

  /** What a charge's attacks would be multiplied by, or 0 if the enemy seems out of sight. */
  private openingOn(piece: number, enemy: number): number {
    const { approach } = this;
    this.view.approaches.approach(piece, enemy, approach);
    return approach.sees ? approach.multiple : 0;
  }

  offerCharges(piece: number): void {
    const { forecast } = this.view;
    const { threats, attacks } = this.plan;
    const { targets, appeals, weights } = this;
    const most = Math.round(weights.charges);
    const shape = this.view.position.shapes[piece];
    let count = 0;
    for (let k = 0; k < threats.count; k++) {
      const gap = threats.gaps[k];
      const enemy = threats.foes[k];
      if (gap > forecast.chargeRange[piece]) continue;
      const pair = forecast.pair(piece, enemy);
      // Among equals the nearest is the likeliest to have a clear path.
      const worth = weights.nearestCharges
        ? this.openingOn(piece, enemy)
        : threats.prizeOf(enemy, shape) * attacks.lossOf(enemy, forecast.harms[pair], forecast.harms[pair + 1]);
      const appeal = worth / (weights.chargeNearness + gap);
      let at = Math.min(count++, most);
      for (; at > 0 && appeals[at - 1] < appeal; at--) {
        targets[at] = targets[at - 1];
        appeals[at] = appeals[at - 1];
      }
      targets[at] = enemy;
      appeals[at] = appeal;
    }
    for (let k = 0; k < Math.min(count, most); k++) {
      const shares = attacks.supported(targets[k], forecast.harms[forecast.pair(piece, targets[k])]);
      this.moves.charge(this.orders, targets[k], shares);
    }
  }

  /** Moves `spot` to the nearest place in a zone that is free, if its own is not. */
  private findRoom({ probe, inset }: ZoneOption, shape: Shape): void {
    const { moves, spot, trial } = this;
    const { x, y } = spot;
    if (moves.fits(trial.copy(shape).moveTo(x, y))) return;
    const step = 2.05 * (shape.radius + Math.max(shape.halfWidth, shape.halfDepth));
    // The ring starts from the way that the piece comes, so that it looks the same from either side of the table.
    const way = length(probe.region.x - shape.x, probe.region.y - shape.y) + 1e-9;
    const ux = (step * (probe.region.x - shape.x)) / way;
    const uy = (step * (probe.region.y - shape.y)) / way;
    for (let ring = 1; ring <= 3; ring++) {
      for (let k = 0; k < AROUND.length; k += 2) {
        const dx = ring * (AROUND[k] * uy + AROUND[k + 1] * ux);
        const dy = ring * (AROUND[k + 1] * uy - AROUND[k] * ux);
        entryTo(probe, inset, x + dx, y + dy, spot);
        if (moves.fits(trial.moveTo(spot.x, spot.y))) return;
      }
    }
    spot.x = x;
    spot.y = y;
  }

  /** Offers the moves towards a point, unless it is out of reach and in much the same direction as one already offered. */
  private headFor(piece: number, x: number, y: number, watch: Point): void {
    const { position } = this.view;
    const { heading } = this;
    const distance = length(x - position.x[piece], y - position.y[piece]);
    if (distance > this.view.forecast.stride[piece]) {
      const ux = (x - position.x[piece]) / distance;
      const uy = (y - position.y[piece]) / distance;
      if (ux * heading.x + uy * heading.y > this.weights.sameWay) return;
      heading.x = ux;
      heading.y = uy;
    }
    this.moves.headFor(this.orders, x, y, watch);
  }

  offerMarches(piece: number, shape: Shape): void {
    const { forecast, side } = this.view;
    const { zones } = this.plan;
    const { spot, watch } = this;
    for (let k = 0; k < zones.count; k++) {
      const option = zones.items[k];
      const { probe, inset, entry, goal } = option;
      const distance = length(entry.x - shape.x, entry.y - shape.y);
      const scoring = goal.ownHorizon[0] > 0;
      if (distance < 1 && (scoring ? goal.admits(probe, side, shape) : true)) continue;
      const deeper = probe.contact === 'touching' ? inset : inset + this.weights.aimInside;
      entryTo(probe, deeper, entry.x, entry.y, spot);
      if (distance < forecast.stride[piece]) this.findRoom(option, shape);
      this.headFor(piece, spot.x, spot.y, watch);
    }
  }

  offerPursuit(piece: number, shape: Shape): void {
    const { threats, values } = this.plan;
    const { position, forecast, rules } = this.view;
    if (threats.pursued === NO_ONE || values.nextChance + threats.bestVolley === 0) return;
    const pursued = position.shapes[threats.pursued];
    const distance = length(pursued.x - shape.x, pursued.y - shape.y);
    const wanted =
      Math.max(threats.pursuedRange, rules.battle.standoff + 0.5) + pursued.reach + shape.radius + shape.halfDepth;
    const share = Math.max(distance - wanted, this.weights.creep) / distance;
    const { spot } = this;
    spot.x = pursued.x;
    spot.y = pursued.y;
    this.headFor(piece, shape.x + (pursued.x - shape.x) * share, shape.y + (pursued.y - shape.y) * share, spot);
    if (share * distance < 1 && forecast.shotRange[piece] > 0) this.moves.giveGround(this.orders, spot);
  }

  offerDuties(piece: number, shape: Shape): void {
    const { bodyguard, values, support, lanes, relay, control, wayOut } = this.plan;
    const { position } = this.view;
    const { moves, orders, spot, watch } = this;
    const leader = position.leader[piece];
    if (this.rater.astray(shape) > -position.command[piece] / 2 && leader >= 0 && leader !== piece) {
      // Half way in, so that the unit keeps its spread.
      const distance = length(position.x[leader] - shape.x, position.y[leader] - shape.y);
      const share = Math.max(0, 1 - position.command[leader] / 2 / distance);
      moves.headFor(
        orders,
        shape.x + (position.x[leader] - shape.x) * share,
        shape.y + (position.y[leader] - shape.y) * share,
        watch,
      );
    }
    if (support.most > 0) {
      support.post(shape, spot);
      moves.headFor(orders, spot.x, spot.y, watch);
    }
    if (lanes.most > 0) for (const { x, y } of lanes.exits(shape)) moves.headFor(orders, x, y, watch);
    for (const { x, y } of this.plan.zones.exits) moves.headFor(orders, x, y, watch);
    if (wayOut.matters) for (const { x, y } of wayOut.exits(shape)) moves.headFor(orders, x, y, watch);
    const post = control.matters && control.post(shape);
    if (post) moves.headFor(orders, post.x, post.y, watch);
    if (relay.most > 0) for (const { x, y } of relay.posts(shape)) moves.headFor(orders, x, y, watch);
    if (!bodyguard.needed || values.isVital(piece)) return;
    for (const nearThreat of [true, false]) {
      bodyguard.post(shape, nearThreat, spot);
      moves.headFor(orders, spot.x, spot.y, watch);
    }
  }

  /** Offers so many places round a centre, for whatever the moves with a purpose have missed. */
  offerRing({ x, y }: Point, count: number, furthest: number): void {
    const { ux, uy } = this.view.frame;
    RINGS[count] ??= ringOf(count);
    for (const place of RINGS[count]) {
      const ahead = furthest * place.y;
      const right = furthest * place.x;
      this.moves.headFor(this.orders, x + ahead * ux + right * uy, y + ahead * uy - right * ux, this.watch);
    }
  }

  /** Offers the places just clear of the hazard that a move ends in: the nearest, and one to each side. */
  offerOutOfHazard(end: Shape): void {
    const { spot } = this;
    const hazard = this.view.ground.hazards.find((piece) => overlap(piece, end)) as Shape;
    const { ux, uy } = this.view.frame;
    for (const aside of [0, hazard.reach, -hazard.reach, 4 * hazard.reach, -4 * hazard.reach]) {
      beside(hazard, end.x + aside * uy, end.y - aside * ux, end.reach + CLEAR, spot);
      this.moves.headFor(this.orders, spot.x, spot.y, this.watch);
    }
  }

  /** Offers the same move again, looking towards other enemies. It leaves `watch` on the worst danger there. */
  offerTurns({ order, reply }: Rating): void {
    const { x, y } = this.view.position;
    const { watch, moves, orders } = this;
    const { threats } = this.plan;
    if (!this.view.approaches.fronts) return;
    const { x: fromX, y: fromY } = watch;
    for (const enemy of [threats.pursued, threats.nearestTo(order.end), reply.worst]) {
      if (enemy === NO_ONE) continue;
      for (const share of [0.5, 1]) {
        watch.x = fromX + share * (x[enemy] - fromX);
        watch.y = fromY + share * (y[enemy] - fromY);
        if (order.stationary) moves.giveGround(orders, watch);
        else moves.headFor(orders, order.end.x, order.end.y, watch);
      }
    }
  }

  /** Offers the same move, stopping just outside the reach of the enemy that it would have run into. */
  offerShorter({ order, reply }: Rating): boolean {
    const { via, end } = order;
    const enemy = this.view.position.shapes[reply.worst];
    const distance = length(end.x - via.x, end.y - via.y);
    const closing =
      ((end.x - via.x) * (enemy.x - end.x) + (end.y - via.y) * (enemy.y - end.y)) /
      (distance * length(enemy.x - end.x, enemy.y - end.y));
    const share = 1 - (reply.intrusion + this.weights.shortMargin) / Math.max(0.4, closing) / distance;
    if (!(closing > 0 && share * distance > 0.5)) return false;
    this.moves.shorten(this.orders, order, share);
    return true;
  }

  /** Offers a swerve to each side of a move that was blocked, and room to turn in for a piece that is stuck. */
  offerSwerves(shape: Shape, x: number, y: number, stuck: boolean): void {
    if (stuck && this.weights.unjam > 0) this.moves.giveGround(this.orders, this.watch);
    const dx = SWERVE * (x - shape.x);
    const dy = SWERVE * (y - shape.y);
    this.moves.headFor(this.orders, shape.x + dx - dy, shape.y + dy + dx, this.watch);
    this.moves.headFor(this.orders, shape.x + dx + dy, shape.y + dy - dx, this.watch);
  }

  offerWaysOutOfJam(piece: number, { x, y, cos, sin }: Shape): void {
    const far = this.weights.unjam * this.view.forecast.stride[piece];
    for (let k = 0; k < FAN.length; k += 2)
      this.moves.headFor(
        this.orders,
        x + far * (FAN[k] * cos - FAN[k + 1] * sin),
        y + far * (FAN[k] * sin + FAN[k + 1] * cos),
        this.watch,
      );
  }
}
