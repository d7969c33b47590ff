// Finding room in a deployment zone.
import { encloses, within } from '../../geometry/distance.js';
import type { Shape } from '../../geometry/shape.js';
import { InputError, quote } from '../../read/error.js';
import { trimmed } from '../../read/quantity.js';
import { SIDES, type Side } from '../../scenario/vocabulary.js';
import { NO_LEADER } from '../../scoring/position.js';
import type { Battle } from './battle.js';
import { crossesAny, touchesAny } from './ground.js';
import { SHY } from './room.js';

/** What a spot is avoided for, in inches of walking: ground that slows or hurts, and an obstruction just ahead. */
const [SLOW_COST, HAZARD_COST, BLOCKED_COST] = [3, 30, 5];
/** An inch further back is as bad as this many to the side. */
const DEPTH_COST = 2.5;

/**
 * Stands a piece in its zone, facing the enemy, as near as it can to `x` and to `setBack` behind the front.
 * It leaves `spacing` to each side where there is room for that.
 */
export function deployNear(battle: Battle, piece: number, x: number, setBack: number, spacing: number): void {
  const { position, rules } = battle.field;
  const side = position.side[piece] as Side;
  const shape = position.shapes[piece].head(0, side === 0 ? 1 : -1);
  const zone = battle.layout.deployment[side];
  position.settle(piece);
  battle.field.room.survey(piece, Infinity);
  const step = Math.max(0.5, shape.radius + shape.halfDepth);
  if (!search(battle, piece, zone, x, setBack, spacing, step) && !search(battle, piece, zone, x, 0, 0, step / 4)) {
    throw new InputError(
      `Side ${SIDES[side]}'s army does not fit in its deployment zone of ${trimmed(2 * zone.spanX)} × ${trimmed(2 * zone.spanY)}: ` +
        `${quote(position.names[piece])} found no room in a game of ${rules.name}. Use a smaller army or a deeper zone.`,
    );
  }
  position.alive[piece] = 1;
  position.settle(piece);
}

function search(
  battle: Battle,
  piece: number,
  zone: Shape,
  x: number,
  setBack: number,
  spacing: number,
  step: number,
): boolean {
  const { position, room, ground } = battle.field;
  const shape = position.shapes[piece];
  const { spanX, spanY, halfWidth, halfDepth, radius } = shape;
  const forward = position.side[piece] === 0 ? 1 : -1;
  const across = zone.spanX - spanX - SHY;
  const deep = 2 * (zone.spanY - spanY - SHY);
  const front = zone.y + forward * (zone.spanY - spanY - SHY);
  const startX = Math.max(zone.x - across, Math.min(zone.x + across, x));
  const wantedBack = Math.min(deep, setBack);
  const leader = position.leader[piece];
  const led = leader !== NO_LEADER && leader !== piece && position.alive[leader] ? position.shapes[leader] : undefined;
  let [least, bestX, bestY] = [Infinity, 0, 0];
  for (let back = wantedBack; back <= deep && deep >= 0 && DEPTH_COST * (back - wantedBack) < least; back += step) {
    for (let k = 0; ; k++) {
      const offset = Math.ceil(k / 2) * step;
      let cost = offset + DEPTH_COST * (back - wantedBack);
      if (cost >= least || offset > 2 * across) break;
      shape.moveTo(startX + (k & 1 ? forward : -forward) * offset, front - forward * back);
      if (!encloses(zone, shape) || !room.onTable(shape)) continue;
      const fits = room.clearOfPieces(
        shape.round ? shape.resize(0, 0, radius + spacing) : shape.resize(halfWidth + spacing, halfDepth, 0),
      );
      shape.resize(halfWidth, halfDepth, radius);
      if (!fits || touchesAny(ground.solid, shape)) continue;
      if (led && !within(shape, led, position.command[leader])) cost += HAZARD_COST;
      if (touchesAny(ground.hazards, shape)) cost += HAZARD_COST;
      if (crossesAny(ground.slow, shape, 0, forward, 3)) cost += SLOW_COST;
      if (crossesAny(ground.blocking, shape, 0, forward, 8)) cost += BLOCKED_COST;
      if (cost < least) [least, bestX, bestY] = [cost, shape.x, shape.y];
    }
  }
  shape.moveTo(bestX, bestY);
  return least < Infinity;
}
