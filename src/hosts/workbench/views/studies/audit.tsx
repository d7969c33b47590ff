import * as z from 'zod';
import { audit } from '../../../../commands/audit/command.js';
import type { Question } from '../../play/question.js';
import { Study } from '../../play/study.js';
import { CONTROL_LABELS } from '../../work/control-labels.js';
import { newForm } from '../../work/forms.js';
import { scenarioAlone, scenarioBesideBaseline } from '../../work/invocation.js';
import type { Reading } from '../../work/reading.js';
import { reading } from '../../work/store.js';
import { Choice } from '../controls.js';
import { bound, Entry, gamesIn } from './forms/fields.js';
import { StudyPanel } from './study-panel.js';

const USUAL_GAMES = 400;
const form = newForm(
  'audit',
  z.object({ of: z.enum(['scenario', 'change']).default('scenario'), games: z.string().default('') }),
);

function ask(now: Reading): Question {
  const paired = now.baseline && form.value.of === 'change';
  return {
    title: `${now.rules.name}${paired ? ' beside its baseline' : ''}`,
    given: {
      ...(paired ? scenarioBesideBaseline : scenarioAlone)(now),
      games: gamesIn(form.value.games) ?? USUAL_GAMES,
    },
  };
}

const study = new Study('audit', { view: 'Audit', command: audit, ask, forms: () => form.filling() });

export function AuditView() {
  const { baseline } = reading.value;
  return (
    <section class="view" aria-label="Audit">
      <h2>Does the result hold up?</h2>
      <p class="aside">
        Plays the scenario again with other bots, armies, terrain and rulings, and says which conclusions survive them
        all.{' '}
        {baseline
          ? 'A change is audited with the present armies and bots on both sides of it.'
          : 'To audit a change, pin a baseline before you make it.'}
      </p>
      <StudyPanel study={study} action="Run the audit">
        {baseline && (
          <div class="wide">
            <Choice
              label="What to audit"
              value={form.value.of}
              options={[
                ['scenario', 'the scenario as it stands'],
                ['change', 'the change from the baseline'],
              ]}
              onPick={(of) => form.fill({ of: of as 'scenario' | 'change' })}
            />
          </div>
        )}
        <Entry label={CONTROL_LABELS.games} hint={USUAL_GAMES} {...bound(form, 'games')} />
      </StudyPanel>
    </section>
  );
}
