import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { firstCheckpoint, launch, RUN, undisturbed } from '../../../support/processes.js';
import { CLI, evenground, filesIn, inThisThread, readCsv, scratch } from '../../../support/project.js';

describe('a run that is stopped', () => {
  it('by kill -9 plays only the games that it lacks, to the same bytes, but not with other inputs', async () => {
    const cwd = scratch();
    const run = launch(`${RUN} --workers 1 --out out`, cwd);
    await firstCheckpoint(cwd);
    run.child.kill('SIGKILL');
    await run.exit;
    expect(await evenground(`${RUN} --set radius=9 --resume --out out`, cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('have changed'),
    });

    const { journal } = JSON.parse(readFileSync(join(cwd, 'out/checkpoint.json'), 'utf8')).contents;
    const [{ to: saved }] = Object.values(journal)[0].done;
    const [pool, ranges] = [inThisThread(), []];
    const startThreads = () => ({ ...pool, play: (batch) => ranges.push(batch.range) && pool.play(batch) });
    expect(await evenground(`${RUN} --resume --out out`, cwd, { startThreads })).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(saved).toBeGreaterThan(0);
    expect([ranges[0].from, ranges.at(-1).to]).toEqual([saved, 80]);
    expect(filesIn(join(cwd, 'out'), /csv|checkpoint/)).toEqual(await undisturbed());
  });

  it('by Ctrl-C, even one that arrives twice, writes true partial reports, and only then frees its folder', async () => {
    const cwd = scratch();
    const run = launch(`${RUN} --games 20000 --workers 1 --out out`, cwd);
    await firstCheckpoint(cwd);
    expect(await evenground('run dominate --model scatter --games 2 --out out', cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('another run is using'),
    });
    run.child.kill('SIGINT');
    await sleep(30);
    run.child.kill('SIGINT');
    expect(await run.exit).toBe(130);
    expect(['checkpoint.json', '.evenground.lock'].map((name) => existsSync(join(cwd, 'out', name)))).toEqual([
      true,
      false,
    ]);

    const rows = readCsv(join(cwd, 'out/summary.csv'));
    await evenground(`${RUN} --games ${rows[0].games} --out short`, cwd);
    expect(rows).toEqual(readCsv(join(cwd, 'short/summary.csv')).map((row) => ({ ...row, partial: 'true' })));
    expect(readFileSync(join(cwd, 'out/report.html'), 'utf8')).toContain('<h1>Partial:');
  });

  it('by a disk with no room leaves the earlier reports whole', async () => {
    const cwd = scratch();
    await evenground('run dominate --games 4 --out out', cwd);
    const before = filesIn(join(cwd, 'out'), /csv|html|run/);
    // A limit on file size fails a write part way, as a full disk does.
    const line = `ulimit -f 40; "${process.execPath}" "${CLI}" run control --model scatter --games 4 --workers 1 --out out`;
    expect(spawnSync('sh', ['-c', line], { cwd, encoding: 'utf8' })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot write there'),
    });
    expect(filesIn(join(cwd, 'out'), /csv|html|run|evenground/)).toEqual(before);
  });
});
