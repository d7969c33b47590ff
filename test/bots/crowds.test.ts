// In a crowd a piece thinks only of the enemies that are nearest, and the table's terrain is looked up in a grid.
import { expect, it } from 'vitest';
import { engineOf, times } from '../support/project.js';
import { faultsIn } from '../support/referee.js';
import { solved, struck } from '../support/set-position.js';

it.each([
  ['dominate', { army_points: 9000, width: 200, depth: 60, terrain_count: 70, rounds: 4, extra_round: 0 }],
  ['scenic-steamroller', { army_points: 225, width: 84, depth: 48, terrain_square: 30, rounds: 3 }],
  ['the-platform', { army_points: 3000, width: 84, terrain_count: 20, rounds: 2 }],
])('a large battle of %s is fought, and is legal', (scenario, set) => {
  const engine = engineOf({ scenarios: [scenario], set });
  const trace = JSON.parse(JSON.stringify(engine.trace(0, 0)));
  const { position } = engine.arms[0].game;
  expect(position.count).toBeGreaterThan(80);
  expect(times(position.count, (i) => position.destroyed[i]).filter(Boolean).length).toBeGreaterThan(4);
  expect(faultsIn(trace, engine.arms[0].rules)).toEqual([]);
});

it('a warjack charges a dying caster, though ninety other enemies are nearer', () => {
  // They stand in a block behind it, out of its reach, and cannot move or strike.
  const harmless = { cost: 1, profile: { speed: 0, attacks: 0, shots: 0 } };
  const others = times(90, (k) => ['Scout', 24 + 1.3 * ((k % 15) - 7), 15.5 - 1.3 * Math.floor(k / 15), harmless]);
  const position = {
    scenario: 'scenic-steamroller',
    jitter: 0,
    own: [
      ['Heavy warjack', 24, 20, { profile: { speed: 14 } }],
      ['Battle mage', 2, 46, { profile: { speed: 1, boosts: 30 } }],
    ],
    enemy: [['Battle mage', 24, 37, { damage: 12, profile: { boosts: 0 } }], ...others],
  };
  const charges = (game) => struck(game.play(), game.own[0])?.target === game.enemy[0].id;
  expect(solved(position, charges, 2)).toBe(1);
});
