import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findScenario, findSystem } from '../../../src/commands/common/files.js';
import { withPassedOver } from '../../../src/commands/common/passed-over.js';
import { validateFile } from '../../../src/commands/validate/validation.js';
import { catalogue, DISK } from '../../../src/hosts/node/files.js';
import { ACTIONS, CONDITIONS, MODIFIERS, PERMISSIONS, REROLLS } from '../../../src/rules/ability/parts.js';
import { finderOf, readSpecial } from '../../../src/rules/ability/special.js';
import { unreadParts } from '../../../src/rules/ability/unread.js';
import { readArmy } from '../../../src/rules/army/army-file.js';
import { variationsOf } from '../../../src/sim/study/variations.js';
import { evenground, planOf, ROOT, readLines, rulesOf, scratch } from '../../support/project.js';

const { system, roster } = catalogue().system('kings-of-war');
const MANUAL = readFileSync(join(ROOT, 'docs/reference/abilities.md'), 'utf8');

function read(rows, header = 'name,like,special') {
  const told = [];
  const source = { name: 'army.csv', text: `${header}\n${rows}`, onPassedOver: (line) => told.push(line) };
  const context = { roster, abilities: system.abilities, stats: system.stats };
  return { army: readArmy(source, system.pieces, system.name, 'regiments', context), told };
}

const systemWith = (abilities) =>
  join(scratch({ 's.yaml': `format: 1\nid: club\nextends: kings-of-war\nabilities:\n  ${abilities}\n` }), 's.yaml');

describe('the special column', () => {
  it.each([
    ['crushing strength(2)', 'Crushing Strength', 2],
    ['CS 2', 'Crushing Strength', 2],
    ['Crushing Strength (+2)', 'Crushing Strength', 2],
    ['Regeneration (4+)', 'Regeneration', 4],
    ['Wild Charge (D3+1)', 'Wild Charge', 3],
    ['Wild Charge D3', 'Wild Charge', 2],
    ['Lightning Bolt [1] (5)', 'Lightning Bolt', 5],
    ['Rallying (2:(Infantry only))', 'Rallying', 2],
    ['(~Surge (8))', 'Surge', 8],
    ['~Heal (5) ~Fireball (10)', 'Heal', 5],
    ['<Fireball: 12">', undefined, undefined],
  ])('reads %s', (text, ability, n) => {
    const [one] = readSpecial(text, finderOf(system.abilities));
    expect([one.ability, one.n]).toEqual([ability, n]);
  });

  it('names nothing in a list that is played whole', () => {
    expect(read('Titan,,"Fly; Regeneration (4+), Wild Charge (D3), CS(1)"').told).toEqual([]);
  });

  it('names each thing that is not played, once', () => {
    const rows =
      'Titan,,"Nimbel, Odd, <Bow: 24, Piercing (1)>, Inspiring (Elves), Fly (2)"\nMonster,,"Odd, CS (1), CS (2), TC (2 vs. Cav)"';
    expect(read(rows).told).toEqual([
      'army.csv: passed over the unknown special rules "Nimbel" (did you mean "Nimble"?), "Odd" and "TC (2 vs. Cav)"; ' +
        'the weapon "Bow"; the qualifiers "Elves" in "Inspiring (Elves)" and "2" in "Fly (2)"; ' +
        'the repeated rule "CS (1)" for "Monster".',
    ]);
  });

  it.each([
    ['Regeneration (7+)', '2 to 6'],
    ['Piercing (-1)', '0 to 100'],
    ['Fireball (500)', '0 to 100'],
  ])('refuses %s by its row', (rule, range) => {
    expect(() => read(`Titan,,\nMonster,,${rule}`)).toThrow(
      `army.csv:3: special: found "${rule}", expected a number from ${range}`,
    );
  });

  it('comes from the unit that a row is like, unless the row has its own or a dash', () => {
    const { army, told } = read('A,Winged beast,\nB,Winged beast,Elite\nC,Winged beast,-');
    const { abilities } = rulesOf('dominate').battle;
    expect(army.map(({ profile }) => abilities.of(profile.special).names.slice(0, -1))).toEqual([
      ['Fly', 'Nimble'],
      ['Elite'],
      [],
    ]);
    expect(told).toEqual([]);
  });

  it('leaves a column of weights passed over, and no slip for heights', () => {
    expect(read('Titan,12', 'name,weight').told).toEqual(['army.csv: passed over the column "weight".']);
  });

  it.each(catalogue().systemIds)('is played whole in our roster for %s', (id) => {
    expect([...unreadParts(catalogue().system(id).system)]).toEqual([]);
    expect(validateFile(DISK, join(ROOT, 'scenarios', id, 'roster.csv'), id)).toMatchObject({
      errors: [],
      warnings: [],
    });
  });

  it('is switched off by an audit', () => {
    const plan = planOf({ scenarios: ['dominate'] });
    expect(variationsOf(plan, plan.arms).map(({ settings }) => settings)).toContainEqual({ special_rules: false });
    expect(rulesOf('dominate', { special_rules: false }).battle.abilities.of('Fly').names).not.toContain('Fly');
  });
});

describe("a system's abilities", () => {
  it.each([
    ['X: {effects: [{add: {powr: 1}}]}', /powr.*Did you mean "power"/],
    ['X: {effects: [{may: [flie]}]}', /flie.*"?fly/],
    ['X: {effects: [{when: [melee]}]}', /an effect that does nothing/],
    ['X: {effects: [{add: {hit: 1}, when: [shot], unless: [shot]}]}', /could never apply/],
    ['X: {effects: [{cancels: [Flyy]}]}', /unknown ability "Flyy". Did you mean "Fly"/],
    ['X: {effects: [{add: {hit: m}}]}', /add\.hit.*"m"/],
    ['X: {action: {does: heal, dice: 2}}', /range: found nothing/],
    ['X: {action: {does: attack, range: 6, target: friend}}', /expected enemy/],
    ['X: {action: {does: grant, range: 6}}', /grants: expected the name/],
    ['X: {action: {does: heal, range: 6, lasts: round}}', /only with `does: grant`/],
    ['X: {n_range: [2, 6]}', /with n \(1\) between/],
    ['fly: {about: Mine}', /already means "Fly"/],
    ['X (big): {about: Mine}', /no comma, semicolon or bracket/],
  ])('refuses %s, by its line', (entry, message) => {
    const { errors } = validateFile(DISK, systemWith(entry));
    expect(errors).toEqual([expect.stringMatching(/s\.yaml:5:\d+: abilities\./)]);
    expect(errors[0]).toMatch(message);
  });

  it('are warned of where the ruleset does not play a part', () => {
    const path = systemWith('Tar: {effects: [{against: {speed: -1, hit: -1}}]}');
    expect(withPassedOver(DISK, (files) => findSystem(files, path)).passedOver).toEqual([
      `${path}: passed over what regiments do not play: "against: speed" in Tar.`,
    ]);
  });

  it.each(['kings-of-war', 'dominate'])('are shown by list %s', async (name) => {
    expect((await evenground(['list', name])).stdout).toMatch(
      /Crushing Strength \(n\) +Adds n to damage rolls in melee/,
    );
  });
});

describe('the manual', () => {
  it('explains every part', () => {
    const parts = [...MODIFIERS, ...REROLLS, ...PERMISSIONS, ...CONDITIONS, ...ACTIONS];
    expect(parts.filter((part) => !MANUAL.includes(`\`${part}\``))).toEqual([]);
  });

  it('defines a new spell that the bots then cast', async () => {
    const block = (kind) => new RegExp(`\`\`\`${kind}\\n(.*?)\`\`\``, 's').exec(MANUAL)[1];
    const folder = scratch({ 'club.yaml': block('yaml'), 'druids.csv': block('csv') });
    const lines = block('sh').replaceAll('evenground ', '').trim().split('\n');
    for (const line of [...lines, 'run grove.yaml --army druids.csv --games 2 --trace 2 --out out']) {
      const { status, stdout, stderr } = await evenground(line, folder);
      expect(status, stderr).toBe(0);
      expect(stdout + stderr).not.toContain('passed over');
    }
    expect(findScenario(DISK, join(folder, 'grove.yaml')).system.id).toBe('club');
    for (const game of readLines(join(folder, 'out/traces.jsonl')))
      expect(JSON.stringify(game)).toContain('"type":"action","ability":"Stoneskin"');
    expect(readFileSync(join(folder, 'game.html'), 'utf8')).toContain('Stoneskin');
  }, 60_000);
});
