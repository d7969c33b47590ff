import { sum } from 'simple-statistics';
import { describe, expect, it } from 'vitest';
import { Engine } from '../../../src/sim/play/engine.js';
import {
  comebackRate,
  countCourse,
  decidedBy,
  killedLessRate,
  pointsAt,
  roundsOf,
  traitShare,
} from '../../../src/sim/stats/course.js';
import { awardRows } from '../../../src/sim/stats/summary.js';
import { Counting } from '../../../src/sim/stats/tally.js';
import { planOf, rulesOf, times } from '../../support/project.js';

const [A, B, LEVEL] = [0, 1, -1];
const ARMY = { speed: 5, numbers: 1, shooting: 1, toughness: 1 };
const RULES = rulesOf('relief-column');

/** Each game is who leads after each round, the last of whom wins, with any other facts of it. */
function tallyOf(...games) {
  const counting = new Counting();
  for (const { leaders, paid = leaders.map(() => 0), end = 0, lost = [0, 0], speeds = [5, 5] } of games) {
    const rounds = leaders.map((leader, k) => ({ leader, paid: [paid[k], 0] }));
    const traits = speeds.map((speed) => ({ ...ARMY, speed }));
    countCourse(counting, RULES, { rounds, paid: [paid.at(-1), end], winner: leaders.at(-1), lost, traits });
  }
  return counting.tally([]);
}

describe('of some games', () => {
  const tally = tallyOf(
    { leaders: [A, A, A, A], paid: [0, 1, 3, 3], end: 2, lost: [100, 300] },
    { leaders: [A, B, A, A], paid: [0, 0, 1, 2], lost: [300, 100] },
    { leaders: [LEVEL, B], paid: [0, 3], lost: [200, 200] },
    { leaders: [A, A, A, LEVEL], lost: [0, 500] },
  );

  it('a win is decided in the round from which the winner always leads', () => {
    expect([1, 2, 3, 4].map((round) => 3 * decidedBy(tally, round).value)).toEqual([1, 2, 3, 3]);
  });

  it('a comeback is a win from behind, and a game that is level or over has no side behind', () => {
    expect([1, 2].map((round) => comebackRate(tally, round))).toMatchObject([
      { value: 0, games: 3 },
      { value: 1 / 3, games: 3 },
    ]);
    expect(comebackRate(tally, 4)).toBeUndefined();
  });

  it('a winner killed less if it lost more army points than the loser', () => {
    expect(killedLessRate(tally)).toMatchObject({ value: 1 / 3, games: 3 });
  });

  it("a round's points are a mean over all games, those that ended earlier too", () => {
    expect([1, 2, 3, 4, 5].map((round) => pointsAt(tally, RULES.awards[0], round).value)).toEqual([
      0, 1, 0.75, 0.25, 0,
    ]);
    expect(pointsAt(tally, RULES.awards[1], 'end').value).toBe(0.5);
  });
});

it('a side that is mostly the faster, and always wins, does not make speed seem to win', () => {
  const games = times(40, (k) => ({ leaders: [A], speeds: k < 30 ? [6, 5] : [5, 6] }));
  expect(traitShare(tallyOf(...games), 'speed').value).toBe(0.5);
  expect(traitShare(tallyOf(...games.map((game, k) => ({ ...game, leaders: [k < 30 ? A : B] }))), 'speed').value).toBe(
    1,
  );
  expect(traitShare(tallyOf(...games), 'numbers')).toBeUndefined();
});

describe.each([
  ['raze', 1000],
  ['scenic-steamroller', 35],
  ['the-platform', 400],
  ['progressive-scoring', 600],
])('following %s', (scenario, army_points) => {
  const played = (followed, more = {}, games = 4) => {
    const plan = planOf({ scenarios: [scenario], set: { army_points }, ...more });
    const engine = new Engine({ ...plan, arms: [{ ...plan.arms[0], followed }] });
    return { tally: engine.play({ from: 0, to: games })[0], rules: engine.arms[0].rules };
  };

  it('changes no game, and its rounds add up to what each award paid', () => {
    const [plain, { tally, rules }] = [played(false), played(true)];
    expect(tally).toMatchObject(plain.tally);
    const byRound = rules.awards.map((award) =>
      sum([...roundsOf(rules), 'end'].map((at) => pointsAt(tally, award, at)?.value ?? 0)),
    );
    expect(byRound).toEqual(awardRows(plain.tally, rules).map(({ points_mean }) => expect.closeTo(points_mean, 1)));
    expect(sum(byRound)).toBeGreaterThan(0);
  });

  it.each([
    ['fast', 'elite', 'speed'],
    ['horde', 'elite', 'numbers'],
    ['shooting', 'fast', 'shooting'],
    ['elite', 'shooting', 'toughness'],
  ])('the %s style has more than the %s style of %s', (army, armyB, trait) => {
    const { measures } = played(true, { army, armyB, bots: 'random', set: { rounds: 1 } }, 6).tally;
    const gamesWith = (amount) => sum((measures[`side a with ${amount} ${trait}`] ?? []).filter((_, k) => k % 2 === 1));
    expect(gamesWith('more')).toBeGreaterThan(gamesWith('less'));
  });
});
