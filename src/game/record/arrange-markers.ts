// A record's markers for one set-up step. What the rules settle is filled in, and what they do not is asked for.
import { distanceTo, HAIR } from '../../base/geometry/distance.js';
import { FieldError, listed, quote } from '../../base/input/error.js';
import type { PlacedZones, Rules } from '../../rules/scenario/rules.js';
import { SLOT } from '../../rules/scenario/variables.js';
import { BOTH, SIDES, type Side } from '../../rules/scenario/vocabulary.js';
import { piled, type Setup, scopeWith } from '../scoring/layout.js';
import type { Marker } from '../scoring/markers.js';
import type { CheckedRecord } from './record.js';

type Given = NonNullable<CheckedRecord['setup']>[string] | undefined;

function isRead({ awards, tiebreaks }: Rules, step: PlacedZones, slot: number): boolean {
  return [...awards, ...tiebreaks].some(({ targets }) =>
    targets.some(({ zone, worth }) => zone === step && worth.slots.includes(slot)),
  );
}

function checkNominated(step: PlacedZones, markers: readonly Marker[]): void {
  const places = new Set(markers.filter(({ worth }) => worth === step.nominated).map(({ x, y }) => `${x} ${y}`));
  if (step.nominated === 0 || step.nominated === 1 || places.size > 0 || markers.length === 0) return;
  throw new FieldError(
    ['setup', step.name],
    `found none that was nominated, expected "worth: ${step.nominated}" on each that a player named.`,
  );
}

export function arrangeMarkers(
  rules: Rules,
  step: PlacedZones,
  given: Given,
  { first, rolls }: Pick<Setup, 'first' | 'rolls'>,
): Marker[] {
  if (step.at && given === undefined && step.nominated === 0) return piled(step, step.at);
  if (!Array.isArray(given)) {
    const named = step.nominated > 0 ? `, and "worth: ${step.nominated}" on each that a player named` : '';
    const each = step.worths.length > 0 ? 'x, y and its worth' : 'x and y';
    throw new FieldError(
      ['setup', step.name],
      `found ${quote(given)}, expected a list of markers, each with ${each}${named}.`,
    );
  }
  const scope = scopeWith(rules, rolls);
  const worths = [...new Set(step.worths)];
  /** Where each side has its own area to place in, the nearer tells whose a marker is. */
  const placer = (x: number, y: number): Side | undefined => {
    const [a, b] = BOTH.map((side) => (step.area ? distanceTo(step.area(side, first, scope), x, y) : 0));
    return Math.abs(a - b) < HAIR ? undefined : a < b ? 0 : 1;
  };
  const markers = given.flatMap(({ x, y, ...told }, i) => {
    const path = ['setup', step.name, i];
    const worth = told.worth ?? (worths.length === 1 ? worths[0] : undefined);
    if (worths.length > 0 && (worth === undefined || !worths.includes(worth))) {
      const expected = listed(worths.map(String), 'or');
      throw new FieldError([...path, 'worth'], `found ${quote(worth)}, expected what it is worth: ${expected}.`);
    }
    const by = told.by ? (SIDES.indexOf(told.by) as Side) : placer(x, y);
    if (by === undefined && !step.at && isRead(rules, step, SLOT.placed))
      throw new FieldError([...path, 'by'], 'found nothing, expected the side that placed it: a or b.');
    const marker = { x, y, ...(worth !== undefined && { worth }), by };
    // A place that is given once stands for its whole pile.
    return given.filter((other) => other.x === x && other.y === y).length > 1 ? [marker] : piled(step, [marker]);
  });
  checkNominated(step, markers);
  return markers;
}
