// Gives a study the games that its shards hold, and plays none. The study may have changed since they were played.
import type { FindParts } from '../../../migrations/journal.js';
import type { Arm, Range } from '../../../sim/plan/plan.js';
import { type Journal, keyOf, type TrialPart } from '../../../sim/play/journal.js';
import { addTally, type Tally } from '../../../sim/stats/tally.js';
import { type Job, Lab, type Trial } from '../../../sim/study/lab.js';
import { fingerprint } from '../fingerprint.js';

/** One entry of the journals, summed over the shards. Its `trials` are those whose games are not yet given out. */
interface Entry extends Omit<Journal[string], 'done'> {
  key: string;
  range: Range;
  findParts?: FindParts;
}

type Part = TrialPart & { trial: Trial; key: string };

const withBase = (trial: Trial): Trial[] => (trial.base ? [trial.base, trial] : [trial]);
const only = (arm: Arm, fields: string[]): Arm =>
  Object.fromEntries(Object.entries(arm).filter(([field]) => fields.includes(field))) as Arm;

export class MergedLab extends Lab {
  /** The trials that the shards know nothing of. They are left with no games. */
  readonly unplayed = new Set<Trial>();
  private readonly entries: Entry[];

  /** `asStored` gives a plan in the shape that the journals' keys were made from. */
  constructor(
    job: Job,
    journals: readonly Journal[],
    private readonly asStored: (plan: object) => object,
  ) {
    super(job, () => Promise.reject(new Error('Merging plays no games.')));
    this.entries = Object.entries(journals[0]).map(([key, entry]) => {
      const parts = journals.map((journal) => journal[key]);
      const done = parts.flatMap((part) => part.done).sort((p, q) => p.from - q.from);
      const range = { from: done[0].from, to: done[done.length - 1].to };
      return { ...entry, key, range, tally: parts.reduce<Tally>((sum, { tally }) => addTally(sum, tally), []) };
    });
  }

  override async play(trials: readonly Trial[], games: number): Promise<void> {
    for (const entry of this.entries) {
      const { from, to } = entry.range;
      if (to !== games || (entry.trials.length === 0 && !entry.findParts)) continue;
      const due = trials.filter((trial) => trial.games === from);
      const parts = this.partsOf(due, entry.armFields);
      this.nameTrials(entry, parts);
      for (const part of parts) this.giveGames(entry, part);
    }
    for (const trial of trials) if (trial.games < games) this.unplayed.add(trial);
  }

  /** Leaves out a trial that differs from another only by a later field: the games are the other's. */
  private partsOf(trials: readonly Trial[], fields: string[]): Part[] {
    const all = trials.map((trial) => {
      const { seed, arms } = this.planOf([trial]);
      const part = { seed, arms: arms.map((arm) => only(arm, fields)) };
      const size = Object.values(trial.arm).filter((value) => value !== undefined).length;
      return { ...part, trial, size, key: fingerprint(this.asStored(part)) };
    });
    const least = new Map<string, number>();
    for (const { key, size } of all) least.set(key, Math.min(size, least.get(key) ?? size));
    return all.filter(({ key, size }) => size === least.get(key));
  }

  /** For an entry that a migration left to be searched. */
  private nameTrials(entry: Entry, parts: readonly Part[]): void {
    const isWhole = (plan: object): boolean => keyOf(fingerprint, this.asStored(plan), entry.range) === entry.key;
    const found = entry.findParts?.(parts, isWhole) ?? [];
    if (found.length === 0) return;
    entry.findParts = undefined;
    entry.trials = found.map(({ key }, k) => ({ key, at: found.slice(0, k).flatMap(({ arms }) => arms).length }));
  }

  /** A trial's key proves whose games they are, so they are never given to another. */
  private giveGames(entry: Entry, { key, trial }: Part): void {
    const held = entry.trials.find((one) => one.key === key);
    if (!held) return;
    entry.trials = entry.trials.filter((one) => one !== held);
    const played = withBase(trial);
    addTally(
      played.map(({ tally }) => tally),
      entry.tally.slice(held.at, held.at + played.length),
    );
    for (const one of played) {
      one.games = entry.range.to;
      this.trials.add(one);
    }
    this.played += played.length * (entry.range.to - entry.range.from);
  }
}
