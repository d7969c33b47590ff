// Reads a scenario's compiled rules for what is worth doing, and when, by asking the scorer what it would pay.
import { overlap } from '../../base/geometry/distance.js';
import { highest, lowest } from '../../base/random/dice.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE, type Position } from '../../game/position.js';
import { AwardCalculator } from '../../game/scoring/awards.js';
import { type BoundAward, followedSlots, type Layout, layoutIn } from '../../game/scoring/layout.js';
import { ScoreState } from '../../game/scoring/score-state.js';
import type { Award, Rules } from '../../rules/scenario/rules.js';
import { SLOT } from '../../rules/scenario/variables.js';
import { NOBODY, other, type Side, type When, type Winner } from '../../rules/scenario/vocabulary.js';
import type { Weights } from '../weights.js';
import { destinationsOf } from './destinations.js';
import { Goal } from './goal.js';
import { roomFor } from './marker-choice.js';
import { ZonePayoff } from './zone-payoff.js';

/** A time at which awards may pay. A round has two halves: the players' turns, or the halves of its deck. */
interface Moment {
  when: When;
  half: number;
  round: number;
  /** Whose turn it is: 0 for the first player and 1 for the second. */
  order: Winner;
  card: number;
  roll: number;
  chance: number;
}

const MOST_ROLLS = 20;

export function halvesOf({ rounds, extraRound }: Rules): number {
  return 2 * (extraRound > 0 ? rounds + 1 : rounds);
}

function momentsOf(rules: Rules): Moment[] {
  const { rounds, extraRound, cards, turns } = rules;
  const moments: Moment[] = [];
  const [low, high] = cards?.roll ? [lowest(cards.roll), highest(cards.roll)] : [0, 0];
  const rolls = Math.min(MOST_ROLLS, high - low + 1);
  for (let round = 1; 2 * round <= halvesOf(rules); round++) {
    const played = round > rounds ? extraRound : 1;
    const add = (when: When, half: number, chance: number, more?: Partial<Moment>): void => {
      moments.push({ when, half: 2 * round - 2 + half, round, order: NOBODY, card: 0, roll: 0, chance, ...more });
    };
    if (turns === 'alternate') for (const order of [0, 1] as const) add('turn-end', order, played, { order });
    // A turn starts with the pieces where the turn before left them.
    if (turns === 'alternate') for (const order of [0, 1] as const) add('turn-start', order - 1, played, { order });
    for (let card = 1; card <= (cards?.count ?? 0); card++) {
      for (let k = 0; k < rolls; k++) {
        const roll = low + Math.floor(((k + 0.5) * (high - low + 1)) / rolls);
        add('card', 2 * card > (cards?.count ?? 0) + 1 ? 1 : 0, played / rolls, { card, roll });
      }
    }
    add('round-end', 1, played);
    if (round >= rounds) add('game-end', 1, round > rounds ? extraRound : 1 - extraRound);
  }
  return moments.filter(
    ({ when, half, chance }) => half >= 0 && chance > 0 && rules.awards.some((award) => award.when === when),
  );
}

/** Works out one side's goals for each game. */
export class GoalFinder {
  /** The points that each carrier's tokens will score where they are, as of the last search. */
  loads = new Map<number, number>();
  private readonly state: ScoreState;
  private readonly calculator: AwardCalculator;
  private readonly moments: Moment[];
  private readonly rules: Rules;
  private readonly position: Position;
  private readonly side: Side;

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {
    const { rules, position, side } = view;
    this.rules = rules;
    this.position = position;
    this.side = side;
    this.state = new ScoreState(rules, position);
    this.calculator = new AwardCalculator(this.state, position);
    this.moments = momentsOf(rules);
  }

  /** Each award's payoffs, averaged over all that the table may be. A zone that may lie in several places has one for each. */
  private payoffs(): ZonePayoff[][] {
    const { possibleTables } = this.view;
    const { rules, position, weights } = this;
    const found = rules.awards.map(() => new Map<string, ZonePayoff>());
    const forecasts = possibleTables.flatMap(({ layout }) => this.byRound(layout));
    for (const { layout, moments } of forecasts) {
      this.state.begin(layout);
      for (const [a, bound] of layout.awards.entries()) {
        const { award, objectives } = bound;
        if (award.mode !== 'hold' && award.mode !== 'count') continue;
        const payoffs = objectives.map((objective, z) => {
          const key = forecasts.length > 1 ? JSON.stringify([objective.site.name, objective.site.regions]) : String(z);
          const payoff =
            found[a].get(key) ??
            new ZonePayoff(award, objective, position, weights, halvesOf(rules), this.carriersFor(bound));
          found[a].set(key, payoff);
          return payoff;
        });
        this.price(bound, payoffs, layout.first, 1 / possibleTables.length, moments);
      }
    }
    this.loads = new Map();
    return found.map((payoffs, a) => this.allowForChange(this.view.layout.awards[a], [...payoffs.values()]));
  }

  /** The layouts that a table will have, each with the moments that it is scored at. */
  private byRound(layout: Layout): { layout: Layout; moments: readonly Moment[] }[] {
    const { rules, moments, view } = this;
    if (followedSlots(rules).length === 0) return [{ layout, moments }];
    const rounds = new Set(moments.map(({ round }) => round).filter((round) => round >= view.round));
    return [...rounds].map((round) => ({
      layout: layoutIn(rules, layout, round),
      moments: moments.filter((moment) => moment.round === round),
    }));
  }

  /** For tokens: 1 for each piece that could carry one more and score it. */
  private carriersFor(bound: BoundAward): Float64Array | undefined {
    if (bound.award.keptBy !== 'carrier') return undefined;
    const { position } = this;
    return Float64Array.from({ length: position.count }, (_, piece) =>
      Number(this.view.mayCarry(piece) && roomFor(position, bound, piece) > 0),
    );
  }

  /** A zone that stays with whoever takes it, or goes once it has paid, is a race. A token that is taken is its carrier's load. */
  private allowForChange(bound: BoundAward, payoffs: ZonePayoff[]): ZonePayoff[] {
    const { keptBy, after } = bound.award;
    const once = after?.does === 'destroy' || after?.does === 'put-back';
    if (!keptBy && !once) return payoffs;
    const whole = (schedule: readonly number[]): number =>
      schedule.reduce((sum, due) => (once ? Math.max(sum, due) : sum + due), 0);
    const open = payoffs.filter((payoff) => {
      const { carrier, owner } = payoff.objective.site.state;
      const [gain, denial] = [whole(payoff.gains), whole(payoff.denials)];
      payoff.race = { gain: owner === this.side ? 0 : gain, denial: owner === other(this.side) ? 0 : denial };
      if (owner !== NOBODY) payoff.race[owner === this.side ? 'denial' : 'gain'] = gain + denial;
      if (carrier === NO_ONE) return gain + denial > 0;
      this.loads.set(
        carrier,
        (this.loads.get(carrier) ?? 0) + (this.position.side[carrier] === this.side ? gain : denial),
      );
      return false;
    });
    return [...open, ...this.deliveries(bound)];
  }

  /** What carriers gain by being where their tokens pay more, as zones that count them. */
  private deliveries(bound: BoundAward): ZonePayoff[] {
    const { award } = bound;
    const counting: Award = {
      ...award,
      mode: 'count',
      keptBy: undefined,
      points: undefined,
      targets: award.targets.slice(0, 1),
    };
    return destinationsOf(bound, this.view, this.state).map(({ objective, gains }) => {
      const payoff = new ZonePayoff(counting, objective, this.position, this.weights, halvesOf(this.rules), gains);
      this.price({ award: counting, objectives: [objective] }, [payoff], this.view.layout.first, 1);
      if (award.after) payoff.race = { gain: Math.max(...payoff.gains), denial: Math.max(...payoff.denials) };
      return payoff;
    });
  }

  find(): Goal[] {
    const { side } = this;
    const goals: Goal[] = [];
    for (const [a, payoffs] of this.payoffs().entries()) {
      const award = this.rules.awards[a];
      const own = payoffs.map((payoff) => {
        const probe = payoff.objective.probes[side];
        const same = ({ payoffs: [known] }: Goal): boolean => {
          const { region, contact, range } = known.objective.probes[side];
          return (
            (region === probe.region ||
              (region.extent + probe.region.extent === 0 &&
                region.x === probe.region.x &&
                region.y === probe.region.y)) &&
            contact === probe.contact &&
            range === probe.range &&
            known.alone === payoff.alone
          );
        };
        const goal = goals.find(same) ?? goals[goals.push(new Goal()) - 1];
        goal.payoffs.push(payoff);
        return goal;
      });
      if (!award.once || award.contest) continue;
      const regionOf = (goal: Goal) => goal.payoffs[0].objective.probes[side].region;
      for (const [z, goal] of own.entries()) {
        goal.earlier.push(...own.slice(0, z).filter((earlier) => overlap(regionOf(earlier), regionOf(goal))));
      }
    }
    return goals;
  }

  /** The most that a side's zones might bring to an award, before its own expression. */
  private likelyMost({ award, objectives }: BoundAward, payoffs: readonly ZonePayoff[], side: Side): number {
    const { position, state } = this;
    const worths = objectives.map(({ worth }) => Math.abs(state.read(worth, side)));
    if (award.mode === 'hold') return worths.reduce((sum, worth) => sum + worth, 0) || 1;
    let weight = 0;
    for (let i = 0; i < position.count; i++) if (position.side[i] === side) weight += payoffs[0].weightOf(i);
    return (
      Math.max(...worths) * Math.min(award.most * objectives.length, Math.max(1, this.weights.likelyShare * weight)) ||
      1
    );
  }

  private price(
    bound: BoundAward,
    payoffs: readonly ZonePayoff[],
    first: Side,
    likelihood: number,
    moments = this.moments as readonly Moment[],
  ): void {
    const { state, calculator, side } = this;
    const { award } = bound;
    const enemy = other(side);
    const margin = (own: number, theirs: number): number =>
      calculator.pay(award, side, own, theirs) - calculator.pay(award, enemy, theirs, own);
    for (const { when, half, round, order, card, roll, chance } of moments) {
      if (when !== award.when || payoffs.length === 0) continue;
      state.setClock(round, order === NOBODY ? NOBODY : order === 0 ? first : other(first));
      state.scope[SLOT.card] = card;
      state.scope[SLOT.roll] = roll;
      if (!award.due.value(state.scope)) continue;
      let [gain, denial] = [1, 1];
      if (award.points || award.condition.slots.length > 0) {
        // An award's expression may be a step, so its slope is taken from end to end, and at two levels of the other side.
        const own = this.likelyMost(bound, payoffs, side);
        const theirs = this.likelyMost(bound, payoffs, enemy);
        gain = (margin(own, 0) - margin(0, 0) + margin(own, theirs / 2) - margin(0, theirs / 2)) / (2 * own);
        denial = (margin(0, 0) - margin(0, theirs) + margin(own / 2, 0) - margin(own / 2, theirs)) / (2 * theirs);
      }
      for (const payoff of payoffs) {
        const { site, worth } = payoff.objective;
        if (!site.exists.value(state.scope)) continue;
        payoff.gains[half] += likelihood * chance * gain * state.read(worth, side);
        payoff.denials[half] += likelihood * chance * denial * state.read(worth, enemy);
      }
    }
  }
}
