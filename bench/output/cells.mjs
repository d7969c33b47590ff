// How numbers are written in tables.
import { rangeText } from '../../dist/render/text/figures.js';
import { errorOf } from '../../dist/sim/stats/intervals.js';

export const whole = (figure) => Math.round(figure).toLocaleString('en-US');

/** An estimate with its 95% interval, or an empty cell where there is none. */
export function decimal(estimate, digits = 3) {
  return estimate ? `${estimate.value.toFixed(digits)} ±${errorOf(estimate).toFixed(digits)}` : '';
}

/** As `decimal`, in whole percentages, or its range if it has one. No interval is rounded away to nothing. */
export function percent(estimate) {
  if (!estimate) return '';
  return rangeText(estimate) ?? `${whole(100 * estimate.value)}% ±${Math.max(1, Math.round(100 * errorOf(estimate)))}`;
}
