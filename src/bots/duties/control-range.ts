import { length } from '../../base/geometry/angles.js';
import type { Point, Shape } from '../../base/geometry/shape.js';
import type { View } from '../../game/battle/view.js';
import type { TurnValues } from '../plan/turn-values.js';
import type { ZoneAssignment } from '../plan/zone-assignment.js';
import type { Weights } from '../weights.js';

/** Another piece to keep near, how near, and what it costs not to. */
interface Tie {
  shape: Shape;
  range: number;
  /** The inches within that range at which the cost starts, for a piece that has yet to move. */
  slack: number;
  value: number;
}

/** Keeps a caster, and the friends that fight well only in its control range, near each other. */
export class ControlRange {
  private ties: Tie[] = [];

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
    private readonly values: TurnValues,
    private readonly assignment: ZoneAssignment,
  ) {}

  gather(piece: number): void {
    const { odds, position, side } = this.view;
    const { weights, values } = this;
    const leads = values.isVital(piece);
    if (this.matters) this.ties = [];
    const { points } = odds;
    if (!points || !(leads || points.needsControl(piece))) return;
    for (const friend of leads ? position.onTableOf(side) : values.vitals) {
      const caster = leads ? piece : friend;
      const follower = leads ? friend : piece;
      if (!points.needsControl(follower)) continue;
      this.ties.push({
        shape: position.shapes[friend],
        range: points.controlRange(caster),
        slack: this.view.isToMove(friend) ? weights.controlSlack : 0,
        value: (leads ? weights.leading : weights.controlled) * values.nextChance * this.assignment.material[follower],
      });
    }
  }

  get matters(): boolean {
    return this.ties.length > 0;
  }

  /** What it costs to end a move like this. */
  cost(end: Shape): number {
    let cost = 0;
    for (const { shape, range, slack, value } of this.ties) {
      const beyond = length(shape.x - end.x, shape.y - end.y) - shape.reach - end.reach - range;
      // Half of the cost is for being out of range at all, and half for how far.
      if (beyond > -slack) cost += (value * (Number(beyond > 0) + Math.min(2, (beyond + slack) / range))) / 2;
    }
    return cost;
  }

  /** The place among the pieces that it is tied to, if it is too far from any. */
  post(shape: Shape): Point | undefined {
    if (this.cost(shape) === 0) return undefined;
    const total = this.ties.reduce((sum, { value }) => sum + value, 0);
    const middle = (axis: 'x' | 'y'): number =>
      this.ties.reduce((sum, tie) => sum + tie.value * tie.shape[axis], 0) / total;
    const [dx, dy] = [middle('x') - shape.x, middle('y') - shape.y];
    const share = Math.max(0.2, 1 - this.ties[0].range / 2 / length(dx, dy));
    return { x: shape.x + share * dx, y: shape.y + share * dy };
  }
}
