// What a squad's models can see of an enemy unit, and whether that has cover.
import { length } from '../../../base/geometry/angles.js';
import type { Shape } from '../../../base/geometry/shape.js';
import { isOffLine, rayTo } from '../../../base/geometry/sweep.js';
import { EITHER_SIDE } from '../../neighbours.js';
import { MOST_PIECES } from '../../position.js';
import type { GameState } from '../../state.js';
import { touchesAny } from '../ground.js';
import type { Bodies } from './bodies.js';

/** A model hides another only if its base is at least this share of the target's, and of the viewer's. */
const ABOUT_AS_LARGE = 0.75;
/** The lines that are tried: to a target's middle, and to each side of its base. */
const ASIDE = [0, 0.95, -0.95];
const NEAR = new Int16Array(MOST_PIECES);

/** The sight between two units. Neither unit's own models block it. */
export class Sight {
  private readonly between: Shape[] = [];

  constructor(
    private readonly state: GameState,
    { position: bodies, outerRadius }: Bodies,
    unit: number,
    target: number,
  ) {
    const { position } = state;
    const [from, to] = [bodies.shapes[unit], bodies.shapes[target]];
    const apart = length(to.x - from.x, to.y - from.y) || 1;
    const [ux, uy] = [(to.x - from.x) / apart, (to.y - from.y) / apart];
    const pad = Math.max(outerRadius[unit], outerRadius[target]);
    for (let n = position.neighbours.along(from, ux, uy, apart, pad, EITHER_SIDE, NEAR) - 1; n >= 0; n--) {
      const i = NEAR[n];
      if (position.unit[i] === unit || position.unit[i] === target) continue;
      if (!isOffLine(from.x, from.y, ux, uy, apart, position.shapes[i], pad)) this.between.push(position.shapes[i]);
    }
  }

  private isHidden(viewer: Shape, mark: Shape, x: number, y: number): boolean {
    const apart = length(x - viewer.x, y - viewer.y);
    const [ux, uy] = [(x - viewer.x) / apart, (y - viewer.y) / apart];
    const least = ABOUT_AS_LARGE * Math.max(viewer.radius, mark.radius);
    const { raised } = this.state.ground;
    return (
      this.between.some((base) => base.radius >= least && rayTo(base, 0, viewer.x, viewer.y, ux, uy) < apart) &&
      !touchesAny(raised, viewer) &&
      !touchesAny(raised, mark)
    );
  }

  sees(model: number, target: number): boolean {
    const { position, ground } = this.state;
    const [viewer, mark] = [position.shapes[model], position.shapes[target]];
    const scale = mark.radius / length(mark.x - viewer.x, mark.y - viewer.y);
    return ASIDE.some((share) => {
      const [x, y] = [mark.x + share * scale * (mark.y - viewer.y), mark.y - share * scale * (mark.x - viewer.x)];
      return ground.clearLine(viewer, mark, x, y) && !this.isHidden(viewer, mark, x, y);
    });
  }

  /** Whether a model has any of these within a range, and in sight if it `needs` that. */
  reaches(model: number, targets: readonly number[], range: number, needs = true): boolean {
    const { position } = this.state;
    return targets.some((target) => position.roughGap(model, target) <= range && (!needs || this.sees(model, target)));
  }

  /** Whether most of them are in cover from a model, or close behind it. With `byScreens`, so is one that terrain hides. */
  hasCover(model: number, targets: readonly number[], byScreens: boolean): boolean {
    const { position, ground } = this.state;
    const viewer = position.shapes[model];
    const covered = targets.filter((target) => {
      const mark = position.shapes[target];
      if (!ground.clearLine(viewer, mark, mark.x, mark.y)) return byScreens || ground.covers(mark, mark);
      return ground.covers(viewer, mark);
    });
    return 2 * covered.length > targets.length;
  }
}
