import { FieldError } from '../../../base/input/error.js';
import type { Region, TableRules } from '../rules.js';
import type { AreaEntry, ScenarioFile } from '../schema.js';
import { type Seat, SIDES, TURN_ORDER } from '../vocabulary.js';
import { compileArea, onlyOne, SHAPES } from './areas.js';
import type { Context } from './context.js';
import { seenFrom } from './zones.js';

/** The zone of a player whose scenario draws none. */
export const stripOf = (whose: Seat): Required<Pick<AreaEntry, 'box'>> => ({
  box: { x: [0, 'width'], y: [0, `deploy_${whose}`] },
});

/** Each army's deployment zone: a strip along its edge, unless the scenario draws one from its side. */
export function compileDeployment(context: Context, { deployment = {} }: ScenarioFile, table: TableRules): Region {
  const [side, player] = [SIDES, TURN_ORDER].map((names) => names.find((name) => deployment[name]));
  if (side && player)
    throw new FieldError(['deployment'], `found ${side} and ${player}, expected a and b, or first and second.`);
  const drawn = (whose: keyof typeof deployment) => {
    const entry = deployment[whose];
    if (entry) onlyOne(entry, SHAPES, ['deployment', whose]);
    return entry && compileArea(context, entry, ['deployment', whose]);
  };
  const bySide = SIDES.map(drawn);
  const byTurn = TURN_ORDER.map((whose) => drawn(whose) ?? compileArea(context, stripOf(whose), ['deployment', whose]));
  return (side, first, scope) => seenFrom(side, (bySide[side] ?? byTurn[side === first ? 0 : 1]).shape(scope), table);
}
