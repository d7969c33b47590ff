// Starts a scenario with an empty table.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { written } from '../../../../base/input/edit.js';
import { catalogue } from '../../built.js';
import { NO_SCORING } from '../../drawing/draft.js';
import { stemOf } from '../../drawing/params.js';
import { startScenario } from '../../work/opening.js';
import { reading } from '../../work/store.js';
import { Field } from '../controls.js';
import { editorOpen } from '../editor.js';

const UNTITLED = 'My scenario';

function start(name: string, system: string): void {
  const stem = /[a-z0-9]/i.test(name)
    ? stemOf(name)
        .replace(/^zone_(?=\d)/, '')
        .replaceAll('_', '-')
    : 'my-scenario';
  // One of ours with the same id would be taken for its original.
  const id = catalogue.has(stem) || catalogue.standsForSeveral(stem) ? `my-${stem}` : stem;
  const head = Object.entries({ format: 1, id, name, system }).map(([key, value]) => `${key}: ${written(value)}\n`);
  startScenario({ name: `${id}.yaml`, text: `${head.join('')}\nscoring:\n  - ${written(NO_SCORING)}\n` });
  editorOpen.value = false;
}

function Question({ onClose }: { onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const { systemIds } = catalogue;
  const usual = reading.peek().scenario.system.id;
  const submit = (event: Event): void => {
    const given = new FormData(event.currentTarget as HTMLFormElement);
    start(String(given.get('title')).trim() || UNTITLED, String(given.get('system')));
  };
  return (
    <dialog aria-label="New scenario" onClose={onClose} ref={dialog}>
      <form method="dialog" onSubmit={submit}>
        <h2>New scenario</h2>
        <Field label="What is it called?">
          {(id) => <input id={id} name="title" type="text" maxLength={80} placeholder={UNTITLED} autocomplete="off" />}
        </Field>
        <Field label="For which game?">
          {(id) => (
            <select id={id} name="system">
              {systemIds.map((system) => (
                <option key={system} value={system} selected={system === usual}>
                  {catalogue.system(system).system.name}
                </option>
              ))}
            </select>
          )}
        </Field>
        <div class="row">
          <button type="submit" class="primary">
            Start drawing
          </button>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </form>
    </dialog>
  );
}

export function NewScenario() {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        New scenario
      </button>
      {asking && <Question onClose={() => setAsking(false)} />}
    </>
  );
}
