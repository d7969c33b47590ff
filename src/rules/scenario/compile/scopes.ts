// The values that a game's variables can take, to find at the start what would otherwise show in some later game.

import type { Shape } from '../../../base/geometry/shape.js';
import { type Dice, highest, lowest } from '../../../base/random/dice.js';
import type { Scope } from '../expression.js';
import type { FixedZone, Rules, Zone } from '../rules.js';
import { SLOT } from '../variables.js';
import { BOTH, type Side } from '../vocabulary.js';

/** The values that each slot can hold. */
export type Choices = ReadonlyMap<number, readonly number[]>;

export const MOST_SCOPES = 5000;

export function wholesFrom(low: number, high: number): number[] {
  return Array.from({ length: high - low + 1 }, (_, k) => low + k);
}

export function resultsOf(dice: Dice): number[] {
  return wholesFrom(lowest(dice), highest(dice));
}

export function setupRolls({ setup }: Rules): Choices {
  return new Map(setup.flatMap((step) => (step.kind === 'roll' ? [[step.slot, resultsOf(step.dice)]] : [])));
}

/** The zones that are scored, and those that awards only ask about. */
export function zonesInPlay({ zones, awards, tiebreaks }: Rules): Zone[] {
  const asked = [...awards, ...tiebreaks].flatMap(({ carriedInto, choiceWithin }) => [
    carriedInto ?? [],
    choiceWithin ?? [],
  ]);
  return [...new Set([...zones, ...asked.flat()])];
}

/** Where each side's copy of a zone lies in each round, given the set-up's rolls and while no counter moves. */
export function placesOf(
  rules: Rules,
  zone: FixedZone,
  first: Side,
  rolled: Scope,
): { region: Shape; round: number }[] {
  const scope = rolled.slice();
  const rounds = zone.follows.length > 0 ? rules.rounds + Math.ceil(rules.extraRound) : 1;
  return wholesFrom(1, rounds).flatMap((round) => {
    scope[SLOT.round] = round;
    return zone.stands(first, scope) ? BOTH.map((side) => ({ region: zone.region(side, first, scope), round })) : [];
  });
}

export function countOf(choices: Choices): number {
  return [...choices.values()].reduce((product, values) => product * values.length, 1);
}

/** Every way to fill the slots, lowest first. Of more than `MOST_SCOPES`, so many, with the highest among them. */
export function* scopesOf({ scopeSize }: Rules, choices: Choices): Generator<Scope> {
  const count = countOf(choices);
  const tried = Math.min(count, MOST_SCOPES);
  const scope = new Float64Array(scopeSize);
  for (let k = 0; k < tried; k++) {
    let rest = Math.round(((count - 1) * k) / Math.max(1, tried - 1));
    for (const [slot, values] of choices) {
      scope[slot] = values[rest % values.length];
      rest = Math.floor(rest / values.length);
    }
    yield scope;
  }
}
