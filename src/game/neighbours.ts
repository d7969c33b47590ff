// Which pieces are near a place or a line. Each list goes by extent, so it may have some that an exact test would not.
import { positive } from '../base/geometry/branchless.js';
import { NeighbourGrid } from '../base/geometry/neighbour-grid.js';
import type { Point, Shape } from '../base/geometry/shape.js';
import type { Position } from './position.js';

/** In place of a side. */
export const EITHER_SIDE = 2;
/** Picking out the nearest saves nothing unless a side has this many times as many. */
const CROWD = 2;
/** A search for the nearest starts at so many inches, and widens by this factor. */
const [FIRST_RANGE, WIDENING] = [5, 1.35];

/** Each method lists pieces that are on the table, in order, and gives their number. */
export class Neighbours {
  // Hidden, since none of it is a part of the game's state.
  readonly #position: Position;
  readonly #grid = new NeighbourGrid();
  /** The grid is made when it is first asked, so that a game which never asks pays nothing. */
  #current = false;
  /** For `nearest`: how far off each piece that it has found is, and how many are at each distance. */
  #inches = new Uint8Array(0);
  readonly #atInch = new Int16Array(256);

  constructor(position: Position) {
    this.#position = position;
  }

  /** For when the pieces are changed for others. */
  forget(): void {
    this.#current = false;
  }

  copy(): void {
    this.forget();
  }

  moved(piece: number): void {
    const { side, x, y, extent } = this.#position;
    if (this.#current) this.#grid.place(piece, side[piece], x[piece], y[piece], extent[piece]);
  }

  removed(piece: number): void {
    if (this.#current) this.#grid.remove(piece);
  }

  private fill(): void {
    const { count, onTable } = this.#position;
    this.#current = true;
    this.#grid.clear(count);
    for (let piece = 0; piece < count; piece++) if (onTable[piece]) this.moved(piece);
  }

  /** Those within a range of a shape, other than `except`. */
  around(
    { x: atX, y: atY, extent: own }: Shape,
    range: number,
    side: number,
    except: number,
    into: Int16Array,
  ): number {
    if (!this.#current) this.fill();
    const { x, y, extent, onTable } = this.#position;
    const far = own + range;
    const count = this.#grid.list(side, atX - far, atX + far, atY - far, atY + far, into);
    let found = 0;
    for (let k = 0; k < count; k++) {
      const i = into[k];
      const dx = x[i] - atX;
      const dy = y[i] - atY;
      // Written whether it counts or not, since a branch here would be guessed wrong half of the time.
      into[found] = i;
      found += onTable[i] & Number(dx * dx + dy * dy <= (far + extent[i]) * (far + extent[i])) & Number(i !== except);
    }
    return found;
  }

  isCrowd(most: number): boolean {
    return this.#position.count > 2 * CROWD * most;
  }

  /** Those within a range of a piece. In a crowd it keeps only the `most` nearest, and any as near as the last, to the inch. */
  nearest(piece: number, range: number, most: number, side: number, into: Int16Array): number {
    const position = this.#position;
    const atInch = this.#atInch;
    const shape = position.shapes[piece];
    if (!this.isCrowd(most)) return this.around(shape, range, side, piece, into);
    const limit = Math.min(Math.max(FIRST_RANGE, range), atInch.length - 1);
    let count = 0;
    for (let reach = FIRST_RANGE; count < most && reach < WIDENING * limit; reach *= WIDENING)
      count = this.around(shape, Math.min(reach, limit), side, piece, into);
    if (count <= most) return count;
    if (this.#inches.length < count) this.#inches = new Uint8Array(2 * count);
    const inches = this.#inches;
    atInch.fill(0);
    for (let k = 0; k < count; k++) {
      inches[k] = positive(position.roughGap(piece, into[k]));
      atInch[inches[k]]++;
    }
    let furthest = 0;
    for (let kept = atInch[0]; kept < most; kept += atInch[furthest]) furthest++;
    let found = 0;
    for (let k = 0; k < count; k++) {
      into[found] = into[k];
      found += Number(inches[k] <= furthest);
    }
    return found;
  }

  /** Those within `pad` of a line that runs so far in a direction of length 1. */
  along(from: Point, ux: number, uy: number, distance: number, pad: number, side: number, into: Int16Array): number {
    if (!this.#current) this.fill();
    const { x, y, extent, onTable } = this.#position;
    const half = distance / 2;
    const middleX = from.x + half * ux;
    const middleY = from.y + half * uy;
    const wide = Math.abs(half * ux) + pad;
    const deep = Math.abs(half * uy) + pad;
    const count = this.#grid.list(side, middleX - wide, middleX + wide, middleY - deep, middleY + deep, into);
    let found = 0;
    for (let k = 0; k < count; k++) {
      const i = into[k];
      into[found] = i;
      found += onTable[i] & Number(Math.abs((x[i] - middleX) * uy - (y[i] - middleY) * ux) < extent[i] + pad);
    }
    return found;
  }
}
