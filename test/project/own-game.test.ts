// Follows the page on a game of your own: its files are saved, and its commands are given with few games.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, readCsv, readLines, scratch, typed } from '../support/project.js';

const PAGE = readFileSync(join(ROOT, 'docs/own-game.md'), 'utf8');
const FILES = Object.fromEntries(
  [...PAGE.matchAll(/Save this as `(.+?)`.*?```\w+\n(.*?)```/gs)].map(([, name, text]) => [name, text]),
);
const COMMANDS = [...PAGE.matchAll(/```sh\n(.*?)```/gs)].flatMap(([, block]) => block.trim().split('\n'));

async function give(command, cwd) {
  const { status, stdout, stderr } = await typed(command, cwd);
  expect({ command, status, stderr: status === 0 ? '' : stderr }).toEqual({ command, status: 0, stderr: '' });
  expect(stdout + stderr).not.toMatch(/warning|passed over/i);
  return stdout;
}

/** How many standard deviations some rolls are from what their chances would give. */
function deviations(rolls) {
  const sum = (of) => rolls.reduce((total, roll) => total + of(roll), 0);
  const surplus = sum(({ dice, chance, passed }) => passed - dice * chance);
  return surplus / Math.sqrt(sum(({ dice, chance }) => dice * chance * (1 - chance)));
}

/** A 1 always fails, and the top face always passes. */
const chanceOf = (needed, sides) => (sides + 1 - Math.max(2, Math.min(sides, needed))) / sides;

it('the commands go from an empty folder to a comparison', async () => {
  expect(Object.keys(FILES)).toEqual(['rustlands.yaml', 'roster.csv', 'wells.yaml']);
  const cwd = scratch(FILES);
  let said = '';
  for (const command of COMMANDS) said += await give(command.replace(/--games \d+/, '--games 2'), cwd);
  expect(said).toContain('Rules played: Frenzy and Pierce.');
  expect(said).toMatch(/well VP 1/);
  expect(readFileSync(join(cwd, 'game.html'), 'utf8')).toContain('The Wells');
});

it('a rule becomes a parameter as the page says', async () => {
  const cwd = scratch(FILES);
  const [, param, rule, flag] = /such as `(.+?)`, and write `(.+?)`\. Then `(.+?)`/.exec(PAGE);
  const system = FILES['rustlands.yaml'].replace('  width:', `  ${param}\n  width:`).replace('cover_bonus: 2', rule);
  writeFileSync(join(cwd, 'rustlands.yaml'), system);
  expect(await give(`evenground compare wells.yaml ${flag} --games 2`, cwd)).toMatch(/cover 1/);
});

it('a system without one of the six parameters is told so', async () => {
  const cwd = scratch({ ...FILES, 'rustlands.yaml': FILES['rustlands.yaml'].replace('rounds: 4', 'turns: 4') });
  const { stdout, stderr } = await typed('evenground validate rustlands.yaml', cwd);
  expect(stdout + stderr).toContain('params: found no "rounds", which every system needs.');
});

it("battles roll the page's dice: a d10 against skill and dodge, and a d8 against defence less Pierce", async () => {
  const cwd = scratch(FILES);
  await give('evenground run wells.yaml --games 72 --trace 72', cwd);
  const roster = readCsv(join(cwd, 'roster.csv'));
  const figure = (cell) => Number.parseInt(cell || '0', 10);
  const attacks = readLines(join(cwd, 'reports/latest/traces.jsonl')).flatMap(({ pieces, moments }) => {
    const rowOf = (id) => roster.find(({ name }) => pieces.find((piece) => piece.id === id).name.startsWith(name));
    return moments
      .flatMap(({ events = [] }) => events)
      .filter(({ weapon }) => weapon)
      .map((event) => ({ ...event, by: rowOf(event.by), target: rowOf(event.target) }));
  });

  // Blows are left out, since a tired unit hits only on a 10.
  const shots = attacks.filter(({ type }) => type === 'shot');
  const toHit = (some, more) =>
    some.map((shot) => ({
      dice: shot.attacks,
      passed: shot.hits,
      chance: chanceOf(figure(shot.by.ranged) + more(shot), 10),
    }));
  const [dodge, cover] = [({ target }) => figure(target.dodge), (shot) => (shot.cover ? 2 : 0)];
  expect(Math.abs(deviations(toHit(shots, (shot) => dodge(shot) + cover(shot))))).toBeLessThan(4);
  // There are enough shots to tell these dice from ones without dodge or cover.
  expect(deviations(toHit(shots.filter(dodge), cover))).toBeLessThan(-4);
  expect(deviations(toHit(shots.filter(cover), dodge))).toBeLessThan(-4);

  const pierce = ({ by, weapon }) => figure(new RegExp(`${weapon} \\([^()]*Pierce\\((\\d)`).exec(by.weapons)?.[1]);
  const toWound = (some, power) =>
    some.map((attack) => ({
      dice: attack.hits,
      passed: attack.wounds,
      chance: chanceOf(figure(attack.target.defence) - power(attack), 8),
    }));
  expect(Math.abs(deviations(toWound(attacks, pierce)))).toBeLessThan(4);
  expect(deviations(toWound(attacks.filter(pierce), () => 0))).toBeGreaterThan(4);
});
