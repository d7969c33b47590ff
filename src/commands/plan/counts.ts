// How many elements or markers an event should use, at each army size.

import { InputError } from '../../base/input/error.js';
import { message } from '../../base/input/message.js';
import { highest, lowest, parseDice } from '../../base/random/dice.js';
import type { Param, ParamValue } from '../../rules/scenario/params.js';
import type { ScenarioFile } from '../../rules/scenario/schema.js';
import { BOTH, SIDES } from '../../rules/scenario/vocabulary.js';
import { rulesOf, scenarioOf } from '../../sim/plan/plan.js';
import { type Axis, parseAxes, settingsOf, withSettings } from '../../sim/study/grid.js';
import { type Job, type Lab, looksUpTo } from '../../sim/study/lab.js';
import { type Setting, trialWith, unplayableAmong } from '../../sim/study/setting.js';
import { sidesSizedBy } from '../../sim/study/side-armies.js';
import { type Candidate, type Choice, choose, inTheRunning, MOST_SHORT, shortRate } from './choice.js';
import { type Remedy, remedyFor } from './remedy.js';

export interface CountsJob extends Job {
  /** The army sizes, then the count. */
  axes: [Axis, Axis];
  /** Whether the games go to the counts that are still in the running, and not `games` to each. */
  untilSettled?: true;
}

/** Set-ups alone are cheap, so they get more games. */
const SET_UPS = 3;
const MOST_SET_UPS = 3000;
/** The battles that a count has had at each look, for as long as it is in the running. */
const LOOKS = looksUpTo(5000, 1.4, 300);

export interface Advice extends Choice {
  size: ParamValue;
  /** If no count fits: the one that comes nearest, and the terrain that it lacks. */
  nearest?: Candidate;
  remedy?: Remedy;
}

export interface Counts {
  battles: Setting[];
  /** Set-ups alone, under each edge rule. */
  setUps: Setting[];
  advice: Advice[];
  unplayable: Setting[];
}

type Step = NonNullable<ScenarioFile['setup']>[number];

/** The parameter that says how many a step drafts or places, by itself, in a sum, or by way of a roll. */
function countOf(step: Step, steps: readonly Step[], params: readonly Param[]): Param | undefined {
  const wordsIn = (written: unknown): string[] => String(written).match(/\w+/g) ?? [];
  const read = wordsIn('count' in step ? step.count : '');
  const rolled = steps.flatMap((one) => ('roll' in one && read.includes(one.roll) ? wordsIn(one.dice) : []));
  return params.find(
    ({ name, type, from }) =>
      from === 'scenario' && ['number', 'whole', 'dice'].includes(type) && [...read, ...rolled].includes(name),
  );
}

/** The parameter behind a scenario's draft or markers, and the step that reads it. */
export function countedIn({ setup = [] }: ScenarioFile, params: readonly Param[]): [Param, Step] | undefined {
  return setup.flatMap((step): [Param, Step][] => {
    const param = countOf(step, setup, params);
    return param ? [[param, step]] : [];
  })[0];
}

/** That parameter, and the values worth trying. */
export function countAxis(scenario: ScenarioFile, params: readonly Param[]): Axis {
  const [param, step] = countedIn(scenario, params) ?? [];
  if (!param)
    throw new InputError(
      message`${scenario.id} has no elements or markers whose number is a parameter. Name the count to choose, such as ${{ option: 'vary', key: 'rounds', value: '5..7' }}.`,
    );
  const { name, value, min = 1, max = Infinity } = param;
  const dice = parseDice(String(value));
  const usual = dice ? Math.round((lowest(dice) + highest(dice)) / 2) : Number(value);
  // Where each player places in a half of their own, an odd number would give one of them more.
  const { count, area } = Object(step);
  const gap = count === name && area?.seen_from === 'each' && usual % 2 === 0 ? 2 : 1;
  const middle = gap === 1 && usual >= 3 && usual <= 7 ? 5 : usual;
  const values = [-2, -1, 0, 1, 2].map((more) => middle + gap * more);
  return {
    name,
    values: [
      ...values.filter((count) => count >= Math.max(1, min) && count <= max),
      ...(typeof value === 'string' ? [value] : []),
    ],
  };
}

/** `vary` may name the count, the army sizes or both. */
export function countsJob(job: Job, vary: readonly string[]): CountsJob {
  const [arm] = job.arms;
  const rules = rulesOf(job, arm);
  const varied = parseAxes(job, arm, vary);
  const counts = varied.filter((axis) => axis.name !== 'army_points');
  if (counts.length > 1)
    throw new InputError(
      message`vary: found several counts, expected one beside army_points. ${{ command: 'sweep' }} takes any number.`,
    );
  const count = counts[0] ?? countAxis(arm.scenario, rules.params);
  if (Object.hasOwn(arm.settings, count.name))
    throw new InputError(
      message`set: ${count.name} is what this chooses. To narrow the choice, use ${{ option: 'vary', key: count.name, value: '4..6' }}.`,
    );
  // Another size of game would change one army and not the other, or neither.
  const hasOwnSize = BOTH.some(
    (side) =>
      arm.scenario.sides?.[SIDES[side]]?.army_points !== undefined &&
      !sidesSizedBy(arm.scenario, 'army_points').includes(side),
  );
  const fixed = Object.hasOwn(arm.settings, 'army_points') || arm.armies.some(({ units }) => units) || hasOwnSize;
  const usual = fixed ? undefined : scenarioOf(job, arm).system.armies.usual_points;
  const sizes = varied.find((axis) => axis.name === 'army_points') ?? {
    name: 'army_points',
    values: usual ?? [rules.armyPoints],
  };
  return { ...job, axes: [sizes, count] };
}

async function playUntilSettled(lab: Lab, sizes: () => Candidate[][]): Promise<void> {
  const unsure = sizes()
    .flat()
    .filter((one) => shortRate(one).lo <= MOST_SHORT && shortRate(one).hi > MOST_SHORT);
  await lab.play(
    unsure.flatMap(({ setUp }) => setUp ?? []),
    MOST_SET_UPS,
  );
  const due = (games: number) =>
    sizes()
      .flatMap(inTheRunning)
      .map(({ trial }) => trial)
      .filter((trial) => trial.games < games);
  for (const games of LOOKS) {
    // A count that had dropped out comes back if the leader's lead has shrunk.
    for (let trials = due(games); trials.length > 0; trials = due(games)) await lab.play(trials, games);
  }
}

function adviceFor(lab: Lab, size: ParamValue, candidates: readonly Candidate[]): Advice {
  const choice = choose(candidates);
  if (choice.best || choice.blank.length > 0) return { size, ...choice };
  const nearest = candidates.reduce((p, q) => (shortRate(q).value < shortRate(p).value ? q : p));
  return { size, ...choice, nearest, remedy: nearest.setUp && remedyFor(lab, nearest.setUp) };
}

export async function planCounts(lab: Lab, { arms: [arm], axes, games, untilSettled }: CountsJob): Promise<Counts> {
  const planned = settingsOf(axes).map((settings) => ({ settings, trial: trialWith(lab, arm, settings) }));
  const draft = arm.scenario.setup?.find((step) => 'draft' in step);
  const rule = planned[0].trial.rules.params.find(({ name }) => name === draft?.edge_rule);
  // With one round and no bots, a game is little more than its set-up.
  const bare = { ...withSettings(arm, { rounds: 1 }), bots: undefined };
  const rules = rule?.choices ? [{ name: rule.name, values: rule.choices }] : [];
  const plannedSetUps = draft
    ? settingsOf([axes[0], ...rules, axes[1]]).map((settings) => ({ settings, trial: trialWith(lab, bare, settings) }))
    : [];
  const trials = lab.screen(planned.map(({ trial }) => trial));
  if (untilSettled) await lab.play(trials, LOOKS[0]);
  else {
    await lab.expect(trials);
    await lab.fill(trials);
  }
  unplayableAmong(planned);
  const setUpGames = untilSettled ? games : Math.min(MOST_SET_UPS, SET_UPS * games);
  await lab.play(lab.screen(plannedSetUps.map(({ trial }) => trial)), setUpGames);
  const playable = (all: readonly Setting[]): Setting[] => all.filter(({ trial }) => !trial.unplayable);
  const withSetUp = (one: Setting): Candidate => {
    const own = { ...(rule && rules.length > 0 && { [rule.name]: rule.value }), ...one.settings };
    const same = ({ settings }: Setting): boolean => Object.keys(own).every((name) => settings[name] === own[name]);
    return { ...one, setUp: playable(plannedSetUps).find(same)?.trial };
  };
  const sizes = (): Candidate[][] =>
    axes[0].values
      .map((size) => playable(planned).filter(({ settings }) => settings[axes[0].name] === size))
      .filter((counts) => counts.length > 0)
      .map((counts) => counts.map(withSetUp));
  if (untilSettled) await playUntilSettled(lab, sizes);
  return {
    battles: playable(planned),
    setUps: playable(plannedSetUps),
    advice: sizes().map((counts) => adviceFor(lab, counts[0].settings[axes[0].name], counts)),
    unplayable: unplayableAmong(planned),
  };
}
