import { length } from '../../base/geometry/angles.js';
import { within } from '../../base/geometry/distance.js';
import type { Point, Shape } from '../../base/geometry/shape.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE } from '../../game/position.js';
import type { AttackPlan } from '../orders/attack-plan.js';
import type { Threats } from '../orders/threats.js';
import type { VitalKill } from '../plan/vital-kill.js';
import type { Weights } from '../weights.js';

/** How many enemies it looks for a place against, and how far inside each range it aims. */
const [MOST_MARKS, INSIDE] = [3, 0.5];
/** Bearings from an enemy on which it tries to stand, as cosines and sines from the one to its caster. */
const BEARINGS = [1, 0, 0.87, 0.5, 0.87, -0.5];

/** Where a piece should stand so that a friend's spells can come from it. */
export class Relay {
  /** The most that any place could be worth. */
  most = 0;
  private marks: { enemy: number; value: number }[] = [];
  private casters: readonly number[] = [];
  private caster!: Shape;
  private range = 0;
  private control = 0;

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
    private readonly attacks: AttackPlan,
    private readonly threats: Threats,
    private readonly kill: VitalKill,
  ) {}

  begin(pieces: readonly number[]): void {
    const { forecast } = this.view;
    this.casters = this.view.turnOrder.actsFreely ? pieces.filter((piece) => forecast.kinds[piece].spellRange > 0) : [];
  }

  /** The piece, yet to move, whose attacks could come from another. */
  casterFor(piece: number): number {
    for (const caster of this.casters)
      if (caster !== piece && this.view.odds.points?.relays(piece, caster) && this.view.isToMove(caster)) return caster;
    return NO_ONE;
  }

  gather(piece: number): void {
    const caster = this.casterFor(piece);
    this.most = 0;
    if (caster !== NO_ONE) this.findMarks(piece, caster);
  }

  private findMarks(piece: number, caster: number): void {
    const { position, forecast, odds } = this.view;
    const { shapes } = position;
    this.caster = shapes[caster];
    this.range = forecast.kinds[caster].spellRange;
    this.control = odds.points?.controlRange(caster) ?? Infinity;
    const reached = (enemy: number): boolean =>
      within(shapes[piece], shapes[enemy], this.range + forecast.stride[piece]) &&
      within(this.caster, shapes[enemy], this.range + this.control + 2 * position.reach[piece]);
    const shareFor = (enemy: number): number => (enemy === this.kill.target ? 1 : this.weights.relaying);
    this.marks = this.attacks.enemies
      .filter(reached)
      .map((enemy) => ({ enemy, value: shareFor(enemy) * this.threats.volleyOn(caster, enemy) }))
      .sort((p, q) => q.value - p.value)
      .slice(0, MOST_MARKS);
    this.most = this.marks[0]?.value ?? 0;
  }

  /** What ending a move like this is worth. Nothing comes from a piece that is in melee. */
  rate(end: Shape): number {
    const { position, ground, odds } = this.view;
    const { shapes } = position;
    if (!within(this.caster, end, this.control)) return 0;
    const mark = this.marks.find(
      ({ enemy }) => within(end, shapes[enemy], this.range) && ground.sees(end, shapes[enemy]),
    );
    const engages = (enemy: number): boolean => within(end, shapes[enemy], odds.reachOf?.(enemy) ?? 0);
    return mark && !this.attacks.enemies.some(engages) ? mark.value : 0;
  }

  /** Places just within range of the best enemy. */
  posts(shape: Shape): Point[] {
    const enemy = this.view.position.shapes[this.marks[0].enemy];
    const [dx, dy] = [this.caster.x - enemy.x, this.caster.y - enemy.y];
    const scale = (this.range + enemy.reach + shape.reach - INSIDE) / length(dx, dy);
    const posts: Point[] = [];
    for (let k = 0; k < BEARINGS.length; k += 2) {
      const [cos, sin] = [scale * BEARINGS[k], scale * BEARINGS[k + 1]];
      posts.push({ x: enemy.x + dx * cos - dy * sin, y: enemy.y + dx * sin + dy * cos });
    }
    return posts;
  }
}
