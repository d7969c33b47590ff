// What a run says, from made-up shares and stored tallies.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { percent } from '../../../src/render/text/figures.js';
import { complement, rate } from '../../../src/sim/stats/intervals.js';
import { shareVerdict } from '../../../src/sim/study/findings.js';
import { evenground, scratch } from '../../support/project.js';
import { saidOf } from '../../support/stored-tallies.js';

const STRICT = 0.025 / 84;
const verdictOf = (wins, games) =>
  shareVerdict({ games, estimate: (_, tail) => rate(wins, games, tail) }, 'first_share', STRICT);

it('gives the two players shares that add up to 100%', () => {
  for (let wins = 40; wins <= 160; wins++) {
    const first = rate(wins, 200);
    expect(Number.parseFloat(percent(first)) + Number.parseFloat(percent(complement(first)))).toBe(100);
  }
});

describe('a verdict', () => {
  it.each([
    [140, 200, 'first', false],
    [122, 200, 'first', true],
    [78, 200, 'second', true],
    [104, 200, 'open', false],
    [300, 600, 'balanced', true],
    [1000, 2000, 'balanced', false],
  ])('of %i wins in %i is %s, and only probable: %s', (wins, games, edge, probable) => {
    expect(verdictOf(wins, games)).toMatchObject({ edge, probable });
  });

  it.each([
    [122, 200],
    [104, 200],
    [100, 200],
    [300, 600],
  ])('of %i in %i is settled by the games that it asks for, if the share holds', (wins, games) => {
    const { settle } = verdictOf(wins, games);
    expect(settle).toBeGreaterThan(games);
    expect(verdictOf(Math.round((settle * wins) / games), settle).settle).toBeUndefined();
  });
});

it('a run names its settings and armies, and says once what it passed over', async () => {
  const cwd = scratch({ 'my-list.csv': 'name,count,Painted\nSpear horde,3,yes\n' });
  const { stdout, stderr } = await evenground(
    'run invade --army my-list.csv --army-b fast --set deploy_first=6 --games 20',
    cwd,
  );
  const said = stdout.replace(/\s+/g, ' ');
  expect(said).toMatch(/^My list loses to a fast army in Invade with deploy first 6": it takes/);
  expect(said).toMatch(/not evenly matched: My list has \d+ points, and a fast army has 2,000/);
  expect(said).not.toMatch(/_|--/);
  expect((stdout + stderr).match(/passed over/g)).toHaveLength(1);
  const page = readFileSync(join(cwd, 'reports/latest/report.html'), 'utf8');
  expect(page).toMatch(
    /<h1>Invade with deploy first 6[^<]*My list \(\d+ points\) against a fast army \(2,000 points\)/,
  );
  expect(page).not.toContain('short of the centre line');
  expect(page).toContain('deploy first is 6');
});

describe('a run says', () => {
  // A draw is half a win. 2,000 games give a share to ±2, and 200 to ±7.
  it.each([
    ['even', 'Dominate is balanced: the first player takes 50% ±2 of 2,000 battles.'],
    ['first ahead', 'Dominate favours the first player, who takes 60% ±2 of 2,000 battles.'],
    ['second ahead', 'Dominate favours the second player, who takes 65% ±2 of 2,000 battles.'],
    ['first ahead in few games', 'Dominate probably favours the first player, who takes 58% ±7 of 200 battles.'],
    ['even in few games', 'Dominate needs more games: the first player takes 52% ±7 of 200 battles.'],
    ['scoreless', 'In Dominate, nobody ever scores'],
    ['all drawn', 'In Dominate, every game is drawn'],
  ])('first, of a tally that is %s: %s', async (tally, answer) => {
    expect((await saidOf('run dominate --bots level', tally)).slice(0, answer.length)).toBe(answer);
  });

  it.each([
    ['even', []],
    ['often drawn', ['Many games are drawn: 30% ±2 of all games.']],
    ['routs', ['Many games are one-sided, and the loser scores nothing: 40% ±2 of all games.']],
    ['narrow shutouts', []],
    ['top scores', ['The top score is often reached: 50% ±2 of all games.']],
  ])('what else is amiss with %s: %j', async (tally, warnings) => {
    expect(
      (await saidOf('run dominate --bots level', tally)).match(/(Many games|The top score)[^.]*\./g) ?? [],
    ).toEqual(warnings);
  });

  it('which of several scenarios favour whom', async () => {
    expect(await saidOf('run control dominate invade --bots level', 'even', 'second ahead', 'second ahead')).toMatch(
      /^Dominate and Invade favour the second player\. Control is balanced\. Each had 2,000 battles\./,
    );
  });
});
