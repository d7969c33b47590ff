// Studies on games whose truth is known: each is a few draws from a stream, not a battle.
import { keysFrom, Stream } from '../../src/base/random/stream.js';
import { temperamentOf } from '../../src/bots/temperaments.js';
import { TEMPERAMENTS } from '../../src/game/game.js';
import { Engine } from '../../src/sim/play/engine.js';
import { countInBlock } from '../../src/sim/stats/blocks.js';
import { COURSE } from '../../src/sim/stats/metrics.js';
import { Counting } from '../../src/sim/stats/tally.js';
import { Lab } from '../../src/sim/study/lab.js';

/** By the first player's share, in halves, and then by whether the win is a wide one. */
const MARGINS = [-1, -5, 0, 0, 1, 5];

/** `truth(settings, temperament)` gives the first player's chance of winning, and the chance of a draw. A win is by 1 or by 5. */
export function toyLab(job, truth) {
  const stream = new Stream();
  // Millions of games pass through here, and an imported name costs a call at each use.
  const [temperaments, temperamentIn] = [TEMPERAMENTS, temperamentOf];
  let keyed = {};
  return new Lab(job, async ({ seed, arms }, { from, to }, onPlayed) => {
    if (keyed.seed !== seed) keyed = { seed, dice: keysFrom(seed).dice };
    const { dice } = keyed;
    const played = arms.map(({ settings }) => ({
      truths: temperaments.map((temperament) => truth(settings, temperament)),
      counting: new Counting(),
      // For each temperament: games by who went first and margin, and by the change in halves from the base.
      results: temperaments.map(() => Array(2 * MARGINS.length).fill(0)),
      changes: temperaments.map(() => Array(5).fill(0)),
      halves: 0,
    }));
    for (let n = from; n < to; n++) {
      const t = temperaments.indexOf(temperamentIn(n));
      for (let k = 0; k < arms.length; k++) {
        const { against, blocked } = arms[k];
        const arm = played[k];
        // A variant plays three games in five just as its base does, and so do the settings of a sweep.
        const own = (against !== undefined || blocked) && stream.open(dice, n, 1).chance(0.4);
        const luck = stream.open(dice, n, own ? 2 + (blocked ? k : 0) : 0).next();
        arm.halves = luck < arm.truths[t].win ? 2 : luck > 1 - arm.truths[t].draw ? 1 : 0;
        const result = 2 * arm.halves + Number(arm.halves !== 1 && stream.chance(0.3));
        arm.results[t][2 * result + (n % 2)]++;
        if (against !== undefined) arm.changes[t][2 + arm.halves - played[against].halves]++;
        if (!blocked) continue;
        const spread = Math.abs(MARGINS[result]);
        countInBlock(arm.counting, n, { first_share: arm.halves / 2, draw_rate: Number(!spread), spread_mean: spread });
      }
    }
    onPlayed?.(to - from);
    return played.map((arm) => tallyOf(arm, to - from));
  });
}

function tallyOf({ counting, results, changes }, all) {
  for (const [t, temperament] of TEMPERAMENTS.entries()) {
    for (const [k, games] of results[t].entries()) {
      if (games === 0) continue;
      const [first, margin] = [k % 2, MARGINS[k >> 1]];
      const winner = margin === 0 ? -1 : margin > 0 ? first : 1 - first;
      const points = [0, 1].map((side) => (side === winner ? Math.abs(margin) : 0));
      counting.countGame(first, points, winner, 'points', undefined, false, games, temperament);
    }
    for (const [k, games] of changes[t].entries()) {
      if (games === 0) continue;
      for (const under of ['', ` under ${temperament}`])
        counting.measure(`change in first_share${under}`, k / 2 - 1, games);
    }
  }
  // A report reads every measure of a battle.
  for (const name of ['raw_spread', ...COURSE]) counting.measure(name, 1, all);
  return counting.tally([]);
}

/** The real engine, in this thread. */
export const localLab = (job) => new Lab(job, async (plan, range) => new Engine(plan).play(range));
