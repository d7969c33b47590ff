// The jobs of an organiser's commands.
import * as z from 'zod';
import { keys, numeric } from '../read/check.js';
import { InputError } from '../read/error.js';
import { rulesOf } from '../run/plan.js';
import { checkDistinct } from '../run/prepare.js';
import { countAxis } from '../study/counts.js';
import { parseAxes } from '../study/grid.js';
import { plainName, readResults } from '../study/real-games.js';
import { readPointsTable } from '../study/tournament-points.js';
import { catalogue, findScenario, findScenarios, MOST_MEGABYTES, readSource } from './files.js';
import { jobOf, type Order, planOf } from './jobs.js';
import { SIMULATION, word } from './options.js';

/** These commands play dozens of settings, so each gets fewer games unless told otherwise. */
const GAMES = 600;
const rounds = numeric(z.int().min(1).max(20));

export const planSchema = keys({
  scenarios: z.array(word).min(1),
  vary: z.array(word).default([]),
  eventRounds: rounds.optional(),
  pointsTable: word.optional(),
  ...SIMULATION,
});
export const tablesSchema = keys({
  scenario: word,
  tables: numeric(z.int().min(1).max(200)).default(8),
  eventRounds: rounds.default(5),
  edgeLimit: numeric(z.number().min(0.01).max(0.5)).default(0.1),
  ...SIMULATION,
});
export const resultsSchema = keys({
  file: word,
  column: z.record(z.string(), word).default({}),
  scenario: z.array(word).default([]),
  ...SIMULATION,
});

function withGames<Options extends { games?: number; precision?: unknown }>(options: Options): Options {
  return options.precision === undefined ? { ...options, games: options.games ?? GAMES } : options;
}

function eventOrder(options: z.infer<typeof planSchema>): Order<'event'> {
  if (options.vary.length > 0)
    throw new InputError("vary: this chooses one scenario's count. Name that scenario alone.");
  const scenarios = findScenarios(options.scenarios);
  if (new Set(scenarios.map(({ system }) => system.id)).size > 1)
    throw new InputError('An event has one game system, and these scenarios are of several.');
  const plan = planOf(options, scenarios);
  checkDistinct(plan);
  const pointsTable =
    options.pointsTable === undefined
      ? undefined
      : readPointsTable(readSource(options.pointsTable, MOST_MEGABYTES.sheet));
  return {
    command: 'event',
    job: { ...jobOf(withGames(options), plan), rounds: options.eventRounds ?? 5, pointsTable },
    scenarios,
    args: options.scenarios,
  };
}

export function planOrder(options: z.infer<typeof planSchema>): Order<'event' | 'counts'> {
  const [name, ...more] = options.scenarios;
  if (more.length > 0 || catalogue().systemIds.includes(name)) return eventOrder(options);
  if (options.eventRounds !== undefined || options.pointsTable !== undefined) {
    throw new InputError(
      '--event-rounds and --points-table choose between scenarios. Name a system, or several scenarios.',
    );
  }
  const scenarios = [findScenario(name)];
  const job = jobOf(withGames(options), planOf(options, scenarios));
  const [arm] = job.arms;
  const rules = rulesOf(job, arm);
  const varied = parseAxes(job, arm, options.vary);
  const counts = varied.filter((axis) => axis.name !== 'army_points');
  if (counts.length > 1)
    throw new InputError(
      'vary: found several counts, expected one beside army_points. "evenground sweep" takes any number.',
    );
  const count = counts[0] ?? countAxis(arm, rules.params);
  if (Object.hasOwn(arm.settings, count.name))
    throw new InputError(
      `set: ${count.name} is what this chooses. To narrow the choice, use --vary ${count.name}=4..6.`,
    );
  const fixed = Object.hasOwn(arm.settings, 'army_points') || arm.armies.some(({ units }) => units);
  const usual = fixed ? undefined : scenarios[0].system.armies.usual_points;
  const sizes = varied.find((axis) => axis.name === 'army_points') ?? {
    name: 'army_points',
    values: usual ?? [rules.armyPoints],
  };
  return { command: 'counts', job: { ...job, axes: [sizes, count] }, scenarios, args: [name] };
}

export function tablesOrder(options: z.infer<typeof tablesSchema>): Order<'tables'> {
  if (options.model === 'scatter')
    throw new InputError('Scattered pieces cannot tell a good edge from a bad one. Tables are judged by battles.');
  if (options.armyB !== undefined || options.bots?.includes(','))
    throw new InputError(
      'An edge is judged with the sides otherwise equal, so side b cannot have its own army or bot.',
    );
  const scenarios = [findScenario(options.scenario)];
  const job = jobOf(withGames(options), planOf(options, scenarios));
  return {
    command: 'tables',
    job: { ...job, tables: options.tables, rounds: options.eventRounds, edgeLimit: options.edgeLimit },
    scenarios,
    args: [options.scenario],
  };
}

export function resultsOrder(options: z.infer<typeof resultsSchema>): Order<'results'> {
  const played = readResults(readSource(options.file, MOST_MEGABYTES.results), options.column);
  const known = [...options.scenario.map((name) => findScenario(name)), ...findScenarios([])];
  const matches = [...new Set(played.map(({ scenario }) => scenario))].flatMap((name) => {
    const scenario = known.find(({ file }) =>
      [file.id, file.name ?? file.id].some((ours) => plainName(ours) === plainName(name)),
    );
    return scenario ? [{ name, scenario }] : [];
  });
  const scenarios = matches.map(({ scenario }) => scenario);
  const job = jobOf(options, planOf(options, scenarios));
  return {
    command: 'results',
    job: { ...job, played, names: matches.map(({ name }) => name) },
    scenarios,
    args: [options.file],
  };
}
