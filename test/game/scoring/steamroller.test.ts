import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findScenario } from '../../../src/commands/common/files.js';
import { warningsIn } from '../../../src/game/scoring/warnings.js';
import { DISK } from '../../../src/hosts/node/files.js';
import { score } from '../../../src/index.js';
import { model, round } from '../../support/pieces.js';
import { ROOT, rulesOf, scratch } from '../../support/project.js';

/** Both are clear of the kill box, and of every zone and flag. */
const casters = () => [model('a', 2, 13, 'caster'), model('b', 46, 35, 'caster')];
const unitOf = (side, [x, y], ...members) => [
  model(side, x, y, 'commander', { unit: 'u', command: 9 }),
  ...members.map((place) => model(side, ...place, 'trooper', { unit: 'u' })),
];
const objective = (side, x, y) => model(side, x, y, 'objective', { cost: 0 });
const UNTIL_FIRST_SCORING = [...round(1), ...round(2)];
const judged = (scenario, pieces, moments = UNTIL_FIRST_SCORING) => score({ format: 1, scenario, pieces, moments });
const pointsOf = (...record) => Object.values(judged(...record).points);

describe('one scoring of Steamroller 2019', () => {
  it.each([
    [
      'king-of-the-hill',
      'a unit takes the hill, and jacks the flanks',
      [2, 1],
      [...unitOf('a', [24, 19], [26, 19]), model('a', 6, 24, 'warjack'), model('b', 42, 24, 'warbeast')],
    ],
    ['king-of-the-hill', 'a solo takes the flag, but not the hill', [1, 0], [model('a', 24, 24, 'solo')]],
    ['king-of-the-hill', 'a caster takes both', [2, 0], [model('a', 24, 24, 'caster')]],
    [
      'king-of-the-hill',
      'of two casters, the one whose turn it is does',
      [0, 2],
      [model('a', 24, 22, 'caster'), model('b', 24, 26, 'caster')],
    ],
    [
      'bunkers',
      'solos take flags, and a jack its bunker',
      [2, 1],
      [model('a', 12, 24, 'solo'), model('a', 20, 13, 'warjack'), model('b', 36, 24, 'solo')],
    ],
    [
      'bunkers',
      'an objective neither holds nor contests',
      [1, 0],
      [objective('a', 24, 15), objective('b', 24, 33), model('a', 20, 34, 'engine')],
    ],
    // A flag's base has a radius of 0.79", and these models' 1".
    [
      'bunkers',
      'a flag is held from 4" of its base',
      [1, 0],
      [model('a', 6.25, 24, 'solo'), model('b', 41.85, 24, 'solo')],
    ],
    [
      'spread-the-net',
      'each element has its own kind of holder',
      [3, 1],
      [
        ...unitOf('a', [24, 24], [22, 24]),
        model('a', 40, 17, 'warjack'),
        model('a', 12, 19, 'solo'),
        model('b', 8, 31, 'warjack'),
        model('b', 36, 31, 'warjack'),
      ],
    ],
    [
      'spread-the-net',
      'a solo denies a rectangle that it could not hold',
      [0, 0],
      [model('a', 40, 17, 'warjack'), model('b', 33, 17, 'solo')],
    ],
    [
      'invasion',
      'a unit with one model outside holds nothing',
      [0, 1],
      [...unitOf('a', [12, 20], [12, 16.9]), ...unitOf('b', [36, 28], [36, 30.9])],
    ],
    [
      'invasion',
      'that unit still contests',
      [0, 0],
      [...unitOf('a', [12, 20], [12, 16.9]), ...unitOf('b', [12, 26], [14, 26])],
    ],
    [
      'invasion',
      'a jack takes the rectangle, but no circle',
      [1, 0],
      [model('a', 24, 24, 'warjack'), model('b', 36, 24, 'warjack')],
    ],
    [
      'anarchy',
      'circles and flags add up',
      [2, 1],
      [...unitOf('a', [9, 24], [7, 24]), model('a', 19, 18, 'solo'), model('b', 29, 30, 'solo')],
    ],
    [
      'anarchy',
      'a model out of formation does not contest',
      [1, 0],
      [...unitOf('a', [9, 24], [7, 24]), ...unitOf('b', [9, 42], [9, 28])],
    ],
    [
      'recon-2',
      'a caster at the corner takes a rectangle and its flag',
      [2, 1],
      [model('a', 31, 19, 'caster'), model('b', 13, 20, 'warjack')],
    ],
    [
      'recon-2',
      'a caster does not contest',
      [1, 0],
      [model('a', 14, 20, 'warjack'), model('a', 18, 33, 'warjack'), model('b', 21.5, 30, 'caster')],
    ],
  ])('%s: %s', (scenario, _, points, pieces) => {
    expect(pointsOf(scenario, [...casters(), ...pieces])).toEqual(points);
  });
});

describe('a game of Steamroller 2019', () => {
  const killing = (victim, by) => [...round(1), ...round(2, { kills: [{ victim: victim.id, by: by.id }] })];

  it('needs only the survivors of a unit in a circle', () => {
    const [pieces, unit] = [casters(), unitOf('a', [12, 20], [12, 16.9])];
    expect(pointsOf('invasion', [...pieces, ...unit], killing(unit[1], pieces[1]))).toEqual([1, 0]);
  });

  it('pays a point for the objective, and none for a model', () => {
    const pieces = [...casters(), objective('a', 27, 16), model('a', 40, 5, 'solo')];
    expect(pointsOf('anarchy', pieces, killing(pieces[2], pieces[1]))).toEqual([0, 1]);
    expect(pointsOf('anarchy', pieces, killing(pieces[3], pieces[1]))).toEqual([0, 0]);
  });

  it("gives 2 points away at each of a hiding caster's turns from the second, until the lead is 5", () => {
    const pieces = [model('a', 2, 10.9, 'caster'), model('b', 46, 36.9, 'caster')];
    expect(pointsOf('bunkers', pieces, [...UNTIL_FIRST_SCORING, ...round(3)])).toEqual([0, 4]);
    const moments = [...UNTIL_FIRST_SCORING, ...round(3), round(4)[0]];
    expect(judged('bunkers', pieces, moments)).toMatchObject({ points: { a: 0, b: 6 }, winner: 'b', ending: 'lead' });
  });

  it('gives a level game to the side with more army points present', () => {
    const pieces = [...casters(), model('a', 12, 24, 'warjack'), model('b', 36, 24, 'warjack', { cost: 9 })];
    expect(judged('bunkers', pieces)).toMatchObject({ points: { a: 0, b: 0 }, winner: 'b', ending: 'tiebreak' });
  });
});

describe('a scenario of your own', () => {
  const written = (more) => {
    const file = { format: 1, id: 'mine', system: 'warmachine', scoring: [{ when: 'kill', points: 1 }], ...more };
    return join(scratch({ 'mine.yaml': JSON.stringify(file) }), 'mine.yaml');
  };
  const zones = { spot: { marker: { x: 9, y: 20 }, seen_from: 'each' }, middle: { marker: { x: 24, y: 24 } } };
  const crate = { on: 'spot', diameter: 2, defence: 5, armour: 15, health: 10 };

  it.each([
    [{ victims: ['solo'], killers: ['warjack'] }, 1],
    [{ victims: ['solo'] }, 2],
    [{ killers: ['warjack'] }, 2],
    [{ victims: ['crate'] }, 1],
    [{}, 3],
  ])('pays for the kills that have the roles %j', (roles, points) => {
    const [jack, solo] = [model('a', 5, 5, 'warjack'), model('a', 10, 5, 'solo')];
    const victims = ['solo', 'solo', 'engine', 'crate'].map((role, k) => model('b', 5 + 5 * k, 30, role));
    const kills = victims.map(({ id }, k) => ({ victim: id, by: (k === 1 ? solo : jack).id }));
    const scenario = written({ zones, objects: { crate }, scoring: [{ when: 'kill', points: 1, ...roles }] });
    expect(pointsOf(scenario, [jack, solo, ...victims], [{ round: 1, side: 'a', kills }])).toEqual([points, 0]);
  });

  it.each([
    [{ zones, objects: { solo: crate } }, '"solo" is a role'],
    [{ zones, objects: { crate: { ...crate, on: 'middle' } } }, 'expected a marker with "seen_from: each"'],
    [{ zones, objects: { crate }, system: 'kings-of-war' }, 'no rules for attacking objects'],
    [{ scoring: [{ when: 'game-end', points: 1, victims: ['solo'] }] }, 'goes with "when: kill"'],
    [{ zones, sets: { all: ['spto'] } }, 'spto'],
    [{ zones, sets: { all: ['spot'] }, scoring: [{ when: 'game-end', hold: ['all', 'spot'] }] }, 'twice'],
  ])('refuses %j', (more, message) => {
    expect(() => rulesOf(written(more))).toThrow(message);
  });
});

it.each(['king-of-the-hill', 'bunkers', 'spread-the-net', 'invasion', 'anarchy', 'recon-2'])(
  '%s is under 50 lines, and draws no warning',
  (id) => {
    const text = readFileSync(join(ROOT, 'scenarios/packs/steamroller-2019', `${id}.yaml`), 'utf8');
    expect(text.split('\n').length).toBeLessThan(50);
    expect(warningsIn(findScenario(DISK, id))).toEqual([]);
  },
);
