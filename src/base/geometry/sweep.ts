// How far something can slide in a straight line before it meets a shape. Directions have length 1.
import { greater } from './branchless.js';
import type { Shape } from './shape.js';

/** Sliding along an edge is not meeting it. */
const GRAZE = 1e-7;

/** The distance along a ray to a shape grown by `pad`: 0 from inside it, and Infinity if the ray misses. */
export function rayTo(shape: Shape, pad: number, x: number, y: number, ux: number, uy: number): number {
  const { cos, sin, halfWidth, halfDepth } = shape;
  const radius = shape.radius + pad - GRAZE;
  if (halfWidth === 0 && halfDepth === 0)
    return radius > 0 ? toCircle(shape.x - x, shape.y - y, radius, ux, uy) : Infinity;
  const along = (x - shape.x) * cos + (y - shape.y) * sin;
  const across = (y - shape.y) * cos - (x - shape.x) * sin;
  const u = ux * cos + uy * sin;
  const v = uy * cos - ux * sin;
  const wide = halfWidth + radius;
  const deep = halfDepth + radius;
  // Most rays pass to one side, which takes no division to see.
  if (Math.abs(along * v - across * u) >= wide * Math.abs(v) + deep * Math.abs(u)) return Infinity;
  const enter = Math.max(0, entry(-along, u, wide), entry(-across, v, deep));
  if (enter >= Math.min(exit(-along, u, wide), exit(-across, v, deep))) return Infinity;
  const atU = along + u * enter;
  const atV = across + v * enter;
  if (radius <= 0 || Math.abs(atU) < halfWidth || Math.abs(atV) < halfDepth) return enter;
  // It came in by a corner of the grown box, and those are rounded.
  return toCircle(
    (atU < 0 ? -halfWidth : halfWidth) - along,
    (atV < 0 ? -halfDepth : halfDepth) - across,
    radius,
    u,
    v,
  );
}

/** The same for a circle whose centre is (du, dv) from the start of the ray. */
function toCircle(du: number, dv: number, radius: number, u: number, v: number): number {
  const outside = du * du + dv * dv - radius * radius;
  if (outside < 0) return 0;
  const nearest = du * u + dv * v;
  const inside = nearest * nearest - outside;
  return nearest <= 0 || inside <= 0 ? Infinity : nearest - Math.sqrt(inside);
}

/** When a point that moves at `speed` comes within `half` of a point `ahead` of it. */
function entry(ahead: number, speed: number, half: number): number {
  if (speed === 0) return Math.abs(ahead) < half ? -Infinity : Infinity;
  return (speed > 0 ? ahead - half : ahead + half) / speed;
}

function exit(ahead: number, speed: number, half: number): number {
  return speed === 0 ? Infinity : (speed > 0 ? ahead + half : ahead - half) / speed;
}

/** A quick test that a shape is nowhere within `pad` of a line of some length. False proves nothing. */
export function isOffLine(
  x: number,
  y: number,
  ux: number,
  uy: number,
  distance: number,
  shape: Shape,
  pad: number,
): boolean {
  const dx = shape.x - x;
  const dy = shape.y - y;
  const reach = shape.extent + pad;
  return greater(Math.abs(dx * uy - dy * ux), Math.abs(dx * ux + dy * uy - distance / 2) - distance / 2) >= reach;
}

export function isOffPath(mover: Shape, ux: number, uy: number, distance: number, other: Shape): boolean {
  return isOffLine(mover.x, mover.y, ux, uy, distance, other, mover.extent);
}

/** How far `mover` can slide before it overlaps `other`: 0 if it does already, and Infinity if it never will. */
export function runway(mover: Shape, ux: number, uy: number, other: Shape): number {
  const dx = other.x - mover.x;
  const dy = other.y - mover.y;
  if (mover.round) return rayTo(other, mover.radius, mover.x, mover.y, ux, uy);
  if (other.round) return rayTo(mover, other.radius, other.x, other.y, -ux, -uy);
  const c = Math.abs(mover.cos * other.cos + mover.sin * other.sin);
  const s = Math.abs(mover.cos * other.sin - mover.sin * other.cos);
  let enter = 0;
  let leave = Infinity;
  // Two rectangles overlap only while they do along all four of their axes.
  for (let axis = 0; axis < 4; axis++) {
    const own = axis < 2 ? mover : other;
    const far = axis < 2 ? other : mover;
    const odd = (axis & 1) === 1;
    const ax = odd ? -own.sin : own.cos;
    const ay = odd ? own.cos : own.sin;
    const half =
      (odd
        ? own.halfDepth + far.halfWidth * s + far.halfDepth * c
        : own.halfWidth + far.halfWidth * c + far.halfDepth * s) - GRAZE;
    const ahead = dx * ax + dy * ay;
    const speed = ux * ax + uy * ay;
    enter = Math.max(enter, entry(ahead, speed, half));
    leave = Math.min(leave, exit(ahead, speed, half));
    if (enter >= leave) return Infinity;
  }
  return enter;
}

/** How far a shape can slide before it leaves the table. */
export function runwayOnTable(mover: Shape, ux: number, uy: number, width: number, depth: number): number {
  const { spanX, spanY } = mover;
  const alongX = Math.abs(ux) < GRAZE ? Infinity : ((ux > 0 ? width - spanX : spanX) - mover.x) / ux;
  const alongY = Math.abs(uy) < GRAZE ? Infinity : ((uy > 0 ? depth - spanY : spanY) - mover.y) / uy;
  return Math.min(alongX, alongY);
}
