// What the measuring commands conclude from their figures.
import { expect, it } from 'vitest';
import { agreementOf } from '../../bench/output/agreement.mjs';
import { onBounds } from '../../bench/tuning/bounds.mjs';

it('the tuner names each weight that is on a bound, and no other', () => {
  const ranges = { low: [1, 0.5, 2], inside: [1, 0.5, 2], high: [1, 0, 4], unread: [0, 0, 1] };
  expect(onBounds({ low: 0.5, inside: 0.51, high: 4 }, ranges)).toEqual([
    'low is at its least, 0.5',
    'high is at its most, 4',
  ]);
});

const about = (value) => ({ value, lo: value - 0.02, hi: value + 0.02 });
const between = (least, most) => ({ ...about((least + most) / 2), range: { least: about(least), most: about(most) } });

it.each([
  [[about(0.45)], 'Agrees'],
  [[about(0.3)], 'Ours is lower'],
  [[between(0.2, 0.45)], 'In our range'],
  [[between(0.2, 0.7), about(0.45)], 'In our range'],
  [[between(0.2, 0.4)], 'Ours is lower'],
  [[between(0.52, 0.7), about(0.45)], 'Ours is higher in 1 of 2'],
])('beside a published 43 to 49 in 100, case %#: only single figures agree', (ours, verdict) => {
  expect(agreementOf(ours, { lo: 0.43, hi: 0.49 })).toBe(verdict);
});
