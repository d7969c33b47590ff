// The one rule by which every sheet's rows of totals are told from its data.
import { plain } from '../text.js';

const SUMS = /^((sub)?totals?|sums?|averages?|avg|mean)$/;
/** What stands beside such a word in a label, as in "Grand total" and "Total points spent". */
const BESIDE =
  /^(grand|sub|overall|running|of|all|army|list|points?|pts|costs?|spent|used|count|units?|models?|terrain|pieces?|games?|\d+)$/;

const wordsIn = (cell: string): string[] => cell.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const singular = (name: string): string => plain(name).replace(/s$/, '');

/**
 * The label of each row that sums others up. Such a row has no words but its label in the `wanted` columns. A label is
 * "Total" or the like, alone or with what it sums: "Loot total" is one only in a sheet that has a "Loot".
 */
export function totalsLabels(rows: readonly (readonly string[])[], wanted: readonly number[]): (string | undefined)[] {
  const texts = rows.map((cells) => wanted.map((k) => cells[k] ?? '').filter((cell) => /^[^\d#]*\p{L}/u.test(cell)));
  const names = new Set(texts.flat().map(singular));
  const sums = (cell: string): boolean => wordsIn(cell).some((word) => SUMS.test(word));
  const isLabel = (cell: string): boolean => {
    const rest = wordsIn(cell).filter((word) => !SUMS.test(word));
    return sums(cell) && (rest.every((word) => BESIDE.test(word)) || names.has(singular(rest.join(''))));
  };
  return rows.map((cells, row) => {
    if (texts[row].length > 0) return texts[row].every(isLabel) ? texts[row][0] : undefined;
    const first = cells.findIndex((cell) => cell !== '');
    return !wanted.includes(first) && sums(cells[first]) ? cells[first] : undefined;
  });
}
