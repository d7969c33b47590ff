// Whose turn it is to deploy, and finding room in a deployment zone, a row at a time.
import { encloses, within } from '../../../base/geometry/distance.js';
import type { Frame } from '../../../base/geometry/frame.js';
import type { Shape } from '../../../base/geometry/shape.js';
import { quote, Unplayable } from '../../../base/input/error.js';
import { trimmed } from '../../../base/input/quantity.js';
import { ADD } from '../../../rules/ability/parts.js';
import { other, SIDES, type Side } from '../../../rules/scenario/vocabulary.js';
import { NO_LEADER, NO_ONE } from '../../position.js';
import type { GameState } from '../../state.js';
import type { Battlefield } from '../battlefield.js';
import { crossesAny, touchesAny } from '../ground.js';
import { IllegalAnswer, type Place } from '../player.js';
import type { Movement } from '../ruleset.js';
import { SHY, standsOnTable } from '../surroundings.js';

/** What a spot is avoided for, in inches along the line: ground that slows or hurts, and an obstruction just ahead. */
const [SLOW_COST, HAZARD_COST, BLOCKED_COST] = [2, 30, 4];
/** A row further back is as bad as this many of the piece's own widths to the side. */
const ROW_COST = 3.5;
const TERRAIN_STEP = 1.5;
const PACKED_STEP = 0.25;

/** The cost of the terrain where a piece stands, and of being out of formation. Infinity where it may not stand. */
function drawbacks(
  { position, ground }: GameState,
  piece: number,
  shape: Shape,
  zone: Shape,
  { ux, uy }: Frame,
): number {
  const leader = position.leader[piece];
  if (!encloses(zone, shape) || !standsOnTable(shape, ground.rules)) return Infinity;
  if (touchesAny(ground.solid, shape)) return Infinity;
  const led = leader !== NO_LEADER && position.alive[leader] === 1;
  return (
    (led && !within(shape, position.shapes[leader], position.command[leader]) ? HAZARD_COST : 0) +
    (touchesAny(ground.hazards, shape) ? HAZARD_COST : 0) +
    (crossesAny(ground.slow, shape, ux, uy, 3) ? SLOW_COST : 0) +
    (crossesAny(ground.blocking, shape, ux, uy, 8) ? BLOCKED_COST : 0)
  );
}

/** The stretches of a row, each from its left end to its right, where a piece's centre may not be. */
function takenIn({ position }: GameState, frame: Frame, shape: Shape, row: number, spacing: number): number[] {
  const taken: number[] = [];
  const wide = frame.spanAlong(shape);
  const deep = frame.spanAhead(shape);
  for (let i = 0; i < position.count; i++) {
    const apart = Math.abs(position.x[i] * frame.ux + position.y[i] * frame.uy - row);
    if (apart > position.reach[i] + deep + SHY || !position.alive[i]) continue;
    const placed = position.shapes[i];
    if (apart >= frame.spanAhead(placed) + deep + SHY) continue;
    const half = frame.spanAlong(placed) + wide + spacing + SHY;
    taken.push(frame.along(placed) - half, frame.along(placed) + half);
  }
  return taken;
}

/** The first place in a row from this one, going one way, that is in none of the stretches. */
function firstFree(taken: readonly number[], from: number, way: number): number {
  let x = from;
  for (let k = 0; k < taken.length; k += 2) {
    if (x <= taken[k] || x >= taken[k + 1]) continue;
    x = taken[way > 0 ? k + 1 : k];
    k = -2;
  }
  return x;
}

function search(
  state: GameState,
  frame: Frame,
  zone: Shape,
  { piece, along, setBack, spacing }: Place,
  rowStep: number,
): boolean {
  const shape = state.position.shapes[piece];
  const halfWidth = frame.spanAlong(shape);
  const halfDepth = frame.spanAhead(shape);
  const middle = frame.along(zone);
  const across = frame.spanAlong(zone) - halfWidth - SHY;
  const deep = frame.spanAhead(zone) - halfDepth - SHY;
  const start = Math.max(middle - across, Math.min(middle + across, along));
  const firstRow = Math.max(0, Math.min(2 * deep, setBack + frame.shortfall(zone)));
  let least = Infinity;
  let bestAlong = 0;
  let bestRow = 0;
  for (let back = firstRow; back <= 2 * deep; back += rowStep) {
    const rowCost = (ROW_COST * Math.max(1, halfWidth) * (back - firstRow)) / Math.max(1, halfDepth);
    if (rowCost >= least) break;
    const row = frame.ahead(zone) + (deep - back);
    const taken = takenIn(state, frame, shape, row, spacing);
    for (const way of [1, -1]) {
      for (let at = firstFree(taken, start, way); Math.abs(at - middle) <= across + SHY / 2; ) {
        const walk = rowCost + Math.abs(at - start);
        if (walk >= least) break;
        const cost = walk + drawbacks(state, piece, frame.move(shape, at, row), zone, frame);
        if (cost < least) {
          least = cost;
          bestAlong = at;
          bestRow = row;
        }
        at = firstFree(taken, at + way * Math.min(TERRAIN_STEP, rowStep), way);
      }
    }
  }
  frame.move(shape, bestAlong, bestRow);
  return least < Infinity;
}

/** The zone with one more row, of twice this depth, at its front. A box needs a frame that is square to it. */
function withRow(zone: Shape, { ux, uy }: Frame, half: number): Shape {
  if (zone.outline) return zone.clone().moveTo(zone.x + 2 * half * ux, zone.y + 2 * half * uy);
  if (zone.round) return zone.clone().resize(0, 0, zone.radius + 2 * half);
  return zone
    .clone()
    .resize(zone.halfWidth + half * Math.abs(ux), zone.halfDepth + half * Math.abs(uy), 0)
    .moveTo(zone.x + half * ux, zone.y + half * uy);
}

/** Packs a piece in wherever there is room: at the angle of its line, else square to its box, else in front of the zone. */
function squeeze(state: GameState, frame: Frame, zone: Shape, { piece, along }: Place, turns: boolean): boolean {
  const packed = { piece, along, setBack: 0, spacing: 0 };
  if (search(state, frame, zone, packed, PACKED_STEP)) return true;
  const shape = state.position.shapes[piece];
  const square = zone.round && turns ? frame : frame.squared();
  if (square !== frame) {
    shape.head(square.ux, square.uy);
    packed.along = square.along(frame.move(shape, along, frame.ahead(zone)));
    if (search(state, square, zone, packed, PACKED_STEP)) return true;
  }
  const half = square.spanAhead(shape);
  return (
    half <= square.spanAhead(zone) && search(state, square, withRow(zone, square, half + SHY), packed, PACKED_STEP)
  );
}

/** A zone with so many more inches in front of it. */
function deepened(zone: Shape, frame: Frame, inches: number): Shape {
  if (inches <= 0) return zone;
  if (zone.outline) return zone.clone().moveTo(zone.x + inches * frame.ux, zone.y + inches * frame.uy);
  if (zone.round) return zone.clone().resize(0, 0, zone.radius + inches);
  const [dx, dy] = [(frame.ux * inches) / 2, (frame.uy * inches) / 2];
  return zone
    .clone()
    .resize(zone.halfWidth + Math.abs(dx), zone.halfDepth + Math.abs(dy), 0)
    .moveTo(zone.x + dx, zone.y + dy);
}

/** Stands a piece in its zone, facing the enemy's, as near as it can to a place. */
function stand({ state, rules, abilities }: Battlefield, place: Place, turns: boolean): void {
  const { position } = state;
  const { piece } = place;
  const side = position.side[piece] as Side;
  const frame = state.field.layout.frames[side];
  const zone = deepened(state.field.layout.deployment[side], frame, abilities.total(piece, ADD.deploy));
  const { ux, uy } = turns ? frame : frame.squared();
  const depth = 2 * frame.spanAhead(position.shapes[piece].head(ux, uy));
  // A zone with room for one row has none to spare between its pieces.
  const spacing = frame.spanAhead(zone) < depth + 0.5 ? Math.min(place.spacing, 0.1) : place.spacing;
  if (
    !search(state, frame, zone, { ...place, spacing }, Math.max(1, depth) + 0.1) &&
    !squeeze(state, frame, zone, place, turns)
  ) {
    throw new Unplayable(
      `Side ${SIDES[side]}'s army does not fit in its deployment zone of ${trimmed(2 * zone.spanX)} × ${trimmed(2 * zone.spanY)}: ` +
        `${quote(position.names[piece])} found no room in a game of ${rules.name}. Use a smaller army or a deeper zone.`,
    );
  }
  position.alive[piece] = 1;
  position.settle(piece);
}

/** Hands the deployment to a side, or to the other if that one is all down. False if both are. */
export function nextToDeploy(state: GameState, side: Side): boolean {
  const { alive, side: sideOf } = state.position;
  state.troop = NO_ONE;
  for (const next of [side, other(side)]) {
    state.side = next;
    state.waiting = [];
    for (const troop of state.troops) {
      if (sideOf[troop[0]] === next) for (const piece of troop) if (!alive[piece]) state.waiting.push(piece);
    }
    if (state.waiting.length > 0) return true;
  }
  return false;
}

/** Puts one piece down. The rest of its troop must follow, unless pieces go singly. False once both armies are down. */
export function deploy(field: Battlefield, place: Place, { deploysSingly, basesTurn }: Movement): boolean {
  const { state } = field;
  const { piece, along, setBack, spacing } = place;
  if (!state.waiting.includes(piece) || !Number.isFinite(along + setBack + spacing) || spacing < 0)
    throw new IllegalAnswer(`Piece ${piece} is not waiting to deploy, or has no place.`);
  stand(field, place, basesTurn);
  if (deploysSingly) return nextToDeploy(state, other(state.side));
  if (state.troop === NO_ONE) {
    state.troop = state.troops.findIndex((troop) => troop.includes(piece));
    state.waiting = [...state.troops[state.troop]];
  }
  state.waiting.splice(state.waiting.indexOf(piece), 1);
  return state.waiting.length > 0 || nextToDeploy(state, other(state.side));
}
