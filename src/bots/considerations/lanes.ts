import { length } from '../../base/geometry/angles.js';
import type { Point, Shape } from '../../base/geometry/shape.js';
import { rayTo } from '../../base/geometry/sweep.js';
import { NO_ONE, type Position } from '../../game/position.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import type { Consider } from './consideration.js';

/** The straight way from a piece to the enemy that it means to charge, and what that charge would gain. */
interface Lane {
  charger: number;
  target: number;
  ux: number;
  uy: number;
  distance: number;
  value: number;
}

/** Kept between a lane and a piece that steps out of it. */
const BERTH = 0.3;

function lanesOf({ view: { position, rules }, weights, values, attacks, pieces }: TurnPlan): Lane[] {
  const { x, y, extent } = position;
  return pieces.flatMap((charger) => {
    const target = attacks.charges[charger];
    const value = weights.lane * attacks.eagerness[charger];
    if (target === NO_ONE || value < weights.leastLane) return [];
    // A piece whose loss ends the game seldom charges anything less.
    if (values.isGeneral(charger) && !values.isGeneral(target)) return [];
    const [dx, dy] = [x[target] - x[charger], y[target] - y[charger]];
    const apart = length(dx, dy);
    const distance = apart - extent[charger] - extent[target] - rules.battle.meleeRange;
    return distance > 0 ? [{ charger, target, ux: dx / apart, uy: dy / apart, distance, value }] : [];
  });
}

function blocks({ x, y, extent }: Position, shape: Shape, { charger, ux, uy, distance }: Lane): boolean {
  if (Math.abs((shape.x - x[charger]) * uy - (shape.y - y[charger]) * ux) >= shape.extent + extent[charger])
    return false;
  return rayTo(shape, extent[charger], x[charger], y[charger], ux, uy) < distance;
}

/** The nearest place on each side of a lane. */
function exitsFrom({ x, y, extent }: Position, shape: Shape, { charger, ux, uy }: Lane): Point[] {
  const off = (shape.x - x[charger]) * uy - (shape.y - y[charger]) * ux;
  const clear = extent[charger] + shape.extent + BERTH;
  return [clear - off, -clear - off].map((step) => ({ x: shape.x + step * uy, y: shape.y - step * ux }));
}

/** Where friends block each other: leaving the way open for the charges that are yet to be made. */
export const lanes: Consider = (plan) => {
  const { view, pieces } = plan;
  const { position } = view;
  const all = view.rules.battle.friendsBlock ? lanesOf(plan) : [];
  if (all.length === 0) return undefined;
  const isOpen = ({ charger, target }: Lane, piece: number): boolean =>
    charger !== piece && position.onTable[target] === 1 && plan.attacks.isCountedOn(charger);
  return {
    isInTheWay: (piece, end) => all.some((lane) => blocks(position, end, lane) && isOpen(lane, piece)),
    precedence: () =>
      all.flatMap((lane) =>
        pieces
          .filter((piece) => piece !== lane.charger && blocks(position, position.shapes[piece], lane))
          .map((piece): [number, number] => [piece, lane.charger]),
      ),
    opinionOf({ piece, shape }) {
      const open = all.filter((lane) => isOpen(lane, piece));
      if (open.length === 0) return undefined;
      return {
        score({ order }) {
          let cost = 0;
          for (const lane of open) if (blocks(position, order.end, lane)) cost += lane.value;
          return -cost;
        },
        propose(candidates) {
          for (const lane of open)
            if (blocks(position, shape, lane))
              for (const exit of exitsFrom(position, shape, lane)) candidates.headFor(exit);
        },
      };
    },
  };
};
