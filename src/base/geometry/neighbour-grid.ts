// Finds which of many things lie in an upright box, without looking at the rest.
import { lowestIn, wordsFor } from './bits.js';

/** The table is cut into strips half an inch wide, each way. The last takes in all that is beyond it. */
const [STRIPS, AN_INCH] = [512, 2];
/** A thing's left, right, near and far edges. */
const EDGES = 4;

const stripOf = (inches: number): number =>
  inches > 0 ? (inches < STRIPS / AN_INCH ? (AN_INCH * inches) | 0 : STRIPS - 1) : 0;

/**
 * For each edge and each strip, it keeps the set of things that have that edge beyond the strip. A box's contents are
 * then four of those sets combined, 32 things at a time, and they come out in order, as from a scan.
 */
export class NeighbourGrid {
  private words = 0;
  private beyond = new Int32Array(0);
  /** The strip of each thing's edges, as those sets have it. A right or far edge counts as being in the next one. */
  private strips = new Int16Array(0);
  /** Which of two groups each thing is in: a set for the first, for the second, and for both. */
  private members = new Int32Array(0);

  /** Empties it, and makes room for so many things. */
  clear(count: number): void {
    this.members.fill(0);
    if (wordsFor(count) <= this.words) return;
    this.words = wordsFor(count);
    this.beyond = new Int32Array(EDGES * STRIPS * this.words);
    this.strips = new Int16Array(EDGES * 32 * this.words);
    this.members = new Int32Array(3 * this.words);
  }

  private moveEdge(thing: number, edge: number, to: number): void {
    const { beyond, strips, words } = this;
    const from = strips[EDGES * thing + edge];
    const first = edge * STRIPS * words + (thing >> 5);
    const end = first + Math.max(from, to) * words;
    for (let at = first + Math.min(from, to) * words; at < end; at += words) beyond[at] ^= 1 << thing;
    strips[EDGES * thing + edge] = to;
  }

  /** Puts a thing in, or moves it. It counts as the square that reaches `extent` from its centre. */
  place(thing: number, group: number, x: number, y: number, extent: number): void {
    this.moveEdge(thing, 0, stripOf(x - extent));
    this.moveEdge(thing, 1, stripOf(x + extent) + 1);
    this.moveEdge(thing, 2, stripOf(y - extent));
    this.moveEdge(thing, 3, stripOf(y + extent) + 1);
    this.members[group * this.words + (thing >> 5)] |= 1 << thing;
    this.members[2 * this.words + (thing >> 5)] |= 1 << thing;
  }

  remove(thing: number): void {
    for (let at = thing >> 5; at < this.members.length; at += this.words) this.members[at] &= ~(1 << thing);
  }

  /** Lists the things of a group, or with 2 of both, that are in a box or within a strip of it. Gives their number. */
  list(group: number, left: number, right: number, near: number, far: number, into: Int16Array): number {
    const { beyond, members, words } = this;
    const startsRightOf = stripOf(right) * words;
    const endsRightOf = (STRIPS + stripOf(left)) * words;
    const startsPast = (2 * STRIPS + stripOf(far)) * words;
    const endsPast = (3 * STRIPS + stripOf(near)) * words;
    let found = 0;
    for (let w = 0; w < words; w++) {
      const outside = beyond[startsRightOf + w] | beyond[startsPast + w];
      let word = members[group * words + w] & beyond[endsRightOf + w] & beyond[endsPast + w] & ~outside;
      for (; word !== 0; word &= word - 1) into[found++] = 32 * w + lowestIn(word);
    }
    return found;
  }
}
