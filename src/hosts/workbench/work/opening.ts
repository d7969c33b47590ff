// Turns to other work: a built-in scenario, an entry of My scenarios, or a link.
import { InputError, listed } from '../../../base/input/error.js';
import type { Source } from '../../../base/input/text.js';
import { backUpVersion } from '../kept/backups.js';
import { entryHolding, entryOf } from '../kept/my-scenarios.js';
import { save } from '../kept/saving.js';
import { newId } from '../kept/storage.js';
import { workIn } from './link.js';
import { notice } from './notice.js';
import { load, messageOf, PART_NAMES, PARTS, read } from './reading.js';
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

/** Names what the work had before it turned to another scenario, and now lacks. Empty if that is nothing. */
export function leftBehind(before: Work): string {
  const lost = PART_NAMES.flatMap((part) => {
    const given = before[part];
    if (given === undefined || work.value[part] !== undefined) return [];
    return `${PARTS[part].toLowerCase()} (${typeof given === 'string' ? given : given.name})`;
  });
  if (lost.length === 0) return '';
  const [was, now] = [before, work.value].map(read).map((one) => ('scenario' in one ? one.scenario.system : undefined));
  const why =
    was && now && was.id !== now.id ? `This is ${now.name} and not ${was.name}, so it is` : 'This scenario is';
  return `${why} played without ${listed(lost, 'and')}. Undo goes back.`;
}

function turning(turn: () => void): void {
  const before = work.value;
  turn();
  const text = leftBehind(before);
  if (text) notice.value = { text };
}

export function openBuiltIn(id: string): void {
  turning(() => openWork(withScenario(builtInSource(id), [])));
}

export function startScenario(source: Source): void {
  turning(() => turnTo({ work: withScenario(source, []), entry: newId() }));
  view.value = 'Draw';
}

/** An entry keeps its own armies, so they are missed only if the work that is left has no entry. */
export function openEntry(id: string): void {
  save();
  const kept = entryOf(id);
  if (!kept || (id === entry.value && sameWork(kept.work, work.value))) return;
  const turn = (): void => turnTo({ work: kept.work, entry: id });
  if (entryOf(entry.value)) turn();
  else turning(turn);
}

/** No built-in id starts like this. */
export const MINE = '/';

/** `key` is a built-in scenario's id, or `MINE` and an entry's. */
export function openKey(key: string): void {
  if (key.startsWith(MINE)) openEntry(key.slice(MINE.length));
  else openBuiltIn(key);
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
