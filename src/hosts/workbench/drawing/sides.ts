// What each side has of its own: a name, an army's size, a deployment zone, and points for holding out.
import { InputError, own, quote } from '../../../base/input/error.js';
import { trimmed } from '../../../base/input/quantity.js';
import type { Expression } from '../../../rules/scenario/expression.js';
import type { Rules } from '../../../rules/scenario/rules.js';
import type { AreaEntry, AwardEntry, ParamEntry, ScenarioFile } from '../../../rules/scenario/schema.js';
import { OPPONENTS, type PlayerName, SIDES, type SideName } from '../../../rules/scenario/vocabulary.js';
import { copyOf, type Draft, withKey } from './draft.js';
import { relabelParams } from './names.js';
import { playerWords } from './params.js';

const MOST_LETTERS = 40;
/** As shares of the game's size: the range of a side's slider, which Tune searches. */
const [LEAST_ARMY, MOST_ARMY] = [0.25, 1.25];

type SideEntry = NonNullable<NonNullable<ScenarioFile['sides']>['a']>;

/** A side that is left with nothing of its own is left out. */
function changeSide({ file }: Draft, side: SideName, changes: SideEntry): void {
  const { name, ...rest } = { ...file.sides?.[side], ...changes };
  const entry = copyOf({ name, ...rest });
  file.sides = { a: file.sides?.a, b: file.sides?.b, [side]: Object.keys(entry).length > 0 ? entry : undefined };
}

export function checkLabel(name: string): void {
  if (name.length > MOST_LETTERS)
    throw new InputError(`Name: found ${name.length} letters, expected at most ${MOST_LETTERS}.`);
}

/** An empty name takes it away. The parameters that were named for the side follow. */
export function renameSide(draft: Draft, side: SideName, name: string): void {
  checkLabel(name);
  const before = playerWords(draft.file, side);
  changeSide(draft, side, { name: name || undefined });
  const after = playerWords(draft.file, side);
  if (after.toLowerCase() === playerWords(draft.file, OPPONENTS[side]).toLowerCase())
    throw new InputError(`The other side is called ${quote(name)} already.`);
  relabelParams(draft, before, after);
}

/** With no `points`, the side has an army of the game's size. */
export function setArmyPoints(draft: Draft, rules: Rules, side: SideName, points?: number): void {
  if (points === undefined) {
    changeSide(draft, side, { army_points: undefined });
    return;
  }
  const { sides } = draft.file;
  const written = sides?.[side]?.army_points;
  const isShared = written === sides?.[OPPONENTS[side]]?.army_points || own(draft.system.params, String(written));
  const param = draft.figure(playerWords(draft.file, side), 'army', isShared ? undefined : written, points);
  const entry = own(draft.file.params, param) as ParamEntry;
  if (param !== written) {
    const least = rules.params.find(({ name }) => name === 'army_points')?.min ?? 0;
    const { about, ...rest } = entry;
    const min = Math.min(points, Math.max(least, Math.round(LEAST_ARMY * rules.armyPoints)));
    const max = Math.max(points, Math.round(MOST_ARMY * rules.armyPoints));
    draft.file.params = { ...draft.file.params, [param]: { ...rest, min, max, about } };
  }
  if (typeof entry.min === 'number') entry.min = Math.min(entry.min, points);
  if (typeof entry.max === 'number') entry.max = Math.max(entry.max, points);
  changeSide(draft, side, { army_points: param });
}

/** With no `side`, the sides go first in alternate games. */
export function setFirstTurn(draft: Draft, side?: SideName): void {
  const { file } = draft;
  const choices = Object(own(file.params, file.first_turn ?? '')).choices as string[] | undefined;
  if (choices?.includes(side ?? 'alternate')) draft.setDefault(file.first_turn as string, side ?? 'alternate');
  else file.first_turn = side;
}

export const DEPLOYMENTS = ['strip', 'box', 'circle', 'polygon'] as const;
export type Deployment = (typeof DEPLOYMENTS)[number];

const seatOf = ({ firstTurn = 0 }: Rules, side: SideName): PlayerName =>
  SIDES[firstTurn] === side ? 'first' : 'second';

/** Where the file has a side's zone, which may go by the order of play. Side a is pictured first, unless side b always is. */
export function deploymentKey({ deployment }: ScenarioFile, rules: Rules, side: SideName): PlayerName {
  return deployment?.first || deployment?.second ? seatOf(rules, side) : side;
}

function zoneOf(draft: Draft, rules: Rules, side: SideName, shape: Exclude<Deployment, 'strip'>): AreaEntry {
  const owner = playerWords(draft.file, side);
  const strip = rules.params.find(({ name }) => name === `deploy_${seatOf(rules, side)}`)?.value;
  const depth = Number(trimmed(Number(strip), 4));
  if (shape === 'polygon')
    return {
      polygon: [
        [0, 0],
        ['width', 0],
        ['width * 0.75', depth],
        ['width * 0.25', depth],
      ],
    };
  if (shape === 'circle')
    return { circle: { x: 'width / 2', y: depth, radius: draft.declare(owner, 'zone_radius', depth) } };
  const width = draft.declare(owner, 'zone_width', 'width');
  const x: [Expression, Expression] = [`width / 2 - ${width} / 2`, `width / 2 + ${width} / 2`];
  return { box: { x, y: [0, draft.declare(owner, 'zone_depth', depth)] } };
}

/** A new zone is as deep as the side's strip. Zones that went by the order of play become the sides' own. */
export function setDeployment(draft: Draft, rules: Rules, side: SideName, shape: Deployment): void {
  const { file } = draft;
  const zones = SIDES.reduce((all, one) => withKey(all, seatOf(rules, one), one), file.deployment ?? {});
  file.deployment = { ...zones, [side]: shape === 'strip' ? undefined : zoneOf(draft, rules, side, shape) };
}

/** The award that pays a side as the game ends, whatever has happened. */
export function holdingOutAward({ scoring }: ScenarioFile, side: SideName): AwardEntry | undefined {
  return scoring.find(
    ({ when, side: paid, points, name: _, ...rest }) =>
      when === 'game-end' && paid === side && typeof points !== 'object' && Object.keys(rest).length === 0,
  );
}

/** With no `points`, the side has none. */
export function setHoldingOut(draft: Draft, side: SideName, points?: number): void {
  const { file } = draft;
  const award = holdingOutAward(file, side);
  draft.forgetTopScore();
  if (points === undefined) {
    file.scoring = file.scoring.filter((one) => one !== award);
    return;
  }
  const written = draft.figure(playerWords(file, side), 'holding_out', award?.points, points);
  if (award) award.points = written;
  else file.scoring.push({ name: 'holding out', when: 'game-end', side, points: written });
}
