// Spells that must hit an enemy, and then lower its defence or its armour.
import { describe, expect, it } from 'vitest';
import { DOWN } from '../../../src/game/battle/battlegroups/state.js';
import {
  caster,
  expectMean,
  hit,
  hurt,
  jack,
  off,
  often,
  once,
  solo,
  strip,
  table,
  turn,
} from '../../support/battlegroups.js';
import { scripted, trials } from '../../support/set-position.js';

const HEXER = caster('Fetter, Corrode, Blight', 10);
const AWAY = [solo('', off(7))];

describe('a hex hits, as rolled and as forecast,', () => {
  it.each([
    // 6 focus against defence 13.
    ["on 2d6 plus its caster's focus", [], AWAY, [], {}, 2, hit(7)],
    ['with a third die for a point more', [], AWAY, [], {}, 3, hit(7, 3)],
    ['less often in a forest', [], AWAY, [strip('forest', 17, 30)], {}, 2, hit(9)],
    ['less often in melee', [solo('', off(7), { x: 25.5 })], AWAY, [], {}, 2, hit(11)],
    ['against defence 5 if its target is down', [], AWAY, [], { 1: DOWN }, 2, hit(-1)],
    ['through an arc node', [jack('Arc Node', 20, { x: 27 })], [solo('', 29)], [], {}, 2, hit(7)],
  ])('%s', (_, friends, enemy, terrain, status, cost, chance) => {
    const target = 1 + friends.length;
    const played = often(table([HEXER, ...friends], enemy, { terrain }), { status, uses: [['Fetter', target, cost]] });
    expect(played[0].forecast.mean).toBeCloseTo(chance, 9);
    expectMean(
      played.map(({ events }) => events('action')[0].hits),
      chance,
    );
    for (const { dealt, focus } of played) expect([dealt, focus[0]]).toEqual([0, 6 - cost]);
  });
});

it.each([
  ['Fetter', 9.9, [], true],
  ['Fetter', 10.1, [], false],
  ['Blight', 7.9, [], true],
  ['Blight', 8.1, [], false],
  ['Fetter', 7, [strip('fog', 13, 14)], false],
])('%s at %f" through %j is offered: %s', (ability, inches, terrain, offered) => {
  const { left } = once(table([HEXER], [solo('', off(inches))], { terrain }), { uses: [[ability, 1]] });
  expect(left.length === 0).toBe(offered);
});

describe('a blow at a hexed model', () => {
  // The caster has reach enough to count as fighting its target, so that its friend's melee does not spoil its aim.
  const position = table(
    [solo('', 10), caster('Reach, Fetter, Corrode, Blight', off(0.4), { x: 26.5 })],
    [solo('', off(0.4))],
  );
  const PLAIN = hit(7) * hurt(-2);
  const took = ({ events }) => events('action')[0].hits > 0;

  it.each([
    ['Fetter', hit(5) * hurt(-2)],
    ['Corrode', hit(7) * hurt(0)],
    ['Blight', hit(5) * hurt(0)],
  ])('gains from %s if that hit, and only then', (ability, hexed) => {
    const played = often(position, { charges: true, uses: [[ability, 2]] });
    for (const one of played) expect(one.forecast.mean).toBeCloseTo(took(one) ? hexed : PLAIN, 9);
    expectMean(
      played.map(({ dealt }) => dealt),
      hit(7) * hexed + (1 - hit(7)) * PLAIN,
    );
  });

  it.each([
    ['Fetter that is kept up for a point', 'Fetter', [['Fetter', 2, 1]], hit(5) * hurt(-2), 5],
    ['Fetter that is not', 'Fetter', [], PLAIN, 6],
    ['Blight, which lasts a round and cannot be kept up', 'Blight', [['Blight', 2, 1]], PLAIN, 6],
  ])('a turn after %s', (_, ability, uses, mean, left) => {
    const later = trials(position, 0, 8, (game) => {
      if (!took(turn(game, { uses: [[ability, 2]] }))) return [];
      game.reply(scripted(game));
      return turn(game, { charges: true, uses });
    }).flat();
    expect(later.length).toBeGreaterThan(0);
    for (const { forecast, focus } of later) expect([forecast.mean, focus[1]]).toEqual([expect.closeTo(mean, 9), left]);
  });
});
