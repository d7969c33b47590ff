// What a regiment sees: from its leader point, and over whatever is lower than it or its target.
import { length } from '../../../base/geometry/angles.js';
import { contains, distanceTo, HAIR, overlap } from '../../../base/geometry/distance.js';
import { type Point, type Shape, Spot } from '../../../base/geometry/shape.js';
import { SLIVER, shareIn } from '../../../base/geometry/share.js';
import { isOffLine, rayTo } from '../../../base/geometry/sweep.js';
import { MAY } from '../../../rules/ability/parts.js';
import { EITHER_SIDE } from '../../neighbours.js';
import { MOST_PIECES } from '../../position.js';
import type { Battlefield } from '../battlefield.js';
import type { Feature } from '../ground.js';

/** The points of a target that are tried, as shares of its half width and half depth: its middle, then its corners. */
const MARKS = [0, 0, 0.98, 0.98, -0.98, 0.98, 0.98, -0.98, -0.98, -0.98];
const NEAR = new Int16Array(MOST_PIECES);

/** Whether any part of a target lies in the quarter circle that opens from a regiment's front corners. */
function inFrontArc(shape: Shape, target: Shape): boolean {
  const dx = target.x - shape.x;
  const dy = target.y - shape.y;
  const along = dx * shape.cos + dy * shape.sin;
  const ahead = dy * shape.cos - dx * shape.sin - shape.halfDepth;
  const c = shape.cos * target.cos + shape.sin * target.sin;
  const s = shape.cos * target.sin - shape.sin * target.cos;
  if (ahead > 0 && Math.abs(along) <= shape.halfWidth + ahead) return true;
  for (let corner = 0; corner < 4; corner++) {
    const u = corner & 1 ? target.halfWidth : -target.halfWidth;
    const v = corner & 2 ? target.halfDepth : -target.halfDepth;
    const forward = ahead + u * s + v * c;
    if (forward > 0 && Math.abs(along + u * c - v * s) <= shape.halfWidth + forward) return true;
  }
  return false;
}

/** Whether at least half of a base is in a piece of terrain. */
export function isHalfIn(terrain: Shape, base: Shape): boolean {
  if (Math.abs(terrain.x - base.x) > terrain.extent || Math.abs(terrain.y - base.y) > terrain.extent) return false;
  return contains(terrain, base.x, base.y) && shareIn(terrain, base) >= 0.5 - SLIVER;
}

export class Sight {
  private readonly leader = new Spot();

  constructor(private readonly field: Battlefield) {}

  /** The hill that a piece is on, if any. */
  hillUnder(piece: number): Feature | undefined {
    const base = this.field.position.shapes[piece];
    const { ground } = this.field.state;
    for (const hill of ground.around(ground.hills, base)) if (isHalfIn(hill.shape, base)) return hill;
    return undefined;
  }

  heightOf(piece: number): number {
    return this.field.state.profiles[piece].height + (this.hillUnder(piece)?.kind.height ?? 0);
  }

  /** The middle of a piece's front, which holds until the next call. One that turns for nothing has turned to its target. */
  leaderPoint(piece: number, target: number): Point {
    const { position, abilities } = this.field;
    const { x, y, cos, sin, halfDepth } = position.shapes[piece];
    const dx = position.x[target] - x;
    const dy = position.y[target] - y;
    const turns = piece !== target && abilities.may(piece, MAY.pivot_freely);
    this.leader.x = x + halfDepth * (turns ? dx / length(dx, dy) : -sin);
    this.leader.y = y + halfDepth * (turns ? dy / length(dx, dy) : cos);
    return this.leader;
  }

  inRange(piece: number, target: number, range: number): boolean {
    const { x, y } = this.leaderPoint(piece, target);
    return distanceTo(this.field.position.shapes[target], x, y) <= range + HAIR;
  }

  /** Whether a piece faces a target, or could turn to it for nothing. */
  faces(piece: number, target: number): boolean {
    const { position, abilities } = this.field;
    return inFrontArc(position.shapes[piece], position.shapes[target]) || abilities.may(piece, MAY.pivot_freely);
  }

  /** Whether the line to one of a target's marks is clear. Terrain is no bar if the leader point or any of the target is in it. */
  seesMark(piece: number, target: number, mark: number): boolean {
    const { position, state, abilities } = this.field;
    const { shapes, neighbours } = position;
    const seen = shapes[target];
    const { x, y } = this.leaderPoint(piece, target);
    const u = MARKS[2 * mark] * seen.halfWidth;
    const v = MARKS[2 * mark + 1] * seen.halfDepth;
    const dx = seen.x + u * seen.cos - v * seen.sin - x;
    const dy = seen.y + u * seen.sin + v * seen.cos - y;
    const whole = length(dx, dy);
    const ux = dx / whole;
    const uy = dy / whole;
    const distance = Math.min(whole, rayTo(seen, 0, x, y, ux, uy));
    let height = 0;
    for (const { shape, kind } of state.ground.along(state.ground.features, x, y, x + dx, y + dy, 0)) {
      if (!kind.blocksSight || isOffLine(x, y, ux, uy, distance, shape, 0)) continue;
      if (rayTo(shape, 0, x, y, ux, uy) >= distance || contains(shape, x, y) || overlap(shape, seen)) continue;
      height ||= Math.max(this.heightOf(piece), this.heightOf(target));
      if (kind.height > 0 && kind.height >= height) return false;
    }
    for (let n = neighbours.along(this.leader, ux, uy, distance, 0, EITHER_SIDE, NEAR) - 1; n >= 0; n--) {
      const i = NEAR[n];
      if (i === piece || i === target || rayTo(shapes[i], 0, x, y, ux, uy) >= distance) continue;
      height ||= Math.max(this.heightOf(piece), this.heightOf(target));
      if (abilities.may(i, MAY.block_sight) && (state.profiles[i].height >= height || this.heightOf(i) >= height))
        return false;
    }
    return true;
  }

  sees(piece: number, target: number): boolean {
    for (let mark = 0; 2 * mark < MARKS.length; mark++) if (this.seesMark(piece, target, mark)) return true;
    return false;
  }
}
