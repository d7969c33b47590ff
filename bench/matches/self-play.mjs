// Games of one scenario with the same bot on both sides.
import { fingerprint } from '../../dist/hosts/node/fingerprint.js';
import { rulesOf } from '../../dist/sim/plan/plan.js';
import { TAIL } from '../../dist/sim/stats/intervals.js';
import { evidenceOf, metricNamed } from '../../dist/sim/stats/metrics.js';
import { reported } from '../../dist/sim/stats/ranges.js';
import { addTally, emptyTally } from '../../dist/sim/stats/tally.js';
import { jobOf } from './jobs.mjs';
import { inBatches } from './workers.mjs';

const WORKER = new URL('../ladder-worker.mjs', import.meta.url);
const BATCH = 25;

/** Kept, since several parts read the same games. */
const played = new Map();

/** Gives the evidence of the games. Each scenario has a seed of its own, so that no two share their luck. */
export async function selfPlay(scenario, { bot = 'steady', games, seed, ...options }) {
  const job = jobOf({ scenarios: [scenario], seed: `${seed} ${scenario}`, ...options });
  const id = fingerprint([job, bot, games]);
  if (!played.has(id)) {
    const tally = emptyTally();
    const batches = await inBatches(WORKER, { id, job, bot }, { from: 0, to: games, size: BATCH });
    for (const batch of batches) addTally([tally], batch);
    played.set(id, evidenceOf(tally, rulesOf(job, job.arms[0]), true, job.close));
  }
  return played.get(id);
}

/** A figure of summary.csv as reports give it, or one temperament's. Nothing where it does not apply. */
export const figureOf = (evidence, metric, temperament) => reported(evidence, metricNamed(metric), TAIL, temperament);

/** Several scenarios' games as one sample, for a figure that is read from who won. */
export const pooled = (all) => ({ ...all[0], cells: all.flatMap(({ cells }) => cells) });

export const EQUAL_GAMES = 2000;

/** The games that the figures for equal bots come from, by scenario. */
export async function equalGames(scenarios, { games = EQUAL_GAMES, seed = 'figures' }) {
  const found = {};
  for (const id of scenarios) found[id] = await selfPlay(id, { games, seed });
  return found;
}
