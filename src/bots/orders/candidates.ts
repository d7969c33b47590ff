// The orders that are worth a look for one piece, kind by kind.
import { cosDegrees, length, sinDegrees } from '../../base/geometry/angles.js';
import { beside, overlap } from '../../base/geometry/distance.js';
import { type Point, type Shape, Spot } from '../../base/geometry/shape.js';
import { Approach, type Moves } from '../../game/battle/movement.js';
import { Orders } from '../../game/battle/order.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE } from '../../game/position.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import type { Weights } from '../weights.js';
import type { Mover, Rating } from './rating.js';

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
  private readonly walks = new Orders();
  private moves!: Moves;
  /** What a move should end looking towards. */
  private readonly watch = new Spot();
  private readonly spot = new Spot();
  private readonly heading = new Spot();
  private readonly approach = new Approach();
  private readonly targets: number[] = [];
  private readonly appeals: number[] = [];

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {}

  /** Starts again, for a piece whose moves should end looking at its worst danger, or else at the enemy that it pursues. */
  begin({ moves, shape, threats, present }: Mover): void {
    const watched = present.reply.worst === NO_ONE ? threats.pursued : present.reply.worst;
    const { x, y } = watched === NO_ONE ? shape : this.view.position.shapes[watched];
    this.moves = moves;
    this.orders.count = this.heading.x = this.heading.y = 0;
    this.watch.x = x;
    this.watch.y = y;
  }

  headFor({ x, y }: Point, watch: Point = this.watch): void {
    this.moves.headFor(this.orders, x, y, watch);
  }

  /** The same, unless the point is out of reach and in much the same direction as the last such. */
  march(x: number, y: number, watch: Point = this.watch): void {
    const { position, forecast } = this.view;
    const { heading, moves } = this;
    const { piece } = moves;
    const distance = length(x - position.x[piece], y - position.y[piece]);
    if (distance > forecast.stride[piece]) {
      const ux = (x - position.x[piece]) / distance;
      const uy = (y - position.y[piece]) / distance;
      if (ux * heading.x + uy * heading.y > this.weights.sameWay) return;
      heading.x = ux;
      heading.y = uy;
    }
    moves.headFor(this.orders, x, y, watch);
  }

  /** Offers the blows that it could strike after walking to a point. */
  strikeFrom({ x, y }: Point): void {
    const { moves, walks } = this;
    walks.count = 0;
    moves.headFor(walks, x, y, this.watch);
    for (let k = 0; k < walks.count; k++)
      if (moves.check(walks.items[k])) moves.strikeAfter?.(this.orders, walks.items[k]);
  }

  giveGround(watch: Point = this.watch): void {
    this.moves.giveGround(this.orders, watch);
  }

  /** What a charge's attacks would be multiplied by, or 0 if the enemy seems out of sight. */
  private openingOn(piece: number, enemy: number): number {
    const { approach } = this;
    this.view.approaches.approach(piece, enemy, approach);
    return approach.sees ? approach.multiple : 0;
  }

  offerCharges({ attacks }: TurnPlan, { piece, shape, threats }: Mover, mayHurry: boolean): void {
    const { forecast } = this.view;
    const { targets, appeals, weights, orders, moves } = this;
    const most = Math.round(weights.charges);
    let count = 0;
    for (let k = 0; k < threats.count; k++) {
      const gap = threats.gaps[k];
      const enemy = threats.foes[k];
      if (gap > forecast.chargeRange[piece]) continue;
      const pair = forecast.pair(piece, enemy);
      // Among equals the nearest is the likeliest to have a clear path.
      const worth = weights.nearestCharges
        ? this.openingOn(piece, enemy)
        : attacks.prizeFor(piece, enemy, shape) * attacks.lossOf(enemy, forecast.harms[pair], forecast.harms[pair + 1]);
      const appeal = worth / (weights.chargeNearness + gap);
      let at = Math.min(count++, most);
      for (; at > 0 && appeals[at - 1] < appeal; at--) {
        targets[at] = targets[at - 1];
        appeals[at] = appeals[at - 1];
      }
      targets[at] = enemy;
      appeals[at] = appeal;
    }
    for (let k = 0; k < Math.min(count, most) && orders.count < weights.openCharges; k++) {
      const before = orders.count;
      moves.charge(orders, targets[k], attacks.supported(targets[k], forecast.harms[forecast.pair(piece, targets[k])]));
      if (orders.count === before) continue;
      // In a crowd most charges are blocked, so each is checked before it is rated.
      const order = orders.items[before];
      if (!mayHurry && order.gait === 'charge') order.gait = 'advance';
      order.checked ||= moves.check(order);
      if (!order.checked) orders.count--;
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
    for (const aside of [0, hazard.extent, -hazard.extent, 4 * hazard.extent, -4 * hazard.extent]) {
      beside(hazard, end.x + aside * uy, end.y - aside * ux, end.extent + CLEAR, spot);
      this.moves.headFor(this.orders, spot.x, spot.y, this.watch);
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
    // A long move may carry it through the friends that a short one would end on.
    for (const strides of [this.weights.unjam, 0.5, 1]) {
      const far = strides * this.view.forecast.stride[piece];
      for (let k = 0; k < FAN.length; k += 2)
        this.moves.headFor(
          this.orders,
          x + far * (FAN[k] * cos - FAN[k + 1] * sin),
          y + far * (FAN[k] * sin + FAN[k + 1] * cos),
          this.watch,
        );
    }
  }
}
