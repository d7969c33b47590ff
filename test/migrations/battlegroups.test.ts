// Warmachine lists and systems from before a caster had one kind of battlegroup, and a warlock its fury.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { check } from '../../src/commands/check/command.js';
import { Engine } from '../../src/sim/play/engine.js';
import { engineOf, evenground, prepared, scratch, times } from '../support/project.js';
import { faultsIn } from '../support/referee.js';
import { jsonLines, RELEASES } from './release.js';

const set = { width: 30, depth: 30, terrain_square: 12 };
const FURY = ['leach', 'rile', 'shed', 'threshold', 'transfer'];
const LISTS = [
  ['a warlock with warjacks only', ['Armoured warlock', 'Line warjack', 'Light warjack'], false],
  ['warbeasts under a caster with no Warlock rule', ['Battle mage', 'Heavy warbeast', 'Light warbeast'], false],
  ['a warlock with both kinds', ['Armoured warlock', 'Heavy warbeast', 'Line warjack'], true],
  ['two casters', ['Armoured warlock', 'War leader', 'Heavy warbeast', 'Line warjack'], true],
];
const listOf = (names) => scratch({ 'army.csv': ['name', ...names].join('\n') });
const eventsOf = (traces) => traces.flatMap(({ moments }) => moments.flatMap(({ events = [] }) => events));

/** Its warjacks and warbeasts must have points to spend, and it has fury only if a warlock leads a beast. */
function expectPlayed(traces, hasFury) {
  const roles = new Map(traces[0].pieces.map(({ id, role }) => [id, role]));
  const spenders = eventsOf(traces).flatMap(({ by, spent }) => (spent > 0 ? [roles.get(by)] : []));
  expect(spenders).toEqual(expect.arrayContaining([...roles.values()].filter((role) => role !== 'caster')));
  expect(eventsOf(traces).some(({ type }) => FURY.includes(type))).toBe(hasFury);
}

it.each(RELEASES.slice(1))('a run that $version saved with such lists is played again', async ({ path }) => {
  const { job } = await prepared(check, { baseline: path('baselines', 'battlegroups') });
  const trace = new Engine({ ...job, arms: job.baseline }).trace(0, 0);
  expect(trace.pieces.map(({ side, role }) => `${side} ${role}`).sort()).toEqual([
    ...['a caster', 'a warjack', 'a warjack'],
    ...['b caster', 'b caster', 'b warbeast'],
  ]);
  expect(eventsOf([trace]).filter(({ type }) => FURY.includes(type))).toEqual([]);
  expect(trace.moments.some(({ moves }) => moves?.length > 0)).toBe(true);
});

describe.each(LISTS)('a list of %s', (_, names, hasFury) => {
  it('is valid, and plays legal battles', async () => {
    const folder = listOf(names);
    const { stdout } = await evenground('validate army.csv --system warmachine --json', folder);
    expect(jsonLines(stdout)).toMatchObject([{ errors: [] }]);
    const engine = engineOf({
      scenarios: ['scenic-steamroller'],
      bots: 'brawler',
      army: join(folder, 'army.csv'),
      set,
    });
    const traces = times(3, (game) => engine.trace(0, game));
    expectPlayed(traces, hasFury);
    expect(traces.flatMap((trace) => faultsIn(trace, engine.arms[0].rules))).toEqual([]);
  });

  it.each(RELEASES.slice(1))("plays under a user's system of $version", ({ path }) => {
    const army = join(listOf(names), 'army.csv');
    const engine = engineOf({ scenarios: [path('warmachine', 'scenario.yaml')], bots: 'brawler', army, set });
    expectPlayed(
      times(3, (game) => engine.trace(0, game)),
      hasFury,
    );
  });
});
