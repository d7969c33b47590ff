import { describe, expect, it } from 'vitest';
import { keysFrom } from '../../src/base/random/stream.js';
import { BOTS } from '../../src/bots/bots.js';
import { weightsWith } from '../../src/bots/weights.js';
import { Orders } from '../../src/game/battle/order.js';
import { scripted, setPosition, solved, struck } from '../support/set-position.js';

const sure = (position, test) => expect(solved(position, test)).toBeGreaterThanOrEqual(0.9);

describe('steady, in Scenic Steamroller', () => {
  const scenario = 'scenic-steamroller';
  const element = (token, x = 24, y = 24) => ({ kind: 'trench', x, y, width: 6, depth: 6, token });
  // Out of everybody's way, and too slow to come and score. Their cost stands for the rest of each army,
  // and their control range covers the table.
  const OWN_CASTER = ['Battle mage', 2, 2, { cost: 50, profile: { speed: 1, boosts: 30 } }];
  const ENEMY_CASTER = ['Battle mage', 46, 46, { cost: 50, profile: { speed: 1, boosts: 30 } }];
  const casters = (own, enemy = []) => ({ own: [...own, OWN_CASTER], enemy: [...enemy, ENEMY_CASTER] });

  it('passes over a model that has lost its activation since the turn was planned', () => {
    const own = [20, 24, 28].map((x, k) => ['Scout', x, 16 - 2 * k]);
    const game = setPosition({ scenario, terrain: [element('solo')], ...casters(own) }, 0, 0);
    const { state, views } = game.battle;
    const bot = BOTS.level(views[0], keysFrom('bot').bot, weightsWith());
    const answer = (question) => {
      const given = bot.answer(question);
      if (question.kind === 'order') state.waiting = state.waiting.filter((piece) => piece !== 1);
      return given;
    };
    const moved = game.play(1, { answer }).moves.map(({ id }) => id);
    expect(moved).toContain(game.own[2].id);
    expect(moved).not.toContain(game.own[1].id);
  });

  it('keeps a unit in formation to score', () => {
    // One member has strayed, and has a kill within reach that would keep it out of formation.
    const unit = [
      'Swordsmen',
      24,
      17,
      {
        members: [
          [22, 16],
          [26, 16],
          [37, 20],
        ],
      },
    ];
    const position = {
      scenario,
      round: 3,
      terrain: [element('unit')],
      ...casters([unit], [['Levy', 44, 22, { cost: 1 }]]),
    };
    sure(position, (game) => game.play().points[0] === 1);
  });

  it('sends the kind of model that each token wants', () => {
    // Each starts nearer the other's element.
    const own = [
      ['Scout', 27, 18],
      ['Light warbeast', 21, 18],
    ];
    const terrain = [element('solo', 17), element('jack', 31)];
    sure({ scenario, round: 3, terrain, ...casters(own) }, (game) => game.play().points[0] === 2);
  });

  it('contests an element with a cheap model', () => {
    // The two are alike but for their cost, and the dearer is the nearer.
    const own = [
      ['Levy', 21, 12, { cost: 1 }],
      ['Levy', 26, 13, { cost: 30 }],
    ];
    const terrain = [element('jack'), element('solo', 5, 32), element('solo', 43, 16), element('solo', 5, 16)];
    const position = { scenario, round: 3, terrain, ...casters(own, [['Heavy warjack', 24, 25.5]]) };
    sure(position, (game) => game.play().points[1] === 0 && game.own[0].shape.y > 20 && game.own[1].shape.y < 20);
  });

  it('clears a lone contester and then scores', () => {
    // The levy outside is as easy a kill, and nearer.
    const own = [
      ['Scout', 23, 16, { profile: { shots: 0, attacks: 0 } }],
      ['Heavy warbeast', 29, 18],
    ];
    const enemy = [
      ['Levy', 26.5, 25, { cost: 1 }],
      ['Levy', 33, 20, { cost: 1 }],
    ];
    sure(
      { scenario, round: 3, terrain: [element('solo')], ...casters(own, enemy) },
      (game) => game.play().points[0] === 1,
    );
  });

  it('goes round a building that it holds, to strike the enemy that contests it from the other side', () => {
    const terrain = [{ kind: 'obstruction', x: 24, y: 24, width: 4, depth: 4, token: 'jack' }];
    const enemy = [['Light warjack', 24, 26.792, { profile: { speed: 0, shots: 0 } }]];
    const position = { scenario, jitter: 0, terrain, ...casters([['Heavy warjack', 24, 21.011]], enemy) };
    sure(position, (game) => struck(game.play(3), game.own[0]) !== undefined);
  });

  it("sends a unit that its home element has no need of to deny the enemy's", () => {
    const unit = (x) => ['Swordsmen', x, 16, { members: [-3, -1.5, 0, 1.5, 3].map((dx) => [x + dx, 14.5]) }];
    const terrain = [element('unit', 24, 14), element('jack', 24, 34)];
    const enemy = [['Line warjack', 24, 36, { profile: { speed: 0 } }]];
    sure({ scenario, points: [0, 2], terrain, ...casters([unit(24), unit(33)], enemy) }, (game) => {
      const [own, theirs] = game.play(2).points;
      return game.play().points.join() === [own + 1, theirs].join();
    });
  });

  it('stops a lead from reaching 5', () => {
    // The scout is safe on its own element, but the enemy is 4 ahead and holds two more.
    const terrain = [element('solo', 12, 18), element('jack', 22, 27), element('jack', 40, 30)];
    const enemy = [
      ['Heavy warjack', 23.5, 28.5],
      ['Heavy warjack', 40, 30],
    ];
    const own = [
      ['Scout', 12, 18],
      ['Heavy warbeast', 17, 14],
    ];
    const position = { scenario, round: 4, points: [2, 6], terrain, ...casters(own, enemy) };
    sure(position, (game) => !game.play().battle.over && game.points[1] === 7);
  });

  it('shields a caster that cannot get away', () => {
    const own = [
      ['Battle mage', 24, 6, { damage: 14, profile: { speed: 0 } }],
      // It cannot hope to kill the beast.
      ['Line warjack', 31, 9, { profile: { power: 8 } }],
    ];
    const enemy = [['Heavy warbeast', 24, 16], ENEMY_CASTER];
    const position = { scenario, round: 3, terrain: [element('jack', 36, 16)], own, enemy };
    sure(position, (game) => game.play().reply().own[0].alive);
    // The danger is real: left alone, the caster seldom lives.
    expect(solved({ ...position, own: [own[0]] }, (game) => game.play().reply().own[0].alive)).toBeLessThan(0.5);
  });

  it("takes a wounded caster out of a warbeast's reach", () => {
    const position = {
      scenario,
      round: 3,
      terrain: [element('solo', 24, 20)],
      own: [['Battle mage', 24, 20, { damage: 12, profile: { boosts: 2 } }]],
      enemy: [['Heavy warbeast', 24, 29], ENEMY_CASTER],
    };
    sure(position, (game) => !struck(game.play().reply(), game.enemy[0]));
  });

  it('takes a likely assassination over a point', () => {
    const own = [['Heavy warbeast', 21, 24], ['Heavy warbeast', 27, 24], OWN_CASTER];
    const terrain = [element('jack', 20, 22), element('jack', 28, 22)];
    const position = {
      scenario,
      round: 3,
      terrain,
      own,
      enemy: [['Armoured warlock', 24, 33, { damage: 8, profile: { boosts: 0 } }]],
    };
    sure(position, (game) => !game.play().enemy[0].alive);
  });
});

describe('steady, on The Platform', () => {
  const scenario = 'the-platform';
  const RADIUS = 60 / 25.4;
  const rest = (x, y) => ['Rabble', x, y, { cost: 800, profile: { speed: 0 } }];
  const isOn = ({ shape }) => Math.hypot(shape.x - 24, shape.y - 24) <= RADIUS;

  it('puts its dearest model on the platform when it can survive there', () => {
    const own = [
      ['Warlord', 24, 14],
      ['Swordsman', 21, 15],
    ];
    sure({ scenario, own, enemy: [['Captain', 24, 26]] }, (game) => isOn(game.play().own[0]));
  });

  it('packs the platform with size', () => {
    const own = [
      ['Monster', 24, 15],
      ['Brute', 20, 16],
      ['Brute', 28, 16],
      ['Swordsman', 22, 17],
      ['Swordsman', 26, 17],
    ];
    // Six size could arrive next, so it takes most of the troop to be sure of more.
    const enemy = [20, 24, 28].map((x) => ['Rider', x, 41]);
    const sizes = [3, 2, 2, 1, 1];
    sure(
      { scenario, own, enemy },
      (game) => game.play().own.reduce((sum, model, k) => sum + (isOn(model) ? sizes[k] : 0), 0) >= 7,
    );
  });

  it('is offered a walk and a blow, where enemies cut its run short', () => {
    const enemy = [-3, -2, -1, 0, 1, 2, 3].map((k) => ['Rabble', 24 + 1.05 * k, 19]);
    const game = setPosition({ scenario, jitter: 0, own: [['Swordsman', 24, 17]], enemy }, 0, 0);
    const runner = scripted(game, (moves, orders) => {
      const runs = new Orders();
      moves.headFor(runs, 24, 28, { x: 24, y: 28 });
      expect(runs.items[0].gait).toBe('run');
      if (moves.check(runs.items[0])) moves.strikeAfter(orders, runs.items[0]);
    });
    expect(game.play(1, runner).moves[0].order).toBe('advance');
    expect(struck(game, game.own[0])).toBeDefined();
  });

  // The archer can reach a cheap model on the platform, or a dearer and easier one off it.
  const choice = {
    scenario,
    own: [['Archer', 14, 12, { profile: { speed: 0 } }], rest(1, 1)],
    enemy: [['Warlord', 25.5, 25], ['Rabble', 22.5, 23.5], ['Archer', 12, 26], rest(47, 47)],
    counter: 2,
  };
  const mark = (game) => game.play().events.find(({ type }) => type === 'shot')?.target;

  it('prefers the kill that earns carnage', () => {
    sure(choice, (game) => mark(game) === game.enemy[1].id);
  });

  it('prefers the dearer kill once carnage is capped', () => {
    sure({ ...choice, points: [10, 0] }, (game) => mark(game) === game.enemy[2].id);
  });
});
