// The studies' forms. They are part of the history and last through a reload, and a new tab starts from the last filled in.
import type { ReadonlySignal } from '@preact/signals';
import * as z from 'zod';
import { remembered } from '../kept/remembered.js';
import { forget, keep, stored } from '../kept/storage.js';
import { asOneStep, undoable } from './history.js';
import { view } from './view.js';
import { canonical } from './work.js';

/** In characters. The rest of the room that tabs share is for My scenarios. */
const MOST_INHERITED = 100_000;

/** Some fields of some forms, by the name of each form. */
export type Filling = Record<string, object>;

export interface Form<Fields> extends ReadonlySignal<Fields> {
  fill(changes: Partial<Fields>): void;
  /** These fields as they stand, or else all. */
  filling(...fields: (keyof Fields)[]): Filling;
}

const forms = new Map<string, Pick<Form<object>, 'value' | 'fill'>>();

const changesTo = (now: object, fields: object): [string, unknown][] =>
  Object.entries(fields).filter(([field, value]) => canonical(value) !== canonical(Object(now)[field]));

export const formKey = (name: string): string => `evenground-${name}`;

/** The schema has a default for each field. */
export function newForm<Fields extends object>(name: string, schema: z.ZodType<Fields>): Form<Fields> {
  const key = formKey(name);
  const fields = remembered(name, schema, stored('localStorage', key, schema) ?? schema.parse({}));
  // A field's value is in a box, since it may be undefined.
  const setField = undoable(`${name} form`, z.object({ is: z.unknown().optional() }), ({ is }, field) => {
    const before = Object(fields.value)[field];
    fields.value = { ...fields.value, [field]: is };
    if (JSON.stringify(fields.value).length > MOST_INHERITED || !keep('localStorage', key, fields.value))
      forget('localStorage', key);
    return { is: before };
  });
  const form = Object.assign(fields, {
    fill(changes: Partial<Fields>): void {
      const each = (): void => {
        for (const [field, is] of changesTo(fields.value, changes)) setField({ is }, field);
      };
      asOneStep(each, { what: `a change under ${view.value}` });
    },
    filling: (...some: (keyof Fields)[]): Filling => ({
      [name]: some.length > 0 ? Object.fromEntries(some.map((field) => [field, fields.value[field]])) : fields.value,
    }),
  });
  forms.set(name, form);
  return form;
}

export function fillForms(filling: Filling): void {
  for (const [name, fields] of Object.entries(filling)) forms.get(name)?.fill(fields);
}

export function isFilled(filling: Filling): boolean {
  return Object.entries(filling).every(
    ([name, fields]) => changesTo(forms.get(name)?.value ?? {}, fields).length === 0,
  );
}
