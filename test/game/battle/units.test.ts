// A unit's one order, and the choices that come up in the middle of an attack.
import { describe, expect, it } from 'vitest';
import { Orders } from '../../../src/game/battle/order.js';
import { IllegalAnswer } from '../../../src/game/battle/question.js';
import { playerOf } from '../../support/script.js';
import { scripted, setPosition } from '../../support/set-position.js';

const table = (own, enemy) => setPosition({ scenario: 'scenic-steamroller', jitter: 0, own, enemy }, 0, 0);
const FAR = ['Scout', 46, 46];
/** It misses only on a double 1, and kills whatever it hits. */
const DEADLY = { melee: 30, power: 40 };

/** Plays to the first order, and gives a way to write its moves by hand. */
function untilOrdered(game) {
  const { battle } = game;
  Object.assign(battle.state, { round: 2, deck: [0] });
  const players = Array(2).fill(playerOf(battle, scripted(game)));
  while (battle.question?.kind !== 'order') battle.step(players);
  return (piece, x, y) => {
    const order = new Orders().add(piece, battle.state.position.shapes[piece], 'advance');
    order.end.moveTo(x, y);
    return order.move;
  };
}

describe('a unit', () => {
  const PAIR = ['Swordsmen', 24, 10, { members: [[26, 10]] }];

  it('is asked for one order, which must move each of its models once', () => {
    const game = table([PAIR], [FAR]);
    const move = untilOrdered(game);
    expect(game.battle.question.pieces).toEqual([0, 1]);
    for (const moves of [[move(0, 24, 14)], [move(0, 24, 14), move(0, 26, 14)]])
      expect(() => game.battle.apply(moves)).toThrow(IllegalAnswer);
    game.battle.apply([move(1, 26, 14), move(0, 26, 10)]);
    expect(game.own.map(({ shape: { x, y } }) => [x, y])).toEqual([
      [26, 10],
      [26, 14],
    ]);
  });

  it('is asked again about a model whose place is not legal when its turn comes', () => {
    const game = table([PAIR], [FAR]);
    const move = untilOrdered(game);
    game.battle.apply([move(0, 25, 14), move(1, 25, 14)]);
    expect(game.battle.question).toMatchObject({ kind: 'order', pieces: [1] });
    expect(game.own[1].shape).toMatchObject({ x: 26, y: 10 });
  });

  it('moves all of its models before any strikes, and one whose target has died turns on another', () => {
    const game = table(
      [['Swordsmen', 22, 10, { members: [[28, 10]], profile: DEADLY }]],
      [['Levy', 25, 16, { members: [[26.4, 16]] }], FAR],
    );
    const order = (moves) => {
      const orders = new Orders();
      moves.charge(orders, 2, false);
      return orders.items.find((one) => moves.check(one));
    };
    game.play(1, { ...scripted(game), order });
    const [first] = game.battle.field.log.recorder.trace.moments;
    expect(first.moves).toHaveLength(2);
    const blows = game.events.filter(({ type }) => type === 'melee');
    expect(blows.map(({ by, target, boosted }) => [by, target, boosted])).toEqual([
      ['a1', 'b1', true],
      ['a2', 'b2', undefined],
    ]);
  });
});

describe('a player may go against the rule of thumb', () => {
  /** The first model strikes the first enemy, and questions `about` one matter get the answer `pick`. */
  function strike(game, about, pick) {
    const asked = [];
    const option = (question) =>
      question.about === about && asked.push(question) ? question.options.indexOf(pick(question)) : question.usual;
    game.play(1, { ...scripted(game, (moves, orders) => moves.charge(orders, game.own.length, false)), option });
    return asked;
  }
  const duellist = (profile) => ['Duellist', 24, 10, { profile: { attacks: 1, boosts: 0, special: '', ...profile } }];
  const dummy = ['Duellist', 24, 12, { profile: { defence: 5, armour: 10, health: 200, special: '' } }];

  it.each([
    ['boost both', 'buy no attack', 1],
    ['no boost', 'no boost', 3],
    ['no boost', 'buy no attack', 1],
  ])('in spending two points of focus: "%s" and then "%s" makes %i blows', (first, bought, blows) => {
    const game = table([duellist({ boosts: 2 })], [dummy]);
    strike(game, 'boosts', ({ options }) => (options.includes('buy no attack') ? bought : first));
    const events = game.events.filter(({ type }) => type === 'melee');
    expect(events.map(({ boosted }) => boosted ?? false)).toEqual(Array(blows).fill(first === 'boost both'));
  });

  it.each([2, 3])('in turning on model %i once its target is dead', (next) => {
    const game = table(
      [duellist({ ...DEADLY, attacks: 2 })],
      [
        [
          'Levy',
          24,
          12,
          {
            members: [
              [22.4, 11],
              [25.6, 11],
            ],
          },
        ],
      ],
    );
    expect(strike(game, 'next target', () => next)).toMatchObject([{ options: [2, 3] }]);
    expect(game.enemy.map(({ alive }) => alive)).toEqual([false, next !== 2, next !== 3]);
  });

  it.each([
    ['take it', 1],
    [2, 2],
    [3, 3],
  ])("in placing a hit on its warlock, in the enemy's turn: %s", (how, hurt) => {
    const beast = (x) => ['Light warbeast', x, 16, { profile: { health: 60 } }];
    const warlock = ['Armoured warlock', 24, 12, { profile: { health: 60 } }];
    const game = table([duellist({ melee: 30, power: 25 })], [warlock, beast(20), beast(28)]);
    expect(strike(game, 'hit', () => how)).toMatchObject([{ side: 1, piece: 1 }]);
    expect([1, 2, 3].filter((piece) => game.battle.state.damage[piece] > 0)).toEqual([hurt]);
  });
});
