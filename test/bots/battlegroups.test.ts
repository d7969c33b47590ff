import { describe, expect, it } from 'vitest';
import { keysFrom } from '../../src/base/random/stream.js';
import { Planner } from '../../src/bots/plan/turn-plan.js';
import { weightsWith } from '../../src/bots/weights.js';
import { solved } from '../support/set-position.js';

const sure = (position, test) => expect(solved(position, test)).toBeGreaterThanOrEqual(0.9);
const never = (position, test) => sure(position, (game) => !test(game));

describe('steady, with a battlegroup', () => {
  const table = { scenario: 'scenic-steamroller', round: 3 };
  const element = (token, x, y) => ({ kind: 'trench', x, y, width: 6, depth: 6, token });
  const rooted = (profile = {}, more = {}) => ({ ...more, profile: { speed: 0, ...profile } });
  // Out of everybody's way. Their cost stands for the rest of each army, and their control range covers the table.
  const OWN_CASTER = ['Battle mage', 2, 2, rooted({ special: '', boosts: 30 }, { cost: 50 })];
  const ENEMY_CASTER = ['Battle mage', 46, 46, rooted({ special: '', boosts: 30 }, { cost: 50 })];
  const uses = (name) => (game) => game.play().events.some(({ ability }) => ability?.startsWith(name));

  it('camps focus when its caster is in danger', () => {
    // The caster cannot get away, and its warjack has a fight to spend focus on.
    const own = [
      ['Battle mage', 24, 10, rooted({ special: 'Bolt (12)', shots: 0, boosts: 4 }, { cost: 50, damage: 4 })],
      ['Heavy warjack', 16, 12],
    ];
    const against = (y) => ({
      ...table,
      own,
      enemy: [['Line warjack', 13, 19], ['Heavy warbeast', 32, y, { profile: { speed: 9 } }], ENEMY_CASTER],
    });
    const camped = (game) => game.play().battle.ruleset.combat.points.left(game.side === 0 ? 0 : game.enemy.length);
    sure(against(20), (game) => camped(game) === 4);
    sure(against(44), (game) => camped(game) <= 2);
  });

  it('arcs a spell to finish a caster', () => {
    // The enemy is beyond the caster's range, and beyond the node's until that has moved.
    const withNode = (special) => ({
      ...table,
      terrain: [element('jack', 10, 12)],
      own: [
        ['Battle mage', 24, 8, { cost: 50 }],
        ['Light warjack', 19, 12, { profile: { special } }],
      ],
      enemy: [['Battle mage', 24, 30, { cost: 50, damage: 14, profile: { boosts: 0 } }]],
    });
    const finished = (game) => !game.play().enemy[0].alive;
    sure(
      withNode('Arc Node'),
      (game) => finished(game) && game.events.some(({ through }) => through === game.own[1].id),
    );
    never(withNode(''), finished);
  });

  it('knocks a caster down and then shoots it', () => {
    const guns = [15, 17, 19, 29, 31, 33].map((x) => ['Marksman', x, 18, { profile: { ranged: 4, shot_power: 14 } }]);
    const withSpells = (special) => ({
      ...table,
      own: [['Battle mage', 24, 17, { cost: 50, profile: { special, boosts: 9, attacks: 0, shots: 0 } }], ...guns],
      enemy: [['Battle mage', 24, 27, { cost: 50, profile: { boosts: 0, defence: 17, health: 20 } }]],
    });
    const shotWhenDown = (game) => {
      const { events } = game.play();
      const down = events.findIndex(({ type, target }) => type === 'knock-down' && target === game.enemy[0].id);
      return (
        down >= 0 && events.slice(down).some(({ type, ability }) => type === 'shot' && !ability) && !game.enemy[0].alive
      );
    };
    // The dice decide about one game in twelve, so this needs a real sample.
    expect(solved(withSpells('Bolt (12), Tremor'), shotWhenDown, 600)).toBeGreaterThanOrEqual(0.9);
    // Without the spell, the kill is far from sure.
    expect(solved(withSpells(''), (game) => !game.play().enemy[0].alive)).toBeLessThan(0.6);
  });

  it('uses its feat on a turn that matters', () => {
    const own = [['War leader', 24, 14, { cost: 20 }], ...[19, 24, 29].map((x) => ['Heavy warbeast', x, 18])];
    const against = (y) => ({
      ...table,
      round: 2,
      own,
      enemy: [...[19, 24, 29].map((x) => ['Heavy warjack', x, y]), ENEMY_CASTER],
    });
    sure(against(25), (game) => {
      const types = game.play().events.map(({ type, ability }) => (ability?.startsWith('Onslaught') ? 'feat' : type));
      return types.includes('feat') && types.indexOf('feat') < types.indexOf('melee');
    });
    never(against(44), uses('Onslaught'));
  });

  it('stays rather than take a deadly free strike', () => {
    // A point is to be had a short walk away, by a solo that cannot hurt what holds it.
    const heldBy = (profile) => ({
      ...table,
      terrain: [element('solo', 24, 14)],
      own: [['Scout', 24, 22, { profile: { defence: 10 } }], OWN_CASTER],
      enemy: [['Heavy warjack', 24, 24.3, { profile }], ENEMY_CASTER],
    });
    const leaves = (game) => game.play().events.some(({ type }) => type === 'free-strike');
    never(heldBy({ melee: 9 }), leaves);
    sure(heldBy({ power: 0 }), (game) => leaves(game) && game.own[0].shape.y < 20);
  });

  it("moves a model out of a friend's way", () => {
    // The marksman has a good shot where it stands, which is between the warbeast and its enemy.
    const withBlocker = (speed) => ({
      ...table,
      own: [['Heavy warbeast', 24, 14], ['Marksman', 24, 16.2, { profile: { speed } }], OWN_CASTER],
      enemy: [['Heavy warjack', 24, 24.5], ENEMY_CASTER],
    });
    const charges = (game) => game.play().events.some(({ type, by }) => type === 'melee' && by === game.own[0].id);
    sure(withBlocker(6), charges);
    never(withBlocker(0), charges);
  });

  it('hastens a warbeast whose charge would fall short', () => {
    const withSpells = (special) => ({
      ...table,
      own: [
        ['War leader', 20, 12, { cost: 50, profile: { special } }],
        ['Heavy warbeast', 24, 14],
      ],
      enemy: [['Heavy warjack', 24, 27], ENEMY_CASTER],
    });
    const charges = (game) => game.play().events.some(({ type, by }) => type === 'melee' && by === game.own[1].id);
    sure(withSpells('Haste'), charges);
    never(withSpells(''), charges);
  });

  it('lengthens a charge that would fall short', () => {
    const withSpells = (special) => ({
      ...table,
      own: [
        ['War leader', 20, 12, { cost: 50, profile: { special } }],
        ['Heavy warjack', 24, 14],
      ],
      enemy: [['Heavy warjack', 24, 28], ENEMY_CASTER],
    });
    const charges = (game) => game.play().moves.some(({ id, order }) => order === 'charge' && id === game.own[1].id);
    sure(withSpells('Rush'), charges);
    never(withSpells(''), charges);
  });

  it('hexes the enemy that its warjacks are about to charge, and no other', () => {
    const position = {
      ...table,
      own: [
        ['Battle mage', 24, 14, rooted({ special: 'Corrode', shots: 0, boosts: 10 }, { cost: 50 })],
        ['Line warjack', 17, 17],
        ['Line warjack', 21, 17],
      ],
      // The second is as near to the caster, and beyond the warjacks' charges.
      enemy: [['Heavy warjack', 19, 24, rooted()], ['Heavy warjack', 34, 17, rooted()], ENEMY_CASTER],
    };
    sure(position, (game) => {
      const first = game.play().events.find(({ type, ability }) => type === 'melee' || ability === 'Corrode');
      return first.ability === 'Corrode' && first.target === game.enemy[0].id;
    });
  });

  it('slams a caster that is hard to hit, for the guns behind', () => {
    const guns = [15, 17, 19, 29, 31, 33].map((x) => ['Marksman', x, 18, { profile: { ranged: 2, shot_power: 16 } }]);
    const withGuns = (some) => ({
      ...table,
      own: [['Light warjack', 24, 19, { profile: { melee: 9, power: 9 } }], OWN_CASTER, ...some],
      enemy: [['Battle mage', 24, 26, rooted({ boosts: 0, defence: 17, health: 20 }, { cost: 50 })]],
    });
    const slams = (game) => game.play().events.some(({ type }) => type === 'slam');
    sure(withGuns(guns), slams);
    never(withGuns([]), slams);
  });

  it('throws a model that it cannot kill off the element that it needs', () => {
    const withElement = (terrain) => ({
      ...table,
      terrain,
      own: [['Line warjack', 24, 20], OWN_CASTER],
      enemy: [
        ['Light warjack', 24, 22.2, rooted({ attacks: 1, power: 6, defence: 5, armour: 18, health: 100 }, { cost: 0 })],
        ENEMY_CASTER,
      ],
    });
    const throws = (game) => game.play().events.some(({ type }) => type === 'throw');
    sure(withElement([element('jack', 24, 20.5)]), (game) => throws(game) && game.points[0] === 1);
    never(withElement([]), throws);
  });

  // A heavy warjack that would kill it is a charge away.
  const facingDeath = (screen) => ({
    ...table,
    terrain: [{ ...element('solo', 24, 16), width: 2.5, depth: 2.5 }],
    own: [
      ['Battle mage', 24, 16, { cost: 50, damage: 8, profile: { special: '', boosts: 0, shots: 0, attacks: 0 } }],
      ...screen,
    ],
    enemy: [['Heavy warjack', 24, 25, { profile: { melee: 12 } }], ENEMY_CASTER],
  });

  it('holds an element with its caster behind a screen, and leaves it without one', () => {
    const wall = [19, 21, 23, 25, 27, 29].map((x) => ['Armoured guard', x, 20.5, rooted({ attacks: 0 })]);
    sure(facingDeath(wall), (game) => game.play().points[0] === 1);
    never(facingDeath([]), (game) => game.play().own[0].gapTo(game.enemy[0]) <= 10);
  });

  it('does not count on killing a caster that is behind a screen', () => {
    const wall = [17, 19, 21, 23, 25, 27, 29, 31].map((x) => ['Armoured guard', x, 22, rooted({ armour: 40 })]);
    const against = (screen) => ({
      ...table,
      own: [
        ['Battle mage', 24, 8, rooted({ special: '' }, { cost: 50 })],
        ['Heavy warjack', 22, 17],
        ['Heavy warjack', 26, 17],
      ],
      enemy: [['Battle mage', 24, 26.5, rooted({ boosts: 0, defence: 12 }, { cost: 50 })], ...screen],
    });
    const chanceIn = ({ battle, side }) => {
      battle.state.round = 3;
      const view = battle.views[side];
      return new Planner(view, keysFrom('kill').bot, weightsWith()).planTurn(view.position.onTableOf(side)).kill.chance;
    };
    sure(against([]), (game) => chanceIn(game) > 0.5);
    sure(against(wall), (game) => chanceIn(game) === 0);
  });

  it('takes no free strike with its caster in its last turn, when it is ahead', () => {
    const withPoints = (points) => ({
      ...table,
      round: 7,
      points,
      terrain: [element('solo', 24, 14)],
      own: [['Battle mage', 24, 22, { cost: 50, profile: { special: '', boosts: 0, attacks: 0 } }]],
      enemy: [['Line warjack', 24, 24.3, { profile: { power: 13 } }], ENEMY_CASTER],
    });
    const leaves = (game) => game.play().events.some(({ type }) => type === 'free-strike');
    never(withPoints([3, 1]), leaves);
    sure(withPoints([1, 1]), leaves);
  });

  it('has its caster follow the army up the table before the lines meet', () => {
    const rank = [20, 22, 24, 26, 28].map((x) => ['Armoured guard', x, 6.2]);
    const position = {
      ...table,
      round: 1,
      terrain: [element('solo', 18, 24), element('jack', 30, 24)],
      own: [['Battle mage', 24, 4, { profile: { special: 'Ward' } }], ['Heavy warjack', 27, 3], ...rank],
      enemy: [['Heavy warjack', 24, 44], ENEMY_CASTER],
    };
    sure(position, (game) => game.play().own[0].shape.y > 8);
  });

  it('casts a spell to keep up while it has nothing better to do with its focus', () => {
    const own = [
      ['Battle mage', 24, 10, rooted({ special: 'Ward' })],
      ['Heavy warjack', 27, 12, rooted()],
    ];
    sure({ ...table, round: 1, own, enemy: [['Heavy warjack', 24, 44], ENEMY_CASTER] }, uses('Ward'));
  });

  it('keeps its caster near enough to its warjacks', () => {
    const own = [
      ['Battle mage', 8, 8, { cost: 50 }],
      ['Heavy warjack', 28, 12],
      ['Heavy warjack', 30, 8],
    ];
    const position = { ...table, terrain: [element('jack', 29, 10)], own, enemy: [ENEMY_CASTER] };
    sure(position, (game) => game.play().own.every((piece) => piece.gapTo(game.own[0]) <= 14));
  });

  it('goes round a hazard', () => {
    const position = {
      ...table,
      terrain: [element('solo', 24, 24), { kind: 'hazard', x: 24, y: 16, radius: 2 }],
      own: [['Scout', 24, 11], OWN_CASTER],
      enemy: [ENEMY_CASTER],
    };
    sure(position, (game) => game.play().points[0] === 1 && !game.events.some(({ type }) => type === 'hazard'));
  });
});
