import { InputError, quote } from '../../../base/input/error.js';
import { parseNumber } from '../../../base/input/quantity.js';
import { thousands } from '../../../render/text/figures.js';

export function wholeNumber(what: string, text: string, least: number, most: number): number {
  const value = parseNumber(text.replace(/,(?=\d{3}\b)/g, ''));
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(`${what}: found ${quote(text)}, expected a whole number from ${least} to ${thousands(most)}.`);
}
