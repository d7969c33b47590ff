// Where gaps between the pieces that are down leave no room for the next, its side packs them all again, as a player would.
import type { Frame } from '../../../base/geometry/frame.js';
import type { Shape } from '../../../base/geometry/shape.js';
import type { Side } from '../../../rules/scenario/vocabulary.js';
import type { Battlefield } from '../battlefield.js';
import type { Place } from '../question.js';
import { findRoom, PACKED_STEP } from './room.js';

/** A piece with less than this share of the largest one's area fits into the gaps. */
const SMALL = 0.2;
/** Two sizes or places this close are the same, so that rounding cannot tell one edge of the table from the other. */
const GRAIN = 1e-6;

interface Entry {
  piece: number;
  shape: Shape;
  zone: Shape;
  /** Where along the line it stood, or was meant to. */
  along: number;
}

const grained = (difference: number): number => (Math.abs(difference) < GRAIN ? 0 : difference);
const deepestFirst = ({ shape: p }: Entry, { shape: q }: Entry): number =>
  grained(q.halfDepth + q.radius - p.halfDepth - p.radius) || grained(q.area - p.area);

/** Stands the `line` shoulder to shoulder from the left, and the `rest` in the gaps near where they were. */
function pack(field: Battlefield, frame: Frame, line: Entry[], rest: Entry[], sideways: readonly Entry[]): boolean {
  const { state, position } = field;
  const { ux, uy } = frame;
  const all = [...line, ...rest];
  for (const { piece } of all) position.holdInReserve(piece);
  return all.every((entry, k) => {
    const { piece, shape, zone } = entry;
    const turned = sideways.includes(entry);
    if (turned) shape.head(uy, -ux);
    else shape.head(ux, uy);
    const along = k < line.length ? -Infinity : entry.along;
    if (!findRoom(state, frame, zone, { piece, along, setBack: 0, spacing: 0 }, PACKED_STEP, true)) return false;
    // One that stands sideways faces the middle of its line.
    if (turned && frame.along(shape) > frame.along(zone)) shape.head(-uy, ux);
    position.enter(piece);
    return true;
  });
}

/** Keeps the order along the line if it can, and turns blocks sideways only if it must. False if nothing fits. */
export function closeRanks(field: Battlefield, frame: Frame, zoneOf: (piece: number) => Shape, next: Place): boolean {
  const { position, state } = field;
  const side = position.side[next.piece] as Side;
  const facing = state.laid.layout.frames[side];
  facing.move(position.shapes[next.piece], next.along, facing.ahead(zoneOf(next.piece)));
  const entries = [...position.onTableOf(side).filter((piece) => !field.isObject(piece)), next.piece].map(
    (piece): Entry => {
      const shape = position.shapes[piece];
      return { piece, shape, zone: zoneOf(piece), along: frame.along(shape) };
    },
  );
  const largest = Math.max(...entries.map(({ shape }) => shape.area));
  const isSmall = ({ shape }: Entry): boolean => shape.area < SMALL * largest;
  const bySize = entries.toSorted(deepestFirst);
  const byPlace = entries.filter((entry) => !isSmall(entry)).sort((p, q) => grained(p.along - q.along));
  const small = bySize.filter(isSmall);
  const turnable = bySize.filter(
    ({ shape, zone }) => shape.halfWidth > shape.halfDepth && shape.halfWidth < frame.spanAhead(zone),
  );
  for (let turned = 0; turned <= turnable.length; turned++) {
    const sideways = turnable.slice(0, turned);
    if (pack(field, frame, byPlace, small, sideways) || pack(field, frame, bySize, [], sideways)) return true;
  }
  return false;
}
