import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { COMMANDS } from '../../../src/commands/all.js';
import { confirm } from '../../../src/commands/tune/confirm.js';
import { houseLevers } from '../../../src/commands/tune/levers.js';
import { tune } from '../../../src/commands/tune/study.js';
import { edgePicker } from '../../../src/rules/scenario/fixed-terrain.js';
import { prepared, readCsv } from '../../support/project.js';
import { rigged, siege } from '../../support/rigged-sides.js';
import { toyLab } from '../../support/toy-lab.js';

const valueIn = ({ params }, name) => params.find((param) => param.name === name).value;
const headStartIn = ({ awards }) => awards.find(({ name }) => name === 'head start')?.points.value() ?? 0;
/** Side a's chance, from the first player's. */
const ofFirst = (chance) => (rules, first) => (first === 0 ? chance(rules) : 1 - chance(rules));
const saved = (folder, name) => readFileSync(join(folder, 'reports/latest', name), 'utf8');

async function labFor(options, truth) {
  const { job } = await prepared(COMMANDS.tune, options);
  return { job, lab: toyLab(job, truth) };
}

it("the levers are the parameters that matter, the players' differences and a head start, but nothing that is set", async () => {
  const { job, lab } = await labFor({ scenario: 'scenic-steamroller', set: { rounds: 6 } }, () => ({
    win: 0.4,
    draw: 0,
  }));
  const own = lab.trial(job.arms[0]);
  await lab.play([own], 200);
  expect(
    houseLevers(job, own)
      .map(({ name }) => name)
      .join(' '),
  ).toBe(
    'elements edge_gap edge_rule element_vp first_scoring_turn control_in lead_to_win kill_box deploy_first deploy_second ' +
      'draft-order deployment-order edge-choice head-start',
  );
});

it('gives three different mends, each as a sentence and a file that is even', async () => {
  const chance = ofFirst(
    (rules) =>
      0.38 +
      0.12 * Number(rules.setup[0].starts === 'first') +
      0.12 * Number(!edgePicker(rules)) +
      0.04 * (valueIn(rules, 'deploy_first') - 7),
  );
  const { said, folder } = await rigged('tune scenic-steamroller', {}, chance);
  const mends = readCsv(join(folder, 'reports/latest/mends.csv'));
  expect(mends.map(({ rule }) => rule).sort()).toEqual([
    'Nobody chooses a table edge: roll for them.',
    'The first player picks first in the draft, in place of the second player.',
    'The first player\'s deployment zone is 10" deep, in place of 7".',
  ]);
  expect(mends.map(({ file }) => file)).toEqual(
    ['', '.2', '.3'].map((number) => `scenic-steamroller${number}.tuned.yaml`),
  );
  expect(said).toContain(`Scenic Steamroller: this house rule makes it even, with no more draws. ${mends[0].rule}`);
  for (const { rule, file } of mends) {
    expect(said).toContain(rule);
    expect(saved(folder, file)).toContain('# The picker marks each element with a token');
    expect((await rigged(`run reports/latest/${file} --out check`, folder, chance)).said).toMatch(
      /^Scenic Steamroller is balanced/,
    );
  }
});

it('has the dice make the picks, where whoever picks first wins', async () => {
  const chance = ({ setup: [{ byPlayers, starts }] }) => (byPlayers ? (starts === 'first' ? 0.8 : 0.2) : 0.5);
  const { said, folder } = await rigged('tune scenic-steamroller', {}, ofFirst(chance));
  expect(said).toContain('draws. The players do not pick the terrain: do it at random.');
  expect(saved(folder, 'scenic-steamroller.tuned.yaml')).toContain('    by: chance\n');
});

it('joins two changes where neither is enough', async () => {
  const chance = (rules) =>
    0.3 + 0.1 * Number(rules.deploysFirst === 'second') + 0.1 * Number(valueIn(rules, 'control_in') === 'any');
  expect((await rigged('tune scenic-steamroller', {}, ofFirst(chance))).said).toContain(
    'this house rule makes it even, with no more draws. How much of a model must be in an element to control it: any, in place of wholly. The second player deploys first, in place of the first player. Rule',
  );
});

it('gives the player who is behind a head start, where nothing else helps', async () => {
  const chance = ofFirst((rules) => 0.62 - 0.12 * headStartIn(rules));
  const { said, folder } = await rigged('tune control', {}, chance);
  expect(said).toContain('As round 1 ends, the second player gets 1 extra point.');
  expect(saved(folder, 'control.tuned.yaml')).toContain(
    'name: head start, when: round-end, if: round == 1, side: second, points: 1',
  );
});

it('says that the first turn must be settled early, where the new zones would show it', async () => {
  const chance = ofFirst((rules) => 0.41 + 0.03 * (valueIn(rules, 'deploy_first') - 12));
  expect((await rigged('tune dominate', {}, chance)).said).toContain(
    'draws. Settle who goes first before deploying, and that player deploys first. The first player\'s deployment zone is 15" deep',
  );
});

it("changes an army's size, though that is no parameter", async () => {
  const files = {
    'siege.yaml': siege({
      params: undefined,
      sides: { a: { name: 'Attacker' }, b: { name: 'Defender', army_points: 1400 } },
    }),
  };
  const { said, folder } = await rigged(
    'tune siege.yaml',
    files,
    ({ sides }) => 0.5 - 0.0006 * (sides[1].armyPoints - 1650),
  );
  expect(said).toContain('The Defender has 1,650 points, in place of 1,400.');
  expect(saved(folder, 'siege.tuned.yaml')).toBe(files['siege.yaml'].replace('1400', '1650'));
});

it("a rule quotes the first clause of a parameter's description, which no decimal point ends", async () => {
  const files = {
    'siege.yaml': siege({
      params: { gate_vp: { type: 'whole', default: 3, min: 1, max: 6, about: 'Points for the 4.5" gate. Try 2.' } },
      sides: { a: { name: 'Attacker' }, b: { name: 'Defender' } },
      scoring: [{ when: 'game-end', hold: { gate: 'gate_vp' } }],
    }),
  };
  const { said } = await rigged('tune siege.yaml', files, (rules) => 0.5 + 0.12 * (valueIn(rules, 'gate_vp') - 4));
  expect(said).toContain('Points for the 4.5" gate: 4, in place of 3.');
});

it('passes over a change that evens the game with more draws', async () => {
  const truth = ({ radius = 12, rounds = 6 }) => {
    const draw = radius === 12 ? 0.05 : 0.15;
    return { draw, win: 0.4 + 0.1 * Number(radius !== 12) + 0.05 * (6 - rounds) - draw / 2 };
  };
  const { job, lab } = await labFor({ scenario: 'dominate' }, truth);
  expect((await tune(lab, job)).mends.map(({ settings }) => settings)).toEqual([{ rounds: 4 }]);
});

it('leaves an even scenario as it is, after one run', async () => {
  expect((await rigged('tune the-platform', {}, () => 0.5)).said).toMatch(
    /^The Platform: change nothing\. It is already even\..* That took 2,000 games/,
  );
});

it('says so where no house rule helps, and writes no scenario', async () => {
  const { said, folder } = await rigged(
    'tune dominate',
    {},
    ofFirst(() => 0.7),
  );
  expect(said).toMatch(/^Dominate: no house rule of one or two changes is even\..*A larger change may do/);
  expect(existsSync(join(folder, 'reports/latest/dominate.tuned.yaml'))).toBe(false);
});

it('a setting on the very limit is confirmed no more often than one interval would allow', async () => {
  const { job } = await prepared(COMMANDS.tune, { scenario: 'dominate' });
  const lab = toyLab(job, () => ({ win: 0.45, draw: 0 }));
  let passes = 0;
  for (let seed = 0; seed < 400; seed++)
    passes += Number(await confirm(lab, lab.trial(job.arms[0], undefined, `limit ${seed}`), job.goals, 1500, 7600));
  // At 2.5%, more than 18 of 400 pass by luck once in 150 times.
  expect(passes).toBeLessThanOrEqual(18);
});

it.each([
  ['a parameter', {}],
  [
    'no parameter',
    { params: undefined, sides: { a: { name: 'Attacker' }, b: { name: 'Defender', army_points: 1400 } } },
  ],
])('goes far with an army whose size is %s, where the game is lopsided', async (_, changes) => {
  const { said } = await rigged(
    'tune siege.yaml',
    { 'siege.yaml': siege(changes) },
    ({ sides }) => 0.5 - 0.0004 * (sides[1].armyPoints - 2300),
  );
  // The truth is within 45% to 55% from 2,175 to 2,425 points.
  const [, points] = /makes it even, with no more draws\. The Defender has 2,(\d+) points/.exec(said);
  expect(Math.abs(points - 300)).toBeLessThanOrEqual(125);
});

it('never gives as the nearest a rule that does worse than none', async () => {
  // Only the screen's many changes at once help, so the curve has hopes of each of them.
  const changes = (rules) =>
    Number(valueIn(rules, 'garrison') !== 1400) +
    Number(valueIn(rules, 'rounds') !== 6) +
    Number(rules.firstTurn !== 0) +
    Number(headStartIn(rules) > 0) +
    Number(rules.deploysFirst === 'second');
  const { said } = await rigged(
    'tune siege.yaml',
    { 'siege.yaml': siege() },
    (rules) => [0.72, 0.8, 0.8][changes(rules)] ?? 0.3,
  );
  expect(said).toContain('The nearest is the scenario as it stands.');
});

it("finds an army's size by itself, where any other change would hide what it does", async () => {
  const isOtherwise = (rules) =>
    valueIn(rules, 'rounds') !== 6 ||
    rules.firstTurn !== 0 ||
    headStartIn(rules) > 0 ||
    rules.deploysFirst === 'second';
  const chance = (rules) => (isOtherwise(rules) ? 0.9 : 0.5 - 0.0004 * (rules.sides[1].armyPoints - 2300));
  const { said } = await rigged('tune siege.yaml', { 'siege.yaml': siege() }, chance);
  const [, points] =
    /makes it even, with no more draws\. The Defender has 2,(\d+) points, in place of 1,400\. Rule/.exec(said);
  expect(Math.abs(points - 300)).toBeLessThanOrEqual(125);
});
