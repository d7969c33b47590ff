import { length } from '../../base/geometry/angles.js';
import type { Shape } from '../../base/geometry/shape.js';
import { NO_LEADER } from '../../game/position.js';
import type { Consider } from './consideration.js';

/** Keeps a model that moves by itself within its leader's command, out of which it does nothing for the scenario. */
export const cohesion: Consider = ({ view: { position, forecast }, assignment, friends }) => ({
  opinionOf({ piece, shape }) {
    const leader = position.leader[piece];
    if (leader === NO_LEADER || leader === piece) return undefined;
    const { x, y, extent } = position.shapes[leader];
    const command = position.command[leader];
    const astray = (end: Shape): number => length(end.x - x, end.y - y) - (command + extent + end.extent - 0.01);
    const cost = friends.service[leader] + assignment.material[piece];
    return {
      score({ order, service }) {
        const beyond = astray(order.end);
        return beyond > 0 ? -service - cost * (1 + beyond / forecast.stride[piece]) : 0;
      },
      propose(candidates) {
        if (astray(shape) <= -command / 2) return;
        // Half way in, so that the unit keeps its spread.
        const share = Math.max(0, 1 - command / 2 / length(x - shape.x, y - shape.y));
        candidates.headFor({ x: shape.x + (x - shape.x) * share, y: shape.y + (y - shape.y) * share });
      },
    };
  },
});
