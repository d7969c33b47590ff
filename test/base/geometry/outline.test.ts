import { describe, expect, it } from 'vitest';
import { distanceTo, encloses, gap } from '../../../src/base/geometry/distance.js';
import { polygonEdges } from '../../../src/base/geometry/edge.js';
import { facingFrames } from '../../../src/base/geometry/frame.js';
import { edgesOf, outlined } from '../../../src/base/geometry/outline.js';
import { inside, signedDistance } from '../../../src/base/geometry/region.js';
import { box, circle, rectangle, turnedRound } from '../../../src/base/geometry/shape.js';
import { mostlyIn, shareIn } from '../../../src/base/geometry/share.js';
import { times } from '../../support/project.js';

const polygon = (...corners) => outlined(polygonEdges(corners.map(([x, y]) => ({ x, y }))));
const cut = (whole, ...cuts) =>
  outlined(
    edgesOf(whole),
    cuts.map((one) => edgesOf(one)),
  );

/** The slow twin. Each shape says where a level line enters and leaves it, and thin strips are added up. */
const disc = (x, y, r) => (at) =>
  Math.abs(at - y) < r ? [-1, 1].map((way) => x + way * Math.sqrt(r * r - (at - y) ** 2)) : [];
const sides = (corners) => (at) =>
  corners.flatMap(([x, y], k) => {
    const [toX, toY] = corners[(k + 1) % corners.length];
    return y < at === toY < at ? [] : [x + ((toX - x) * (at - y)) / (toY - y)];
  });
function slowArea(kept, cuts, low, high, strips = 1500) {
  let area = 0;
  for (let k = 0; k < strips; k++) {
    const rows = [...kept, ...cuts].map((shape) => shape(low + ((k + 0.5) * (high - low)) / strips));
    const stops = rows.flat().sort((p, q) => p - q);
    for (let s = 1; s < stops.length; s++) {
      const x = (stops[s - 1] + stops[s]) / 2;
      if (rows.every((row, i) => (row.filter((stop) => stop < x).length % 2 === 1) === i < kept.length))
        area += ((stops[s] - stops[s - 1]) * (high - low)) / strips;
    }
  }
  return area;
}

describe('a polygon with parts cut out', () => {
  it('shares out a base as a sum of thin strips does', () => {
    let seed = 18;
    const between = (low, high) => {
      seed = (seed * 48271) % 2147483647;
      return low + ((high - low) * seed) / 2147483647;
    };
    const anyShape = () => {
      const [x, y, w, d, turn] = [between(-6, 6), between(-6, 6), between(1, 3), between(1, 3), between(5, 85)];
      if (between(0, 1) < 0.5) return [circle(x, y, w), disc(x, y, w)];
      const [c, s] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
      const corners = [w, w, -w, -w].map((u, k) => [u, k % 3 ? d : -d]);
      return [
        rectangle(x, y, 2 * w, 2 * d, turn),
        sides(corners.map(([u, v]) => [x + u * c - v * s, y + u * s + v * c])),
      ];
    };
    let straddling = 0;
    for (let n = 0; n < 40; n++) {
      const star = times(9, (k) => [between(3, 10), (n % 2 ? 0.69 : -0.69) * k]).map(([r, a]) => [
        r * Math.cos(a),
        r * Math.sin(a),
      ]);
      const cuts = times(n % 4, anyShape);
      const zone = cut(n % 5 ? polygon(...star) : circle(0, 0, 7), ...cuts.map(([shape]) => shape));
      for (const [base, twin] of times(3, anyShape)) {
        const kept = [n % 5 ? sides(star) : disc(0, 0, 7), twin];
        const gone = cuts.map(([, one]) => one);
        const slow = slowArea(kept, gone, base.y - base.extent, base.y + base.extent) / base.area;
        expect(shareIn(zone, base)).toBeCloseTo(slow, 3);
        expect(shareIn(turnedRound(zone, 72, 48), turnedRound(base, 72, 48))).toBeCloseTo(shareIn(zone, base), 9);
        if (slow > 0.01 && slow < 0.99) straddling++;
      }
    }
    expect(straddling).toBeGreaterThan(60);
  });

  const ring = cut(circle(0, 0, 10), circle(0, 0, 4));
  const ell = cut(box(0, 0, 10, 10), box(5, 5, 10, 10));

  it('has the area of its closed form, where edges meet, touch or coincide', () => {
    expect(ring.area).toBeCloseTo(84 * Math.PI, 9);
    expect(ell.area).toBeCloseTo(75, 9);
    expect(cut(box(0, 0, 10, 10), circle(5, 5, 5)).area).toBeCloseTo(100 - 25 * Math.PI, 9);
    expect(cut(box(0, 0, 10, 10), box(2, 2, 5, 5), box(5, 2, 8, 5)).area).toBeCloseTo(82, 9);
    expect(shareIn(ell, circle(5, 5, 2))).toBeCloseTo(0.75, 12);
    expect(cut(box(0, 0, 4, 4), box(0, 0, 4, 4))).toBeUndefined();
  });

  it('can hold most of a base whose centre is outside it, but not exactly half', () => {
    expect(mostlyIn(ring, circle(0, 0, 6))).toBe(true);
    expect(mostlyIn(ell, box(6, 4, 8, 6))).toBe(false);
  });

  it('is measured to its own edges', () => {
    expect(distanceTo(ring, 1, 0)).toBeCloseTo(3, 12);
    expect(gap(ell, box(7, 8, 9, 9))).toBeCloseTo(2, 12);
    expect(gap(ring, box(-1, 12, 1, 13))).toBeCloseTo(2, 12);
    expect(encloses(ell, box(5, 0, 10, 5))).toBe(true);
    expect(encloses(ell, box(4, 4, 5.1, 5.1))).toBe(false);
  });

  it('shows a way in from the hole', () => {
    const spot = { x: 0, y: 0 };
    inside(ring, 1, 0, 1, spot);
    expect([spot.x, signedDistance(ring, spot.x, spot.y)]).toEqual([expect.closeTo(5), expect.closeTo(-1)]);
  });

  it('faces an army square to its diagonal front', () => {
    const zone = polygon([0, 0], [40, 0], [0, 30]);
    const [{ ux, uy }] = facingFrames(zone, turnedRound(zone, 72, 48));
    expect([ux, uy]).toEqual([expect.closeTo(0.6), expect.closeTo(0.8)]);
  });
});
