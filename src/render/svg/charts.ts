// Draws charts with Observable Plot, which is heavy: only `html.ts` loads this, and only when it needs it.
import * as Plot from '@observablehq/plot';
import type { Estimate } from '../../sim/stats/intervals.js';
import type { Chart, CurveChart, GridChart, IntervalChart, MarginChart, StackChart } from '../report.js';
import { shortened } from '../text/figures.js';
import { INK, SIDE_COLOURS } from './table-layers.js';

/** Narrow enough that a phone shows the text at nearly its own size. */
const WIDTH = 420;
const [BLUE, ORANGE] = SIDE_COLOURS;
const GREY = '#8a857b';
const MOST_LABEL = 26;

const short = (label: string): string => shortened(label, MOST_LABEL);
const roomFor = (labels: readonly string[]): number =>
  14 + 6.8 * Math.max(...labels.map((label) => short(label).length));
const axisOf = (percent: boolean): Plot.ScaleOptions => ({
  label: null,
  grid: true,
  nice: true,
  ticks: 5,
  tickFormat: (value: number) => (percent ? `${Number((100 * value).toFixed(1))}%` : String(Number(value.toFixed(3)))),
});
const rowAxis = (type: 'point' | 'band', rows: readonly { label: string }[]): Plot.ScaleOptions => ({
  type,
  domain: [...rows.keys()],
  label: null,
  tickSize: 0,
  tickFormat: (k: number) => short(rows[k].label),
});
const dashed = { stroke: INK, strokeDasharray: '3 3' };

/** A range is drawn as a broad bar between its two ends, each with its dot and its margin, in place of the mean. */
function endsOf<Figure extends Estimate>(figures: readonly Figure[]): Figure[] {
  return figures.flatMap((one) =>
    one.range ? [one.range.least, one.range.most].map((end) => ({ ...one, ...end })) : one,
  );
}
const barsOf = <Figure extends Estimate>(figures: readonly Figure[]) =>
  figures.flatMap((one) => (one.range ? { ...one, from: one.range.least.value, to: one.range.most.value } : []));
const BAR = { stroke: BLUE, strokeOpacity: 0.3, strokeWidth: 7 };

function intervals({ rows, percent, line }: IntervalChart): Plot.PlotOptions {
  const placed = rows.map((row, y) => ({ ...row, y }));
  return {
    height: 36 + 22 * rows.length,
    marginLeft: roomFor(rows.map(({ label }) => label)),
    marginTop: 6,
    x: axisOf(percent),
    y: rowAxis('point', rows),
    marks: [
      Plot.ruleX(line === undefined ? [] : [line], dashed),
      Plot.ruleY(barsOf(placed), { y: 'y', x1: 'from', x2: 'to', ...BAR }),
      Plot.ruleY(endsOf(placed), { y: 'y', x1: 'lo', x2: 'hi', stroke: BLUE, strokeWidth: 2 }),
      Plot.dot(endsOf(placed), { y: 'y', x: 'value', fill: BLUE, r: 3.5 }),
    ],
  };
}

function curve({ x, points, percent, line }: CurveChart): Plot.PlotOptions {
  const numeric = points.every((point) => typeof point.x === 'number');
  const data: CurveChart['points'] = numeric
    ? points.toSorted((p, q) => Number(p.x) - Number(q.x))
    : points.map((point) => ({ ...point, x: String(point.x) }));
  const ticks = numeric && data.length <= 12 ? data.map((point) => point.x) : undefined;
  return {
    height: 240,
    marginLeft: 48,
    marginBottom: 40,
    x: {
      label: x,
      labelAnchor: 'center',
      labelArrow: 'none',
      inset: 10,
      ...(numeric
        ? { ticks, tickFormat: axisOf(false).tickFormat }
        : { type: 'point', domain: data.map((point) => point.x) }),
    },
    y: axisOf(percent),
    marks: [
      Plot.ruleY(line === undefined ? [] : [line], dashed),
      numeric ? Plot.areaY(data, { x: 'x', y1: 'lo', y2: 'hi', fill: BLUE, fillOpacity: 0.15 }) : null,
      numeric ? Plot.lineY(data, { x: 'x', y: 'value', stroke: BLUE }) : null,
      Plot.ruleX(barsOf(data), { x: 'x', y1: 'from', y2: 'to', ...BAR }),
      Plot.ruleX(data.length <= 30 ? endsOf(data) : [], { x: 'x', y1: 'lo', y2: 'hi', stroke: BLUE }),
      Plot.dot(data.length <= 30 ? endsOf(data) : [], { x: 'x', y: 'value', fill: BLUE }),
    ],
  };
}

function grid({ x, y, cells, line }: GridChart): Plot.PlotOptions {
  const [columns, rows] = (['x', 'y'] as const).map((key) => [...new Set(cells.map((cell) => cell[key]))]);
  const values = cells.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const reach = Math.max(Math.abs(low - (line ?? 0)), Math.abs(high - (line ?? 0)), 0.1);
  const marginLeft = 22 + roomFor(rows);
  const every = (labels: string[], most: number): string[] =>
    labels.filter((_, k) => k % Math.ceil(labels.length / most) === 0);
  const height = Math.min(34 * rows.length, 420);
  const [across, down] = [(WIDTH - marginLeft - 20) / columns.length, height / rows.length];
  const words = cells.map(({ text }) => text.split(' '));
  const hasRoom = (count: number, size: number): boolean =>
    down >= count * size &&
    words.every((all) => all.slice(0, count).every((word) => 0.6 * size * word.length <= across));
  // A cell has its figure and the error where both fit, and else the figure alone.
  const [lines, fontSize] = [
    [2, 11],
    [2, 9],
    [1, 11],
    [1, 9],
    [1, 8],
  ].find(([count, size]) => hasRoom(count, size)) ?? [0, 0];
  const [from, to] = line === undefined ? [low, high] : [line - reach, line + reach];
  const percent = cells.some(({ text }) => text.includes('%'));
  const key = (to > from ? [0, 1, 2, 3, 4] : [0]).flatMap((k) => {
    const value = from + ((to - from) * k) / 4;
    const at = { frameAnchor: 'top-left', dx: 8 + 68 * k - marginLeft + 40, dy: -18 } as const;
    const text = percent
      ? `${Number((100 * value).toFixed(to - from < 0.05 ? 1 : 0))}%`
      : String(Number(value.toPrecision(3)));
    return [
      Plot.dot([value], { ...at, symbol: 'square', r: 7, fill: (own) => own, stroke: GREY, strokeWidth: 0.5 }),
      Plot.text([text], { ...at, dx: at.dx + 11, lineAnchor: 'middle', fill: INK }),
    ];
  });
  return {
    height: 78 + height,
    marginLeft,
    marginTop: 32,
    marginBottom: 42,
    x: { type: 'band', domain: columns, label: x, ticks: every(columns, 10), tickSize: 0, padding: 0.03 },
    y: { type: 'band', domain: rows, label: y, ticks: every(rows, 20), tickSize: 0, padding: 0.03 },
    // Pale enough at both ends for black text.
    color:
      line === undefined
        ? { type: 'linear', domain: [low, high > low ? high : low + 1], range: ['#f7f9fc', '#6a9fe0'] }
        : { type: 'linear', domain: [line - reach, line, line + reach], range: ['#f0a05c', '#fafafa', '#6a9fe0'] },
    marks: [
      Plot.cell(cells, { x: 'x', y: 'y', fill: 'value', title: 'text' }),
      Plot.text(lines > 0 ? cells : [], {
        x: 'x',
        y: 'y',
        text: ({ text }) => text.split(' ').slice(0, lines).join('\n'),
        fill: INK,
        fontSize,
      }),
      ...key,
    ],
  };
}

function margins({ bars, names = ['first player', 'second player'] }: MarginChart): Plot.PlotOptions {
  const steps = bars.slice(1).map(({ margin }, k) => margin - bars[k].margin);
  const half = 0.42 * Math.min(1, ...steps);
  const reach = Math.max(1, ...bars.map(({ margin }) => Math.abs(margin))) + 2 * half;
  return {
    height: 220,
    marginLeft: 48,
    marginBottom: 40,
    x: {
      domain: [-reach, reach],
      label: `← ${short(names[1])} ahead · ${short(names[0])} ahead →`,
      labelAnchor: 'center',
      labelArrow: 'none',
      tickFormat: (margin: number) => (Number.isInteger(margin) ? String(Math.abs(margin)) : ''),
    },
    y: axisOf(true),
    marks: [
      Plot.rectY(bars, {
        x1: ({ margin }) => margin - half,
        x2: ({ margin }) => margin + half,
        y: 'share',
        fill: ({ margin }) => (margin > 0 ? BLUE : margin < 0 ? ORANGE : GREY),
      }),
      Plot.ruleY([0]),
    ],
  };
}

const SIDED_COLOURS = [BLUE, ORANGE, GREY, '#ddd8cb'];
/** Unlike the players' colours, and apart for readers who cannot tell red from green. */
const PART_COLOURS = ['#6b3fa0', '#44aa99', '#ddcc77', '#cc6677', '#88ccee', '#117733', '#882255', GREY];

function stacks({ parts, sided, rows, percent }: StackChart): Plot.PlotOptions {
  const colours = sided ? SIDED_COLOURS : PART_COLOURS;
  const colourOf = (part: number): string => colours[part % colours.length];
  const [marginLeft, marginTop] = [roomFor(rows.map(({ label }) => label)), 8 + 18 * Math.ceil(parts.length / 2)];
  const key = parts.flatMap((part, k) => {
    const at = {
      frameAnchor: 'top-left',
      dx: 14 + (k % 2) * 200 - marginLeft,
      dy: 10 + 18 * (k >> 1) - marginTop,
    } as const;
    return [
      Plot.dot([part], { ...at, symbol: 'square', r: 6, fill: colourOf(k) }),
      Plot.text([short(part)], { ...at, dx: at.dx + 11, lineAnchor: 'middle', fill: INK }),
    ];
  });
  const bars = rows.flatMap(({ values }, y) => values.map((x, part) => ({ x, y, part })));
  return {
    height: marginTop + 30 + 24 * rows.length,
    marginLeft,
    marginTop,
    x: axisOf(percent),
    y: rowAxis('band', rows),
    color: { type: 'identity' },
    marks: [Plot.barX(bars, { x: 'x', y: 'y', z: 'part', fill: ({ part }) => colourOf(part) }), ...key],
  };
}

function optionsFor(chart: Chart): Plot.PlotOptions {
  if (chart.kind === 'stacks') return stacks(chart);
  if (chart.kind === 'intervals') return intervals(chart);
  if (chart.kind === 'curve') return curve(chart);
  return chart.kind === 'grid' ? grid(chart) : margins(chart);
}

/** `page` is the document: the browser's, or a stand-in for it. */
export function drawChart(chart: Chart, page: unknown): string {
  const document = page as Plot.PlotOptions['document'];
  return Plot.plot({ width: WIDTH, style: { fontSize: '12px' }, document, ...optionsFor(chart) }).outerHTML;
}
