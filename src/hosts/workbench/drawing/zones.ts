// Adding, mirroring and deleting zones, and reshaping them in ways that a drag cannot.
import type { Point } from '../../../base/geometry/shape.js';
import { InputError, own, type Path } from '../../../base/input/error.js';
import { trimmed } from '../../../base/input/quantity.js';
import type { Expression } from '../../../rules/scenario/expression.js';
import type { TableRules } from '../../../rules/scenario/rules.js';
import type { AreaEntry, SetupEntry, ZoneEntry } from '../../../rules/scenario/schema.js';
import { copyOf, type Draft, freeName } from './draft.js';
import type { Handle } from './handles.js';
import { passOnParams } from './links.js';
import { destinationsIn, dropDestination, dropIdleHalves } from './loot.js';
import { AXES, type Axis, partsOf } from './parts.js';
import { dropEntrance } from './reserves.js';
import { addAward, dropFromAwards, shareAwards } from './scoring.js';
import { asSum, flipped, isNil, reshaped, shifted, term } from './sums.js';

export const KINDS = ['circle', 'box', 'polygon', 'marker', 'token'] as const;
export type Kind = (typeof KINDS)[number];
export type Size = Pick<TableRules, 'width' | 'depth'>;

export const SIZE = { x: 'width', y: 'depth' } as const;
/** As shares of the table, from its centre: where new zones go, the first that is free. */
const SPOTS = [0, 1 / 6, -1 / 6, 1 / 3, -1 / 3].flatMap((y) =>
  [0, -1 / 3, 1 / 3, -1 / 6, 1 / 6].map((x) => ({ x, y })),
);
const HEXAGON = [
  [-7, 0],
  [-4, -6],
  [4, -6],
  [7, 0],
  [4, 6],
  [-4, 6],
];

/** From the table's centre. */
export function freeSpot({ width, depth }: Size, handles: readonly Handle[]): Point {
  const spots = SPOTS.map(({ x, y }) => ({ x: Math.round(x * width), y: Math.round(y * depth) }));
  const others = handles.filter(({ body, unseen }) => body && !unseen);
  const room = (spot: Point): number =>
    Math.min(14, ...others.map(({ at }) => Math.hypot(at.x - width / 2 - spot.x, at.y - depth / 2 - spot.y)));
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

function shapeOf(draft: Draft, name: string, kind: Kind, spot: Point): ZoneEntry {
  const place = (axis: Axis, part = ''): Expression => shifted(`${SIZE[axis]} / 2${part}`, spot[axis]);
  const centre = { x: place('x'), y: place('y') };
  if (kind === 'circle') return { circle: { ...centre, radius: draft.declare(name, 'radius', 6) } };
  if (kind === 'box') {
    const [x, y] = AXES.map((axis): [Expression, Expression] => {
      const size = draft.declare(name, SIZE[axis], 12);
      return [place(axis, ` - ${size} / 2`), place(axis, ` + ${size} / 2`)];
    });
    return { box: { x, y } };
  }
  if (kind !== 'polygon') return { marker: centre };
  const scale = draft.declare(name, 'scale', 1);
  return {
    polygon: HEXAGON.map(([x, y]) => [place('x', ` ${term(x)} * ${scale}`), place('y', ` ${term(y)} * ${scale}`)]),
  };
}

/** The system's ability that slows a piece, as loot does, but lets it move. */
export function burdenIn({ abilities = {} }: Draft['system']): string | undefined {
  return Object.keys(abilities).find((name) => /"top_speed":(?!0[,}])/.test(JSON.stringify(abilities[name])));
}

/** Returns its name. */
export function addZone(draft: Draft, kind: Kind, table: Size, handles: readonly Handle[]): string {
  const name = freeName(kind, draft.names, ' ');
  const shape = shapeOf(draft, name, kind, freeSpot(table, handles));
  const { file } = draft;
  file.zones = { ...file.zones, [name]: shape };
  if (kind === 'token') file.tokens = { ...file.tokens, [name]: { carrier_has: burdenIn(draft.system) } };
  addAward(draft, name);
  return name;
}

const nodeAt = (draft: Draft, path: Path) => path.reduce((node, key) => node[key], Object(draft.file));

/** Changes every coordinate of a zone along an axis. */
function alter(draft: Draft, name: string, axis: Axis, change: (written: Expression) => Expression): void {
  const parts = partsOf(own(draft.file.zones, name) ?? {}, ['zones', name]);
  for (const { path, written } of parts.flatMap((part) => part[axis]))
    nodeAt(draft, path.slice(0, -1))[path[path.length - 1]] = change(written);
}

/** Adds a twin across these axes, which shares the zone's place, size and worth. Returns its name. */
export function mirrorZone(
  draft: Draft,
  body: Handle,
  across: readonly Axis[],
  table: Size,
  handles: readonly Handle[],
): string {
  const { of: name, at, turned, motions } = body;
  const opposite = { ...at, ...Object.fromEntries(across.map((axis) => [axis, table[SIZE[axis]] - at[axis]])) };
  const alike = handles.find(
    (other) =>
      other.subject === `zone ${other.of}` &&
      other.body?.round === body.body?.round &&
      !(other.of === name && body.body?.corners) &&
      [other.at.x - opposite.x, other.at.y - opposite.y, (other.body?.width ?? 0) - (body.body?.width ?? 0)].every(
        isNil,
      ),
  );
  if (alike)
    throw new InputError(
      `Its mirror image would lie on ${alike.of === name ? 'itself' : alike.of}. Move it first, or mirror it another way.`,
    );
  // With its place in parameters, the pair moves as one and can be tuned.
  for (const { axis, parameter } of motions) {
    if (parameter) continue;
    const offset = (at[axis] - table[SIZE[axis]] / 2) * (turned ? -1 : 1);
    const param = draft.declare(name, axis, Number(trimmed(Math.abs(offset), 4)));
    alter(draft, name, axis, (written) => `${asSum(shifted(written, -offset))} ${offset < 0 ? '-' : '+'} ${param}`);
  }
  const { file } = draft;
  const twin = freeName(name.replace(/ \d+$/, ''), [...draft.names, name.replace(/ \d+$/, '')], ' ');
  const entry = copyOf(own(file.zones, name) as ZoneEntry);
  file.zones = { ...file.zones, [twin]: entry };
  for (const axis of across) {
    alter(draft, twin, axis, (written) => flipped(written, SIZE[axis]));
    for (const { box } of [entry, ...(entry.without ?? [])]) box?.[axis].reverse();
  }
  const token = own(file.tokens, name);
  if (token) file.tokens = { ...file.tokens, [twin]: copyOf(token) };
  shareAwards(draft, name, twin, across.includes('y'));
  return twin;
}

/** The zones that a piece can stand in. */
export const areasIn = ({ zones = {} }: Draft['file']): string[] =>
  Object.keys(zones).filter((name) => !zones[name].marker);

export type PlaceStep = Extract<SetupEntry, { place: string }>;
const isStep = (step: SetupEntry, name: string): boolean =>
  ('place' in step && step.place === name) || ('draft' in step && step.draft === name);

export function placeStep({ setup = [] }: Draft['file'], name: string): PlaceStep | undefined {
  return setup.find((step): step is PlaceStep => 'place' in step && step.place === name);
}

export function deleteZone(draft: Draft, name: string): void {
  passOnParams(draft, name);
  const { file } = draft;
  const destinations = destinationsIn(file);
  delete file.zones?.[name];
  delete file.tokens?.[name];
  file.setup = file.setup?.filter((step) => !isStep(step, name));
  for (const members of Object.values(file.sets ?? {}))
    if (members.includes(name)) members.splice(members.indexOf(name), 1);
  const standing = Object.entries(file.objects ?? {}).find(([, { on }]) => on === name);
  if (standing) throw new InputError(`The ${standing[0]} stands on ${name}, so delete both in the text.`);
  dropFromAwards(draft, name);
  dropDestination(draft, name);
  dropEntrance(draft, name);
  dropIdleHalves(draft, destinations);
}

/** Where the players may place markers. */
export const PLACINGS = {
  anywhere: undefined,
  line: { box: { x: [0, 'width'], y: ['depth / 2', 'depth / 2'] } },
  enemy: { box: { x: [0, 'width'], y: ['depth / 2', 'depth'] }, seen_from: 'each' },
} satisfies Record<string, PlaceStep['area']>;

/** Hands a marker to the players to place, or with no `placing` fixes it on the table. */
export function setPlacing(
  draft: Draft,
  name: string,
  placing: keyof typeof PLACINGS | undefined,
  table: Size,
  handles: readonly Handle[],
): void {
  const { file } = draft;
  const step = placeStep(file, name);
  if (!placing) {
    file.setup = file.setup?.filter((one) => one !== step);
    file.zones = { ...file.zones, [name]: shapeOf(draft, name, 'marker', freeSpot(table, handles)) };
  } else if (step) step.area = PLACINGS[placing];
  else {
    delete file.zones?.[name];
    const count = draft.declare(name, 'count', 2);
    file.setup = [
      ...(file.setup ?? []),
      { place: name, count, apart: 12, edge_gap: 3, starts: 'roll-off', area: PLACINGS[placing] },
    ];
  }
  draft.forgetTopScore();
}

/** The least gap from placed markers to any other marker, or to the table's edge. */
export function setGap(draft: Draft, name: string, key: 'apart' | 'edge_gap', inches: number): void {
  const step = placeStep(draft.file, name) as PlaceStep;
  step[key] = draft.figure(name, key, step[key], inches);
}

/** The list that a corner's coordinate is in, and the corner's place in it. */
function cornersAt(draft: Draft, path: Path): [NonNullable<AreaEntry['polygon']>, number] {
  return [nodeAt(draft, path.slice(0, -2)), Number(path.at(-2))];
}

/** Halfway to the next corner, in the polygon and in its twins. */
export function addCorner(draft: Draft, { corner, at, motions, turned }: Handle): void {
  for (const [twin, { path }] of motions[0].fields.entries()) {
    const [corners, k] = cornersAt(draft, path);
    const [x, y] = motions.map(({ axis, fields, scale }) => {
      const { written, rate = 1 } = fields[twin];
      return reshaped(written, (rate * ((corner?.next ?? at)[axis] - at[axis])) / (turned ? -2 : 2), scale);
    });
    corners.splice(k + 1, 0, [x, y]);
  }
}

export function removeCorner(draft: Draft, { motions }: Handle): void {
  for (const { path } of motions[0].fields) {
    const [corners, k] = cornersAt(draft, path);
    if (corners.length <= 3) throw new InputError('A polygon needs three corners.');
    corners.splice(k, 1);
  }
}
