// The values that a roll can come to, and the chance of each.
import type { Dice } from './dice.js';
import type { Stream } from './stream.js';

export interface Spread {
  readonly values: readonly number[];
  readonly chances: readonly number[];
  readonly mean: number;
  readonly variance: number;
}

/** So that a sum of thirds which should be whole is not rounded down. */
const tidy = (value: number): number => Math.round(value * 1e12) / 1e12;

function spreadOver(outcomes: readonly (readonly [value: number, chance: number])[]): Spread {
  const merged = new Map<number, number>();
  for (const [value, chance] of outcomes) merged.set(tidy(value), (merged.get(tidy(value)) ?? 0) + chance);
  const [values, chances] = [[...merged.keys()], [...merged.values()]];
  const mean = tidy(values.reduce((sum, value, k) => sum + chances[k] * value, 0));
  const variance = values.reduce((sum, value, k) => sum + chances[k] * (value - mean) * (value - mean), 0);
  return { values, chances, mean, variance };
}

/** `change` is also told the value's place among the others. */
export function mapped({ values, chances }: Spread, change: (value: number, k: number) => number): Spread {
  return spreadOver(values.map((value, k) => [change(value, k), chances[k]]));
}

/** Of two rolls that are made apart. */
export function sumOf(p: Spread, q: Spread): Spread {
  return spreadOver(
    p.values.flatMap((one, i) => q.values.map((other, k) => [one + other, p.chances[i] * q.chances[k]] as const)),
  );
}

/** The total of some handfuls of dice. */
export function spreadOf(...handfuls: Dice[]): Spread {
  let total = spreadOver([[handfuls.reduce((sum, { plus }) => sum + plus, 0), 1]]);
  for (const { count, sides } of handfuls) {
    const die = spreadOver(Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides]));
    for (let k = 0; k < count; k++) total = sumOf(total, die);
  }
  return total;
}

export function drawFrom({ values, chances }: Spread, stream: Stream): number {
  return values[stream.weighted(chances)];
}
