// Who a scenario favours, and which army wins, in words. The first sentence answers the run.
import { listed } from '../../base/input/error.js';
import { gamesText } from '../../render/text/assumptions.js';
import { capital, onAverage, percent, say } from '../../render/text/figures.js';
import { sharedSettingsWords, sideNames, sidesDiffer, trialName } from '../../render/text/names.js';
import { thenSettleText } from '../../render/text/probably.js';
import { complement, type Estimate } from '../../sim/stats/intervals.js';
import { isBlank } from '../../sim/study/blank.js';
import { type Edge, type ShareVerdict, shareVerdict, strictTail } from '../../sim/study/findings.js';
import type { Lab, Trial } from '../../sim/study/lab.js';

/** The first line names up to this many scenarios, and counts any more. */
const MOST_NAMED = 4;

/** What is said of one scenario, and of several. */
const CLAIMS: Readonly<Record<Edge, readonly [string, string]>> = {
  first: ['favours the first player', 'favour the first player'],
  second: ['favours the second player', 'favour the second player'],
  balanced: ['is balanced', 'are balanced'],
  open: ['needs more games', 'need more games'],
};

function claim({ edge, probable }: Pick<ShareVerdict, 'edge' | 'probable'>, count = 1): string {
  const words = CLAIMS[edge][count > 1 ? 1 : 0];
  if (!probable) return words;
  return edge === 'balanced' ? words.replace(' ', ' probably ') : `probably ${words}`;
}

/** `of` says how many games the share is of, where nothing else does. */
function orderSentence(name: string, verdict: ShareVerdict, of = ''): string {
  const { edge, figure } = verdict;
  const taker = edge === 'first' || edge === 'second' ? ', who' : ': the first player';
  const share = percent(edge === 'second' ? complement(figure) : figure);
  return `${name} ${claim(verdict)}${edge === 'open' ? '' : onAverage(figure)}${taker} takes ${share}${of}.${thenSettleText(verdict.settle)}`;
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
  const ahead = !verdict.probable && (verdict.edge === 'first' || verdict.edge === 'second');
  if (!ahead && !sidesDiffer(trial)) return [];
  // Nobody plays a scattered game, so an even split there is no even match.
  if (ahead || trial.arm.bots) return [sideSentence(trial, name, verdict, of)];
  const [a, b] = sideNames(trial);
  return [`${capital(a)} takes ${percent(verdict.figure)}${of} against ${b} in ${name}.`];
}

function scatterVerdicts(trials: readonly Trial[], games: string, tail: number): string[] {
  const each = trials
    .filter((trial) => !isBlank(trial))
    .flatMap((trial) => {
      const verdict = shareVerdict(trial, 'first_share', tail);
      const ahead = !verdict.probable && (verdict.edge === 'first' || verdict.edge === 'second');
      const { name } = trial.rules;
      return [...sideSentences(trial, name, tail), ...(ahead ? [orderSentence(name, verdict)] : [])];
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

function battleVerdict(trial: Trial, games: string, tail: number): string[] {
  const [name, of] = [trialName(trial), ` of ${games}`];
  if (isBlank(trial)) return [`That is from ${games} of ${name}.`];
  const order = shareVerdict(trial, 'first_share', tail);
  // Whoever brings two armies asks first which of them wins.
  return sidesDiffer(trial)
    ? [...sideSentences(trial, name, tail, of), orderSentence(trial.rules.name, order)]
    : [orderSentence(name, order, of), ...sideSentences(trial, trial.rules.name, tail)];
}

function battleVerdicts(trials: readonly Trial[], games: string, tail: number): string[] {
  const judged = trials
    .filter((trial) => !isBlank(trial))
    .map((trial) => ({ name: trial.rules.name, ...shareVerdict(trial, 'first_share', tail) }));
  const groups = (Object.keys(CLAIMS) as Edge[])
    .flatMap((edge) =>
      [false, true].map((probable) => judged.filter((one) => one.edge === edge && one.probable === probable)),
    )
    .filter((group) => group.length > 0);
  const few = trials.length <= MOST_NAMED;
  const subject = (names: readonly string[]): string => (few ? listed(names, 'and') : String(names.length));
  const clauses = groups.map((group) => `${subject(group.map(({ name }) => name))} ${claim(group[0], group.length)}`);
  const blanks = trials.filter(isBlank).map(({ rules }) => rules.name);
  if (blanks.length > 0) clauses.push(`${subject(blanks)} cannot be judged`);
  const settings = sharedSettingsWords(trials);
  return [
    few
      ? `${clauses.join('. ')}. Each had ${games}${settings && `, with ${settings}`}.`
      : `Of ${scenariosName(trials)}, ${listed(clauses, 'and')}. Each had ${games}.`,
    ...groups.flat().map((verdict) => orderSentence(verdict.name, verdict)),
    ...trials.flatMap((trial) => sideSentences(trial, trial.rules.name, tail)),
  ];
}

/** The answer, and then a verdict for each scenario that it does not cover. */
export function verdicts(lab: Lab, trials: readonly Trial[]): string[] {
  const [games, tail] = [gamesText(lab, trials), strictTail(trials)];
  if (!trials[0].arm.bots) return scatterVerdicts(trials, games, tail);
  return trials.length === 1 ? battleVerdict(trials[0], games, tail) : battleVerdicts(trials, games, tail);
}
