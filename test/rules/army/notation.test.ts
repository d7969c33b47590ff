// Sheets in the games' own notation.
import { describe, expect, it } from 'vitest';
import { findSystem } from '../../../src/commands/common/files.js';
import { validateFile } from '../../../src/commands/validate/validation.js';
import { DISK } from '../../../src/hosts/node/files.js';
import { readArmy } from '../../../src/rules/army/army-file.js';
import { armyFrom, armyInput, armyPath, millimetres } from '../../support/army.js';
import { engineOf, rulesOf, scratch } from '../../support/project.js';

const LINE = {
  ...{ Unit: 'Reed wardens', Type: 'Inf', Size: 'Regiment', Sp: '6', Me: '4+', Ra: '-', De: '5+', Att: '13' },
  ...{ Ne: '12/17', US: '3', Ht: '2', Pts: '140', Special: '' },
};
const CARD = { Name: 'Kiln walker', Type: 'Heavy Warjack', PC: '11', Base: '50', SPD: '5', MAT: '6', RAT: '4' };
const sheet = (cells) =>
  [Object.keys(cells), Object.values(cells)]
    .map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join())
    .join('\n');
const line = (changes) => armyFrom(sheet({ ...LINE, ...changes }));
const unit = (changes) => line(changes).army[0];
const card = (changes) => armyFrom(sheet({ ...CARD, DEF: '11', ARM: '18', Boxes: '28', ...changes }), 'warmachine');
const playedIn = ({ special }) => rulesOf('dominate').battle.abilities.of(special).names.slice(0, -1);

it.each(['Player', 'Opponent', 'Scenario', 'Result'])(
  'a sheet of units with a %s column is still an army',
  (heading) => {
    const folder = scratch({ 'list.csv': sheet({ [heading]: 'x', ...LINE }) });
    expect(validateFile(DISK, `${folder}/list.csv`)).toMatchObject({ errors: [], army: { points: 140 } });
  },
);

describe('a Kings of War line', () => {
  it('is read whole under its own headings', () => {
    expect(line({})).toMatchObject({
      army: [{ cost: 140, strength: 3, profile: { speed: 6, melee: 4, defence: 5, attacks: 13, shots: 0, height: 2 } }],
      told: [],
    });
  });

  it('gives the same games beside `like` as our own headings do', () => {
    const [theirs, ours] = ['like-own-headings.csv', 'like-right.csv'].map((name) =>
      engineOf({ scenarios: ['dominate'], army: armyPath(name) }).trace(0, 0),
    );
    expect(theirs).toEqual(ours);
    expect(theirs.pieces[0]).toMatchObject({ waver: 24, rout: 27 });
  });

  it('takes nothing from a roster unit that happens to share its name', () => {
    expect(unit({ Unit: 'Champion' })).toEqual({ ...unit({}), name: 'Champion' });
  });

  it('has its nerve as a pair', () => {
    expect(armyFrom(armyInput('nerve-pair.csv')).army[0].profile).toMatchObject({ waver: 12, rout: 17 });
    for (const Ne of ['-/17', '–/17', '- / 17', '/17', "'-/17"])
      expect(unit({ Ne }).profile).toMatchObject({ waver: 0, rout: 17 });
  });

  it('has a dash for no melee, and dice for attacks that are rolled', () => {
    expect(armyFrom(armyInput('dashes-and-dice.csv')).army.map(({ profile }) => profile)).toMatchObject([
      { attacks: 0, range: 44, shots: 3, ranged: 4 },
      { attacks: 12, rolled_attacks: { count: 1, sides: 6, plus: 9 }, waver: 0, shots: 0 },
    ]);
    for (const Att of ['d6 +9', '9+D6']) expect(unit({ Att })).toEqual(unit({ Att: 'D6+9' }));
    expect(unit({ Att: '13*' })).toEqual(unit({}));
    expect(unit({ Sp: '-', Me: '-', Att: '-', US: '-' })).toMatchObject({ strength: 0, profile: { speed: 0 } });
  });

  it.each([
    [{ Ne: '1315' }, 'nerve: found "1315", expected waver and rout as in 13/15, or -/17 for'],
    [{ Ne: '17/12' }, 'nerve: found 17, expected no more than the rout value, 12'],
    [{ Ne: '12/-' }, 'nerve: found "-", expected a whole number'],
    ...['11-Sep', 'Dec-17', '10/12/2025', '2025-09-11', '45911'].map((Ne) => [{ Ne }, 'looks like a date']),
    [{ Att: '40D6' }, 'attacks: found "40D6", expected dice that come to between 1 and 100'],
    [{ De: '-' }, 'defence: found "-"'],
    [{ Me: '' }, 'melee: found nothing'],
    [{ Size: '' }, 'size: found nothing for "Reed wardens", expected troop, regiment, horde or legion'],
    [{ Type: 'Lrg Inf', Size: 'Troop' }, 'size: found "Troop" for "Reed wardens", expected regiment, horde or legion'],
    [{ Type: 'Cavlary' }, 'type: unknown type of unit "Cavlary". Did you mean "Cavalry"? Or give its width and depth.'],
    [{ Ra: '4+', Special: '<Bow: 240">' }, 'special: found "240\\"", expected a length from 0 to 100'],
  ])('is refused with %j', (changes, message) => {
    expect(() => unit(changes)).toThrow(`army:2: `);
    expect(() => unit(changes)).toThrow(message);
  });
});

describe('a footprint', () => {
  it.each([
    // Models on their bases, so many wide and so many deep.
    [{}, [5 * 20, 4 * 20]],
    [{ Type: 'Heavy Infantry', Size: 'horde (40)' }, [10 * 25, 4 * 25]],
    [{ Type: 'Cav', Size: '', Unit: 'Horde breakers (05) Troop' }, [5 * 25, 50]],
    [{ Type: 'Lrg Inf Horde', Size: '' }, [3 * 40, 2 * 40]],
    [{ Type: 'Mon-Inf' }, [3 * 50, 50]],
    [{ Size: '40' }, [10 * 20, 4 * 20]],
    [{ Base: '25' }, [5 * 25, 4 * 25]],
    [{ Type: 'Hero (Cav)', Size: '1', Unit: 'Horde master' }, [25, 50]],
    [{ Type: 'Mon [Cht]', Size: '' }, [50, 100]],
    [{ Type: 'Titans', Size: '' }, [75, 75]],
    [{ Type: 'Titan', Base: '100 x 150' }, [100, 150]],
    [{ Base: '120x60mm' }, [120, 60]],
    [{ Footprint: '4x2' }, [102, 51]],
    [{ Footprint: '12 × 6 cm' }, [120, 60]],
    [{ Width: '120', Depth: '15' }, [120, 15]],
  ])('follows from %j', (changes, sides) => expect(millimetres(unit(changes))).toEqual(sides));

  it('is in millimetres only where no unit is given and inches cannot be meant', () => {
    expect(armyFrom(armyInput('base-bare-mm.csv'), 'warmachine').army[0].diameter).toBe(40 / 25.4);
    expect(card({ Base: '2', Weapons: 'Fist (P+S 9)' }).army[0].diameter).toBe(2);
    expect(() => unit({ 'Width (in)': '100', Depth: '80' })).toThrow('width: found "100"');
    expect(() => unit({ Width: '20', Depth: '4' })).toThrow('width: found "20"');
  });

  it('is asked for by type where a stat line has neither', () => {
    const { Type, ...untyped } = LINE;
    expect(() => armyFrom(sheet(untyped))).toThrow('needs the columns width and depth. A "type" column');
  });

  it("stays the roster unit's where a size is no word of the game's", () => {
    const [horde] = armyFrom('name,type,size\nSpear horde,infantry,big').army;
    expect(millimetres(horde)).toEqual([200, 80]);
  });

  it('comes with the rules of its type', () => {
    expect(playedIn(unit({ Type: 'Cav', Special: 'Nimble' }).profile)).toEqual(['Nimble', 'Cavalry']);
    expect(playedIn(unit({ Type: 'War Eng' }).profile)).toEqual(['War Engine']);
  });

  it("is by the system's own table", () => {
    const own = (sizes) =>
      `format: 1\nid: mine\nextends: kings-of-war\npieces: {types: {Infantry: {sizes: ${sizes}}}}\n`;
    const folder = scratch({ 'mine.yaml': own('{mob: 6x3}'), 'bad.yaml': own('{mob: 100x80}') });
    const { pieces } = findSystem(DISK, 'mine.yaml', folder).system;
    const source = { name: 'army', text: sheet({ ...LINE, Size: 'Mob' }) };
    expect(readArmy(source, pieces, 'Mine')).toMatchObject([{ width: 6, depth: 3 }]);
    expect(validateFile(DISK, `${folder}/bad.yaml`).errors).toEqual([expect.stringMatching(/:4:.*such as 100x40mm/)]);
  });
});

describe('a weapon in the text', () => {
  it('is played, with the rules beside it', () => {
    const { army, told } = armyFrom(armyInput('bows-no-range.csv'));
    expect(army[0].profile).toMatchObject({ range: 21, shots: 13, ranged: 3 });
    expect(playedIn(army[0].profile)).toEqual(['Crushing Strength', 'Fly']);
    expect(told).toEqual([]);
  });

  it.each([
    [{ Special: 'Fly <Bows: 24">' }, [24, 13, 5]],
    [{ Special: 'Bows (Range 24")' }, [24, 13, 5]],
    [{ Special: '<Bows: 24, Reload>' }, [24, 13, 5]],
    [{ Weapons: 'Pistols (12", Att 4, Piercing (1))' }, [12, 4, 5]],
    [{ Special: '<Darts: 9" Att: 6, Ra: 3+>', Ra: '-' }, [9, 6, 3]],
    [{ Special: '<Bows: 24">', Range: '18', Shots: '2' }, [18, 2, 5]],
    [{ Special: '<Catapult: 48">', Me: '-' }, [48, 13, 5]],
  ])('gives range, shots and skill from %j', (changes, figures) => {
    const { army, told } = line({ Ra: '5+', ...changes });
    expect(['range', 'shots', 'ranged'].map((figure) => army[0].profile[figure])).toEqual(figures);
    expect(told).toEqual([]);
  });

  it.each([
    [{ Ra: '5+', Special: '<Gun: 48">, <Scrap>' }, 'the weapon "Scrap"'],
    [{ Special: '<Bows: 24">' }, 'the weapon "Bows"'],
    [{ Ra: '5+' }, 'the shooting of "Reed wardens", for want of a range'],
  ])('is named where it cannot be played: %j', (changes, words) => {
    const { army, told } = line(changes);
    expect(told).toEqual([`army: passed over ${words}.`]);
    expect(playedIn(army[0].profile)).toEqual([]);
  });
});

describe('a Warmachine card', () => {
  it('has its role from its type, and its attacks from its weapons', () => {
    const Weapons = 'Fist x2 (RNG 0.5, P+S 14), Maul (RNG 2, P+S 17), Flame gun (RNG 10, ROF D3, POW 12)';
    expect(card({ Weapons })).toMatchObject({
      army: [
        {
          role: 'warjack',
          cost: 11,
          profile: { attacks: 3, melee: 6, power: 15, health: 28, range: 10, shots: 2, ranged: 4, shot_power: 12 },
        },
      ],
      told: ['army: passed over the dice in "D3" (played as 2).'],
    });
    expect(card({ Weapons }).army[0].profile.special).toContain('Reach (2)');
  });

  it('has a POW beside a P+S for its gun', () => {
    const { profile } = card({ Att: '2', 'P+S': '16', RNG: '12', ROF: '1', POW: '13' }).army[0];
    expect(profile).toMatchObject({ power: 16, shot_power: 13, shots: 1 });
  });

  it('leads a unit within its CMD', () => {
    const { army } = card({ Type: 'Unit', Models: '6', CMD: '8', Weapons: 'Sword (P+S 9)' });
    expect(army).toMatchObject([{ role: 'commander', models: 6, command: 8 }]);
  });
});
