// Sets two styles or two bots against each other. Each takes both sides, so that a side's edge is not taken for its own.
import { mean, sum } from 'simple-statistics';
import type { Arm } from '../plan/plan.js';
import { complement, type Estimate, TAIL } from '../stats/intervals.js';
import { type FigureOf, withRange } from '../stats/ranges.js';
import { blanksIn, mostlyBlank } from './blank.js';
import type { Job, Lab, Trial } from './lab.js';

export interface ContestJob extends Job {
  /** For shards whose study gave each rival one side only, and left out no variation. Merging can use no other games. */
  oneSided?: true;
}

/** The one in question, and its opponent. */
type Rivals = Required<Pick<Arm, 'armies'>> | Required<Pick<Arm, 'bots'>>;

/** The mean of figures from separate games. */
function meanOf(figures: readonly Estimate[]): Estimate {
  if (figures.length === 1) return figures[0];
  const value = mean(figures.map((figure) => figure.value));
  const error = (end: 'lo' | 'hi'): number =>
    Math.hypot(...figures.map((figure) => figure[end] - figure.value)) / figures.length;
  return { value, lo: value - error('lo'), hi: value + error('hi') };
}

export class Contest {
  /** With the one in question as side a, and then as side b. */
  readonly trials: readonly Trial[];
  /** The most games for each trial. It is even, so that each side goes first as often. */
  readonly most: number;

  constructor(lab: Lab, arm: Arm, rivals: Rivals) {
    const { games, seed, oneSided }: ContestJob = lab.job;
    const swapped: Rivals =
      'bots' in rivals ? { bots: [rivals.bots[1], rivals.bots[0]] } : { armies: [rivals.armies[1], rivals.armies[0]] };
    // With a seed of its own, the second trial's luck is independent of the first's.
    const trials = [lab.trial({ ...arm, ...rivals }), lab.trial({ ...arm, ...swapped }, undefined, `${seed} swapped`)];
    this.trials = oneSided ? trials.slice(0, 1) : trials;
    this.most = oneSided ? games : Math.min(games, 2 * Math.ceil(games / 4));
  }

  get games(): number {
    return sum(this.trials.map(({ games }) => games));
  }

  /** A trial that cannot be played, if there is one. */
  get unplayable(): Trial | undefined {
    return this.trials.find(({ unplayable }) => unplayable);
  }

  /** Whether most of its games are scoreless or drawn, so that its share shows nothing. */
  get blank(): boolean {
    return mostlyBlank(blanksIn(this.trials));
  }

  /** Side a's share over the trials, each as `seen` from that trial's side. */
  private shareOver(seen: (share: Estimate, side: number) => Estimate): FigureOf {
    return (tail, under) => {
      const shares = this.trials.flatMap((trial) => trial.estimate('a_share', tail, under) ?? []);
      return shares.length < this.trials.length ? undefined : meanOf(shares.map(seen));
    };
  }

  /** What the one in question takes, over both sides. */
  readonly shareOf = this.shareOver((share, side) => (side === 0 ? share : complement(share)));

  /** The same over all of its games, with any range. */
  share(tail = TAIL): Estimate {
    return withRange(this.shareOf, tail) as Estimate;
  }

  /** What side a takes, whoever has it. */
  sideShare(): Estimate {
    return withRange(this.shareOver((share) => share)) as Estimate;
  }
}

/** How many games each trial should have: its contest's number, or else the job's. */
export function gamesAmong(lab: Lab, contests: readonly Contest[]): (trial: Trial) => number {
  return (trial) => contests.find(({ trials }) => trials.includes(trial))?.most ?? lab.job.games;
}

/** As `Lab.fill`, for trials that may belong to these contests. */
export async function fillWith(lab: Lab, trials: readonly Trial[], contests: readonly Contest[]): Promise<void> {
  const gamesOf = gamesAmong(lab, contests);
  // Merging finds a shard's trials by their order, so those that are played together are asked for together.
  const batchOf = (trial: Trial): string => `${gamesOf(trial)} ${trial.seed}`;
  for (const batch of new Set(trials.map(batchOf))) {
    const alike = trials.filter((trial) => batchOf(trial) === batch);
    await lab.fill(alike, false, gamesOf(alike[0]));
  }
}
