// The scenario's text, with its problems marked where they are.
import { defaultKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Annotation, type Text } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { computed, effect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as z from 'zod';
import { remembered } from '../kept/remembered.js';
import { settle } from '../work/history.js';
import type { Problem } from '../work/problem-words.js';
import { warningsOf } from '../work/reading.js';
import { placedProblems, problems, reading, replace, withText, work } from '../work/store.js';

/** Typing that stops for this long is one step to undo. */
const PAUSE_MILLISECONDS = 700;
const fromElsewhere = Annotation.define<boolean>();

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: '#6b665c', fontStyle: 'italic' },
  { tag: tags.definition(tags.propertyName), color: '#1c5fb0' },
  { tag: [tags.string, tags.labelName], color: '#8a3f00' },
]);

interface Remark extends Problem {
  severity: 'error' | 'warning';
}

export const editorOpen = remembered('editor', z.boolean(), false);

export const remarks = computed((): Remark[] => {
  const severity = problems.value.length > 0 ? 'error' : 'warning';
  const found = severity === 'error' ? placedProblems.value : warningsOf(reading.value);
  return found.map((problem) => ({ ...problem, severity }));
});

function offsetOf(text: Text, { line = 1, column = 1 }: Remark): number {
  const { from, to } = text.line(Math.min(line, text.lines));
  return Math.min(to, from + column - 1);
}

function diagnosticOf(text: Text, remark: Remark): Diagnostic {
  const from = offsetOf(text, remark);
  const [word] = /^[^\s:,}\]]*/.exec(text.sliceString(from, text.lineAt(from).to)) ?? [''];
  return { from, to: from + word.length, severity: remark.severity, message: remark.message };
}

/** The one stretch in which two texts differ, so that the cursor and the scroll stay where they are. */
function changeBetween(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

function mount(parent: HTMLElement): { view: EditorView; unmount(): void } {
  let pause: ReturnType<typeof setTimeout> | undefined;
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      lintGutter(),
      yaml(),
      syntaxHighlighting(COLOURS),
      keymap.of(defaultKeymap),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Scenario text' }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (!docChanged || transactions.some((one) => one.annotation(fromElsewhere))) return;
        replace({ ...work.value, ...withText(state.doc.toString()) }, 'typing');
        clearTimeout(pause);
        pause = setTimeout(() => settle('typing'), PAUSE_MILLISECONDS);
      }),
    ],
  });
  const unfollow = effect(() => {
    const changes = changeBetween(view.state.doc.toString(), work.value.scenario.text);
    if (changes.to > changes.from || changes.insert) view.dispatch({ changes, annotations: fromElsewhere.of(true) });
    const placed = remarks.value.filter(({ line }) => line !== undefined);
    view.dispatch(
      setDiagnostics(
        view.state,
        placed.map((remark) => diagnosticOf(view.state.doc, remark)),
      ),
    );
  });
  return {
    view,
    unmount() {
      unfollow();
      view.destroy();
    },
  };
}

function Typing() {
  const holder = useRef<HTMLDivElement>(null);
  const strip = useRef<HTMLUListElement>(null);
  const editor = useRef<EditorView | undefined>(undefined);
  useLayoutEffect(() => {
    const { view, unmount } = mount(holder.current as HTMLElement);
    editor.current = view;
    return unmount;
  }, []);
  // The strip lies under the text and never over it. It is brought into sight, but the line being typed comes first.
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view?.hasFocus || problems.value.length === 0) return;
    strip.current?.scrollIntoView({ block: 'nearest' });
    view.dispatch({ scrollIntoView: true });
  }, [problems.value[0]]);
  const goTo = (remark: Remark): void => {
    const view = editor.current;
    view?.dispatch({ selection: { anchor: offsetOf(view.state.doc, remark) }, scrollIntoView: true });
    view?.focus();
  };
  return (
    <>
      <div ref={holder} />
      <ul ref={strip} class="remarks" aria-label="Problems" aria-live="polite">
        {remarks.value.map((remark) => (
          <li key={remark.message} class={remark.severity}>
            {remark.line !== undefined && (
              <button type="button" onClick={() => goTo(remark)}>
                Line {remark.line}
              </button>
            )}
            <span>
              {remark.severity === 'warning' && 'Warning: '}
              {remark.message}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** It opens by itself for a problem, since the drawing tools cannot mend one. */
export function Editor() {
  const broken = problems.value.length > 0;
  useLayoutEffect(() => {
    if (broken) editorOpen.value = true;
  }, [broken]);
  const toggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    editorOpen.value = currentTarget.open;
  };
  return (
    <details class="editor" open={editorOpen.value} onToggle={toggle}>
      <summary>
        The text <code>{work.value.scenario.name}</code>
      </summary>
      {editorOpen.value && <Typing />}
    </details>
  );
}
