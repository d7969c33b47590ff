// Adding, changing, mirroring and deleting the pieces of terrain that every table has.
import { InputError } from '../../../base/input/error.js';
import type { TableRules } from '../../../rules/scenario/rules.js';
import type { PieceEntry } from '../../../rules/scenario/sides-schema.js';
import { TERRAIN_KINDS, type TerrainKind } from '../../../rules/scenario/vocabulary.js';
import { copyOf, type Draft } from './draft.js';
import type { Handle } from './handles.js';
import { AXES, type Axis } from './parts.js';
import { flipped, isNil, shifted } from './sums.js';
import { freeSpot, SIZE } from './zones.js';

type Footprint = Pick<PieceEntry, 'width' | 'depth' | 'diameter'>;

/** Those that the game has rules for. */
export const kindsIn = ({ terrain }: Draft['system']): TerrainKind[] =>
  TERRAIN_KINDS.filter((kind) => terrain.kinds[kind]);

/** A middling piece of the kind, in whole inches. */
function usualFootprint({ kinds }: TableRules, kind: TerrainKind): Footprint {
  const { outline, size, thickness } = kinds[kind];
  const [across, thick] = [size, thickness].map(([low, high]) => Math.ceil((low + high) / 2));
  return outline === 'round' ? { diameter: across } : { width: across, depth: outline === 'wall' ? thick : across };
}

const piecesOf = ({ file }: Draft): PieceEntry[] => file.terrain ?? [];

/** It is a wall, if the game has them. Returns its place in the list. */
export function addPiece(draft: Draft, table: TableRules, handles: readonly Handle[]): number {
  const kinds = kindsIn(draft.system);
  const kind = kinds.find((one) => table.kinds[one].outline === 'wall') ?? kinds.at(0) ?? TERRAIN_KINDS[0];
  const spot = freeSpot(table, handles);
  const [x, y] = AXES.map((axis) => shifted(`${SIZE[axis]} / 2`, spot[axis]));
  draft.file.terrain = [...piecesOf(draft), { kind, x, y, ...usualFootprint(table, kind) }];
  return draft.file.terrain.length - 1;
}

/** Its keys keep the order that they are read in. A round piece has no angle. */
export function changePiece(draft: Draft, index: number, changes: Partial<PieceEntry>): void {
  const { kind, name, x, y, width, depth, diameter, facing, seen_from } = { ...piecesOf(draft)[index], ...changes };
  const size = diameter === undefined ? { width, depth, facing: facing || undefined } : { diameter };
  piecesOf(draft)[index] = { kind, name, x, y, ...size, seen_from };
}

/** A piece that was never resized takes the usual size of its new kind. */
export function setPieceKind(draft: Draft, index: number, kind: TerrainKind, table: TableRules): void {
  const piece = piecesOf(draft)[index];
  const isUsual = Object.entries(usualFootprint(table, piece.kind)).every(([key, one]) => Object(piece)[key] === one);
  changePiece(draft, index, { kind, ...(isUsual && { diameter: undefined, ...usualFootprint(table, kind) }) });
}

export function setRound(draft: Draft, index: number, round: boolean): void {
  const { diameter, width = diameter, depth = diameter } = piecesOf(draft)[index];
  changePiece(draft, index, { width, depth, diameter: round ? width : undefined });
}

export function setPieceFigure(draft: Draft, index: number, key: 'width' | 'depth' | 'facing', value: number): void {
  const written = piecesOf(draft)[index][key];
  // A piece that is as wide as the table is not resized by resizing the table.
  if (draft.isParam(written) && !Object.hasOwn(draft.system.params, written)) draft.setDefault(written, value);
  else changePiece(draft, index, { [key]: value });
}

/** The same piece, as the other side would write it. */
function fromOtherEnd(piece: PieceEntry): PieceEntry {
  return { ...piece, x: flipped(piece.x, 'width'), y: flipped(piece.y, 'depth') };
}

/** A twin stands at the other end, and follows every change. Without it, the piece stays where it is. */
export function setTwin(draft: Draft, index: number, twinned: boolean): void {
  const piece = piecesOf(draft)[index];
  const seen = piece.seen_from === 'b' ? fromOtherEnd(piece) : piece;
  changePiece(draft, index, { ...seen, seen_from: twinned ? 'each' : undefined });
}

/** Adds a mirror image across an axis, as a piece of its own. Returns its place in the list. */
export function mirrorPiece(draft: Draft, index: number, { at, body }: Handle, axis: Axis, table: TableRules): number {
  const facing = body?.facing ?? 0;
  if (isNil(at[axis] - table[SIZE[axis]] / 2) && facing % 90 === 0)
    throw new InputError('Its mirror image would lie on itself. Move it first, or mirror it another way.');
  const pieces = piecesOf(draft);
  const image = pieces.push(copyOf(pieces[index])) - 1;
  changePiece(draft, image, { [axis]: flipped(pieces[index][axis], SIZE[axis]), facing: -facing });
  return image;
}

export function deletePiece(draft: Draft, index: number): void {
  piecesOf(draft).splice(index, 1);
}
