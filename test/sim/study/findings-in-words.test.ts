import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../../src/commands/all.js';
import { answer as compareAnswer } from '../../../src/commands/compare/job.js';
import { answer as sweepAnswer } from '../../../src/commands/sweep/job.js';
import { sweep } from '../../../src/commands/sweep/study.js';
import { judgeDifference } from '../../../src/sim/stats/difference.js';
import { zFor } from '../../../src/sim/stats/intervals.js';
import { prepared } from '../../support/project.js';
import { localLab, toyLab } from '../../support/toy-lab.js';

const GRID = { scenario: 'invade', vary: ['deploy_first=6..12:2', 'deploy_second=10,12,14'], games: 200 };
const flat = () => ({ win: 0.47, draw: 0.06 });

/** Screening plays real battles, which a toy has no use for. */
const toy = (job, truth) => Object.assign(toyLab(job, truth), { screen: (trials) => trials });

async function swept(options, truth, seeds) {
  const { job } = await prepared(COMMANDS.sweep, options);
  const all = [];
  for (let seed = 0; seed < seeds; seed++) {
    const seeded = { ...job, seed: `seed ${seed}` };
    all.push((await sweep(toy(seeded, truth), seeded)).sensitivities);
  }
  return all;
}

async function said(options, truth) {
  const { job } = await prepared(COMMANDS.sweep, options);
  return (await sweepAnswer(toy(job, truth), job)).report;
}

describe('a sweep', () => {
  it('finds a slope of 12 points that the intervals of single settings hide', async () => {
    const truth = ({ deploy_first = 12 }) => ({ win: 0.41 + 0.02 * (deploy_first - 6), draw: 0.06 });
    const slopes = (await swept(GRID, truth, 20)).map(([{ trends }]) => trends[0]);
    expect(slopes.filter(({ verdict }) => verdict === 'real').length).toBeGreaterThanOrEqual(17);
    expect(slopes.filter(({ change }) => change.lo < 0.12 && change.hi > 0.12).length).toBeGreaterThanOrEqual(17);
  });

  it('finds nothing in 200 sweeps of noise', async () => {
    const all = await swept({ ...GRID, vary: ['deploy_first=6..10:2', 'deploy_second=10,12'] }, flat, 200);
    const alarms = all.filter((sensitivities) =>
      sensitivities.some(({ gap, trends }) => [gap, ...trends].some(({ verdict }) => verdict === 'real')),
    );
    expect(alarms.length).toBeLessThanOrEqual(19);
  });

  it('leads with a peak, whatever the slope', async () => {
    const truth = ({ deploy_first }) => ({ win: deploy_first === 8 ? 0.7 : 0.45, draw: 0.06 });
    const { findings } = await said({ ...GRID, vary: ['deploy_first=6..10:2'] }, truth);
    expect(findings[0]).toMatch(/^Invade: the first player's share of the wins runs from .* \(deploy first 8"\)\.$/);
  });

  it('never calls too few games no change, and says what was run', async () => {
    const { title, findings } = await said({ ...GRID, games: 20, set: { rounds: 5 }, army: 'elite' }, flat);
    expect(title).toMatch(
      /^Invade with rounds 5, elite armies \([\d,]+ points\): a sweep of deploy first and deploy second$/,
    );
    expect(findings[0]).toMatch(/too few games to tell .* About [\d,]+ games for each setting would settle it\.$/);
    expect(findings.join(' ')).not.toMatch(/no change|hardly|_|--/);
  });

  it('pairs real battles, so a small change is known better than either figure', async () => {
    const options = { scenario: 'invade', vary: ['strength_vp=1,2'], set: { army_points: 500 }, games: 60 };
    const { job } = await prepared(COMMANDS.sweep, options);
    const [{ trends, lowest }] = (await sweep(localLab(job), job)).sensitivities;
    const own = lowest.trial.estimate('first_share');
    expect(trends[0].change.hi - trends[0].change.lo).toBeLessThan(own.hi - own.lo);
  });
});

it('a comparison names the setting on both sides, and leads with what changes', async () => {
  const { job } = await prepared(COMMANDS.compare, { scenario: 'dominate', with: { radius: 8 }, games: 200 });
  const { report, result } = await compareAnswer(
    toyLab(job, ({ radius }) => ({ win: radius === 8 ? 0.75 : 0.45, draw: 0.06 })),
  );
  expect(result.compare[0].verdict).toBe('real');
  expect(report.findings[0]).toMatch(
    /^Dominate with radius 8" beside Dominate with radius 12": the first player's share of the wins rises from/,
  );
});

it.each([
  [0.15, 0.04, 'real'],
  [0.09, 0.04, 'probable'],
  [0.01, 0.04, 'open'],
  [0.005, 0.004, 'negligible'],
])('among 20 questions, a change of %s with a standard error of %s is %s', (value, error, verdict) => {
  const at = (tail) => ({ value, lo: value - zFor(tail) * error, hi: value + zFor(tail) * error });
  const judged = judgeDifference('first_share', at, 200, 0.025 / 20);
  expect(judged.verdict).toBe(verdict);
  expect(judged.moreGames > 0).toBe(['probable', 'open'].includes(verdict));
});
