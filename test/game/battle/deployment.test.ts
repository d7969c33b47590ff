// Deployment zones that a scenario draws for itself.

import { join } from 'node:path';
import { mean } from 'simple-statistics';
import { describe, expect, it } from 'vitest';
import { mirroredSeats } from '../../support/mirrored-seats.js';
import { engineOf, scratch, times } from '../../support/project.js';
import { faultsIn } from '../../support/referee.js';
import { cases } from '../../support/seeded.js';
import { takenByA } from '../../support/sequential.js';

const box = (left, right, near, far) => ({ box: { x: [left, right], y: [near, far] } });
const both = (zone) => ({ first: zone, second: zone });
const DIAGONAL = [Math.SQRT1_2, Math.SQRT1_2];
/** On a 60" square table: the zones, and the way that each army faces as its own side sees the table. */
const LAYOUTS = {
  'the side edges': [both(box(0, 14, 0, 60)), [1, 0]],
  'the far edge': [both(box(0, 60, 46, 60)), [0, -1]],
  corners: [both(box(0, 24, 0, 24)), DIAGONAL],
  circles: [both({ circle: { x: 45, y: 15, radius: 14 } }), [-Math.SQRT1_2, Math.SQRT1_2]],
  'zones that go by who is first': [{ first: box(0, 14, 0, 60), second: box(20, 34, 0, 60) }, [1, 0]],
};

function fileFor(system, deployment, more = {}) {
  const scenario = {
    format: 1,
    id: 'drawn',
    system,
    // Advance Deployment would put models beyond the zones.
    params: { width: 60, depth: 60, ...(system === 'warmachine' && { special_rules: false }) },
    deployment,
    zones: { middle: { circle: { x: 30, y: 30, radius: 6 } } },
    scoring: [
      { when: 'round-end', hold: 'middle' },
      { when: 'game-end', points: 'destroyed / 1000' },
    ],
    ...more,
  };
  return join(scratch({ 'drawn.yaml': JSON.stringify(scenario) }), 'drawn.yaml');
}

const engineFor = (system, deployment, options, more) =>
  engineOf({ scenarios: [fileFor(system, deployment, more)], matchup: 'mirror', ...options });

const traceOf = (engine, game) => JSON.parse(JSON.stringify(engine.trace(0, game)));
const dot = ([x, y], [u, v]) => x * u + y * v;
const front = ({ facing = 0 }) => [-Math.sin((facing * Math.PI) / 180), Math.cos((facing * Math.PI) / 180)];

/** How far a piece reaches in a direction, on the table as its own side sees it. */
function extent({ side, shape }, way) {
  const [fx, fy] = front(shape);
  const size =
    shape.diameter ?? shape.depth * Math.abs(dot([fx, fy], way)) + shape.width * Math.abs(dot([fy, -fx], way));
  return dot(side === 'a' ? [shape.x, shape.y] : [60 - shape.x, 60 - shape.y], way) + size / 2;
}

/** The same for a zone. */
function limit({ box, circle }, way) {
  if (circle) return dot([circle.x, circle.y], way) + circle.radius;
  return Math.max(...box.x.flatMap((x) => box.y.map((y) => dot([x, y], way))));
}

const COMPASS = times(72, (k) => front({ facing: 5 * k }));
const isIn = (zone, piece) => COMPASS.every((way) => extent(piece, way) <= limit(zone, way) + 1e-6);

describe.each(['kings-of-war', 'warmachine', 'warlord'])('in %s', (system) => {
  describe.each(Object.entries(LAYOUTS))('armies in %s', (_, [zones, forward]) => {
    it('face the enemy from the front of their zones, and play a legal game', () => {
      const engine = engineFor(system, zones);
      for (const trace of times(cases(2, 1), (game) => traceOf(engine, game))) {
        const zoneOf = (side) => (side === trace.first ? zones.first : zones.second);
        expect(faultsIn(trace, engine.arms[0].rules, (piece) => isIn(zoneOf(piece.side), piece))).toEqual([]);
        for (const side of ['a', 'b']) {
          const army = trace.pieces.filter((piece) => piece.side === side);
          const regiments = system === 'kings-of-war' ? army : [];
          const facing = regiments.filter(({ shape }) => dot(front(shape), forward) * (side === 'a' ? 1 : -1) > 0.999);
          // The last few into a corner may have to stand square to it.
          expect(facing.length).toBeGreaterThanOrEqual(regiments.length * (forward === DIAGONAL ? 0.75 : 1));
          const behind = army.map((piece) => limit(zoneOf(side), forward) - extent(piece, forward));
          // A box's edge has room for a whole row. A corner or a curve has none at its very tip.
          if (forward.includes(0)) expect(behind.filter((inches) => inches < 0.1).length).toBeGreaterThan(2);
          else expect(Math.min(...behind)).toBeLessThan(7);
        }
      }
    });

    it('are played well: steady beats random', () => {
      const [{ game }] = engineFor(system, zones, { bots: 'steady,random' }).arms;
      const taken = times(10, (n) => takenByA(game.play(n)));
      expect(mean(taken)).toBeGreaterThan(0.75);
    });

    it('give side a no edge: with the seats swapped, the game is the same', () => {
      const { drawn, swapped, astray, sameOrders } = mirroredSeats(fileFor(system, zones))(0);
      expect({ end: swapped, astray }).toEqual({ end: drawn, astray: 0 });
      expect(sameOrders.filter(Boolean).length / sameOrders.length).toBeGreaterThan(0.95);
    });
  });
});

describe('a full zone', () => {
  const listOf = (rows) => join(scratch({ 'army.csv': `name,count\n${rows}` }), 'army.csv');
  const deployed = (zone, rows, bots = 'steady') => {
    const engine = engineFor('kings-of-war', both(zone), {
      army: listOf(rows),
      bots,
      set: { terrain_count: 0, rounds: 1 },
    });
    const trace = traceOf(engine, 0);
    expect(faultsIn(trace, engine.arms[0].rules, (piece) => isIn(zone, piece))).toEqual([]);
    expect(engine.arms[0].redraws.draw).toBeLessThanOrEqual(0);
    return trace.pieces.filter(({ side }) => side === 'a');
  };
  const sideways = (pieces) => pieces.filter(({ shape }) => Math.abs(front(shape)[0]) > 0.5).length;

  // A regiment is 3.94" wide and 3.15" deep, and a troop half as deep.
  it.each(['steady', 'random'])('is packed shoulder to shoulder by %s, with troops behind regiments', (bots) => {
    expect(sideways(deployed(box(10, 50, 0, 5), 'Levy regiment,10\nShield troop,10', bots))).toBe(0);
  });

  it('has no more regiments turned sideways than it must', () => {
    // Eleven abreast take 43.3", and each that turns saves 0.79".
    expect(sideways(deployed(box(10, 50, 0, 5), 'Levy regiment,11'))).toBe(5);
  });

  it('refuses a list that cannot fit, even if only as the first player', () => {
    const zones = { first: box(10, 50, 0, 5), second: box(0, 60, 0, 12) };
    const engine = engineFor('kings-of-war', zones, {
      army: listOf('Shield troop,1'),
      armyB: listOf('Levy regiment,13'),
      matchup: 'mixed',
    });
    expect(() => engine.play({ from: 1, to: 2 })).toThrow(
      /Side b's army does not fit.*first 8 draws with side b going first/,
    );
  });
});

it('a bot places its marker towards its own zone, wherever a roll has put that', () => {
  const zone = box('46 * (flank - 1)', '46 * (flank - 1) + 14', 0, 60);
  const setup = [
    { roll: 'flank', dice: 'd2' },
    { place: 'cache', count: 1 },
  ];
  const engine = engineFor('kings-of-war', both(zone), {}, { setup });
  for (const { first, pieces, setup: made } of times(8, (game) => traceOf(engine, game))) {
    const home = pieces.find(({ side }) => side === first).shape.x - 30;
    expect(Math.sign(home) * (made.cache[0].x - 30)).toBeGreaterThan(10);
  }
});
