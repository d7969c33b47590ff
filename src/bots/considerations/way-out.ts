import type { Shape } from '../../base/geometry/shape.js';
import { type Consider, EARLY } from './consideration.js';

/** Inches left clear on each side of its path. */
const BERTH = 0.3;

/** A piece whose loss ends the game, and that is in a zone which pays the enemy, goes last. Its friends clear its way ahead. */
export const wayOut: Consider = ({ view, weights, values, assignment }) => {
  const { position, forecast, frame } = view;
  const trapped = values.generals.filter((piece) => assignment.isPenalised(piece));
  if (trapped.length === 0) return undefined;
  const leavingAfter = (piece: number): number | undefined =>
    trapped.find((one) => one !== piece && view.isToMove(one));

  function isInTheWay(piece: number, end: Shape): boolean {
    const friend = leavingAfter(piece);
    if (friend === undefined) return false;
    const leaving = position.shapes[friend];
    const ahead = frame.ahead(end) - frame.ahead(leaving);
    const aside = Math.abs(frame.along(end) - frame.along(leaving));
    return ahead > 0 && ahead < forecast.stride[friend] && aside < end.extent + leaving.extent + BERTH;
  }

  return {
    isInTheWay,
    earliness: (piece) => (trapped.includes(piece) ? -3 * EARLY : 0),
    opinionOf({ piece, shape }) {
      const friend = leavingAfter(piece);
      if (friend === undefined) return undefined;
      return {
        score: ({ order }) => (isInTheWay(piece, order.end) ? -weights.earlyPenalty * weights.general : 0),
        propose(candidates) {
          const { ux, uy } = frame;
          const step = 2 * (shape.extent + position.extent[friend] + BERTH);
          for (const right of isInTheWay(piece, shape) ? [step, -step] : [])
            candidates.headFor({ x: shape.x + right * uy + ux, y: shape.y - right * ux + uy });
        },
      };
    },
  };
};
