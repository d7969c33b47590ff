// What a sweep shows of each metric: its trend along each parameter, and the gap between its extremes.

import { mean, sum } from 'simple-statistics';
import { groupsOf } from '../../base/groups.js';
import type { ParamValue } from '../../rules/scenario/params.js';
import { contrast } from '../../sim/stats/blocks.js';
import { type Judgement, judgeDifference } from '../../sim/stats/difference.js';
import { type Estimate, TAIL } from '../../sim/stats/intervals.js';
import { isPercent, metricNamed } from '../../sim/stats/metrics.js';
import type { Axis } from '../../sim/study/grid.js';
import { meaningful } from '../../sim/study/meaningful.js';
import type { Setting } from '../../sim/study/setting.js';

/** How a metric moves from one end of a parameter to the other, over all values of the rest. */
export interface Trend extends Judgement {
  name: string;
  /** The metric's average at each value, the lowest value first. `there` are the settings that have that value. */
  levels: { at: ParamValue; value: number; there: Setting[] }[];
  change: Estimate;
}

export interface Sensitivity {
  metric: string;
  lowest: Setting;
  highest: Setting;
  /** On the gap between those two, allowing for their having been picked from all the settings. */
  gap: Judgement;
  trends: Trend[];
}

type Weighted = [Setting, number];

/** Numbers have an order, and so have any two values. */
function orderOf({ values }: Axis): { at: ParamValue; place: number }[] {
  if (values.every((value) => typeof value === 'number'))
    return values.map((at) => ({ at, place: at })).sort((p, q) => p.place - q.place);
  return values.length === 2 ? values.map((at, place) => ({ at, place })) : [];
}

/** The runs of settings that differ only in one parameter. */
function linesAlong({ name }: Axis, settings: readonly Setting[]): Setting[][] {
  return groupsOf(settings, (one) => JSON.stringify({ ...one.settings, [name]: null })).filter(
    (line) => line.length > 1,
  );
}

/** The weights that give the least-squares slope within the lines, as a change from end to end. */
function slopeWeights(axis: Axis, settings: readonly Setting[]): Weighted[] {
  const places = new Map(orderOf(axis).map(({ at, place }) => [at, place]));
  if (places.size < 2) return [];
  const placeOf = (one: Setting): number => places.get(one.settings[axis.name]) as number;
  const offsets = linesAlong(axis, settings).flatMap((line) => {
    const centre = mean(line.map(placeOf));
    return line.map((one): Weighted => [one, placeOf(one) - centre]);
  });
  const used = offsets.map(([one]) => placeOf(one));
  const scale = (Math.max(...used) - Math.min(...used)) / sum(offsets.map(([, offset]) => offset ** 2));
  return offsets.map(([one, offset]) => [one, scale * offset]);
}

/** `budget` is this metric's share of the report's chance of a false finding. */
function sensitivityOf(metric: string, axes: readonly Axis[], all: readonly Setting[], budget: number): Sensitivity[] {
  const figures = new Map(all.map((one) => [one, meaningful(one.trial, metric)?.value]));
  const figureAt = (one: Setting): number => figures.get(one) as number;
  const settings = all.filter((one) => figures.get(one) !== undefined).sort((p, q) => figureAt(p) - figureAt(q));
  if (settings.length < Math.min(2, all.length)) return [];
  const [lowest, highest] = [settings[0], settings[settings.length - 1]];
  const span = isPercent(metricNamed(metric)) ? 1 : Math.max(highest.trial.rules.max ?? 1, 2 * figureAt(highest));
  const games = Math.min(...settings.map(({ trial }) => trial.games));
  const difference = (weights: readonly Weighted[], tail: number): Estimate =>
    contrast(
      weights.map(([{ trial }, weight]) => ({
        weight,
        tally: trial.tally,
        figure: trial.estimate(metric, tail) as Estimate,
      })),
      metric,
      span,
      tail,
    );
  const slopes = axes
    .map((axis) => ({ axis, weights: slopeWeights(axis, settings) }))
    .filter(({ weights }) => weights.length > 0);
  // Trends and gaps have half each, unless they are one question or there is only one kind.
  const share = slopes.length > 0 && settings.length > 2 ? budget / 2 : budget;
  const judged = (weights: readonly Weighted[], among: number): Judgement =>
    judgeDifference(metric, (tail) => difference(weights, tail), games, share / among, TAIL / among);

  const trends = slopes.flatMap(({ axis, weights }) => {
    const levels = orderOf(axis).flatMap(({ at }) => {
      const there = weights.filter(([one]) => one.settings[axis.name] === at).map(([one]) => one);
      return there.length > 0 ? [{ at, value: mean(there.map(figureAt)), there }] : [];
    });
    const change = difference(weights, TAIL);
    // A slope that its own two ends contradict describes nothing.
    if (change.value * (levels[levels.length - 1].value - levels[0].value) < 0) return [];
    return [{ name: axis.name, levels, change, ...judged(weights, slopes.length) }];
  });
  const pairs = Math.max(1, (settings.length * (settings.length - 1)) / 2);
  const gap = judged(
    [
      [highest, 1],
      [lowest, -1],
    ],
    pairs,
  );
  return [{ metric, lowest, highest, gap, trends }];
}

export function sensitivitiesOf(
  axes: readonly Axis[],
  settings: readonly Setting[],
  metrics: readonly string[],
): Sensitivity[] {
  const asked = metrics.filter((metric) => settings.some(({ trial }) => trial.estimate(metric)));
  return asked.flatMap((metric) => sensitivityOf(metric, axes, settings, TAIL / asked.length));
}
