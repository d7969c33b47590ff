// Where things lie on the table, in words that one can measure by.
import { apart } from '../../base/geometry/edge.js';
import type { Outline, Point, Shape } from '../../base/geometry/shape.js';
import { listed } from '../../base/input/error.js';
import { highest, lowest } from '../../base/random/dice.js';
import { bindLayout, type Layout, plainLayout } from '../../game/scoring/layout.js';
import type { FixedZone, PlacedZones, Rules, TableRules } from '../../rules/scenario/rules.js';
import { BOTH, SIDES, type Side } from '../../rules/scenario/vocabulary.js';

const MOST_ROLLS = 6;
const MOST_CORNERS = 12;

/** To the nearest quarter inch, as a tape shows it. */
export function inches(length: number): string {
  const quarters = Math.round(4 * length);
  if (quarters < 0) return `-${inches(-length)}`;
  return `${quarters >= 4 || quarters === 0 ? quarters >> 2 : ''}${['', '¼', '½', '¾'][quarters & 3]}"`;
}

const spansWidth = ({ width }: TableRules, shape: Shape): boolean =>
  !shape.round && !shape.outline && 2 * shape.spanX > width - 0.01;

function pointText({ width, depth }: TableRules, { x, y }: Point): string {
  const central = Math.abs(x - width / 2) + Math.abs(y - depth / 2) < 0.01;
  return central ? "at the table's centre" : `${inches(x)} from the left and ${inches(y)} from edge a`;
}

function outlineText(shape: Shape, { edges }: Outline): string {
  const { x, y, cos, spanX, spanY } = shape;
  const loop = [edges[0]];
  while (loop.length < Math.min(edges.length, MOST_CORNERS)) {
    const next = edges.find((edge) => !loop.includes(edge) && apart(loop[loop.length - 1].to, edge.from) < 0.01);
    if (!next) break;
    loop.push(next);
  }
  if (loop.length === edges.length && edges.every(({ arc }) => !arc)) {
    const corners = loop.map(({ from }) => `(${inches(x + cos * from.x)}, ${inches(y + cos * from.y)})`);
    return `a shape with corners at ${listed(corners, 'and')}, from the left and from edge a`;
  }
  return `the shape on the map, ${inches(x - spanX)} to ${inches(x + spanX)} from the left and ${inches(y - spanY)} to ${inches(y + spanY)} from edge a`;
}

export function placeText(table: TableRules, shape: Shape): string {
  const { x, y, spanX, spanY } = shape;
  const centre = pointText(table, shape);
  if (shape.outline) return outlineText(shape, shape.outline);
  if (shape.extent === 0) return `a marker ${centre}`;
  if (shape.round)
    return `a circle ${inches(2 * shape.radius)} across, ${centre.startsWith('at') ? '' : 'centred '}${centre}`;
  const size = `${inches(2 * shape.halfWidth)} × ${inches(2 * shape.halfDepth)}`;
  if (shape.facing % 90 !== 0) return `${size}, centred ${centre}, turned ${Math.round(shape.facing)}°`;
  const across = spansWidth(table, shape)
    ? 'the full width'
    : `${inches(x - spanX)} to ${inches(x + spanX)} from the left`;
  return `a box ${inches(2 * spanX)} × ${inches(2 * spanY)}, ${across}, ${inches(y - spanY)} to ${inches(y + spanY)} from edge a`;
}

/** How deep a side's zone is, if it is a strip along its own edge. */
export function stripDepth(table: TableRules, zone: Shape, side: Side): number | undefined {
  const behind = side === 0 ? zone.y - zone.spanY : table.depth - zone.y - zone.spanY;
  return spansWidth(table, zone) && Math.abs(behind) < 0.01 ? 2 * zone.spanY : undefined;
}

/** The fixed zones when this side goes first, with every other roll at its lowest. */
export function layoutWhen(rules: Rules, first: Side, rolled: Record<string, number> = {}): Layout {
  const rolls = rules.setup.flatMap((step) => (step.kind === 'roll' ? [[step.name, lowest(step.dice)]] : []));
  return bindLayout(rules, {
    first,
    terrain: [],
    rolls: { ...Object.fromEntries(rolls), ...rolled },
    markers: Object.fromEntries(rules.setup.map(({ name }) => [name, []])),
  });
}

/** A description, and then each other that the order of play or a set-up roll would make of it. */
function withCases(rules: Rules, describe: (layout: Layout) => string, byOrder = true): string {
  const usual = describe(plainLayout(rules));
  const cases = byOrder ? [['b goes first', describe(layoutWhen(rules, 1))]] : [];
  for (const step of rules.setup) {
    if (step.kind !== 'roll') continue;
    const [low, high] = [lowest(step.dice), highest(step.dice)];
    for (const value of high - low < MOST_ROLLS ? Array.from({ length: high - low }, (_, k) => low + k + 1) : [high])
      cases.push([`the ${step.name} roll is ${value}`, describe(layoutWhen(rules, 0, { [step.name]: value }))]);
  }
  return [usual, ...cases.flatMap(([when, text]) => (text === usual ? [] : `if ${when}, ${text}`))].join('; ');
}

export function deploymentText(rules: Rules): string {
  const { table } = rules;
  const describe = ({ deployment, first }: Layout): string => {
    const [a, b] = BOTH.map((side) => stripDepth(table, deployment[side], side));
    if (a === undefined || b === undefined)
      return BOTH.map((side) => `side ${SIDES[side]} in ${placeText(table, deployment[side])}`).join(', and ');
    const [early, late] = (first === 0 ? [a, b] : [b, a]).map(inches);
    return early === late
      ? `each player within ${early} of their own edge`
      : `the first player within ${early} of their own edge, and the second within ${late}`;
  };
  return `Deployment: ${withCases(rules, describe)}.`;
}

function markerText({ table }: Rules, zone: PlacedZones, { first, scope }: Layout, number?: string): string {
  const count = number ?? ('sides' in zone.count ? '' : Math.floor(zone.count.value(scope)).toString());
  const [forA, forB] = BOTH.map((side) => {
    const area = zone.area?.(side, first, scope);
    if (!area || area.round || area.spanY > 0) return area && `inside ${placeText(table, area)}`;
    const ends = spansWidth(table, area)
      ? ''
      : `, ${inches(area.x - area.spanX)} to ${inches(area.x + area.spanX)} from the left`;
    return `on the line ${inches(area.y)} from edge a${ends}`;
  });
  const places = zone.at?.map((place) => pointText(table, place));
  const kind = zone.pile > 1 ? `piles of ${zone.pile}` : 'markers';
  return [
    places
      ? places.map((place) => `${zone.pile > 1 ? `a pile of ${zone.pile}` : 'a marker'} ${place}`).join('; ')
      : `${count && `${count} `}${kind}, placed ${zone.byPlayers ? 'by the players in turn' : 'at random'}`,
    zone.beforeSides && 'before edges are chosen',
    zone.apart > 0 && `at least ${inches(zone.apart)} apart`,
    zone.edgeGap > 0 && `at least ${inches(zone.edgeGap)} from every edge`,
    forA === forB ? forA : `side a's ${forA}, and side b's ${forB}`,
    zone.worths.length > 0 && `each player's worth ${listed(zone.worths.map(String), 'and')}`,
    zone.hiddenUntil > 0 && zone.hiddenUntil < Infinity && `face down until round ${zone.hiddenUntil} ends`,
    zone.revealedFrom < Infinity &&
      `face down, with each player turning one up as each round from round ${zone.revealedFrom} ends`,
    zone.nominated > 0 && `of which each player names one to be worth ${zone.nominated}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Where a zone lies as the game starts. `number` says how many markers there are, in place of each case. */
export function zoneText(rules: Rules, zone: FixedZone | PlacedZones, number?: string): string {
  return withCases(rules, (layout) => {
    if (zone.kind === 'placed') return markerText(rules, zone, layout, number);
    const { first, scope } = layout;
    if (!zone.stands(first, scope)) return 'not on the table at first';
    const place = (side: Side): string => placeText(rules.table, zone.region(side, first, scope));
    return zone.perSide ? BOTH.map((side) => `for ${SIDES[side]}, ${place(side)}`).join('; ') : place(0);
  });
}
