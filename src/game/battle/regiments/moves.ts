// How blocks of troops move: in a straight line, with a quarter turn before or after if they have a pivot for it.

import { length } from '../../../base/geometry/angles.js';
import { type Point, type Shape, Spot } from '../../../base/geometry/shape.js';
import { NO_ONE } from '../../position.js';
import type { Battlefield } from '../battlefield.js';
import { crossesAny, touchesAny } from '../ground.js';
import type { Movement } from '../movement.js';
import { type Gait, isSamePlace, type Order, type Orders, SLACK } from '../order.js';
import { Stop, Surroundings } from '../surroundings.js';
import { Charges, CONTACT } from './charges.js';
import { ExtraMoves, REGROUPS } from './extra-moves.js';
import { Mobility } from './mobility.js';

/** A move shorter than this is not worth making. */
const LEAST_MOVE = 0.2;
const WHEELING_ROOM = 1;
const BACKING_STEPS = [0, 0.5, 1.1, 2, 3.2, 4.5];
/** Places from which to threaten a target, as its half widths to the right and its half depths ahead, before any gap. */
const ROUND_THE_BACK = [0, -1, 1, -1, -1, -1, 1, 0, -1, 0];

/** Each straight move: how far it may go in speeds, how much of that lies ahead of the regiment, and its pivots. */
const STRAIGHT: Partial<Record<Gait, { speeds: number; ahead: number; pivots: number }>> = {
  advance: { speeds: 1, ahead: 1, pivots: 1 },
  double: { speeds: 2, ahead: 1, pivots: 0 },
  back: { speeds: 0.5, ahead: -1, pivots: 0 },
  sidestep: { speeds: 0.5, ahead: 0, pivots: 0 },
};

/** The pivots that it takes to get from one facing to another. */
function pivotsBetween(p: Shape, q: Shape): number {
  const alignment = p.cos * q.cos + p.sin * q.sin;
  return alignment > 1 - SLACK ? 0 : alignment > -SLACK ? 1 : 2;
}

/** Turns a shape towards a point, by so many quarter turns at most. */
function pivot(shape: Shape, x: number, y: number, quarters: number): void {
  const distance = length(x - shape.x, y - shape.y);
  if (distance < LEAST_MOVE || quarters <= 0) return;
  const ux = (x - shape.x) / distance;
  const uy = (y - shape.y) / distance;
  const hand = ux * shape.cos + uy * shape.sin < 0 ? -1 : 1;
  if (quarters > 1 || uy * shape.cos - ux * shape.sin >= 0) shape.head(ux, uy);
  else shape.head(hand * shape.cos, hand * shape.sin);
}

export class RegimentMoves implements Movement {
  readonly deploysSingly = true;
  readonly basesTurn = true;
  piece = 0;
  afterFighting = false;
  private shape!: Shape;
  private shoots = false;
  private readonly corner = new Spot();

  private readonly stop = new Stop();
  private readonly room: Surroundings;
  private readonly mobility: Mobility;
  private readonly charges: Charges;
  private readonly extraMoves: ExtraMoves;

  constructor(private readonly field: Battlefield) {
    this.room = new Surroundings(field);
    this.mobility = new Mobility(field);
    this.charges = new Charges(field, this.room, this.mobility);
    this.extraMoves = new ExtraMoves(field);
  }

  take(piece: number): void {
    const { state, abilities, rules } = this.field;
    const { speed, barriers } = this.mobility.take(piece);
    this.room.barriers = barriers;
    this.piece = piece;
    this.shape = state.position.shapes[piece];
    this.shoots = state.weapons[piece].guns.length + abilities.ofPiece[piece].actions.length > 0;
    this.afterFighting = state.afterFighting;
    this.room.survey(piece, 2 * speed + rules.battle.standoff + CONTACT);
  }

  private slide(orders: Orders, gait: Gait, ux: number, uy: number, distance: number): Order {
    const order = orders.add(this.piece, this.shape, gait);
    order.end.moveTo(this.shape.x + ux * distance, this.shape.y + uy * distance);
    return order;
  }

  private turn(orders: Orders, x: number, y: number): void {
    const { shape } = this;
    const distance = length(x - shape.x, y - shape.y);
    const ux = (x - shape.x) / distance;
    const uy = (y - shape.y) / distance;
    if (distance > LEAST_MOVE && uy * shape.cos - ux * shape.sin < 0.97 && this.field.state.round > 0)
      orders.add(this.piece, shape, 'turn').end.head(ux, uy);
  }

  /** Offers a turn to `watch`, and each way of regrouping that goes along (dx, dy). */
  private regroup(orders: Orders, dx: number, dy: number, watch: Point): void {
    const { cos, sin } = this.shape;
    this.turn(orders, watch.x, watch.y);
    for (let k = 0; k < REGROUPS.length; k += 2) {
      const ux = REGROUPS[k] * cos - REGROUPS[k + 1] * sin;
      const uy = REGROUPS[k] * sin + REGROUPS[k + 1] * cos;
      if (ux * dx + uy * dy > 0.3 * length(ux, uy) * length(dx, dy)) this.slide(orders, 'regroup', ux, uy, 1);
    }
  }

  /** Offers a pivot towards `corner` and a march on it, with any pivot that is left spent on `watch`. */
  private wheel(orders: Orders, gait: Gait, pivots: number, most: number, distance: number, watch: Point): void {
    const { shape, corner, mobility } = this;
    const { via, end } = orders.add(this.piece, shape, gait);
    pivot(via, corner.x, corner.y, mobility.pivotsFreely ? 2 : pivots);
    const straight = length(corner.x - shape.x, corner.y - shape.y);
    const ahead = ((corner.y - shape.y) * via.cos - (corner.x - shape.x) * via.sin) / straight;
    const stride = Math.min(most, distance * ahead);
    end.copy(via).moveTo(via.x - via.sin * stride, via.y + via.cos * stride);
    pivot(end, watch.x, watch.y, pivots - (mobility.pivotsFreely ? 0 : pivotsBetween(shape, via)));
    if (stride < LEAST_MOVE) orders.count--;
  }

  headFor(orders: Orders, toX: number, toY: number, watch: Point): void {
    const { shape, corner, mobility } = this;
    const { speed, sparePivots, pivotsFreely } = mobility;
    const { ground, round } = this.field.state;
    if (this.afterFighting) {
      this.regroup(orders, toX - shape.x, toY - shape.y, watch);
      return;
    }
    corner.x = toX;
    corner.y = toY;
    const block = mobility.flies ? undefined : ground.inTheWay(shape.x, shape.y, toX, toY, shape.halfWidth);
    if (block) ground.wayRound(block, shape.x, shape.y, toX, toY, shape.halfWidth, corner);
    const straight = length(corner.x - shape.x, corner.y - shape.y);
    if (straight < LEAST_MOVE) return;
    const ux = (corner.x - shape.x) / straight;
    const uy = (corner.y - shape.y) / straight;
    // A corner is only a bearing: there is no sense in stopping at it.
    const distance = block ? straight + shape.halfDepth + 1 : straight;
    const ahead = uy * shape.cos - ux * shape.sin;
    const right = ux * shape.cos + uy * shape.sin;
    if (ahead < -0.5 && round > 0)
      this.slide(orders, 'back', shape.sin, -shape.cos, Math.min(speed / 2, -ahead * distance));
    if (ahead < 0.5) this.turn(orders, corner.x, corner.y);
    if (mobility.wavering) return;
    if (Math.abs(right) > 0.7 && (distance < speed || block) && round > 0) {
      const hand = right < 0 ? -1 : 1;
      this.slide(orders, 'sidestep', hand * shape.cos, hand * shape.sin, Math.min(speed / 2, hand * right * distance));
    }
    const doubles = mobility.doubles && ahead > 0.6 && ahead * distance > speed;
    if (doubles) {
      const { end } = this.slide(orders, 'double', -shape.sin, shape.cos, Math.min(2 * speed, ahead * distance));
      pivot(end, watch.x, watch.y, sparePivots);
    }
    if (mobility.doubles && (sparePivots > 0 || pivotsFreely) && distance > speed && ahead < 0.98)
      this.wheel(orders, 'double', sparePivots, 2 * speed, distance, watch);
    const stepped = Math.min(speed, ahead * distance);
    const watchAhead = (watch.y - shape.y) * shape.cos - (watch.x - shape.x) * shape.sin - stepped;
    const watchAside = Math.abs((watch.x - shape.x) * shape.cos + (watch.y - shape.y) * shape.sin);
    // An advance that ends facing the same way is only a shorter double, unless the regiment can shoot after it.
    if (ahead > 0.8 && (!doubles || this.shoots || watchAside > 0.4 * watchAhead))
      pivot(this.slide(orders, 'advance', -shape.sin, shape.cos, stepped).end, watch.x, watch.y, 1 + sparePivots);
    if ((ahead < -0.7 && sparePivots === 0 && !pivotsFreely) || (doubles && ahead > 0.98)) return;
    this.wheel(orders, 'advance', 1 + sparePivots, speed, distance, watch);
  }

  outflank(orders: Orders, target: number): void {
    const { shape, mobility } = this;
    if (this.afterFighting || (!mobility.flies && mobility.sparePivots === 0)) return;
    const enemy = this.field.position.shapes[target];
    const gap = shape.extent + this.field.rules.battle.standoff + CONTACT;
    for (let k = 0; k < ROUND_THE_BACK.length; k += 2) {
      const right = ROUND_THE_BACK[k] * (enemy.halfWidth + 1.5 * gap);
      const ahead = ROUND_THE_BACK[k + 1] * (enemy.halfDepth + gap);
      const x = enemy.x + right * enemy.cos - ahead * enemy.sin;
      const y = enemy.y + right * enemy.sin + ahead * enemy.cos;
      if (length(x - shape.x, y - shape.y) <= 2 * mobility.speed) this.headFor(orders, x, y, enemy);
    }
  }

  giveGround(orders: Orders, watch: Point): void {
    const { shape } = this;
    const { speed, wavering, sparePivots } = this.mobility;
    if (this.afterFighting) this.regroup(orders, shape.x - watch.x, shape.y - watch.y, watch);
    if (this.afterFighting || this.field.state.round === 0) return;
    this.turn(orders, watch.x, watch.y);
    pivot(this.slide(orders, 'back', shape.sin, -shape.cos, speed / 2).end, watch.x, watch.y, sparePivots);
    if (wavering) return;
    const away = (watch.x - shape.x) * shape.cos + (watch.y - shape.y) * shape.sin > 0 ? -1 : 1;
    pivot(
      this.slide(orders, 'sidestep', away * shape.cos, away * shape.sin, speed / 2).end,
      watch.x,
      watch.y,
      sparePivots,
    );
  }

  charge(orders: Orders, target: number, shares: boolean): void {
    if (!this.afterFighting && this.field.state.round > 0) this.charges.offer(orders, this.piece, target, shares);
  }

  shorten(orders: Orders, order: Order, share: number): void {
    const { via, end, gait } = order;
    if (gait === 'regroup') return;
    const slow = gait === 'double' && share * length(end.x - via.x, end.y - via.y) <= this.mobility.speed;
    orders.addShorter(order, slow ? 'advance' : gait, share);
  }

  fits(end: Shape): boolean {
    return this.room.fits(end, this.field.rules.battle.standoff);
  }

  nearEnemy(range: number): boolean {
    return this.room.nearEnemy(range);
  }

  private noteHazards(order: Order): void {
    const { hazards } = this.field.state.ground;
    const { via, end } = order;
    const distance = hazards.length > 0 ? length(end.x - via.x, end.y - via.y) : 0;
    if (distance === 0) order.hazardous = false;
    else if (this.mobility.flies) order.hazardous = touchesAny(hazards, end);
    else order.hazardous = crossesAny(hazards, via, (end.x - via.x) / distance, (end.y - via.y) / distance, distance);
  }

  check(order: Order): boolean {
    if (order.gait === 'charge') return this.charges.check(order);
    if (order.gait === 'turn') return this.room.fits(order.end);
    if (order.gait === 'regroup') {
      this.extraMoves.regroup(order, false);
      return length(order.end.x - this.shape.x, order.end.y - this.shape.y) >= LEAST_MOVE;
    }
    const legal = this.cutShort(order);
    this.noteHazards(order);
    return legal;
  }

  private cutShort(order: Order): boolean {
    const { room, stop } = this;
    const { speed, flies, slowing, yielded } = this.mobility;
    const { via, end } = order;
    const wanted = length(end.x - via.x, end.y - via.y);
    if (wanted < LEAST_MOVE || !room.isInBounds(via)) return false;
    const ux = (end.x - via.x) / wanted;
    const uy = (end.y - via.y) / wanted;
    let distance = flies ? wanted : room.runway(via, ux, uy, wanted, stop, NO_ONE, yielded);
    // Stopping hard against something would leave it no room to pivot.
    if (stop.by && !flies) distance -= WHEELING_ROOM;
    if (order.gait === 'double' && crossesAny(slowing, via, ux, uy, distance)) {
      const open = distance;
      // It goes at the double as far as the slow ground, or else at an advance.
      while (distance > speed && crossesAny(slowing, via, ux, uy, distance)) distance -= 1;
      distance = Math.max(distance, Math.min(speed, open));
    }
    for (const step of BACKING_STEPS) {
      if (distance - step < LEAST_MOVE) break;
      end.moveTo(via.x + ux * (distance - step), via.y + uy * (distance - step));
      if (!this.fits(end) || (flies && distance - step > room.toEdge(via, ux, uy))) continue;
      if (order.gait === 'double' && distance - step <= speed) order.gait = 'advance';
      return true;
    }
    return false;
  }

  faultIn(order: Order): string | undefined {
    const { shape, room, mobility } = this;
    const { gait, via, end } = order;
    const scouting = this.field.state.round === 0;
    if (gait === 'charge' && !scouting && !this.afterFighting) return this.charges.faultIn(order);
    if (via.x !== shape.x || via.y !== shape.y) return 'starts from somewhere else';
    order.hindered = false;
    this.noteHazards(order);
    if (order.target >= 0) return 'attacks without charging';
    if (gait === 'halt') return isSamePlace(end, shape) ? undefined : 'moves on a halt';
    const distance = length(end.x - via.x, end.y - via.y);
    if (gait === 'turn' && !scouting)
      return distance === 0 && room.fits(end) ? undefined : 'has no room to turn on the spot';
    if (this.afterFighting)
      return gait === 'regroup' && this.extraMoves.isRegroup(order) ? undefined : 'is no way to regroup';
    const straight = STRAIGHT[gait];
    const barred = (mobility.wavering && gait !== 'back') || (gait === 'double' && !mobility.doubles);
    if (!straight || barred || (scouting && straight.ahead < 1)) return `may not ${gait}`;
    if (!(distance <= straight.speeds * mobility.speed + SLACK)) return 'goes too far';
    const ux = (end.x - via.x) / distance;
    const uy = (end.y - via.y) / distance;
    if (!(Math.abs(uy * via.cos - ux * via.sin - straight.ahead) < SLACK)) return 'does not go the way that it says';
    const pivots = (mobility.pivotsFreely ? 0 : pivotsBetween(shape, via)) + pivotsBetween(via, end);
    if (pivots > straight.pivots + mobility.sparePivots) return 'pivots too much';
    const open = mobility.flies
      ? room.toEdge(via, ux, uy)
      : room.runway(via, ux, uy, distance, this.stop, NO_ONE, mobility.yielded);
    if (!room.isInBounds(via) || open < distance - SLACK) return 'passes through something';
    if (gait === 'double' && crossesAny(mobility.slowing, via, ux, uy, distance - SLACK))
      return 'goes at the double through slow ground';
    return this.fits(end) ? undefined : 'ends where there is no room';
  }
}
