// Small controls that the views share.
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { stepFor } from '../work/history.js';

/** Markup from `render/`, in which users' text is escaped already. */
export function Markup({ html, class: style }: { html: string; class?: string }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (holder.current) holder.current.innerHTML = html;
  }, [html]);
  return <div ref={holder} class={style} />;
}

export function Field({ label, children }: { label: string; children(id: string): ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

interface ChoiceProps {
  value: string;
  /** Each is a value, or a value with its label. */
  options: readonly (string | readonly [string, string])[];
  onPick(value: string): void;
}

/** It shows `value` whatever is picked, until that changes. */
export function Select({ value, options, onPick, id }: ChoiceProps & { id: string }) {
  return (
    <select
      id={id}
      value={value}
      onChange={({ currentTarget }) => {
        const picked = currentTarget.value;
        currentTarget.value = value;
        onPick(picked);
      }}
    >
      {options.map((option) => {
        const [key, label = key] = [option].flat();
        return (
          <option key={key} value={key}>
            {label}
          </option>
        );
      })}
    </select>
  );
}

export function Choice({ label, ...choice }: ChoiceProps & { label: string }) {
  return <Field label={label}>{(id) => <Select id={id} {...choice} />}</Field>;
}

interface BoxProps {
  value: string;
  /** Whatever comes of it, the box then shows `value`. */
  onEnter(text: string): void;
  id?: string;
  label?: string;
}

/** Text that counts once it is entered, and that nothing disturbs until then. */
export function Box({ value, onEnter, id, label }: BoxProps) {
  const box = useRef<HTMLInputElement>(null);
  const [entries, setEntries] = useState(0);
  useLayoutEffect(() => {
    if (box.current) box.current.value = value;
  }, [value, entries]);
  // The browser's own undo would bring back text that is no longer the value. This drops what is typed, or undoes a step.
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = stepFor(event);
    if (!step || !box.current) return;
    event.preventDefault();
    if (box.current.value === value) step();
    else box.current.value = value;
  };
  return (
    <input
      ref={box}
      id={id}
      type="text"
      aria-label={label}
      autocomplete="off"
      spellcheck={false}
      onKeyDown={onKeyDown}
      onChange={({ currentTarget }) => {
        if (currentTarget.value !== value) onEnter(currentTarget.value.trim());
        setEntries(entries + 1);
      }}
    />
  );
}

interface PickerProps {
  children: string;
  /** Where several have the same words on them. */
  label?: string;
  accept?: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ children, label, accept, multiple, onFiles }: PickerProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" aria-label={label} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // So that the same file can be opened again, once it has been edited.
          currentTarget.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}

/** A time as the user's own clock and calendar show it. */
export function whenText(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** A choice, with a button that adds a sheet of the user's own to it. */
export function FileChoice({ onFiles, ...choice }: ChoiceProps & { label: string } & Pick<PickerProps, 'onFiles'>) {
  return (
    <div class="with-file">
      <Choice {...choice} />
      <FileButton
        accept=".csv,.tsv,.txt,.xlsx,.ros,.rosz"
        label={`File for ${choice.label.toLowerCase()}`}
        onFiles={onFiles}
      >
        File…
      </FileButton>
    </div>
  );
}
