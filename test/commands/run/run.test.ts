import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { Engine } from '../../../src/sim/play/engine.js';
import { run } from '../../support/library.js';
import { ALL, evenground, example, filesIn, inThisThread, readCsv, readLines, scratch } from '../../support/project.js';
import { cases, FULL_SAMPLES } from '../../support/seeded.js';

async function reports(args, cwd = scratch(), terminal = {}) {
  const { status, stderr } = await evenground(args, cwd, terminal);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return join(cwd, 'reports/latest');
}

function expectPromisedColumns(rows) {
  expect(rows.map(({ scenario }) => scenario)).toEqual(ALL);
  expect(ALL).toHaveLength(12);
  const promised =
    'scenario model bots matchup seed games first_wins second_wins draws a_wins b_wins first_share a_share draw_rate spread_mean ' +
    'margin_mean first_points_mean second_points_mean raw_spread_mean spread_sd spread_p50 spread_p90 close_rate shutout_rate ' +
    'max_rate too_few_elements_rate ended_points_rate ended_lead_rate ended_assassination_rate ended_tiebreak_rate';
  expect(Object.keys(rows[0])).toEqual(expect.arrayContaining(promised.split(' ')));
  for (const row of rows) {
    for (const column of Object.keys(row).filter((name) => /(share|rate|mean)$/.test(name) && row[name] !== '')) {
      expect(Number(row[`${column}_lo`]), column).toBeLessThanOrEqual(Number(row[column]));
      expect(Number(row[`${column}_hi`]), column).toBeGreaterThanOrEqual(Number(row[column]));
    }
  }
}

describe('run', () => {
  it('writes the same bytes for all twelve on one engine and on five', async () => {
    const line = `run --games ${cases(14, 3)}`;
    // Each batch meets an engine that has played other games than it would have alone.
    const engines = [];
    let batches = 0;
    const play = async ({ plan, range }) => {
      const lane = batches++ % 5;
      engines[lane] ??= new Engine(plan);
      return { tally: engines[lane].play(range), milliseconds: 1000 };
    };
    const one = filesIn(await reports(line));
    const startThreads = () => ({ ...inThisThread(), lanes: 5, play });
    expect(filesIn(await reports(line, scratch(), { startThreads }))).toEqual(one);
    expect(batches).toBeGreaterThan(2);
    expectPromisedColumns(parse(one['summary.csv'], { columns: true }));
  });

  it('writes the same bytes on real threads', async () => {
    const line = `run dominate${FULL_SAMPLES ? ' scenic-steamroller the-platform' : ''} --games ${cases(14, 2)}`;
    expect(filesIn(await reports(`${line} --workers 2`))).toEqual(filesIn(await reports(line)));
  });

  it('writes other bytes for another seed', async () => {
    const line = 'run scenic-steamroller --games 4';
    const [one, other] = [filesIn(await reports(line)), filesIn(await reports(`${line} --seed other`))];
    for (const name of ['scores.csv', 'zones.csv', 'methods.csv']) expect(other[name]).not.toBe(one[name]);
  });

  it('plays all twelve by default, with the promised columns and an interval round each figure', async () => {
    expectPromisedColumns(
      readCsv(join(await reports(`run --games 30${FULL_SAMPLES ? '' : ' --model scatter'}`), 'summary.csv')),
    );
  });

  it('prints as JSON what the library returns', async () => {
    const { stdout } = await evenground('run dominate --games 10 --set radius=9 --json');
    expect(JSON.parse(stdout)).toEqual(await run({ scenarios: ['dominate'], games: 10, set: { radius: 9 } }));
  });

  it('leads with the answer, and does not call a scattered result balance', async () => {
    const { stdout } = await evenground('run dominate --model scatter --games 200');
    expect(stdout).toMatch(/^Dominate, 200 scattered games: \d+% ±\d are drawn/);
    expect(stdout.replaceAll('\n', ' ')).toContain('no evidence of balance');
  });

  it('names both causes when many tables run short of elements', async () => {
    const { stdout } = await evenground('run scenic-steamroller --model scatter --games 50 --set army_points=100');
    expect(stdout.replaceAll('\n', ' ')).toMatch(
      /ran out of eligible terrain.*either player's edge.*large pieces.*picker's own edge/,
    );
  });

  it("traces games that score to their own results, a user's scenario too", async () => {
    const cwd = scratch({ 'my/flags.yaml': readFileSync(example('vanishing-flag')) });
    const traces = join(
      await reports('run control the-platform my/flags.yaml --games 4 --trace 3 --set rounds=4', cwd),
      'traces.jsonl',
    );
    const scored = (await evenground(['score', '--json', traces])).stdout.trim().split('\n');
    expect(readLines(traces).map(({ game }) => game)).toEqual([0, 1, 2, 0, 1, 2, 0, 1, 2]);
    expect(scored.map((line) => JSON.parse(line))).toMatchObject(readLines(traces).map(({ result }) => result));
  });

  it("takes the last run's traces away, and leaves the user's own files", async () => {
    const cwd = scratch({ 'reports/latest/methods.csv': 'mine' });
    await reports('run dominate --games 4 --trace 1', cwd);
    expect(readdirSync(await reports('run dominate --games 4', cwd))).not.toContain('traces.jsonl');
    expect(filesIn(join(cwd, 'reports/latest'))['methods.csv']).toBe('mine');
  });

  it("keeps users' text as text in CSV, and negative numbers as numbers", async () => {
    const scenario =
      'format: 1\nid: mine\nsystem: warlord\nzones:\n  "=1+1": {circle: {x: 9, y: 9, radius: 9}}\nscoring:\n  - {when: game-end, hold: {"=1+1": -1.5}}';
    const folder = await reports(
      'run mine.yaml --model scatter --games 20 --seed @me',
      scratch({ 'mine.yaml': scenario }),
    );
    expect(readCsv(join(folder, 'zones.csv'))[0].zone).toBe("'=1+1");
    expect(readCsv(join(folder, 'summary.csv'))[0].seed).toBe("'@me");
    expect(readCsv(join(folder, 'scores.csv'))[0].first_points).toBe('-1.5');
  });
});

describe('bad input gets a clear error and exit 2, before any long work', () => {
  const files = {
    'reports/latest/summary.csv': 'earlier',
    'giants.csv': 'name,count,cost,width,depth,strength\nGiant,40,100,12,12,1\n',
    'taken/zones.csv/keep': '',
  };

  it.each([
    ['dominat', 'unknown scenario "dominat". Did you mean "dominate"?'],
    ['missing.yaml', 'missing.yaml: cannot read it: there is no such file or folder.'],
    ['--set radus=3', 'unknown parameter "radus". Did you mean "radius"?'],
    ['invade --set radius=3', 'invade: unknown parameter "radius"'],
    ['dominate --set radius=99', 'dominate: parameter radius: found "99", expected inches, 1 to 36.'],
    ['dominate --set radius', '--set: found "radius", expected name=value'],
    ['--workers 0', '--workers: found 0, expected at least 1.'],
    ['--trace many', '--trace: found "many", expected a number.'],
    ['--model scater', '--model: unknown value "scater". Did you mean "scatter"?'],
    ['--gams 5', "unknown option '--gams'"],
    ['dominate --army fsat', 'style "fsat". Did you mean "fast"?'],
    ['dominate --model scatter --army giants.csv', 'The armies do not fit on a 72 × 48 table'],
    [
      'the-platform --army giants.csv',
      'giants.csv:1: "Giant" is not in the roster, so a Warlord army needs the column size.',
    ],
    ['dominate --set terrain_count=200', 'The terrain does not fit'],
    ['scenic-steamroller --set terrain_square=60', 'The terrain does not fit'],
    ['dominate --out giants.csv/reports', 'cannot write there: part of the path is a file, not a folder.'],
    ['dominate --out taken', 'zones.csv: cannot write it: it is a folder.'],
  ])('run %s', async (args, message) => {
    const cwd = scratch(files);
    // So many games that a late check would time the test out.
    const { status, stdout, stderr } = await evenground(`run --games 1000000000 ${args}`, cwd);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/\n\s+at /);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(filesIn(join(cwd, 'reports/latest'))).toEqual({ 'summary.csv': 'earlier' });
  });
});
