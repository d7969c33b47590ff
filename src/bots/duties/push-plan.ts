// Lets a piece count on a friend that could push it into an enemy once it has moved.
import { within } from '../../base/geometry/distance.js';
import type { Shape } from '../../base/geometry/shape.js';
import { successChances } from '../../game/battle/actions.js';
import { Approach } from '../../game/battle/movement.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE } from '../../game/position.js';
import type { Action } from '../../rules/ability/compile.js';
import type { AttackPlan } from '../orders/attack-plan.js';
import type { Threats } from '../orders/threats.js';
import type { Weights } from '../weights.js';

interface Pusher {
  piece: number;
  action: Action;
  /** The chance of pushing further than each whole number of inches. */
  beyond: number[];
}

export class PushPlan {
  /** Those that no friend is counting on yet, and the one that could serve the piece that is acting. */
  private free: Pusher[] = [];
  private pusher?: Pusher = undefined;
  private piece = NO_ONE;
  private readonly ofOwn = new Approach();
  private readonly ofEnemy = new Approach();

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
    private readonly attacks: AttackPlan,
    private readonly threats: Threats,
  ) {}

  begin(pieces: readonly number[]): void {
    const { abilities, odds } = this.view;
    this.free = [];
    for (const piece of pieces) {
      if (abilities[piece].actions.length === 0) continue;
      const action = abilities[piece].actions.find(({ does }) => does === 'push');
      if (action?.target !== 'friend' || !odds.canShoot(piece)) continue;
      const chances = successChances(action, this.view.sides);
      const beyond = chances.map((_, inches) => chances.slice(inches + 1).reduce((sum, chance) => sum + chance, 0));
      this.free.push({ piece, action, beyond });
    }
  }

  gather(piece: number): void {
    const { abilities, position, odds } = this.view;
    this.piece = piece;
    this.pusher = undefined;
    if (this.free.length === 0) return;
    this.pusher = this.free.find(
      ({ piece: by, action: { only, range } }) =>
        by !== piece &&
        odds.canShoot(by) &&
        this.view.canAttack(piece) &&
        (only === undefined || abilities[piece].names.includes(only)) &&
        within(position.shapes[by], position.shapes[piece], range),
    );
  }

  get matters(): boolean {
    return this.pusher !== undefined;
  }

  /** What a push from here is expected to gain by the blow that it leads to. */
  blowFrom(end: Shape): number {
    const { pusher, piece, threats, ofOwn } = this;
    if (!pusher) return 0;
    const { position, forecast, approaches } = this.view;
    let best = 0;
    for (let k = 0; k < threats.count; k++) {
      const foe = threats.foes[k];
      const enemy = position.shapes[foe];
      const [dx, dy] = [enemy.x - end.x, enemy.y - end.y];
      const aside = Math.abs(dx * end.cos + dy * end.sin) - end.halfWidth - enemy.halfDepth;
      if (aside > 0 || dy * end.cos < dx * end.sin) continue;
      approaches.engagement(piece, end, foe, ofOwn, this.ofEnemy);
      const chance = ofOwn.gap > 0 ? (pusher.beyond[Math.floor(ofOwn.gap)] ?? 0) : 0;
      // A front is better charged, since over half of the pushes that are planned turn out to be blocked.
      if (chance === 0 || ofOwn.multiple <= 1) continue;
      const pair = forecast.pair(piece, foe);
      const [mean, variance] = [ofOwn.multiple * forecast.harms[pair], ofOwn.multiple * forecast.harms[pair + 1]];
      best = Math.max(best, chance * threats.prizeOf(foe, end) * this.attacks.lossOf(foe, mean, variance));
    }
    return this.weights.pushing * best;
  }

  /** The piece has moved so as to be pushed, and its pusher can serve no other. */
  claim(): void {
    this.free = this.free.filter((pusher) => pusher !== this.pusher);
  }
}
