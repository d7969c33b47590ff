// Whether one model could get at another, past the terrain and the other's friends. Its own friends can step aside.
import { length } from '../../base/geometry/angles.js';
import type { Shape } from '../../base/geometry/shape.js';
import { rayTo } from '../../base/geometry/sweep.js';
import { LONGEST_REACH } from '../../game/battle/models/model-combat.js';
import type { View } from '../../game/battle/view.js';
import { MOST_PIECES } from '../../game/position.js';

const NEAR = new Int16Array(MOST_PIECES);

/** Whether a friend of the target, at least `least` in extent, is within `pad` of the first `inches` of the way to it. */
function isScreened(
  view: View,
  piece: number,
  target: number,
  at: Shape,
  pad: number,
  inches: number,
  least: number,
): boolean {
  const { x, y, extent, side, shapes, neighbours } = view.position;
  const apart = length(at.x - x[piece], at.y - y[piece]);
  const ux = (at.x - x[piece]) / apart;
  const uy = (at.y - y[piece]) / apart;
  for (let n = neighbours.along(shapes[piece], ux, uy, inches, pad, side[target], NEAR) - 1; n >= 0; n--) {
    const i = NEAR[n];
    if (i !== target && extent[i] >= least && rayTo(shapes[i], pad, x[piece], y[piece], ux, uy) < inches) return true;
  }
  return pad > 0 && view.ground.solid.some((solid) => rayTo(solid, pad, x[piece], y[piece], ux, uy) < inches);
}

/** For a charge, or else a shot, at a target that stands like `at`. */
export function hasOpening(view: View, piece: number, target: number, at: Shape, shot: boolean): boolean {
  const { position, ground, odds, rules } = view;
  const from = position.shapes[piece];
  const apart = length(at.x - from.x, at.y - from.y);
  const toGo = apart - from.extent - at.extent - (odds.reachOf?.(piece) ?? rules.battle.meleeRange);
  if (!shot && toGo <= 0) return true;
  if (!ground.clearLine(from, at, at.x, at.y)) return false;
  return shot
    ? !isScreened(view, piece, target, at, 0, apart, at.extent)
    : !isScreened(view, piece, target, at, from.extent, toGo, 0);
}

/** Whether an enemy other than the target has a piece in its reach, so that it cannot shoot or leave unhurt. */
export function isHeld({ position, odds, rules }: View, piece: number, target: number): boolean {
  for (let n = position.listNear(piece, LONGEST_REACH, NEAR, 1 - position.side[piece]) - 1; n >= 0; n--) {
    const i = NEAR[n];
    if (i === target || position.hasRole(i, rules.objectRoles)) continue;
    if (position.roughGap(piece, i) <= (odds.reachOf?.(i) ?? rules.battle.meleeRange) && !odds.isHelpless?.(i))
      return true;
  }
  return false;
}
