// Moves that gain nothing, and that no player would make. Each is checked under every temperament.
import { describe, expect, it } from 'vitest';
import { overlap } from '../../src/base/geometry/distance.js';
import { circle } from '../../src/base/geometry/shape.js';
import { solved, struck } from '../support/set-position.js';

/** Stands for the rest of the armies, so that each unit is its usual share of the game. */
const REST = ['Siege engine', 2, 46, { cost: 3000, profile: { speed: 0, shots: 0 } }];

describe.each(['wary', 'level', 'bold'])('%s', (bot) => {
  const sure = (position, test) => expect(solved({ ...position, bot }, test)).toBeGreaterThanOrEqual(0.9);

  it('does not charge alone into a line on turn 1', () => {
    const foot = [20, 28, 44, 52].map((x) => ['Shield regiment', x, 9]);
    const line = [24, 30, 36, 42, 48].map((x) => ['Guard regiment', x, 36]);
    const own = [['Winged beast', 36, 15], ...foot];
    const charges = (game) => struck(game.play(), game.own[0]) !== undefined;
    sure({ scenario: 'dominate', round: 1, first: true, own, enemy: line }, (game) => !charges(game));
    // The charge is there to be made: it is taken against a unit that has no friends.
    sure({ scenario: 'dominate', round: 1, first: true, own, enemy: [['Archer troop', 36, 35]] }, charges);
  });

  it('leaves no home square empty when it has units to spare', () => {
    // Six units stand in the enemy's middle square, which one would hold, and the enemy has one unit left in a corner.
    const spare = [29, 36].flatMap((y) => [29, 36, 43].map((x) => ['Shield regiment', x, y]));
    const enemy = [['Siege engine', 68, 45, { profile: { shots: 0 } }]];
    sure({ scenario: 'control', set: { extra_round: 0 }, round: 2, own: [...spare, REST], enemy }, (game) => {
      const home = game.play(5).own.filter(({ shape }) => shape.y < 24);
      return new Set(home.map(({ shape }) => Math.floor(shape.x / 24))).size === 3;
    });
  });

  it.each([
    ['walks out of', 24, 10],
    ['does not stop in', 24, 3],
  ])('has a caster that %s a hazard', (_, x, y) => {
    const position = {
      scenario: 'scenic-steamroller',
      terrain: [{ kind: 'hazard', x: 24, y: 11, diameter: 7 }],
      own: [
        ['Battle mage', x, y, { cost: 50 }],
        ['Heavy warjack', 20, 20],
        ['Line warjack', 28, 20],
      ],
      enemy: [
        ['War leader', 24, 44, { cost: 50 }],
        ['Line warjack', 24, 40],
      ],
    };
    sure(position, (game) => !overlap(game.play().own[0].shape, circle(24, 11, 3.5)));
  });
});
