import { simulation } from '../common/command.js';
import { WITH_VARIANT } from '../common/variant-options.js';

export const audit = simulation({
  name: 'audit',
  about: 'see whether a result, or a comparison, survives other bots, armies, terrain and rulings',
  options: WITH_VARIANT,
  load: () => import('./job.js'),
});
