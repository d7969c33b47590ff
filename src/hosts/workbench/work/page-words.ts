// A message in the page's words: a control for each option, and a view for each command.
import { listed, own } from '../../../base/input/error.js';
import {
  type CommandName,
  type Message,
  type OptionPart,
  type OptionsPart,
  type Part,
  partsOf,
  type Remedy,
} from '../../../base/input/message.js';
import { COLUMN_LABELS } from '../../../commands/common/results-file/columns.js';
import { CONTROL_LABELS } from './control-labels.js';
import type { ViewName } from './view.js';

const VIEWS: Readonly<Record<CommandName, ViewName>> = { results: 'Real results', sweep: 'Sweep' };

function columnWords(column: string, heading?: string): string {
  const which = heading === undefined ? 'the column' : heading === '' ? 'no column' : `"${heading}"`;
  return `${which} for ${own<string>(COLUMN_LABELS, column)?.toLowerCase() ?? column}`;
}

function optionWords({ option, key, value }: OptionPart): string {
  const control = `"${CONTROL_LABELS[option]}"`;
  if (option === 'column' && key !== undefined) return columnWords(key, value);
  if (value === undefined) return control;
  if (key === undefined) return `"${value}" under ${control}`;
  if (option !== 'value') return `"${value}" for ${key} under ${control}`;
  return `"${key.slice(key.indexOf(':') + 1)}" as ${value === 'a' || value === 'b' ? `side ${value}` : value}`;
}

/** Those that can be taken as they stand, with nothing left for the user to supply. */
export function readyChoices({ choices = [] }: Remedy): OptionsPart[] {
  return choices.filter(({ options }) => options.every(({ value }) => value !== undefined));
}

function partWords(part: Part): string {
  if (typeof part === 'string') return part;
  if ('option' in part) return optionWords(part);
  if ('options' in part) return listed(part.options.map(optionWords), 'and');
  if ('command' in part) return `"${VIEWS[part.command]}"`;
  if ('page' in part) return inPageWords(part.page);
  const choices = readyChoices(part).map(partWords).join('; or ');
  return ` ${inPageWords(part.remedy)}${choices && `: ${choices}`}.`;
}

export function inPageWords(said: Message): string {
  return partsOf(said).map(partWords).join('');
}

/** What is wrong, apart from what would settle it. */
export function problemAndRemedy(said: Message): { problem: string; remedy?: Remedy } {
  const isRemedy = (part: Part): part is Remedy => typeof part === 'object' && 'remedy' in part;
  const parts = partsOf(said);
  return { problem: inPageWords(parts.filter((part) => !isRemedy(part))), remedy: parts.find(isRemedy) };
}
