import { simulation } from '../common/command.js';
import { WITH_VARIANT } from '../common/variant-options.js';

export const compare = simulation({
  name: 'compare',
  about: 'compare two scenarios, or one with a change, game by game',
  options: WITH_VARIANT,
  load: () => import('./job.js'),
});
