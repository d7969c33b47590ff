// How a regiment charges: straight ahead as far as it needs, then one pivot, and on to the face that it started opposite.
import { length } from '../../../base/geometry/angles.js';
import { within } from '../../../base/geometry/distance.js';
import { Shape } from '../../../base/geometry/shape.js';
import { MAY } from '../../../rules/ability/parts.js';
import type { Battlefield } from '../battlefield.js';
import { crossesAny, touchesAny } from '../ground.js';
import { isSamePlace, type Order, type Orders, SLACK } from '../order.js';
import { SHY, Stop, type Surroundings } from '../surroundings.js';
import type { Mobility } from './mobility.js';
import { Sight } from './sight.js';

/** Regiments this close are in contact. */
export const CONTACT = 0.1;
/** Where a charger may pivot if the straight way is shut, as shares of how far ahead of it its place lies. */
const PIVOT_POINTS = [0.5, 0.8];
const PLACES = 4;

/**
 * Sets an order's face, and turns its `via` square to that face. It is the one that the charger already touches, or else
 * the one that the middle of its front is opposite.
 */
export function squareUp(order: Order, charger: Shape, enemy: Shape): void {
  const { via } = order;
  const engaged = within(charger, enemy, CONTACT);
  const lead = engaged ? 0 : charger.halfDepth;
  const dx = charger.x - charger.sin * lead - enemy.x;
  const dy = charger.y + charger.cos * lead - enemy.y;
  const along = dx * enemy.cos + dy * enemy.sin;
  const across = dy * enemy.cos - dx * enemy.sin;
  const parallel = Math.abs(charger.cos * enemy.cos + charger.sin * enemy.sin);
  const crosswise = Math.abs(charger.cos * enemy.sin - charger.sin * enemy.cos);
  // How much further the charger spreads along the enemy's front than away from it.
  const spread = engaged ? (charger.halfWidth - charger.halfDepth) * (parallel - crosswise) : 0;
  if (Math.abs(along) - enemy.halfWidth - spread > Math.abs(across) - enemy.halfDepth) {
    order.face = 1;
    via.head(along > 0 ? -enemy.cos : enemy.cos, along > 0 ? -enemy.sin : enemy.sin);
  } else {
    order.face = across > 0 ? 0 : 2;
    via.turnTo(across > 0 ? -enemy.cos : enemy.cos, across > 0 ? -enemy.sin : enemy.sin);
  }
}

/** Puts a charger flush with the target's face, at the nth best place along it. */
export function align(order: Order, charger: Shape, enemy: Shape, nth: number): void {
  const { via, end, face, shares } = order;
  const half = face === 1 ? enemy.halfDepth : enemy.halfWidth;
  const out = (face === 1 ? enemy.halfWidth : enemy.halfDepth) + via.halfDepth + SHY;
  const offset = (charger.x - enemy.x) * via.cos + (charger.y - enemy.y) * via.sin;
  const hand = offset < 0 ? -1 : 1;
  const square = hand * Math.min(Math.abs(offset), Math.abs(half - via.halfWidth));
  // Its inner edge at the middle of the face leaves the other half to a friend.
  const lane = hand * (via.halfWidth + SHY);
  const furthest = hand * Math.min(Math.abs(offset), half + via.halfWidth - Math.min(half, via.halfWidth) / 2);
  const first = shares ? lane : square;
  const second = shares ? square : lane;
  const shift = nth === 0 ? first : nth === 1 ? second : nth === 2 ? furthest : -lane;
  end.copy(via).moveTo(enemy.x + via.cos * shift + via.sin * out, enemy.y + via.sin * shift - via.cos * out);
}

export class Charges {
  private readonly stop = new Stop();
  private readonly front = new Shape();
  private readonly sight: Sight;

  /** `room` and `mobility` are those of the piece whose charges are asked about. */
  constructor(
    private readonly field: Battlefield,
    private readonly room: Surroundings,
    private readonly mobility: Mobility,
  ) {
    this.sight = new Sight(field);
  }

  /** Range is from its front to the target's nearest point, however long the way. */
  private mayCharge(piece: number, target: number): boolean {
    const { position, abilities } = this.field;
    const { chargeRange, wavering, pivotsFreely } = this.mobility;
    const shape = position.shapes[piece];
    const enemy = position.shapes[target];
    if (chargeRange < 0) return false;
    // A regiment may always turn on an enemy that it is in contact with.
    if (within(shape, enemy, CONTACT)) return !wavering || abilities.may(piece, MAY.charge_wavering);
    if (wavering || !this.sight.faces(piece, target)) return false;
    const { x, y, cos, sin, halfWidth, halfDepth } = shape;
    const front = this.front.resize(halfWidth, 0, 0).moveTo(x - sin * halfDepth, y + cos * halfDepth);
    return within(pivotsFreely ? shape : front.turnTo(cos, sin), enemy, chargeRange);
  }

  offer(orders: Orders, piece: number, target: number, shares: boolean): void {
    if (!this.mayCharge(piece, target)) return;
    const { shapes } = this.field.position;
    const order = orders.add(piece, shapes[piece], 'charge');
    order.target = target;
    order.shares = shares;
    squareUp(order, shapes[piece], shapes[target]);
    align(order, shapes[piece], shapes[target], 0);
  }

  /** Whether one leg of a charge is open. It notes whether the leg hinders or hurts. */
  private isClear(order: Order, from: Shape, to: Shape, except: number): boolean {
    const distance = length(to.x - from.x, to.y - from.y);
    if (distance === 0) return true;
    const ux = (to.x - from.x) / distance;
    const uy = (to.y - from.y) / distance;
    const { yielded } = this.mobility;
    if (!(this.room.runway(from, ux, uy, distance, this.stop, except, yielded) >= distance)) return false;
    if (this.room.friendBetween(from, to.x, to.y, yielded)) return false;
    order.hindered ||= crossesAny(this.mobility.hindering, from, ux, uy, distance);
    order.hazardous ||= crossesAny(this.field.state.ground.hazards, from, ux, uy, distance);
    return true;
  }

  private isOpen(order: Order, engaged: boolean): boolean {
    const { room, mobility } = this;
    const { piece, via, end, target } = order;
    const shape = this.field.position.shapes[piece];
    order.hindered = order.hazardous = false;
    if (!room.isInBounds(via)) return false;
    if (mobility.flies) {
      order.hindered = touchesAny(mobility.hindering, end);
      order.hazardous = touchesAny(this.field.state.ground.hazards, end);
    } else if (!this.isClear(order, shape, via, -1) || !this.isClear(order, via, end, target)) return false;
    order.hindered &&= !engaged;
    return true;
  }

  /** Whether the charger already stands against the face, so that it need not move. */
  private isFlush({ piece, via, target }: Order): boolean {
    const { shapes } = this.field.position;
    const shape = shapes[piece];
    return shape.cos * via.cos + shape.sin * via.sin > 1 - 1e-9 && within(shape, shapes[target], CONTACT);
  }

  /** Whether the charger may make its pivot where the order has it: straight ahead, unless it has a pivot to spare. */
  private mayPivotAt({ piece, via }: Order): boolean {
    const { x, y, cos, sin } = this.field.position.shapes[piece];
    const { sparePivots, pivotsFreely } = this.mobility;
    if (pivotsFreely) return true;
    const ahead = (via.y - y) * cos - (via.x - x) * sin;
    return ahead > -SLACK && (sparePivots > 0 || Math.abs((via.x - x) * cos + (via.y - y) * sin) < SLACK);
  }

  /** Looks for a way round whatever shuts the straight one. */
  private goRound(order: Order, shape: Shape, blocker?: Shape): boolean {
    const { via, end } = order;
    const ahead = (end.y - shape.y) * shape.cos - (end.x - shape.x) * shape.sin;
    for (let k = 0; k < PIVOT_POINTS.length && ahead > 1; k++) {
      via.moveTo(shape.x - shape.sin * ahead * PIVOT_POINTS[k], shape.y + shape.cos * ahead * PIVOT_POINTS[k]);
      if (this.isOpen(order, false)) return true;
    }
    const distance = length(end.x - shape.x, end.y - shape.y);
    for (let hand = -1; blocker && hand <= 1; hand += 2) {
      const berth = (hand * (blocker.extent + shape.extent)) / distance;
      via.moveTo(blocker.x + berth * (end.y - shape.y), blocker.y - berth * (end.x - shape.x));
      if (this.mayPivotAt(order) && this.isOpen(order, false)) return true;
    }
    return false;
  }

  /** A charge may go further than any other move, so all that lies about its target is looked at too. */
  private surveyTo({ piece, target }: Order): void {
    const { x, y, extent } = this.field.position;
    this.room.widen(piece, length(x[target] - x[piece], y[target] - y[piece]) + extent[target] + 2 * extent[piece]);
  }

  check(order: Order): boolean {
    const { shapes } = this.field.position;
    const shape = shapes[order.piece];
    const enemy = shapes[order.target];
    if (this.isFlush(order)) {
      order.end.copy(order.via.copy(shape));
      return true;
    }
    const engaged = within(shape, enemy, CONTACT);
    this.surveyTo(order);
    let shut = -1;
    let blocker: Shape | undefined;
    for (let nth = 0; nth < PLACES; nth++) {
      align(order, shape, enemy, nth);
      if (!this.room.fits(order.end)) continue;
      if (this.isOpen(order, engaged)) return engaged || this.sight.sees(order.piece, order.target);
      if (shut >= 0) continue;
      shut = nth;
      blocker = this.stop.by;
    }
    if (shut < 0 || engaged) return false;
    align(order, shape, enemy, shut);
    return this.goRound(order, shape, blocker) && this.sight.sees(order.piece, order.target);
  }

  faultIn(order: Order): string | undefined {
    const { position } = this.field;
    const { piece, target, via, end } = order;
    if (!position.isEnemy(piece, target) || !this.mayCharge(piece, target)) return 'may not charge that piece';
    const shape = position.shapes[piece];
    const enemy = position.shapes[target];
    squareUp(order, shape, enemy);
    order.hindered = order.hazardous = false;
    if (isSamePlace(end, shape) && this.isFlush(order)) return undefined;
    const engaged = within(shape, enemy, CONTACT);
    if (!engaged && !this.sight.sees(piece, target)) return 'charges what it cannot see';
    const ahead = (enemy.y - end.y) * via.cos - (enemy.x - end.x) * via.sin;
    const out = ahead - via.halfDepth - (order.face === 1 ? enemy.halfWidth : enemy.halfDepth);
    const square = end.cos === via.cos && end.sin === via.sin;
    if (!square || !(Math.abs(out - SHY) < SLACK) || !within(end, enemy, CONTACT))
      return 'does not end against the face';
    if (!this.mayPivotAt(order)) return 'pivots too much';
    this.surveyTo(order);
    return this.room.fits(end) && this.isOpen(order, engaged) ? undefined : 'has no open way';
  }
}
