// How long the small commands take, beside another commit's and a bare `node`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pastCommand } from '../matches/past.mjs';
import { whole } from '../output/cells.mjs';
import { alternate, CLI, call, medians, SCRATCH } from './timing.mjs';

/** These are so brief that they can be, and must be, timed more often. */
const TIMINGS_A_RUN = 5;

export function startUp({ runs, against }) {
  const past = pastCommand(against);
  const record = join(SCRATCH, 'record.yaml');
  writeFileSync(
    record,
    'format: 1\nscenario: dominate\npieces: [{id: 1, side: a, strength: 3, shape: {x: 36, y: 24, width: 4, depth: 3}}]',
  );
  const time = (words) => () => ({ milliseconds: 1000 * call(process.execPath, words).seconds });
  const timings = runs * TIMINGS_A_RUN;
  const rows = [['list'], ['score', record]].map((args) => {
    const { ours, theirs, ratio } = alternate(timings, time([CLI, ...args]), time([past, ...args]));
    const bare = medians(Array.from({ length: timings }, time(['-e', ''])));
    const [own, old, least] = [ours, theirs, bare].map(({ milliseconds }) => `${whole(milliseconds)} ms`);
    return [`\`${args[0]}\``, own, old, ratio.milliseconds.toFixed(2), least];
  });
  return {
    method: `\`list\`, and \`score\` on a record of one piece, each timed ${timings} times, beside the same in commit
      ${against} and beside Node doing nothing.`,
    tables: [{ header: ['Command', 'Time', `In ${against}`, 'Ratio', 'A bare `node`'], rows }],
  };
}
