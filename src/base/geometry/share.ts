import { AngleSum, atan2, length } from './angles.js';
import { areaIn } from './outline.js';
import type { Shape } from './shape.js';

/** Shares of a footprint this close are equal: exactly half is not a majority, however it rounds. */
export const SLIVER = 1e-9;
const HALF = 0.5 + SLIVER;

// Clipping a quadrilateral by four lines leaves eight corners at most; the rest is room for rounding.
const xs = new Float64Array(16);
const ys = new Float64Array(16);
const us = new Float64Array(16);
const vs = new Float64Array(16);
const sectors = new AngleSum();

/** Writes a rectangle's corners, anticlockwise, as seen from another shape's centre and axes. */
function cornersIn(frame: Shape, rectangle: Shape): void {
  const dx = rectangle.x - frame.x;
  const dy = rectangle.y - frame.y;
  const x = dx * frame.cos + dy * frame.sin;
  const y = dy * frame.cos - dx * frame.sin;
  const cos = rectangle.cos * frame.cos + rectangle.sin * frame.sin;
  const sin = rectangle.sin * frame.cos - rectangle.cos * frame.sin;
  for (let k = 0; k < 4; k++) {
    const w = k === 1 || k === 2 ? rectangle.halfWidth : -rectangle.halfWidth;
    const d = k > 1 ? rectangle.halfDepth : -rectangle.halfDepth;
    xs[k] = x + w * cos - d * sin;
    ys[k] = y + w * sin + d * cos;
  }
}

/** Keeps the part of polygon (a, b) where `sign * a <= limit`, and returns its number of corners. */
function clip(
  a: Float64Array,
  b: Float64Array,
  corners: number,
  sign: number,
  limit: number,
  toA: Float64Array,
  toB: Float64Array,
): number {
  let kept = 0;
  for (let i = 0, j = corners - 1; i < corners; j = i++) {
    const before = limit - sign * a[j];
    const after = limit - sign * a[i];
    if (before < 0 !== after < 0) {
      toA[kept] = sign * limit;
      toB[kept++] = b[j] + ((b[i] - b[j]) * before) / (before - after);
    }
    if (after >= 0) {
      toA[kept] = a[i];
      toB[kept++] = b[i];
    }
  }
  return kept;
}

function rectanglesShare(p: Shape, q: Shape): number {
  cornersIn(p, q);
  let corners = clip(xs, ys, 4, 1, p.halfWidth, us, vs);
  corners = clip(us, vs, corners, -1, p.halfWidth, xs, ys);
  corners = clip(ys, xs, corners, 1, p.halfDepth, vs, us);
  corners = clip(vs, us, corners, -1, p.halfDepth, ys, xs);
  let twice = 0;
  for (let i = 0, j = corners - 1; i < corners; j = i++) twice += xs[j] * ys[i] - xs[i] * ys[j];
  return twice / 2;
}

/** Sums, edge by edge, the triangle that lies in the disc and the sectors on either side of it. */
function discAndRectangleShare(disc: Shape, rectangle: Shape): number {
  cornersIn(disc, rectangle);
  const r2 = disc.radius * disc.radius;
  let twice = 0;
  sectors.clear();
  for (let i = 0, j = 3; i < 4; j = i++) {
    const ex = xs[i] - xs[j];
    const ey = ys[i] - ys[j];
    const edge2 = ex * ex + ey * ey;
    const middle = -(xs[j] * ex + ys[j] * ey) / edge2;
    const halfChord = Math.sqrt(Math.max(0, middle * middle - (xs[j] * xs[j] + ys[j] * ys[j] - r2) / edge2));
    const enters = Math.max(0, Math.min(1, middle - halfChord));
    const leaves = Math.max(0, Math.min(1, middle + halfChord));
    const px = xs[j] + enters * ex;
    const py = ys[j] + enters * ey;
    const qx = xs[j] + leaves * ex;
    const qy = ys[j] + leaves * ey;
    twice += px * qy - py * qx;
    if (enters > 0) sectors.add(xs[j] * py - ys[j] * px, xs[j] * px + ys[j] * py);
    if (leaves < 1) sectors.add(qx * ys[i] - qy * xs[i], qx * xs[i] + qy * ys[i]);
  }
  return (twice + r2 * sectors.radians()) / 2;
}

function discsShare(p: Shape, q: Shape): number {
  const apart = length(q.x - p.x, q.y - p.y);
  if (apart <= Math.abs(p.radius - q.radius) + SLIVER) return Math.min(p.area, q.area);
  const toChord = (apart * apart + p.radius * p.radius - q.radius * q.radius) / (2 * apart);
  const halfChord = Math.sqrt(Math.max(0, p.radius * p.radius - toChord * toChord));
  const both =
    p.radius * p.radius * atan2(halfChord, toChord) + q.radius * q.radius * atan2(halfChord, apart - toChord);
  return both - apart * halfChord;
}

/** The exact share of a footprint's area that lies in a zone, from 0 to 1. */
export function shareIn(zone: Shape, footprint: Shape): number {
  if (length(footprint.x - zone.x, footprint.y - zone.y) >= zone.extent + footprint.extent) return 0;
  if (zone.outline) return areaIn(zone, zone.outline, footprint) / footprint.area;
  if (zone.round) {
    return (footprint.round ? discsShare(zone, footprint) : discAndRectangleShare(zone, footprint)) / footprint.area;
  }
  return (footprint.round ? discAndRectangleShare(footprint, zone) : rectanglesShare(zone, footprint)) / footprint.area;
}

/** A centre this far inside, as a share of the footprint's reach, is inside by more than rounding. */
const CLEARLY = 1e-6;

/**
 * Whether a zone is sure to hold most of a footprint whose centre it has. The footprint's points come in opposite pairs.
 * Those near the centre are both in, so it is enough that no pair is wholly out.
 */
function holdsHalf(zone: Shape, footprint: Shape, along: number, across: number): boolean {
  const margin = CLEARLY * footprint.extent;
  if (zone.round) {
    const room = zone.radius - margin;
    return room > 0 && along * along + across * across + footprint.extent * footprint.extent < room * room;
  }
  const { halfWidth, halfDepth, radius } = footprint;
  const cos = zone.cos * footprint.cos + zone.sin * footprint.sin;
  const sin = zone.cos * footprint.sin - zone.sin * footprint.cos;
  const roomAlong = zone.halfWidth - Math.abs(along);
  const roomAcross = zone.halfDepth - Math.abs(across);
  if (roomAlong <= margin || roomAcross <= margin) return false;
  const spanAlong = radius + halfWidth * Math.abs(cos) + halfDepth * Math.abs(sin);
  const spanAcross = radius + halfWidth * Math.abs(sin) + halfDepth * Math.abs(cos);
  if (zone.halfWidth + Math.abs(along) < spanAlong || zone.halfDepth + Math.abs(across) < spanAcross) return false;
  // A pair is out only with one point past each of the two near edges. One of the two then lies beyond (u, v).
  const u = roomAlong;
  const v = roomAcross * (1 - 2 * Number(along * across > 0));
  const far = u * u + v * v;
  const extent =
    halfWidth * Math.abs(u * cos + v * sin) + halfDepth * Math.abs(v * cos - u * sin) + radius * Math.sqrt(far);
  return extent <= far || roomAlong >= spanAlong || roomAcross >= spanAcross;
}

/** Whether more than half of a footprint lies in a zone. */
export function mostlyIn(zone: Shape, footprint: Shape): boolean {
  const dx = footprint.x - zone.x;
  const dy = footprint.y - zone.y;
  const along = dx * zone.cos + dy * zone.sin;
  const across = dy * zone.cos - dx * zone.sin;
  // A footprint is symmetric about its centre, so a convex zone that misses the centre holds half at most.
  const misses = zone.round
    ? dx * dx + dy * dy >= zone.radius * zone.radius
    : Math.abs(along) >= zone.halfWidth || Math.abs(across) >= zone.halfDepth;
  return !misses && ((!zone.outline && holdsHalf(zone, footprint, along, across)) || shareIn(zone, footprint) > HALF);
}
