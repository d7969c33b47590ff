// Gives a command stored results in place of games, so that what it says can be tested whatever the bots do.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { COURSE } from '../../src/sim/stats/metrics.js';
import { Counting } from '../../src/sim/stats/tally.js';
import { evenground, fixture, scratch, times } from './project.js';

const TALLIES = parse(readFileSync(fixture('tallies.yaml'), 'utf8'));
/** More than any scenario's zones need. Each is counted in every game, so that none is called idle. */
const ZONE_COUNTS = 40;

const scoresOf = (name) =>
  Object.entries(TALLIES[name]).flatMap(([score, games]) => Array(games).fill(score.split('-').map(Number)));

function tallyOf(scores, { from, to }) {
  const counting = new Counting();
  for (let n = from; n < to; n++) {
    const first = n % 2;
    const [a, b] = first === 0 ? scores[n] : scores[n].toReversed();
    counting.countGame(first, [a, b], a === b ? -1 : Number(b > a), 'points', undefined, false);
    for (const name of ['raw_spread', ...COURSE]) counting.measure(name, 1);
  }
  return counting.tally(times(ZONE_COUNTS, () => to - from));
}

/** What a command prints, in one line, if its scenarios or settings end as these tallies do. The last serves for the rest. */
export async function saidOf(line, ...names) {
  const scores = names.map(scoresOf);
  const startThreads = () => ({
    lanes: 1,
    milliseconds: 200,
    play: async ({ plan, range }) => ({
      tally: plan.arms.map((_, k) => tallyOf(scores[k] ?? scores.at(-1), range)),
      milliseconds: 1,
    }),
    close: async () => {},
  });
  const { stdout, stderr } = await evenground(`${line} --games ${scores[0].length}`, scratch(), { startThreads });
  return (stderr + stdout).replace(/\s+/g, ' ');
}
