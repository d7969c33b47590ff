// What can be said of a difference, and how many games it would take to say more.
import { canForecast, gamesLikelyToSettle } from './games-needed.js';
import { type Estimate, TAIL } from './intervals.js';
import { isPercent, metricNamed } from './metrics.js';

/** A difference smaller than this does not matter: in a rate, and in points or rounds. */
export const NEGLIGIBLE = { rate: 0.02, amount: 0.1 };

export interface Judgement {
  /** `probable`: it would be real, were it the only question asked. `negligible`: surely too small to matter. */
  verdict: 'real' | 'probable' | 'negligible' | 'open';
  /** About how many more games would settle it, or 0 if it is settled. */
  moreGames: number;
}

export const negligibleIn = (metric: string): number =>
  isPercent(metricNamed(metric)) ? NEGLIGIBLE.rate : NEGLIGIBLE.amount;

export const leavesOutZero = ({ lo, hi }: Estimate): boolean => lo > 0 || hi < 0;

/** `strict` is the tail that allows for every question in the report, and `alone` the tail for this one by itself. */
export function judgeDifference(
  metric: string,
  differenceAt: (tail: number) => Estimate,
  games: number,
  strict: number,
  alone = TAIL,
): Judgement {
  const change = differenceAt(strict);
  const negligible = negligibleIn(metric);
  const isSmall = ({ lo, hi }: Estimate): boolean => lo >= -negligible && hi <= negligible;
  if (leavesOutZero(change)) return { verdict: 'real', moreGames: 0 };
  if (isSmall(change)) return { verdict: 'negligible', moreGames: 0 };
  const all = gamesLikelyToSettle(change, strict, games, (later) => leavesOutZero(later) || isSmall(later));
  return { verdict: leavesOutZero(differenceAt(alone)) ? 'probable' : 'open', moreGames: all - games };
}

/** The games in all to ask for, if it is unsettled and those played are ground enough for a number. */
export function gamesWanted({ moreGames }: Judgement, games: number): number | undefined {
  return moreGames > 0 && canForecast(games, games + moreGames) ? games + moreGames : undefined;
}
