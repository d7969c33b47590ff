// What a referee measures, on plain shapes and the stops of a recorded path.
import { slowGap, slowOverlap } from '../slow-geometry.js';

export const SLACK = 1e-6;
const STEP = 0.3;

export const apart = (p, q) => Math.sqrt((p.x - q.x) ** 2 + (p.y - q.y) ** 2);
const reach = ({ diameter, width, depth }) => (diameter ?? Math.sqrt(width ** 2 + depth ** 2)) / 2;
const near = (p, q, range = 0) => apart(p, q) <= reach(p) + reach(q) + range;
export const meet = (p, q) => near(p, q) && slowOverlap(p, q);
export const within = (p, q, range) => near(p, q, range + SLACK) && slowGap(p, q) <= range + SLACK;

/** The degrees between two facings, and the facing that looks from one point to another. */
export const turned = (from, to) => Math.abs(((((to - from) % 360) + 540) % 360) - 180);
export const bearing = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI - 90;

/** A line as a shape, so thin that it does not meet what it only grazes. */
export const lineBetween = (p, q) => ({
  x: (p.x + q.x) / 2,
  y: (p.y + q.y) / 2,
  width: 3e-6,
  depth: Math.max(1e-5, apart(p, q)),
  facing: bearing(p, q),
});

export const legsOf = (path) =>
  path.slice(1).flatMap((stop, leg) => (apart(path[leg], stop) > 0 ? [[path[leg], stop]] : []));
export const lengthOf = (path) => legsOf(path).reduce((sum, [from, to]) => sum + apart(from, to), 0);

/** A shape at short steps all along a path. */
export const wayOf = (shape, path) =>
  legsOf(path).flatMap(([from, to]) => {
    const steps = Math.ceil(apart(from, to) / STEP);
    const { width, depth, diameter, facing } = { ...shape, ...from };
    return Array.from({ length: steps + 1 }, (_, step) => ({
      width,
      depth,
      diameter,
      facing,
      x: from.x + (step / steps) * (to.x - from.x),
      y: from.y + (step / steps) * (to.y - from.y),
    }));
  });

export function crosses(way, shapes) {
  const extent = Math.max(...way.map((shape) => apart(way[0], shape)));
  return shapes.some(
    (other) => way.length > 0 && near(way[0], other, extent) && way.some((shape) => meet(other, shape)),
  );
}
