import { length } from '../../base/geometry/angles.js';
import { within } from '../../base/geometry/distance.js';
import { NO_ONE } from '../../game/position.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import { type Consider, EARLY, type Opinion } from './consideration.js';

/** How far inside the spells' range it aims. */
const INSIDE = 0.5;
/** Bearings from the enemy on which it tries to stand, as cosines and sines from the one to its caster. */
const BEARINGS = [1, 0, 0.87, 0.5, 0.87, -0.5];

function opinionFor({ view, attacks, kill }: TurnPlan, piece: number, caster: number): Opinion | undefined {
  const { position, forecast, odds, ground } = view;
  const { shapes } = position;
  const enemy = shapes[kill.target];
  const range = forecast.kinds[caster].spellRange;
  const control = odds.points?.controlRange(caster) ?? Infinity;
  const reached =
    within(shapes[piece], enemy, range + forecast.stride[piece]) &&
    within(shapes[caster], enemy, range + control + 2 * position.extent[piece]);
  if (!reached) return undefined;
  const value = attacks.volleyOn(caster, kill.target);
  return {
    most: value,
    // Nothing comes from a piece that is in melee.
    score({ order: { end, target } }) {
      if (target !== NO_ONE || !within(shapes[caster], end, control) || !within(end, enemy, range)) return 0;
      const engages = (foe: number): boolean => within(end, shapes[foe], odds.reachOf?.(foe) ?? 0);
      return ground.sees(end, enemy) && !attacks.enemies.some(engages) ? value : 0;
    },
    // Places just within range.
    propose(candidates) {
      const [dx, dy] = [shapes[caster].x - enemy.x, shapes[caster].y - enemy.y];
      const scale = (range + enemy.extent + position.extent[piece] - INSIDE) / length(dx, dy);
      for (let k = 0; k < BEARINGS.length; k += 2) {
        const [cos, sin] = [scale * BEARINGS[k], scale * BEARINGS[k + 1]];
        candidates.headFor({ x: enemy.x + dx * cos - dy * sin, y: enemy.y + dx * sin + dy * cos });
      }
    },
  };
}

/** For a kill that ends the game: standing where a friend's spells can come from the piece. Doing so for less lost games. */
export const relay: Consider = (plan) => {
  const { view, pieces, kill } = plan;
  const { points } = view.odds;
  if (!points) return undefined;
  const casters = pieces.filter((piece) => view.forecast.kinds[piece].spellRange > 0);
  const casterFor = (piece: number): number | undefined =>
    kill.target === NO_ONE
      ? undefined
      : casters.find((caster) => caster !== piece && points.relays(piece, caster) && view.isToMove(caster));
  return {
    earliness: (piece) => (casterFor(piece) === undefined ? 0 : 2 * EARLY),
    opinionOf({ piece }) {
      const caster = casterFor(piece);
      return caster === undefined ? undefined : opinionFor(plan, piece, caster);
    },
  };
};
