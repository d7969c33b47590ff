import { Shape } from '../../base/geometry/shape.js';
import type { Use } from '../../game/battle/actions.js';
import { NO_ACTION } from '../../game/battle/question.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE } from '../../game/position.js';
import type { Turn } from '../plan/turn.js';
import type { TurnPlan } from '../plan/turn-plan.js';
import type { Weights } from '../weights.js';
import { worthOfDamage, worthOfWeakening } from './attack-worth.js';
import { worthOfGrant } from './grant-worth.js';
import { Rating } from './rating.js';
import { Reply, ThreatScanner } from './threats.js';
import { ZoneScanner } from './zone-options.js';

/** Chooses a piece's spell or other action, by what the rules say that each use would do. */
export class ActionChooser {
  private readonly pushed = new Shape();
  private readonly rating = new Rating();
  private readonly reply = new Reply();
  private readonly zones: ZoneScanner;
  private readonly threats: ThreatScanner;

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {
    this.zones = new ZoneScanner(view, weights);
    this.threats = new ThreatScanner(view, weights);
  }

  /** What a friend gains by standing so much further on: what it does for the scenario, less the enemy's reply. */
  private gainOfPush(plan: TurnPlan, friend: number, inches: number): number {
    const { values, assignment } = plan;
    const share = assignment.shareOf[friend];
    const goal = assignment.release(friend);
    const zones = this.zones.around(assignment, friend, goal);
    const threats = this.threats.around(plan, friend);
    const { pushed, rating } = this;
    const shape = this.view.position.shapes[friend];
    const worthAt = (ahead: number): number => {
      pushed.copy(shape).moveTo(shape.x - shape.sin * ahead, shape.y + shape.cos * ahead);
      zones.rate(pushed, rating);
      threats.weigh(pushed, NO_ONE, 1, rating.reply);
      const loss = values.loss(friend, rating.reply.mean, rating.reply.variance);
      return rating.service - values.replyChance * loss * (assignment.material[friend] + rating.atRisk);
    };
    // The length is rolled, so a short push and a long one both count.
    const gain = (worthAt(0.6 * inches) + worthAt(1.4 * inches)) / 2 - worthAt(0);
    assignment.count(friend, goal, share);
    return gain;
  }

  /** The most inches that a piece's spells and feats could add to a friend's charge. */
  private hasteOf(piece: number): number {
    const { view } = this;
    let most = 0;
    for (const action of view.abilities[piece].actions) {
      if (!action.grants || action.target === 'enemy' || !view.hasUsesLeft(piece, action)) continue;
      const { speed, charge } = view.forecast.benefit(piece, action.grants.special);
      most = Math.max(most, speed + charge);
    }
    return most;
  }

  private worthOf(plan: TurnPlan, piece: number, use: Use): number {
    const { action, target, mean, variance, foe, chance, blow, others, weakens } = use;
    const { position, side, turnOrder } = this.view;
    const { attacks, friends, values, kill } = plan;
    const sign = position.side[target] === side ? 1 : -1;
    if (action.does === 'attack') {
      const opened =
        target === kill.target ? chance * kill.gainIf(piece, { down: true }) : weakens * attacks.helpAgainst(target);
      const struck = worthOfDamage(plan, piece, target, mean + opened, variance);
      return others.reduce((sum, other) => sum + worthOfDamage(plan, piece, other, mean, variance), struck);
    }
    if (action.grants && sign < 0 && turnOrder.actsFreely) {
      const weakened = worthOfWeakening(plan, piece, target, { theirs: action.grants.special });
      return mean * (weakened + worthOfGrant(plan, target, action.grants, action.lasts !== 'turn'));
    }
    if (action.does === 'heal') return sign * friends.healing(target, mean);
    if (action.does === 'allot')
      return mean * (attacks.eagerness[target] || attacks.gainByReaching(target, this.hasteOf(piece)));
    if (action.grants) return mean * worthOfGrant(plan, target, action.grants, action.lasts !== 'turn');
    if (sign < 0) return 0;
    const moved = this.gainOfPush(plan, target, mean);
    if (foe === NO_ONE) return moved;
    return chance * values.attack * worthOfDamage(plan, target, foe, blow.mean, blow.variance) + (1 - chance) * moved;
  }

  /** What it would cost a piece, where it stands, to have so many points fewer to save itself with. */
  private priceOf(plan: TurnPlan, piece: number, points: number, { mean, variance }: Reply): number {
    const { values, assignment, kill } = plan;
    const { forecast } = this.view;
    // A reply that goes well for the enemy is the one that points are kept for.
    const feared = mean + 2 * Math.sqrt(variance);
    const lost = forecast.saved(piece, feared) - forecast.saved(piece, feared, points);
    const danger = mean > 0 ? values.loss(piece, mean + lost, variance) - values.loss(piece, mean, variance) : 0;
    const reply = values.replyChance * (1 - kill.chance);
    return this.weights.camping * reply * assignment.material[piece] * danger + points * this.weights.thrift;
  }

  /** What a use would take from the piece's own part in a kill that ends the game, if that part is still to come. */
  private takenFromKill(plan: TurnPlan, piece: number, { action, target, cost }: Use): number {
    const { kill } = plan;
    if (kill.target === NO_ONE || cost === 0 || !this.view.isToMove(piece)) return 0;
    if (target === kill.target && (action.does !== 'attack' || action.knocksDown || !kill.charges[piece])) return 0;
    return kill.worthOf((kill.brings[piece] * cost) / Math.max(cost, this.view.forecast.kinds[piece].points));
  }

  /**
   * An aura goes where its piece does, so it waits for the move, unless the piece's own attacks need it. So does a
   * mere precaution, which is not always worth giving up a run for.
   */
  private waitsForMove(plan: TurnPlan, piece: number, { action: { grants }, target }: Use): boolean {
    const { kill, attacks } = plan;
    const { acting, position, forecast } = this.view;
    if (!grants || !acting.includes(piece) || position.isEnemy(piece, target)) return false;
    const { speed, charge } = forecast.benefit(target, grants.special);
    if (!grants.aura) return speed + charge === 0 && attacks.eagerness[target] === 0;
    const attacking = kill.target === NO_ONE ? attacks.charges[piece] !== NO_ONE : kill.brings[piece] > 0;
    return !attacking;
  }

  /** What a use that cannot be made again must be worth: less, as the turns in which to make it run out. */
  private reserveFor({ kill }: TurnPlan, { action }: Use): number {
    const { round, rules } = this.view;
    if (kill.needs(action)) return -kill.chance;
    return action.uses < Infinity ? this.weights.savingUp * Math.max(0, 1 - round / rules.rounds) : 0;
  }

  /** The index of the use that gains most for its cost, unless the shot that it would give up is worth more. */
  choose({ plan, keptUp }: Turn, piece: number, uses: readonly Use[], shot: number): number {
    const { reply } = this;
    if (uses.some(({ cost }) => cost > 0))
      this.threats.around(plan, piece).weigh(this.view.position.shapes[piece], NO_ONE, 1, reply);
    const left = this.view.odds.points?.left(piece) ?? Infinity;
    let chosen = NO_ACTION;
    let best = 0;
    for (let k = 0; k < uses.length; k++) {
      const use = uses[k];
      if (use.cost > 0 && use.cost > left - plan.kill.keptFrom(piece, use.action)) continue;
      if (this.waitsForMove(plan, piece, use)) continue;
      const price =
        use.cost > 0 ? this.priceOf(plan, piece, use.cost, reply) + this.takenFromKill(plan, piece, use) : 0;
      const net =
        this.worthOf(plan, piece, use) -
        price -
        shot -
        this.reserveFor(plan, use) -
        (keptUp.get(use.action.ability) ?? 0);
      // What costs nothing comes first, since it may help the rest.
      const gain = net / Math.max(0.01, use.cost);
      if (!(gain > best)) continue;
      chosen = k;
      best = gain;
    }
    if (chosen !== NO_ACTION && uses[chosen].action.lasts === 'upkeep')
      keptUp.set(uses[chosen].action.ability, this.worthOf(plan, piece, uses[chosen]));
    return chosen;
  }
}
