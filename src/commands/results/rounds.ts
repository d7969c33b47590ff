// A round and its scenario that are merged down their games stand on the first game alone, once they are saved as CSV.
import type { Row } from '../../base/input/sheets/row.js';

function filledDown(rows: readonly Row[], column: string): Row[] {
  let above = '';
  return rows.map((row) => {
    above = row.cell(column) || above;
    return row.withCell(column, above);
  });
}

/** The rows with both filled in. Nothing, unless each of several rounds names a scenario on its first row and on no other. */
export function withRoundsFilled(rows: readonly Row[]): Row[] | undefined {
  const filled = filledDown(rows, 'round');
  const rounds = filled.map((row) => row.cell('round'));
  const starts = rounds.map((round, k) => round !== rounds[k - 1]);
  const count = starts.filter(Boolean).length;
  const inBlocks = count > 1 && 2 * count <= rows.length && new Set(rounds).size === count && rounds[0] !== '';
  return inBlocks && rows.every((row, k) => starts[k] === (row.cell('scenario') !== ''))
    ? filledDown(filled, 'scenario')
    : undefined;
}
