// Runs every command of the manual's how-to pages, in order, with few games and the quickest bot.
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { CLI, ROOT, scratch } from '../support/project.js';

const SIMULATING = /^evenground (run|sweep|compare|tune|audit|plan|tables|results|check) /;
const PAGES = ['designers.md', 'organisers.md', 'reference/events.md', 'reference/ci.md', 'reference/long-runs.md'];
const textOf = (page) => readFileSync(join(ROOT, 'docs', page), 'utf8');
const blocksOf = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map((match) => match[1]);

function follow(commands) {
  const cwd = scratch();
  for (const folder of ['docs', 'scenarios']) symlinkSync(join(ROOT, folder), join(cwd, folder));
  for (const command of commands) {
    const brief = SIMULATING.test(command)
      ? `${command} --games 4 --bots random${command.includes(' check ') ? ' --undecided pass' : ''}`
      : command;
    const { status, stderr } = spawnSync('sh', ['-c', brief.replace(/^evenground/, `"${process.execPath}" "${CLI}"`)], {
      cwd,
      encoding: 'utf8',
    });
    expect({ command, status, stderr: status === 0 ? '' : stderr }).toEqual({ command, status: 0, stderr: '' });
  }
}

it.each(PAGES)('the commands of %s run', (page) => {
  const commands = blocksOf(page, 'sh').flatMap((block) => block.trim().split('\n'));
  expect(commands.length).toBeGreaterThan(3);
  follow(commands);
});

it("the workflow's own command runs", () => {
  const { steps } = parse(blocksOf('reference/ci.md', 'yaml')[0]).jobs.check;
  const command = steps.find(({ run }) => run?.startsWith('npx evenground')).run.replace('npx ', '');
  follow(['evenground run dominate --out balance', command, 'test -s summary.md -a -s junit.xml']);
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

it('the tutorial goes from nothing to a tuned scenario', () => {
  const cwd = scratch();
  let said = '';
  for (const [, language, text] of textOf('tutorial.md').matchAll(/```(sh|yaml)\n(.*?)```/gs)) {
    if (language === 'yaml') writeFileSync(join(cwd, 'ridge.yaml'), text);
    for (const command of language === 'sh' ? text.trim().split('\n') : []) {
      const { status, stdout, stderr } = spawnSync(
        'sh',
        ['-c', command.replace(/^evenground/, `"${process.execPath}" "${CLI}"`)],
        { cwd, encoding: 'utf8' },
      );
      expect({ command, status, warned: stderr.includes('Warning') }).toEqual({ command, status: 0, warned: false });
      said += stdout;
    }
  }
  expect(said).toMatch(/Ridge: use .*hill vp \d/);
  expect(readFileSync(join(cwd, 'reports/latest/ridge.tuned.yaml'), 'utf8')).toContain(
    '# the same place, from the other edge',
  );
});
