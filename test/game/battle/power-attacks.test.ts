// Slams and throws in set positions. What is forecast and what is rolled are both held to a list of outcomes made from the rules.
import { describe, expect, it } from 'vitest';
import { DOWN, NO_ARM } from '../../../src/game/battle/battlegroups/state.js';
import {
  beast,
  caster,
  clubScenario,
  expectMean,
  FAR,
  hit,
  jack,
  mean,
  often,
  once,
  rolls,
  solo,
  strip,
  table,
  troops,
  turn,
} from '../../support/battlegroups.js';
import { times } from '../../support/project.js';
import { trials } from '../../support/set-position.js';

const [SMALL, MEDIUM, LARGE] = [30, 40, 50].map((mm) => mm / 25.4);
/** Where the target stands. */
const Y = 18;
const FACES = [1, 2, 3, 4, 5, 6];
/** Power 15 is strength 10. Against armour 14, a damage roll at that strength is at −4, and a blow's is at +1. */
const mover = (y, more, special = 'Open Fist') => jack(special, y, { mm: 50, power: 15, ...more });
const LEADER = caster('', 10, { x: 16 });
const target = (more, special = '') => solo(special, Y, { mm: 50, ...more });
/** The y of a base that leaves so many inches behind the target's. */
const behind = (inches, base, own = LARGE) => Y + own / 2 + inches + base / 2;
const across = (kind, inches) => [strip(kind, behind(inches, 0), behind(inches + 0.5, 0))];
/** From where the first model must charge, and from where it has its target in reach. */
const [CHARGER, LIFTER] = [mover(10), mover(Y - LARGE - 0.5)];
const [SLAM, THROW] = ['slam', 'throw'].map((attack) => ({ charges: true, picks: { attack } }));
const FULL_FOCUS = { uses: times(2, () => ['Focus', 0]) };

/** The mean and the mean square of a damage roll, and of the sum of several. */
function roll(plus, dice = 2, lands = 1) {
  const damages = rolls(dice).map((total) => Math.max(0, total + plus));
  return [lands * mean(damages), lands * mean(damages.map((damage) => damage ** 2))];
}
const sum = (parts) => parts.reduce(([p, pp], [q, qq]) => [p + q, pp + 2 * p * q + qq], [0, 0]);
const [PLAIN, STOPPED] = [roll(-4), roll(-4, 3)];

/**
 * Each outcome has its `chance`, the `inches` that the target goes if it is sent anywhere, and the `rolls` that each piece
 * suffers. Any piece that suffers one is knocked down if the target was sent. Whatever chance is left over does nothing.
 */
function expectOutcomes(position, how, outcomes) {
  const played = often(position, how);
  const { options, likely } = played[0].asked('attack');
  const forecasts = likely[options.indexOf(how.picks.attack)];
  const foe = position.own.length;
  const total = (of) => outcomes.reduce((all, one) => all + one.chance * of(one), 0);
  const hurt = new Set(outcomes.flatMap((one) => Object.keys(one.rolls).map(Number)));
  expect(forecasts[0].piece).toBe(foe);
  expect(new Set(forecasts.map(({ piece }) => piece))).toEqual(hurt);
  for (const piece of played[0].ids.keys()) {
    const [centre, square] = [0, 1].map((k) => total((one) => sum(one.rolls[piece] ?? [])[k]));
    const down = total((one) => Number('inches' in one && piece in one.rolls));
    expectMean(
      played.map(({ damage }) => damage[piece]),
      centre,
    );
    expectMean(
      played.map(({ damage }) => damage[piece] ** 2),
      square,
    );
    expectMean(
      played.map((one) => one.down[piece]),
      down,
    );
    const figures = { mean: centre, variance: square - centre ** 2, down };
    for (const [name, figure] of hurt.has(piece) ? Object.entries(figures) : [])
      expect(forecasts.find((one) => one.piece === piece)[name], name).toBeCloseTo(figure, 9);
  }
  const sent = outcomes.filter((one) => 'inches' in one);
  for (const { inches, towards: [dx, dy] = [0, 1] } of sent) {
    // One that falls short may leave a tenth of an inch.
    const isThere = ({ x, y }) => Math.hypot(24 + dx * inches - x, Y + dy * inches - y) < 0.11;
    const chance = total((one) => Number(one.inches === inches));
    const places = forecasts[0].places.filter(({ end }) => isThere(end));
    expect(places.reduce((all, place) => all + place.chance, 0)).toBeCloseTo(chance, 9);
    expectMean(
      played.map((one) => one.down[foe] && isThere(one.places[foe])),
      chance,
    );
  }
}

describe('a slam, as rolled and as forecast,', () => {
  const byFace = (outcome, lands = hit(7)) => FACES.map((face) => ({ chance: lands / 6, ...outcome(face) }));
  const clear = (inches) => ({ inches, rolls: { 2: [PLAIN] } });
  const stoppedAt = (inches, more) => (face) =>
    face > inches ? { inches, rolls: { 2: [STOPPED], ...more } } : clear(face);

  it.each([
    ['sends its target d6" straight away', [target()], [], byFace(clear)],
    [
      'is at −2 against a larger base, and sends it half as far',
      [target({ mm: 60 })],
      [],
      byFace((face) => clear(face / 2), hit(9)),
    ],
    ['is stopped by a wall, with a third die', [target()], across('obstacle', 2.5), byFace(stoppedAt(2.5))],
    ['is stopped by an obstruction', [target()], across('obstruction', 2.5), byFace(stoppedAt(2.5))],
    ['is not slowed by rough ground', [target()], across('rough', 0.5), byFace(clear)],
    ['is not hurt by a hazard', [target()], across('hazard', 0.5), byFace(clear)],
    [
      'is stopped by a base of its own size, which it strikes',
      [target(), solo('', behind(2.5, LARGE), { mm: 50 })],
      [],
      byFace(stoppedAt(2.5, { 3: [PLAIN] })),
    ],
    [
      'strikes at armour with its spells',
      [target(), solo('Warded', behind(2.5, LARGE), { mm: 50 })],
      [],
      byFace(stoppedAt(2.5, { 3: [roll(-6)] })),
    ],
    [
      'is stopped by a larger base, which it does not strike',
      [target({ mm: 40 }), solo('', behind(2.5, LARGE, MEDIUM), { mm: 50 })],
      [],
      byFace(stoppedAt(2.5)),
    ],
    [
      'strikes a smaller model in its path, and falls short of landing on it',
      [target(), solo('', behind(1.5, SMALL))],
      [],
      // It is clear of the other after 1.5" and both bases, which is 4.65".
      byFace((face) => (face === 1 ? clear(1) : { inches: face < 5 ? 1.5 : face, rolls: { 2: [PLAIN], 3: [PLAIN] } })),
    ],
    [
      'gains from a hex on its target',
      [target({}, 'Blighted')],
      [],
      byFace((inches) => ({ inches, rolls: { 2: [roll(-2)] } }), hit(5)),
    ],
  ])('%s', (_, enemy, terrain, outcomes) =>
    expectOutcomes(table([CHARGER, LEADER], enemy, { terrain }), SLAM, outcomes),
  );

  it("halts at the table's edge, with no third die", () => {
    const position = table([CHARGER, LEADER], [target({ mm: 40 })], { set: { depth: 24, deploy_second: 7 } });
    expectOutcomes(
      position,
      SLAM,
      byFace((face) => clear(Math.min(face, 24 - behind(0, 0, MEDIUM)))),
    );
  });

  it('is boosted by the rule of thumb', () =>
    expectOutcomes(
      table([CHARGER, LEADER], [target({ defence: 15, armour: 18 })]),
      { ...SLAM, ...FULL_FOCUS },
      byFace((inches) => ({ inches, rolls: { 2: [roll(-8, 3)] } }), hit(9, 3)),
    ));

  it('is followed by bought blows, which cannot miss a target that is down and still in reach', () =>
    expectOutcomes(
      table([CHARGER, LEADER], [target()], { terrain: across('obstacle', 0.05) }),
      { ...SLAM, ...FULL_FOCUS },
      [
        { chance: hit(7), inches: 0.05, rolls: { 2: [STOPPED, roll(1), roll(1)] } },
        { chance: 1 - hit(7), rolls: { 2: times(2, () => roll(1, 2, hit(7))) } },
      ],
    ));

  it('is followed by none at a target that is out of reach', () =>
    expectOutcomes(table([CHARGER, LEADER], [target()]), { ...SLAM, ...FULL_FOCUS }, [
      ...byFace(clear),
      { chance: 1 - hit(7), rolls: { 2: times(2, () => roll(1, 2, hit(7))) } },
    ]));
});

describe('a throw, as rolled and as forecast,', () => {
  /** The chance that a d6 plus this lead is not below another d6. */
  const lifts = (lead) => mean(FACES.flatMap((own) => FACES.map((theirs) => own + lead >= theirs)));
  // Power 12 is strength 8.
  const chance = hit(7) * lifts(2);
  const far = { chance, inches: 5, rolls: { 2: [PLAIN] } };

  it.each([
    ["sends its target half of the thrower's strength", [target()], [], far],
    ['seldom lifts a stronger model', [target({ power: 21 })], [], { ...far, chance: hit(7) * lifts(-4) }],
    ['passes over a wall', [target()], across('obstacle', 1), far],
    ['falls short of landing on a wall', [target()], across('obstacle', 4.5), { ...far, inches: 4.5 }],
    [
      'is stopped by an obstruction, with a third die',
      [target()],
      across('obstruction', 2),
      { chance, inches: 2, rolls: { 2: [STOPPED] } },
    ],
    ['passes over a smaller model', [target(), solo('', behind(0.5, SMALL))], [], far],
    [
      'strikes a smaller model that it lands on',
      [target(), solo('', behind(4.5, SMALL))],
      [],
      { chance, inches: 4.5, rolls: { 2: [PLAIN], 3: [PLAIN] } },
    ],
    [
      'is stopped by a base of its own size, which it strikes',
      [target(), solo('', behind(2, LARGE), { mm: 50 })],
      [],
      { chance, inches: 2, rolls: { 2: [STOPPED], 3: [PLAIN] } },
    ],
  ])('%s', (_, enemy, terrain, outcome) =>
    expectOutcomes(table([LIFTER, LEADER], enemy, { terrain }), THROW, [outcome]),
  );

  it('at a caster needs a second roll to hit, and on a miss goes half of the way', () => {
    const mark = caster('', Y, { x: 24 + LARGE + 4, mm: 50, defence: 15 });
    const how = { charges: true, picks: { attack: 'throw at 3' }, focus: { 3: 0 } };
    expectOutcomes(table([LIFTER, LEADER], [target(), mark]), how, [
      { chance: chance * hit(9), inches: 4, towards: [1, 0], rolls: { 2: [STOPPED], 3: [PLAIN] } },
      { chance: chance * (1 - hit(9)), inches: 2, towards: [1, 0], rolls: { 2: [PLAIN] } },
    ]);
  });

  it('costs a point, whether or not it hits', () => {
    for (const { focus } of often(table([LIFTER, LEADER], [target()]), THROW)) expect(focus[0]).toBe(0);
  });
});

describe('beside its own blows, a model is offered', () => {
  const inReach = (mm) => Y - (LARGE + mm / 25.4) / 2 - 0.5;
  const mark = (inches) => caster('', Y, { x: 24 + (LARGE + SMALL) / 2 + inches });
  const fog = [{ kind: 'fog', x: 27, y: 17, diameter: 2.5 }];
  // Its charge is 9", and it stops 0.9" from its target.
  const from = (inches) => mover(Y - LARGE - inches);

  it.each([
    ['a slam after a charge of 3"', from(4), [target()], {}, ['slam']],
    ['nothing after a shorter one', from(3.8), [target()], {}, []],
    ['a slam if its charge could have come within 0.5"', from(9.4), [target()], {}, ['slam']],
    ['none if it could not', from(9.6), [target()], {}, []],
    ['a slam on a 40 mm base', mover(10, { mm: 40 }), [target()], {}, ['slam']],
    ['none on a 30 mm base', mover(10, { mm: 30 }), [target()], {}, []],
    ['a slam as a warbeast', beast('', 10, { mm: 50 }), [target()], {}, ['slam']],
    ['none as a solo', solo('', 10, { mm: 50 }), [target()], {}, []],
    ['none at a 120 mm base', CHARGER, [target({ mm: 120 })], {}, []],
    ['a throw with Open Fist', LIFTER, [target()], {}, ['throw']],
    ['none without', mover(inReach(50), {}, ''), [target()], {}, []],
    ['none as a solo with Open Fist', solo('Open Fist', inReach(50), { mm: 50, boosts: 3 }), [target()], {}, []],
    ['none with a crippled arm', LIFTER, [target()], { crippled: { 0: NO_ARM } }, []],
    ['none once its point has gone on standing up', LIFTER, [target()], { status: { 0: DOWN } }, []],
    ['none of a larger model', mover(inReach(40), { mm: 40 }), [target()], {}, []],
    ["a throw at a caster within the throw's distance", LIFTER, [target(), mark(4.9)], {}, ['throw', 'throw at 3']],
    ['none at one beyond it', LIFTER, [target(), mark(5.1)], {}, ['throw']],
    ['none at one that it cannot see', LIFTER, [target(), mark(4.9)], { terrain: fog }, ['throw']],
  ])('%s', (_, own, enemy, { terrain, ...how }, attacks) => {
    const { asked, order } = once(table([own, LEADER], enemy, { terrain }), { charges: true, ...how });
    expect(order).toBeDefined();
    expect(asked('attack')?.options.slice(1) ?? []).toEqual(attacks);
  });

  it('a forecast of those blows too', () => {
    const [[{ mean: centre, variance, down }]] = once(table([CHARGER, LEADER], [target()]), SLAM).asked(
      'attack',
    ).likely;
    const [blow, square] = roll(1, 3, hit(7));
    expect([centre, variance, down]).toEqual([expect.closeTo(blow, 9), expect.closeTo(square - blow ** 2, 9), 0]);
  });
});

describe('a slam that hits', () => {
  const frail = { mm: 50, health: 1, armour: 0 };
  const NEXT = behind(0.5, LARGE);
  /** What `measure` makes of each of a few games in which it does, played by the first model before any other. */
  function slams(position, measure) {
    const found = trials(position, 0, 8, (game) => {
      const played = turn(game, { ...SLAM, leads: true, focus: { 2: 0, 3: 0 } });
      if (played.events('slam')[0].hits > 0) measure(played, game);
      return played.events('slam')[0].hits;
    });
    expect(found).toContain(1);
  }

  it('has the credit for an enemy that it kills, or that its target strikes dead', () =>
    slams(
      table([CHARGER, LEADER], [target(frail), solo('', NEXT, frail)], { scenario: clubScenario({}) }),
      ({ kills, ids }, game) => {
        expect(kills).toEqual([2, 3].map((piece) => ({ victim: ids[piece], by: ids[0] })));
        expect(game.points).toEqual([2, 0]);
      },
    ));

  it('may kill a friend, for which nobody has the credit, and which then does not act', () =>
    slams(
      table([CHARGER, LEADER, solo('', NEXT, frail)], [target()], { scenario: clubScenario({}) }),
      ({ kills, ids, ordered }, game) => {
        expect(kills).toEqual([{ victim: ids[2] }]);
        expect(ordered).toEqual([0, 1]);
        expect(game.points).toEqual([0, 0]);
      },
    ));

  it("wins the game if it kills the enemy's caster, and nothing more is done", () =>
    slams(
      table([CHARGER, LEADER], [caster('', Y, frail), solo('', NEXT, frail)]),
      ({ kills, ids, ordered }, { battle }) => {
        expect([kills, ordered.length]).toEqual([[{ victim: ids[2], by: ids[0] }], 1]);
        expect([battle.over, battle.finish().winner]).toEqual([true, 0]);
      },
    ));

  it('loses it if the target strikes its own caster dead', () =>
    slams(table([CHARGER, caster('', NEXT, { ...frail, armour: -9 })], [target()]), (_, { battle }) =>
      expect([battle.over, battle.finish().winner]).toEqual([true, 1]),
    ));

  it("may kill a unit's leader, whose place a member takes", () => {
    const unit = troops('', NEXT, {
      ...frail,
      members: [
        [30, 30],
        [33, 30],
      ],
    });
    slams(table([CHARGER, LEADER], [target(), unit]), ({ kills, ids }, { battle }) => {
      expect(kills).toEqual([{ victim: ids[3], by: ids[0] }]);
      expect(battle.state.position.leader[5]).toBe(4);
    });
  });

  it('leaves a token with the carrier that it moves', () => {
    const scenario = clubScenario({
      setup: [{ place: 'loot', at: [[24, 24]] }],
      tokens: { loot: {} },
      scoring: [{ when: 'game-end', hold: 'loot', holder: 'carrier' }],
    });
    const markers = { loot: [[24, Y, { carrier: ['enemy', 0] }]] };
    slams(table([CHARGER, LEADER], [target()], { scenario, markers }), (_, game) =>
      expect(game.enemy[0].carries).toBe(1),
    );
    slams(table([CHARGER, LEADER], [target(frail)], { scenario, markers }), ({ places }, game) => {
      expect(places[2].y).toBeGreaterThan(Y + 0.9);
      expect(game.battle.state.score.layout.sites[0].regions[0]).toMatchObject(places[2]);
    });
  });

  it('is stopped by an objective, which it does not harm, and which cannot be slammed', () => {
    const scenario = clubScenario({
      zones: { post: { marker: { x: 24, y: 44 }, seen_from: 'each' } },
      objects: { cart: { on: 'post', diameter: '30mm', defence: 5, armour: 0, health: 9 } },
    });
    // Each side's cart follows its models: the mover's stands at y = 44, and the enemy's at y = 4.
    const y = 44 - SMALL / 2 - 0.5 - LARGE / 2;
    slams(
      table([mover(y - 7), caster('', 30, { x: 20 })], [solo('', y, { mm: 50 })], { scenario }),
      ({ places, events }) => expect([places[2].y, events('collateral')]).toEqual([expect.closeTo(y + 0.5, 1), []]),
    );
    const { asked, events } = once(table([mover(11), LEADER], [FAR], { scenario }), { ...SLAM, foe: 4 });
    expect([asked('attack'), events('melee').length]).toEqual([undefined, 1]);
  });

  it("goes by the stages of its system's attack", () => {
    const attack = [
      { stage: 'hit', roll: '2d6', needs: 'defence - skill' },
      { stage: 'wound', roll: '2d6', needs: 'armour - power + 2' },
      { stage: 'save', roll: 'd6', needs: 5 },
    ];
    const scenario = clubScenario({}, { battle: { attack } });
    const wounds = (dice) => Array(2).fill(hit(6, dice) * (4 / 6));
    expectOutcomes(table([CHARGER, LEADER], [target(), solo('', NEXT, { mm: 50 })], { scenario }), SLAM, [
      { chance: hit(7), inches: 0.5, rolls: { 2: [wounds(3)], 3: [wounds(2)] } },
    ]);
  });
});
