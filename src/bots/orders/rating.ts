// What is known of an order, which is all that the considerations have to go by.
import { positive } from '../../base/geometry/branchless.js';
import type { Shape } from '../../base/geometry/shape.js';
import { touchesAny } from '../../game/battle/ground.js';
import type { Moves } from '../../game/battle/movement.js';
import type { Order } from '../../game/battle/order.js';
import { NO_ONE } from '../../game/position.js';
import { other } from '../../rules/scenario/vocabulary.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import { Reply, type Threats } from './threats.js';
import type { ZoneOptions } from './zone-options.js';

/** A piece that is about to move, and what is round it. */
export interface Mover {
  readonly piece: number;
  readonly shape: Shape;
  readonly moves: Moves;
  readonly zones: ZoneOptions;
  readonly threats: Threats;
  /** Staying put, with the enemy's reply. */
  readonly present: Rating;
}

/** Fields start as fractions, so that V8 never has to change their kind. */
export class Rating {
  order!: Order;
  /** What the considerations make of it, and the part of that which needs no reply. */
  value = 0.5;
  gains = 0.5;
  /** What it does for the scenario: the value, the part of that which a reply could undo, the goal, and its share of it. */
  service = 0.5;
  atRisk = 0.5;
  goal = 0;
  share = 0.5;
  /** The damage of its attack, and what that gains. */
  mean = 0.5;
  variance = 0.5;
  blow = 0.5;

  /** Whether the rest is known. */
  final = false;
  /** Whether it ends in a hazard. */
  stranded = false;
  /** The share of the piece that its target takes by striking back. */
  struckBack = 0.5;
  /** The enemy's reply, the share of the piece that it takes, what that is expected to cost, and how much of that the bot minds. */
  readonly reply = new Reply();
  loss = 0.5;
  risk = 0.5;
  danger = 0.5;
}

/** Works out what an order does at once. */
export function describe({ view, attacks }: TurnPlan, { piece, zones }: Mover, rating: Rating): void {
  const { target, end } = rating.order;
  zones.rate(end, rating);
  rating.blow = 0;
  rating.final = false;
  if (target === NO_ONE) return;
  view.odds.chargeHarm(rating.order, rating);
  rating.mean += view.forecast.kinds[piece].shock;
  rating.blow = attacks.prizeFor(piece, target, end) * attacks.lossOf(target, rating.mean, rating.variance);
}

function cautionOf({ weights, values, kill }: TurnPlan, { piece, threats }: Mover, loss: number): number {
  if (weights.caution === 0) return 0;
  const early = values.remaining * values.remaining;
  // However bold a general is about long odds, it minds a likely death in full.
  const caution = values.isGeneral(piece)
    ? (weights.generalCaution + positive(1 - weights.generalCaution) * loss) * (1 - kill.chance)
    : weights.caution * (1 + weights.earlyCaution * early) * (values.role === 'attacker' ? weights.attackerCaution : 1);
  return threats.bestVolley > 0 ? caution + weights.shooterCaution : caution;
}

/** What a charge with no help gives the enemy, by letting it strike next. */
function rashnessOf({ view, weights, values, attacks, assignment }: TurnPlan, mover: Mover, rating: Rating): number {
  const { piece, target, face } = rating.order;
  const added = rating.risk - mover.present.risk;
  const alone = added > 0 ? positive(1 - attacks.othersFor(target)) * values.remaining : 0;
  const rashness = weights.loneCharge * alone * added;
  if (weights.badTrade === 0 || face !== 0 || attacks.struck[target] || view.position.roughGap(piece, target) < 0)
    return rashness;
  const taken = attacks.lossOf(target, rating.mean, rating.variance) * assignment.material[target];
  const saved = attacks.savedByStriking(target, piece) + attacks.savedByPinning(target, piece);
  const lost = rating.loss * assignment.material[piece];
  return rashness + weights.badTrade * values.replyChance * positive(lost - taken - saved);
}

/** Works out the enemy's reply to an order that has been described. */
export function foresee(plan: TurnPlan, mover: Mover, rating: Rating): void {
  const { view, weights, values, attacks } = plan;
  const { position, ground, forecast } = view;
  const { reply } = rating;
  const { piece, end, target } = rating.order;
  const strikes = target !== NO_ONE;
  mover.threats.weigh(end, target, strikes ? attacks.fitnessAfter(target, rating.mean, rating.variance) : 1, reply);
  rating.stranded = ground.hazards.length > 0 && touchesAny(ground.around(ground.hazards, end), end);
  rating.struckBack = 0;
  if (strikes && view.odds.strikesBack) {
    const { mean, variance } = forecast.strikeBack(target, piece, rating.mean);
    const share = attacks.replyShare(target);
    rating.struckBack = values.loss(piece, share * mean, share * variance);
  }
  const loss = Math.max(reply.killedByOne, values.loss(piece, reply.mean, reply.variance));
  const paid = loss > 0 && values.bounties.mayPay(other(view.side));
  const bounty = paid ? values.bounty(piece, end, position.shapes[reply.worst], reply.worst) : 0;
  const lost = values.replyChance * (1 - rating.struckBack) * loss;
  rating.loss = loss;
  rating.risk = lost * (plan.assignment.material[piece] + rating.atRisk + bounty);
  rating.danger = cautionOf(plan, mover, loss) * rating.risk;
  if (weights.caution > 0) rating.danger += weights.carrierCaution * lost * values.loadOf(piece);
  if (values.isDelivering(piece)) rating.danger *= weights.haulerCaution;
  if (strikes) rating.danger += values.attack * rashnessOf(plan, mover, rating);
  rating.final = true;
}
