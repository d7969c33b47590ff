// All that was deleted or replaced: scenarios, earlier versions of them, files and answers.
import { computed } from '@preact/signals';
import type { Source } from '../../../base/input/text.js';
import { takeFile } from '../dropped/open-files.js';
import { PLACES } from '../dropped/places.js';
import { type Backup, backups, type Reason, unusedBackups } from '../kept/backups.js';
import { deletedEntries, type Entry, eraseEntry } from '../kept/my-scenarios.js';
import type { Run } from '../kept/runs.js';
import { STUDIES, type Study } from '../play/study.js';
import { bringBackEntry } from './entries.js';
import { openWork } from './opening.js';
import { view } from './view.js';

export interface Binned {
  id: string;
  name: string;
  /** What it was. */
  was: string;
  time: number;
  /** To download. */
  file?: Source;
  bringBack(): void;
  erase(): unknown;
}

const REASONS: Record<Reason, string> = {
  baseline: 'as it was pinned',
  restored: 'as it was before "Restore it"',
  undone: 'as it was before an Undo',
  'no room': 'as it was when there was no room to save it',
};

function binnedEntry({ id, name, changed, binned = changed, work }: Entry): Binned {
  return {
    id,
    name,
    was: 'a deleted scenario',
    time: binned,
    file: work.scenario,
    bringBack: () => bringBackEntry(id),
    erase: () => eraseEntry(id, 'bin'),
  };
}

function binnedBackup(backup: Backup): Binned {
  const { id, name, time } = backup;
  const common = { id: `backup ${id}`, name, time, erase: () => backups.change(id, () => undefined) };
  if ('file' in backup) {
    const { file, kind } = backup;
    const was = kind === 'system' ? "a game system's file" : PLACES[kind].is;
    return { ...common, was, file, bringBack: () => takeFile(file, kind) };
  }
  const { work, reason } = backup;
  const bringBack = (): void => {
    openWork(work);
    view.value = 'Draw';
  };
  return { ...common, was: REASONS[reason], file: work.scenario, bringBack };
}

function binnedRun(study: Study, run: Run): Binned {
  return {
    id: run.id,
    name: run.title,
    was: `${run.unfinished ? 'a stopped run' : 'an answer'} under ${study.view}`,
    time: run.binned ?? run.started,
    bringBack: () => study.bringBack(run),
    erase: () => study.erase(run),
  };
}

/** Deleted scenarios come first, and each kind has its latest first. */
export const bin = computed(() =>
  [
    deletedEntries.value.map(binnedEntry),
    unusedBackups.value.map(binnedBackup),
    STUDIES.flatMap((study) => study.binned.value.map((run) => binnedRun(study, run))),
  ].flatMap((kind) => kind.sort((p, q) => q.time - p.time)),
);

export async function loadBin(): Promise<void> {
  await Promise.all([backups.load(), ...STUDIES.map((study) => study.load())]);
}

/** For good. It is given the things that the user saw, since another tab may have added more. */
export async function emptyBin(seen: readonly Binned[]): Promise<void> {
  await Promise.all(bin.value.filter(({ id }) => seen.some((one) => one.id === id)).map((one) => one.erase()));
}
