import { MELEE, ONCE_STRUCK, SHOT } from '../../game/battle/forecast.js';
import { Approach } from '../../game/battle/movement.js';
import type { View } from '../../game/battle/view.js';
import { MOST_PIECES } from '../../game/position.js';
import type { Weights } from '../weights.js';
import type { ZoneAssignment } from './zone-assignment.js';

const UNKNOWN = -1;

/** What each enemy's best attack would cost the side next turn. It is worked out once a turn, when first asked for. */
export class NextAttacks {
  private readonly fresh = new Float64Array(MOST_PIECES);
  private readonly struck = new Float64Array(MOST_PIECES);
  private readonly victims = new Int16Array(MOST_PIECES);
  private readonly near = new Int16Array(MOST_PIECES);
  private readonly approach = new Approach();

  private assignment!: ZoneAssignment;

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {}

  plan(assignment: ZoneAssignment): void {
    this.assignment = assignment;
    this.fresh.fill(UNKNOWN, 0, this.view.position.count);
  }

  of(enemy: number): number {
    if (this.fresh[enemy] === UNKNOWN) this.measure(enemy);
    return this.fresh[enemy];
  }

  /** The same once it has been struck in melee, which stops its shooting and may weaken its charge. */
  onceStruck(enemy: number): number {
    if (this.fresh[enemy] === UNKNOWN) this.measure(enemy);
    return this.struck[enemy];
  }

  /** Whom it would charge. */
  victimOf(enemy: number): number {
    if (this.fresh[enemy] === UNKNOWN) this.measure(enemy);
    return this.victims[enemy];
  }

  private measure(enemy: number): void {
    const { approach, near } = this;
    const { values } = this.assignment;
    const { position, forecast, approaches, side } = this.view;
    const { harms, chargeRange, shotRange, toughness } = forecast;
    let target = UNKNOWN;
    let most = 0;
    let charged = UNKNOWN;
    let mostCharged = 0;
    let chargedMultiple = 1;
    const range = Math.max(chargeRange[enemy], shotRange[enemy]);
    for (let n = position.neighbours.nearest(enemy, range, this.weights.nearestEnemies, side, near) - 1; n >= 0; n--) {
      const friend = near[n];
      if (values.isGeneral(friend)) continue;
      approaches.approach(enemy, friend, approach);
      if (!approach.sees) continue;
      const pair = forecast.pair(enemy, friend);
      const blow = approach.gap <= chargeRange[enemy] ? approach.multiple * harms[pair] : 0;
      const shot = approach.gap <= shotRange[enemy] ? harms[pair + SHOT] : 0;
      const health = Math.max(0.5, toughness[friend] - this.view.damage[friend]) + 0.5;
      const worth = this.assignment.material[friend] / health;
      if (worth * Math.min(health, blow) > mostCharged) {
        mostCharged = worth * Math.min(health, blow);
        charged = friend;
        chargedMultiple = approach.multiple;
      }
      if (worth * Math.min(health, shot) <= most) continue;
      most = worth * Math.min(health, shot);
      target = friend;
    }
    this.fresh[enemy] = Math.max(this.cost(enemy, charged, MELEE, chargedMultiple), this.cost(enemy, target, SHOT, 1));
    this.victims[enemy] = charged;
    this.struck[enemy] = this.cost(enemy, charged, ONCE_STRUCK, chargedMultiple);
  }

  private cost(enemy: number, friend: number, attack: number, multiple: number): number {
    if (friend === UNKNOWN) return 0;
    const { harms } = this.view.forecast;
    const pair = this.view.forecast.pair(enemy, friend);
    const loss = this.assignment.values.loss(
      friend,
      multiple * harms[pair + attack],
      multiple * harms[pair + (attack === SHOT ? SHOT : MELEE) + 1],
    );
    return this.assignment.values.replyChance * this.assignment.material[friend] * loss;
  }
}
