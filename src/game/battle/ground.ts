import { length } from '../../base/geometry/angles.js';
import { contains, encloses, HAIR, overlap, within } from '../../base/geometry/distance.js';
import { NeighbourGrid } from '../../base/geometry/neighbour-grid.js';
import { type Point, Shape, Spot } from '../../base/geometry/shape.js';
import { isOffLine, isOffPath, rayTo, runway } from '../../base/geometry/sweep.js';
import { remembered } from '../../base/remembered.js';
import type { KindRules, TableRules } from '../../rules/scenario/rules.js';
import type { Terrain } from '../scoring/layout.js';

/** A target this near a wall has its cover. */
const BEHIND = 2;
/** Room left between a piece and a corner that it goes round. */
const BERTH = 0.2;
/** A list of terrain that is no longer than this is quicker to go through than to cut down. */
const SHORT_LIST = 12;

export function touchesAny(pieces: readonly Shape[], shape: Shape): boolean {
  for (let k = 0; k < pieces.length; k++) if (overlap(pieces[k], shape)) return true;
  return false;
}

/** Whether a shape is in any of these pieces of terrain at some point of a straight move. */
export function crossesAny(pieces: readonly Shape[], shape: Shape, ux: number, uy: number, distance: number): boolean {
  for (let k = 0; k < pieces.length; k++) {
    if (!isOffPath(shape, ux, uy, distance, pieces[k]) && runway(shape, ux, uy, pieces[k]) < distance) return true;
  }
  return false;
}

/** Sets `spot` to a point, pushed out through the nearest side of a box about the origin if it is inside. */
function outside(spot: Point, u: number, v: number, halfWidth: number, halfDepth: number): void {
  const inU = halfWidth - Math.abs(u);
  const inV = halfDepth - Math.abs(v);
  const inside = inU >= 0 && inV >= 0;
  spot.x = inside && inU < inV ? (u < 0 ? -1 : 1) * (halfWidth + 0.01) : u;
  spot.y = inside && inU >= inV ? (v < 0 ? -1 : 1) * (halfDepth + 0.01) : v;
}

const [from, to] = [new Spot(), new Spot()];

/** A piece of terrain, with what its kind does. */
export interface Feature {
  readonly shape: Shape;
  readonly kind: KindRules;
}

/** One game's terrain, sorted by what it does. */
export class Ground {
  /** Nothing moves through these. */
  readonly blocking: readonly Shape[];
  /** Nothing ends a move on these. */
  readonly solid: readonly Shape[];
  readonly slow: readonly Shape[];
  /** The slow terrain that is a wall or a hedge, and not an area. */
  readonly walls: readonly Shape[];
  readonly hazards: readonly Shape[];
  readonly unstable: readonly Shape[];
  readonly steep: readonly Shape[];
  readonly cover: readonly Shape[];
  readonly hardCover: readonly Shape[];
  /** The slow terrain that is an area. */
  readonly rough: readonly Shape[];
  readonly raised: readonly Shape[];
  readonly screens: readonly Shape[];
  /** Every piece, and the raised ones, for rules that go by height. */
  readonly features: readonly Feature[];
  readonly hills: readonly Feature[];
  /** For each of those lists that is long. */
  private readonly grids = new Map<readonly unknown[], NeighbourGrid>();
  private readonly found: Int16Array;

  constructor(
    readonly rules: TableRules,
    terrain: readonly Terrain[],
    private readonly sightDepth = Infinity,
    private readonly hugeBase = Infinity,
  ) {
    const shapes = (test: (kind: KindRules) => boolean): Shape[] =>
      terrain.filter(({ kind }) => test(rules.kinds[kind])).map(({ shape }) => shape);
    this.blocking = shapes((kind) => kind.blocks);
    this.solid = shapes((kind) => kind.blocks || kind.baseContact);
    this.slow = shapes((kind) => kind.slows);
    this.walls = shapes((kind) => kind.slows && kind.outline === 'wall');
    this.hazards = shapes((kind) => kind.hurts);
    this.unstable = shapes((kind) => kind.unstable);
    this.steep = shapes((kind) => kind.steep);
    this.cover = shapes((kind) => kind.cover);
    this.hardCover = shapes((kind) => kind.hardCover);
    this.rough = this.slow.filter((shape) => !this.walls.includes(shape));
    this.raised = shapes((kind) => kind.raised);
    this.screens = shapes((kind) => kind.blocksSight);
    this.features = terrain.map(({ shape, kind }) => ({ shape, kind: rules.kinds[kind] }));
    this.hills = this.features.filter(({ kind }) => kind.raised);
    this.found = new Int16Array(terrain.length > SHORT_LIST ? terrain.length : 0);
  }

  private gridOf(list: readonly (Shape | Feature)[]): NeighbourGrid {
    return remembered(this.grids, list, () => {
      const grid = new NeighbourGrid();
      grid.clear(list.length);
      for (const [k, piece] of list.entries()) {
        const { x, y, extent } = piece instanceof Shape ? piece : piece.shape;
        grid.place(k, 0, x, y, extent);
      }
      return grid;
    });
  }

  private cutDown<Piece extends Shape | Feature>(
    list: readonly Piece[],
    x: number,
    y: number,
    toX: number,
    toY: number,
    pad: number,
  ): Piece[] {
    const { found } = this;
    const count = this.gridOf(list).list(
      0,
      Math.min(x, toX) - pad,
      Math.max(x, toX) + pad,
      Math.min(y, toY) - pad,
      Math.max(y, toY) + pad,
      found,
    );
    const pieces: Piece[] = [];
    for (let k = 0; k < count; k++) pieces.push(list[found[k]]);
    return pieces;
  }

  /** One of its lists, perhaps less the pieces that are not within `pad` of the line between two points. */
  along<Piece extends Shape | Feature>(
    list: readonly Piece[],
    x: number,
    y: number,
    toX: number,
    toY: number,
    pad: number,
  ): readonly Piece[] {
    return list.length > SHORT_LIST ? this.cutDown(list, x, y, toX, toY, pad) : list;
  }

  /** The same for a range from a shape. */
  around<Piece extends Shape | Feature>(list: readonly Piece[], shape: Shape, range = 0): readonly Piece[] {
    return list.length > SHORT_LIST
      ? this.cutDown(list, shape.x, shape.y, shape.x, shape.y, shape.extent + range)
      : list;
  }

  /** Whether a base is too large to hide, or to be knocked about. */
  isHuge({ radius }: Shape): boolean {
    return 2 * radius > this.hugeBase - HAIR;
  }

  /** Whether terrain leaves a line from a viewer to a point of a target. One sees into and out of a wood, not past it. */
  clearLine(viewer: Shape, target: Shape, x: number, y: number): boolean {
    const distance = length(x - viewer.x, y - viewer.y);
    const ux = (x - viewer.x) / distance;
    const uy = (y - viewer.y) / distance;
    const screens = this.along(this.screens, viewer.x, viewer.y, x, y, 0);
    for (let k = 0; k < screens.length; k++) {
      const screen = screens[k];
      if (isOffLine(viewer.x, viewer.y, ux, uy, distance, screen, 0)) continue;
      if (rayTo(screen, 0, viewer.x, viewer.y, ux, uy) >= distance) continue;
      if (this.isHuge(target) && !this.blocking.includes(screen) && !this.raised.includes(screen)) continue;
      if (!overlap(screen, viewer) && !overlap(screen, target)) return false;
      // Trees thicken with depth, and fog does not.
      if (this.sightDepth >= 2 * screen.extent || !this.slow.includes(screen)) continue;
      const from = Math.max(viewer.radius, rayTo(screen, 0, viewer.x, viewer.y, ux, uy));
      if (distance - Math.max(target.radius, rayTo(screen, 0, x, y, -ux, -uy)) - from > this.sightDepth) return false;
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

  /** Whether a target's centre is in cover, or close behind it. Given `near`, it must be wholly in an area, or that near a wall. */
  covers(shooter: Shape, target: Shape, cover = this.cover, near?: number): boolean {
    const distance = length(shooter.x - target.x, shooter.y - target.y);
    const ux = (shooter.x - target.x) / distance;
    const uy = (shooter.y - target.y) / distance;
    for (const piece of this.around(cover, target, near ?? BEHIND)) {
      if (near === undefined ? contains(piece, target.x, target.y) : encloses(piece, target)) return true;
      if (near !== undefined && !this.solid.includes(piece) && !this.walls.includes(piece)) continue;
      if (!within(piece, target, near ?? BEHIND) || overlap(piece, shooter)) continue;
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
    const blocking = this.along(this.blocking, x, y, toX, toY, pad);
    for (let k = 0; k < blocking.length; k++) {
      const block = blocking[k];
      if (isOffLine(x, y, ux, uy, nearest, block, pad)) continue;
      let met = rayTo(block, pad - BERTH, x, y, ux, uy);
      // A piece that starts or ends close beside a wall is only stopped by the wall itself.
      if (met === 0 || (met < nearest && rayTo(block, pad - BERTH, toX, toY, ux, uy) === 0))
        met = rayTo(block, pad / 3, x, y, ux, uy);
      if (met >= nearest) continue;
      nearest = met;
      found = block;
    }
    return found;
  }

  /** How much further than straight a piece must go to a point, for a block that may lie between. Sets `bearing` if it must. */
  detour(block: Shape, shape: Shape, x: number, y: number, bearing: Point): number {
    const pad = shape.radius + shape.halfWidth;
    if (this.inTheWay(shape.x, shape.y, x, y, pad) !== block) return 0;
    return this.wayRound(block, shape.x, shape.y, x, y, pad, bearing) - length(x - shape.x, y - shape.y);
  }

  /** Sets `corner` to the first turn of the shorter way round a block, and returns that way's length. */
  wayRound(block: Shape, x: number, y: number, toX: number, toY: number, pad: number, corner: Point): number {
    const { width, depth } = this.rules;
    const { cos, sin } = block;
    const halfWidth = block.halfWidth + block.radius + pad + BERTH;
    const halfDepth = block.halfDepth + block.radius + pad + BERTH;
    // In the block's own frame, between two points that are clear of it.
    outside(
      from,
      (x - block.x) * cos + (y - block.y) * sin,
      (y - block.y) * cos - (x - block.x) * sin,
      halfWidth,
      halfDepth,
    );
    outside(
      to,
      (toX - block.x) * cos + (toY - block.y) * sin,
      (toY - block.y) * cos - (toX - block.x) * sin,
      halfWidth,
      halfDepth,
    );
    let shortest = Infinity;
    for (let hand = -1; hand <= 1; hand += 2) {
      // The way round on one hand wraps the corners that lie on that side of the straight line.
      let u = from.x;
      let v = from.y;
      let total = 0;
      let firstX = toX;
      let firstY = toY;
      let used = 0;
      for (let leg = 0; leg < 4; leg++) {
        let nextU = to.x;
        let nextV = to.y;
        let next = -1;
        for (let c = 0; c < 4; c++) {
          const cu = c & 1 ? halfWidth : -halfWidth;
          const cv = c & 2 ? halfDepth : -halfDepth;
          if ((used >> c) & 1 || hand * ((to.x - from.x) * (cv - from.y) - (to.y - from.y) * (cu - from.x)) <= 0)
            continue;
          if (hand * ((nextU - u) * (cv - v) - (nextV - v) * (cu - u)) <= 0) continue;
          nextU = cu;
          nextV = cv;
          next = c;
        }
        total += length(nextU - u, nextV - v);
        if (next < 0) break;
        const atX = block.x + nextU * cos - nextV * sin;
        const atY = block.y + nextU * sin + nextV * cos;
        if (Math.min(atX, atY, width - atX, depth - atY) < pad / 2) total += width;
        // A corner that the piece has all but reached is no bearing.
        if (firstX === toX && firstY === toY && length(atX - x, atY - y) > 2 * BERTH) {
          firstX = atX;
          firstY = atY;
        }
        used |= 1 << next;
        u = nextU;
        v = nextV;
      }
      if (total >= shortest) continue;
      shortest = total;
      corner.x = firstX;
      corner.y = firstY;
    }
    return Math.max(shortest, length(toX - x, toY - y));
  }
}
