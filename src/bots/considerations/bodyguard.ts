import { length } from '../../base/geometry/angles.js';
import { within } from '../../base/geometry/distance.js';
import type { Shape } from '../../base/geometry/shape.js';
import { rayTo } from '../../base/geometry/sweep.js';
import { NO_ONE } from '../../game/position.js';
import type { Rating } from '../orders/rating.js';
import type { Consider } from './consideration.js';

/** Inches left between a guard and whichever piece it stands against. */
const CLOSE = 0.05;

/** Once a carrier, or a piece whose loss ends the game, has moved: standing between it and its worst danger. */
export const bodyguard: Consider = ({ view, weights, values, assignment }) => {
  const { position, rules } = view;
  if (rules.loseLast === undefined && rules.tokens.size === 0) return undefined;
  let [ward, threat, danger] = [NO_ONE, NO_ONE, 0];
  const isNeeded = (): boolean => danger > weights.guarded && position.onTable[threat] === 1;

  function worthOf(end: Shape): number {
    if (!isNeeded()) return 0;
    const enemy = position.shapes[threat];
    const { x, y } = position.shapes[ward];
    const distance = length(x - enemy.x, y - enemy.y);
    const ray = rayTo(end, enemy.extent / 2, enemy.x, enemy.y, (x - enemy.x) / distance, (y - enemy.y) / distance);
    const engages = within(end, enemy, rules.battle.meleeRange);
    return danger * (1 - (engages ? 1 - weights.engaging : 1) * (ray < distance ? 1 - weights.screening : 1));
  }

  function chosen({ order: { piece, end }, reply, danger: own }: Rating): void {
    if (values.isGeneral(piece) || (values.loadOf(piece) > 0 && own > danger)) {
      [ward, threat, danger] = [piece, reply.worst, reply.worst === NO_ONE ? 0 : own];
      if (isNeeded()) assignment.mark(threat, danger);
    } else danger -= worthOf(end);
  }

  return {
    opinionOf({ piece, shape }) {
      if (!isNeeded() && !values.isGeneral(piece) && values.loadOf(piece) === 0) return undefined;
      return {
        score: ({ order }) => worthOf(order.end),
        most: danger,
        chosen,
        // The places in the threat's path that are close in front of it, and close in front of the ward.
        propose(candidates) {
          if (!isNeeded() || values.isGeneral(piece)) return;
          const enemy = position.shapes[threat];
          const { x, y, extent } = position.shapes[ward];
          const distance = length(x - enemy.x, y - enemy.y);
          for (const along of [enemy.extent + shape.extent + CLOSE, distance - extent - shape.extent - CLOSE]) {
            const share = along / distance;
            candidates.headFor({ x: enemy.x + (x - enemy.x) * share, y: enemy.y + (y - enemy.y) * share });
          }
        },
      };
    },
  };
};
