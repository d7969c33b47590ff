// A bot's choices about markers in play: whether to destroy one, where to move one, which to turn up, and who is to carry a token.
import type { MarkerOption } from '../../game/battle/marker-offers.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE, type Position } from '../../game/position.js';
import type { BoundAward } from '../../game/scoring/layout.js';
import type { Weights } from '../weights.js';
import type { Goal } from './goal.js';

/** More than any difference between two pieces as carriers. */
const UNSCORED = 1e3;

/** How many more of an award's tokens a piece could score. */
export function roomFor(position: Position, { award, objectives }: BoundAward, piece: number): number {
  const most = award.perCarrier === 'strength' ? position.strength[piece] : award.perCarrier;
  return most - objectives.filter(({ site }) => site.state.carrier === piece).length;
}

/** A tough piece that a burden slows little, and that could score the token. */
function rateCarrier(view: View, weights: Weights, name: string, piece: number): number {
  const { forecast, position, layout } = view;
  const full = layout.awards.some(
    (bound) =>
      bound.award.keptBy === 'carrier' &&
      bound.objectives.some(({ site }) => site.name === name) &&
      roomFor(position, bound, piece) <= 0,
  );
  return forecast.toughness[piece] - weights.swiftCarrier * forecast.speed[piece] - (full ? UNSCORED : 0);
}

function rate(view: View, weights: Weights, goals: readonly Goal[], { site: name, change }: MarkerOption): number {
  const site = view.layout.sites.find((known) => known.name === name);
  if (!change || !site) return 0;
  const { carrier = NO_ONE, gone, revealed, x, y } = change;
  const { frame, side } = view;
  if (carrier !== NO_ONE) return rateCarrier(view, weights, name, carrier);
  if (x !== undefined && y !== undefined) return frame.ahead(site.regions[side]) - frame.ahead({ x, y });
  const stakes = goals.filter(({ payoffs }) => payoffs.some(({ objective }) => objective.site.name === name));
  // A goal's worth is what it is expected to bring this side, less what it is expected to bring the enemy.
  if (gone) return stakes.reduce((sum, goal) => sum - goal.worth() + weights.destroying * goal.size, 0);
  if (!revealed) return 1;
  // Turning up its own marker only informs the enemy. Of the others, the one that has drawn most pieces matters most.
  const drawn = stakes.flatMap(({ payoffs }) => payoffs).reduce((sum, { own }) => sum + own, 0);
  return site.state.by === side ? -1 : drawn;
}

export function chooseForMarker(
  view: View,
  weights: Weights,
  goals: readonly Goal[],
  options: readonly MarkerOption[],
): number {
  const values = options.map((option) => rate(view, weights, goals, option));
  return values.indexOf(Math.max(...values));
}
