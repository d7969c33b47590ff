// Games between two styles of army, on every core.
import { catalogue } from '../../dist/hosts/node/files.js';
import { inBatches } from '../matches/workers.mjs';

const WORKER = new URL('games.mjs', import.meta.url);
const BATCH = 40;

export const stylesOf = (system) => Object.keys(catalogue().system(system).system.armies.styles);

export function pricesOf(system) {
  const { roster } = catalogue().system(system);
  return roster.map(({ cost }) => cost);
}

/** Plays `count` games, numbered from `first`. */
export async function playStyles(task, first, count) {
  const games = (await inBatches(WORKER, task, { from: first, to: first + count, size: BATCH })).flat();
  if (games.length < count) console.error(`${task.system}: ${count - games.length} of ${count} games did not fit.`);
  return games;
}
