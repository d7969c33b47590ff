// The shapes that a scenario draws, for zones, deployment and placing.
import { apart, NEAR, polygonEdges } from '../../../base/geometry/edge.js';
import { crossedSides, edgesOf, outlined } from '../../../base/geometry/outline.js';
import { box, circle, type Edge, type Shape } from '../../../base/geometry/shape.js';
import { FieldError, listed, type Path } from '../../../base/input/error.js';
import { trimmed } from '../../../base/input/quantity.js';
import type { Expression, Formula, Scope } from '../expression.js';
import type { AreaEntry } from '../schema.js';
import type { Variable } from '../variables.js';
import type { Context } from './context.js';

export const SHAPES = ['circle', 'box', 'polygon'];
const MOST_KEPT = 256;
/** What is left of a size that points or counters have taken down to nothing. */
const SHRUNK = 0.001;

/** A shape as side a sees it, and the slots that it depends on. */
export interface Area {
  shape(scope: Scope): Shape;
  slots: readonly number[];
}

interface Reader {
  read(expression: Expression, path: Path): Formula;
  /** Whether the points or counters that it reads have moved. No check of the file can foresee how far. */
  hasScored(scope: Scope): boolean;
}

export function onlyOne(entry: object, keys: string[], path: Path): void {
  const given = keys.filter((key) => key in entry);
  if (given.length === 1) return;
  throw new FieldError(path, `found ${listed(given, 'and') || 'none'}, expected one of ${listed(keys)}.`);
}

function plainShape(context: Context, entry: AreaEntry, path: Path, reader: Reader, lines: boolean): Area['shape'] {
  const key = entry.circle ? 'circle' : entry.box ? 'box' : 'marker';
  const read = (expression: Expression, field: string) => reader.read(expression, [...path, key, field]);
  const sized = (size: number, what: string, scope: Scope): number => {
    const flat = lines && key === 'box';
    if (size > 0 || (flat && size > -1e-9)) return Math.max(0, size);
    if (reader.hasScored(scope)) return SHRUNK;
    throw context.fault(
      [...path, key],
      `its ${what} comes to ${trimmed(size)}, expected ${flat ? '0 or more' : 'more than 0'}.`,
    );
  };
  if (entry.box) {
    const [left, right] = entry.box.x.map((x) => read(x, 'x'));
    const [near, far] = entry.box.y.map((y) => read(y, 'y'));
    return (scope) => {
      const [x, y] = [left.value(scope), near.value(scope)];
      return box(
        x,
        y,
        x + sized(right.value(scope) - x, 'width', scope),
        y + sized(far.value(scope) - y, 'depth', scope),
      );
    };
  }
  const centre = entry.circle ?? (entry.marker as NonNullable<AreaEntry['marker']>);
  const [x, y] = [read(centre.x, 'x'), read(centre.y, 'y')];
  if (!entry.circle) return (scope) => circle(x.value(scope), y.value(scope), 0);
  onlyOne(entry.circle, ['radius', 'diameter'], [...path, key]);
  const measured = 'radius' in entry.circle ? 'radius' : 'diameter';
  const size = read(entry.circle[measured] as Expression, measured);
  return (scope) =>
    circle(x.value(scope), y.value(scope), sized(size.value(scope), measured, scope) / (measured === 'radius' ? 1 : 2));
}

function compileEdges(context: Context, entry: AreaEntry, path: Path, reader: Reader): (scope: Scope) => Edge[] {
  onlyOne(entry, SHAPES, path);
  if (!entry.polygon) {
    const shape = plainShape(context, entry, path, reader, false);
    return (scope) => edgesOf(shape(scope));
  }
  const written = entry.polygon.map((corner, k) => corner.map((part) => reader.read(part, [...path, 'polygon', k])));
  return (scope) => {
    // People often close a polygon by giving its first corner again.
    const corners = written
      .map(([x, y]) => ({ x: x.value(scope), y: y.value(scope) }))
      .filter((corner, k, all) => apart(corner, all[(k + 1) % all.length]) > NEAR);
    const crossed = crossedSides(corners)?.map((k) => `(${trimmed(corners[k].x)}, ${trimmed(corners[k].y)})`);
    if (!crossed) return polygonEdges(corners);
    throw context.fault(
      [...path, 'polygon'],
      `the sides that start at ${listed(crossed, 'and')} meet, expected the corners in order round the edge.`,
    );
  };
}

/** It may depend on the set-up's rolls, and on `variables`. With `lines`, a box may have no width or depth. */
export function compileArea(
  context: Context,
  entry: AreaEntry,
  path: Path,
  { lines = false, variables = [] as readonly Variable[] } = {},
): Area {
  const slots: number[] = [];
  const scores = context.tallies.flatMap((slot) => [slot, slot + 1]);
  const reader: Reader = {
    read(expression, at) {
      const formula = context.formula(expression, at, variables);
      slots.push(...formula.slots.filter((slot) => !slots.includes(slot)));
      return formula;
    },
    hasScored: (scope) => slots.some((slot) => scores.includes(slot) && scope[slot] !== 0),
  };
  if (!entry.polygon && !entry.without) return { shape: plainShape(context, entry, path, reader, lines), slots };
  const whole = compileEdges(context, entry, path, reader);
  const cuts = (entry.without ?? []).map((cut, k) => compileEdges(context, cut, [...path, 'without', k], reader));
  // An outline is slow to work out, and the same few come up in every game.
  const kept = new Map<string, Shape>();
  const shape = (scope: Scope): Shape => {
    const key = slots.map((slot) => scope[slot]).join();
    const found =
      kept.get(key) ??
      outlined(
        whole(scope),
        cuts.map((cut) => cut(scope)),
      );
    if (!found && reader.hasScored(scope)) {
      const { x, y } = whole(scope).at(0)?.from ?? { x: 0, y: 0 };
      return circle(x, y, SHRUNK);
    }
    if (!found) throw context.fault([...path, entry.without ? 'without' : 'polygon'], 'this leaves the zone no area.');
    if (kept.size < MOST_KEPT) kept.set(key, found);
    return found.clone();
  };
  return { shape, slots };
}
