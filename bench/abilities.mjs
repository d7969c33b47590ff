// Prints what each Kings of War special rule is worth, or only the rules that are named.
import { Argument } from 'commander';
import { commandOf, measureParts } from './command.mjs';
import { TRIED_RULES } from './parts/rule-trials.mjs';
import { specialRules } from './parts/special-rules.mjs';

const command = commandOf('abilities', ['games', 'seed'])
  .addArgument(new Argument('[rules...]').choices(TRIED_RULES))
  .parse();
await measureParts([specialRules], { ...command.opts(), rules: command.args });
