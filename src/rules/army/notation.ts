// Figures as the games print them: nerve as 13/15, attacks as D6+8, a dash for none, and weapons as text.

import { quote } from '../../base/input/error.js';
import type { Bounds, Row } from '../../base/input/sheets/row.js';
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

export const isOneFigure = (nerve: string): boolean => /^\d\d?([.,]0+)?$/.test(nerve.replace(FOOTNOTE, ''));

export function nerveIn(row: Row, waver: Bounds, rout: Bounds): [waver: number, rout: number] {
  const text = row.undated('nerve', '9/11');
  if (isOneFigure(text)) {
    if (row.cell('waver') === '') row.readAs(`the nerve ${quote(text)}`, `-/${text}, for a unit that never wavers`);
    return [0, figureIn(row, 'nerve', text, rout)];
  }
  const parts = text.split(/[/\\|⁄]|(?<=\d\s?)[-–](?=\s?\d)/).map((part) => part.trim());
  if (parts.length !== 2) {
    throw row.fault(
      'nerve',
      `found ${quote(text)}, expected waver and rout as in 13/15, or -/17 for a unit that never wavers.`,
    );
  }
  return [figureIn(row, 'nerve', parts[0] || '-', waver), figureIn(row, 'nerve', parts[1], rout)];
}
