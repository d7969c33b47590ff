// What has been played so far. A study asks for the same games whenever it is run, so its journal is all that it takes to
// resume it, or to join its shards.
import { InputError } from '../../base/input/error.js';
import { Interrupted, type Plan, type Range, type Runner } from '../plan/plan.js';
import { addTally, type Tally } from '../stats/tally.js';
import { dispatch, type Workers } from './dispatch.js';

interface Entry {
  /** The games done, in order and merged, and their sum. */
  done: Range[];
  tally: Tally;
  /** Each trial's key, and where its arms start in the tally. */
  trials: { key: string; at: number }[];
  /** The names of the arms' fields. With them, a version that has more can still make a trial's key. */
  armFields: string[];
}

/** By the plan and range that were asked for. */
export type Journal = Record<string, Entry>;

/** What tells one trial of a study from the rest: its seed, and its arm after any that it is compared with. */
export type TrialPart = Pick<Plan, 'seed' | 'arms'>;

/** The `index`th of `count` equal parts, from 1. */
export interface Shard {
  index: number;
  count: number;
}

/** Names a plain value, so that two can be told to be the same. Each host has its own way. */
type Fingerprint = (value: unknown) => string;

export const keyOf = (fingerprint: Fingerprint, plan: object, range: Range): string => fingerprint([plan, range]);
export const gamesIn = (ranges: readonly Range[]): number => ranges.reduce((sum, { from, to }) => sum + to - from, 0);

function newEntry(fingerprint: Fingerprint, { seed, arms }: Plan): Entry {
  const trials = arms.flatMap((arm, at) => {
    if (arm.against !== undefined) return [];
    const compared = arms[at + 1]?.against === at ? [{ ...arms[at + 1], against: 0 }] : [];
    const part: TrialPart = { seed, arms: [arm, ...compared] };
    return { key: fingerprint(part), at };
  });
  return { done: [], tally: [], trials, armFields: [...new Set(arms.flatMap(Object.keys))] };
}

function withRange(done: readonly Range[], range: Range): Range[] {
  const merged: Range[] = [];
  for (const next of [...done, range].sort((p, q) => p.from - q.from)) {
    const last = merged.at(-1);
    if (last?.to === next.from) last.to = next.to;
    else merged.push({ ...next });
  }
  return merged;
}

function gapsIn({ from, to }: Range, done: readonly Range[]): Range[] {
  const starts = [from, ...done.map((range) => range.to)];
  return starts.map((start, k) => ({ from: start, to: done[k]?.from ?? to })).filter((gap) => gap.from < gap.to);
}

function partOf({ from, to }: Range, { index, count }: Shard): Range {
  if (to - from < count)
    throw new InputError(
      `shard: ${to - from} games cannot be cut into ${count} shards. Use fewer shards, or more games.`,
    );
  const cut = (k: number): number => from + Math.floor(((to - from) * k) / count);
  return { from: cut(index - 1), to: cut(index) };
}

/** Plays only what the journal lacks, and writes each batch into it. */
export function journalling(
  journal: Journal,
  workers: Workers,
  options: { fingerprint: Fingerprint; shard?: Shard; signal?: AbortSignal; onChange?(): void },
): Runner {
  const { fingerprint, shard, signal, onChange } = options;
  return async (plan, asked, onPlayed) => {
    const key = keyOf(fingerprint, plan, asked);
    journal[key] ??= newEntry(fingerprint, plan);
    const entry = journal[key];
    // A shard's games stand for all of them on the progress bar.
    const tell = (games: number): void => onPlayed?.(games * (shard?.count ?? 1));
    const record = (range: Range, tally: Tally): void => {
      entry.done = withRange(entry.done, range);
      addTally(entry.tally, tally);
      tell(range.to - range.from);
      onChange?.();
    };
    if (entry.done.length > 0) tell(gamesIn(entry.done));
    try {
      for (const gap of gapsIn(shard ? partOf(asked, shard) : asked, entry.done))
        await dispatch(workers, { planId: fingerprint(plan), plan, range: gap }, record, signal);
    } catch (error) {
      throw signal?.aborted ? new Interrupted(entry.tally, gamesIn(entry.done)) : error;
    }
    return entry.tally;
  };
}
