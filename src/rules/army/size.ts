// How large a unit is for its type, from whichever of its cells say so.
import { quote } from '../../base/input/error.js';
import type { Row } from '../../base/input/sheets/row.js';
import { findType, modelsIn, ONE_MODEL, sizeCounted, sizeNamed, type UnitType, type UnitTypes } from './unit-types.js';

/** In a name, a number of models comes before a word, which may be only part of the name: "Black Legion (20)". */
function sizeInName(row: Row, type: UnitType, name: string): string | undefined {
  const [counted, named] = [sizeCounted(type, name), sizeNamed(type, name)];
  const size = counted ?? named;
  if (size && named && counted !== named && (counted || row.cell('size') === ''))
    row.readAs(quote(row.text('name')), `a ${size} of ${modelsIn(type, size) || 'its'} models`);
  return size;
}

/** One of the type's sizes, or `ONE_MODEL`. Nothing, if the row does not say. */
export function sizeOf(row: Row, type: UnitType, types?: UnitTypes): string | undefined {
  const [size, models] = [row.cell('size'), row.cell('models')];
  // Some lists give "Hero" or "Monster" for a size.
  const asType = findType(types, size);
  if (!type.sizes || (asType && !asType.sizes) || /^(single|individual)( model)?$/i.test(size)) return ONE_MODEL;
  const isName = /\p{L}\P{L}+\p{L}/u.test(size);
  const said = [
    ...(isName ? [sizeInName(row, type, size)] : [sizeNamed(type, size), sizeCounted(type, size)]),
    sizeCounted(type, models),
    ...(size === '' ? [sizeNamed(type, row.cell('type'))] : []),
  ].filter((one) => one !== undefined);
  if (new Set(said).size > 1) {
    const [named] = said.filter(Boolean);
    throw row.fault(
      size ? 'size' : 'models',
      `found ${quote([size, models].filter(Boolean).join(' and '))}, but a ${named} of ${quote(row.cell('type'))} has ${modelsIn(type, named)} models. Mend its type or its size, or give its width and depth.`,
    );
  }
  if (said.length > 0 || size !== '') return said[0];
  return sizeCounted(type, row.cell('type')) ?? sizeInName(row, type, row.text('name'));
}
