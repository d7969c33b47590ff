// The referee must notice faults that are planted in legal Warmachine battles.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { engineOf, ROOT, readCsv, scratch, times } from '../../support/project.js';
import { faultsIn } from '../../support/referee.js';

const ROSTER = new Map(readCsv(join(ROOT, 'scenarios/warmachine/roster.csv')).map((row) => [row.name, row]));
// Large battlegroups on a small table soon come to blows, and between them these two armies have every rule.
const LISTS = {
  'a.csv': 'name,count\nWild warlock,1\nLine warbeast,3\nLight warbeast,1\nSpitting warbeast,1\nRaiders,1\nDuellist,1',
  'b.csv': 'name,count\nBattle mage,1\nLine warjack,2\nHeavy warjack,1\nLight warjack,1\nBattle engine,1\nScout,3',
  'c.csv': 'name,count\nArmoured warlock,1\nLine warbeast,3\nLight warbeast,1\nArmoured guard,1\nMarksman,1',
};
const [engines, traces, legal] = [[], [], new Set()];

/** Random moves find the odd corners, and a real fight the rules that need one. */
function traceOf(number) {
  const folder = engines.length === 0 && scratch(LISTS);
  for (const [bots, a, b] of folder
    ? [
        ['random', 'a', 'b'],
        ['steady,random', 'b', 'a'],
        ['random,brawler', 'c', 'b'],
      ]
    : []) {
    const [army, armyB] = [a, b].map((name) => join(folder, `${name}.csv`));
    const set = { width: 30, depth: 30, terrain_square: 12 };
    engines.push(engineOf({ scenarios: ['scenic-steamroller'], bots, army, armyB, set }));
  }
  traces[number] ??= JSON.stringify(engines[number % 3].trace(0, Math.floor(number / 3)));
  return JSON.parse(traces[number]);
}
const faultsOf = (trace) => faultsIn(trace, engines[0].arms[0].rules);

const recast = (change) => (trace) => {
  for (const piece of trace.pieces) piece.unit = change(ROSTER.get(piece.name)) || undefined;
};
const without = (name) => recast(({ special }) => special.includes(name) && { special: special.replace(name, '') });
/** Puts what `change` returns in place of each event of a type or an ability. */
const events = (kind, change) => (trace) => {
  for (const moment of trace.moments.filter((one) => one.events))
    moment.events = moment.events.flatMap((event) =>
      event.type === kind || event.ability?.endsWith(kind) ? change(event) : [event],
    );
};
const edit = (kind, change) => events(kind, (event) => [{ ...event, ...change(event) }]);
const drop = (kind, test = () => true) => events(kind, (event) => (test(event) ? [] : [event]));
/** Puts each move with an order at the place that `change` gives, from where it started and ended. */
const moves = (kind, change) => (trace) => {
  for (const move of trace.moments.flatMap((moment) => moment.moves ?? []).filter(({ order }) => order === kind)) {
    const end = change(move.path[0], move.path.at(-1));
    Object.assign(move, end, { path: [move.path[0], end] });
  }
};
const stretch = (kind, share) =>
  moves(kind, (p, q) => ({ x: p.x + share * (q.x - p.x), y: p.y + share * (q.y - p.y) }));
const veer = (kind) => moves(kind, (p, q) => ({ x: p.x + q.y - p.y, y: p.y - q.x + p.x }));
const reorder = (from, to) => (trace) => {
  for (const move of trace.moments.flatMap((moment) => moment.moves ?? [])) if (move.order === from) move.order = to;
};
/** Changes the piece that is `by` or is the `target` of the first event of a type. */
const alter = (kind, who, change) => (trace) => {
  const event = trace.moments
    .flatMap((moment) => moment.events ?? [])
    .find(({ type, damage }) => type === kind && damage > 0);
  const piece = trace.pieces.find(({ id }) => id === event?.[who]);
  if (piece) Object.assign(piece, change(piece));
};
const based =
  (millimetres) =>
  ({ shape }) => ({ shape: { ...shape, diameter: millimetres / 25.4 } });
/** Adds events to the end of each turn, made from the ids of that side's caster and its first beast. */
const atEnd = (make) => (trace) => {
  for (const moment of trace.moments.filter(({ at }) => at === 'turn-end').slice(0, 2)) {
    const ids = ['caster', 'warbeast'].map(
      (role) => trace.pieces.find((piece) => piece.side === moment.side && piece.role === role)?.id,
    );
    if (ids[1]) moment.events = [...(moment.events ?? []), ...make(...ids)];
  }
};
const kills = (change) => (trace) => {
  for (const kill of trace.moments.flatMap((moment) => moment.kills ?? [])) Object.assign(kill, change(kill));
};
/** Takes out the leaching of a beast that dies, or else all the rest. */
const noLeaching = (ofDying) => (trace) => {
  for (const moment of trace.moments.filter((one) => one.events)) {
    const dies = ({ target }) => Boolean(moment.kills?.some(({ victim }) => victim === target));
    moment.events = moment.events.filter(
      (event) => event.type !== 'leach' || event.by === event.target || dies(event) !== ofDying,
    );
  }
};
const both = (first, second) => (trace) => {
  first(trace);
  second(trace);
};
const ofRole = (wanted, figures) => recast(({ role }) => role === wanted && figures);
const twice = (event) => [event, event];
const lay =
  (kind, depth = 4) =>
  (trace) =>
    trace.terrain.push({ kind, shape: { x: 15, y: 15, width: 30, depth } });
/** Stands a copy of the first model to run halfway along its way. */
function block({ pieces, moments }) {
  const { id, path } = moments.flatMap(({ moves = [] }) => moves).find(({ order }) => order === 'run');
  const piece = pieces.find((one) => one.id === id);
  const [x, y] = ['x', 'y'].map((axis) => (path[0][axis] + path[1][axis]) / 2);
  pieces.push({ ...piece, id: 'twin', shape: { ...piece.shape, x, y } });
}

it.each([
  ['spends focus that it does not have', recast(({ role }) => role === 'caster' && { boosts: 1 })],
  ['spends focus that it does not have', edit('melee', () => ({ spent: 2 }))],
  ['boosts or buys an attack for nothing', edit('melee', () => ({ spent: 0 }))],
  ['allots too much', events('Focus', (event) => (event.type === 'action' ? times(3, () => event) : [event]))],
  ['attacks out of range', without('Reach (2)')],
  ['leaves a reach with no free strike', events('free-strike', () => [])],
  ['makes a free strike out of turn', events('free-strike', twice)],
  ['goes too far in rough ground', lay('rough')],
  ['goes too far in rough ground', without('Pathfinder')],
  ['charges over a wall', lay('obstacle')],
  ['passes through a friend', block],
  ['is outside its zone', without('Advance Deployment')],
  ['casts out of range', events('Bolt', ({ through, ...event }) => [event])],
  ['no free arc node', without('Arc Node')],
  ['which it does not have', without('Bolt')],
  ['keeps up what it has not cast', events('Ward', (event) => (event.type === 'upkeep' ? [event] : []))],
  ['while down', events('stand-up', () => [])],
  ['survives without a Tough roll', without('Tough')],
  ['Feat too often', events('Feat', twice)],
  ['stops on a wall', lay('obstacle')],
  ['dies with health left', ofRole('warjack', { health: 99 })],
  ['lives with no health left', ofRole('warjack', { health: 5 })],
  ['is credited to the wrong killer', kills(({ victim }) => ({ by: victim }))],

  ['casts a hex with no roll to hit', edit('Blight', () => ({ hits: undefined }))],
  ['does damage with a hex', edit('Blight', () => ({ damage: 3 }))],
  ['keeps up what it has not cast', edit('Fetter', ({ type }) => type === 'action' && { hits: 0 })],
  ['on a charge', drop('Rush')],
  ['on a run', drop('Stampede Feat')],
  ['shoots what it cannot see', lay('fog', 0.1)],
  ['casts at what it cannot see', lay('forest', 30)],
  ['knocks down a 120 mm base', alter('slam', 'target', based(120))],

  ['makes a slam at what cannot be moved', alter('slam', 'target', based(120))],
  ['makes a slam, and is no warjack or warbeast', alter('slam', 'by', () => ({ role: 'solo' }))],
  ['makes a slam as well as its own blows', events('slam', (event) => [{ ...event, type: 'melee' }, event])],
  ['slams on a small base', alter('slam', 'by', based(30))],
  ['slams without a charge of 3"', edit('throw', () => ({ type: 'slam' }))],
  ['slams what it could not come near', alter('slam', 'by', () => ({ unit: { speed: 0 } }))],
  ['is slammed by nobody', edit('slam', () => ({ hits: 0 }))],
  ['is thrown by nobody', reorder('slammed', 'thrown')],
  ['in the wrong direction', veer('slammed')],
  ['the wrong distance', stretch('slammed', 0.9)],
  ['the wrong distance', stretch('thrown', 1.2)],
  ['into the wrong models', drop('collateral')],
  ['into the wrong models', events('collateral', twice)],
  ['too hard', edit('slam', ({ damage }) => damage > 0 && { damage: 40 })],
  ['standing', drop('knock-down')],
  ['collateral damage that no plain roll gives', edit('collateral', () => ({ damage: 14 }))],
  ['strikes a model without being slammed or thrown', edit('melee', () => ({ type: 'collateral' }))],
  ['throws without an open fist', without('Open Fist')],
  ['throws after a charge', edit('slam', () => ({ type: 'throw' }))],
  ['throws for nothing', edit('throw', () => ({ spent: 0 }))],
  [
    'throws with a crippled arm',
    events('throw', (event) => [{ type: 'crippled', target: event.by, system: 'arm' }, event]),
  ],
  ['throws a larger model', alter('throw', 'target', based(60))],
  ['lifts what is too strong for it', alter('throw', 'target', () => ({ unit: { power: 30 } }))],
  [
    'fails to lift what is too weak to resist',
    both(
      alter('throw', 'target', () => ({ unit: { power: 1 } })),
      edit('throw', () => ({ damage: undefined })),
    ),
  ],
  ["throws at what is no enemy's caster", edit('throw', ({ by }) => ({ at: by }))],
  ['throws at a caster that is too far off', edit('throw', ({ target }) => ({ at: `${target[0]}1` }))],

  ['leaches, and is no warlock', without('Warlock')],
  ['leaches more than it can hold', events('leach', twice)],
  ['leaches fury that is not there', drop('rile')],
  ['leaches from what is no beast in its control range', ofRole('caster', { boosts: 1 })],
  ['leaches out of turn', atEnd((by, target) => [{ type: 'leach', by, target, points: 1 }])],
  ['leaves fury that it has room for', noLeaching(false)],
  ['dies with fury that its warlock should take', noLeaching(true)],
  ['forgets its dead beasts', drop('leach', ({ by, target, damage }) => by === target && !damage)],
  ['takes more fury than it has dead beasts', edit('leach', () => ({ damage: undefined }))],
  ['pays the wrong damage for its own fury', edit('leach', ({ damage }) => damage && { damage: damage - 1 })],
  ['keeps fury with no threshold roll', drop('threshold')],
  ['rolls for its threshold out of turn', events('threshold', twice)],
  ['rolls with the wrong fury', edit('threshold', ({ points }) => ({ points: points + 2 }))],
  [
    'misreads its threshold roll',
    edit('threshold', ({ frenzied, points }) => ({ roll: (frenzied ? 9 : 10) - points })),
  ],
  ['acts after its frenzy', edit('threshold', () => ({ roll: 12, frenzied: true }))],
  ['moves in a frenzy that it is not in', edit('threshold', () => ({ roll: 2, frenzied: false }))],
  ['strikes in a frenzy that it is not in', events('frenzy', twice)],
  ['frenzies at what is not the nearest model', veer('frenzy')],
  ['frenzies with no blow', drop('frenzy')],
  ['stops short in a frenzy', both(drop('frenzy'), stretch('frenzy', 0.1))],
  ['" in a frenzy', stretch('frenzy', 4)],
  ['frenzies through what is in its way', stretch('frenzy', 2)],
  ['passes a hit to what it cannot', edit('transfer', ({ by }) => ({ target: by }))],
  ['passes a hit to a beast that is full', ofRole('warbeast', { boosts: 1 })],
  ['passes on the wrong share of a hit', edit('transfer', ({ damage }) => ({ damage: damage - 1 }))],
  ['is a warlock, and takes damage off a hit', drop('transfer')],
  ['sheds more than it needs room for', edit('shed', ({ points }) => ({ points: points + 4 }))],
  ['acts after its turn has ended', events('Wrath', (event) => [{ type: 'shed', target: event.by, points: 0 }, event])],
  ['is not riled', drop('rile')],
  ['riles a beast until it is full', edit('rile', ({ points }) => ({ points: points + 1 }))],
  ['riles for more than it lacks', events('rile', twice)],
  ['riles what it cannot', reorder('charge', 'run')],
])('the referee notices a planted fault: "%s"', (fault, plant) => {
  const game = times(100, (number) => number).find((number) => {
    const trace = traceOf(number);
    plant(trace);
    return JSON.stringify(trace) !== traces[number] && faultsOf(trace).some((found) => found.includes(fault));
  });
  expect(game).toBeDefined();
  if (!legal.has(game)) expect(faultsOf(traceOf(game))).toEqual([]);
  legal.add(game);
});

it('the referee lets sight go any depth into fog', () => {
  const trace = traceOf(0);
  lay('fog', 30)(trace);
  expect(trace.moments.some((moment) => moment.events?.some(({ type }) => type === 'shot'))).toBe(true);
  expect(faultsOf(trace)).toEqual([]);
});
