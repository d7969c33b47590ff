import fc from 'fast-check';
import { mean, permutationsHeap } from 'simple-statistics';
import { expect, it } from 'vitest';
import { weightsFor } from '../../../src/sim/stats/attribution.js';
import { times } from '../../support/project.js';

/** Shapley's value by its definition. `edges[way]` is the share less a half, with the causes of that way's bits swapped. */
function byEveryOrder(causes, edges) {
  const everyCause = 2 ** causes - 1;
  // With the turn order swapped, the other player has this one's game with all the rest swapped.
  const edgeIn = (way) => (way > everyCause ? -edges[~way & everyCause] : edges[way]);
  const withKept = (kept) =>
    mean(
      times(2 * edges.length, (way) => way)
        .filter((way) => kept.every((k) => !(way & (1 << k))))
        .map(edgeIn),
    );
  const orders = permutationsHeap(times(causes + 1, (k) => k));
  return times(causes + 1, (k) =>
    mean(
      orders.map(
        (order) => withKept(order.slice(0, order.indexOf(k) + 1)) - withKept(order.slice(0, order.indexOf(k))),
      ),
    ),
  );
}

it.each([0, 1, 2, 3])(
  "each of %i causes gets what it adds, on average over every order, and they add up to the scenario's edge",
  (causes) => {
    const edge = fc.double({ min: -0.5, max: 0.5, noNaN: true });
    fc.assert(
      fc.property(fc.array(edge, { minLength: 2 ** causes, maxLength: 2 ** causes }), (edges) => {
        const parts = weightsFor(causes).map((weights) =>
          weights.reduce((sum, weight, way) => sum + weight * edges[way], 0),
        );
        expect(parts).toEqual(byEveryOrder(causes, edges).map((part) => expect.closeTo(part, 9)));
        expect(parts.reduce((sum, part) => sum + part)).toBeCloseTo(edges[0], 9);
      }),
    );
  },
);
