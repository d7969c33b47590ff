// The parts with which a message proposes a way to read a file of results.
import type { OptionPart, OptionsPart, Part } from '../../../base/input/message.js';

/** An option is added to a command, but chosen on the page. */
export const ADD: Part = { commandLine: 'add', page: 'choose' };
export const ADD_CAPITAL: Part = { commandLine: 'Add', page: 'Choose' };
export const VALUE_GIVES: Part = { commandLine: [{ option: 'value' }, ' gives'], page: 'Its meaning is given as' };

/** Without a heading, the user is to supply one. An empty one leaves the column unread. */
export function columnOption(name: string, heading?: string): OptionPart {
  return { option: 'column', key: name, ...(heading === undefined ? { placeholder: 'HEADING' } : { value: heading }) };
}

/** Without a meaning, the user is to supply one. */
export function valueOption(column: string, text: string, meaning?: string): OptionPart {
  const key = `${column}:${text}`;
  return { option: 'value', key, ...(meaning === undefined ? { placeholder: 'MEANING' } : { value: meaning }) };
}

/** Columns whose headings the user is to supply. */
export function columnOptions(...names: string[]): OptionsPart {
  return { options: names.map((name) => columnOption(name)) };
}
