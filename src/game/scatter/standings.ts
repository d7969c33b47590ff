// Packs each zone's holder, or each side's total there, into one integer. A piece is a bit, so there are 32 at most.
import { type Award, EVERY_ROLE } from '../../rules/scenario/rules.js';
import { type Measure, NOBODY } from '../../rules/scenario/vocabulary.js';
import type { Position } from '../position.js';
import { Holding } from '../scoring/holding.js';
import type { BoundAward, Layout } from '../scoring/layout.js';
import type { Probe } from '../scoring/probe.js';
import type { Probes } from '../scoring/probes.js';
import type { Scorer } from '../scoring/scorer.js';
import { holderBits, SummedZones } from './summed-zones.js';

export const UNPACKED = -1;
/** A zone that is held takes two bits, and one that is counted takes these for each side. */
const TOTAL_BITS = 7;
const MOST_TOTAL = (1 << TOTAL_BITS) - 1;
const MOST_BITS = 29;

/** Whether every piece counts by one measure, and all of the zones fit. */
export function packs(awards: readonly Award[]): boolean {
  const bits = awards.reduce(
    (sum, { targets, mode }) => sum + targets.length * (mode === 'count' ? 2 * TOTAL_BITS : 2),
    0,
  );
  return (
    bits <= MOST_BITS &&
    awards.every(
      ({ measure, presence, contest, least, most, ownersChoice, mode }) =>
        measure === awards[0].measure &&
        measure !== 'best-cost' &&
        presence.roles === EVERY_ROLE &&
        presence.formation === 'none' &&
        !presence.wholeUnit &&
        !contest &&
        least <= 0 &&
        most === Infinity &&
        !(ownersChoice && mode !== 'hold'),
    )
  );
}

/** Adds up a set of pieces a byte at a time. A sum has side a's total above side b's. */
class Scales {
  readonly sums = new Int16Array(4 * 256);
  /** The pieces that weigh anything, and those of side b. */
  weighty = 0;
  ofB = 0;
  /** Whether the totals are whole, and small enough. */
  fit = false;
  private mustering = -1;

  follow(position: Position, weights: Float64Array): void {
    if (this.mustering === position.mustering) return;
    const { sums } = this;
    const totals = [0, 0];
    this.mustering = position.mustering;
    this.weighty = this.ofB = 0;
    this.fit = position.count <= 32;
    for (let i = 0; i < position.count && this.fit; i++) {
      const side = position.side[i];
      const [byte, bit] = [256 * (i >> 3), 1 << (i & 7)];
      totals[side] += weights[i];
      this.fit = weights[i] === (weights[i] & MOST_TOTAL) && totals[side] <= MOST_TOTAL;
      this.weighty |= Number(weights[i] > 0) << i;
      this.ofB |= side << i;
      for (let rest = byte; rest < byte + bit; rest++)
        sums[rest + bit] = sums[rest] + (weights[i] << (side ? 0 : TOTAL_BITS));
    }
  }
}

/** Scenarios on one stage share their scales. */
const scalesOf = new WeakMap<Position, Map<Award['measure'], Scales>>();

export class Standings {
  /** What the last standing's zone counts follow from. It is the standing itself, unless the zones are summed. */
  looks = 0;
  private readonly scales: Scales;
  private readonly measure: Measure;
  private readonly summed?: SummedZones;
  /** For each zone of each award in turn: side a's probe and side b's, by their indices in the grid. */
  private readonly indices: Int16Array;
  private readonly awards: { bound: BoundAward; zones: number; counts: boolean; once: number; choice?: Holding }[];

  constructor(
    readonly layout: Layout,
    private readonly position: Position,
    private readonly probes: Probes,
    { rules, state }: Scorer,
  ) {
    this.summed = SummedZones.of(rules, layout, state.ledger, MOST_TOTAL);
    const measure = layout.awards[0]?.award.measure ?? 'models';
    const known = scalesOf.get(position) ?? new Map();
    this.scales = known.get(measure) ?? new Scales();
    scalesOf.set(position, known.set(measure, this.scales));
    this.measure = measure;
    this.indices = Int16Array.from(
      layout.awards.flatMap(({ objectives }) =>
        objectives.flatMap(({ probes: pair }) => pair.map(({ index }) => index)),
      ),
    );
    this.awards = layout.awards.map((bound) => ({
      bound,
      zones: bound.objectives.length,
      counts: bound.award.mode === 'count',
      once: bound.award.once ? -1 : 0,
      choice: bound.award.ownersChoice ? this.holdingFor(bound) : undefined,
    }));
  }

  private holdingFor({ objectives }: BoundAward): Holding {
    const holding = new Holding(this.position);
    holding.reserve(objectives.length);
    holding.exists.fill(1);
    holding.worths.set(objectives.flatMap(({ steadyWorth = [] }) => [...steadyWorth]));
    return holding;
  }

  /** The pieces that each side's own probe admits. */
  private inside(pair: readonly [Probe, Probe]): number {
    let inside = 0;
    for (let side = 0; side < 2; side++) {
      const probe = pair[side];
      for (let k = probe.survey(this.position) - 1; k >= 0; k--)
        inside |= Number(this.position.side[probe.pieces[k]] === side) << probe.pieces[k];
    }
    return inside;
  }

  /** As the pieces stand now, all of them alive. */
  of(): number {
    const { scales, indices, awards } = this;
    scales.follow(this.position, this.position.weights(this.measure));
    if (!scales.fit) return UNPACKED;
    const { sums, ofB } = scales;
    const members = this.probes.survey(this.position);
    let standing: number = this.layout.first;
    for (let k = 0, at = 0; k < awards.length; k++) {
      const { bound, zones, counts, once, choice } = awards[k];
      let counted = 0;
      for (let z = 0; z < zones; z++, at += 2) {
        const all =
          indices[at] < 0
            ? this.inside(bound.objectives[z].probes)
            : (members[indices[at]] & ~ofB) | (members[indices[at + 1]] & ofB);
        const set = all & ~(counted & once);
        const sum =
          sums[set & 255] + sums[256 + ((set >> 8) & 255)] + sums[512 + ((set >> 16) & 255)] + sums[768 + (set >>> 24)];
        counted |= all;
        standing = counts
          ? (standing << (2 * TOTAL_BITS)) | sum
          : (standing << 2) | holderBits(sum >> TOTAL_BITS, sum & MOST_TOTAL);
      }
      if (choice && this.anyUndecided(bound, scales.weighty & ~counted))
        standing = this.chosen(bound, choice, standing >> (2 * zones));
    }
    this.looks = standing;
    return this.summed ? this.shortened(standing, this.summed) : standing;
  }

  private shortened(standing: number, summed: SummedZones): number {
    const a = (standing >> (3 * TOTAL_BITS)) & MOST_TOTAL;
    const b = (standing >> (2 * TOTAL_BITS)) & MOST_TOTAL;
    const nextA = (standing >> TOTAL_BITS) & MOST_TOTAL;
    const nextB = standing & MOST_TOTAL;
    const first = this.layout.first << (MOST_BITS - 1);
    this.looks = (1 << MOST_BITS) | first | summed.looks(a, b, nextA, nextB);
    return first | summed.points(a, b, nextA, nextB);
  }

  private anyUndecided({ choosers }: BoundAward, uncounted: number): boolean {
    if (!choosers || choosers[0].index < 0) return uncounted !== 0;
    const members = this.probes.survey(this.position);
    return (uncounted & (members[choosers[0].index] | members[choosers[1].index])) !== 0;
  }

  private chosen(bound: BoundAward, holding: Holding, before: number): number {
    const { holder, occupied } = holding;
    holding.weigh(bound, this.layout.first, NOBODY);
    let standing = before;
    for (let z = 0; z < holder.length; z++) standing = (standing << 2) | (occupied[z] + holder[z] - NOBODY);
    return standing;
  }
}
