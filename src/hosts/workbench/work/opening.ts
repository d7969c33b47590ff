// Turns to other work: a built-in scenario, an entry of My scenarios, or a link.
import { InputError } from '../../../base/input/error.js';
import type { Source } from '../../../base/input/text.js';
import { backUpVersion } from '../kept/backups.js';
import { entryHolding, entryOf } from '../kept/my-scenarios.js';
import { save } from '../kept/saving.js';
import { newId } from '../kept/storage.js';
import { workIn } from './link.js';
import { notice } from './notice.js';
import { load, messageOf, read } from './reading.js';
import { entry, ownReading, replace, turnTo, work } from './store.js';
import { view } from './view.js';
import { baselineOf, builtInSource, sameWork, type Work } from './work.js';

/** Armies, a roster, a layout and a baseline belong to one game system, so they are kept only while it is. */
export function withScenario(scenario: Source, companions: Source[]): Work {
  const { army, armyB, roster, layout, baseline, pinned, pinnedHere, ...rest } = work.value;
  const alone = { ...rest, scenario, companions };
  try {
    const same = load(alone, scenario).system.id === ownReading.value?.scenario.system.id;
    const kept = { ...work.value, scenario, companions, pinnedHere: undefined };
    return same && !('problems' in read(kept)) ? kept : alone;
  } catch {
    return alone;
  }
}

/** Work that is already in My scenarios is not listed twice. */
export function openWork(next: Work): void {
  save();
  turnTo({ work: next, entry: entryHolding(next)?.id ?? newId() });
}

export function openBuiltIn(id: string): void {
  openWork(withScenario(builtInSource(id), []));
}

export function startScenario(source: Source): void {
  turnTo({ work: withScenario(source, []), entry: newId() });
  view.value = 'Design';
}

export function openEntry(id: string): void {
  save();
  const kept = entryOf(id);
  if (kept && !(id === entry.value && sameWork(kept.work, work.value))) turnTo({ work: kept.work, entry: id });
}

/** A baseline from another scenario is opened beside this one. This one's own leaves a backup of what it replaces. */
export function restoreBaseline(): void {
  const now = work.value;
  const earlier = baselineOf(now);
  if (!earlier) return;
  const restored = { ...earlier, baseline: now.baseline, pinned: now.pinned, pinnedHere: true } as const;
  if (!now.pinnedHere) openWork(restored);
  else {
    backUpVersion(now, 'restored');
    replace(restored);
  }
}

/** Says whether it was opened. */
export async function openLink(link: string): Promise<boolean> {
  try {
    const next = await workIn(link);
    const result = read(next);
    if ('problems' in result) throw new InputError(result.problems[0]);
    openWork(next);
    return true;
  } catch (error) {
    notice.value = { text: `That link was not opened, and your work is as it was: ${messageOf(error)}`, fault: true };
    return false;
  }
}

/** The fragment is taken out of the address, or else a reload would undo the changes made since. */
export async function openAddress(): Promise<void> {
  const { hash, href } = location;
  if (hash.length < 2) return;
  history.replaceState(null, '', href.split('#')[0]);
  await openLink(hash);
}
