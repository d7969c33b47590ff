import * as z from 'zod';
import { tune } from '../../../../commands/tune/command.js';
import type { TuneResult } from '../../../../commands/tune/report.js';
import type { Run } from '../../kept/runs.js';
import type { Question } from '../../play/question.js';
import { Study } from '../../play/study.js';
import { CONTROL_LABELS } from '../../work/control-labels.js';
import { newForm } from '../../work/forms.js';
import { wholeScenario } from '../../work/invocation.js';
import type { Reading } from '../../work/reading.js';
import { attempt, reading, withText, work } from '../../work/store.js';
import { goTo } from '../../work/view.js';
import type { Work } from '../../work/work.js';
import { Axes, variedSchema, varying } from './forms/axes.js';
import { bound, Entry, gamesIn } from './forms/fields.js';
import { Goals, goalsFor, goalsSchema, goalText, goalWords } from './forms/goals.js';
import { StudyPanel } from './study-panel.js';

const form = newForm('tune', variedSchema.extend({ goals: goalsSchema, games: z.string().default('') }));

function ask(now: Reading): Question {
  const { title, vary } = varying(form.value, now, 'tune');
  const goals = goalsFor(form.value.goals, now);
  return {
    title: `${now.rules.name}: ${title || 'a house rule'}`,
    details: goals.length > 0 ? goals.map((goal) => goalWords(goal, now)) : ['an even game'],
    // What is given as a setting is not searched, so what the sliders have changed must be in the file.
    given: { scenario: wholeScenario(now.work), vary, goal: goals.map(goalText), games: gamesIn(form.value.games) },
  };
}

const resultOf = ({ answer }: Run): Partial<TuneResult> => answer?.result ?? {};

/** The mends, or else the nearest miss. */
function proposedBy(run: Run): { rule: string; scenario: string }[] {
  const { mends = [], nearest } = resultOf(run);
  return nearest ? [nearest] : mends.filter(({ rule }) => rule !== '');
}

function unadvised(run: Run, now: Work): Work {
  const taken = proposedBy(run).some(({ scenario }) => scenario === now.scenario.text);
  return taken ? { ...now, scenario: run.work.scenario } : now;
}

/** Each is a whole text, so none is offered once the scenario has changed in some other way. */
function Proposals({ run }: { run: Run }) {
  const { text } = work.value.scenario;
  if (unadvised(run, work.value).scenario.text !== run.work.scenario.text) return null;
  const { met } = resultOf(run);
  return (
    <ul class="proposals" aria-label="Changes to try">
      {proposedBy(run).map(({ rule, scenario }, k, all) => (
        <li key={rule}>
          {/* The answer has just given a lone rule. */}
          {all.length > 1 && <p>{rule}</p>}
          {scenario === text ? (
            <div class="row">
              <span role="status">✓ Your scenario has this now.</span>
              <button type="button" class="primary" onClick={() => goTo('Handout')}>
                Make a handout
              </button>
            </div>
          ) : (
            <button
              type="button"
              class={met && k === 0 && text === run.work.scenario.text ? 'primary' : undefined}
              onClick={() => attempt(() => withText(scenario))}
            >
              {!met ? 'Use it all the same' : k === 0 ? 'Use this' : `Use rule ${k + 1}`}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

const study = new Study('tune', { view: 'Tune', command: tune, ask, forms: () => form.filling(), unadvised });

/** Looks for a house rule that makes it even, whatever the form last asked for. */
export function MendIt({ primary }: { primary?: boolean }) {
  const mend = (): void => {
    form.fill({ names: [], goals: [] });
    void study.show();
  };
  return (
    <button type="button" class={primary ? 'primary' : undefined} onClick={mend}>
      Mend it
    </button>
  );
}

export function TuneView() {
  return (
    <section class="view" aria-label="Tune">
      <h2>What is the smallest change that would do?</h2>
      <p class="aside">Tries many changes, and checks the best on fresh games. Nothing changes until you say so.</p>
      <StudyPanel study={study} action="Find the smallest change" actions={(run) => <Proposals run={run} />}>
        <Goals goals={goalsFor(form.value.goals, reading.value)} onChange={(goals) => form.fill({ goals })} />
        <Axes form={form} study="tune" />
        <Entry label={CONTROL_LABELS.games} hint="until sure" {...bound(form, 'games')} />
      </StudyPanel>
    </section>
  );
}
