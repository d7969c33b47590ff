// Squads deploy a unit at a time by turns, and those that may stand beyond their zone after all the rest.
import { encloses } from '../../../base/geometry/distance.js';
import type { Shape } from '../../../base/geometry/shape.js';
import { ADD } from '../../../rules/ability/parts.js';
import { other, type Side } from '../../../rules/scenario/vocabulary.js';
import { NO_ONE } from '../../position.js';
import { NOT_HELD } from '../../state.js';
import { touchesAny } from '../ground.js';
import type { Place } from '../question.js';
import { deepened, noRoomFor } from '../set-up/deployment.js';
import { drawbacks } from '../set-up/room.js';
import { type Steps, task } from '../steps/step.js';
import { hasNeighbour, SHY, standsOnTable } from '../surroundings.js';
import type { Bodies } from './bodies.js';
import type { Squads } from './squads.js';

/** The inches between the places that are tried for a unit's middle, and then where none of those will do. */
const STEPS = [1.5, 0.5];
/** An inch further back is as bad as this many to the side, and standing on another unit's ground as this many. */
const [BACK_COST, CROWDED_COST] = [2.5, 100];
const FIRST_BAND = 8;

export function deploymentSteps(squads: Squads, bodies: Bodies): Steps {
  const { field } = squads;
  const { state, position, rules, abilities } = field;
  const { standoff } = rules.battle;
  const beyondOf = (unit: number): number =>
    Math.min(...squads.modelsOf(unit).map((model) => abilities.sum(state.profiles[model], NO_ONE, ADD.deploy)));

  function fitsIn(zone: Shape, unit: number): (place: Shape) => boolean {
    const scouts = beyondOf(unit) > 0;
    const { scoutGap } = rules.battle.squads;
    const gapFrom = (i: number): number =>
      SHY + Math.max(standoff, scouts && position.isEnemy(unit, i) && beyondOf(i) === 0 ? scoutGap : 0);
    const widest = SHY + Math.max(standoff, scouts ? scoutGap : 0);
    return (place) =>
      encloses(zone, place) &&
      standsOnTable(place, rules.table) &&
      !touchesAny(state.ground.solid, place) &&
      !hasNeighbour(position, place, widest, gapFrom);
  }

  function placesFor({ piece: unit, along, setBack, spacing }: Place, zone: Shape, step: number): Shape[] | undefined {
    const frame = state.laid.layout.frames[position.side[unit]];
    const body = bodies.position.shapes[unit].clone();
    const fits = fitsIn(zone, unit);
    const [middle, across, deep] = [frame.along(zone), frame.spanAlong(zone), frame.spanAhead(zone)];
    const start = Math.max(middle - across + body.radius, Math.min(middle + across - body.radius, along));
    const wanted = Math.min(deep, body.radius) + setBack + frame.shortfall(zone);
    /** The nearest first. They are made a band at a time, since one of the first usually does. */
    function* spots(): Generator<{ at: number; row: number; walk: number }> {
      for (
        let [from, to] = [0, FIRST_BAND];
        from < 2 * (BACK_COST * deep + across) + BACK_COST * wanted;
        [from, to] = [to, 2 * to]
      ) {
        const band = [];
        for (let back = wanted % step; back < 2 * deep; back += step) {
          if (BACK_COST * Math.abs(back - wanted) >= to) continue;
          const first = Math.ceil(Math.max(middle - across - start, -to) / step);
          for (let k = first; start + k * step < middle + across && k * step < to; k++) {
            const walk = BACK_COST * Math.abs(back - wanted) + Math.abs(k * step);
            if (walk >= from && walk < to)
              band.push({ at: start + k * step, row: frame.ahead(zone) + deep - back, walk });
          }
        }
        yield* band.sort((p, q) => p.walk - q.walk);
      }
    }
    let [best, least]: [Shape[] | undefined, number] = [undefined, Infinity];
    for (const { at, row, walk } of spots()) {
      if (walk >= least) break;
      frame.move(body, at, row);
      const crowded = hasNeighbour(bodies.position, body, standoff + spacing) || touchesAny(state.ground.solid, body);
      const cost =
        walk +
        (crowded ? CROWDED_COST : drawbacks({ position: bodies.position, ground: state.ground }, unit, body, frame));
      if (cost >= least || (crowded && step > STEPS[1])) continue;
      const places = bodies.placesFor(unit, body, frame, fits);
      if (places) [best, least] = [places, cost];
    }
    return best;
  }

  function stand(place: Place): void {
    const unit = place.piece;
    const side = position.side[unit] as Side;
    const zone = deepened(state.laid.layout.deployment[side], state.laid.layout.frames[side], beyondOf(unit));
    const places = placesFor(place, zone, STEPS[0]) ?? placesFor({ ...place, spacing: 0 }, zone, STEPS[1]);
    if (!places) throw noRoomFor(field, unit, zone);
    for (const [k, model] of squads.modelsOf(unit).entries()) {
      position.shapes[model].copy(places[k]);
      position.enter(model);
      field.recorder?.deploy(model);
    }
  }

  return {
    deploy: {
      ask() {
        const waiting = squads.all.filter((unit) => position.isInReserve(unit) && state.heldBy[unit] === NOT_HELD);
        const early = waiting.filter((unit) => beyondOf(unit) === 0);
        const due = early.length > 0 ? early : waiting;
        if (due.length === 0) {
          field.next(task('open-deployment'));
          return undefined;
        }
        if (!due.some((unit) => position.side[unit] === state.side)) state.side = other(state.side);
        return { kind: 'deploy', side: state.side, pieces: due.filter((unit) => position.side[unit] === state.side) };
      },
      answer(place: Place) {
        stand(place);
        state.side = other(state.side);
        field.next(task('deploy'));
      },
    },
  };
}
