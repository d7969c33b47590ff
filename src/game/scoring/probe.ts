import { distanceTo, encloses, HAIR, within } from '../../base/geometry/distance.js';
import type { Shape } from '../../base/geometry/shape.js';
import { mostlyIn } from '../../base/geometry/share.js';
import type { Contact } from '../../rules/scenario/vocabulary.js';
import type { Position } from '../position.js';

/** Measures several probes at once. */
interface Grid {
  /** Writes out the pieces that are in one of them, and returns their number. */
  list(position: Position, index: number, pieces: number[]): number;
}

/** One region under one test of being in it. It measures a position once, however many awards ask. */
export class Probe {
  /** The living pieces that are in, up to the number that `survey` gives. */
  readonly pieces: number[] = [];
  private found = 0;
  /** The commonest test, picked out so that the hot loop compares no text. */
  private readonly byMajority: boolean;
  /** Whether a piece can be in with its centre outside. */
  readonly byEdge: boolean;
  /** Set where it is measured together with others, with its place among them. */
  grid?: Grid = undefined;
  index = -1;
  /** The position, and the version of it, that `pieces` is true of. */
  private position?: Position = undefined;
  private version = -1;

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
    this.found = this.grid ? this.grid.list(position, this.index, this.pieces) : this.scan(position);
    this.position = position;
    this.version = position.version;
    return this.found;
  }

  has(position: Position, piece: number): boolean {
    for (let k = this.survey(position) - 1; k >= 0; k--) if (this.pieces[k] === piece) return true;
    return false;
  }

  private scan(position: Position): number {
    const { x, y, extent, onTable, shapes, count } = position;
    const { region } = this;
    const near = region.extent + this.range + 2 * HAIR;
    let found = 0;
    const { x: regionX, y: regionY } = region;
    for (let i = 0; i < count; i++) {
      const dx = x[i] - regionX;
      const dy = y[i] - regionY;
      if (dx * dx + dy * dy > (near + extent[i]) * (near + extent[i])) continue;
      if (onTable[i] && this.admits(shapes[i])) this.pieces[found++] = i;
    }
    return found;
  }
}
