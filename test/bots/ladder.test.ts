// Small versions of `npm run ladder`. With so few games, a share need only come within four standard errors of its mark.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MAKERS } from '../../bench/ladder-worker.mjs';
import { catalogue } from '../../src/hosts/node/files.js';
import { run } from '../../src/index.js';
import { Engine } from '../../src/sim/play/engine.js';
import { evidenceOf } from '../../src/sim/stats/metrics.js';
import { summaryRow } from '../../src/sim/stats/summary.js';
import { engineOf, example, planOf, rulesOf, scratch, times } from '../support/project.js';

function play(options, bots, games, weights) {
  const plan = planOf({ matchup: 'mirror', ...options });
  for (const arm of plan.arms) arm.weights = [weights, weights];
  const engine = new Engine(
    plan,
    bots.map((name) => MAKERS[name]),
  );
  const tally = engine.play({ from: 0, to: Math.ceil(games / plan.arms.length) });
  return { summary: engine.arms.map(({ rules }, k) => summaryRow({}, evidenceOf(tally[k], rules, true, 1))) };
}
const mean = (rows, column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length;
const slack = (games, share = 0.5) => 4 * Math.sqrt((share * (1 - share)) / games);

describe.each(catalogue().systemIds)('in %s', (system) => {
  const share = (bots, games) => mean(play({ scenarios: [system] }, bots, games).summary, 'a_share');

  it('steady takes 0.85 from random in each scenario', () => {
    const { summary } = play({ scenarios: [system] }, ['steady', 'random'], 50);
    expect(summary.filter((row) => row.a_share < 0.85)).toEqual([]);
  });

  it.each(['brawler', 'greedy'])('steady takes 0.6 from %s', (bot) => {
    expect(share(['steady', bot], system === 'kings-of-war' ? 200 : 60)).toBeGreaterThan(0.6);
  });

  // With good weights sharp's edge takes thousands of games to show. With poor ones, its rehearsals have far more to find.
  it('sharp clearly beats level when both are too timid', () => {
    // Hanging back costs most in a scenario that asks for an advance.
    const scenario = system === 'kings-of-war' ? 'invade' : catalogue().scenarioIds(system)[0];
    const options = { scenarios: [scenario], set: { army_points: Math.round(0.4 * rulesOf(scenario).armyPoints) } };
    const [row] = play(options, ['sharp', 'level'], 50, {
      caution: 3,
      attack: 0.4,
      shooting: 0.4,
      pursuit: 0.05,
      advance: 0,
    }).summary;
    expect(row.a_share_lo).toBeGreaterThan(0.55);
  });

  it('sharp plays otherwise than level', () => {
    const [sharp, steady] = ['sharp', 'level'].map((bots) => engineOf({ scenarios: [system], bots }).trace(0, 0));
    expect(sharp.moments).not.toEqual(steady.moments);
  });

  it('equal bots give side a no edge, and destroy much of each army, but not all', () => {
    const { summary } = play({ scenarios: [system], matchup: 'mixed' }, ['steady', 'steady'], 240);
    // The scenarios of a system share their tables and armies, so each game number counts once.
    expect(Math.abs(mean(summary, 'a_share') - 0.5)).toBeLessThan(slack(summary[0].games));
    for (const row of summary) {
      expect(row.a_destroyed_mean + row.b_destroyed_mean).toBeGreaterThan(2 * 0.25);
      expect(row.a_destroyed_mean + row.b_destroyed_mean).toBeLessThan(2 * 0.85);
    }
  });
});

it('a bot that drafts beats the same bot drafting at random', () => {
  expect(play({ scenarios: ['warmachine'] }, ['steady', 'random draft'], 200).summary[0].a_share_lo).toBeGreaterThan(
    0.5,
  );
});

it('a bot that places markers with purpose puts them on its own side', () => {
  const engine = engineOf({ scenarios: [example('placed-markers')] });
  // Side a places first in even games.
  const depths = times(20, (n) => engine.trace(0, 2 * n).setup.marker).map(([ofA, ofB]) => [ofA.y < 24, ofB.y > 24]);
  expect(depths.flat().filter(Boolean).length).toBeGreaterThanOrEqual(36);
});

it('Warmachine games end by assassination, by lead and at time', () => {
  const [row] = play({ scenarios: ['warmachine'], matchup: 'mixed' }, ['steady', 'steady'], 100).summary;
  expect(Math.min(row.ended_assassination_rate, row.ended_lead_rate, row.ended_points_rate)).toBeGreaterThan(0);
});

it('Warlord games earn both possession and carnage', () => {
  const [{ game }] = engineOf({ scenarios: ['warlord'] }).arms;
  for (let n = 0; n < 10; n++) {
    game.play(n);
    const { ledger } = game.scorer.state;
    for (const counter of [1, 2]) expect(ledger.counter(counter, 0) + ledger.counter(counter, 1)).toBeGreaterThan(0);
  }
});

describe('bots follow the rules that they are given', () => {
  /** Two small circles, and the share of the surviving strength that ends nearer the left one. */
  function leftward(set) {
    const path = join(scratch(), 'two.yaml');
    writeFileSync(
      path,
      `{format: 1, id: two, system: kings-of-war, params: {left_x: 14, right_x: 58, left_vp: 1, right_vp: 1},
        zones: {left: {circle: {x: left_x, y: 24, radius: 8}}, right: {circle: {x: right_x, y: 24, radius: 8}}},
        scoring: [{when: game-end, hold: {left: left_vp, right: right_vp}}]}`,
    );
    const [{ game }] = engineOf({ scenarios: [path], set }).arms;
    const { position } = game;
    const strengths = [0, 0];
    for (let n = 0; n < 40; n++) {
      game.play(n);
      for (let i = 0; i < position.count; i++)
        strengths[Number(position.x[i] > 36)] += position.alive[i] * position.strength[i];
    }
    return strengths[0] / (strengths[0] + strengths[1]);
  }

  it('they go where a zone is moved', () => {
    expect(leftward({ right_x: 22 })).toBeGreaterThan(0.85);
    expect(leftward({ left_x: 50 })).toBeLessThan(0.15);
  });

  it('they go to a zone that is made worth more', () => {
    expect(leftward({ left_vp: 5 })).toBeGreaterThan(0.65);
    expect(leftward({ right_vp: 5 })).toBeLessThan(0.35);
  });

  it('an army a quarter larger wins clearly', async () => {
    const list = (count) =>
      `name,count,cost,width,depth,strength,speed,attacks,melee,defence,waver,rout\nFoot,${count},130,4,3,3,5,15,4,4,13,16\n`;
    const folder = scratch({ 'large.csv': list(15), 'small.csv': list(12) });
    const { summary } = await run({
      scenarios: ['kings-of-war'],
      games: 30,
      army: join(folder, 'large.csv'),
      armyB: join(folder, 'small.csv'),
    });
    expect(mean(summary, 'a_share')).toBeGreaterThan(0.7);
  });

  it('they do not know a secret roll before its time', () => {
    // With no vanishing before round 3, the first two rounds cannot depend on which flag will go.
    const [{ game }] = engineOf({ scenarios: [example('vanishing-flag')], set: { last_round: 2 }, bots: 'level' }).arms;
    game.play(0);
    const worths = (round) => {
      game.battle.state.round = round;
      return game.bots[0].finder.find().map(({ payoffs }) => payoffs[0].gains.at(-1));
    };
    for (const worth of worths(2)) expect(worth).toBeCloseTo(2 / 3);
    expect(worths(3).sort()).toEqual([0, 1, 1]);
  });
});
