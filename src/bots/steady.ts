// The bot behind `steady` and the probes: a plan for the turn, then the best order for each piece in turn.
import { type Key, Stream } from '../base/random/stream.js';
import type { Use } from '../game/battle/actions.js';
import type { MarkerOption } from '../game/battle/marker-offers.js';
import type { Moves } from '../game/battle/movement.js';
import type { Move, Order } from '../game/battle/order.js';
import {
  type Answer,
  type Choice,
  LEAVE_TO_CHANCE,
  type Place,
  type Player,
  type Question,
} from '../game/battle/question.js';
import type { View } from '../game/battle/view.js';
import { MOST_PIECES, NO_LEADER, NO_ONE } from '../game/position.js';
import { ActionChooser } from './orders/action-choice.js';
import { OrderChooser } from './orders/order-choice.js';
import { OrderRater } from './orders/order-rating.js';
import { TargetChooser } from './orders/target-choice.js';
import type { Goal } from './plan/goal.js';
import { GoalFinder } from './plan/goal-finder.js';
import { chooseForMarker } from './plan/marker-choice.js';
import { NO_GOAL } from './plan/zone-assignment.js';
import { Deployer } from './setup/deployment.js';
import { SetupChooser } from './setup/picks.js';
import { TurnPlan } from './turn-plan.js';
import type { Weights } from './weights.js';

const UNKNOWN = -1;

export class SteadyBot implements Player {
  private readonly plan: TurnPlan;
  private readonly finder: GoalFinder;
  private readonly rater: OrderRater;
  private readonly orders: OrderChooser;
  private readonly targets: TargetChooser;
  private readonly actions: ActionChooser;
  private readonly deployer: Deployer;
  private readonly picks: SetupChooser;
  private readonly stream = new Stream();
  private goals: Goal[] = [];
  /** What the table was known to be when the goals were found. */
  private known?: View['possibleFields'] = undefined;
  private plannedTurn = UNKNOWN;
  /** Where a deck orders play: when the zones were last shared out, and how many cards will be left when that is stale. */
  private plannedFor = '';
  private staleAt = 0;
  /** What each piece had to gain by going first, as that plan saw it. */
  private readonly gains = new Float64Array(MOST_PIECES);
  /** The pieces that have yet to act this turn, the next one last. */
  private queue: number[] = [];
  /** The piece that was last given an order, until the plan has taken in what came of it. */
  private ordered: readonly number[] = [];
  private readonly moving = new Uint8Array(MOST_PIECES);
  /** What each piece that has moved does for the scenario. */
  private readonly service = new Float64Array(MOST_PIECES);
  private readonly priority = new Float64Array(MOST_PIECES);

  constructor(
    private readonly view: View,
    private readonly key: Key,
    private readonly weights: Weights,
  ) {
    this.plan = new TurnPlan(view, weights);
    this.finder = new GoalFinder(view, weights);
    this.rater = new OrderRater(view, weights, this.plan);
    this.orders = new OrderChooser(view, weights, this.plan, this.rater);
    this.targets = new TargetChooser(view, this.plan);
    this.actions = new ActionChooser(view, weights, this.plan);
    this.deployer = new Deployer(view, weights, this.plan.values);
    this.picks = new SetupChooser(view, weights);
  }

  begin(): void {
    this.known = undefined;
    this.plannedTurn = UNKNOWN;
    this.plannedFor = '';
    this.service.fill(0, 0, this.view.position.count);
    this.plan.support.beginGame();
  }

  /** Plays by other weights, from its next plan on. */
  reweigh(weights: Partial<Weights>): void {
    Object.assign(this.weights, weights);
    this.plannedFor = '';
  }

  answer(question: Question): Answer {
    switch (question.kind) {
      case 'choice':
        return this.choose(question.choice);
      case 'deploy':
        return this.deploy(question.pieces);
      case 'marker':
        return this.handleMarker(question.options);
      case 'troop':
        return this.pickTroop(question.troops);
      case 'activate':
        return this.activate();
      case 'order':
        return this.orderUnit(question.pieces);
      case 'action':
        return this.act(question.piece, question.uses);
      case 'target':
        return this.target(question.piece, question.guns);
      case 'option':
        return question.usual;
    }
  }

  choose(choice: Choice): number {
    return this.weights.drafts ? this.picks.choose(choice) : LEAVE_TO_CHANCE;
  }

  /** Works out what everything is worth, as the clock and the score stand. */
  private appraise(): void {
    const { view, finder, weights } = this;
    view.forecast.refresh();
    if (view.possibleFields !== this.known) {
      const stream = this.stream.open(this.key, view.game, view.side);
      this.known = view.possibleFields;
      this.goals = weights.scenario > 0 ? finder.find() : [];
      for (const goal of this.goals) goal.bias = stream.between(1 - weights.bias, 1 + weights.bias);
    }
    this.plan.values.update(this.goals, finder.loads);
  }

  handleMarker(options: readonly MarkerOption[]): number {
    this.assign([]);
    return chooseForMarker(this.view, this.weights, this.goals, options);
  }

  deploy(waiting: readonly number[]): Place {
    if (!this.known) {
      this.appraise();
      this.deployer.plan(this.goals, this.stream);
    }
    return this.deployer.next(waiting);
  }

  private noteMoving(pieces: readonly number[]): void {
    this.moving.fill(0, 0, this.view.position.count);
    for (const piece of pieces) this.moving[piece] = 1;
  }

  private assign(pieces: readonly number[]): void {
    this.noteMoving(pieces);
    this.appraise();
    this.plan.assignment.plan(this.goals, this.moving);
    this.plannedFor = '';
  }

  private get moment(): string {
    const { position, round, cardsDrawn } = this.view;
    return `${position.mustering} ${round} ${cardsDrawn}`;
  }

  /** A card moves few pieces, so the plan for the zones serves for several. */
  private get planStands(): boolean {
    const { view } = this;
    return this.plannedFor === this.moment && view.cardsLeft > this.staleAt && view.possibleFields === this.known;
  }

  /** How its side would stand with all of its pieces about to move, in shares of the game. */
  standing(): number {
    const { position, side } = this.view;
    this.assign(position.onTableOf(side));
    return this.plan.assignment.standing();
  }

  /** Whoever has most to attack goes first, then whoever is furthest forward. A leader goes before its unit, and a helper last. */
  private inOrder(pieces: readonly number[]): number[] {
    const { position, frame } = this.view;
    const { attacks, values, support, lanes, relay } = this.plan;
    const { priority } = this;
    for (const piece of pieces) {
      const forward = frame.ahead(position.shapes[piece]);
      priority[piece] = values.isVital(piece) ? 1e4 : attacks.eagerness[piece] + 1e-6 * forward;
      // A carrier goes early, so that the others know where to guard it.
      if (values.loadOf(piece) > 0) priority[piece] += 1e3;
      if (support.supports(piece) && !values.isVital(piece)) priority[piece] -= 1e4;
      // It needs its friends out of the way, to get clear of a zone that costs points.
      if (values.isVital(piece) && this.plan.zones.isPenalised(piece)) priority[piece] = -2e4;
      // What a spell may come from gets into place before it is cast.
      if (relay.casterFor(piece) !== NO_ONE) priority[piece] += 2e4;
    }
    lanes.reorder(pieces, priority);
    for (const piece of pieces) {
      const leader = position.leader[piece];
      if (leader !== NO_LEADER && leader !== piece)
        priority[leader] = Math.max(priority[leader], priority[piece] + 1e-9);
    }
    return pieces.toSorted((p, q) => priority[q] - priority[p]);
  }

  /** Plans what is left of the turn, unless that is done. `acting` is a piece that has already been activated. */
  private planTurn(acting: readonly number[] = []): void {
    const { view, plan } = this;
    // A marker that has changed hands changes what the rest should do.
    if (
      this.plannedTurn === view.turnId &&
      (view.possibleFields === this.known || acting.length > 0 || view.toMove.length === 0)
    )
      return;
    const pieces = view.toMove;
    this.plannedTurn = view.turnId;
    this.ordered = [];
    const follows = this.planStands;
    if (follows) {
      this.noteMoving(pieces);
      for (const piece of pieces) view.forecast.refresh(piece);
      plan.assignment.takeInLosses();
    } else this.assign(pieces);
    plan.kill.look(pieces);
    plan.attacks.begin(this.moving, follows);
    plan.bodyguard.alert(0, NO_ONE, 0);
    plan.support.begin();
    plan.lanes.begin(pieces);
    plan.pushes.begin(pieces);
    plan.relay.begin(pieces);
    const idle = (piece: number): boolean => plan.values.isVital(piece) && plan.kill.target === NO_ONE;
    if (this.view.turnOrder.actsFreely) plan.support.foresee(pieces, plan.attacks, idle);
    this.queue = this.inOrder(pieces).reverse();
    this.queue = this.queue.filter((piece) => !acting.includes(piece));
    if (acting.length === 1) plan.attacks.withdraw(acting[0]);
  }

  private takeInLastOrder(): void {
    const { view, ordered } = this;
    const { attacks, assignment } = this.plan;
    for (const piece of ordered) {
      if (view.position.onTable[piece]) attacks.expose(piece);
      else assignment.count(piece, NO_GOAL, 0);
    }
    if (ordered.length > 1 && !view.turnOrder.attacksWait) attacks.takeInFighting();
    else if (ordered.length > 0) attacks.removeDead();
    this.ordered = [];
  }

  private planCards(pieces: readonly number[]): void {
    const { view, weights } = this;
    const { attacks, assignment } = this.plan;
    this.assign(pieces);
    attacks.begin(this.moving);
    for (const piece of pieces)
      this.gains[piece] = attacks.eagerness[piece] + weights.troopHaste * assignment.gainByMoving(piece);
    this.plannedFor = this.moment;
    this.staleAt = view.cardsLeft - weights.planLife * view.troopCount;
  }

  /** The troop with most to gain by going now: by its attacks, and by getting to zones that may score before its next chance. */
  pickTroop(troops: readonly (readonly number[])[]): number {
    if (!this.planStands) this.planCards(troops.flat());
    const gains = troops.map((troop) => troop.reduce((sum, piece) => sum + this.gains[piece], 0));
    return gains.indexOf(Math.max(...gains));
  }

  activate(): number {
    this.planTurn();
    this.takeInLastOrder();
    this.plan.kill.review(this.queue);
    const piece = this.queue.pop() as number;
    this.plan.attacks.withdraw(piece);
    const { unit } = this.view.position;
    this.queue = this.queue.filter((other) => unit[other] !== unit[piece]);
    return piece;
  }

  private orderUnit(pieces: readonly number[]): Move[] {
    const { attacks, threats } = this.plan;
    const { priority } = this;
    this.planTurn(pieces);
    const sorted = pieces.toSorted((p, q) => priority[q] - priority[p]);
    this.ordered = sorted;
    this.orders.mayHurry = threats.mayShoot = true;
    return this.view.planOrder(sorted, (moves) => {
      const k = sorted.indexOf(moves.piece);
      if (k > 0) attacks.expose(sorted[k - 1]);
      attacks.withdraw(moves.piece);
      const order = this.order(moves);
      if (order.hurried || order.gait === 'charge') threats.mayShoot = k === sorted.length - 1;
      else if (threats.mayShoot && order.target < 0 && threats.bestVolley > 0 && threats.volley(order.end, true) > 0)
        this.orders.mayHurry = false;
      if (k === sorted.length - 1) threats.mayShoot = true;
      return order;
    });
  }

  order(moves: Moves): Order {
    const { piece } = moves;
    const { position, forecast } = this.view;
    const { zones, threats, values, assignment, attacks, bodyguard, support, pushes, lanes, relay, control } =
      this.plan;
    const leader = position.leader[piece];
    if (this.view.turnOrder.actsFreely) {
      // Its spells may have spent points and killed enemies.
      forecast.refreshActing(piece);
      attacks.removeDead();
    }
    if (moves.afterFighting) attacks.takeInFighting();
    support.gather(piece);
    zones.gather(piece);
    threats.gather(piece);
    pushes.gather(piece);
    lanes.gather(piece);
    this.plan.wayOut.gather(piece);
    relay.gather(piece);
    control.gather(piece);
    this.rater.take(piece, leader === NO_LEADER ? 0 : this.service[leader]);
    const rating = this.orders.choose(moves);
    const { order, reply } = rating;
    assignment.count(piece, rating.goal, rating.share);
    this.service[piece] = rating.service;
    support.settle(order.end);
    support.putOff = 0;
    support.blow[piece] = rating.blow;
    support.risk[piece] = rating.risk;
    support.pushed[piece] = rating.pushed;
    if (rating.pushed > 0) pushes.claim();
    if (values.isVital(piece) || (values.loadOf(piece) > 0 && rating.danger > bodyguard.danger)) {
      bodyguard.alert(piece, reply.worst, rating.danger);
      if (bodyguard.needed) assignment.mark(reply.worst, bodyguard.danger);
    } else bodyguard.cover(order.end);
    if (order.target !== NO_ONE && (this.view.turnOrder.attacksWait || this.ordered.length > 1))
      attacks.declare(order.target, rating.mean, rating.variance);
    return order;
  }

  target(piece: number, guns: readonly number[]): number {
    this.planTurn();
    return this.targets.choose(piece, guns).target;
  }

  act(piece: number, uses: readonly Use[]): number {
    const { odds, forecast } = this.view;
    this.planTurn(this.view.acting);
    if (!this.view.turnOrder.actsFreely)
      return this.actions.choose(
        piece,
        uses,
        odds.mayShoot(piece) ? this.targets.choose(piece, this.view.gunsOf(piece)).worth : 0,
      );
    forecast.refreshActing(piece);
    this.plan.attacks.removeDead();
    return this.actions.choose(piece, uses, 0);
  }
}
