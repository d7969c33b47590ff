// What a run shows, by stated thresholds. One error rate covers every question asked of every scenario.

import type { Sides } from '../../rules/scenario/sides.js';
import { gamesToSettle } from '../stats/games-needed.js';
import { type Estimate, TAIL } from '../stats/intervals.js';
import { type Metric, metricNamed } from '../stats/metrics.js';
import { reported } from '../stats/ranges.js';
import { zoneRate } from '../stats/summary.js';
import { blankInDoubt, isBlank } from './blank.js';
import { judge, type MetricGoal, type Verdict } from './goal.js';
import { judgedShare } from './judged-share.js';
import type { Trial } from './lab.js';
import { followsFromScale } from './meaningful.js';

export const THRESHOLDS = {
  /** A share within this of a half is even enough to call balanced. */
  even: 0.05,
  /** Where one player takes this much whatever they bring, rival armies and bots come out near a half however they differ. */
  lopsided: 0.75,
  draws: 0.15,
  shutouts: 0.25,
  topScore: 0.25,
  shortTables: 0.05,
  /** A zone that decides fewer games than this never decides anything. */
  idleZone: 0.02,
};

/** That a scenario be balanced. */
export function evenGoal(rules: Sides): MetricGoal {
  return { metric: judgedShare(rules), low: 0.5 - THRESHOLDS.even, high: 0.5 + THRESHOLDS.even };
}

export type Topic =
  'first' | 'second' | 'balanced' | 'open' | 'side' | 'draws' | 'shutouts' | 'topScore' | 'shortTables' | 'idleZone';

export interface Finding {
  topic: Topic;
  trial: Trial;
  /** With its plain 95% interval. */
  figure: Estimate;
  zone?: string;
}

const RATES = {
  draws: 'draw_rate',
  shutouts: 'shutout_rate',
  topScore: 'max_rate',
  shortTables: 'too_few_elements_rate',
} as const;

export type Edge = 'first' | 'second' | 'balanced' | 'open';

/** Who is ahead. A slight edge that is real but within the even band counts as balanced. */
export function edgeOf({ lo, hi }: Estimate): Edge {
  if (lo >= 0.5 - THRESHOLDS.even && hi <= 0.5 + THRESHOLDS.even) return 'balanced';
  return lo > 0.5 ? 'first' : hi < 0.5 ? 'second' : 'open';
}

export interface ShareVerdict {
  /** For side a's share, "first" is side a. */
  edge: Edge;
  /** Whether it holds of the figure alone, but not after allowing for every question in the report. */
  probable: boolean;
  /** With its plain 95% interval. */
  figure: Estimate;
  /** The games in all that should settle a verdict that is probable or open, if these are enough to say. */
  settle?: number;
}

/** `tail` is the one that allows for every question. */
export function shareVerdict(trial: Trial, metric: string, tail: number): ShareVerdict {
  const [figure, strict] = [TAIL, tail].map((one) => trial.estimate(metric, one) as Estimate);
  if (edgeOf(strict) !== 'open') return { edge: edgeOf(strict), probable: false, figure };
  const settle = gamesToSettle(strict, tail, trial.games, (later) => edgeOf(later) !== 'open');
  return { edge: edgeOf(figure), probable: edgeOf(figure) !== 'open', figure, settle };
}

/** The share of games that leave the loser with no points, without the close ones: 1–0 is no rout. */
function wideShutouts({ evidence }: Trial, tail = TAIL): Estimate | undefined {
  const [shutout, close] = [RATES.shutouts, 'close_rate'].map(metricNamed);
  const of: Metric['of'] = (...game) => Number(shutout.of?.(...game) && !close.of?.(...game));
  return reported(evidence, { ...shutout, of }, tail);
}

/** Games that give no verdict can meet a goal only if it is about the set-up, or itself asks for many draws. */
export function needsPlay({ metric, low = 0, high = 1 }: MetricGoal): boolean {
  return metric !== RATES.shortTables && !(metric === RATES.draws && low > 0 && high > 0.5);
}

/**
 * As `judge`, but games that give no verdict fail. With `more` to come, a goal is left undecided for as long as those
 * could change whether there is a verdict.
 */
export function judgeTrials(
  trials: readonly Trial[],
  goal: MetricGoal,
  figure: Estimate,
  more?: { tail: number },
): Verdict {
  const verdict = judge(goal, figure);
  if (verdict === 'fail' || !needsPlay(goal)) return verdict;
  if (more && trials.some((trial) => blankInDoubt(trial, more.tail))) return 'undecided';
  return trials.some(isBlank) ? 'fail' : verdict;
}

export function decisiveRate({ tally }: Trial, group: number, tail = TAIL): Estimate {
  return zoneRate(tally, group, 'decisive_rate', tail) as Estimate;
}

/** The tail that shares one error rate between all the questions that a run asks of these trials. */
export function strictTail(trials: readonly Trial[]): number {
  return TAIL / trials.reduce((sum, { rules }) => sum + 2 + Object.keys(RATES).length + rules.groups.length, 0);
}

export function findingsOf(trials: readonly Trial[]): Finding[] {
  const tail = strictTail(trials);
  return trials.flatMap((trial) => {
    const found: Finding[] = [];
    const figureOf = (metric: string, within?: number): Estimate | undefined =>
      metric === RATES.shutouts ? wideShutouts(trial, within) : trial.estimate(metric, within);
    const strict = (metric: string): Estimate | undefined => figureOf(metric, tail);
    const note = (topic: Topic, metric: string): void => {
      found.push({ topic, trial, figure: figureOf(metric) as Estimate });
    };
    // Nobody plays a scattered game, so an even split there says nothing of balance.
    const edge = edgeOf(strict(judgedShare(trial.rules)) as Estimate);
    const blank = isBlank(trial);
    if (!blank && (trial.arm.bots || edge === 'first' || edge === 'second')) note(edge, judgedShare(trial.rules));
    const sideAhead = ['first', 'second'].includes(edgeOf(strict('a_share') as Estimate));
    if (!blank && !trial.rules.hasSides && sideAhead) note('side', 'a_share');
    for (const [topic, metric] of Object.entries(RATES) as [keyof typeof RATES, string][]) {
      const telling = (!blank || topic === 'shortTables') && !followsFromScale(trial, metric);
      if (telling && (strict(metric)?.lo ?? 0) > THRESHOLDS[topic]) note(topic, metric);
    }
    if (blank) return found;
    for (const [group, zone] of trial.rules.groups.entries()) {
      if (decisiveRate(trial, group, tail).hi < THRESHOLDS.idleZone)
        found.push({ topic: 'idleZone', trial, zone, figure: decisiveRate(trial, group) });
    }
    return found;
  });
}
