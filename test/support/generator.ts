// Makes a valid scenario, a club's system and two armies from a seed, over every key of the language and every system.
import { stringify as csv } from 'csv-stringify/sync';
import { stringify as yaml } from 'yaml';
import { addSquadKeys, clubAbilities, clubArmy } from './generator/abilities.js';
import { awardMaker, targetsOf } from './generator/awards.js';
import { chanceFrom } from './generator/chance.js';
import { addParts } from './generator/parts.js';
import { addReserves } from './generator/reserves.js';
import { addOrder, addSides } from './generator/sides.js';
import { deploymentOf, draftOf, placingsOf, rollsOf, zonesOf } from './generator/table.js';
import { filesOf } from './referee.js';

const SYSTEMS = {
  'kings-of-war': {
    points: 700,
    leaders: [],
    roles: [],
    measures: ['strength', 'models', 'cost', 'best-cost'],
    turns: 'alternate',
  },
  warmachine: {
    points: 12,
    leaders: ['caster'],
    roles: ['caster', 'solo', 'commander', 'trooper', 'warjack', 'warbeast'],
    measures: ['models', 'cost', 'best-cost'],
    turns: 'alternate',
  },
  warlord: {
    points: 400,
    leaders: ['warlord', 'leader'],
    roles: [],
    measures: ['size', 'models', 'cost'],
    turns: 'deck',
  },
  'one-page-rules': {
    points: 600,
    roles: ['troops', 'hero'],
    measures: ['models', 'cost', 'best-cost'],
    turns: 'units',
  },
};
const BOTS = ['steady', 'steady', 'steady', 'random', 'brawler', 'rush', 'turtle', 'bold'];

function tokensOf({ whole, pick, odds, perhaps }, targets, abilities) {
  const carried = targets.filter(({ point, paired }) => point && !paired && odds(0.5));
  const entry = ({ counted }) => ({
    ...perhaps(0.5, () => ({ within: whole(1, 4) })),
    ...perhaps(0.6, () => ({ carrier_has: pick(abilities) })),
    ...perhaps(counted ? 0.3 : 0, () => ({ given: whole(1, 2) })),
  });
  return Object.fromEntries(carried.map((target) => [target.name, entry(target)]));
}

function withObjects({ whole, perhaps }, scenario) {
  const figures = { diameter: '40mm', defence: whole(5, 12), armour: whole(8, 16), health: whole(1, 8) };
  scenario.zones.post = { marker: { x: whole(8, 20), y: whole(15, 16) }, seen_from: 'each' };
  scenario.objects = { cart: { on: 'post', ...figures, ...perhaps(0.5, () => ({ from_turn: whole(2, 4) })) } };
  scenario.scoring.push({ when: 'kill', victims: ['cart'], points: 2 });
}

const MOMENTS = {
  alternate: ['game-end', 'round-end', 'turn-start', 'turn-end', 'turn-end', 'kill'],
  deck: ['game-end', 'round-end', 'card', 'kill'],
  units: ['game-end', 'round-end', 'kill'],
};

function scenarioOf(chance, system, turns, abilities) {
  const { whole, pick, odds, some, perhaps, many } = chance;
  const traits = { ...SYSTEMS[system], moments: MOMENTS[turns] };
  const table = { width: pick([48, 60]), depth: pick([36, 40, 48]) };
  const rollSteps = rollsOf(chance);
  const rolls = rollSteps.map(({ roll }) => roll);
  const counters = odds(0.3) ? ['glory'] : [];
  const steps = some(
    [...placingsOf(chance, table, rolls), ...(odds(0.2) ? [draftOf(chance, traits.roles)] : [])],
    3,
    3,
  );
  const zones = zonesOf(chance, table, rolls, counters);
  const targets = targetsOf(zones, steps);
  const [tokens, sets] = [tokensOf(chance, targets, abilities), {}];
  const maker = awardMaker(chance, traits, { targets, tokens, rolls, counters, sets });
  const scoring = many(1, 4, maker.awards).flat();
  const scenario = {
    format: 1,
    id: 'made-up',
    ...perhaps(0.3, () => ({ name: 'Made <up> & "quoted"', about: 'A *generated* scenario.', credit: 'Nobody' })),
    system: 'club.yaml',
    params: {
      ...table,
      army_points: traits.points,
      rounds: whole(2, 4),
      ...perhaps(system === 'warmachine' ? 0 : 0.5, () => ({ terrain_count: whole(0, 8) })),
      ...(system === 'warmachine' && { terrain_square: whole(12, 16), deploy_first: 7, deploy_second: whole(7, 9) }),
      ...perhaps(0.2, () => ({ edge_choice: odds(0.5), extra_round: pick([0, 0.5, 1]) })),
      size: { type: 'length', default: whole(4, 9), min: 1, max: 20, about: 'A radius' },
      bonus: pick([1, { type: 'whole', default: 2 }, { type: 'number', default: 1.5 }]),
      flag: pick([true, { type: 'flag', default: false }]),
      cast: { type: 'dice', default: 'd3' },
      contact: { type: 'choice', default: pick(['any', 'wholly']), choices: ['any', 'wholly'] },
    },
    ...perhaps(0.4, () => ({ deployment: deploymentOf(chance, table, rolls) })),
    setup: [...rollSteps, ...steps],
    zones,
    tokens,
    ...(scoring.some(({ when }) => when === 'card') && {
      cards: { count: whole(1, 3), ...perhaps(0.6, () => ({ roll: 'd6' })) },
    }),
    ...(counters.length > 0 && { counters: { glory: pick([{}, { cap: whole(2, 5) }, { scores: false }]) } }),
    scoring,
    ...perhaps(0.3, () => ({ tiebreaks: many(1, 2, () => maker.tiebreak(scoring)) })),
    sets,
    ...perhaps(system === 'kings-of-war' ? 0.2 : 0, () => ({ balance: true })),
    endings: {
      ...perhaps(0.25, () => ({ win_if: `points - enemy_points >= ${whole(2, 6)}` })),
      ...perhaps(traits.roles.length > 0 ? 0.5 : 0, () => ({
        lose_last: pick(system === 'warmachine' ? ['caster', 'caster', 'warjack'] : ['hero']),
      })),
    },
    ...perhaps(0.15, () => ({
      max: 10,
      rulings: [{ basis: pick(['site', 'base', 'ours']), rule: 'It is small.', params: ['size'], try: [{ size: 5 }] }],
    })),
  };
  if (system === 'warmachine' && odds(0.3)) withObjects(chance, scenario);
  return scenario;
}

/** `files` are to be saved in one folder, where `options` plays them. `judged` is what the referee needs to know. */
export function generatedCase(seed, system = Object.keys(SYSTEMS)[seed % 3]) {
  const chance = chanceFrom(`case ${seed}`);
  const builtIn = filesOf(system);
  const own = clubAbilities(chance, builtIn.abilities);
  if (system === 'one-page-rules') addSquadKeys(chanceFrom(`squads ${seed}`), own);
  const abilities = { ...builtIn.abilities, ...own };
  const turns = chance.odds(0.1) ? chance.pick(Object.keys(MOMENTS)) : SYSTEMS[system].turns;
  const scenario = scenarioOf(chance, system, turns, Object.keys(own));
  // Squads are always drawn from the roster.
  const lists =
    chance.odds(0.85) && SYSTEMS[system].leaders
      ? ['a', 'b'].map((side) => clubArmy(chance, side, builtIn, own, SYSTEMS[system].leaders))
      : [];
  const made = { system, scenario, lists, builtIn };
  addParts(chanceFrom(`parts ${seed}`), scenario, MOMENTS[turns]);
  addSides(chanceFrom(`sides ${seed}`), made);
  addReserves(chanceFrom(`reserves ${seed}`), made);
  addOrder(chanceFrom(`order ${seed}`), scenario);
  const sheet = (rows) =>
    csv(rows, { header: true, columns: ['name', 'like', 'count', 'special', 'speed', 'attacks', 'cost'] });
  const club = { format: 1, id: 'club', extends: system, turns, abilities: own };
  return {
    scenario,
    club,
    get files() {
      return {
        'made-up.yaml': yaml(scenario, { aliasDuplicateObjects: false, collectionStyle: 'flow' }),
        'club.yaml': yaml(club, { aliasDuplicateObjects: false, collectionStyle: 'flow' }),
        ...(lists.length > 0 && { 'a.csv': sheet(lists[0]), 'b.csv': sheet(lists[1]) }),
      };
    },
    options: {
      seed: `case-${seed}`,
      bots: `${chance.odds(0.02) ? 'sharp' : chance.pick(BOTS)},${chance.pick(BOTS)}`,
      ...(lists.length > 0 && { army: 'a.csv', armyB: 'b.csv' }),
    },
    usualTurns: turns === SYSTEMS[system].turns,
    judged: { system, abilities, units: [...builtIn.units, ...lists.flat()] },
  };
}
