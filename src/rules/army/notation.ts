// Figures as the games print them: nerve as 13/15, attacks as D6+8, a dash for none, and weapons as text.

import { InputError, quote } from '../../base/input/error.js';
import { parseNumber } from '../../base/input/quantity.js';
import type { Bounds, Row } from '../../base/input/sheets/row.js';
import type { Sheet } from '../../base/input/sheets/sheet.js';
import type { Source } from '../../base/input/text.js';
import { type Dice, highest, lowest, parseDice } from '../../base/random/dice.js';

export const DASH = /^([-–—−]{1,2}|n\/a|none)$/i;
/** A dash clears what a row would take from the unit that it is like. */
export const unlessDash = (text: string): string => (DASH.test(text) ? '' : text);
/** As in "5*", where a rule says more. */
const FOOTNOTE = /\s?[*†]{1,3}$/;

/** A figure from some of a cell's text. A dash is 0, where that is allowed. */
export function figureIn(row: Row, column: string, text: string, bounds: Bounds, none = bounds.min === 0): number {
  return none && DASH.test(text) ? 0 : row.numberIn(column, text.replace(FOOTNOTE, ''), bounds);
}

/** A number of attacks. Where they are rolled, `usual` is their average, rounded down. */
export interface Attacks {
  usual: number;
  rolled?: Dice;
}

export function attacksIn(row: Row, column: string, text: string, bounds: Bounds): Attacks {
  const rolled = parseDice(text.replace(FOOTNOTE, '').replace(/^(\d{1,3})\s?\+\s?(\d{0,2}d\d+)$/i, '$2+$1'));
  if (!rolled) return { usual: figureIn(row, column, text, bounds) };
  if (lowest(rolled) < 1 || highest(rolled) > bounds.max)
    throw row.fault(column, `found ${quote(text)}, expected dice that come to between 1 and ${bounds.max}.`);
  return { usual: Math.floor((lowest(rolled) + highest(rolled)) / 2), rolled };
}

export function nerveIn(row: Row, waver: Bounds, rout: Bounds): [waver: number, rout: number] {
  const text = row.undated('nerve', '9/11');
  const parts = text.split(/[/\\|⁄]|(?<=\d\s?)[-–](?=\s?\d)/).map((part) => part.trim());
  if (parts.length !== 2) {
    const fearless = Number.isNaN(parseNumber(text)) ? '-/17' : `-/${text}`;
    throw row.fault(
      'nerve',
      `found ${quote(text)}, expected waver and rout as in 13/15, or ${fearless} for a unit that never wavers.`,
    );
  }
  return [figureIn(row, 'nerve', parts[0] || '-', waver), figureIn(row, 'nerve', parts[1], rout)];
}

/** A list in which every nerve is one number is the fourth edition's. Alone, one such unit may be a slip. */
export function checkEdition({ name }: Source, { rows, has }: Sheet): void {
  const lone = rows.filter((row) => row.cell('nerve') !== '' && row.cell('rout') === '');
  if (lone.length < (has('sh') ? 1 : 2) || !lone.every((row) => /^\d\d?$/.test(row.cell('nerve')))) return;
  throw new InputError(
    `${name}: this seems to be a fourth-edition Kings of War list, since ${quote(lone[0].heading('nerve'))} holds one number for each unit. ` +
      'Evenground plays the third edition, where nerve is two, as in 13/15. Give it a list of that edition.',
  );
}
