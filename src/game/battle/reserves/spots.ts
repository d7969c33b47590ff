// Finding room for a unit that arrives from reserve.
import { length } from '../../../base/geometry/angles.js';
import { encloses, within } from '../../../base/geometry/distance.js';
import type { Frame } from '../../../base/geometry/frame.js';
import type { Shape } from '../../../base/geometry/shape.js';
import { EDGES } from '../../../rules/scenario/reserves.js';
import type { GameState } from '../../state.js';
import type { Battlefield } from '../battlefield.js';
import { touchesAny } from '../ground.js';
import type { ArrivalSpot } from '../question.js';
import { hasNeighbour, SHY, standsOnTable } from '../surroundings.js';
import { type Entrance, fromEdge } from './entrances.js';

/** An entrance offers about so many spots at most, and none nearer together than so many inches. */
const [MOST_SPOTS, LEAST_STEP] = [120, 2];
/** Where none of those is free, it is searched this many times more finely. */
const FINER = 6;
/** The gap between a unit's models, and how far they may spread from the first, in half bases. */
const [SPACING, SPREAD] = [0.1, 24];

let sorted: number[][] | undefined;

/** Steps to the right and ahead, the nearest first. They are sorted when first needed, since most games have no reserves. */
function stepsAround(): number[][] {
  sorted ??= Array.from({ length: (2 * SPREAD + 1) ** 2 }, (_, k) => [
    (k % (2 * SPREAD + 1)) - SPREAD,
    Math.floor(k / (2 * SPREAD + 1)) - SPREAD,
  ]).sort(([px, py], [qx, qy]) => px * px + py * py - qx * qx - qy * qy);
  return sorted;
}

/** The depth of a strip that just holds a base. */
export const depthFor = ({ halfDepth, radius }: Shape): number => 2 * (halfDepth + radius) + 3 * SHY;

/** Even steps out to either side of 0, with 0 among them unless the whole range is less than a step. */
function offsets(most: number, step: number): number[] {
  if (most < 0) return [];
  const steps = Math.round(most / step);
  if (steps === 0) return most > step / 8 ? [most, -most] : [0];
  return Array.from({ length: 2 * steps + 1 }, (_, k) => most * (1 - k / steps));
}

/** The room that there is for one unit, as the table stands. */
export class ArrivalRoom {
  private readonly state: GameState;
  private readonly shape: Shape;
  private readonly widestGap: number;
  private readonly gapFrom: (piece: number) => number;

  constructor(
    private readonly field: Battlefield,
    private readonly unit: readonly number[],
    enemyGap: number,
  ) {
    const { position } = field;
    const friendGap = field.whole ? field.rules.battle.standoff : 0;
    this.state = field.state;
    this.shape = position.shapes[unit[0]].clone();
    this.widestGap = SHY + Math.max(enemyGap, friendGap);
    this.gapFrom = (piece) => SHY + (position.isEnemy(unit[0], piece) ? enemyGap : friendGap);
  }

  private fits(area: Shape, shape = this.shape): boolean {
    const { ground, position } = this.state;
    if (!encloses(area, shape) || !standsOnTable(shape, ground.rules)) return false;
    return !hasNeighbour(position, shape, this.widestGap, this.gapFrom) && !touchesAny(ground.solid, shape);
  }

  private spotsIn(area: Shape, frame: Frame, entrance: number, fineness: number): ArrivalSpot[] {
    const { ux, uy } = frame;
    const shape = this.shape.head(ux, uy);
    const across = frame.spanAlong(area) - frame.spanAlong(shape) - SHY;
    const deep = frame.spanAhead(area) - frame.spanAhead(shape) - SHY;
    const step = Math.max(LEAST_STEP, Math.sqrt(Math.abs(4 * across * deep) / MOST_SPOTS)) / fineness;
    const spots: ArrivalSpot[] = [];
    for (const ahead of offsets(deep, step)) {
      for (const along of offsets(across, step)) {
        const { x, y } = frame.move(shape, frame.along(area) + along, frame.ahead(area) + ahead);
        if (this.fits(area)) spots.push({ x, y, ux, uy, entrance });
      }
    }
    return spots;
  }

  /** Where its first model may stand. Away from an edge it faces along `frame`, or if it `turns` any way square to that. */
  spots(entrances: readonly Entrance[], frame: Frame, turns: boolean): ArrivalSpot[] {
    const facings = turns ? EDGES.map((edge) => fromEdge(edge, frame)) : [frame];
    return entrances.flatMap(({ area, inwards }, k) => {
      const search = (fineness: number): ArrivalSpot[] =>
        (inwards ? [inwards] : facings).flatMap((facing) => this.spotsIn(area, facing, k, fineness));
      const spots = search(1);
      return spots.length > 0 ? spots : search(FINER);
    });
  }

  /** A place for each of its models, or nothing if they do not all fit. A unit that moves as one may take the next nearest spot. */
  placesNear(spots: readonly ArrivalSpot[], chosen: number, area: Shape): Shape[] | undefined {
    const { whole } = this.field;
    const { x, y, entrance } = spots[chosen];
    if (!whole) return this.placesAround(spots[chosen], area);
    const away = (spot: ArrivalSpot): number => Math.round(length(spot.x - x, spot.y - y) / SHY);
    for (const spot of spots.filter((one) => one.entrance === entrance).sort((p, q) => away(p) - away(q))) {
      const places = whole.placesFor(this.unit[0], spot, spot, (place) => this.fits(area, place));
      if (places) return places;
    }
    return undefined;
  }

  private placesAround({ x, y, ux, uy }: ArrivalSpot, area: Shape): Shape[] | undefined {
    const shape = this.shape.head(ux, uy);
    const [wide, deep] = [shape.halfWidth, shape.halfDepth].map((half) => half + shape.radius + SPACING / 2);
    const places: Shape[] = [];
    for (const [right, ahead] of stepsAround()) {
      shape.moveTo(x + right * wide * uy + ahead * deep * ux, y + ahead * deep * uy - right * wide * ux);
      if (places.some((place) => within(shape, place, SHY)) || !this.fits(area)) continue;
      if (places.push(shape.clone()) === this.unit.length) return places;
    }
    return undefined;
  }
}
