import * as z from 'zod';
import { listed } from '../../base/input/error.js';
import { simulation } from '../common/command.js';
import { type Options, word, words } from '../common/options.js';
import { SIMULATION } from '../common/simulation-options.js';

/** The columns that `--column` maps. The players as a row lists them are sides a and b. */
export const RESULT_COLUMNS = [
  'scenario',
  'winner',
  'a_points',
  'b_points',
  'a_player',
  'b_player',
  'went_first',
  'ending',
  'game',
  'status',
  'first_points',
  'second_points',
] as const;

export const COLUMN_LABELS: Readonly<Record<(typeof RESULT_COLUMNS)[number], string>> = {
  scenario: 'The scenario',
  winner: 'The winner',
  a_points: "Side a's points",
  b_points: "Side b's points",
  a_player: "Side a's player",
  b_player: "Side b's player",
  went_first: 'Who went first',
  ending: 'How it ended',
  game: "The game's id",
  status: "The game's status",
  first_points: "The first player's points",
  second_points: "The second player's points",
};

export const OPTIONS = {
  file: { schema: word, argument: '<file>', about: 'CSV or .xlsx, with a row for each game' },
  column: {
    schema: z.record(z.string(), z.string()).default({}),
    value: 'ours=yours',
    repeats: 'pairs',
    about: `the file's own heading for ${listed(RESULT_COLUMNS)}`,
  },
  value: {
    schema: z.record(z.string(), word).default({}),
    value: 'column:text=meaning',
    repeats: 'pairs',
    about: 'what a cell means, such as went_first:0=a',
  },
  scenario: {
    schema: words,
    value: 'file',
    repeats: 'list',
    about: 'a scenario of your own to simulate beside its results',
  },
  ...SIMULATION,
} satisfies Options;

export const results = simulation({
  name: 'results',
  about: "weigh an event's real results, beside simulated ones",
  options: OPTIONS,
  load: () => import('./job.js'),
});
