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
    // A prime stride deals the tally out evenly, so that any stretch of games is much like the whole.
    const score = scores[(n * 761) % scores.length];
    const [a, b] = first === 0 ? score : score.toReversed();
    counting.countGame(first, [a, b], a === b ? -1 : Number(b > a), 'points', undefined, false);
  }
  for (const name of ['raw_spread', ...COURSE]) counting.measure(name, 1, to - from);
  return counting.tally(times(ZONE_COUNTS, () => to - from));
}

/** A terminal whose games end as stored tallies do. `nameFor(arm, index)` picks one for each scenario or setting. */
export function storedTallies(nameFor) {
  const play = async ({ plan, range }) => ({
    tally: plan.arms.map((arm, k) => tallyOf(scoresOf(nameFor(arm, k)), range)),
    milliseconds: 1,
  });
  return { startThreads: () => ({ lanes: 1, milliseconds: 200, play, close: async () => {} }) };
}

/** What a command prints, in one line, if its scenarios or settings end as these tallies do. The last serves for the rest. */
export async function saidOf(line, ...names) {
  const terminal = storedTallies((_, k) => names[k] ?? names.at(-1));
  const { stdout, stderr } = await evenground(`${line} --games ${scoresOf(names[0]).length}`, scratch(), terminal);
  return (stderr + stdout).replace(/\s+/g, ' ');
}
