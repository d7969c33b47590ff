// A block is slow to get round anything, so it deploys where it can march straight on.
import { overlap } from '../../base/geometry/distance.js';
import type { Shape } from '../../base/geometry/shape.js';
import { crossesAny } from '../../game/battle/ground.js';
import type { View } from '../../game/battle/view.js';
import { MOST_PIECES } from '../../game/position.js';
import { MAY } from '../../rules/ability/parts.js';
import type { Weights } from '../weights.js';

/** The inches between the places that it tries. */
const STEP = 2;
const NEAR = new Int16Array(MOST_PIECES);

/** The best free place along the front of its zone, for a piece that is `wanted` somewhere. */
export function alongOpenGround(view: View, weights: Weights, piece: number, wanted: number): number {
  // One that turns freely is better off behind its friends than at the end of their line.
  if (view.may(piece, MAY.pivot_freely)) return wanted;
  const { position, frame, ground, deploymentZone: zone } = view;
  const trial = position.shapes[piece].clone().head(frame.ux, frame.uy);
  const across = frame.spanAlong(zone) - frame.spanAlong(trial);
  const front = frame.ahead(zone) + frame.spanAhead(zone) - frame.spanAhead(trial);
  const isTaken = (): boolean => {
    for (let n = position.neighbours.around(trial, 0, view.side, piece, NEAR) - 1; n >= 0; n--)
      if (overlap(position.shapes[NEAR[n]], trial)) return true;
    return false;
  };
  const slowing = view.may(piece, MAY.cross_rough) ? ground.walls : ground.slow;
  const meets = (terrain: readonly Shape[]): number =>
    Number(!view.may(piece, MAY.fly) && crossesAny(terrain, trial, frame.ux, frame.uy, weights.marchAhead));
  let [best, least] = [wanted, weights.furthestAside];
  for (let aside = 0; aside < least; aside += STEP) {
    for (const along of aside > 0 ? [wanted + aside, wanted - aside] : [wanted]) {
      frame.move(trial, along, front);
      if (Math.abs(along - frame.along(zone)) > across || isTaken()) continue;
      const cost = aside + weights.blockedAhead * meets(ground.blocking) + weights.slowAhead * meets(slowing);
      if (cost < least) [best, least] = [along, cost];
    }
  }
  return best;
}
