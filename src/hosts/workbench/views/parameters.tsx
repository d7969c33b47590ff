// A control for each parameter. Each writes that parameter's default in the scenario's text.

import { useId, useRef } from 'preact/hooks';
import { InputError } from '../../../base/input/error.js';
import { type Dice, diceText, highest, lowest, parseDice } from '../../../base/random/dice.js';
import { capital } from '../../../render/text/figures.js';
import { aboutParts, paramLabel } from '../../../render/text/names.js';
import { compile } from '../../../rules/scenario/compile/compile.js';
import { withDefaults } from '../../../rules/scenario/defaults.js';
import type { Param, ParamValue } from '../../../rules/scenario/params.js';
import { valueText } from '../../../sim/study/grid.js';
import { attempt, reading, withText, work } from '../work/store.js';
import { Box, Select } from './controls.js';
import { Slider } from './slider.js';

function set(name: string, given: ParamValue, gesture?: string): boolean {
  return attempt(() => {
    // Read as `--set` reads it, so that 120mm and 4,5 are understood.
    const param = compile(reading.value.scenario, { [name]: given }).params.find((one) => one.name === name);
    if (!param) throw new InputError('The scenario no longer has that slider.');
    const value =
      param.type === 'length' && /[a-z]$/i.test(String(given)) ? String(given).replace(',', '.') : param.value;
    return withText(withDefaults(work.value.scenario.text, { [name]: value }));
  }, gesture);
}

/** A stated range is often far wider than anyone wants, so a slider covers the part round `anchor`. */
function scaleOf({ type, min, max }: Param, anchor: number): { low: number; high: number; step: number } {
  const reach = Math.max(2 * Math.abs(anchor), type === 'length' ? 12 : 6);
  const [low, high] = [Math.max(min ?? Math.min(0, anchor), anchor - reach), Math.min(max ?? Infinity, anchor + reach)];
  const span = high - low;
  const fine =
    type === 'length'
      ? span > 8
        ? 0.5
        : 0.25
      : type === 'number' && (span <= 2 || (span <= 4 && !Number.isInteger(min ?? 0)))
        ? 0.05
        : type === 'number' && !Number.isInteger(anchor)
          ? 0.1
          : 1;
  const step = span > 2000 ? 50 : span > 150 ? (type === 'length' ? 1 : 5) : fine;
  return { low: Number((step * Math.ceil(low / step - 1e-9)).toFixed(4)), high, step };
}

/** Dice stand at their mean, and the slider changes what is added to them. */
function DiceTrack({
  param: { name, value, min = 0, max = Infinity },
  dice,
  id,
}: {
  param: Param;
  dice: Dice;
  id: string;
}) {
  const mean = (lowest(dice) + highest(dice)) / 2;
  const reach = mean - lowest(dice);
  const anchor = useRef(mean);
  return (
    <Slider
      id={id}
      min={min + reach}
      max={Math.min(max - reach, Math.max(mean, 3 * anchor.current))}
      step={1}
      value={mean}
      aria-valuetext={valueText(value)}
      onSlide={(to) => set(name, diceText({ ...dice, plus: dice.plus + to - mean }), `slide ${name}`)}
    />
  );
}

function NumberTrack({ param, figure, id }: { param: Param; figure: number; id: string }) {
  // The scale must hold still under the thumb, so it moves only for a value that was given some other way.
  const anchor = useRef(figure);
  const fits = scaleOf(param, anchor.current);
  if (figure < fits.low || figure > fits.high) anchor.current = figure;
  const { low, high, step } = scaleOf(param, anchor.current);
  // A browser would move the thumb of a value such as 8.75 to a whole step. It stays, until it is moved to one.
  const between = Math.abs(figure / step - Math.round(figure / step)) > 1e-6;
  const stepped = (to: number): number => {
    const nearest = Math.round(to / step);
    const steps =
      to < figure ? Math.min(nearest, Math.ceil(figure / step) - 1) : Math.max(nearest, Math.floor(figure / step) + 1);
    return Number((step * (between ? steps : nearest)).toFixed(4));
  };
  return (
    <Slider
      id={id}
      min={Math.min(low, figure)}
      max={high}
      step={between ? 'any' : step}
      value={figure}
      aria-valuetext={valueText(figure)}
      onSlide={(to) => set(param.name, Math.max(low, Math.min(high, stepped(to))), `slide ${param.name}`)}
    />
  );
}

function Figure({ param, id }: { param: Param; id: string }) {
  const { name, value } = param;
  const dice = parseDice(String(value));
  return (
    <>
      <Box label={`${paramLabel(param)}, exactly`} value={valueText(value)} onEnter={(text) => set(name, text)} />
      {dice ? (
        <DiceTrack param={param} dice={dice} id={id} />
      ) : (
        <NumberTrack param={param} figure={Number(value)} id={id} />
      )}
    </>
  );
}

function Parameter({ param }: { param: Param }) {
  const id = useId();
  const { name, type, value, choices = [] } = param;
  const [, more] = aboutParts(param.about);
  const control =
    type === 'flag' ? (
      <input
        id={id}
        type="checkbox"
        checked={value === true}
        onChange={({ currentTarget }) => {
          if (!set(name, currentTarget.checked)) currentTarget.checked = value === true;
        }}
      />
    ) : type === 'choice' ? (
      <Select id={id} value={String(value)} options={choices} onPick={(picked) => set(name, picked)} />
    ) : (
      <Figure param={param} id={id} />
    );
  return (
    <div class="parameter" data-name={name}>
      <label for={id}>{paramLabel(param)}</label>
      {control}
      {more && <p class="aside">{capital(more)}</p>}
    </div>
  );
}

export function Parameters() {
  const { params } = reading.value.rules;
  // A system's parameter comes first in the list once it is set, and must not jump from under the hand.
  const order = Object.keys(reading.value.scenario.system.params);
  const from = (source: Param['from']) =>
    params
      .filter((param) => param.from === source)
      .sort((p, q) => (source === 'system' ? order.indexOf(p.name) - order.indexOf(q.name) : 0))
      // By place, since a press on a slider may be what renames its zone, and so its parameter.
      .map((param, k) => <Parameter key={k} param={param} />);
  return (
    <>
      <details open>
        <summary>Sizes and points</summary>
        {from('scenario')}
        {params.every((param) => param.from === 'system') && (
          <p class="aside">Each size and worth that you draw gets a slider here.</p>
        )}
      </details>
      <details>
        <summary>Table, armies and rounds</summary>
        {from('system')}
      </details>
    </>
  );
}
