// An entry of a shard's journal. Up to 0.2.0 it did not name its trials, so they are found by remaking its key.
import type { Group } from './changed-at.js';

/** Those of 0.1.0, whose journals do not list them. */
const FIELDS = {
  plan: ['seed', 'model', 'matchup', 'close', 'systems', 'arms'],
  arm: ['scenario', 'settings', 'armies', 'bots', 'weights', 'layout', 'collection', 'against', 'sketched'],
};

/** Bounds the search for one entry's trials among those of a study that has gained some. */
const MOST_TRIES = 20_000;

/** A trial's own part of a plan. */
interface Part {
  seed: string;
  arms: readonly { against?: number }[];
}

/** Gives the parts that an entry holds, in order. `isWhole` says whether a plan is the one that the entry was played from. */
export type FindParts = <P extends Part>(parts: readonly P[], isWhole: (plan: object) => boolean) => P[];

/** Each way to take parts in order until they have so many arms, passing over exactly `skips` on the way. */
function* choices<P extends Part>(parts: readonly P[], arms: number, skips: number): Iterable<P[]> {
  if (arms === 0 && skips === 0) yield [];
  if (arms <= 0 || parts.flatMap((part) => part.arms).length < arms + skips) return;
  const [first, ...rest] = parts;
  for (const more of choices(rest, arms - first.arms.length, skips)) yield [first, ...more];
  if (skips > 0) yield* choices(rest, arms, skips - 1);
}

function planOf(job: Group, fields: readonly string[], parts: readonly Part[]): object {
  const arms = parts
    .flatMap((part) => part.arms)
    .map((arm, k) => (arm.against === undefined ? arm : { ...arm, against: k - 1 }));
  const all: Group = { ...job, seed: parts[0].seed, arms };
  return Object.fromEntries(fields.map((field) => [field, all[field]]));
}

/** `job` is the shard's. Adds `findParts` in place of the `trials` that the entry lacks. */
export function migrateEntry(found: Group, job: Group): Group {
  if (found.trials !== undefined) return found;
  const { fields = FIELDS, ...entry } = found as { fields?: typeof FIELDS; tally: unknown[] };
  const findParts: FindParts = (parts, isWhole) => {
    let tries = 0;
    for (let skips = 0; skips < parts.length; skips++) {
      for (const chosen of choices(parts, entry.tally.length, skips)) {
        if (isWhole(planOf(job, fields.plan, chosen))) return chosen;
        if (++tries === MOST_TRIES) return [];
      }
    }
    return [];
  };
  return { ...entry, armFields: fields.arm, trials: [], findParts };
}
