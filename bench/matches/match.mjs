// Matches between two players, in pairs of games. No two pairs share a table or armies, so their luck is independent.
import { shareOf, verdictOf } from './sequential.mjs';
import { inBatches, workers } from './workers.mjs';

const WORKER = new URL('pairs.mjs', import.meta.url);
const BATCH = 4;
/** The pairs between one look at a measurement and the next. It is fixed, so that every machine stops at the same one. */
const LOOK = 100;
/** The pairs that each thread plays between one look at a sequential test and the next. */
const TEST_LOOK = 12;

export const addCounts = (all) => all.reduce((total, counts) => total.map((count, k) => count + counts[k]));

/** Counts the pairs `from` to `to` by their results. `trial` changes each player's weights first. */
export async function playPairs(match, from, to, trial) {
  return addCounts(await inBatches(WORKER, { match, trial }, { from, to, size: BATCH }));
}

export async function playUntil(match, { most, step, isDone }) {
  let counts = await playPairs(match, 0, Math.min(most, step));
  for (let from = step; from < most && !isDone(counts); from += step)
    counts = addCounts([counts, await playPairs(match, from, Math.min(most, from + step))]);
  return counts;
}

/** The first player's share, with its 95% interval. */
export function estimateOf(counts) {
  const { pairs, share, within } = shareOf(counts);
  return { value: share, lo: share - within, hi: share + within, pairs };
}

/** Plays until the test between `bounds` has a verdict, or `most` pairs are played. With no bounds it plays them all. */
export async function testMatch(match, { bounds, most }) {
  const verdict = (counts) => bounds && verdictOf(counts, bounds);
  const counts = await playUntil(match, { most, step: TEST_LOOK * workers().maxThreads, isDone: verdict });
  return { ...estimateOf(counts), verdict: verdict(counts) };
}

/** Plays until the share is known to `within` and its interval leaves out any `mark`, or `most` pairs are played. */
export async function measureMatch(match, { within, most, mark }) {
  const isDone = (counts) => {
    const { value, lo, hi } = estimateOf(counts);
    return hi - value <= within && !(lo < mark && mark < hi);
  };
  return estimateOf(await playUntil(match, { most, step: LOOK, isDone }));
}

/** A size for `measureMatch`, unless the command was told just how many games to play. */
export const sized = (usual, games) => (games ? { within: 0, most: Math.ceil(games / 2) } : usual);

/** Kept, since several parts read the same games. */
const played = new Map();

/** The counts of `steady`'s pairs against another bot in one scenario, which has a seed of its own. */
export async function steadyAgainst(bot, scenario, games, seed) {
  const match = { scenarios: [scenario], seed: `${seed} ${scenario}`, players: [{ bot: 'steady' }, { bot }] };
  const id = JSON.stringify([match, games]);
  if (!played.has(id)) played.set(id, await playPairs(match, 0, Math.ceil(games / 2)));
  return played.get(id);
}
