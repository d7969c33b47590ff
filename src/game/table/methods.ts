// The three ways of laying the first pieces of a table that is filled to a density.
import { cosDegrees, sinDegrees } from '../../base/geometry/angles.js';
import { distanceTo, within } from '../../base/geometry/distance.js';
import type { Shape } from '../../base/geometry/shape.js';
import { roll } from '../../base/random/dice.js';
import type { Stream } from '../../base/random/stream.js';
import type { FillRules, TableRules } from '../../rules/scenario/rules.js';
import type { Method } from '../../rules/scenario/vocabulary.js';
import type { Terrain } from '../scoring/layout.js';

/** A place that a method wants a piece in. */
export interface Slot {
  sightBlocker?: boolean;
  /** Lies so far out that a restricted piece seldom fits. */
  outlying?: boolean;
  /** Moves the shape to a random spot, and says whether the method allows it there. */
  propose(shape: Shape, placed: readonly Terrain[]): boolean;
}

type Slots = (rules: TableRules, fill: FillRules, stream: Stream) => Slot[];

function centreSlot({ width, depth }: TableRules): Slot {
  return { sightBlocker: true, propose: (shape) => Boolean(shape.moveTo(width / 2, depth / 2)) };
}

/** The centres of the table's quarters, in a random order. */
function quarters({ width, depth }: TableRules, stream: Stream): { x: number; y: number }[] {
  return stream.shuffle([1, 3].flatMap((i) => [1, 3].map((j) => ({ x: (i * width) / 4, y: (j * depth) / 4 }))));
}

function dropNear(shape: Shape, x: number, y: number, range: number, stream: Stream): boolean {
  return distanceTo(stream.drop(shape, x, y, range + shape.extent), x, y) <= range;
}

function moveOut(shape: Shape, x: number, y: number, degrees: number, distance: number): Shape {
  return shape.moveTo(x + distance * cosDegrees(degrees), y + distance * sinDegrees(degrees));
}

const cluster: Slots = (rules, fill, stream) => {
  const start = stream.between(0, 360);
  const ring = [0, 90, 180, 270].map(
    (bearing): Slot => ({
      propose(shape, [{ shape: middle }]) {
        const distance = stream.between(0, middle.extent + fill.clusterWithin + shape.extent);
        return within(
          moveOut(shape, middle.x, middle.y, start + bearing + stream.between(-35, 35), distance),
          middle,
          fill.clusterWithin,
        );
      },
    }),
  );
  const inner = 1 + ring.length;
  const outpost: Slot = {
    outlying: true,
    propose(shape, placed) {
      const huddle = placed.slice(inner).map((piece) => piece.shape);
      if (huddle.length === 0) shape.moveTo(stream.between(0, rules.width), stream.between(0, rules.depth));
      else stream.drop(shape, huddle[0].x, huddle[0].y, huddle[0].extent + fill.clusterHuddle + shape.extent);
      if (huddle.length > 0 && !huddle.some((other) => within(shape, other, fill.clusterHuddle))) return false;
      return placed.slice(0, inner).every((other) => !within(shape, other.shape, fill.clusterBeyond));
    },
  };
  return [centreSlot(rules), ...ring, outpost, outpost, outpost];
};

const quadrant: Slots = (rules, fill, stream) => {
  const [midX, midY] = [rules.width / 2, rules.depth / 2];
  const centres = quarters(rules, stream);
  const slots = (outlying: boolean): Slot[] =>
    centres.map(({ x, y }) => ({
      outlying,
      propose: (shape) =>
        dropNear(shape, outlying ? x : midX, outlying ? y : midY, fill.quadrantWithin, stream) &&
        shape.x < midX === x < midX &&
        shape.y < midY === y < midY,
    }));
  return [...slots(false), ...slots(true)];
};

const scattered: Slots = (rules, fill, stream) => {
  const corners = quarters(rules, stream).map(({ x, y }): Slot => {
    const drift = roll(fill.scatteredDrift, stream);
    return { outlying: true, propose: (shape) => Boolean(moveOut(shape, x, y, stream.between(0, 360), drift)) };
  });
  const middle: Slot = {
    propose: (shape) => dropNear(shape, rules.width / 2, rules.depth / 2, fill.scatteredWithin, stream),
  };
  return [centreSlot(rules), ...corners, middle, middle, middle];
};

export const SLOTS_OF: Readonly<Record<Method, Slots>> = { cluster, quadrant, scattered };
