// Each position has a control: the same pieces, with the token, the danger or the knowledge elsewhere.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { engineOf, scratch } from '../support/project.js';
import { solved, struck } from '../support/set-position.js';

const sure = (position, test) => expect.soft(solved(position, test)).toBeGreaterThanOrEqual(0.9);
const FAR_OFF = [['Shield troop', 36, 46]];
const heldBy = (...carrier) => [0, 0, { carrier }];
const loot = (markers, more) => ({
  scenario: 'loot',
  set: { extra_round: 0 },
  markers: { centre: [], loot: markers },
  ...more,
});

describe('steady, with tokens', () => {
  it.each([24, 48])('fetches loot that lies at x = %i', (x) => {
    const position = loot([[x, 24]], { own: [['Shield regiment', 36, 12]], enemy: FAR_OFF });
    sure(position, (game) => game.play(3).own[0].carries === 1);
    sure({ ...position, bot: 'brawler' }, (game) => game.play(3).own[0].carries === 0);
  });

  it.each([0, 1])('hunts the carrier, when that is enemy %i of two alike', (k) => {
    const enemy = [30, 42].map((x) => ['Shield troop', x, 27]);
    const position = loot([heldBy('enemy', k)], { round: 4, own: [['Knight regiment', 36, 15]], enemy });
    sure(position, (game) => struck(game.play(), game.own[0])?.target === game.enemy[k].id);
  });

  it.each([0, 1])('guards the carrier, when that is friend %i of two in like danger', (k) => {
    const own = [
      ['Shield troop', 24, 17],
      ['Shield troop', 48, 17],
      ['Knight regiment', 36, 14],
    ];
    const enemy = [27, 45].map((x) => ['Guard regiment', x, 24]);
    const position = loot([heldBy('own', k)], { round: 4, own, enemy });
    sure(position, (game) => struck(game.play(), game.own[2])?.target === game.enemy[k].id);
  });

  it('keeps a carrier out of a fight that it would take with no token', () => {
    const pieces = { round: 5, own: [['Shield regiment', 36, 14]], enemy: [['Guard regiment', 36, 26, { damage: 4 }]] };
    sure(loot([heldBy('own', 0)], pieces), (game) => !struck(game.play(), game.own[0]));
    sure(loot([heldBy('enemy', 0)], pieces), (game) => struck(game.play(), game.own[0]));
  });

  it('carries a counter into the enemy half, if it pays more there', () => {
    const position = (away_vp) => ({
      scenario: 'push',
      set: { extra_round: 0, away_vp },
      rolls: { each: 1 },
      round: 3,
      markers: { centre: [], own: [heldBy('own', 0)] },
      own: [['Shield regiment', 60, 14]],
      enemy: [['Shield troop', 4, 4]],
    });
    sure(position(2), (game) => game.play(4).finish()[0] === 2);
    sure(position(1), (game) => game.play(4).own[0].shape.y < 24);
  });

  it.each([
    ['if(own_half, 1, 2)', 14],
    ['if(own_half, 2, 1)', 34],
  ])('carries a token that is worth %s out of the half where it pays less', (worth, y) => {
    const scoring = [{ when: 'game-end', hold: { flag: worth }, holder: 'carrier' }];
    const rules = { setup: [{ place: 'flag', count: 1 }], tokens: { flag: { carrier_has: 'Laden' } }, scoring };
    const text = JSON.stringify({ format: 1, id: 'own', system: 'kings-of-war', ...rules });
    const position = {
      scenario: join(scratch({ 'own.yaml': text }), 'own.yaml'),
      set: { extra_round: 0 },
      round: 3,
      markers: { flag: [[60, y, { carrier: ['own', 0] }]] },
      own: [['Shield regiment', 60, y, { facing: y < 24 ? 0 : 180 }]],
      enemy: [['Shield troop', 4, 4]],
    };
    sure(position, (game) => game.play(4).finish()[0] === 2);
  });

  it('gives no unit more counters than it could score', () => {
    const [{ game }] = engineOf({ scenarios: ['push'], set: { counters: 6, strength_limit: true } }).arms;
    const { battle, bots } = game;
    for (let number = 0; number < 5; number++) {
      game.begin(number);
      battle.playTurn(bots);
      const { position } = battle.state;
      const loads = [0, 1]
        .flatMap((side) => position.onTableOf(side))
        .map((i) => [battle.field.tokens.carriedBy(i).length, position.strength[i]]);
      expect(loads.reduce((sum, [carried]) => sum + carried, 0)).toBe(12);
      expect(loads.filter(([carried, strength]) => carried > strength)).toEqual([]);
    }
  });
});

describe('steady, with markers', () => {
  it('burns a marker that it would lose, and keeps one that it would hold', () => {
    const position = (x, y) => ({
      scenario: 'salt-the-earth',
      set: { extra_round: 0 },
      round: 6,
      first: true,
      markers: { centre: [], marker: [[36, 20]] },
      own: [['Shield troop', 36, 19]],
      enemy: [
        ['Guard regiment', x, y],
        ['Guard regiment', x + 7, y],
      ],
    });
    const burnt = (game) => !game.play().marker('marker 1');
    sure(position(33, 29), burnt);
    sure(position(5, 44), (game) => !burnt(game));
  });

  // Its own marker is worth 1. The enemy laid 2, 1, 1, 0 and 0, and two of those are face up, out of reach.
  it.each([
    ['face-down one, when both blanks have shown', [0, 0], [1, 1, 2], 1],
    ['known one, when the 2 and a 1 have shown', [2, 1], [1, 0, 0], -1],
  ])('goes for the likelier marker: the %s', (_, shown, hidden, way) => {
    for (const flank of [1, -1]) {
      const worths = [...hidden, ...shown];
      const places = [
        [36 + 9 * flank, 20],
        [4, 45],
        [20, 45],
        [52, 45],
        [68, 45],
      ];
      const theirs = places.map(([x, y], k) => [x, y, { by: 'enemy', worth: worths[k], revealed: k > 2 }]);
      const position = {
        scenario: 'fools-gold',
        set: { extra_round: 0, reveal_round: 6 },
        round: 5,
        markers: { bluff: [[36 - 9 * flank, 20, { by: 'own', worth: 1 }], ...theirs] },
        own: [['Shield regiment', 36, 10]],
        enemy: [['Shield troop', 36, 46]],
      };
      sure(position, (game) => (game.play(2).own[0].shape.x - 36) * flank * way > 3);
    }
  });
});
