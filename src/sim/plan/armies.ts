// Settles each side's army: what the user asked for, or else what the scenario gives that side.

import { isArmyForge } from '../../base/input/appearance.js';
import { InputError, located, own, type Path, unknown } from '../../base/input/error.js';
import { nameAsText } from '../../base/input/file-name.js';
import type { Source } from '../../base/input/text.js';
import type { Model } from '../../game/game.js';
import type { ArmyChoice, Matchup } from '../../game/muster.js';
import { readArmy } from '../../rules/army/army-file.js';
import { forgedListName } from '../../rules/army/army-forge.js';
import { isBattleScribe, rosterName } from '../../rules/army/battlescribe.js';
import { unitsNamed } from '../../rules/army/named-units.js';
import type { Loaded } from '../../rules/scenario/catalogue.js';
import { BOTH, SIDES, type Side } from '../../rules/scenario/vocabulary.js';
import type { Arm } from './plan.js';

const LONGEST_NAME = 80;

/** An army file's text, or the name of a style. */
type ArmyRequest = Source | string | undefined;

export interface ArmiesRequest {
  model: Model;
  army?: ArmyRequest;
  armyB?: ArmyRequest;
  matchup?: Matchup;
}

/** A scenario whose file may name others. `open` reads the one that the key at `path` names. */
export type Located = Loaded & { open(name: string, path: Path): Source };

/** A list's own name, or else its file's: "lists/my-list.csv" is "my list", and "lists.xlsx#Elves" is "lists Elves". */
function listName(source: Source): string {
  const given = isBattleScribe(source) ? rosterName(source) : isArmyForge(source) ? forgedListName(source) : '';
  const name = given?.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (name) return name.slice(0, LONGEST_NAME);
  return nameAsText(source.name)
    .replace(/^.*[\\/]|\.\w+$/g, '')
    .replace(/[-_\s]+/g, ' ')
    .trim();
}

function listIn(source: Source, { system, roster }: Loaded, model: Model): ArmyChoice {
  return {
    units: readArmy(source, system.pieces, system.name, model === 'battle' ? system.battle.rules : undefined, {
      stats: system.stats,
      roster,
      abilities: system.abilities,
    }),
    name: listName(source),
  };
}

function askedFor(request: Source | string, scenario: Loaded, model: Model): ArmyChoice {
  if (typeof request !== 'string') return listIn(request, scenario, model);
  const { name, armies } = scenario.system;
  if (own(armies.styles, request)) return { style: request };
  throw new InputError(
    `There is no army file of that name, and it is an ${unknown(`${name} army style`, request, Object.keys(armies.styles))}`,
  );
}

const entryOf = ({ file }: Loaded, side: Side) => file.sides?.[SIDES[side]] ?? {};

function ownArmy(scenario: Located, side: Side, model: Model): ArmyChoice {
  const { style, army } = entryOf(scenario, side);
  if (army === undefined) return style === undefined ? {} : { style, fromScenario: true };
  const path = ['sides', SIDES[side], 'army'];
  const list = located(scenario, () => {
    if (typeof army !== 'string') return { units: unitsNamed(army, scenario.roster, path) };
    return listIn(scenario.open(army, path), scenario, model);
  });
  return { ...list, fromScenario: true };
}

/** Side a's army is side b's too, unless the scenario has sides: then a list is not, nor a style if side b has its own. */
function requestForB(scenario: Loaded, { army, armyB, matchup }: ArmiesRequest): ArmyRequest {
  if (armyB !== undefined || !scenario.file.sides || matchup === 'mirror') return armyB ?? army;
  if (typeof army === 'object') {
    army.onPassedOver?.(`${army.name}: read as side a's army alone, since ${scenario.file.id} has sides that differ.`);
    return undefined;
  }
  const { style, army: list } = entryOf(scenario, 1);
  return (style ?? list) === undefined ? army : undefined;
}

/** A mirror is refused where it would pass over what the scenario gives a side. A list that is asked for is given to both. */
function checkMirror(scenario: Loaded, { army, matchup }: ArmiesRequest): void {
  if (matchup !== 'mirror' || typeof army === 'object') return;
  const [a, b] = BOTH.map((side) => {
    const { army_points: points = 'army_points', style, army: list } = entryOf(scenario, side);
    return JSON.stringify([String(points), list, army ?? style]);
  });
  if (a !== b)
    throw new InputError(
      `${scenario.locate(['sides'])}: the sides have different armies, and a mirror matchup gives both the same. Leave it out, or give one list for both.`,
    );
}

const costOf = ({ units = [] }: ArmyChoice): number => units.reduce((sum, { cost }) => sum + cost, 0);

export function chooseArmies(scenario: Located, request: ArmiesRequest): Pick<Arm, 'armies' | 'listPoints'> {
  const { model } = request;
  checkMirror(scenario, request);
  const asked = [request.army, requestForB(scenario, request)];
  const given = BOTH.map((side) => ownArmy(scenario, side, model));
  const [a, b] = BOTH.map((side) => {
    const wanted = asked[side];
    if (typeof wanted === 'object' && entryOf(scenario, side).army_points !== undefined)
      wanted.onPassedOver?.(`${wanted.name}: read as it stands, whatever sides.${SIDES[side]}.army_points says.`);
    return wanted === undefined ? given[side] : askedFor(wanted, scenario, model);
  });
  const [ofA, ofB] = given.map((choice) => (choice.units ? costOf(choice) : null));
  return { armies: [a, b], ...((ofA ?? ofB) !== null && { listPoints: [ofA, ofB] }) };
}

export function matchupOf({ matchup, army, armyB }: ArmiesRequest, scenarios: readonly Loaded[]): Matchup {
  if (matchup === 'mirror' && armyB !== undefined) {
    throw new InputError(
      'A mirror matchup gives both sides the same army, so side b cannot have its own. Leave one of the two out.',
    );
  }
  const oneList = typeof army === 'object' && armyB === undefined && !scenarios.some(({ file }) => file.sides);
  return oneList ? 'mirror' : (matchup ?? 'mixed');
}
