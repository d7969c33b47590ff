// The referee must notice faults that are planted in legal Warmachine battles.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { engineOf, ROOT, readCsv, times } from '../../support/project.js';
import { faultsIn } from '../../support/referee.js';

const ROSTER = new Map(readCsv(join(ROOT, 'scenarios/warmachine/roster.csv')).map((row) => [row.name, row]));
// Random moves find the odd corners, and a real fight the rules that need one.
const engines = ['steady,random', 'steady'].map((bots) => engineOf({ scenarios: ['scenic-steamroller'], bots }));
const { rules } = engines[0].arms[0];
const traces = [];
const legal = new Set();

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
const twice = (event) => [event, event];
const lay = (kind) => (trace) => trace.terrain.push({ kind, shape: { x: 24, y: 24, width: 48, depth: 4 } });
/** Stands a copy of the first model to run halfway along its way. */
function block({ pieces, moments }) {
  const { id, path } = moments.flatMap(({ moves = [] }) => moves).find(({ order }) => order === 'run');
  const piece = pieces.find((one) => one.id === id);
  const [x, y] = ['x', 'y'].map((axis) => (path[0][axis] + path[1][axis]) / 2);
  pieces.push({ ...piece, id: 'twin', shape: { ...piece.shape, x, y } });
}

it.each([
  ['spends focus that it does not have', recast(({ role }) => role === 'caster' && { boosts: 1 })],
  ['spends focus that it does not have', events('melee', (event) => [{ ...event, boosted: true }])],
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
])('the referee notices a planted fault: "%s"', (fault, plant) => {
  const game = times(100, (number) => number).find((number) => {
    traces[number] ??= JSON.stringify(engines[number % 2].trace(0, number >> 1));
    const trace = JSON.parse(traces[number]);
    plant(trace);
    return JSON.stringify(trace) !== traces[number] && faultsIn(trace, rules).some((found) => found.includes(fault));
  });
  expect(game).toBeDefined();
  if (!legal.has(game)) expect(faultsIn(JSON.parse(traces[game]), rules)).toEqual([]);
  legal.add(game);
});
