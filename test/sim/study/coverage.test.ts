// Each kind of 95% interval, over 2,000 repeats against a known truth.
import { describe, expect, it } from 'vitest';
import { planOf } from '../../support/project.js';
import { toyLab } from '../../support/toy-lab.js';

const JOB = planOf({ scenarios: ['dominate'], model: 'scatter' });
const [ARM] = JOB.arms;
const VARIANT = { ...ARM, settings: { radius: 9 } };
const REPEATS = 2000;

/** For each check, the share of repeats in which its interval held its truth. */
async function coverage({ truth, games, precision, paired }, checks) {
  const lab = toyLab({ ...JOB, games, precision }, truth);
  const hits = checks.map(() => 0);
  const template = paired ? lab.trial(VARIANT, ARM) : lab.trial(ARM);
  // Compiling a trial and comparing it with its base are slow, so each repeat is a blank copy of one that has done both.
  expect(template.sameAsBase).toBe(false);
  const blank = (trial, seed) =>
    trial &&
    Object.assign(Object.create(trial), {
      seed,
      games: 0,
      tally: { cells: [], zones: [], measures: {}, sketch: [] },
      base: blank(trial.base, seed),
    });
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const trial = blank(template, `repeat ${repeat}`);
    await lab.fill([trial], paired);
    for (const [k, [metric, value]] of checks.entries()) {
      const { lo, hi } = paired ? trial.change(metric) : trial.estimate(metric);
      hits[k] += Number(lo <= value && value <= hi);
    }
  }
  return hits.map((count) => count / REPEATS);
}

function expectNear95(shares) {
  for (const share of shares) {
    expect(share).toBeGreaterThanOrEqual(0.93);
    expect(share).toBeLessThanOrEqual(0.97);
  }
}

// A win is by 1 with chance 0.7 and by 5 with chance 0.3: a mean of 2.2, and a mean square of 8.2.
const steady = () => ({ win: 0.5, draw: 0.1 });
const TRUTHS = [
  ['first_share', 0.55],
  ['a_share', 0.5],
  ['draw_rate', 0.1],
  ['spread_mean', 0.9 * 2.2],
  ['margin_mean', 0.1 * 2.2],
  ['spread_sd', Math.sqrt(0.9 * 8.2 - (0.9 * 2.2) ** 2)],
];

describe('an interval covers 93% to 97%', () => {
  it('for shares, rates, means and deviations, with 20 draws expected', async () => {
    expectNear95(await coverage({ truth: steady, games: 200 }, TRUTHS));
  });

  it.each([
    ['first_share', 0.045],
    ['draw_rate', 0.03],
    ['spread_mean', 0.18],
  ])('when the run stops at a precision for %s', async (metric, within) => {
    expectNear95(await coverage({ truth: steady, games: 100_000, precision: { metric, within } }, TRUTHS));
  });

  it.each([undefined, { metric: 'first_share', within: 0.04 }])(
    'for a paired difference, with precision %j',
    async (precision) => {
      const truth = ({ radius }) => ({ win: radius ? 0.55 : 0.5, draw: 0.1 });
      expectNear95(
        await coverage({ truth, games: precision ? 100_000 : 300, precision, paired: true }, [['first_share', 0.05]]),
      );
    },
  );
});

describe('an exact interval covers at least 95%', () => {
  it('for a rare outcome, and for quantiles', async () => {
    const checks = [
      ['draw_rate', 0.02],
      ['spread_p50', 1],
      ['spread_p90', 5],
    ];
    for (const share of await coverage({ truth: () => ({ win: 0.5, draw: 0.02 }), games: 100 }, checks))
      expect(share).toBeGreaterThanOrEqual(0.95);
  });

  it('for a difference that few games show', async () => {
    const truth = ({ radius }) => ({ win: radius ? 0.99 : 0.97, draw: 0 });
    const [share] = await coverage({ truth, games: 100, paired: true }, [['first_share', 0.02]]);
    expect(share).toBeGreaterThanOrEqual(0.95);
  });
});
