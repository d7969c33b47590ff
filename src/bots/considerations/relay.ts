import { length } from '../../base/geometry/angles.js';
import { within } from '../../base/geometry/distance.js';
import { NO_ONE } from '../../game/position.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import { type Consider, EARLY, type Opinion } from './consideration.js';

/** How many enemies it looks for a place against, and how far inside each range it aims. */
const [MOST_MARKS, INSIDE] = [3, 0.5];
/** Bearings from an enemy on which it tries to stand, as cosines and sines from the one to its caster. */
const BEARINGS = [1, 0, 0.87, 0.5, 0.87, -0.5];

function opinionFor({ view, weights, attacks, kill }: TurnPlan, piece: number, caster: number): Opinion | undefined {
  const { position, forecast, odds, ground } = view;
  const { shapes } = position;
  const range = forecast.kinds[caster].spellRange;
  const control = odds.points?.controlRange(caster) ?? Infinity;
  const reached = (enemy: number): boolean =>
    within(shapes[piece], shapes[enemy], range + forecast.stride[piece]) &&
    within(shapes[caster], shapes[enemy], range + control + 2 * position.extent[piece]);
  const marks = attacks.enemies
    .filter(reached)
    .map((enemy) => ({
      enemy,
      value: (enemy === kill.target ? 1 : weights.relaying) * attacks.volleyOn(caster, enemy),
    }))
    .sort((p, q) => q.value - p.value)
    .slice(0, MOST_MARKS);
  if (!(marks[0]?.value > 0)) return undefined;
  return {
    most: marks[0].value,
    // Nothing comes from a piece that is in melee.
    score({ order: { end, target } }) {
      if (target !== NO_ONE || !within(shapes[caster], end, control)) return 0;
      const mark = marks.find(({ enemy }) => within(end, shapes[enemy], range) && ground.sees(end, shapes[enemy]));
      const engages = (enemy: number): boolean => within(end, shapes[enemy], odds.reachOf?.(enemy) ?? 0);
      return mark && !attacks.enemies.some(engages) ? mark.value : 0;
    },
    // Places just within range of the best enemy.
    propose(candidates) {
      const enemy = shapes[marks[0].enemy];
      const [dx, dy] = [shapes[caster].x - enemy.x, shapes[caster].y - enemy.y];
      const scale = (range + enemy.extent + position.extent[piece] - INSIDE) / length(dx, dy);
      for (let k = 0; k < BEARINGS.length; k += 2) {
        const [cos, sin] = [scale * BEARINGS[k], scale * BEARINGS[k + 1]];
        candidates.headFor({ x: enemy.x + dx * cos - dy * sin, y: enemy.y + dx * sin + dy * cos });
      }
    },
  };
}

/** Standing where a friend's spells can come from the piece, before that friend casts them. */
export const relay: Consider = (plan) => {
  const { view, pieces } = plan;
  const { points } = view.odds;
  if (!points) return undefined;
  const casters = pieces.filter((piece) => view.forecast.kinds[piece].spellRange > 0);
  const casterFor = (piece: number): number | undefined =>
    casters.find((caster) => caster !== piece && points.relays(piece, caster) && view.isToMove(caster));
  return {
    earliness: (piece) => (casterFor(piece) === undefined ? 0 : 2 * EARLY),
    opinionOf({ piece }) {
      const caster = casterFor(piece);
      return caster === undefined ? undefined : opinionFor(plan, piece, caster);
    },
  };
};
