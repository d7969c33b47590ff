// What tells the two sides of a comparison apart.
import type { Arm } from '../../sim/plan/plan.js';
import type { Trial } from '../../sim/study/lab.js';
import { armiesWords, pairNames } from './names.js';

/** A trial's armies, bots and terrain, as far as they differ from another's. */
export function playersWords({ arm, rules }: Trial, other: Trial): string {
  const differs = (...keys: (keyof Arm)[]): boolean =>
    keys.some((key) => JSON.stringify(arm[key]) !== JSON.stringify(other.arm[key]));
  const [a, b] = arm.bots ?? [];
  const tables = arm.layout ? 'the given layout' : arm.collection ? 'the given terrain' : 'the usual terrain';
  return [
    differs('armies') && (armiesWords({ rules, arm: { ...arm, bots: undefined } }) || 'armies of any style'),
    differs('bots') && (a === b ? `${a} bots` : `the ${a} bot against ${b}`),
    differs('layout', 'collection') && tables,
  ]
    .filter(Boolean)
    .join(', ');
}

/** The two sides of a comparison, by what tells them apart. */
export function comparisonNames(trial: Trial): [string, string] {
  const base = trial.base as Trial;
  const players = [playersWords(base, trial), playersWords(trial, base)];
  const [before, after] = pairNames(base, trial).map((name, k) => (players[k] ? `${name} (${players[k]})` : name));
  return before === after ? [`${before} (the first)`, `${after} (the second)`] : [before, after];
}
