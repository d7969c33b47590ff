import type { Settings } from '../rules/scenario/params.js';
import type { Estimate } from '../sim/stats/intervals.js';
import { type Axis, valueText } from '../sim/study/grid.js';
import { alternates } from '../sim/study/judged-share.js';
import type { Trial } from '../sim/study/lab.js';
import { meaningful } from '../sim/study/meaningful.js';
import type { Setting } from '../sim/study/setting.js';
import type { Chart, Section } from './report.js';
import { capital, say, scaleOf } from './text/figures.js';
import { labelAmong } from './text/metric-labels.js';
import { paramWords, sidesDiffer } from './text/names.js';

/** A titled chart for each metric that can have one. */
export function chartsOver(
  axes: readonly Axis[],
  settings: readonly Setting[],
  metrics: readonly string[],
): { title: string; chart: Chart }[] {
  return metrics.flatMap((metric) => {
    const chart = chartOver(axes, settings, metric);
    return chart
      ? [
          {
            title: capital(
              labelAmong(
                settings.map(({ trial }) => trial),
                metric,
              ),
            ),
            chart,
          },
        ]
      : [];
  });
}

function chartOver(axes: readonly Axis[], settings: readonly Setting[], metric: string): Chart | undefined {
  const known = settings.flatMap((one) =>
    one.trial.games > 0 ? [meaningful(one.trial, metric) ?? []].flat().map((figure) => ({ ...one, figure })) : [],
  );
  return chartOfFigures(axes, known, metric);
}

/** A curve for one parameter, and a heat map for two. */
export function chartOfFigures(
  axes: readonly Axis[],
  known: readonly { settings: Settings; figure: Estimate }[],
  metric: string,
): Chart | undefined {
  const [x, y, third] = axes.map(({ name }) => name);
  if (known.length === 0 || third) return undefined;
  if (!y) {
    const points = known.map(({ settings: { [x]: value }, figure }) => ({
      ...figure,
      x: typeof value === 'boolean' ? String(value) : value,
    }));
    return { kind: 'curve', x: paramWords(x), points, ...scaleOf(metric) };
  }
  const rank = (one: { settings: Settings }, k: number): number => axes[k].values.indexOf(one.settings[axes[k].name]);
  const cells = known
    .toSorted((p, q) => rank(p, 0) - rank(q, 0) || rank(q, 1) - rank(p, 1))
    .map(({ settings: at, figure }) => ({
      x: valueText(at[x]),
      y: valueText(at[y]),
      value: figure.value,
      text: say(metric, figure),
    }));
  return { kind: 'grid', x: paramWords(x), y: paramWords(y), cells, line: scaleOf(metric).line };
}

export function overview(trials: readonly Trial[], labels: readonly string[], metrics: readonly string[]): Section {
  const charts = metrics.map((metric) => {
    const asking = trials.filter((trial) => metric !== 'first_share' || alternates(trial.rules));
    const shown = metric === 'a_share' && asking.some(sidesDiffer) ? asking.filter(sidesDiffer) : asking;
    const rows = shown.flatMap((trial) =>
      [meaningful(trial, metric) ?? []].flat().map((figure) => ({ ...figure, label: labels[trials.indexOf(trial)] })),
    );
    return {
      title: capital(labelAmong(shown, metric)),
      chart: { kind: 'intervals' as const, rows, ...scaleOf(metric) },
    };
  });
  return { title: 'Figures, with their margins of error', charts: charts.filter(({ chart }) => chart.rows.length > 0) };
}
