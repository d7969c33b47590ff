// Where a scenario scores once, at the end, its outcome follows from who has what in each zone. Few such standings ever
// come up, so each is scored once and remembered.
import type { Formula } from '../scenario/expression.js';
import type { Rules } from '../scenario/rules.js';
import { SLOT } from '../scenario/variables.js';
import type { Side } from '../scenario/vocabulary.js';
import type { Layout } from './layout.js';
import type { Outcome, Scorer } from './scorer.js';
import { packs, type Standings, UNPACKED } from './standings.js';

/** Standings share so many slots, each with the last one that came to it. A Map would keep missing the processor's cache. */
const SLOT_BITS = 16;
const MOST_ENDGAMES = 8192;
/** What differs between games with the same standing. */
const PASSING: readonly number[] = [SLOT.round, SLOT.turn, SLOT.army, SLOT.enemy_army];

export interface Endgame {
  first: Side;
  outcome: Outcome;
  /** Each entry adds 1 to that one of the scorer's zone counts. */
  looks: number[];
}

export function hasEndgames({ setup, awards, tiebreaks, zones, table }: Rules): boolean {
  const steady = (formula?: Formula): boolean => !formula?.slots.some((slot) => PASSING.includes(slot));
  return (
    packs(awards) &&
    setup.length + tiebreaks.length === 0 &&
    !table.fill &&
    zones.every((zone) => zone.kind === 'fixed' && zone.exists.slots.length === 0) &&
    awards.every(
      ({ when, due, condition, points, targets }) =>
        when === 'game-end' &&
        [due, condition, points].every(steady) &&
        targets.every(({ worth }) => worth.slots.every((slot) => slot === SLOT.is_a || slot === SLOT.is_first)),
    )
  );
}

/** For rules that `hasEndgames`, in games where nobody dies. */
export class Endgames {
  /** Pairs of a standing and its endgame, counted from 1. */
  private readonly slots = new Int32Array(2 << SLOT_BITS);
  /** Many standings end alike, and share an endgame. */
  private readonly numbers = new Map<string, number>();
  private readonly endgames: Endgame[] = [];
  private readonly repeats = new Int32Array(MOST_ENDGAMES + 1);
  private readonly before: Float64Array;

  /** `standings` has one for each first player. */
  constructor(
    private readonly scorer: Scorer,
    private readonly standings: readonly Standings[],
  ) {
    this.before = scorer.zoneCounts.slice();
  }

  /** Counts the game as the pieces stand. If it cannot, the game must be scored as any other is. */
  count(first: Side): boolean {
    const { slots } = this;
    const standing = this.standings[first].of();
    if (standing === UNPACKED) return false;
    const slot = 2 * (standing >> SLOT_BITS === 0 ? standing : Math.imul(standing, 0x9e3779b1) >>> (32 - SLOT_BITS));
    if (slots[slot] !== standing || slots[slot + 1] === 0) {
      if (this.endgames.length === MOST_ENDGAMES) return false;
      slots[slot] = standing;
      slots[slot + 1] = this.learn(this.standings[first].layout);
    }
    this.repeats[slots[slot + 1]]++;
    return true;
  }

  /** Tells of the games counted since it was last asked, and adds them to the scorer's zone counts. */
  drain(tell: (endgame: Endgame, games: number) => void): void {
    for (const [k, endgame] of this.endgames.entries()) {
      const games = this.repeats[k + 1];
      if (games === 0) continue;
      for (const look of endgame.looks) this.scorer.zoneCounts[look] += games;
      tell(endgame, games);
    }
    this.repeats.fill(0);
  }

  private learn(layout: Layout): number {
    const { scorer, before } = this;
    const { zoneCounts } = scorer;
    before.set(zoneCounts);
    scorer.begin(layout);
    const { points, raw, winner, ending } = scorer.finish();
    const looks: number[] = [];
    for (let k = 0; k < before.length; k++) for (; zoneCounts[k] > before[k]; zoneCounts[k]--) looks.push(k);
    const name = `${layout.first} ${raw[0]} ${raw[1]} ${looks}`;
    const number =
      this.numbers.get(name) ??
      this.endgames.push({
        first: layout.first,
        outcome: { points: points.slice(), raw: raw.slice(), winner, ending },
        looks,
      });
    this.numbers.set(name, number);
    return number;
  }
}
