import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { check } from '../../../src/commands/check/command.js';
import { findScenario, findScenarios } from '../../../src/commands/common/files.js';
import { withPassedOver } from '../../../src/commands/common/passed-over.js';
import { plan } from '../../../src/commands/plan/command.js';
import { result as validate } from '../../../src/commands/validate/action.js';
import { catalogue, DISK } from '../../../src/hosts/node/files.js';
import { evenground, prepared, rulesOf, scratch } from '../../support/project.js';

const RULEBOOK =
  'pillage loot push dominate invade control kill raze plunder fools-gold smoke-and-mirrors salt-the-earth'.split(' ');
const idsOf = (...names) => findScenarios(DISK, names).map(({ file }) => file.id);

const PACK = `format: 1
name: Spring Open
scenarios: [loot, ford, dominate]
system: kings-of-war
params:
  terrain_count: 4
  radius: { type: length, default: 2 * half, min: 1, max: 20 }
  half: 3
  prize: 5
zones:
  hill: { circle: { x: 36, y: 24, radius: radius } }
scoring:
  - { when: game-end, hold: hill }
tiebreaks:
  - { points: destroyed }
rulings:
  - { basis: ours, rule: The prize is five., params: [prize] }
`;
const FORD = `format: 1
id: ford
params: { radius: 9 } # a wide one
tiebreaks: null
scoring:
  - { when: round-end, hold: hill, points: prize }
`;
const event = (more = {}) =>
  scratch({ 'pack.yaml': PACK, 'loot.yaml': 'format: 1\nid: loot\nname: Mine\n', '2-crossing.yaml': FORD, ...more });

describe('a built-in pack', () => {
  it('stands for its scenarios in order, and adds none to a system or to a run with no name', () => {
    expect(idsOf('kings-of-war-rulebook')).toEqual(RULEBOOK);
    expect([
      idsOf().length,
      idsOf('kings-of-war').length,
      idsOf('kings-of-war', 'kings-of-war-rulebook').length,
    ]).toEqual([12, 10, 19]);
    expect(() => findScenario(DISK, 'kings-of-war-rulebook')).toThrow('is a pack. Name one of its scenarios: pillage,');
    expect(() => findScenario(DISK, 'pilage')).toThrow('Did you mean "pillage"?');
  });

  it.each(catalogue().packScenarioIds)('gives %s a text that stands alone', (id) => {
    const { file, text } = catalogue().scenario(id);
    expect(catalogue().read({ name: 'copy.yaml', text }).file).toEqual(file);
  });

  it("is what an event's scenarios are chosen from", async () => {
    const { job } = await prepared(plan, { scenarios: ['kings-of-war-rulebook'], eventRounds: 5 });
    expect(job.arms.map(({ scenario }) => scenario.id)).toEqual(RULEBOOK);
  });
});

describe("a user's pack", () => {
  it('lists its own files, by name or by id, before ours, and shares nothing with ours', () => {
    const [loot, ford, dominate] = findScenarios(DISK, [event()]);
    expect([loot.file.name, ford.file.id]).toEqual(['Mine', 'ford']);
    expect(dominate.file).toEqual(catalogue().scenario('dominate').file);
  });

  it('lies under a file that is named by its path', () => {
    const { file, text } = findScenario(DISK, join(event(), '2-crossing.yaml'));
    expect(file.params).toMatchObject({ terrain_count: 4, prize: 5, radius: { default: 9, max: 20 } });
    expect(file.scoring.map(({ when }) => when)).toEqual(['round-end', 'game-end']);
    expect([file.tiebreaks, file.name, file.rulings.length]).toEqual([undefined, undefined, 1]);
    expect(text).toContain('# a wide one');
    // The copy is the same scenario, alone or back in its pack.
    for (const folder of [scratch({ 'copy.yaml': text }), event({ 'copy.yaml': text })])
      expect(findScenario(DISK, join(folder, 'copy.yaml')).file.scoring).toEqual(file.scoring);
  });

  it('leaves out a parameter that a scenario never reads, with its ruling', () => {
    const { file } = findScenario(DISK, join(event(), 'loot.yaml'));
    expect(Object.keys(file.params)).toEqual(['terrain_count', 'radius', 'half']);
    expect(file.rulings).toBeUndefined();
  });

  it('names a scenario that it does not list', () => {
    const folder = event({ 'spare.yaml': 'format: 1\nid: spare\n' });
    const { found, passedOver } = withPassedOver(DISK, (files) => ({ found: findScenarios(files, [folder]) }));
    expect(found).toHaveLength(3);
    expect(passedOver).toEqual([expect.stringContaining('spare.yaml')]);
  });

  it.each([
    ['pack.yaml', PACK.replace('hold: hill', 'hold: hil'), /pack\.yaml:13:\d+: .*Did you mean "hill"/],
    ['pack.yaml', PACK.replace('dominate', 'dominat'), /pack\.yaml:3:\d+: .*Did you mean "dominate"/],
    ['pack.yaml', PACK.replace('scenarios', 'scenaros'), /pack\.yaml:3:1: .*Did you mean "scenarios"/],
    ['2-crossing.yaml', FORD.replace('hold: hill', 'hold: hil'), /2-crossing\.yaml:6:\d+: .*Did you mean "hill"/],
  ])('places a fault in %s', (name, text, message) => {
    expect(() => idsOf(event({ [name]: text }))).toThrow(message);
  });

  it('is validated with its scenarios, and warns of a parameter that none reads', () => {
    const folder = event({ 'pack.yaml': PACK.replace('  half: 3', '  half: 3\n  terain_gap: 2') });
    const [pack, ...scenarios] = validate({ files: [folder] }, DISK);
    expect(pack).toMatchObject({ kind: 'a pack', errors: [], warnings: [expect.stringContaining('terain_gap')] });
    expect(scenarios.map(({ errors }) => errors)).toEqual([[], []]);
  });

  it('is not made by a whole scenario that is called pack.yaml', () => {
    const folder = scratch({
      'pack.yaml': catalogue().scenario('invade').text,
      'b.yaml': catalogue().scenario('dominate').text,
    });
    expect(idsOf(folder)).toEqual(['dominate', 'invade']);
    expect(rulesOf(join(folder, 'b.yaml')).awards).toHaveLength(1);
  });

  it('is checked against a baseline that keeps what it shared then', async () => {
    const folder = event();
    expect((await evenground('run . --model scatter --games 2 --out base', folder)).status).toBe(0);
    const path = join(folder, 'pack.yaml');
    writeFileSync(path, readFileSync(path, 'utf8').replace('half: 3', 'half: 4'));
    const { job } = await prepared(check, { baseline: join(folder, 'base') });
    expect(job.arms.map(({ scenario }) => scenario.id)).toEqual(['loot', 'ford', 'dominate']);
    expect([job.arms[0], job.baseline[0]].map(({ scenario }) => scenario.params.half)).toEqual([4, 3]);
  });
});
