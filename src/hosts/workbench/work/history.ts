// All that this tab has done, whatever it was done to, as steps to undo and redo.
import { batch, signal } from '@preact/signals';
import * as z from 'zod';
import { newId } from '../kept/storage.js';
import { notice } from './notice.js';

const MOST_UNDOS = 200;

/** A value to give back to something. It is plain JSON, so that it lasts through a reload. */
export interface Edit {
  /** The kind of thing, and which one. */
  of: string;
  id: string;
  value: unknown;
}

export interface Step {
  /** Said when it is undone, for a step whose effect may be out of sight. */
  what?: string;
  edits: readonly Edit[];
}

export const past = signal<readonly Step[]>([]);
export const future = signal<readonly Step[]>([]);

/** Gives a thing a value, and returns the one that it had. Undefined if it can no longer be done. */
type Swap<Value> = (value: Value, id: string) => Value | undefined;

const kinds = new Map<string, { schema: z.ZodType; swap(value: unknown, id: string): unknown }>();

export const stepSchema = z.object({
  what: z.string().optional(),
  edits: z.array(
    z.object({ of: z.string(), id: z.string(), value: z.unknown() }).transform((edit) => ({
      ...edit,
      value: (kinds.get(edit.of)?.schema ?? z.never()).parse(edit.value),
    })),
  ),
});

interface Grouping {
  /** Changes that name one gesture, such as a drag, are one step until it is settled. */
  gesture?: string;
  what?: string;
}

let grouping: Grouping | undefined;
let lastGesture: string | undefined;

/** All that `act` changes is undone together. Within another such step, it is part of that. */
export function asOneStep<Result>(act: () => Result, { gesture = newId(), what }: Grouping = {}): Result {
  const outer = grouping;
  grouping = { gesture: outer?.gesture ?? gesture, what: outer?.what ?? what };
  try {
    return act();
  } finally {
    grouping = outer;
  }
}

export function settle(gesture = lastGesture): void {
  if (gesture === lastGesture) lastGesture = undefined;
}

function record(edit: Edit): void {
  const { gesture, what } = grouping ?? {};
  const last = gesture !== undefined && gesture === lastGesture ? past.value.at(-1) : undefined;
  lastGesture = gesture;
  if (!last) past.value = [...past.value.slice(1 - MOST_UNDOS), { what, edits: [edit] }];
  else if (!last.edits.some(({ of, id }) => of === edit.of && id === edit.id))
    past.value = past.value.with(-1, { ...last, edits: [...last.edits, edit] });
  if (future.value.length > 0) future.value = [];
  notice.value = undefined;
}

/** Makes a kind of thing part of the history. Returns the way to change one, which says whether it could. */
export function undoable<Value>(
  of: string,
  schema: z.ZodType<Value>,
  swap: Swap<Value>,
): (value: Value, id?: string) => boolean {
  kinds.set(of, { schema, swap });
  return (value, id = '') =>
    batch(() => {
      const before = swap(value, id);
      if (before !== undefined) record({ of, id, value: before });
      return before !== undefined;
    });
}

function step(from: typeof past, to: typeof past, done: 'Undone' | 'Redone'): void {
  const next = from.value.at(-1);
  if (!next) return;
  settle();
  batch(() => {
    from.value = from.value.slice(0, -1);
    const edits = next.edits.toReversed().flatMap(({ of, id, value }) => {
      const before = kinds.get(of)?.swap(value, id);
      return before === undefined ? [] : { of, id, value: before };
    });
    if (edits.length > 0) to.value = [...to.value, { ...next, edits }];
    notice.value =
      edits.length < next.edits.length
        ? {
            text: `Not ${done.toLowerCase()}${edits.length > 0 ? ' in full' : ''}: ${next.what}. Since then it was emptied from the bin, or changed in another tab.`,
            fault: true,
          }
        : next.what === undefined
          ? undefined
          : { text: `${done}: ${next.what}.` };
  });
}

export const undo = (): void => step(past, future, 'Undone');
export const redo = (): void => step(future, past, 'Redone');

/** Undo or redo, if these are its keys. */
export function stepFor({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const letter = key.toLowerCase();
  if (!(ctrlKey || metaKey) || altKey || !['z', 'y'].includes(letter)) return undefined;
  return letter === 'y' || shiftKey ? redo : undo;
}
