// Makes a command's arguments, flags and help from its declared options, and reads them back.
import { Option as Flag, type Command as Parser } from 'commander';
import { FieldError, InputError, quote } from '../../base/input/error.js';
import { flagOf } from '../../base/input/message.js';
import { type Checked, checkOptions, type Option, type Options } from '../../commands/common/options.js';
import { QUEUE_VARIABLE } from '../../commands/common/simulation-options.js';

function flagFor(key: string, { about, value, bare, repeats, negated, preset }: Option): Flag {
  const name = negated ? flagOf(key).replace('--', '--no-') : flagOf(key);
  const valued = bare ? `${name} [${value}]` : `${name} <${value}>`;
  const flag = new Flag(value ? valued : name, repeats ? `${about}; repeatable` : about);
  if (repeats) flag.argParser((word: string, earlier: string[] = []) => [...earlier, word]);
  if (preset) flag.default(preset);
  return flag;
}

export function declareOptions(parser: Parser, options: Options): Parser {
  for (const [key, option] of Object.entries(options)) {
    if (option.argument) parser.argument(option.argument, option.about);
    else parser.addOption(flagFor(key, option));
  }
  return parser;
}

function parsePairs(key: string, pairs: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const at = pair.indexOf('=');
      if (at < 1) throw new InputError(`${flagOf(key)}: found ${quote(pair)}, expected name=value, such as rounds=5.`);
      return [pair.slice(0, at).trim(), pair.slice(at + 1)];
    }),
  );
}

/** Any other value may be quoted in a message or saved in a report, password and all. */
function refuseStrayAddress(parser: Parser): void {
  const { queue: _, ...others } = parser.opts();
  if (/rediss?:\/\//i.test(JSON.stringify([parser.args, others])))
    throw new InputError(
      `Found a queue's address where another value was expected. Put it in ${QUEUE_VARIABLE}, and give --queue.`,
    );
}

/** Checks what was typed, and names a faulty flag as it is typed. */
export function readOptions<O extends Options>(parser: Parser, options: O): Checked<O> {
  refuseStrayAddress(parser);
  const args = Object.keys(options).filter((key) => options[key].argument);
  const given = [
    ...args.map((key, k) => [key, parser.processedArgs[k]]),
    ...Object.entries(parser.opts()).map(([key, value]) => [
      key,
      options[key].repeats === 'pairs' ? parsePairs(key, value) : value,
    ]),
  ];
  try {
    return checkOptions(options, Object.fromEntries(given));
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    const key = String(error.path[0]);
    throw new InputError(`${args.includes(key) ? key : flagOf(key)}: ${error.problem}`);
  }
}
