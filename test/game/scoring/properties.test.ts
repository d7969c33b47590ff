import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { match } from '../../../src/game/scoring/matching.js';
import { score } from '../../../src/index.js';
import { cellsOf } from '../../../src/sim/stats/tally.js';
import { unit } from '../../support/pieces.js';
import { ALL, engineOf, evenground, KINGS_OF_WAR, scratch, times } from '../../support/project.js';
import { cases } from '../../support/seeded.js';
import { between, slowShare } from '../../support/slow-geometry.js';

const swap = (side) => ({ a: 'b', b: 'a' })[side] ?? null;

/** The same game from the other edge: the table turned half round, the sides swapped. */
function turned(record, width, depth) {
  const turn = (place) => ({
    ...place,
    x: width - place.x,
    y: depth - place.y,
    ...(place.facing !== undefined && { facing: place.facing + 180 }),
  });
  return {
    ...record,
    first: swap(record.first),
    terrain: record.terrain?.map((piece) => ({ ...piece, shape: turn(piece.shape) })),
    pieces: record.pieces.map((piece) => ({ ...piece, side: swap(piece.side), shape: turn(piece.shape) })),
    moments: record.moments?.map((moment) => ({
      ...moment,
      side: moment.side && swap(moment.side),
      moves: moment.moves?.map(turn),
    })),
  };
}

function expectMirrored(record, width, depth) {
  const { points, winner, ...rest } = score(record);
  expect(score(turned(record, width, depth))).toEqual({
    ...rest,
    points: { a: points.b, b: points.a },
    winner: swap(winner),
  });
}

/** Often exactly on a line between zones, where the rules are hardest. */
const regiments = (most) =>
  fc
    .array(
      fc.record({
        side: fc.constantFrom('a', 'b'),
        strength: fc.integer({ min: 0, max: 4 }),
        shape: fc.record({
          x: fc.oneof(between(0, 72), fc.constantFrom(12, 24, 36, 48)),
          y: fc.oneof(between(0, 48), fc.constantFrom(18, 24)),
          width: between(1, 8),
          depth: between(1, 4),
          facing: fc.oneof(between(0, 360), fc.constant(0)),
        }),
      }),
      { maxLength: most, size: 'max' },
    )
    .map((pieces) => pieces.map((piece, i) => ({ id: `u${i}`, ...piece })));
const first = fc.constantFrom('a', 'b');

describe('turning the table half round and swapping the sides swaps the scores', () => {
  it.each(KINGS_OF_WAR.filter((id) => id !== 'squared-lines'))('in %s', (scenario) => {
    const check = (pieces, first) => expectMirrored({ format: 1, scenario, first, pieces }, 72, 48);
    fc.assert(fc.property(regiments(14), first, check), { numRuns: cases(150, 40) });
  });

  it.each(['scenic-steamroller', 'the-platform'])('in %s', (scenario) => {
    const engine = engineOf({ scenarios: [scenario], model: 'scatter' });
    for (let game = 0; game < cases(40, 10); game++)
      expectMirrored({ format: 1, scenario, ...engine.trace(0, game) }, 48, 48);
  });

  it('but not in squared-lines, whose dear square lies to one side', () => {
    const record = { format: 1, scenario: 'squared-lines', first: 'a', pieces: [unit('a', 42, 24, 1)] };
    expect([score(record).points, score(turned(record, 72, 48)).points]).toEqual([
      { a: 2, b: 0 },
      { a: 0, b: 1 },
    ]);
  });
});

describe('no score passes its maximum', () => {
  it.each(KINGS_OF_WAR)('in %s: 7, and 5 where a small table balances', (scenario) => {
    const squeezed = !['hold-the-line', 'control', 'kill-zone', 'squared-lines'].includes(scenario);
    fc.assert(
      fc.property(regiments(28), fc.constantFrom(48, 72), (pieces, width) => {
        const { a, b } = score({ format: 1, scenario, params: { width }, pieces }).points;
        expect(Math.max(a, b)).toBeLessThanOrEqual(squeezed && width === 48 ? 5 : 7);
        expect(Math.min(a, b)).toBeGreaterThanOrEqual(0);
      }),
      { numRuns: cases(100, 25) },
    );
  });

  it('in any simulated game', () => {
    const engine = engineOf({ scenarios: ALL, model: 'scatter', set: { diameter: 20, rounds: 8 } });
    for (const [arm, tally] of engine.play({ from: 0, to: cases(200, 50) }).entries()) {
      const best = Math.max(...cellsOf(tally).flatMap((cell) => [cell.firstPoints, cell.secondPoints])) / 100;
      expect(best).toBeLessThanOrEqual(engine.arms[arm].rules.max ?? Infinity);
    }
  });
});

describe("owner's choice", () => {
  const squares = [12, 36].flatMap((y) => [12, 36, 60].map((x) => ({ x, y, width: 24, depth: 24 })));
  const worth = { a: [1, 1, 1, 1, 2, 1], b: [1, 2, 1, 1, 1, 1] };

  /** Tries every declaration, a unit at a time. */
  function bestResult([piece, ...rest], placed) {
    if (!piece) {
      const total = (side, z) =>
        placed.filter((p) => p.side === side && p.zone === z).reduce((sum, p) => sum + p.strength, 0);
      const points = (side) =>
        worth[side].reduce((sum, value, z) => sum + (total(side, z) > total(swap(side), z) ? value : 0), 0);
      return { a: points('a'), b: points('b') };
    }
    const liking = (result) => 100 * (result[piece.side] - result[swap(piece.side)]) + result[piece.side];
    return piece.zones
      .map((zone) => bestResult(rest, [...placed, { ...piece, zone }]))
      .sort((p, q) => liking(q) - liking(p))[0];
  }

  it('equals trying every declaration', () => {
    const onLines = fc.record({
      side: first,
      strength: fc.integer({ min: 1, max: 4 }),
      at: fc.constantFrom([24, 24], [48, 24], [24, 10], [48, 40], [36, 24], [10, 24], [36, 36], [30, 10]),
    });
    fc.assert(
      fc.property(fc.array(onLines, { maxLength: 9, size: 'max' }), first, (units, first) => {
        const pieces = units.map(({ side, strength, at }) => unit(side, ...at, strength));
        const choosing = pieces
          .map((piece) => ({
            ...piece,
            zones: [...squares.keys()].filter((z) => slowShare(squares[z], piece.shape, 8) > 0.1),
          }))
          .sort((p, q) => (q.side === first) - (p.side === first));
        expect(score({ format: 1, scenario: 'control', first, pieces }).points).toEqual(bestResult(choosing, []));
      }),
    );
  });

  it("sends a side's ninth undecided unit where most of it lies, and says so", async () => {
    // Eight strong units beat a's one anywhere on the left. The ninth could take the empty far right square, but mostly lies nearer.
    const pieces = [...times(8, () => unit('b', 10, 24, 4)), unit('b', 48.2, 23.8, 1), unit('a', 60, 10, 2)];
    const record = { format: 1, scenario: 'control', pieces };
    expect(score(record).points).toEqual({ a: 1, b: 2 });
    expect(score({ ...record, pieces: pieces.slice(1) }).points).toEqual({ a: 1, b: 4 });
    const { stdout } = await evenground('score game.json', scratch({ 'game.json': JSON.stringify(record) }));
    expect(stdout).toContain("exact for each side's 8 strongest");
  });

  it('copes with 28 units on the corners', () => {
    const pieces = times(28, (i) => unit(i % 2 ? 'a' : 'b', i % 4 < 2 ? 24 : 48, 24, 1 + (Math.floor(i / 4) % 4)));
    expectMirrored({ format: 1, scenario: 'control', first: 'a', pieces }, 72, 48);
  });
});

it('the matching of models to elements is worth as much as the best of all assignments', () => {
  const best = ([zone, ...rest], used) =>
    zone === undefined
      ? 0
      : Math.max(
          best(rest, used),
          ...zone.models.filter((m) => !used.includes(m)).map((m) => zone.worth + best(rest, [...used, m])),
        );
  const zones = fc.array(
    fc.record({ models: fc.subarray([0, 1, 2, 3, 4], { maxLength: 3 }), worth: fc.integer({ min: 1, max: 3 }) }),
    { maxLength: 7 },
  );
  fc.assert(
    fc.property(zones, (zones) => {
      const seats = match(
        zones.map(({ models }) => models),
        (z) => zones[z].worth,
      );
      const seated = seats.filter((model) => model >= 0);
      expect(new Set(seated).size).toBe(seated.length);
      expect(zones.reduce((sum, zone, z) => sum + (zone.models.includes(seats[z]) ? zone.worth : 0), 0)).toBe(
        best(zones, []),
      );
    }),
  );
});
