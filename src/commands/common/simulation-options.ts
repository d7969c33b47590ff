// The options that several commands share.
import * as z from 'zod';
import { numeric } from '../../base/input/check.js';
import { BOT_NAMES, MODELS } from '../../game/game.js';
import { MATCHUPS } from '../../game/muster.js';
import { GAMES } from '../../sim/study/games.js';
import { jsonOption, type Option, type Options, onOrOff, settings, someWords, word } from './options.js';

export const DEFAULT_SEED = 'evenground';
export const DEFAULT_CLOSE = 1;
/** Holds the queue's address, since other users of a machine can read a command's arguments. */
export const QUEUE_VARIABLE = 'EVENGROUND_QUEUE';

const file = (about: string) => ({ schema: word.optional(), value: 'file', about });

export const gamesOption = (about: string, usual: number) => ({
  schema: numeric(z.int().min(1).max(2_000_000_000)).optional(),
  value: 'n',
  about: `${about} (default: ${usual}${usual < GAMES.most ? `; with --precision, at most ${GAMES.most}` : ''})`,
});

/** The options of every command that simulates, in the order in which a command is printed. */
export const SIMULATION = {
  model: {
    schema: z.enum(MODELS).optional(),
    value: 'model',
    about: 'battle: bots play the game (default); scatter: pieces are placed blindly',
    usual: 'battle',
  },
  games: gamesOption('games for each scenario and setting', GAMES.usual),
  precision: {
    schema: z.union([z.number(), word]).optional(),
    value: '[metric=]p',
    about: 'play until the metric (default: first_share, or a_share with sides) is known to ±p',
  },
  seed: {
    schema: word.max(200).optional(),
    value: 'text',
    about: `the same seed gives the same games (default: ${DEFAULT_SEED})`,
    usual: DEFAULT_SEED,
  },
  set: { schema: settings, value: 'name=value', repeats: 'pairs', about: 'change a parameter' },
  army: { ...file("both sides' army: a list's file, or a style to draw from"), value: 'file|style' },
  armyB: { ...file("side b's army, if it differs"), value: 'file|style' },
  bots: {
    schema: word.optional(),
    value: 'x[,y]',
    about: `who plays both sides, or a and b: ${BOT_NAMES.join(', ')} (default: steady)`,
  },
  roster: file('units to add to the roster, or to change in it, as CSV'),
  semicolons: { schema: onOrOff, about: 'write CSV with ; and decimal commas' },
  terrain: file('draw tables from this collection of terrain, as CSV'),
  layout: file('play every game on this one table'),
  matchup: {
    schema: z.enum(MATCHUPS).optional(),
    value: 'kind',
    about: 'mixed: each side draws its own army (default); mirror: both get the same',
  },
  close: {
    schema: numeric(z.number().min(0)).optional(),
    value: 'points',
    about: `a game is close at this spread or less (default: ${DEFAULT_CLOSE})`,
    usual: DEFAULT_CLOSE,
  },
  workers: {
    schema: numeric(z.int().min(1).max(256)).optional(),
    value: 'n',
    about: 'threads; no result depends on it (default: one a core)',
    unprinted: true,
  },
  shard: {
    schema: word.optional(),
    value: 'i/n',
    about: 'play one of n parts, for "merge" to join',
    unprinted: true,
    commandLineOnly: true,
  },
  resume: { schema: onOrOff, about: 'finish the interrupted run in --out', unprinted: true },
  queue: {
    schema: z.union([z.string(), z.literal(true)]).optional(),
    value: 'url',
    bare: true,
    about: `have workers play the games, through a Redis (default: the address in ${QUEUE_VARIABLE})`,
    unprinted: true,
  },
  queueTimeout: {
    schema: numeric(z.number().min(0.1).max(86_400)).default(30),
    value: 'seconds',
    about: 'how long Redis may be away (default: 30)',
    unprinted: true,
  },
  out: {
    schema: word.optional(),
    value: 'folder',
    about: 'where the reports go',
    preset: 'reports/latest',
    unprinted: true,
  },
  trace: {
    schema: numeric(z.int().min(0).max(10_000)).default(0),
    value: 'n',
    about: "also write each scenario's first n games to traces.jsonl",
    unprinted: true,
  },
  json: jsonOption('print the results as JSON'),
  quiet: { schema: onOrOff, about: 'show no progress', unprinted: true, commandLineOnly: true },
} satisfies Options;

const { model, seed, set, army, armyB, bots, roster, terrain, layout, matchup } = SIMULATION;

/** Those of them that decide how each game goes. */
export const GAME = { model, seed, set, army, armyB, bots, roster, terrain, layout, matchup };

export const SCENARIO = { schema: word, argument: '<scenario>', about: 'a built-in id or a file' } satisfies Option;

export const VARY = {
  schema: someWords('radius=8..16:2'),
  value: 'name=values',
  repeats: 'list',
  about: 'a range such as radius=8..16:2, or a list such as rounds=5,6,7',
} satisfies Option;
