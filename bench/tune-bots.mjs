// Tunes the bots' weights by self-play over all of a system's scenarios, and keeps the result only if it passes the gate.
// `npm run tune-bots -- [SYSTEM…] [--rounds N] [--pairs N] [--seed TEXT] [--workers N]`
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import seedrandom from 'seedrandom';
import { SteadyBot } from '../dist/bots/steady.js';
import { WEIGHTS } from '../dist/bots/weights.js';
import { catalogue } from '../dist/hosts/node/files.js';
import { TUNED_WEIGHTS } from '../dist/sim/plan/tuned-weights.js';
import { Engine } from '../dist/sim/play/engine.js';
import { jobOf, scenariosOf } from './matches/jobs.mjs';
import { playPairs, testMatch } from './matches/match.mjs';
import { shareOf } from './matches/sequential.mjs';
import { workers } from './matches/workers.mjs';
import { decimal } from './output/cells.mjs';
import { onBounds } from './tuning/bounds.mjs';

const FILE = fileURLToPath(new URL('../src/sim/plan/tuned-weights.ts', import.meta.url));
/** The pairs that are played with each set of trial weights. */
const TRIAL = 2;
const GATE = { bounds: [0.5, 0.52], most: 6000 };

const { values: flags, positionals } = parseArgs({
  options: {
    rounds: { type: 'string', default: '6' },
    pairs: { type: 'string', default: '2000' },
    seed: { type: 'string', default: 'tune' },
    workers: { type: 'string' },
  },
  allowPositionals: true,
});
workers(flags.workers && Number(flags.workers));
const mapWeights = (weights, figureOf) =>
  Object.fromEntries(Object.keys(weights).map((name, k) => [name, figureOf(name, k)]));
const inRange = (name, value) => Math.max(WEIGHTS[name][1], Math.min(WEIGHTS[name][2], value));

/** The weights that a system's games ever read. Chance alone would move the others. */
function weightsInUse(system) {
  const read = {};
  const note = (weights, name) => {
    if (name in WEIGHTS) read[name] = weights[name];
    return weights[name];
  };
  const watched = (view, key, weights) => new SteadyBot(view, key, new Proxy(weights, { get: note }));
  const job = jobOf({ scenarios: scenariosOf(system) });
  new Engine(job, [watched, watched]).play({ from: 0, to: 6 });
  return read;
}

/** How far a weight is tried each way: far enough to show in the results, and not so far as to spoil the bot. */
function stepOf(name, value) {
  const [, least, most] = WEIGHTS[name];
  return Math.min(0.2 * (most - least), Math.max(0.4 * Math.abs(value), (least > 0 ? 0.02 : 0.06) * (most - least)));
}

/** Moves every weight at once, up for one player and down for the other. Gives each one's effect, in standard errors. */
async function effectsAt(weights, match, random) {
  const trials = Array.from({ length: Math.ceil(Number(flags.pairs) / TRIAL) }, async (_, n) => {
    const signs = Object.keys(weights).map(() => (random() < 0.5 ? 1 : -1));
    const trial = [1, -1].map((way) =>
      mapWeights(weights, (name, k) => inRange(name, weights[name] + way * signs[k] * stepOf(name, weights[name]))),
    );
    const counts = await playPairs(match, TRIAL * n, TRIAL * (n + 1), trial);
    return { signs, edge: shareOf(counts).share - 0.5 };
  });
  const results = await Promise.all(trials);
  const error = Math.hypot(...results.map(({ edge }) => edge));
  return mapWeights(weights, (_, k) => results.reduce((sum, { signs, edge }) => sum + signs[k] * edge, 0) / error);
}

/** Gives where every weight ended, and as `changes` those that the rounds moved by more than chance would. */
async function tune(system, start) {
  const players = [{ bot: 'level' }, { bot: 'level' }];
  const random = seedrandom(`${flags.seed} ${system}`);
  const rounds = Number(flags.rounds);
  let weights = start;
  for (let round = 1; round <= rounds; round++) {
    const effects = await effectsAt(
      weights,
      { scenarios: scenariosOf(system), seed: `${flags.seed} ${round}`, players },
      random,
    );
    // Later rounds take shorter steps, so that a weight settles.
    const most = 1 - (0.5 * (round - 1)) / rounds;
    const pull = (effect) => most * Math.sign(effect) * Math.min(1, Math.max(0, Math.abs(effect) - 0.5) / 2.5);
    weights = mapWeights(weights, (name) =>
      inRange(name, weights[name] + pull(effects[name]) * stepOf(name, weights[name])),
    );
    const clear = Object.keys(weights).filter((name) => Math.abs(effects[name]) > 2.5);
    console.error(
      `${system}, round ${round}: ${clear.map((name) => `${name} ${weights[name].toPrecision(2)}`).join(', ')}`,
    );
  }
  const moved = Object.keys(weights).filter(
    (name) => Math.abs(weights[name] - start[name]) > 0.3 * Math.sqrt(rounds) * stepOf(name, start[name]),
  );
  const rounded = moved.map((name) => [name, inRange(name, Number(weights[name].toPrecision(2)))]);
  return { ended: weights, changes: Object.fromEntries(rounded) };
}

function save(ruleset, tuned) {
  const entry = new RegExp(`${ruleset}: \\{[^}]*\\}`);
  const lines = Object.entries(tuned).map(([name, value]) => `    ${name}: ${value},\n`);
  writeFileSync(FILE, readFileSync(FILE, 'utf8').replace(entry, `${ruleset}: {\n${lines.join('')}  }`));
}

for (const system of positionals.length > 0 ? positionals : catalogue().systemIds) {
  const ruleset = catalogue().system(system).system.battle.rules;
  const start = weightsInUse(system);
  const { ended, changes } = await tune(system, start);
  const players = [{ bot: 'level', weights: changes }, { bot: 'level' }];
  const match = { scenarios: scenariosOf(system), seed: `${flags.seed} gate`, players };
  const { pairs, verdict, ...share } = await testMatch(match, GATE);
  if (verdict === 'passes') save(ruleset, { ...TUNED_WEIGHTS[ruleset], ...changes });
  const outcome = verdict === 'passes' ? 'Kept' : 'Not kept';
  console.log(`${system}: ${decimal(share)} in ${pairs} fresh pairs. ${outcome}: ${JSON.stringify(changes)}`);
  // A weight may end on a bound in the search, or stay on one in the bot that is left.
  const left = verdict === 'passes' ? { ...start, ...changes } : start;
  const bound = new Set([ended, left].flatMap((weights) => onBounds(weights, WEIGHTS)));
  console.log(`${system}: ${bound.size > 0 ? `on a bound: ${[...bound].join('; ')}` : 'no weight is on a bound'}.`);
}
