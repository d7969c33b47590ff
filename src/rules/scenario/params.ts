import { FieldError, InputError, listed, own, type Path, quote, unknown } from '../../base/input/error.js';
import { ambiguous, parseLength, parseNumber, trimmed } from '../../base/input/quantity.js';
import { highest, lowest, parseDice } from '../../base/random/dice.js';
import type { SystemFile } from '../system/system-schema.js';
import { compileExpression, constant, type Expression, type Formula, fixedValue, type Names } from './expression.js';
import type { ParamEntry, ScenarioFile } from './schema.js';
import type { ParamType } from './vocabulary.js';

export type ParamValue = string | number | boolean;
export type Settings = Readonly<Record<string, ParamValue>>;

/** A parameter with its value for one run. Lengths are in inches. */
export interface Param {
  name: string;
  type: ParamType;
  value: ParamValue;
  default: ParamValue;
  min?: number;
  max?: number;
  choices?: string[];
  about: string;
  from: 'scenario' | 'system';
}

/** A value given for a parameter is wrong. Whoever gave it knows where it came from. */
export class SettingError extends InputError {
  constructor(
    readonly param: string,
    readonly problem: string,
  ) {
    super(`${param}: ${problem}`);
  }
}

/** No parameter goes beyond this, whether or not it states a range. */
const LIMIT = 1e6;
/** As in `d3 + if(width > 48, 4, 2)`. */
const DICE_AND_MORE = /^\s*(\d*d\d+)\s*([+-].*)$/is;
const FLAGS = { true: true, on: true, yes: true, 1: true, false: false, off: false, no: false, 0: false };

function typeOf(entry: ParamEntry): ParamType {
  if (entry.type) return entry.type;
  if (entry.choices) return 'choice';
  if (typeof entry.default === 'boolean') return 'flag';
  return typeof entry.default === 'string' && parseDice(entry.default) ? 'dice' : 'number';
}

/** The values that a parameter takes, in words. */
export function rangeOf({ type, min, max, choices }: Pick<Param, 'type' | 'min' | 'max' | 'choices'>): string {
  if (type === 'choice') return listed(choices ?? []);
  if (type === 'flag') return 'true or false';
  if (min !== undefined && max !== undefined) return `${trimmed(min)} to ${trimmed(max)}`;
  if (min !== undefined) return `${trimmed(min)} or more`;
  return max === undefined ? 'any' : `up to ${trimmed(max)}`;
}

function expectation(param: Param): string {
  const kinds = {
    number: 'a number',
    whole: 'a whole number',
    length: 'inches',
    dice: 'a whole number or dice such as d3+3',
  };
  if (param.type === 'choice' || param.type === 'flag') return rangeOf(param);
  return `${kinds[param.type]}, ${rangeOf({ ...param, min: param.min ?? -LIMIT, max: param.max ?? LIMIT })}`;
}

/** The value as the parameter holds it, or undefined if it does not take that value. */
function accept(param: Param, given: ParamValue): ParamValue | undefined {
  const text = String(given).trim();
  if (param.type === 'choice') return param.choices?.find((choice) => choice.toLowerCase() === text.toLowerCase());
  if (param.type === 'flag') return own<boolean>(FLAGS, text.toLowerCase());
  const fits = (value: number): boolean => value >= (param.min ?? -LIMIT) && value <= (param.max ?? LIMIT);
  const dice = param.type === 'dice' ? parseDice(text) : undefined;
  if (dice) return fits(lowest(dice)) && fits(highest(dice)) ? text.toLowerCase().replace(/\s/g, '') : undefined;
  const whole = param.type === 'whole' || param.type === 'dice';
  const value = whole ? parseNumber(text) : parseLength(text);
  return fits(value) && (!whole || Number.isInteger(value)) ? value : undefined;
}

/** Every parameter of a scenario, its own first, as its file and its system declare them. */
export function declaredParams(scenario: ScenarioFile, system: SystemFile): Map<string, ParamEntry> {
  const entry = (given: ParamEntry | Expression | undefined): Partial<ParamEntry> =>
    typeof given === 'object' || given === undefined ? { ...given } : { default: given };
  const names = new Set([...Object.keys(scenario.params ?? {}), ...Object.keys(system.params)]);
  return new Map(
    [...names].map((name) => [
      name,
      { ...entry(own(system.params, name)), ...entry(own(scenario.params, name)) } as ParamEntry,
    ]),
  );
}

/** Names for expressions that may read parameters alone. */
export function paramNames(find: (name: string) => Param | undefined, known: string[], locate: Names['locate']): Names {
  return {
    find(name) {
      const param = find(name);
      if (!param) return undefined;
      if (param.type === 'choice') return `"${name}" is a choice of words, and cannot be used as a number.`;
      if (typeof param.value !== 'string') return constant(Number(param.value));
      return `"${name}" is dice. Roll it in a setup step, and use that roll's name.`;
    },
    known: () => known,
    locate,
  };
}

/** Names for reading a scenario that has compiled. `others` stands for whatever is not a parameter. */
export function namesWith(params: readonly Param[], others: (name: string) => Formula): Names {
  const names = paramNames(
    (name) => params.find((param) => param.name === name),
    [],
    () => '',
  );
  return { ...names, find: (name) => names.find(name) ?? others(name) };
}

/** Works out each parameter's value. A default or a range may be an expression of other parameters. */
export function resolveParams(
  scenario: ScenarioFile,
  system: SystemFile,
  settings: Settings,
  locate: Names['locate'],
): Param[] {
  const declared = declaredParams(scenario, system);
  for (const name of Object.keys(settings)) {
    if (!declared.has(name)) throw new SettingError(name, unknown('parameter', name, declared.keys()));
  }
  const resolved = new Map<string, Param | 'pending'>();
  const names = paramNames(resolve, [...declared.keys()], locate);
  const number = (expression: Expression | undefined, path: Path): number | undefined =>
    expression === undefined ? undefined : fixedValue(compileExpression(expression, names, path));

  function defaultOf({ default: given }: ParamEntry, type: ParamType, path: Path): ParamValue {
    const [, dice, added] = (type === 'dice' && DICE_AND_MORE.exec(String(given))) || [];
    if (dice && !parseDice(String(given))) {
      const plus = number(`0 ${added}`, path) as number;
      return `${dice}${plus > 0 ? '+' : ''}${plus || ''}`;
    }
    const literal =
      type === 'choice' ||
      (type === 'dice' && parseDice(String(given))) ||
      (type === 'flag' && own(FLAGS, String(given)) !== undefined);
    const value = literal ? given : (number(given, path) as number);
    return type === 'flag' && !literal ? value !== 0 : value;
  }

  function resolve(name: string): Param | undefined {
    const entry = declared.get(name);
    const known = resolved.get(name);
    const path = ['params', name];
    if (known === 'pending') throw new FieldError(path, 'its default or its range depends on itself.');
    if (known || !entry) return known;
    resolved.set(name, 'pending');
    const type = typeOf(entry);
    const standard = defaultOf(entry, type, [...path, 'default']);
    const param: Param = {
      name,
      type,
      value: standard,
      default: standard,
      min: number(entry.min, [...path, 'min']),
      max: number(entry.max, [...path, 'max']),
      choices: entry.choices,
      about: entry.about ?? '',
      from: own(system.params, name) === undefined ? 'scenario' : 'system',
    };
    const given = own(settings, name);
    const value = accept(param, given ?? standard);
    if (value === undefined) {
      const hint = ambiguous(String(given))
        ? ' Its comma could mark thousands or decimals: leave it out, or use a point.'
        : '';
      const problem = `found ${quote(given ?? standard)}, expected ${expectation(param)}.${hint}`;
      if (given !== undefined) throw new SettingError(name, problem);
      if (Object.keys(settings).length === 0) throw new FieldError([...path, 'default'], problem);
      throw new SettingError(name, `its default no longer fits the other settings: ${problem} Set it too.`);
    }
    param.value = value;
    resolved.set(name, param);
    return param;
  }

  return [...declared.keys()].map((name) => resolve(name) as Param);
}
