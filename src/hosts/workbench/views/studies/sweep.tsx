import * as z from 'zod';
import { sweep } from '../../../../commands/sweep/command.js';
import type { Question } from '../../play/question.js';
import { Study } from '../../play/study.js';
import { CONTROL_LABELS } from '../../work/control-labels.js';
import { newForm } from '../../work/forms.js';
import { scenarioAlone } from '../../work/invocation.js';
import type { Reading } from '../../work/reading.js';
import { Axes, variedSchema, varying } from './forms/axes.js';
import { bound, Entry, gamesIn } from './forms/fields.js';
import { StudyPanel } from './study-panel.js';

const USUAL_GAMES = 400;
const form = newForm('sweep', variedSchema.extend({ games: z.string().default('') }));

function ask(now: Reading): Question {
  const { names, title, vary } = varying(form.value, now, 'sweep');
  return {
    title: `${now.rules.name}: ${title}`,
    given: { ...scenarioAlone(now, names), vary, games: gamesIn(form.value.games) ?? USUAL_GAMES },
  };
}

const study = new Study('sweep', { view: 'Sweep', command: sweep, ask, forms: () => form.filling() });

export function SweepView() {
  return (
    <section class="view" aria-label="Sweep">
      <h2>What does one slider do?</h2>
      <p class="aside">Plays every value with the same dice. One slider gives a curve, and two a heat map.</p>
      <StudyPanel study={study} action="Run the sweep">
        <Axes form={form} study="sweep" />
        <Entry label={CONTROL_LABELS.games} hint={USUAL_GAMES} {...bound(form, 'games')} />
      </StudyPanel>
    </section>
  );
}
