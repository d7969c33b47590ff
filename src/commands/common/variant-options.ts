import { type Options, settings, word } from './options.js';
import { SCENARIO, SIMULATION } from './simulation-options.js';

export const WITH_VARIANT = {
  scenario: SCENARIO,
  variant: { schema: word.optional(), argument: '[variant]', about: 'another one, to set beside it' },
  with: { schema: settings, value: 'name=value', repeats: 'pairs', about: 'change a parameter in the variant alone' },
  ...SIMULATION,
} satisfies Options;
