// `sharp` is `level` with a search. Given weights that lose a position, only its rehearsals can find the way to win it.
import { describe, expect, it } from 'vitest';
import { fixture } from '../../support/project.js';
import { trials } from '../../support/set-position.js';

const HEEDLESS = { scenario: 0.001, clock: false };

/** In the last turn, a short walk one way scores, and an enemy who is not worth chasing stands the other way. */
const POSITIONS = {
  'Kings of War': {
    scenario: 'dominate',
    set: { extra_round: 0 },
    round: 6,
    own: [['Shield regiment', 20, 24, { facing: 0 }]],
    enemy: [['Levy regiment', 8, 38]],
  },
  Warmachine: {
    scenario: 'scenic-steamroller',
    round: 7,
    terrain: [{ kind: 'rough', token: 'solo', x: 30, y: 24, diameter: 4 }],
    own: [
      ['Battle mage', 6, 3],
      ['Scout', 22, 22],
    ],
    enemy: [
      ['Battle mage', 4, 45],
      ['Scout', 6, 36],
    ],
  },
  Warlord: {
    scenario: fixture('scenarios/last-stand.yaml'),
    round: 5,
    own: [['Swordsman', 17, 24]],
    enemy: [['Swordsman', 3, 40]],
  },
};

describe.each(Object.entries(POSITIONS))('in %s, with weights that hardly heed the scenario', (_, position) => {
  const margins = (bot) =>
    [0, 1].flatMap((side) =>
      trials({ ...position, bot, weights: HEEDLESS }, side, 4, (game) => {
        const [own, enemy] = game.play().finish();
        return own - enemy;
      }),
    );

  it('level walks away from the winning point, and sharp takes it', () => {
    expect(margins('level').filter((margin) => margin > 0)).toEqual([]);
    expect(margins('sharp').filter((margin) => margin <= 0)).toEqual([]);
  });
});
