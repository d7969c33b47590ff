// The places and sizes that can be typed. Each is set by dragging its handle just so far.
import { InputError } from '../../../base/input/error.js';
import { trimmed } from '../../../base/input/quantity.js';
import { dragged, type Handle } from './handles.js';

/** In inches: a typed figure is kept as it is given. */
const EXACT = 0.0001;
/** Limits are said to a hundredth, and one that is typed back must be taken. */
const SLACK = 0.005;
const PLACE_LABELS = { x: 'From the left', y: 'From edge a' };

export interface Measurement {
  label: string;
  inches: number;
  handle: Handle;
  motion: Handle['motions'][number];
  /** How much it grows for an inch of that motion. */
  rate: number;
}

/** The place of a body, and then its sizes. */
export function measurementsOf(body: Handle, handles: readonly Handle[]): Measurement[] {
  const places = body.motions.map((motion) => ({
    label: PLACE_LABELS[motion.axis],
    inches: body.at[motion.axis],
    handle: body,
    motion,
    rate: body.turned ? -1 : 1,
  }));
  const sizes = handles
    .filter(({ subject, of, turned }) => subject === body.subject && of === body.of && turned === body.turned)
    .flatMap((handle) => (handle.size ? { ...handle.size, handle, motion: handle.motions[0] } : []));
  return [...places, ...new Map(sizes.map((size) => [size.label, size])).values()];
}

/** The least and the most that the table, and any parameter behind it, allow. */
function limitsOf({ inches, rate, motion: { range, parameter } }: Measurement): [number, number] {
  const spans = [[Math.min(0, range[0]), Math.max(0, range[1])]];
  if (parameter) {
    const { value, min = -Infinity, max = Infinity } = parameter.param;
    spans.push([min, max].map((limit) => (limit - Number(value)) / parameter.rate));
  }
  const ends = spans.map((span) => span.map((by) => inches + rate * by).sort((p, q) => p - q));
  return [Math.max(...ends.map(([low]) => low)), Math.min(...ends.map(([, high]) => high))];
}

/** The text once a measurement is as wanted. A drag stops at a limit, but a typed figure beyond one is refused. */
export function withMeasurement(text: string, measurement: Measurement, wanted: number): string {
  const { label, inches, handle, motion, rate } = measurement;
  const refusal = (expected: string) => new InputError(`${label}: found ${trimmed(wanted, 4)}", expected ${expected}.`);
  const [low, high] = limitsOf(measurement);
  if (wanted < low - SLACK || wanted > high + SLACK)
    throw refusal(
      high - low < SLACK ? `${trimmed(low)}", since it has no room to move` : `${trimmed(low)}" to ${trimmed(high)}"`,
    );
  const by = (wanted - inches) / rate;
  if (motion.parameter?.param.type === 'whole') {
    const steps = by * motion.parameter.rate;
    if (Math.abs(steps - Math.round(steps)) > SLACK)
      throw refusal(`steps of ${trimmed(Math.abs(rate / motion.parameter.rate))}" from ${trimmed(inches)}"`);
  }
  return dragged(text, handle, { x: 0, y: 0, [motion.axis]: handle.turned ? -by : by }, EXACT);
}
