import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { keysFrom, Stream } from '../../../src/base/random/stream.js';
import { COMMANDS } from '../../../src/commands/all.js';
import { courseSection } from '../../../src/commands/explain/course.js';
import { effectsOf, explain as study } from '../../../src/commands/explain/study.js';
import { plainLayout } from '../../../src/game/scoring/layout.js';
import { countCourse } from '../../../src/sim/stats/course.js';
import { Counting } from '../../../src/sim/stats/tally.js';
import { explain, run } from '../../support/library.js';
import { evenground, filesIn, prepared, readCsv, scratch, times } from '../../support/project.js';
import { rigged, siege } from '../../support/rigged-sides.js';
import { saidOf } from '../../support/stored-tallies.js';
import { toyLab } from '../../support/toy-lab.js';

const effectsIn = (folder) =>
  Object.fromEntries(
    readCsv(join(folder, 'reports/latest/causes.csv')).map(({ cause, effect }) => [cause, Number(effect)]),
  );
const near = (effect) => expect.toSatisfy((found) => Math.abs(found - effect) < 0.01);
const sign = (test) => (test ? 1 : -1);

/** Side a's chance, from the first player's. */
const ofFirst = (chance) => (rules, first) => (first === 0 ? chance(rules) : 1 - chance(rules));

describe('where the edge comes from', () => {
  it('is each cause, by what it adds to the share, the largest first', async () => {
    const secondIsDeeper = (rules) => plainLayout(rules).deployment[1].spanY === 5;
    const chance = (rules) =>
      0.5 + 0.06 - 0.14 * sign(secondIsDeeper(rules)) - 0.05 * sign(rules.setup[0]?.starts === 'second');
    const { said, folder } = await rigged('explain scenic-steamroller', {}, ofFirst(chance));
    const effects = effectsIn(folder);
    expect(Object.keys(effects).slice(0, 3)).toEqual(['deployment-zones', 'turn-order', 'draft-order']);
    expect(effects).toEqual({
      'deployment-zones': near(-0.14),
      'turn-order': near(0.06),
      'draft-order': near(-0.05),
      ...Object.fromEntries(['scoring', 'edge-choice', 'deployment-order'].map((cause) => [cause, near(0)])),
    });
    expect(readFileSync(join(folder, 'reports/latest/causes.csv'), 'utf8')).toMatch(
      /^cause,effect,effect_lo,effect_hi\n/,
    );
    expect(said).toMatch(
      /^Scenic Steamroller favours the second player, who takes 63% .* The main cause is the deeper deployment zone \(10" against 7"\)\./,
    );
    expect(said).toMatch(
      /The second player is 13 in 100 above an even share, and gains 14 ±2 from the deeper .* and 5 ±2 from picking first in the draft\./,
    );
    expect(said).toMatch(/Against that, the first player gains 6 ±\d from going first\. Nothing sure comes from the /);
    expect(said).toContain('To find a house rule that evens it: evenground tune scenic-steamroller Reports');
  });

  it("is about side a's share where there are sides, and shows what cancels in an even game", async () => {
    const chance = ({ sides, zones }) =>
      0.5 + 0.2 * sign(sides[0].armyPoints > sides[1].armyPoints) - 0.2 * sign(zones[0]?.region(0, 0, []).y > 24);
    const { said, folder } = await rigged('explain siege.yaml', { 'siege.yaml': siege() }, chance);
    expect(effectsIn(folder)).toMatchObject({ 'army-size': near(0.2), scoring: near(-0.2), 'turn-order': near(0) });
    expect(said).toMatch(/^Siege is balanced: the Attacker takes 50%/);
    expect(said).toMatch(/he Attacker gains 20 ±\d games in 100 from the larger army \(2,000 points against 1,400\)/);
    expect(said).toMatch(/he Defender gains 20 ±\d games in 100 from where the zones and markers lie/);
    expect(said).not.toMatch(/main cause|evenground tune/);
  });

  it('is the turn order, where the players differ in nothing else', async () => {
    const { said, folder } = await rigged(
      'explain dominate',
      {},
      ofFirst(() => 0.4),
    );
    expect(effectsIn(folder)).toEqual({ 'turn-order': near(-0.1) });
    expect(said).toContain('The rules treat the two players alike, so all of that comes from going second');
  });

  it('names a cause that cannot be swapped', async () => {
    const deployment = { a: { box: { x: [0, 'width'], y: [0, 12] } }, b: { box: { x: [28, 44], y: [0, 6] } } };
    const sides = { a: { army_points: 3000 }, b: { army_points: 250 } };
    const { said, folder } = await rigged(
      'explain siege.yaml --games 60',
      { 'siege.yaml': siege({ deployment, sides }) },
      () => 0.7,
    );
    expect(said).toContain("Swapping the armies' sizes or the deployment zones leaves an army no room");
    expect(said).toContain('The main cause is the turn order and what was not tested.');
    expect(Object.keys(effectsIn(folder)).sort()).toEqual(['deployment-order', 'scoring', 'turn-order']);
  });

  it('is not told where there is no verdict', async () => {
    const said = await saidOf('explain dominate', 'mostly drawn');
    expect(said).toMatch(/^In Dominate, 1,200 of 2,000 games are drawn, so there is no verdict/);
    expect(said).not.toMatch(/edge comes from|favours|evenground tune/);
  });

  it('over 200 seeds of made-up games, is put down to an absent cause no more often than the intervals allow', async () => {
    const { job } = await prepared(COMMANDS.explain, { scenario: 'scenic-steamroller' });
    const lab = toyLab(job, () => ({ win: 0.5, draw: 0 }));
    await study(lab);
    expect(lab.played).toBeLessThanOrEqual(4 * 2000);
    const gamesOf = [...lab.trials].slice(0, 32).map(({ games }) => games);
    const causes = ['scoring', 'deployment-zones', 'deployment-order', 'draft-order', 'edge-choice'];
    // The first two matter, and more so together. The other three do nothing.
    const shareIn = (way) => [0.3, 0.5, 0.55, 0.8][way & 3];
    const runs = times(200, (seed) => {
      const stream = new Stream().open(keysFrom('made-up games').dice, seed);
      const ways = gamesOf.map((games, way) => {
        const lucks = times(games, () => stream.next());
        const [wins, unbeaten] = [-0.05, 0.05].map(
          (draws) => lucks.filter((luck) => luck < shareIn(way) + draws).length,
        );
        return { wins, draws: unbeaten - wins, losses: games - unbeaten };
      });
      return effectsOf(causes, ways).filter(({ cause }) => causes.slice(2).includes(cause));
    });
    // Luck passes either limit less than once in a hundred times, if the rates are the promised 5%.
    expect(runs.flat().filter(({ lo, hi }) => lo > 0 || hi < 0).length).toBeLessThanOrEqual(43);
    expect(runs.filter((effects) => effects.some(({ verdict }) => verdict === 'real')).length).toBeLessThanOrEqual(18);
    expect(
      runs.flat().filter(({ lo, hi }) => lo > 0 || hi < 0).length,
      'intervals that are not needlessly wide',
    ).toBeGreaterThan(12);
  });
});

it('a game is not called decided by a lead that one side has from the start, and keeps half of the time', async () => {
  const { job } = await prepared(COMMANDS.explain, { scenario: 'escort' });
  const trial = toyLab(job, undefined).trial(job.arms[0]);
  const counting = new Counting();
  const traits = times(2, () => ({ speed: 1, numbers: 1, shooting: 1, toughness: 1 }));
  // Side b always leads for four rounds, and then loses that lead in 40% of games.
  for (const winner of times(1000, (game) => Number(game >= 400))) {
    const rounds = [1, 1, 1, 1, winner, winner].map((leader) => ({ leader, paid: [0, 0] }));
    countCourse(counting, trial.rules, { rounds, paid: [0, 3], winner, lost: [0, 0], traits });
  }
  Object.assign(trial.tally, counting.tally([]));
  expect(courseSection(trial).said).toMatch(
    /decided by the end of round 5: in 100.* behind after round 3 comes back to win 40% /,
  );
});

describe('in real battles', () => {
  it.each([
    ['invade', { army_points: 750, deploy_first: 9 }],
    ['scenic-steamroller', { army_points: 25, rounds: 3 }],
    ['the-platform', { army_points: 400 }],
  ])('the causes of %s add up to the edge that a run finds', async (scenario, set) => {
    const [found, { summary }] = [
      await explain({ scenario, set, games: 6 }),
      await run({ scenarios: [scenario], set, games: 6 }),
    ];
    expect(found.summary).toEqual(summary);
    expect(found.causes.reduce((sum, { effect }) => sum + effect, 0)).toBeCloseTo(summary[0].first_share - 0.5, 4);
    expect(found.text).toHaveLength(4);
    expect(found.text.join()).not.toMatch(/NaN|undefined|Infinity/);
  });

  it('a scenario that pays for getting far rewards speed, beside a plain fight', async () => {
    const race = `{format: 1, id: race, system: kings-of-war, params: {army_points: 1000, rounds: 3, extra_round: 0},
      zones: {far: {box: {x: [0, width], y: [depth - 12, depth]}, seen_from: each}}, scoring: [{when: round-end, count: far}]}`;
    const { traits, text } = await explain({ scenario: join(scratch({ 'race.yaml': race }), 'race.yaml'), games: 400 });
    expect(traits.find(({ trait }) => trait === 'speed')?.difference_lo, text.join('\n')).toBeGreaterThan(0);
    expect(text[3]).toMatch(/^It rewards speed: the faster army takes \d+% ±\d here, and \d+% ±\d in a plain fight/);
  });

  it('lists have no traits to vary', async () => {
    const { traits, text } = await explain({
      scenario: 'invade',
      matchup: 'mirror',
      set: { army_points: 500 },
      games: 4,
    });
    expect([traits, text.at(-1)]).toEqual([[], expect.stringContaining('needs each side to draw its own army')]);
  });

  it('shards merge to the same reports', async () => {
    const cwd = scratch();
    for (const flags of ['--out one', '--shard 1/2 --out s1', '--shard 2/2 --out s2'])
      expect(
        (await evenground(`explain invade --set deploy_first=20 --set army_points=500 --games 12 ${flags}`, cwd))
          .status,
      ).toBe(0);
    expect((await evenground('merge s1 s2 --out all', cwd)).stderr).toBe('');
    expect(filesIn(join(cwd, 'all'), /./)).toEqual(filesIn(join(cwd, 'one'), /./));
  });

  it('scattered pieces are refused', async () => {
    expect(await evenground('explain dominate --model scatter')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Use the battle model'),
    });
  });
});
