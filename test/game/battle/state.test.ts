// The engine's side of the bargain: one state that copies whole, and no answer taken on trust.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Orders } from '../../../src/game/battle/order.js';
import { IllegalAnswer } from '../../../src/game/battle/player.js';
import { Recorder } from '../../../src/game/record/recorder.js';
import { RULESETS } from '../../../src/rules/army/profile.js';
import { engineOf, example, ROOT } from '../../support/project.js';
import { cases, FULL_SAMPLES } from '../../support/seeded.js';
import { scripted, setPosition } from '../../support/set-position.js';

const SCENARIOS = [
  'kill-zone',
  'scenic-steamroller',
  'the-platform',
  example('vanishing-flag'),
  example('placed-markers'),
  'loot',
  'smoke-and-mirrors',
];
/** Markers change as often with small armies, which play faster. */
const SETTINGS = { loot: { army_points: 700 }, 'smoke-and-mirrors': { army_points: 700 } };
const gameOf = (scenario, bots) => engineOf({ scenarios: [scenario], bots, set: SETTINGS[scenario] }).arms[0].game;

/** Every field of a state, as text, without the counters that only mark measurements as stale. */
function dump(state) {
  const { count } = state.position;
  return JSON.stringify(state, (name, value) => {
    if (['version', 'mustering', 'rules', 'layout', 'ground'].includes(name)) return undefined;
    if (name === 'shapes' || name === 'names') return value.slice(0, count);
    return ArrayBuffer.isView(value) ? [...(value.length > 200 ? value.subarray(0, count) : value)] : value;
  });
}

/** Plays until so many steps are done, or the game is. */
function advance({ battle, bots }, steps) {
  for (let step = 0; step < steps && !battle.over; step++) battle.step(bots);
}

describe.each(SCENARIOS)('a battle of %s', (scenario) => {
  it('can be copied at any decision, and both play on alike', () => {
    const [original, copy] = [0, 1].map(() => gameOf(scenario, 'level,random'));
    const steps = fc.oneof(fc.nat(12), fc.nat(400));
    fc.assert(
      fc.property(fc.nat(), steps, (game, decision) => {
        // The copy starts from the middle of some other game, so a field that is missed would show.
        copy.begin(game + 1);
        advance(copy, 150);
        original.begin(game);
        advance(original, decision);
        copy.battle.copy(original.battle.state);
        const [one, two] = [original, copy].map(({ battle, bots }) => {
          for (const bot of bots) bot.begin();
          return structuredClone([battle.play(bots), dump(battle.state)]);
        });
        expect(two).toEqual(one);
      }),
      { numRuns: cases(25, 4) },
    );
  });

  it.each(['steady', 'random', ...(FULL_SAMPLES || scenario === 'smoke-and-mirrors' ? ['sharp'] : [])])(
    'is not changed by %s while it thinks',
    (name) => {
      const game = gameOf(scenario, name);
      const { battle } = game;
      let asked = 0;
      const watched = (bot) =>
        new Proxy(bot, {
          get:
            (_, question) =>
            (...details) => {
              const before = asked++ % 5 === 0 && dump(battle.state);
              const answer = bot[question](...details);
              if (before) expect(dump(battle.state)).toBe(before);
              return answer;
            },
        });
      game.begin(0);
      advance({ battle, bots: game.bots.map(watched) }, 160);
      expect(battle.state.round).toBeGreaterThan(0);
    },
  );
});

describe('the engine refuses', () => {
  const REGIMENTS = {
    scenario: 'dominate',
    terrain: [{ kind: 'obstruction', x: 30, y: 14, width: 0.5, depth: 4 }],
    own: [['Archer regiment', 36, 14]],
    enemy: [['Shield regiment', 36, 44]],
  };
  const MODELS = {
    scenario: 'scenic-steamroller',
    terrain: [{ kind: 'obstruction', x: 21, y: 14, width: 0.5, depth: 4 }],
    own: [['Scout', 24, 14]],
    enemy: [['Levy', 24, 44]],
  };
  /** Sets a position out, and gives its first piece an order that says it has been checked. */
  function ordered(position, gait, change) {
    const game = setPosition({ jitter: 0, ...position }, 0, 0);
    const order = ({ piece }) => {
      const given = new Orders().add(piece, game.own[0].shape, gait);
      change(given, given.end);
      return Object.assign(given, { checked: true });
    };
    return { game, play: () => game.play(1, { ...scripted(game), order }) };
  }

  it.each([
    ['a regiment', 'goes too far', REGIMENTS, 'advance', (_, end) => end.moveTo(36, 19.1)],
    ['a regiment', 'does not go the way', REGIMENTS, 'advance', (_, end) => end.moveTo(38, 14)],
    ['a regiment', 'pivots too much', REGIMENTS, 'double', (_, end) => end.moveTo(36, 20).face(30)],
    ['a regiment', 'moves on a halt', REGIMENTS, 'halt', (_, end) => end.moveTo(36, 15)],
    [
      'a regiment',
      'does not end against the face',
      { ...REGIMENTS, enemy: [['Shield regiment', 36, 24]] },
      'charge',
      (order) => Object.assign(order, { target: 1 }),
    ],
    ['a regiment', 'may not charge that piece', REGIMENTS, 'charge', (order) => Object.assign(order, { target: 1 })],
    [
      'a regiment',
      'is for a piece that is not acting',
      REGIMENTS,
      'halt',
      (order) => Object.assign(order, { piece: 1 }),
    ],
    ['a model', 'goes too far', MODELS, 'run', (_, end) => end.moveTo(24, 30)],
    ['a model', 'passes through something', MODELS, 'advance', (_, end) => end.moveTo(19, 14)],
    ['a model', 'ends out of reach', MODELS, 'charge', (order) => Object.assign(order, { target: 1 })],
    ['a model', 'changes the piece', MODELS, 'advance', (_, end) => end.resize(0, 0, 0.1)],
  ])('an order for %s that %s', (_, fault, position, gait, change) => {
    const { game, play } = ordered(position, gait, change);
    expect(play).toThrow(fault);
    expect(game.own[0].shape).toMatchObject({ x: position.own[0][1], y: 14 });
  });

  it('no order that is legal', () => {
    const { play } = ordered(REGIMENTS, 'advance', (_, end) => end.moveTo(36, 19));
    expect(play().own[0].shape.y).toBe(19);
  });

  it.each([
    ['a piece that is not waiting', { activate: () => 1 }],
    ['a shot at what is out of range', { target: () => 1 }],
    ['a shot at a friend', { target: () => 0 }],
  ])('%s', (_, answers) => {
    const game = setPosition(REGIMENTS, 0, 0);
    expect(() => game.play(1, { ...scripted(game), ...answers })).toThrow(IllegalAnswer);
  });

  it.each([
    ['an option that was not offered', 'scenic-steamroller', { choose: () => 99 }],
    ["a place for the enemy's piece", 'dominate', { deploy: () => ({ piece: 999, along: 0, setBack: 0, spacing: 0 }) }],
  ])('%s', (_, scenario, player) => {
    const game = gameOf(scenario, 'steady');
    game.begin(0);
    expect(() => game.battle.play([player, player])).toThrow(IllegalAnswer);
  });
});

it.each(['loot', 'scenic-steamroller', 'the-platform'])(
  'an illegal answer leaves nothing in the record of %s',
  (scenario) => {
    const engine = engineOf({ scenarios: [scenario], set: { rounds: 2 } });
    const { pieces, moments } = engine.trace(0, 0);
    const [{ game, rules }] = engine.arms;
    const recorder = new Recorder(rules, game.position);
    const illegal = {
      ...Object.fromEntries(
        ['choose', 'handleMarker', 'pickTroop', 'activate', 'act', 'target'].map((name) => [name, () => 999]),
      ),
      deploy: ([piece]) => ({ piece, along: Number.NaN, setBack: 0, spacing: 0 }),
      order: ({ piece }) => new Orders().add(piece, game.position.shapes[piece].clone().moveTo(99, 99), 'advance'),
    };
    let refused = 0;
    game.begin(0, recorder);
    while (!game.battle.over) {
      try {
        game.battle.step([illegal, illegal]);
      } catch (error) {
        expect(error).toBeInstanceOf(IllegalAnswer);
        refused++;
        game.battle.step(game.bots);
      }
    }
    expect(refused).toBeGreaterThan(2 * pieces.length);
    expect(recorder.trace).toMatchObject({ pieces, moments });
  },
);

it('no bot names a ruleset, a facing rule or nerve', () => {
  const words = new RegExp(
    [...RULESETS, 'facing', 'flank_?attacks', 'attacksIn', 'nerve', 'waver', '\\brout\\b'].join('|'),
    'i',
  );
  const folder = join(ROOT, 'src/bots');
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter((name) => words.test(readFileSync(join(folder, name), 'utf8')))).toEqual([]);
});
