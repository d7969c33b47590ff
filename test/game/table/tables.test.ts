import { describe, expect, it } from 'vitest';
import { toPlain } from '../../../src/base/geometry/shape.js';
import { keysFrom } from '../../../src/base/random/stream.js';
import { Probes } from '../../../src/game/scoring/probes.js';
import { generateTable } from '../../../src/game/table/generate.js';
import { BY_CHANCE } from '../../../src/game/table/picks.js';
import { ScenarioSetup } from '../../../src/game/table/set-up.js';
import { example, rulesOf, times } from '../../support/project.js';
import { cases } from '../../support/seeded.js';
import { areaOf, extent, slowDistance, slowGap, slowOnTable } from '../../support/slow-geometry.js';

const TABLES = cases(10_000);
const keys = keysFrom('tables');
const plain = (terrain) => terrain.map(({ kind, shape, token }) => ({ kind, token, ...toPlain(shape) }));
const across = (piece) => piece.diameter ?? Math.hypot(piece.width, piece.depth);

/** Each table as it is generated, and again once the scenario is set up on it. */
function* tables(scenario, settings, count) {
  const rules = rulesOf(scenario, settings);
  const scenarioSetup = new ScenarioSetup(rules, keys.setup, new Probes(72, 48));
  for (let game = 0; game < count; game++) {
    const { terrain, method } = generateTable(rules.table, keys.table, game);
    const { setup, short } = scenarioSetup.setUp(game, game % 2, terrain, [BY_CHANCE, BY_CHANCE]);
    yield { game, method, drawn: plain(terrain), pieces: plain(setup.terrain), markers: setup.markers, short };
  }
}

/** Fails with the names of the rules that a table breaks. */
function expectKept(game, rules) {
  const broken = Object.keys(rules).filter((rule) => !rules[rule]);
  if (broken.length > 0) expect({ game, broken }).toEqual({ game, broken: [] });
}

/** The least gap between any two pieces, where that is under 3". */
function narrowest(pieces) {
  const near = (p, q) => Math.hypot(p.x - q.x, p.y - q.y) < (across(p) + across(q)) / 2 + 3;
  return Math.min(
    ...pieces.flatMap((p, i) =>
      pieces
        .slice(0, i)
        .filter((q) => near(p, q))
        .map((q) => slowGap(p, q)),
    ),
  );
}

it('Kings of War tables follow the map packs, and keep obstructions 3" from the markers', () => {
  const kinds = 'forest forest hill hill obstacle obstacle obstruction obstruction rough water';
  let moved = 0;
  for (const { game, drawn, pieces } of tables('kill-zone', {}, TABLES)) {
    const covers = (piece) =>
      piece.kind === 'obstruction' && [12, 60].some((x) => slowDistance(piece, { x, y: 24 }) <= 3);
    moved += drawn.some(covers);
    expectKept(game, {
      'ten pieces of the usual kinds':
        pieces
          .map(({ kind }) => kind)
          .sort()
          .join(' ') === kinds,
      'up to 11" across': pieces.every((piece) => across(piece) <= 11),
      'on the table': pieces.every((piece) => slowOnTable(piece, 72, 48)),
      'a few inches apart': narrowest(drawn) >= 2 && narrowest(pieces) >= 1,
      'no hill or obstruction in a deployment zone': pieces.every(
        (piece) => !['hill', 'obstruction'].includes(piece.kind) || slowOnTable(piece, 72, 48, 0, 12),
      ),
      'no obstruction within 3" of a marker': !pieces.some(covers),
      'nothing else moved': drawn.every(
        (piece, i) => covers(piece) || (piece.x === pieces[i].x && piece.y === pieces[i].y),
      ),
    });
  }
  expect(moved).toBeGreaterThan(TABLES / 100);
});

describe('the markers of the Kings of War rulebook', () => {
  const SMALL = { width: 48 };
  const laid = (id, settings, count = 30) =>
    [...tables(id, settings, count)].map((table) => ({ ...table, all: Object.values(table.markers).flat() }));
  const countsOf = (id, settings) => [...new Set(laid(id, settings).map(({ all }) => all.length))].sort();
  const nearest = ({ all, pieces }) =>
    Math.min(
      ...pieces.flatMap((piece) => (piece.kind === 'obstruction' ? all.map((one) => slowDistance(piece, one)) : [])),
    );

  it.each(['pillage', 'loot', 'push', 'raze', 'plunder', 'fools-gold', 'salt-the-earth'])(
    'keep 3" from blocking terrain in %s, on either size of table',
    (id) => {
      for (const settings of [{}, SMALL])
        for (const table of laid(id, settings, cases(600)))
          expect(nearest(table), `game ${table.game}`).toBeGreaterThan(3);
    },
  );

  it('keep another gap where marker_gap says so', () => {
    expect(Math.min(...laid('loot', { marker_gap: 6 }).map(nearest))).toBeGreaterThan(6);
    expect(Math.min(...laid('loot', { marker_gap: 0 }).map(nearest))).toBeLessThan(3);
  });

  it("are all placed in Loot, though an obstruction may leave a 4' centre line no room", () => {
    expect(laid('loot', SMALL, 100).filter(({ all }) => all.length !== 3)).toEqual([]);
  });

  it.each([
    ['pillage', [5, 6, 7], [3, 4, 5]],
    ['plunder', [5], [3]],
    ['raze', [1 + 2 * 3], [1 + 2 * 2]],
    ['salt-the-earth', [1 + 2 * 3], [1 + 2 * 2]],
    ['fools-gold', [10], [6]],
    ['smoke-and-mirrors', [10], [6]],
  ])("in %s number %j, and %j on a 4' table", (id, usual, small) => {
    expect([countsOf(id, { terrain_count: 0 }), countsOf(id, SMALL)]).toEqual([usual, small]);
  });

  it.each(['fools-gold', 'smoke-and-mirrors'])("in %s are one of each worth for each player on a 4' table", (id) => {
    const [{ all }] = laid(id, SMALL, 1);
    expect(all.map(({ by, worth }) => `${'ab'[by]}${worth}`).sort()).toEqual(['a0', 'a1', 'a2', 'b0', 'b1', 'b2']);
  });

  it.each([
    [48, [12, 24, 36]],
    [72, [12, 24, 36, 48, 60]],
    [96, [24, 36, 48, 60, 72]],
  ])('in Plunder lie 12" apart from the centre of a table %i" wide', (width, places) => {
    const [{ all }] = laid('plunder', { width }, 1);
    expect(all.map(({ x }) => x).sort()).toEqual(places);
  });
});

it('Warlord tables have a handful of pieces, none on the platform', () => {
  const platform = { x: 24, y: 24, diameter: 120 / 25.4 };
  let moved = 0;
  for (const { game, drawn, pieces } of tables('the-platform', {}, TABLES)) {
    moved += drawn.some((piece) => slowGap(piece, platform) === 0);
    expectKept(game, {
      'six pieces': pieces.length === 6,
      'on the table': pieces.every((piece) => slowOnTable(piece, 48, 48)),
      apart: narrowest(pieces) >= 1,
      'none on the platform': pieces.every((piece) => slowGap(piece, platform) > 0),
    });
  }
  expect(moved).toBeGreaterThan(TABLES / 100);
});

describe('Scenic Steamroller', () => {
  const CENTRE = { x: 24, y: 24 };
  const restricted = ({ kind }) => ['hazard', 'obstacle', 'obstruction'].includes(kind);
  const total = (pieces) => pieces.reduce((sum, piece) => sum + areaOf(piece), 0);
  const inRange = (value, low, high) => value >= low - 1e-9 && value <= high + 1e-9;
  const sized = (piece) =>
    inRange(piece.diameter ?? piece.width, 3, 8) &&
    (piece.kind === 'obstacle' ? inRange(piece.depth, 0.5, 1) : inRange(piece.diameter ?? piece.depth, 3, 8));
  const quarterOf = ({ x, y }) => ({ x: x < 24 ? 12 : 36, y: y < 24 ? 12 : 36 });
  const oneAQuarter = (pieces) =>
    new Set(pieces.map((piece) => JSON.stringify(quarterOf(piece)))).size === pieces.length;
  const centred = (piece) => piece.x === 24 && piece.y === 24 && ['forest', 'fog', 'obstruction'].includes(piece.kind);
  const clearOf = (piece, side) => (side === 0 ? extent(piece, 'y')[0] > 12 : extent(piece, 'y')[1] < 36);

  const METHODS = {
    cluster: (pieces) => {
      const [five, three] = [pieces.slice(0, 5), pieces.slice(5, 8)];
      return {
        'a sight blocker at the centre': centred(five[0]),
        'four within 6" of it': five.every((piece) => slowGap(piece, five[0]) <= 6 + 1e-6),
        'three more than 8" from those': three.every((piece) => five.every((other) => slowGap(piece, other) > 8)),
        'those close together': three.every(
          (piece, i) => i === 0 || three.slice(0, i).some((other) => slowGap(piece, other) <= 4 + 1e-6),
        ),
      };
    },
    quadrant: (pieces) => {
      const [inner, outer] = [pieces.slice(0, 4), pieces.slice(4, 8)];
      return {
        'two in each quarter': oneAQuarter(inner) && oneAQuarter(outer),
        'one within 5" of the centre': inner.every((piece) => slowDistance(piece, CENTRE) <= 5),
        'one within 5" of the middle of the quarter': outer.every(
          (piece) => slowDistance(piece, quarterOf(piece)) <= 5,
        ),
      };
    },
    scattered: (pieces) => {
      const drift = (piece) => Math.hypot(piece.x - quarterOf(piece).x, piece.y - quarterOf(piece).y).toFixed(6);
      return {
        'a sight blocker at the centre': centred(pieces[0]),
        'one d3" from the middle of each quarter':
          oneAQuarter(pieces.slice(1, 5)) &&
          pieces.slice(1, 5).every((piece) => [1, 2, 3].includes(Number(drift(piece)))),
        'the others within 10" of the centre': pieces.slice(5, 8).every((piece) => slowDistance(piece, CENTRE) <= 10),
      };
    },
  };

  it.each([
    [49, 24],
    [75, 20],
    [76, 15],
  ])('tables for %d points fill a square of %d" and keep every set-up rule', (points, square) => {
    const methods = { cluster: 0, quadrant: 0, scattered: 0 };
    for (const { game, method, pieces, short } of tables('scenic-steamroller', { army_points: points }, TABLES)) {
      const eligible = pieces.filter((piece) => clearOf(piece, 0) && clearOf(piece, 1));
      const elements = pieces.filter(({ token }) => token);
      methods[method]++;
      expectKept(game, {
        'the area, within 5%': inRange(total(pieces) / (0.8 * square * square), 0.95, 1.05),
        'a third restricted, within 5 points': inRange(
          total(pieces.filter(restricted)) / total(pieces) - 1 / 3,
          -0.05,
          0.05,
        ),
        '3" to 8" each way, and thin walls': pieces.every(sized),
        'no hills': pieces.every(({ kind }) => kind !== 'hill'),
        'on the table': pieces.every((piece) => slowOnTable(piece, 48, 48)),
        'restricted pieces off the edges and deployment zones': pieces
          .filter(restricted)
          .every((piece) => slowOnTable(piece, 48, 48, 6, 10)),
        'no overlap': narrowest(pieces) > 0,
        'only eligible elements': elements.every(
          (piece) => eligible.includes(piece) && ['solo', 'unit', 'jack'].includes(piece.token),
        ),
        'd3+3 elements, unless they run out': short
          ? elements.length === eligible.length && elements.length < 6
          : inRange(elements.length, 4, 6),
        ...METHODS[method](pieces),
      });
    }
    for (const count of Object.values(methods))
      expect(Math.abs(count - TABLES / 3)).toBeLessThan(4 * Math.sqrt((TABLES * 2) / 9));
  });

  it('narrows a gap only for a piece with next to no room at the full gaps', () => {
    const roomy = (piece, laid) =>
      laid.every((other) => slowGap(piece, other) >= (restricted(piece) && restricted(other) ? 5 : 2));
    const spots = times(48 * 48, (i) => ({ x: (i % 48) + 0.5, y: Math.floor(i / 48) + 0.5 }));
    const room = [...tables('scenic-steamroller', { army_points: 35 }, 40)].flatMap(({ drawn }) => {
      const squeezed = drawn.findIndex((piece, i) => !roomy(piece, drawn.slice(0, i)));
      if (squeezed < 0) return [];
      const margins = restricted(drawn[squeezed]) ? [6, 10] : [0, 0];
      const tried = spots
        .map((spot) => ({ ...drawn[squeezed], ...spot }))
        .filter((piece) => slowOnTable(piece, 48, 48, ...margins));
      return tried.filter((piece) => roomy(piece, drawn.slice(0, squeezed))).length / tried.length;
    });
    expect(room.length).toBeGreaterThan(10);
    expect(Math.max(...room)).toBeLessThan(0.05);
  });

  it('has the second player pick first, clear only of their own edge under edge_rule=own', () => {
    const picks = [...tables('scenic-steamroller', { elements: 1, edge_rule: 'own' }, 300)].map(({ game, pieces }) => {
      const element = pieces.find(({ token }) => token);
      return { ownEdge: clearOf(element, 1 - (game % 2)), otherEdge: clearOf(element, game % 2) };
    });
    expect(picks.every(({ ownEdge }) => ownEdge)).toBe(true);
    expect(picks.some(({ otherEdge }) => !otherEdge)).toBe(true);
  });

  it('has hills when they are asked for, and keeps to one method when that is', () => {
    const drawn = [...tables('scenic-steamroller', { hills: true, method: 'quadrant' }, 30)];
    expect(drawn.some(({ pieces }) => pieces.some(({ kind }) => kind === 'hill'))).toBe(true);
    expect(new Set(drawn.map(({ method }) => method))).toEqual(new Set(['quadrant']));
  });
});

it('placed markers number three to seven, 12" apart and off obstructions', () => {
  const counts = new Set();
  for (const { game, markers, pieces, short } of tables(example('placed-markers'), {}, 500)) {
    const placed = markers.marker;
    if (!short) counts.add(placed.length);
    expectKept(game, {
      '12" apart': placed.every((p, i) => placed.slice(0, i).every((q) => Math.hypot(p.x - q.x, p.y - q.y) >= 12)),
      'between the deployment zones': placed.every(({ y }) => y >= 12 && y <= 36),
      '3" from obstructions': placed.every((marker) =>
        pieces.every((piece) => piece.kind !== 'obstruction' || slowDistance(piece, marker) > 3),
      ),
    });
  }
  expect([...counts].sort()).toEqual([3, 4, 5, 6, 7]);
});
