import { expect, it } from 'vitest';
import { findSystem } from '../../src/commands/common/files.js';
import { DISK } from '../../src/hosts/node/files.js';
import { migrateRun } from '../../src/migrations/workbench.js';
import { rulesOf } from '../../src/sim/plan/plan.js';
import { RELEASES } from './release.js';

const CASES = RELEASES.flatMap((release) =>
  ['kings-of-war', 'warmachine', 'warlord'].map((game) => ({ ...release, game })),
);

it.each(CASES)("a user's $game of $version has the stats, steps and attack of its ruleset", ({ path, game }) => {
  const [theirs, ours] = [path(game, 'system.yaml'), game].map((name) => {
    const { stats, battle } = findSystem(DISK, name).system;
    return [stats, battle.steps, battle.attack];
  });
  expect(theirs).toEqual(ours);
});

it.each(RELEASES.slice(1))('the plan of a run that the workbench of $version kept compiles', ({ stored }) => {
  const [run] = JSON.parse(stored('workbench/sweep-runs.json'));
  const { job } = migrateRun(run).invocation;
  expect(rulesOf(job, job.arms[0]).battle.attack.stats).toEqual(['defence']);
});
