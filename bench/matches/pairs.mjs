// A worker that plays pairs of games: one table and mirrored armies, with the two players in each seat in turn.
import { weightsWith } from '../../dist/bots/weights.js';
import { findScenario } from '../../dist/commands/common/files.js';
import { DISK } from '../../dist/hosts/node/files.js';
import { NOBODY } from '../../dist/rules/scenario/vocabulary.js';
import { TUNED_WEIGHTS } from '../../dist/sim/plan/tuned-weights.js';
import { Engine } from '../../dist/sim/play/engine.js';
import { MAKERS } from '../ladder-worker.mjs';
import { jobOf } from './jobs.mjs';

const TODAY = { BOTS: MAKERS, TUNED_WEIGHTS, weightsWith };

/** Sides that a scenario gives armies of their own keep them. */
function matchupIn(id) {
  const { a, b } = findScenario(DISK, id).file.sides ?? {};
  return [a, b].some((side) => side?.army_points ?? side?.army ?? side?.style) ? undefined : 'mirror';
}

/** For each scenario: its game, and each player's bot for each seat. */
async function seat({ players, scenarios, ...options }) {
  const armsOf = (id) => new Engine(jobOf({ ...options, scenarios: [id], matchup: matchupIn(id) })).arms;
  const sources = await Promise.all(players.map(({ module }) => (module ? import(module) : TODAY)));
  return scenarios.flatMap(armsOf).map(({ rules, stage, game, redraws }) => ({
    game,
    redraws,
    bots: players.map(({ bot, weights }, k) => {
      const source = sources[k];
      const own = source.weightsWith(source.TUNED_WEIGHTS[rules.battle.ruleset], weights);
      return game.battle.views.map((view) => source.BOTS[bot](view, stage.keys.bot, own));
    }),
  }));
}

let seated;

/** Counts the pairs by the half points that they gave the first player. `trial` changes each player's weights first. */
export default async function playPairs({ match, from, to, trial = [] }) {
  const id = JSON.stringify(match);
  if (seated?.id !== id) seated = { id, tables: await seat(match) };
  const counts = [0, 0, 0, 0, 0];
  for (let n = from; n < to; n++) {
    const { game, redraws, bots } = seated.tables[n % seated.tables.length];
    for (const [k, weights] of trial.entries()) for (const bot of bots[k]) bot.reweigh(weights);
    let halves = 0;
    for (const side of [0, 1]) {
      game.bots[side] = bots[0][side];
      game.bots[1 - side] = bots[1][1 - side];
      const { winner } = redraws.play(n).outcome;
      halves += winner === NOBODY ? 1 : 2 * Number(winner === side);
    }
    counts[halves]++;
  }
  return counts;
}
