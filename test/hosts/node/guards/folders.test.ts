// What a run does with a folder that others have touched: a killed run, a later run, or the reports' owner.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeAll } from '../../../../src/hosts/node/disk.js';
import { holding } from '../../../../src/hosts/node/guards/lock.js';
import { firstCheckpoint, launch } from '../../../support/processes.js';
import { evenground, filesIn, fixture, inThisThread, scratch } from '../../../support/project.js';

const QUICK = 'dominate --model scatter --games 20 --out out';
const ENDLESS = 'run dominate --model scatter --games 2000000000 --workers 1 --out out';
const LOCK = 'out/.evenground.lock';
const LONG_AGO = new Date(2020, 0);
const hidden = (cwd) => readdirSync(join(cwd, 'out')).filter((name) => name.startsWith('.'));
const reports = (cwd) => filesIn(join(cwd, 'out'), /^[^.]/);
const lapse = (cwd) => utimesSync(join(cwd, LOCK), LONG_AGO, LONG_AGO);

/** As another run does when it finds that a lock has lapsed. */
function takeLock(cwd) {
  rmdirSync(join(cwd, LOCK));
  mkdirSync(join(cwd, LOCK));
  lapse(cwd);
}

describe("a killed run's staging", () => {
  it("is cleared by the next run, but a live command's and the user's own folders are not", async () => {
    const dead = spawnSync('true').pid;
    const staying = [`.evenground-${process.pid}-aB3dE6`, '.evenground-my-notes'];
    const folders = ['.evenground-aB3dE6', `.evenground-${dead}-aB3dE6`, ...staying];
    const cwd = scratch(Object.fromEntries(folders.map((name) => [`out/${name}/traces.jsonl`, 'half'])));
    expect((await evenground(`run ${QUICK}`, cwd)).status).toBe(0);
    expect(hidden(cwd).sort()).toEqual(staying.sort());
  });

  it('gives back the earlier reports that it had taken, and not replaced', async () => {
    const cwd = scratch({
      'out/.evenground-aB3dE6/earlier-summary.csv': 'earlier',
      'out/.evenground-aB3dE6/summary.csv': 'new',
      'out/.evenground-fG7hI8/earlier-traces.jsonl': 'stale',
    });
    await holding(join(cwd, 'out'), async () => {});
    expect(filesIn(join(cwd, 'out'), /./)).toEqual({ 'summary.csv': 'earlier' });
  });
});

describe('a run whose lock is taken over', () => {
  it('while it is suspended wakes to leave the new reports alone', async () => {
    const cwd = scratch();
    const run = launch(ENDLESS, cwd);
    await firstCheckpoint(cwd);
    run.child.kill('SIGSTOP');
    lapse(cwd);
    expect((await evenground(`run ${QUICK}`, cwd)).status).toBe(0);
    const theirs = reports(cwd);
    mkdirSync(join(cwd, LOCK));
    // Ctrl-C would have it write a checkpoint and partial reports at once.
    for (const signal of ['SIGINT', 'SIGCONT']) run.child.kill(signal);
    expect([await run.exit, run.said]).toEqual([2, expect.stringContaining('another run has taken this folder over')]);
    expect([reports(cwd), hidden(cwd)]).toEqual([theirs, ['.evenground.lock']]);
  });

  it.each([
    ['play', `run ${QUICK}`],
    ['close', `run ${QUICK}`],
    ['close', `run ${QUICK} --shard 1/2`],
    ['close', `check ${QUICK} --expect draw_rate<=1 --markdown out/summary.md`],
  ])('as its workers %s writes nothing more: %s', async (step, line) => {
    const [cwd, pool] = [scratch(), inThisThread()];
    const takeOver = (batch) => {
      takeLock(cwd);
      writeFileSync(join(cwd, 'out/checkpoint.json'), 'theirs');
      return pool[step](batch);
    };
    expect(await evenground(line, cwd, { startThreads: () => ({ ...pool, [step]: takeOver }) })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('another run has taken this folder over'),
    });
    expect([reports(cwd), hidden(cwd)]).toEqual([{ 'checkpoint.json': 'theirs' }, ['.evenground.lock']]);
  });

  it('in the middle of writing moves nothing in', async () => {
    const cwd = scratch({ 'out/traces.jsonl': 'theirs' });
    function* lines() {
      yield 'ours';
      takeLock(cwd);
    }
    const writing = holding(join(cwd, 'out'), (folder) => writeAll(folder, { 'traces.jsonl': lines() }));
    await expect(writing).rejects.toThrow('another run has taken this folder over');
    expect(reports(cwd)).toEqual({ 'traces.jsonl': 'theirs' });
  });
});

describe('a report that its owner has edited', () => {
  const note = (cwd, name) => {
    appendFileSync(join(cwd, 'out', name), 'my note\n');
    return reports(cwd)[name];
  };

  it('is set aside and named, whether it is replaced or left over, and never over an earlier one', async () => {
    const cwd = scratch();
    await evenground(`run ${QUICK} --trace 1`, cwd);
    const fresh = reports(cwd);
    const [summary, traces] = ['summary.csv', 'traces.jsonl'].map((name) => note(cwd, name));
    const listing = fresh['run.json'].replace('{', '{"note": "mine",');
    writeFileSync(join(cwd, 'out/run.json'), listing);
    writeFileSync(join(cwd, 'out/zones.csv'), fresh['zones.csv'].replaceAll('\n', '\r\n'));
    const { status, stderr } = await evenground(`run ${QUICK}`, cwd);
    expect([status, stderr.match(/\S+(?=\.\n)/g)]).toEqual([
      0,
      ['summary.edited.csv', 'traces.edited.jsonl', 'run.edited.json'],
    ]);
    expect([reports(cwd)['summary.csv'], existsSync(join(cwd, 'out/traces.jsonl'))]).toEqual([
      fresh['summary.csv'],
      false,
    ]);

    const again = note(cwd, 'summary.csv');
    const swept = await evenground(`sweep ${QUICK} --vary radius=8,9`, cwd);
    expect(swept.status, swept.stderr).toBe(0);
    expect(filesIn(join(cwd, 'out'), /edited/)).toEqual({
      'summary.edited.csv': summary,
      'summary.edited-2.csv': again,
      'traces.edited.jsonl': traces,
      'run.edited.json': listing,
    });
  });

  it('is set aside if it is a picture that show named', async () => {
    const cwd = scratch();
    const show = () => evenground('show dominate', cwd, { stdout: { isTTY: true } });
    const pictures = () => filesIn(join(cwd, 'reports'), /svg/);
    await show();
    await show();
    const { 'dominate.svg': fresh, ...others } = pictures();
    const edited = fresh.replace('</svg>', '<text>Mine</text></svg>');
    writeFileSync(join(cwd, 'reports/dominate.svg'), edited);
    expect((await show()).stderr).toContain('kept as dominate.edited.svg');
    expect([others, pictures()]).toEqual([{}, { 'dominate.svg': fresh, 'dominate.edited.svg': edited }]);
  });

  it('is told by its date in a folder of 0.2.0, which has no checksums', async () => {
    const listing = readFileSync(fixture('released/0.2.0/baseline/run.json'), 'utf8');
    const cwd = scratch({ 'out/summary.csv': 'edited', 'out/scores.csv': 'as written', 'out/run.json': listing });
    for (const name of ['scores.csv', 'run.json']) utimesSync(join(cwd, 'out', name), LONG_AGO, LONG_AGO);
    expect((await evenground(`run ${QUICK}`, cwd)).status).toBe(0);
    expect(filesIn(join(cwd, 'out'), /edited/)).toEqual({ 'summary.edited.csv': 'edited' });
  });
});
