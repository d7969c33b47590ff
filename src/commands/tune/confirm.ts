// A winner was lucky as well as good, so it is judged and reported on games that played no part in choosing it.
import { errorOf, TAIL } from '../../sim/stats/intervals.js';
import { isBlank } from '../../sim/study/blank.js';
import { judgeTrials, needsPlay } from '../../sim/study/findings.js';
import { type MetricGoal, shortfall, type Verdict } from '../../sim/study/goal.js';
import type { Lab, Trial } from '../../sim/study/lab.js';

/** Each goal's verdict, by default on the interval that a report prints. */
export function verdictsOn(trial: Trial, goals: readonly MetricGoal[], tail = TAIL, more = false): Verdict[] {
  return goals.map((goal) => {
    const known = !trial.unplayable && trial.estimate(goal.metric, tail);
    return known ? judgeTrials([trial], goal, known, more ? { tail } : undefined) : 'fail';
  });
}

/** Whether its games give no verdict, and the goals need one. */
export const isUnjudged = (trial: Trial, goals: readonly MetricGoal[]): boolean =>
  goals.some(needsPlay) && isBlank(trial);

export const allPass = (verdicts: readonly Verdict[]): boolean => verdicts.every((verdict) => verdict === 'pass');

/** Whether each figure lies far enough inside its bounds to pass, should it stay there until so many games are played. */
export function couldPass(trial: Trial, goals: readonly MetricGoal[], games: number): boolean {
  return goals.every((goal) => {
    const known = !trial.unplayable && trial.estimate(goal.metric);
    return known && -shortfall(goal, known.value) >= errorOf(known) * Math.sqrt(trial.games / games);
  });
}

/**
 * Plays `planned` games, and then half as many again while that may help, up to `most`. Each look may pass a setting
 * wrongly half as often as the one before, so all of them together do so no more often than one 95% interval would.
 */
export async function confirm(
  lab: Lab,
  trial: Trial,
  goals: readonly MetricGoal[],
  planned: number,
  most: number,
): Promise<boolean> {
  // To give up early risks no wrong pass.
  await lab.play([trial], Math.ceil(planned / 2));
  if (planned < most && !couldPass(trial, goals, Infinity)) return false;
  for (
    let [games, tail] = [planned, TAIL / 2];
    ;
    [games, tail] = [Math.min(most, 2 * Math.ceil(0.75 * games)), tail / 2]
  ) {
    await lab.play([trial], games);
    const last = games === most;
    const verdicts = verdictsOn(trial, goals, last ? 2 * tail : tail, !last);
    if (allPass(verdicts)) return true;
    if (last || verdicts.includes('fail') || !couldPass(trial, goals, most / 2)) return false;
  }
}
