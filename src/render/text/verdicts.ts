// Who a scenario favours, and which army wins, in words. The first sentence answers the run.

import { groupsOf } from '../../base/groups.js';
import { listed } from '../../base/input/error.js';
import { complement, type Estimate } from '../../sim/stats/intervals.js';
import { isBlank } from '../../sim/study/blank.js';
import { type Edge, type ShareVerdict, shareVerdict, strictTail } from '../../sim/study/findings.js';
import { alternates, judgedShare, type Share } from '../../sim/study/judged-share.js';
import type { Lab, Trial } from '../../sim/study/lab.js';
import { verbFor, withVerb } from './agreement.js';
import { gamesText } from './assumptions.js';
import { capital, onAverage, percent, say, thousands } from './figures.js';
import {
  armiesDiffer,
  armiesWords,
  armyPoints,
  few,
  playersChosen,
  sharedSettingsWords,
  sideNames,
  sidesDiffer,
  trialName,
} from './names.js';
import { NO_VERDICT } from './no-verdict.js';
import { thenSettleText } from './probably.js';
import { partiesTo } from './shares.js';

/** The first line names up to this many scenarios, and counts any more. */
const MOST_NAMED = 4;

/** A side that takes no more than this loses whoever goes first, so the first player takes about half. */
const OUTMATCHED = 0.1;

const EDGES: readonly Edge[] = ['first', 'second', 'balanced', 'open'];

/** A verdict on a share, with whose that is and who has the rest. */
interface Judged extends ShareVerdict {
  parties: readonly [string, string];
}

function judge(trial: Trial, share: Share, tail: number): Judged {
  return { ...shareVerdict(trial, share, tail), parties: partiesTo(trial, share) };
}

const isAhead = ({ edge }: ShareVerdict): boolean => edge === 'first' || edge === 'second';

/** What is said of so many scenarios. */
function claim({ edge, probable, parties }: Judged, count = 1): string {
  const [probably, ending] = [probable ? 'probably ' : '', count > 1 ? '' : 's'];
  if (edge === 'open') return `need${ending} more games`;
  if (edge === 'balanced') return `${count > 1 ? 'are' : 'is'} ${probably}balanced`;
  return `${probably}favour${ending} ${parties[edge === 'first' ? 0 : 1]}`;
}

/** `of` says how many games the share is of, where nothing else does. */
function balanceSentence(name: string, verdict: Judged, of = ''): string {
  const { edge, figure, parties } = verdict;
  const party = parties[Number(edge === 'second')];
  const taker = `${isAhead(verdict) ? ', who' : `: ${party}`} ${verbFor(party, 'takes')}`;
  const share = percent(edge === 'second' ? complement(figure) : figure);
  return `${name} ${claim(verdict)}${edge === 'open' ? '' : onAverage(figure)}${taker} ${share}${of}.${thenSettleText(verdict.settle)}`;
}

/** Whether one side wins so often that an even split by the first turn says nothing. */
function hidesFirstTurn(trial: Trial, tail: number): boolean {
  if (!trial.arm.bots || isBlank(trial) || !alternates(trial.rules)) return false;
  const sides = shareVerdict(trial, 'a_share', tail);
  const { value } = sides.figure;
  const outmatched = isAhead(sides) && !sides.probable && Math.min(value, 1 - value) <= OUTMATCHED;
  return outmatched && !isAhead(shareVerdict(trial, 'first_share', tail));
}

const hiddenFirstTurnSentence = ({ rules }: Trial): string =>
  `In ${rules.name}, one side wins too often to tell whether going first matters. Even the sides out first.`;

/** The first turn, where a scenario is judged by its sides and they take that by turns. */
function firstTurnSentences(trial: Trial, tail: number): string[] {
  const { rules } = trial;
  if (!rules.hasSides || !alternates(rules) || isBlank(trial)) return [];
  if (hidesFirstTurn(trial, tail)) return [hiddenFirstTurnSentence(trial)];
  const verdict = shareVerdict(trial, 'first_share', tail);
  const { edge, probable, figure, settle } = verdict;
  if (!trial.arm.bots && (probable || !isAhead(verdict))) return [];
  const probably = probable ? 'probably ' : '';
  const outcome = {
    first: `going first is ${probably}an advantage`,
    second: `going second is ${probably}an advantage`,
    balanced: `it ${probably}matters little who goes first`,
    open: 'it takes more games to tell whether going first matters',
  }[edge];
  return [`In ${rules.name}, ${outcome}: the first player takes ${percent(figure)}.${thenSettleText(settle)}`];
}

function sideSentence(trial: Trial, name: string, verdict: ShareVerdict, of = ''): string {
  const { edge, probable, figure } = verdict;
  const [a, b] = sideNames(trial);
  const probably = probable ? 'probably ' : '';
  const outcome = {
    first: `${probably}beats ${b}`,
    second: `${probably}loses to ${b}`,
    balanced: `is ${probably}an even match for ${b}`,
    open: `needs more games against ${b}`,
  }[edge];
  return `${capital(a)} ${outcome} in ${name}${edge === 'open' ? '' : onAverage(figure)}: it takes ${percent(figure)}${of}.${thenSettleText(verdict.settle)}`;
}

/** Sides that are alike are spoken of only if one is surely ahead, which the layout must have caused. */
function sideSentences(trial: Trial, name: string, tail: number, of = ''): string[] {
  if (isBlank(trial)) return [];
  const verdict = shareVerdict(trial, 'a_share', tail);
  const ahead = !verdict.probable && isAhead(verdict);
  if (!ahead && !sidesDiffer(trial)) return [];
  // Nobody plays a scattered game, so an even split there is no even match.
  if (ahead || trial.arm.bots) return [sideSentence(trial, name, verdict, of)];
  const [a, b] = sideNames(trial);
  return [`${withVerb(capital(a), 'takes')} ${percent(verdict.figure)}${of} against ${b} in ${name}.`];
}

function scatterVerdicts(trials: readonly Trial[], games: string, tail: number): string[] {
  const each = trials
    .filter((trial) => !isBlank(trial))
    .flatMap((trial) => {
      const verdict = judge(trial, judgedShare(trial.rules), tail);
      const { name, hasSides } = trial.rules;
      const ahead = !verdict.probable && isAhead(verdict) ? [balanceSentence(name, verdict)] : [];
      if (!hasSides) return [...sideSentences(trial, name, tail), ...ahead];
      return [...(ahead.length > 0 ? ahead : sideSentences(trial, name, tail)), ...firstTurnSentences(trial, tail)];
    });
  const range = (metric: string): string => {
    const valueIn = (trial: Trial): number => (trial.estimate(metric) as Estimate).value;
    const sorted = trials.toSorted((p, q) => valueIn(p) - valueIn(q));
    if (trials.length === 1) return say(metric, sorted[0].estimate(metric));
    return [sorted[0], sorted[trials.length - 1]]
      .map((trial) => `${say(metric, trial.estimate(metric))} in ${trial.rules.name}`)
      .join(' to ');
  };
  const [draws, spread] = [range('draw_rate'), range('spread_mean')];
  return [
    trials.length === 1
      ? `${trialName(trials[0])}, ${games}: ${draws} are drawn, and the scores end ${spread} points apart on average.`
      : `${scenariosName(trials)}, ${games} each. Draws run from ${draws}, and the average gap in points from ${spread}.`,
    ...each,
  ];
}

/** "3 scenarios with army points 75". */
export function scenariosName(trials: readonly Trial[]): string {
  if (trials.length === 1) return trialName(trials[0]);
  const settings = sharedSettingsWords(trials);
  return `${trials.length} scenarios${settings && ` with ${settings}`}`;
}

/** One scenario's verdict on its judged share, in a report of all these. */
export function balanceText(lab: Lab, trial: Trial, all: readonly Trial[] = [trial]): string {
  const verdict = judge(trial, judgedShare(trial.rules), strictTail(all));
  return balanceSentence(trialName(trial), verdict, ` of ${gamesText(lab, [trial])}`);
}

/** Whether bots played it, and their games can show who it favours. */
export function getsVerdict(trial: Trial, all: readonly Trial[]): boolean {
  return (
    trial.arm.bots !== undefined && !isBlank(trial) && (trial.rules.hasSides || !hidesFirstTurn(trial, strictTail(all)))
  );
}

/** Whom a scenario favours, for a table: "second", "probably neither", "Attacker". */
export function favouredText(trial: Trial, all: readonly Trial[]): string {
  if (!getsVerdict(trial, all)) return NO_VERDICT;
  const { edge, probable, parties } = judge(trial, judgedShare(trial.rules), strictTail(all));
  const [first, second] = parties.map((party) => party.replace(/^the | player$/g, ''));
  return (probable ? 'probably ' : '') + { first, second, balanced: 'neither', open: 'unclear' }[edge];
}

/** Of the scenarios that favour a player, or probably do, the one that is furthest from even. */
export function mostUneven(trials: readonly Trial[]): Trial | undefined {
  const edgeIn = (trial: Trial): number => {
    const verdict = shareVerdict(trial, judgedShare(trial.rules), strictTail(trials));
    return isAhead(verdict) ? Math.abs(verdict.figure.value - 0.5) : 0;
  };
  return trials
    .filter((trial) => getsVerdict(trial, trials) && edgeIn(trial) > 0)
    .sort((p, q) => edgeIn(q) - edgeIn(p))[0];
}

/** For a report of several, whose table has no room to say so of each. */
export function unsettledText(trials: readonly Trial[]): string[] {
  const unsettled = trials
    .filter((trial) => trials.length > 1 && getsVerdict(trial, trials))
    .flatMap((trial) => {
      const { settle } = shareVerdict(trial, judgedShare(trial.rules), strictTail(trials));
      return settle ? { name: trial.rules.name, settle } : [];
    });
  const games = thousands(Math.max(...unsettled.map(({ settle }) => settle)));
  return unsettled.length > 0 ? [`About ${games} games would settle ${few(unsettled.map(({ name }) => name))}.`] : [];
}

function battleVerdict(trial: Trial, games: string, tail: number): string[] {
  const [name, of] = [trialName(trial), ` of ${games}`];
  if (isBlank(trial)) return [`That is from ${games} of ${name}.`];
  const verdict = judge(trial, judgedShare(trial.rules), tail);
  if (trial.rules.hasSides) {
    const unlike = playersChosen(trial) || armiesDiffer(trial) || new Set(armyPoints(trial)).size > 1;
    const armies = unlike ? ` That is ${armiesWords(trial)}.` : '';
    return [balanceSentence(name, verdict, of) + armies, ...firstTurnSentences(trial, tail)];
  }
  if (hidesFirstTurn(trial, tail)) return [...sideSentences(trial, name, tail, of), hiddenFirstTurnSentence(trial)];
  // Whoever brings two armies asks first which of them wins.
  return sidesDiffer(trial)
    ? [...sideSentences(trial, name, tail, of), balanceSentence(trial.rules.name, verdict)]
    : [balanceSentence(name, verdict, of), ...sideSentences(trial, trial.rules.name, tail)];
}

function battleVerdicts(trials: readonly Trial[], games: string, tail: number): string[] {
  const hidden = trials.filter((trial) => !trial.rules.hasSides && hidesFirstTurn(trial, tail));
  const unjudged = (trial: Trial): boolean => !getsVerdict(trial, trials);
  const named = trials.length <= MOST_NAMED;
  const judged = trials
    .filter((trial) => !unjudged(trial))
    .map((trial) => ({ name: trial.rules.name, ...judge(trial, judgedShare(trial.rules), tail) }))
    // A count is only of those that are sure.
    .map((verdict): Judged & { name: string } =>
      named || !verdict.probable ? verdict : { ...verdict, edge: 'open', probable: false },
    );
  const rank = ({ edge, probable }: Judged): number => 2 * EDGES.indexOf(edge) + Number(probable);
  const groups = groupsOf(
    judged.toSorted((p, q) => rank(p) - rank(q)),
    (verdict) => claim(verdict),
  );
  const subject = (names: readonly string[]): string => (named ? listed(names, 'and') : String(names.length));
  const clauses = groups.map((group) => `${subject(group.map(({ name }) => name))} ${claim(group[0], group.length)}`);
  const blanks = trials.filter(unjudged).map(({ rules }) => rules.name);
  if (blanks.length > 0) clauses.push(`${subject(blanks)} cannot be judged`);
  const settings = sharedSettingsWords(trials);
  return [
    named
      ? `${clauses.join('. ')}. Each had ${games}${settings && `, with ${settings}`}.`
      : `Of ${scenariosName(trials)}, ${listed(clauses, 'and')}. Each had ${games}.`,
    ...trials.flatMap((trial) =>
      trial.rules.hasSides ? firstTurnSentences(trial, tail) : sideSentences(trial, trial.rules.name, tail),
    ),
    ...hidden.map(hiddenFirstTurnSentence),
  ];
}

/** The answer, and then what it leaves out of the sides and the first turn. */
export function verdicts(lab: Lab, trials: readonly Trial[]): string[] {
  const [games, tail] = [gamesText(lab, trials), strictTail(trials)];
  if (!trials[0].arm.bots) return scatterVerdicts(trials, games, tail);
  return trials.length === 1 ? battleVerdict(trials[0], games, tail) : battleVerdicts(trials, games, tail);
}
