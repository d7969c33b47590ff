// The top of the page: the two ways in, and the steps of the one that is taken.
import { openFiles } from '../dropped/open-files.js';
import { future, past, redo, undo } from '../work/history.js';
import { isOrganising, stepsOf, type ViewName, view, viewsOf, WAY_NAMES, type Way, way, wayOf } from '../work/view.js';
import { FileButton } from './controls.js';
import { NewScenario } from './drawing/new-scenario.js';
import { ScenarioPicker } from './scenario-picker.js';

const lastViews = new Map<Way, ViewName>();
view.subscribe((name) => {
  const home = wayOf(name);
  if (home) lastViews.set(home, name);
});

function Tab({ to, isCurrent, children }: { to: ViewName; isCurrent: boolean; children: string }) {
  const open = (): void => {
    view.value = to;
  };
  return (
    <button type="button" aria-current={isCurrent ? 'page' : undefined} onClick={open}>
      {children}
    </button>
  );
}

export function Bar() {
  return (
    <header>
      <h1>Evenground</h1>
      <nav class="ways" aria-label="Your job">
        {WAY_NAMES.map((name) => (
          <Tab key={name} to={lastViews.get(name) ?? viewsOf(name)[0]} isCurrent={way.value === name}>
            {name}
          </Tab>
        ))}
      </nav>
      <div class="row tools-row">
        <Tab to="My scenarios" isCurrent={view.value === 'My scenarios'}>
          My scenarios
        </Tab>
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
      <div class="job">
        {!isOrganising() && (
          <div class="in-hand">
            <ScenarioPicker />
            <NewScenario />
          </div>
        )}
        <nav class="steps" aria-label="Steps">
          {stepsOf(way.value).map(([step, views]) => (
            <Tab key={step} to={views[0]} isCurrent={views.includes(view.value)}>
              {step}
            </Tab>
          ))}
        </nav>
      </div>
    </header>
  );
}

/** The views of a step that has several. */
export function ViewTabs() {
  const [step, views = []] = stepsOf(way.value).find(([, all]) => all.includes(view.value)) ?? [];
  return (
    views.length > 1 && (
      <nav class="views" aria-label={`Ways to ${step?.toLowerCase()}`}>
        {views.map((name) => (
          <Tab key={name} to={name} isCurrent={view.value === name}>
            {name}
          </Tab>
        ))}
      </nav>
    )
  );
}
