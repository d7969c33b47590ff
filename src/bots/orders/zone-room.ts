import { length } from '../../base/geometry/angles.js';
import { type Point, Shape } from '../../base/geometry/shape.js';
import type { Moves } from '../../game/battle/movement.js';
import type { Probe } from '../../game/scoring/probe.js';
import { entryTo } from '../plan/goal.js';

/** Points round a circle. */
const AROUND = [1, 0, -1, 0, 0, 1, 0, -1, 0.71, 0.71, -0.71, 0.71, 0.71, -0.71, -0.71, -0.71];
const trial = new Shape();

/** Moves `spot` to the nearest place that is free and so far inside a zone, if its own is not free. */
export function findRoomIn(probe: Probe, inset: number, shape: Shape, moves: Moves, spot: Point): void {
  const { x, y } = spot;
  if (moves.fits(trial.copy(shape).moveTo(x, y))) return;
  const step = 2.05 * (shape.radius + Math.max(shape.halfWidth, shape.halfDepth));
  // The ring starts from the way that the piece comes, so that it looks the same from either side of the table.
  const way = length(probe.region.x - shape.x, probe.region.y - shape.y) + 1e-9;
  const ux = (step * (probe.region.x - shape.x)) / way;
  const uy = (step * (probe.region.y - shape.y)) / way;
  for (let ring = 1; ring <= 3; ring++) {
    for (let k = 0; k < AROUND.length; k += 2) {
      const dx = ring * (AROUND[k] * uy + AROUND[k + 1] * ux);
      const dy = ring * (AROUND[k + 1] * uy - AROUND[k] * ux);
      entryTo(probe, inset, x + dx, y + dy, spot);
      if (moves.fits(trial.moveTo(spot.x, spot.y))) return;
    }
  }
  spot.x = x;
  spot.y = y;
}
