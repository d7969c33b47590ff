// Dice in a rule's brackets. A few figures are rolled each time that they are used, and the rest as each turn starts.
import { mapped, type Spread, spreadOf } from '../../base/random/spread.js';
import { ADD } from './parts.js';
import { type AbilityEntries, LARGEST } from './schema.js';
import { type Special, takesNumber } from './special.js';

const ROLLED_IN_USE = [ADD.hits, ADD.attacks, ADD.nerve_roll];

/** Gives each rule with dice what they can come to, and what they show: the next of `shown`, or else their mean. */
export function withDiceRolled(specials: Special[], entries: AbilityEntries, shown: readonly number[] = []): Special[] {
  let k = 0;
  return specials.map((special) => {
    const { ability, dice } = special;
    if (!ability || !dice || !takesNumber(entries[ability], entries)) return special;
    const [least, most] = entries[ability].n_range ?? [0, LARGEST];
    const spread = mapped(spreadOf(...dice), (n) => Math.max(least, Math.min(most, n)));
    return { ...special, spread, shows: shown[k++] ?? spread.mean };
  });
}

type Filed<Effect> = [part: number, effect: Effect];

/** A rule's effects where its dice show `n`. One that is rolled in use has its mean for an amount, whatever they show. */
export function effectsWith<Effect extends { amount: number; aura: number; luck?: Spread }>(
  spread: Spread | undefined,
  n: number,
  effectsOf: (n: number) => Filed<Effect>[],
): Filed<Effect>[] {
  if (!spread) return effectsOf(n);
  const outcomes = spread.values.map(effectsOf);
  return effectsOf(n).map(([part, effect], e) => {
    if (!ROLLED_IN_USE.includes(part) || effect.aura > 0) return [part, effect];
    const amounts = mapped(spread, (_, k) => outcomes[k][e][1].amount);
    const luck = amounts.variance > 0 ? mapped(amounts, (amount) => amount - amounts.mean) : undefined;
    return [part, { ...effect, amount: amounts.mean, luck }];
  });
}
