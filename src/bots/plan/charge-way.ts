// What stands in the way of a block's charge. The estimates of who can reach whom look at the two pieces alone.
import { length } from '../../base/geometry/angles.js';
import type { Shape } from '../../base/geometry/shape.js';
import { isOffLine, rayTo } from '../../base/geometry/sweep.js';
import { MOST_PIECES } from '../../game/position.js';
import { MAY } from '../../rules/ability/parts.js';
import type { TurnPlan } from './turn-plan.js';

/** A charger can wheel past whatever is further from its line than this share of its half width. */
const CORE = 0.5;
const NEAR = new Int16Array(MOST_PIECES);

/** The chance that an enemy can get past the terrain and the side's other pieces, to one that stands like `end`. */
export function chanceOfWay({ view, weights, attacks }: TurnPlan, enemy: number, piece: number, end: Shape): number {
  if (!attacks.struck[enemy] && view.may(enemy, MAY.fly)) return 1;
  const { shapes, neighbours } = view.position;
  const from = shapes[enemy];
  const pad = CORE * (from.radius + from.halfWidth);
  const apart = length(end.x - from.x, end.y - from.y);
  const ux = (end.x - from.x) / apart;
  const uy = (end.y - from.y) / apart;
  const distance = Math.min(apart, rayTo(end, pad, from.x, from.y, ux, uy));
  for (const block of view.ground.along(view.ground.blocking, from.x, from.y, end.x, end.y, pad))
    if (
      !isOffLine(from.x, from.y, ux, uy, distance, block, pad) &&
      rayTo(block, pad, from.x, from.y, ux, uy) < distance
    )
      return weights.barred;
  let chance = 1;
  for (let n = neighbours.along(from, ux, uy, distance, pad, view.side, NEAR) - 1; n >= 0; n--) {
    const i = NEAR[n];
    if (i === piece || rayTo(shapes[i], pad, from.x, from.y, ux, uy) >= distance || !view.may(i, MAY.block_charges))
      continue;
    // One that has yet to move may not stay there.
    chance *= attacks.isCountedOn(i) ? Math.sqrt(weights.barred) : weights.barred;
  }
  return chance;
}
