// Turns what a user asked for into a plan, and finds every mistake in it before any long work.
import { readArmy } from '../army/army-file.js';
import type { Model } from '../play/game.js';
import type { ArmyChoice, Matchup } from '../play/muster.js';
import { InputError, listed, own, unknown } from '../read/error.js';
import type { Source } from '../read/text.js';
import type { Loaded } from '../scenario/catalogue.js';
import { compile } from '../scenario/compile.js';
import { declaredParams, SettingError, type Settings } from '../scenario/params.js';
import { Engine } from './engine.js';
import type { Arm, Plan } from './plan.js';

/** An army file's text, or the name of a style. */
export type ArmyRequest = Source | string | undefined;

export interface Request {
  scenarios: readonly Loaded[];
  settings: Settings;
  army?: ArmyRequest;
  armyB?: ArmyRequest;
  seed: string;
  model: Model;
  matchup?: Matchup;
}

/** So many games are played first, to find an army or a table that cannot fit. */
const TRIAL_GAMES = 2;

function chooseArmy(request: ArmyRequest, { system }: Loaded): ArmyChoice {
  if (request === undefined) return {};
  if (typeof request !== 'string') return { units: readArmy(request, system.pieces, system.name) };
  if (own(system.armies.styles, request)) return { style: request };
  throw new InputError(
    `There is no army file of that name, and it is an ${unknown(`${system.name} army style`, request, Object.keys(system.armies.styles))}`,
  );
}

function armOf(scenario: Loaded, request: Request): Arm {
  const declared = declaredParams(scenario.file, scenario.system);
  const settings = Object.fromEntries(Object.entries(request.settings).filter(([name]) => declared.has(name)));
  try {
    compile(scenario, settings, scenario.locate);
  } catch (error) {
    throw error instanceof SettingError ? new InputError(`${scenario.file.id}: parameter ${error.message}`) : error;
  }
  const army = chooseArmy(request.army, scenario);
  return {
    scenario: scenario.file,
    settings,
    armies: [army, request.armyB === undefined ? army : chooseArmy(request.armyB, scenario)],
  };
}

function matchupOf({ matchup, army, armyB }: Request): Matchup {
  if (matchup === 'mirror' && armyB !== undefined) {
    throw new InputError(
      'A mirror matchup gives both sides the same army, so side b cannot have its own. Leave one of the two out.',
    );
  }
  return typeof army === 'object' && armyB === undefined ? 'mirror' : (matchup ?? 'mixed');
}

export function preparePlan(request: Request): Plan {
  const { scenarios } = request;
  const ids = scenarios.map(({ file }) => file.id);
  const twice = ids.find((id, i) => ids.indexOf(id) < i);
  if (twice)
    throw new InputError(
      `Two of the chosen scenarios have the id "${twice}", so their rows would look alike. Give one another id.`,
    );
  const known = scenarios.flatMap(({ file, system }) => [...declaredParams(file, system).keys()]);
  const stray = Object.keys(request.settings).find((name) => !known.includes(name));
  if (stray !== undefined) {
    throw new InputError(
      `${ids.length > 3 ? 'The chosen scenarios' : listed(ids, 'and')}: ${unknown('parameter', stray, known)}`,
    );
  }
  return {
    seed: request.seed,
    model: request.model,
    matchup: matchupOf(request),
    systems: Object.fromEntries(scenarios.map(({ file, system, roster }) => [file.system, { system, roster }])),
    arms: scenarios.map((scenario) => armOf(scenario, request)),
  };
}

/** An engine for the plan that has already played a few games without fault. */
export function tryOut(plan: Plan): Engine {
  const engine = new Engine(plan);
  engine.play({ from: 0, to: TRIAL_GAMES });
  return engine;
}
