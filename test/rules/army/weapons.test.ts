import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { armyTable } from '../../../src/render/text/army.js';
import { ADD, AGAINST, MAY, WHEN } from '../../../src/rules/ability/parts.js';
import { weaponsOf } from '../../../src/rules/army/weapons.js';
import { rosterWith } from '../../../src/rules/system/system-file.js';
import { armyFrom } from '../../support/army.js';
import { evenground, readCsv, scratch } from '../../support/project.js';
import { battleOver, systemOver } from '../system/own-system.js';

const sheet = (cells) =>
  [Object.keys(cells), Object.values(cells)]
    .map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join())
    .join('\n');
const LINE = {
  Unit: 'Mortar',
  Type: 'War Eng',
  Sp: '4',
  Me: '-',
  Ra: '5+',
  De: '5+',
  Att: '2',
  Ne: '9/11',
  US: '0',
  Pts: '90',
};
const line = (changes) => armyFrom(sheet({ ...LINE, ...changes }));
const card = (cells) => armyFrom(sheet({ name: 'Walker', like: 'Battle mage', ...cells }), 'warmachine');
const figures = (profile, kind) =>
  weaponsOf(profile)[kind].map(({ name, range, attacks, skill, power }) => [name, range, attacks, skill, power]);
const read = ({ army }, kind) => figures(army[0].profile, kind);

const BLADES = 'Fist x2 (RNG 0.5, P+S 14), Maul (RNG 2, P+S 17)';
const GUNS = 'Cannon (RNG 12, ROF 1, POW 15), Flamer (RNG 8, ROF 2, POW 11), Dart (RNG 6, ROF 1, RAT 9, POW 8)';

describe('the weapons of a row', () => {
  it('are one of each kind from its columns, with no list stored', () => {
    const [{ profile }] = line({ Me: '4+', Att: 'D6+2', Special: '<Bow: 24", Att: 3>' }).army;
    expect(profile).not.toHaveProperty('weapons');
    expect(weaponsOf(profile)).toEqual({
      melee: [{ name: '', range: 0, attacks: 5, rolled: { count: 1, sides: 6, plus: 2 }, skill: 4, power: 0, bit: 0 }],
      guns: [{ name: '', range: 24, attacks: 3, skill: 5, power: 0, bit: 0 }],
    });
    expect(weaponsOf(line({ Ra: '-' }).army[0].profile)).toEqual({ melee: [], guns: [] });
    expect(card({ Weapons: 'Left (P+S 9), Right (P+S 9)' }).army[0].profile).not.toHaveProperty('weapons');
  });

  it("are all of its guns, each with its own figures or else the unit's", () => {
    const found = line({ Special: '<Shell: 48">, <Scrap: 12", Att: 9, Ra: 6+>, <Flare: 18">' });
    expect(read(found, 'guns')).toEqual([
      ['Shell', 48, 2, 5, 0],
      ['Scrap', 12, 9, 6, 0],
      ['Flare', 18, 2, 5, 0],
    ]);
    expect(found.told).toEqual([]);
    expect(armyTable(found.army, false)[1].at(-1)).toBe('Scrap: 9 at 6+, 12"; Flare: 2 at 5+, 18"');
  });

  it('are its melee weapons where they differ, beside the gun of its columns', () => {
    const found = card({ Weapons: BLADES, MAT: '7', range: '9', shots: '1', ranged: '5', shot_power: '10' });
    expect(read(found, 'melee')).toEqual([
      ['Fist', 0.5, 2, 7, 14],
      ['Maul', 2, 1, 7, 17],
    ]);
    expect(read(found, 'guns')).toEqual([['', 9, 1, 5, 10]]);
  });

  it('leave out a gun that has no skill, and name it', () => {
    const found = line({ Ra: '-', Special: '<Shell: 48">, <Scrap: 12", Ra: 6+>' });
    expect([read(found, 'guns'), found.told]).toEqual([
      [['Scrap', 12, 2, 6, 0]],
      ['army: passed over the weapon "Shell".'],
    ]);
  });

  it.each([
    ['<A: 12">, <B: 240">', 'special: found "240\\"", expected a length from 0 to 100'],
    ['<A: 12">, <B: 12", Ra: 9+>', 'expected a whole number from 2 to 6'],
    [Array(13).fill('<A: 12">').join(), 'special: found 13 weapons, expected at most 12.'],
  ])('are refused in %s', (Special, fault) => expect(() => line({ Special })).toThrow(fault));

  it('are kept in a saved run, which shows no drift with or without their list', async () => {
    const roster = sheet({ name: 'Siege engine', special: '<Shell: 48">, <Scrap: 12", Att: 9>' });
    const folder = scratch({ 'roster.csv': roster });
    await evenground('run dominate --roster roster.csv --games 2 --bots random --out base', folder);
    const path = join(folder, 'base/run.json');
    const saved = readFileSync(path, 'utf8');
    expect(saved).toContain('"guns"');
    for (const text of [
      saved,
      JSON.stringify(JSON.parse(saved), (key, value) => (key === 'weapons' ? undefined : value)),
    ]) {
      writeFileSync(path, text);
      await evenground('check --baseline base --roster roster.csv --games 2 --out checked', folder);
      expect(readCsv(join(folder, 'checked/check.csv'))).toMatchObject([{ games: '0' }, { games: '0' }]);
    }
  });
});

describe('a row that is like a unit with several weapons', () => {
  const base = { name: 'Walker', like: 'Battle mage', melee: '6', ranged: '4', weapons: `${BLADES}, ${GUNS}` };
  const system = systemOver('warmachine', 'armies: {roster: roster.csv}', sheet(base));
  const like = (cells) =>
    rosterWith(system, { name: 'more', text: sheet({ name: 'Copy', like: 'Walker', ...cells }) }).at(-1).profile;
  const [FIST, MAUL] = [
    ['Fist', 0.5, 2, 6, 14],
    ['Maul', 2, 1, 6, 17],
  ];
  const ALL_GUNS = [
    ['Cannon', 12, 1, 4, 15],
    ['Flamer', 8, 2, 4, 11],
    ['Dart', 6, 1, 9, 8],
  ];

  it.each([
    [{}, [FIST, MAUL]],
    [{ special: 'Tough' }, [FIST, MAUL]],
    [{ weapons: 'Bow (RNG 10, POW 9)' }, [FIST, MAUL]],
    [
      { melee: '8' },
      [
        ['Fist', 0.5, 2, 8, 14],
        ['Maul', 2, 1, 8, 17],
      ],
    ],
    [
      { power: '20' },
      [
        ['Fist', 0.5, 2, 6, 20],
        ['Maul', 2, 1, 6, 20],
      ],
    ],
    [{ attacks: '5' }, [['Fist', 0.5, 4, 6, 14], MAUL]],
    [{ attacks: '2' }, [FIST]],
    [{ melee: '-' }, []],
  ])('has these melee weapons with %j', (cells, melee) => expect(figures(like(cells), 'melee')).toEqual(melee));

  it.each([
    [{}, ALL_GUNS],
    [{ weapons: 'Axe (P+S 9)' }, ALL_GUNS],
    [{ range: '20', shots: '3' }, [['Cannon', 20, 3, 4, 15], ...ALL_GUNS.slice(1)]],
    [{ ranged: '7' }, [['Cannon', 12, 1, 7, 15], ['Flamer', 8, 2, 7, 11], ALL_GUNS[2]]],
    [{ weapons: 'Bow (RNG 10, POW 9)' }, [['Bow', 10, 1, 4, 9]]],
    [{ shots: '0' }, []],
    [{ range: '-' }, []],
  ])('has these guns with %j', (cells, guns) => expect(figures(like(cells), 'guns')).toEqual(guns));

  it('loses the text of the weapons that it replaces', () => {
    expect(like({ weapons: 'Bow (RNG 10, POW 9)' }).special).not.toMatch(/Cannon|Flamer|Dart/);
  });
});

describe("a weapon's own rules", () => {
  const total = (effects, conditions) =>
    effects
      .filter(({ when, unless }) => (conditions & when) === when && (conditions & unless) === 0)
      .reduce((sum, { amount }) => sum + amount, 0);
  const effectsOf = ({ special }, part, system = 'kings-of-war') =>
    battleOver(system, '').abilities.of(special).effects[part];

  it.each([
    ['<A: 48", Piercing (3)>, <B: 12", Piercing (1)>, <C: 6">', ADD.power, [3, 1, 0]],
    ['A: 48", B: 12", Piercing (1)', ADD.power, [0, 1]],
    ['Piercing (1), <A: 48", Piercing (3)>, <B: 12">', ADD.power, [3, 1]],
    ['<A: 48">, <B: 12", Piercing (3)>, Piercing (1)', ADD.power, [1, 3]],
    ['<A: 48", Piercing (1)>, <B: 12", Piercing (2), Piercing (+1)>', ADD.power, [1, 3]],
    ['<A: 48", Blast (3)>, <B: 12">', ADD.hits, [3, 0]],
    ['<A: 48", Reload>, <B: 12">', MAY.shoot_on_the_move, [-1, 0]],
    ['Reload, <A: 48", Reload>, <B: 12">', MAY.shoot_on_the_move, [-1, -1]],
    ['<A: 48">, <B: 60", Ignore Cover>', MAY.ignore_cover, [0, 1]],
    ['<A: 48">, <B: 60", Indirect>, <C: 9", Indirect>', ADD.least_range, [0, 12, 12]],
    ['<A: 48", Stealthy>, <B: 12", Stealthy>', AGAINST.hit, [-1, -1]],
  ])('count for it alone in %s', (Special, part, amounts) => {
    const { army, told } = line({ Special });
    const [{ profile }] = army;
    const effects = effectsOf(profile, part);
    expect(weaponsOf(profile).guns.map(({ bit }) => total(effects, WHEN.shot | bit))).toEqual(amounts);
    // A profile that was stored with no list shoots with its first gun.
    expect(total(effects, WHEN.shot)).toBe(amounts[0]);
    expect(told).toEqual([]);
  });

  it('are not those in the next column', () => {
    const [{ profile }] = line({ Weapons: 'A: 48", B: 12"', Special: 'Piercing (1)' }).army;
    expect(weaponsOf(profile).guns.map(({ bit }) => total(effectsOf(profile, ADD.power), WHEN.shot | bit))).toEqual([
      1, 1,
    ]);
  });

  it('set apart two melee weapons that are otherwise alike', () => {
    const [{ profile }] = card({ Weapons: 'Axe (P+S 12), Sword (P+S 12, Weapon Master)' }).army;
    const effects = effectsOf(profile, ADD.damage_dice, 'warmachine');
    expect(weaponsOf(profile).melee.map(({ bit }) => total(effects, WHEN.melee | bit))).toEqual([0, 1]);
  });
});
