// A message that names an option or a command is made of parts, since each host has its own words for those.
import { shellWord } from './shell.js';

/** The options and commands that messages name, as the library does. A host must have a word for each. */
export type OptionName =
  | 'box'
  | 'column'
  | 'edgeLimit'
  | 'eventRounds'
  | 'games'
  | 'layout'
  | 'model'
  | 'pointsTable'
  | 'scenario'
  | 'tables'
  | 'terrain'
  | 'value'
  | 'vary'
  | 'with';
export type CommandName = 'results' | 'sweep';

/** An option, alone or with something to give it. */
export interface OptionPart {
  option: OptionName;
  /** For an option that takes pairs. */
  key?: string;
  value?: string;
  /** Stands for a value that the user is to supply, such as FILE. */
  placeholder?: string;
}

/** Options to give together. */
export interface OptionsPart {
  options: readonly OptionPart[];
}

/** A closing sentence, without its stop, that says which options would settle an error. */
export interface Remedy {
  remedy: Message;
  choices?: readonly OptionsPart[];
}

export type Part =
  | string
  | OptionPart
  | OptionsPart
  | Remedy
  | { command: CommandName }
  /** For where a sentence must be put another way, and not only name another thing. */
  | { commandLine: Message; page: Message };

/** Plain data, so that it can be stored. No host changes a string in it. */
export type Message = string | readonly Part[];

export function partsOf(said: Message | Part): Part[] {
  return [said].flat();
}

/** As a template literal, for values that may be parts or other messages. */
export function message(texts: TemplateStringsArray, ...values: (Message | Part | number)[]): Message {
  const inserted = values.map((value) => partsOf(typeof value === 'number' ? String(value) : value));
  return texts.flatMap((text, k) => [text, ...(inserted[k] ?? [])]).filter((part) => part !== '');
}

export function joined(messages: readonly Message[], separator: string): Message {
  return messages.flatMap((one, k) => [...(k > 0 ? [separator] : []), ...partsOf(one)]);
}

export function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

function optionText({ option, key, placeholder, value = placeholder }: OptionPart): string {
  return value === undefined
    ? flagOf(option)
    : `${flagOf(option)} ${shellWord(key === undefined ? value : `${key}=${value}`)}`;
}

function partText(part: Part): string {
  if (typeof part === 'string') return part;
  if ('option' in part) return optionText(part);
  if ('options' in part) return part.options.map(optionText).join(' ');
  if ('command' in part) return `"evenground ${part.command}"`;
  if ('commandLine' in part) return commandLineText(part.commandLine);
  const choices = part.choices?.map((choice) => `\n  ${partText(choice)}`).join('');
  return ` ${commandLineText(part.remedy)}${choices ? `:${choices}` : '.'}`;
}

/** The words of the command line, which the library and the reports use too. */
export function commandLineText(said: Message): string {
  return partsOf(said).map(partText).join('');
}
