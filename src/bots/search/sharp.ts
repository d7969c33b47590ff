// Rehearses a few plans for each round against a quick bot's reply, with dice of its own, and plays the best with care.
import type { Key } from '../../base/random/stream.js';
import { Battle } from '../../game/battle/battle.js';
import { openRound } from '../../game/battle/deck.js';
import type { Answer, Player, Question } from '../../game/battle/question.js';
import type { View } from '../../game/battle/view.js';
import { NOBODY, other } from '../../rules/scenario/vocabulary.js';
import { SteadyBot } from '../steady.js';
import { type Weights, weightsWith } from '../weights.js';

/** As `steady` would play it, then bolder, warier, more for the zones, more for the fight, and all out. */
function plansFrom({ caution, prospect, pursuit, daring, attack, general, assassin }: Weights): Partial<Weights>[] {
  return [
    {},
    { caution: caution / 4, prospect: 2 * prospect, pursuit: 2 * pursuit },
    { caution: 3 * caution, general: 2 * general },
    { scenario: 2.5, daring: 0.8 * daring },
    { scenario: 0.4 },
    { attack: 2 * attack, assassin: 3 * assassin },
  ];
}

/** How hard it thinks in a rehearsal, where both sides are played many times over, and at the table. */
const QUICK: Partial<Weights> = {
  ring: 0,
  nudges: 0,
  charges: 5,
  shortenings: 1,
  lateOption: 0.4,
  leastThreat: 0.08,
  planLife: 0.6,
};
const THOROUGH: Partial<Weights> = {
  stakeToLook: 0,
  stakeToStop: 0,
  stakeToSwerve: 0,
  stakeToSearch: 0,
  stakeToOutflank: 0,
  slightCharge: 0,
  ring: 22,
  nudges: 10,
  charges: 20,
  openCharges: 8,
  leastThreat: 0.01,
  shortenings: 4,
  earlyOption: 0.6,
  planLife: 0,
};

/** Every plan meets the same dice. The worse half is dropped after two rehearsals, and the best is picked after four. */
const [HALVING, PICKING] = [2, 4];
/** In shares of the game. Where plans first come out this close, further rehearsals pick no better among them. */
const LEAST_STAKE = 0.03;
/** A card moves only a few models, so the other plans seldom matter where being bolder or warier does not. */
const PLANS_FOR_CARDS = 3;

interface Rehearsed {
  weights: Partial<Weights>;
  total: number;
}

function areClose(plans: readonly Rehearsed[]): boolean {
  const totals = plans.map(({ total }) => total);
  return Math.max(...totals) - Math.min(...totals) <= LEAST_STAKE;
}

const bestFirst = (plans: readonly Rehearsed[]): Rehearsed[] => plans.toSorted((p, q) => q.total - p.total);

export class SharpBot implements Player {
  private readonly player: SteadyBot;
  private readonly rehearsal: Battle;
  private readonly actors: SteadyBot[];
  private readonly plans: readonly Partial<Weights>[];
  private plannedRound = 0;

  constructor(
    private readonly view: View,
    key: Key,
    private readonly weights: Weights,
  ) {
    this.plans = plansFrom(weights);
    this.player = new SteadyBot(view, key, weightsWith(weights));
    // The bot's own key, so that a rehearsal tells it nothing of the real dice.
    this.rehearsal = new Battle(view.rules, { setup: key, dice: key });
    // The enemy's own whims come from this key too, so its stand-in must have others.
    const keyOf = ({ side }: View): Key => (side === view.side ? key : key.map((word) => ~word));
    this.actors = this.rehearsal.views.map((actor) => new SteadyBot(actor, keyOf(actor), weightsWith(weights, QUICK)));
  }

  begin(): void {
    this.plannedRound = 0;
    this.player.reweigh(weightsWith(this.weights, THOROUGH));
    this.player.begin();
  }

  private imagine(nth: number): void {
    this.view.imagine(this.rehearsal, this.view.game ^ ((nth + 1) << 24), (nth % 4) / 4 + 0.125);
  }

  /** Plays its turn and the enemy's next, or the rest of a round of cards. */
  private rehearse(plan: Partial<Weights>, nth: number): number {
    const { view, rehearsal, actors } = this;
    const own = actors[view.side];
    this.imagine(nth);
    own.reweigh(plan);
    rehearsal.playTurn(actors);
    const byTurns = view.rules.turns === 'alternate';
    while (!byTurns && rehearsal.state.deck.length > 0 && !rehearsal.over) rehearsal.playTurn(actors);
    own.reweigh(Object.fromEntries(Object.keys(plan).map((name) => [name, this.weights[name as keyof Weights]])));
    if (byTurns && !rehearsal.over) rehearsal.playTurn(actors);
    // Near the end it plays the game out, since only the result counts.
    if (rehearsal.over || view.round >= view.rules.rounds) return this.result();
    openRound(rehearsal.field);
    return own.standing();
  }

  private result(): number {
    const { side } = this.view;
    const { win, winMargin } = this.weights;
    const { winner, raw } = this.rehearsal.play(this.actors);
    const margin = raw[side] - raw[other(side)];
    return (winner === NOBODY ? 0 : winner === side ? win : -win) + (winMargin * margin) / (1 + raw[0] + raw[1]);
  }

  /** Rehearses the plans once each, and gives those that are worth choosing between. */
  private contenders(): Rehearsed[] {
    const { rules, round } = this.view;
    const once = (weights: Partial<Weights>): Rehearsed => ({ weights, total: this.rehearse(weights, 0) });
    const count = rules.turns === 'alternate' || round >= rules.rounds ? this.plans.length : PLANS_FOR_CARDS;
    const plans = this.plans.slice(0, count).map(once);
    if (areClose(plans)) return bestFirst(plans).slice(0, 1);
    plans.push(...this.plans.slice(count).map(once));
    // Plans that come to the very same thing on the same dice gave the same orders.
    return plans.filter(({ total }, k) => plans.findIndex((plan) => plan.total === total) === k);
  }

  private bestPlan(): Partial<Weights> {
    this.imagine(0);
    for (const actor of this.actors) actor.begin();
    let plans = this.contenders();
    for (let nth = 1; nth < PICKING && plans.length > 1; nth++) {
      if (nth === HALVING) plans = bestFirst(plans).slice(0, Math.max(2, Math.ceil(plans.length / 2)));
      for (const plan of plans) plan.total += this.rehearse(plan.weights, nth);
    }
    return bestFirst(plans)[0].weights;
  }

  private planRound(): void {
    if (this.plannedRound === this.view.round) return;
    this.plannedRound = this.view.round;
    this.player.reweigh(weightsWith(this.weights, THOROUGH, this.bestPlan()));
  }

  answer(question: Question): Answer {
    // One that takes up a game in the middle of a unit's turn goes on with the plan that it has.
    if (question.kind === 'order' || question.kind === 'target') this.plannedRound = this.view.round;
    if (question.kind === 'troop' || question.kind === 'activate' || question.kind === 'action') this.planRound();
    return this.player.answer(question);
  }
}
