// Where a slammed or thrown model ends, and what it strikes on its way.
import { overlap } from '../../../base/geometry/distance.js';
import type { Shape } from '../../../base/geometry/shape.js';
import { runway, runwayOnTable } from '../../../base/geometry/sweep.js';
import { MOST_PIECES, NO_ONE } from '../../position.js';
import type { Battlefield } from '../battlefield.js';
import { touchesAny } from '../ground.js';
import { SLACK } from '../order.js';
import { SHY } from '../surroundings.js';

export interface Landing {
  end: Shape;
  /** Whether terrain, or a base as large as its own, stopped it. */
  stopped: boolean;
  /** The models that it knocks down, the nearest first. */
  struck: number[];
}

/** A straight way from where a piece stands. One that is `thrown` passes over walls, smaller models and its thrower. */
export interface Flight {
  piece: number;
  by: number;
  ux: number;
  uy: number;
  inches: number;
  thrown: boolean;
}

const STEP_BACK = 0.1;
const NEAR = new Int16Array(MOST_PIECES);

export function landingOf(field: Battlefield, { piece, by, ux, uy, inches, thrown }: Flight): Landing {
  const { position, state, rules } = field;
  const { shapes, extent } = position;
  const shape = shapes[piece];
  const near = [...NEAR.subarray(0, position.listNear(piece, inches + SHY, NEAR))];
  const isSmaller = (other: number): boolean => extent[other] < extent[piece] - SLACK && !field.isObject(other);
  let free = Math.min(inches + SHY, runwayOnTable(shape, ux, uy, rules.table.width, rules.table.depth));
  let stopped = false;
  let stopper = NO_ONE;
  function stopAt(other: Shape, model = NO_ONE): void {
    const met = runway(shape, ux, uy, other);
    if (met < free) [free, stopped, stopper] = [met, true, model];
  }
  for (const terrain of thrown ? state.ground.blocking : state.ground.solid) stopAt(terrain);
  for (const other of near) if (other !== by && !isSmaller(other)) stopAt(shapes[other], other);

  let distance = Math.max(0, free - SHY);
  const end = shape.clone().moveTo(shape.x + ux * distance, shape.y + uy * distance);
  const isUnder = (other: number): boolean => overlap(end, shapes[other]);
  const struck = near.filter(
    (other) =>
      other !== by && isSmaller(other) && (thrown ? isUnder(other) : runway(shape, ux, uy, shapes[other]) < distance),
  );
  if (stopper !== NO_ONE && extent[stopper] < extent[piece] + SLACK && !field.isObject(stopper)) struck.push(stopper);
  struck.sort((p, q) => position.roughGap(piece, p) - position.roughGap(piece, q));
  // The game moves aside whatever it lands on. Here it falls short instead.
  while (distance > 0 && (near.some(isUnder) || touchesAny(state.ground.solid, end))) {
    distance = Math.max(0, distance - STEP_BACK);
    end.moveTo(shape.x + ux * distance, shape.y + uy * distance);
  }
  return { end, stopped, struck };
}
