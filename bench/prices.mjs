// Prices the generic rosters by self-play, writes the points into their files, and measures the styles on fresh seeds.
// `npm run prices -- SYSTEM…` takes only some systems. `--check` only measures, and `--seed TEXT` gives other dice.
// `--games N` sets the games that a system is priced on, and `--check-games N` those that it is measured on.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { mean } from 'simple-statistics';
import { keysFrom, Stream } from '../dist/base/random/stream.js';
import { findScenario } from '../dist/commands/common/files.js';
import { catalogue, DISK } from '../dist/hosts/node/files.js';
import { compile } from '../dist/rules/scenario/compile/compile.js';
import { measureParts } from './command.mjs';
import { styles } from './parts/styles.mjs';
import { fitWorths, settle } from './prices/fit.mjs';
import { builderOf, fightOf } from './prices/games.mjs';
import { playStyles, pricesOf, stylesOf } from './prices/play.mjs';
import { withPrices } from './prices/roster-file.mjs';

const { values: flags, positionals } = parseArgs({
  options: {
    check: { type: 'boolean' },
    games: { type: 'string', default: '6000' },
    'check-games': { type: 'string', default: '2000' },
    seed: { type: 'string', default: 'prices' },
  },
  allowPositionals: true,
});
/** Each round's share of the games. It plays at the last one's prices, and the fit takes in every round so far. */
const ROUNDS = [0.2, 0.3, 0.5];
/** How far each side's prices are moved, while pricing. */
const SPREAD = 0.15;
/** The armies that stand for a style in settling the prices. */
const SAMPLE = 200;

/** Each style's mean count of each unit. Every set of prices meets the same draws. */
function meanCountsIn(system) {
  const rules = compile(findScenario(DISK, fightOf(system)), {});
  const [stream, { army }] = [new Stream(), keysFrom(flags.seed)];
  return (prices) =>
    stylesOf(system).map((style) => {
      const draw = builderOf(system, style, prices, rules);
      const armies = Array.from({ length: SAMPLE }, (_, n) => draw(stream.open(army, n)).counts);
      return prices.map((_, u) => mean(armies.map((counts) => counts[u])));
    });
}

async function price(system, old) {
  const step = old.every((cost) => cost % 5 === 0) ? 5 : 1;
  const games = [];
  let [prices, played] = [old, 0];
  for (const part of ROUNDS) {
    const count = Math.ceil(part * Number(flags.games));
    games.push(...(await playStyles({ system, seed: flags.seed, prices, spread: SPREAD }, played, count)));
    played += count;
    prices = settle(fitWorths(games, old, stylesOf(system)), old, step, meanCountsIn(system));
    console.error(`${system}: priced on ${played} games.`);
  }
  return prices;
}

function write(id, prices) {
  const { system, roster } = catalogue().system(id);
  const file = new URL(`../scenarios/${id}/${system.armies.roster}`, import.meta.url);
  const byName = Object.fromEntries(roster.map(({ name }, u) => [name, prices[u]]));
  writeFileSync(file, withPrices(readFileSync(file, 'utf8'), byName));
  const changes = roster.flatMap(({ name, cost }, u) => (cost === prices[u] ? [] : `${name} ${cost} → ${prices[u]}`));
  console.log(`${system.name}: ${changes.join(', ') || 'no change'}.\n`);
}

for (const system of positionals.length > 0 ? positionals : catalogue().systemIds) {
  const prices = flags.check ? pricesOf(system) : await price(system, pricesOf(system));
  if (!flags.check) write(system, prices);
  const games = Number(flags['check-games']);
  await measureParts([styles], { system, games, seed: flags.seed, prices: { [system]: prices } });
}
