import { audit } from './audit/command.js';
import { check } from './check/command.js';
import { compare } from './compare/command.js';
import { explain } from './explain/command.js';
import { list } from './list/command.js';
import { newScenario } from './new/command.js';
import { plan } from './plan/command.js';
import { results } from './results/command.js';
import { run } from './run/command.js';
import { score } from './score/command.js';
import { show } from './show/command.js';
import { sweep } from './sweep/command.js';
import { tables } from './tables/command.js';
import { tune } from './tune/command.js';
import { validate } from './validate/command.js';

/** Every command that needs no particular host, in the order of the help. */
export const COMMANDS = {
  list,
  run,
  explain,
  sweep,
  compare,
  tune,
  audit,
  plan,
  tables,
  results,
  check,
  newScenario,
  validate,
  score,
  show,
};
