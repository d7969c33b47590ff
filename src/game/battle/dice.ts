// Handfuls of dice: rolling them, and the chance of each total.
import type { Stream } from '../../base/random/stream.js';

/** With `rerolls`, a die that shows 1 is rolled again, once. */
export function rollTotal(dice: number, sides: number, stream: Stream, rerolls = false): number {
  let total = dice;
  for (let k = 0; k < dice; k++) {
    const face = stream.below(sides);
    total += face === 0 && rerolls ? stream.below(sides) : face;
  }
  return total;
}

/** How many of so many dice show `needed` or more. */
export function successes(dice: number, sides: number, needed: number, stream: Stream): number {
  let count = 0;
  for (let k = 0; k < dice; k++) if (stream.below(sides) + 1 >= needed) count++;
  return count;
}

/** What a roll must come to, where all ones always fails and all top faces always passes. */
export function neededOn(dice: number, sides: number, needed: number): number {
  return Math.max(dice + 1, Math.min(dice * sides, needed));
}

/** The chance of each total, and of that total or more. */
export interface Totals {
  exactly: Float64Array;
  atLeast: Float64Array;
}

export function totalsOf(dice: number, sides: number, rerolls: boolean): Totals {
  // Counted in whole ways, so that a chance has one rounding at most.
  const waysOf = (face: number): number => (rerolls ? (face === 1 ? 1 : sides + 1) : 1);
  let ways = [1];
  for (let die = 0; die < dice; die++) {
    const more = Array<number>(ways.length + sides).fill(0);
    for (const [total, count] of ways.entries())
      for (let face = 1; face <= sides; face++) more[total + face] += count * waysOf(face);
    ways = more;
  }
  const waysFrom = (least: number): number => ways.slice(least).reduce((sum, count) => sum + count, 0);
  const all = waysFrom(0);
  return {
    exactly: Float64Array.from(ways, (count) => count / all),
    atLeast: Float64Array.from(ways, (_, total) => waysFrom(total) / all),
  };
}
