import { FULL_SAMPLES } from './seeded.js';

/** Side a's share of `most` games. Outside CI it stops as soon as side a is `lead` whole games clear of `mark`. */
export function shareUntilClear(play, { mark, lead, most }) {
  let [games, taken] = [0, 0];
  while (games < most && (FULL_SAMPLES || taken - mark * games < lead - 1e-9))
    taken += [0.5, 1, 0][play(games++).outcome.winner + 1];
  return taken / games;
}
