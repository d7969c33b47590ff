// Plays a scenario as it stands, with its causes swapped in every combination, and as a plain fight.
// What it plays never hangs on how the games go, so it can be cut into shards.
import { max, sum } from 'simple-statistics';
import { BOTH, SIDES } from '../../rules/scenario/vocabulary.js';
import { type Arm, scenarioOf } from '../../sim/plan/plan.js';
import { partOf, weightsFor } from '../../sim/stats/attribution.js';
import { leavesOutZero } from '../../sim/stats/difference.js';
import { type Estimate, type Results, TAIL } from '../../sim/stats/intervals.js';
import { countsOf } from '../../sim/stats/summary.js';
import { type Cause, causesOf, withSwapped } from '../../sim/study/causes.js';
import type { Lab, Trial } from '../../sim/study/lab.js';

export interface Effect extends Estimate {
  cause: Cause | 'turn-order';
  /** `probable`: its own interval leaves out 0, but not after allowing for the other causes. */
  verdict: 'real' | 'probable' | 'open';
}

export interface Explanation {
  own: Trial;
  /** The largest first. They add up to the judged share, less a half. */
  effects: Effect[];
  /** The causes that were not swapped, and so count with the turn order: those that left a game unplayable, and any too many. */
  unplayable: Cause[];
  surplus: Cause[];
  /** Absent unless each side draws its own army. */
  plain?: Trial;
}

/** Each doubles the ways to play. */
const MOST_CAUSES = 7;
/** All the games, as a multiple of those of the scenario as it stands. */
const EFFORT = 3.6;
/** So that each temperament goes first and second equally often. */
const GAMES_STEP = 6;

/** The same game, table and styles, in which only army points destroyed count. */
function plainFight(lab: Lab, arm: Arm): Arm {
  const { file, system } = scenarioOf(lab.job, arm);
  const { format, id, params, endings } = file;
  const general = system.pieces.roles?.find((role) => role === endings?.lose_last);
  const [ofA, ofB] = BOTH.map((side) => file.sides?.[SIDES[side]]?.army_points);
  const size = { army_points: ofA ?? 'army_points' };
  return {
    ...arm,
    scenario: {
      ...{ format, id, name: 'a plain fight', system: file.system, params },
      ...((ofA ?? ofB) !== undefined && { sides: { a: size, b: size } }),
      scoring: [{ when: 'game-end', points: 'destroyed' }],
      endings: { lose_last: general },
    },
    layout: arm.layout?.map(({ token: _, ...piece }) => piece),
    followed: true,
  };
}

function resultsOf({ evidence, rules }: Trial): Results {
  const row = countsOf(evidence.cells);
  const [wins, losses] = rules.hasSides ? [row.a_wins, row.b_wins] : [row.first_wins, row.second_wins];
  return { wins, draws: row.draws, losses };
}

/** A trial for each way but the first, which is the scenario as it stands. A cause is given up if an army then finds no room. */
function waysOf(lab: Lab, own: Trial, wanted: readonly Cause[]): { causes: readonly Cause[]; trials: Trial[] } {
  const swappedIn = (way: number): Cause[] => wanted.filter((_, k) => way & (1 << k));
  const trials = Array.from({ length: 2 ** wanted.length - 1 }, (_, k) =>
    lab.trial(
      withSwapped(lab.job.arms[0], own.rules, swappedIn(k + 1)),
      undefined,
      `${lab.job.seed} ${swappedIn(k + 1).join(' ')}`,
    ),
  );
  if (lab.screen(trials).length === trials.length) {
    for (const trial of trials) trial.optional = false;
    return { causes: wanted, trials };
  }
  const fails = [false, ...trials.map(({ unplayable }) => unplayable !== undefined)];
  // The cause to blame is the one whose swap most often makes the difference.
  const blame = wanted.map((_, k) => fails.filter((failed, way) => failed !== fails[way ^ (1 << k)]).length);
  return waysOf(lab, own, wanted.toSpliced(blame.lastIndexOf(max(blame)), 1));
}

/** `ways` has the results of each way of playing, in the order of `weightsFor`. */
export function effectsOf(causes: readonly Cause[], ways: readonly Results[]): Effect[] {
  const weights = weightsFor(causes.length);
  const effects = [...causes, 'turn-order' as const].map((cause, k): Effect => {
    const [strict, figure] = [TAIL / weights.length, TAIL].map((tail) => partOf(weights[k], ways, tail));
    return { cause, ...figure, verdict: leavesOutZero(strict) ? 'real' : leavesOutZero(figure) ? 'probable' : 'open' };
  });
  return effects.sort((p, q) => Math.abs(q.value) - Math.abs(p.value));
}

export async function explain(lab: Lab): Promise<Explanation> {
  const { job } = lab;
  const [arm] = job.arms;
  const own = lab.trial({ ...arm, sketched: true, followed: true });
  if (job.precision) await lab.fill([own]);
  const games = own.games || job.games;
  const drawn = job.matchup === 'mixed' && arm.armies.every(({ units }) => !units);
  const [plain] = lab.screen(drawn ? [lab.trial(plainFight(lab, arm), undefined, `${job.seed} plain`)] : []);
  const found = causesOf(job, arm);
  const { causes, trials } = waysOf(lab, own, found.slice(0, MOST_CAUSES));

  // A way gets games in proportion to its weight in the answer.
  const weights = weightsFor(causes.length);
  const sways = trials.map((_, k) => Math.sqrt(sum(weights.map((ofCause) => ofCause[k + 1] ** 2))));
  const spare = games * (EFFORT - (plain ? 2 : 1));
  const gamesOf = (trial: Trial): number => {
    const due = (spare * sways[trials.indexOf(trial)]) / sum(sways);
    return trials.includes(trial) ? Math.min(games, GAMES_STEP * Math.max(1, Math.round(due / GAMES_STEP))) : games;
  };
  const all = [own, ...trials, ...(plain ? [plain] : [])];
  await lab.expect(all, gamesOf);
  for (const trial of all) await lab.play([trial], gamesOf(trial));

  return {
    own,
    effects: effectsOf(causes, [own, ...trials].map(resultsOf)),
    unplayable: found.slice(0, MOST_CAUSES).filter((cause) => !causes.includes(cause)),
    surplus: found.slice(MOST_CAUSES),
    plain: plain?.unplayable ? undefined : plain,
  };
}
