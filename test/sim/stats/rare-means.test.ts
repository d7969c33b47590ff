// A check's looks at made-up games whose true mean lies just outside the bound.
import { expect, it } from 'vitest';
import { keysFrom, Stream } from '../../../src/base/random/stream.js';
import { deviationOf, mean, pairedMean, TAIL } from '../../../src/sim/stats/intervals.js';
import { judge } from '../../../src/sim/study/goal.js';
import { looksUpTo } from '../../../src/sim/study/lab.js';
import { times } from '../../support/project.js';

const LOOKS = looksUpTo(6400, 2);
const stream = new Stream().open(keysFrom('rare means').dice, 0);

/** `outcomes` are values with their chances. The first value takes the chance that is left. */
function passRate(outcomes, goal, estimate, repeats = 600) {
  const passes = times(repeats, () => {
    const counts = outcomes.map(() => 0);
    let played = 0;
    for (const games of LOOKS) {
      for (; played < games; played++) {
        let [luck, k] = [stream.next(), outcomes.length - 1];
        for (; k > 0 && luck >= outcomes[k][1]; k--) luck -= outcomes[k][1];
        counts[k]++;
      }
      const sample = {
        values: outcomes.map(([value]) => value).filter((_, k) => counts[k]),
        weights: counts.filter(Boolean),
      };
      const verdict = judge(goal, estimate(sample, TAIL / LOOKS.length));
      if (verdict !== 'undecided') return verdict === 'pass';
    }
    return false;
  });
  return passes.filter(Boolean).length / repeats;
}

const ofMean = (sample, tail) => mean(sample, 10, 0, tail);
const ofChange = (sample, tail) => pairedMean(sample, 10, tail);
const ofDeviation = (sample, tail) => deviationOf(sample, 10, tail);

it.each([
  ['10 in one game of 50', [[0], [10, 0.02]], { high: 0.1999 }, ofMean],
  ['10 in one game of 300', [[0], [10, 1 / 300]], { high: 0.0333 }, ofMean],
  ['often 1, and rarely 10', [[0], [1, 0.05], [10, 0.005]], { high: 0.0999 }, ofMean],
  ['10, but 0 in one game of 50', [[10], [0, 0.02]], { low: 9.8001 }, ofMean],
  ['a drift of 1, and rarely 10', [[0], [1, 0.02], [10, 0.005]], { high: 0.0699 }, ofChange],
  ['the deviation of 10 in one game of 50', [[0], [10, 0.02]], { high: 1.3999 }, ofDeviation],
])('at most 5 in 100 checks pass wrongly: %s', (_, outcomes, goal, estimate) => {
  expect(passRate(outcomes, goal, estimate)).toBeLessThanOrEqual(0.05);
});

it('a rare mean at half of its bound passes', () => {
  expect(passRate([[0], [10, 0.01]], { high: 0.2 }, ofMean, 100)).toBeGreaterThan(0.95);
});
