// The page: a bar, the views, and the settings beside them.

import type { JSX } from 'preact';
import { catalogue } from '../built.js';
import { openFiles } from '../dropped/open-files.js';
import { entries } from '../kept/my-scenarios.js';
import { future, past, redo, undo } from '../work/history.js';
import { notice } from '../work/notice.js';
import { openBuiltIn, openEntry } from '../work/opening.js';
import { entry, ownReading, problems, reading, work } from '../work/store.js';
import { VIEW_NAMES, type ViewName, view } from '../work/view.js';
import { builtInId } from '../work/work.js';
import { Field, FileButton } from './controls.js';
import { HandoutView, PlainRules } from './drawing/handout.js';
import { NewScenario } from './drawing/new-scenario.js';
import { Editor } from './editor.js';
import { MyScenariosView } from './kept/my-scenarios.js';
import { Parameters } from './parameters.js';
import { Players } from './players.js';
import { ReplayView } from './replay.js';
import { Glance, Results } from './results.js';
import { ShareView } from './share.js';
import { AuditView } from './studies/audit.js';
import { CountsView } from './studies/counts.js';
import { EventView } from './studies/event.js';
import { PackView } from './studies/pack.js';
import { RealResultsView } from './studies/real-results.js';
import { SweepView } from './studies/sweep.js';
import { TuneView } from './studies/tune.js';
import { Table } from './table.js';
import { Unreadable } from './unreadable.js';

/** The editor keeps its place whatever else is shown, so that typing is never cut off. */
function DesignView() {
  const readable = ownReading.value !== undefined;
  return (
    <>
      {readable ? <Table /> : <Unreadable />}
      {readable && <Results />}
      <div class="written">
        {readable && <PlainRules />}
        <Editor />
      </div>
      {readable && <Glance />}
    </>
  );
}

/** The views that have something to show of a scenario that cannot be read. */
const NEED_NO_READING: readonly ViewName[] = ['My scenarios', 'Design', 'Share'];

const VIEWS: Record<ViewName, () => JSX.Element> = {
  'My scenarios': MyScenariosView,
  Design: DesignView,
  Handout: HandoutView,
  Replay: ReplayView,
  Tune: TuneView,
  Sweep: SweepView,
  Audit: AuditView,
  Counts: CountsView,
  Event: EventView,
  Pack: PackView,
  'Real results': RealResultsView,
  Share: ShareView,
};

const GROUPS = [
  ...catalogue.systemIds.map((id) => ({ label: catalogue.system(id).system.name, ids: catalogue.scenarioIds(id) })),
  // A scenario that a pack reuses is already under its system, and a list cannot tell two entries of one value apart.
  ...catalogue.packIds.map((id) => ({
    label: catalogue.pack(id).file.name ?? id,
    ids: catalogue.scenarioIds(id).filter((one) => catalogue.packOf(one) === id),
  })),
  { label: 'Examples to start from', ids: catalogue.exampleIds },
];

/** No built-in id starts like this. */
const MINE = '/';

/** An edited scenario has its own entry, so that picking the built-in one again starts afresh. */
function ScenarioPicker() {
  const { scenario } = work.value;
  const mine = entries.value.map(({ id, name }) => ({ id, name }));
  const isListed = mine.some(({ id }) => id === entry.value);
  const builtIn = isListed ? undefined : builtInId(scenario);
  if (!isListed && !builtIn) mine.unshift({ id: entry.value, name: scenario.name });
  const pick = (value: string): void => (value.startsWith(MINE) ? openEntry(value.slice(1)) : openBuiltIn(value));
  return (
    <Field label="Scenario">
      {(field) => (
        <select
          id={field}
          value={builtIn ?? MINE + entry.value}
          onChange={({ currentTarget }) => pick(currentTarget.value)}
        >
          {mine.length > 0 && (
            <optgroup label="My scenarios">
              {mine.map(({ id, name }) => (
                <option key={id} value={MINE + id}>
                  {name}
                </option>
              ))}
            </optgroup>
          )}
          {GROUPS.map(({ label, ids }) => (
            <optgroup key={label} label={label}>
              {ids.map((one) => (
                <option key={one} value={one}>
                  {one}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}

function Bar() {
  return (
    <header>
      <h1>Evenground</h1>
      <ScenarioPicker />
      <div class="row">
        <NewScenario />
        <FileButton multiple onFiles={openFiles}>
          Open a file
        </FileButton>
        <button type="button" aria-disabled={past.value.length === 0} onClick={undo}>
          Undo
        </button>
        <button type="button" aria-disabled={future.value.length === 0} onClick={redo}>
          Redo
        </button>
      </div>
      <nav aria-label="Views">
        {VIEW_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={view.value === name ? 'page' : undefined}
            onClick={() => {
              view.value = name;
              if (!notice.value?.fault) notice.value = undefined;
            }}
          >
            {name}
          </button>
        ))}
      </nav>
    </header>
  );
}

function Notices() {
  const shown = notice.value;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <div role="alert">
      {shown && (
        <div class={shown.fault ? 'notice fault' : 'notice'}>
          <p>{shown.text}</p>
          {shown.offers?.map(({ label, take }) => (
            <button
              key={label}
              type="button"
              onClick={() => {
                dismiss();
                take();
              }}
            >
              {label}
            </button>
          ))}
          <button type="button" onClick={dismiss}>
            Close
          </button>
        </div>
      )}
    </div>
  );
}

function Settings() {
  return (
    <aside aria-label="Settings" key={reading.value.scenario.file.id}>
      <fieldset disabled={problems.value.length > 0}>{ownReading.value && <Parameters />}</fieldset>
      <Players />
    </aside>
  );
}

export function Workbench() {
  const View = ownReading.value || NEED_NO_READING.includes(view.value) ? VIEWS[view.value] : Unreadable;
  return (
    <>
      <Bar />
      <main class={view.value === 'Design' ? 'design' : 'wide'}>
        <Settings />
        <View />
      </main>
      <Notices />
    </>
  );
}
