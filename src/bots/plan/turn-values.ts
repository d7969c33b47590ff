// What the clock and the score make things worth this turn.
import { lesser } from '../../base/geometry/branchless.js';
import type { Shape } from '../../base/geometry/shape.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE } from '../../game/position.js';
import { type Award, goesBy } from '../../rules/scenario/rules.js';
import { SLOT } from '../../rules/scenario/variables.js';
import { other, type Side } from '../../rules/scenario/vocabulary.js';
import type { Weights } from '../weights.js';
import { Bounties } from './bounties.js';
import { type Role, roleOf } from './defence.js';
import { halfNow, halvesOf } from './errands/moments.js';
import { ARMY_POINTS, UNITS } from './errands/supposed-score.js';
import type { Goal } from './goal.js';
import type { Aims } from './goal-finder.js';
import type { ZonePayoff } from './zone-payoff.js';

/** With no clock, the points always seem this many halves of a round away. */
const NO_CLOCK_HALVES = 4;
/** A lead that takes more points than this to reach is too far off to matter. */
const MOST_LEAD = 30;
/** However an award frowns on killing, a piece keeps this share of its worth in a fight. */
const LEAST_SHARE = 0.1;
const FEW_MODELS = 11;

const readsLosses = (award: Award): boolean => [...ARMY_POINTS, ...UNITS].some((tally) => goesBy(award, tally));

export class TurnValues {
  aims!: Aims;
  /** With what each is now worth. */
  goals: readonly Goal[] = [];
  role: Role = undefined;
  /** What one army point is worth in a fight. */
  private armyPoint = 0;
  /** What an average model is worth in a fight. In a very small army it is less, so that each still gets some thought. */
  averageModel = 0.5;
  /** The chances that the enemy, and then this side, will move again. */
  replyChance = 1;
  nextChance = 1;
  /** The share of the game that is still to come. */
  remaining = 0.5;
  /** The weights on damage that does not kill, and on attacking at all. */
  wounds = 0;
  attack = 0.5;
  /** The share of a piece that is lost by its being shaken. In the last turn that is all of its use. */
  shaking = 0;
  /** What one victory point is worth. */
  point = 0;
  /** How many times that a point is worth once it is certain. Where a lead ends the game, few points decide it. */
  certainty = 1;
  /** The same for a point given away, since the last of those that the enemy needs costs as much as a general. */
  concession = 1;
  /** The side's own pieces whose loss ends the game. */
  generals: readonly number[] = [];
  readonly bounties: Bounties;
  private readonly lossesBreakTies: boolean;
  private readonly halves: number;
  private readonly generalRole: number;

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {
    const { rules } = view;
    this.bounties = new Bounties(view);
    this.lossesBreakTies = rules.tiebreaks.some(readsLosses);
    this.halves = halvesOf(rules);
    this.generalRole = rules.loseLast ?? -1;
  }

  /** Whether a piece's loss ends the game. */
  isGeneral(piece: number): boolean {
    return this.view.position.role[piece] === this.generalRole;
  }

  /** The share of a piece that so much damage takes: its death, or else something for the way there. */
  loss(piece: number, mean: number, variance: number): number {
    if (mean <= 0) return 0;
    const { forecast } = this.view;
    const killed = forecast.killChance(piece, mean, variance);
    const toughness = forecast.toughness[piece];
    if (toughness < 1) return killed;
    const wounds =
      forecast.kinds[piece].damageKept * this.wounds * (this.isGeneral(piece) ? this.weights.generalWounds : 1);
    const out =
      this.shaking > 0 ? killed + this.shaking * (forecast.stopChance(piece, mean, variance) - killed) : killed;
    return out + (1 - out) * wounds * lesser(1, mean / (this.weights.wornOut * toughness));
  }

  /**
   * The same for one roll that a piece brings on itself. One whose loss ends the game fears a high roll, and takes none
   * at all where the side is ahead in its last turn.
   */
  lossOnTheWay(piece: number, mean: number, variance: number): number {
    if (mean <= 0 || !this.isGeneral(piece)) return this.loss(piece, mean, variance);
    const { side, score } = this.view;
    if (this.nextChance === 0 && score.ledger.points(side) > score.ledger.points(other(side))) return 1;
    return Math.max(this.loss(piece, mean, variance), this.loss(piece, mean + Math.sqrt(variance), variance) / 2);
  }

  /** The least that an army is worth, however little of the game is left. */
  private get leastMaterial(): number {
    return this.lossesBreakTies ? this.weights.tiebreakMaterial : this.weights.spentMaterial;
  }

  private chanceOf(half: number): number {
    const { rounds, extraRound } = this.view.rules;
    if (half >= this.halves) return 0;
    return half < 2 * rounds || this.view.round > rounds ? 1 : extraRound;
  }

  /** Whether a side would win at once with so many more points. */
  private wouldWin(side: Side, more: number): boolean {
    const { winIf } = this.view.rules;
    const { score } = this.view;
    if (!winIf) return false;
    score.read(winIf, side);
    score.scope[SLOT.points] += more;
    return winIf.value(score.scope) !== 0;
  }

  /** The fewest more points with which a side would win at once. */
  private pointsToWin(side: Side): number {
    for (let more = 1; more <= MOST_LEAD && this.view.rules.winIf; more++) if (this.wouldWin(side, more)) return more;
    return Infinity;
  }

  private open(award: Award, side: Side): boolean {
    const { rules, score } = this.view;
    return score.ledger.counter(award.counter, side) < rules.counters[award.counter].cap;
  }

  /** The points that a side could take from all the goals before this one moves again. */
  private imminent(goals: readonly Goal[], now: number, own: boolean): number {
    let points = 0;
    for (const { payoffs } of goals) {
      for (const payoff of payoffs)
        points += Math.max(0, payoff.paysAt(now, now, !own) + payoff.paysAt(now + 1, now, !own));
    }
    return points;
  }

  /** The most that one payoff could swing. */
  private swingOf(payoff: ZonePayoff): number {
    if (!payoff.counts) return Math.abs(payoff.gain) + Math.abs(payoff.denial);
    const { side, destroyed, count } = this.view.position;
    let swing = 0;
    for (let i = 0; i < count; i++) {
      if (!destroyed[i])
        swing += payoff.weightOf(i) * Math.abs(side[i] === this.view.side ? payoff.gain : payoff.denial);
    }
    return Math.min(
      swing / payoff.award.targets.length,
      payoff.award.most * (Math.abs(payoff.gain) + Math.abs(payoff.denial)) || Infinity,
    );
  }

  /** Sums a goal's points over the rest of the game, and notes how they fall in time. */
  private foresee(goal: Goal, now: number, ownUrgency: number, enemyUrgency: number): void {
    const { weights } = this;
    const { rules, cardsDrawn } = this.view;
    const { ownHorizon, enemyHorizon } = goal;
    ownHorizon.length = enemyHorizon.length = 0;
    let total = 0;
    for (const payoff of goal.payoffs) {
      const ownOpen = this.open(payoff.award, this.view.side);
      const enemyOpen = this.open(payoff.award, other(this.view.side));
      const cardsLeft = payoff.award.when === 'card' && rules.cards ? 1 - cardsDrawn / rules.cards.count : 1;
      payoff.gain = payoff.denial = 0;
      let discount = 1;
      for (let half = now; half < this.halves; half++) {
        const ahead = weights.clock ? half - now : NO_CLOCK_HALVES;
        const soon = half - now < 2;
        const weight = discount * (soon ? cardsLeft : 1);
        const gain = ownOpen ? payoff.paysAt(half, now, false) * weight * (soon ? ownUrgency : 1) : 0;
        const denial = enemyOpen ? payoff.paysAt(half, now, true) * weight * (soon ? enemyUrgency : 1) : 0;
        if ((half - now) & 1) discount *= rules.winIf ? weights.suddenEnd * weights.patience : weights.patience;
        while (ownHorizon.length <= ahead >> 1) ownHorizon.push(0);
        while (enemyHorizon.length <= (ahead + 1) >> 1) enemyHorizon.push(0);
        const size = Math.abs(gain) + Math.abs(denial);
        payoff.gain += gain;
        payoff.denial += denial;
        ownHorizon[ahead >> 1] += size;
        enemyHorizon[(ahead + 1) >> 1] += size;
        total += size;
      }
    }
    for (let k = 0; k < ownHorizon.length; k++) ownHorizon[k] /= total || 1;
    for (let k = 0; k < enemyHorizon.length; k++) enemyHorizon[k] /= total || 1;
    goal.safe = enemyHorizon[0];
    for (const payoff of goal.payoffs) payoff.blur = 1 - goal.safe - weights.nearCertainty * (enemyHorizon[1] ?? 0);
  }

  /** What the tokens that a piece carries add to its worth. */
  loadOf(piece: number): number {
    const { loads } = this.aims;
    return loads.size === 0 ? 0 : this.weights.load * this.point * (loads.get(piece) ?? 0);
  }

  /** Where points are safe on delivery, the errand counts for more than they do, as a blow does for striking first. */
  private zealFor({ forOne }: Goal, { race, objective }: ZonePayoff): number {
    if (forOne) return race > 0 ? this.weights.errand : 1;
    return this.aims.hauls.get(objective.site.name)?.banked ? this.weights.fetching : 1;
  }

  /** Whether a piece carries a token whose points it could yet make safe. */
  isDelivering(piece: number): boolean {
    const { hauls, loads } = this.aims;
    if (hauls.size === 0 || !loads.has(piece)) return false;
    return this.view.layout.sites.some(({ name, state }) => state.carrier === piece && hauls.get(name)?.banked);
  }

  /** The points that a piece's death would bring its enemy, by awards that count what is destroyed. */
  private pointsFor(piece: number): number {
    const { position } = this.view;
    const { armyPoint, unit } = this.aims.tallies;
    const payee = other(position.side[piece] as Side);
    const share =
      unit[payee] === 0 ? 0 : (unit[payee] * position.models[piece]) / position.membersOf(position.unit[piece]).length;
    return position.cost[piece] * armyPoint[payee] + share;
  }

  /** What a piece is worth in itself. */
  materialOf(piece: number): number {
    const fighting = this.view.position.cost[piece] * this.armyPoint;
    return Math.max(LEAST_SHARE * fighting, fighting + this.point * this.pointsFor(piece)) + this.loadOf(piece);
  }

  update(aims: Aims): this {
    const { view, weights } = this;
    const { goals, loads } = aims;
    this.aims = aims;
    this.goals = goals;
    const { rules, side } = view;
    const now = halfNow(view);
    let turnsLeft = 0;
    for (let half = now + 1; half < this.halves; half++) turnsLeft += this.chanceOf(half) / 2;
    if (!weights.clock) turnsLeft = weights.fightingTurns;
    this.remaining = turnsLeft / rules.rounds;
    this.replyChance = weights.clock ? this.chanceOf(now + 1) : 1;
    this.nextChance = weights.clock ? this.chanceOf(now + 2) : 1;
    this.shaking = weights.shaking > 0 && this.nextChance === 0 ? 1 : weights.shaking;
    this.wounds = weights.wounds * Math.min(1, turnsLeft / weights.woundTurns);
    this.attack = weights.attack - Math.max(0, weights.attack - 1) * Math.max(0, 1 - turnsLeft / weights.woundTurns);
    const { losses } = view.score;
    const army = Math.max(1, (losses.armyOf(0) + losses.armyOf(1)) / 2);
    this.armyPoint =
      (weights.material * Math.max(this.leastMaterial, Math.min(1, turnsLeft / weights.fightingTurns))) / army;
    this.averageModel = (this.armyPoint * army) / Math.max(FEW_MODELS, view.position.count / 2);

    const ownUrgency = this.wouldWin(side, this.imminent(goals, now, true) / 2) ? weights.urgency / 2 : 1;
    const enemyUrgency = this.wouldWin(other(side), this.imminent(goals, now, false)) ? weights.urgency : 1;
    let swing = 0;
    for (let i = 0; i < view.position.count; i++)
      if (!view.position.destroyed[i]) swing += weights.likelyShare * Math.abs(this.pointsFor(i));
    for (const load of loads.values()) swing += 2 * load;
    for (const goal of goals) {
      this.foresee(goal, now, 1, 1);
      for (const payoff of goal.payoffs) swing += this.swingOf(payoff);
      if (ownUrgency * enemyUrgency > 1) this.foresee(goal, now, ownUrgency, enemyUrgency);
    }
    this.bounties.update(aims, (award, payee) => this.open(award, payee));
    swing += weights.likelyKills * this.bounties.dearest;
    if (this.generalRole >= 0) this.generals = view.position.onTableOf(side).filter((piece) => this.isGeneral(piece));
    this.point = swing > 0 ? weights.scenario / swing : 0;
    const [toWin, toLose] = [this.pointsToWin(side), this.pointsToWin(other(side))];
    this.certainty = Math.max(1, swing / (toWin + toLose));
    this.concession = this.point > 0 ? Math.max(1, weights.general / toLose / this.point) : 1;
    for (const goal of goals) {
      goal.size = 0;
      for (const payoff of goal.payoffs) {
        payoff.gain *= this.point * goal.bias * this.zealFor(goal, payoff);
        payoff.denial *= this.point * goal.bias;
        goal.size += this.swingOf(payoff);
      }
    }
    this.role = roleOf(view, weights, goals);
    return this;
  }

  /** What a kill is worth to the killer's side, with the two standing like this. With no `killer`, it is any that is paid. */
  bounty(victim: number, victimShape: Shape, killerShape: Shape, killer = NO_ONE): number {
    return this.bounties.pointsFor(victim, victimShape, killerShape, killer) * this.point * this.certainty;
  }
}
