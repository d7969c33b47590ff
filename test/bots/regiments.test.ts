import { describe, expect, it } from 'vitest';
import { circle } from '../../src/base/geometry/shape.js';
import { mostlyIn } from '../../src/base/geometry/share.js';
import { keysFrom } from '../../src/base/random/stream.js';
import { BOTS } from '../../src/bots/bots.js';
import { weightsWith } from '../../src/bots/weights.js';
import { scripted, solved, struck } from '../support/set-position.js';

const CENTRE = circle(36, 24, 12);
const LAST_TURN = { set: { extra_round: 0 }, round: 6 };
const sure = (position, test) => expect(solved(position, test)).toBeGreaterThanOrEqual(0.9);

describe('steady, in Kings of War', () => {
  it('takes a flank charge over a front one', () => {
    const enemy = [
      ['Shield regiment', 31, 24],
      ['Shield regiment', 42, 26, { facing: 270 }],
    ];
    sure(
      { scenario: 'dominate', own: [['Knight regiment', 36, 13]], enemy },
      (game) => struck(game.play(), game.own[0])?.face === 'flank',
    );
  });

  it("stays out of a stronger unit's charge", () => {
    const position = { scenario: 'dominate', own: [['Shield troop', 36, 8]], enemy: [['Knight regiment', 36, 30]] };
    sure(position, (game) => !struck(game.play().reply(), game.enemy[0]));
    // The same position tests something: a bot that does not look walks in.
    expect(solved({ ...position, bot: 'rush' }, (game) => game.play().own[0].gapTo(game.enemy[0]) < 16)).toBe(1);
  });

  it("steps back out of a stronger unit's charge", () => {
    const position = { scenario: 'dominate', own: [['Shield troop', 36, 14]], enemy: [['Knight regiment', 36, 31.5]] };
    sure(position, (game) => !struck(game.play().reply(), game.enemy[0]));
  });

  it('marches on past knights that a friend holds in melee', () => {
    // So low a worth for armies makes each unit its usual share of the game.
    const position = (held) => ({
      scenario: 'dominate',
      weights: { material: 0.15 },
      set: { radius: 8, extra_round: 0 },
      round: 4,
      jitter: 0,
      own: [
        ['Zealot regiment', 36, 8, { damage: 4 }],
        ['Shield horde', held ? 36 : 8, 26.4],
      ],
      enemy: [['Knight horde', 36, 30]],
    });
    const marches = (game) => game.play().own[0].shape.y > 15;
    sure(position(true), marches);
    sure(position(false), (game) => !marches(game));
  });

  it('gangs up to break a unit', () => {
    const own = [
      ['Guard regiment', 32.5, 17],
      ['Guard regiment', 39.5, 17],
    ];
    const enemy = [28, 36, 44].map((x) => ['Shield regiment', x, 27]);
    sure({ scenario: 'dominate', round: 3, own, enemy }, (game) => {
      const [one, two] = game.play().own.map((unit) => struck(game, unit)?.target);
      return one !== undefined && one === two;
    });
  });

  it('splits between zones', () => {
    const own = [32, 40].map((x) => ['Shield regiment', x, 10]);
    const position = {
      scenario: 'hold-the-line',
      set: { extra_round: 0 },
      round: 3,
      own,
      enemy: [['Siege engine', 70, 46, { profile: { shots: 0 } }]],
    };
    sure(position, (game) => game.play(4).finish()[0] === 5);
  });

  it('gives up a lost zone', () => {
    // The middle is nearer and richer, but it holds a strength of 8.
    const enemy = [32, 41].map((x) => ['Spear horde', x, 27]);
    const position = {
      scenario: 'hold-the-line',
      set: { extra_round: 0 },
      round: 5,
      own: [['Shield regiment', 27, 11]],
      enemy,
    };
    sure(position, (game) => game.play(2).finish()[0] === 2);
  });

  it('deploys a horde where no building stands between it and the zone', () => {
    const position = (terrain) => ({
      scenario: 'dominate',
      terrain,
      own: [['Spear horde', 5, 3]],
      enemy: [['Spear horde', 5, 45]],
    });
    const inchesAside = ({ battle, side }) => {
      const view = battle.views[side];
      const bot = BOTS.level(view, keysFrom('bot').bot, weightsWith());
      const { along } = bot.answer({ kind: 'deploy', side, pieces: view.position.onTableOf(side) });
      return Math.abs(along - view.frame.along(CENTRE));
    };
    // The horde is nearly 8" wide.
    sure(position([{ kind: 'obstruction', x: 36, y: 22, width: 6, depth: 4 }]), (game) => inchesAside(game) > 3 + 3.9);
    sure(position([]), (game) => inchesAside(game) <= 4);
  });

  it('goes round a building', () => {
    const terrain = [{ kind: 'obstruction', x: 36, y: 14, width: 8, depth: 4 }];
    const position = {
      scenario: 'dominate',
      set: { radius: 5, extra_round: 0 },
      terrain,
      own: [['Shield regiment', 36, 7]],
      enemy: [['Siege engine', 70, 46, { profile: { shots: 0 } }]],
    };
    sure(position, (game) => game.play(5).finish()[0] === 3);
  });

  it('steals a zone on the last turn', () => {
    // It could charge the troop, but marching into its zone is certain.
    const own = [['Spear horde', 12, 11]];
    const position = { scenario: 'hold-the-line', ...LAST_TURN, own, enemy: [['Shield troop', 14, 28]] };
    sure(position, (game) => game.play().finish().join() === '2,0');
  });

  it('stays put on a zone that it holds, though a flank beckons outside', () => {
    const position = {
      scenario: 'dominate',
      ...LAST_TURN,
      own: [['Knight regiment', 36, 30]],
      enemy: [['Archer troop', 36, 44, { facing: 90 }]],
    };
    sure(position, (game) => mostlyIn(CENTRE, game.play().own[0].shape) && game.moves.length === 0);
  });
});

describe('steady, with special rules', () => {
  const seldom = (position, test) => sure(position, (game) => !test(game));
  const faceOf = (game, attacker) => struck(game, attacker)?.face;

  it('flies over a line to charge a rear', () => {
    // The guards have turned their backs, and trust the line to cover them.
    const line = [28, 32, 36, 40, 44].map((x) => ['Spear regiment', x, 22]);
    const enemy = [...line, ['Guard regiment', 36, 30, { facing: 0 }]];
    const position = (more) => ({ scenario: 'dominate', jitter: 0.03, own: [['Winged beast', 36, 12, more]], enemy });
    const chargesRear = (game) => faceOf(game.play(), game.own[0]) === 'rear';
    sure(position(), chargesRear);
    seldom(position({ profile: { special: 'Nimble' } }), chargesRear);
  });

  it('guards its own rear from a flier', () => {
    // The flier has landed behind it, and the zone and an easy target lie ahead.
    const position = {
      scenario: 'dominate',
      set: { radius: 6 },
      own: [['Shield regiment', 36, 12]],
      enemy: [
        ['Winged beast', 38, 5, { facing: 0 }],
        ['Levy regiment', 36, 36],
      ],
    };
    const outflanked = (game) => ['flank', 'rear'].includes(faceOf(game.play().reply(), game.enemy[0]));
    seldom(position, outflanked);
    sure({ ...position, bot: 'rush' }, outflanked);
  });

  it('keeps an inspiring hero in range', () => {
    // The regiments charge away from the hero, and will be charged back.
    const position = (more) => ({
      scenario: 'dominate',
      round: 3,
      own: [
        ['Standard bearer', 24, 14, more],
        ['Shield regiment', 33, 14, { damage: 5 }],
        ['Shield regiment', 39, 14, { damage: 5 }],
      ],
      enemy: [
        ['Guard regiment', 36, 24],
        ['Archer troop', 16, 25, { damage: 4 }],
      ],
    });
    const inRange = (game) => {
      const [hero, ...regiments] = game.play().own;
      return regiments.some((regiment) => hero.gapTo(regiment) <= 6);
    };
    sure(position(), inRange);
    seldom(position({ profile: { special: 'Individual' } }), inRange);
  });

  it('disorders knights before they charge', () => {
    // The hounds could do more harm to the levy, but the knights have the regiment in reach. An individual bars no charge.
    const position = (more) => ({
      scenario: 'dominate',
      round: 3,
      own: [
        ['Hound pack', 44, 13, { profile: { special: 'Individual' } }],
        ['Guard regiment', 33, 17, { damage: 3 }],
      ],
      enemy: [
        ['Knight regiment', 36, 32, more],
        ['Levy regiment', 52, 28],
      ],
    });
    const disorders = (game) => struck(game.play(), game.own[0])?.target === game.enemy[0].id;
    sure(position(), disorders);
    // These hit as hard, and lose nothing by being disordered.
    seldom(position({ profile: { special: 'Cavalry, Crushing Strength (2)' } }), disorders);
  });

  it('turns a shambling unit to be surged into a flank that it could not charge', () => {
    const position = (more) => ({
      scenario: 'dominate',
      own: [
        ['Golem horde', 28, 24],
        ['Grave caller', 24, 17, more],
      ],
      enemy: [['Guard regiment', 36, 22]],
    });
    const strikesFlank = (game) => faceOf(game.play(), game.own[0]) === 'flank';
    sure(position(), strikesFlank);
    seldom(position({ profile: { special: 'Individual' } }), strikesFlank);
  });

  it('steps into a zone after a rout on the last turn', () => {
    // The troop bars the way to the circle, and all but double 1s rout it.
    const position = {
      scenario: 'dominate',
      ...LAST_TURN,
      own: [['Guard regiment', 36, 7.8]],
      enemy: [['Archer troop', 36, 13.8, { damage: 8 }]],
    };
    const scores = (game) => game.play().finish()[0] === 3;
    sure(position, scores);
    // The same charge, with no step after it, routs the troop and ends outside.
    sure(position, (game) => {
      const charger = scripted(game, (moves, orders) => moves.charge(orders, 1 - game.side, false));
      return game.play(1, charger).finish()[0] === 0 && !game.enemy[0].alive;
    });
  });
});
