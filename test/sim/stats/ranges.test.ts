// The rule for a range, on made-up tallies: over ten points apart, and by more than luck.
import { describe, expect, it } from 'vitest';
import { keysFrom, Stream } from '../../../src/base/random/stream.js';
import { TEMPERAMENTS } from '../../../src/game/game.js';
import { awardTables, zoneTable } from '../../../src/render/html/scenario-section.js';
import { say } from '../../../src/render/text/figures.js';
import { awardCounter } from '../../../src/sim/stats/awards.js';
import { evidenceOf, metricNamed } from '../../../src/sim/stats/metrics.js';
import { reported } from '../../../src/sim/stats/ranges.js';
import { temperamentRows } from '../../../src/sim/stats/summary.js';
import { Counting } from '../../../src/sim/stats/tally.js';
import { rulesOf, times } from '../../support/project.js';

const RULES = rulesOf('scenic-steamroller');
const figureIn = (counting, metric) => reported(evidenceOf(counting.tally([]), RULES, true, 1), metricNamed(metric));
const said = (counting, metric) => say(metric, figureIn(counting, metric));

/** Of so many games in each temperament, `counts` end by assassination, and the first player wins the rest. */
function assassinations(counts, games) {
  const counting = new Counting();
  for (const [t, temperament] of TEMPERAMENTS.entries()) {
    if (counts[t] > 0) counting.countGame(0, [0, 0], 1, 'assassination', undefined, false, counts[t], temperament);
    if (counts[t] < games) counting.countGame(0, [3, 1], 0, 'points', undefined, false, games - counts[t], temperament);
  }
  return counting;
}

describe('an ending', () => {
  it.each([
    ['20, 30 and 45 in 100', [200, 300, 450], 1000, /^20%–45%$/],
    ['the same, whichever is highest', [300, 450, 200], 1000, /^20%–45%$/],
    ['just over ten points', [2000, 2500, 3010], 10_000, /^20%–30%$/],
    ['just ten points', [3000, 3500, 4000], 10_000, /^35.0% ±/],
    ['twenty points in ten games each, which is luck', [2, 3, 4], 10, /^30% /],
    // 3 pairs ask for 2.39 standard errors. These are 2.12 and 2.55 apart.
    ['a gap that only one pair alone would show', [42, 50, 57], 100, /^50% ±/],
    ['a gap that shows among three pairs', [41, 50, 59], 100, /^41%–59%$/],
  ])('%s', (_, counts, games, expected) => {
    expect(said(assassinations(counts, games), 'ended_assassination_rate')).toMatch(expected);
  });

  it('keeps its mean, which verdicts go by', () => {
    expect(figureIn(assassinations([200, 300, 400], 1000), 'ended_assassination_rate').value).toBeCloseTo(0.3, 10);
  });
});

describe('losses', () => {
  const losing = (keptApart) => {
    const counting = assassinations([0, 0, 0], 100);
    for (const [t, temperament] of TEMPERAMENTS.entries())
      for (const lost of [0.2, 0.4])
        counting.measure('a_destroyed', lost + t / 10, 50, keptApart ? temperament : undefined);
    return counting;
  };

  it('are a range too', () => {
    expect(said(losing(true), 'a_destroyed_mean')).toBe('30%–50%');
  });

  it('are one figure, and empty by temperament, in a tally that did not keep them apart', () => {
    expect(said(losing(false), 'a_destroyed_mean')).toMatch(/^40% ±/);
    const rows = temperamentRows(evidenceOf(losing(false).tally([]), RULES, true, 1), 'old');
    expect(rows.map((row) => row.a_destroyed_mean)).toEqual([null, null, null]);
  });
});

it("a zone's rates and an award's are ranges, and their tables say why", () => {
  const rules = rulesOf('dominate');
  const counting = assassinations([0, 0, 0], 200);
  const countAward = awardCounter(rules, counting);
  for (const [t, temperament] of TEMPERAMENTS.entries()) {
    const held = 40 * (t + 1);
    counting.countZones([0, 0, 0, 0, 0], [held, 200 - held, 0, 0, 100], temperament);
    for (const paid of [0, 1])
      countAward({ awardPoints: [paid], awardPaid: [paid] }, paid ? held : 200 - held, temperament);
  }
  const trial = { rules, tally: counting.tally([240, 360, 0, 0, 300]) };
  const [zones, [awards]] = [zoneTable(trial), awardTables(trial)];
  expect(zones.rows[1].slice(1)).toEqual([
    '20%–60%',
    '40%–80%',
    ...times(2, () => expect.stringMatching(/^0/)),
    '50% ±4',
  ]);
  expect(awards.rows[1][1]).toBe('20%–60%');
  for (const { title } of [zones, awards]) expect(title).toContain('is a range where');
});

// At these sizes luck often puts two temperaments ten points apart, so only the allowance for it stands in the way.
it.each([
  [30, 0.5],
  [100, 0.5],
  [100, 0.2],
])('equal temperaments get a range in at most one run in twenty: %i games each, at %f', (games, chance) => {
  const RUNS = 1500;
  const stream = new Stream().open(keysFrom('equal').dice, games, 0);
  const alarms = { ended_assassination_rate: 0, first_share: 0, a_destroyed_mean: 0 };
  for (let run = 0; run < RUNS; run++) {
    const counts = TEMPERAMENTS.map(() => times(games, () => stream.chance(chance)).filter(Boolean).length);
    const counting = assassinations(counts, games);
    for (const [t, temperament] of TEMPERAMENTS.entries()) {
      counting.measure('a_destroyed', 1, counts[t], temperament);
      counting.measure('a_destroyed', 0, games - counts[t], temperament);
    }
    for (const metric of Object.keys(alarms)) alarms[metric] += Number('range' in figureIn(counting, metric));
  }
  const allowed = 0.05 * RUNS + 4 * Math.sqrt(0.05 * 0.95 * RUNS);
  for (const count of Object.values(alarms)) expect(count).toBeLessThanOrEqual(allowed);
});
