import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { atan2, cosDegrees, sinDegrees } from '../../../src/base/geometry/angles.js';
import { beside, encloses, gap, overlap, within } from '../../../src/base/geometry/distance.js';
import { box, circle, rectangle, toShape } from '../../../src/base/geometry/shape.js';
import { mostlyIn, shareIn } from '../../../src/base/geometry/share.js';
import { runway } from '../../../src/base/geometry/sweep.js';
import { cases } from '../../support/seeded.js';
import { anyShape, between, slowDistance, slowGap, slowOverlap, slowShare } from '../../support/slow-geometry.js';

const pairs = (check) => fc.assert(fc.property(anyShape(3, 14), anyShape(6, 8), check), { numRuns: cases(1500, 300) });

describe('angles', () => {
  it('agree with Math', () => {
    fc.assert(
      fc.property(between(-1000, 1000), between(-5, 5), between(-5, 5), (degrees, x, y) => {
        expect(sinDegrees(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 13);
        expect(cosDegrees(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 13);
        expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 13);
      }),
    );
  });

  it('are exact at right angles', () => {
    expect([0, 90, 180, 270, -90].map(sinDegrees)).toEqual([0, 1, 0, -1, -1]);
  });
});

describe('the share of a footprint in a zone', () => {
  it('is what thin slices add up to', () => {
    pairs((zone, footprint) => {
      expect(Math.abs(shareIn(toShape(zone), toShape(footprint)) - slowShare(zone, footprint))).toBeLessThan(5e-4);
    });
  });

  it('is a majority just when the slices say so', () => {
    pairs((zone, footprint) => {
      const share = slowShare(zone, footprint);
      fc.pre(Math.abs(share - 0.5) > 5e-4);
      expect(mostlyIn(toShape(zone), toShape(footprint))).toBe(share > 0.5);
    });
  });

  it('matches closed forms', () => {
    expect(shareIn(circle(0, 0, 1), rectangle(1, 1, 2, 2))).toBeCloseTo(Math.PI / 16, 13);
    expect(shareIn(circle(0, 0, 1), circle(1, 0, 1))).toBeCloseTo(2 / 3 - Math.sqrt(3) / (2 * Math.PI), 13);
    expect(shareIn(rectangle(0, 0, 2, 2), rectangle(0, 0, 2, 2, 45))).toBeCloseTo(2 * (Math.SQRT2 - 1), 13);
  });

  it('is no majority at exactly half, at any facing, and is one a millionth of an inch further in', () => {
    fc.assert(
      fc.property(between(0, 360), between(0.5, 10), between(0.5, 6), (facing, width, depth) => {
        expect(mostlyIn(box(0, 24, 72, 48), rectangle(30, 24, width, depth, facing))).toBe(false);
        expect(mostlyIn(box(0, 24, 72, 48), rectangle(30, 24 + 1e-12, width, depth, facing))).toBe(false);
        expect(mostlyIn(box(0, 24, 72, 48), rectangle(30, 24 + 1e-6, width, depth, facing))).toBe(true);
      }),
    );
  });
});

describe('distance', () => {
  it('between shapes is the least between their edges', () => {
    pairs((p, q) => {
      const slow = slowGap(p, q);
      expect(gap(toShape(p), toShape(q))).toBeCloseTo(slow, 9);
      expect(overlap(toShape(p), toShape(q))).toBe(slowOverlap(p, q));
      expect(within(toShape(p), toShape(q), 1.2345)).toBe(slow <= 1.2345);
    });
  });

  it('lets shapes touch without overlapping', () => {
    expect(overlap(rectangle(0, 0, 2, 2), rectangle(2, 1, 2, 2, 90))).toBe(false);
    expect(overlap(rectangle(0, 0, 2, 2), circle(2, 0, 1))).toBe(false);
  });

  it('has a footprint wholly within a zone only if all of its area is', () => {
    pairs((zone, footprint) => {
      const share = slowShare(zone, footprint);
      if (share < 0.999) expect(encloses(toShape(zone), toShape(footprint))).toBe(false);
      else if (shareIn(toShape(zone), toShape(footprint)) > 1 - 1e-12)
        expect(encloses(toShape(zone), toShape(footprint))).toBe(true);
    });
  });

  it('slides a point to exactly the clearance asked for', () => {
    pairs((shape, { x, y }) => {
      const spot = { x: 0, y: 0 };
      beside(toShape(shape), x, y, 0.6, spot);
      expect(slowDistance(shape, spot)).toBeCloseTo(0.6, 9);
    });
  });
});

describe('a runway', () => {
  it('ends where sliding in small steps first meets the other shape', () => {
    fc.assert(
      fc.property(anyShape(6, 5), anyShape(6, 5), between(0, 360), (mover, other, bearing) => {
        const [ux, uy] = [cosDegrees(bearing), sinDegrees(bearing)];
        const slid = (distance) => ({ ...mover, x: mover.x + ux * distance, y: mover.y + uy * distance });
        const free = runway(toShape(mover), ux, uy, toShape(other));
        for (let distance = 0; distance < Math.min(free, 25); distance += 0.1)
          expect(slowOverlap(slid(distance), other)).toBe(false);
        if (free < Infinity) expect(slowGap(slid(free), other)).toBeLessThan(1e-6);
      }),
    );
  });
});
