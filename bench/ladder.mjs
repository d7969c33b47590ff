// Prints how strong the bots are, and how equal bots fare. With `--against COMMIT` it runs the gate instead.
// `considerations` is slow, and runs only when named.
import { InvalidArgumentError, Option } from 'commander';
import { BOT_NAMES } from '../dist/game/game.js';
import { commandOf, count, measureParts, namesOf, partsNamed } from './command.mjs';
import { bots } from './parts/bots.mjs';
import { considerations } from './parts/considerations.mjs';
import { gate } from './parts/gate.mjs';
import { packs } from './parts/packs.mjs';
import { scenarios } from './parts/scenarios.mjs';

const PARTS = [bots, scenarios, packs];

function bounds(text) {
  if (text === 'none') return [];
  const [low, high, ...more] = text.split(',').map(Number);
  if (more.length === 0 && low > 0 && low < high && high < 1) return [low, high];
  throw new InvalidArgumentError('Expected two shares, the lower first, or none.');
}

const command = commandOf('ladder', ['games', 'seed', 'system'], namesOf([...PARTS, considerations]))
  .option('--against <commit>', "run the gate: today's bot against that commit's")
  .addOption(new Option('--bot <name>', "the gate's bot").choices(BOT_NAMES).default('steady'))
  .option('--bounds <low,high>', 'the share that fails the gate and the share that passes', bounds, [0.49, 0.5])
  .option('--pairs <count>', 'the most pairs of games that the gate plays', count, 20_000)
  .parse();
const flags = command.opts();
const named = command.args.length > 0 ? partsNamed([...PARTS, considerations], command.args) : PARTS;
await measureParts(flags.against === undefined ? named : [gate, ...(command.args.length > 0 ? named : [])], flags);
