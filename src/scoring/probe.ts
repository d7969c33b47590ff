import { distanceTo, encloses, HAIR, within } from '../geometry/distance.js';
import type { Shape } from '../geometry/shape.js';
import { mostlyIn } from '../geometry/share.js';
import type { Contact } from '../scenario/vocabulary.js';
import type { Position } from './position.js';

/** One region under one test of being in it. It measures a position once, however many awards ask. */
export class Probe {
  /** The living pieces that are in, up to the count that `survey` returns. */
  readonly pieces: number[] = [];
  private found = 0;
  private version = -1;
  private readonly spanX: number;
  private readonly spanY: number;
  /** Whether a piece can be in with its centre outside. */
  private readonly byEdge: boolean;

  constructor(
    readonly region: Shape,
    readonly contact: Contact,
    readonly range: number,
  ) {
    this.spanX = region.spanX + range + 2 * HAIR;
    this.spanY = region.spanY + range + 2 * HAIR;
    this.byEdge = contact === 'any' || contact === 'touching';
  }

  admits(footprint: Shape): boolean {
    if (this.contact === 'majority') return mostlyIn(this.region, footprint);
    if (this.byEdge) return within(this.region, footprint, this.range);
    if (this.contact === 'wholly') return encloses(this.region, footprint);
    return distanceTo(this.region, footprint.x, footprint.y) <= this.range + HAIR;
  }

  survey(position: Position): number {
    if (this.version === position.version) return this.found;
    const { x, y, reach, alive, shapes, count } = position;
    const { pieces, spanX, spanY, byEdge } = this;
    const { x: centreX, y: centreY } = this.region;
    let found = 0;
    for (let i = 0; i < count; i++) {
      const slack = byEdge ? reach[i] : 0;
      if (Math.abs(x[i] - centreX) > spanX + slack || Math.abs(y[i] - centreY) > spanY + slack) continue;
      if (alive[i] && this.admits(shapes[i])) pieces[found++] = i;
    }
    this.version = position.version;
    this.found = found;
    return found;
  }
}

/** Hands out one probe for each distinct region and test, so that scenarios on one position share their measuring. */
export class Probes {
  private readonly shared = new Map<string, Probe>();

  get(region: Shape, contact: Contact, range: number): Probe {
    const { x, y, halfWidth, halfDepth, radius, sin } = region;
    const key = [contact, range, x, y, halfWidth, halfDepth, radius, sin].join();
    const probe = this.shared.get(key) ?? new Probe(region, contact, range);
    this.shared.set(key, probe);
    return probe;
  }
}
