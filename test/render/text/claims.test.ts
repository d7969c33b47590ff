// A sentence claims no more than its figures.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { keysFrom, Stream } from '../../../src/base/random/stream.js';
import { say, signed } from '../../../src/render/text/figures.js';
import { rate } from '../../../src/sim/stats/intervals.js';
import { shareVerdict } from '../../../src/sim/study/findings.js';
import { evenground, example, fixture, ROOT, scratch } from '../../support/project.js';
import { saidOf, storedTallies } from '../../support/stored-tallies.js';

const SMALL = '--bots level --set army_points=300 --set rounds=1';
const oneLine = ({ stdout }) => stdout.replace(/\s+/g, ' ');

describe('a handful of games', () => {
  it('that were really played neither differ from ours, nor say how many more are needed', async () => {
    const line = `results ${join(ROOT, 'docs/examples/event.csv')} --games 2000 --json`;
    const { findings, summary } = JSON.parse(
      (
        await evenground(
          line,
          scratch(),
          storedTallies(() => 'routs'),
        )
      ).stdout,
    );
    expect(findings.join(' ')).not.toMatch(/differ|agree|Trust|settle/);
    expect(summary.map((row) => row.games_to_settle)).toEqual([null, null, null, null]);
    // Invade's one game ended 0–0, and another in the file had a spread of 6.
    expect(summary[2].spread_mean_hi).toBeGreaterThan(6);
  });

  it('that were simulated do not say how many more are needed', async () => {
    expect(await saidOf('run dominate --bots level', 'two games')).toMatch(/^Dominate needs more games(?!.*settle)/);
  });
});

it('the games that are asked for settle it about four times in five, wherever the truth lies', () => {
  const [stream, games, tail] = [new Stream().open(keysFrom('settling').dice, 0), 100, 0.004];
  const verdictOf = (wins, all) => shareVerdict({ games: all, estimate: (_, at) => rate(wins, all, at) }, '', tail);
  const winsIn = (count, truth) => Array.from({ length: count }).filter(() => stream.chance(truth)).length;
  let [asked, settled] = [0, 0];
  for (let k = 0; k < 400; k++) {
    const truth = 0.25 + 0.5 * stream.next();
    const wins = winsIn(games, truth);
    const { settle } = verdictOf(wins, games);
    if (!settle) continue;
    asked++;
    settled += Number(!verdictOf(wins + winsIn(settle - games, truth), settle).settle);
  }
  expect(asked).toBeGreaterThan(150);
  expect(settled / asked).toBeGreaterThan(0.78);
  expect(settled / asked).toBeLessThan(0.95);
});

describe('a figure that never moves leaves nothing to settle', () => {
  it('in a sweep', async () => {
    const said = await saidOf(`sweep dominate --vary radius=11,12 ${SMALL}`, 'even in few games');
    expect(said).toMatch(/- The draw rate is 0% \(0–2\) throughout\. - /);
  });

  it('in a comparison', async () => {
    const said = oneLine(await evenground('compare dominate --with rounds=5 --model scatter --games 40'));
    expect(said).toContain('no game differed');
    expect(said).not.toMatch(/settle|: play/);
  });
});

it('tune rules out a setting whose interval is outside the goal, however narrowly', async () => {
  // 58% ±7 of 200 games lies above 50.5%. The curve has the 200 fresh games too, so its margin is ±5.
  const line = `tune dominate --vary radius=12 --goal first_share<=0.505 ${SMALL}`;
  const said = await saidOf(line, 'first ahead in few games');
  expect(said).toMatch(/no setting meets the goal.* 12 58% ±5 400 no /);
});

it('a ± never reaches past the limit that a figure is said to be clear of', () => {
  // Wilson's interval for 14 in 100 is 8.5% to 22.1%.
  expect([say('draw_rate', rate(14, 100)), say('draw_rate', rate(14, 100), { high: 0.07 })]).toEqual([
    '14% ±8',
    '14% (9–22)',
  ]);
  expect(signed('draw_rate', { value: -0.05, lo: -0.12, hi: -0.01 })).toBe('-5% (-12 to -1)');
});

it("a sweep's headline rounds a figure as its table does", async () => {
  const said = await saidOf(`sweep dominate --vary radius=11,12 ${SMALL}`, 'half a point over', 'first far ahead');
  expect(said).toMatch(/rises, from 54% to 80%, .* 11 54% ±2 .* 12 80% ±2/);
});

it.each([
  ['narrow shutouts', false],
  ['win or nothing', false],
  ['routs', true],
])('with %s, close and one-sided games are told apart: %s', async (tally, told) => {
  const said = await saidOf('run dominate --bots level', tally);
  expect([said.includes('Close games'), said.includes('one-sided')]).toEqual([told, told]);
});

describe('unequal armies', () => {
  const ARMIES = `--army ${fixture('sides/attacker.csv')} --army-b ${fixture('sides/defender.csv')} --bots level`;

  it('are not said to decide games that they split evenly', async () => {
    const said = await saidOf(`run ${fixture('sides/hold-the-pass.yaml')} ${ARMIES}`, 'even');
    expect(said).toMatch(/^Attacker is an even match for Defender.*Attacker has [\d,]+ points, and Defender has/);
    expect(said).not.toMatch(/to win|swap roles/);
  });

  it("are said to swap the roles that go by the first turn, with each role's figure", async () => {
    const said = await saidOf(`run ${fixture('sides/roles-by-turn.yaml')} ${ARMIES}`, 'first far ahead');
    expect(said).toMatch(
      /Attacker and Defender swap roles in half of the games: .* decides deployment and the zones "gate", "mill" and "well"\. Attacker takes 80% ±\d as the first player, and 20% ±\d as the second\./,
    );
  });

  it.each([
    [fixture('sides/roles-by-turn.yaml'), ARMIES, true],
    [fixture('sides/roles-by-turn.yaml'), '--bots level', false],
    [example('storm-the-camp'), ARMIES, false],
    [example('secure-and-control'), ARMIES, false],
  ])('in %s swap roles only if both they and the roles differ', async (path, players, swap) => {
    expect((await saidOf(`run ${path} ${players}`, 'two games')).includes('swap roles')).toBe(swap);
  });
});
