// Finding room for one piece in a deployment zone, a row at a time.
import { length } from '../../../base/geometry/angles.js';
import { encloses, within } from '../../../base/geometry/distance.js';
import type { Frame } from '../../../base/geometry/frame.js';
import type { Shape } from '../../../base/geometry/shape.js';
import { EITHER_SIDE } from '../../neighbours.js';
import { MOST_PIECES, NO_LEADER } from '../../position.js';
import type { GameState } from '../../state.js';
import { crossesAny, touchesAny } from '../ground.js';
import type { Place } from '../question.js';
import { SHY, standsOnTable } from '../surroundings.js';

/** What a spot is avoided for, in inches along the line: ground that slows or hurts, and an obstruction just ahead. */
const [SLOW_COST, HAZARD_COST, BLOCKED_COST] = [2, 30, 4];
/** A row further back is as bad as this many of the piece's own widths to the side. */
const ROW_COST = 3.5;
const TERRAIN_STEP = 1.5;
export const PACKED_STEP = 0.25;
const NEAR = new Int16Array(MOST_PIECES);

const mayStand = ({ ground }: GameState, shape: Shape, zone: Shape): boolean =>
  encloses(zone, shape) && standsOnTable(shape, ground.rules) && !touchesAny(ground.around(ground.solid, shape), shape);

/** The cost of the terrain where a piece stands, and of being out of formation. */
export function drawbacks(
  { position, ground }: Pick<GameState, 'position' | 'ground'>,
  piece: number,
  shape: Shape,
  { ux, uy }: Frame,
): number {
  const leader = position.leader[piece];
  const led = leader !== NO_LEADER && position.onTable[leader] === 1;
  return (
    (led && !within(shape, position.shapes[leader], position.command[leader]) ? HAZARD_COST : 0) +
    (touchesAny(ground.around(ground.hazards, shape), shape) ? HAZARD_COST : 0) +
    (ground.rules.fixed.length > 0 && touchesAny(ground.walls, shape) ? HAZARD_COST : 0) +
    (crossesAny(ground.around(ground.slow, shape, 3), shape, ux, uy, 3) ? SLOW_COST : 0) +
    (crossesAny(ground.around(ground.blocking, shape, 8), shape, ux, uy, 8) ? BLOCKED_COST : 0)
  );
}

/** The stretches, each from its left end to its right, where a piece's centre may not be as it slides so far to its right. */
function takenIn({ position }: GameState, frame: Frame, shape: Shape, inches: number, spacing: number): number[] {
  const taken: number[] = [];
  const wide = frame.spanAlong(shape);
  const deep = frame.spanAhead(shape);
  const pad = length(deep, wide + spacing) + 2 * SHY;
  const count = position.neighbours.along(shape, frame.uy, -frame.ux, inches, pad, EITHER_SIDE, NEAR);
  for (let n = 0; n < count; n++) {
    const placed = position.shapes[NEAR[n]];
    if (Math.abs(frame.ahead(placed) - frame.ahead(shape)) >= frame.spanAhead(placed) + deep + SHY) continue;
    const half = frame.spanAlong(placed) + wide + spacing + SHY;
    taken.push(frame.along(placed) - half, frame.along(placed) + half);
  }
  return taken;
}

/** The first place in a row from this one, going one way, that is in none of the stretches. */
function firstFree(taken: readonly number[], from: number, way: number): number {
  let x = from;
  for (let k = 0; k < taken.length; k += 2) {
    if (x <= taken[k] || x >= taken[k + 1]) continue;
    x = taken[way > 0 ? k + 1 : k];
    k = -2;
  }
  return x;
}

/** Moves a piece to the best free spot near a place, if there is one. A `tight` search minds only how far along the line that is. */
export function findRoom(
  state: GameState,
  frame: Frame,
  zone: Shape,
  { piece, along, setBack, spacing }: Place,
  rowStep: number,
  tight = false,
): boolean {
  const shape = state.position.shapes[piece];
  const halfWidth = frame.spanAlong(shape);
  const halfDepth = frame.spanAhead(shape);
  const middle = frame.along(zone);
  const across = frame.spanAlong(zone) - halfWidth - SHY;
  const deep = frame.spanAhead(zone) - halfDepth - SHY;
  const start = Math.max(middle - across, Math.min(middle + across, along));
  const firstRow = Math.max(0, Math.min(2 * deep, setBack + frame.shortfall(zone)));
  let least = Infinity;
  let bestAlong = 0;
  let bestRow = 0;
  // The very back of the zone may be the only row that has room.
  for (let step = firstRow; deep >= 0 && step <= 2 * deep + (tight ? rowStep : 0); step += rowStep) {
    const back = Math.min(step, 2 * deep);
    const rowCost = tight ? 0 : (ROW_COST * Math.max(1, halfWidth) * (back - firstRow)) / Math.max(1, halfDepth);
    if (rowCost >= least) break;
    const row = frame.ahead(zone) + (deep - back);
    const furthest = Math.min(least - rowCost, 2 * across + SHY);
    const taken = takenIn(state, frame, frame.move(shape, start - furthest, row), 2 * furthest, spacing);
    for (const way of [1, -1]) {
      for (let at = firstFree(taken, start, way); Math.abs(at - middle) <= across + SHY / 2; ) {
        const walk = rowCost + Math.abs(at - start);
        if (walk >= least) break;
        const fits = mayStand(state, frame.move(shape, at, row), zone);
        const cost = fits ? walk + (tight ? 0 : drawbacks(state, piece, shape, frame)) : Infinity;
        if (cost < least) {
          least = cost;
          bestAlong = at;
          bestRow = row;
        }
        at = firstFree(taken, at + way * Math.min(TERRAIN_STEP, rowStep), way);
      }
    }
  }
  frame.move(shape, bestAlong, bestRow);
  return least < Infinity;
}
