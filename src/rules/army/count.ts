// How many of a unit a row gives, which a list may write where another writes the number of its models.
import { quote } from '../../base/input/error.js';
import { countInName } from '../../base/input/quantity.js';
import type { Row } from '../../base/input/sheets/row.js';
import { plain } from '../../base/input/text.js';
import { MOST_MODELS } from './unit.js';

export const COUNT = { min: 0, max: MOST_MODELS, whole: true };
/** So many of one unit are less likely than a unit of so many. */
const MANY = 10;

/** A row whose name has lost its count. */
export function uncounted(row: Row): Row {
  return row.withCell('name', countInName(row.cell('name')).name);
}

/**
 * `typed` is the name as it stood. `models` is how many the unit has: NaN for a block that is given by its footprint, and
 * `Infinity` for a unit whose models nothing else counts. Only the heading "count" is beyond doubt.
 */
export function countOf(row: Row, typed: string, models: number): number {
  const inName = typed === row.cell('name') ? undefined : countInName(typed).count;
  const inColumn = row.number('count', COUNT, inName ?? 1);
  if (inName !== undefined && inColumn !== inName && inColumn !== 1)
    throw row.fault('count', `found ${inColumn}, but ${quote(typed)} says ${inName}. Keep one of the two.`);
  const count = inName ?? inColumn;
  const heading = inName === undefined ? plain(row.heading('count')) : 'name';
  const doubtful = /^(name|number|num|no)$/.test(heading)
    ? count > 1 && models !== 1 && (count === models || count >= MANY || models === Infinity)
    : heading !== 'count' && count === models && count >= MANY;
  if (doubtful) {
    throw row.fault(
      inName === undefined ? 'count' : 'name',
      `found ${quote(inName === undefined ? count : typed)}, which could be ${count} units, or one unit of ${count} models. ` +
        'Put it in a column headed "count" if it is units, or "models" if it is models.',
    );
  }
  if (inName !== undefined && count > 1) row.readAs(quote(typed), `${count} units, each with the row's points`);
  return count;
}
