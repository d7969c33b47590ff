// One unit's move as it is planned, a model at a time: where each may stand, and whether it has a way there.
import { length } from '../../../base/geometry/angles.js';
import { distanceTo } from '../../../base/geometry/distance.js';
import { type Shape, Spot } from '../../../base/geometry/shape.js';
import { isOffLine, rayTo, runwayOnTable } from '../../../base/geometry/sweep.js';
import { MAY } from '../../../rules/ability/parts.js';
import { EITHER_SIDE } from '../../neighbours.js';
import { MOST_PIECES, NO_ONE } from '../../position.js';
import { SLACK } from '../order.js';
import { SHY } from '../surroundings.js';
import type { Bodies } from './bodies.js';
import { type Disc, gapOf } from './coherence.js';
import type { Squads } from './squads.js';

/** A model, where the plan has it so far. It comes from its `start` by way of (viaX, viaY). */
export class Walker implements Disc {
  x: number;
  y: number;
  viaX: number;
  viaY: number;
  readonly radius: number;

  constructor(
    readonly piece: number,
    readonly start: Shape,
  ) {
    this.x = this.viaX = start.x;
    this.y = this.viaY = start.y;
    this.radius = start.radius;
  }

  goBack(): void {
    this.x = this.viaX = this.start.x;
    this.y = this.viaY = this.start.y;
  }

  get distance(): number {
    const { start, viaX, viaY } = this;
    return length(viaX - start.x, viaY - start.y) + length(this.x - viaX, this.y - viaY);
  }

  /** Whether it is in some terrain at any point of its way. With `anew`, pieces that it starts in do not count. */
  crosses(terrain: readonly Shape[], anew = false): boolean {
    const { start, viaX, viaY, x, y, radius } = this;
    return terrain.some((piece) =>
      distanceTo(piece, start.x, start.y) < radius
        ? !anew
        : meets(piece, radius, start.x, start.y, viaX, viaY) || meets(piece, radius, viaX, viaY, x, y),
    );
  }
}

function meets(piece: Shape, pad: number, x: number, y: number, toX: number, toY: number): boolean {
  const leg = length(toX - x, toY - y);
  if (leg === 0) return false;
  const [ux, uy] = [(toX - x) / leg, (toY - y) / leg];
  return !isOffLine(x, y, ux, uy, leg, piece, pad) && rayTo(piece, pad, x, y, ux, uy) < leg;
}

/** The square of the least distance from a point to a leg that runs (dx, dy) from the origin. */
function squareTo(x: number, y: number, dx: number, dy: number): number {
  const share = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy)));
  return (x - share * dx) * (x - share * dx) + (y - share * dy) * (y - share * dy);
}

const isWithin = (dx: number, dy: number, range: number): boolean => dx * dx + dy * dy < range * range;

/** How much wider than it must a model goes round something. */
const BERTH = 1.15;
const NEAR = new Int16Array(MOST_PIECES);

export class Paths {
  walkers: Walker[] = [];
  /** The terrain that would slow this unit, and that would only as it came on to it. */
  slow: readonly Shape[] = [];
  steep: readonly Shape[] = [];
  flies = false;
  private others: number[] = [];
  private blocking: readonly Shape[] = [];
  private solid: readonly Shape[] = [];
  private allowance = 0.5;
  private standoff = 0.5;
  private avoidsSlow = false;
  /** What last stopped a leg: a piece of terrain, or else something round. */
  private block?: Shape = undefined;
  private readonly obstacle = { x: 0.5, y: 0.5, radius: 0.5 };
  private readonly corner = new Spot();

  constructor(
    private readonly squads: Squads,
    private readonly bodies: Bodies,
  ) {}

  /** Takes up a unit, and what it could meet within so many inches. A `careful` move enters no dangerous ground. */
  survey(unit: number, reach: number, careful = false): void {
    const { squads, bodies } = this;
    const { position, ground } = squads.field.state;
    bodies.update();
    const body = bodies.position.shapes[unit];
    const { x, y } = body;
    const far = reach + bodies.outerRadius[unit] + squads.field.rules.battle.standoff + SHY;
    const near = (terrain: readonly Shape[]): Shape[] =>
      ground.around(terrain, body, far).filter((piece) => distanceTo(piece, x, y) < far);
    this.walkers = squads.modelsOf(unit).map((model) => new Walker(model, position.shapes[model]));
    this.others = [];
    const count = position.neighbours.around(body, far - body.extent, EITHER_SIDE, NO_ONE, NEAR);
    for (let n = 0; n < count; n++) if (position.unit[NEAR[n]] !== unit) this.others.push(NEAR[n]);
    // Friends first in either seat, since a model goes round whichever it finds first in its way.
    this.others.sort((p, q) => Number(position.isEnemy(unit, p)) - Number(position.isEnemy(unit, q)));
    this.flies = squads.allMay(unit, MAY.fly);
    const surefooted = this.flies || squads.allMay(unit, MAY.cross_rough);
    const isNew = (piece: Shape): boolean => !this.walkers.some((walker) => walker.crosses([piece]));
    const barred = careful && !this.flies ? near(ground.hazards).filter(isNew) : [];
    this.blocking = [...near(ground.blocking), ...barred];
    this.solid = [...near(ground.solid), ...barred];
    this.slow = surefooted ? [] : near(ground.slow);
    this.steep = surefooted ? [] : near(ground.steep);
  }

  /** Starts a plan afresh. No model may go beyond the `allowance`, or come within `standoff` of another unit. */
  begin(allowance: number, standoff: number, avoidsSlow: boolean): void {
    this.allowance = allowance;
    this.standoff = standoff;
    this.avoidsSlow = avoidsSlow;
    this.goBack();
  }

  goBack(): void {
    for (const walker of this.walkers) walker.goBack();
  }

  isSlowed(walker: Walker): boolean {
    return walker.crosses(this.slow) || walker.crosses(this.steep, true);
  }

  isInRange({ start }: Walker, x: number, y: number): boolean {
    return length(x - start.x, y - start.y) <= this.allowance + SLACK / 2;
  }

  isClearOfUnit(walker: Walker, x: number, y: number): boolean {
    const { walkers } = this;
    for (let k = 0; k < walkers.length; k++) {
      const other = walkers[k];
      if (isWithin(other.x - x, other.y - y, walker.radius + other.radius + SHY / 4) && other !== walker) return false;
    }
    return true;
  }

  /** Whether a model could end its move on a point. */
  isFree(walker: Walker, x: number, y: number): boolean {
    const { position, rules } = this.squads.field;
    const pad = walker.radius + SHY;
    if (x < pad || y < pad || x > rules.table.width - pad || y > rules.table.depth - pad) return false;
    for (const i of this.others)
      if (isWithin(position.x[i] - x, position.y[i] - y, pad + position.extent[i] + this.standoff)) return false;
    return this.isClearOfUnit(walker, x, y) && this.solid.every((piece) => distanceTo(piece, x, y) >= pad);
  }

  private stoppedBy(x: number, y: number, radius: number): false {
    Object.assign(this.obstacle, { x, y, radius });
    this.block = undefined;
    return false;
  }

  private isOpen(walker: Walker, x: number, y: number, toX: number, toY: number): boolean {
    const { position } = this.squads.field;
    const { radius, start } = walker;
    const [dx, dy] = [toX - x, toY - y];
    if (dx === 0 && dy === 0) return true;
    this.block = this.blocking.find((piece) => meets(piece, radius, x, y, toX, toY));
    if (this.block) return false;
    for (const i of this.others) {
      const touch = radius + position.extent[i];
      const clear = touch + this.standoff;
      const square = squareTo(position.x[i] - x, position.y[i] - y, dx, dy);
      if (square >= clear * clear) continue;
      // One that a melee has left too near another unit may move off from it, but come no nearer.
      if (Math.sqrt(square) - touch >= gapOf(start, position.shapes[i]) - SLACK) continue;
      const unit = position.unit[i];
      const body = this.bodies.position.shapes[unit];
      return this.stoppedBy(body.x, body.y, this.bodies.outerRadius[unit] + this.standoff);
    }
    for (const other of this.walkers) {
      const touch = radius + other.radius;
      if (other !== walker && squareTo(other.x - x, other.y - y, dx, dy) < touch * touch)
        return this.stoppedBy(other.x, other.y, other.radius);
    }
    return true;
  }

  private take(walker: Walker, viaX: number, viaY: number, x: number, y: number): boolean {
    walker.viaX = viaX;
    walker.viaY = viaY;
    walker.x = x;
    walker.y = y;
    if (!this.avoidsSlow || !this.isSlowed(walker)) return true;
    walker.goBack();
    return false;
  }

  private takeBent(walker: Walker, viaX: number, viaY: number, x: number, y: number): boolean {
    const { start, radius } = walker;
    const { width, depth } = this.squads.field.rules.table;
    return (
      length(viaX - start.x, viaY - start.y) + length(x - viaX, y - viaY) <= this.allowance + SLACK / 2 &&
      Math.min(viaX, viaY, width - viaX, depth - viaY) > radius &&
      this.isOpen(walker, start.x, start.y, viaX, viaY) &&
      this.isOpen(walker, viaX, viaY, x, y) &&
      this.take(walker, viaX, viaY, x, y)
    );
  }

  /** Sends a model to a point, straight or with one bend, if it may stand there and has a way. */
  send(walker: Walker, x: number, y: number): boolean {
    const { start, radius } = walker;
    if (!this.isInRange(walker, x, y) || !this.isFree(walker, x, y)) return false;
    if (this.flies || this.isOpen(walker, start.x, start.y, x, y)) return this.take(walker, start.x, start.y, x, y);
    const { block, corner } = this;
    if (block) {
      this.squads.field.state.ground.wayRound(block, start.x, start.y, x, y, radius, corner);
      return this.takeBent(walker, corner.x, corner.y, x, y);
    }
    const { x: atX, y: atY, radius: wide } = this.obstacle;
    const scale = (BERTH * (wide + radius)) / length(x - start.x, y - start.y);
    const hand = (atX - start.x) * (y - start.y) - (atY - start.y) * (x - start.x) > 0 ? -1 : 1;
    const [asideX, asideY] = [hand * scale * (y - start.y), hand * scale * (start.x - x)];
    return (
      this.takeBent(walker, atX + asideX, atY + asideY, x, y) || this.takeBent(walker, atX - asideX, atY - asideY, x, y)
    );
  }

  /** Moves a model straight along a direction of length 1, until it has gone `most` or meets something. */
  slide(walker: Walker, ux: number, uy: number, most: number): void {
    const { position, rules } = this.squads.field;
    const { start, radius } = walker;
    let free = Math.min(most + 2 * SHY, runwayOnTable(start, ux, uy, rules.table.width, rules.table.depth));
    const stopAt = (shape: Shape): void => {
      free = Math.min(free, rayTo(shape, radius + SHY / 2, start.x, start.y, ux, uy));
    };
    const place = start.clone();
    for (const piece of this.solid) stopAt(piece);
    for (const i of this.others) stopAt(position.shapes[i]);
    for (const other of this.walkers)
      if (other !== walker) stopAt(place.resize(0, 0, other.radius).moveTo(other.x, other.y));
    if (free <= 4 * SHY) return;
    walker.x = start.x + (free - 2 * SHY) * ux;
    walker.y = start.y + (free - 2 * SHY) * uy;
  }
}
