// What one order is worth to the piece that is about to act.

import { length } from '../../base/geometry/angles.js';
import { positive } from '../../base/geometry/branchless.js';
import { distanceTo } from '../../base/geometry/distance.js';
import type { Frame } from '../../base/geometry/frame.js';
import { type Shape, Spot } from '../../base/geometry/shape.js';
import { touchesAny } from '../../game/battle/ground.js';
import type { Order } from '../../game/battle/order.js';
import type { View } from '../../game/battle/view.js';
import { NO_LEADER, NO_ONE } from '../../game/position.js';
import { other } from '../../rules/scenario/vocabulary.js';
import type { TurnPlan } from '../turn-plan.js';
import type { Weights } from '../weights.js';
import { Reply } from './threats.js';

/** Enough to settle a tie in favour of standing still. */
const EFFORT = 1e-6;
/** Ground is worth no more to a piece than to one of this share of the game, or a tiny army would forget its goals. */
const LARGE_PIECE = 0.12;

/** An order's worth, and its parts. Fields start as fractions, so that V8 never has to change their kind. */
export class Rating {
  order!: Order;
  value = 0.5;
  /** Whether `value` allows for the enemy's reply, or is only a hope. */
  final = false;
  /** Everything but that reply and next turn's charges. */
  gains = 0.5;
  /** What it does for the scenario: the value, the part of that which a reply could undo, the goal, and its share of it. */
  service = 0.5;
  atRisk = 0.5;
  goal = 0;
  share = 0.5;
  /** The damage of its attack. */
  mean = 0.5;
  variance = 0.5;
  /** What that attack gains. */
  blow = 0.5;
  /** What it hopes to gain by being pushed into an enemy. */
  pushed = 0.5;
  /** Whether it ends in a hazard. */
  stranded = false;
  /** The enemy's reply, what that is expected to cost, and how much of that the bot minds. */
  readonly reply = new Reply();
  risk = 0.5;
  danger = 0.5;
}

export class OrderRater {
  /** For a member of a unit: its leader, and what straying from it costs. */
  private leader?: Shape = undefined;
  private commandRange = 0.5;
  private straying = 0.5;
  private hazardMean = 0.5;
  private hazardVariance = 0.5;
  /** The danger of staying put. */
  private presentDanger = 0.5;
  private presentRisk = 0.5;
  private presentValue = 0.5;
  private readonly toll = { mean: 0.5, variance: 0.5, chance: 0.5 };
  private hasDuties = false;
  private shooting = 0.5;
  private caution = 0.5;
  /** What each inch towards the enemy's edge is worth, and how far that way the piece starts. */
  private advance = 0.5;
  private start = 0.5;
  private frame!: Frame;
  /** An obstruction between the piece and the enemy that it pursues. */
  private block?: Shape = undefined;
  private readonly bearing = new Spot();

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
    private readonly plan: TurnPlan,
  ) {}

  /** `leaderService` is what the piece's leader does for the scenario where it stands. */
  take(piece: number, leaderService: number): void {
    const { weights } = this;
    const { position, forecast, ground } = this.view;
    const { assignment, values } = this.plan;
    const leader = position.leader[piece];
    const { bodyguard, support, lanes, relay, control } = this.plan;
    this.hasDuties =
      bodyguard.needed || support.most + support.putOff + relay.most > 0 || lanes.matters || control.matters;
    this.presentDanger = 0;
    this.shooting = Math.min(values.attack, weights.shooting);
    const early = values.remaining * values.remaining;
    this.caution =
      values.isVital(piece) && weights.caution > 0
        ? weights.vitalCaution
        : weights.caution * (1 + weights.earlyCaution * early);
    if (this.plan.threats.bestVolley > 0 && weights.caution > 0) this.caution += weights.shooterCaution;
    this.advance = values.isVital(piece)
      ? 0
      : (weights.advance * early * Math.min(LARGE_PIECE, assignment.material[piece])) / forecast.stride[piece];
    this.frame = this.view.frame;
    this.start = this.frame.ahead(position.shapes[piece]);
    this.leader = leader === NO_LEADER || leader === piece ? undefined : position.shapes[leader];
    if (this.leader) {
      this.commandRange = position.command[leader] + position.reach[leader] + position.reach[piece] - 0.01;
      this.straying = leaderService + assignment.material[piece];
    }
    const { pursued } = this.plan.threats;
    const { x, y, radius, halfWidth } = position.shapes[piece];
    this.block =
      pursued === NO_ONE
        ? undefined
        : ground.inTheWay(x, y, position.x[pursued], position.y[pursued], radius + halfWidth);
    if (ground.hazards.length === 0) return;
    const harm = forecast.kinds[piece].hazard;
    this.hazardMean = harm.mean;
    this.hazardVariance = harm.variance;
  }

  /** How far beyond its leader's command a member would be. */
  astray(end: Shape): number {
    return this.leader ? length(end.x - this.leader.x, end.y - this.leader.y) - this.commandRange : -1;
  }

  private strike(rating: Rating): number {
    const { piece, target, end } = rating.order;
    const { attacks, threats } = this.plan;
    this.view.odds.chargeHarm(rating.order, rating);
    rating.mean += this.view.forecast.kinds[piece].shock;
    rating.blow = threats.prizeOf(target, end) * attacks.lossOf(target, rating.mean, rating.variance);
    const saved =
      Math.min(1, rating.mean) * attacks.savedByStriking(target, piece) +
      attacks.savedByStopping(target, rating.mean, rating.variance, true);
    return this.plan.values.attack * rating.blow + saved;
  }

  /** The turns that a piece is from fighting the enemy that it pursues, with any that it loses in coming round. */
  private turnsBehind(piece: number, end: Shape): number {
    const { view } = this;
    const { threats } = this.plan;
    const { x, y, reach } = view.position;
    const { bearing, block } = this;
    const toX = x[threats.pursued];
    const toY = y[threats.pursued];
    bearing.x = toX;
    bearing.y = toY;
    const detour = block ? view.ground.detour(block, end, toX, toY, bearing) : 0;
    const distance = length(toX - end.x, toY - end.y);
    const gap = distance + detour - reach[threats.pursued] - end.reach - threats.pursuedRange;
    const dx = bearing.x - end.x;
    const dy = bearing.y - end.y;
    const turning =
      view.approaches.fronts?.turnsToFace(piece, end, dx, dy, detour > 0 ? length(dx, dy) : distance) ?? 0;
    return positive(gap) / view.forecast.stride[piece] + turning;
  }

  /** What an order does for the piece's friends. */
  private duties({ end, target, hurried }: Order): number {
    const { bodyguard, support, lanes, relay, control } = this.plan;
    let gains = hurried ? -support.putOff : 0;
    if (bodyguard.needed) gains += bodyguard.rate(end);
    if (support.most > 0) gains += support.rate(end, target < 0 && !hurried);
    if (relay.most > 0 && target < 0) gains += relay.rate(end);
    if (lanes.matters) gains -= lanes.cost(end);
    return control.matters ? gains - control.cost(end) : gains;
  }

  /** Rates an order quickly and hopefully: before its prospects and its danger are known. */
  hope(rating: Rating): void {
    const { weights } = this;
    const { zones, threats, values, wayOut, pushes } = this.plan;
    const { order } = rating;
    const { piece, end, gait, target } = order;
    zones.rate(end, rating);
    let gains = gait === 'halt' ? rating.service : rating.service - EFFORT;
    if (this.hasDuties) gains += this.duties(order);
    rating.blow = 0;
    const astray = this.astray(end);
    if (astray > 0) gains = -this.straying * (1 + astray / this.view.forecast.stride[piece]);
    if (wayOut.matters) gains -= wayOut.cost(end);
    if (target >= 0) gains += this.strike(rating);
    else if (threats.bestVolley > 0 && !order.hurried)
      gains +=
        this.shooting * threats.volley(gait === 'withdraw' ? this.view.position.shapes[piece] : end, gait !== 'halt');
    rating.pushed = target < 0 && pushes.matters ? values.attack * pushes.blowFrom(end) : 0;
    gains += rating.pushed;
    if (threats.pursued !== NO_ONE && target < 0)
      gains -= weights.pursuit * values.nextChance * threats.pursuedValue * this.turnsBehind(piece, end);
    gains += this.advance * (this.frame.ahead(end) - this.start);
    if (weights.staysHome) gains -= distanceTo(this.view.deploymentZone, end.x, end.y);
    rating.gains = gains;
    rating.value =
      gains +
      weights.prospect * values.nextChance * threats.bestStrike * weights.hopedProspect -
      weights.fearedDanger * this.presentDanger;
    rating.final = false;
  }

  /** The most that could be hoped of any move without a charge. */
  ceiling(): number {
    const { weights } = this;
    const { zones, threats, bodyguard, values, support, relay } = this.plan;
    const prospect = weights.prospect * values.nextChance * threats.bestStrike * weights.hopedProspect;
    const gains = zones.most() + support.most + relay.most + bodyguard.danger + this.shooting * threats.bestVolley;
    return gains + prospect - weights.fearedDanger * this.presentDanger;
  }

  /** Finishes what `hope` began. */
  rate(rating: Rating): void {
    const { weights } = this;
    const { reply } = rating;
    const { threats, attacks, assignment, values } = this.plan;
    const { piece, end, target, gait, hazardous } = rating.order;
    const { position, ground, forecast, odds, side } = this.view;
    threats.weigh(end, target, target < 0 ? 1 : attacks.fitnessAfter(target, rating.mean, rating.variance), reply);
    const paid = values.bounties[other(side)].length > 0;
    const own = assignment.material[piece] + rating.atRisk;
    let value = rating.gains;
    let exposed = values.replyChance;
    if (target >= 0 && odds.strikesBack) {
      const pair = forecast.pair(target, piece);
      const share = attacks.replyShare(target);
      const loss = values.loss(piece, share * forecast.harms[pair], share * forecast.harms[pair + 1]);
      const bounty = paid ? values.bounty(piece, end, position.shapes[target], target) : 0;
      value -= weights.recoil * loss * (own + bounty);
      exposed *= 1 - loss;
    }
    const stranded = ground.hazards.length > 0 && touchesAny(ground.hazards, end);
    rating.stranded = stranded;
    if (hazardous || stranded) {
      // A piece that ends in a hazard rolls again on its way out.
      const rolls = Number(gait !== 'halt') + (stranded ? weights.stranded * values.nextChance : 0);
      if (stranded && this.hazardMean > 0) value -= weights.footing * values.nextChance * assignment.material[piece];
      value -= weights.hazard * rolls * own * values.loss(piece, this.hazardMean, this.hazardVariance);
    }
    const loss = values.loss(piece, reply.mean, reply.variance);
    const bounty = paid && loss > 0 ? values.bounty(piece, end, position.shapes[reply.worst], reply.worst) : 0;
    rating.risk = exposed * loss * (own + bounty);
    rating.danger = this.caution * rating.risk;
    if (gait === 'halt' && target < 0) this.presentRisk = rating.risk;
    else if (target >= 0 && rating.risk > this.presentRisk) {
      const alone = positive(1 - attacks.othersFor(target)) * values.remaining;
      rating.danger += weights.loneCharge * alone * values.attack * (rating.risk - this.presentRisk);
    }
    if (gait === 'halt' && target < 0 && !values.isVital(piece)) this.presentDanger = rating.danger;
    rating.value = value + weights.prospect * values.nextChance * reply.prospect * (1 - loss) - rating.danger;
    if (gait === 'halt' && target < 0) this.presentValue = rating.value;
    if (rating.order.leaves.length > 0) {
      const { toll } = this;
      odds.costOfLeaving?.(rating.order, toll);
      const felled = values.loss(piece, toll.mean, toll.variance);
      rating.value =
        this.presentValue +
        toll.chance * (1 - felled) * Math.max(0, rating.value - this.presentValue) -
        own * felled -
        EFFORT;
    }
    rating.final = true;
  }
}
