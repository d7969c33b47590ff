// What terrain hides. A line that only grazes something may be judged either way, so there are two answers.
import { slowDistance } from '../../slow-geometry.js';
import { apart, lineBetween, meet } from '../measures.js';
import { GRAZE, heading, isHuge } from './kinds.js';

const FOREST_DEPTH = 3;

export function sightOn(table) {
  /** The inches of a line that are in a forest, between the two bases. */
  function depthIn(forest, viewer, target, point) {
    const along = heading(viewer, point);
    let depth = 0;
    for (let at = viewer.diameter / 2; at < apart(viewer, point) - target.diameter / 2; at += GRAZE)
      if (slowDistance(forest, along(viewer, at)) === 0) depth += GRAZE;
    return depth;
  }

  function isClear({ shape: viewer }, piece, point, slack) {
    const line = lineBetween(viewer, point);
    return ['obstruction', 'hill', ...(isHuge(piece) ? [] : ['forest', 'fog'])].every((kind) =>
      table.terrain(kind).every((screen) => {
        if (!meet(screen, line)) return true;
        if (!meet(screen, viewer) && !meet(screen, piece.shape)) return false;
        return kind !== 'forest' || depthIn(screen, viewer, piece.shape, point) <= FOREST_DEPTH + slack;
      }),
    );
  }

  /** The middle of a target, and its two edges. */
  function pointsOf({ shape: viewer }, { shape }) {
    const across = heading(viewer, { x: viewer.x + viewer.y - shape.y, y: viewer.y + shape.x - viewer.x });
    return [0, 0.5, -0.5].map((share) => across(shape, share * shape.diameter));
  }

  const sees = (slack) => (viewer, piece) =>
    pointsOf(viewer, piece).some((point) => isClear(viewer, piece, point, slack));
  return { maySee: sees(2 * GRAZE), surelySees: sees(-2 * GRAZE) };
}
