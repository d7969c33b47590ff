// A trial's figures under each temperament that `steady` played in, and whether a change or a goal fares alike under all.

import { TEMPERAMENTS, type Temperament } from '../../game/game.js';
import type { Arm } from '../plan/plan.js';
import { difference, type Estimate, TAIL } from '../stats/intervals.js';
import { isPercent, metricNamed } from '../stats/metrics.js';
import { averaged, withRange } from '../stats/ranges.js';
import { judge, type MetricGoal } from './goal.js';
import type { Trial } from './lab.js';
import { lacksVerdict } from './meaningful.js';

/** Whether both sides take the temperaments in turn, so that each has figures of its own. */
export function takesTemperaments({ bots }: Arm): boolean {
  return bots?.every((bot) => bot === 'steady') ?? false;
}

/** Undefined without such games, or if the metric was not kept apart. */
export function figureUnder(trial: Trial, temperament: Temperament, metric: string, tail = TAIL): Estimate | undefined {
  return takesTemperaments(trial.arm) ? trial.estimate(metric, tail, temperament) : undefined;
}

/** A metric over several trials, with any range that a rate then has. */
export function averageOver(trials: readonly Trial[], metric: string): Estimate | undefined {
  const figureOf = averaged(trials.map((trial) => (tail, under) => trial.estimate(metric, tail, under)));
  return isPercent(metricNamed(metric)) ? withRange(figureOf) : figureOf(TAIL);
}

/** 1 if it is surely above a line, -1 if surely below, and otherwise 0. */
const sideOf = ({ lo, hi }: Pick<Estimate, 'lo' | 'hi'>, line = 0): number => Number(lo > line) - Number(hi < line);

/** What a change did to a figure under one temperament. */
export interface Shift {
  temperament: Temperament;
  from: Estimate;
  to: Estimate;
  change: Estimate;
}

/** The changes are game by game where the two were played as a pair. */
export function shiftsOf(before: Trial, after: Trial, metric: string, tail = TAIL): Shift[] {
  if ([before, after].some((trial) => lacksVerdict(trial, metric))) return [];
  return TEMPERAMENTS.flatMap((temperament) => {
    const [from, to] = [before, after].map((trial) => figureUnder(trial, temperament, metric, tail));
    if (!from || !to || after.sameAsBase) return [];
    const paired = after.base === before && after.change(metric, tail, temperament);
    return [{ temperament, from, to, change: paired || difference(from, to) }];
  });
}

/** Where a figure is wanted. With neither bound, no way is the better. */
export type Aim = Pick<MetricGoal, 'low' | 'high'>;

/** 1 if a shift surely helps, -1 if it surely hurts, and otherwise 0. Between two bounds, the middle is best. */
function helpOf({ from, to, change }: Shift, { low, high }: Aim): number {
  if (low === undefined || high === undefined)
    return sideOf(change) * (Number(low !== undefined) - Number(high !== undefined));
  // A rise ends nearer to the middle just when its halfway point is below that.
  const halfway = { lo: (from.lo + to.lo) / 2, hi: (from.hi + to.hi) / 2 };
  return -sideOf(change) * sideOf(halfway, (low + high) / 2);
}

/** A change that goes one way under some temperaments, and the other way under others. */
export interface Split {
  metric: string;
  /** Whether the two groups are those that it helps and hurts. If not, they are those where it rises and falls. */
  judged: boolean;
  groups: [Shift[], Shift[]];
  /** Whether it holds of this figure alone, but not after allowing for the others. */
  probable: boolean;
}

/** A split takes two sure shifts, so luck fakes one only by faking a shift in one of the two other temperaments. */
export function splitsOf(before: Trial, after: Trial, goals: readonly MetricGoal[]): Split[] {
  const strict = TAIL / goals.length;
  return goals.flatMap(({ metric, ...aim }) => {
    const plain = shiftsOf(before, after, metric);
    for (const tail of [strict, TAIL]) {
      const shifts = shiftsOf(before, after, metric, tail);
      for (const judged of [true, false]) {
        const ways = shifts.map((shift) => (judged ? helpOf(shift, aim) : sideOf(shift.change)));
        const [ups, downs] = [1, -1].map((way) => plain.filter((_, k) => ways[k] === way));
        if (ups.length > 0 && downs.length > 0)
          return [{ metric, judged, groups: [ups, downs], probable: tail !== strict }];
      }
    }
    return [];
  });
}

/** A goal that is surely missed under some temperaments. */
export interface Miss {
  goal: MetricGoal;
  under: { temperament: Temperament; figure: Estimate }[];
}

export function missesOf(trial: Trial, goals: readonly MetricGoal[]): Miss[] {
  const tail = TAIL / (goals.length * TEMPERAMENTS.length);
  return goals.flatMap((goal) => {
    const under = TEMPERAMENTS.flatMap((temperament) => {
      const [strict, figure] = [tail, TAIL].map((one) => figureUnder(trial, temperament, goal.metric, one));
      return strict && figure && judge(goal, strict) === 'fail' ? [{ temperament, figure }] : [];
    });
    return under.length > 0 ? [{ goal, under }] : [];
  });
}
