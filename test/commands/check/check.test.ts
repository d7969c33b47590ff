import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOMParser } from 'linkedom';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../../src/commands/all.js';
import { check } from '../../../src/commands/check/study.js';
import { evenground, prepared, ROOT, scratch } from '../../support/project.js';
import { toyLab } from '../../support/toy-lab.js';

const DOMINATE = readFileSync(join(ROOT, 'scenarios/kings-of-war/dominate.yaml'), 'utf8');

describe('check exits', () => {
  it.each([
    [0, 'draw_rate<=0.3'],
    [1, 'draw_rate>=0.3'],
    [3, 'first_share>=0.5'],
    [0, 'first_share>=0.5 --undecided pass'],
    [1, 'first_share>=0.5 --undecided fail'],
    [2, 'frist_share>=0.5'],
    [2, 'draw_rate<=10'],
    [2, 'invade:draw_rate<=0.3'],
    [2, 'ended_lead_rate<=0.3'],
  ])('%i for %s', async (status, expectation) => {
    expect((await evenground(`check dominate --model scatter --games 400 --expect ${expectation}`)).status).toBe(
      status,
    );
  });
});

it('with the truth just outside a bound, at most 6.5% of 2,000 checks pass', async () => {
  const { job } = await prepared(COMMANDS.check, {
    scenarios: ['dominate'],
    model: 'scatter',
    games: 3200,
    expect: ['first_share<=0.55'],
  });
  const verdicts = async (win, repeats) => {
    const lab = toyLab(job, () => ({ win, draw: 0 }));
    const template = lab.trial(job.arms[0]);
    let passes = 0;
    for (let seed = 0; seed < repeats; seed++) {
      // Compiling is the slow part of a trial, so each repeat is a blank copy of one.
      lab.trial = () =>
        Object.assign(Object.create(template), {
          seed: `${seed}`,
          tally: { cells: [], zones: [], measures: {}, sketch: [] },
        });
      passes += Number((await check(lab, job))[0].verdict === 'pass');
    }
    return passes / repeats;
  };
  expect(await verdicts(0.5501, 2000)).toBeLessThanOrEqual(0.065);
  expect(await verdicts(0.5, 100)).toBeGreaterThan(0.9);
});

describe('against a baseline', () => {
  async function edited(edit, flags = '') {
    const cwd = scratch({ 'pack/mine.yaml': DOMINATE.replace('name: Dominate', 'name: "<b>|_x_</b>"') });
    await evenground('run pack/mine.yaml --games 2 --set rounds=4 --set army_points=600 --out balance', cwd);
    writeFileSync(join(cwd, 'pack/mine.yaml'), edit(readFileSync(join(cwd, 'pack/mine.yaml'), 'utf8')));
    const ran = await evenground(
      `check --baseline balance --tolerance first_share=0.05 --junit out/junit.xml --markdown out/pr.md${flags}`,
      cwd,
    );
    return { ...ran, read: (name) => readFileSync(join(cwd, 'out', name), 'utf8') };
  }

  it('an edit that unbalances a scenario fails, and names the metric in every report', async () => {
    const { status, stdout, read } = await edited((text) =>
      text.replace('scoring:\n', 'scoring:\n  - { when: game-end, side: first, points: 6 }\n'),
    );
    expect(status).toBe(1);
    expect(stdout.replace(/\s+/g, ' ')).toMatch(
      /Failed\. In .*, the first player's share should stay within 5% of the baseline, but it moved by \+\d\d%/,
    );
    const junit = new DOMParser().parseFromString(read('junit.xml'), 'text/xml');
    expect(junit.querySelector('testsuite').getAttribute('failures')).toBe('1');
    expect(junit.querySelector('testcase failure').getAttribute('message')).toContain('first_share');
    expect(read('pr.md')).toContain('| &lt;b&gt;\\|\\_x\\_&lt;/b&gt; | first_share within 0.05 of the baseline |');
  });

  it('an edit to a comment or a description passes, with no game played', async () => {
    const { status, stdout } = await edited(
      (text) => `# Reworded.\n${text.replace('Radius of the circle', 'How far it reaches')}`,
    );
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/unchanged +0 +pass/) });
  });

  it('a baseline of the twelve passes', async () => {
    const cwd = scratch();
    await evenground('run --model scatter --games 1 --out balance', cwd);
    expect((await evenground('check --baseline balance --games 2', cwd)).status).toBe(0);
  });

  it('a broken one is named', async () => {
    const { status, stderr } = await evenground(
      'check --baseline old',
      scratch({ 'old/run.json': '{"format": 1, "command": "run", "seed": 4}' }),
    );
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringMatching(/run\.json:1:\d+: seed: found 4, expected text/),
    });
  });
});
