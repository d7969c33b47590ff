// A warlock and its warbeasts in set positions. A warlock holds 6 and controls 12", and a beast holds 3.
import { describe, expect, it } from 'vitest';
import { DOWN, NO_CORTEX, NO_LEGS } from '../../../src/game/battle/battlegroups/state.js';
import {
  BASE,
  beast,
  caster,
  clubScenario,
  expectMean,
  FAR,
  hit,
  hurt,
  jack,
  mean,
  off,
  often,
  once,
  rolls,
  solo,
  strip,
  table,
  turn,
} from '../../support/battlegroups.js';
import { scripted, setPosition, trials } from '../../support/set-position.js';

const warlock = (y, more) => caster('Warlock', y, more);
const [NEAR, BEYOND] = [11.9, 12.1].map((inches) => 24 + BASE + inches);
/** The first is a beast, and the second its warlock. */
const PAIR = [beast('', 10), warlock(4)];
const KEEPS = { 'own life': 0, 'fury to shed': 0 };
const pointsOf = (events) => events.map(({ points }) => points);

describe('a warbeast', () => {
  it.each([
    ['runs', { goes: 40 }, [FAR], 1],
    ['stands up', { status: { 0: DOWN } }, [FAR], 1],
    ['charges, and buys blows until it is full', { charges: true }, [solo('', off(8))], 3],
  ])('gains a point of fury each time that it is forced: it %s', (_, how, enemy, points) =>
    expect(once(table(PAIR, enemy), { ...how, picks: KEEPS }).fury[0]).toBe(points),
  );

  it('is forced only for the room that its fury leaves', () => {
    const played = often(table(PAIR, [solo('', off(0.4))]), { charges: true, fury: { 0: 2 }, picks: KEEPS });
    const calm = played.filter(({ events }) => !events('threshold')[0].frenzied);
    expect(calm[0].forecast.mean).toBeCloseTo(2 * hit(7) * hurt(-2), 9);
    for (const { events, fury } of calm) expect([events('melee').length, fury[0]]).toEqual([2, 3]);
  });

  it.each([
    [19, 2],
    [20, 3],
  ])('against %i health is forced as a rule for %i: past what its warlock can leach only at 20', (health, points) => {
    // A warlock that holds 4 and keeps 2 has room for 2.
    const position = table(
      [beast('', 10, { power: 9 }), warlock(4, { boosts: 4 })],
      [solo('', off(0.4), { health, armour: 30 })],
    );
    expect(once(position, { charges: true, picks: KEEPS }).fury[0]).toBe(points);
  });

  it('with no warlock loses its fury each turn', () => {
    const { fury, events } = once(table([beast('', 10), caster('', 4)], [FAR]), { fury: { 0: 3 } });
    expect([fury[0], events('threshold')]).toEqual([0, []]);
  });

  it('keeps it for its warlock where units act by turns', () => {
    const game = setPosition(table(PAIR, [FAR], { scenario: clubScenario({}, { turns: 'deck' }) }), 0, 0);
    game.battle.state.troops = [[0], [1], [2]];
    game.battle.ruleset.combat.own.fury[0] = 2;
    game.play(1, scripted(game));
    expect(game.events[0]).toMatchObject({ type: 'threshold', points: 2 });
  });
});

describe('as its turn opens, a warlock', () => {
  const opened = (own, how) => once(table(own, [FAR]), { ...how, picks: { ...KEEPS, ...how.picks } });

  it('gets no points for nothing', () => expect(opened(PAIR, { focus: { 1: 2 } }).focus[1]).toBe(2));

  it('is a warcaster if its army has no warbeast', () =>
    expect(opened([jack('', 10), warlock(4)], { focus: { 1: 2 } }).focus.slice(0, 2)).toEqual([1, 6]));

  it.each([
    ['all the fury of a beast in control range', NEAR, 1, 4, []],
    ['no more than it can hold', NEAR, 4, 6, [1]],
    ['none from a beast beyond it', BEYOND, 1, 1, [3]],
  ])('leaches %s', (_, x, had, has, left) => {
    const { focus, events } = opened([beast('', 10, { x, attacks: 0 }), warlock(10)], {
      focus: { 1: had },
      fury: { 0: 3 },
    });
    expect([focus[1], pointsOf(events('threshold'))]).toEqual([has, left]);
  });

  it('empties as many beasts as it can', () => {
    const { events, ids } = opened([...PAIR, beast('', 10, { x: 28 })], { focus: { 1: 4 }, fury: { 0: 3, 2: 1 } });
    expect(events('threshold')).toMatchObject([{ target: ids[0], points: 2 }]);
  });

  it.each([
    [1, 3],
    [5, 6],
  ])('has a point for each of two dead beasts: with %i it comes to %i', (had, has) => {
    const game = setPosition(table([...PAIR, beast('', 10, { x: 28 })], [FAR]), 0, 0);
    game.battle.field.kill([0, 2].map((victim) => ({ victim, by: 3 })));
    expect(turn(game, { focus: { 1: had }, picks: KEEPS }).focus[1]).toBe(has);
  });

  it('may take fury from itself, at a point of damage each', () => {
    const { focus, damage, asked } = opened(PAIR, { focus: { 1: 2 }, picks: { 'own life': 3 } });
    expect([asked('own life').options, focus[1], damage[1]]).toEqual([[0, 1, 2, 3, 4], 5, 3]);
  });

  it('never takes its last point of health', () =>
    expect(opened([PAIR[0], warlock(4, { damage: 118 })], { focus: { 1: 0 } }).asked('own life').options).toEqual([
      0, 1,
    ]));
});

describe('a frenzy', () => {
  it.each([1, 2, 3])('comes of 2d6 plus %i fury making 10', (points) =>
    expectMean(
      often(table(PAIR, [FAR]), { fury: { 0: points } }).map(({ events }) => events('threshold')[0].frenzied === true),
      mean(rolls(2).map((total) => total + points >= 10)),
    ),
  );

  /** With 8 fury, the first model is sure to frenzy. Its warlock is full, and far behind it. */
  const WILD = { fury: { 0: 8 }, picks: KEEPS };
  const wild = (special = '', more = {}) => [beast(special, 20, { boosts: 8, attacks: 2, ...more }), warlock(2)];
  const ahead = (inches, more, kind = solo) => kind('', 20 + BASE + inches, more);

  it('is one blow with both rolls boosted', () => {
    const played = often(table(wild(), [ahead(5)]), { ...WILD, charges: true });
    expectMean(
      played.map(({ dealt }) => dealt),
      hit(7, 3) * hurt(-2, 3),
    );
    for (const { events } of played) expect([events('frenzy').length, events('melee').length]).toEqual([1, 0]);
  });

  it('costs the beast its fury and the rest of its turn, so that it is not riled', () => {
    const own = [wild()[0], caster('Warlock, Ward', 14)];
    const { fury, ordered, focus } = once(table(own, [ahead(2)]), { ...WILD, uses: [['Ward', 1]] });
    expect([fury[0], focus[1], ordered]).toEqual([0, 4, [1]]);
  });

  const between = (kind) => ({ terrain: [strip(kind, 23, 23.5)] });
  it.each([
    // Speed 6 charges 9", and it stops 0.9" short.
    ['up to the nearest model', '', 9.8, {}, 8.9, 1],
    ['as far as a charge goes', '', 12, {}, 9, 0],
    ['half as far over slow ground', '', 8, between('rough'), 4.5, 0],
    ['the whole way with Pathfinder', 'Pathfinder', 8, between('rough'), 7.1, 1],
    ['up to a wall', '', 8, between('obstacle'), 3 - BASE / 2, 0],
    ['over a wall with Pathfinder', 'Pathfinder', 8, between('obstacle'), 7.1, 1],
    ['its speed with crippled movement', '', 8, { crippled: { 0: NO_LEGS } }, 6, 0],
    ['nowhere if it was down', '', 8, { status: { 0: DOWN } }, 0, 0],
    ['nowhere if it has a model in reach', '', 0.4, {}, 0, 1],
  ])('takes it %s', (_, special, inches, { terrain, ...how }, gone, blows) => {
    const { y, events, down } = once(table(wild(special), [ahead(inches)], { terrain }), { ...WILD, ...how });
    expect([y - 20, events('frenzy').length, down[0]]).toEqual([expect.closeTo(gone, 1), blows, false]);
  });

  it('passes over a nearer model that it cannot see', () => {
    const position = table(wild(), [ahead(4), solo('', 20, { x: 31 })], between('fog'));
    const { events, ids } = once(position, WILD);
    expect(events('frenzy')).toMatchObject([{ target: ids[3] }]);
  });

  it('makes no blow without a weapon', () => {
    const { events, fury } = once(table(wild('', { attacks: 0 }), [ahead(5)]), WILD);
    expect([events('threshold')[0].frenzied, events('frenzy'), fury[0]]).toEqual([true, [], 0]);
  });

  // It misses only on three 1s.
  const [KILLER, FRAIL] = [{ melee: 20, power: 40 }, { health: 1 }];

  it('may kill a friend, for which nobody has the credit, and which then does not act', () => {
    const { kills, ids, ordered } = once(table([...wild('', KILLER), ahead(3, FRAIL)], [FAR]), WILD);
    expect([kills, ordered]).toEqual([[{ victim: ids[2] }], [1]]);
  });

  it.each([
    ["wins the game if it kills the enemy's caster", wild('', KILLER), [ahead(3, FRAIL, caster)], 0],
    ['loses it if it kills its own', [wild('', KILLER)[0], warlock(16, FRAIL)], [FAR], 1],
  ])('%s', (_, own, enemy, winner) => {
    const game = setPosition(table(own, enemy), 0, 0);
    const { ordered } = turn(game, { ...WILD, picks: { hit: 'take it' } });
    expect([ordered, game.battle.over, game.battle.finish().winner]).toEqual([[], true, winner]);
  });
});

describe('a warlock that is hit', () => {
  // One blow that misses only on a double 1, and does 2d6 + 6.
  const KILLER = [solo('', 10, { melee: 20, power: 20 })];
  const struck = (others, how) =>
    once(table(KILLER, [warlock(off(0.4)), ...others]), { charges: true, focus: { 1: 2 }, ...how });
  const at = (x, more, special = '') => beast(special, off(0.4), { x, ...more });

  it.each([
    ['may pass the hit to a beast in control range, but may not take 5 off', at(NEAR), 2, ['take it', 2]],
    ['may not pass it to a beast that is full', at(NEAR), 3, undefined],
    ['may not pass it to one beyond control range', at(BEYOND), 0, undefined],
    ['may take 5 off if its army has no warbeast', jack('', 20), 0, ['take it', 'lessen it']],
  ])('%s', (_, other, points, options) =>
    expect(struck([other], { fury: { 2: points } }).asked('hit')?.options).toEqual(options),
  );

  it('may do neither in an aura that forbids transfers, and is still a warlock in its own turn', () => {
    const abilities = { Bane: { effects: [{ may_not: ['transfer'], aura: 12, affects: 'enemies' }] } };
    const own = [solo('Bane', 10, { melee: 20, power: 20 })];
    const game = setPosition(
      table(own, [warlock(off(0.4)), at(30)], { scenario: clubScenario({}, { abilities }) }),
      0,
      0,
    );
    const { asked, dealt } = turn(game, { charges: true, focus: { 1: 2 }, fury: { 2: 1 } });
    expect([asked('hit'), dealt > 0]).toEqual([undefined, true]);
    game.reply(scripted(game));
    expect(game.events.find(({ type }) => type === 'leach')).toMatchObject({ target: game.enemy[1].id, points: 1 });
  });

  it("keeps whatever is beyond its beast's health, and gets none of that beast's fury", () => {
    const { damage, events, focus, kills, ids } = struck([at(30, { health: 5 })], { fury: { 2: 2 } });
    expect([damage[1], focus[1]]).toEqual([events('melee')[0].damage - 5, 1]);
    expect(kills).toEqual([{ victim: ids[2], by: ids[0] }]);
  });

  it('leaves its fury on a Tough beast that lives through the hit', () => {
    const position = table(KILLER, [warlock(off(0.4)), at(30, { health: 5 }, 'Tough')]);
    const lived = often(position, { charges: true, fury: { 2: 2 } }).filter(({ down }) => down[2]);
    expect(new Set(lived.map(({ fury }) => fury[2]))).toEqual(new Set([2]));
  });

  it.each([
    [0, 2],
    [3, 0],
  ])('is forecast with a beast of %i fury to be saved by %i of its points', (fury, points) => {
    const { state, ruleset } = setPosition(table(KILLER, [warlock(20), beast('', 24)]), 0, 0).battle;
    const { combat } = ruleset;
    [combat.own.focus[1], combat.own.fury[2]] = [2, fury];
    const saved = combat.toughness(state.profiles[1], 1) - combat.toughness(state.profiles[1]);
    expect(saved).toBeCloseTo(points * combat.points.savedByPoint, 9);
  });
});

it.each([
  ['takes the fury of a beast that an enemy kills in control range', NEAR, 1, 3],
  ['takes no more of it than it can hold', NEAR, 5, 6],
  ['takes none from one that dies beyond it', BEYOND, 1, 1],
])('a warlock %s', (_, x, had, has) => {
  const position = table(
    [solo('', 10, { melee: 20, power: 20 })],
    [beast('', off(0.4), { health: 1 }), warlock(off(0.4), { x })],
  );
  const { alive, focus } = once(position, { charges: true, focus: { 2: had }, fury: { 1: 2 } });
  expect([alive, focus[2]]).toEqual([false, has]);
});

describe('as its turn ends, a warlock', () => {
  it('may shed fury to make room for what its beasts have', () => {
    const how = { charges: true, focus: { 1: 5 }, picks: { ...KEEPS, 'fury to shed': 2 } };
    const { asked, focus, fury } = once(table(PAIR, [solo('', off(0.4))]), how);
    expect([fury[0], asked('fury to shed').options, focus[1]]).toEqual([3, [0, 1, 2], 3]);
  });

  const second = (x) => beast('', 4, { x });
  it.each([
    ['for what it will lack', [], 5, {}, [1]],
    ['never until they are full', [], 0, {}, [2]],
    ['the calmest first', [second(NEAR)], 4, {}, [1, 1]],
    ['only in control range', [second(BEYOND)], 0, {}, [2, 0]],
    ['but not one that has run', [], 0, { goes: 2, x: 30 }, [1]],
    ['nor one with a crippled cortex', [], 0, { crippled: { 0: NO_CORTEX } }, [0]],
  ])('riles its beasts %s', (_, others, points, { x = 24, ...how }, gained) => {
    const own = [beast('', 10, { x }), warlock(4), ...others];
    const { fury } = once(table(own, [FAR]), { ...how, focus: { 1: points }, picks: KEEPS });
    expect([fury[0], ...fury.slice(2, -1)]).toEqual(gained);
  });

  it('and so is full again in its next turn', () => {
    const position = table([beast('', 10), caster('Warlock, Ward', 4)], [FAR]);
    const points = trials(position, 0, 1, (game) =>
      [{ uses: [['Ward', 0]] }, {}].map((how) => turn(game, { ...how, picks: KEEPS }).focus[1]),
    );
    expect(points).toEqual([[4, 6]]);
  });
});
