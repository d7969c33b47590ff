// The places where a carried token pays more: the zone that its award names, or one half of the table.
import { polygonEdges } from '../../base/geometry/edge.js';
import type { Frame } from '../../base/geometry/frame.js';
import { edgesOf, outlined } from '../../base/geometry/outline.js';
import { box, type Shape } from '../../base/geometry/shape.js';
import type { View } from '../../game/battle/view.js';
import { NO_ONE } from '../../game/position.js';
import type { BoundAward, Objective } from '../../game/scoring/layout.js';
import { Probe } from '../../game/scoring/probe.js';
import type { ScoreState } from '../../game/scoring/score-state.js';
import { constant } from '../../rules/scenario/expression.js';
import { EVERY_ROLE, type TableRules } from '../../rules/scenario/rules.js';
import { SLOT } from '../../rules/scenario/variables.js';
import { other, type Side } from '../../rules/scenario/vocabulary.js';

export interface Destination {
  objective: Objective;
  /** What each piece gains by being there. */
  gains: Float64Array;
}

/** The half of the table that an army has behind the centre as it deploys. */
function ownHalf({ width, depth }: TableRules, { ux, uy }: Frame): Shape {
  const far = width + depth;
  const corner = (along: number, ahead: number) => ({
    x: width / 2 + along * uy + ahead * ux,
    y: depth / 2 + ahead * uy - along * ux,
  });
  const beyond = polygonEdges([corner(-far, 0), corner(far, 0), corner(far, far), corner(-far, far)]);
  return outlined(edgesOf(box(0, 0, width, depth)), [beyond]) as Shape;
}

/** An outline is slow to work out, and the same few come up in every game. */
const knownHalves = new WeakMap<TableRules, Map<string, Shape>>();

function knownHalf(table: TableRules, frame: Frame): Shape {
  const known = knownHalves.get(table) ?? new Map<string, Shape>();
  const key = `${frame.ux} ${frame.uy}`;
  const half = known.get(key) ?? ownHalf(table, frame);
  knownHalves.set(table, known.set(key, half));
  return half;
}

export function destinationsOf({ objectives, destination }: BoundAward, view: View, state: ScoreState): Destination[] {
  const { position, rules, layout } = view;
  const gainsBy = (gain: (token: Objective, side: Side) => number): Float64Array => {
    const gains = new Float64Array(position.count);
    for (const token of objectives) {
      const { carrier } = token.site.state;
      if (carrier !== NO_ONE) gains[carrier] += gain(token, position.side[carrier] as Side);
    }
    return gains;
  };
  const inZone = ({ worth }: Objective, side: Side): number => {
    state.scope[SLOT.carrier_in] = 1;
    const inside = state.read(worth, side);
    state.scope[SLOT.carrier_in] = 0;
    return inside - state.read(worth, side);
  };
  const found = destination ? [{ objective: destination, gains: gainsBy(inZone) }] : [];
  const site = objectives.find(({ site, worthWhere }) => worthWhere && site.state.carrier !== NO_ONE)?.site;
  if (!site) return found;
  const halves = layout.frames.map((frame) => knownHalf(rules.table, frame));
  for (const regions of [[halves[0], halves[1]] as const, [halves[1], halves[0]] as const]) {
    const gains = gainsBy(({ worthWhere }, side) =>
      worthWhere ? state.read(worthWhere(regions[side]), side) - state.read(worthWhere(regions[other(side)]), side) : 0,
    ).map((gain) => Math.max(0, gain));
    const probes = [new Probe(regions[0], 'centre', 0), new Probe(regions[1], 'centre', 0)] as const;
    if (gains.some((gain) => gain > 0))
      found.push({ objective: { site: { ...site, regions }, worth: constant(1), probes, roles: EVERY_ROLE }, gains });
  }
  return found;
}
