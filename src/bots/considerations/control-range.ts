import { length } from '../../base/geometry/angles.js';
import type { Point, Shape } from '../../base/geometry/shape.js';
import { NO_ONE } from '../../game/position.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import { type Consider, EARLY } from './consideration.js';

/** Another piece to keep near, how near, and what it costs not to. */
interface Tie {
  shape: Shape;
  range: number;
  /** The inches within that range at which the cost starts, for a piece that has yet to move. */
  slack: number;
  value: number;
}

function costOf(ties: readonly Tie[], end: Shape): number {
  let cost = 0;
  for (const { shape, range, slack, value } of ties) {
    const beyond = length(shape.x - end.x, shape.y - end.y) - shape.extent - end.extent - range;
    // Half of the cost is for being out of range at all, and half for how far.
    if (beyond > -slack) cost += (value * (Number(beyond > 0) + Math.min(2, (beyond + slack) / range))) / 2;
  }
  return cost;
}

/** A place among the pieces that one is tied to. */
function placeAmong(ties: readonly Tie[], shape: Shape): Point {
  const total = ties.reduce((sum, { value }) => sum + value, 0);
  const middle = (axis: 'x' | 'y'): number => ties.reduce((sum, tie) => sum + tie.value * tie.shape[axis], 0) / total;
  const [dx, dy] = [middle('x') - shape.x, middle('y') - shape.y];
  const share = Math.max(0.2, 1 - ties[0].range / 2 / length(dx, dy));
  return { x: shape.x + share * dx, y: shape.y + share * dy };
}

/** The inches that a spell may add to a friend's charge. */
const HASTE = 3;

/** Whether a caster had better move last: a friend stands in its way, and none has a fight for it to help. */
function followsArmy(
  { view: { position, frame, forecast }, attacks, kill, pieces }: TurnPlan,
  caster: number,
): boolean {
  const own = position.shapes[caster];
  function isInTheWay(friend: number): boolean {
    const shape = position.shapes[friend];
    const ahead = frame.ahead(shape) - frame.ahead(own);
    const aside = Math.abs(frame.along(shape) - frame.along(own));
    return ahead > 0 && ahead < forecast.speed[caster] && aside < shape.extent + own.extent;
  }
  const fights = (friend: number): boolean =>
    attacks.charges[friend] !== NO_ONE || attacks.gainByReaching(friend, HASTE) > 0;
  return kill.target === NO_ONE && pieces.some(isInTheWay) && !pieces.some(fights);
}

/** Keeps a caster, and the friends that fight well only in its control range, near each other. */
export const controlRange: Consider = (plan) => {
  const { view, weights, values, assignment } = plan;
  const { position } = view;
  const { points } = view.odds;
  if (!points) return undefined;
  const tie = (friend: number, caster: number, follower: number, weight: number): Tie => ({
    shape: position.shapes[friend],
    range: points.controlRange(caster),
    slack: view.isToMove(friend) ? weights.controlSlack : 0,
    value: weight * values.nextChance * assignment.material[follower],
  });

  function tiesOf(piece: number): Tie[] {
    if (!values.isGeneral(piece))
      return points?.needsControl(piece)
        ? values.generals.map((caster) => tie(caster, caster, piece, weights.controlled))
        : [];
    const followers = position.onTableOf(view.side).filter((friend) => points?.needsControl(friend));
    return followers.map((friend) => tie(friend, piece, friend, weights.leading));
  }

  return {
    earliness: (piece) => (values.isGeneral(piece) && followsArmy(plan, piece) ? -2 * EARLY : 0),
    opinionOf({ piece, shape }) {
      const ties = tiesOf(piece);
      if (ties.length === 0) return undefined;
      return {
        score: ({ order }) => -costOf(ties, order.end),
        propose(candidates) {
          if (costOf(ties, shape) > 0) candidates.headFor(placeAmong(ties, shape));
        },
      };
    },
  };
};
