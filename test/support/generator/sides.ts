// Sides that differ, and fixed terrain. Every figure here is JavaScript too, for the referee.
import { TERRAIN_KINDS } from '../../../src/rules/scenario/vocabulary.js';
import { deploymentOf } from './table.js';

const STYLES = ['balanced', 'fast', 'shooting', 'horde', 'elite'];

function sideOf({ whole, pick, some, perhaps }, side, { scenario, lists, builtIn }) {
  const drawn = () => ({
    ...perhaps(0.7, () => ({ army_points: pick([`army_points * 0.${whole(6, 9)}`, scenario.params.army_points]) })),
    ...perhaps(0.5, () => ({ style: pick(STYLES) })),
  });
  const listed = () => {
    if (lists.length > 0) return { army: `${side}.csv` };
    // A roster starts with the leaders, of which an army has one.
    const [leader, ...others] = builtIn.units;
    const rest = others.filter(({ type }) => type !== leader.type);
    return {
      army: { [leader.name]: 1, ...Object.fromEntries(some(rest, 2, 3).map(({ name }) => [name, whole(1, 2)])) },
    };
  };
  return {
    ...perhaps(0.7, () => ({
      name: pick({ a: ['Attacker', 'the <Raiders>'], b: ['Defender', 'Town & guard'] }[side]),
    })),
    ...pick([drawn, drawn, listed])(),
  };
}

/** Across the middle, where zones and markers are, or as a wall near a side's edge. */
function pieceOf({ whole, pick, odds, perhaps }, { width, depth }) {
  const wall = () => ({ kind: 'obstacle', y: whole(4, 9), width: whole(4, 8), depth: 1 });
  const any = () => ({
    kind: pick(TERRAIN_KINDS),
    y: pick([whole(16, depth - 16), 'depth / 2']),
    ...(odds(0.4)
      ? { diameter: pick([whole(2, 6), 'size / 2']) }
      : { width: whole(2, 6), depth: whole(1, 4), ...perhaps(0.5, () => ({ facing: whole(-90, 180) })) }),
  });
  return {
    x: pick([whole(4, width - 4), whole(4, width - 4), 'width / 2']),
    ...pick([wall, any, any])(),
    ...perhaps(0.2, () => ({ name: 'Old <mill>' })),
    ...perhaps(0.6, () => ({ seen_from: pick(['a', 'b', 'each']) })),
  };
}

/** Makes the sides of about a third of the made-up scenarios differ, in place. */
export function addSides(chance, made) {
  const { pick, odds, perhaps, many } = chance;
  const { scenario } = made;
  if (!odds(0.35)) return;
  if (odds(0.8)) {
    const side = (name) => perhaps(0.85, () => ({ [name]: sideOf(chance, name, made) }));
    scenario.sides = { ...side('a'), ...side('b') };
  }
  if (odds(0.6)) scenario.first_turn = pick(['a', 'b']);
  if (odds(0.6)) {
    const rolls = scenario.setup.flatMap(({ roll }) => roll ?? []);
    const { first, second } = deploymentOf(chance, scenario.params, rolls);
    scenario.deployment = { ...(first && { a: first }), ...(second && { b: second }) };
  }
  if (odds(0.7)) scenario.terrain = many(1, 4, () => pieceOf(chance, scenario.params));
  for (const zone of Object.values(scenario.zones))
    if (zone.deployment && odds(0.7)) zone.deployment = pick(['a', 'b']);
}

/** Has some scenarios say who deploys first, who picks an edge, and that markers go at side b's end. */
export function addOrder({ pick, odds }, scenario) {
  for (const key of ['deploys_first', 'picks_edge']) if (odds(0.15)) scenario[key] = pick(['first', 'second']);
  for (const { area } of scenario.setup) if (area?.seen_from === 'a' && odds(0.3)) area.seen_from = 'b';
}
