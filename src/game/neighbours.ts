// Which pieces are near a place or a line. Each list goes by extent, so it may have some that an exact test would not.
import { Grid } from '../base/geometry/grid.js';
import type { Point, Shape } from '../base/geometry/shape.js';
import type { Position } from './position.js';

/** In place of a side. */
export const EITHER_SIDE = 2;

/** Each method lists pieces that are on the table, in order, and gives their number. */
export class Neighbours {
  private readonly grid = new Grid();
  /** The grid is made when it is first asked, so that a game which never asks pays nothing. */
  private current = false;

  constructor(private readonly position: Position) {}

  /** For when the pieces are changed for others. */
  forget(): void {
    this.current = false;
  }

  copy(): void {
    this.forget();
  }

  moved(piece: number): void {
    const { side, x, y, extent } = this.position;
    if (this.current) this.grid.place(piece, side[piece], x[piece], y[piece], extent[piece]);
  }

  removed(piece: number): void {
    if (this.current) this.grid.remove(piece);
  }

  private fill(): void {
    const { count, onTable } = this.position;
    this.current = true;
    this.grid.clear(count);
    for (let piece = 0; piece < count; piece++) if (onTable[piece]) this.moved(piece);
  }

  /** Those within a range of a shape, other than `except`. */
  around({ x: atX, y: atY, extent: own }: Shape, range: number, side: number, except: number, into: Int16Array): number {
    if (!this.current) this.fill();
    const { x, y, extent, onTable } = this.position;
    const far = own + range;
    const count = this.grid.list(side, atX - far, atX + far, atY - far, atY + far, into);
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

  /** Those within `pad` of a line that runs so far in a direction of length 1. */
  along(from: Point, ux: number, uy: number, distance: number, pad: number, side: number, into: Int16Array): number {
    if (!this.current) this.fill();
    const { x, y, extent, onTable } = this.position;
    const half = distance / 2;
    const middleX = from.x + half * ux;
    const middleY = from.y + half * uy;
    const wide = Math.abs(half * ux) + pad;
    const deep = Math.abs(half * uy) + pad;
    const count = this.grid.list(side, middleX - wide, middleX + wide, middleY - deep, middleY + deep, into);
    let found = 0;
    for (let k = 0; k < count; k++) {
      const i = into[k];
      into[found] = i;
      found += onTable[i] & Number(Math.abs((x[i] - middleX) * uy - (y[i] - middleY) * ux) < extent[i] + pad);
    }
    return found;
  }
}
