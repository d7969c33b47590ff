import { length } from '../../base/geometry/angles.js';
import { overlap, within } from '../../base/geometry/distance.js';
import { onTable, type Shape } from '../../base/geometry/shape.js';
import { isOffPath, rayTo, runway, runwayOnTable } from '../../base/geometry/sweep.js';
import { MAY } from '../../rules/ability/parts.js';
import type { TableRules } from '../../rules/scenario/rules.js';
import { EITHER_SIDE } from '../neighbours.js';
import { MOST_PIECES, NO_ONE, type Position } from '../position.js';
import type { GameState } from '../state.js';
import type { Battlefield } from './battlefield.js';
import { touchesAny } from './ground.js';

/** Kept between a piece and what stops it, so that rounding in a record never makes an overlap. */
export const SHY = 0.004;

const NEAR = new Int16Array(MOST_PIECES);

/** What stopped a move, unless that was the table's edge or nothing. */
export class Stop {
  by?: Shape = undefined;
}

export function standsOnTable(shape: Shape, { width, depth }: TableRules): boolean {
  return onTable(shape, width, depth, SHY / 2);
}

/** Whether a piece has an enemy within a range. */
export function isEngaged(position: Position, piece: number, range: number): boolean {
  const { side, shapes } = position;
  for (let n = position.listNear(piece, range, NEAR, 1 - side[piece]) - 1; n >= 0; n--)
    if (within(shapes[piece], shapes[NEAR[n]], range)) return true;
  return false;
}

/** Whether any piece is within a range of a shape, or within its own gap, which is no wider. */
export function hasNeighbour(
  position: Position,
  shape: Shape,
  range: number,
  gapOf = (_: number): number => range,
): boolean {
  for (let n = position.neighbours.around(shape, range + SHY, EITHER_SIDE, NO_ONE, NEAR) - 1; n >= 0; n--)
    if (within(shape, position.shapes[NEAR[n]], gapOf(NEAR[n]))) return true;
  return false;
}

/** What is round one piece: where it has room to stand, and how far it can go. */
export class Surroundings {
  /** Terrain that stops this piece as an obstruction does. Set it before a survey. */
  barriers: readonly Shape[] = [];
  private piece = 0;
  private side = 0;
  private blocking: readonly Shape[] = [];
  private solid: readonly Shape[] = [];
  private surveyed = 0.5;
  private readonly position: Position;
  private readonly state: GameState;

  constructor(private readonly field: Battlefield) {
    this.position = field.position;
    this.state = field.state;
  }

  /** Takes up a piece, and finds the terrain that it could meet within a distance. The other methods consider only that. */
  survey(piece: number, distance: number): void {
    this.piece = piece;
    this.side = this.position.side[piece];
    this.surveyed = distance;
    const { ground } = this.state;
    this.blocking = ground.around(ground.blocking, this.position.shapes[piece], distance);
    this.solid = ground.around(ground.solid, this.position.shapes[piece], distance);
    if (this.barriers.length === 0) return;
    this.blocking = [...this.blocking, ...this.barriers];
    this.solid = [...this.solid, ...this.barriers];
  }

  /** Makes sure that the survey of the same piece goes at least so far. */
  widen(piece: number, distance: number): void {
    if (distance > this.surveyed) this.survey(piece, distance);
  }

  nearEnemy(range: number): boolean {
    return isEngaged(this.position, this.piece, range);
  }

  isInBounds(shape: Shape): boolean {
    return standsOnTable(shape, this.state.ground.rules);
  }

  /** How far a shape can slide before the table's edge, whatever is in the way. */
  toEdge(shape: Shape, ux: number, uy: number): number {
    const { width, depth } = this.state.ground.rules;
    return runwayOnTable(shape, ux, uy, width, depth);
  }

  /** Whether the piece could end a move like this, at least `standoff` from every enemy. */
  fits(shape: Shape, standoff = 0): boolean {
    const { shapes, side, neighbours } = this.position;
    for (let n = neighbours.around(shape, standoff, EITHER_SIDE, this.piece, NEAR) - 1; n >= 0; n--) {
      const other = shapes[NEAR[n]];
      if (standoff > 0 && side[NEAR[n]] !== this.side ? within(shape, other, standoff) : overlap(shape, other))
        return false;
    }
    return this.isInBounds(shape) && !touchesAny(this.solid, shape);
  }

  /**
   * How far, up to `most`, a shape can slide before an enemy, an obstruction or the edge. Friends let it through, unless the system says not.
   * It writes what stopped the shape into `stop`. With `yielded`, those that do not block charges give way to it.
   */
  runway(shape: Shape, ux: number, uy: number, most: number, stop: Stop, except = -1, yielded = false): number {
    const { shapes, neighbours } = this.position;
    const { blocking } = this;
    let free = Math.min(most + SHY, this.toEdge(shape, ux, uy));
    stop.by = undefined;
    for (let k = 0; k < blocking.length; k++) {
      const met = isOffPath(shape, ux, uy, free, blocking[k]) ? Infinity : runway(shape, ux, uy, blocking[k]);
      if (met >= free) continue;
      free = met;
      stop.by = blocking[k];
    }
    const side = this.field.rules.battle.friendsBlock ? EITHER_SIDE : 1 - this.side;
    const count = neighbours.along(shape, ux, uy, free, shape.extent, side, NEAR);
    for (let n = 0; n < count; n++) {
      const piece = NEAR[n];
      if (piece === except || piece === this.piece) continue;
      const met = runway(shape, ux, uy, shapes[piece]);
      if (met >= free || (yielded && !this.field.abilities.may(piece, MAY.block_charges))) continue;
      free = met;
      stop.by = shapes[piece];
    }
    return free >= most + SHY / 2 ? most : Math.max(0, free - SHY);
  }

  /** Whether a friend that does not give way stands on the line from a shape's centre to a point. */
  friendBetween(from: Shape, x: number, y: number, yielded: boolean): boolean {
    const distance = length(x - from.x, y - from.y);
    const ux = (x - from.x) / distance;
    const uy = (y - from.y) / distance;
    const { shapes, neighbours } = this.position;
    for (let n = neighbours.along(from, ux, uy, distance, 0, this.side, NEAR) - 1; n >= 0; n--) {
      const friend = NEAR[n];
      if (friend === this.piece || rayTo(shapes[friend], 0, from.x, from.y, ux, uy) >= distance) continue;
      if (!yielded || this.field.abilities.may(friend, MAY.block_charges)) return true;
    }
    return false;
  }
}
