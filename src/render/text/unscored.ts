import { type Unplayed, unplayedByScatter } from '../../game/scatter/unplayed.js';
import { unreachableIn } from '../../rules/scenario/moments.js';
import { isBlank } from '../../sim/study/blank.js';
import type { Trial } from '../../sim/study/lab.js';
import { few } from './names.js';
import { noVerdictText } from './no-verdict.js';

const UNPLAYED: Readonly<Record<Unplayed, string>> = {
  tokens: 'nobody carries a token',
  choices: 'nobody chooses what becomes of a marker',
  kills: 'nobody is killed',
};

/** The scenarios of which the scatter model plays only a part, and why. */
export function unplayedText(trials: readonly Trial[]): string[] {
  const lines = Object.entries(UNPLAYED).flatMap(([part, text]) => {
    const needing = trials.filter(({ arm, rules }) => !arm.bots && unplayedByScatter(rules).includes(part as Unplayed));
    const names = [...new Set(needing.map(({ rules }) => rules.name))];
    return names.length > 0 ? [`${text}, which ${few(names)} ${names.length > 1 ? 'depend' : 'depends'} on`] : [];
  });
  if (lines.length === 0) return [];
  return [
    `Among scattered pieces ${lines.join('; and ')}. These figures leave that out, and the battle model plays it.`,
  ];
}

/** What a report says before all else, of games that the scenario took little or no part in. */
export function unscoredText(trials: readonly Trial[], nameOf?: (trial: Trial) => string): string[] {
  return [...noVerdictText(trials, nameOf), ...unplayedText(trials)];
}

/** Awards that cannot apply with these settings, in scenarios that are scored all the same. */
export function unreachableText(trials: readonly Trial[]): string[] {
  return trials
    .filter((trial) => !isBlank(trial))
    .flatMap(({ rules }) => unreachableIn(rules).map(({ message }) => `${rules.name}, ${message}`));
}
