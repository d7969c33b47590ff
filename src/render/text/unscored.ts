import { groupsOf } from '../../base/groups.js';
import { type Message, message } from '../../base/input/message.js';
import { type Unplayed, unplayedByScatter } from '../../game/scatter/unplayed.js';
import { idleRulesIn } from '../../game/scoring/warnings.js';
import { isBlank } from '../../sim/study/blank.js';
import type { Trial } from '../../sim/study/lab.js';
import { absentReservesText } from './absent-reserves.js';
import { neverPaidText, unpursuedText } from './awards.js';
import { fieldWords, withLabels } from './field-words.js';
import { few, trialName } from './names.js';
import { noVerdictText } from './no-verdict.js';

const UNPLAYED: Readonly<Record<Unplayed, string>> = {
  tokens: 'nobody carries a token',
  choices: 'nobody chooses what becomes of a marker',
  kills: 'nobody is killed',
  reserves: 'nobody waits in reserve',
};

/** The scenarios of which the scatter model plays only a part, and why. */
export function unplayedText(trials: readonly Trial[]): string[] {
  const lines = Object.entries(UNPLAYED).flatMap(([part, text]) => {
    const needing = trials.filter(
      ({ arm, rules }) => !arm.bots && unplayedByScatter(arm.scenario, rules).includes(part as Unplayed),
    );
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

/** The rules that took no part in games which get a verdict all the same: those that cannot, and awards that never paid. */
export function idleRulesText(trials: readonly Trial[]): Message[] {
  const judged = [...new Set(trials)].filter((trial) => !isBlank(trial));
  const found = judged.flatMap((trial) => idleRulesIn(trial.rules).map((fault) => ({ trial, fault })));
  const lines = groupsOf(
    found,
    ({ trial, fault }) => `${trial.rules.id} ${fault.path} ${fault.problem.replace(/\d+/g, '')}`,
  ).map((alike) => {
    const [{ trial, fault }] = alike;
    const always = alike.length >= judged.filter(({ rules }) => rules.id === trial.rules.id).length;
    const page = withLabels(`${fieldWords(trial.arm.scenario, fault.path)}: ${fault.problem}`, trial.rules.params);
    return message`${always ? trial.rules.name : trialName(trial)}, ${{ commandLine: fault.message, page }}`;
  });
  return [...lines, ...absentReservesText(trials), ...neverPaidText(trials), ...unpursuedText(judged)];
}
