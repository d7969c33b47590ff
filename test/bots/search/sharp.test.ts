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

describe('how many rehearsals it plays', () => {
  /** Each rehearsal imagines the battle once, and so does getting ready for them. */
  function rehearsals(position) {
    const [count] = trials({ ...position, bot: 'sharp' }, 0, 1, (game) => {
      const [view] = game.battle.views;
      const imagine = view.imagine.bind(view);
      let imagined = 0;
      view.imagine = (...how) => {
        imagined++;
        imagine(...how);
      };
      game.play();
      return imagined - 1;
    });
    return count;
  }

  /** It holds the only zone, and the enemy is too far off to matter. */
  const settled = { ...POSITIONS.Warlord, own: [['Swordsman', 24, 24]], enemy: [['Swordsman', 1, 47]] };

  it('is one for each of its six plans where they all come out alike', () => {
    expect(rehearsals(settled)).toBe(6);
  });

  it('is only those of its first three plans where cards order play, before the last round', () => {
    expect(rehearsals({ ...settled, round: 4 })).toBe(3);
  });

  it('is more where one plan wins and another does not', () => {
    expect(rehearsals({ ...POSITIONS.Warlord, weights: HEEDLESS })).toBeGreaterThan(6);
  });
});
