// The kinds of attack. Each is described once, and gives both its roll and what that roll comes to on average.
import type { Stream } from '../../base/random/stream.js';
import type { Harm } from './odds.js';

export const MOST_DICE = 5;

/** The chance of each total of so many six-sided dice. */
const TOTALS: number[][] = [[1]];
for (let dice = 1; dice <= MOST_DICE; dice++) {
  const fewer = TOTALS[dice - 1];
  TOTALS[dice] = Array.from({ length: 6 * dice + 1 }, (_, total) =>
    fewer.reduce((sum, chance, rest) => (total - rest >= 1 && total - rest <= 6 ? sum + chance / 6 : sum), 0),
  );
}

export function rollD6s(dice: number, stream: Stream): number {
  let total = dice;
  for (let k = 0; k < dice; k++) total += stream.below(6);
  return total;
}

/** How many of so many dice show `needed` or more. */
export function successes(dice: number, sides: number, needed: number, stream: Stream): number {
  let count = 0;
  for (let k = 0; k < dice; k++) if (stream.below(sides) + 1 >= needed) count++;
  return count;
}

/** What a roll must come to, where all ones always miss and all top faces always hit. */
export function neededOn(dice: number, sides: number, needed: number): number {
  return Math.max(dice + 1, Math.min(dice * sides, needed));
}

/** A handful of dice, each of which may hit. Each hit is a point of damage, if a second die agrees. */
export class DicePool {
  dice = 0;
  toHit = 0;
  /** How many hits each die that hits becomes. */
  hitsEach = 1;
  /** 1 where every hit does damage, and no second die is rolled. */
  toDamage = 1;
  /** Whether each 1 is rolled again, once. */
  rerollsHits = false;
  rerollsDamage = false;

  constructor(private readonly sides: number) {}

  private chanceOf(needed: number, rerolls: boolean): number {
    const chance = (this.sides + 1 - needed) / this.sides;
    return rerolls && needed > 1 ? chance + chance / this.sides : chance;
  }

  get hitChance(): number {
    return this.chanceOf(this.toHit, this.rerollsHits);
  }

  get meanDamage(): number {
    return this.dice * this.hitChance * this.hitsEach * this.chanceOf(this.toDamage, this.rerollsDamage);
  }

  get harm(): Harm {
    return this.writeHarm({ mean: 0, variance: 0 });
  }

  writeHarm(into: Harm): Harm {
    into.mean = this.meanDamage;
    // A die's hits come all together or not at all, which widens the spread.
    const together = this.hitsEach > 1 ? (this.hitsEach - 1) * this.chanceOf(this.toDamage, this.rerollsDamage) : 0;
    into.variance = this.dice > 0 ? into.mean * (1 + together - into.mean / this.dice) : 0;
    return into;
  }

  private roll(dice: number, needed: number, rerolls: boolean, stream: Stream): number {
    let count = 0;
    for (let k = 0; k < dice; k++) {
      const face = stream.below(this.sides);
      if ((face === 0 && rerolls ? stream.below(this.sides) : face) + 1 >= needed) count++;
    }
    return count;
  }

  rollHits(stream: Stream): number {
    return this.hitsEach * this.roll(this.dice, this.toHit, this.rerollsHits, stream);
  }

  rollDamage(hits: number, stream: Stream): number {
    return this.toDamage > 1 ? this.roll(hits, this.toDamage, this.rerollsDamage, stream) : hits;
  }
}

/** One blow: a total of six-sided dice to hit, then another total, plus a bonus, for its damage. */
export class Blow {
  /** 0 for a blow that cannot miss. */
  hitDice = 2;
  needed = 0;
  damageDice = 2;
  bonus = 0;

  get hitChance(): number {
    if (this.hitDice === 0) return 1;
    const totals = TOTALS[this.hitDice];
    let chance = 0;
    for (let total = neededOn(this.hitDice, 6, this.needed); total < totals.length; total++) chance += totals[total];
    return chance;
  }

  /** Counting no more than the `most` that the target can take. */
  harm(most: number): Harm {
    const hits = this.hitChance;
    let mean = 0;
    let square = 0;
    const totals = TOTALS[this.damageDice];
    for (let total = this.damageDice; total < totals.length; total++) {
      const chance = totals[total];
      const damage = Math.max(0, Math.min(most, total + this.bonus));
      mean += hits * chance * damage;
      square += hits * chance * damage * damage;
    }
    return { mean, variance: square - mean * mean };
  }

  rollHit(stream: Stream): boolean {
    return this.hitDice === 0 || rollD6s(this.hitDice, stream) >= neededOn(this.hitDice, 6, this.needed);
  }

  rollDamage(stream: Stream): number {
    return Math.max(0, rollD6s(this.damageDice, stream) + this.bonus);
  }
}
