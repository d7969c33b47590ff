// What a house rule may change: the scenario's parameters, and the ways in which its players differ.
import { InputError } from '../../base/input/error.js';
import { trimmed } from '../../base/input/quantity.js';
import { diceText, parseDice } from '../../base/random/dice.js';
import { plainLayout } from '../../game/scoring/layout.js';
import { playerName } from '../../render/rules/players.js';
import { possessive, withVerb } from '../../render/text/agreement.js';
import { capital, thousands } from '../../render/text/figures.js';
import { aboutParts, paramWords, valueWords } from '../../render/text/names.js';
import { sideName } from '../../render/text/side-name.js';
import { edgePicker } from '../../rules/scenario/fixed-terrain.js';
import type { Param, ParamValue, Settings } from '../../rules/scenario/params.js';
import type { Rules } from '../../rules/scenario/rules.js';
import { MOST_AWARDS, type ScenarioFile } from '../../rules/scenario/schema.js';
import { BOTH, OPPONENTS, other, type Seat, SIDES, type Side, TURN_ORDER } from '../../rules/scenario/vocabulary.js';
import { type Arm, type Plan, rulesOf } from '../../sim/plan/plan.js';
import { isBlank } from '../../sim/study/blank.js';
import { gameDigest, ORDER_SWAPS, orderedPicks } from '../../sim/study/causes.js';
import { type Axis, withSettings } from '../../sim/study/grid.js';
import { judgedShare } from '../../sim/study/judged-share.js';
import type { Trial } from '../../sim/study/lab.js';
import { sidesSizedBy } from '../../sim/study/side-armies.js';

/** An axis, with the value that it has now. One that is no parameter has a hyphen in its name, and an `edit`. */
export interface Lever extends Axis {
  now: ParamValue;
  /** Whether it is the size of one side's army. */
  isArmySize?: boolean;
  edit?(file: ScenarioFile, value: ParamValue): Partial<ScenarioFile> | false;
  /** A change as a sentence for the players. `rules` are those with the change made. */
  rule(value: ParamValue, rules: Rules): string;
}

/** The system's parameters that players can agree on at the table. */
const TABLE_PARAMS = ['deploy_first', 'deploy_second', 'rounds'];
/** How many steps each way a house rule may take: of a small count, of any other number, and of an army's size. */
const STEPS = { count: 2, usual: 4, army: 10 };
const ROUND_STEPS = [0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000];

const roundStep = (near: number, least: number): number =>
  Math.max(least, ROUND_STEPS.findLast((step) => step <= near) ?? 0);

/** Round values on both sides of one. None is 0 or past it, since that would take a rule away. */
function stepsFrom(value: number, step: number, steps: number): number[] {
  return Array.from({ length: 2 * steps + 1 }, (_, k) =>
    Number((step * (Math.round(value / step) + k - steps)).toPrecision(12)),
  ).filter((one) => one !== value && (value === 0 || one * value > 0));
}

/** Where the side behind takes less than this, an army may grow or shrink by that factor. */
const LOPSIDED = { share: 0.25, factor: 2 };

const shareOf = (own: Trial): number => own.estimate(judgedShare(own.rules))?.value ?? 0;
const sideBehind = (own: Trial): Side => BOTH[Number(shareOf(own) > 0.5)];

/** Sizes near the present one, and in a lopsided game some further ones that would help the side behind. */
function armySizes(own: Trial, points: number, [side, another]: readonly Side[]): number[] {
  const near = stepsFrom(points, roundStep(points / 25, 1), STEPS.army);
  if (another !== undefined || isBlank(own) || Math.abs(shareOf(own) - 0.5) < 0.5 - LOPSIDED.share) return near;
  const step = roundStep(points / 15, 1);
  const [from, to] =
    side === sideBehind(own)
      ? [Math.max(...near), points * LOPSIDED.factor + 1]
      : [points / LOPSIDED.factor - 1, Math.min(...near)];
  const further = stepsFrom(points, step, Math.ceil((points * LOPSIDED.factor) / step));
  return [...near, ...further.filter((one) => one > from && one < to)].sort((p, q) => p - q);
}

function valuesNear({ type, value, choices, min = -Infinity, max = Infinity }: Param, sizes?: number[]): ParamValue[] {
  if (type === 'flag') return [!value];
  if (choices) return choices.filter((choice) => choice !== value);
  const dice = parseDice(String(value));
  if (dice) return [-1, 1].map((more) => diceText({ ...dice, plus: dice.plus + more }));
  const number = Number(value);
  const counts = type !== 'length' && Number.isInteger(number);
  const step = roundStep(Math.abs(number) / 8, counts ? 1 : type === 'length' ? (number < 4 ? 0.5 : 1) : 0);
  const values = sizes ?? stepsFrom(number, step || ROUND_STEPS[0], counts && number < 10 ? STEPS.count : STEPS.usual);
  return values.filter((one) => one >= min && one <= max);
}

const armyRule = (before: Rules, after: Rules, side: Side): string =>
  `${withVerb(capital(sideName(after, side)), 'has')} ${thousands(after.sides[side].armyPoints)} points, in place of ${thousands(before.sides[side].armyPoints)}.`;

export function paramLever({ arm, rules }: Trial, { name, values }: Axis): Lever {
  const param = rules.params.find((one) => one.name === name) as Param;
  const [about] = aboutParts(param.about);
  const seat = TURN_ORDER.find((one) => name === `deploy_${one}`);
  const sized = sidesSizedBy(arm.scenario, name);
  function rule(value: ParamValue, after: Rules): string {
    const [to, from] = [value, param.value].map((one) => valueWords(param, one));
    if (sized.length > 0) return sized.map((side) => armyRule(rules, after, side)).join(' ');
    if (seat)
      return `${capital(possessive(playerName(rules, seat)))} deployment zone is ${to} deep, in place of ${from}.`;
    if (name === 'rounds') return `Play ${to} rounds, in place of ${from}.`;
    if (!about) return `Play with ${paramWords(name)} ${to}, in place of ${from}.`;
    if (param.type === 'flag')
      return `${value ? 'Add' : 'Drop'} this rule: ${about[0].toLowerCase()}${about.slice(1)}.`;
    return `${about}: ${to}, in place of ${from}.`;
  }
  return { name, values, now: param.value, rule, isArmySize: sized.length === 1 };
}

/** Whether a parameter changes the game at either end of its values. */
function changesGame(plan: Plan, { arm, rules }: Trial, { name, values }: Axis, digest: string): boolean {
  const sized = sidesSizedBy(arm.scenario, name);
  if (sized.length > 0 && sized.every((side) => arm.armies[side].units)) return false;
  const zonesIn = (played: Rules): string => JSON.stringify(plainLayout(played).deployment);
  return [...values.slice(0, 1), ...values.slice(-1)].some((value) => {
    const changed = withSettings(arm, { [name]: value });
    try {
      // A scenario that draws its own zones still keeps terrain out of the usual ones.
      return name.startsWith('deploy_')
        ? zonesIn(rulesOf(plan, changed)) !== zonesIn(rules)
        : gameDigest(plan, changed) !== digest;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  });
}

function paramLevers(plan: Plan, own: Trial): Lever[] {
  const { arm, rules } = own;
  const digest = gameDigest(plan, arm);
  return rules.params
    .filter(
      ({ name, from }) => (from === 'scenario' || TABLE_PARAMS.includes(name)) && !Object.hasOwn(arm.settings, name),
    )
    .map((param) => {
      const [sized, points] = [sidesSizedBy(arm.scenario, param.name), Number(param.value)];
      const sizes = sized.length > 0 && points >= 2 * STEPS.army ? armySizes(own, points, sized) : undefined;
      return paramLever(own, { name: param.name, values: valuesNear(param, sizes) });
    })
    .filter((lever) => changesGame(plan, own, lever, digest));
}

const insteadOf = (rules: Rules, seat: Seat, verb: string, rest: string): string =>
  `${withVerb(capital(playerName(rules, OPPONENTS[seat])), verb)} ${rest}, in place of ${playerName(rules, seat)}.`;

/** The other player may choose the edge, or nobody. */
function edgeLevers({ arm, rules }: Trial): Lever[] {
  const swapped = ORDER_SWAPS['edge-choice'](arm.scenario, rules);
  if (!swapped) return [];
  const mayDrop =
    !Object.hasOwn(arm.settings, 'edge_choice') &&
    !edgePicker({ ...rules, table: { ...rules.table, edgeChoice: false } });
  return [
    {
      name: 'edge-choice',
      now: 'kept',
      values: ['swapped', ...(mayDrop ? ['dropped'] : [])],
      edit: ({ params }, value) =>
        value === 'swapped' ? swapped : { params: { ...params, edge_choice: false }, picks_edge: undefined },
      rule: (value) =>
        value === 'swapped'
          ? insteadOf(rules, edgePicker(rules) as Seat, 'chooses', 'the table edge')
          : 'Nobody chooses a table edge: roll for them.',
    },
  ];
}

/** The other player may pick first, or the dice may pick. */
function draftLevers({ arm, rules }: Trial): Lever[] {
  const swapped = ORDER_SWAPS['draft-order'](arm.scenario, rules);
  if (!swapped) return [];
  const picks = orderedPicks(rules);
  const setup = arm.scenario.setup?.map((entry, k) =>
    picks.some(({ path }) => path[1] === k) ? { ...entry, by: 'chance' } : entry,
  );
  const [verb, first, all] =
    picks[0].kind === 'drafted'
      ? ['picks', 'first in the draft', 'pick the terrain']
      : ['places', 'the first marker', 'place the markers'];
  return [
    {
      name: 'draft-order',
      now: 'kept',
      values: ['swapped', ...(picks.some(({ byPlayers }) => byPlayers) ? ['random'] : [])],
      edit: (_, value) => (value === 'swapped' ? swapped : { setup }),
      rule: (value) =>
        value === 'swapped'
          ? insteadOf(rules, picks[0].starts as Seat, verb, first)
          : `The players do not ${all}: do it at random.`,
    },
  ];
}

function orderLevers({ arm, rules }: Trial): Lever[] {
  const swap = (name: string, edit: NonNullable<Lever['edit']>, rule: Lever['rule']): Lever[] =>
    edit(arm.scenario, 'swapped') ? [{ name, now: 'kept', values: ['swapped'], edit, rule }] : [];
  return [
    ...swap(
      'deployment-order',
      (file) => ORDER_SWAPS['deployment-order'](file, rules),
      () => insteadOf(rules, rules.deploysFirst ?? 'first', 'deploys', 'first'),
    ),
    ...swap(
      'first-turn',
      () => rules.firstTurn !== undefined && { first_turn: SIDES[other(rules.firstTurn)] },
      () => insteadOf(rules, 'first', 'goes', 'first'),
    ),
  ];
}

/** For a scenario with sides that has no parameter for a size: a larger army for the side behind, or a smaller for the other. */
function sizeLevers({ matchup }: Plan, own: Trial, behind: Side): Lever[] {
  const { arm, rules } = own;
  const side = [behind, other(behind)].find((one) => !arm.armies[one].units && !arm.listPoints?.[one]);
  const hasParam = rules.params.some(
    ({ name, from }) => from === 'scenario' && sidesSizedBy(arm.scenario, name).length > 0,
  );
  if (!rules.hasSides || matchup === 'mirror' || hasParam || side === undefined) return [];
  const now = rules.sides[side].armyPoints;
  return [
    {
      name: 'army-size',
      isArmySize: true,
      now,
      values: armySizes(own, now, [side]).filter((points) => points > now === (side === behind)),
      edit: ({ sides }, points) => ({
        sides: { ...sides, [SIDES[side]]: { ...sides?.[SIDES[side]], army_points: points } },
      }),
      rule: (_, after) => armyRule(rules, after, side),
    },
  ];
}

/** Points for the player who is behind, up to about half of a usual winning margin, or all of one where they nearly always lose. */
function headStart(own: Trial, behind: Side): Lever {
  const { rules } = own;
  const side = (rules.hasSides ? SIDES : TURN_ORDER)[behind];
  const [share, margin] = [judgedShare(rules), 'raw_spread_mean'].map((metric) => own.estimate(metric)?.value ?? 0);
  const most = Math.max(2, margin * (0.5 + 1.5 * Math.abs(share - 0.5)));
  const step = roundStep(most / 6, 0.5);
  const pointsWords = (points: number): string =>
    points === 0.5 ? 'half an extra point' : `${trimmed(points)} extra point${points === 1 ? '' : 's'}`;
  return {
    name: 'head-start',
    now: 0,
    values: Array.from({ length: Math.ceil(most / step) }, (_, k) => (k + 1) * step),
    edit: ({ scoring }, points) => ({
      scoring: [...scoring, { name: 'head start', when: 'round-end', if: 'round == 1', side, points }],
    }),
    rule: (points) =>
      `As round 1 ends, ${withVerb(playerName(rules, side), 'gets')} ${pointsWords(Number(points))}${rules.balancing.length > 0 ? ', which counts in its total before balancing' : ''}.`,
  };
}

/** `own` must have been played, since some levers only help whoever is behind. */
export function houseLevers(plan: Plan, own: Trial): Lever[] {
  const behind = sideBehind(own);
  // A head start would give a winner to games that nobody played for.
  const mayLead = !isBlank(own) && own.arm.scenario.scoring.length < MOST_AWARDS;
  const ofPlay = own.arm.bots
    ? [
        ...draftLevers(own),
        ...orderLevers(own),
        ...edgeLevers(own),
        ...sizeLevers(plan, own, behind),
        ...(mayLead ? [headStart(own, behind)] : []),
      ]
    : [];
  return [...paramLevers(plan, own), ...ofPlay];
}

/** The levers that some settings move. */
export const movedBy = (levers: readonly Lever[], settings: Settings): Lever[] =>
  levers.filter(({ name, now }) => (settings[name] ?? now) !== now);

export function withEdits(file: ScenarioFile, levers: readonly Lever[], settings: Settings): ScenarioFile {
  const edited = { ...file };
  for (const { name, edit } of movedBy(levers, settings)) Object.assign(edited, edit?.(edited, settings[name]));
  return edited;
}

/** Those of some settings that are parameters. */
export const paramsAmong = (levers: readonly Lever[], settings: Settings): Settings =>
  Object.fromEntries(
    levers.filter(({ name, edit }) => !edit && name in settings).map(({ name }) => [name, settings[name]]),
  );

export function armWith(arm: Arm, levers: readonly Lever[], settings: Settings): Arm {
  return { ...withSettings(arm, paramsAmong(levers, settings)), scenario: withEdits(arm.scenario, levers, settings) };
}
