// A piece that holds a zone by touching it loses it by an ordinary charge. These moves get at an enemy and keep the zone.
import { beside, within } from '../../base/geometry/distance.js';
import { Shape, Spot } from '../../base/geometry/shape.js';
import type { View } from '../../game/battle/view.js';
import type { Probe } from '../../game/scoring/probe.js';
import { entryTo } from '../plan/goal.js';
import type { Candidates } from './candidates.js';
import type { Mover } from './rating.js';

/** How far it tries going on from a corner, as shares of the way from the obstruction's middle to the enemy. */
const PAST_THE_CORNER = [0, 0.7, 1.5];

const [spot, corner] = [new Spot(), new Spot()];
const trial = new Shape();

/** Offers a blow at the enemy that the piece pursues, from a place that touches the zone. */
export function offerBlowFromWall(view: View, candidates: Candidates, mover: Mover, probe: Probe, inset: number): void {
  const { position, forecast, odds, rules } = view;
  const { piece, shape, threats } = mover;
  if (position.roughGap(piece, threats.pursued) > forecast.chargeRange[piece]) return;
  const enemy = position.shapes[threats.pursued];
  const reach = odds.reachOf?.(piece) ?? rules.battle.meleeRange;
  beside(enemy, shape.x, shape.y, shape.radius + shape.halfWidth + reach / 2, spot);
  entryTo(probe, inset, spot.x, spot.y, spot);
  if (within(trial.copy(shape).moveTo(spot.x, spot.y), enemy, reach)) candidates.strikeFrom(spot);
}

/** Offers the places that touch the zone on the way round to that enemy. */
export function offerWaysRoundWall(
  view: View,
  candidates: Candidates,
  mover: Mover,
  probe: Probe,
  inset: number,
): void {
  const { ground, position } = view;
  const { shape, threats } = mover;
  const enemy = position.shapes[threats.pursued];
  const block = ground.inTheWay(shape.x, shape.y, enemy.x, enemy.y, shape.extent);
  if (!block) return;
  ground.wayRound(block, shape.x, shape.y, enemy.x, enemy.y, shape.extent, corner);
  for (const share of PAST_THE_CORNER) {
    entryTo(probe, inset, corner.x + share * (enemy.x - block.x), corner.y + share * (enemy.y - block.y), spot);
    candidates.headFor(spot);
  }
}
