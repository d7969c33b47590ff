import { GAMES } from '../../sim/study/games.js';
import { simulation } from '../common/command.js';
import { type Options, words } from '../common/options.js';
import { gamesOption, SCENARIO, SIMULATION, VARY } from '../common/simulation-options.js';

export const OPTIONS = {
  scenario: SCENARIO,
  vary: { ...VARY, schema: words, about: `${VARY.about} (default: whatever makes the smallest house rule)` },
  goal: {
    schema: words,
    value: 'goal',
    repeats: 'list',
    about: 'such as "draw_rate<=0.1", "first_share in 0.45..0.55" or "spread_mean=3" (default: an even game)',
  },
  ...SIMULATION,
  games: gamesOption('the most games for each setting', GAMES.most),
} satisfies Options;

export const tune = simulation({
  name: 'tune',
  about: 'find the smallest change that makes a scenario even, or that meets some goals',
  options: OPTIONS,
  stopsByItself: true,
  load: () => import('./job.js'),
});
