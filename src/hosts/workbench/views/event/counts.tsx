// How many elements or markers an event should use.
import { useMemo } from 'preact/hooks';
import * as z from 'zod';
import { listed } from '../../../../base/input/error.js';
import { plan } from '../../../../commands/plan/command.js';
import { countAxis, countedIn } from '../../../../commands/plan/counts.js';
import { paramWords } from '../../../../render/text/names.js';
import { compile } from '../../../../rules/scenario/compile/compile.js';
import { catalogue } from '../../built.js';
import type { Run } from '../../kept/runs.js';
import type { Question } from '../../play/question.js';
import { Study } from '../../play/study.js';
import { CONTROL_LABELS } from '../../work/control-labels.js';
import { myScenarios } from '../../work/entries.js';
import { event } from '../../work/event.js';
import {
  eventSettings,
  eventTerrain,
  inHandFor,
  type Playable,
  playableIn,
  TABLE_FIELDS,
} from '../../work/event-options.js';
import { newForm } from '../../work/forms.js';
import { scenarioAlone } from '../../work/invocation.js';
import { openKey } from '../../work/opening.js';
import { load, type Reading } from '../../work/reading.js';
import { reading } from '../../work/store.js';
import { Choice } from '../controls.js';
import { axisText } from '../studies/forms/axes.js';
import { bound, Entry, gamesIn } from '../studies/forms/fields.js';
import { isOfThisScenario, StudyPanel } from '../studies/study-panel.js';
import { LayTables } from './pack.js';
import { EventSummary } from './set-up.js';

const SIZE = 'army_points';
const text = z.string().default('');
const form = newForm(
  'counts',
  // Sizes mean other things in another game, so they are kept by system.
  z.object({ counts: text, games: text, bySystem: z.record(z.string(), z.object({ sizes: z.string() })).default({}) }),
);

const typedSizes = ({ scenario }: Reading): string => form.value.bySystem[scenario.system.id]?.sizes ?? '';

/** The event's size, or the scenario's own if it or a list settles one, or else each that is usual in its game. */
function usualSizes(now: Reading): string {
  const { file, system } = now.scenario;
  const settled =
    Object.hasOwn(file.params ?? {}, SIZE) || [now.work.army, now.work.armyB].some((one) => typeof one === 'object');
  const sizes = (!settled && system.armies.usual_points) || [now.rules.armyPoints];
  return String(eventSettings(now)[SIZE] ?? sizes.join(', '));
}

function ask(now: Reading): Question {
  const { counts, games } = form.value;
  const { name } = countAxis(now.scenario.file, now.rules.params);
  const sizes = typedSizes(now).trim() || usualSizes(now);
  const { scenario, set } = scenarioAlone(now, [name, SIZE]);
  const { [SIZE]: _, ...table } = eventSettings(now);
  return {
    title: `${now.rules.name} at ${sizes} points`,
    details: counts.trim() ? [`${paramWords(name)} ${counts.trim()}`] : [],
    given: {
      scenarios: [scenario],
      set: { ...set, ...table },
      vary: [axisText(SIZE, sizes), ...(counts.trim() ? [axisText(name, counts)] : [])],
      ...eventTerrain(),
      games: gamesIn(games),
    },
  };
}

function Fields() {
  const now = reading.value;
  const fill = (sizes: string): void =>
    form.fill({ bySystem: { ...form.value.bySystem, [now.scenario.system.id]: { sizes } } });
  return (
    <>
      <div class="wide pair">
        <Entry label="Army sizes" hint={usualSizes(now)} value={typedSizes(now)} onType={fill} />
        <Entry
          label="Counts to try"
          hint={countAxis(now.scenario.file, now.rules.params).values.join(', ')}
          {...bound(form, 'counts')}
        />
      </div>
      <Entry label={CONTROL_LABELS.games} hint="until settled" {...bound(form, 'games')} />
    </>
  );
}

const study = new Study('counts', {
  view: 'Counts',
  command: plan,
  ask,
  forms: () => ({ ...form.filling(), ...event.filling(...TABLE_FIELDS) }),
});

function Next({ run }: { run: Run }) {
  const set = run.answer?.report.next?.set;
  if (!set || !isOfThisScenario(run)) return null;
  const { [SIZE]: size, ...count } = set;
  const words = Object.entries(count).map(([name, value]) => `${value} ${paramWords(name)}`);
  return (
    <LayTables chosen={{ rounds: [inHandFor(reading.value)], set }}>
      {`Lay the tables for ${listed(words, 'and')} at ${size} points`}
    </LayTables>
  );
}

function hasCount({ id, work }: Playable): boolean {
  const scenario = work ? load(work, work.scenario) : catalogue.scenario(id);
  return scenario.file.setup !== undefined && countedIn(scenario.file, compile(scenario).params) !== undefined;
}

export function CountsView() {
  const now = reading.value;
  const { file } = now.scenario;
  const inHand = inHandFor(now);
  const counted = countedIn(file, now.rules.params);
  const offered = useMemo(
    () => playableIn(now).filter((one) => one.key === inHand.key || hasCount(one)),
    [now, inHand.key, myScenarios.value],
  );
  const places = file.setup?.some((step) => !('roll' in step));
  return (
    <section class="view" aria-label="Counts">
      <h2>How many elements or markers?</h2>
      <p class="aside">Plays each number of them at each army size, and says which to use.</p>
      <EventSummary />
      <div class="earlier counted">
        <Choice
          label="Scenario"
          value={inHand.key}
          options={offered.map(({ key, name }) => [key, name] as const)}
          onPick={openKey}
        />
      </div>
      {counted ? (
        <StudyPanel study={study} action="Compare the counts" actions={(run) => <Next run={run} />}>
          <Fields />
        </StudyPanel>
      ) : (
        <p>
          {places
            ? `${now.rules.name} fixes the number of its markers, so there is none to choose.`
            : `The players place no markers in ${now.rules.name}, so there is no number to choose.`}
          {offered.length > 1 && ' Each other scenario in this list has one.'}
        </p>
      )}
    </section>
  );
}
