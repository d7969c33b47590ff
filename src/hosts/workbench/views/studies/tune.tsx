import * as z from 'zod';
import { listed } from '../../../../base/input/error.js';
import { tune } from '../../../../commands/tune/command.js';
import type { TuneResult } from '../../../../commands/tune/report.js';
import { settingWords } from '../../../../render/text/names.js';
import { withDefaults } from '../../../../rules/scenario/defaults.js';
import type { Param, Settings } from '../../../../rules/scenario/params.js';
import { rulesOf } from '../../../../sim/plan/plan.js';
import { STEPS } from '../../../../sim/study/grid.js';
import type { Run } from '../../kept/runs.js';
import type { Question } from '../../play/question.js';
import { Study } from '../../play/study.js';
import { CONTROL_LABELS } from '../../work/control-labels.js';
import { newForm } from '../../work/forms.js';
import type { Reading } from '../../work/reading.js';
import { attempt, problems, reading, withText, work } from '../../work/store.js';
import type { Work } from '../../work/work.js';
import { Axes, variedSchema, varying } from './forms/axes.js';
import { bound, Entry, gamesIn } from './forms/fields.js';
import { Goals, goalsFor, goalsSchema, goalText } from './forms/goals.js';
import { isOfThisScenario, StudyPanel } from './study-panel.js';

const form = newForm('tune', variedSchema.extend({ goals: goalsSchema, games: z.string().default('') }));

function ask(now: Reading): Question {
  const { title, given } = varying(form.value, now);
  return {
    title,
    given: { ...given, goal: goalsFor(form.value.goals, now.rules).map(goalText), games: gamesIn(form.value.games) },
  };
}

const resultOf = ({ answer }: Run) => answer?.result as TuneResult;

/** Those of the parameters that the answer sets otherwise, with the answer's values. */
function changesTo(params: readonly Param[], run: Run): Param[] {
  const { settings } = resultOf(run);
  return params.flatMap((one) =>
    Object.hasOwn(settings, one.name) && settings[one.name] !== one.value ? { ...one, value: settings[one.name] } : [],
  );
}

const proposedBy = (run: Run): Param[] =>
  changesTo(rulesOf(run.invocation.job, run.invocation.job.arms[0]).params, run);
const asSettings = (params: Param[]): Settings => Object.fromEntries(params.map(({ name, value }) => [name, value]));

function unadvised(run: Run, now: Work): Work {
  const { scenario } = run.work;
  return now.scenario.text === withDefaults(scenario.text, asSettings(proposedBy(run))) ? { ...now, scenario } : now;
}

function Apply({ run }: { run: Run }) {
  const { params } = reading.value.rules;
  const due = changesTo(params, run);
  const fits = Object.keys(resultOf(run).settings).every((name) => params.some((one) => one.name === name));
  if (!isOfThisScenario(run) || !fits) return null;
  if (due.length === 0)
    return (
      proposedBy(run).length > 0 && (
        <p role="status">✓ Your scenario now has {listed(proposedBy(run).map(settingWords), 'and')}.</p>
      )
    );
  const { met } = resultOf(run);
  return (
    <p>
      <button
        type="button"
        class={met ? 'primary' : undefined}
        disabled={problems.value.length > 0}
        onClick={() => attempt(() => withText(withDefaults(work.value.scenario.text, asSettings(due))))}
      >
        Use {listed(due.map(settingWords), 'and')}
        {!met && ' all the same'}
      </button>
    </p>
  );
}

const study = new Study('tune', { view: 'Tune', command: tune, ask, forms: () => form.filling(), unadvised });

export function TuneView() {
  return (
    <section class="view" aria-label="Tune">
      <h2>What is the smallest change that would do?</h2>
      <p class="aside">
        Fits one curve over all the values, and checks the winner on fresh games. Nothing changes until you say so.
      </p>
      <StudyPanel study={study} action="Find the smallest change" actions={(run) => <Apply run={run} />}>
        <Goals goals={goalsFor(form.value.goals, reading.value.rules)} onChange={(goals) => form.fill({ goals })} />
        <Axes form={form} most={4} steps={STEPS.searched} />
        <Entry label={CONTROL_LABELS.games} hint="until sure" {...bound(form, 'games')} />
      </StudyPanel>
    </section>
  );
}
