import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { writeAll } from '../../../../src/hosts/node/disk.js';
import { Pool } from '../../../../src/hosts/node/workers/pool.js';
import { Engine } from '../../../../src/sim/play/engine.js';
import { planOf, ROOT, scratch } from '../../../support/project.js';

describe('a worker that dies', () => {
  const range = { from: 0, to: 300 };
  const play = (plan, onWarning) => {
    const pool = new Pool({ workers: 2, onWarning, workerFile: join(ROOT, 'test/fixtures/mortal-worker.mjs') });
    onTestFinished(() => pool.close());
    return pool.run(plan, range);
  };

  it('has its games played again, with a warning', async () => {
    const plan = planOf({ scenarios: ['control'], model: 'scatter', seed: join(scratch(), 'died') });
    const warnings = [];
    expect(await play(plan, (warning) => warnings.push(warning))).toEqual(new Engine(plan).play(range));
    expect(warnings).toEqual([expect.stringMatching(/A worker failed .* Playing games \d+ to \d+ again/)]);
  });

  it('stops the run if it dies every time', async () => {
    await expect(play(planOf({ scenarios: ['control'], model: 'scatter', seed: 'always' }))).rejects.toThrow(
      'A worker failed 3 times',
    );
  });
});

it("a worker plays a report's game again just as this thread would, after other games too", async () => {
  const pool = new Pool({ workers: 1 });
  onTestFinished(() => pool.close());
  const plan = planOf({ scenarios: ['loot'], set: { army_points: 750 } });
  await pool.run(plan, { from: 0, to: 3 });
  expect(await pool.trace({ plan, game: 1 })).toEqual(new Engine(plan).trace(0, 1));
});

describe('writing reports', () => {
  const earlier = { 'summary.csv': 'earlier', 'traces.jsonl': 'earlier' };
  const contentsOf = (folder) =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

  it('leaves the earlier ones whole if any new one fails', async () => {
    const folder = scratch(earlier);
    function* failing() {
      yield 'half a file';
      throw Object.assign(new Error('no space'), { code: 'ENOSPC', syscall: 'write' });
    }
    await expect(writeAll(folder, { 'summary.csv': 'new', 'traces.jsonl': failing() })).rejects.toThrow(
      'the disk is full',
    );
    expect(contentsOf(folder)).toEqual(earlier);
  });

  it('takes stale ones away together with putting new ones in', async () => {
    const folder = scratch(earlier);
    await writeAll(folder, { 'summary.csv': 'new' }, ['traces.jsonl']);
    expect(contentsOf(folder)).toEqual({ 'summary.csv': 'new' });
  });
});
