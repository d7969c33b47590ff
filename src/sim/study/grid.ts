// The settings that `--vary` describes.
import { InputError, quote, unknown } from '../../base/input/error.js';
import { parseLength, trimmed } from '../../base/input/quantity.js';
import { type Dice, diceText, highest, lowest, parseDice } from '../../base/random/dice.js';
import {
  type Param,
  type ParamValue,
  resolveParams,
  SettingError,
  type Settings,
} from '../../rules/scenario/params.js';
import type { Rules } from '../../rules/scenario/rules.js';
import { SIDES } from '../../rules/scenario/vocabulary.js';
import { type Arm, type Plan, rulesOf, scenarioOf } from '../plan/plan.js';
import { reading } from './goal.js';
import { isReadElsewhere, sidesSizedBy } from './side-armies.js';

const MOST_SETTINGS = 2500;
/** A range of army points, or any as wide, is cut into at most so many steps. */
export const STEPS = { usual: 20, searched: 40 };
const WIDE_SPAN = 100;
const ROUND_STEPS = [1, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000];

const roundStep = (span: number, steps: number): number => ROUND_STEPS.find((step) => span <= steps * step) ?? span;

export interface Axis {
  name: string;
  values: ParamValue[];
}

/** A step that one can measure on a table, or count. */
function usualStep({ type, default: usual, min = 0 }: Param, from: number, to: number): number {
  const span = to - from;
  if (type === 'length')
    return span >= 4 || (Number.isInteger(from) && Number.isInteger(to)) ? 1 : span >= 1.5 ? 0.5 : 0.25;
  if (type !== 'number' || ([usual, from, min].every(Number.isInteger) && span >= 1)) return 1;
  return span > 2 ? 0.5 : span > 0.5 ? 0.1 : 0.05;
}

function tooMany(count: number): InputError {
  return new InputError(
    `this makes ${count.toLocaleString('en-US')} settings, and the limit is ${MOST_SETTINGS.toLocaleString('en-US')}. Use wider steps, or fewer parameters.`,
  );
}

function rangeOf(text: string, stepFor: (from: number, to: number) => number): number[] {
  const [, first, last, stepText] = /^(.+?)\.\.(.+?)(?::(.+))?$/.exec(text) ?? [];
  const [from, to] = [first, last].map((end) => parseLength(end?.trim() ?? ''));
  const step = stepText === undefined ? stepFor(from, to) : parseLength(stepText.trim());
  if (!(to >= from && step > 0))
    throw new InputError(`found ${quote(text)}, expected a rising range with a step above 0, such as 8..16:2.`);
  const count = Math.floor((to - from) / step + 1e-9) + 1;
  if (count > MOST_SETTINGS) throw tooMany(count);
  return Array.from({ length: count }, (_, k) => Number((from + k * step).toPrecision(12)));
}

/** Whether a parameter is a part of a whole, such as the share of an army that is in reserve. */
function isFraction({ type, value, min = 0, max = 1 }: Param): boolean {
  if (type !== 'number' || typeof value !== 'number') return false;
  return Math.min(min, value) >= 0 && Math.max(max, value) <= 1 && ![value, min, max].every(Number.isInteger);
}

/** Its present value, and every twentieth in its range. */
function fractions({ value, min = 0, max = 1 }: Param): number[] {
  const twentieths = Array.from({ length: 21 }, (_, k) => k / 20);
  return [...twentieths.filter((one) => one >= min && one <= max), Number(value)].sort((p, q) => p - q);
}

/** The same dice, with up to two more or fewer added. */
function diceNear(dice: Dice, { min = 0, max = Infinity }: Param): string[] {
  return [-2, -1, 0, 1, 2]
    .map((more) => ({ ...dice, plus: dice.plus + more }))
    .filter((one) => lowest(one) >= min && highest(one) <= max)
    .map(diceText);
}

/** With no values given: every choice, a fraction's whole range, or from half of its present value to half as much again. */
function usualValues(param: Param): ParamValue[] {
  if (param.type === 'flag') return [false, true];
  if (param.choices) return param.choices;
  if (isFraction(param)) return fractions(param);
  const dice = parseDice(String(param.value));
  if (dice) return diceNear(dice, param);
  const [value, { min = -Infinity, max = Infinity }] = [Number(param.value), param];
  const reach = Math.max(Math.abs(value) / 2, 1);
  const step = usualStep(param, Math.floor(value - reach), value + reach);
  const steps = Math.min(10, Math.floor(reach / step));
  const wide = step * Math.max(1, Math.floor(reach / step / 10));
  return Array.from({ length: 2 * steps + 1 }, (_, k) => Number((value + (k - steps) * wide).toPrecision(12))).filter(
    (one) => one >= min && one <= max,
  );
}

/** Round army sizes over the parameter's whole range, but no further than from a quarter of its value to four times it. */
function armySizes({ value, min = Number(value) / 2, max = 2 * Number(value) }: Param, steps: number): number[] {
  const [from, to] = [Math.max(min, Number(value) / 4), Math.min(max, 4 * Number(value))];
  const step = roundStep(to - from, steps);
  const [first, last] = [Math.ceil(from / step), Math.floor(to / step)];
  return Array.from({ length: last - first + 1 }, (_, k) => (first + k) * step);
}

/** How to vary a side's size, for a scenario with sides that has no parameter for one. */
function sizeHint({ scenario }: Arm, { hasSides, params, sides }: Rules): string {
  if (!hasSides || params.some(({ name }) => sidesSizedBy(scenario, name).length > 0)) return '';
  return ` To vary a side's army, give the scenario a parameter for it, as in "params: {garrison: ${sides[1].armyPoints}}", and write "army_points: garrison" for that side under "sides".`;
}

/** A list has its own points, so a size that only lists are given changes nothing. */
function checkSizeCounts({ scenario, armies }: Arm, { name, from }: Param): void {
  const sized = sidesSizedBy(scenario, name);
  if (from === 'system' || sized.length === 0 || isReadElsewhere(scenario, name)) return;
  if (sized.every((side) => armies[side].units))
    throw new InputError(
      `${name} is the size of side ${SIDES[sized[0]]}'s army, but that side has a list, which keeps its own points. Give it a style to draw from instead.`,
    );
}

/** Why the scenario cannot have these settings, if it cannot. */
export function refusalOf(plan: Plan, arm: Arm, settings: Settings): InputError | undefined {
  try {
    rulesOf(plan, withSettings(arm, settings));
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function parseAxis(plan: Plan, arm: Arm, rules: Rules, steps: number, name: string, list?: string): Axis {
  const { params } = rules;
  const param = params.find((known) => known.name === name);
  if (!param)
    throw new InputError(
      unknown(
        'parameter',
        name,
        params.map((known) => known.name),
      ) + sizeHint(arm, rules),
    );
  if (Object.hasOwn(arm.settings, name))
    throw new InputError(`${name} is also given a fixed value. Leave one of the two out.`);
  checkSizeCounts(arm, param);
  // A smaller one is a ratio or a count, and not itself a number of points.
  const isSize = sidesSizedBy(arm.scenario, name).length > 0 && Number(param.value) >= STEPS.usual;
  const stepFor = (from: number, to: number): number =>
    param.type !== 'length' && to - from > (isSize ? steps : WIDE_SPAN)
      ? roundStep(to - from, steps)
      : usualStep(param, from, to);
  const typed =
    list?.split(',').flatMap<ParamValue>((item) => (item.includes('..') ? rangeOf(item, stepFor) : [item])) ??
    (isSize ? armySizes(param, steps) : usualValues(param)).filter((value) => !refusalOf(plan, arm, { [name]: value }));
  if (typed.length > MOST_SETTINGS) throw tooMany(typed.length);
  const { file, system } = scenarioOf(plan, arm);
  const values = typed.map((value) => {
    try {
      const resolved = resolveParams(file, system, { ...arm.settings, [name]: value }, () => file.id);
      return (resolved.find((known) => known.name === name) as Param).value;
    } catch (error) {
      // A range may depend on another parameter that is varied too, so the whole setting is judged later.
      if (error instanceof SettingError && !Number.isNaN(parseLength(String(value)))) return parseLength(String(value));
      throw error;
    }
  });
  return { name, values: [...new Set(values)] };
}

export function parseAxes(plan: Plan, arm: Arm, texts: readonly string[], steps = STEPS.usual): Axis[] {
  const rules = rulesOf(plan, arm);
  const axes = texts.map((text) => {
    const [name, list] = text.split(/=(.*)/s).map((part) => part.trim());
    const onPage = `The values ${list === undefined ? '' : `${quote(list)} `}for "${name}"`;
    return reading('vary', text, () => parseAxis(plan, arm, rules, steps, name, list), onPage);
  });
  const twice = axes.find(({ name }, k) => axes.findIndex((axis) => axis.name === name) < k);
  if (twice) throw new InputError(`vary: found ${twice.name} twice. Give all of its values at once.`);
  const count = axes.reduce((product, { values }) => product * values.length, 1);
  if (count > MOST_SETTINGS) throw new InputError(`vary: ${tooMany(count).message}`);
  return axes;
}

/** Every combination, the last axis changing fastest. */
export function settingsOf(axes: readonly Axis[]): Settings[] {
  return axes.reduce<Settings[]>(
    (all, { name, values }) => all.flatMap((some) => values.map((value) => ({ ...some, [name]: value }))),
    [{}],
  );
}

export function withSettings(arm: Arm, settings: Settings): Arm {
  return { ...arm, settings: { ...arm.settings, ...settings } };
}

export function valueText(value: ParamValue): string {
  return typeof value === 'number' ? trimmed(value, 3) : String(value);
}

export function settingsText(settings: Settings): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${valueText(value)}`)
    .join(', ');
}
