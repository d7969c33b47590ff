import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { keysFrom, Stream } from '../../../src/base/random/stream.js';
import { findScenario } from '../../../src/commands/common/files.js';
import { catalogue, DISK } from '../../../src/hosts/node/files.js';
import { ListBuilder } from '../../../src/rules/army/draw.js';
import { scratch, times } from '../../support/project.js';

const unit = (name, type, cost, role = '', special = '') => ({
  name,
  type,
  cost,
  role,
  models: 1,
  profile: { special },
});
const abilities = { Surge: { also: ['Shove'] }, Shambling: {}, Warcaster: {}, Warlock: {} };
const named = (army, name) => army.filter((one) => one.name === name).length;
const cost = (army) => army.reduce((sum, one) => sum + one.cost, 0);

function draws(roster, armies, shares, points, bonus = 0) {
  const builder = new ListBuilder(roster, { armies, abilities }, { shares }, points, bonus);
  return times(200, (game) => builder.draw(new Stream().open(keysFrom('partners').army, game)));
}

it.each([
  [50, 2],
  [75, 3],
  [20, 1],
])('an army of %i points has %i of a type that is one for each 25, however cheap', (points, heroes) => {
  const roster = [unit('Bearer', 'hero', 1), unit('Foot', 'foot', 15)];
  for (const army of draws(roster, { required: { hero: 1 }, one_per: { hero: 25 } }, { foot: 1, hero: 9 }, points))
    expect(named(army, 'Bearer')).toBe(heroes);
});

describe('a hero with Surge', () => {
  const armies = { required: { hero: 1 }, only_with: { Surge: 'Shambling' } };
  const caller = unit('Caller', 'hero', 10, '', 'Heal (2), shove (8)');
  const troops = [unit('Living', 'foot', 10), unit('Dead', 'dead', 10, '', 'Shambling')];
  const roster = [caller, unit('Captain', 'hero', 10), ...troops];

  it('is drawn, and only beside a shambling unit', () => {
    const surging = draws(roster, armies, { foot: 5, dead: 1, hero: 2 }, 50).filter((army) => named(army, 'Caller'));
    expect(surging.length).toBeGreaterThan(0);
    for (const army of surging) expect(named(army, 'Dead')).toBeGreaterThan(0);
  });

  it('brings a shambling unit, whatever the style, where an army must have it', () => {
    for (const army of draws([caller, ...troops], armies, { foot: 1 }, 50))
      expect(army.map(({ name }) => name)).toEqual(['Dead', 'Caller', 'Living', 'Living', 'Living']);
  });

  it('is drawn like any other from a roster in which nothing shambles', () => {
    const living = roster.slice(0, 3);
    expect(draws(living, armies, { foot: 2, hero: 1 }, 50)).toEqual(
      draws(living, { required: armies.required }, { foot: 2, hero: 1 }, 50),
    );
  });

  it('has something to surge in every drawn Kings of War army', () => {
    const { system, roster: ours } = catalogue().system('kings-of-war');
    const has = (army, rule) => army.some(({ profile }) => profile.special.includes(rule));
    const surging = Object.values(system.armies.styles)
      .map((style) => new ListBuilder(ours, system, style, 2000))
      .flatMap((builder) => times(200, (game) => builder.draw(new Stream().open(keysFrom('surge').army, game))))
      .filter((army) => has(army, 'Surge'));
    expect(surging.length).toBeGreaterThan(0);
    expect(surging.filter((army) => !has(army, 'Shambling'))).toEqual([]);
  });
});

describe('a caster', () => {
  const armies = {
    required: { jack: 1, caster: 1 },
    bonus: { types: ['jack', 'gunjack'] },
    only_with: { warjack: 'Warcaster', warbeast: 'Warlock' },
  };
  const roster = [
    unit('Mage', 'caster', 0, 'caster', 'Warcaster'),
    unit('Druid', 'caster', 0, 'caster', 'Warlock'),
    unit('Jack', 'jack', 1, 'warjack'),
    unit('Gun', 'gunjack', 1, 'warjack'),
    unit('Beast', 'jack', 1, 'warbeast'),
    unit('Foot', 'foot', 1, 'commander'),
    unit('Solo', 'solo', 1, 'solo'),
  ];
  const shares = { gunjack: 60, foot: 30, solo: 10 };
  const led = (name, all = draws(roster, armies, shares, 41, 9)) => {
    const found = all.filter((army) => named(army, name) > 0);
    expect(found.length).toBeGreaterThan(40);
    return found;
  };
  const counts = (army) => ['Jack', 'Gun', 'Beast', 'Foot', 'Solo'].map((name) => named(army, name));

  it('brings warjacks if it is a warcaster', () => {
    // One required, eight more for the bonus, and 41 points in shares that are rounded up or down.
    for (const army of led('Mage')) {
      expect([named(army, 'Jack'), named(army, 'Beast'), cost(army)]).toEqual([1, 0, 50]);
      expect(Math.abs(named(army, 'Gun') - 8 - 0.6 * 41)).toBeLessThan(2);
    }
  });

  it('brings warbeasts if it is a warlock, and spends the share for warjacks on the rest in proportion', () => {
    for (const army of led('Druid', draws(roster, armies, shares, 40, 9)))
      expect(counts(army)).toEqual([0, 0, 9, 30, 10]);
  });

  it('brings either kind if it is neither, and no second caster', () => {
    const all = led('Plain', draws([...roster, unit('Plain', 'caster', 0, 'caster')], armies, { jack: 1 }, 40, 9));
    for (const army of all) {
      expect(army.filter(({ role }) => role === 'caster')).toHaveLength(1);
      expect(Math.min(named(army, 'Jack'), named(army, 'Beast'))).toBeGreaterThan(0);
      expect(cost(army)).toBe(49);
    }
  });
});

describe('only_with in a system of your own', () => {
  const read = (parent, keys) => () =>
    findScenario(
      DISK,
      join(
        scratch({
          'own.yaml': `format: 1\nid: own\nextends: ${parent}\n${keys}\n`,
          'fight.yaml': 'format: 1\nid: fight\nsystem: own.yaml\nscoring: [{ when: game-end, points: 1 }]\n',
        }),
        'fight.yaml',
      ),
    );

  it('names a word that is neither a role nor a rule', () => {
    expect(read('warmachine', 'armies:\n  only_with: { warjak: caster }')).toThrow(
      /own.yaml:5.*armies.only_with.warjak: unknown role or special rule "warjak". Did you mean "warjack"\?/,
    );
    expect(read('kings-of-war', 'armies:\n  only_with: { Surge: Shambing }')).toThrow('Did you mean "Shambling"?');
  });

  it('may take away a rule that one of our pairs names', () => {
    expect(read('kings-of-war', 'abilities: { Surge: null }')().system.abilities).not.toHaveProperty('Surge');
  });
});
