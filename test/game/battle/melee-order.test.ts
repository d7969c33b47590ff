// Kings of War settles one melee, or one nerve test for shots, before the next.
import { describe, expect, it } from 'vitest';
import { Orders } from '../../../src/game/battle/order.js';
import { NO_ACTION } from '../../../src/game/battle/question.js';
import { NO_ONE } from '../../../src/game/position.js';
import { setPosition, trials } from '../../support/set-position.js';

const DEPTH = 40 / 25.4;
const unit = (special, x, y, { damage, facing, ...profile } = {}) => [
  'Archer troop',
  x,
  y,
  { damage, facing, profile: { attacks: 40, shots: 40, melee: 2, ranged: 2, ...profile, special } },
];

/** Each own piece charges, or shoots at, the enemy that `targets` gives it. */
function attack(game, targets, { shoots, option, act = () => NO_ACTION } = {}) {
  const enemyOf = (piece) => (targets[piece] === undefined ? NO_ONE : game.own.length + targets[piece]);
  const asked = [];
  game.play(1, {
    activate: ([piece]) => piece,
    order(moves) {
      const orders = new Orders();
      if (!shoots && !moves.afterFighting && enemyOf(moves.piece) !== NO_ONE)
        moves.charge(orders, enemyOf(moves.piece), true);
      const charge = orders.items.slice(0, orders.count).find((order) => moves.check(order));
      return charge ?? orders.add(moves.piece, game.battle.state.position.shapes[moves.piece], 'halt');
    },
    act,
    target: (piece) => (shoots ? enemyOf(piece) : NO_ONE),
    option(question) {
      asked.push(question);
      return option?.(question);
    },
  });
  return asked;
}

describe.each([
  ['melees', false],
  ['tests for shots', true],
])('the order of %s', (_, shoots) => {
  // Both enemies rout on anything but a double 1.
  const position = {
    scenario: 'dominate',
    jitter: 0,
    own: [unit('', 32, 14), unit('', 40, 14)],
    enemy: [unit('', 32, 20, { damage: 40 }), unit('Inspiring', 40, 20, { damage: 30 })],
  };
  /** How often the plain unit tested, in the games in which its inspiring friend routed. */
  const testsOfPlain = (option) =>
    trials(position, 0, 10, (game) => {
      attack(game, [0, 1], { shoots, option });
      const tests = game.events.filter(({ type, target }) => type === 'nerve' && target === game.enemy[0].id);
      return game.enemy[1].alive || tests[0].roll === 2 ? [] : tests.length;
    }).flat();

  it("is the attacker's choice, and usually takes an inspiring unit first", () => {
    const asked = attack(setPosition(position, 0, 0), [0, 1], { shoots });
    expect(asked).toMatchObject([{ side: 0, options: [2, 3], usual: 1 }]);
  });

  it('decides whether a friend is still inspired', () => {
    expect(new Set(testsOfPlain(() => 1))).toEqual(new Set([1]));
    expect(new Set(testsOfPlain(() => 0))).toEqual(new Set([2]));
  });
});

it('two chargers on one unit both strike before its one test', () => {
  const game = setPosition(
    {
      scenario: 'dominate',
      jitter: 0,
      own: [unit('', 33.5, 14), unit('', 50, 14), unit('', 38.5, 14)],
      enemy: [unit('', 36, 20), unit('', 50, 20, { rout: 30 })],
    },
    0,
    0,
  );
  attack(game, [0, 1, 0]);
  const [first, second] = game.enemy.map(({ id }) => id);
  expect(game.events.map(({ type, target }) => `${type} ${target}`)).toEqual([
    ...[`melee ${first}`, `melee ${first}`, `nerve ${first}`],
    ...[`melee ${second}`, `nerve ${second}`],
  ]);
});

it('a unit that is shot and then met by a surge tests only after the melee', () => {
  const game = setPosition(
    {
      scenario: 'dominate',
      jitter: 0,
      own: [unit('', 26, 21, { facing: -90 }), unit('Surge (30)', 36, 12), unit('Shambling', 36, 19 - DEPTH)],
      enemy: [unit('', 36, 21)],
    },
    0,
    0,
  );
  attack(game, [0], { shoots: true, act: () => 0 });
  expect(game.events.map(({ type }) => type)).toEqual(['shot', 'action', 'melee', 'nerve']);
});

it.each([
  ['Phalanx', 'pivots too much'],
  ['Ensnare', 'pivots too much'],
  ['', undefined],
])('a nimble unit that [%s] has disordered, on a second pivot: %s', (special, fault) => {
  const enemy = [unit('Nimble', 36, 20, { waver: 0, rout: 99 })];
  const game = setPosition({ scenario: 'dominate', jitter: 0, own: [unit(special, 36, 14)], enemy }, 0, 0);
  attack(game, [0]);
  const { state, ruleset } = game.battle;
  // The charger is taken out of the way.
  state.position.shapes[0].moveTo(10, 10);
  state.position.settle(0);
  ruleset.movement.take(1);
  const order = new Orders().add(1, game.enemy[0].shape, 'advance');
  order.via.face(90);
  order.end.moveTo(order.via.x - 4, order.via.y).face(0);
  expect(ruleset.movement.faultIn(order)).toBe(fault);
});
