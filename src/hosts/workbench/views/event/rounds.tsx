// Which scenarios to play in an event's rounds.
import { useEffect } from 'preact/hooks';
import * as z from 'zod';
import { InputError } from '../../../../base/input/error.js';
import { plan } from '../../../../commands/plan/command.js';
import { plural } from '../../../../render/text/figures.js';
import { GAMES } from '../../../../sim/study/games.js';
import { catalogue } from '../../built.js';
import type { Run } from '../../kept/runs.js';
import { companionsOf, type Question } from '../../play/question.js';
import { Study } from '../../play/study.js';
import { CONTROL_LABELS } from '../../work/control-labels.js';
import { event } from '../../work/event.js';
import {
  eventRounds,
  eventSettings,
  eventTerrain,
  listsFor,
  mineFor,
  oursCalled,
  playableIn,
  TABLE_FIELDS,
} from '../../work/event-options.js';
import { newForm } from '../../work/forms.js';
import { MINE } from '../../work/opening.js';
import type { Reading } from '../../work/reading.js';
import { reading } from '../../work/store.js';
import { goTo } from '../../work/view.js';
import { Choice } from '../controls.js';
import { bound, Entry, gamesIn } from '../studies/forms/fields.js';
import { StudyPanel } from '../studies/study-panel.js';
import { type Chosen, LayTables } from './pack.js';
import { EventSummary } from './set-up.js';

const text = z.string().default('');
const ids = z.array(z.string()).default([]);
const form = newForm(
  'rounds',
  z.object({
    /** A system or a pack, and those of its scenarios that are left out. */
    from: text,
    leftOut: ids,
    /** Entries of My scenarios. */
    added: ids,
    games: text,
  }),
);

const entryIn = (key: string): string => key.slice(MINE.length);

/** What there is to choose from. One of the user's own displaces ours of its id. */
function candidates(now: Reading) {
  const lists = listsFor(now);
  const usual: string | undefined = lists.find((id) => catalogue.scenarioIds(id).length > 1) ?? lists[0];
  const from = lists.includes(form.value.from) ? form.value.from : usual;
  const mine = mineFor(now).map((one) => ({ ...one, chosen: form.value.added.includes(entryIn(one.key)) }));
  const ours = (from ? catalogue.scenarioIds(from) : []).map((id) => {
    const displaced = mine.some((one) => one.chosen && one.id === id);
    return { ...oursCalled(id), displaced, chosen: !displaced && !form.value.leftOut.includes(id) };
  });
  return { lists, from, mine, ours };
}

function ask(now: Reading): Question {
  const { from, ...all } = candidates(now);
  const [ours, mine] = [all.ours.filter(({ chosen }) => chosen), all.mine.filter(({ chosen }) => chosen)];
  const count = ours.length + mine.length;
  if (count < 2)
    throw new InputError('Tick at least two scenarios to choose between. With one, go on to Counts or Pack.');
  return {
    title: `${plural(eventRounds(), 'round')} from ${count} scenarios of ${now.scenario.system.name}`,
    details: [...ours, ...mine].map(({ name }) => `with ${name}`),
    companions: companionsOf(mine.flatMap(({ work }) => work ?? [])),
    given: {
      scenarios: [
        ...(from && ours.length === all.ours.length ? [from] : ours.map(({ id }) => id)),
        ...mine.map(({ given }) => given),
      ],
      eventRounds: eventRounds(),
      set: eventSettings(now),
      pointsTable: event.value.pointsTable,
      ...eventTerrain(),
      games: gamesIn(form.value.games),
    },
  };
}

function Candidates() {
  const { lists, from, ours, mine } = candidates(reading.value);
  const flip = (key: 'leftOut' | 'added', id: string): void => {
    const now = form.value[key];
    form.fill({ [key]: now.includes(id) ? now.filter((one) => one !== id) : [...now, id] });
  };
  const nameOf = (id: string): string =>
    catalogue.packIds.includes(id) ? (catalogue.pack(id).file.name ?? id) : catalogue.system(id).system.name;
  return (
    <fieldset>
      <legend>The scenarios to choose from</legend>
      {from && lists.length > 1 && (
        <div class="wide">
          <Choice
            label="List"
            value={from}
            options={lists.map((id) => [id, nameOf(id)] as const)}
            onPick={(id) => form.fill({ from: id })}
          />
        </div>
      )}
      <div class="ticks">
        {ours.map(({ id, name, chosen, displaced }) => (
          <label key={id}>
            <input type="checkbox" checked={chosen} disabled={displaced} onChange={() => flip('leftOut', id)} /> {name}
          </label>
        ))}
        {mine.map(({ key, name, chosen }) => (
          <label key={key} class="mine">
            <input type="checkbox" checked={chosen} onChange={() => flip('added', entryIn(key))} /> {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

const study = new Study('event', {
  view: 'Rounds',
  command: plan,
  ask,
  forms: () => ({ ...form.filling(), ...event.filling(...TABLE_FIELDS, 'rounds', 'pointsTable') }),
});

/** The scenarios that a run chose, if they are all still there and of the event's game. */
function chosenBy({ answer, forms, invocation: { job } }: Run): Chosen | undefined {
  const arms = answer?.report.next?.arms ?? [];
  const added: string[] = Object(forms?.rounds).added ?? [];
  const all = playableIn(reading.value).filter(({ key, work }) => !work || added.includes(entryIn(key)));
  const rounds = arms.flatMap((arm) => all.find(({ id }) => id === job.arms[arm].scenario.id) ?? []);
  return arms.length > 0 && rounds.length === arms.length ? { rounds } : undefined;
}

/** Those of the latest answer. */
export function useChosenRounds(): Chosen | undefined {
  useEffect(() => void study.load(), []);
  const latest = study.runs.value.find((run) => !run.unfinished);
  return latest && chosenBy(latest);
}

export function RoundsView() {
  const next = (run: Run) => {
    const chosen = chosenBy(run);
    return chosen && <LayTables chosen={chosen}>Lay the tables for these rounds</LayTables>;
  };
  return (
    <section class="view" aria-label="Rounds">
      <h2>Which scenarios for the rounds?</h2>
      <p class="aside">
        Picks a set with few draws and little edge for either player, that asks different things of an army. If you know
        your rounds already,{' '}
        <button type="button" class="link" onClick={() => goTo('Pack')}>
          go on to the pack.
        </button>
      </p>
      <EventSummary />
      <StudyPanel study={study} action="Choose the scenarios" general actions={next}>
        <Candidates />
        <Entry label={CONTROL_LABELS.games} hint={GAMES.event} {...bound(form, 'games')} />
      </StudyPanel>
    </section>
  );
}
