import * as z from 'zod';
import { numeric } from '../../base/input/check.js';
import { GAMES } from '../../sim/study/games.js';
import { simulation } from '../common/command.js';
import { eventRounds, MOST_PACK, USUAL_PACK } from '../common/event-options.js';
import type { Options } from '../common/options.js';
import { gamesOption, SCENARIO, SIMULATION } from '../common/simulation-options.js';

export const OPTIONS = {
  scenario: SCENARIO,
  tables: {
    schema: numeric(z.int().min(1).max(MOST_PACK.tables)).default(USUAL_PACK.tables),
    value: 'n',
    about: `how many (default: ${USUAL_PACK.tables})`,
  },
  eventRounds: {
    schema: eventRounds.default(USUAL_PACK.rounds),
    value: 'n',
    about: `rounds to roll element counts for (default: ${USUAL_PACK.rounds})`,
  },
  edgeLimit: {
    schema: numeric(z.number().min(0.01).max(0.5)).default(USUAL_PACK.edgeLimit),
    value: 'share',
    about: `how far from a half an edge's share may be (default: ${USUAL_PACK.edgeLimit})`,
  },
  box: { ...SIMULATION.terrain, about: "all of the event's terrain, as CSV, to share between the tables" },
  ...SIMULATION,
  games: gamesOption('games for each table', GAMES.event),
} satisfies Options;

export const tables = simulation({
  name: 'tables',
  about: 'find fair tables for an event, and write a printable pack',
  options: OPTIONS,
  stopsByItself: true,
  load: () => import('./job.js'),
});
