import * as z from 'zod';
import { explain } from '../../../../commands/explain/command.js';
import type { Question } from '../../play/question.js';
import { Study } from '../../play/study.js';
import { CONTROL_LABELS } from '../../work/control-labels.js';
import { newForm } from '../../work/forms.js';
import { scenarioAlone } from '../../work/invocation.js';
import type { Reading } from '../../work/reading.js';
import { work } from '../../work/store.js';
import { bound, Entry, gamesIn } from './forms/fields.js';
import { isOfThisScenario, StudyPanel } from './study-panel.js';
import { MendIt } from './tune.js';

const form = newForm('causes', z.object({ games: z.string().default('') }));

function ask(now: Reading): Question {
  return {
    title: now.rules.name,
    given: { ...scenarioAlone(now), games: gamesIn(form.value.games) ?? now.work.games },
  };
}

const study = new Study('causes', { view: 'Causes', command: explain, ask, forms: () => form.filling() });

export function Why() {
  return (
    <button type="button" class="primary" onClick={() => study.show()}>
      Why?
    </button>
  );
}

export function CausesView() {
  return (
    <section class="view" aria-label="Causes">
      <h2>Where does the edge come from?</h2>
      <p class="aside">
        Hands each difference between the players to the other one, and sees what that changes. It also says how the
        games go, and which armies they reward.
      </p>
      <StudyPanel
        study={study}
        action="Find the causes"
        actions={(run) =>
          run.answer?.report.next &&
          isOfThisScenario(run) && (
            <p>
              <MendIt primary />
            </p>
          )
        }
      >
        <Entry label={CONTROL_LABELS.games} hint={work.value.games} {...bound(form, 'games')} />
      </StudyPanel>
    </section>
  );
}
