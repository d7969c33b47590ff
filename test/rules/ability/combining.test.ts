// How several abilities come to one figure, and what a club's own abilities are said to do.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ADD, AGAINST } from '../../../src/rules/ability/parts.js';
import { unreadParts } from '../../../src/rules/ability/unread.js';
import { engineOf, evenground, fixture, scratch, times } from '../../support/project.js';
import { scripted, setPosition } from '../../support/set-position.js';

function club(system, abilities, more = {}) {
  const scenario = { format: 1, id: 'trial', system: 'club.yaml', scoring: [{ when: 'game-end', points: 1 }], ...more };
  const files = { 'club.yaml': { format: 1, id: 'club', extends: system, abilities }, 's.yaml': scenario };
  return join(
    scratch(Object.fromEntries(Object.entries(files).map(([name, file]) => [name, JSON.stringify(file)]))),
    's.yaml',
  );
}
const having = (name, special, x, y, more) => [name, x, y, { profile: { special }, ...more }];
const caseOf = (name, army, options) =>
  engineOf({ scenarios: [fixture('rules', name, 's.yaml')], army: army && fixture('rules', name, army), ...options });
const eventsOf = (engine, games) =>
  times(games, (n) => engine.trace(0, n).moments.flatMap(({ events = [] }) => events)).flat();

describe('two abilities', () => {
  it.each([
    ...['regenerate', 'survive', 'shrug', 'top_speed'].map((name) => ['add', name, 'the lowest', 3]),
    ...['multiple', 'hits', 'least_range', 'reach', 'deploy'].map((name) => ['add', name, 'the highest', 4]),
    ['against', 'multiple', 'the highest', 4],
    ...['speed', 'power', 'nerve'].map((name) => ['add', name, 'the sum', 7]),
  ])("that %s %s come to %s, as a unit's own or from an aura", (key, name, _, expected) => {
    const giving = (amount) => ({ effects: [{ [key]: { [name]: amount }, aura: 6 }] });
    const own = [
      ['Three, Four', 5],
      ['Three', 30],
      ['Four', 35],
    ].map(([special, x]) => having('Levy regiment', special, x, 10));
    const { battle } = setPosition(
      { scenario: club('kings-of-war', { Three: giving(3), Four: giving(4) }), own, enemy: [] },
      0,
      0,
    );
    const part = { add: ADD, against: AGAINST }[key][name];
    expect([0, 1, 2].map((piece) => battle.field.abilities.total(piece, part))).toEqual([expected, expected, expected]);
  });

  it('that are one and the same count once, by the stronger, whichever comes first', () => {
    for (const specials of [
      ['Rallying (1)', 'Rallying (2)'],
      ['Rallying (2)', 'Rallying (1)'],
    ]) {
      const own = specials.map((special, k) => having('Levy regiment', special, 30 + 5 * k, 10));
      const { abilities } = setPosition({ scenario: 'dominate', own, enemy: [] }, 0, 0).battle.field;
      expect([0, 1].map((piece) => abilities.total(piece, ADD.nerve))).toEqual([2, 2]);
    }
  });

  it.each([
    ['Regeneration (5+), Regeneration (4+), Regeneration (6+)', ADD.regenerate, 4],
    ['Rallying (1), Rallying (3), Rallying (2)', ADD.nerve, 3],
  ])('that a list writes as %s come to the best', (special, part, expected) => {
    const { battle } = setPosition(
      { scenario: 'dominate', own: [having('Monster', special, 30, 10)], enemy: [] },
      0,
      0,
    );
    expect(battle.field.abilities.total(0, part)).toBe(expected);
  });

  it('of regeneration heal as the better one does alone', () => {
    const [one, both] = ['one.csv', 'both.csv'].map((army) =>
      eventsOf(caseOf('thresholds-add', army), 2).filter(({ type }) => type === 'heal'),
    );
    expect(both.length).toBeGreaterThan(0);
    expect(new Set(both.map(({ ability }) => ability))).toEqual(new Set(['Regeneration']));
    expect(both[0]).toEqual(one[0]);
  });
});

describe('a top speed', () => {
  it.each([
    ['lame.csv', 4],
    ['laden.csv', 5],
    ['both.csv', 4],
    ['rooted.csv', 0],
  ])('in %s holds knights to %i', (army, speed) => {
    const [{ game }] = caseOf('top-speed-adds', army).arms;
    game.play(0);
    expect(game.battle.field.abilities.speedOf(0)).toBe(speed);
  });

  it('below 0 is refused for the unit that has it', async () => {
    const cwd = scratch();
    cpSync(fixture('rules/top-speed-adds'), cwd, { recursive: true });
    expect(await evenground('run crash.yaml --army mired.csv', cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('mired.csv:2: special: Mired has a top_speed of -1, expected 0 or more'),
    });
  });

  it('that a spell would take below 0 is refused too', () => {
    const abilities = {
      Bog: { action: { does: 'grant', grants: 'Bogged', target: 'enemy', range: 9 } },
      Bogged: { effects: [{ add: { top_speed: '3 - 2 * n' } }] },
    };
    const army = join(scratch({ 'a.csv': 'name,like,special\nWitch,Wizard,Bog (2)' }), 'a.csv');
    expect(() => engineOf({ scenarios: [club('kings-of-war', abilities)], army }).trace(0, 0)).toThrow(
      'Bogged has a top_speed of -1',
    );
  });
});

it('an aura leaves a game the same, whatever was played before it', () => {
  const engine = caseOf('aura-leak', 'army.csv');
  for (const n of times(4, (k) => k)) expect(engine.trace(0, n)).toEqual(caseOf('aura-leak', 'army.csv').trace(0, n));
});

it('a granted ability counts for "versus" and "only"', () => {
  const scenario = club('warmachine', {
    Mark: { action: { does: 'grant', grants: 'Marked', target: 'enemy', range: 20, cost: 1 } },
    Marked: {},
    Hunter: {
      effects: [{ add: { power: 30 }, versus: ['Marked'] }],
      action: { does: 'attack', only: 'Marked', range: 20, cost: 1 },
    },
  });
  const own = [having('Battle mage', 'Mark, Hunter', 24, 10)];
  const game = setPosition({ scenario, own, enemy: [having('Battle engine', '', 24, 20)] }, 0, 0);
  const offered = [];
  game.play(
    1,
    scripted(game, undefined, undefined, (_, uses) => {
      offered.push(uses[0].action.ability);
      return 0;
    }),
  );
  expect(offered.slice(0, 2)).toEqual(['Mark', 'Hunter']);
  // Two dice against an armour of 19 do nothing without the 30.
  expect(game.events.find(({ type, hits }) => type === 'shot' && hits).damage).toBeGreaterThan(12);
});

describe('what a ruleset does not play', () => {
  it('is named, is left out of the rules played, and does not stop the rest', async () => {
    const cwd = scratch();
    cpSync(fixture('rules/silent-parts'), cwd, { recursive: true });
    const { stdout, stderr } = await evenground('run s.yaml --army army.csv --games 2 --trace 2 --out out', cwd);
    const said = (stdout + stderr).replace(/\s+/g, ' ');
    expect(said).toContain('"cost" in Zap; "blast" in Firestorm; "add: nerve" with "when: melee" in Stubborn.');
    expect(said).toContain(
      'Rules played: Individual and Slow. Played in part: Firestorm and Zap. Not played: Stubborn.',
    );
    for (const spell of ['Zap', 'Firestorm', 'Slow'])
      expect(readFileSync(join(cwd, 'out/traces.jsonl'), 'utf8')).toContain(`"ability":"${spell}"`);
  });

  const granting = (grants, more) => ({ action: { does: 'grant', grants, range: 9, ...more } });
  const OTHERS = {
    Swift: { effects: [{ add: { speed: 2 } }] },
    Brutal: { effects: [{ add: { nerve_roll: 1 } }] },
    Blank: {},
  };
  it.each([
    [granting('Swift'), 'the grant of "add: speed", which comes too late for "lasts: turn",'],
    [granting('Blank'), 'the grant of Blank, which does nothing,'],
    [{ effects: [{ add: { nerve_roll: 1 }, versus: ['Swift'] }] }, '"add: nerve_roll" with "versus"'],
    [{ effects: [{ add: { nerve: 1 }, unless: ['shot'] }] }, '"unless: shot" on "add: nerve"'],
    [{ effects: [{ add: { hit: 1 }, when: ['shot', 'flank'] }] }, '"add: hit" with "when: shot, flank"'],
    [{ effects: [{ against: { hit: -1 }, when: ['moved'] }] }, '"against: hit" with "when: moved"'],
    [{ effects: [{ cancels: ['Brutal'] }] }, '"cancels: Brutal"'],
  ])('includes %j', (Tried, words) => {
    const unread = unreadParts({ abilities: { ...OTHERS, Tried }, battle: { rules: 'regiments' }, turns: 'alternate' });
    expect(Object.fromEntries([...unread].map(([name, { parts }]) => [name, parts]))).toEqual({ Tried: [words] });
  });

  it('includes a spell that costs more focus than its model has', async () => {
    const cwd = scratch({ 'army.csv': 'name,like,special\nHedge witch,Duellist,Bolt (10)' });
    const { stdout, stderr } = await evenground('validate army.csv --system warmachine', cwd);
    expect(stderr).toContain('the action "Bolt (10)" of "Hedge witch", for want of focus');
    expect(stdout).toContain('Not played: Bolt (10).');
  });
});
