import { flagOf } from '../../base/input/message.js';
import { shellWord } from '../../base/input/shell.js';
import type { Options } from './options.js';

function wordsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value;
  return typeof value === 'object' && value ? Object.entries(value).map((pair) => pair.join('=')) : [String(value)];
}

/** A command that sh and cmd.exe read back as these values, and that so plays the same games. */
export function commandLine({ name, options }: { name: string; options: Options }, values: object): string {
  const printed = Object.entries(values).filter(
    ([key, value]) => value !== undefined && value !== false && value !== options[key].usual && !options[key].unprinted,
  );
  const args = printed.flatMap(([key, value]) => (options[key].argument ? wordsOf(value) : []));
  const flags = printed.flatMap(([key, value]) => {
    if (options[key].argument) return [];
    return value === true ? [flagOf(key)] : wordsOf(value).flatMap((word) => [flagOf(key), word]);
  });
  return ['evenground', name, ...args, ...flags].map(shellWord).join(' ');
}
