import { describe, expect, it } from 'vitest';
import { temperamentOf, tempered } from '../../src/bots/temperaments.js';
import { weightsWith } from '../../src/bots/weights.js';
import { TEMPERAMENTS } from '../../src/game/game.js';
import { catalogue } from '../../src/hosts/node/files.js';
import { cellsOf, redrawnIn } from '../../src/sim/stats/tally.js';
import { engineOf, fixedPrices, rulesOf, times } from '../support/project.js';

/** How many of the first games have each temperament, for each value of something else that goes by game number. */
function crossed(games, valueIn) {
  const counts = [];
  for (let n = 0; n < games; n++) {
    counts[valueIn(n)] ??= [0, 0, 0];
    counts[valueIn(n)][TEMPERAMENTS.indexOf(temperamentOf(n))]++;
  }
  return counts;
}

describe('the turns of the temperaments', () => {
  it('leave none more than a game ahead, wherever a run stops', () => {
    for (let games = 1; games < 400; games++) {
      const [counts] = crossed(games, () => 0);
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
    }
  });

  it('give each every order of play and of deployment once in twelve games', () => {
    for (let dozens = 1; dozens < 40; dozens++)
      expect(crossed(12 * dozens, (n) => n % 4)).toEqual(Array(4).fill(Array(3).fill(dozens)));
  });

  it("keep out of step with any number of an event's tables, and with the blocks of a sweep", () => {
    for (let tables = 2; tables <= 50; tables++) {
      const counts = crossed(3000 * tables, (n) => (n >> 1) % tables).flat();
      expect(Math.max(...counts.map((count) => Math.abs(count / 3000 - 1 / 3))), `${tables}`).toBeLessThan(0.04);
    }
  });
});

describe.each(catalogue().systemIds)('in %s', (system) => {
  const [scenario] = catalogue().scenarioIds(system);
  const { armyPoints } = rulesOf(scenario);
  const engine = (bots) => engineOf({ scenarios: [scenario], bots, set: { army_points: Math.round(armyPoints / 2) } });

  it("steady plays each game as that game's temperament does, whatever it played before and whoever it meets", () => {
    const [both, one] = [engine('steady'), engine('rush,steady')];
    for (const [n, name] of [
      [2, 'bold'],
      [0, 'wary'],
      [1, 'level'],
    ]) {
      expect(both.trace(0, n)).toEqual(engine(name).trace(0, n));
      expect(one.trace(0, n)).toEqual(engine(`rush,${name}`).trace(0, n));
    }
  });

  it('each temperament plays the same two games in its own way', () => {
    const played = (name) => JSON.stringify(times(2, (game) => engine(name).trace(0, game).moments));
    expect(new Set(TEMPERAMENTS.map(played)).size).toBe(3);
  });

  it('level has the tuned weights, and the others keep their distance from any', () => {
    const [tuned, retuned] = [0.2, 0.6].map((caution) => weightsWith({ caution }));
    const [wary, level, bold] = TEMPERAMENTS.map((name) => tempered(tuned, name));
    expect(level).toEqual(tuned);
    expect(wary.caution).toBeGreaterThan(level.caution);
    expect(bold.caution).toBeLessThan(level.caution);
    expect(tempered(retuned, 'wary').caution).toBeCloseTo(3 * wary.caution);
  });
});

it('a game that is drawn again keeps its temperament', () => {
  const set = { rounds: 1, extra_round: 0, width: 48, depth: 36, army_points: 2600 };
  const crowded = { scenarios: ['dominate'], set, roster: fixedPrices('kings-of-war') };
  const engine = engineOf(crowded);
  const tallies = times(24, (n) => engine.play({ from: n, to: n + 1 })[0]);
  expect(tallies.some(redrawnIn)).toBe(true);
  expect(tallies.map((tally) => cellsOf(tally)[0].temperament)).toEqual(times(24, temperamentOf));
  const n = tallies.findIndex(redrawnIn);
  expect(engine.trace(0, n)).toEqual(engineOf({ ...crowded, bots: temperamentOf(n) }).trace(0, n));
});
