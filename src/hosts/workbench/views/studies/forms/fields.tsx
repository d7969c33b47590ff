// The fields that the studies' forms share. What is typed is kept as it is, and read only when a study starts.

import { GAMES } from '../../../../../sim/study/games.js';
import { CONTROL_LABELS } from '../../../work/control-labels.js';
import type { Form } from '../../../work/forms.js';
import { asOneStep, settle } from '../../../work/history.js';
import { wholeNumber } from '../../../work/whole-number.js';
import { Field } from '../../controls.js';

interface EntryProps {
  label: string;
  value: string;
  hint?: string | number;
  onType(text: string): void;
}

export function Entry({ label, value, hint, onType }: EntryProps) {
  return (
    <Field label={label}>
      {(id) => (
        <input
          id={id}
          type="text"
          autocomplete="off"
          placeholder={hint?.toString()}
          value={value}
          onInput={({ currentTarget }) => asOneStep(() => onType(currentTarget.value), { gesture: id })}
          onChange={() => settle(id)}
        />
      )}
    </Field>
  );
}

/** The props of an `Entry` for one of a form's fields. */
export function bound<Key extends string, Fields extends Record<Key, string>>(form: Form<Fields>, key: Key) {
  return { value: form.value[key], onType: (text: string) => form.fill({ [key]: text } as Partial<Fields>) };
}

/** Undefined for an empty field, which leaves the number to the command. */
export function gamesIn(text: string): number | undefined {
  return text.trim() === '' ? undefined : wholeNumber(CONTROL_LABELS.games, text.trim(), 1, GAMES.most);
}

/** The first of several like fields has no number. */
export const numbered = (label: string, k: number): string => (k === 0 ? label : `${label} ${k + 1}`);
