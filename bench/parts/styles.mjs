// Whether the rosters' prices leave the army styles even.
import { share } from '../../dist/sim/stats/intervals.js';
import { systemName } from '../matches/jobs.mjs';
import { decimal, whole } from '../output/cells.mjs';
import { playStyles, pricesOf, stylesOf } from '../prices/play.mjs';

/** The shares that a style may take from the others. */
const [LEAST, MOST] = [0.43, 0.57];

function shareOf(style, games) {
  const results = games.flatMap(({ styles, result }) => [result, 1 - result][styles.indexOf(style)] ?? []);
  const [wins, draws, losses] = [1, 0.5, 0].map((value) => results.filter((result) => result === value).length);
  return results.length > 0 ? share([{ wins, draws, losses }]) : undefined;
}

export const styles = {
  name: 'styles',
  title: 'Army styles',
  /** `prices` stands in for the rosters', by system. */
  async measure({ systems, games = 2000, seed = 'prices', prices = {} }) {
    const [tables, missed] = [[], []];
    for (const system of systems) {
      const task = { system, seed: `${seed} check`, prices: prices[system] ?? pricesOf(system), spread: 0 };
      const played = await playStyles(task, 0, games);
      const samples = [played, played.filter(({ fight }) => !fight), played.filter(({ fight }) => fight)];
      const rows = [];
      for (const style of stylesOf(system)) {
        const shares = samples.map((sample) => shareOf(style, sample));
        const [all] = shares;
        rows.push([style, ...shares.map((one) => decimal(one, 2))]);
        if (all?.value < LEAST || all?.value > MOST)
          missed.push(
            `The ${style} style takes ${decimal(all)} in ${systemName(system)}, where the mark is ${LEAST} to ${MOST}`,
          );
      }
      tables.push({ header: [systemName(system), 'In all', 'Scenarios', 'Plain fight'], rows });
    }
    return {
      method: `The share that each style of army takes from the others, which the rosters' prices should keep within
        ${LEAST} to ${MOST} in all. \`steady\` plays ${whole(games)} games of each system, on other dice than the prices
        were set with. Half are over all of its scenarios and its packs', and half are a plain fight, won by destroying
        more points, so a style may gain in one what it pays in the other.`,
      tables,
      missed,
    };
  },
};
