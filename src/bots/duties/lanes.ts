import { length } from '../../base/geometry/angles.js';
import type { Point, Shape } from '../../base/geometry/shape.js';
import { rayTo } from '../../base/geometry/sweep.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE } from '../../game/position.js';
import type { AttackPlan } from '../orders/attack-plan.js';
import type { TurnValues } from '../plan/turn-values.js';
import type { Weights } from '../weights.js';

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

/** Where friends block each other: the ways that must be left open for the charges that are yet to be made. */
export class Lanes {
  /** What the acting piece would gain by leaving the lanes that it stands in. */
  most = 0;
  private lanes: Lane[] = [];

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
    private readonly values: TurnValues,
    private readonly attacks: AttackPlan,
  ) {}

  begin(pieces: readonly number[]): void {
    const { position, rules } = this.view;
    const { x, y, reach } = position;
    this.lanes = [];
    for (const charger of rules.battle.friendsBlock ? pieces : []) {
      const target = this.attacks.charges[charger];
      const value = this.weights.lane * this.attacks.eagerness[charger];
      if (target === NO_ONE || value < this.weights.leastLane) continue;
      // A piece whose loss ends the game seldom charges anything less.
      if (this.values.isVital(charger) && !this.values.isVital(target)) continue;
      const [dx, dy] = [x[target] - x[charger], y[target] - y[charger]];
      const apart = length(dx, dy);
      const distance = apart - reach[charger] - reach[target] - rules.battle.meleeRange;
      if (distance > 0) this.lanes.push({ charger, target, ux: dx / apart, uy: dy / apart, distance, value });
    }
  }

  private blocks(shape: Shape, { charger, ux, uy, distance }: Lane): boolean {
    const { x, y, reach } = this.view.position;
    if (Math.abs((shape.x - x[charger]) * uy - (shape.y - y[charger]) * ux) >= shape.reach + reach[charger])
      return false;
    return rayTo(shape, reach[charger], x[charger], y[charger], ux, uy) < distance;
  }

  /** Moves each piece that is in a lane ahead of its charger. */
  reorder(pieces: readonly number[], priority: Float64Array): void {
    for (const lane of this.lanes.toSorted((p, q) => priority[q.charger] - priority[p.charger])) {
      for (const piece of pieces) {
        if (piece !== lane.charger && this.blocks(this.view.position.shapes[piece], lane))
          priority[piece] = Math.max(priority[piece], priority[lane.charger] + 1e-8);
      }
    }
  }

  gather(piece: number): void {
    const { onTable, shapes } = this.view.position;
    const { lanes } = this;
    for (let k = lanes.length - 1; k >= 0; k--)
      if (lanes[k].charger === piece || !onTable[lanes[k].target]) lanes.splice(k, 1);
    this.most = this.cost(shapes[piece]);
  }

  get matters(): boolean {
    return this.lanes.length > 0;
  }

  /** What friends lose if a piece ends like this. */
  cost(end: Shape): number {
    let cost = 0;
    for (const lane of this.lanes) if (this.blocks(end, lane)) cost += lane.value;
    return cost;
  }

  /** The nearest place on each side of every lane that a piece stands in. */
  exits(shape: Shape): Point[] {
    const { x, y, reach } = this.view.position;
    return this.lanes
      .filter((lane) => this.blocks(shape, lane))
      .flatMap(({ charger, ux, uy }) => {
        const off = (shape.x - x[charger]) * uy - (shape.y - y[charger]) * ux;
        const clear = reach[charger] + shape.reach + BERTH;
        return [clear - off, -clear - off].map((step) => ({ x: shape.x + step * uy, y: shape.y - step * ux }));
      });
  }
}
