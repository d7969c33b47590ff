import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findSystem } from '../../../src/commands/common/files.js';
import { DISK } from '../../../src/hosts/node/files.js';
import { statOf } from '../../../src/rules/army/profile.js';
import { bareRules } from '../../../src/rules/system/system-file.js';
import { evenground, ROOT, readCsv, scratch } from '../../support/project.js';
import { systemOver } from './own-system.js';

const MANUAL = readFileSync(join(ROOT, 'docs/reference/systems.md'), 'utf8');
const blocks = (kind) => [...MANUAL.matchAll(new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, 'gs'))].map((match) => match[1]);
const [, SAVES, VOLLEYS] = blocks('yaml');
const [, PLATED] = blocks('csv');

const withRoster = (stats, rows, parent = 'kings-of-war') =>
  systemOver(parent, `stats: ${stats}\narmies: {roster: roster.csv}`, rows).roster;
const statsIn = (roster, stat, ...names) =>
  names.map((name) => statOf(roster.find((unit) => unit.name === name).profile, stat));

describe("the manual's systems", () => {
  it('add a save, which an army gives, validate shows and an attack reads', async () => {
    const folder = scratch({ 'saves.yaml': SAVES, 'plated.csv': PLATED });
    const { stdout } = await evenground('validate plated.csv --system saves.yaml --json', folder);
    const { errors, warnings, army } = JSON.parse(stdout);
    const column = army.table[0].indexOf('Save');
    expect([errors, warnings, army.table.map((row) => row[column])]).toEqual([[], [], ['Save', '4', '6']]);
    const { attack } = bareRules(findSystem(DISK, 'saves.yaml', folder)).battle;
    expect(attack.stats).toEqual(['defence', 'save']);
    expect(attack.stages[2].figure.value(Float64Array.of(4, 0, 5, 3))).toBe(3);
  });

  it('shoot as they move', () => {
    const { steps } = bareRules(findSystem(DISK, 'volleys.yaml', scratch({ 'volleys.yaml': VOLLEYS }))).battle;
    expect([steps.start, steps.turn.find((step) => step.activate)]).toEqual([
      ['scout'],
      { activate: ['regenerate', 'move', 'act', 'shoot-all'] },
    ]);
  });
});

describe('a stat block', () => {
  it('changes a bound', () => {
    expect(statsIn(withRoster('{power: {max: 8}}', 'name,power\nTitan,8'), 'power', 'Titan')).toEqual([8]);
    expect(() => withRoster('{power: {max: 8}}', 'name,power\nTitan,9')).toThrow(
      'roster.csv:2: power: found "9", expected a whole number from 0 to 8',
    );
  });

  it('gives its default to inherited units, and to an empty cell or a dash', () => {
    const roster = withRoster(
      '{ward_save: {min: 2, max: 7, default: 7}}',
      'name,Ward save\nTitan,3+\nMonster,-\nChampion,',
    );
    expect(statsIn(roster, 'ward_save', 'Titan', 'Monster', 'Champion', 'Spear horde')).toEqual([3, 7, 7, 7]);
  });

  it("adds another ruleset's armour, as a plain field", () => {
    const roster = withRoster('{armour: {min: 0, max: 9, default: 1}}', 'name,ARM\nWarlord,4', 'warlord');
    expect(roster.at(-1).profile).toMatchObject({ armour: 4 });
    expect(roster[0].profile).toMatchObject({ armour: 1 });
  });

  it.each([
    ['{height: null}', 'stats: found no "height", expected every stat that regiments play.'],
    ['{attacks: {max: 101}}', 'stats.attacks.max: found 101, expected a whole number from 0 to 100.'],
    ['{melee: {min: 5, max: 4}}', 'stats.melee.max: found 4, expected a whole number from 5 to 100.'],
    ['{melee: {needed: false}}', 'Add a "default", or "needed: true".'],
    ['{melee: {default: 4}}', 'Add "needed: false".'],
    ['{speed: {max: 4}}', 'stats.speed.max: the roster\'s "Levy regiment" has 5, which is outside 0 to 4.'],
    ['{health: {min: 1, max: 9, default: 1}}', 'regiments do not play "health".'],
    ['{pts: {min: 0, max: 9}}', '"pts" already heads the cost column.'],
    ['{a_b: {min: 0, max: 9}, ab: {min: 0, max: 9}}', '"ab" already heads the a_b column.'],
    ['{skill: {min: 0, max: 9}}', '"skill" is the weapon\'s.'],
    ['{Save: {min: 0, max: 9}}', 'expected a name of up to 30 small letters'],
    ['{save: {min: 2, max: 6, default: 7}}', 'stats.save.default: found 7, expected a whole number from 2 to 6.'],
    ['{save: {min: 2, max: 6, needed: true}}', 'stats.save: every unit needs a save'],
  ])('may not be %s', (stats, fault) => {
    const read = () => systemOver('kings-of-war', `stats: ${stats}`);
    expect(read).toThrow(fault);
    expect(read).toThrow(/^mine\.yaml:4:\d+: stats/);
  });

  it.each([
    ['warmachine', 'stats: {health: {max: 201}}', 'from 1 to 200'],
    ['warmachine', 'stats: {boosts: {max: 13}}', 'from 0 to 12'],
    [
      'warlord',
      'battle: {attack: [{stage: hit, roll: d6, needs: 4 - power}]}',
      'Add "power" and "shot_power" to its stats.',
    ],
  ])('of %s cannot carry %s', (parent, changes, fault) => expect(() => systemOver(parent, changes)).toThrow(fault));

  it("is the new ruleset's, if a system changes that", () => {
    const { stats } = systemOver('warlord', 'pieces: {base: circle}\nbattle: {rules: battlegroups}').system;
    expect([stats.discipline, stats.health]).toEqual([undefined, { min: 1, max: 200, needed: true }]);
  });

  it("gives a baseline's army the default of a stat that is added later, and asks for one with none", async () => {
    const plain = 'format: 1\nid: saves\nextends: kings-of-war\n';
    const folder = scratch({ 'saves.yaml': plain, 'army.csv': 'name\nTitan' });
    await evenground('new mine --from dominate --system saves.yaml', folder);
    await evenground('run mine.yaml --army army.csv --games 2 --bots random --out base', folder);
    const checked = (system) => {
      writeFileSync(join(folder, 'saves.yaml'), system);
      return evenground(
        'check --baseline base --games 2 --undecided pass --tolerance first_share=0.9 --out checked',
        folder,
      );
    };
    expect((await checked(SAVES)).stderr).toBe('');
    expect(readCsv(join(folder, 'checked/check.csv'))[0]).toMatchObject({ games: '2' });
    const names = findSystem(DISK, 'kings-of-war').roster.map(({ name }) => `${name},5`);
    writeFileSync(join(folder, 'roster.csv'), ['name,save', ...names].join('\n'));
    const needed = `${SAVES.replace('default: 6', 'needed: true')}armies: {roster: roster.csv}\n`;
    expect((await checked(needed)).stderr).toContain('"Titan" has no save. Give the army again');
  });
});
