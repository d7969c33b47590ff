// What bots do over whole games. How strong they are takes thousands of games to tell, so `npm run ladder` measures that.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { catalogue } from '../../src/hosts/node/files.js';
import { ALL, engineOf, example, scratch, times } from '../support/project.js';
import { cases } from '../support/seeded.js';
import { shareUntilClear } from '../support/sequential.js';

it.each([...ALL, ...catalogue().packScenarioIds])('in %s, steady beats random from either seat', (scenario) => {
  const winners = ['steady,random', 'random,steady'].map((bots) => {
    const [{ game }] = engineOf({ scenarios: [scenario], bots, matchup: 'mirror' }).arms;
    return [...new Set(times(cases(4, 1), (n) => game.play(n).outcome.winner))];
  });
  expect(winners).toEqual([[0], [1]]);
});

it.each(catalogue().systemIds)("in %s, the share of an army destroyed is the cost of the record's kills", (system) => {
  const engine = engineOf({ scenarios: [system] });
  for (let n = 0; n < 4; n++) {
    const { pieces, moments } = engine.trace(0, n);
    const dead = moments.flatMap(({ kills = [] }) => kills.map(({ victim }) => victim));
    const costOf = (some, of) => some.reduce((sum, { side, cost = 0 }) => sum + (side === of ? cost : 0), 0);
    const lost = pieces.filter(({ id }) => dead.includes(id));
    expect(lost).not.toEqual([]);
    expect(engine.arms[0].game.play(n).course.destroyed).toEqual(
      ['a', 'b'].map((side) => expect.closeTo(costOf(lost, side) / costOf(pieces, side), 3)),
    );
  }
});

it('a bot that places markers with purpose puts them on its own side', () => {
  const engine = engineOf({ scenarios: [example('placed-markers')] });
  // Side a places first in even games.
  const depths = times(20, (n) => engine.trace(0, 2 * n).setup.marker).map(([ofA, ofB]) => [ofA.y < 24, ofB.y > 24]);
  expect(depths.flat().filter(Boolean).length).toBeGreaterThanOrEqual(36);
});

it('Warmachine games end by assassination, by lead and at time', () => {
  const [{ game }] = engineOf({ scenarios: ['warmachine'] }).arms;
  const unseen = new Set(['assassination', 'lead', 'points']);
  for (let n = 0; n < 150 && unseen.size > 0; n++) unseen.delete(game.play(n).outcome.ending);
  expect([...unseen]).toEqual([]);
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
  const list = (count) =>
    `name,count,cost,width,depth,strength,speed,attacks,melee,defence,waver,rout\nFoot,${count},130,4,3,3,5,15,4,4,13,16\n`;

  /** Two small circles, and the share of the surviving strength that ends nearer the left one. */
  function leftward(set, army) {
    const path = join(scratch(), 'two.yaml');
    writeFileSync(
      path,
      `{format: 1, id: two, system: kings-of-war, params: {left_x: 14, right_x: 58, left_vp: 1, right_vp: 1},
        zones: {left: {circle: {x: left_x, y: 24, radius: 8}}, right: {circle: {x: right_x, y: 24, radius: 8}}},
        scoring: [{when: game-end, hold: {left: left_vp, right: right_vp}}]}`,
    );
    const [{ game }] = engineOf({ scenarios: [path], set, army }).arms;
    const { position } = game;
    const strengths = [0, 0];
    for (let n = 0; n < 40; n++) {
      game.play(n);
      for (let i = 0; i < position.count; i++)
        strengths[Number(position.x[i] > 36)] += position.onTable[i] * position.strength[i];
    }
    return strengths[0] / (strengths[0] + strengths[1]);
  }

  it('they go where a zone is moved', () => {
    // A list of its own, so that new prices do not change these games.
    const army = join(scratch({ 'foot.csv': list(12) }), 'foot.csv');
    expect(leftward({ right_x: 22 }, army)).toBeGreaterThan(0.85);
    expect(leftward({ left_x: 50 }, army)).toBeLessThan(0.15);
  });

  it('they go to a zone that is made worth more', () => {
    expect(leftward({ left_vp: 5 })).toBeGreaterThan(0.65);
    expect(leftward({ right_vp: 5 })).toBeLessThan(0.35);
  });

  it('an army a quarter larger wins clearly', () => {
    const folder = scratch({ 'large.csv': list(15), 'small.csv': list(12) });
    const { arms } = engineOf({
      scenarios: ['kings-of-war'],
      army: join(folder, 'large.csv'),
      armyB: join(folder, 'small.csv'),
    });
    const play = (n) => arms[n % arms.length].game.play(n);
    expect(shareUntilClear(play, { mark: 0.7, lead: 4, most: 300 })).toBeGreaterThan(0.7);
  });

  it('they do not know a secret roll before its time', () => {
    // With no vanishing before round 3, the first two rounds cannot depend on which flag will go.
    const [{ game }] = engineOf({ scenarios: [example('vanishing-flag')], set: { last_round: 2 }, bots: 'level' }).arms;
    game.play(0);
    const worths = (round) => {
      game.battle.state.round = round;
      return game.bots[0].planner.finder.find().goals.map(({ payoffs }) => payoffs[0].gains.at(-1));
    };
    for (const worth of worths(2)) expect(worth).toBeCloseTo(2 / 3);
    expect(worths(3).sort()).toEqual([0, 1, 1]);
  });
});
