// Warlord's rules in set positions, with expected values from the rules: a d10 plus skill must reach defence.
import { describe, expect, it } from 'vitest';
import { findScenario } from '../../../src/commands/common/files.js';
import { openRound } from '../../../src/game/battle/deck.js';
import { Orders } from '../../../src/game/battle/order.js';
import { NO_ACTION } from '../../../src/game/battle/question.js';
import { troopsOf } from '../../../src/game/battle/set-up/troops.js';
import { NO_ONE } from '../../../src/game/position.js';
import { SCENARIO_CARD } from '../../../src/game/state.js';
import { DISK } from '../../../src/hosts/node/files.js';
import { readArmy } from '../../../src/rules/army/army-file.js';
import { engineOf, rulesOf, times } from '../../support/project.js';
import { faultsIn } from '../../support/referee.js';
import { playerOf } from '../../support/script.js';
import { setPosition, solved, trials } from '../../support/set-position.js';

const scenario = 'the-platform';
const at = (own, enemy, more) => ({ scenario, jitter: 0, own, enemy, ...more });
const figures = (profile, more) => ({ profile, ...more });
/** A target that neither dies nor strikes back. */
const dummy = (x, y, profile, more) => ['Swordsman', x, y, figures({ health: 50, attacks: 0, ...profile }, more)];
const FAR = dummy(46, 46);
const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
const wounds = (game, piece) => game.battle.state.damage[piece];
const eventsOf = (game, kind) => game.events.filter(({ type }) => type === kind);

/** Each model takes the first legal order that `offer` makes, or halts. The forecasts of its attacks are kept. */
function play(game, offer = () => {}, { shoots = false, casts = false } = {}) {
  const { state, ruleset } = game.battle;
  const foe = game.own.length;
  game.forecast = { mean: 0, variance: 0 };
  return game.play(1, {
    pickTroop: () => 0,
    activate: ([piece]) => piece,
    order(moves) {
      const orders = new Orders();
      offer(moves, orders, foe);
      const order = orders.items.slice(0, orders.count).find((one) => one.checked || moves.check(one));
      if (order?.target >= 0) ruleset.combat.chargeHarm(order, game.forecast);
      if (order) ruleset.combat.costOfLeaving(order, Object.assign(game, { toll: {} }).toll);
      return order ?? orders.add(moves.piece, state.position.shapes[moves.piece], 'halt');
    },
    target: (piece) => (shoots && ruleset.combat.aim(piece, foe, game.forecast, 0) ? foe : NO_ONE),
    act(_, uses) {
      game.forecast = { mean: uses[0].mean, variance: uses[0].variance };
      return casts ? 0 : NO_ACTION;
    },
  });
}
const attack = (moves, orders, foe) => moves.charge(orders, foe);
const towards = (x, y) => (moves, orders) => moves.headFor(orders, x, y);
const fight = (game) => play(game, attack);
const shoot = (game) => play(game, undefined, { shoots: true });
const cast = (game) => play(game, undefined, { casts: true });
const once = (position, act) => act(setPosition(position, 0, 0));
const IDLE = {
  activate: ([piece]) => piece,
  target: () => NO_ONE,
  act: () => NO_ACTION,
};
/** The enemy stands still through its activation, which is the last of the round. */
function endRound(game) {
  const { state } = game.battle;
  state.activated = [];
  state.deck = [1];
  const order = ({ piece }) => new Orders().add(piece, state.position.shapes[piece], 'halt');
  game.battle.playTurn([undefined, playerOf(game.battle, { ...IDLE, order })]);
  return game;
}
function rounds(game, count) {
  for (let k = 0; k < count; k++) {
    endRound(game);
    game.battle.state.turn++;
  }
  return game;
}

/** Expects the mean of 600 trials to be within four standard errors of a figure, and gives their variance. */
function expectMean(position, measure, expected) {
  const values = trials(position, 0, 600, measure).map(Number);
  const variance = mean(values.map((value) => value ** 2)) - mean(values) ** 2;
  expect(Math.abs(mean(values) - expected)).toBeLessThanOrEqual(4 * Math.sqrt(variance / values.length));
  return variance;
}

describe('an attack rolls the wounds that it is forecast to:', () => {
  const sword = (profile, more) => ['Swordsman', 10, 10, figures(profile, more)];
  const archer = (profile) => ['Archer', 10, 2, figures(profile)];
  const friend = (x, y) => ['Swordsman', x, y];
  const alone = (game) => play(game, (moves, orders, foe) => moves.piece === 0 && attack(moves, orders, foe));
  const ring = [friend(11.05, 14), friend(8.95, 14), friend(10, 15.05), friend(11.05, 15.05)];
  const lasting = (act) => (game) => rounds(act(game), 5);
  const stepAndShoot = (game) => play(game, towards(10, 3), { shoots: true });
  const forest = { terrain: [{ kind: 'forest', x: 10, y: 14, diameter: 3 }] };
  const mark = dummy(10, 14);
  const frail = (health) => [dummy(10, 14, { health })];

  it.each([
    ['a charge, at 4 against 10', at([sword()], [mark]), fight, 0.5],
    ['a 1 misses', at([sword({ melee: 30 })], [mark]), fight, 0.9],
    ['a 10 hits', at([sword()], [dummy(10, 14, { defence: 40 })]), fight, 0.1],
    ['a model that stays put adds 1', at([sword()], [dummy(10, 11.05)]), fight, 0.6],
    ['a friend in contact adds 1', at([sword(), ring[0]], [mark]), alone, 0.6],
    ['four friends add only 3', at([sword(), ...ring], [mark]), alone, 0.8],
    ['two wounds take 2 from its rolls', at([sword({ health: 5, attacks: 3 }, { damage: 2 })], [mark]), fight, 0.9],
    ['three wounds take 1 from defence', at([sword()], [dummy(10, 14, {}, { damage: 3 })]), fight, 0.6],
    ['a standing shot, at 2 + 1', at([archer()], [mark]), shoot, 0.4],
    ['a shot after a move', at([archer()], [mark]), stepAndShoot, 0.3],
    ['a shot into cover', at([archer()], [mark], forest), shoot, 0.2],
    ['Blast (4)', at([['Sorcerer', 10, 4]], [mark]), cast, 0.5],
    ['poison adds half a wound to a hit', at([sword({ effect: 'poison' })], [mark]), lasting(fight), 0.75],
    ['two hits poison once', at([sword({ effect: 'poison', attacks: 2 })], [mark]), lasting(fight), 1 + 0.75 / 2],
    ['poison adds nothing to a kill', at([sword({ effect: 'poison' })], [...frail(1), FAR]), lasting(fight), 0.5],
    ['fire burns on', at([archer({ effect: 'burning' })], [...frail(3), FAR]), lasting(shoot), 0.4 * 1.75],
  ])('%s', (_, position, act, expected) => {
    const before = position.enemy[0][3].damage ?? 0;
    const variance = expectMean(position, (game) => wounds(act(game), position.own.length) - before, expected);
    const { forecast } = once(position, act);
    expect(forecast.mean).toBeCloseTo(expected, 9);
    expect(Math.abs(forecast.variance / variance - 1)).toBeLessThan(0.35);
  });
});

describe('in melee', () => {
  const pair = [
    ['Swordsman', 10, 10, figures({ health: 9 })],
    ['Swordsman', 14, 14, figures({ health: 9 })],
  ];
  const duel = (special) => at([['Swordsman', 10, 10, figures({ special })]], [['Swordsman', 10, 14]]);

  it('two models can kill each other', () =>
    expectMean(duel(''), (game) => !fight(game).own[0].alive && !game.enemy[0].alive, 0.25));

  it('First Strike spares a model the blows of one that it kills', () =>
    expectMean(duel('First Strike'), (game) => !fight(game).own[0].alive, 0.25));

  it.each([
    [1, [1]],
    [2, [1, 1]],
    [3, [2, 1]],
  ])('a defender shares its %i attacks between two attackers', (attacks, dice) => {
    const game = once(at(pair, [dummy(10, 14, { attacks })]), fight);
    expect(eventsOf(game, 'strike-back').map((event) => event.attacks)).toEqual(dice);
  });

  it('a troop moves before any of it strikes, so each supports the other', () =>
    expectMean(at(pair, [dummy(10, 14)]), (game) => wounds(fight(game), 2), 2 * 0.6));

  it('Reach strikes from 1", where a sword can neither strike nor strike back', () => {
    const types = (name) =>
      once(
        at([[name, 10, 10, figures({ speed: 0 })]], [dummy(10, 12, { attacks: 1 })], { set: { charge_bonus: 0 } }),
        fight,
      ).events.map(({ type }) => type);
    expect(types('Spearman')).toEqual(['melee']);
    expect(types('Swordsman')).toEqual([]);
  });

  it('Tough (2) survives a killing wound on 8 or more, as forecast', () => {
    const position = at([['Swordsman', 10, 10]], [dummy(10, 14, { health: 1, special: 'Tough (2)' })]);
    expectMean(position, (game) => !fight(game).enemy[0].alive, 0.5 * 0.7);
    const { state, ruleset } = setPosition(position, 0, 0).battle;
    expect(ruleset.combat.saveChance(state.profiles[1], 1)).toBeCloseTo(0.3);
  });

  it.each([
    [4, 0.5],
    [8, 0.9],
  ])('a model of discipline %i leaves with a chance of %f, as forecast, or stays shaken', (discipline, chance) => {
    const position = at([['Swordsman', 10, 10, figures({ discipline })]], [['Swordsman', 10, 11.05]]);
    const leave = (game) => play(game, towards(10, 1));
    expectMean(position, (game) => leave(game).own[0].shape.y === 4, chance);
    expectMean(position, (game) => eventsOf(leave(game), 'shaken').length, 1 - chance);
    expect(once(position, leave).toll.chance).toBeCloseTo(chance);
  });
});

describe('a move', () => {
  const across = (kind) => ({ terrain: [{ kind, x: 24, y: 14, width: 46, depth: 2 }] });

  it.each([
    ['is twice its speed at a run', ['Captain', 10, 10], {}, 12],
    ['is the same with one wound', ['Captain', 10, 10, { damage: 1 }], {}, 12],
    ['loses 1" of speed to two', ['Captain', 10, 10, { damage: 2 }], {}, 10],
    ['loses 3" to rough ground', ['Captain', 10, 10], across('rough'), 9],
    ['of a Flyer loses nothing to it', ['Winged raider', 10, 10], across('rough'), 18],
    ['of a Flyer crosses a building', ['Winged raider', 10, 10], across('obstruction'), 18],
  ])('%s', (_, model, more, inches) => {
    const game = once(at([model], [FAR], more), (set) => play(set, towards(10, 40)));
    expect(game.own[0].shape.y - 10).toBeCloseTo(inches);
  });

  it('may follow a shot, which then has no bonus for standing still', () => {
    const position = at([['Archer', 10, 10]], [dummy(10, 28)]);
    const withdraw = (game) =>
      play(
        game,
        (moves, orders) => {
          moves.giveGround(orders, { x: 10, y: 28 });
          if (!moves.afterFighting) orders.items[0].gait = 'withdraw';
        },
        { shoots: true },
      );
    expectMean(position, (game) => wounds(withdraw(game), 1), 0.3);
    expect(once(position, withdraw).moves).toMatchObject([{ order: 'withdraw', y: 4 }]);
  });

  it('of cavalry is on a 1" by 2" base, and the model keeps its size of 2', () => {
    const charge = (y) => once(at([['Rider', 10, 10]], [dummy(10, y)]), fight).events.length;
    // Half of each base's depth, and a charge of 10" + 2".
    expect([charge(23.5), charge(23.6)]).toEqual([1, 0]);
    const position = at([['Swordsman', 24, 18]], [['Rider', 24, 24, { damage: 1 }]]);
    expect(setPosition(position, 0, 0).armies[1][0]).toMatchObject({ width: 1, depth: 2, size: 2 });
    expectMean(position, (game) => fight(game).points[0], 2 * 0.5);
  });
});

it('an army list takes a cavalry base from the roster, or from its own mounted column', () => {
  const { system, roster } = findScenario(DISK, scenario);
  const read = (rows) =>
    readArmy({ name: 'list.csv', text: `name,mounted\n${rows}` }, system.pieces, 'Warlord', undefined, { roster });
  const bases = read('Rider,\nRider,no\nSwordsman,Yes\nBrute,').map(({ width, depth, size }) =>
    [width, depth, size].join(),
  );
  expect(bases).toEqual(['1,2,2', '1.5,1.5,2', '1,2,1', '1.5,1.5,2']);
  expect(() => read('Rider,horse')).toThrow('list.csv:2: mounted: found "horse", expected yes, no or nothing.');
});

describe('a spell', () => {
  it('Heal (2) takes off a wound for each 5 or more on two d10, within 6"', () => {
    const patient = (y) =>
      at(
        [
          ['Healer', 10, 10],
          ['Monster', 10, y, { damage: 4 }],
        ],
        [FAR],
      );
    expectMean(patient(17.4), (game) => 4 - wounds(cast(game), 1), 2 * 0.6);
    expect(once(patient(17.4), cast).forecast.mean).toBeCloseTo(2 * 0.6);
    expect(once(patient(17.6), cast).events.filter(({ target }) => target === 'a2')).toEqual([]);
  });

  it('Blast strikes all within 1" of its target', () => {
    const game = once(at([['Sorcerer', 10, 2]], [dummy(10, 14), dummy(10, 15.9), dummy(12.1, 15.9)]), cast);
    expect(game.events.map(({ target }) => target)).toEqual([game.enemy[0].id, game.enemy[1].id]);
  });
});

describe("poison, as in The Platform's third example,", () => {
  const stab = (y) => at([['Skirmisher', 24, y - 5, figures({ melee: 30 })]], [dummy(24, y, { health: 2 }), FAR]);

  it('waits for the end of the round, though its victim activates first', () => {
    const deaths = trials(stab(24), 0, 40, (game) => {
      const order = ({ piece }) => new Orders().add(piece, game.battle.state.position.shapes[piece], 'halt');
      return !fight(game).reply({ ...IDLE, order }).enemy[0].alive;
    });
    expect(deaths).not.toContain(true);
  });

  it('is then a roll that can be passed, and a death on the platform earns carnage', () => {
    expectMean(stab(24), (game) => endRound(fight(game)).points[0], 0.9 * 0.5);
    expectMean(stab(10), (game) => endRound(fight(game)).points[0], 0);
  });

  it('is rolled for in the last round too', () =>
    expectMean({ ...stab(24), round: 5 }, (game) => endRound(fight(game)).finish()[0], 0.9 * 0.5));
});

describe('troops', () => {
  it('are a leader with soldiers, or a monster or hero alone', () => {
    const types = ['warlord', 'leader', 'monster', 'hero', ...Array(8).fill('soldier')];
    const army = types.map((type) => ({ type, models: 1 }));
    expect(troopsOf(army, 0, rulesOf(scenario).battle)).toEqual([[0, 4, 5, 6, 7], [1, 8, 9, 10, 11], [2], [3]]);
  });

  it.each([
    ['Captain', 1],
    ['Warlord', 2],
  ])('have a card each, and one more for a Tactician: a %s has %i', (name, cards) => {
    const { battle } = setPosition(at([[name, 10, 10]], [FAR]), 0, 0);
    openRound(battle.field);
    expect(battle.state.deck.filter((card) => card !== SCENARIO_CARD).sort()).toEqual([...Array(cards).fill(0), 1]);
  });

  it.each([0, 1])('are picked by the player whom a card names, once a round: troop %i first', (pick) => {
    const game = setPosition(
      at(
        [
          ['Captain', 10, 10],
          ['Captain', 20, 10],
        ],
        [FAR],
      ),
      0,
      0,
    );
    const { battle } = game;
    Object.assign(battle.state, { troops: [[0], [2], [1]], deck: [1, 0, 0, 0], round: 2 });
    const acted = [];
    const order = ({ piece }) =>
      acted.push(piece) && new Orders().add(piece, battle.state.position.shapes[piece], 'halt');
    times(3, () => battle.playTurn([playerOf(battle, { ...IDLE, order, pickTroop: () => pick })]));
    expect(acted).toEqual([pick, 1 - pick]);
  });
});

describe('steady', () => {
  const rest = (x, y) => ['Rabble', x, y, figures({ speed: 0 }, { cost: 800 })];
  const isOn = ({ shape }) => Math.hypot(shape.x - 24, shape.y - 24) <= 60 / 25.4;
  /** One troop can run onto the empty platform, and another has a charge on the flank. */
  const choice = {
    scenario,
    own: [['Sergeant', 23, 13], ['Swordsman', 25, 13], ['Sergeant', 5, 20], ['Swordsman', 7, 20], rest(1, 1)],
    enemy: [['Swordsman', 5, 26], ['Swordsman', 7, 26], rest(47, 47)],
  };
  function activate(game, cardsDrawn) {
    const { state } = game.battle;
    const own = state.troops[game.side];
    // Which of the two is offered first changes with the seed.
    const two = [own.slice(0, 2), own.slice(2, 4)];
    state.troops[game.side] = two[state.game % 2];
    state.troops.push(two[1 - (state.game % 2)], own.slice(4));
    state.cardsDrawn = cardsDrawn;
    return game.play();
  }

  it('activates the troop that takes the platform, while its cards are to come', () =>
    expect(solved(choice, (game) => activate(game, 0).own.some(isOn))).toBeGreaterThanOrEqual(0.9));

  it('activates the troop that can charge, once they are drawn', () =>
    expect(solved(choice, (game) => eventsOf(activate(game, 2), 'melee').length > 0)).toBeGreaterThanOrEqual(0.9));

  /** A step back takes the archer out of the rider's charge, but would also put the rider beyond its bow. */
  const bow = (enemy) => ({
    scenario,
    set: { possession_vp: 0, carnage_vp: 0 },
    own: [['Archer', 6, 10, figures({ range: 12 })]],
    enemy: [enemy],
  });
  const orders = (game) => eventsOf(game.play(), 'shot').length > 0 && game.moves.map(({ order }) => order).join();

  it('shoots and then moves, to get out of a charge', () =>
    expect(solved(bow(['Rider', 6, 22]), (game) => orders(game) === 'withdraw')).toBeGreaterThanOrEqual(0.9));

  it('stands to shoot at what cannot reach it', () =>
    expect(solved(bow(['Spearman', 6, 22]), (game) => orders(game) === '')).toBeGreaterThanOrEqual(0.9));
});

describe('the referee notices', () => {
  const engine = engineOf({ scenarios: [scenario] });
  const { rules } = engine.arms[0];
  const traces = [];
  const legal = new Set();
  const recast = (unit) => (trace) => {
    for (const piece of trace.pieces) piece.unit = unit;
  };
  const each = (list, kind, change) => (trace) => {
    for (const moment of trace.moments)
      for (const item of moment[list] ?? []) if ((item.order ?? item.type) === kind) change(item, moment);
  };
  const events = (kind, change) => each('events', kind, change);
  const becomes = (type) => (event) => Object.assign(event, { type });

  it.each([
    ['survives without being Tough', recast({ special: '' })],
    ['attacks out of range', recast({ special: '' })],
    ['passes through', recast({ special: '' })],
    ['uses Blast, which it does not have', recast({ special: '' })],
    ['uses Heal, which it does not have', recast({ special: '' })],
    ['poison that it does not have', recast({ effect: '' })],
    ['burns without being alight', recast({ effect: '' })],
    ['does not roll for its poison', recast({ effect: 'poison' })],
    ['dies with', recast({ health: 9 })],
    ['lives with', recast({ health: 1 })],
    ['before the end of the round', events('poison', (_, moment) => Object.assign(moment, { side: 'a' }))],
    ['more than its own attacks', events('strike-back', (event) => event.attacks++)],
    ['did not attack it', events('melee', becomes('hazard'))],
    ['is shaken outside melee', events('shot', becomes('shaken'))],
    ['by Heal', events('heal', (event) => event.healed++)],
    ['on a advance', each('moves', 'run', (move) => Object.assign(move, { order: 'advance' }))],
    ['withdraws without a bow', each('moves', 'run', (move) => Object.assign(move, { order: 'withdraw' }))],
    ['leaves melee on a run', each('moves', 'advance', (move) => Object.assign(move, { order: 'run' }))],
    ['slow ground', (trace) => trace.terrain.push({ kind: 'rough', shape: { x: 24, y: 24, diameter: 20 } })],
  ])('"%s"', (fault, plant) => {
    const game = times(30, (number) => number).find((number) => {
      traces[number] ??= JSON.stringify(engine.trace(0, number));
      const trace = JSON.parse(traces[number]);
      plant(trace);
      return faultsIn(trace, rules).some((found) => found.includes(fault));
    });
    expect(game).toBeDefined();
    if (!legal.has(game)) expect(faultsIn(JSON.parse(traces[game]), rules)).toEqual([]);
    legal.add(game);
  });
});
