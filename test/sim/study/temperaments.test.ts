import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from 'simple-statistics';
import { describe, expect, it } from 'vitest';
import { temperamentOf } from '../../../src/bots/temperaments.js';
import { COMMANDS } from '../../../src/commands/all.js';
import { answer as checkAnswer } from '../../../src/commands/check/job.js';
import { answer as compareAnswer } from '../../../src/commands/compare/job.js';
import { answer as runAnswer } from '../../../src/commands/run/job.js';
import { answer as sweepAnswer } from '../../../src/commands/sweep/job.js';
import { answer as tuneAnswer } from '../../../src/commands/tune/job.js';
import { TEMPERAMENTS } from '../../../src/game/game.js';
import { COLUMNS } from '../../../src/render/csv.js';
import { reportText } from '../../../src/render/text/terminal.js';
import { Engine } from '../../../src/sim/play/engine.js';
import { addTally, emptyTally, tallyUnder } from '../../../src/sim/stats/tally.js';
import { shiftsOf, splitsOf } from '../../../src/sim/study/temperaments.js';
import { evenground, planOf, prepared, readCsv, readLines, scratch, times } from '../../support/project.js';
import { localLab, toyLab } from '../../support/toy-lab.js';

const QUICK = { scenarios: ['dominate'], games: 6, set: { army_points: 500, rounds: 2 } };
/** The first player takes this share, and a tenth of the games are drawn unless it says. */
const taking = (share, draw = 0.1) => ({ win: share - draw / 2, draw });
const said = ({ report }) => report.findings.join('\n');
const RANGE = /^\d+%–\d+%$/;
const WHY = 'A figure is a range where it depends on how boldly people play';
const afresh = (trial, seed, base) =>
  Object.assign(Object.create(trial), { seed, tally: emptyTally(), games: 0, base });

describe('run', () => {
  it("writes each temperament's games to temperaments.csv, and names it in traces and replays", async () => {
    const cwd = scratch();
    await evenground('run dominate --games 12 --trace 12 --set army_points=500 --out r', cwd);
    const [rows, traces] = [readCsv(join(cwd, 'r/temperaments.csv')), readLines(join(cwd, 'r/traces.jsonl'))];
    expect(Object.keys(rows[0]).slice(0, COLUMNS.methods.length)).toEqual(COLUMNS.methods.with(1, 'temperament'));
    expect(mean(rows.map((row) => Number(row.a_destroyed_mean)))).toBeCloseTo(
      Number(readCsv(join(cwd, 'r/summary.csv'))[0].a_destroyed_mean),
      5,
    );
    expect(rows).toMatchObject(
      ['wary', 'level', 'bold'].map((temperament) => {
        const own = traces.filter(({ bots }) => bots.a === temperament && bots.b === temperament);
        const wins = own.filter(({ first, result }) => result.winner === first).length;
        return { scenario: 'dominate', temperament, games: '4', first_wins: String(wins) };
      }),
    );
    expect(readFileSync(join(cwd, 'r/report.html'), 'utf8').replace(/(<.*?>)+/g, '|')).toContain(
      'By temperament|Scenario|First player: wary|level|bold|Draws: wary|level|bold|Dominate',
    );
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

  it('gives a range in place of each figure on which they are far apart, and says why once', async () => {
    const job = planOf({ scenarios: ['dominate'], games: 60_000 });
    const shares = { wary: 0.42, level: 0.5, bold: 0.58 };
    const answer = await runAnswer(toyLab(job, (_, name) => taking(shares[name])));
    expect(said(answer)).toMatch(/is balanced on average: the first player takes 4[123]%–5[789]% of 60,000 battles/);
    expect(reportText(answer.report).join(' ').split(WHY)).toHaveLength(2);
    const [headlines, , ranges] = answer.report.tables;
    expect(headlines.rows[1].slice(1, 3)).toEqual([expect.stringMatching(RANGE), expect.stringContaining('±')]);
    expect(ranges.rows.map((row) => row[1])).toEqual(['Figure', "First player's share of the wins"]);
    const [row] = answer.result.summary;
    expect([row.first_share_least, row.first_share_most]).toEqual([expect.closeTo(0.42, 1), expect.closeTo(0.58, 1)]);
    expect([row.draw_rate_least, row.draw_rate_most]).toEqual([null, null]);
  });

  it("turns the range round for the second player's share", async () => {
    const job = planOf({ scenarios: ['dominate'], games: 60_000 });
    const answer = await runAnswer(toyLab(job, (_, name) => taking(name === 'wary' ? 0.25 : 0.45)));
    expect(said(answer)).toMatch(/favours the second player on average, who takes 5[456]%–7[456]%/);
  });

  it('gives one figure where their gap is sure but under ten points', async () => {
    const job = planOf({ scenarios: ['dominate'], games: 60_000 });
    const answer = await runAnswer(toyLab(job, (_, name) => taking(0.5, name === 'wary' ? 0.16 : 0.08)));
    const [wary, level] = answer.result.temperaments;
    expect(wary.draw_rate_lo).toBeGreaterThan(level.draw_rate_hi);
    expect(JSON.stringify(answer.report)).not.toMatch(/%–\d+%|range/);
  });

  it('keeps losses, zones and awards by temperament, as each would count them if it played those games alone', () => {
    const options = { ...QUICK, set: { army_points: 750, rounds: 4 } };
    const [mixed] = new Engine(planOf(options)).play({ from: 0, to: 9 });
    for (const name of TEMPERAMENTS) {
      const engine = new Engine(planOf({ ...options, bots: name }));
      const games = times(9, (n) => n).filter((n) => temperamentOf(n) === name);
      const [alone] = games.reduce((sum, n) => addTally(sum, engine.play({ from: n, to: n + 1 })), []);
      const { zones, measures } = tallyUnder(mixed, name);
      const { raw_spread: _, ...expected } = alone.measures;
      expect({ zones, measures }).toEqual({ zones: alone.zones, measures: expected });
    }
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

  it('gives the figures and the change as ranges where the temperaments are far apart on them', async () => {
    const findings = await compared([0.5, 0.5, 0.5], [0.5, 0.6, 0.75]);
    expect(findings).toMatch(
      /rises on average from \d\d% ±\d to \d\d%–7\d%, a change of [+-]?\d% to \+2\d% by temperament\./,
    );
    expect(findings).toContain(WHY);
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

describe('sweep and check', () => {
  const drawing = ({ radius = 12 }, name) => taking(0.5, (name === 'wary' ? 0.25 : 0.05) + (radius - 9) / 30);

  it("a sweep's trend and table have ranges, over one parameter or two", async () => {
    for (const vary of [['radius=9,12'], ['radius=9,12', 'rounds=5,6']]) {
      const { job } = await prepared(COMMANDS.sweep, { scenario: 'dominate', vary, games: 3000 });
      const answer = await sweepAnswer(toyLab(job, drawing), job);
      expect(said(answer)).toMatch(/draw rate rises, from \d%–2\d% to 1\d%–3\d%, as radius/);
      expect(said(answer)).toContain(WHY);
      expect(answer.report.tables[0].rows[1]).toContainEqual(expect.stringMatching(RANGE));
    }
  });

  it('a check shows the range, and judges the mean', async () => {
    const { job } = await prepared(COMMANDS.check, {
      scenarios: ['dominate'],
      expect: ['draw_rate<=0.19'],
      games: 20_000,
    });
    const { result } = await checkAnswer(toyLab(job, drawing), job);
    expect(result.markdown).toMatch(/but it is 1\d%–3\d%, or 2\d% \S+ on average/);
    expect(result.markdown).toContain(WHY);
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
    expect(findings).toMatch(/rate is then \d%–\d\d%, or \d+% ±\d on average \(as it stands, \d%–4\d%\), which meets/);
    expect(findings).toContain(WHY);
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
