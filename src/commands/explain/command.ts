import { GAMES } from '../../sim/study/games.js';
import { simulation } from '../common/command.js';
import type { Options } from '../common/options.js';
import { gamesOption, SCENARIO, SIMULATION } from '../common/simulation-options.js';

export const OPTIONS = {
  scenario: SCENARIO,
  ...SIMULATION,
  games: gamesOption('games of the scenario as it stands; it plays under four times as many in all', GAMES.usual),
} satisfies Options;

export const explain = simulation({
  name: 'explain',
  about: "say where a scenario's edge comes from, how its games go, and which armies it rewards",
  options: OPTIONS,
  load: () => import('./job.js'),
});
