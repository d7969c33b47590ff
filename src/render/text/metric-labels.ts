// Metrics as a sentence names them.
import { negligibleIn } from '../../sim/stats/difference.js';
import { isPercent, metricNamed } from '../../sim/stats/metrics.js';
import type { Trial } from '../../sim/study/lab.js';
import { sideNames, sidesDiffer } from './names.js';

export function plainLabel(metric: string): string {
  return metricNamed(metric).label + (metricNamed(metric).kind === 'share' ? ' of the wins' : '');
}

/** A metric's label, with the sides called by their armies' names. */
export function labelIn(trial: Trial, metric: string): string {
  const label = plainLabel(metric);
  return sidesDiffer(trial) ? label.replace(/side ([ab])/, (_, side) => sideNames(trial)['ab'.indexOf(side)]) : label;
}

/** The largest difference that does not matter. */
export function smallText(metric: string): string {
  const size = negligibleIn(metric);
  return isPercent(metricNamed(metric)) ? `${100 * size} in 100` : String(size);
}
