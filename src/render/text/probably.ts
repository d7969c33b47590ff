// The wording of a verdict that holds on its own, but not after allowing for how many questions were asked.
import { thousands } from './figures.js';

/**
 * " About 500 games would settle it.", to follow another sentence. Nothing, where there is no ground for a number.
 * `unit` is for studies that play so many for each setting: "games each".
 */
export const thenSettleText = (games: number | undefined, unit = 'games'): string =>
  games ? ` About ${thousands(games)} ${unit} would settle it.` : '';
