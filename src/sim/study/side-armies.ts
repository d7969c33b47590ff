// What a scenario says of its sides' armies, and what it leaves to the user.

import type { ArmyChoice } from '../../game/muster.js';
import type { ScenarioFile } from '../../rules/scenario/schema.js';
import { BOTH, SIDES, type Side } from '../../rules/scenario/vocabulary.js';

/** The words in some part of a file, without its keys. */
export const wordsIn = (part: unknown): string[] =>
  JSON.stringify(part ?? '')
    .replace(/"\w*":/g, '')
    .match(/\w+/g) ?? [];

/** The sides whose own `army_points` reads this parameter. */
export function sidesSizedBy({ sides }: ScenarioFile, name: string): Side[] {
  return BOTH.filter((side) => wordsIn(sides?.[SIDES[side]]?.army_points).includes(name));
}

/** Whether anything that is played reads this parameter, other than the sides' sizes. */
export function isReadElsewhere(file: ScenarioFile, name: string): boolean {
  const { id, name: title, about, credit, rulings, sides, ...played } = file;
  return wordsIn(played).includes(name);
}

/** Whether the scenario gives a side a style or a list. */
export function hasOwnArmy({ sides }: ScenarioFile, side: Side): boolean {
  const { style, army } = sides?.[SIDES[side]] ?? {};
  return (style ?? army) !== undefined;
}

/** Whether an army is neither left to chance nor the scenario's own. */
export const isUsersChoice = ({ units, style, fromScenario }: ArmyChoice): boolean =>
  !fromScenario && (units ?? style) !== undefined;
