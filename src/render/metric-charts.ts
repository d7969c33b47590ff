import { metricNamed } from '../sim/stats/metrics.js';
import { type Axis, valueText } from '../sim/study/grid.js';
import type { Trial } from '../sim/study/lab.js';
import { meaningful } from '../sim/study/meaningful.js';
import type { Setting } from '../sim/study/setting.js';
import type { Chart, Section } from './report.js';
import { capital, say, scaleOf } from './text/figures.js';
import { paramWords } from './text/names.js';

/** A titled chart for each metric that can have one. */
export function chartsOver(
  axes: readonly Axis[],
  settings: readonly Setting[],
  metrics: readonly string[],
): { title: string; chart: Chart }[] {
  return metrics.flatMap((metric) => {
    const chart = chartOver(axes, settings, metric);
    return chart ? [{ title: capital(metricNamed(metric).label), chart }] : [];
  });
}

/** A curve for one parameter, and a heat map for two. */
function chartOver(axes: readonly Axis[], settings: readonly Setting[], metric: string): Chart | undefined {
  const known = settings.flatMap((one) =>
    one.trial.games > 0 ? [meaningful(one.trial, metric) ?? []].flat().map((figure) => ({ ...one, figure })) : [],
  );
  const [x, y, third] = axes.map(({ name }) => name);
  if (known.length === 0 || third) return undefined;
  if (!y) {
    const points = known.map(({ settings: { [x]: value }, figure }) => ({
      ...figure,
      x: typeof value === 'boolean' ? String(value) : value,
    }));
    return { kind: 'curve', x: paramWords(x), points, ...scaleOf(metric) };
  }
  const rank = (one: Setting, k: number): number => axes[k].values.indexOf(one.settings[axes[k].name]);
  const cells = known
    .sort((p, q) => rank(p, 0) - rank(q, 0) || rank(q, 1) - rank(p, 1))
    .map(({ settings: at, figure }) => ({
      x: valueText(at[x]),
      y: valueText(at[y]),
      value: figure.value,
      text: say(metric, figure),
    }));
  return { kind: 'grid', x: paramWords(x), y: paramWords(y), cells, line: scaleOf(metric).line };
}

export function overview(trials: readonly Trial[], labels: readonly string[], metrics: readonly string[]): Section {
  const charts = metrics.map((metric) => ({
    title: capital(metricNamed(metric).label),
    chart: {
      kind: 'intervals' as const,
      rows: trials.flatMap((trial, k) =>
        [meaningful(trial, metric) ?? []].flat().map((figure) => ({ ...figure, label: labels[k] })),
      ),
      ...scaleOf(metric),
    },
  }));
  return { title: 'Figures, with their margins of error', charts: charts.filter(({ chart }) => chart.rows.length > 0) };
}
