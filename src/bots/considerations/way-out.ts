import type { Shape } from '../../base/geometry/shape.js';
import { type Consider, EARLY } from './consideration.js';

/** Inches left clear on each side of its path. */
const BERTH = 0.3;

/** A piece whose loss ends the game, and that is in a zone which pays the enemy, goes last. Its friends clear its way ahead. */
export const wayOut: Consider = ({ view, weights, values, assignment }) => {
  const { position, forecast, frame } = view;
  const trapped = values.vitals.filter((piece) => assignment.isPenalised(piece));
  if (trapped.length === 0) return undefined;
  return {
    earliness: (piece) => (trapped.includes(piece) ? -3 * EARLY : 0),
    opinionOf({ piece, shape }) {
      const friend = trapped.find((one) => one !== piece && view.isToMove(one));
      if (friend === undefined) return undefined;
      const leaving = position.shapes[friend];
      const blocks = (end: Shape): boolean => {
        const ahead = frame.ahead(end) - frame.ahead(leaving);
        const aside = Math.abs(frame.along(end) - frame.along(leaving));
        return ahead > 0 && ahead < forecast.stride[friend] && aside < end.reach + leaving.reach + BERTH;
      };
      return {
        score: ({ order }) => (blocks(order.end) ? -weights.earlyPenalty * weights.vital : 0),
        propose(candidates) {
          const { ux, uy } = frame;
          const step = 2 * (shape.reach + leaving.reach + BERTH);
          for (const right of blocks(shape) ? [step, -step] : [])
            candidates.headFor({ x: shape.x + right * uy + ux, y: shape.y - right * ux + uy });
        },
      };
    },
  };
};
