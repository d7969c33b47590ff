// The gate: today's bots against an earlier commit's, both in today's engine.
import { scenariosOf, systemName } from '../matches/jobs.mjs';
import { testMatch } from '../matches/match.mjs';
import { pastBots } from '../matches/past.mjs';
import { decimal, whole } from '../output/cells.mjs';

export const gate = {
  name: 'gate',
  title: 'The gate',
  async measure({ against, systems, bot, bounds, pairs, seed = 'gate' }) {
    const players = [{ bot }, { bot, module: await pastBots(against) }];
    const test = { bounds: bounds.length > 0 ? bounds : undefined, most: pairs };
    const [rows, missed] = [[], []];
    for (const system of systems) {
      const share = await testMatch({ scenarios: scenariosOf(system), seed, players }, test);
      const verdict = test.bounds ? (share.verdict ?? 'undecided') : '';
      rows.push([systemName(system), whole(share.pairs), decimal(share), verdict]);
      if (test.bounds && verdict !== 'passes') missed.push(`The gate in ${systemName(system)}`);
    }
    return {
      method: `Today's \`${bot}\` plays that of ${against} over all of a system's scenarios, with the seats swapped.`,
      tables: [{ header: ['System', 'Pairs', `Share against ${against}`, 'Verdict'], rows }],
      missed,
    };
  },
};
