// Warmachine's rules, spells and feats in set positions. Each figure is worked out from the rule.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DOWN, NO_ARM, NO_CORTEX, NO_LEGS } from '../../../src/game/battle/battlegroups/state.js';
import { NO_ONE } from '../../../src/game/position.js';
import {
  BASE,
  beast,
  caster,
  expectMean,
  FAR,
  hit,
  hurt,
  jack,
  mean,
  off,
  often,
  once,
  SEEDS,
  solo,
  strip,
  table,
  troops,
  turn,
} from '../../support/battlegroups.js';
import { engineOf, ROOT, readCsv, times } from '../../support/project.js';
import { filesOf } from '../../support/referee.js';
import { scripted, setPosition, trials } from '../../support/set-position.js';

function expectDamage(position, how, expected) {
  const played = often(position, how);
  expect(played[0].left).toEqual([]);
  expect(played[0].forecast.mean).toBeCloseTo(expected, 9);
  expectMean(
    played.map(({ dealt }) => dealt),
    expected,
  );
}

const [CHARGES, SHOOTS] = [{ charges: true }, { shoots: true }];
const [NEAR, AWAY] = [[solo('', off(0.4))], [solo('', off(8))]];
const [PLAIN, BOOSTED] = [hit(7) * hurt(-2), hit(7) * hurt(-2, 3)];
const aside = (special) => caster(special, 10, { x: 28 });

describe('the damage, rolled and forecast, of', () => {
  it.each([
    ['a blow', [solo('', 10)], NEAR, {}, PLAIN],
    ['a charge of 3", with a third die', [solo('', 10)], [solo('', off(4))], {}, BOOSTED],
    ['a shorter charge', [solo('', 10)], [solo('', off(3.8))], {}, PLAIN],
    ['a Weapon Master', [solo('Weapon Master', 10)], NEAR, {}, BOOSTED],
    ['a Weapon Master that charges', [solo('Weapon Master', 10)], AWAY, {}, hit(7) * hurt(-2, 4)],
    ['a blow at a model that is down', [solo('', 10)], NEAR, { status: { 1: DOWN } }, hurt(-2)],
    ['a crippled arm', [jack('', 10)], NEAR, { crippled: { 0: NO_ARM } }, hit(7, 1) * hurt(-2, 1)],
    [
      'two blows with Knockdown',
      [solo('Knockdown', 10, { attacks: 2 })],
      NEAR,
      {},
      PLAIN + hit(7) * hurt(-2) + (1 - hit(7)) * PLAIN,
    ],
    ['a warjack with no caster', [jack('', 10)], NEAR, {}, PLAIN],
    ['a warjack that buys a blow with its free point', [jack('', 10), aside('')], NEAR, {}, 2 * PLAIN],
    ['a warjack that pays it to charge', [jack('', 10), aside('')], AWAY, {}, BOOSTED],
    ['a warjack that boosts a hard hit', [jack('', 10, { melee: 4 }), aside('')], NEAR, {}, hit(9, 3) * hurt(-2)],
    ['a warjack that boosts hard damage', [jack('', 10, { power: 6 }), aside('')], NEAR, {}, hit(7) * hurt(-8, 3)],
    ['a warjack with 3 focus', [jack('', 10), aside('')], NEAR, { uses: times(2, () => ['Focus', 0]) }, 4 * PLAIN],
    ['a warbeast that is forced', [beast('', 10), aside('')], NEAR, {}, 4 * PLAIN],
    ['a blow with Wrath', [solo('', 10), aside('Wrath')], NEAR, { uses: [['Wrath', 0]] }, hit(7) * hurt(0)],
    [
      'a blow in an Onslaught',
      [solo('', 10), aside('Onslaught Feat')],
      NEAR,
      { uses: [['Onslaught Feat', 1]] },
      BOOSTED,
    ],
    ['a blow beyond it', [solo('', 10), aside('Onslaught Feat (2)')], NEAR, { uses: [['Onslaught Feat', 1]] }, PLAIN],
    [
      'a blow with True Aim',
      [solo('', 10), aside('True Aim Feat')],
      NEAR,
      { uses: [['True Aim Feat', 1]] },
      hit(7, 3) * hurt(-2),
    ],
  ])('%s', (_, own, enemy, how, expected) => expectDamage(table(own, enemy), { ...CHARGES, ...how }, expected));

  const y = off(8);
  const round = (terrain, diameter = 3) => [{ kind: terrain, x: 24, y, diameter }];
  const wall = (inches) => [strip('obstacle', y - BASE / 2 - inches - 0.5, y - BASE / 2 - inches)];
  const fighting = [solo('', y, { x: 25.5 })];
  it.each([
    // The terrain, the shooter's friends and what it does, and then the roll that it needs.
    ['that is aimed', [], [], {}, 5],
    ['after a move', [], [], { goes: 11 }, 7],
    ['into a forest', round('forest'), [], {}, 7],
    ['into fog', round('fog'), [], {}, 7],
    ['into a crater', round('crater'), [], {}, 9],
    ['into a trench', [strip('trench', y - 1, y + 1)], [], {}, 9],
    ['at a model that is partly in one', [strip('trench', y - 0.3, y + 1)], [], {}, 5],
    ['at a model within 1" of a wall', wall(0.9), [], {}, 9],
    ['at a model further behind it', wall(1.1), [], {}, 5],
    ['into melee', [], fighting, {}, 9],
    ['at a model that is down, whose defence is 5', round('trench', 4), [], { goes: 11, status: { 1: DOWN } }, 3],
    ['at a model that is down, and so not in melee', round('crater'), fighting, { goes: 11, status: { 2: DOWN } }, 3],
  ])('a shot %s', (_, terrain, friends, how, needed) =>
    expectDamage(table([solo('', 10), ...friends], AWAY, { terrain }), { ...SHOOTS, ...how }, hit(needed) * hurt(-2)),
  );

  it.each([
    ['in a forest', round('forest', 9)],
    ['in a crater', round('crater', 9)],
    ['in fog', round('fog', 9)],
  ])('a shot at a 120 mm base, which has no cover %s', (_, terrain) =>
    expectDamage(table([solo('', 10)], [solo('', y, { mm: 120 })], { terrain }), SHOOTS, hit(5) * hurt(-2)),
  );

  const node = jack('Arc Node', 20, { x: 27 });
  it.each([
    // 6 focus against defence 13.
    ['a Bolt', [caster('Bolt', 10)], AWAY, [['Bolt', 1, 3]], PLAIN],
    ['two Bolts', [caster('Bolt', 10)], AWAY, times(2, () => ['Bolt', 1, 3]), 2 * PLAIN],
    ['a boosted Bolt', [caster('Bolt (14)', 10)], AWAY, [['Bolt', 1, 4]], hit(7) * hurt(0, 3)],
    [
      'one boosted twice',
      [caster('Bolt', 10)],
      [solo('', y, { defence: 16 })],
      [['Bolt', 1, 5]],
      hit(10, 3) * hurt(-2, 3),
    ],
    ['a Bolt through an Arc Node', [caster('Bolt', 10), node], [solo('', 29)], [['Bolt', 2, 3]], PLAIN],
    ['a Bolt into melee', [caster('Bolt', 10), ...fighting], AWAY, [['Bolt', 2, 3]], hit(11) * hurt(-2)],
    ["a Bolt at its caster's own foe", [caster('Bolt, Reach', 10)], [solo('', off(1.5))], [['Bolt', 1, 3]], PLAIN],
    ['a Tremor', [caster('Tremor', 10)], AWAY, [['Tremor', 1, 3]], hit(7) * hurt(-6)],
  ])('%s', (_, own, enemy, uses, expected) => expectDamage(table(own, enemy), { uses }, expected));

  it.each([
    ['Ward', 1, -4],
    ['Bulwark Feat', 2, -5],
  ])('a blow against %s, cast in the turn before', (ability, target, bonus) => {
    const position = table([solo('', 10)], [...NEAR, caster(ability, 14, { x: 28 })], { first: true, round: 3 });
    const played = trials(position, 0, SEEDS, (game) => {
      const act = (_, uses) => uses.findIndex((use) => use.target === target);
      game.reply(scripted(game, undefined, undefined, act));
      return turn(game, CHARGES);
    });
    expect(played[0].forecast.mean).toBeCloseTo(hit(7) * hurt(bonus), 9);
    expectMean(
      played.map(({ dealt }) => dealt),
      hit(7) * hurt(bonus),
    );
  });

  it.each([
    ['leaving a reach', NEAR, { goes: 5 }, 1],
    ['leaving two', [...NEAR, solo('', 10, { x: 25.5 })], { goes: 5 }, 2],
    ['passing through one', [solo('Reach', 15, { x: 26.5 })], { goes: 21 }, 1],
    ['passing a shorter one', [solo('', 15, { x: 26.5 })], { goes: 21 }, 0],
    ['moving within one', NEAR, { goes: 9.6 }, 0],
    ['leaving a model that is down', NEAR, { goes: 5, status: { 1: DOWN } }, 0],
  ])('free strikes for %s, at +2 and with a third die', (_, enemy, how, strikes) => {
    const played = often(table([solo('', 10)], enemy), how);
    expect(played[0].y).toBeCloseTo(how.goes);
    expect(played[0].toll.mean).toBeCloseTo(strikes * hit(5) * hurt(-2, 3), 9);
    expectMean(
      played.map(({ damage }) => damage[0]),
      strikes * hit(5) * hurt(-2, 3),
    );
  });
});

describe('a move', () => {
  const rough = [strip('rough', 12, 14)];
  it.each([
    ['at a run is twice its speed', [solo('', 10)], [], {}, 12],
    ['is halved while its base is in rough ground', [solo('', 10)], rough, {}, 12 - (2 + BASE)],
    ['is halved all the way in a forest', [solo('', 10)], [strip('forest', 5, 30)], {}, 6],
    ['is whole for a Pathfinder', [solo('Pathfinder', 10)], rough, {}, 12],
    ['loses nothing to a wall', [solo('', 10)], [strip('obstacle', 13, 13.5)], {}, 12],
    ['with Haste is 2" faster', [solo('', 10), aside('Haste')], [], { uses: [['Haste', 0]] }, 16],
    ['of a warjack in control range may be a run', [jack('', 10), caster('', 10, { x: 24 + BASE + 11.9 })], [], {}, 12],
    ['of one beyond it may not', [jack('', 10), caster('', 10, { x: 24 + BASE + 12.1 })], [], {}, 6],
    ['of a warbeast beyond it may not', [beast('', 10), caster('', 10, { x: 24 + BASE + 12.1 })], [], {}, 6],
    ['with a crippled cortex may not', [jack('', 10), aside('')], [], { crippled: { 0: NO_CORTEX } }, 6],
    ['with crippled movement may not', [jack('', 10), aside('')], [], { crippled: { 0: NO_LEGS } }, 6],
    ['after standing up may not', [solo('', 10)], [], { status: { 0: DOWN } }, 6],
    ['after paying to stand up may', [caster('', 10)], [], { status: { 0: DOWN } }, 12],
    ['in a Stampede is 3" faster', [solo('', 10), aside('Stampede Feat')], [], { uses: [['Stampede Feat', 1]] }, 18],
    ['with Rush is no faster', [solo('', 10), aside('Rush')], [], { uses: [['Rush', 0]] }, 12],
    ['after a spell may not', [caster('Ward', 10)], [], { uses: [['Ward', 0]] }, 6],
  ])('%s', (_, own, terrain, how, inches) =>
    expect(once(table(own, [FAR], { terrain }), { goes: 40, ...how }).y - 10).toBeCloseTo(inches),
  );

  const wall = [strip('obstacle', 13, 13.5)];
  const line = times(9, (k) => solo('', 13, { x: 24 + 1.5 * (k - 4) }));
  it.each([
    ['at 9" and a reach of 1"', [solo('', 10)], 9.8, [], true],
    ['any further', [solo('', 10)], 10.1, [], false],
    ['with Reach (2)', [solo('Reach (2)', 10)], 10.7, [], true],
    ['with Reach (0.5)', [solo('Reach (0.5)', 10)], 9.6, [], false],
    ['through rough ground', [solo('', 10)], 8, rough, false],
    ['over a wall', [solo('', 10)], 8, wall, false],
    ['over a wall with Pathfinder', [solo('Pathfinder', 10)], 8, wall, true],
    ['through friends', [solo('', 10), ...line], 8, [], false],
  ])('to charge %s', (_, own, inches, terrain, open) =>
    expect(once(table(own, [solo('', off(inches))], { terrain }), CHARGES).order?.gait).toBe(
      open ? 'charge' : undefined,
    ),
  );

  it.each([
    ['Rush', 0],
    ['Stampede Feat', 1],
  ])('to charge goes 3" further with %s, in that turn alone', (ability, target) => {
    const gameAt = (inches) => setPosition(table([solo('', 10), aside(ability)], [solo('', off(inches))]), 0, 0);
    const uses = [[ability, target]];
    expect(turn(gameAt(12.8), { ...CHARGES, uses }).order?.gait).toBe('charge');
    expect(turn(gameAt(13.1), { ...CHARGES, uses }).order).toBeUndefined();
    const later = gameAt(12.8);
    expect(turn(later, { uses }).left).toEqual([]);
    expect(turn(later, CHARGES).order).toBeUndefined();
  });

  it('stops at a line of friends', () =>
    expect(once(table([solo('', 10), ...line], [FAR]), { goes: 20 }).y).toBeLessThan(13));
});

describe('a shot', () => {
  const HUGE = [solo('', 22, { mm: 120 })];
  it.each([
    ['enters 3" of forest', [solo('', 10)], AWAY, [strip('forest', off(8) - BASE / 2 - 2.8, 30)], 1],
    ['enters no more', [solo('', 10)], AWAY, [strip('forest', off(8) - BASE / 2 - 3.9, 30)], 0],
    ['does not pass through a forest', [solo('', 10)], AWAY, [strip('forest', 14, 15)], 0],
    ['enters any depth of fog', [solo('', 10)], AWAY, [strip('fog', 12, 30)], 1],
    ['does not pass through fog', [solo('', 10)], AWAY, [strip('fog', 14, 15)], 0],
    ['finds a 120 mm base deep in a forest', [solo('', 10)], HUGE, [strip('forest', 12, 30)], 1],
    ['finds one beyond a forest', [solo('', 10)], HUGE, [strip('forest', 14, 15)], 1],
    ['finds one beyond fog', [solo('', 10)], HUGE, [strip('fog', 14, 15)], 1],
    ['does not find one beyond an obstruction', [solo('', 10)], HUGE, [strip('obstruction', 14, 15)], 0],
    ['is not made in melee', [solo('', 10)], [...AWAY, solo('', 10, { x: 25.5 })], [], 0],
  ])('%s', (_, own, enemy, terrain, shots) =>
    expect(once(table(own, enemy, { terrain }), SHOOTS).events('shot')).toHaveLength(shots),
  );

  it.each([
    [20, 0],
    [12, 1],
  ])('of a unit whose leader goes to y = %i is made %i times: not after a run', (y, shots) => {
    const game = setPosition(table([troops('', 10, { members: [[28, 10]] })], [solo('', 20, { x: 30 })]), 0, 0);
    const offer = (moves, orders) => moves.headFor(orders, 24, y);
    game.play(
      1,
      scripted(game, offer, (piece) => (piece === 1 ? 2 : NO_ONE)),
    );
    expect(game.events.filter(({ type }) => type === 'shot')).toHaveLength(shots);
  });
});

describe('focus', () => {
  it('is allotted to a warjack in control range, up to 3', () => {
    const uses = times(3, () => ['Focus', 0]);
    expect(once(table([jack('', 10), aside('')], [FAR]), { uses }).focus).toEqual([3, 4, 0]);
    expect(once(table([jack('', 10), caster('', 30)], [FAR]), { uses }).focus).toEqual([0, 6, 0]);
  });

  it.each([
    ['within 10"', [], [solo('', off(9.9))], 3],
    ['no further', [], [solo('', off(10.1))], 6],
    ['through no plain warjack', [jack('', 20, { x: 27 })], [solo('', 29)], 6],
    ['through no arc node beyond control range', [jack('Arc Node', 24, { x: 27 })], [solo('', 29)], 6],
    ['through none in melee', [jack('Arc Node', 20, { x: 27 })], [solo('', 29), solo('', 20, { x: 28.5 })], 6],
  ])('buys a Bolt %s', (_, friends, enemy, left) => {
    const uses = [['Bolt', 1 + friends.length, 3]];
    expect(once(table([caster('Bolt', 10), ...friends], enemy), { uses }).focus[0]).toBe(left);
  });

  it('buys no more than it covers', () => {
    const { left, focus } = once(table([caster('Bolt', 10, { boosts: 5 })], AWAY), {
      uses: times(2, () => ['Bolt', 1, 3]),
    });
    expect([left.length, focus[0]]).toEqual([1, 2]);
  });

  it('keeps a spell up for 1 a turn, and without that it lapses', () => {
    const game = setPosition(table([solo('', 2), caster('Haste', 2, { x: 28 })], [FAR]), 0, 0);
    expect(turn(game, { uses: [['Haste', 0]] }).focus[1]).toBe(4);
    expect(turn(game, { uses: [['Haste', 0]], goes: 45 })).toMatchObject({ focus: [0, 5, 0], y: 18 });
    expect(turn(game, { goes: 45 })).toMatchObject({ focus: [0, 6, 0], y: 30 });
  });

  it('is not needed for a feat, which is once a game and ends with its turn', () => {
    const game = setPosition(table([solo('', 10), aside('Onslaught Feat')], NEAR), 0, 0);
    const how = { ...CHARGES, uses: [['Onslaught Feat', 1]] };
    expect(turn(game, how)).toMatchObject({ left: [], focus: [0, 6, 0] });
    expect(turn(game, how)).toMatchObject({ left: how.uses, forecast: { mean: expect.closeTo(PLAIN, 9) } });
  });

  // Two blows that cannot miss, and do 2d6 + 6.
  const struck = (enemy, points) =>
    often(table([solo('', 10, { attacks: 2, power: 20 })], enemy), {
      ...CHARGES,
      status: { 1: DOWN },
      focus: { 1: points },
    });

  it.each([0, 1, 2, 3])('that is camped takes 5 off one hit for each of %i points', (points) => {
    for (const { events, dealt } of struck([caster('', off(0.4))], points))
      expect(dealt).toBe(events('melee')[0].damage + events('melee')[1].damage - 5 * Math.min(2, points));
  });

  it("passes a Warlock's hit to a warbeast", () => {
    for (const { events, damage } of struck([caster('Warlock', off(0.4)), beast('', 20)], 1))
      expect(damage).toEqual([0, events('melee')[1].damage, events('melee')[0].damage]);
  });
});

describe('a hit', () => {
  // It misses only on a double 1.
  const killer = [solo('', 10, { melee: 20, power: 30 })];

  it('leaves a Tough model alive on a 5 or 6, and down, but not if it is down already', () => {
    const position = table(killer, [solo('Tough', off(0.4), { health: 5 })]);
    const hits = often(position, CHARGES).filter(({ events }) => events('melee')[0].hits);
    expectMean(
      hits.map(({ alive }) => alive),
      1 / 3,
    );
    for (const { dealt, events } of hits.filter(({ alive }) => alive))
      expect([dealt, events('knock-down').length]).toEqual([4, 1]);
    expect(often(position, { ...CHARGES, status: { 1: DOWN } }).some(({ alive }) => alive)).toBe(false);
    const { state, ruleset } = setPosition(position, 0, 0).battle;
    expect(ruleset.combat.saveChance(state.profiles[1], 1)).toBeCloseTo(1 / 3, 9);
  });

  it('of a Tremor knocks its target down', () => {
    for (const { events } of often(table([caster('Tremor', 10)], AWAY), { uses: [['Tremor', 1, 3]] }))
      expect(events('knock-down')).toHaveLength(events('shot')[0].hits);
  });

  it('never knocks a 120 mm base down', () => {
    const played = often(table([caster('Tremor', 10)], [solo('', 20, { mm: 120 })]), { uses: [['Tremor', 1, 3]] });
    expect(played.some(({ events }) => events('shot')[0].hits > 0)).toBe(true);
    expect(played.flatMap(({ events }) => events('knock-down'))).toEqual([]);
  });

  it('from a hazard is a roll of power 6, against armour with its spells', () => {
    const position = table([solo('', 10), aside('Ward')], [FAR], { terrain: [strip('hazard', 5, 30)] });
    const played = often(position, { goes: 14, uses: [['Ward', 0]] });
    expectMean(
      played.map(({ damage }) => damage[0]),
      hurt(6 - 16),
    );
  });

  it('that knocks a model down costs it its move or its attack', () => {
    const down = { ...CHARGES, status: { 0: DOWN } };
    expect(once(table([solo('', 10)], NEAR), down).events('melee')).toHaveLength(1);
    expect(once(table([solo('', 10)], [solo('', off(3))]), down).events('melee')).toHaveLength(0);
  });

  it('cripples a system at half health, and another with each further sixth', () => {
    const position = table([solo('', 10, { power: 22 })], [jack('', off(0.4), { health: 24 })]);
    const played = often(position, { ...CHARGES, status: { 1: DOWN } });
    for (const { dealt, events } of played)
      expect(events('crippled')).toHaveLength([12, 16, 20].filter((step) => dealt >= step).length);
    const firsts = played.flatMap(({ events }) => events('crippled').slice(0, 1));
    for (const system of ['arm', 'cortex', 'movement'])
      expectMean(
        firsts.map((event) => event.system === system),
        1 / 3,
      );
  });
});

const ROSTER = new Map(readCsv(join(ROOT, 'scenarios/warmachine/roster.csv')).map((row) => [row.name, row]));

// The medians are those of 112 casters' and 79 heavy warjacks' cards of 2017, in github.com/schlaf/WHAC_by_slaforet.
describe('the roster', () => {
  const casters = [...ROSTER.values()].filter(({ role }) => role === 'caster');
  const { abilities } = filesOf('warmachine');

  it.each(Object.entries({ speed: 6, defence: 15, armour: 16, health: 17, boosts: 6 }))(
    'has casters whose %s is near the median of %i',
    (stat, median) => {
      const figures = casters.map((row) => Number(row[stat]));
      expect(Math.abs(mean(figures) - median)).toBeLessThanOrEqual(0.5);
      for (const figure of figures) expect(Math.abs(figure - median)).toBeLessThanOrEqual(2);
    },
  );

  it.each(casters)('gives the $name four or five spells and a feat', ({ special }) => {
    const actions = special.split(', ').flatMap((rule) => abilities[rule.split(' (')[0]].action ?? []);
    expect(actions.filter(({ cost }) => cost > 0).length).toBeOneOf([4, 5]);
    expect(actions.filter(({ uses }) => uses === 1)).toHaveLength(1);
  });

  it('has the median attack spell, and the median heavy warjack with its gun', () => {
    expect(abilities.Bolt).toMatchObject({ n: 12, action: { cost: 3, range: 10, power: 'n' } });
    const median = { speed: 5, melee: 7, power: 17, defence: 11, armour: 19, health: 30, range: 10, shot_power: 14 };
    for (const [stat, figure] of Object.entries(median))
      expect(Number(ROSTER.get('Assault warjack')[stat])).toBe(figure);
  });
});

describe('a drawn army', () => {
  const engine = engineOf({ scenarios: ['scenic-steamroller'] });
  const armies = times(8, (game) => engine.trace(0, game)).flatMap(({ pieces, first }) =>
    ['a', 'b'].map((side) => ({
      side,
      zone: side === first ? 7 : 10,
      army: pieces.filter((one) => one.side === side),
    })),
  );

  it('has 28 points of warjacks and warbeasts beyond its 75', () => {
    const cost = (pieces) => pieces.reduce((sum, { name }) => sum + ROSTER.get(name).cost / ROSTER.get(name).models, 0);
    for (const { army } of armies) {
      expect(cost(army.filter(({ role }) => role.startsWith('war')))).toBeGreaterThanOrEqual(28);
      // Every style buys solos with what it has left.
      expect(cost(army)).toBeGreaterThan(103 - ROSTER.get('Scout').cost);
      expect(cost(army)).toBeLessThan(103.001);
    }
  });

  it.each(['balanced', 'fast', 'shooting', 'horde', 'elite'])(
    'of the %s style has warjacks under a warcaster, and warbeasts under a warlock',
    (army) => {
      const [{ stage }] = engineOf({ scenarios: ['scenic-steamroller'], army }).arms;
      const kinds = times(30, (game) => {
        stage.open(game);
        return stage.armies.map((units) => {
          const leaders = units.flatMap(({ profile }) => profile.special.match(/Warcaster|Warlock/) ?? []);
          const roles = new Set(units.map(({ role }) => role).filter((role) => role.startsWith('war')));
          return [...leaders, ...roles].join(' ');
        });
      });
      expect(new Set(kinds.flat())).toEqual(new Set(['Warcaster warjack', 'Warlock warbeast']));
    },
  );

  it('stands up to 6" beyond its zone with Advance Deployment', () => {
    const beyond = armies.flatMap(({ side, zone, army }) =>
      army
        .filter(({ name }) => ROSTER.get(name).special.includes('Advance Deployment'))
        .map(({ shape }) => (side === 'a' ? shape.y : 48 - shape.y) + shape.diameter / 2 - zone),
    );
    expect(Math.max(...beyond)).toBeCloseTo(6, 0);
    expect(Math.max(...beyond)).toBeLessThanOrEqual(6 + 1e-6);
  });
});
