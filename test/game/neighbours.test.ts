// The grid must find all that a look at every piece would, however the pieces have come and gone.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { circle } from '../../src/base/geometry/shape.js';
import { Ground } from '../../src/game/battle/ground.js';
import { EITHER_SIDE } from '../../src/game/neighbours.js';
import { Position } from '../../src/game/position.js';
import { rulesOf, times } from '../support/project.js';
import '../support/seeded.js';

const RULES = rulesOf('dominate');
/** In twentieths of an inch, so that many edges lie on a strip's. A large table runs past the last strip. */
const inches = (least, most) => fc.integer({ min: 20 * least, max: 20 * most }).map((n) => n / 20);
const discOn = (size) => fc.record({ x: inches(0, size), y: inches(0, size), radius: inches(0.5, 4) });
const side = fc.constantFrom(0, 1, EITHER_SIDE);
const crowdOn = (size) =>
  fc.record({
    starts: fc.array(discOn(size), { minLength: 1, maxLength: 150, size: 'max' }),
    changes: fc.array(fc.tuple(fc.nat(), fc.oneof(discOn(size), fc.constantFrom('dies', 'is held'))), {
      size: 'medium',
    }),
    copied: fc.boolean(),
    at: discOn(size),
  });
const crowd = fc.constantFrom(30, 72, 300).chain(crowdOn);

const found = new Int16Array(200);
const listed = (count) => [...found.subarray(0, count)];

function positionOf({ starts, changes, copied }) {
  const position = new Position(RULES.pieces);
  const put = (piece, { x, y, radius }) => {
    position.shapes[piece].resize(0, 0, radius).moveTo(x, y);
    position.enter(piece);
  };
  for (const [k, disc] of starts.entries()) put(position.add(k % 2, 'Model'), disc);
  // The grid is made at this first question, and must then follow each change.
  position.listNear(0, 1, found);
  for (const [k, change] of changes) {
    const piece = k % starts.length;
    if (change === 'dies') position.remove([piece]);
    else if (change === 'is held') position.holdInReserve(piece);
    else if (!position.destroyed[piece]) put(piece, change);
  }
  if (!copied) return position;
  const copy = positionOf({ starts: starts.toReversed(), changes: [] });
  copy.copy(position);
  return copy;
}

const standing = (position, wanted) =>
  times(position.count, (i) => i).filter(
    (i) => position.onTable[i] && [position.side[i], EITHER_SIDE].includes(wanted),
  );
const gapOf = (p, q) => Math.hypot(p.x - q.x, p.y - q.y) - p.radius - q.radius;

/** From a line that runs so far from a point, to a disc's edge. */
function gapFromLine(from, ux, uy, distance, disc) {
  const along = Math.max(0, Math.min(distance, (disc.x - from.x) * ux + (disc.y - from.y) * uy));
  return gapOf({ x: from.x + along * ux, y: from.y + along * uy, radius: 0 }, disc);
}

describe("a position's neighbours", () => {
  it('round a shape are those within the range, in order', () =>
    fc.assert(
      fc.property(crowd, inches(0, 30), side, (made, whole, wanted) => {
        const position = positionOf(made);
        const [shape, range] = [circle(made.at.x, made.at.y, made.at.radius), whole + 1e-6];
        expect(listed(position.neighbours.around(shape, range, wanted, 0, found))).toEqual(
          standing(position, wanted).filter((i) => i !== 0 && gapOf(shape, position.shapes[i]) <= range),
        );
      }),
    ));

  it('along a line include all that it passes within so much of, and none that is off the table or of the other side', () =>
    fc.assert(
      fc.property(crowd, inches(0, 7), inches(0, 60), inches(0, 3), side, (made, angle, distance, pad, wanted) => {
        const position = positionOf(made);
        const [ux, uy] = [Math.cos(angle), Math.sin(angle)];
        const all = standing(position, wanted);
        const near = listed(position.neighbours.along(made.at, ux, uy, distance, pad, wanted, found));
        const met = all.filter((i) => gapFromLine(made.at, ux, uy, distance, position.shapes[i]) < pad - 1e-9);
        expect([met.filter((i) => !near.includes(i)), near.filter((i) => !all.includes(i))]).toEqual([[], []]);
      }),
    ));

  it('in a crowd are cut down to so many of the nearest, to the inch', () =>
    fc.assert(
      fc.property(crowdOn(72), fc.integer({ min: 1, max: 12 }), (made, most) => {
        const position = positionOf(made);
        const gap = (i) => Math.max(0, gapOf(position.shapes[0], position.shapes[i]));
        const enemies = standing(position, 1).sort((p, q) => gap(p) - gap(q));
        const near = listed(position.neighbours.nearest(0, Infinity, most, 1, found));
        const furthest = position.count > 4 * most && enemies.length > most ? gap(enemies[most - 1]) : Infinity;
        expect(enemies.filter((i) => gap(i) < furthest - 1e-9 && !near.includes(i))).toEqual([]);
        expect(near.filter((i) => gap(i) > furthest + 1)).toEqual([]);
        expect(near.length).toBeGreaterThanOrEqual(Math.min(most, enemies.length));
      }),
    ));
});

it('on a table with much terrain, the pieces near a place or a line include all that are, and few that are not', () =>
  fc.assert(
    fc.property(
      fc.array(discOn(200), { minLength: 40, maxLength: 80 }),
      discOn(200),
      inches(0, 7),
      (discs, at, angle) => {
        const [kind] = Object.entries(RULES.table.kinds).find(([, { blocks }]) => blocks);
        const ground = new Ground(
          RULES.table,
          discs.map(({ x, y, radius }) => ({ kind, shape: circle(x, y, radius) })),
        );
        const [shape, ux, uy] = [circle(at.x, at.y, at.radius), Math.cos(angle), Math.sin(angle)];
        const around = ground.around(ground.blocking, shape, 20);
        const along = ground.along(ground.blocking, at.x, at.y, at.x + 50 * ux, at.y + 50 * uy, 2);
        for (const piece of ground.blocking) {
          if (gapOf(shape, piece) < 20) expect(around).toContain(piece);
          if (gapOf(shape, piece) > 35) expect(around).not.toContain(piece);
          if (gapFromLine(at, ux, uy, 50, piece) < 2) expect(along).toContain(piece);
        }
      },
    ),
  ));
