// What a run says, from made-up shares and from real games.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { complement, percent } from '../../../src/render/text/figures.js';
import { gamesToClear } from '../../../src/sim/stats/games-needed.js';
import { rate } from '../../../src/sim/stats/intervals.js';
import { shareVerdict } from '../../../src/sim/study/findings.js';
import { evenground, scratch } from '../../support/project.js';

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

  it('needs four times the games to halve an interval, with some to spare', () => {
    expect(gamesToClear({ value: 0.1, lo: -0.1, hi: 0.3 }, 0, 100)).toBe(650);
  });
});

it('a run names its settings and armies, and says once what it passed over', async () => {
  const cwd = scratch({ 'my-list.csv': 'name,count,Painted\nSpear horde,3,yes\n' });
  const { stdout, stderr } = await evenground(
    'run invade --army my-list.csv --army-b fast --set deploy_first=6 --games 20 --workers 1',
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

it.each([
  [1, false],
  [2, true],
])('a game that always ends %i–0 is called one-sided: %s', async (points, called) => {
  const scenario = `format: 1\nid: mine\nsystem: kings-of-war\nscoring:\n  - { when: game-end, side: first, points: ${points} }\n`;
  const { stdout, status } = await evenground(
    'run mine.yaml --model scatter --games 40 --workers 1',
    scratch({ 'mine.yaml': scenario }),
  );
  expect([status, stdout.includes('the loser scores nothing')]).toEqual([0, called]);
});
