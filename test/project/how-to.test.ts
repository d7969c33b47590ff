// Runs every command of the manual's how-to pages, in order, with few games. Outside CI, stored tallies stand in for them.

import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { ROOT, scratch, typed } from '../support/project.js';
import { FULL_SAMPLES } from '../support/seeded.js';
import { storedTallies } from '../support/stored-tallies.js';

const SIMULATING = /^evenground (run|explain|sweep|compare|tune|audit|plan|tables|results|check) /;
const PAGES = ['designers.md', 'organisers.md', 'reference/events.md', 'reference/ci.md', 'reference/long-runs.md'];
const textOf = (page) => readFileSync(join(ROOT, 'docs', page), 'utf8');
const blocksOf = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map((match) => match[1]);

async function follow(commands) {
  const cwd = scratch();
  for (const folder of ['docs', 'scenarios']) symlinkSync(join(ROOT, folder), join(cwd, folder));
  for (const command of commands) {
    const flags = `--games ${FULL_SAMPLES || command.includes('--shard') ? 4 : 1}${FULL_SAMPLES ? '' : ' --bots random'}${command.includes(' check ') ? ' --undecided pass' : ''}`;
    // Stored tallies hold no differences between paired games.
    const terminal = FULL_SAMPLES || command.includes('--with') ? {} : storedTallies(() => 'even');
    const { status, stderr } = await typed(SIMULATING.test(command) ? `${command} ${flags}` : command, cwd, terminal);
    expect({ command, status, stderr: status === 0 ? '' : stderr }).toEqual({ command, status: 0, stderr: '' });
  }
  return cwd;
}

it.each(PAGES)('the commands of %s run', async (page) => {
  const commands = blocksOf(page, 'sh').flatMap((block) => block.trim().split('\n'));
  expect(commands.length).toBeGreaterThan(3);
  await follow(commands);
});

it("the workflow's own command runs", async () => {
  const { steps } = parse(blocksOf('reference/ci.md', 'yaml')[0]).jobs.check;
  const command = steps.find(({ run }) => run?.startsWith('npx evenground')).run.replace('npx ', '');
  const cwd = await follow(['evenground run dominate --out balance', command]);
  for (const name of ['summary.md', 'junit.xml'])
    expect(readFileSync(join(cwd, name), 'utf8')).toContain('first_share');
});

it('the workflow uploads its JUnit file, with actions that run on Node 24, and the page says how to install', () => {
  const { steps } = parse(blocksOf('reference/ci.md', 'yaml')[0]).jobs.check;
  const firstOnNode24 = { 'actions/checkout': 5, 'actions/setup-node': 5, 'actions/upload-artifact': 6 };
  for (const [action, major] of steps.flatMap(({ uses }) => (uses ? [uses.split('@v')] : [])))
    expect(Number(major)).toBeGreaterThanOrEqual(firstOnNode24[action]);
  const [, junit] = /--junit (\S+)/.exec(steps.map(({ run }) => run).join(' '));
  expect(steps.at(-1).with.path.split('\n')).toContain(junit);
  expect(textOf('reference/ci.md')).toMatch(/npm pack.*npm install --save-dev \S+\.tgz/s);
});

it('the tutorial goes from nothing to a tuned scenario', async () => {
  const cwd = scratch();
  // Its thousands of battles are played in CI. Elsewhere, stored tallies have a camp cancel a hill of equal worth.
  const terminal = FULL_SAMPLES ? {} : storedTallies(({ settings }) => (settings.hill_vp > 2 ? 'even' : 'often drawn'));
  let said = '';
  for (const [, language, text] of textOf('tutorial.md').matchAll(/```(sh|yaml)\n(.*?)```/gs)) {
    if (language === 'yaml') writeFileSync(join(cwd, 'ridge.yaml'), text);
    for (const command of language === 'sh' ? text.trim().split('\n') : []) {
      const { status, stdout, stderr } = await typed(command, cwd, terminal);
      expect({ command, status, warned: stderr.includes('Warning') }).toEqual({ command, status: 0, warned: false });
      said += stdout;
    }
  }
  expect(said).toMatch(/Ridge: use .*hill VP \d/);
  expect(readFileSync(join(cwd, 'reports/latest/ridge.tuned.yaml'), 'utf8')).toContain(
    '# the same place, from the other edge',
  );
});
