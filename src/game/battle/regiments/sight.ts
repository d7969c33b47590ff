// What a regiment sees: from the middle of its front, and over whatever is lower than it or its target.
import { length } from '../../../base/geometry/angles.js';
import { contains, overlap } from '../../../base/geometry/distance.js';
import type { Shape } from '../../../base/geometry/shape.js';
import { isOffLine, rayTo } from '../../../base/geometry/sweep.js';
import { MAY } from '../../../rules/ability/parts.js';
import type { Battlefield } from '../battlefield.js';

const HILL_HEIGHT = 3;
/** The points of a target that are tried, as shares of its half width and half depth: its middle, then its corners. */
const MARKS = [0, 0, 0.98, 0.98, -0.98, 0.98, 0.98, -0.98, -0.98, -0.98];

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

export class Sight {
  constructor(private readonly field: Battlefield) {}

  /** The hill that a piece's centre is on, if any. */
  hillUnder(piece: number): Shape | undefined {
    const { x, y } = this.field.position;
    for (const hill of this.field.state.ground.raised) if (contains(hill, x[piece], y[piece])) return hill;
    return undefined;
  }

  private ownHeightOf(piece: number): number {
    return this.field.state.profiles[piece].height;
  }

  private heightOf(piece: number): number {
    return this.ownHeightOf(piece) + (this.hillUnder(piece) ? HILL_HEIGHT : 0);
  }

  /** Whether a piece faces a target, or could turn to it for nothing. */
  faces(piece: number, target: number): boolean {
    const { position, abilities } = this.field;
    return inFrontArc(position.shapes[piece], position.shapes[target]) || abilities.may(piece, MAY.pivot_freely);
  }

  /** Whether the line to one of a target's marks is clear. One sees into and out of a wood, but not past it. */
  seesMark(piece: number, target: number, mark: number): boolean {
    const { position, state, abilities } = this.field;
    const { shapes, onTable, count, x: xs, y: ys, extent } = position;
    const viewer = shapes[piece];
    const seen = shapes[target];
    const x = viewer.x - viewer.sin * viewer.halfDepth;
    const y = viewer.y + viewer.cos * viewer.halfDepth;
    const u = MARKS[2 * mark] * seen.halfWidth;
    const v = MARKS[2 * mark + 1] * seen.halfDepth;
    const dx = seen.x + u * seen.cos - v * seen.sin - x;
    const dy = seen.y + u * seen.sin + v * seen.cos - y;
    const whole = length(dx, dy);
    const ux = dx / whole;
    const uy = dy / whole;
    const distance = Math.min(whole, rayTo(seen, 0, x, y, ux, uy));
    for (const screen of state.ground.screens) {
      if (isOffLine(x, y, ux, uy, distance, screen, 0) || rayTo(screen, 0, x, y, ux, uy) >= distance) continue;
      if (!overlap(screen, viewer) && !overlap(screen, seen)) return false;
    }
    let height = 0;
    for (let i = 0; i < count; i++) {
      if (Math.abs((xs[i] - x) * uy - (ys[i] - y) * ux) >= extent[i] || !onTable[i] || i === piece || i === target)
        continue;
      if (isOffLine(x, y, ux, uy, distance, shapes[i], 0) || rayTo(shapes[i], 0, x, y, ux, uy) >= distance) continue;
      height ||= Math.max(this.heightOf(piece), this.heightOf(target));
      if (abilities.may(i, MAY.block_sight) && (this.ownHeightOf(i) >= height || this.heightOf(i) >= height))
        return false;
    }
    return true;
  }

  sees(piece: number, target: number): boolean {
    for (let mark = 0; 2 * mark < MARKS.length; mark++) if (this.seesMark(piece, target, mark)) return true;
    return false;
  }
}
