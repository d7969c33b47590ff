// Fair tables for an event's rounds, and the pack for its players.
import { useState } from 'preact/hooks';
import * as z from 'zod';
import { InputError, listed } from '../../../../base/input/error.js';
import { USUAL_PACK } from '../../../../commands/common/event-options.js';
import { tables } from '../../../../commands/tables/command.js';
import type { Answer } from '../../../../render/report.js';
import { plural } from '../../../../render/text/figures.js';
import { paramWords } from '../../../../render/text/names.js';
import type { Settings } from '../../../../rules/scenario/params.js';
import { GAMES } from '../../../../sim/study/games.js';
import { companionsOf, type Question } from '../../play/question.js';
import { Study } from '../../play/study.js';
import { CONTROL_LABELS } from '../../work/control-labels.js';
import { event } from '../../work/event.js';
import {
  eventRounds,
  eventSettings,
  eventTables,
  eventTerrain,
  inHandFor,
  type Playable,
  playableIn,
  TABLE_FIELDS,
} from '../../work/event-options.js';
import { newForm } from '../../work/forms.js';
import { asOneStep } from '../../work/history.js';
import { type Reading, tried } from '../../work/reading.js';
import { reading } from '../../work/store.js';
import { wholeNumber } from '../../work/whole-number.js';
import { Choice } from '../controls.js';
import { Printable } from '../printable.js';
import { bound, Entry, gamesIn } from '../studies/forms/fields.js';
import { StudyPanel } from '../studies/study-panel.js';
import { EventSummary } from './set-up.js';

const form = newForm(
  'pack',
  z.object({
    /** Each round's scenario, by its key. More rounds go through them again. */
    rounds: z.array(z.string()).default([]),
    /** What Counts advised for those scenarios. */
    set: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
    edge: z.string().default(''),
    games: z.string().default(''),
  }),
);

/** The form's, if they are all still there and of this game. */
function chosenIn(now: Reading): Playable[] | undefined {
  const all = playableIn(now);
  const chosen = form.value.rounds.flatMap((key) => all.find((one) => one.key === key) ?? []);
  return chosen.length > 0 && chosen.length === form.value.rounds.length ? chosen : undefined;
}

function roundsIn(now: Reading): Playable[] {
  const chosen = chosenIn(now) ?? [inHandFor(now)];
  return Array.from({ length: eventRounds() }, (_, k) => chosen[k % chosen.length]);
}

const adviceIn = (now: Reading): Settings => (chosenIn(now) ? form.value.set : {});

function ask(now: Reading): Question {
  const edge = form.value.edge.replace(/[%±]/g, '').trim();
  const rounds = roundsIn(now);
  const distinct = [...new Set(rounds)];
  const [a, b] = now.work.bots;
  return {
    title: `${listed(
      distinct.map(({ name }) => name),
      'and',
    )}: ${plural(eventTables(), 'table')}`,
    companions: companionsOf(distinct.flatMap(({ work }) => work ?? [])),
    given: {
      scenario: (distinct.length > 1 ? rounds : distinct).map(({ given }) => given),
      set: { ...eventSettings(now), ...adviceIn(now) },
      tables: eventTables(),
      eventRounds: eventRounds(),
      edgeLimit: edge ? wholeNumber(CONTROL_LABELS.edgeLimit, edge, 1, 50) / 100 : undefined,
      ...eventTerrain(),
      pointsTable: event.value.pointsTable,
      games: gamesIn(form.value.games),
      // A table is judged by battles between equals, whatever the rounds were chosen by.
      model: 'battle',
      ...(a !== b && { bots: undefined }),
      ...(!(distinct.length === 1 && distinct[0].key === inHandFor(now).key && now.rules.hasSides) && {
        armyB: undefined,
      }),
    },
  };
}

const study = new Study('pack', {
  view: 'Pack',
  command: tables,
  ask,
  forms: () => ({ ...form.filling(), ...event.filling(...TABLE_FIELDS, 'rounds', 'pointsTable') }),
});

/** The rounds that an earlier step chose. */
export interface Chosen {
  rounds: Playable[];
  set?: Settings;
}

function take({ rounds, set: { army_points: size, ...set } = {} }: Chosen): void {
  asOneStep(() => {
    form.fill({ rounds: rounds.map(({ key }) => key), set });
    if (size !== undefined) event.fill({ size: String(size) });
  });
}

export function LayTables({ chosen, children }: { chosen: Chosen; children: string }) {
  const lay = (): void => {
    take(chosen);
    void study.show();
  };
  return (
    <p>
      <button type="button" class="primary" onClick={lay}>
        {children}
      </button>
    </p>
  );
}

function Rounds({ advised }: { advised?: Chosen }) {
  const now = reading.value;
  const rounds = tried(() => roundsIn(now));
  if (rounds instanceof InputError) return null;
  const options = playableIn(now).map(({ key, name }) => [key, name] as const);
  const keys = rounds.map(({ key }) => key);
  const advice = Object.entries(adviceIn(now)).map(([name, value]) => `${value} ${paramWords(name)}`);
  return (
    <fieldset>
      <legend>The rounds</legend>
      <div class="mappings">
        {keys.map((key, k) => (
          <Choice
            key={k}
            label={`Round ${k + 1}`}
            value={key}
            options={options}
            onPick={(picked) => form.fill({ rounds: keys.with(k, picked), set: {} })}
          />
        ))}
      </div>
      {advice.length > 0 && <p class="aside">With {listed(advice, 'and')}, as Counts advised.</p>}
      {advised?.rounds.some(({ key }, k) => key !== keys[k]) && (
        <button type="button" class="add" onClick={() => take(advised)}>
          Use the rounds that were chosen:{' '}
          {listed(
            advised.rounds.map(({ name }) => name),
            'and',
          )}
        </button>
      )}
    </fieldset>
  );
}

const PRINTED = { "the players' pack": 'players-pack.html', 'the tables': 'tables.html' };

function Printed({ files }: Pick<Answer, 'files'>) {
  const made = Object.entries(PRINTED).filter(([, file]) => file in files);
  const [wanted, setWanted] = useState('');
  const [what, file] = made.find(([, one]) => one === wanted) ?? made[0];
  return (
    <Printable what={what} html={String(files[file])}>
      {made.map(
        ([other, name]) =>
          name !== file && (
            <button key={name} type="button" onClick={() => setWanted(name)}>
              Show {other}
            </button>
          ),
      )}
    </Printable>
  );
}

export function PackView({ advised }: { advised?: Chosen }) {
  return (
    <section class="view" aria-label="Pack">
      <h2>Fair tables, and the players' pack</h2>
      <p class="aside">
        Finds tables on which neither edge is much better over the rounds, by battles between equal players. With a
        largest edge of 10%, each edge wins from 40% to 60% of games. The pack has each round's map and rules.
      </p>
      <EventSummary />
      <StudyPanel
        study={study}
        action="Find fair tables"
        general
        preview={({ result, files }) => Object(result).tables.length > 0 && <Printed files={files} />}
      >
        <Rounds advised={advised} />
        <Entry label={CONTROL_LABELS.edgeLimit} hint={`${100 * USUAL_PACK.edgeLimit}%`} {...bound(form, 'edge')} />
        <Entry label={CONTROL_LABELS.games} hint={GAMES.event} {...bound(form, 'games')} />
      </StudyPanel>
    </section>
  );
}
