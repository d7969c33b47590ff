// Figures in words, with no more digits than their intervals have earned.
import { trimmed } from '../../base/input/quantity.js';
import type { Estimate } from '../../sim/stats/intervals.js';
import { isPercent, metricNamed } from '../../sim/stats/metrics.js';

export type Figure = Estimate;

/** A row's figure with its interval. */
export function figureOf<Row extends object>(row: Row, name: keyof Row & string): Figure {
  const read = (key: string): number => Number(row[key as keyof Row]);
  return { value: read(name), lo: read(`${name}_lo`), hi: read(`${name}_hi`) };
}

export function thousands(count: number): string {
  return count.toLocaleString('en-US');
}

export function plural(count: number, noun: string): string {
  return `${thousands(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export const pointsText = (points: number): string => `${trimmed(points)} point${Math.abs(points) === 1 ? '' : 's'}`;

/** Halves go to the even digit, so that the two players' shares always add up to 100%. */
export function rounded(figure: number, decimals: number): string {
  const units = Number((figure * 10 ** decimals).toPrecision(12));
  const whole = Math.abs(units % 1) === 0.5 ? 2 * Math.round(units / 2) : Math.round(units);
  return (whole / 10 ** decimals).toFixed(decimals);
}

/** The bounds that a sentence judges a figure by. */
export interface Limits {
  low?: number;
  high?: number;
}

function withError({ value, lo, hi }: Figure, scale: number, unit: string, { low, high }: Limits = {}): string {
  const error = scale * Math.max(value - lo, hi - value);
  const decimals = Math.max(0, Math.min(4, Math.ceil(-Math.log10(error / 0.95))));
  const digits = (figure: number): string => rounded(scale * figure, decimals);
  // Near 0% or 100% an interval is lopsided, and a ± would hide that.
  const lopsided =
    Math.min(value - lo, hi - value) * scale < error / 2 ||
    (scale > 1 && lo >= 0 && Math.min(value, 1 - value) * scale < error);
  // A ± gives the longer side twice, so it can reach past a limit that the interval itself stays clear of.
  const overreaches = [low, high].some(
    (limit) =>
      limit !== undefined &&
      (limit < lo || limit > hi) &&
      Math.abs(scale * limit - Number(digits(value))) < Number(error.toFixed(decimals)) - 1e-9,
  );
  return lopsided || overreaches
    ? `${digits(value)}${unit} (${digits(lo)}${Number(digits(lo)) < 0 ? ' to ' : '–'}${digits(hi)})`
    : `${digits(value)}${unit} ±${error.toFixed(decimals)}`;
}

export function percent(figure: Figure, limits?: Limits): string {
  return rangeText(figure) ?? withError(figure, 100, '%', limits);
}

/** "20%–45%", for a rate that is given as a range. */
export function rangeText({ range }: Figure): string | undefined {
  return range && `${inHundred(range.least.value)}%–${inHundred(range.most.value)}%`;
}

/** Finds what `rangeText` or `signed` gives for a range. */
export const RANGE = /\d%–\d+%|\d% by temperament/;

/** To follow a verdict, which is always on the mean over the temperaments. */
export const onAverage = ({ range }: Figure): string => (range ? ' on average' : '');

/** A rate as a whole number out of 100, rounded as `percent` rounds it. */
export const inHundred = (rate: number): number => Number(rounded(100 * rate, 0));

/** What `say` or `percent` gave, without its error. */
export const withoutError = (said: string): string => said.split(' ')[0];

export function amount(figure: Figure): string {
  return withError(figure, 1, '');
}

/** A metric's figure, as a percentage if it is a rate. An exact one has no error. */
export function say(metric: string, figure: Figure | undefined, limits?: Limits): string {
  if (!figure) return '';
  const rate = isPercent(metricNamed(metric));
  if (figure.lo === figure.hi) return rate ? `${trimmed(100 * figure.value)}%` : trimmed(figure.value);
  return rate ? percent(figure, limits) : withError(figure, 1, '', limits);
}

export function signed(metric: string, figure: Figure, limits: Limits = { low: 0 }): string {
  if (figure.range) {
    const ends = [figure.range.least, figure.range.most].map(({ value }) => inHundred(value) + 0);
    return `${ends.map((end) => `${end > 0 ? '+' : ''}${end}%`).join(' to ')} by temperament`;
  }
  const text = say(metric, figure, limits);
  return figure.value > 0 && /[1-9]/.test(withoutError(text)) ? `+${text}` : text;
}

/** A figure that is held to limits. It is the mean that must keep to them, so that follows a range. */
export function judged(words: typeof signed, metric: string, figure: Figure, limits: Limits): string {
  const { range, ...mean } = figure;
  return words(metric, figure, limits) + (range ? `, or ${words(metric, mean, limits)} on average` : '');
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const HEADINGS: Readonly<Record<string, string>> = {
  first_share: 'First player',
  a_share: 'Side a',
  draw_rate: 'Draws',
  spread_mean: 'Point spread',
  close_rate: 'Close games',
  shutout_rate: 'Shutouts',
  max_rate: 'Top score',
  rounds_mean: 'Rounds',
  ended_lead_rate: 'Won early',
  ended_assassination_rate: 'Assassination',
  too_few_elements_rate: 'Too few elements',
};

/** A metric over a narrow column. */
export function heading(metric: string): string {
  return HEADINGS[metric] ?? metric;
}

/** What a chart of a metric needs to know of it. */
export function scaleOf(metric: string): { percent: boolean; line?: number } {
  const known = metricNamed(metric);
  return { percent: isPercent(known), line: known.kind === 'share' ? 0.5 : metric === 'margin_mean' ? 0 : undefined };
}

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800 ? `${(seconds / 3600).toFixed(1)} h` : `${thousands(Math.round(seconds / 86_400))} days`;
}

export const wholePercent = (rate: number): string => `${inHundred(rate)}%`;

/** A part of a share, as so many out of 100: "8 ±2". */
export function outOfHundred({ value, lo, hi }: Figure): string {
  return amount({ value: 100 * value, lo: 100 * lo, hi: 100 * hi });
}

/** For a label that has only so much room. */
export const shortened = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;
