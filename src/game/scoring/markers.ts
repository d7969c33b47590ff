// What can become of a marker, a token or a zone during a game. A change never alters a layout: it makes a new one.
import type { Point } from '../../base/geometry/shape.js';
import type { Formula } from '../../rules/scenario/expression.js';
import type { MarkerEffect } from '../../rules/scenario/rules.js';
import { SLOT } from '../../rules/scenario/variables.js';
import { NOBODY, type Side, type Winner } from '../../rules/scenario/vocabulary.js';
import { NO_ONE } from '../position.js';

/** A marker as it was put down. */
export interface Marker extends Point {
  worth?: number;
  by?: Side;
}

/** How it differs from when it was put down. */
export interface MarkerChange extends Partial<Point> {
  owner?: Winner;
  carrier?: number;
  gone?: boolean;
  revealed?: boolean;
}

export interface MarkerState {
  worth: number;
  /** Who put it down, who last seized it, and whose half of the table it is in. */
  by: Winner;
  owner: Winner;
  half: Winner;
  carrier: number;
  /** Whether only the side that put it down knows its worth, and whether it has ever left its place. */
  hidden: boolean;
  moved: boolean;
}

export const PLAIN_STATE: MarkerState = {
  worth: 1,
  by: NOBODY,
  owner: NOBODY,
  half: NOBODY,
  carrier: NO_ONE,
  hidden: false,
  moved: false,
};

/** A choice about markers that a side has yet to make. With no `site`, it chooses which. */
export interface Offer {
  readonly side: Side;
  readonly does: MarkerEffect['does'] | 'reveal' | 'give';
  readonly site?: string;
  readonly effect?: MarkerEffect;
}

const OWN_SLOTS: readonly number[] = [SLOT.worth, SLOT.placed, SLOT.own_half];

/** A worth that reads one marker's own figures. For `own_half`, `halves` says whose half it is in, for side a and for side b. */
export function worthAt(worth: Formula, state: MarkerState, halves?: readonly Winner[]): Formula {
  if (!worth.slots.some((slot) => OWN_SLOTS.includes(slot))) return worth;
  return {
    slots: [SLOT.is_a, ...worth.slots.filter((slot) => !OWN_SLOTS.includes(slot))],
    value(scope) {
      const side = scope[SLOT.is_a] ? 0 : 1;
      scope[SLOT.worth] = state.worth;
      scope[SLOT.placed] = Number(state.by === side);
      scope[SLOT.own_half] = Number(halves?.[side] === side);
      return worth.value(scope);
    },
  };
}

/** What an effect makes of a marker that a side holds. A move needs that side's choice, and so is not here. */
export function changeBy({ does }: MarkerEffect, side: Side): MarkerChange {
  if (does === 'destroy') return { gone: true };
  return does === 'seize' ? { owner: side } : { x: undefined, y: undefined, owner: NOBODY, carrier: NO_ONE };
}
