import type { Rules } from '../../rules/scenario/rules.js';
import { SLOT } from '../../rules/scenario/variables.js';
import type { Side } from '../../rules/scenario/vocabulary.js';
import type { Score } from './score.js';

/** Points are kept to hundredths, so that tallies stay whole numbers and tenths add up. Adding 0 turns -0 into 0. */
function toHundredths(points: number): number {
  return Math.round(points * 100) / 100 + 0;
}

/** Whole totals below this have their balanced points remembered. */
const REMEMBERED = 64;

/** A game's points by counter and side, and how many of them each zone brought in. */
export class Ledger {
  private readonly totals: Float64Array;
  private readonly credits: Float64Array;
  private readonly stride: number;
  private readonly scope: Float64Array;
  private readonly remembered = new Float64Array(REMEMBERED * REMEMBERED).fill(Number.NaN);
  private readonly paid: Uint8Array;

  constructor(
    private readonly rules: Rules,
    { totals, credits, paid }: Score,
  ) {
    this.stride = totals.length;
    this.totals = totals;
    this.credits = credits;
    this.paid = paid;
    this.scope = new Float64Array(rules.scopeSize);
  }

  /** Returns what the side gains by it, which a cap may make less. */
  add(counter: number, side: Side, points: number): number {
    if (points === 0) return 0;
    const before = this.counter(counter, side);
    this.totals[2 * counter + side] += points;
    return this.counter(counter, side) - before;
  }

  /** Notes that a side would have had so many points fewer without a group of zones. */
  credit(group: number, counter: number, side: Side, points: number): void {
    if (points === 0) return;
    this.credits[group * this.stride + 2 * counter + side] += points;
    this.paid[group] = 1;
  }

  counter(counter: number, side: Side, withoutGroup = -1): number {
    const k = 2 * counter + side;
    const lost = withoutGroup < 0 ? 0 : this.credits[withoutGroup * this.stride + k];
    return Math.min(this.rules.counters[counter].cap, this.totals[k] - lost);
  }

  /** A side's points before balancing. */
  points(side: Side, withoutGroup = -1): number {
    const { counters } = this.rules;
    let points = 0;
    for (let c = 0; c < counters.length; c++) if (counters[c].scores) points += this.counter(c, side, withoutGroup);
    return toHundredths(points);
  }

  /** What a total becomes, beside the opponent's, under the first row of the balancing table that applies. */
  balanced(own: number, enemy: number): number {
    const { balancing } = this.rules;
    if (balancing.length === 0) return own;
    const small = own === (own & (REMEMBERED - 1)) && enemy === (enemy & (REMEMBERED - 1));
    const known = small ? this.remembered[own * REMEMBERED + enemy] : Number.NaN;
    if (!Number.isNaN(known)) return known;
    const { scope } = this;
    scope[SLOT.high] = Math.max(own, enemy);
    scope[SLOT.low] = Math.min(own, enemy);
    const row = balancing.find(({ applies }) => applies.value(scope));
    const points = row ? toHundredths((own >= enemy ? row.high : row.low).value(scope)) : own;
    if (small) this.remembered[own * REMEMBERED + enemy] = points;
    return points;
  }
}
