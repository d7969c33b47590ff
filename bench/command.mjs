// What the measuring commands share: their flags, and measuring and printing parts one after another.
import { cpus } from 'node:os';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../dist/base/input/error.js';
import { catalogue } from '../dist/hosts/node/files.js';
import { BUILD } from '../dist/hosts/node/package.js';
import { hashOf } from './matches/past.mjs';
import { bodyOf } from './output/markdown.mjs';

const LATEST_RELEASE = '6b387ad';

export function count(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Expected a whole number, 1 or more.');
  return Number(text);
}

const FLAGS = {
  games: new Option('--games <count>', 'the games for each figure, in place of its usual size').argParser(count),
  seed: new Option('--seed <text>', 'other dice'),
  system: new Option('--system <id>', 'only this system').choices(catalogue().systemIds),
  runs: new Option('--runs <count>', 'the runs of which each timing is the median').argParser(count).default(5),
  against: new Option('--against <commit>', 'the commit to time beside this one').default(LATEST_RELEASE),
};

/** The command line of `npm run SCRIPT`, with some of the shared flags, and perhaps the names of parts to pick from. */
export function commandOf(script, flags, names) {
  const command = new Command(`npm run ${script} --`);
  for (const flag of flags) command.addOption(FLAGS[flag]);
  return names ? command.addArgument(new Argument('[parts...]').choices(names)) : command;
}

export const namesOf = (parts) => parts.map(({ name }) => name);

/** The parts with these names in the order given, or with no names, all of them. */
export function partsNamed(parts, names) {
  return names.length > 0 ? [...new Set(names)].map((name) => parts.find((part) => part.name === name)) : parts;
}

/** What it takes to measure a part again, and for a timing, what it ran on. */
function sourceOf(part, settings) {
  const given = part.timed ? ['runs', ...(part.compares ? ['against'] : []), 'games'] : ['games', 'seed'];
  const flags = given.filter((flag) => settings[flag] !== undefined).map((flag) => ` --${flag} ${settings[flag]}`);
  const machine = part.timed ? `, Node ${process.version}, ${cpus().length} × ${cpus()[0].model.trim()}` : '';
  return { command: `npm run figures -- ${part.name}${flags.join('')}`, build: `engine ${BUILD.engine}${machine}` };
}

/** Prints each part as soon as it is measured, and hands it to `keep` too. A missed mark fails the command. */
export async function measureParts(parts, flags, keep) {
  const misses = [];
  try {
    // A bad commit is refused before any long work.
    const against = flags.against === undefined ? undefined : hashOf(flags.against).slice(0, 7);
    const settings = { ...flags, against, systems: flags.system ? [flags.system] : catalogue().systemIds };
    for (const part of parts) {
      const start = performance.now();
      const result = await part.measure(settings);
      if (result.skipped) {
        console.error(`Skipped ${part.name}: ${result.skipped}.`);
        continue;
      }
      const { command, build } = sourceOf(part, settings);
      const seconds = Math.round((performance.now() - start) / 1000);
      console.log(`## ${part.title}\n\n${bodyOf(result, `Measured in ${seconds} s, with ${build}.`)}\n`);
      keep?.(part, bodyOf(result, `From \`${command}\`, with ${build}.`));
      misses.push(...(result.missed ?? []));
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  }
  if (misses.length === 0) return;
  console.error(`Missed: ${misses.join('; ')}.`);
  process.exitCode = 1;
}
