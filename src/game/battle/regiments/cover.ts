// A target has cover with half of its base in terrain, or with half of its facing behind terrain or units.
import { length } from '../../../base/geometry/angles.js';
import { within } from '../../../base/geometry/distance.js';
import type { Point, Shape } from '../../../base/geometry/shape.js';
import { isOffLine, rayTo } from '../../../base/geometry/sweep.js';
import { MAY } from '../../../rules/ability/parts.js';
import { EITHER_SIDE } from '../../neighbours.js';
import { MOST_PIECES } from '../../position.js';
import { MOVED } from '../../state.js';
import type { Battlefield } from '../battlefield.js';
import type { Feature } from '../ground.js';
import { CONTACT } from './charges.js';
import { isHalfIn, Sight } from './sight.js';

/** Whatever is this much lower than a unit gives no cover to it, or from it. */
const TOO_LOW = 3;
/** Flat terrain counts as this high for a unit that stands in it. */
const FLAT_HEIGHT = 1;
/** A facing is tried at so many points. */
const POINTS = 32;
const NEAR = new Int16Array(MOST_PIECES);

/** Whether half of the target's side that faces a point lies behind these shapes. */
function isHalfBehind({ x, y }: Point, target: Shape, screens: readonly Shape[]): boolean {
  const { cos, sin, halfWidth, halfDepth } = target;
  const right = (x - target.x) * cos + (y - target.y) * sin;
  const ahead = (y - target.y) * cos - (x - target.x) * sin;
  const flank = Math.abs(right) - halfWidth > Math.abs(ahead) - halfDepth;
  let hidden = 0;
  for (let k = 0; k < POINTS && 2 * hidden < POINTS && 2 * (k - hidden) <= POINTS; k++) {
    const share = (2 * k + 1) / POINTS - 1;
    const u = halfWidth * (flank ? Math.sign(right) : share);
    const v = halfDepth * (flank ? share : Math.sign(ahead));
    const dx = target.x + u * cos - v * sin - x;
    const dy = target.y + u * sin + v * cos - y;
    const distance = length(dx, dy);
    if (screens.some((screen) => rayTo(screen, 0, x, y, dx / distance, dy / distance) < distance)) hidden++;
  }
  return 2 * hidden >= POINTS;
}

export class Cover {
  private readonly sight: Sight;

  constructor(private readonly field: Battlefield) {
    this.sight = new Sight(field);
  }

  protects(piece: number, target: number): boolean {
    return this.conceals(target) || this.obscures(piece, target);
  }

  private conceals(target: number): boolean {
    const { ground, position, profiles } = this.field.state;
    return ground
      .around(ground.features, position.shapes[target])
      .some(
        ({ shape, kind }) =>
          kind.cover &&
          kind.outline !== 'wall' &&
          profiles[target].height < Math.max(FLAT_HEIGHT, kind.height) + TOO_LOW &&
          isHalfIn(shape, position.shapes[target]),
      );
  }

  /** A shooter looks past the hill under either unit, a wall that it stands at, and an area that it has halted at. */
  private looksPast(piece: number, target: number, { shape, kind }: Feature): boolean {
    const { position, status } = this.field.state;
    const shooter = position.shapes[piece];
    const mark = position.shapes[target];
    if (kind.raised) return isHalfIn(shape, shooter) || isHalfIn(shape, mark);
    if (kind.blocks || (kind.outline !== 'wall' && status[piece] & MOVED)) return false;
    return within(shape, shooter, CONTACT) && !within(shape, mark, CONTACT);
  }

  private obscures(piece: number, target: number): boolean {
    const { sight } = this;
    const { position, state, abilities } = this.field;
    const mark = position.shapes[target];
    const overlooked = Math.max(0, Math.max(sight.heightOf(piece), sight.heightOf(target)) - TOO_LOW);
    const from = sight.leaderPoint(piece, target);
    const distance = length(mark.x - from.x, mark.y - from.y);
    const ux = (mark.x - from.x) / distance;
    const uy = (mark.y - from.y) / distance;
    const isNear = (shape: Shape): boolean => !isOffLine(from.x, from.y, ux, uy, distance, shape, mark.extent);
    const screens: Shape[] = [];
    for (const feature of state.ground.along(state.ground.features, from.x, from.y, mark.x, mark.y, mark.extent))
      if (feature.kind.height > overlooked && isNear(feature.shape) && !this.looksPast(piece, target, feature))
        screens.push(feature.shape);
    for (let n = position.neighbours.along(from, ux, uy, distance, mark.extent, EITHER_SIDE, NEAR) - 1; n >= 0; n--) {
      const i = NEAR[n];
      if (i === piece || i === target || !isNear(position.shapes[i])) continue;
      if (abilities.may(i, MAY.block_sight) && sight.heightOf(i) > overlooked) screens.push(position.shapes[i]);
    }
    return screens.length > 0 && isHalfBehind(from, mark, screens);
  }
}
