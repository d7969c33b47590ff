// What is legal in a scenario, but probably not meant.
import { encloses, within } from '../../base/geometry/distance.js';
import { deepestIn } from '../../base/geometry/region.js';
import { box, Shape, turnedRound } from '../../base/geometry/shape.js';
import { FieldError, type Path } from '../../base/input/error.js';
import { compile, type Scenario } from '../../rules/scenario/compile/compile.js';
import { ENGINE_PARAMS } from '../../rules/scenario/compile/context.js';
import { placesOf, scopesOf, setupRolls, zonesInPlay } from '../../rules/scenario/compile/scopes.js';
import { MOST_PICKS } from '../../rules/scenario/compile/zones.js';
import { type Formula, fixedValue } from '../../rules/scenario/expression.js';
import { unreachableIn } from '../../rules/scenario/moments.js';
import type { Rules } from '../../rules/scenario/rules.js';
import { SLOT } from '../../rules/scenario/variables.js';
import type { Side } from '../../rules/scenario/vocabulary.js';
import { Position } from '../position.js';
import { fixedInTheWay } from '../table/in-the-way.js';
import { blamingFirstRound, lateRoundsIn } from './late-rounds.js';
import { type Layout, type Objective, plainLayout } from './layout.js';
import { ScoreState } from './score-state.js';

/** The zones that a round or a roll takes right off the table, or with `partly` those that only cross its edge. */
function offTable(rules: Rules, partly = false): FieldError[] {
  const { width, depth } = rules.table;
  const whole = box(0, 0, width, depth);
  return zonesInPlay(rules).flatMap((zone) => {
    if (zone.kind !== 'fixed' || fixedValue(zone.exists) === 0) return [];
    const places = Array.from(scopesOf(rules, setupRolls(rules)), (scope) =>
      placesOf(rules, zone, rules.firstTurn ?? 0, scope),
    ).flat();
    const gone = places.filter(({ region }) => !within(whole, region, 0));
    const off = partly && gone.length === 0 ? places.filter(({ region }) => !encloses(whole, region)) : gone;
    if (off.length === 0 || (partly && gone.length > 0)) return [];
    const when = off[0].round > 1 ? ` in round ${off[0].round}` : off.length < places.length ? ' at times' : '';
    return [
      new FieldError(
        ['zones', zone.name],
        `${partly ? 'part of ' : ''}this lies off the ${width} × ${depth} table${when}.`,
      ),
    ];
  });
}

function tooSmall({ roster }: Scenario, layout: Layout): FieldError[] {
  const objectives = layout.awards.flatMap((bound) => bound.objectives);
  const admitsSome = ({ probes: [probe] }: Objective): boolean =>
    roster.some(({ width, depth, diameter }) => {
      const { x, y } = deepestIn(probe.region);
      const piece = new Shape().resize(width / 2, depth / 2, diameter / 2).moveTo(x, y);
      return probe.admits(piece) || probe.admits(piece.face(90));
    });
  const problem = 'no unit of the roster is small enough to count as in it. Make it larger, or change "in".';
  return layout.sites
    .filter((site) => !objectives.filter((one) => one.site === site).every(admitsSome))
    .map((site) => new FieldError(['zones', site.name], problem));
}

/** Counts that a roll can take above what one step may make. */
function tooMany(rules: Rules): FieldError[] {
  return rules.setup.flatMap((step) => {
    if (step.kind === 'roll' || 'sides' in step.count) return [];
    let most = 0;
    for (const scope of scopesOf(rules, setupRolls(rules))) most = Math.max(most, Math.floor(step.count.value(scope)));
    const problem = `this comes to as many as ${most}, but one step makes at most ${MOST_PICKS}, so the rest are left out. Share them between steps.`;
    return most > MOST_PICKS ? [new FieldError([...step.path, 'count'], problem)] : [];
  });
}

/** The same rules, with each test failing for a side whose place in the order of play is not the one that `first_turn` gives it. */
function inOrderOfPlay(rules: Rules): Rules {
  const { firstTurn, awards, winIf } = rules;
  if (firstTurn === undefined) return rules;
  const ordered = (test: Formula): Formula => ({
    value: (scope) => (scope[SLOT.is_first] === (scope[SLOT.is_a] ^ firstTurn) ? test.value(scope) : 0),
    slots: [...test.slots, SLOT.is_a, SLOT.is_first],
  });
  return {
    ...rules,
    awards: awards.map((award) => ({ ...award, condition: ordered(award.condition) })),
    winIf: winIf && ordered(winIf),
  };
}

/** What a scenario says that its games will not do. Every answer about it names these. */
export function idleRulesIn(rules: Rules): FieldError[] {
  const ordered = inOrderOfPlay(rules);
  const unreachable = unreachableIn(ordered).map((warning) => blamingFirstRound(ordered, warning));
  return [...unreachable, ...rules.passedOver, ...tooMany(rules), ...offTable(rules)];
}

export function unusedParams({ file, system }: Pick<Scenario, 'file' | 'system'>): string[] {
  const { params = {}, name, about, credit, rulings, ...rules } = file;
  const ranges = Object.values(params).map((entry) =>
    typeof entry === 'object' ? [entry.default, entry.min, entry.max] : entry,
  );
  const words = new Set(
    JSON.stringify([rules, ranges], (key, value) => (key === 'name' || key === 'id' ? '' : value))
      .replace(/"[^"]*":/g, '')
      .match(/\w+/g),
  );
  for (const param of ENGINE_PARAMS) words.add(param);
  return Object.keys(params).filter((param) => !words.has(param) && !Object.hasOwn(system.params, param));
}

function lopsided(rules: Rules, layout: Layout): FieldError[] {
  const { width, depth } = rules.table;
  const state = new ScoreState(rules, new Position(rules.pieces));
  state.begin(layout);
  state.setClock(1, 0);
  const view = (side: Side, seen: (shape: Shape) => Shape): string[] =>
    layout.awards.flatMap(({ objectives }) =>
      objectives.map(({ site, worth }) => {
        const { x, y, spanX, spanY, radius } = seen(site.regions[side]);
        return [x, y, spanX, spanY, radius, state.read(worth, side)].map((figure) => figure.toFixed(6)).join();
      }),
    );
  const own = view(0, (shape) => shape);
  const others = [
    view(1, (shape) => turnedRound(shape, width, depth)),
    view(1, (shape) => shape.clone().moveTo(shape.x, depth - shape.y)),
  ];
  if (others.some((other) => other.toSorted().join() === own.toSorted().join())) return [];
  const odd = layout.awards.flatMap(({ objectives }) => objectives)[
    Math.max(
      0,
      own.findIndex((one) => !others[0].includes(one)),
    )
  ];
  return [
    new FieldError(
      ['zones', odd.site.name],
      'the layout differs between the sides: this has no twin of the same worth, seen from the other edge.',
    ),
  ];
}

export function warningsIn(scenario: Scenario, locate?: (path: Path) => string): FieldError[] {
  const rules = compile(scenario, {}, locate);
  const layout = plainLayout(rules);
  const { zones = {}, sets = {}, scoring, tiebreaks, objects = {} } = scenario.file;
  const readers = JSON.stringify([
    scoring,
    tiebreaks,
    Object.values(objects),
    rules.reserves.map(({ zones }) => zones.map(({ name }) => name)),
  ]);
  const isNamed = (name: string): boolean => readers.includes(JSON.stringify(name));
  const inSets = Object.entries(sets).flatMap(([name, members]) => (isNamed(name) ? members : []));
  const idle = Object.keys(zones)
    .filter((zone) => !isNamed(zone) && !inSets.includes(zone))
    .map((zone) => new FieldError(['zones', zone], 'no award names this zone.'));
  return [
    ...idleRulesIn(rules),
    ...lateRoundsIn(rules, scenario.file.reserves?.length ?? 0),
    ...offTable(rules, true),
    ...tooSmall(scenario, layout),
    ...fixedInTheWay(rules),
    ...idle,
    ...unusedParams(scenario).map(
      (param) => new FieldError(['params', param], 'nothing uses this parameter, so changing it changes nothing.'),
    ),
    ...(rules.hasSides ? [] : lopsided(rules, layout)),
  ];
}
