// The commands, as a player of One Page Rules would give them. Small armies keep the battles quick.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findScenario } from '../../src/commands/common/files.js';
import { DISK } from '../../src/hosts/node/files.js';
import { plainRules } from '../../src/render/rules/plain-rules.js';
import { engineOf, evenground, filesIn, readCsv, readLines, rulesOf, scratch } from '../support/project.js';

const SMALL = '--set army_points=400';
const flat = (text) => text.replace(/\s+/g, ' ');

it('lists the game, and says that a run must name it', async () => {
  const { stdout } = await evenground('list');
  expect(stdout).toMatch(/One Page Rules\n +standard-mission/);
  expect(stdout).toContain('with no name leaves out one-page-rules');
});

it('runs both missions, says that the rules are second-hand, and scores a trace as it was played', async () => {
  const cwd = scratch();
  const { stdout } = await evenground(`run one-page-rules --games 2 --trace 1 ${SMALL} --out r`, cwd);
  expect(flat(stdout)).toContain('second-hand');
  expect(readCsv(join(cwd, 'r/summary.csv')).map(({ scenario }) => scenario)).toEqual([
    'standard-mission',
    'progressive-scoring',
  ]);
  // The award that only seizes would read as one that never pays.
  expect(readFileSync(join(cwd, 'r/report.html'), 'utf8')).toMatch(/Games it pays in(?:(?!seizing).)*?markers owned/s);
  const scored = (await evenground('score r/traces.jsonl --json', cwd)).stdout.trim().split('\n');
  expect(scored.map((line) => JSON.parse(line))).toMatchObject(
    readLines(join(cwd, 'r/traces.jsonl')).map(({ result }) => result),
  );
});

it('gives the same figures in shards as in one run', async () => {
  const cwd = scratch();
  for (const rest of ['--out whole', '--shard 1/2 --out s1', '--shard 2/2 --out s2'])
    await evenground(`run standard-mission --games 6 ${SMALL} ${rest}`, cwd);
  await evenground('merge s1 s2 --out joined', cwd);
  expect(filesIn(join(cwd, 'joined'))).toEqual(filesIn(join(cwd, 'whole')));
});

it.each([
  ['compare standard-mission progressive-scoring', /^Progressive Scoring .*beside Standard Mission/],
  ['sweep standard-mission --vary range=3,6', /2 settings of 2 battles/],
  ['tune standard-mission --vary range=3,6', /2 of 2 settings/],
  ['explain standard-mission', /How it goes .*What it rewards/],
  ['tune standard-mission', /^Standard Mission.*: no house rule/],
  ['check standard-mission --expect draw_rate<=1', /^The check passes/],
  ['plan standard-mission --vary markers=3,4', /At 400 points|no verdict/],
  ['run standard-mission --model scatter', /^Standard Mission.* 2 scattered games/],
])('answers "%s"', async (command, answer) => {
  const { stdout, stderr } = await evenground(`${command} --games 2 ${SMALL}`);
  expect(stderr).toBe('');
  expect(flat(stdout)).toMatch(answer);
  expect(stdout).not.toContain('reserve');
});

it('never turns the table where nobody chooses an edge', () => {
  const layout = join(scratch({ 'table.csv': 'kind,x,y,diameter\nRuin,20,8,6' }), 'table.csv');
  const ends = (edge_choice) => {
    const engine = engineOf({ scenarios: ['standard-mission'], model: 'scatter', layout, set: { edge_choice } });
    return new Set([0, 1, 2, 3, 4, 5, 6, 7].map((game) => engine.trace(0, game).terrain[0].shape.y));
  };
  expect([ends(true), ends(false)]).toEqual([new Set([8, 40]), new Set([8])]);
});

it('says where ruins, or what only squads play of them, would do nothing', async () => {
  const cwd = scratch({
    'table.csv': 'kind,x,y,diameter\nRuins,20,20,6\nSwamp,50,28,6',
    'mine.yaml': 'format: 1\nid: mine\nname: Mine\nextends: warlord\nterrain: { kinds: { hill: { steep: true } } }',
  });
  const said = async (command) => Object.values(await evenground(command, cwd)).join(' ');
  const on = (scenario) => said(`run ${scenario} --layout table.csv --model scatter --games 2`);
  expect(await on('dominate')).toContain('Kings of War has no rules for ruins, so');
  expect(await on('standard-mission')).not.toContain('has no rules');
  expect(await said('validate mine.yaml')).toContain('do not play: "steep" in hill');
});

it("words the system's own rules in a mission's", () => {
  const sections = plainRules(findScenario(DISK, 'standard-mission'), rulesOf('standard-mission'));
  const text = sections.flatMap(({ rules }) => rules.map((rule) => rule.text)).join(' ');
  for (const words of [
    'The first player chooses an edge.',
    'Whoever runs out of units first in a round starts the next.',
    'all of its units whose models all have Ambush in reserve',
    'In that round it neither holds nor contests anything.',
    'The models of a Shaken unit neither hold nor contest anything.',
  ])
    expect(text).toContain(words);
});
