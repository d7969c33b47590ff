// The ways in which a scenario treats its two players differently. Each is a change that hands it to the other player,
// and it applies wherever that changes the compiled rules.
import { HiddenOrder } from '../../game/battle/secrets.js';
import { plainLayout } from '../../game/scoring/layout.js';
import { stripOf } from '../../rules/scenario/compile/deployment.js';
import { atOtherEnd, edgePicker, endsDiffer } from '../../rules/scenario/fixed-terrain.js';
import type { DraftedZones, PlacedZones, Rules } from '../../rules/scenario/rules.js';
import type { ScenarioFile } from '../../rules/scenario/schema.js';
import { OPPONENTS } from '../../rules/scenario/vocabulary.js';
import { type Arm, type Plan, rulesOf } from '../plan/plan.js';
import { digestOf } from './rules-digest.js';
import { isEntrance, keepsItsTurn, mapValues, opposite, swapScoring, swapZone } from './swap-scoring.js';

/** Whether the players deploy before they know who goes first. */
export function isOrderHidden(rules: Rules): boolean {
  const layout = plainLayout(rules);
  return new HiddenOrder(rules).swap({ setup: layout.setup, layout, ground: [], short: false }) !== undefined;
}

/** The steps of the set-up in which one player, known by the order of play, picks or places first. */
export function orderedPicks({ setup }: Rules): (DraftedZones | PlacedZones)[] {
  return setup
    .filter((step) => step.kind !== 'roll')
    .filter(
      (step) =>
        step.starts !== 'roll-off' && (step.kind === 'drafted' ? step.byPlayers : !step.at || step.nominated > 0),
    );
}

/** `rules` are those of the scenario as it stands. Nothing, where there is nothing to swap. */
type FileSwap = (file: ScenarioFile, rules: Rules) => Partial<ScenarioFile> | false;

const deploymentZones: FileSwap = ({ deployment = {} }, { hasSides, firstTurn }) => {
  const { a, b, first = stripOf('first'), second = stripOf('second') } = deployment;
  if (!hasSides) return !(a ?? b) && { deployment: { first: second, second: first } };
  if (firstTurn === undefined) return (a ?? b) !== undefined && { deployment: { a: b, b: a } };
  const [ofA, ofB] = firstTurn === 0 ? [first, second] : [second, first];
  return { deployment: { a: b ?? ofB, b: a ?? ofA } };
};

/** The swaps that a scenario's file can state in one word, and that so make house rules too. */
export const ORDER_SWAPS = {
  'deployment-order': (_, rules) =>
    keepsItsTurn(rules) && !isOrderHidden(rules) && { deploys_first: OPPONENTS[rules.deploysFirst ?? 'first'] },
  'draft-order': ({ setup }, rules) => {
    const picks = keepsItsTurn(rules) ? orderedPicks(rules) : [];
    const swapped = setup?.map((entry, k) => {
      const step = picks.find(({ path }) => path[1] === k);
      return step ? { ...entry, starts: opposite(rules, step.starts) as 'first' | 'second' } : entry;
    });
    return picks.length > 0 && { setup: swapped };
  },
  'edge-choice': (_, rules) => {
    const picker = edgePicker(rules);
    return keepsItsTurn(rules) && (picker === 'first' || picker === 'second') && { picks_edge: OPPONENTS[picker] };
  },
} satisfies Record<string, FileSwap>;

const reserves: FileSwap = ({ reserves: entries, zones = {} }, rules) => ({
  reserves: entries?.map((entry) => ({ ...entry, side: opposite(rules, entry.side) })),
  zones: mapValues(zones, (zone, name) => (isEntrance(rules, name) ? swapZone(rules, zone) : zone)),
});

type Swap = (arm: Arm, rules: Rules) => Arm;

const inFile =
  (swap: FileSwap): Swap =>
  (arm, rules) => ({ ...arm, scenario: { ...arm.scenario, ...swap(arm.scenario, rules) } });

const reversed = <T>([p, q]: readonly [T, T]): [T, T] => [q, p];
const hasList = ({ armies, listPoints }: Arm): boolean => listPoints !== undefined || armies.some(({ units }) => units);

/** A list keeps its points, so its size and its units change hands together. */
const swapSizes: Swap = (arm) => {
  const { a, b } = arm.scenario.sides ?? {};
  const sides = {
    a: { name: a?.name, army_points: b?.army_points },
    b: { name: b?.name, army_points: a?.army_points },
  };
  const lists = hasList(arm) && {
    armies: reversed(arm.armies),
    listPoints: arm.listPoints && reversed(arm.listPoints),
  };
  return { ...arm, scenario: { ...arm.scenario, sides }, ...lists };
};

/** Whether the armies' points are within a twentieth of each other, as two lists for one size of game are. */
function areOfOneSize({ armies }: Arm, { sides, bonusPoints }: Rules): boolean {
  const [a, b] = armies.map(
    ({ units }, side) => units?.reduce((sum, { cost }) => sum + cost, 0) ?? sides[side].armyPoints + bonusPoints,
  );
  return Math.abs(a - b) <= Math.max(a, b) / 20;
}

const swapTerrain: Swap = (arm, rules) => {
  const { scenario, layout } = arm;
  if (!endsDiffer([...rules.table.fixed, ...(layout ?? [])], rules.table)) return arm;
  const terrain = scenario.terrain?.map((piece) => ({ ...piece, seen_from: opposite(rules, piece.seen_from ?? 'a') }));
  return { ...arm, scenario: { ...scenario, terrain }, layout: layout?.map((piece) => atOtherEnd(piece, rules.table)) };
};

/** For what can favour a side, but neither the first player nor the second. */
const bySide =
  (swap: Swap): Swap =>
  (arm, rules) =>
    rules.hasSides ? swap(arm, rules) : arm;

/** The likeliest to matter come first. */
const SWAPS = {
  'army-size': bySide((arm, rules) => (hasList(arm) && areOfOneSize(arm, rules) ? arm : swapSizes(arm, rules))),
  scoring: inFile(swapScoring),
  'deployment-zones': inFile(deploymentZones),
  reserves: inFile(reserves),
  terrain: bySide(swapTerrain),
  armies: bySide((arm, rules) => {
    if (!hasList(arm)) return { ...arm, armies: reversed(arm.armies) };
    return areOfOneSize(arm, rules) ? swapSizes(arm, rules) : arm;
  }),
  bots: bySide((arm) => ({ ...arm, bots: arm.bots && reversed(arm.bots) })),
  'deployment-order': inFile(ORDER_SWAPS['deployment-order']),
  'draft-order': inFile(ORDER_SWAPS['draft-order']),
  'edge-choice': inFile(ORDER_SWAPS['edge-choice']),
} satisfies Record<string, Swap>;

export type Cause = keyof typeof SWAPS;

/** Without its undefined keys, which the compiler would take for given. */
const asWritten = (file: ScenarioFile): ScenarioFile => JSON.parse(JSON.stringify(file));

/** The arm with these causes handed to the other player. */
export function withSwapped(arm: Arm, rules: Rules, causes: readonly Cause[]): Arm {
  const swapped = causes.reduce((changed, cause) => SWAPS[cause](changed, rules), arm);
  return { ...swapped, scenario: asWritten(swapped.scenario) };
}

/** All that decides how an arm's games go, as text. */
export function gameDigest(plan: Plan, arm: Arm): string {
  const armies = arm.armies.map(({ units, style }) => [units, style]);
  return digestOf(rulesOf(plan, arm)) + JSON.stringify([armies, arm.bots]);
}

export function causesOf(plan: Plan, arm: Arm): Cause[] {
  const [rules, own] = [rulesOf(plan, arm), gameDigest(plan, arm)];
  return (Object.keys(SWAPS) as Cause[]).filter((cause) => gameDigest(plan, withSwapped(arm, rules, [cause])) !== own);
}

/** Whether the players' scoring differs in nothing but the turns in which it is done. */
export function differsOnlyInTiming(plan: Plan, arm: Arm): boolean {
  const scenario = asWritten(swapScoring(arm.scenario, rulesOf(plan, arm), false));
  return gameDigest(plan, { ...arm, scenario }) === gameDigest(plan, arm);
}
