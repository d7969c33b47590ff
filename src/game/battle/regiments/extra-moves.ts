// Moves whose length is rolled: regrouping after a rout, and being pushed on by a spell.
import { length } from '../../../base/geometry/angles.js';
import type { Shape } from '../../../base/geometry/shape.js';
import { NO_ONE } from '../../position.js';
import type { Battlefield } from '../battlefield.js';
import { crossesAny } from '../ground.js';
import { isSamePlace, type Order, Orders, SLACK } from '../order.js';
import { Stop, Surroundings } from '../surroundings.js';
import { align, CONTACT, squareUp } from './charges.js';
import { Mobility } from './mobility.js';
import { OWN_ROLLS } from './state.js';

/** The ways to regroup, as inches to the right and ahead for a usual roll: a d6 forwards, or a d3 any other way. */
export const REGROUPS = [0, 3.5, 0, -2, 2, 0, -2, 0];
const STEP_BACK = 0.25;
/** A record's rounding would hide which way a shorter move went. */
const SHORTEST = 0.1;

export class ExtraMoves {
  private readonly room: Surroundings;
  private readonly mobility: Mobility;
  private readonly stop = new Stop();
  private readonly orders = new Orders();

  constructor(private readonly field: Battlefield) {
    this.room = new Surroundings(field);
    this.mobility = new Mobility(field);
  }

  private survey(piece: number, distance: number): void {
    this.room.barriers = this.mobility.take(piece).barriers;
    this.room.survey(piece, distance);
  }

  /** Ends an order as far along a line as the piece can go and stand, up to `most`. */
  private slide({ piece, end }: Order, ux: number, uy: number, most: number, standoff: number): void {
    const shape = this.field.position.shapes[piece];
    this.survey(piece, most + standoff + CONTACT);
    for (let distance = this.room.runway(shape, ux, uy, most, this.stop); distance > SHORTEST; distance -= STEP_BACK)
      if (this.room.fits(end.moveTo(shape.x + ux * distance, shape.y + uy * distance), standoff)) return;
    end.copy(shape);
  }

  /** Makes a regroup go the way that it is offered, for a usual roll or for the one that is rolled. */
  regroup(order: Order, rolled: boolean): void {
    const { piece, via, end } = order;
    const wanted = length(end.x - via.x, end.y - via.y);
    const ux = (end.x - via.x) / wanted;
    const uy = (end.y - via.y) / wanted;
    const sides = uy * via.cos - ux * via.sin > 0.5 ? 6 : 3;
    this.slide(
      order,
      ux,
      uy,
      rolled ? 1 + this.field.dice(piece, OWN_ROLLS.regroup).below(sides) : wanted,
      2 * CONTACT,
    );
  }

  /** Whether an order is straight ahead, back or to one side, with no pivot. */
  isRegroup({ piece, via, end }: Order): boolean {
    const shape = this.field.position.shapes[piece];
    const right = Math.abs((end.x - via.x) * via.cos + (end.y - via.y) * via.sin);
    const ahead = Math.abs((end.y - via.y) * via.cos - (end.x - via.x) * via.sin);
    return isSamePlace(via, shape) && end.cos === via.cos && end.sin === via.sin && right < SLACK !== ahead < SLACK;
  }

  /** What comes of pushing a regiment so far straight ahead. One that meets an enemy squares up to it, as if it had charged. */
  push(piece: number, inches: number): { order: Order; needed: number } {
    const { position, rules } = this.field;
    const shape = position.shapes[piece];
    const [ux, uy] = [-shape.sin, shape.cos];
    this.orders.count = 0;
    const order = this.orders.add(piece, shape, 'push');
    this.survey(piece, inches + shape.extent + rules.battle.standoff);
    const needed = this.room.runway(shape, ux, uy, inches, this.stop);
    const met = position.shapes.indexOf(this.stop.by as Shape);
    if (
      met !== NO_ONE &&
      this.mobility.chargeRange >= 0 &&
      !this.room.friendBetween(shape, position.x[met], position.y[met], this.mobility.yielded)
    ) {
      squareUp(order, shape, position.shapes[met]);
      for (let nth = 0; nth < 3; nth++) {
        align(order, shape, position.shapes[met], nth);
        if (!this.room.fits(order.end)) continue;
        order.via.copy(shape).moveTo(shape.x + ux * needed, shape.y + uy * needed);
        order.target = met;
        order.hindered = crossesAny(this.mobility.hindering, shape, ux, uy, needed);
        return { order, needed };
      }
    }
    order.end.copy(order.via.copy(shape));
    this.slide(order, ux, uy, inches, rules.battle.standoff);
    return { order, needed };
  }
}
