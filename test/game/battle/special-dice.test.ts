// What Kings of War's special rules and spells do to the dice. Each figure is worked out from the rule.
import { describe, expect, it } from 'vitest';
import { DISORDERED, WAVERING } from '../../../src/game/battle/regiments/state.js';
import { NO_ONE } from '../../../src/game/position.js';
import { scripted, setPosition, trials } from '../../support/set-position.js';

const SEEDS = 400;
const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
/** The chance that a die shows so much or more, and that two dice do. */
const on = (needed) => (7 - needed) / 6;
const onTwo = (needed) => mean(Array.from({ length: 36 }, (_, k) => 2 + (k % 6) + Math.floor(k / 6) >= needed));
/** The mean of `worth` over the successes of so many dice. */
const over = (dice, chance, worth, k = 0) =>
  dice === 0
    ? worth(k)
    : chance * over(dice - 1, chance, worth, k + 1) + (1 - chance) * over(dice - 1, chance, worth, k);

/** A 4" by 2" regiment with 12 attacks and 12 shots that hit on 4+, defence 5, nerve 13/16 and only these rules. */
const FIGURES = { speed: 5, attacks: 12, melee: 4, power: 0, defence: 5, waver: 13, rout: 16, shots: 12, ranged: 4 };
const unit = (special, x, y, { facing, damage, ...profile } = {}) => [
  'Archer troop',
  x,
  y,
  { facing, damage, profile: { ...FIGURES, ...profile, special } },
];
const WALL = { kind: 'obstacle', x: 36, y: 18, width: 6, depth: 0.5 };
const WOOD = { kind: 'forest', x: 38, y: 18, diameter: 2 };
const HILL = { kind: 'hill', x: 36, y: 14, width: 6, depth: 4 };
const COVER = { kind: 'rough', x: 36, y: 22, width: 6, depth: 4 };

/** Two regiments face to face, and any friends of each. */
const duel = (ours, theirs, { own, enemy, enemyY = 22, friends = [], foes = [], ...more } = {}) => ({
  scenario: 'dominate',
  jitter: 0,
  own: [unit(ours, 36, 14, own), ...friends],
  enemy: [unit(theirs, 36, enemyY, enemy), ...foes],
  ...more,
});

function expectMean(values, expected) {
  const centre = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / values.length);
  expect(Math.abs(centre - expected)).toBeLessThanOrEqual(4 * error + 1e-9);
}

/** Plays a turn in which the first regiment charges, shoots or casts, and notes what the rules forecast of that. */
function turn(game, { charges, moves: steps, shoots, casts, at = game.own.length, blesses }) {
  const { combat } = game.battle.ruleset;
  const seen = { forecast: { mean: 0 } };
  const offer = (moves, orders) => {
    if (steps) moves.headFor(orders, 36, 15, { x: 36, y: 40 });
    if (!charges) return;
    moves.charge(orders, at, false);
    if (moves.check(orders.items[0])) combat.chargeHarm(orders.items[0], seen.forecast);
  };
  const target = (piece) => {
    if (!shoots || piece > 0) return NO_ONE;
    return combat.aim(0, at, seen.forecast, 0) ? at : NO_ONE;
  };
  const act = (_, uses) => {
    const chosen = uses.findIndex((use) => use.action.ability === casts && use.target === (blesses ? 0 : at));
    seen.use = uses[chosen];
    seen.forecast = seen.use ?? seen.forecast;
    return chosen;
  };
  game.play(1, scripted(game, offer, target, act));
  const events = (type) => game.events.filter((event) => event.type === type);
  const total = (field, ...types) => types.flatMap(events).reduce((sum, event) => sum + event[field], 0);
  return { ...seen, events, dealt: total('damage', 'melee', 'shot'), healed: total('healed', 'heal') };
}

const turns = (position, how, measure = (played) => played) =>
  trials(position, 0, SEEDS, (game) => measure(turn(game, how), game));

function expectDamage(position, how, expected) {
  const played = turns(position, how, ({ dealt, forecast }) => ({ dealt, forecast }));
  expect(played[0].forecast.mean).toBeCloseTo(expected, 9);
  expectMean(
    played.map(({ dealt }) => dealt),
    expected,
  );
}

const [FLANK, REAR] = [90, 0].map((facing) => ({ enemy: { facing } }));
const TC = 'Thunderous Charge (2)';

it.each([
  // The charger's rules and the target's, the rest of the position, then dice, the chance to hit, and to damage.
  ['', '', 'plainly', {}, 12, on(4), on(5)],
  ['Crushing Strength (2)', '', 'plainly', {}, 12, on(4), on(3)],
  ['Crushing Strength (9)', '', 'where a 1 still fails', {}, 12, on(4), on(2)],
  ['Piercing (2)', '', 'plainly', {}, 12, on(4), on(5)],
  [TC, '', 'plainly', {}, 12, on(4), on(3)],
  [TC, '', 'over a wall', { terrain: [WALL] }, 12, on(5), on(4)],
  [TC, '', 'with special rules off', { set: { special_rules: false } }, 12, on(4), on(5)],
  ['', '', 'off a hill', { terrain: [HILL] }, 12, on(4), on(4)],
  ['', '', 'off a hill and over a wall', { terrain: [HILL, WALL] }, 12, on(5), on(5)],
  ['Fly', '', 'off a hill', { terrain: [HILL] }, 12, on(4), on(5)],
  ['', '', 'off a hill at a unit on another', { terrain: [HILL, { ...HILL, y: 22 }] }, 12, on(4), on(5)],
  ['', '', 'with under half of its base on a hill', { terrain: [{ ...HILL, width: 1.8 }] }, 12, on(4), on(5)],
  ['', '', 'needing a 6 to damage', { enemy: { defence: 6 } }, 12, on(4), on(6)],
  ['Vicious', '', 'needing a 7 to damage', { enemy: { defence: 7 } }, 12, on(4), 0],
  ['', '', 'through a wood', { terrain: [WOOD] }, 12, on(5), on(5)],
  ['Pathfinder', '', 'through a wood', { terrain: [WOOD] }, 12, on(4), on(5)],
  ['Pathfinder', '', 'over a wall', { terrain: [WALL] }, 12, on(5), on(5)],
  ['Strider', '', 'over a wall', { terrain: [WALL] }, 12, on(4), on(5)],
  ['Fly', '', 'over a wall', { terrain: [WALL] }, 12, on(4), on(5)],
  ['Fly', '', 'into rough ground', { terrain: [COVER] }, 12, on(5), on(5)],
  ['Elite', '', 'plainly', {}, 12, on(4) * (7 / 6), on(5)],
  ['Vicious', '', 'plainly', {}, 12, on(4), on(5) * (7 / 6)],
  [TC, 'Phalanx', 'in the front', {}, 12, on(4), on(5)],
  [TC, 'Phalanx', 'in the flank', FLANK, 24, on(4), on(3)],
  ['', 'Phalanx', 'off a hill', { terrain: [HILL] }, 12, on(4), on(5)],
  ['Cavalry', 'Phalanx', 'in the front', {}, 12, on(5), on(5)],
  ['Cavalry', 'Phalanx', 'over a wall', { terrain: [WALL] }, 12, on(5), on(5)],
  ['Fly', 'Phalanx', 'in the front', {}, 12, on(5), on(5)],
  ['', 'Ensnare', 'in the front', {}, 12, on(5), on(5)],
  ['', 'Ensnare', 'in the rear', REAR, 36, on(4), on(5)],
  ['', 'Ensnare', 'needing a 7', { own: { melee: 6 } }, 6, on(6), on(5)],
  ['', 'Stealthy', 'plainly', {}, 12, on(4), on(5)],
  ['Individual', '', 'in the rear', REAR, 12, on(4), on(5)],
  ['', 'Individual', 'in the flank', FLANK, 12, on(4), on(5)],
  ['Duelist', 'Individual', 'plainly', {}, 36, on(4), on(5)],
  ['Duelist', '', 'plainly', {}, 12, on(4), on(5)],
  ['Blast (D3)', '', 'plainly', {}, 12, 2 * on(4), on(5)],
  ['Crushing Strength (1), Crushing Strength (+1)', '', 'plainly', {}, 12, on(4), on(3)],
  ['Elite:(Melee), Vicious:(Ranged)', '', 'plainly', {}, 12, on(4) * (7 / 6), on(5)],
  ['Blast (2), <Bow: 24", Elite, Blast (3)>', '', 'plainly', {}, 12, 2 * on(4), on(5)],
  ['', 'War Engine', 'in the front', {}, 36, on(4), on(5)],
  ['Individual', 'War Engine', 'in the flank', FLANK, 36, on(4), on(5)],
  ['', '', 'with damage at its rout value', { own: { damage: 16 } }, 12, on(4), on(5)],
  ['', '', 'when devastated', { own: { damage: 17 } }, 6, on(4), on(5)],
  ['', '', 'in the rear, when devastated', { ...REAR, own: { damage: 17, attacks: 5 } }, 6, on(4), on(5)],
  ['Rallying (1)', '', 'with damage 1 over its rout value', { own: { damage: 17 } }, 12, on(4), on(5)],
  ['', 'Dread', 'with damage at its rout value', { own: { damage: 16 }, enemyY: 20 }, 6, on(4), on(5)],
])('[%s] charges [%s] %s', (ours, theirs, _, more, dice, hit, damage) => {
  expectDamage(duel(ours, theirs, more), { charges: true }, dice * hit * damage);
});

it.each([
  ['', '', 'standing', {}, 12, on(4), on(5)],
  ['', '', 'moving', {}, 12, on(5), on(5)],
  ['Steady Aim', '', 'moving', {}, 12, on(4), on(5)],
  ['Individual', '', 'moving', {}, 12, on(4), on(5)],
  ['Pot Shot', '', 'standing', {}, 12, on(4), on(5)],
  ['Pot Shot', '', 'moving', {}, 12, on(6), on(5)],
  ['Pot Shot', '', 'moving', { terrain: [COVER] }, 6, on(6), on(5)],
  ['Reload', '', 'standing', {}, 12, on(4), on(5)],
  ['Reload', '', 'moving', {}, 0, 0, 0],
  ['Piercing (2)', '', 'standing', {}, 12, on(4), on(3)],
  [`Crushing Strength (1), ${TC}`, '', 'standing', {}, 12, on(4), on(5)],
  ['Elite, Vicious', '', 'standing', {}, 12, on(4) * (7 / 6), on(5) * (7 / 6)],
  ['Elite:(Melee), Vicious:(Ranged)', '', 'standing', {}, 12, on(4), on(5) * (7 / 6)],
  ['Blast (2), <Bow: 24", Steady Aim, Blast (3)>', '', 'moving', {}, 12, 3 * on(4), on(5)],
  ['<Bow: 24">, <Gun: 12", Piercing (2)>', '', 'standing', {}, 12, on(4), on(5)],
  ['Ignore Cover', '', 'standing', { terrain: [COVER] }, 12, on(4), on(5)],
  ['Indirect', '', 'standing', {}, 0, 0, 0],
  ['', 'Stealthy', 'standing', {}, 12, on(5), on(5)],
  ['', 'Individual', 'standing', {}, 12, on(5), on(5)],
])('[%s] shoots at [%s], %s', (ours, theirs, gait, more, dice, hit, damage) => {
  expectDamage(duel(ours, theirs, more), { shoots: true, moves: gait === 'moving' }, dice * hit * damage);
});

it('Indirect shoots beyond 12"', () => {
  const position = { ...duel('Indirect', ''), enemy: [unit('', 36, 14 + 40 / 25.4 + 12.1)] };
  expectDamage(position, { shoots: true }, 12 * on(4) * on(5));
});

it('Blast is forecast with the spread of hits that come together', () => {
  const [{ forecast }] = trials(duel('Blast (3)', ''), 0, 1, (game) => turn(game, { shoots: true }));
  const moment = (power) => on(4) * over(3, on(5), (k) => k ** power);
  expect(forecast.variance).toBeCloseTo(12 * (moment(2) - moment(1) ** 2), 9);
});

it.each([
  ['melee', 'rolled_attacks', { charges: true }, 2],
  ['shot', 'rolled_shots', { shoots: true }, 1],
])('D6+9 is rolled for each %s, before any multiple', (type, figure, how, multiple) => {
  const position = duel('', '', { ...FLANK, own: { [figure]: { count: 1, sides: 6, plus: 9 } } });
  const dice = turns(position, how, ({ events }) => events(type)[0].attacks / multiple);
  expect([...new Set(dice)].sort()).toEqual([10, 11, 12, 13, 14, 15]);
  expectMean(dice, 12.5);
});

describe('spells', () => {
  it.each([
    ['Lightning Bolt', '(6), Spellcaster', {}, 6 * on(4) * on(4)],
    ['Lightning Bolt', '', {}, 3 * on(4) * on(4)],
    ['Lightning Bolt', '(6)', { terrain: [COVER] }, 6 * on(5) * on(4)],
    ['Fireball', '(10)', {}, 10 * on(4) * on(5)],
    ['Fireball', '(10), Elite, Vicious, Piercing (2)', {}, 10 * on(4) * on(5)],
  ])('%s %s does its damage, though the caster has moved', (casts, rest, more, expected) => {
    expectDamage(duel(`${casts} ${rest}`, '', more), { casts, moves: true }, expected);
  });

  it.each([
    ['Lightning Bolt', 24, 'enemy'],
    ['Fireball', 12, 'enemy'],
    ['Heal', 12, 'own'],
    ['Bane Chant', 12, 'own'],
    ['Surge', 12, 'own'],
  ])('%s reaches %i"', (casts, range, whose) => {
    const cast = (gap) => {
      const position = { ...duel(casts, ''), enemy: [unit('', 66, 44)] };
      position[whose].splice(whose === 'own' ? 1 : 0, 0, unit('Shambling', 36, 14 + 40 / 25.4 + gap, { damage: 2 }));
      return trials(position, 0, 1, (game) => turn(game, { casts, at: 1 }).use)[0] !== undefined;
    };
    expect([cast(range - 0.01), cast(range + 0.01)]).toEqual([true, false]);
  });

  const helping = (spell, friend, enemyY = 44) => ({
    ...duel(spell, ''),
    own: [unit(spell, 36, 14), friend],
    enemy: [unit('', 36, enemyY)],
  });

  it.each([9, 2])('Heal takes a point off for each 4+, of the %i that a friend has', (damage) => {
    const expected = over(5, on(4), (k) => Math.min(k, damage));
    const played = turns(helping('Heal (5)', unit('', 36, 20, { damage })), { casts: 'Heal', at: 1 }, (one, game) => ({
      forecast: one.forecast.mean,
      healed: damage - game.battle.state.damage[1],
    }));
    expect(played[0].forecast).toBeCloseTo(expected, 9);
    expectMean(
      played.map(({ healed }) => healed),
      expected,
    );
  });

  it('Bane Chant, on any 4+, adds 1 to damage rolls for that turn', () => {
    const position = duel('', '', { friends: [unit('Bane Chant (2)', 36, 10)], enemy: { rout: 99, waver: 0 } });
    const played = turns(position, { charges: true, casts: 'Bane Chant', blesses: true }, (one, game) => ({
      forecast: one.forecast.mean,
      dealt: one.dealt,
      next: turn(game, { charges: true }).dealt - one.dealt,
    }));
    const of = (field) => played.map((one) => one[field]);
    expect(played[0].forecast).toBeCloseTo(3 / 4, 9);
    expectMean(of('dealt'), 12 * on(4) * ((3 / 4) * on(4) + (1 / 4) * on(5)));
    expectMean(of('next'), 12 * on(4) * on(5));
  });

  it('Surge moves a shambling friend an inch for each 4+, and no other', () => {
    const how = { casts: 'Surge', at: 1 };
    const position = helping('Surge (8)', unit('Shambling', 36, 20));
    expectMean(
      turns(position, how, (_, game) => game.own[1].shape.y - 20),
      4,
    );
    const useOn = (place) => trials(place, 0, 1, (game) => turn(game, how).use)[0];
    expect(useOn(position).mean).toBeCloseTo(4, 9);
    expect(useOn(helping('Surge (8)', unit('', 36, 20)))).toBeUndefined();
  });

  it('Surge into an enemy is a charge', () => {
    const position = helping('Surge (8)', unit('Shambling', 36, 20), 20 + 40 / 25.4 + 3.5);
    const chance = over(8, on(4), (k) => Number(k >= 4));
    const played = turns(position, { casts: 'Surge', at: 1 }, ({ use, dealt }) => ({ use, dealt }));
    const [{ use }] = played;
    expect([use.chance, use.blow.mean]).toEqual([expect.closeTo(chance, 9), expect.closeTo(12 * on(4) * on(5), 9)]);
    expect(use.mean).toBeCloseTo(
      over(8, on(4), (k) => Math.min(k, 3.5)),
      2,
    );
    expectMean(
      played.map(({ dealt }) => dealt),
      chance * 12 * on(4) * on(5),
    );
  });
});

describe('nerve', () => {
  // One attack that does a point 25 times in 36, on a regiment that then has 8.
  const blow = { own: { attacks: 1, melee: 2, power: 3 }, enemy: { damage: 7 } };
  const behind = (special, gap) => [unit(special, 36, 22 + 40 / 25.4 + gap)];
  const routs = onTwo(16 - 8);

  it('Headstrong turns two waverings in three into disorder', () => {
    const tests = turns(duel('', 'Headstrong', blow), { charges: true }, ({ events }, game) =>
      events('nerve').map((event) => ({ ...event, wavers: (game.battle.state.status[1] & WAVERING) !== 0 })),
    ).flat();
    const failed = tests.filter(({ roll }) => roll + 8 >= 13 && roll + 8 < 16);
    expectMean(
      failed.map(({ wavers }) => wavers),
      1 / 3,
    );
    for (const { wavers, shrugged_by } of failed) expect(shrugged_by).toBe(wavers ? undefined : 'Headstrong');
  });

  it.each([
    ['Shattering', [1, 'Shattering']],
    ['Brutal', [undefined, undefined]],
  ])('a shot with %s adds what it should to the test', (rule, expected) => {
    const position = duel(rule, '', { own: { shots: 60 } });
    const [[test]] = trials(position, 0, 1, (game) => turn(game, { shoots: true }).events('nerve'));
    expect([test.added, test.ability]).toEqual(expected);
  });

  it.each([
    ['alone', '', '', {}, routs],
    ['that is Inspiring', '', 'Inspiring', {}, routs ** 2],
    ['5.9" from Inspiring', '', '', { foes: behind('Inspiring', 5.9) }, routs ** 2],
    ['6.1" from Inspiring', '', '', { foes: behind('Inspiring', 6.1) }, routs],
    ['that is Inspiring (Self)', '', 'Inspiring:(Self only)', {}, routs ** 2],
    ["beside another's Inspiring (Self)", '', '', { foes: behind('Inspiring (Self)', 2) }, routs],
    ['struck by Shattering', 'Shattering', '', {}, routs],
    ['twice inspired', '', 'Inspiring', { foes: behind('Very Inspiring', 2) }, routs ** 2],
    ['8.9" from Very Inspiring', '', '', { foes: behind('Very Inspiring', 8.9) }, routs ** 2],
    ['9.1" from Very Inspiring', '', '', { foes: behind('Very Inspiring', 9.1) }, routs],
    ["beside the enemy's Inspiring", 'Inspiring', '', {}, routs],
    ['5.9" from Rallying (2)', '', '', { foes: behind('Rallying (2)', 5.9) }, onTwo(10)],
    ['6.1" from Rallying (2)', '', '', { foes: behind('Rallying (2)', 6.1) }, routs],
    ['struck by Brutal (2)', 'Brutal (2)', '', {}, onTwo(6)],
    ["beside the enemy's Dread", 'Dread', '', {}, onTwo(7)],
    ['that has Dread', '', 'Dread', {}, routs],
  ])('a regiment %s routs as often as the dice say, and near its forecast', (_, ours, theirs, more, chance) => {
    const played = turns(duel(ours, theirs, { ...blow, ...more }), { charges: true }, ({ dealt }, game) => {
      const { forecast, state } = game.battle;
      const routed = !game.enemy[0].alive;
      if (routed || dealt === 0) return { dealt, routed };
      // The forecast is asked about the same 8 points, as if none had yet been done.
      state.damage[1] = 0;
      forecast.refresh();
      return { dealt, routed, forecast: forecast.killChance(1, 8 + forecast.kinds[0].shock, 0) };
    }).filter(({ dealt }) => dealt === 1);
    expectMean(
      played.map(({ routed }) => routed),
      chance,
    );
    // It uses a smooth curve in place of the two dice.
    expect(Math.abs(played.find(({ routed }) => !routed).forecast - chance)).toBeLessThan(0.05);
  });

  it.each([
    [13, onTwo(5) - onTwo(8)],
    [0, 0],
  ])('a regiment with a waver value of %i wavers below its rout value, if it has one', (waver, chance) => {
    const position = duel('', '', { ...blow, enemy: { damage: 7, waver } });
    const tests = turns(position, { charges: true }, ({ events }) => events('nerve')).flat();
    expectMean(
      tests.map(({ result }) => result === 'wavering'),
      chance,
    );
  });

  it.each([
    [16, '', 3],
    [17, '', 1],
    [17, 'Rallying (1)', 3],
  ])('a regiment of strength 3 with %i damage beside [%s] counts %i', (damage, special, strength) => {
    const position = { ...duel('', ''), own: [['Shield regiment', 36, 14, { damage }], unit(special, 36, 9)] };
    expect(trials(position, 0, 1, (game) => turn(game, {}) && game.battle.state.position.strength[0])).toEqual([
      strength,
    ]);
  });

  it('a regiment that wavers under shots is disordered too', () => {
    const position = duel('', '', { own: { shots: 60 }, enemy: { waver: 3, rout: 99 } });
    const [status] = trials(position, 0, 1, (game) => turn(game, { shoots: true }) && game.battle.state.status[1]);
    expect(status).toBe(WAVERING | DISORDERED);
  });

  // From Eric Array's calkowlator (MIT). The two rolls are set in turn to each way that they can fall.
  it('nerve 14/16 with 6 damage, inspired, is steady, wavering and routed in 49/72, 21/72 and 1/36', () => {
    const game = setPosition(duel('', 'Inspiring', { enemy: { waver: 14, rout: 16 } }), 0, 0);
    const { field, state, ruleset } = game.battle;
    const counts = { steady: 0, wavering: 0, routed: 0 };
    field.log = undefined;
    for (let way = 0; way < 6 ** 4; way++) {
      const faces = [1, 6, 36, 216].map((place) => Math.floor(way / place) % 6);
      const kills = [];
      Object.assign(field, { dice: () => ({ below: () => faces.pop() }), kill: (some) => kills.push(...some) });
      [state.damage[1], state.status[1]] = [6, 0];
      ruleset.combat.morale.oweTest(1, 0);
      ruleset.combat.morale.test(1, false);
      counts[kills.length > 0 ? 'routed' : state.status[1] & WAVERING ? 'wavering' : 'steady']++;
    }
    expect(counts).toEqual({ steady: (1296 * 49) / 72, wavering: (1296 * 21) / 72, routed: 1296 / 36 });
  });
});

it.each([
  ['Regeneration (4+)', '', { own: { damage: 6 } }, 0, 6 * on(4)],
  ['Regeneration', '', { own: { damage: 6 } }, 0, 6 * on(5)],
  ['Lifeleech (2)', '', { own: { damage: 6 } }, 0, over(12, on(4) * on(5), (k) => Math.min(k, 2))],
  ['Lifeleech (5)', '', { own: { damage: 6, power: 3 } }, 0, over(12, on(4) * on(2), (k) => Math.min(k, 3))],
  ['Lifeleech (2)', '', {}, 0, 0],
  // One point brings it to 6, and it is then steady on 6 or less.
  [
    '',
    'Iron Resolve',
    { own: { attacks: 1, melee: 2, power: 3 }, enemy: { damage: 5 } },
    1,
    on(2) ** 2 * (1 - onTwo(7)),
  ],
])('[%s] charges [%s], and damage comes off', (ours, theirs, more, piece, expected) => {
  const before = [more.own, more.enemy][piece]?.damage ?? 0;
  const healed = turns(duel(ours, theirs, more), { charges: true }, ({ dealt }, game) => {
    return before + piece * dealt - game.battle.state.damage[piece];
  });
  expectMean(healed, expected);
});

it('a regiment hurt in melee is disordered for its next turn: no Thunderous Charge, and no shot', () => {
  const position = duel('', TC, { own: { attacks: 2 }, enemy: { waver: 0, rout: 99 } });
  const played = turns(position, { charges: true }, ({ dealt }, game) => {
    const { combat } = game.battle.ruleset;
    const [target, knights] = game.battle.state.profiles;
    const shoots = combat.canShoot(1);
    const forecast = dealt > 0 ? combat.morale.harmOnceStruck(knights, target) : combat.harm(knights, target, false);
    game.reply(scripted(game, (moves, orders) => moves.charge(orders, 0, false)));
    const { damage } = game.events.findLast(({ type }) => type === 'melee');
    return { hurt: dealt > 0, shoots, forecast: forecast.mean, damage, recovered: combat.canShoot(1) };
  });
  for (const [hurt, needed] of [
    [true, 5],
    [false, 3],
  ]) {
    const some = played.filter((one) => one.hurt === hurt);
    const expected = 12 * on(4) * on(needed);
    expect(some[0]).toMatchObject({ shoots: !hurt, recovered: true, forecast: expect.closeTo(expected, 9) });
    expectMean(
      some.map(({ damage }) => damage),
      expected,
    );
  }
});
