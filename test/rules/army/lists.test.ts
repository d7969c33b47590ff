// Lists as their owners have them: from a list builder, in a workbook, or in a form that cannot be used.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { validateFile } from '../../../src/commands/validate/validation.js';
import { readLayout } from '../../../src/game/table/terrain-file.js';
import { DISK } from '../../../src/hosts/node/files.js';
import { armiesIn } from '../../../src/render/text/army.js';
import { readSavedRun } from '../../../src/sim/plan/saved-run.js';
import { armyFrom, armyInput, armyPath, millimetres } from '../../support/army.js';
import { evenground, planOf, scratch } from '../../support/project.js';
import { workbook, zipped } from '../../support/workbook.js';

const [LIST, HOST, SHEET] = ['list.ros', 'fen-host.ros', 'fen-host.csv'].map((name) => String(armyInput(name)));
const UNIT = /<selection .*<\/selection>/s.exec(LIST)[0];
const rosterOf = (selections) => LIST.replace(UNIT, selections);
const withOption = (name, inner = '') =>
  armyFrom(
    LIST.replace(
      '<costs>',
      `<selections><selection name="${name}" type="upgrade">${inner}<costs><cost name="pts" value="5"/></costs></selection></selections><costs>`,
    ),
  );
const rule = (name) => `<rules><rule name="${name}"/></rules>`;
const details = (text) =>
  `<profiles><profile name="x"><characteristics><characteristic name="Details">${text}</characteristic></characteristics></profile></profiles>`;

describe('a BattleScribe roster', () => {
  it.each(['list.ros', 'list.rosz'])('%s is one regiment, with its footprint from its type and size', (name) => {
    const { army, told } = armyFrom(armyInput(name));
    expect(army).toMatchObject([{ cost: 140, strength: 3, profile: { waver: 12, rout: 17, special: 'Pathfinder' } }]);
    expect(millimetres(army[0])).toEqual([100, 80]);
    expect(told).toEqual([]);
  });

  it.each([
    ['Fireball (7) &amp; Heal (2)', rule('~Heal'), 'Pathfinder, Fireball (7), Heal (2)', ''],
    ['Long axes', rule('Crushing Strength (2)'), 'Pathfinder, Crushing Strength (2)', ''],
    ['Stilts', rule('Pathfinder'), 'Pathfinder', ''],
    ['Stilts', details('Strider, Nimble'), 'Pathfinder, Strider, Nimble', ''],
    ['Ring', details('Heroes only. This unit gains Fury (not already in its profile).'), 'Pathfinder, Fury', ''],
    ['Bow', details('This unit gains an attack: &lt;Bow: 24", Ra: 4+&gt;'), 'Pathfinder, <Bow: 24", Ra: 4+>', ''],
    ['Eel', rule('Slippery'), 'Pathfinder, Slippery', 'the unknown special rule "Slippery"'],
    ['Boots', rule('Strider') + details('Once per game, this unit gains Strider.'), 'Pathfinder', 'option "Boots"'],
    ['Stink pots', rule('Stink pots') + rule('Stealthy'), 'Pathfinder, Stink pots', 'rule "Stink pots"'],
    ['Horn', details('This unit gains 3" more for its auras.'), 'Pathfinder', 'option "Horn"'],
    ['Wings', details('This unit gains Fly and is faster.'), 'Pathfinder, Fly', 'option "Wings" (in part)'],
  ])('adds the points and the rules of the option %s: %#', (name, inner, special, named) => {
    const { army, told } = withOption(name, inner);
    expect(army).toMatchObject([{ cost: 145, profile: { special } }]);
    expect(told).toEqual(named ? [expect.stringContaining(named)] : []);
  });

  it("has a formation's units, and names its own points", () => {
    const formation = `<selection name="Reed wall" type="upgrade"><selections>${UNIT + UNIT}</selections><costs><cost name="pts" value="20"/></costs></selection>`;
    expect(armyFrom(rosterOf(formation))).toMatchObject({
      army: [{ cost: 140 }, { cost: 140 }],
      told: ['army: passed over the selection "Reed wall" (20 points), with no figures.'],
    });
  });

  it('names a total that its units do not come to', () => {
    expect(armyFrom(HOST.replace('755.0', '800')).told[0]).toContain('its own total of 800 points');
    expect(armyFrom(HOST).told[0]).not.toContain('total');
  });

  it.each([
    [LIST.replace('12/17', 'brave'), 'army: "Reed Wardens (20) Regiment": "Ne", read as nerve: found "brave"'],
    [LIST.replace(/<costs>.*<\/costs>/, ''), 'cost: found nothing'],
    [LIST.replace(/.*"US".*/, ''), "a Kings of War army needs each unit's strength"],
    [rosterOf(UNIT + UNIT.replace(/<profiles>.*<\/profiles>/s, '')), 'Regiment" has no profile of figures'],
    [LIST.replace('"Ne"', '"Ld"'), 'seems to be a roster for "Invented", but none of its units has a profile with'],
    [rosterOf('<selection/>'.repeat(2001)), 'more units and options than the limit of 2000'],
    [LIST.replace('Pathfinder', 'Fly, '.repeat(900)), 'characters, expected at most 4000'],
    [LIST.slice(0, 400), 'not valid XML'],
  ])('is refused by the unit at fault: %#', (text, message) => expect(() => armyFrom(text)).toThrow(message));

  it("is no army for another game's scenario", () => {
    expect(() => armyFrom(LIST, 'warlord')).toThrow('a Kings of War roster, and the scenario needs a Warlord army');
  });

  it('is refused unread if it defines entities', () => {
    const entities = Array.from({ length: 12 }, (_, k) => `<!ENTITY e${k + 1} "${`&e${k};`.repeat(10)}">`).join('');
    const text = LIST.replace('<roster', `<!DOCTYPE roster [<!ENTITY e0 "x">${entities}]><roster`);
    for (const file of [text, zipped({ 'a.ros': text })]) expect(() => armyFrom(file)).toThrow('entities of its own');
  });
});

const WORDS =
  'has 4 units, 755 points and a unit strength of 8. ' +
  'Rules played: Blast, Cavalry, Crushing Strength, Fly, Headstrong, Heal and Mud. ' +
  'Played in part: Inspiring:(Reed only). Not played: Marsh Lore.';

it('plays the same games from a sheet, a workbook, a .ros and a .rosz, and says what each became', async () => {
  const forms = {
    'fen-host.csv': SHEET,
    'fen-host.xlsx': workbook({ Army: parse(SHEET) }),
    'fen-host.ros': HOST,
    'fen-host.rosz': zipped({ 'Fen host.ros': HOST }),
  };
  const cwd = scratch(forms);
  const reports = [];
  for (const [k, name] of Object.keys(forms).entries()) {
    const { status, stdout, stderr } = await evenground(
      `run dominate --army ${name} --games 4 --trace 4 --out ${k}`,
      cwd,
    );
    expect(status, stderr).toBe(0);
    expect(stdout.replace(/\s+/g, ' ')).toContain(`The list "Fen host" ${WORDS}`);
    reports.push(
      ['summary.csv', 'traces.jsonl', 'scores.csv'].map((file) => readFileSync(join(cwd, String(k), file), 'utf8')),
    );
  }
  for (const other of reports.slice(1)) expect(other).toEqual(reports[0]);
  const page = readFileSync(join(cwd, '3/report.html'), 'utf8');
  expect(page).toContain('Not played: Marsh Lore.');
  expect(page).toContain('<td>Bog hulk</td><td>310</td><td>75 × 75</td><td>6</td><td>D6+9 at 4+</td>');
  expect(readSavedRun(DISK.read(join(cwd, '3/run.json'), 8)).arms[0].armies[0].units).toEqual(armyFrom(SHEET).army);
});

describe('what an army became', () => {
  it('is said by validate', async () => {
    const { stdout } = await evenground(['validate', armyPath('fen-host.ros')]);
    expect(stdout.replace(/\s+/g, ' ')).toContain(`a Kings of War army: valid, 1 warning. It ${WORDS}`);
    expect(stdout).toMatch(/2 × Reed Wardens \(20\) Regiment +155 +100 × 80 +6 +13 at 4\+/);
    expect(validateFile(DISK, armyPath('list.rosz')).army).toMatchObject({ points: 140, played: ['Pathfinder'] });
  });

  it.each([
    [{ set: { special_rules: false } }, 'Special rules are switched off.'],
    [{ model: 'scatter' }, 'A scattered game has no use for its rules.'],
  ])('claims no rules with %j', (options, words) => {
    const plan = planOf({ scenarios: ['dominate', 'control'], army: armyPath('list.ros'), ...options });
    expect(armiesIn(plan).map((one) => one.words)).toEqual([
      `The list "Fen host" has 1 unit, 140 points and a unit strength of 3. ${words}`,
    ]);
  });
});

describe('a file that cannot be used', () => {
  it.each([
    [armyInput('list.txt'), /seems to be an army list as text.*Expected a sheet.*\.ros or \.rosz/],
    [armyInput('games.json'), /seems to be the results of games as JSON.*put each game in a row/],
    [armyInput('maps.json'), /seems to be terrain maps.*a row for each piece/],
    ['{"roster": {\n"name": "Fen host"}}', /seems to be an army list as JSON.*\.ros or \.rosz/],
    [
      '<?xml version="1.0"?>\n<catalogue name="Fens"></catalogue>',
      /seems to be a BattleScribe catalogue.*Build a list/,
    ],
    ['<!DOCTYPE html><html><body>name,points</body></html>', /seems to be a web page/],
    ['Unit,Points\nReed wardens,140\nBog hulk,215', /seems to be a list with no figures.*"like" column/],
  ])('is told what it seems to be, and what to do: %#', (contents, message) => {
    expect(() => armyFrom(contents)).toThrow(message);
    const name = /^[[{]/.test(contents) ? 'file.json' : /^</.test(contents) ? 'file.cat' : 'file.txt';
    expect(validateFile(DISK, join(scratch({ [name]: contents }), name)).errors[0]).toMatch(/seems to be/);
  });

  it('is told so as a layout too', () => {
    expect(() => readLayout(DISK.read(armyPath('maps.json'), 1))).toThrow(
      /seems to be terrain maps.*Expected a layout/,
    );
  });
});

it('has each faulty row found by validate, though its cells run over several lines', () => {
  const row = (nerve) => `Mob,Ttn,90,1,5,4+,4+,3,"Fly\n~Heal (3)",${nerve}`;
  const text = ['name,type,pts,US,Sp,Me,De,Att,Special,Ne', row('x'), row('9/12'), row('y')].join('\n');
  expect(validateFile(DISK, join(scratch({ 'a.csv': text }), 'a.csv')).errors).toEqual([
    expect.stringContaining('a.csv:3: "Ne", read as nerve'),
    expect.stringContaining('a.csv:7: "Ne", read as nerve'),
  ]);
});
