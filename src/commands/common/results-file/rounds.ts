// A round and its scenario that are merged down their games stand on the first game alone, once they are saved as CSV.
import { filledIn } from '../../../base/input/sheets/lines.js';
import type { Row } from '../../../base/input/sheets/row.js';

/** The rows with both filled in. Nothing, unless each of several rounds names a scenario on its first row and on no other. */
export function withRoundsFilled(rows: readonly Row[]): Row[] | undefined {
  const [rounds, scenarios] = ['round', 'scenario'].map((column) => filledIn(rows.map((row) => row.cell(column))));
  const starts = rounds.map((round, k) => round !== rounds[k - 1]);
  const count = starts.filter(Boolean).length;
  const inBlocks = count > 1 && 2 * count <= rows.length && new Set(rounds).size === count && rounds[0] !== '';
  return inBlocks && rows.every((row, k) => starts[k] === (row.cell('scenario') !== ''))
    ? rows.map((row, k) => row.withCell('round', rounds[k]).withCell('scenario', scenarios[k]))
    : undefined;
}
