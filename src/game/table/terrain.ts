import { cosDegrees, length, sinDegrees } from '../../base/geometry/angles.js';
import { gap, HAIR, within } from '../../base/geometry/distance.js';
import { circle, onTable, rectangle, type Shape, turnedRound } from '../../base/geometry/shape.js';
import type { Stream } from '../../base/random/stream.js';
import type { KindRules, TableRules } from '../../rules/scenario/rules.js';
import type { Method } from '../../rules/scenario/vocabulary.js';
import type { Terrain } from '../scoring/layout.js';

export interface Table {
  terrain: readonly Terrain[];
  /** How its first pieces were laid, where the system has methods. */
  method?: Method;
}

/** The shares of the usual gaps that are tried in turn, when a piece finds no room. */
export const NARROWING = [1, 0.8, 0.6, 0.4, 0.2, 0.05];

/** A piece of random size, to the quarter inch, not yet placed. */
export function drawPiece({ kind, outline, size, thickness }: KindRules, stream: Stream): Terrain {
  const measure = ([low, high]: readonly number[]): number =>
    Math.max(low, Math.min(high, Math.round(4 * stream.between(low, high)) / 4));
  const round = outline === 'round' || (outline === 'either' && stream.chance(0.5));
  if (round) return { kind, shape: circle(0, 0, measure(size) / 2) };
  return { kind, shape: rectangle(0, 0, measure(size), measure(outline === 'wall' ? thickness : size)) };
}

/** How far a piece must stay from the side edges. */
function marginX(rules: TableRules, restricted: boolean): number {
  return restricted ? rules.restrictedEdgeGap : 0;
}

/** How far a piece must stay from the players' edges. */
function marginY(rules: TableRules, restricted: boolean): number {
  return restricted ? Math.max(rules.restrictedEdgeGap, rules.deployment) : 0;
}

const COSINES = Float64Array.from({ length: 180 }, (_, degrees) => cosDegrees(degrees));
const SINES = Float64Array.from({ length: 180 }, (_, degrees) => sinDegrees(degrees));

/** Turns a piece to a random whole degree, which someone can set out by hand. */
export function turnAtRandom(shape: Shape, stream: Stream): Shape {
  if (shape.round) return shape;
  const degrees = stream.below(180);
  return shape.turnTo(COSINES[degrees], SINES[degrees]);
}

/** Puts a piece anywhere in the part of the table that is open to its kind. */
function dropAnywhere(rules: TableRules, shape: Shape, restricted: boolean, stream: Stream): void {
  turnAtRandom(shape, stream);
  const x = marginX(rules, restricted) + shape.spanX;
  const y = marginY(rules, restricted) + shape.spanY;
  shape.moveTo(stream.between(x, rules.width - x), stream.between(y, rules.depth - y));
}

/** Whether a piece may stand where it is, with the gaps between pieces scaled by `narrowing`. */
export function fits(rules: TableRules, piece: Terrain, placed: readonly Terrain[], narrowing: number): boolean {
  const { restricted } = rules.kinds[piece.kind];
  if (!onTable(piece.shape, rules.width, rules.depth, marginX(rules, restricted), marginY(rules, restricted)))
    return false;
  for (const { kind, shape } of placed) {
    const wanted = restricted && rules.kinds[kind].restricted ? rules.restrictedGap : rules.gap;
    if (within(piece.shape, shape, wanted * narrowing)) return false;
  }
  return true;
}

/** The radius of the largest circle that fits in a piece. */
const innerRadius = ({ radius, halfWidth, halfDepth }: Shape): number => radius + Math.min(halfWidth, halfDepth);

/** For each placed piece: its x and y, and the square of a distance within which this piece's centre is surely too near. */
function tooNear(rules: TableRules, piece: Terrain, placed: readonly Terrain[], narrowing: number): number[] {
  const { restricted } = rules.kinds[piece.kind];
  const circles: number[] = [];
  for (const { kind, shape } of placed) {
    const wanted = restricted && rules.kinds[kind].restricted ? rules.restrictedGap : rules.gap;
    const radius = innerRadius(piece.shape) + innerRadius(shape) + wanted * narrowing;
    circles.push(shape.x, shape.y, radius * radius);
  }
  return circles;
}

function isInAny(circles: readonly number[], { x, y }: Shape): boolean {
  // Counted, since a branch for each could not be guessed.
  let count = 0;
  for (let k = 0; k < circles.length; k += 3) {
    const dx = x - circles[k];
    const dy = y - circles[k + 1];
    count += Number(dx * dx + dy * dy < circles[k + 2]);
  }
  return count > 0;
}

/** How much open ground a piece has round it. An edge is less of a neighbour than another piece is. */
function elbowRoom(rules: TableRules, shape: Shape, placed: readonly Terrain[]): number {
  const toEdge = Math.min(
    Math.min(shape.x, rules.width - shape.x) - shape.spanX,
    Math.min(shape.y, rules.depth - shape.y) - shape.spanY,
  );
  let least = 1 + 2 * toEdge;
  for (const { shape: other } of placed) {
    const reach = least + shape.extent + other.extent + HAIR;
    if (length(other.x - shape.x, other.y - shape.y) < reach) least = Math.min(least, gap(shape, other));
  }
  return least;
}

const SPOTS_COMPARED = 3;
const TRIES = 80;

/**
 * Puts a piece in a gap, as a person would: the roomiest of a few spots where it fits.
 * Returns the share of the usual gaps that it kept, or 0 if it found no room.
 */
export function fillGap(rules: TableRules, piece: Terrain, placed: readonly Terrain[], stream: Stream): number {
  const best = circle(0, 0, 0);
  const { restricted } = rules.kinds[piece.kind];
  for (const narrowing of NARROWING) {
    // Most spots on a full table fail this quick test.
    const barred = tooNear(rules, piece, placed, narrowing);
    let mostRoom = -1;
    for (let tries = 0, spots = 0; tries < TRIES && spots < SPOTS_COMPARED; tries++) {
      dropAnywhere(rules, piece.shape, restricted, stream);
      if (isInAny(barred, piece.shape) || !fits(rules, piece, placed, narrowing)) continue;
      spots++;
      const room = elbowRoom(rules, piece.shape, placed);
      if (room > mostRoom) best.copy(piece.shape);
      mostRoom = Math.max(mostRoom, room);
    }
    if (mostRoom < 0) continue;
    piece.shape.copy(best);
    return narrowing;
  }
  return 0;
}

/** The same table, seen from the other edge. */
export function turnTable(rules: TableRules, terrain: readonly Terrain[]): Terrain[] {
  return terrain.map((piece) => ({ ...piece, shape: turnedRound(piece.shape, rules.width, rules.depth) }));
}
