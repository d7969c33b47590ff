// An organiser's terrain: a collection to draw tables from, or one layout.
import * as z from 'zod';
import type { PlainShape } from '../../base/geometry/shape.js';
import { formatOf, mistaken } from '../../base/input/appearance.js';
import { check, format } from '../../base/input/check.js';
import { readDocument } from '../../base/input/document.js';
import { InputError, located, own, unknown } from '../../base/input/error.js';
import { isSheet } from '../../base/input/file-name.js';
import { type Bounds, COUNT_HEADINGS, type Row, readSheet } from '../../base/input/sheet.js';
import type { Source } from '../../base/input/text.js';
import { MOST_TERRAIN } from '../../rules/scenario/compile/table.js';
import type { LaidPiece, OwnedPiece } from '../../rules/scenario/rules.js';
import { TERRAIN_KINDS, type TerrainKind } from '../../rules/scenario/vocabulary.js';
import { terrainSchema } from '../record/record.js';

const MOST_OWNED = 5000;
const SIZE: Bounds = { min: 0.1, max: 48, length: true };
const HEADINGS = {
  kind: ['type', 'terrain'],
  name: ['piece', 'description'],
  width: ['length'],
  depth: [],
  diameter: [],
};
/** What people call each kind. */
const ALIASES: Readonly<Record<string, TerrainKind>> = {
  wood: 'forest',
  woods: 'forest',
  building: 'obstruction',
  house: 'obstruction',
  wall: 'obstacle',
  fence: 'obstacle',
  hedge: 'obstacle',
  rubble: 'rough',
  pond: 'water',
};

function readPiece(row: Row, x = 0, y = 0, facing = 0): LaidPiece {
  const typed = row.text('kind').toLowerCase();
  const kind = own(ALIASES, typed) ?? TERRAIN_KINDS.find((known) => known === typed || `${known}s` === typed);
  if (!kind) throw row.fault('kind', unknown('kind', typed, TERRAIN_KINDS));
  const [diameter, width] = ['diameter', 'width'].map((column) => row.number(column, SIZE, 0));
  if (diameter > 0 === width > 0)
    throw row.fault(
      'diameter',
      `found ${width > 0 ? 'both' : 'neither'}, expected either a diameter, or a width and a depth.`,
    );
  const shape: PlainShape =
    diameter > 0 ? { x, y, diameter } : { x, y, width, depth: row.number('depth', SIZE), facing };
  return { kind, shape, ...(row.text('name') !== '' && { name: row.text('name') }) };
}

export function readCollection(source: Source): OwnedPiece[] {
  const sheet = readSheet(source, { ...HEADINGS, count: COUNT_HEADINGS });
  sheet.need(['kind'], 'a terrain collection');
  let total = 0;
  const pieces = sheet.read((row) => {
    const count = row.number('count', { min: 0, max: MOST_OWNED, whole: true }, 1);
    total += count;
    if (total > MOST_OWNED && total - count <= MOST_OWNED)
      throw row.fault('count', `this makes ${total} pieces, expected at most ${MOST_OWNED}.`);
    return { ...readPiece(row), count };
  });
  if (total === 0)
    throw new InputError(`${source.name}: found no terrain, expected a row for each kind of piece under the header.`);
  return pieces;
}

/** A game record's `terrain` will do, so the rest of such a file is passed over. */
const layoutSchema = z.object({ format, terrain: terrainSchema });

/** From a spreadsheet, or from YAML or JSON. */
export function readLayout(source: Source): LaidPiece[] {
  if (!isSheet(source.name)) {
    const document = readDocument(source);
    const seems = formatOf(source);
    if (seems && !['format', 'terrain'].some((key) => Object.hasOwn(Object(document.value), key)))
      throw mistaken(source, seems, 'a layout: a sheet, or a file with the keys "format" and "terrain"');
    return located(document, () => check(layoutSchema, document.value).terrain);
  }
  const sheet = readSheet(source, {
    ...HEADINGS,
    x: [],
    y: [],
    facing: ['angle', 'rotation', 'rotate', 'rotated', 'orientation', 'degrees'],
    token: [],
  });
  sheet.need(['kind', 'x', 'y'], 'a layout');
  if (sheet.rows.length > MOST_TERRAIN)
    throw new InputError(`${source.name}: found ${sheet.rows.length} pieces, expected at most ${MOST_TERRAIN}.`);
  if (sheet.rows.length === 0)
    source.onPassedOver?.(`${source.name}: found no terrain under the header, so the table is bare.`);
  const place: Bounds = { min: 0, max: 1000, length: true };
  return sheet.read((row) => ({
    ...readPiece(
      row,
      row.number('x', place),
      row.number('y', place),
      row.number('facing', { min: -360, max: 360, angle: true }, 0),
    ),
    ...(row.text('token') !== '' && { token: row.text('token').toLowerCase() }),
  }));
}
