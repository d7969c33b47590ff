// The spells that must hit: attacks, and hexes, which do no damage.
import { NO_ONE } from '../../position.js';
import { grant, type Use } from '../actions.js';
import type { Roll } from '../attack.js';
import { type Battlefield, ROLLS } from '../battlefield.js';
import { NO_SHOT } from '../models/model-combat.js';
import { assault } from './assault.js';
import { type Blows, BOOST_HIT, priceOf, type Series } from './blows.js';
import { type BattlegroupState, DOWN } from './state.js';

export class Spells {
  /** `penaltyOf` gives all that makes a use's target harder to hit, or `NO_SHOT`. */
  constructor(
    private readonly field: Battlefield,
    private readonly own: BattlegroupState,
    private readonly blows: Blows,
    private readonly penaltyOf: (piece: number, use: Use) => number,
  ) {}

  private spellOf(piece: number, use: Use): Series | undefined {
    const penalty = this.penaltyOf(piece, use);
    return penalty === NO_SHOT ? undefined : this.blows.between(piece, use.target).spell(use.action, penalty);
  }

  /** The roll to hit of a spell that does no damage. */
  private hexOf(piece: number, use: Use): Roll | undefined {
    const series = this.spellOf(piece, use);
    if (!series) return undefined;
    this.blows.aim(series, series.blows[0]);
    this.blows.boost(use.cost > use.action.cost ? BOOST_HIT : 0, false);
    return this.blows.attack.hit;
  }

  /** A use pays for its own boosts, so one with points that would be wasted is not offered. */
  forecast(piece: number, use: Use): boolean {
    const { blows } = this;
    const { ground, position, profiles, status } = this.field.state;
    const { action, origin, target, cost } = use;
    if (action.toHit) {
      use.mean = this.hexOf(piece, use)?.chance ?? 0;
      return use.mean > 0;
    }
    if (action.does !== 'attack')
      return target === origin || ground.sees(position.shapes[origin], position.shapes[target]);
    const series = this.spellOf(piece, use);
    if (!series) return false;
    blows.aim(series, series.blows[0]);
    const boosts = blows.usualBoosts(series, false, cost - action.cost);
    if (priceOf(boosts) < cost - action.cost) return false;
    blows.boost(boosts, false);
    blows.attack.writeHarm(use, profiles[target].health);
    if (!blows.knocksDown || status[target] & DOWN) return true;
    use.chance = blows.attack.hit.chance;
    // What its friends' shots would gain, taken as what its own spell would in the open.
    const plain = blows.attack.aim(1, profiles[piece].boosts, 0, profiles[target]).hit.chance;
    use.weakens = use.chance * Math.min(1, 1 / plain - 1);
    return true;
  }

  cast(piece: number, use: Use): void {
    const { field } = this;
    const { action, origin, target } = use;
    const prepaid = use.cost - action.cost;
    const through = origin === piece ? undefined : field.log?.idOf(origin);
    const told = { type: 'shot', ability: action.ability, ...(through && { through }) } as const;
    if (!action.toHit) {
      field.next(assault(piece, { target, series: this.spellOf(piece, use) as Series, told, prepaid }));
      return;
    }
    const hits = (this.hexOf(piece, use) as Roll).roll(
      1,
      field.dice(piece, ROLLS.shot, NO_ONE, this.own.blows[piece]++),
    );
    if (field.log)
      field.tell(piece, target, {
        ...told,
        type: 'action',
        attacks: 1,
        hits,
        ...(prepaid > 0 && { boosted: true, spent: prepaid }),
      });
    if (hits > 0) grant(this.field.state, piece, target, action);
  }
}
