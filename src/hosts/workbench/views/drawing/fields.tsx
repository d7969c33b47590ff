// The fields of the drawing forms.
import { InputError, quote } from '../../../../base/input/error.js';
import { parseLength, trimmed } from '../../../../base/input/quantity.js';
import { capital } from '../../../../render/text/figures.js';
import { compileExpression, type Expression, fixedValue, variable } from '../../../../rules/scenario/expression.js';
import { lastRound } from '../../../../rules/scenario/moments.js';
import { namesWith } from '../../../../rules/scenario/params.js';
import { SLOT } from '../../../../rules/scenario/variables.js';
import { type PlayerName, SIDES } from '../../../../rules/scenario/vocabulary.js';
import type { Handle } from '../../drawing/handles.js';
import { measurementsOf, withMeasurement } from '../../drawing/measurements.js';
import { playerWords } from '../../drawing/params.js';
import { tried } from '../../work/reading.js';
import { attempt, reading, withText, work } from '../../work/store.js';
import { wholeNumber } from '../../work/whole-number.js';
import { Box, Choice, Field } from '../controls.js';
import { handles } from './sample.js';

/** A choice that the form can show but not make. */
export const AS_WRITTEN = ['', 'As the text says'] as const;

export function Entry({ label, value, onEnter }: { label: string; value: string; onEnter(text: string): void }) {
  return <Field label={label}>{(id) => <Box id={id} value={value} onEnter={onEnter} />}</Field>;
}

export function Tick({ label, checked, onTick }: { label: string; checked: boolean; onTick(on: boolean): void }) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => {
          const on = currentTarget.checked;
          currentTarget.checked = checked;
          onTick(on);
        }}
      />{' '}
      {label}
    </label>
  );
}

export function inchesIn(label: string, text: string): number {
  const inches = parseLength(text);
  if (Number.isNaN(inches))
    throw new InputError(`${label}: found ${quote(text)}, expected inches, such as 6 or 120mm.`);
  return Number(trimmed(inches, 4));
}

export function roundIn(label: string, text: string, earliest = 1): number {
  const last = lastRound(reading.value.rules);
  if (earliest <= last) return wholeNumber(label, text, earliest, last);
  throw new InputError(
    `${label}: found ${quote(text)}, expected nothing, since the game is over before round ${earliest}.`,
  );
}

/** A figure's value. One that changes during a game is shown as it is written, with each parameter's value in its place. */
export function shown(written: Expression): string {
  const { params } = reading.value.rules;
  const filled = String(written).replace(/\w+/g, (word) => {
    const value = params.find(({ name }) => name === word)?.value ?? word;
    return typeof value === 'number' ? trimmed(value) : String(value);
  });
  const value = tried(() =>
    fixedValue(
      compileExpression(
        written,
        namesWith(params, () => variable(SLOT.round)),
        [],
      ),
    ),
  );
  return typeof value === 'number' ? trimmed(value) : filled;
}

/** The place and the sizes of what this handle moves. */
export function Measurements({ body }: { body: Handle }) {
  return (
    <>
      {measurementsOf(body, handles.value).map((one) => (
        <Entry
          key={one.label}
          label={one.label}
          value={trimmed(one.inches)}
          onEnter={(text) =>
            attempt(() => withText(withMeasurement(work.value.scenario.text, one, inchesIn(one.label, text))))
          }
        />
      ))}
    </>
  );
}

interface SideChoiceProps {
  label: string;
  value?: PlayerName;
  /** The words for no one side, and those before a side's name. */
  neither: string;
  lead?: string;
  onPick(side?: PlayerName): void;
}

/** It offers the first or the second player only where the text has that. */
export function SideChoice({ label, value, neither, lead = '', onPick }: SideChoiceProps) {
  const { file } = reading.value.scenario;
  const players = [...new Set([...SIDES, ...(value ? [value] : [])])];
  return (
    <Choice
      label={label}
      value={value ?? ''}
      options={[['', neither], ...players.map((one) => [one, capital(lead + playerWords(file, one))] as const)]}
      onPick={(picked) => onPick((picked as PlayerName) || undefined)}
    />
  );
}
