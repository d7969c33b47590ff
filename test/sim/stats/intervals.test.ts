import { describe, expect, it } from 'vitest';
import { keysFrom, Stream } from '../../../src/base/random/stream.js';
import { mean, rate, share } from '../../../src/sim/stats/intervals.js';
import { times } from '../../support/project.js';

const bounds = ({ lo, hi }) => [lo, hi].map((bound) => Number(bound.toFixed(4)));

describe('closed forms', () => {
  it("a common rate has Wilson's interval", () => {
    expect(bounds(rate(50, 100))).toEqual([0.4038, 0.5962]);
  });

  it('a rare one has the exact interval', () => {
    expect(rate(0, 100).hi).toBeCloseTo(1 - 0.025 ** (1 / 100), 9);
    expect(rate(1, 100).lo).toBeCloseTo(1 - 0.975 ** (1 / 100), 9);
    expect(bounds(rate(5, 10))).toEqual([0.1871, 0.8129]);
    expect(rate(1e9, 1e9).hi).toBe(1);
  });

  it("a mean has Student's interval", () => {
    // Ten values with a standard error of 1/3, and t = 2.262 on nine degrees of freedom.
    expect(mean({ values: [-1, 1], weights: [5, 5] }, 1).hi).toBeCloseTo(2.262 / 3, 3);
  });

  it('no interval has no width, however alike the games', () => {
    const alike = [
      share([{ wins: 0, draws: 200, losses: 0 }]),
      share([
        { wins: 100, draws: 0, losses: 0 },
        { wins: 0, draws: 0, losses: 100 },
      ]),
      mean({ values: [2], weights: [200] }, 7),
    ];
    for (const { lo, hi } of alike) expect(hi - lo).toBeGreaterThan(0.01);
  });
});

describe("a share's interval, over 4,000 runs against a known truth,", () => {
  const stream = new Stream().open(keysFrom('coverage').dice, 0);

  /** Each order of play has its own chances of a win, a draw and a loss. */
  function coverage(games, orders) {
    const truth = orders.reduce((sum, [win, draw]) => sum + (win + draw / 2) / orders.length, 0);
    const covered = times(4000, () => {
      const played = orders.map((chances) => {
        const counts = [0, 0, 0];
        for (let game = 0; game < games / orders.length; game++) counts[stream.weighted(chances)]++;
        return { wins: counts[0], draws: counts[1], losses: counts[2] };
      });
      const { lo, hi } = share(played);
      return lo <= truth && truth <= hi;
    });
    return covered.filter(Boolean).length / covered.length;
  }

  it.each([
    [
      'an even game',
      400,
      [
        [0.45, 0.1, 0.45],
        [0.45, 0.1, 0.45],
      ],
    ],
    [
      'many draws',
      400,
      [
        [0.2, 0.7, 0.1],
        [0.2, 0.7, 0.1],
      ],
    ],
    [
      'a large edge for going first',
      400,
      [
        [0.8, 0.1, 0.1],
        [0.1, 0.1, 0.8],
      ],
    ],
    [
      'a lopsided game',
      400,
      [
        [0.85, 0.08, 0.07],
        [0.85, 0.08, 0.07],
      ],
    ],
  ])('covers 93%% to 97%% for %s', (_, games, orders) => {
    expect(Math.abs(coverage(games, orders) - 0.95)).toBeLessThan(0.02);
  });

  it('covers at least that where losses are rare', () => {
    expect(
      coverage(60, [
        [0.95, 0.02, 0.03],
        [0.95, 0.02, 0.03],
      ]),
    ).toBeGreaterThan(0.94);
  });
});
