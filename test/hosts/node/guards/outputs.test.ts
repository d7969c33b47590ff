import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkOwn } from '../../../../src/hosts/node/guards/ownership.js';
import { run } from '../../../support/library.js';
import { CLI, evenground, ROOT, scratch } from '../../../support/project.js';

const QUICK = '--model scatter --games 20';
/** It would outlast the test, so a refusal shows that nothing was played first. */
const ENDLESS = '--model scatter --games 2000000000';
const FAILING = `check dominate --expect first_share>=0.99 --model scatter --games 200`;
const RELEASED = join(ROOT, 'test/fixtures/released/0.1.0');
const OWN = readFileSync(join(ROOT, 'scenarios/kings-of-war/dominate.yaml'), 'utf8');
const read = (...path) => readFileSync(join(...path), 'utf8');

async function refuses(args, cwd, file, words) {
  const before = read(cwd, file);
  expect(await evenground(args, cwd)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  expect(read(cwd, file)).toBe(before);
}

describe('a file that is read is never written over', () => {
  it.each([
    ['show own.yaml --out own.yaml', 'own.yaml'],
    ['show link.yaml --out own.yaml', 'own.yaml'],
    [`results d/summary.csv --out d ${QUICK}`, 'd/summary.csv'],
    [`check --checks c.yaml --markdown c.yaml ${QUICK}`, 'c.yaml'],
  ])('%s', async (args, file) => {
    const cwd = scratch({
      'own.yaml': OWN,
      'd/summary.csv': read(RELEASED, 'results.csv'),
      'c.yaml': read(ROOT, 'docs/examples/checks.yaml'),
    });
    symlinkSync('own.yaml', join(cwd, 'link.yaml'));
    await refuses(args, cwd, file, 'reads that file');
  });

  it('nor is a baseline', async () => {
    const cwd = scratch();
    await evenground(`run dominate ${QUICK}`, cwd);
    await refuses('check --baseline reports/latest', cwd, 'reports/latest/run.json', 'Give another --out');
  });

  it('nor removed as stale; and a table is ours until it is edited', async () => {
    const cwd = scratch();
    const tables = 'tables dominate --tables 1 --out d --games 30 --edge-limit 0.5 --set rounds=1';
    await evenground(tables, cwd);
    expect((await evenground(`run dominate --layout d/table-1.yaml --out d ${QUICK}`, cwd)).status).toBe(0);
    expect(['table-1.yaml', 'tables.csv'].map((name) => existsSync(join(cwd, 'd', name)))).toEqual([true, false]);
    expect((await evenground(tables, cwd)).status).toBe(0);
    appendFileSync(join(cwd, 'd/table-1.yaml'), '# mine\n');
    await refuses(tables, cwd, 'd/table-1.yaml', 'edited since');
  });
});

describe("a user's file", () => {
  it.each([
    ['run dominate', 'scores.csv'],
    ['run scenic-steamroller', 'methods.csv'],
    ['run dominate', 'run.json'],
    ['run dominate', 'checkpoint.json'],
    ['run dominate --shard 1/2', 'shard.json'],
    ['sweep dominate --vary radius=8,9', 'sweep.csv'],
  ])('stops %s before it plays: %s', async (args, file) => {
    await refuses(`${args} ${ENDLESS} --out .`, scratch({ [file]: '{"files":["run.json"]}' }), file, 'did not write');
  });

  it('stops merge, the workbench and the library', async () => {
    const cwd = scratch({ 'scores.csv': 'mine', 'reports/workbench.html': '<!doctype html>\n<p>mine' });
    for (const k of [1, 2]) await evenground(`run dominate ${QUICK} --shard ${k}/2 --out s${k}`, cwd);
    await refuses('merge s1 s2 --out .', cwd, 'scores.csv', 'did not write');
    await refuses('workbench --no-open', cwd, 'reports/workbench.html', 'did not write');
    await expect(run({ scenarios: ['dominate'], games: 2, out: cwd })).rejects.toThrow('did not write');
  });

  it('is told from our pictures, replays and workbench', async () => {
    const cwd = scratch({ 'mine.svg': '<svg xmlns="http://www.w3.org/2000/svg"></svg>' });
    for (const name of ['a.svg', 'a.html']) await evenground(`show dominate --out ${name}`, cwd);
    cpSync(join(ROOT, 'dist/workbench.html'), join(cwd, 'w.html'));
    for (const name of ['a.svg', 'a.html', 'w.html']) {
      expect(existsSync(join(cwd, name))).toBe(true);
      checkOwn(join(cwd, name));
    }
    expect(() => checkOwn(join(cwd, 'mine.svg'))).toThrow('did not write');
  });

  it("is not in the way under another name, and 0.1.0's reports are ours", async () => {
    const cwd = scratch({
      'sweep.csv': 'mine',
      'scores.csv': 'earlier',
      'run.json': read(RELEASED, 'baseline/run.json'),
    });
    expect((await evenground(`run dominate ${QUICK} --out .`, cwd)).status).toBe(0);
    expect(read(cwd, 'sweep.csv')).toBe('mine');
    expect(read(cwd, 'scores.csv')).toContain('dominate');
  });
});

it('two outputs cannot share a file', async () => {
  for (const flags of ['--junit x --markdown x', '--markdown reports/latest/report.html'])
    expect((await evenground(`${FAILING} ${flags}`)).stderr).toContain('another file of that name');
});

it('a report that another program has locked is found before the games', async () => {
  // Only Windows has such locks, so this answers for it.
  const cwd = scratch({
    'excel.cjs': `const fs = require('node:fs');
      const open = fs.openSync;
      fs.openSync = (path, ...rest) => {
        if (String(path).endsWith('summary.csv')) throw Object.assign(new Error(), { code: 'EBUSY', syscall: 'open' });
        return open(path, ...rest);
      };
      require('node:module').syncBuiltinESMExports();`,
  });
  await evenground(`run dominate ${QUICK}`, cwd);
  const args = ['-r', './excel.cjs', CLI, ...`run dominate ${ENDLESS}`.split(' ')];
  expect(spawnSync(process.execPath, args, { cwd, encoding: 'utf8', timeout: 20_000 })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('summary.csv: cannot write it: another program has it open'),
  });
});
