import * as z from 'zod';
import { plan } from '../../../../commands/plan/command.js';
import { countAxis } from '../../../../commands/plan/counts.js';
import { capital } from '../../../../render/text/figures.js';
import { paramWords } from '../../../../render/text/names.js';
import type { Param } from '../../../../rules/scenario/params.js';
import type { Question } from '../../play/question.js';
import { Study } from '../../play/study.js';
import { CONTROL_LABELS } from '../../work/control-labels.js';
import { event } from '../../work/event.js';
import { newForm } from '../../work/forms.js';
import { scenarioAlone } from '../../work/invocation.js';
import type { Reading } from '../../work/reading.js';
import { reading } from '../../work/store.js';
import { axisText } from './forms/axes.js';
import { EventTerrain, eventTerrain, TERRAIN_FIELDS } from './forms/event-fields.js';
import { bound, Entry, gamesIn } from './forms/fields.js';
import { StudyPanel } from './study-panel.js';

const SIZE = 'army_points';
const text = z.string().default('');
const form = newForm(
  'counts',
  // Sizes and amounts mean other things in another game, so they are kept by system.
  z.object({
    counts: text,
    games: text,
    bySystem: z.record(z.string(), z.object({ sizes: z.string(), amount: z.string() })).default({}),
  }),
);

const ownFields = ({ scenario }: Reading) => form.value.bySystem[scenario.system.id] ?? { sizes: '', amount: '' };

/** The scenario's own size, if it or a list settles one, or else each that is usual in its game. */
function usualSizes({ scenario: { file, system }, work, rules }: Reading): number[] {
  const settled =
    Object.hasOwn(file.params ?? {}, SIZE) || [work.army, work.armyB].some((one) => typeof one === 'object');
  return (!settled && system.armies.usual_points) || [rules.armyPoints];
}

/** The first of the system's parameters for terrain, which says how much there is. */
function amountOfTerrain({ scenario, rules }: Reading): Param | undefined {
  const name = Object.keys(scenario.system.params).find((key) => key.startsWith('terrain_'));
  return rules.params.find((param) => param.name === name);
}

function ask(now: Reading): Question {
  const [{ counts, games }, own] = [form.value, ownFields(now)];
  const { name } = countAxis(now.scenario.file, now.rules.params);
  const sizes = own.sizes.trim() || usualSizes(now).join(', ');
  const { scenario, set } = scenarioAlone(now, [name, SIZE]);
  const amount = own.amount.trim() && amountOfTerrain(now);
  return {
    title: `${now.rules.name} at ${sizes} points`,
    given: {
      scenarios: [scenario],
      set: { ...set, ...(amount && { [amount.name]: own.amount.trim() }) },
      vary: [axisText(SIZE, sizes), ...(counts.trim() ? [axisText(name, counts)] : [])],
      ...eventTerrain(),
      games: gamesIn(games),
    },
  };
}

function Fields() {
  const now = reading.value;
  const own = ownFields(now);
  const fill = (changes: Partial<typeof own>): void =>
    form.fill({ bySystem: { ...form.value.bySystem, [now.scenario.system.id]: { ...own, ...changes } } });
  const amount = amountOfTerrain(now);
  return (
    <>
      <div class="wide pair">
        <Entry
          label="Army sizes"
          hint={usualSizes(now).join(', ')}
          value={own.sizes}
          onType={(sizes) => fill({ sizes })}
        />
        <Entry
          label="Counts to try"
          hint={countAxis(now.scenario.file, now.rules.params).values.join(', ')}
          {...bound(form, 'counts')}
        />
      </div>
      <EventTerrain />
      {amount && (
        <Entry
          label={capital(paramWords(amount.name))}
          hint="as usual"
          value={own.amount}
          onType={(typed) => fill({ amount: typed })}
        />
      )}
      <Entry label={CONTROL_LABELS.games} hint="until settled" {...bound(form, 'games')} />
      {amount?.about && (
        <p class="aside note">
          {capital(paramWords(amount.name))}: {amount.about}.
        </p>
      )}
    </>
  );
}

const study = new Study('counts', {
  view: 'Counts',
  command: plan,
  ask,
  forms: () => ({ ...form.filling(), ...event.filling(...TERRAIN_FIELDS) }),
});

export function CountsView() {
  const { scenario, rules } = reading.value;
  const counted = scenario.file.setup?.some(
    (step) => 'count' in step && rules.params.some(({ name }) => name === step.count),
  );
  return (
    <section class="view" aria-label="Counts">
      <h2>How many elements for an event?</h2>
      <p class="aside">
        {counted
          ? 'Plays each number of elements or markers at each army size, and says which to use.'
          : `${rules.name} has no elements or markers to count. Pick a scenario that drafts or places some, or sweep any other number.`}
      </p>
      {counted && (
        <StudyPanel study={study} action="Compare the counts">
          <Fields />
        </StudyPanel>
      )}
    </section>
  );
}
