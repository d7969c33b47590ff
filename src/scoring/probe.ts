import { distanceTo, encloses, gap, HAIR, within } from '../geometry/distance.js';
import { box, type Shape } from '../geometry/shape.js';
import { mostlyIn } from '../geometry/share.js';
import type { Contact } from '../scenario/vocabulary.js';
import type { Position } from './position.js';

/** One region under one test of being in it. It measures a position once, however many awards ask. */
export class Probe {
  /** The living pieces that are in, up to `found`. */
  readonly pieces: number[] = [];
  found = 0;
  /** The commonest test, picked out so that the hot loop compares no text. */
  private readonly byMajority: boolean;
  /** Whether a piece can be in with its centre outside. */
  readonly byEdge: boolean;
  /** Set where it is measured together with others. */
  grid?: Probes = undefined;
  /** The position, and the version of it, that `pieces` is true of. */
  position?: Position = undefined;
  version = -1;

  constructor(
    readonly region: Shape,
    readonly contact: Contact,
    readonly range: number,
  ) {
    this.byMajority = contact === 'majority';
    this.byEdge = contact === 'any' || contact === 'touching';
  }

  admits(footprint: Shape): boolean {
    if (this.byMajority) return mostlyIn(this.region, footprint);
    if (this.byEdge) return within(this.region, footprint, this.range);
    if (this.contact === 'wholly') return encloses(this.region, footprint);
    return distanceTo(this.region, footprint.x, footprint.y) <= this.range + HAIR;
  }

  /** Brings `pieces` up to date, and returns their number. */
  survey(position: Position): number {
    if (this.version === position.version && this.position === position) return this.found;
    if (this.grid) this.grid.survey(position);
    else this.scan(position);
    return this.found;
  }

  has(position: Position, piece: number): boolean {
    for (let k = this.survey(position) - 1; k >= 0; k--) if (this.pieces[k] === piece) return true;
    return false;
  }

  private scan(position: Position): void {
    const { x, y, reach, alive, shapes, count } = position;
    const { region } = this;
    const near = region.reach + this.range + 2 * HAIR;
    let found = 0;
    for (let i = 0; i < count; i++) {
      const dx = x[i] - region.x;
      const dy = y[i] - region.y;
      if (dx * dx + dy * dy > (near + reach[i]) * (near + reach[i])) continue;
      if (alive[i] && this.admits(shapes[i])) this.pieces[found++] = i;
    }
    this.position = position;
    this.version = position.version;
    this.found = found;
  }
}

const CELLS_ACROSS = 24;

/**
 * Hands out one probe for each distinct region and test, so that scenarios on one table share their measuring.
 * A coarse grid lists the probes that could admit a centre in each cell, so one pass over the pieces serves them all.
 * The pieces must be on the table.
 */
export class Probes {
  private readonly shared = new Map<string, Probe>();
  private readonly gridded: Probe[] = [];
  private readonly cells: Probe[][];
  private readonly cell: number;
  private readonly columns: number;

  constructor(width: number, depth: number) {
    this.cell = Math.max(width, depth) / CELLS_ACROSS;
    this.columns = Math.floor(width / this.cell) + 1;
    this.cells = Array.from({ length: this.columns * (Math.floor(depth / this.cell) + 1) }, () => []);
  }

  get(region: Shape, contact: Contact, range: number): Probe {
    const { x, y, halfWidth, halfDepth, radius, sin } = region;
    const key = [contact, range, x, y, halfWidth, halfDepth, radius, sin].join();
    const probe = this.shared.get(key) ?? this.enlist(new Probe(region, contact, range));
    this.shared.set(key, probe);
    return probe;
  }

  private enlist(probe: Probe): Probe {
    if (probe.byEdge) return probe;
    const { cell, columns } = this;
    // A centre on the very edge of a region has no majority in it, so cells that only touch it are left out.
    const inset = probe.contact === 'majority' ? 1e-12 : -2 * HAIR;
    for (const [k, probes] of this.cells.entries()) {
      const [left, near] = [cell * (k % columns), cell * Math.floor(k / columns)];
      if (gap(box(left + inset, near + inset, left + cell - inset, near + cell - inset), probe.region) <= probe.range)
        probes.push(probe);
    }
    probe.grid = this;
    this.gridded.push(probe);
    return probe;
  }

  survey(position: Position): void {
    const { x, y, alive, shapes, count } = position;
    const { cell, columns } = this;
    for (const probe of this.gridded) {
      probe.found = 0;
      probe.position = position;
      probe.version = position.version;
    }
    for (let i = 0; i < count; i++) {
      if (!alive[i]) continue;
      const probes = this.cells[Math.floor(y[i] / cell) * columns + Math.floor(x[i] / cell)];
      for (let k = 0; k < probes.length; k++) {
        const probe = probes[k];
        if (probe.admits(shapes[i])) probe.pieces[probe.found++] = i;
      }
    }
  }
}
