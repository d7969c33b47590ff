import { length } from '../../base/geometry/angles.js';
import { lowestIn, transpose, wordsFor } from '../../base/geometry/bits.js';
import { distanceTo, gap, HAIR } from '../../base/geometry/distance.js';
import { signedDistance } from '../../base/geometry/region.js';
import { box, type Shape } from '../../base/geometry/shape.js';
import type { Contact } from '../../rules/scenario/vocabulary.js';
import type { Position } from '../position.js';
import { Probe } from './probe.js';

const CELLS_ACROSS = 48;
/** A centre this near a cell's edge, as a share of the cell, may be on a zone's edge too. */
const RIM = 1e-3;
/** Pieces are sorted into sizes by their extent, in steps of so many inches. No probe is sure of the last size. */
const SIZE_STEP = 0.75;
const SIZES = 8;
const UNSURE = SIZES - 1;

/** The largest extent that has its majority in a region from any centre within a cell, by the reasoning of `mostlyIn`. */
function sureExtent(region: Shape, cell: Shape): number {
  if (region.outline) return Math.max(0, -signedDistance(region, cell.x, cell.y) - cell.extent);
  const along = Math.abs(cell.x - region.x) + cell.halfWidth;
  const across = Math.abs(cell.y - region.y) + cell.halfDepth;
  if (region.round)
    return Math.sqrt(Math.max(0, 0.999 * region.radius * region.radius - along * along - across * across));
  const [roomAlong, roomAcross] = [region.halfWidth - along, region.halfDepth - across];
  if (region.sin !== 0 || Math.min(roomAlong, roomAcross) < -HAIR) return 0;
  const [toFarSide, toFarEnd] = [
    region.halfWidth + along - 2 * cell.halfWidth,
    region.halfDepth + across - 2 * cell.halfDepth,
  ];
  return Math.min(length(roomAlong, roomAcross), toFarSide, toFarEnd, 100 * cell.halfWidth);
}

/**
 * Hands out one probe for each distinct region and test, so that scenarios on one table share their measuring.
 * A coarse grid lists the probes that could admit a centre in each cell, so one pass over the pieces serves them all.
 * The pieces must be on the table.
 */
export class Probes {
  private readonly shared = new Map<string, Probe>();
  private readonly gridded: Probe[] = [];
  private readonly cell: number;
  private readonly columns: number;
  private readonly rows: number;
  /** For each word of probes and each cell: those that could admit a centre there, and for each size, those sure to. */
  private candidates = new Int32Array(0);
  private sure = new Int32Array(0);
  /** For each of a word of pieces: the probes that admit it, and those that have yet to measure it. */
  private readonly admitting = new Int32Array(32);
  private readonly doubting = new Int32Array(32);
  /** For each word of pieces, those that each probe admits. */
  private members = new Int32Array(0);
  private position?: Position = undefined;
  private version = -1;

  constructor(width: number, depth: number) {
    this.cell = Math.max(width, depth) / CELLS_ACROSS;
    this.columns = Math.floor(width / this.cell) + 1;
    this.rows = Math.floor(depth / this.cell) + 1;
  }

  get(region: Shape, contact: Contact, range: number): Probe {
    const { x, y, halfWidth, halfDepth, radius, sin } = region;
    const key = [
      contact,
      range,
      x,
      y,
      halfWidth,
      halfDepth,
      radius,
      sin,
      region.outline && JSON.stringify([region.cos, region.outline]),
    ].join();
    const probe = this.shared.get(key) ?? this.enlist(new Probe(region, contact, range));
    this.shared.set(key, probe);
    return probe;
  }

  private enlist(probe: Probe): Probe {
    if (probe.byEdge) return probe;
    probe.grid = this;
    probe.index = this.gridded.push(probe) - 1;
    this.position = undefined;
    this.candidates = new Int32Array(0);
    return probe;
  }

  private layOut(): void {
    const { cell, columns, rows } = this;
    const cells = columns * rows;
    this.candidates = new Int32Array(cells * wordsFor(this.gridded.length));
    this.sure = new Int32Array(SIZES * this.candidates.length);
    const squares = [0, 1e-12, -2 * HAIR].map((inset) => box(inset, inset, cell - inset, cell - inset));
    const [whole, inner, outer] = squares;
    for (let k = 0; k < cells; k++) {
      for (const square of squares) square.moveTo(cell * ((k % columns) + 0.5), cell * (Math.floor(k / columns) + 0.5));
      for (const { region, contact, range, index } of this.gridded) {
        if (distanceTo(region, whole.x, whole.y) > range + cell) continue;
        // A centre on the very edge of a region has no majority in it, so cells that only touch it are left out.
        if (gap(contact === 'majority' ? inner : outer, region) > range) continue;
        const at = cells * (index >> 5) + k;
        this.candidates[at] |= 1 << index;
        const extent = contact === 'majority' ? 0.999 * sureExtent(region, whole) : 0;
        for (let size = 0; size < UNSURE && (size + 1) * SIZE_STEP <= extent; size++)
          this.sure[SIZES * at + size] |= 1 << index;
      }
    }
  }

  /** For each word of pieces in turn, the living ones that each probe admits, by the probe's index. */
  survey(position: Position): Int32Array {
    if (this.version !== position.version || this.position !== position) this.measure(position);
    return this.members;
  }

  private measure(position: Position): void {
    const probes = this.gridded.length;
    const size = probes * wordsFor(position.count);
    if (this.candidates.length === 0) this.layOut();
    if (this.members.length < size) this.members = new Int32Array(size);
    const { members, admitting } = this;
    for (let piece = 0; piece < position.count; piece += 32) {
      for (let probe = 0; probe < probes; probe += 32) {
        this.lookUp(position, piece, probe);
        this.settleDoubts(position, piece, probe);
        transpose(admitting);
        const at = probes * (piece >> 5) + probe;
        for (let k = Math.min(32, probes - probe) - 1; k >= 0; k--) members[at + k] = admitting[k];
      }
    }
    this.position = position;
    this.version = position.version;
  }

  /** Reads the grid, for the word of pieces and the word of probes that start with these. */
  private lookUp({ x, y, extent, onTable, count }: Position, piece: number, probe: number): void {
    const { candidates, sure, admitting, doubting, columns } = this;
    const cellsAnInch = 1 / this.cell;
    const start = columns * this.rows * (probe >> 5);
    for (let k = 0; k < 32; k++) {
      const i = piece + k;
      if (i >= count || !onTable[i]) {
        admitting[k] = doubting[k] = 0;
        continue;
      }
      const u = x[i] * cellsAnInch;
      const v = y[i] * cellsAnInch;
      const cell = start + (v | 0) * columns + (u | 0);
      const inside = Math.abs(u - (u | 0) - 0.5) < 0.5 - RIM && Math.abs(v - (v | 0) - 0.5) < 0.5 - RIM;
      const size = inside ? Math.min(UNSURE, (extent[i] / SIZE_STEP) | 0) : UNSURE;
      const admitted = sure[SIZES * cell + size];
      admitting[k] = admitted;
      doubting[k] = candidates[cell] & ~admitted;
    }
  }

  private settleDoubts({ shapes }: Position, piece: number, probe: number): void {
    const { gridded, admitting, doubting } = this;
    for (let k = 0; k < 32; k++) {
      for (let left = doubting[k]; left !== 0; left &= left - 1) {
        const bit = lowestIn(left);
        admitting[k] |= Number(gridded[probe + bit].admits(shapes[piece + k])) << bit;
      }
    }
  }

  list(position: Position, index: number, pieces: number[]): number {
    const members = this.survey(position);
    let found = 0;
    for (let word = 0; word < wordsFor(position.count); word++) {
      for (let left = members[word * this.gridded.length + index]; left !== 0; left &= left - 1)
        pieces[found++] = 32 * word + lowestIn(left);
    }
    return found;
  }
}
