// Gives a study the games that its shards hold, and plays none. The study may have changed since they were played.
import type { Arm, Range } from '../../../sim/plan/plan.js';
import { type Fields, type Journal, keyOf } from '../../../sim/play/journal.js';
import { addTally, type Tally } from '../../../sim/stats/tally.js';
import { type Job, Lab, type Trial } from '../../../sim/study/lab.js';
import { fingerprint } from '../fingerprint.js';

/** Bounds the search for one entry's arms among those of a study that has gained some. */
const MOST_TRIES = 20_000;

/** One entry of the journals, summed over the shards. */
interface Entry {
  key: string;
  range: Range;
  fields: Fields;
  tally: Tally;
}

const withBase = (trial: Trial): Trial[] => (trial.base ? [trial.base, trial] : [trial]);
const only = (arm: Arm, fields: string[]): object =>
  Object.fromEntries(Object.entries(arm).filter(([field]) => fields.includes(field)));

/** Each way to take trials in order until they have so many arms, passing over exactly `skips` on the way. */
function* choices(trials: readonly Trial[], arms: number, skips: number): Iterable<Trial[]> {
  if (arms === 0 && skips === 0) yield [];
  if (arms <= 0 || trials.flatMap(withBase).length < arms + skips) return;
  const [first, ...rest] = trials;
  for (const more of choices(rest, arms - withBase(first).length, skips)) yield [first, ...more];
  if (skips > 0) yield* choices(rest, arms, skips - 1);
}

/** Leaves out a trial that differs from another only by a later field: the games are the other's. */
function knowable(trials: readonly Trial[], fields: string[]): Trial[] {
  const names = trials.map((trial) => JSON.stringify(withBase(trial).map(({ arm }) => only(arm, fields))));
  const sizes = trials.map(({ arm }) => Object.values(arm).filter((value) => value !== undefined).length);
  return trials.filter((_, k) => !names.some((name, j) => sizes[j] < sizes[k] && name === names[k]));
}

export class MergedLab extends Lab {
  /** The trials that the shards know nothing of. They are left with no games. */
  readonly unplayed = new Set<Trial>();
  private readonly entries: Set<Entry>;

  /** `asStored` gives a plan in the shape that the journals' keys were made from. */
  constructor(
    job: Job,
    journals: readonly Journal[],
    private readonly asStored: (plan: object) => object,
  ) {
    super(job, () => Promise.reject(new Error('Merging plays no games.')));
    this.entries = new Set(
      Object.entries(journals[0]).map(([key, { fields }]) => {
        const parts = journals.map((journal) => journal[key]);
        const done = parts.flatMap((part) => part.done).sort((p, q) => p.from - q.from);
        const range = { from: done[0].from, to: done[done.length - 1].to };
        return { key, range, fields, tally: parts.reduce<Tally>((sum, { tally }) => addTally(sum, tally), []) };
      }),
    );
  }

  override async play(trials: readonly Trial[], games: number): Promise<void> {
    const waiting = (): Trial[] => trials.filter((trial) => trial.games < games);
    for (const entry of this.entries) {
      if (entry.range.to !== games) continue;
      const due = waiting().filter((trial) => trial.games === entry.range.from);
      const played = this.trialsOf(entry, knowable(due, entry.fields.arm))?.flatMap(withBase);
      if (!played) continue;
      this.entries.delete(entry);
      addTally(
        played.map(({ tally }) => tally),
        entry.tally,
      );
      for (const trial of played) {
        trial.games = games;
        this.trials.add(trial);
      }
      this.played += played.length * (games - entry.range.from);
    }
    for (const trial of waiting()) this.unplayed.add(trial);
  }

  /** An entry's key proves whose games it holds, so they are never given to another trial. */
  private trialsOf({ key, range, fields, tally }: Entry, trials: readonly Trial[]): Trial[] | undefined {
    let tries = 0;
    for (let skips = 0; skips < trials.length; skips++) {
      for (const chosen of choices(trials, tally.length, skips)) {
        const { seed, arms } = this.planOf(chosen);
        const all: Record<string, unknown> = { ...this.job, seed, arms: arms.map((arm) => only(arm, fields.arm)) };
        const plan = Object.fromEntries(fields.plan.map((field) => [field, all[field]]));
        if (keyOf(fingerprint, this.asStored(plan), range) === key) return chosen;
        if (++tries === MOST_TRIES) return undefined;
      }
    }
    return undefined;
  }
}
