// All that a scenario's file draws on the table, each figure with its place in the file.
import type { Point } from '../../../base/geometry/shape.js';
import type { Path } from '../../../base/input/error.js';
import { possessive } from '../../../render/text/agreement.js';
import type { Expression } from '../../../rules/scenario/expression.js';
import type { AreaEntry, ScenarioFile } from '../../../rules/scenario/schema.js';
import type { PieceEntry } from '../../../rules/scenario/sides-schema.js';
import type { PlayerName, Side } from '../../../rules/scenario/vocabulary.js';
import { playerWords } from './params.js';

/** What one form is about. A piece of terrain goes by its place in the list. */
export type Subject = 'title' | 'sides' | 'reserves' | `zone ${string}` | `terrain ${number}`;

/** The place in the list of the piece of terrain that this is, if it is one. */
export const pieceIn = (subject?: Subject): number | undefined =>
  subject?.startsWith('terrain ') ? Number(subject.slice('terrain '.length)) : undefined;

export const AXES = ['x', 'y'] as const;
export type Axis = (typeof AXES)[number];

export interface Written {
  path: Path;
  written: Expression;
}

/** One circle, box, polygon, marker or oblong piece of terrain. A box has two of each coordinate, and a polygon one for each corner. */
export interface Part extends Record<Axis, Written[]> {
  kind: 'circle' | 'box' | 'polygon' | 'marker' | 'oblong';
  /** A circle's, with how much of it an inch of radius is. */
  size?: Written & { rate: number };
  /** An oblong's, about its centre. */
  footprint?: Record<'width' | 'depth' | 'facing', Expression>;
}

/** What is moved as one: a shape, and the parts that are cut out of it. */
export interface Drawn {
  subject: Subject;
  /** The zone, the set of markers or the player that it belongs to. */
  name: string;
  title: string;
  parts: Part[];
  /** For each time that it is on the table: whether it is seen from side b's edge. */
  turned: boolean[];
  /** Whether it is only where markers may be placed. */
  bounding?: boolean;
  exists?: Expression;
}

/** Gives an expression's value. */
export type Reckon = (written: Expression) => number;

function cornersPart(kind: Part['kind'], corners: readonly Expression[][], pathOf: (k: number) => Path): Part {
  const [x, y] = [0, 1].map((axis) =>
    corners.map((corner, k) => ({ path: [...pathOf(k), axis], written: corner[axis] })),
  );
  return { kind, x, y };
}

function partOf({ circle, box, polygon, marker }: AreaEntry, path: Path): Part[] {
  if (polygon) return [cornersPart('polygon', polygon, (k) => [...path, 'polygon', k])];
  if (box) {
    const [x, y] = AXES.map((axis) => box[axis].map((written, k) => ({ path: [...path, 'box', axis, k], written })));
    return [{ kind: 'box', x, y }];
  }
  const centre = circle ?? marker;
  if (!centre) return [];
  const kind = circle ? 'circle' : 'marker';
  const [x, y] = AXES.map((axis) => [{ path: [...path, kind, axis], written: centre[axis] }]);
  const key = circle?.radius === undefined ? 'diameter' : 'radius';
  const size = circle && { path: [...path, kind, key], written: circle[key] ?? 0, rate: key === 'radius' ? 1 : 2 };
  return [{ kind, x, y, size }];
}

export function partsOf(entry: AreaEntry, path: Path): Part[] {
  return [...partOf(entry, path), ...(entry.without ?? []).flatMap((cut, k) => partOf(cut, [...path, 'without', k]))];
}

function piecePart(piece: PieceEntry, path: Path): Part {
  const { width = 0, depth = 0, facing = 0, diameter } = piece;
  const [x, y] = AXES.map((axis) => [{ path: [...path, axis], written: piece[axis] }]);
  return diameter === undefined
    ? { kind: 'oblong', x, y, footprint: { width, depth, facing } }
    : { kind: 'circle', x, y, size: { path: [...path, 'diameter'], written: diameter, rate: 2 } };
}

/** What each piece is called. Those that are called alike have numbers. */
export function pieceTitles(terrain: readonly PieceEntry[]): string[] {
  const names = terrain.map(({ name, kind }) => name ?? kind);
  const countIn = (some: string[], name: string): number => some.filter((one) => one === name).length;
  return names.map((name, k) => (countIn(names, name) > 1 ? `${name} ${countIn(names.slice(0, k + 1), name)}` : name));
}

/** `first` is the side that goes first in the picture. */
export function drawnIn(file: ScenarioFile, first: Side): Drawn[] {
  const { zones = {}, setup = [], deployment = {}, terrain = [] } = file;
  const turnsOf = (from = 'a'): boolean[] =>
    from === 'each' ? [false, true] : [from === 'b' || from === (first === 0 ? 'second' : 'first')];
  const all: Drawn[] = [
    ...Object.entries(zones).map(
      ([zone, entry]): Drawn => ({
        subject: `zone ${zone}`,
        name: zone,
        title: zone,
        exists: entry.exists,
        parts: partsOf(entry, ['zones', zone]),
        turned: turnsOf(entry.seen_from),
      }),
    ),
    ...setup.flatMap((step, i): Drawn[] => {
      if (!('place' in step)) return [];
      const { place: zone, at = [], area, exists } = step;
      const owner = { subject: `zone ${zone}`, name: zone, exists } as const;
      if (area) {
        const parts = partsOf(area, ['setup', i, 'area']);
        return [{ ...owner, title: `the area for ${zone}`, parts, turned: turnsOf(area.seen_from), bounding: true }];
      }
      return at.map((spot, k) => ({
        ...owner,
        title: at.length > 1 ? `${zone} ${k + 1}` : zone,
        parts: [cornersPart('marker', [spot], () => ['setup', i, 'at', k])],
        turned: [false],
      }));
    }),
    ...Object.entries(deployment).map(
      ([player, entry]): Drawn => ({
        subject: 'sides',
        name: player,
        title: `${possessive(playerWords(file, player as PlayerName))} deployment zone`,
        parts: partsOf(entry, ['deployment', player]),
        turned: turnsOf(player),
      }),
    ),
    ...pieceTitles(terrain).map(
      (name, k): Drawn => ({
        subject: `terrain ${k}`,
        name,
        title: `terrain ${name}`,
        parts: [piecePart(terrain[k], ['terrain', k])],
        turned: turnsOf(terrain[k].seen_from),
      }),
    ),
  ];
  return all.filter(({ parts }) => parts.length > 0);
}

export const radiusOf = ({ size }: Part, reckon: Reckon): number => (size ? reckon(size.written) / size.rate : 0);

/** The least and the most along an axis. */
export function endsOf(part: Part, axis: Axis, reckon: Reckon): [number, number] {
  const places = part[axis].map(({ written }) => reckon(written));
  return [Math.min(...places) - radiusOf(part, reckon), Math.max(...places) + radiusOf(part, reckon)];
}

export function lengthOf(part: Part, axis: Axis, reckon: Reckon): number {
  const [low, high] = endsOf(part, axis, reckon);
  return high - low;
}

export function centreOf(part: Part, reckon: Reckon): Point {
  const [x, y] = AXES.map((axis) => endsOf(part, axis, reckon)[0] + lengthOf(part, axis, reckon) / 2);
  return { x, y };
}

export function cornersOf({ x, y }: Part, reckon: Reckon): Point[] {
  return x.map(({ written }, k) => ({ x: reckon(written), y: reckon(y[k].written) }));
}
