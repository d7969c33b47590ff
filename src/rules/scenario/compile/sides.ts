import { FieldError, own, unknown } from '../../../base/input/error.js';
import type { Expression } from '../expression.js';
import { declaredParams } from '../params.js';
import type { ScenarioFile } from '../schema.js';
import type { SideRules, Sides } from '../sides.js';
import { SIDES, type Side, type SideName, TURN_ORDER } from '../vocabulary.js';
import type { Context } from './context.js';

const SIZE = 'army_points';

function compileSide(context: Context, file: ScenarioFile, side: SideName): SideRules {
  const { name, army_points: points, style, army } = file.sides?.[side] ?? {};
  const { armies, name: game } = context.system;
  const path = ['sides', side];
  if (army !== undefined && (points ?? style) !== undefined)
    throw new FieldError(
      [...path, points === undefined ? 'style' : SIZE],
      'this is for an army that is drawn, and "army" is a list, which is used as it stands. Leave one of the two out.',
    );
  if (typeof army === 'object' && Object.keys(army).length === 0)
    throw new FieldError([...path, 'army'], 'found no units, expected names from the roster, each with a count.');
  if (style !== undefined && !own(armies.styles, style))
    throw new FieldError([...path, 'style'], unknown(`${game} army style`, style, Object.keys(armies.styles)));
  return {
    name,
    armyPoints: context.number(points ?? SIZE, points === undefined ? ['params', SIZE] : [...path, SIZE], 0),
  };
}

/** Notes a change to the size of the game that reaches neither army. */
function noteIdleSize(context: Context, file: ScenarioFile): void {
  const declared = declaredParams(file, context.system);
  const namesIn = (expression?: Expression): string[] => String(expression).match(/\w+/g) ?? [];
  const drawn = SIDES.map((side) => file.sides?.[side] ?? {}).filter(({ army }) => army === undefined);
  const read = new Set(drawn.flatMap(({ army_points: points = SIZE }) => namesIn(points)));
  for (const name of read) for (const other of namesIn(declared.get(name)?.default)) read.add(other);
  const path = ['params', SIZE];
  if (!read.has(SIZE) && context.number(SIZE, path) !== context.number(declared.get(SIZE)?.default ?? SIZE, path))
    context.passOver(path, 'changing this changes neither army, since "sides" gives each its own size.');
}

export function compileSides(context: Context, file: ScenarioFile): Sides {
  const first = context.keyword(file.first_turn ?? 'alternate', [...SIDES, 'alternate'], ['first_turn']);
  const firstTurn = first === 'alternate' ? undefined : (SIDES.indexOf(first) as Side);
  const sides = [compileSide(context, file, 'a'), compileSide(context, file, 'b')] as const;
  if (file.sides) noteIdleSize(context, file);
  const [deploysFirst, picksEdge] = (['deploys_first', 'picks_edge'] as const).map((key) =>
    file[key] === undefined ? undefined : context.keyword(file[key], TURN_ORDER, [key]),
  );
  return { sides, hasSides: file.sides !== undefined || firstTurn !== undefined, firstTurn, deploysFirst, picksEdge };
}
