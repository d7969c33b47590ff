import { length } from '../base/geometry/angles.js';
import { within } from '../base/geometry/distance.js';
import { Shape } from '../base/geometry/shape.js';
import { type Army, MOST_MODELS, modelGroupsOf, type PieceRules } from '../rules/army/unit.js';
import type { Roles } from '../rules/scenario/rules.js';
import type { Measure, Side } from '../rules/scenario/vocabulary.js';
import { copyFields, growColumns } from './copy.js';
import { EITHER_SIDE, Neighbours } from './neighbours.js';

export const MOST_PIECES = 2 * MOST_MODELS;
export const NO_LEADER = -1;
/** In place of a piece's index. */
export const NO_ONE = -1;
/** Why a piece counts in no zone, as bits. */
export const SIDELINED = { shaken: 1, arrived: 2 } as const;

/**
 * Every piece in a game, by index, in typed arrays that grow with the armies and are then used again.
 * `x`, `y` and `extent` repeat what `shapes` holds, so that a scan can reject most pieces without leaving the arrays.
 */
export class Position {
  count = 0;
  /** Goes up with every change, so that what was measured before is known to be stale. */
  version = 0;
  /** Goes up when the pieces themselves are changed for others. */
  mustering = 0;
  /** Goes up when any are destroyed. */
  removals = 0;
  readonly shapes: Shape[] = [];
  readonly names: string[] = [];
  x = new Float64Array(0);
  y = new Float64Array(0);
  extent = new Float64Array(0);
  side = new Uint8Array(0);
  /** A piece that is neither of these is in reserve, as every piece of a battle is until it deploys. */
  onTable = new Uint8Array(0);
  destroyed = new Uint8Array(0);
  /** Not 0 for a piece that counts in no zone for now. */
  sidelined = new Uint8Array(0);
  role = new Uint8Array(0);
  strength = new Float64Array(0);
  size = new Float64Array(0);
  cost = new Float64Array(0);
  command = new Float64Array(0);
  /** The index of the first piece of its unit; its own, for a single piece. */
  unit = new Int16Array(0);
  /** The index of its unit's leader. */
  leader = new Int16Array(0);
  /** 1, but for a piece that stands for a whole unit. */
  models = new Float64Array(0);
  readonly neighbours = new Neighbours(this);
  private readonly replaced: number;

  constructor(private readonly rules: PieceRules) {
    this.replaced = rules.units ? this.roleIndex(rules.units.replaced) : -1;
  }

  roleIndex(role: string): number {
    return Math.max(0, this.rules.roles?.indexOf(role) ?? 0);
  }

  /** What a side's destroyed pieces cost, and all of its pieces. */
  lossesOf(side: Side): { lost: number; whole: number } {
    let [lost, whole] = [0, 0];
    for (let i = 0; i < this.count; i++) {
      if (this.side[i] !== side) continue;
      whole += this.cost[i];
      if (this.destroyed[i]) lost += this.cost[i];
    }
    return { lost, whole };
  }

  hasRole(piece: number, roles: Roles): boolean {
    return ((roles >> this.role[piece]) & 1) === 1;
  }

  clear(): void {
    this.count = 0;
    this.neighbours.forget();
    this.mustering++;
    this.version++;
  }

  /** Adds a single piece, on the table. The caller gives it its size, place and figures. */
  add(side: Side, name: string): number {
    const i = this.count++;
    if (i === this.shapes.length) this.shapes.push(new Shape());
    if (i === this.x.length) growColumns(this, i + 1);
    this.neighbours.forget();
    this.names[i] = name;
    this.side[i] = side;
    this.onTable[i] = 1;
    this.destroyed[i] = this.sidelined[i] = 0;
    this.models[i] = 1;
    this.unit[i] = i;
    this.leader[i] = NO_LEADER;
    return i;
  }

  /** Adds an army's models in its own order, each leader before its members. */
  muster(side: Side, army: Army): void {
    for (const unit of army) {
      const leader = this.count;
      for (const group of modelGroupsOf(unit)) {
        for (let model = 0; model < group.models; model++) {
          const i = this.add(side, group.name);
          this.shapes[i].resize(unit.width / 2, unit.depth / 2, group.diameter / 2).turnTo(1, 0);
          this.role[i] = this.roleIndex(i > leader && this.rules.units ? this.rules.units.member : group.role);
          this.strength[i] = unit.strength;
          this.size[i] = unit.size;
          this.cost[i] = group.cost / group.models;
          this.command[i] = unit.command;
          this.unit[i] = leader;
          if (unit.models > 1) this.leader[i] = leader;
        }
      }
    }
  }

  copy(from: Position): void {
    const { version, mustering } = this;
    copyFields(this, from);
    // These only ever go up, so that nothing measured of this position before is taken for true.
    this.version = version + 1;
    this.mustering = mustering + 1;
  }

  /** Takes note of where a piece's shape now stands. Every move ends with this. */
  settle(i: number): void {
    const shape = this.shapes[i];
    this.x[i] = shape.x;
    this.y[i] = shape.y;
    this.extent[i] = shape.extent;
    this.neighbours.moved(i);
    this.version++;
  }

  /** Brings a piece from reserve on to the table, where its shape stands. */
  enter(piece: number): void {
    this.onTable[piece] = 1;
    this.settle(piece);
  }

  holdInReserve(piece: number): void {
    this.onTable[piece] = 0;
    this.version++;
  }

  isInReserve(piece: number): boolean {
    return !this.onTable[piece] && !this.destroyed[piece];
  }

  /** Removes pieces that die together. Where a commander is among them, the first living member takes over. */
  remove(victims: readonly number[]): void {
    for (const victim of victims) {
      this.onTable[victim] = 0;
      this.destroyed[victim] = 1;
      this.neighbours.removed(victim);
    }
    for (const victim of victims) {
      if (this.leader[victim] !== victim) continue;
      const members = this.membersOf(victim).filter((member) => !this.destroyed[member]);
      const heir = this.role[victim] === this.replaced ? (members.at(0) ?? NO_LEADER) : NO_LEADER;
      for (const i of members) this.leader[i] = heir;
      if (heir === NO_LEADER) continue;
      this.role[heir] = this.replaced;
      this.command[heir] = this.command[victim];
    }
    this.removals++;
    this.version++;
  }

  /** Every piece of the same unit, living or dead. */
  membersOf(piece: number): number[] {
    const members: number[] = [];
    for (let i = this.unit[piece]; i < this.count; i++) if (this.unit[i] === this.unit[piece]) members.push(i);
    return members;
  }

  /** Some pieces, unit by unit. A unit's must lie together in the list. */
  unitsAmong(pieces: readonly number[]): number[][] {
    const units: number[][] = [];
    for (let k = 0; k < pieces.length; k++) {
      const piece = pieces[k];
      if (k > 0 && this.unit[pieces[k - 1]] === this.unit[piece]) units[units.length - 1].push(piece);
      else units.push([piece]);
    }
    return units;
  }

  onTableOf(side: Side): number[] {
    const pieces: number[] = [];
    for (let i = 0; i < this.count; i++) if (this.onTable[i] && this.side[i] === side) pieces.push(i);
    return pieces;
  }

  onTableAmong(pieces: readonly number[]): number[] {
    return pieces.filter((piece) => this.onTable[piece]);
  }

  /** The gap between two pieces, going by their extent: true for round bases, and too little for others. */
  roughGap(piece: number, other: number): number {
    const { x, y, extent } = this;
    return length(x[other] - x[piece], y[other] - y[piece]) - extent[piece] - extent[other];
  }

  /** Lists the pieces on the table that may be within a range of one, going by their extent, and returns their number. */
  listNear(piece: number, range: number, into: Int16Array, side = EITHER_SIDE): number {
    return this.neighbours.around(this.shapes[piece], range, side, piece, into);
  }

  /** Whether `other` is a piece of the other side that is on the table. */
  isEnemy(piece: number, other: number): boolean {
    return other < this.count && this.onTable[other] === 1 && this.side[other] !== this.side[piece];
  }

  inFormation(i: number): boolean {
    const leader = this.leader[i];
    return leader === NO_LEADER || leader === i || within(this.shapes[i], this.shapes[leader], this.command[leader]);
  }

  unitInFormation(piece: number): boolean {
    if (this.leader[piece] === NO_LEADER) return true;
    for (let i = this.unit[piece]; i < this.count; i++) {
      if (this.unit[i] === this.unit[piece] && this.onTable[i] && !this.inFormation(i)) return false;
    }
    return true;
  }

  /** What each piece adds to a zone under a measure. */
  weights(measure: Measure): Float64Array {
    if (measure === 'strength') return this.strength;
    if (measure === 'models') return this.models;
    return measure === 'size' ? this.size : this.cost;
  }
}
