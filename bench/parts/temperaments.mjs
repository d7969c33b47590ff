// That `steady`'s temperaments are equally strong, and how differently they play.
import { sum } from 'simple-statistics';
import { TEMPERAMENTS } from '../../dist/game/game.js';
import { Recorder } from '../../dist/game/record/recorder.js';
import { Engine } from '../../dist/sim/play/engine.js';
import { mean } from '../../dist/sim/stats/intervals.js';
import { jobOf, scenariosOf, systemName } from '../matches/jobs.mjs';
import { measureMatch, sized } from '../matches/match.mjs';
import { decimal, whole } from '../output/cells.mjs';
import { shortfall } from './bots.mjs';

const SIZE = { within: 0.02, most: 1500 };
/** The shares that one temperament may take from another. */
const [LEAST, MOST] = [0.46, 0.54];
const MANNER_GAMES = 200;

/** A game with no melee counts as having its first just after the end. */
const MANNERS = {
  'Round of the first melee': ({ moments }, { rounds }) =>
    moments.find(({ events }) => events?.some(({ type }) => type === 'melee'))?.round ?? rounds + 1,
  'Share destroyed by the end of round 3': ({ moments, pieces }) => {
    const dead = moments.flatMap(({ round, kills = [] }) => (round <= 3 ? kills.map(({ victim }) => victim) : []));
    const costOf = (some) => sum(some.map(({ cost }) => cost));
    return costOf(pieces.filter(({ id }) => dead.includes(id))) / costOf(pieces);
  },
  'Share destroyed in all': (_, { destroyed }) => sum(destroyed) / 2,
};

async function strength(systems, games, seed) {
  const [rows, missed] = [[], []];
  for (const pair of TEMPERAMENTS.flatMap((one, k) => TEMPERAMENTS.slice(k + 1).map((another) => [one, another]))) {
    const players = pair.map((bot) => ({ bot }));
    const cells = [];
    for (const system of systems) {
      const share = await measureMatch({ scenarios: scenariosOf(system), seed, players }, sized(SIZE, games));
      if (share.value < LEAST || share.value > MOST)
        missed.push(shortfall(pair, systemName(system), share, `${LEAST} to ${MOST}`));
      cells.push(decimal(share));
    }
    rows.push([...pair.map((bot) => `\`${bot}\``), ...cells]);
  }
  return { table: { header: ['Share of', 'Against', ...systems.map(systemName)], rows }, missed };
}

function mannerRows(system, games, seed) {
  const columns = TEMPERAMENTS.map((bots) => {
    const { arms } = new Engine(jobOf({ scenarios: scenariosOf(system), seed, bots }));
    return Array.from({ length: games }, (_, n) => {
      const { rules, game, redraws } = arms[(n >> 1) % arms.length];
      const { played, recorder } = redraws.record(n, () => new Recorder(rules, game.position));
      const { trace } = recorder;
      return Object.values(MANNERS).map((read) => read(trace, played.course));
    });
  });
  return Object.keys(MANNERS).map((name, k) => {
    const samples = columns.map((all) => ({ values: all.map((one) => one[k]), weights: all.map(() => 1) }));
    return [k === 0 ? systemName(system) : '', name, ...samples.map((sample) => decimal(mean(sample, 1), 2))];
  });
}

export const temperaments = {
  name: 'temperaments',
  title: 'Temperaments',
  async measure({ systems, games, seed = 'temperaments' }) {
    const { table, missed } = await strength(systems, games, seed);
    const manner = {
      caption: `They play differently all the same. Each of these is from ${whole(games ?? MANNER_GAMES)} games with that
        temperament on both sides.`,
      header: ['System', 'Figure', ...TEMPERAMENTS.map((bot) => `\`${bot}\``)],
      rows: systems.flatMap((system) => mannerRows(system, games ?? MANNER_GAMES, seed)),
    };
    return {
      method: `\`steady\`'s three temperaments should be about equally strong, each taking ${LEAST} to ${MOST} from
        another. They are matched as the [bots](#bots) are, over all of a system's scenarios,
        ${games ? `for ${whole(games)} games` : `until the share is known to ±${SIZE.within}`}.`,
      tables: [table, manner],
      missed,
    };
  },
};
