// What each of `steady`'s considerations wins: the whole bot against itself with that one switched off.
import { CONSIDERATIONS } from '../../dist/bots/considerations/all.js';
import { Engine } from '../../dist/sim/play/engine.js';
import { examplesOf, jobOf, scenariosOf, systemName } from '../matches/jobs.mjs';
import { addCounts, estimateOf, playUntil } from '../matches/match.mjs';
import { decimal, whole } from '../output/cells.mjs';

const MOST_GAMES = 4000;
/** The games of each scenario that show which considerations have a part in it. */
const SAMPLE = 8;
/** A match looks this often, in pairs, and stops once the share is above 0.5 by so many times its margin. */
const [LOOK, CLEAR] = [50, 1.5];

/** The considerations that have an opinion of some piece, in a few games of a scenario. */
function heardIn(scenario) {
  const heard = new Set();
  const usual = { ...CONSIDERATIONS };
  for (const [name, consider] of Object.entries(usual)) {
    CONSIDERATIONS[name] = (plan) => {
      const made = consider(plan);
      const opinionOf = (mover) => {
        const opinion = made.opinionOf(mover);
        if (opinion) heard.add(name);
        return opinion;
      };
      return made && { ...made, opinionOf };
    };
  }
  const engine = new Engine(jobOf({ scenarios: [scenario] }));
  Object.assign(CONSIDERATIONS, usual);
  engine.play({ from: 0, to: SAMPLE });
  return heard;
}

function isClear(counts) {
  const { value, lo } = estimateOf(counts);
  return value - 0.5 > CLEAR * (value - lo);
}

export const considerations = {
  name: 'considerations',
  title: 'What the bot bears in mind',
  async measure({ systems, games = MOST_GAMES, seed = 'considerations' }) {
    const heard = systems.map((system) =>
      [...scenariosOf(system), ...examplesOf(system)].map((id) => ({ id, names: heardIn(id) })),
    );
    const rows = [];
    for (const name of Object.keys(CONSIDERATIONS)) {
      const parts = heard.map((scenarios) => scenarios.flatMap(({ id, names }) => (names.has(name) ? id : [])));
      const used = parts.filter((scenarios) => scenarios.length > 0);
      if (used.length === 0) continue;
      const size = { most: Math.ceil(games / 2 / used.length), step: LOOK, isDone: isClear };
      const players = [{ bot: 'steady' }, { bot: 'steady', weights: { without: [name] } }];
      const counts = [];
      for (const scenarios of parts)
        counts.push(scenarios.length > 0 ? await playUntil({ scenarios, seed, players }, size) : undefined);
      const all = estimateOf(addCounts(counts.filter(Boolean)));
      const shares = counts.map((own) => decimal(own && estimateOf(own)));
      rows.push([`\`${name}\``, whole(used.flat().length), whole(2 * all.pairs), ...shares, decimal(all)]);
    }
    return {
      method: `The share that \`steady\` takes from itself with one consideration switched off, so 0.5 means that it wins
        nothing. Each is tried in the scenarios, packs and examples in which it has a part, for ${whole(games)} games at
        most, shared between the systems. A system's match stops early once the gain is clear, which flatters it a little.`,
      tables: [{ header: ['Consideration', 'Scenarios', 'Games', ...systems.map(systemName), 'All'], rows }],
    };
  },
};
