// Each quick way of scattering and scoring gives what the slow, obvious way gives.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { overlap } from '../../../src/base/geometry/distance.js';
import { box, circle, onTable } from '../../../src/base/geometry/shape.js';
import { shareIn } from '../../../src/base/geometry/share.js';
import { Stream } from '../../../src/base/random/stream.js';
import { Position } from '../../../src/game/position.js';
import { Crowd } from '../../../src/game/scatter/crowd.js';
import { Probes } from '../../../src/game/scoring/probes.js';
import { BENCH_ARMY, engineOf, KINGS_OF_WAR, rulesOf } from '../../support/project.js';

const RULES = rulesOf('dominate');
/** Half of the places are on whole inches, where the edges of zones and of cells lie. */
const inches = (most) =>
  fc.oneof(
    fc.integer({ min: 0, max: most }),
    fc.integer({ min: 0, max: 1000 * most }).map((k) => k / 1000),
  );
const size = fc.integer({ min: 2, max: 45 }).map((tenths) => tenths / 10);
const pieces = fc.array(
  fc.record({
    x: inches(72),
    y: inches(48),
    w: size,
    d: size,
    round: fc.boolean(),
    facing: fc.constantFrom(0, 0, 17, 45, 90, 200),
  }),
  { minLength: 1, maxLength: 90, size: 'max' },
);

function positionOf(drawn) {
  const position = new Position(RULES.pieces);
  for (const { x, y, w, d, round, facing } of drawn) {
    const piece = position.add(0, '');
    position.shapes[piece]
      .resize(round ? 0 : w, round ? 0 : d, round ? w : 0)
      .moveTo(x, y)
      .face(facing);
    position.settle(piece);
  }
  return position;
}

it('the grid of probes finds the pieces that have more than half of their area in each zone', () => {
  const zone = fc.oneof(
    fc.tuple(inches(60), inches(36), inches(30), inches(30)).map(([x, y, w, d]) => box(x, y, x + w + 1, y + d + 1)),
    fc.tuple(inches(72), inches(48), inches(20)).map(([x, y, radius]) => circle(x, y, radius + 1)),
  );
  fc.assert(
    fc.property(fc.array(zone, { minLength: 1, maxLength: 40, size: 'max' }), pieces, (zones, drawn) => {
      const [grid, position] = [new Probes(72, 48), positionOf(drawn)];
      for (const probe of zones.map((one) => grid.get(one, 'majority', 0))) {
        const found = probe.survey(position);
        const expected = [...drawn.keys()].filter((k) => shareIn(probe.region, position.shapes[k]) > 0.5 + 1e-9);
        expect(probe.pieces.slice(0, found)).toEqual(expected);
      }
    }),
  );
});

it('a crowd meets a piece just when one of its own overlaps it', () =>
  fc.assert(
    fc.property(pieces, (drawn) => {
      const position = positionOf(drawn);
      const crowd = new Crowd(position, RULES.table);
      const placed = [];
      crowd.clear();
      for (const [piece, shape] of position.shapes.entries()) {
        if (!onTable(shape, 72, 48)) continue;
        expect(crowd.meets(shape)).toBe(placed.some((other) => overlap(shape, other)));
        crowd.add(piece);
        placed.push(shape);
      }
    }),
  ));

it('pieces that are drawn ahead land where they would if each were drawn in its turn', () => {
  const options = { scenarios: ['dominate'], model: 'scatter', army: BENCH_ARMY, set: { terrain_count: 0 } };
  const [{ game, stage }] = engineOf(options).arms;
  for (let n = 0; n < 50; n++) {
    game.play(n);
    const { shapes, count } = stage.position;
    const placed = [];
    for (let turn = 0; turn < count; turn++) {
      const [nth, side] = [Math.floor(turn / 2), (turn + n) % 2];
      const found = shapes[(side * count) / 2 + nth];
      const [shape, stream] = [found.clone(), new Stream().open(stage.keys.placement, n, 0, 2 * nth + side)];
      do stream.spin(shape).moveTo(72 * stream.next(), 48 * stream.next());
      while (!onTable(shape, 72, 48) || placed.some((other) => overlap(shape, other)));
      expect(found).toEqual(shape);
      placed.push(shape);
    }
  }
});

it.each([
  { army: BENCH_ARMY, set: { terrain_count: 0 } },
  { set: { width: 40, army_points: 1500, deploy_first: 5, middle_width: 9, band_depth: 5 } },
  { set: { strength_vp: 2, deep_vp: 3, balance_total: 9 } },
  { set: { army_points: 2300, count_once: false, owners_choice: false, strength_vp: 0.5 } },
])('remembered endgames tally as the scorer does, game by game, with %j', (options) => {
  const scenarios = [...KINGS_OF_WAR, 'dominate-box', 'storm-the-camp'];
  const [quick, slow] = [0, 1].map(() => engineOf({ scenarios, model: 'scatter', ...options }));
  for (const { game } of slow.arms) game.countQuickly = undefined;
  expect(quick.arms.filter(({ game }) => game.endgames).length).toBeGreaterThanOrEqual(KINGS_OF_WAR.length);
  for (const range of [
    { from: 0, to: 700 },
    { from: 500, to: 900 },
  ])
    expect(quick.play(range)).toEqual(slow.play(range));
});
