import { overlap } from '../geometry/distance.js';
import type { Shape } from '../geometry/shape.js';
import type { TableRules } from '../scenario/rules.js';
import { MOST_PIECES, type Position } from '../scoring/position.js';

const CELL = 8;
/** Up to this many pieces, one pass over all of them is quicker than a grid. */
const FEW = 48;

/** The pieces placed so far, for finding whether another would overlap one. */
export class Crowd {
  count = 0;
  private readonly pieces = new Int16Array(MOST_PIECES);
  private readonly x = new Float64Array(MOST_PIECES);
  private readonly y = new Float64Array(MOST_PIECES);
  private readonly reach = new Float64Array(MOST_PIECES);
  /** For each cell, the last entry whose centre is in it; for each entry, the one before. Both count from 1. */
  private readonly last: Int16Array;
  private readonly before = new Int16Array(MOST_PIECES);
  private readonly columns: number;
  private readonly rows: number;
  private gridded = false;
  private widest = 0.5;

  constructor(
    private readonly position: Position,
    { width, depth }: TableRules,
  ) {
    this.columns = Math.floor(width / CELL) + 1;
    this.rows = Math.floor(depth / CELL) + 1;
    this.last = new Int16Array(this.columns * this.rows);
  }

  clear(): void {
    this.count = this.widest = 0;
    this.gridded = this.position.count > FEW;
    if (this.gridded) this.last.fill(0);
  }

  /** The piece must be on the table. */
  add(piece: number): void {
    const { x, y, reach } = this.position.shapes[piece];
    const entry = this.count++;
    this.pieces[entry] = piece;
    this.x[entry] = x;
    this.y[entry] = y;
    this.reach[entry] = reach;
    if (!this.gridded) return;
    const cell = Math.floor(y / CELL) * this.columns + Math.floor(x / CELL);
    this.before[entry] = this.last[cell];
    this.last[cell] = entry + 1;
    this.widest = Math.max(this.widest, reach);
  }

  private hits(shape: Shape, entry: number): boolean {
    const dx = this.x[entry] - shape.x;
    const dy = this.y[entry] - shape.y;
    const near = this.reach[entry] + shape.reach;
    return dx * dx + dy * dy < near * near && overlap(shape, this.position.shapes[this.pieces[entry]]);
  }

  meets(shape: Shape): boolean {
    if (!this.gridded) {
      for (let entry = 0; entry < this.count; entry++) if (this.hits(shape, entry)) return true;
      return false;
    }
    const far = shape.reach + this.widest;
    const left = Math.max(0, Math.floor((shape.x - far) / CELL));
    const right = Math.min(this.columns - 1, Math.floor((shape.x + far) / CELL));
    const top = Math.min(this.rows - 1, Math.floor((shape.y + far) / CELL));
    for (let row = Math.max(0, Math.floor((shape.y - far) / CELL)); row <= top; row++) {
      for (let cell = row * this.columns + left; cell <= row * this.columns + right; cell++) {
        for (let next = this.last[cell]; next > 0; next = this.before[next - 1])
          if (this.hits(shape, next - 1)) return true;
      }
    }
    return false;
  }
}
