// What the awards for kills would pay.
import type { Shape } from '../../base/geometry/shape.js';
import { remembered } from '../../base/remembered.js';
import type { View } from '../../game/battle/view.js';
import { MOST_PIECES, NO_ONE } from '../../game/position.js';
import { AwardCalculator } from '../../game/scoring/awards.js';
import type { BoundAward } from '../../game/scoring/layout.js';
import type { Award } from '../../rules/scenario/rules.js';
import { BOTH, other, type Side } from '../../rules/scenario/vocabulary.js';
import type { Aims } from './goal-finder.js';

interface Bounty {
  bound: BoundAward;
  /** What it pays for each victim, with that and its killer out of the zones or in. NaN until it is asked. */
  prices: number[];
}

export class Bounties {
  /** The most points that one kill could pay. */
  dearest = 0;
  /** The awards that can still pay each side. */
  private readonly awards: [Bounty[], Bounty[]] = [[], []];
  private readonly prices = new Map<Award, number[]>();
  /** For each piece and each side's bounties: where it was last asked about, and the answer. */
  private readonly places = new Float64Array(6 * MOST_PIECES);
  private readonly due = [0, 0];
  private dueIn = -1;
  private pricedFor = '';
  private aims!: Aims;
  private readonly calculator: AwardCalculator;

  constructor(private readonly view: View) {
    this.calculator = new AwardCalculator(view.score, view.position);
  }

  /** `isOpen` says whether an award can pay a side any more. */
  update(aims: Aims, isOpen: (award: Award, payee: Side) => boolean): void {
    const { layout, position } = this.view;
    this.renewPrices(aims);
    for (const payee of BOTH)
      this.awards[payee] = layout.awards
        .filter(({ award }) => award.when === 'kill' && isOpen(award, payee))
        .map((bound) => this.bountyOf(bound));
    this.dueIn = -1;
    this.places.fill(Number.NaN, 0, 6 * position.count);
  }

  mayPay(payee: number): boolean {
    return this.awards[payee].length > 0;
  }

  /** Kills are priced once a round, or where the price may hang on the play, for each plan. */
  private renewPrices(aims: Aims): void {
    const { position, round } = this.view;
    const moment = `${position.mustering} ${round}`;
    if (moment === this.pricedFor && aims === this.aims) return;
    this.pricedFor = moment;
    this.aims = aims;
    this.dearest = 0;
    this.prices.clear();
    for (const bound of this.view.layout.awards) {
      if (bound.award.when !== 'kill') continue;
      const bounty = this.bountyOf(bound);
      for (let i = 0; i < position.count; i++)
        this.dearest = Math.max(this.dearest, this.priceOf(bounty, i, true, true));
    }
  }

  private bountyOf(bound: BoundAward): Bounty {
    const blank = (): number[] => Array<number>(4 * this.view.position.count).fill(Number.NaN);
    return { bound, prices: remembered(this.prices, bound.award, blank) };
  }

  private priceOf({ bound: { award }, prices }: Bounty, victim: number, victimIn: boolean, killerIn: boolean): number {
    const at = 4 * victim + 2 * Number(victimIn) + Number(killerIn);
    if (Number.isNaN(prices[at]))
      prices[at] = this.calculator.priceVictim(
        award,
        victim,
        other(this.view.position.side[victim] as Side),
        victimIn,
        killerIn,
      );
    return prices[at];
  }

  /** A bit for each of a side's bounties in whose zones a footprint is. */
  private zonesOf(shape: Shape, payee: Side): number {
    const bounties = this.awards[payee];
    let bits = 0;
    for (let b = 0; b < bounties.length; b++) if (this.calculator.isIn(bounties[b].bound, shape, payee)) bits |= 1 << b;
    return bits;
  }

  /** The same for a piece that stands like this. It is mostly asked about one place many times over. */
  private zonesAt(piece: number, shape: Shape, payee: Side): number {
    const { places } = this;
    const at = 3 * (2 * piece + payee);
    if (places[at] !== shape.x || places[at + 1] !== shape.y) {
      places[at] = shape.x;
      places[at + 1] = shape.y;
      places[at + 2] = this.zonesOf(shape, payee);
    }
    return places[at + 2];
  }

  /** A bit for each of a side's bounties that pays in this turn. */
  private dueTo(payee: Side): number {
    const { turnId, score } = this.view;
    if (this.dueIn !== turnId) {
      this.dueIn = turnId;
      for (const [side, bounties] of this.awards.entries())
        this.due[side] = bounties.reduce(
          (bits, { bound }, b) => (bound.award.due.value(score.scope) ? bits | (1 << b) : bits),
          0,
        );
    }
    return this.due[payee];
  }

  /** What a kill would pay the killer's side, with the two standing like this. */
  pointsFor(victim: number, victimShape: Shape, killerShape: Shape, killer: number): number {
    const { position, score, rules } = this.view;
    const payee = other(position.side[victim] as Side);
    const bounties = this.awards[payee];
    const victimIn = this.zonesAt(victim, victimShape, payee);
    const killerIn = killer === NO_ONE ? this.zonesOf(killerShape, payee) : this.zonesAt(killer, killerShape, payee);
    const due = this.dueTo(payee);
    let points = 0;
    for (let b = 0; b < bounties.length; b++) {
      const { award } = bounties[b].bound;
      if (!((due >> b) & 1) || (killer !== NO_ONE && !position.hasRole(killer, award.killers))) continue;
      const price = this.priceOf(bounties[b], victim, ((victimIn >> b) & 1) === 1, ((killerIn >> b) & 1) === 1);
      const room = rules.counters[award.counter].cap - score.ledger.counter(award.counter, payee);
      points += Math.min(price, room) * this.aims.tallies.counters[award.counter][payee];
    }
    return points;
  }
}
