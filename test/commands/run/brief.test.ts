// A run's answer is one line, one table and a few findings, and points to what comes next.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fixture, typed } from '../../support/project.js';
import { rigged, siege } from '../../support/rigged-sides.js';

const firstTakes = (shares) => (rules, first) => (first === 0 ? shares[rules.id] : 1 - shares[rules.id]);

it("has each scenario's verdict in its one table, and no sentence that repeats it", async () => {
  const { stdout, folder } = await rigged(
    'run dominate invade control',
    {},
    firstTakes({ dominate: 0.4, invade: 0.65, control: 0.5 }),
  );
  const [answer, table] = stdout.split('\n\n');
  expect(answer).toMatch(
    /^Invade favours the first player\. Dominate favours the second player\. Control is balanced\./,
  );
  expect(table).toMatch(
    /^Scenario +Favours +First player .*\nDominate +second +40% .*\nInvade +first +65% .*\nControl +neither +50% /,
  );
  expect(stdout.match(/^Scenario /gm)).toHaveLength(1);
  expect(stdout).not.toContain('who takes');
  expect(readFileSync(join(folder, 'reports/latest/report.html'), 'utf8')).toContain(
    'Dominate favours the second player, who takes 60% ±2',
  );
  expect(stdout).toMatch(
    /To see why Invade is the least even:\n {2}evenground explain invade\n\nReports are in [^\n]*\n$/,
  );
});

it('shows five findings, and leaves the rest to the page', async () => {
  const { stdout, folder } = await rigged('run kings-of-war --bots steady,rush', {}, () => 0.7);
  expect(stdout.match(/^- /gm)).toHaveLength(5);
  const [, more] = /report\.html has (\d+) more findings\./.exec(stdout);
  const [later] = /More findings.*?<\/details>/s.exec(readFileSync(join(folder, 'reports/latest/report.html'), 'utf8'));
  expect(later.match(/<li>/g)).toHaveLength(Number(more));
});

it('ends an uneven verdict with a command that explains the same games', async () => {
  const line = [
    'run',
    'my siege.yaml',
    'dominate',
    '--set',
    'garrison=900',
    '--set',
    'radius=9',
    '--seed',
    "it's",
    '--army',
    fixture('sides', 'attacker.csv'),
  ];
  const { stdout, folder } = await rigged(line, { 'my siege.yaml': siege() }, ({ hasSides }) => (hasSides ? 0.8 : 0.5));
  const [command] = /evenground explain .*/.exec(stdout);
  expect((await typed(`${command} --games 1 --bots random`, folder)).status).toBe(0);
  const { seed, arms } = JSON.parse(readFileSync(join(folder, 'reports/latest/run.json'), 'utf8'));
  expect({ seed, arms }).toMatchObject({
    seed: "it's",
    arms: [{ settings: { garrison: '900' }, armies: [{ name: 'attacker' }, {}] }],
  });
});

it('points to no command where the game is even', async () => {
  expect((await rigged('run dominate', {}, () => 0.5)).said).not.toContain('evenground explain');
});
