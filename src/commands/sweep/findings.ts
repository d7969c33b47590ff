// A sweep's sensitivities in words, the answer first.

import { capital, rangeText, rounded, say, withoutError } from '../../render/text/figures.js';
import { labelIn, smallText } from '../../render/text/metric-labels.js';
import { paramWords, valueWords } from '../../render/text/names.js';
import { thenSettleText } from '../../render/text/probably.js';
import { paramOf, wordsFor } from '../../render/text/settings.js';
import { gamesWanted, type Judgement } from '../../sim/stats/difference.js';
import type { Estimate } from '../../sim/stats/intervals.js';
import { isPercent, metricNamed } from '../../sim/stats/metrics.js';
import { isEvenByChance } from '../../sim/study/meaningful.js';
import { averageOver } from '../../sim/study/temperaments.js';
import type { Sensitivity, Trend } from './sensitivity.js';

const shows = ({ verdict }: Judgement): boolean => verdict === 'real' || verdict === 'probable';

/** Whether a peak or a dip on the way is the larger part of the story. */
function isBent({ levels, change }: Trend): boolean {
  const values = levels.map(({ value }) => value);
  return Math.max(...values) - Math.min(...values) > 2 * Math.abs(change.value);
}

function settleFor({ lowest, highest }: Sensitivity, judged: Judgement): string {
  const games = Math.min(lowest.trial.games, highest.trial.games);
  return thenSettleText(gamesWanted(judged, games), 'games for each setting');
}

/** Whether a figure never left the end of its scale, as when no game is drawn. There is then no change to look for. */
function neverVaries({ metric, lowest, highest }: Sensitivity): boolean {
  const [low, high] = [lowest, highest].map(({ trial }) => trial.estimate(metric)?.value);
  return low === high && (low === 0 || (low === 1 && isPercent(metricNamed(metric))));
}

function trendText(sensitivity: Sensitivity, trend: Trend): string {
  const { metric, lowest } = sensitivity;
  const { name, levels, change, verdict } = trend;
  const ends = [levels[0], levels[levels.length - 1]];
  const [scale, unit] = isPercent(metricNamed(metric)) ? [100, '%'] : [1, ''];
  const apart = scale * Math.abs(ends[1].value - ends[0].value);
  const decimals = Math.min(3, Math.max(scale === 1 ? 1 : 0, Math.ceil(-Math.log10(apart / 2))));
  // A single setting's figure reads as it does in the table.
  const [from, to] = ends.map(({ value, there }) => {
    const trials = there.map(({ trial }) => trial);
    if (trials.length === 1) return withoutError(say(metric, trials[0].estimate(metric)));
    return rangeText(averageOver(trials, metric) as Estimate) ?? rounded(scale * value, decimals) + unit;
  });
  const course = from === to ? `by ${rounded(apart, decimals)}${unit && ' in 100'}` : `from ${from} to ${to}`;
  const [start, end] = ends.map(({ at }) => valueWords(paramOf(lowest.trial, name), at));
  const steady = levels.every(({ value }, k) => k === 0 || (value - levels[k - 1].value) * change.value >= 0);
  const moves = `${verdict === 'real' ? '' : 'probably '}${change.value > 0 ? 'rises' : 'falls'}${steady ? '' : ' on the whole'}`;
  return `${labelIn(lowest.trial, metric)} ${moves}, ${course}, as ${paramWords(name)} goes from ${start} to ${end}.${settleFor(sensitivity, trend)}`;
}

function extremesText({ metric, lowest, highest }: Sensitivity): string {
  const [low, high] = [lowest, highest].map((one) => `${say(metric, one.trial.estimate(metric))} (${wordsFor(one)})`);
  return `from ${low} to ${high}`;
}

interface Statement {
  text: string;
  verdict: Judgement['verdict'];
  metric: string;
}

function statementsOf(sensitivity: Sensitivity): Statement[] {
  const { metric, gap, trends, lowest, highest } = sensitivity;
  const label = labelIn(lowest.trial, metric);
  const said = trends
    .filter(shows)
    .map((trend) => ({ text: trendText(sensitivity, trend), verdict: trend.verdict, metric }));
  const about = (text: string): Statement[] => [{ text, verdict: gap.verdict, metric }];
  // With one parameter, a trend whose ends are the extremes has said it all.
  const [first] = trends;
  const told =
    Object.keys(lowest.settings).length === 1 &&
    said[0]?.verdict === gap.verdict &&
    [lowest, highest].every(({ settings }) =>
      [first.levels[0], first.levels[first.levels.length - 1]].some(({ at }) => at === settings[first.name]),
    );
  if (gap.verdict === 'real' && !told) {
    const runs = { text: `${label} runs ${extremesText(sensitivity)}.`, verdict: gap.verdict, metric };
    return trends.some((trend) => trend.verdict === 'real' && !isBent(trend)) ? [...said, runs] : [runs, ...said];
  }
  if (said.length > 0) return said;
  if (gap.verdict === 'probable')
    return about(`${label} probably changes: it runs ${extremesText(sensitivity)}.${settleFor(sensitivity, gap)}`);
  if (isEvenByChance(lowest.trial, metric)) return [];
  if (gap.verdict === 'negligible') return about(`${label} hardly changes: by ${smallText(metric)} at most.`);
  const [low, high] = [lowest, highest].map(({ trial }) => say(metric, trial.estimate(metric)));
  if (neverVaries(sensitivity)) return about(`${label} is ${low} throughout.`);
  const unsure = `there are too few games to tell whether ${label} changes`;
  return about(
    low === high
      ? `${unsure}: it is ${low} throughout.`
      : `${unsure}: it runs from ${low} to ${high}.${settleFor(sensitivity, gap)}`,
  );
}

/** The answer, to follow a colon, and then a sentence for each of the other things to say. */
export function sensitivityTexts(sensitivities: readonly Sensitivity[], settings: number): string[] {
  if (settings < 2) return ['only one setting was played, so there is nothing to set it beside.'];
  const statements = sensitivities.flatMap(statementsOf);
  const lead =
    statements.find(({ verdict }) => verdict === 'real') ??
    statements.find(({ verdict, metric }) => verdict === 'probable' && metric === sensitivities[0].metric) ??
    statements[0];
  return [lead.text, ...statements.filter((one) => one !== lead).map(({ text }) => capital(text))];
}
