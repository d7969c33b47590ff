import { distance } from 'fastest-levenshtein';
import { commandLineText, type Message } from './message.js';

/** Something is wrong with what the user gave. The message says where, what was found and what was expected. */
export class InputError extends Error {
  override readonly name: string = 'InputError';

  /** `wording` is for a host that has other words than the command line's. */
  constructor(
    readonly wording: Message = '',
    options?: ErrorOptions,
  ) {
    super(commandLineText(wording), options);
  }
}

/** The armies or the terrain of one draw do not fit. Another draw may. */
export class Unplayable extends InputError {}

export type Path = readonly (string | number)[];

/** A fault at a key of some document. Whoever holds the document's text adds the file and line. */
export class FieldError extends InputError {
  constructor(
    readonly path: Path,
    readonly problem: string,
  ) {
    super(path.length > 0 ? `${pathText(path)}: ${problem}` : problem);
  }
}

function pathText(path: Path): string {
  return path.map((key, i) => (typeof key === 'number' ? `[${key + 1}]` : i > 0 ? `.${key}` : key)).join('');
}

/** A value as a message shows it: short, and on one line. */
export function quote(value: unknown): string {
  if (value === undefined || value === null) return 'nothing';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'object') return 'a group of keys';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}

export function listed(words: readonly string[], joiner = 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joiner} ${words.at(-1)}`;
}

/** The known name that `name` is most likely a slip for. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  const typed = name.slice(0, 80).toLowerCase();
  const slips = (candidate: string): number => distance(typed, candidate.toLowerCase());
  const [best] = known.toSorted((p, q) => slips(p) - slips(q));
  if (best !== undefined && slips(best) <= Math.max(typed.length > 3 ? 2 : 1, typed.length / 3)) return best;
  return typed.length > 3 ? known.find((candidate) => candidate.includes(typed)) : undefined;
}

/** Says that a name is unknown, and offers the nearest one, or all of them. */
export function unknown(what: string, name: string, known: Iterable<string>): string {
  const names = [...new Set(known)];
  const guess = nearest(name, names);
  if (guess !== undefined) return `unknown ${what} ${quote(name)}. Did you mean "${guess}"?`;
  if (names.length === 0) return `unknown ${what} ${quote(name)}. There are none here.`;
  const some = names.length > 24 ? [...names.slice(0, 24), 'another'] : names;
  return `unknown ${what} ${quote(name)}. Expected ${listed(some)}.`;
}

/** A record's own entry, so that a name such as "constructor" finds nothing. */
export function own<T>(entries: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return entries && Object.hasOwn(entries, name) ? entries[name] : undefined;
}

/** Does some work on a document's value, and gives any fault in a field its file and line. */
export function located<T>(document: { locate(path: Path): string }, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof FieldError) throw new InputError(`${document.locate(error.path)}: ${error.message}`);
    throw error;
  }
}
