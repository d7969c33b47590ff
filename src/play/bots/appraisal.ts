// What one order is worth to the piece that is about to act.
import { length } from '../../geometry/angles.js';
import { distanceTo } from '../../geometry/distance.js';
import type { Shape } from '../../geometry/shape.js';
import { other, type Side } from '../../scenario/vocabulary.js';
import { NO_LEADER } from '../../scoring/position.js';
import type { Battle } from '../battle/battle.js';
import { NO_ONE } from '../battle/forces.js';
import { touchesAny } from '../battle/ground.js';
import type { Order } from '../battle/order.js';
import type { Staff } from './staff.js';
import type { Traits } from './traits.js';

/** What a hindered charge does, beside a clean one. */
const HINDERED = 0.72;
/** Enough to settle a tie in favour of standing still. */
const EFFORT = 1e-6;

export class Appraisal {
  /** The damage of the last order rated. */
  mean = 0;
  variance = 0;
  /** What the enemy's reply was expected to cost it. */
  danger = 0;
  private traits!: Traits;
  /** For a member of a unit: its leader, and what straying from it costs. */
  private leader?: Shape = undefined;
  private leash = 0;
  private straying = 0;
  private hazardMean = 0;
  private hazardVariance = 0;

  constructor(
    private readonly battle: Battle,
    private readonly side: Side,
    private readonly staff: Staff,
  ) {}

  /** `leaderValue` is what the piece's leader does for the scenario where it stands. */
  take(piece: number, traits: Traits, leaderValue: number): void {
    const { position, forces, ground } = this.battle.field;
    const leader = position.leader[piece];
    this.traits = traits;
    this.leader = leader === NO_LEADER || leader === piece ? undefined : position.shapes[leader];
    if (this.leader) {
      this.leash = position.command[leader] + position.reach[leader] + position.reach[piece] - 0.01;
      this.straying = leaderValue + this.staff.campaign.material[piece];
    }
    if (ground.hazards.length === 0) return;
    ({ mean: this.hazardMean, variance: this.hazardVariance } = this.staff.matchups.hazardTo(forces.profiles[piece]));
  }

  /** How far beyond its leader's command a member would be. */
  astray(end: Shape): number {
    return this.leader ? length(end.x - this.leader.x, end.y - this.leader.y) - this.leash : -1;
  }

  private strike({ piece, target, face, hindered, end }: Order): number {
    const { matchups, exchanges, threats } = this.staff;
    const pair = matchups.pair(piece, target);
    const scale = this.battle.rules.battle.attacksIn[face] * (hindered && this.battle.movement.facings ? HINDERED : 1);
    this.mean = scale * matchups.harms[pair];
    this.variance = scale * matchups.harms[pair + 1];
    return threats.prizeOf(target, end) * exchanges.tollOf(target, this.mean, this.variance);
  }

  /** Everything but the enemy's reply and next turn's charges. */
  private gains(order: Order): number {
    const { traits } = this;
    const { claims, threats, matchups, bodyguard, outlook } = this.staff;
    const { piece, end, gait, target } = order;
    const astray = this.astray(end);
    let value = claims.rate(end) + bodyguard.rate(end) - (gait === 'halt' ? 0 : EFFORT);
    if (astray > 0) value = -this.straying * (1 + astray / matchups.stride[piece]);
    if (target >= 0) value += traits.attack * this.strike(order);
    else if (threats.bestVolley > 0 && gait !== 'double' && gait !== 'run')
      value += traits.attack * threats.volley(end, gait !== 'halt');
    if (threats.quarry !== NO_ONE && target < 0) {
      const gap = matchups.chargeGap(end, this.battle.field.position.shapes[threats.quarry]);
      // A regiment that faces away has a turn to lose in coming round.
      const turns = Math.max(0, gap - threats.quarryRange) / matchups.stride[piece] + (matchups.inArc ? 0 : 0.7);
      value -= traits.pursuit * outlook.nextChance * threats.quarryValue * turns;
    }
    if (traits.staysHome) value -= distanceTo(this.battle.layout.deployment[this.side], end.x, end.y);
    return value;
  }

  /** No less than `rate` would give, and much quicker. */
  hope(order: Order): number {
    const { threats, outlook } = this.staff;
    const flank = this.battle.movement.facings ? 1.5 : 1;
    return this.gains(order) + this.traits.prospect * outlook.nextChance * threats.bestStrike * flank;
  }

  rate(order: Order): number {
    const { traits, battle } = this;
    const { claims, threats, matchups, exchanges, campaign, outlook } = this.staff;
    const { piece, end, target } = order;
    const { position, ground } = battle.field;
    let value = this.gains(order);
    threats.weigh(end, target, target < 0 ? 1 : exchanges.fitnessAfter(target, this.mean, this.variance));
    const vital = campaign.isVital(piece);
    const wounds = vital ? outlook.wounds / 4 : outlook.wounds;
    const paid = outlook.bounties[other(this.side)].length > 0;
    const own = campaign.material[piece] + claims.atRisk;
    let exposed = outlook.replyChance;
    if (target >= 0 && battle.combat.strikesBack) {
      const pair = matchups.pair(target, piece);
      const toll = matchups.toll(piece, matchups.harms[pair], matchups.harms[pair + 1], wounds);
      const bounty = paid ? outlook.bounty(piece, end, position.shapes[target]) : 0;
      value -= Math.min(traits.attack, 1) * toll * (own + bounty);
      exposed *= 1 - toll;
    }
    if (order.hazardous || (order.gait !== 'halt' && ground.hazards.length > 0 && touchesAny(ground.hazards, end))) {
      value -= own * matchups.toll(piece, this.hazardMean, this.hazardVariance, wounds);
    }
    const toll = matchups.toll(piece, threats.mean, threats.variance, wounds);
    const bounty = paid && toll > 0 ? outlook.bounty(piece, end, position.shapes[threats.worst]) : 0;
    this.danger = exposed * toll * (own + bounty);
    const prospect = traits.prospect * outlook.nextChance * threats.prospect * (1 - Math.min(1, toll));
    return value + prospect - traits.caution * this.danger;
  }
}
