// A copy of every file that is opened, and of each version of a scenario that is pinned or would be lost.
// Those that nothing uses any more are shown in the bin, so no way of replacing one has to remember to put it there.
import { computed, effect } from '@preact/signals';
import * as z from 'zod';
import type { Source } from '../../../base/input/text.js';
import type { Place } from '../dropped/places.js';
import { event } from '../work/event.js';
import { future } from '../work/history.js';
import { entry, versionsIn, work } from '../work/store.js';
import { baselineOf, builtInId, SHEETS, type Work } from '../work/work.js';
import { fingerprint } from './fingerprint.js';
import { entries, titleOf } from './my-scenarios.js';
import { Records } from './records.js';
import { forget, idsUnder, keep, STORES, stored } from './storage.js';

type FileKind = Place | 'system';
export type Reason = 'baseline' | 'restored' | 'undone' | 'no room';

type Contents = { file: Source; kind: FileKind } | { work: Work; reason: Reason };
export type Backup = Contents & { format: 1; id: string; name: string; time: number };

export const backups = new Records<Backup>('backups', 'backups');

const UNWRITTEN = 'evenground-unwritten-';
const unwrittenSchema = z.custom<Backup>((found) => Object(found).format === 1);

async function write(backup: Backup): Promise<void> {
  await backups.change(backup.id, (old) => (old && old.time > backup.time ? old : backup));
  for (const store of STORES) forget(store, UNWRITTEN + backup.id);
}

/** IndexedDB drops the writes of a page that closes. They are left where a write is instant, for the next page to finish. */
function finishWrites(): void {
  addEventListener('pagehide', () => {
    // The tab's own store is for when the shared one is full.
    for (const backup of backups.unwritten()) STORES.some((store) => keep(store, UNWRITTEN + backup.id, backup));
  });
  for (const store of STORES)
    for (const id of idsUnder(store, UNWRITTEN)) {
      const backup = stored(store, UNWRITTEN + id, unwrittenSchema);
      if (backup) void write(backup);
    }
}

const textOf = (one: Contents): string => ('file' in one ? one.file : one.work.scenario).text;

function backUp(contents: Contents, id = fingerprint(textOf(contents))): void {
  if ('work' in contents && builtInId(contents.work.scenario)) return;
  const name = 'file' in contents ? contents.file.name : (titleOf(contents.work) ?? contents.work.scenario.name);
  void write({ ...contents, format: 1, id, name, time: Date.now() });
}

/** With an `id`, it takes the place of the last version that had it. */
export function backUpVersion(version: Work, reason: Reason, id?: string): void {
  backUp({ work: version, reason }, id);
}

const filesOf = (files: [FileKind, string | Source | undefined][]): Contents[] =>
  files.flatMap(([kind, file]) => (typeof file === 'object' ? { file, kind } : []));

/** All that a piece of work holds beside its own text. */
function contentsOf(one: Work): Contents[] {
  const baseline = baselineOf(one);
  return [
    ...filesOf(SHEETS.map((kind) => [kind, one[kind]])),
    ...filesOf(one.companions.map((file) => ['system', file])),
    ...(baseline ? [{ work: baseline, reason: 'baseline' } as const] : []),
  ];
}

const inUse = computed(() => {
  const { terrain, pointsTable, results } = event.value;
  return [
    ...contentsOf(work.value),
    ...filesOf([
      ['box', terrain],
      ['points', pointsTable],
      ['results', results],
    ]),
  ];
});

/** Those that neither this tab nor any of My scenarios holds. */
export const unusedBackups = computed(() => {
  const others = entries.value.map((one) => one.work);
  const held = new Set([
    ...[work.value, ...others].map(({ scenario }) => scenario.text),
    ...[...inUse.value, ...others.flatMap(contentsOf)].map(textOf),
  ]);
  return backups.items.value.filter((one) => !held.has(textOf(one)));
});

export function keepBackups(): void {
  finishWrites();
  // As each comes, since the tab may be closed at any time, and as it goes, since the bin may have been emptied.
  let before = inUse.value;
  inUse.subscribe((now) => {
    const notIn = (these: Contents[], those: Contents[]) =>
      these.filter((one) => !those.map(textOf).includes(textOf(one)));
    for (const one of [...notIn(before, now), ...notIn(now, before)]) backUp(one);
    before = now;
  });
  // One slip after an Undo would end the way forward to the latest version.
  let latest: Work | undefined = versionsIn(future.value, entry.value)[0];
  effect(() => {
    const [undone] = versionsIn(future.value, entry.value);
    if (!undone || undone === latest || undone.scenario.text === work.value.scenario.text) return;
    latest = undone;
    backUpVersion(undone, 'undone');
  });
}
