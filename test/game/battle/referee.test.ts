// The referee must notice faults that are planted in legal battles.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { engineOf, ROOT, readCsv, times } from '../../support/project.js';
import { faultsIn } from '../../support/referee.js';

const ROSTER = new Map(readCsv(join(ROOT, 'scenarios/kings-of-war/roster.csv')).map((row) => [row.name, row]));
const engine = engineOf({ scenarios: ['dominate'] });
const traces = [];

/** Expects a fault in one of the first battles once `plant` has changed it, and none in that battle as it was played. */
function expectNoticed(plant, fault) {
  const { rules } = engine.arms[0];
  const game = times(300, (number) => number).find((number) => {
    traces[number] ??= JSON.stringify(engine.trace(0, number));
    const trace = JSON.parse(traces[number]);
    plant(trace);
    return JSON.stringify(trace) !== traces[number] && faultsIn(trace, rules).some((found) => found.includes(fault));
  });
  expect(game).toBeDefined();
  expect(faultsIn(JSON.parse(traces[game]), rules)).toEqual([]);
}

/** Changes the roster's figures for each piece that `change` has new ones for. */
const recast = (change) => (trace) => {
  for (const piece of trace.pieces) piece.unit = change(ROSTER.get(piece.name)) || undefined;
};
const each = (list, test, change) => (trace) => {
  for (const item of trace.moments.flatMap((moment) => moment[list] ?? []).filter(test)) change(item, trace);
};
const moves = (order, change) => each('moves', (move) => move.order === order, change);
const events = (kind, change) => each('events', ({ type, ability }) => (ability ?? type) === kind, change);
const stretch = (move) => {
  const [from, to] = [move.path[0], move.path.at(-1)];
  Object.assign(move, { x: 9 * to.x - 8 * from.x, y: 9 * to.y - 8 * from.y });
  Object.assign(to, { x: move.x, y: move.y });
};

describe('the referee notices', () => {
  it.each([
    ['Fly', 'passes through'],
    ['Nimble', 'pivots too much'],
    ['Pathfinder', 'doubles through slow ground'],
    ['Scout', 'moves before the first turn'],
    ['Wild Charge', 'charges out of range'],
    ['Individual', 'front arc'],
    ['Individual', 'dice'],
    ['Shambling', 'uses Surge on what has no Shambling'],
    ['Inspiring', 'rolls its nerve again'],
    ['Brutal', 'to its nerve roll'],
    ['Regeneration', 'by Regeneration'],
    ['Lifeleech', 'by Lifeleech'],
    ['Iron Resolve', 'by Iron Resolve'],
    ['Lightning Bolt', 'does not have'],
  ])('a unit that uses %s without having it: "%s"', (name, fault) => {
    expectNoticed(
      recast(({ special }) => special.includes(name) && { special: special.replace(name, 'Nothing') }),
      fault,
    );
  });

  it.each([
    ['Shambling', 'doubles while shambling'],
    ['Inspiring', 'is not inspired to roll again'],
    ['Reload', 'shoots without reloading'],
    ['War Engine', 'dice'],
    ['War Engine', 'charges though it may not'],
    ['War Engine', 'crosses an obstacle'],
    ['Phalanx', 'pivots too much'],
    ['Fly', 'is not charging downhill'],
    ['Dread', 'strength'],
    ['Mighty', 'charges through a friend'],
  ])('a unit that ignores its %s: "%s"', (name, fault) => {
    expectNoticed(
      recast(({ special }) => ({ special: `${special}, ${name}` })),
      fault,
    );
  });

  const aimAtLast = (event, { pieces }) => {
    event.target = pieces.findLast(({ id }) => id[0] === event.target[0]).id;
  };
  /** Keeps a trace only as far as the first event of a kind, so that a new target is still there. */
  const first = (kind, change) => (trace) => {
    const last = trace.moments.findIndex((moment) => moment.events?.some(({ ability }) => ability === kind));
    if (last < 0 || trace.moments.slice(0, last).some(({ kills }) => kills)) return;
    trace.moments.length = last + 1;
    events(kind, change)(trace);
  };
  const testLast = ({ moments }) => {
    for (const { events: all = [] } of moments)
      all.sort((p, q) => Number(p.type === 'nerve') - Number(q.type === 'nerve'));
  };
  const lay = (kind) => (trace) => trace.terrain.push({ kind, shape: { x: 36, y: 24, width: 72, depth: 0.1 } });

  it.each([
    ['on a advance', moves('advance', stretch)],
    ['on a regroup', moves('regroup', stretch)],
    ['is pushed further', events('Surge', (event) => event.hits--)],
    ['regroups without a rout', moves('back', (move) => Object.assign(move, { order: 'regroup' }))],
    ['charges out of range', recast(({ speed }) => ({ speed: speed - 0.5 }))],
    ['charges what it cannot see', lay('forest')],
    ['aims at what it cannot see', lay('forest')],
    ['passes through an obstruction', lay('obstruction')],
    ['attacks out of range', recast(({ range }) => range && { range: range - 2 })],
    ['attacks out of range', first('Lightning Bolt', aimAtLast)],
    ['by Heal', events('Heal', (event) => event.healed && event.healed++)],
    ['is not in the rear', events('melee', (event) => Object.assign(event, { face: 'rear' }))],
    ['overlooks cover', events('shot', (event) => delete event.cover)],
    ['cover that is not there', events('shot', (event) => Object.assign(event, { cover: true }))],
    ['is not charging downhill', events('melee', (event) => Object.assign(event, { downhill: true }))],
    ['does more than its dice can', recast(() => ({ defence: 7 }))],
    ['strikes before the last nerve test', testLast],
    ['does more than its dice can', recast(({ special }) => ({ special: special.replace('(d3+1)', '(d2)') }))],
    ['on that roll', recast(({ rout }) => ({ rout: Number(rout) + 1 }))],
    ['strength', (trace) => trace.moments.map((moment) => delete moment.strengths)],
  ])('a planted fault: "%s"', (fault, plant) => expectNoticed(plant, fault));
});
