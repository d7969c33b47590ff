import { length } from '../../geometry/angles.js';
import { contains, overlap, within } from '../../geometry/distance.js';
import type { Point, Shape } from '../../geometry/shape.js';
import { rayTo, runway } from '../../geometry/sweep.js';
import type { KindRules, TableRules } from '../../scenario/rules.js';
import type { Terrain } from '../../scoring/layout.js';

/** A target this near a wall has its cover. */
const BEHIND = 2;
/** Room left between a piece and a corner that it goes round. */
const BERTH = 0.2;

export function touchesAny(pieces: readonly Shape[], shape: Shape): boolean {
  for (let k = 0; k < pieces.length; k++) if (overlap(pieces[k], shape)) return true;
  return false;
}

/** Whether a shape is in any of these pieces of terrain at some point of a straight move. */
export function crossesAny(pieces: readonly Shape[], shape: Shape, ux: number, uy: number, distance: number): boolean {
  for (let k = 0; k < pieces.length; k++) if (runway(shape, ux, uy, pieces[k]) < distance) return true;
  return false;
}

/** One game's terrain, sorted by what it does. */
export class Ground {
  /** Nothing moves through these. */
  blocking: Shape[] = [];
  /** Nothing ends a move on these. */
  solid: Shape[] = [];
  slow: Shape[] = [];
  hazards: Shape[] = [];
  cover: Shape[] = [];
  raised: Shape[] = [];
  private screens: Shape[] = [];
  terrain: readonly Terrain[] = [];

  constructor(readonly rules: TableRules) {}

  lay(terrain: readonly Terrain[]): void {
    if (terrain === this.terrain) return;
    const shapes = (test: (kind: KindRules) => boolean): Shape[] =>
      terrain.filter(({ kind }) => test(this.rules.kinds[kind])).map(({ shape }) => shape);
    this.terrain = terrain;
    this.blocking = shapes((kind) => kind.blocks);
    this.solid = shapes((kind) => kind.blocks || kind.baseContact);
    this.slow = shapes((kind) => kind.slows);
    this.hazards = shapes((kind) => kind.hurts);
    this.cover = shapes((kind) => kind.cover);
    this.raised = shapes((kind) => kind.raised);
    this.screens = shapes((kind) => kind.blocksSight);
  }

  /** Whether terrain leaves a line from a viewer to a point of a target. One sees into and out of a wood, not past it. */
  clearLine(viewer: Shape, target: Shape, x: number, y: number): boolean {
    const distance = length(x - viewer.x, y - viewer.y);
    const ux = (x - viewer.x) / distance;
    const uy = (y - viewer.y) / distance;
    const { screens } = this;
    for (let k = 0; k < screens.length; k++) {
      const screen = screens[k];
      if (Math.abs((screen.x - viewer.x) * uy - (screen.y - viewer.y) * ux) >= screen.reach) continue;
      if (rayTo(screen, 0, viewer.x, viewer.y, ux, uy) >= distance) continue;
      if (!overlap(screen, viewer) && !overlap(screen, target)) return false;
    }
    return true;
  }

  /** Whether terrain lets a viewer see the middle of a target, or either end of it. */
  sees(viewer: Shape, target: Shape): boolean {
    if (this.clearLine(viewer, target, target.x, target.y)) return true;
    const dx = target.x - viewer.x;
    const dy = target.y - viewer.y;
    const scale = target.radius / length(dx, dy);
    const ex = target.halfWidth * target.cos - dy * scale;
    const ey = target.halfWidth * target.sin + dx * scale;
    return (
      this.clearLine(viewer, target, target.x + ex, target.y + ey) ||
      this.clearLine(viewer, target, target.x - ex, target.y - ey)
    );
  }

  /** Whether a target's centre is in cover, or close behind it from the shooter. */
  covers(shooter: Shape, target: Shape): boolean {
    const distance = length(shooter.x - target.x, shooter.y - target.y);
    const ux = (shooter.x - target.x) / distance;
    const uy = (shooter.y - target.y) / distance;
    for (const piece of this.cover) {
      if (contains(piece, target.x, target.y)) return true;
      if (!within(piece, target, BEHIND) || overlap(piece, shooter)) continue;
      if (rayTo(piece, 0, target.x, target.y, ux, uy) < distance) return true;
    }
    return false;
  }

  /** The first obstruction that something `pad` wide each way would meet between two points. */
  inTheWay(x: number, y: number, toX: number, toY: number, pad: number): Shape | undefined {
    let nearest = length(toX - x, toY - y);
    const ux = (toX - x) / nearest;
    const uy = (toY - y) / nearest;
    let found: Shape | undefined;
    for (let k = 0; k < this.blocking.length; k++) {
      const block = this.blocking[k];
      if (Math.abs((block.x - x) * uy - (block.y - y) * ux) >= block.reach + pad) continue;
      let met = rayTo(block, pad, x, y, ux, uy);
      // A piece that starts or ends close beside a wall is only stopped by the wall itself.
      if (met === 0 || (met < nearest && rayTo(block, pad, toX, toY, ux, uy) === 0))
        met = rayTo(block, 0, x, y, ux, uy);
      if (met >= nearest) continue;
      nearest = met;
      found = block;
    }
    return found;
  }

  /** Sets `corner` to the first turn of the shorter way round a block, and returns that way's length. */
  wayRound(block: Shape, x: number, y: number, toX: number, toY: number, pad: number, corner: Point): number {
    const { width, depth } = this.rules;
    const halfWidth = block.halfWidth + block.radius + pad + BERTH;
    const halfDepth = block.halfDepth + block.radius + pad + BERTH;
    let shortest = Infinity;
    for (let hand = -1; hand <= 1; hand += 2) {
      // The way round on one hand is the hull of the corners that lie on that side of the straight line.
      let atX = x;
      let atY = y;
      let total = 0;
      let firstX = toX;
      let firstY = toY;
      for (let leg = 0; leg < 4; leg++) {
        let nextX = toX;
        let nextY = toY;
        for (let c = 0; c < 4; c++) {
          const u = c & 1 ? halfWidth : -halfWidth;
          const v = c & 2 ? halfDepth : -halfDepth;
          const cx = block.x + u * block.cos - v * block.sin;
          const cy = block.y + u * block.sin + v * block.cos;
          const onHand = hand * ((toX - x) * (cy - y) - (toY - y) * (cx - x)) > 0;
          const ahead = (cx - atX) * (toX - atX) + (cy - atY) * (toY - atY) > 0 && length(cx - atX, cy - atY) > pad / 2;
          if (!onHand || !ahead || hand * ((nextX - atX) * (cy - atY) - (nextY - atY) * (cx - atX)) <= 0) continue;
          nextX = cx;
          nextY = cy;
        }
        if (leg === 0) [firstX, firstY] = [nextX, nextY];
        total += length(nextX - atX, nextY - atY);
        if (nextX === toX && nextY === toY) break;
        if (Math.min(nextX, nextY, width - nextX, depth - nextY) < pad / 2) total += width;
        atX = nextX;
        atY = nextY;
      }
      if (total >= shortest) continue;
      shortest = total;
      corner.x = firstX;
      corner.y = firstY;
    }
    return shortest;
  }
}
