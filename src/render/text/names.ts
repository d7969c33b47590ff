// What was run, in words: a trial's changed settings, and its armies by name and points.
import { listed } from '../../base/input/error.js';
import { trimmed } from '../../base/input/quantity.js';
import type { Param, ParamValue } from '../../rules/scenario/params.js';
import type { Trial } from '../../sim/study/lab.js';
import { capital, heading, thousands } from './figures.js';

type Played = Pick<Trial, 'arm' | 'rules'>;

/** Armies whose points differ by more than this share of the larger are no fair test of a list or a scenario. */
const WIDE_GAP = 0.1;

const MOST_NAMED = 4;

/** "A, B, C, D and 3 more". */
export function few(names: readonly string[]): string {
  const some =
    names.length > MOST_NAMED + 1 ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names;
  return listed(some, 'and');
}

/** A parameter's name as it stands in a sentence: "army points". */
export function paramWords(name: string): string {
  return name.replace(/_/g, ' ');
}

/** A value as it stands in a sentence: `12"`, "on", "d3+3". */
export function valueWords({ type }: Pick<Param, 'type'>, value: ParamValue): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return typeof value === 'number' ? `${trimmed(value)}${type === 'length' ? '"' : ''}` : value;
}

/** A parameter with its value: `deploy first 12"`. */
export function settingWords(param: Param): string {
  return `${paramWords(param.name)} ${valueWords(param, param.value)}`;
}

function givenParams({ arm, rules }: Played): Param[] {
  return Object.keys(arm.settings).flatMap((name) => rules.params.filter((param) => param.name === name));
}

/** The settings that a trial was given, in words and in the order given, without those named in `except`. */
export function settingsWords(trial: Played, except: readonly string[] = []): string {
  return listed(
    givenParams(trial)
      .filter(({ name }) => !except.includes(name))
      .map(settingWords),
    'and',
  );
}

/** Every setting that any of these trials was given, once each. */
export function sharedSettingsWords(trials: readonly Played[]): string {
  return listed([...new Set(trials.flatMap((trial) => givenParams(trial).map(settingWords)))], 'and');
}

/** A scenario with its settings, for a title: `Invade with rounds 5 and deploy first 12"`. */
export function trialName(trial: Played, except: readonly string[] = []): string {
  const settings = settingsWords(trial, except);
  return settings ? `${trial.rules.name} with ${settings}` : trial.rules.name;
}

/** Two trials by name, each with its own value of every setting that either was given. */
export function pairNames(first: Played, second: Played): [string, string] {
  const settings = { ...first.arm.settings, ...second.arm.settings };
  const [p, q] = [first, second].map(({ arm, rules }) => trialName({ rules, arm: { ...arm, settings } }));
  return [p, q];
}

export function armiesDiffer({ arm: { armies } }: Played): boolean {
  const [a, b] = armies.map(({ units, style }) => JSON.stringify([units, style]));
  return a !== b;
}

/** Whether the sides differ in army or in bot, so that how each fares is a question of its own. */
export function sidesDiffer(trial: Played): boolean {
  const { bots } = trial.arm;
  return bots?.[0] !== bots?.[1] || armiesDiffer(trial);
}

/** Side a's and side b's army points: a list's total, or what a drawn army is built to. */
export function armyPoints({ arm, rules }: Played): [number, number] {
  const [a, b] = arm.armies.map(({ units }) => units?.reduce((sum, { cost }) => sum + cost, 0) ?? rules.armyPoints);
  return [a, b];
}

export function styleWords(style: string): string {
  return `${/^[aeiou]/i.test(style) ? 'an' : 'a'} ${style} army`;
}

/** Side a and side b by name: "My list" and "a fast army". Their bots are named if they differ. */
export function sideNames({ arm: { armies, bots } }: Played): [string, string] {
  const names = armies.map(({ units, style, name }) => {
    if (units) return name ? capital(name) : 'the given list';
    return style ? styleWords(style) : 'an army of any style';
  });
  const alike = names[0] === names[1];
  const [a, b] = names.map((name, side) => {
    if (bots && bots[0] !== bots[1]) return alike ? `the ${bots[side]} bot` : `the ${bots[side]} bot with ${name}`;
    return alike ? `side ${'ab'[side]}` : name;
  });
  return [a, b];
}

/** A metric over a narrow column, with side a by name where it has one. */
export function headingFor(trial: Played, metric: string): string {
  return metric === 'a_share' ? capital(sideNames(trial)[0]) : heading(metric);
}

/** Who met whom, for a title: "My list (1,995 points) against a fast army (2,000 points)". Empty if none was chosen. */
export function armiesWords(trial: Played): string {
  const [{ units, style, name }] = trial.arm.armies;
  const points = armyPoints(trial).map((total) => `(${thousands(total)} points)`);
  if (sidesDiffer(trial))
    return sideNames(trial)
      .map((side, k) => `${side} ${points[k]}`)
      .join(' against ');
  if (units) return `${name ? capital(name) : 'the given list'} ${points[0]} on both sides`;
  return style ? `${style} armies ${points[0]}` : '';
}

/** A warning for each pair of armies whose points differ widely. */
export function unevenPointsText(trials: readonly Played[]): string[] {
  const warnings = trials.flatMap((trial) => {
    const [points, names] = [armyPoints(trial), sideNames(trial)];
    if (Math.abs(points[0] - points[1]) <= WIDE_GAP * Math.max(...points)) return [];
    const [a, b] = names.map((name, side) => `${name} has ${thousands(points[side])}`);
    return `The armies' sizes are not evenly matched: ${a} points, and ${b}. Armies of equal size may give other figures.`;
  });
  return [...new Set(warnings)];
}

/** A name with the armies that were chosen, if any were. Their points are left out where the trials differ in them. */
export function withArmies(name: string, trials: readonly Trial[]): string {
  const [armies, other] = new Set(trials.map(armiesWords));
  const words = other ? armies.replace(/ \([\d,.]+ points\)/g, '') : armies;
  return words ? `${name}, ${words}` : name;
}
