import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { launch } from '../../support/processes.js';
import { CLI, scratch } from '../../support/project.js';

const QUICK = '--model scatter --games 20 --workers 1';
const FAILING = 'check dominate --expect first_share>=0.99 --model scatter --games 200 --workers 1';

describe('the exit code and the files survive', () => {
  it.each([
    ['stdout', `${FAILING} --junit j.xml`, 1, 'j.xml'],
    ['stdout', 'validate bad.yaml', 2, 'bad.yaml'],
    ['stderr', `run dominate ${QUICK} --resume --out out`, 0, 'out/summary.csv'],
  ])('a closed %s: %s', async (stream, args, code, file) => {
    const cwd = scratch({ 'bad.yaml': 'id: [' });
    const { child, exit } = launch(args, cwd);
    child[stream].destroy();
    expect(await exit).toBe(code);
    expect(existsSync(join(cwd, file))).toBe(true);
  });

  it.runIf(existsSync('/dev/full')).each([
    [FAILING, 1],
    [`run dominate ${QUICK}`, 2],
  ])('a full stdout: %s', (args, status) => {
    const [cwd, full] = [scratch(), openSync('/dev/full', 'w')];
    onTestFinished(() => closeSync(full));
    expect(
      spawnSync(process.execPath, [CLI, ...args.split(' ')], {
        cwd,
        encoding: 'utf8',
        stdio: ['ignore', full, 'pipe'],
      }),
    ).toMatchObject({ status, stderr: 'Cannot write to standard output: the disk is full.\n' });
    expect(existsSync(join(cwd, 'reports/latest/summary.csv'))).toBe(true);
  });
});
