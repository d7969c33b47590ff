import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { score } from '../../../src/index.js';
import { model, round, unit } from '../../support/pieces.js';
import { ROOT, readLines } from '../../support/project.js';

describe.each(['kings-of-war', 'warmachine', 'warlord'])('%s', (system) => {
  const records = readLines(join(ROOT, 'test/fixtures/cases', `${system}.jsonl`));
  it.each(records.map((record) => [record.scenario, record.note, record]))(
    '%s: %s',
    (scenario, _, { result, ...record }) => {
      expect(score(record)).toEqual({ scenario, ...result });
    },
  );
});

describe('balancing', () => {
  it.each([
    [72, 5, 2, 5, 2],
    [72, 7, 0, 7, 0],
    [72, 9, 9, 3, 3],
    [72, 12, 0, 7, 0],
    [72, 5, 4, 4, 3],
    [72, 6, 4, 4, 3],
    [72, 6, 3, 5, 2],
    [72, 6, 2, 5, 2],
    [72, 7, 2, 6, 1],
    [72, 90, 1, 6, 1],
    [48, 4, 1, 4, 1],
    [48, 3, 3, 2, 2],
    [48, 6, 0, 5, 0],
    [48, 4, 2, 3, 2],
    [48, 5, 2, 4, 1],
    [48, 9, 1, 4, 1],
  ])('on a table %d wide turns %d and %d into %d and %d', (width, high, low, a, b) => {
    const pieces = [unit('a', 10, 40, high), unit('b', 10, 10, low)];
    expect(score({ format: 1, scenario: 'invade', params: { width }, pieces }).points).toEqual({ a, b });
  });
});

describe('Scenic Steamroller', () => {
  const forest = { kind: 'forest', shape: { x: 24, y: 24, diameter: 6 }, token: 'solo' };
  const casters = [model('a', 4, 3, 'caster', { id: 'a' }), model('b', 44, 30, 'caster', { id: 'b' })];
  const play = (more) =>
    score({ format: 1, scenario: 'scenic-steamroller', terrain: [forest], pieces: casters, ...more });

  it('is judged as at time if both casters die together', () => {
    const pieces = [...casters, model('b', 24, 24, 'solo')];
    const moments = [...round(2), ...round(3, { kills: [{ victim: 'a' }, { victim: 'b' }] }), ...round(4)];
    expect(play({ pieces, moments })).toMatchObject({ points: { a: 0, b: 2 }, winner: 'b', ending: 'points' });
  });

  it('goes on while a side has another caster', () => {
    const pieces = [...casters, model('a', 24, 24, 'caster')];
    expect(play({ pieces, moments: round(2, { kills: [{ victim: 'a' }] }) })).toMatchObject({
      winner: 'a',
      ending: 'points',
    });
  });

  it('gives away 2 points for each own turn in the kill box from round 2, when that is on', () => {
    const moments = [...round(1), ...round(2), ...round(3)];
    expect(play({ moments }).points).toEqual({ a: 0, b: 0 });
    expect(play({ moments, params: { kill_box: true } }).points).toEqual({ a: 0, b: 4 });
  });

  it('lets any part of a base control, when that is set', () => {
    const pieces = [...casters, model('a', 24, 21, 'solo')];
    expect(play({ pieces, moments: round(2), params: { control_in: 'any' } }).points).toEqual({ a: 1, b: 0 });
  });

  it('counts a whole unit once its last model is gone', () => {
    const mob = [
      model('a', 10, 10, 'commander', { id: 'x', unit: 'u', command: 8 }),
      model('a', 13, 10, 'trooper', { id: 'y', unit: 'u' }),
    ];
    const pieces = [...casters, ...mob, model('b', 40, 40, 'solo', { id: 'z', cost: 7 })];
    const moments = [{ kills: [{ victim: 'x' }, { victim: 'z' }] }, { kills: [{ victim: 'y' }] }];
    expect(play({ pieces, moments })).toMatchObject({ winner: 'b', ending: 'tiebreak' });
  });
});

it('a record may have null where it has nothing', () => {
  const terrain = [{ kind: 'forest', shape: { x: 1, y: 1, diameter: 3 }, token: null }];
  const record = {
    format: 1,
    scenario: 'dominate',
    terrain,
    pieces: [unit('a', 36, 24, 3, { unit: null })],
    note: null,
  };
  expect(score(record).points).toEqual({ a: 3, b: 0 });
});

describe('a broken record', () => {
  const sound = { format: 1, scenario: 'dominate', pieces: [unit('a', 36, 24, 3, { id: 'knights' })] };
  const withPiece = (more) => ({ pieces: [{ ...sound.pieces[0], ...more }] });

  it.each([
    [{ scenario: 'dominat' }, 'scenario: unknown scenario "dominat". Did you mean "dominate"?'],
    [{ params: { radus: 3 } }, 'params.radus: unknown parameter "radus". Did you mean "radius"?'],
    [{ params: { radius: -3 } }, 'params.radius: found -3, expected inches, 1 to 36.'],
    [{ pieces: undefined }, 'pieces: found nothing, expected a list.'],
    [withPiece({ side: 'c' }), 'pieces[1].side: unknown value "c"'],
    [withPiece({ strength: undefined }), 'pieces[1].strength: found nothing, expected the strength of "knights"'],
    [withPiece({ shape: { x: 1, y: 1, width: 4 } }), 'pieces[1].shape.depth: found nothing, expected a number.'],
    [withPiece({ shape: { x: 1, y: 'far', diameter: 4 } }), 'pieces[1].shape.y: found "far", expected a number.'],
    [{ pieces: [...sound.pieces, ...sound.pieces] }, 'found "knights" twice'],
    [{ moments: [{ moves: [{ id: 'knight', x: 1, y: 1 }] }] }, 'unknown piece "knight". Did you mean "knights"?'],
    [{ moments: [{ kills: [{ victim: 'knights' }] }, { kills: [{ victim: 'knights' }] }] }, 'already dead'],
    [{ moments: [{ at: 'turn-end', round: 1 }] }, 'moments[1].side: found nothing'],
    [
      { scenario: 'the-platform', pieces: [], moments: [{ at: 'card', round: 1 }] },
      "expected the roll for the round's first card, 1 to 10",
    ],
  ])('is refused: %j', (change, message) => {
    expect(() => score({ ...sound, ...change })).toThrow(message);
  });
});
