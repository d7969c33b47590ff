import { FieldError, listed, located, type Path, unknown } from '../../../base/input/error.js';
import { AbilityRules } from '../../ability/compile.js';
import { unreadByCarriers } from '../../ability/unread.js';
import type { Army } from '../../army/unit.js';
import { compileAttack } from '../../system/attack-stages.js';
import { compileSteps } from '../../system/steps.js';
import type { SystemFile } from '../../system/system-schema.js';
import { fixedValue } from '../expression.js';
import { edgePicker } from '../fixed-terrain.js';
import { rehearseAwards } from '../moments.js';
import { resolveParams, type Settings } from '../params.js';
import { type Award, type BattleRules, type Counter, landmarksOf, type Rules, readsSlot, type Zone } from '../rules.js';
import type { ScenarioFile } from '../schema.js';
import { SLOT, VARIABLES } from '../variables.js';
import { BOTH } from '../vocabulary.js';
import { checkSets, compileAward, isLive, type Known } from './awards.js';
import { Context } from './context.js';
import { compileDeployment } from './deployment.js';
import { noteIdleKeys } from './idle-keys.js';
import { checkMarkerSense, ONE_FOR_EACH } from './marker-sense.js';
import { checkObjectsStand, compileObjects, withObjectRoles } from './objects.js';
import { compileReserves } from './reserves.js';
import { placesOf, scopesOf, setupRolls, zonesInPlay } from './scopes.js';
import { checkSecrecy } from './secrecy.js';
import { compileSides } from './sides.js';
import { compileTable } from './table.js';
import { compileSetupStep, compileZone } from './zones.js';

/** A scenario with all that it needs, as plain data. */
export interface Scenario {
  file: ScenarioFile;
  system: SystemFile;
  roster: Army;
}

function compileCounters(context: Context, file: ScenarioFile): Counter[] {
  const named = Object.entries(file.counters ?? {}).map(([name, { cap, scores = true }]) => ({
    name,
    cap: cap === undefined ? Infinity : context.number(cap, ['counters', name, 'cap'], 0),
    scores,
    slot: context.declareCounter(name, ['counters', name]),
  }));
  return [{ name: '', cap: Infinity, scores: true }, ...named];
}

function compileBalancing(context: Context, file: ScenarioFile): Rules['balancing'] {
  const { balancing, name } = context.system;
  if (!context.flag(file.balance, ['balance'])) return [];
  if (!balancing) throw new FieldError(['balance'], `${name} has no balancing table.`);
  return balancing.map((row, i) => {
    const [applies, high, low] = [row.if ?? true, ...row.points].map((part) =>
      context.formula(part, ['balancing', i], VARIABLES.BALANCE),
    );
    return { applies, high, low };
  });
}

function compileCards(context: Context, file: ScenarioFile): Rules['cards'] {
  const drawn = file.scoring.findIndex(({ when }) => when === 'card');
  if (!file.cards) {
    if (drawn < 0) return undefined;
    throw new FieldError(['scoring', drawn, 'when'], 'there are no cards to draw. Add "cards: {count: 1}".');
  }
  if (context.system.turns !== 'deck')
    throw new FieldError(['cards'], `${context.system.name} has no deck to put cards in.`);
  const { count, roll } = file.cards;
  return {
    count: context.whole(count, ['cards', 'count'], 0, 20),
    roll: roll === undefined ? undefined : context.dice(roll, ['cards', 'roll']),
  };
}

function compileBattle(context: Context): BattleRules {
  const { rules, steps, attack, casters, warjacks, warbeasts, troop_leaders, troop_solos, ...figures } =
    context.system.battle;
  const flag = (key: keyof typeof figures): boolean => context.flag(figures[key], ['battle', key]);
  const figure = (key: keyof typeof figures, absent = 0): number =>
    context.number(figures[key] ?? absent, ['battle', key], 0, 100);
  return {
    ruleset: rules,
    steps: compileSteps(steps, rules),
    attack: compileAttack(context),
    attacksIn: [1, figure('flank_attacks', 1), figure('rear_attacks', 1)],
    standoff: figure('standoff'),
    chargeBonus: figure('charge_bonus'),
    meleeRange: Math.max(0.1, figure('melee_range')),
    roughCost: figure('rough_cost'),
    coverBonus: figure('cover_bonus'),
    hardCoverBonus: figure('hard_cover_bonus'),
    coverWithin: figures.cover_within === undefined ? undefined : figure('cover_within'),
    sightDepth: figures.sight_depth === undefined ? Infinity : figure('sight_depth'),
    hugeBase: figures.huge_base === undefined ? Infinity : figure('huge_base'),
    roughHalves: flag('rough_halves'),
    friendsBlock: flag('friends_block'),
    casters: context.roles(casters ?? [], ['battle', 'casters']),
    warjacks: context.roles(warjacks ?? [], ['battle', 'warjacks']),
    warbeasts: context.roles(warbeasts ?? [], ['battle', 'warbeasts']),
    troopLeaders: troop_leaders ?? [],
    troopSolos: troop_solos ?? [],
    shootThenMove: flag('shoot_then_move'),
    hazardPower: figure('hazard_power', 6),
    abilities: new AbilityRules(context, context.flag(figures.abilities ?? true, ['battle', 'abilities'])),
    firstTurnRolled: flag('first_turn_rolled'),
    firstPicksEdge: flag('first_picks_edge'),
    firstDoneStarts: flag('first_done_starts'),
    squads: {
      modelGap: context.number(figures.model_gap ?? 1, ['battle', 'model_gap'], 0.25, 100),
      unitSpan: figure('unit_span', 100),
      strikeWithin: Math.max(0.1, figure('strike_within')),
      meleeMove: figure('melee_move'),
      slowMove: figure('slow_move', 100),
      mostTargets: context.whole(figures.most_targets ?? 100, ['battle', 'most_targets'], 1, 100),
      scoutGap: figure('scout_gap'),
      largeHealth: figures.large_health === undefined ? Infinity : figure('large_health'),
      mostTokens: figure('most_tokens', 100),
      tokenRange: figure('token_range'),
    },
    troopSize: Math.max(1, figure('troop_size', 5)),
  };
}

function compileTokens(context: Context, file: ScenarioFile, { zones, absent }: Known): Rules['tokens'] {
  const markers = [...zones.values()].filter(
    (zone) => zone.kind === 'placed' || (zone.kind === 'fixed' && zone.marker),
  );
  return new Map(
    Object.entries(file.tokens ?? {})
      .filter(([name]) => !absent.includes(name))
      .map(([name, { within = 0.5, carrier_has: carrierHas = '', given = 0, only }]) => {
        const path = ['tokens', name];
        const zone = markers.find((marker) => marker.name === name);
        if (!zone)
          throw new FieldError(
            path,
            unknown(
              'marker',
              name,
              markers.map((marker) => marker.name),
            ),
          );
        const abilities = Object.keys(context.system.abilities ?? {});
        if (carrierHas && !abilities.includes(carrierHas))
          throw new FieldError([...path, 'carrier_has'], unknown('ability', carrierHas, abilities));
        if (zone.kind === 'fixed' && zone.perSide) throw new FieldError(path, ONE_FOR_EACH);
        const unread = unreadByCarriers(context.system, carrierHas);
        if (unread.length > 0)
          context.passOver([...path, 'carrier_has'], `a carrier has ${carrierHas} without ${listed(unread, 'and')}.`);
        return [
          zone,
          {
            within: context.number(within, [...path, 'within'], 0),
            carrierHas,
            given: context.whole(given, [...path, 'given'], 0, 100),
            only,
          },
        ];
      }),
  );
}

function checkRulings(file: ScenarioFile, params: readonly string[]): void {
  for (const [i, ruling] of (file.rulings ?? []).entries()) {
    const stray = [...(ruling.params ?? []), ...(ruling.try ?? []).flatMap(Object.keys)].find(
      (name) => !params.includes(name),
    );
    if (stray) throw new FieldError(['rulings', i, 'params'], unknown('parameter', stray, params));
  }
}

function build({ file, system }: Scenario, settings: Settings, locate: (path: Path) => string): Rules {
  const params = resolveParams(file, system, settings, locate);
  checkRulings(
    file,
    params.map(({ name }) => name),
  );
  const context = new Context(withObjectRoles(system, file), params, locate);
  const table = compileTable(context, file);
  const steps = (file.setup ?? []).map((entry, i) =>
    'place' in entry && !context.flag(entry.exists ?? true, ['setup', i, 'exists'])
      ? { kind: 'absent' as const, name: entry.place }
      : compileSetupStep(context, entry, ['setup', i]),
  );
  const setup = steps.filter((step) => step.kind !== 'absent');
  const absent = steps.filter((step) => step.kind === 'absent').map(({ name }) => name);
  const deployment = compileDeployment(context, file, table);
  const counters = compileCounters(context, file);
  const zones = new Map<string, Zone>();
  for (const [name, entry] of Object.entries(file.zones ?? {}))
    zones.set(name, compileZone(context, name, entry, table, deployment));
  for (const [i, step] of steps.entries()) {
    if (zones.has(step.name) || steps.findIndex(({ name }) => name === step.name) < i) {
      throw new FieldError(['setup', i], `the name "${step.name}" is already in use.`);
    }
    if (step.kind === 'drafted' && steps.findIndex(({ kind }) => kind === 'drafted') < i) {
      throw new FieldError(['setup', i], 'found a second draft, expected one at most.');
    }
    if (step.kind !== 'roll' && step.kind !== 'absent') zones.set(step.name, step);
  }
  const objectRoles = context.roles(Object.keys(file.objects ?? {}), ['objects']);
  const known: Known = { zones, sets: file.sets ?? {}, absent, objectRoles, counters };
  checkSets(known);
  const objects = compileObjects(context, file, known).filter(({ zone }) => fixedValue(zone.exists) !== 0);
  const hasVictims = ({ victims }: Award): boolean =>
    (victims & ~objectRoles) !== 0 || objects.some(({ unit }) => victims & context.roles([unit.role], ['objects']));
  const cards = compileCards(context, file);
  const written = file.scoring.map((entry, i) => compileAward(context, entry, known, ['scoring', i]));
  const awards = written.filter(isLive).filter(hasVictims);
  const tiebreaks = (file.tiebreaks ?? []).map((entry, i) =>
    compileAward(context, { ...entry, when: 'game-end' }, known, ['tiebreaks', i]),
  );
  const tokens = compileTokens(context, file, known);
  checkMarkerSense(file, written, tiebreaks, tokens);
  noteIdleKeys(context, file, written, tiebreaks, tokens);
  const readBy = (readers: Award[]): Zone[] =>
    [...zones.values()].filter((zone) => readers.some(({ targets }) => targets.some((target) => target.zone === zone)));
  const reserves = compileReserves(context, file, known);
  const { win_if: winIf, lose_last: loseLast } = file.endings ?? {};
  const rules: Rules = {
    id: file.id,
    name: file.name ?? file.id,
    system: system.id,
    params,
    table,
    pieces: context.system.pieces,
    objects,
    objectRoles,
    battle: compileBattle(context),
    armyPoints: context.number('army_points', ['params', 'army_points'], 0),
    bonusPoints: context.number(system.armies.bonus?.points ?? 0, ['armies', 'bonus', 'points'], 0),
    tokens,
    turns: system.turns,
    rounds: context.whole('rounds', ['params', 'rounds'], 1, 50),
    extraRound: context.setting('extra_round', 0),
    ...compileSides(context, file),
    deployment,
    reserves,
    setup,
    zones: [
      ...new Set([
        ...readBy([...awards, ...tiebreaks]),
        ...[...awards, ...tiebreaks].flatMap(landmarksOf),
        ...(awards.some((award) => readsSlot(award, SLOT.victim_carries)) ? tokens.keys() : []),
        ...objects.map(({ zone }) => zone),
        ...reserves.flatMap(({ zones }) => zones),
      ]),
    ],
    groups: [
      ...new Set(
        readBy(awards).flatMap((zone) => (zone.kind === 'drafted' ? zone.tokens : [zone]).map(({ name }) => name)),
      ),
    ],
    cards,
    counters: known.counters,
    awards,
    tiebreaks,
    touching: context.number(system.scoring.touching ?? 0.01, ['scoring', 'touching'], 0),
    balancing: compileBalancing(context, file),
    winIf:
      winIf === undefined
        ? undefined
        : context.formula(winIf, ['endings', 'win_if'], [...VARIABLES.CLOCK, ...VARIABLES.SIDE]),
    loseLast: loseLast === undefined ? undefined : context.role(loseLast, ['endings', 'lose_last']),
    max: file.max === undefined ? undefined : context.number(file.max, ['max'], 0),
    scopeSize: context.slots,
    passedOver: context.passedOver,
  };
  if (rules.picksEdge && !edgePicker(rules))
    context.passOver(
      ['picks_edge'],
      'nobody picks an edge here. That takes the parameter edge_choice, and two ends that are alike.',
    );
  return rules;
}

/** As `compile`, but a fault keeps its path. */
export function compileOrFault(scenario: Scenario, settings: Settings, locate: (path: Path) => string): Rules {
  const rules = build(scenario, settings, locate);
  // A shape of no size, whatever the roll that makes it so, should be found now and not in the middle of a run.
  const regions = [
    rules.deployment,
    ...rules.setup.flatMap((step) => (step.kind === 'placed' && step.area ? [step.area] : [])),
  ];
  for (const scope of scopesOf(rules, setupRolls(rules))) {
    for (const region of regions) for (const first of BOTH) region(0, first, scope);
    for (const zone of zonesInPlay(rules))
      if (zone.kind === 'fixed') for (const first of BOTH) placesOf(rules, zone, first, scope);
    checkObjectsStand(rules, scope);
  }
  checkSecrecy(rules);
  rehearseAwards(rules);
  return rules;
}

/** Turns a scenario and its settings into rules. `locate` gives the file and line of a key, where they are known. */
export function compile(
  scenario: Scenario,
  settings: Settings = {},
  locate = (_: Path): string => scenario.file.id,
): Rules {
  return located({ locate }, () => compileOrFault(scenario, settings, locate));
}
