import type { MarkerEffect, Rules } from '../../rules/scenario/rules.js';
import { SLOT } from '../../rules/scenario/variables.js';
import {
  BOTH,
  type Ending,
  NOBODY,
  other,
  type Side,
  type When,
  type Winner,
} from '../../rules/scenario/vocabulary.js';
import { NO_ONE, type Position } from '../position.js';
import { AwardCalculator, type Kill } from './awards.js';
import { type BoundAward, bindLayout, followedSlots, type Layout } from './layout.js';
import { changeBy, type MarkerChange } from './markers.js';
import { Score } from './score.js';
import { ScoreState } from './score-state.js';

export interface Outcome {
  /** Side a's and side b's points, and the same before balancing. */
  points: Float64Array;
  raw: Float64Array;
  winner: Winner;
  ending: Ending;
}

/** What is counted for each group of zones: how each look at it went, then the games that it decided. */
export const ZONE_COUNTS = ['first', 'second', 'tied', 'empty', 'decisive'] as const;
const [FIRST, SECOND, TIED, EMPTY, DECISIVE] = ZONE_COUNTS.keys();

/** Follows the scoring, to explain it. */
export interface ScoreListener {
  /** An award or tiebreak has been worked out; the calculator holds its figures. */
  measured(bound: BoundAward, tiebreak: boolean, kill?: Kill): void;
}

function ahead(a: number, b: number): Winner {
  return Math.abs(a - b) < 1e-9 ? NOBODY : a > b ? 0 : 1;
}

/** Scores one game after another. It is told of each moment, and reads the pieces where they stand. */
export class Scorer {
  readonly state: ScoreState;
  readonly calculator: AwardCalculator;
  /** Running counts over every game that it has scored, `ZONE_COUNTS` for each group. */
  readonly zoneCounts: Float64Array;
  listener?: ScoreListener;
  private readonly outcome: Outcome = {
    points: new Float64Array(2),
    raw: new Float64Array(2),
    winner: NOBODY,
    ending: 'points',
  };
  private tiebreakWinner?: Winner;
  private readonly followed: readonly number[];

  constructor(
    readonly rules: Rules,
    private readonly position: Position,
    readonly score = new Score(rules),
  ) {
    this.followed = followedSlots(rules);
    this.state = new ScoreState(rules, position, score);
    this.calculator = new AwardCalculator(this.state, position);
    this.zoneCounts = new Float64Array(ZONE_COUNTS.length * rules.groups.length);
  }

  /** Whether an ending has cut the game short. */
  get over(): boolean {
    return this.score.over;
  }

  begin(layout: Layout): void {
    this.score.begin(layout);
    this.state.setClock(1, NOBODY);
  }

  /** Moves the clock to a round, and to a side's turn in it. */
  at(round: number, active: Winner = NOBODY): void {
    this.score.round = round;
    this.state.setClock(round, active);
    this.moveZones();
  }

  /** Binds the rules afresh, if the round or a counter that some zone follows has moved. */
  private moveZones(): void {
    const { followed: slots, state } = this;
    if (slots.length === 0) return;
    const { setup } = this.score.layout;
    const was = (slot: number): number => setup.followed?.[slot] ?? Number(slot === SLOT.round);
    state.read({ slots, value: () => 0 }, 0);
    if (slots.every((slot) => state.scope[slot] === was(slot))) return;
    const followed = Object.fromEntries(slots.map((slot) => [slot, state.scope[slot]]));
    this.score.layout = bindLayout(this.rules, { ...setup, followed });
  }

  /** Whether any award would measure the table at this kind of moment, as the clock stands. */
  due(when: When): boolean {
    return this.rules.awards.some((award) => award.when === when && award.due.value(this.state.scope));
  }

  /** Changes a site, by binding the rules to the table afresh. */
  change(site: string, change: MarkerChange): void {
    const { setup } = this.score.layout;
    const changes = { ...setup.changes, [site]: { ...setup.changes?.[site], ...change } };
    this.score.layout = bindLayout(this.rules, { ...setup, changes });
  }

  /** Judges deaths that happen together, then removes the victims. */
  kill(kills: readonly Kill[]): void {
    const { position, rules } = this;
    if (this.over || kills.length === 0) return;
    for (const [k, bound] of this.score.layout.awards.entries()) {
      if (bound.award.when !== 'kill' || !bound.award.due.value(this.state.scope)) continue;
      for (const kill of kills) {
        if (kill.by < 0 || position.side[kill.by] === position.side[kill.victim]) continue;
        this.calculator.measureKill(bound, kill);
        this.settle(k, bound, kill);
      }
    }
    const victims = kills.map(({ victim }) => victim);
    const bereaved = BOTH.filter((side) =>
      victims.some((i) => position.side[i] === side && position.role[i] === rules.loseLast),
    );
    for (const { name, state } of rules.tokens.size > 0 ? this.score.layout.sites : []) {
      if (victims.includes(state.carrier))
        this.change(name, { carrier: NO_ONE, x: position.x[state.carrier], y: position.y[state.carrier] });
    }
    this.moveZones();
    position.remove(victims);
    this.state.losses.count(victims);
    const beaten = bereaved.filter((side) => !this.hasGeneral(side));
    if (beaten.length > 0) this.end(beaten.length > 1 ? NOBODY : other(beaten[0]), 'assassination');
    else if (this.due('kill')) this.checkWin();
  }

  startTurn(): void {
    if (this.over) return;
    this.payAll('turn-start');
    this.checkWin();
  }

  /** The end of the active side's turn. The second player's ends the round too. */
  endTurn(): void {
    const last = this.state.active !== this.state.first;
    if (this.over) return;
    this.payAll('turn-end');
    if (last) this.endRound();
    else this.checkWin();
  }

  endRound(): void {
    if (this.over) return;
    if (this.score.closedRound !== this.score.round) {
      this.score.closedRound = this.score.round;
      this.state.setClock(this.score.round, NOBODY);
      this.payAll('round-end');
      this.reveal();
    }
    this.checkWin();
    this.state.losses.startRound();
  }

  private reveal(): void {
    const { round, layout, offers } = this.score;
    for (const step of this.rules.setup) {
      if (step.kind !== 'placed') continue;
      if (round === step.hiddenUntil)
        for (const { name, zone } of layout.sites) if (zone === step) this.change(name, { revealed: true });
      if (round >= step.revealedFrom)
        for (const side of [layout.first, other(layout.first)]) offers.push({ side, does: 'reveal' });
    }
  }

  /** One of the scenario's cards, counted from 1 in each round, with the round's roll. */
  drawCard(card: number, roll: number): void {
    if (this.over) return;
    this.state.scope[SLOT.card] = card;
    this.state.scope[SLOT.roll] = roll;
    this.payAll('card');
    this.checkWin();
  }

  /** Ends the game. The outcome holds until the next game finishes. */
  finish(): Outcome {
    const { outcome, state } = this;
    const { ledger } = state;
    const { paid } = this.score;
    this.tiebreakWinner = undefined;
    if (this.score.victor === NOBODY) {
      state.setClock(this.score.round || this.rules.rounds, NOBODY);
      this.moveZones();
      this.payAll('game-end');
    }
    const a = ledger.points(0);
    const b = ledger.points(1);
    outcome.raw[0] = a;
    outcome.raw[1] = b;
    outcome.points[0] = ledger.balanced(a, b);
    outcome.points[1] = ledger.balanced(b, a);
    if (this.score.victor === NOBODY) {
      const level = outcome.points[0] === outcome.points[1];
      outcome.ending = level && this.rules.tiebreaks.length > 0 ? 'tiebreak' : 'points';
      outcome.winner = this.winnerOnPoints(a, b);
    } else {
      outcome.winner = this.score.victor;
      outcome.ending = this.score.ending;
    }
    for (let group = 0; group < paid.length && outcome.ending !== 'assassination'; group++) {
      if (!paid[group]) continue;
      const without = this.winnerOnPoints(ledger.points(0, group), ledger.points(1, group), true);
      if (without !== outcome.winner) this.zoneCounts[group * ZONE_COUNTS.length + DECISIVE]++;
    }
    return outcome;
  }

  private winnerOnPoints(a: number, b: number, supposing = false): Winner {
    const { ledger } = this.state;
    const winner = ahead(ledger.balanced(a, b), ledger.balanced(b, a));
    if (winner !== NOBODY) return winner;
    this.tiebreakWinner ??= this.breakTie(supposing);
    return this.tiebreakWinner;
  }

  private breakTie(supposing: boolean): Winner {
    const { calculator } = this;
    for (const bound of this.score.layout.tiebreaks) {
      calculator.measure(bound);
      if (!supposing) this.listener?.measured(bound, true);
      const winner = ahead(calculator.due[0], calculator.due[1]);
      if (winner !== NOBODY) return winner;
    }
    return NOBODY;
  }

  private hasGeneral(side: Side): boolean {
    const { position } = this;
    for (let i = 0; i < position.count; i++) {
      if (!position.destroyed[i] && position.side[i] === side && position.role[i] === this.rules.loseLast) return true;
    }
    return false;
  }

  /** With no victor, the game ends and is judged as at time. */
  private end(victor: Winner, ending: Ending): void {
    this.score.over = true;
    this.score.victor = victor;
    this.score.ending = ending;
  }

  private checkWin(): void {
    const { winIf } = this.rules;
    if (!winIf) return;
    const a = this.state.read(winIf, 0) !== 0;
    const b = this.state.read(winIf, 1) !== 0;
    if (a || b) this.end(ahead(Number(a), Number(b)), 'lead');
  }

  private payAll(when: When): void {
    // By index, since an award may change the layout for those after it.
    for (let k = 0; k < this.rules.awards.length; k++) {
      const bound = this.score.layout.awards[k];
      if (bound.award.when !== when || !bound.award.due.value(this.state.scope)) continue;
      this.calculator.measure(bound);
      this.countLooks(bound);
      this.calculator.creditZones(bound);
      // Who qualified is settled before the points that it brings can change that.
      const qualified = bound.award.after && BOTH.map((side) => this.state.read(bound.award.condition, side) !== 0);
      this.settle(k, bound);
      if (qualified && bound.award.after) this.affect(bound, bound.award.after, qualified);
    }
    if (when !== 'game-end') this.moveZones();
  }

  /** Does what an award does to each zone that a side holds and that is worth something to it, or leaves that side the choice. */
  private affect({ objectives }: BoundAward, effect: MarkerEffect, qualified: readonly boolean[]): void {
    const { holder, worths, exists } = this.calculator.holding;
    for (const [z, { site }] of objectives.entries()) {
      const side = holder[z] as Winner;
      if (side === NOBODY || !exists[z] || !qualified[side] || worths[2 * z + side] <= 0) continue;
      if (effect.does === 'seize' && site.state.owner === side) continue;
      if (effect.optional || effect.does === 'move')
        this.score.offers.push({ side, does: effect.does, site: site.name, effect });
      else this.change(site.name, changeBy(effect, side));
    }
  }

  private settle(index: number, bound: BoundAward, kill?: Kill): void {
    const { due } = this.calculator;
    const a = this.state.ledger.add(bound.award.counter, 0, due[0]);
    const b = this.state.ledger.add(bound.award.counter, 1, due[1]);
    this.score.awardPoints[index] += a + b;
    if (a !== 0 || b !== 0) this.score.awardPaid[index] = 1;
    this.listener?.measured(bound, false, kill);
  }

  private countLooks({ objectives }: BoundAward): void {
    const { exists, holder, occupied } = this.calculator.holding;
    for (let z = 0; z < objectives.length; z++) {
      if (!exists[z]) continue;
      const unheld = occupied[z] ? TIED : EMPTY;
      const look = holder[z] === NOBODY ? unheld : holder[z] === this.state.first ? FIRST : SECOND;
      this.zoneCounts[objectives[z].site.group * ZONE_COUNTS.length + look]++;
    }
  }
}
