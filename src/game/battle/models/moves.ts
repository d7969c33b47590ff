// How single models move: any way that they like, with one bend to go round something.

import { length } from '../../../base/geometry/angles.js';
import { overlap, within } from '../../../base/geometry/distance.js';
import { type Point, Shape, Spot } from '../../../base/geometry/shape.js';
import { isOffPath, rayTo, runway } from '../../../base/geometry/sweep.js';
import { MAY } from '../../../rules/ability/parts.js';
import { MOST_PIECES, NO_ONE } from '../../position.js';
import { ACTED } from '../../state.js';
import type { Battlefield } from '../battlefield.js';
import { crossesAny, touchesAny } from '../ground.js';
import type { Movement } from '../movement.js';
import { type Gait, isSamePlace, NO_ENEMIES, type Order, type Orders, SLACK } from '../order.js';
import { SHY, Stop, Surroundings } from '../surroundings.js';
import { WELL_IN_REACH } from './approaches.js';
import type { ModelCombat } from './model-combat.js';

const NOTHING: readonly Shape[] = [];
const LEAST_MOVE = 0.01;
/** Places to try round a spot that is taken, as steps back and to the side, in bases. */
const NUDGES = [0, 0, -0.3, 1, -0.3, -1, -1, 0.5, -1, -0.5, -0.6, 2, -0.6, -2, -2, 0];
/** Bearings from a target on which a charger may end, as cosines and sines from the straight one. */
const BEARINGS = [1, 0, 0.72, 0.69, 0.72, -0.69, 0.05, 1, 0.05, -1];

const DODGES = [1, -1, 1, -1];

/** Whether a straight leg comes within `pad` of a shape. */
function passes(from: Point, to: Point, shape: Shape, pad: number): boolean {
  const leg = length(to.x - from.x, to.y - from.y);
  return leg > 0 && rayTo(shape, pad, from.x, from.y, (to.x - from.x) / leg, (to.y - from.y) / leg) < leg;
}

export class ModelMoves implements Movement {
  readonly deploysSingly = false;
  readonly basesTurn = false;
  afterFighting = false;
  piece = 0;
  private shape!: Shape;
  private speed = 0;
  private chargeBonus = 0;
  private reach = 0;
  private longestReach = 0.5;
  private flies = false;
  private mayRun = true;
  private mayCharge = true;
  private mayAttack = true;
  /** Whether it could strike anybody in this turn, even from where it stands. */
  private mayStrike = true;
  /** The enemies that have it in reach. */
  private engagers = NO_ENEMIES;
  /** The terrain that slows it, and the terrain that it may not charge over. */
  private slowing = NOTHING;
  private barring = NOTHING;
  private hazards = NOTHING;
  /** Where the way that was last walked is slow: a start and an end for each stretch, in inches along it. */
  private readonly slowStretches: [number, number][] = [];
  private readonly corner = new Spot();
  private readonly middle = new Shape();
  private readonly enemies = new Int16Array(MOST_PIECES);
  private readonly stop = new Stop();
  private readonly room: Surroundings;

  constructor(
    private readonly field: Battlefield,
    private readonly combat: ModelCombat,
  ) {
    this.room = new Surroundings(field);
  }

  take(piece: number): void {
    const { position, state, rules, abilities } = this.field;
    const { room, combat } = this;
    const { roughHalves } = rules.battle;
    const { ground } = state;
    this.piece = piece;
    this.shape = position.shapes[piece];
    this.speed = combat.speedOf(piece);
    this.chargeBonus = combat.chargeBonusOf(piece);
    this.reach = combat.reachOf(piece);
    this.longestReach = combat.longestReach;
    this.afterFighting = state.afterFighting;
    const range = this.speed + Math.max(this.speed, this.chargeBonus) + this.longestReach;
    room.survey(piece, range);
    this.engagers = NO_ENEMIES;
    for (let k = 0, count = this.listEnemies(this.shape, this.longestReach); k < count; k++)
      if (combat.engages(this.enemies[k], piece)) this.engagers = [...this.engagers, this.enemies[k]];
    const isFree = this.engagers.length === 0 || combat.hurriesFromMelee;
    this.mayCharge = !this.afterFighting && isFree && (combat.mayHurry?.(piece) ?? true);
    this.mayRun = this.mayCharge && (state.status[piece] & ACTED) === 0;
    this.mayAttack = combat.mayMoveAndAttack?.(piece) ?? true;
    this.mayStrike = state.weapons[piece].melee.length > 0 && !state.cannotCharge[piece];
    this.flies = abilities.may(piece, MAY.fly);
    const surefooted = this.flies || abilities.may(piece, MAY.cross_rough);
    this.slowing = surefooted ? NOTHING : ground.around(roughHalves ? ground.rough : ground.slow, this.shape, range);
    this.barring = surefooted || !roughHalves ? NOTHING : ground.around(ground.walls, this.shape, range);
    this.hazards = ground.around(ground.hazards, this.shape, range);
  }

  /** Fills `enemies` with those that may be within a range of a shape, and gives their number. */
  private listEnemies(shape: Shape, range: number): number {
    const { neighbours, side } = this.field.position;
    return neighbours.around(shape, range, 1 - side[this.piece], NO_ONE, this.enemies);
  }

  private allowance(gait: Gait): number {
    if (gait === 'run') return 2 * this.speed;
    return gait === 'charge' ? this.speed + this.chargeBonus : this.speed;
  }

  /** Sets an order's end so far along its way to a point, which goes by `via`. */
  private follow({ via, end }: Order, x: number, y: number, distance: number): void {
    const { shape } = this;
    const first = length(via.x - shape.x, via.y - shape.y);
    if (distance <= first) {
      const share = first > 0 ? distance / first : 0;
      end.moveTo(shape.x + (via.x - shape.x) * share, shape.y + (via.y - shape.y) * share);
      via.copy(shape);
      return;
    }
    const share = (distance - first) / length(x - via.x, y - via.y);
    if (share >= 1) end.moveTo(x, y);
    else end.moveTo(via.x + (x - via.x) * share, via.y + (y - via.y) * share);
  }

  private offer(orders: Orders, gait: Gait, x: number, y: number, bend?: Point): void {
    const order = orders.add(this.piece, this.shape, gait);
    if (bend) order.via.moveTo(bend.x, bend.y);
    this.follow(order, x, y, this.allowance(gait));
  }

  headFor(orders: Orders, x: number, y: number): void {
    const { shape, corner } = this;
    const { state } = this.field;
    const { ground } = state;
    let distance = length(x - shape.x, y - shape.y);
    if (distance < LEAST_MOVE) return;
    const block = this.flies ? undefined : ground.inTheWay(shape.x, shape.y, x, y, shape.extent);
    if (block) distance = ground.wayRound(block, shape.x, shape.y, x, y, shape.extent, corner);
    const runs = this.mayRun && distance > (this.slowing.length > 0 ? this.speed / 2 : this.speed);
    if (runs) this.offer(orders, 'run', x, y, block && corner);
    // Only a model that can shoot or cast has a reason to walk where it could run.
    if (!runs || state.weapons[this.piece].guns.length + this.field.abilities.ofPiece[this.piece].actions.length > 0)
      this.offer(orders, 'advance', x, y, block && corner);
  }

  private get mayWithdraw(): boolean {
    const { rules, state } = this.field;
    return (
      rules.battle.shootThenMove &&
      !this.afterFighting &&
      this.engagers.length === 0 &&
      state.weapons[this.piece].guns.length > 0
    );
  }

  giveGround(orders: Orders, watch: Point): void {
    const { shape } = this;
    const { width, depth } = this.field.rules.table;
    const away = length(shape.x - watch.x, shape.y - watch.y);
    if (away === 0) return;
    const inside = (at: number, size: number): number =>
      Math.max(shape.extent + SHY, Math.min(size - shape.extent - SHY, at));
    for (let strides = 1; strides <= 2; strides++) {
      const scale = (strides * this.speed) / away;
      const x = inside(shape.x + (shape.x - watch.x) * scale, width);
      const y = inside(shape.y + (shape.y - watch.y) * scale, depth);
      if (strides === 1 || this.mayRun) this.offer(orders, strides === 1 ? 'advance' : 'run', x, y);
      if (strides === 1 && this.mayWithdraw) this.offer(orders, 'withdraw', x, y);
    }
  }

  /** Puts a charger within reach of its target, on the nth bearing. False if that is out of range. */
  private close(order: Order, nth: number): boolean {
    const { shape } = this;
    const { position } = this.field;
    const enemy = position.shapes[order.target];
    const dx = shape.x - enemy.x;
    const dy = shape.y - enemy.y;
    const ux = dx * BEARINGS[2 * nth] - dy * BEARINGS[2 * nth + 1];
    const uy = dx * BEARINGS[2 * nth + 1] + dy * BEARINGS[2 * nth];
    const meleeRange = this.reach;
    // Bases with corners keep their sides to the table's, so they meet edge to edge.
    const scale = shape.round
      ? (shape.radius + enemy.radius + WELL_IN_REACH * meleeRange) / length(ux, uy)
      : Math.min(
          (shape.spanX + enemy.spanX + meleeRange / 2) / Math.abs(ux),
          (shape.spanY + enemy.spanY + meleeRange / 2) / Math.abs(uy),
        );
    order.end.moveTo(enemy.x + ux * scale, enemy.y + uy * scale);
    return length(order.end.x - shape.x, order.end.y - shape.y) <= this.allowance(order.gait);
  }

  charge(orders: Orders, target: number): void {
    const { position } = this.field;
    if (!this.mayStrike || this.afterFighting || this.field.isImmune(target)) return;
    const inReach = within(this.shape, position.shapes[target], this.reach);
    if (!inReach && !this.mayAttack) return;
    const order = orders.add(this.piece, this.shape, inReach ? 'halt' : this.mayCharge ? 'charge' : 'advance');
    order.target = target;
    if (!inReach && !this.close(order, 0)) orders.count--;
  }

  shorten(orders: Orders, order: Order, share: number): void {
    orders.addShorter(order, order.gait, share);
  }

  fits(end: Shape): boolean {
    return this.room.fits(end, this.field.rules.battle.standoff);
  }

  nearEnemy(range: number): boolean {
    return this.room.nearEnemy(range);
  }

  /** How much of a leg is open. It notes slow ground and hazards along that much. */
  private walk(order: Order, from: Shape, x: number, y: number, before: number): number {
    const wanted = length(x - from.x, y - from.y);
    if (wanted === 0 || this.flies) return wanted;
    const ux = (x - from.x) / wanted;
    const uy = (y - from.y) / wanted;
    const open = this.room.runway(from, ux, uy, wanted, this.stop);
    for (let k = 0; k < this.slowing.length; k++) {
      const area = this.slowing[k];
      const enters = isOffPath(from, ux, uy, open, area) ? Infinity : runway(from, ux, uy, area);
      if (enters >= open) continue;
      const leaves = open - rayTo(area, from.radius + from.halfWidth, from.x + ux * open, from.y + uy * open, -ux, -uy);
      this.slowStretches.push([before + enters, before + Math.max(enters, leaves)]);
      order.hindered = true;
    }
    order.hazardous ||= crossesAny(this.hazards, from, ux, uy, open);
    return order.gait === 'charge' && crossesAny(this.barring, from, ux, uy, open) ? 0 : open;
  }

  /** How much of an order's whole way is open. */
  private open(order: Order): number {
    const { via, end } = order;
    order.hindered = false;
    order.hazardous = this.flies && touchesAny(this.hazards, end);
    if (this.slowStretches.length > 0) this.slowStretches.length = 0;
    this.stop.by = undefined;
    const first = this.walk(order, this.shape, via.x, via.y, 0);
    return first < length(via.x - this.shape.x, via.y - this.shape.y)
      ? first
      : first + this.walk(order, via, end.x, end.y, first);
  }

  private lengthOf({ via, end }: Order): number {
    return length(via.x - this.shape.x, via.y - this.shape.y) + length(end.x - via.x, end.y - via.y);
  }

  /** How far it may go along the way that was last walked. */
  private allowed(order: Order): number {
    const { roughCost, roughHalves } = this.field.rules.battle;
    const full = this.allowance(order.gait);
    if (!order.hindered) return full;
    let left = Math.max(Math.min(1, full), full - roughCost);
    let gone = 0;
    for (const [start, end] of roughHalves ? this.slowStretches.sort((p, q) => p[0] - q[0]) : []) {
      const open = Math.min(left, Math.max(0, start - gone));
      const slow = Math.min((left - open) / 2, Math.max(0, end - gone - open));
      gone += open + slow;
      left -= open + 2 * slow;
    }
    return gone + left;
  }

  private checkAttack(order: Order): boolean {
    const { ground, position } = this.field.state;
    const seen = order.gait !== 'charge' || ground.sees(this.shape, position.shapes[order.target]);
    for (let nth = 0; seen && 2 * nth < BEARINGS.length; nth++) {
      if (!this.close(order, nth) || !this.room.fits(order.end)) continue;
      const distance = this.lengthOf(order);
      if (this.open(order) >= distance && distance <= this.allowed(order)) return true;
    }
    if (order.gait !== 'charge' || (seen && this.barring.length === 0)) return false;
    order.gait = 'advance';
    return this.checkAttack(order);
  }

  /** Notes the enemies whose reach an order starts in, or where that costs a blow passes through, and then leaves. */
  private noteEnemiesLeft(order: Order): void {
    const { via, end, gait } = order;
    const { shape, middle, combat } = this;
    const { shapes } = this.field.position;
    order.leaves = NO_ENEMIES;
    if (gait === 'halt' || (this.engagers.length === 0 && !combat.hurriesFromMelee)) return;
    // The whole way lies within half of its length of this point.
    middle.moveTo((shape.x + end.x) / 2, (shape.y + end.y) / 2);
    const count = this.listEnemies(middle, this.lengthOf(order) / 2 + shape.extent + this.longestReach);
    for (let k = 0; k < count; k++) {
      const enemy = this.enemies[k];
      const range = combat.reachOf(enemy);
      const pad = range + shape.radius - SHY;
      const passed =
        combat.hurriesFromMelee && (passes(shape, via, shapes[enemy], pad) || passes(via, end, shapes[enemy], pad));
      if (((passed && combat.isFit(enemy)) || this.engagers.includes(enemy)) && !within(end, shapes[enemy], range))
        order.leaves = [...order.leaves, enemy];
    }
  }

  /** Bends a straight order round what stopped it, on whichever hand is open. */
  private dodge(order: Order, blocker: Shape): boolean {
    const { shape } = this;
    const { via, end } = order;
    const distance = length(end.x - shape.x, end.y - shape.y);
    const ux = (end.x - shape.x) / distance;
    const uy = (end.y - shape.y) / distance;
    const hand = (blocker.x - shape.x) * uy - (blocker.y - shape.y) * ux > 0 ? -1 : 1;
    const berth = 1.25 * (blocker.extent + shape.extent);
    // Each hand is tried for a way that is safe, and then for any.
    for (let nth = 0; nth < DODGES.length; nth++) {
      const turn = DODGES[nth];
      via.moveTo(blocker.x + turn * hand * berth * uy, blocker.y - turn * hand * berth * ux);
      if (this.open(order) >= this.lengthOf(order) && (!order.hazardous || nth >= 2)) return true;
      if (nth === 1 && this.hazards.length === 0) break;
    }
    via.copy(shape);
    return false;
  }

  /** Bends a straight order round a hazard that lies across it, and stops at the bend if the way on is no better. */
  private skirt(order: Order): void {
    const { shape, corner } = this;
    const { ground } = this.field.state;
    const { via, end } = order;
    const distance = length(end.x - shape.x, end.y - shape.y);
    const ux = (end.x - shape.x) / distance;
    const uy = (end.y - shape.y) / distance;
    const hazard = this.hazards.find((piece) => runway(shape, ux, uy, piece) < distance);
    if (!hazard || overlap(hazard, shape) || overlap(hazard, end)) return;
    ground.wayRound(hazard, shape.x, shape.y, end.x, end.y, shape.extent, corner);
    via.moveTo(corner.x, corner.y);
    this.open(order);
    if (!order.hazardous) return;
    end.moveTo(corner.x, corner.y);
    via.copy(shape);
  }

  check(order: Order): boolean {
    const legal = this.makeLegal(order);
    if (!legal) return false;
    this.noteEnemiesLeft(order);
    if (order.gait !== 'run') return true;
    // A run that has come to no more than an advance would give up its attack for nothing.
    order.gait = 'advance';
    if (this.lengthOf(order) > this.allowed(order)) order.gait = 'run';
    return true;
  }

  strikeAfter(orders: Orders, move: Order): void {
    const { field } = this;
    if (move.gait !== 'advance' || !this.mayAttack || !this.mayStrike || this.afterFighting) return;
    for (let k = 0, count = this.listEnemies(move.end, this.reach + SHY); k < count; k++) {
      const enemy = this.enemies[k];
      if (!within(move.end, field.position.shapes[enemy], this.reach) || field.isImmune(enemy)) continue;
      const order = orders.add(this.piece, move.via, 'advance');
      order.end.copy(move.end);
      order.target = enemy;
      order.hindered = move.hindered;
      order.hazardous = move.hazardous;
      order.leaves = move.leaves;
      order.checked = true;
    }
  }

  private makeLegal(order: Order): boolean {
    if (order.target >= 0) return this.checkAttack(order);
    const { shape, room, stop } = this;
    const { via, end } = order;
    const { x, y } = end;
    const last = length(x - via.x, y - via.y);
    if (last < LEAST_MOVE) return false;
    const ux = (2.1 * shape.extent * (x - via.x)) / last;
    const uy = (2.1 * shape.extent * (y - via.y)) / last;
    let fits = false;
    for (let k = 0; k < NUDGES.length && !fits; k += 2)
      fits = room.fits(end.moveTo(x + NUDGES[k] * ux + NUDGES[k + 1] * uy, y + NUDGES[k] * uy - NUDGES[k + 1] * ux));
    let open = this.open(order);
    const straight = via.x === shape.x && via.y === shape.y;
    if (straight && stop.by && open < this.lengthOf(order)) {
      open = this.dodge(order, stop.by) ? this.lengthOf(order) : this.open(order);
    } else if (straight && order.hazardous) {
      this.skirt(order);
      fits = room.fits(end);
      open = this.open(order);
    }
    const { x: toX, y: toY } = end;
    let distance = Math.min(open, this.allowed(order));
    if (distance >= this.lengthOf(order) && fits) return true;
    for (let tries = 0; tries < 5 && distance > LEAST_MOVE; tries++, distance -= shape.extent) {
      if (tries === 0) this.follow(order, toX, toY, distance);
      else this.follow(order, end.x, end.y, distance);
      if (room.fits(end)) return this.open(order) > 0 && this.lengthOf(order) - SLACK <= this.allowed(order);
    }
    return false;
  }

  private faultInAttack({ gait, target, via, end }: Order): string | undefined {
    const { position, state } = this.field;
    if (target === NO_ONE) return gait === 'charge' ? 'charges nobody' : undefined;
    if (
      !position.isEnemy(this.piece, target) ||
      this.field.isImmune(target) ||
      !this.mayStrike ||
      gait === 'run' ||
      gait === 'withdraw' ||
      this.afterFighting ||
      (gait !== 'halt' && !this.mayAttack)
    )
      return 'makes an attack that it cannot';
    if (!within(end, position.shapes[target], this.reach)) return 'ends out of reach of its target';
    if (gait !== 'charge') return undefined;
    const straight = isSamePlace(via, this.shape) && state.ground.sees(this.shape, position.shapes[target]);
    return straight ? undefined : 'charges round a corner, or at what it cannot see';
  }

  faultIn(order: Order): string | undefined {
    const { shape } = this;
    const { gait, via, end } = order;
    const fault = this.faultInAttack(order);
    if (fault) return fault;
    this.noteEnemiesLeft(order);
    if (gait === 'halt') {
      order.hindered = order.hazardous = false;
      return isSamePlace(end, shape) ? undefined : 'moves on a halt';
    }
    const open =
      gait === 'run'
        ? this.mayRun
        : gait === 'charge'
          ? this.mayCharge
          : gait === 'withdraw'
            ? this.mayWithdraw
            : gait === 'advance';
    if (!open) return `may not ${gait}`;
    if (via.cos !== shape.cos || via.sin !== shape.sin || end.cos !== shape.cos || end.sin !== shape.sin)
      return 'turns its base';
    const distance = this.lengthOf(order) - SLACK;
    if (!(distance <= this.allowance(gait))) return 'goes too far';
    if (this.open(order) < distance) return 'passes through something';
    if (distance > this.allowed(order)) return 'goes too far for the ground';
    return this.room.fits(end) ? undefined : 'ends where there is no room';
  }
}
