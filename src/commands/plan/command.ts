import * as z from 'zod';
import { numeric } from '../../base/input/check.js';
import { GAMES } from '../../sim/study/games.js';
import { simulation } from '../common/command.js';
import { eventRounds, MOST_PACK, USUAL_PACK } from '../common/event-options.js';
import { type Options, word, words } from '../common/options.js';
import { gamesOption, SIMULATION, VARY } from '../common/simulation-options.js';

export const OPTIONS = {
  scenarios: {
    schema: z.array(word).min(1),
    argument: '<scenarios...>',
    about: 'one scenario, for its count; a system, a pack, a folder or several scenarios, to choose between them',
  },
  vary: { ...VARY, schema: words },
  eventRounds: {
    schema: eventRounds.optional(),
    value: 'n',
    about: `how many scenarios to choose (default: ${USUAL_PACK.rounds})`,
  },
  pointsTable: { schema: word.optional(), value: 'file', about: "the event's tournament points, as CSV" },
  box: {
    schema: word.optional(),
    value: 'file',
    about: "all of the event's terrain, to be shared between its tables, as CSV",
  },
  tables: {
    schema: numeric(z.int().min(1).max(MOST_PACK.tables)).optional(),
    value: 'n',
    about: `how many tables share the box (default: ${USUAL_PACK.tables})`,
  },
  ...SIMULATION,
  games: gamesOption(
    'games for each scenario and setting; without it, counts are played until the choice is settled',
    GAMES.event,
  ),
} satisfies Options;

export const plan = simulation({
  name: 'plan',
  about: "choose a scenario's element count for each army size, or a system's scenarios for an event",
  options: OPTIONS,
  studies: ['counts', 'event'],
  load: () => import('./job.js'),
});
