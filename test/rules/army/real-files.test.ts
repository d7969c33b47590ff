// Lists that have a plausible wrong reading. Each kind is tried in its stored form, and in others.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { validateFile } from '../../../src/commands/validate/validation.js';
import { DISK } from '../../../src/hosts/node/files.js';
import { finderOf, readSpecial } from '../../../src/rules/ability/special.js';
import { armyFrom, armyInput, millimetres } from '../../support/army.js';
import { fixture, scratch } from '../../support/project.js';

const stored = (name, system) => armyFrom(readFileSync(fixture('files', name)), system);
const sheet = (...rows) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join())
    .join('\n');
const LINE = {
  Unit: 'Reed wardens',
  Type: 'Inf',
  Size: 'Regiment',
  Sp: 5,
  Me: '4+',
  Ra: '-',
  De: '4+',
  Att: 12,
  Ne: '13/15',
  US: 3,
  Pts: 115,
};
const CARD = {
  Name: 'Ironback',
  Type: 'Heavy Warjack',
  Base: 50,
  SPD: 5,
  MAT: 7,
  RAT: 5,
  DEF: 12,
  ARM: 19,
  Boxes: 30,
  PC: 12,
  Weapons: 'Maul (P+S 18)',
};
const line = (changes) => armyFrom(sheet({ ...LINE, ...changes }));
const card = (changes) => armyFrom(sheet({ ...CARD, ...changes }), 'warmachine');
const find = finderOf(DISK.catalogue.system('kings-of-war').system.abilities);
const rulesIn = (special) =>
  readSpecial(special, find).flatMap(({ ability, n, only }) =>
    ability ? [ability, n, only].filter(Boolean).join(' ') : [],
  );

describe('a weapon with a POW', () => {
  it('is for melee if it reaches no further than an arm', () => {
    expect(stored('melee-pow.csv', 'warmachine').army.map(({ profile }) => profile)).toMatchObject([
      { attacks: 1, power: 13, shots: 0 },
      { attacks: 1, power: 18, shots: 0, special: expect.stringContaining('Reach (2)') },
    ]);
  });

  it.each([
    [
      'Fist x2 (RNG 0.5, ROF -, POW 15), Cannon (RNG 12, ROF 1, POW 14)',
      { attacks: 2, power: 15, range: 12, shot_power: 14 },
    ],
    ['Axe, RNG 1, POW 16; Flamer, RNG SP 8, POW 12', { attacks: 1, power: 16, range: 8, shot_power: 12 }],
    ['Chain (MAT 7, RNG 4, POW 16)', { attacks: 1, power: 16, shots: 0 }],
    ['Claws (RNG 1, Att 3, POW 11)', { attacks: 3, power: 11, shots: 0 }],
  ])('is told from a gun in %s', (Weapons, profile) =>
    expect(card({ Weapons }).army[0].profile).toMatchObject(profile),
  );

  it('is named where it leaves a model unable to fight', () => {
    expect(card({ Weapons: 'Whip (RNG 4, POW 9)' }).told).toEqual([
      expect.stringContaining('"Ironback" as having no melee attack'),
    ]);
  });
});

describe("a weapon's own attacks", () => {
  it("are its shots, and the unit's stay for melee", () => {
    const { army, told } = stored('weapon-own-attacks.csv');
    expect([army[0].profile, told]).toMatchObject([{ attacks: 3, shots: 10, range: 18 }, []]);
  });

  it.each([
    [{ Special: 'Pistol: 12", Piercing (1), Att:3' }, [12, 3]],
    [{ Special: 'Darts, 9", Attacks 4' }, [9, 4]],
    [{ Special: 'Gun: 48", Reload, Scrap: 12", Att: 7' }, [48, 12]],
    [{ Special: 'Bows: 18", Att: [3/5/9]', Size: 'Horde' }, [18, 9]],
    [{ Special: 'Wild Charge (1) Sling: 15"' }, [15, 12]],
    [{ Special: 'Oath: Friends within 6" are bolder. Bow: 24"' }, [24, 12]],
    [{ Special: 'it rallies all friends within 6", Bow: 24"' }, [24, 12]],
  ])('are found in %j', (changes, [range, shots]) => {
    expect(line({ Ra: '4+', ...changes }).army[0].profile).toMatchObject({ range, shots, attacks: 12 });
  });

  it("are asked for where none is for the unit's size", () => {
    expect(() => line({ Ra: '4+', Size: 'Horde', Special: 'Bows: 18", Att: [3/5]' })).toThrow(
      "cannot tell which is for this unit's size",
    );
  });

  it.each([
    ['Sling: 36", Blast (2), Fly, Crushing Strength (1)', ['Blast 2 shot', 'Fly', 'Crushing Strength 1']],
    ['Blast (4), Bombs: 12", Blast (2)', ['Blast 4 melee', 'Blast 2 shot']],
    ['Gun: 48", Scrap: 12", Piercing (1), Nimble', ['Piercing 1 shot', 'Nimble']],
    ['Fly, Lore: It rolls again for Hex, Heal, or Surge., Nimble', ['Fly', 'Nimble']],
  ])('have their own rules beside them in %s', (special, rules) => expect(rulesIn(special)).toEqual(rules));

  it('stand beside spells in a column of their own', () => {
    expect(rulesIn(line({ Special: 'Fly', Spells: 'Heal (3)' }).army[0].profile.special)).toEqual(['Fly', 'Heal 3']);
  });
});

describe('a count', () => {
  it('may stand in the name', () => {
    const { army, told } = stored('count-in-name.csv');
    expect(army).toMatchObject(Array(2).fill({ name: 'Reed wardens', cost: 115 }));
    expect(told).toEqual([expect.stringContaining('read "2x Reed wardens" as 2 units')]);
  });

  it.each(['Reed wardens x3', '3 × Reed wardens', 'Reed wardens (x3)'])('is 3 in %s', (Unit) => {
    expect(line({ Unit }).army.map(({ name }) => name)).toEqual(Array(3).fill('Reed wardens'));
  });

  it('leaves the name of a roster unit, and of a wagon', () => {
    expect(armyFrom('name\n2x Spear horde').army.map(millimetres)).toEqual(Array(2).fill([200, 80]));
    expect(line({ Unit: '4x4 Wagon' }).army).toMatchObject([{ name: '4x4 Wagon' }]);
  });

  it.each([
    [
      () => line({ Number: 20 }),
      '"Number", read as count: found 20, which could be 20 units, or one unit of 20 models',
    ],
    [() => line({ Qty: 20 }), 'could be 20 units'],
    [() => line({ Unit: '3x Bog trolls', Type: 'Lrg Inf' }), 'could be 3 units'],
    [() => card({ Type: 'Unit', Number: 6 }), 'could be 6 units'],
    [() => line({ Unit: '2x Reed wardens', Qty: 3 }), 'found 3, but "2x Reed wardens" says 2'],
  ])('is asked about where it may be of models: %#', (read, message) => expect(read).toThrow(message));

  it('is of units where it is small, and the footprint is given', () => {
    expect(line({ Size: '', Footprint: '100x80', Number: 2 }).army).toHaveLength(2);
    expect(armyFrom('name,type,number\nSpear horde,infantry,3')).toMatchObject({ army: { length: 3 }, told: [] });
  });

  it('is settled by either heading that the message gives', () => {
    expect([line({ count: 20 }), line({ models: 20 }), line({ Number: 2 })].map(({ army }) => army.length)).toEqual([
      20, 1, 2,
    ]);
  });
});

describe('a size', () => {
  it('goes by the number of models in a name, before a word in it', () => {
    expect(stored('size-word-in-name.csv').army.map(millimetres)).toEqual([[100, 80]]);
  });

  it('is one model for a hero', () => {
    expect(stored('size-hero.csv').army.map(millimetres)).toEqual([[20, 20]]);
  });

  it.each([
    [{ Unit: 'Horde riders (5)', Type: 'Cav', Size: '' }, [125, 50]],
    [{ Unit: 'Black Legion', Size: '', Models: 10 }, [100, 40]],
    [{ Unit: 'Spear Horde (1)', Size: '' }, [200, 80]],
    [{ Type: 'Cavalry', Size: 'Hero' }, [25, 50]],
    [{ Type: 'Chariot', Size: 'Monster' }, [50, 100]],
  ])('follows from %j', (changes, sides) => expect(millimetres(line(changes).army[0])).toEqual(sides));

  it('is asked for where a Warmachine unit seems to give it elsewhere, and named where there is none', () => {
    expect(() => card({ Type: 'Unit', Name: 'Diggers (10)' })).toThrow('"Diggers (10)" may have 10');
    expect(card({ Type: 'Unit' }).told).toEqual([expect.stringContaining('"Ironback" as one model')]);
  });

  it('is named where only a word in the name gives it', () => {
    expect(line({ Unit: 'Black Legion', Size: '' }).told).toEqual([
      'army: read "Black Legion" as a legion of 60 models.',
    ]);
  });

  it.each([{ Size: 'Regiment (10)' }, { Models: 40 }])('must agree with its type: %j', (changes) => {
    expect(() => line(changes)).toThrow('but a regiment of "Inf" has 20 models');
  });
});

describe("a caster's points", () => {
  it('are no cost', () => {
    expect(stored('caster-bonus-points.csv', 'warmachine').army.map(({ cost }) => cost)).toEqual([0, 12]);
  });

  it.each(['28', '-6', '*6'])('are none when written %s', (PC) =>
    expect(card({ Type: 'Warlock', PC }).army[0].cost).toBe(0),
  );

  it('stand under our own heading, as do those of other models', () => {
    expect(armyFrom('name,cost\nBattle mage,9', 'warmachine').army[0].cost).toBe(9);
    expect(['+15', '[15]', '15 pts'].map((Pts) => line({ Pts }).army[0].cost)).toEqual([15, 15, 15]);
  });
});

describe('the edition of a Kings of War list', () => {
  const { Ra, ...UNARMED } = LINE;
  const ros = String(armyInput('list.ros'));
  const validated = (text) => validateFile(DISK, join(scratch({ 'a.csv': text }), 'a.csv'));
  const nerves = (text) => armyFrom(text).army.map(({ profile }) => [profile.waver, profile.rout]);

  it.each([
    ['its own columns', readFileSync(fixture('files', 'companion-columns.csv'))],
    [
      'Sh, beside a nerve with a footnote and a dash',
      sheet({ ...UNARMED, Sh: '-', Ne: '15*' }, { ...UNARMED, Sh: '-', Ne: '-' }),
    ],
    ['one nerve for every unit, and no Ra', sheet({ ...UNARMED, Ne: 15 }, { ...UNARMED, Ne: '22.0', Size: 'Horde' })],
    ["a roster's Sh", ros.replace('"Ra"', '"Sh"').replace('12/17', '17')],
    ["a roster's game", ros.replace('Invented', 'Kings of War 4th Edition').replace('"Ne"', '"Nv"')],
  ])('is known as the fourth by %s, and gets one message', (_, text) => {
    expect(validated(text)).toMatchObject({
      errors: [expect.stringMatching(/fourth-edition.*plays the third edition(?!.*never wavers)/)],
      warnings: [],
    });
  });

  it.each(['Kings of War 3rd Edition', 'Kings of War 3.4', 'Kings of War (Clash of Kings 2024)'])(
    'is the third in a roster for %s',
    (game) => expect(nerves(ros.replace('Invented', game))).toEqual([[12, 17]]),
  );

  it('is the third where only a fearless unit has one figure, which is named', () => {
    const text = sheet(LINE, { ...LINE, Ne: 17 });
    expect(nerves(text)).toEqual([
      [13, 15],
      [0, 17],
    ]);
    expect(validated(text).warnings).toEqual([expect.stringContaining('the nerve "17" as -/17')]);
  });

  it('is the third where all are fearless beside Ra, and the user is told that the fourth is not played', () => {
    const text = sheet({ ...LINE, Ne: 15 }, { ...LINE, Ne: 22 });
    expect(nerves(text)).toEqual([
      [0, 15],
      [0, 22],
    ]);
    expect(validated(text).warnings[0]).toMatch(/fourth edition.*plays the third edition only/);
  });
});

it.each(['&#x1F409;', '&#128009;', '🐉'])('a name in a roster keeps the emoji %s', (emoji) => {
  const text = String(armyInput('list.ros')).replace('number="1"', `number="1" customName="Wyrms ${emoji}"`);
  expect(armyFrom(text).army[0].name).toBe('Wyrms 🐉');
});
