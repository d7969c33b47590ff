import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from 'simple-statistics';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../../src/commands/all.js';
import { answer as compareAnswer } from '../../../src/commands/compare/job.js';
import { answer as runAnswer } from '../../../src/commands/run/job.js';
import { answer as tuneAnswer } from '../../../src/commands/tune/job.js';
import { COLUMNS } from '../../../src/render/csv.js';
import { emptyTally } from '../../../src/sim/stats/tally.js';
import { disagreementsIn, shiftsOf, splitsOf } from '../../../src/sim/study/temperaments.js';
import { evenground, planOf, prepared, readCsv, readLines, scratch } from '../../support/project.js';
import { localLab, toyLab } from '../../support/toy-lab.js';

const QUICK = { scenarios: ['dominate'], games: 6, set: { army_points: 500, rounds: 2 } };
/** The first player takes this share, and a tenth of the games are drawn unless it says. */
const taking = (share, draw = 0.1) => ({ win: share - draw / 2, draw });
const said = ({ report }) => report.findings.join('\n');
const afresh = (trial, seed, base) =>
  Object.assign(Object.create(trial), { seed, tally: emptyTally(), games: 0, base });

describe('run', () => {
  it("writes each temperament's games to temperaments.csv, and names it in traces and replays", async () => {
    const cwd = scratch();
    const { stdout } = await evenground('run dominate --games 12 --trace 12 --set army_points=500 --out r', cwd);
    const [rows, traces] = [readCsv(join(cwd, 'r/temperaments.csv')), readLines(join(cwd, 'r/traces.jsonl'))];
    expect(Object.keys(rows[0])).toEqual(COLUMNS.methods.with(1, 'temperament'));
    expect(rows).toMatchObject(
      ['wary', 'level', 'bold'].map((temperament) => {
        const own = traces.filter(({ bots }) => bots.a === temperament && bots.b === temperament);
        const wins = own.filter(({ first, result }) => result.winner === first).length;
        return { scenario: 'dominate', temperament, games: '4', first_wins: String(wins) };
      }),
    );
    expect(stdout).toMatch(/By temperament\nScenario +First player: wary +level +bold +Draws: wary +level +bold\nDom/);
    expect(readFileSync(join(cwd, 'r/report.html'), 'utf8')).toContain('share, by temperament');
    expect((await evenground('show r/traces.jsonl --game 2', cwd)).stdout).toContain(
      '<h1>Dominate, game 2 (bold bots): ',
    );
    expect((await evenground('show dominate --game 0 --bots steady,rush --format svg')).stdout).toContain(
      '(wary against rush)',
    );

    await evenground('run dominate --games 1 --bots level --out r', cwd);
    expect(existsSync(join(cwd, 'r/temperaments.csv'))).toBe(false);
  });

  it("will not write over a temperaments.csv of the user's", async () => {
    const { status, stderr } = await evenground(
      'run dominate --games 2000000000 --out .',
      scratch({ 'temperaments.csv': 'mine' }),
    );
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('temperaments.csv') });
  });

  it.each([{ bots: 'steady,bold' }, { bots: 'wary' }, { model: 'scatter' }])(
    'says nothing of them with %j',
    async (options) => {
      const { result, files, report } = await runAnswer(localLab(planOf({ ...QUICK, ...options })));
      expect(result.temperaments).toEqual([]);
      expect(JSON.stringify([Object.keys(files), report])).not.toContain('temperament');
    },
  );

  it('says plainly on which figure they disagree', async () => {
    const job = planOf({ scenarios: ['dominate'], games: 6000 });
    const shares = { wary: 0.42, level: 0.5, bold: 0.58 };
    expect(said(await runAnswer(toyLab(job, (_, name) => taking(shares[name]))))).toMatch(
      /The temperaments disagree on Dominate.*the first player takes 4\d% ±\d with wary, \d\d% ±\d with level and [56]\d% ±\d with bold\.$/m,
    );
    expect(said(await runAnswer(toyLab(job, (_, name) => taking(0.5, name === 'wary' ? 0.2 : 0.1))))).toMatch(
      /disagree on Dominate[^:]*: the draw rate is [12]\d% ±\d with wary/,
    );
  });

  it('does not mind a gap that is sure but tiny', async () => {
    const job = planOf({ scenarios: ['dominate'], games: 60_000 });
    const answer = await runAnswer(toyLab(job, (_, name) => taking(0.5, name === 'wary' ? 0.02 : 0.01)));
    const [wary, level] = answer.result.temperaments;
    expect(wary.draw_rate_lo).toBeGreaterThan(level.draw_rate_hi);
    expect(said(answer)).not.toContain('disagree');
  });

  it('finds them to disagree in at most one run in twenty of ten scenarios where they do not', async () => {
    const job = planOf({ scenarios: ['kings-of-war'] });
    const lab = toyLab(job, () => taking(0.55));
    const templates = job.arms.map((arm) => lab.trial(arm));
    let alarms = 0;
    for (let seed = 0; seed < 100; seed++) {
      const trials = templates.map((trial, k) => afresh(trial, `${seed} ${k}`));
      await lab.play(trials, 480);
      alarms += Number(disagreementsIn(trials, ['first_share', 'draw_rate']).length > 0);
    }
    expect(alarms).toBeLessThanOrEqual(11);
  });
});

describe('compare', () => {
  const CHANGE = { scenario: 'dominate', with: { radius: 9 }, games: 9000 };
  const between = (before, after) => (settings, name) =>
    taking((settings.radius ? after : before)[['wary', 'level', 'bold'].indexOf(name)]);
  const compared = async (before, after) =>
    said(await compareAnswer(toyLab((await prepared(COMMANDS.compare, CHANGE)).job, between(before, after))));

  it('says when a change evens one temperament and unbalances another, whichever way each moves', async () => {
    const split = /The change helps with bold play and hurts with wary play: the first player's share of the wins goes/;
    expect(await compared([0.6, 0.6, 0.6], [0.68, 0.6, 0.52])).toMatch(split);
    expect(await compared([0.5, 0.55, 0.6], [0.4, 0.45, 0.5])).toMatch(split);
  });

  it('says when it moves them apart, and helps neither', async () => {
    expect(await compared([0.5, 0.5, 0.5], [0.58, 0.5, 0.42])).toContain(
      'The change works one way with wary play and the other way with bold play',
    );
  });

  it('says neither of a change that helps them all, by more or less', async () => {
    expect(await compared([0.6, 0.65, 0.7], [0.55, 0.53, 0.51])).not.toContain('The change ');
  });

  it('is sure of a split in at most one run in twenty where the change helps one and leaves the others', async () => {
    const { job } = await prepared(COMMANDS.compare, CHANGE);
    const lab = toyLab(job, between([0.7, 0.7, 0.7], [0.5, 0.7, 0.7]));
    const template = lab.trial(job.arms[1], job.arms[0]);
    let alarms = 0;
    for (let seed = 0; seed < 100; seed++) {
      const trial = afresh(template, `${seed}`, afresh(template.base, `${seed}`));
      await lab.play([trial], 900);
      alarms += splitsOf(trial.base, trial, [{ metric: 'first_share', low: 0.5, high: 0.5 }]).length;
    }
    expect(alarms).toBeLessThanOrEqual(11);
  });

  it("pairs real games within each temperament, so that their changes average to the whole's", async () => {
    const { job } = await prepared(COMMANDS.compare, { ...CHANGE, games: 12, set: { army_points: 750 } });
    const lab = localLab(job);
    const { report } = await compareAnswer(lab);
    const [base, variant] = lab.trials;
    const shifts = shiftsOf(base, variant, 'spread_mean');
    expect(shifts.map(({ change }) => change.value)).toEqual(
      shifts.map(({ from, to }) => expect.closeTo(to.value - from.value)),
    );
    expect(mean(shifts.map(({ change }) => change.value))).toBeCloseTo(variant.change('spread_mean').value);
    expect(report.tables.at(-1).rows[0]).toEqual(['Figure', 'wary', 'level', 'bold']);
  });
});

describe('tune', () => {
  const tuned = async (after) => {
    const options = { scenario: 'dominate', vary: ['radius=12,15'], goal: ['draw_rate<=0.17'] };
    const { job } = await prepared(COMMANDS.tune, options);
    const before = { wary: 0.45, level: 0.25, bold: 0.05 };
    const lab = toyLab(job, ({ radius }, name) => taking(0.5, (radius === 15 ? after : before)[name]));
    return said(await tuneAnswer(lab, job));
  };

  it('says when its change hurts under one temperament, and where the goal is then missed', async () => {
    const findings = await tuned({ wary: 0.02, level: 0.02, bold: 0.3 });
    expect(findings).toContain('use radius 15"');
    expect(findings).toContain(
      'The change helps with wary and level play and hurts with bold play: the draw rate goes',
    );
    expect(findings).toMatch(
      /The goal of at most 17% is met only on average: the draw rate is \d\d% ±\d with bold play\./,
    );
  });

  it('says neither when all meet the goal and none is hurt', async () => {
    expect(await tuned({ wary: 0.1, level: 0.1, bold: 0.05 })).not.toMatch(/The change |on average/);
  });
});
