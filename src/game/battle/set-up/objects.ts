import { BOTH } from '../../../rules/scenario/vocabulary.js';
import type { Battlefield } from '../battlefield.js';

/** Stands each side's objects on their markers. They are the last of its pieces, in the scenario's order. */
export function standObjects({ state, position, rules }: Battlefield): void {
  const { first, scope } = state.laid.layout;
  for (const side of BOTH) {
    const start = position.side.lastIndexOf(side, position.count - 1) + 1 - rules.objects.length;
    for (const [k, { zone }] of rules.objects.entries()) {
      const { x, y } = zone.region(side, first, scope);
      position.shapes[start + k].moveTo(x, y);
      position.enter(start + k);
    }
  }
}
