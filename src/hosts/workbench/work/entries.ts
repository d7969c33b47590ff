// What can be done to an entry of My scenarios, each as a step to undo.
import { computed } from '@preact/signals';
import * as z from 'zod';
import {
  type Entry,
  entries,
  entryOf,
  eraseEntry,
  freeName,
  moveEntry,
  namingSchema,
  putEntry,
} from '../kept/my-scenarios.js';
import { save } from '../kept/saving.js';
import { newId } from '../kept/storage.js';
import { asOneStep, undoable } from './history.js';
import { notice } from './notice.js';
import { entry, turnTo, work } from './store.js';
import { freshWork } from './work.js';

/** My scenarios as a study plays them: with the open one as this tab has it, saved or not. */
export const myScenarios = computed(() =>
  entries.value.map((one) => (one.id === entry.value ? { ...one, work: work.value } : one)),
);

const move = undoable('entry', z.enum(['list', 'bin']), (to, id) => {
  save();
  return moveEntry(id, to) ? (to === 'bin' ? 'list' : 'bin') : undefined;
});

const setNaming = undoable('name', namingSchema, ({ name, follows }, id) => {
  save();
  const old = entryOf(id);
  return old && putEntry({ ...old, name: freeName(name, id), follows })
    ? { name: old.name, follows: old.follows }
    : undefined;
});

function noRoom(what: string): void {
  notice.value = {
    text: `This browser has no room for ${what}. Delete a scenario and empty the bin first.`,
    fault: true,
  };
}

/** It comes by way of the bin, which is where Undo sends it. Says whether there was room. */
export function addEntry(kept: Omit<Entry, 'id'>): boolean {
  const id = newId();
  if (putEntry({ ...kept, id }, 'bin') && move('list', id)) return true;
  eraseEntry(id, 'bin');
  return false;
}

export function renameEntry(id: string, name: string): void {
  const what = `renaming "${entryOf(id)?.name}"`;
  if (!asOneStep(() => setNaming({ name }, id), { what })) noRoom('that name');
}

export function copyEntry(id: string): void {
  save();
  const kept = entryOf(id);
  if (!kept) return;
  const copy = { ...kept, name: `${kept.name}, a copy`, follows: undefined, changed: Date.now() };
  if (!asOneStep(() => addEntry(copy), { what: `copying "${kept.name}"` })) noRoom('a copy');
}

export function bringBackEntry(id: string): void {
  const kept = entryOf(id, 'bin');
  if (kept && !asOneStep(() => move('list', id), { what: `bringing back "${kept.name}"` })) noRoom('it');
}

export function deleteEntry(id: string): void {
  save();
  const kept = entryOf(id);
  if (!kept) return;
  const remove = (): void => {
    if (id === entry.value) turnTo({ work: freshWork(), entry: newId() });
    move('bin', id);
  };
  asOneStep(remove, { what: `deleting "${kept.name}"` });
  notice.value = {
    text: `"${kept.name}" is in the bin.`,
    offers: [{ label: 'Bring it back', take: () => bringBackEntry(id) }],
  };
}
