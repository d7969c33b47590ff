// Whether `explain` finds a cause that was put there on purpose.
import { fileURLToPath } from 'node:url';
import { explain } from '../../dist/index.js';
import { GAMES } from '../../dist/sim/study/games.js';
import { whole } from '../output/cells.mjs';

/** Each has a scenario of its name in bench/planted. */
const PLANTED = ['deployment-zones', 'scoring', 'army-size', 'draft-order'];
const SEEDS = 3;
const MOST_RUNS = 4;

const effectText = ({ cause, effect, effect_hi }) =>
  `${cause} ${effect > 0 ? '+' : ''}${Math.round(100 * effect)} ±${Math.ceil(100 * (effect_hi - effect))}`;

export const causes = {
  name: 'causes',
  title: 'Finding a planted cause',
  async measure({ games = GAMES.usual, seed = 'figures' }) {
    const [rows, missed] = [[], []];
    for (const planted of PLANTED) {
      const scenario = fileURLToPath(new URL(`../planted/${planted}.yaml`, import.meta.url));
      for (let k = 1; k <= SEEDS; k++) {
        const found = await explain({ scenario, games, seed: `${seed} ${k}` });
        const [first, second] = found.causes;
        rows.push([planted, String(k), effectText(first), effectText(second), whole(found.games)]);
        if (first.cause !== planted) missed.push(`${planted} is not named first on seed ${k}`);
        if (found.games > MOST_RUNS * games) missed.push(`${planted} takes over ${MOST_RUNS} runs on seed ${k}`);
      }
    }
    return {
      method: `\`explain\` on four Kings of War scenarios, each of which is uneven in one way on purpose. They are in
        \`bench/planted\`. An effect is in games out of 100. The planted cause must come first on each of ${SEEDS} seeds,
        in no more battles than ${MOST_RUNS} runs of ${whole(games)}.`,
      tables: [{ header: ['Planted', 'Seed', 'Named first', 'Named second', 'Battles'], rows }],
      missed,
    };
  },
};
