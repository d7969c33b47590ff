// Tells a list for the fourth edition of Kings of War, which is not played, from one for the third.
import { InputError, quote } from '../../base/input/error.js';
import type { Sheet } from '../../base/input/sheets/sheet.js';
import type { Source } from '../../base/input/text.js';
import { DASH, isOneFigure } from './notation.js';

const PLAYED = 'Evenground plays the third edition';

function refusal({ name }: Source, sign: string, more = ''): InputError {
  return new InputError(
    `${name}: this seems to be a fourth-edition Kings of War list, since ${sign}. ` +
      `${PLAYED}, where nerve is two figures, as in 13/15. Give it a list of that edition.${more}`,
  );
}

/** `game` is what a list builder's roster says that it is for. */
export function checkGameName(source: Source, game = ''): void {
  if (/kings of war|\bkow/i.test(game) && /(?<![\d.])4(th|e|\.0)?\b(?!\.\d)|\bfourth\b/i.test(game))
    throw refusal(source, `it is for ${quote(game)}`);
}

/** The fourth edition gives each unit one figure for nerve, and has Sh where the third has Ra. */
export function checkEdition(source: Source, { rows, has }: Sheet): void {
  const given = rows.filter((row) => row.cell('nerve') !== '' && !DASH.test(row.cell('nerve')));
  const lone = given.filter((row) => isOneFigure(row.cell('nerve')) && row.cell('rout') + row.cell('waver') === '');
  if (lone.length === 0 || lone.length < given.length) return;
  const sign = `${quote(lone[0].heading('nerve'))} holds one figure for each unit`;
  if (has('sh')) throw refusal(source, `it has a column "Sh", and ${sign}`);
  if (lone.length === 1) return;
  if (!has('ranged'))
    throw refusal(source, sign, ' If these are third-edition units that are all fearless, write -/17 for 17.');
  source.onPassedOver?.(
    `${source.name}: ${sign}, as in the fourth edition. ${PLAYED} only, and takes them all for fearless units of that one.`,
  );
}
