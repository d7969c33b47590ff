import { lowestIn, wordsFor } from '../../base/geometry/bits.js';
import { overlap } from '../../base/geometry/distance.js';
import type { Shape } from '../../base/geometry/shape.js';
import type { TableRules } from '../../rules/scenario/rules.js';
import { MOST_PIECES, type Position } from '../position.js';

const MOST_STRIPS = 64;

/**
 * The pieces placed so far, for finding whether another would overlap one. The table is cut into columns and rows, each
 * with the set of pieces that touch it. No piece is wider than a strip, so each touches two of either at most.
 */
export class Crowd {
  count = 0;
  /** For each word of pieces: the columns, then the rows. */
  private readonly strips = new Int32Array(2 * MOST_STRIPS * wordsFor(MOST_PIECES));
  private words = 0;
  private stripsAnInch = 0.5;
  private mustering = -1;

  constructor(
    private readonly position: Position,
    private readonly table: TableRules,
  ) {}

  clear(): void {
    const { position, table } = this;
    this.count = 0;
    this.strips.fill(0, 0, 2 * MOST_STRIPS * this.words);
    if (this.mustering === position.mustering) return;
    let strip = Math.max(table.width, table.depth) / (MOST_STRIPS - 2);
    for (let i = 0; i < position.count; i++) strip = Math.max(strip, 2.001 * position.shapes[i].extent);
    this.stripsAnInch = 1 / strip;
    this.words = wordsFor(position.count);
    this.mustering = position.mustering;
  }

  /** The piece must be on the table. */
  add(piece: number): void {
    const { strips, stripsAnInch } = this;
    const { x, y, extent } = this.position.shapes[piece];
    const columns = 2 * MOST_STRIPS * (piece >> 5);
    const rows = columns + MOST_STRIPS;
    const bit = 1 << piece;
    strips[columns + (((x - extent) * stripsAnInch) | 0)] |= bit;
    strips[columns + (((x + extent) * stripsAnInch) | 0)] |= bit;
    strips[rows + (((y - extent) * stripsAnInch) | 0)] |= bit;
    strips[rows + (((y + extent) * stripsAnInch) | 0)] |= bit;
    this.count++;
  }

  /** The shape must be one of the position's, and on the table. */
  meets(shape: Shape): boolean {
    const { strips, stripsAnInch } = this;
    const { x, y, extent } = shape;
    const left = ((x - extent) * stripsAnInch) | 0;
    const right = ((x + extent) * stripsAnInch) | 0;
    const near = MOST_STRIPS + (((y - extent) * stripsAnInch) | 0);
    const far = MOST_STRIPS + (((y + extent) * stripsAnInch) | 0);
    for (let word = 0; word < this.words; word++) {
      const at = 2 * MOST_STRIPS * word;
      let close = (strips[at + left] | strips[at + right]) & (strips[at + near] | strips[at + far]);
      for (; close !== 0; close &= close - 1)
        if (overlap(shape, this.position.shapes[32 * word + lowestIn(close)])) return true;
    }
    return false;
  }
}
