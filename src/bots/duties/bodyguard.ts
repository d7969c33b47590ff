import { length } from '../../base/geometry/angles.js';
import { within } from '../../base/geometry/distance.js';
import type { Point, Shape } from '../../base/geometry/shape.js';
import { rayTo } from '../../base/geometry/sweep.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE } from '../../game/position.js';
import type { Weights } from '../weights.js';

/** Once a carrier, or a piece whose loss ends the game, has moved: what it is worth to stand between it and its worst danger. */
export class Bodyguard {
  danger = 0;
  threat = NO_ONE;
  private ward!: Shape;

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {}

  alert(ward: number, threat: number, danger: number): void {
    this.ward = this.view.position.shapes[ward];
    this.threat = threat;
    this.danger = threat === NO_ONE ? 0 : danger;
  }

  get needed(): boolean {
    return this.danger > this.weights.guarded && this.view.position.onTable[this.threat] === 1;
  }

  /** Sets `spot` to the place in the threat's path that is close in front of it, or close in front of the ward. */
  post(shape: Shape, nearThreat: boolean, spot: Point): void {
    const enemy = this.view.position.shapes[this.threat];
    const { ward } = this;
    const distance = length(ward.x - enemy.x, ward.y - enemy.y);
    const along = nearThreat ? enemy.reach + shape.reach + 0.05 : distance - ward.reach - shape.reach - 0.05;
    spot.x = enemy.x + ((ward.x - enemy.x) * along) / distance;
    spot.y = enemy.y + ((ward.y - enemy.y) * along) / distance;
  }

  /** What a piece that ends like this does for the ward. */
  rate(end: Shape): number {
    if (!this.needed) return 0;
    const enemy = this.view.position.shapes[this.threat];
    const distance = length(this.ward.x - enemy.x, this.ward.y - enemy.y);
    const ux = (this.ward.x - enemy.x) / distance;
    const uy = (this.ward.y - enemy.y) / distance;
    const screens = rayTo(end, enemy.reach / 2, enemy.x, enemy.y, ux, uy) < distance;
    const engages = within(end, enemy, this.view.rules.battle.meleeRange);
    return this.danger * (1 - (engages ? 1 - this.weights.engaging : 1) * (screens ? 1 - this.weights.screening : 1));
  }

  /** Takes note of where a piece has ended. */
  cover(end: Shape): void {
    this.danger -= this.rate(end);
  }
}
