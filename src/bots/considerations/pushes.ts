import { within } from '../../base/geometry/distance.js';
import { successChances } from '../../game/battle/actions.js';
import { Approach } from '../../game/battle/movement.js';
import type { Order } from '../../game/battle/order.js';
import { NO_ONE } from '../../game/position.js';
import type { Action } from '../../rules/ability/compile.js';
import type { Threats } from '../orders/threats.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import type { Consider } from './consideration.js';

interface Pusher {
  piece: number;
  action: Action;
  /** The chance of pushing further than each whole number of inches. */
  beyond: number[];
}

const [ofOwn, ofEnemy] = [new Approach(), new Approach()];

function pushersOf({ view, pieces }: TurnPlan): Pusher[] {
  const pushers: Pusher[] = [];
  for (const piece of pieces) {
    if (view.abilities[piece].actions.length === 0) continue;
    const action = view.abilities[piece].actions.find(({ does }) => does === 'push');
    if (action?.target !== 'friend' || !view.odds.canShoot(piece)) continue;
    const chances = successChances(action, view.sides);
    const beyond = chances.map((_, inches) => chances.slice(inches + 1).reduce((sum, chance) => sum + chance, 0));
    pushers.push({ piece, action, beyond });
  }
  return pushers;
}

/** What a push from where an order ends is expected to gain by the blow that it leads to. */
function gainOf(plan: TurnPlan, { beyond }: Pusher, threats: Threats, { piece, end, target }: Order): number {
  const { view, weights, values, attacks } = plan;
  const { position, forecast, approaches } = view;
  let best = 0;
  for (let k = 0; k < threats.count && target === NO_ONE; k++) {
    const foe = threats.foes[k];
    const enemy = position.shapes[foe];
    const [dx, dy] = [enemy.x - end.x, enemy.y - end.y];
    const aside = Math.abs(dx * end.cos + dy * end.sin) - end.halfWidth - enemy.halfDepth;
    if (aside > 0 || dy * end.cos < dx * end.sin) continue;
    approaches.engagement(piece, end, foe, ofOwn, ofEnemy);
    const chance = ofOwn.gap > 0 ? (beyond[Math.floor(ofOwn.gap)] ?? 0) : 0;
    // A front is better charged, since over half of the pushes that are planned turn out to be blocked.
    if (chance === 0 || ofOwn.multiple <= 1) continue;
    const pair = forecast.pair(piece, foe);
    const [mean, variance] = [ofOwn.multiple * forecast.harms[pair], ofOwn.multiple * forecast.harms[pair + 1]];
    best = Math.max(best, chance * attacks.prizeFor(piece, foe, end) * attacks.lossOf(foe, mean, variance));
  }
  return values.attack * (weights.pushing * best);
}

/** Counting on a friend that could push the piece into an enemy once it has moved. A friend serves one piece. */
export const pushes: Consider = (plan) => {
  const { view, friends } = plan;
  const { abilities, position } = view;
  let free = pushersOf(plan);
  if (free.length === 0) return undefined;
  return {
    opinionOf({ piece, shape, threats }) {
      const pusher = free.find(
        ({ piece: by, action: { only, range } }) =>
          by !== piece &&
          view.odds.canShoot(by) &&
          view.canAttack(piece) &&
          (only === undefined || abilities[piece].names.includes(only)) &&
          within(position.shapes[by], shape, range),
      );
      return (
        pusher && {
          score: ({ order }) => gainOf(plan, pusher, threats, order),
          chosen({ order }) {
            friends.pushed[piece] = gainOf(plan, pusher, threats, order);
            if (friends.pushed[piece] > 0) free = free.filter((other) => other !== pusher);
          },
        }
      );
    },
  };
};
