import { availableParallelism } from 'node:os';
import * as z from 'zod';
import { MODELS } from '../play/game.js';
import { MATCHUPS } from '../play/muster.js';
import { keys, numeric } from '../read/check.js';
import type { Plan } from '../run/plan.js';
import { preparePlan } from '../run/prepare.js';
import { type Found, findArmy, findScenarios } from './files.js';

/** What to simulate, and how. Each option does what the command line's option of that name does. */
export interface RunOptions {
  /** Built-in ids, systems' ids, or paths of scenario files. All the built-in scenarios by default. */
  scenarios?: readonly string[];
  model?: (typeof MODELS)[number];
  /** Games for each scenario. */
  games?: number;
  seed?: string;
  /** Parameters' values, by name. */
  set?: Readonly<Record<string, string | number | boolean>>;
  /** An army file's path or a style's name, for both sides. */
  army?: string;
  /** The same for side b, if it differs. */
  armyB?: string;
  matchup?: (typeof MATCHUPS)[number];
  /** Who plays both sides, such as `steady`, or side a and side b, such as `sharp,steady`. */
  bots?: string;
  /** A game is close at this spread or less. */
  close?: number;
  workers?: number;
  /** The folder for the reports. Without it, nothing is written. */
  out?: string;
  /** Also write each scenario's first so many games to traces.jsonl. */
  trace?: number;
  /** Stops the run, which then rejects and writes nothing. */
  signal?: AbortSignal;
  /** Told how many games of each scenario are played so far. */
  onProgress?: (played: number, games: number) => void;
  onWarning?: (message: string) => void;
}

const callback = z.custom<(...args: unknown[]) => void>((value) => typeof value === 'function', 'expected a function.');

export const optionsSchema = keys({
  scenarios: z.array(z.string()).default([]),
  model: z.enum(MODELS).default('battle'),
  games: numeric(z.int().min(1).max(2_000_000_000)).default(2000),
  seed: z.string().min(1).max(200).default('evenground'),
  set: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])).default({}),
  army: z.string().min(1).optional(),
  armyB: z.string().min(1).optional(),
  bots: z.string().min(1).optional(),
  matchup: z.enum(MATCHUPS).optional(),
  close: numeric(z.number().min(0)).default(1),
  workers: numeric(z.int().min(1).max(256)).default(() => availableParallelism()),
  out: z.string().min(1).optional(),
  trace: numeric(z.int().min(0).max(10_000)).default(0),
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: callback.optional(),
  onWarning: callback.optional(),
});

export type CheckedOptions = z.infer<typeof optionsSchema>;

/** Reads the files that the options name. */
export function planFor(options: CheckedOptions): { plan: Plan; scenarios: Found[] } {
  const { set: settings, seed, model, matchup, bots } = options;
  const scenarios = findScenarios(options.scenarios);
  const plan = preparePlan({
    scenarios,
    settings,
    seed,
    model,
    matchup,
    bots,
    army: findArmy(options.army),
    armyB: findArmy(options.armyB),
  });
  return { plan, scenarios };
}
