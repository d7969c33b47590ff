import { FULL_SAMPLES } from './seeded.js';

/** What side a takes from a game: 1 for a win, and a half for a draw. */
export const takenByA = ({ outcome }) => [0.5, 1, 0][outcome.winner + 1];

/** Side a's share of `most` games. Outside CI it stops as soon as side a is `lead` whole games clear of `mark`. */
export function shareUntilClear(play, { mark, lead, most }) {
  let [games, taken] = [0, 0];
  while (games < most && (FULL_SAMPLES || taken - mark * games < lead - 1e-9)) taken += takenByA(play(games++));
  return taken / games;
}
