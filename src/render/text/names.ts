// What was run, in words: a trial's changed settings, and its armies by name and points.
import { listed } from '../../base/input/error.js';
import { trimmed } from '../../base/input/quantity.js';
import type { ArmyChoice } from '../../game/muster.js';
import type { Param, ParamValue } from '../../rules/scenario/params.js';
import { BOTH } from '../../rules/scenario/vocabulary.js';
import type { Trial } from '../../sim/study/lab.js';
import { isUsersChoice } from '../../sim/study/side-armies.js';
import { capital, heading, thousands } from './figures.js';
import { sideName, sideTitle } from './side-name.js';

export type Played = Pick<Trial, 'arm' | 'rules'>;

const MOST_NAMED = 4;

/** "A, B, C, D and 3 more". */
export function few(names: readonly string[]): string {
  const some =
    names.length > MOST_NAMED + 1 ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names;
  return listed(some, 'and');
}

/** A parameter's name as it stands in a sentence: "army points", "hill VP". */
export function paramWords(name: string): string {
  return name.replace(/_/g, ' ').replace(/\bvp\b/g, 'VP');
}

/** What a parameter says of itself: its first clause, and the rest. */
export function aboutParts(about: string): [string, string] {
  const [first, rest = ''] = about.split(/(?:\.(?!\d)|;)\s*(.*)/s);
  return [first.trim(), rest];
}

/** A parameter by what it does, where it says: "Points for each marker". */
export function paramLabel({ name, about }: Pick<Param, 'name' | 'about'>): string {
  return capital(aboutParts(about)[0] || paramWords(name));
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

/** Whether the sides differ in role, army or bot, so that how each fares is a question of its own. */
export function sidesDiffer(trial: Played): boolean {
  const { bots } = trial.arm;
  return trial.rules.hasSides || bots?.[0] !== bots?.[1] || armiesDiffer(trial);
}

export const listPoints = ({ units }: ArmyChoice): number | undefined =>
  units?.reduce((sum, { cost }) => sum + cost, 0);

/** Side a's and side b's army points: a list's total, or what a drawn army is built to. */
export function armyPoints({ arm, rules }: Played): [number, number] {
  const [a, b] = arm.armies.map((army, side) => listPoints(army) ?? rules.sides[side].armyPoints);
  return [a, b];
}

export function styleWords(style: string): string {
  return `${/^[aeiou]/i.test(style) ? 'an' : 'a'} ${style} army`;
}

/** A list by its name, or a style. Nothing, if neither was chosen. */
function chosenArmyWords({ units, style, name, fromScenario }: ArmyChoice): string | undefined {
  if (units) return name ? capital(name) : fromScenario ? "the scenario's list" : 'the given list';
  return style && styleWords(style);
}

/**
 * Side a and side b as the scenario names them, or else by their armies: "My list" and "a fast army", with their bots if
 * those differ.
 */
export function sideNames({ arm: { armies, bots }, rules }: Played): [string, string] {
  const names = armies.map((army) => chosenArmyWords(army) ?? 'an army of any style');
  const alike = names[0] === names[1];
  const [a, b] = BOTH.map((side) => {
    const name = names[side];
    if (rules.sides[side].name) return sideName(rules, side);
    if (bots && bots[0] !== bots[1]) return alike ? `the ${bots[side]} bot` : `the ${bots[side]} bot with ${name}`;
    const known = armies[side].name ?? armies[side].style;
    return alike || (rules.hasSides && !known) ? sideName(rules, side) : name;
  });
  return [a, b];
}

/** A metric over a narrow column, with a side by name where it has one. */
export function headingFor(trial: Played, metric: string): string {
  const side = metric === 'a_share' ? 0 : metric === 'first_share' ? trial.rules.firstTurn : undefined;
  if (side === undefined) return heading(metric);
  return trial.rules.sides[side].name ? sideTitle(trial.rules, side) : capital(sideNames(trial)[side]);
}

/** Who met whom, for a title: "My list (1,995 points) against a fast army (2,000 points)". Empty if there is nothing to tell. */
export function armiesWords(trial: Played, withPoints = true): string {
  const { armies, bots } = trial.arm;
  const points = armyPoints(trial).map((total) => withPoints && `${thousands(total)} points`);
  const described = (name: string, ...details: (string | false | undefined)[]): string =>
    details.some(Boolean) ? `${name} (${details.filter(Boolean).join(', ')})` : name;
  if (sidesDiffer(trial)) {
    const players = (side: number) => [
      chosenArmyWords(armies[side]),
      bots?.[0] !== bots?.[1] && `the ${bots?.[side]} bot`,
    ];
    return sideNames(trial)
      .map((name, side) => described(name, ...(trial.rules.sides[side].name ? players(side) : []), points[side]))
      .join(' against ');
  }
  const [army] = armies;
  if (army.units) return `${described(chosenArmyWords(army) as string, points[0])} on both sides`;
  return army.style ? described(`${army.style} armies`, points[0]) : '';
}

/** Whether the user chose an army, or two different bots. */
export const playersChosen = ({ arm: { armies, bots } }: Played): boolean =>
  bots?.[0] !== bots?.[1] || armies.some(isUsersChoice);

/** A name with the armies that were chosen, if any were. Their points are left out where the trials differ in them. */
export function withArmies(name: string, trials: readonly Trial[]): string {
  if (!trials.some(playersChosen)) return name;
  const words = armiesWords(trials[0], new Set(trials.map((trial) => armiesWords(trial))).size === 1);
  return words ? `${name}, ${words}` : name;
}
