// A block is slow to get round anything, so it deploys where it can march straight on.
import type { Shape } from '../../base/geometry/shape.js';
import { crossesAny, touchesAny } from '../../game/battle/ground.js';
import type { View } from '../../game/battle/view.js';
import { MAY } from '../../rules/ability/parts.js';
import type { Weights } from '../weights.js';

/** The best free place along the front of its zone, for a piece that is `wanted` somewhere. It tries one each inch. */
export function alongOpenGround(view: View, weights: Weights, piece: number, wanted: number): number {
  // One that turns freely is better off behind its friends than at the end of their line.
  if (view.may(piece, MAY.pivot_freely)) return wanted;
  const { position, frame, ground, deploymentZone: zone } = view;
  const trial = position.shapes[piece].clone().head(frame.ux, frame.uy);
  const across = frame.spanAlong(zone) - frame.spanAlong(trial);
  const front = frame.ahead(zone) + frame.spanAhead(zone) - frame.spanAhead(trial);
  const friends = position.onTableOf(view.side).map((friend) => position.shapes[friend]);
  const slowing = view.may(piece, MAY.cross_rough) ? ground.walls : ground.slow;
  const meets = (terrain: readonly Shape[]): number =>
    Number(!view.may(piece, MAY.fly) && crossesAny(terrain, trial, frame.ux, frame.uy, weights.marchAhead));
  let [best, least] = [wanted, weights.furthestAside];
  for (let aside = 0; aside < least; aside++) {
    for (const along of aside > 0 ? [wanted + aside, wanted - aside] : [wanted]) {
      if (Math.abs(along - frame.along(zone)) > across || touchesAny(friends, frame.move(trial, along, front)))
        continue;
      const cost = aside + weights.blockedAhead * meets(ground.blocking) + weights.slowAhead * meets(slowing);
      if (cost < least) [best, least] = [along, cost];
    }
  }
  return best;
}
