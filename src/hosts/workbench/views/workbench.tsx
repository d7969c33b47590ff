// The page: a bar, a view, and for a designer the settings beside it.

import type { JSX } from 'preact';
import { ownReading, problems, reading } from '../work/store.js';
import { isOrganising, type ViewName, view } from '../work/view.js';
import { Bar, ViewTabs } from './bar.js';
import { HandoutView, PlainRules } from './drawing/handout.js';
import { Editor } from './editor.js';
import { CountsView } from './event/counts.js';
import { PackView } from './event/pack.js';
import { RealResultsView } from './event/real-results.js';
import { RoundsView, useChosenRounds } from './event/rounds.js';
import { SetUpView } from './event/set-up.js';
import { MyScenariosView } from './kept/my-scenarios.js';
import { Notices } from './notices.js';
import { Parameters } from './parameters.js';
import { Players } from './players.js';
import { ReplayView } from './replay.js';
import { Glance, Results } from './results.js';
import { ShareView } from './share.js';
import { AuditView } from './studies/audit.js';
import { CausesView } from './studies/causes.js';
import { SweepView } from './studies/sweep.js';
import { TuneView } from './studies/tune.js';
import { Table } from './table.js';
import { Unreadable } from './unreadable.js';

/** The editor keeps its place whatever else is shown, so that typing is never cut off. */
function DrawView() {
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
const NEED_NO_READING: readonly ViewName[] = ['My scenarios', 'Draw', 'Share'];

const VIEWS: Record<ViewName, () => JSX.Element> = {
  'My scenarios': MyScenariosView,
  Draw: DrawView,
  Causes: CausesView,
  Replay: ReplayView,
  Sweep: SweepView,
  Tune: TuneView,
  Audit: AuditView,
  Handout: HandoutView,
  Share: ShareView,
  'Set up': SetUpView,
  Rounds: RoundsView,
  Counts: CountsView,
  Pack: () => <PackView advised={useChosenRounds()} />,
  'Real results': RealResultsView,
};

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
  const drawing = view.value === 'Draw';
  return (
    <>
      <Bar />
      <main class={drawing ? 'design' : isOrganising() ? 'alone' : 'wide'}>
        {!isOrganising() && <Settings />}
        {drawing ? (
          <View />
        ) : (
          <div class="page">
            <ViewTabs />
            <View />
          </div>
        )}
      </main>
      <Notices />
    </>
  );
}
