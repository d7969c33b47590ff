// The part of a form that says which parameters to vary, and over what values.

import { useMemo } from 'preact/hooks';
import * as z from 'zod';
import { InputError, listed } from '../../../../../base/input/error.js';
import { checkMeasurable } from '../../../../../commands/tune/measurable.js';
import { capital } from '../../../../../render/text/figures.js';
import { paramLabel, valueWords } from '../../../../../render/text/names.js';
import { type Param, SettingError } from '../../../../../rules/scenario/params.js';
import { type Axis, parseAxes, refusalOf, STEPS, settingsOf, valueText } from '../../../../../sim/study/grid.js';
import { CONTROL_LABELS } from '../../../work/control-labels.js';
import type { Form } from '../../../work/forms.js';
import { type Reading, tried } from '../../../work/reading.js';
import { complaintOf, reading } from '../../../work/store.js';
import { Choice } from '../../controls.js';
import { Entry, numbered } from './fields.js';

const MOST_LISTED = 9;
/** Of a long range, so many values at each end are checked as it is typed. */
const MOST_CHECKED = 12;

/** How many parameters each study varies, and into how many steps it cuts a wide range. */
const STUDIES = {
  sweep: { least: 1, most: 2, steps: STEPS.usual },
  tune: { least: 0, most: 4, steps: STEPS.searched },
};
type StudyName = keyof typeof STUDIES;

/** Which parameters to vary, and the values typed for each by name. */
export const variedSchema = z.object({
  names: z.array(z.string()).default([]),
  values: z.record(z.string(), z.string()).default({}),
});
type Varied = z.infer<typeof variedSchema>;

/** An axis as the commands take it, from values as people write them: "8 to 16 by 2", "4-6", "1,500; 2,000". */
export function axisText(name: string, typed = ''): string {
  const values = typed
    .trim()
    .replace(/\b(\d),(\d{3})\b/g, '$1$2')
    .replace(/(d\d+)\s*([+-])\s*/gi, '$1$2')
    .replace(/\s+to\s+|(?<=[\d"])(?<!d\d+)\s*[-–]\s*(?=\d)/gi, '..')
    .replace(/\s+(by|step)\s+/gi, ':')
    .replace(/\s*;\s*|\s*,?\s+(and|or)\s+|\s*,\s*|(?<=\d)\s+(?=\d|d\d)/gi, ',');
  return values ? `${name}=${values}` : name;
}

/** Values as they would be typed. */
function typedText(values: Axis['values']): string {
  const numbers = values.filter((value) => typeof value === 'number');
  const step = numbers[1] - numbers[0];
  const isRange = numbers.length > 3 && numbers.every((one, k) => Math.abs(numbers[0] + k * step - one) < 1e-9);
  if (!isRange) return values.map((value) => valueWords({ type: 'number' }, value)).join(', ');
  return `${valueText(numbers[0])} to ${valueText(numbers[numbers.length - 1])} by ${valueText(step)}`;
}

const armOf = ({ scenario, invocation: { job } }: Reading) => ({
  ...job.arms[job.arms.length - 1],
  scenario: scenario.file,
  settings: {},
});

const ends = <T,>(all: readonly T[], count: number): T[] => [
  ...new Set([...all.slice(0, count), ...all.slice(-count)]),
];

/** A sweep plays every setting. Tune needs each value to fit with only some of the others. */
function checkFits(now: Reading, param: Param, [axis, ...others]: Axis[], study: StudyName): void {
  const corners = settingsOf(others.map(({ name, values }) => ({ name, values: ends(values, 1) })));
  for (const value of ends(axis.values, MOST_CHECKED)) {
    const refusals = corners.map((corner) =>
      refusalOf(now.invocation.job, armOf(now), { ...corner, [axis.name]: value }),
    );
    const refusal = refusals.find(Boolean);
    if (!refusal || (study === 'tune' && !refusals.every(Boolean))) continue;
    if (refusal instanceof SettingError && refusal.param === axis.name) throw new InputError(capital(refusal.problem));
    // A value that is out of its own range is named in its own row.
    if (!(refusal instanceof SettingError && others.some(({ name }) => name === refusal.param)))
      throw new InputError(`${valueWords(param, value)} cannot be played. ${complaintOf(refusal)}`);
  }
}

/** What the study will try for one of the form's parameters. It refuses whatever the study would. */
function axisOf(now: Reading, form: Varied, param: Param, study: StudyName): Axis {
  const parsed = (names: string[]): Axis[] =>
    parseAxes(
      now.invocation.job,
      armOf(now),
      names.map((name) => axisText(name, form.values[name])),
      STUDIES[study].steps,
    );
  const others = variedIn(form, now, study).filter(
    (name) => name !== param.name && !(tried(() => parsed([name])) instanceof InputError),
  );
  const axes = parsed([param.name, ...others]);
  if (study === 'tune') checkMeasurable(now.rules.params, axes[0]);
  checkFits(now, param, axes, study);
  return axes[0];
}

/** The scenario's own come first. */
function paramsOf({ rules }: Reading): Param[] {
  return rules.params.toSorted((p, q) => Number(p.from === 'system') - Number(q.from === 'system'));
}

/** Those of the form's parameters that this scenario has, or else its first, if the study needs one. */
function variedIn({ names }: Varied, now: Reading, study: StudyName): string[] {
  const known = paramsOf(now).map(({ name }) => name);
  const kept = names.filter((name) => known.includes(name));
  return kept.length > 0 ? kept : known.slice(0, STUDIES[study].least);
}

/** What the form varies of the scenario in hand. */
export function varying(form: Varied, now: Reading, study: StudyName) {
  const names = variedIn(form, now, study);
  const each = names.map((name) => {
    const param = now.rules.params.find((one) => one.name === name) as Param;
    return [paramLabel(param), form.values[name]?.trim()].filter(Boolean).join(', ');
  });
  return { names, title: each.join('; '), vary: names.map((name) => axisText(name, form.values[name])) };
}

interface ValuesProps {
  form: Varied;
  param: Param;
  study: StudyName;
  label: string;
  onType(text: string): void;
}

/** The box's grey text is what it stands for while it is empty. */
function Values({ form, param, study, label, onType }: ValuesProps) {
  const now = reading.value;
  const axis = useMemo(() => tried(() => axisOf(now, form, param, study)), [now, form.names, form.values, param]);
  const failed = axis instanceof InputError;
  const words = failed ? [] : axis.values.map((value) => valueWords(param, value));
  const some = words.length > MOST_LISTED ? `${words.slice(0, 3).join(', ')} … ${words.at(-1)}` : listed(words, 'and');
  return (
    <>
      <Entry
        label={label}
        hint={failed ? undefined : typedText(axis.values)}
        value={form.values[param.name] ?? ''}
        onType={onType}
      />
      <p class={failed ? 'aside fault' : 'aside'}>
        {failed ? complaintOf(axis) : `Now ${valueWords(param, param.value)}. Tries ${some}.`}
      </p>
    </>
  );
}

export function Axes<Fields extends Varied>({ form, study }: { form: Form<Fields>; study: StudyName }) {
  const params = paramsOf(reading.value);
  const names = variedIn(form.value, reading.value, study);
  const fill = (changes: Partial<Varied>): void => form.fill({ names, ...changes } as Partial<Fields>);
  const spare = params.find(({ name }) => !names.includes(name));
  return (
    <fieldset>
      <legend>What may change</legend>
      {names.length === 0 && (
        <p>Anything that makes a small house rule: points, sizes, armies, or who does what first.</p>
      )}
      {names.map((name, k) => {
        const param = params.find((one) => one.name === name) as Param;
        const offered = params.filter((one) => one === param || !names.includes(one.name));
        return (
          <div key={k} class="form-row axis">
            <Choice
              label={numbered(CONTROL_LABELS.vary, k)}
              value={name}
              options={offered.map((one) => [one.name, paramLabel(one)] as const)}
              onPick={(picked) => fill({ names: names.with(k, picked) })}
            />
            <Values
              form={form.value}
              param={param}
              study={study}
              label={numbered('Values', k)}
              onType={(text) => fill({ values: { ...form.value.values, [name]: text } })}
            />
            {names.length > STUDIES[study].least && (
              <button
                type="button"
                aria-label={`Do not vary "${paramLabel(param)}"`}
                onClick={() => fill({ names: names.toSpliced(k, 1) })}
              >
                ✕
              </button>
            )}
          </div>
        );
      })}
      {spare && names.length < STUDIES[study].most && (
        <button type="button" class="add" onClick={() => fill({ names: [...names, spare.name] })}>
          {names.length > 0 ? 'Vary another' : 'Choose what may change'}
        </button>
      )}
    </fieldset>
  );
}
