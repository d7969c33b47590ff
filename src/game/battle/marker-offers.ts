// The choices that a scenario gives a side about its markers: what the options are, and what each does.
import { distanceTo } from '../../base/geometry/distance.js';
import type { Site } from '../scoring/layout.js';
import { changeBy, type MarkerChange, type Offer } from '../scoring/markers.js';
import type { Battlefield } from './battlefield.js';

/** An option with no `change` leaves things as they are. */
export interface MarkerOption {
  site: string;
  change?: MarkerChange;
}

/** Ways to move a marker, as shares of the distance ahead and to the right. */
const WAYS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function movesOf(
  { state, rules }: Battlefield,
  { name, regions: [at] }: Site,
  { side, effect }: Offer,
): MarkerOption[] {
  const { ux, uy } = state.score.layout.frames[side];
  const distance = effect?.distance ?? 0;
  return WAYS.map(([ahead, right]) => ({
    x: at.x + distance * (ahead * ux + right * uy),
    y: at.y + distance * (ahead * uy - right * ux),
  }))
    .filter(({ x, y }) => Math.min(x, y, rules.table.width - x, rules.table.depth - y) >= 0)
    .filter(({ x, y }) => state.ground.blocking.every((block) => distanceTo(block, x, y) > 0))
    .map((change) => ({ site: name, change }));
}

export function optionsOf(field: Battlefield, offer: Offer): MarkerOption[] {
  const { sites } = field.state.score.layout;
  const { side, does, effect } = offer;
  if (does === 'reveal')
    return sites
      .filter(({ state }) => state.hidden && state.half === side)
      .map(({ name }) => ({ site: name, change: { revealed: true } }));
  const site = sites.find(({ name }) => name === offer.site);
  if (!site) return [];
  if (!effect) {
    const hasRoom = (piece: number): boolean => field.tokens.carriedBy(piece).length < (site.token?.given ?? 0);
    const carriers = field.position.onTableOf(side).filter((piece) => field.tokens.mayCarry(piece) && hasRoom(piece));
    return carriers.map((carrier) => ({ site: site.name, change: { carrier } }));
  }
  const options = does === 'move' ? movesOf(field, site, offer) : [{ site: site.name, change: changeBy(effect, side) }];
  return effect.optional ? [{ site: site.name }, ...options] : options;
}
