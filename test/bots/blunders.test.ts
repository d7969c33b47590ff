// Moves that gain nothing, and that no player would make. Each is checked under every temperament.
import { describe, expect, it } from 'vitest';
import { overlap } from '../../src/base/geometry/distance.js';
import { circle } from '../../src/base/geometry/shape.js';
import { solved, struck } from '../support/set-position.js';

/** Stands for the rest of the armies, so that each unit is its usual share of the game. */
const REST = ['Siege engine', 2, 46, { cost: 3000, profile: { speed: 0, shots: 0 } }];
/** The same in a corner of each side's own, and not worth going for. */
const BYSTANDER = { cost: 1500, profile: { speed: 0, shots: 0, waver: 0, rout: 9000 } };
const OURS = ['Siege engine', 2, 2, BYSTANDER];
const THEIRS = ['Siege engine', 70, 46, BYSTANDER];
const WINGS = [14, 58].map((x) => ['Spear regiment', x, 40]);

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

  it("does not send a dear flier alone into a horde's front", () => {
    const position = (facing) => ({
      scenario: 'dominate',
      own: [['Winged beast', 36, 14], ['Shield regiment', 30, 17], ['Shield regiment', 42, 17], OURS],
      enemy: [['Zealot horde', 36, 33, { facing }], ...WINGS, THEIRS],
    });
    const faceOf = (game) => struck(game.play(), game.own[0])?.face;
    sure(position(180), (game) => faceOf(game) === undefined);
    sure(position(0), (game) => faceOf(game) === 'rear');
  });

  it.each(['Standard bearer', 'Grave caller'])('keeps a %s out of a melee that its blow cannot sway', (hero) => {
    const own = [[hero, 40, 19], ['Guard regiment', 35, 17], OURS];
    sure({ scenario: 'dominate', round: 3, own, enemy: [['Levy horde', 37, 25], ...WINGS, THEIRS] }, (game) => {
      const [helper, guard] = game.play().own;
      return !struck(game, helper) && helper.gapTo(guard) <= 6;
    });
  });

  it('lifts loot that it can reach, ahead of a slower friend', () => {
    const own = [['Knight regiment', 36, 17], ['Shield regiment', 46, 12], OURS];
    const position = {
      scenario: 'loot',
      round: 4,
      markers: { centre: [[36, 24]], loot: [] },
      own,
      enemy: [...WINGS, THEIRS],
    };
    sure(position, (game) => game.play().own[0].carries === 1);
  });

  it('brings archers out from behind a house, where their strength scores', () => {
    const position = {
      scenario: 'invade',
      set: { extra_round: 0 },
      round: 3,
      terrain: [{ kind: 'obstruction', x: 36, y: 15, width: 7, depth: 4 }],
      own: [['Archer regiment', 36, 10], OURS],
      enemy: [['Shield regiment', 44, 34, { profile: { speed: 0 } }], THEIRS],
    };
    sure(position, (game) => game.play(4).finish()[0] === 2);
  });

  it('does not charge alone with a carrier that could lose its loot by it', () => {
    const position = (loot) => ({
      scenario: 'loot',
      round: 4,
      markers: { centre: [[36, 24, loot]], loot: [] },
      own: [['Zealot regiment', 36, 20, { damage: 5 }], OURS],
      enemy: [['Shield regiment', 36, 32.5], THEIRS],
    });
    const charges = (game) => struck(game.play(), game.own[0]) !== undefined;
    sure(position({ carrier: ['own', 0] }), (game) => !charges(game));
    sure(position({ carrier: ['enemy', 0] }), charges);
  });

  it('screens a hurt unit with a cheap one', () => {
    // The hounds could do more harm to the levy, but the brutes would finish the guards.
    const position = {
      scenario: 'kill',
      round: 3,
      own: [['Hound pack', 43, 14], ['Guard regiment', 34, 19.5, { damage: 8, profile: { speed: 0 } }], OURS],
      enemy: [['Brute horde', 36, 30], ['Levy regiment', 52, 28], THEIRS],
    };
    sure(position, (game) => game.play().reply().own[1].alive);
  });

  it('goes to the far edge of a small zone that its friends are making for', () => {
    const crowd = [18, 20, 22, 24, 26, 28, 30].flatMap((x) => [7, 9, 11, 13].map((y) => ['Swordsman', x, y]));
    const enemy = [20, 22, 24, 26, 28].map((x) => ['Swordsman', x, 38]);
    const own = [['Swordsman', 24, 16], ...crowd];
    sure({ scenario: 'the-platform', round: 1, own, enemy }, (game) => {
      const { x, y } = game.play().own[0].shape;
      return y > 25.5 && Math.hypot(x - 24, y - 24) < 60 / 25.4;
    });
  });

  it('does not send its warlord alone to that edge', () => {
    const crowd = [18, 20, 22, 24, 26, 28, 30].flatMap((x) => [5, 7, 9, 11].map((y) => ['Swordsman', x, y]));
    const enemy = [20, 22, 24, 26, 28].map((x) => ['Swordsman', x, 38]);
    const own = [['Mounted warlord', 24, 13], ...crowd];
    sure({ scenario: 'the-platform', round: 1, own, enemy }, (game) => {
      const { x, y } = game.play().own[0].shape;
      return y < 24 && Math.hypot(x - 24, y - 24) < 60 / 25.4;
    });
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
