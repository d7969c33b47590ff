import { length } from './angles.js';
import { greater, positive } from './branchless.js';
import { areaIn, depthIn, gapTo, NO_AREA, toDepth } from './outline.js';
import type { Point, Shape } from './shape.js';

/** Lengths this close are equal, so that a base set exactly on a line is not judged by rounding. */
export const HAIR = 1e-9;

/** The distance from a point to a shape: 0 on or inside it. */
export function distanceTo(shape: Shape, x: number, y: number): number {
  if (shape.outline) return positive(-depthIn(shape, shape.outline, x, y));
  const dx = x - shape.x;
  const dy = y - shape.y;
  const along = positive(Math.abs(dx * shape.cos + dy * shape.sin) - shape.halfWidth);
  const across = positive(Math.abs(dy * shape.cos - dx * shape.sin) - shape.halfDepth);
  return positive(length(along, across) - shape.radius);
}

export function contains(shape: Shape, x: number, y: number): boolean {
  return distanceTo(shape, x, y) <= HAIR;
}

/** The widest gap between two rectangles along any of their four axes; negative where they overlap. */
function separation(p: Shape, q: Shape): number {
  const dx = q.x - p.x;
  const dy = q.y - p.y;
  const c = Math.abs(p.cos * q.cos + p.sin * q.sin);
  const s = Math.abs(p.cos * q.sin - p.sin * q.cos);
  const alongP = Math.abs(dx * p.cos + dy * p.sin) - (p.halfWidth + q.halfWidth * c + q.halfDepth * s);
  const acrossP = Math.abs(dy * p.cos - dx * p.sin) - (p.halfDepth + q.halfWidth * s + q.halfDepth * c);
  const alongQ = Math.abs(dx * q.cos + dy * q.sin) - (q.halfWidth + p.halfWidth * c + p.halfDepth * s);
  const acrossQ = Math.abs(dy * q.cos - dx * q.sin) - (q.halfDepth + p.halfWidth * s + p.halfDepth * c);
  return greater(greater(alongP, acrossP), greater(alongQ, acrossQ));
}

/** Whether two shapes share some area. Touching is not overlapping. */
export function overlap(p: Shape, q: Shape): boolean {
  const dx = q.x - p.x;
  const dy = q.y - p.y;
  const reach = p.extent + q.extent;
  if (dx * dx + dy * dy >= reach * reach) return false;
  if (p.round) return distanceTo(q, p.x, p.y) < p.radius - HAIR;
  if (q.round) return distanceTo(p, q.x, q.y) < q.radius - HAIR;
  if (p.outline) return areaIn(p, p.outline, q) > NO_AREA;
  return q.outline ? overlap(q, p) : separation(p, q) < -HAIR;
}

/** The square of the distance from one rectangle's nearest corner to another rectangle. */
function nearestCorner(from: Shape, to: Shape): number {
  const { cos, sin, halfWidth, halfDepth } = to;
  const c = from.cos * cos + from.sin * sin;
  const s = from.sin * cos - from.cos * sin;
  const along = (from.x - to.x) * cos + (from.y - to.y) * sin;
  const across = (from.y - to.y) * cos - (from.x - to.x) * sin;
  let least = Infinity;
  for (let corner = 0; corner < 4; corner++) {
    const u = corner & 1 ? from.halfWidth : -from.halfWidth;
    const v = corner & 2 ? from.halfDepth : -from.halfDepth;
    const wide = positive(Math.abs(along + u * c - v * s) - halfWidth);
    const deep = positive(Math.abs(across + u * s + v * c) - halfDepth);
    least = Math.min(least, wide * wide + deep * deep);
  }
  return least;
}

/** The distance between two shapes, edge to edge: 0 where they touch or overlap. */
export function gap(p: Shape, q: Shape): number {
  if (p.round) return Math.max(0, distanceTo(q, p.x, p.y) - p.radius);
  if (q.round) return Math.max(0, distanceTo(p, q.x, q.y) - q.radius);
  if (p.outline) return gapTo(p, p.outline, q);
  if (q.outline) return gapTo(q, q.outline, p);
  return separation(p, q) <= 0 ? 0 : Math.sqrt(Math.min(nearestCorner(p, q), nearestCorner(q, p)));
}

/** Whether any part of one shape is within a range of the other. */
export function within(p: Shape, q: Shape, range: number): boolean {
  const dx = q.x - p.x;
  const dy = q.y - p.y;
  const reach = p.extent + q.extent + range + HAIR;
  if (dx * dx + dy * dy > reach * reach) return false;
  if (
    (dx * dx + dy * dy <= range * range || (p.extent === p.radius && q.extent === q.radius)) &&
    !p.outline &&
    !q.outline
  )
    return true;
  if (p.round || q.round) return gap(p, q) <= range + HAIR;
  // A rectangle's extent overstates it, so two more cheap tests come before the corners are measured.
  if (separation(p, q) > range + HAIR) return false;
  if (!p.outline && !q.outline && distanceTo(q, p.x, p.y) <= range + Math.min(p.halfWidth, p.halfDepth)) return true;
  return gap(p, q) <= range + HAIR;
}

/** Whether all of the footprint lies in the zone. */
export function encloses(zone: Shape, footprint: Shape): boolean {
  if (zone.outline)
    return (
      contains(zone, footprint.x, footprint.y) && areaIn(zone, zone.outline, footprint) >= footprint.area - NO_AREA
    );
  const dx = footprint.x - zone.x;
  const dy = footprint.y - zone.y;
  if (zone.round) {
    const along = Math.abs(dx * footprint.cos + dy * footprint.sin) + footprint.halfWidth;
    const across = Math.abs(dy * footprint.cos - dx * footprint.sin) + footprint.halfDepth;
    return length(along, across) + footprint.radius <= zone.radius + HAIR;
  }
  const c = Math.abs(zone.cos * footprint.cos + zone.sin * footprint.sin);
  const s = Math.abs(zone.cos * footprint.sin - zone.sin * footprint.cos);
  const along = Math.abs(dx * zone.cos + dy * zone.sin) + footprint.halfWidth * c + footprint.halfDepth * s;
  const across = Math.abs(dy * zone.cos - dx * zone.sin) + footprint.halfWidth * s + footprint.halfDepth * c;
  return along + footprint.radius <= zone.halfWidth + HAIR && across + footprint.radius <= zone.halfDepth + HAIR;
}

/** Sets `spot` to the point nearest (x, y) that lies exactly `clearance` outside the shape. */
export function beside(shape: Shape, x: number, y: number, clearance: number, spot: Point): void {
  if (shape.outline) {
    toDepth(shape, shape.outline, x, y, -clearance, spot);
    return;
  }
  const { cos, sin, halfWidth, halfDepth } = shape;
  const along = (x - shape.x) * cos + (y - shape.y) * sin;
  const across = (y - shape.y) * cos - (x - shape.x) * sin;
  let u = Math.max(-halfWidth, Math.min(halfWidth, along));
  let v = Math.max(-halfDepth, Math.min(halfDepth, across));
  const outside = length(along - u, across - v);
  const out = shape.radius + clearance;
  if (outside > 0) {
    u += ((along - u) * out) / outside;
    v += ((across - v) * out) / outside;
  } else if (halfWidth - Math.abs(along) < halfDepth - Math.abs(across)) {
    u = along < 0 ? -halfWidth - out : halfWidth + out;
  } else {
    v = across < 0 ? -halfDepth - out : halfDepth + out;
  }
  spot.x = shape.x + u * cos - v * sin;
  spot.y = shape.y + u * sin + v * cos;
}
