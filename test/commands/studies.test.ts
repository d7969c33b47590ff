import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { COMMANDS } from '../../src/commands/all.js';
import { compare as compareIn, compareRows } from '../../src/commands/compare/study.js';
import { tune as tuneIn } from '../../src/commands/tune/study.js';
import { withDefaults } from '../../src/rules/scenario/defaults.js';
import { findingsOf } from '../../src/sim/study/findings.js';
import { parseGoal } from '../../src/sim/study/goal.js';
import { audit, compare, run, sweep, tune } from '../support/library.js';
import { BENCH_ARMY, evenground, planOf, prepared, ROOT, readCsv, scratch } from '../support/project.js';
import { localLab, toyLab } from '../support/toy-lab.js';

const DOMINATE = readFileSync(join(ROOT, 'scenarios/kings-of-war/dominate.yaml'), 'utf8');
const ROAMING = `{format: 1, id: roaming, system: kings-of-war, params: {x: 16, spare_vp: 0},
  zones: {hill: {circle: {x: x, y: 24, radius: 12}}, spare: {circle: {x: 36, y: 24, radius: 4}}},
  scoring: [{when: game-end, count: {hill: 1, spare: spare_vp}}]}`;
const SMALL = { army_points: 600, rounds: 3, extra_round: 0, terrain_count: 2 };
const row = (rows, metric) => rows.find((one) => one.metric === metric);

describe('compare', () => {
  it('finds a scenario exactly the same as itself, or as a renamed copy', async () => {
    const copy = join(scratch({ 'copy.yaml': DOMINATE.replace('id: dominate', 'id: copy') }), 'copy.yaml');
    for (const options of [{ variant: 'dominate' }, { variant: copy }, { with: { radius: '12in' } }]) {
      const { compare: rows } = await compare({ scenario: 'dominate', games: 10, set: SMALL, ...options });
      expect(rows.length).toBeGreaterThan(10);
      for (const one of rows)
        expect(one).toMatchObject({ difference: 0, difference_lo: 0, difference_hi: 0, verdict: 'same' });
    }
  });

  it('bounds a difference that no game showed by 3/n', async () => {
    const { compare: rows } = await compare({
      scenario: 'dominate',
      model: 'scatter',
      games: 100,
      with: { flank_attacks: 1 },
    });
    expect(row(rows, 'draw_rate')).toMatchObject({
      difference: 0,
      difference_lo: -0.03,
      difference_hi: 0.03,
      verdict: 'open',
    });
  });

  it.each(['scatter', 'battle'])('pairs %s games, which narrows the interval of a small change', async (model) => {
    const { compare: rows, summary } = await compare({
      scenario: 'dominate',
      model,
      games: 400,
      set: SMALL,
      with: { radius: 11.75 },
    });
    const paired = row(rows, 'margin_mean');
    const unpaired = Math.hypot(...summary.map((one) => one.margin_mean_hi - one.margin_mean_lo));
    expect(paired.difference_hi - paired.difference_lo).toBeLessThan(0.9 * unpaired);
    for (const one of rows) expect(one.difference).toBeCloseTo(one.variant - one.base, 5);
    expect(summary[0]).toEqual((await run({ scenarios: ['dominate'], model, games: 400, set: SMALL })).summary[0]);
  });

  it('calls a large change real, and stops at a precision for the difference', async () => {
    const { compare: rows } = await compare({
      scenario: 'dominate',
      model: 'scatter',
      with: { radius: 6 },
      precision: 'draw_rate=0.03',
    });
    const draws = row(rows, 'draw_rate');
    expect(draws.verdict).toBe('real');
    expect(draws.difference_hi - draws.difference).toBeLessThanOrEqual(0.03);
    expect(draws.difference_hi - draws.difference).toBeGreaterThan(0.025);
  });
});

describe('nothing is found in noise', () => {
  /** At a true rate of 5%, more than this many in 200 would come up less than once in 300 tries. */
  const MOST_ALARMS = 19;

  it('in 200 comparisons of a zone with its mirror image', async () => {
    const scenario = join(scratch({ 'roaming.yaml': ROAMING }), 'roaming.yaml');
    const options = {
      scenario,
      model: 'scatter',
      games: 200,
      army: BENCH_ARMY,
      set: { terrain_count: 0 },
      with: { x: 56 },
    };
    const { job } = await prepared(COMMANDS.compare, options);
    let [alarms, uncorrected] = [0, 0];
    for (let seed = 0; seed < 200; seed++) {
      const rows = compareRows(await compareIn(localLab({ ...job, seed: `null ${seed}` })));
      alarms += Number(rows.some(({ verdict }) => verdict === 'real'));
      uncorrected += Number(rows.some((one) => one.difference_lo > 0 || one.difference_hi < 0));
    }
    expect(alarms).toBeLessThanOrEqual(MOST_ALARMS);
    // Plain 95% intervals would have raised many more.
    expect(uncorrected).toBeGreaterThan(MOST_ALARMS);
  });

  it('in 200 runs of ten even scenarios with draws just at the threshold', async () => {
    const job = planOf({ scenarios: ['kings-of-war'], games: 300 });
    const lab = toyLab(job, () => ({ win: 0.425, draw: 0.15 }));
    const templates = job.arms.map((arm) => lab.trial(arm));
    let alarms = 0;
    for (let seed = 0; seed < 200; seed++) {
      const trials = templates.map((trial, k) =>
        Object.assign(Object.create(trial), {
          seed: `${seed} ${k}`,
          tally: { cells: [], zones: Array(40).fill(300), measures: {}, sketch: [] },
        }),
      );
      await lab.fill(trials);
      alarms += Number(findingsOf(trials).some(({ topic }) => ['first', 'second', 'side', 'draws'].includes(topic)));
    }
    expect(alarms).toBeLessThanOrEqual(MOST_ALARMS);
  });

  it.each([
    'run dominate',
    'sweep dominate --vary radius=11,12',
    'compare dominate --with radius=11',
    'tune dominate --vary radius=11,12 --goal first_share=0.5',
    'audit dominate --games 100',
  ])('and "%s" never calls a scattered scenario balanced', async (command) => {
    const cwd = scratch();
    const { stdout } = await evenground(command.replace(' dominate', ' dominate --model scatter --games 4000'), cwd);
    const text = stdout + readFileSync(join(cwd, 'reports/latest/report.html'), 'utf8');
    expect(text).toContain('no evidence of balance');
    expect(text).not.toMatch(/is balanced|are balanced/);
  });
});

describe('sweep', () => {
  it('plays every combination on the games that a run would', async () => {
    const out = scratch();
    const options = { model: 'scatter', games: 50 };
    const result = await sweep({
      scenario: 'total-recall',
      vary: ['inner=2..4', 'count_once=yes,no'],
      out,
      ...options,
    });
    const rows = readCsv(join(out, 'sweep.csv'));
    expect(rows.map((one) => `${one.param_inner} ${one.param_count_once}`)).toEqual([
      '2 true',
      '2 false',
      '3 true',
      '3 false',
      '4 true',
      '4 false',
    ]);
    expect(result.sweep[5]).toMatchObject(
      (await run({ scenarios: ['total-recall'], set: { inner: 4, count_once: false }, ...options })).summary[0],
    );
  });

  it.each([
    ['--vary radius=1..30:0.01', 'this makes 2,901 settings, and the limit is 2,500'],
    ['--vary radius=1..30 --vary rounds=1..20 --vary terrain_count=0..10', 'the limit is 2,500'],
    ['--vary radus=8..16', 'Did you mean "radius"?'],
    ['--vary radius=16..8', 'expected a rising range'],
    ['--vary radius=8,99', 'With radius=99: radius: found 99, expected inches, 1 to 36.'],
    ['--vary radius=8,9 --set radius=3', 'also given a fixed value'],
    ['--vary radius=8,9 --precision drw_rate=0.1', 'Did you mean "draw_rate"?'],
    ['--vary radius=8,9 --precision ended_lead_rate=0.1', 'does not apply to Dominate'],
    ['--games 5', '--vary: expected at least one'],
  ])('refuses %s at once', async (flags, message) => {
    expect(await evenground(`sweep dominate --games 1000000000 ${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  it('says how long a long one will take before it starts', async () => {
    const stop = new AbortController();
    const said = [];
    const hear = (message) => {
      said.push(message);
      stop.abort();
    };
    const long = sweep({
      scenario: 'dominate',
      vary: ['radius=5..20'],
      games: 1e8,
      signal: stop.signal,
      onWarning: hear,
    });
    await expect(long).rejects.toThrow(/abort/i);
    expect(said).toEqual([expect.stringMatching(/1,600,000,000 games, which will take about [\d,]+ days/)]);
  });
});

describe('tune', () => {
  // Draws fall with the radius, and the first player gains with the rounds.
  const truth = ({ radius = 12, rounds = 6 }) => {
    const draw = Math.max(0.02, 0.22 - 0.05 * (radius - 12));
    return { draw, win: 0.62 + 0.06 * (rounds - 6) - draw / 2 };
  };
  async function tuned(goal, seed) {
    const { job } = await prepared(COMMANDS.tune, {
      scenario: 'dominate',
      model: 'scatter',
      vary: ['radius=8..18', 'rounds=3..8'],
      goal,
      seed,
    });
    const lab = toyLab(job, truth);
    return { lab, ...(await tuneIn(lab, job)) };
  }

  it.each(['one', 'two', 'three'])(
    'finds the known answer in a third of the games of a sweep (seed %s)',
    async (seed) => {
      const { lab, mends, best, choices } = await tuned(['draw_rate<=0.1', 'first_share in 0.46..0.54'], seed);
      expect(mends.map(({ settings }) => settings)).toEqual([{ radius: 15, rounds: 4 }]);
      expect(best.trial.seed).not.toBe(seed);
      expect(lab.played).toBeLessThan((choices.length * best.trial.games) / 3);
    },
  );

  it('changes nothing where the goals are met already', async () => {
    expect((await tuned(['draw_rate<=0.3'], 'one')).best.settings).toEqual({ radius: 12, rounds: 6 });
  });

  it('says so when a goal is impossible, and writes no scenario', async () => {
    const { status, stdout } = await evenground([
      'tune',
      'dominate',
      '--model',
      'scatter',
      '--vary',
      'radius=10..12',
      '--goal',
      'draw_rate>=0.9',
    ]);
    expect({ status, stdout }).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^Dominate: no setting meets the goal/),
    });
    expect(stdout).not.toContain('.yaml');
  });

  it('writes a scenario that runs, with only the tuned value changed', async () => {
    const out = scratch();
    const result = await tune({
      scenario: 'dominate',
      model: 'scatter',
      vary: ['radius=4..12:4'],
      goal: ['draw_rate>=35%'],
      out,
    });
    expect(result.settings).toEqual({ radius: 4 });
    expect(readFileSync(join(out, 'dominate.tuned.yaml'), 'utf8')).toBe(
      DOMINATE.replace('default: 12,', 'default: 4,'),
    );
  });

  it("keeps comments when it adds a system's parameter", () => {
    const text = withDefaults(DOMINATE, { rounds: 5 });
    expect(parse(text).params.rounds).toBe(5);
    expect(text.match(/#.*/g)).toEqual(DOMINATE.match(/#.*/g));
  });

  it('refuses steps that nobody could measure', async () => {
    await expect(
      tune({ scenario: 'dominate', vary: ['radius=10..11:0.13'], goal: ['draw_rate<=0.1'] }),
    ).rejects.toThrow(/nobody could measure radius=10.13/);
  });
});

it.each([
  ['draw_rate<=0.1', { metric: 'draw_rate', high: 0.1 }],
  [' control: First_Share  IN 45%..55% ', { scenario: 'control', metric: 'first_share', low: 0.45, high: 0.55 }],
  ['margin_mean >= -0,5', { metric: 'margin_mean', low: -0.5 }],
  ['first_share=0.5', { metric: 'first_share', low: 0.47, high: 0.53 }],
  ['spread_mean = 3 ± 0.5', { metric: 'spread_mean', low: 2.5, high: 3.5 }],
])('the goal %s', (text, goal) => {
  expect(parseGoal(text)).toEqual(goal);
});

describe('audit', () => {
  it('tries other bots, armies, terrain and rulings, and finds the zone that pays nothing', async () => {
    const ruled = ROAMING.replace(/}$/, ', rulings: [{basis: ours, rule: The hill is to one side., params: [x]}]}');
    const scenario = join(scratch({ 'roaming.yaml': ruled }), 'roaming.yaml');
    const result = await audit({ scenario, model: 'scatter', games: 600 });
    expect(new Set(result.audit.map(({ kind }) => kind))).toEqual(new Set(['baseline', 'armies', 'terrain', 'ruling']));
    expect(result.findings.at(-1)).toBe('Zones that never decide anything: spare.');
    expect(result.styles).toHaveLength(20);
  });

  it('says what flips', async () => {
    const text = `{format: 1, id: flips, system: kings-of-war, params: {head_start: true},
      scoring: [{when: game-end, points: {first: head_start, second: 1 - head_start}}],
      rulings: [{basis: ours, rule: The first player starts a point ahead., params: [head_start]}]}`;
    const { findings } = await audit({
      scenario: join(scratch({ 'flips.yaml': text }), 'flips.yaml'),
      model: 'scatter',
      games: 200,
    });
    expect(findings[0]).toMatch(
      /it depends: the first player is ahead with the usual set-up, .* but the second player is ahead with head start off\.$/,
    );
    expect(findings[1]).toEqual(expect.stringMatching(/^Fewer than 15% of games are drawn, in all \d+ variations\.$/));
  });

  it('audits a comparison by its differences', async () => {
    const { findings } = await audit({ scenario: 'dominate', with: { radius: 4 }, model: 'scatter', games: 200 });
    expect(findings.join('\n')).toMatch(/the change raises the draw rate, in all \d+ variations/i);
  });
});
