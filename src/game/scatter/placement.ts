import { beside, overlap, within } from '../../base/geometry/distance.js';
import { onTable, type Shape } from '../../base/geometry/shape.js';
import { quote, Unplayable } from '../../base/input/error.js';
import { trimmed } from '../../base/input/quantity.js';
import { Stream } from '../../base/random/stream.js';
import { SIDES } from '../../rules/scenario/vocabulary.js';
import { MOST_PIECES, NO_LEADER } from '../position.js';
import type { Terrain } from '../scoring/layout.js';
import { EDGE_STREAM, type Stage } from '../stage.js';
import { BY_CHANCE } from '../table/picks.js';
import { turnTable } from '../table/terrain.js';
import { Crowd } from './crowd.js';

const TRIES_A_PIECE = 2000;
/** A piece can be boxed in by bad luck, so the whole placement is redrawn a few times before the game is given up. */
const FRESH_STARTS = 8;

/** Blind placement of a stage's pieces. It remembers what is on the table, so scenarios that follow reuse it. */
export class Placement {
  private readonly stream = new Stream();
  private readonly streams: Stream[] = [];
  /** The spots that each piece has been given ahead of its turn, and the pieces that need another. */
  private readonly tries = new Int16Array(MOST_PIECES);
  private readonly waiting = new Int16Array(MOST_PIECES);
  private readonly crowd: Crowd;
  private game = -1;
  private moment = -1;
  private mustering = -1;
  private ground: readonly Terrain[] = [];
  private solids: Shape[] = [];
  private slides: Shape[] = [];
  private tableOf = -1;
  private turned: readonly Terrain[] = [];

  constructor(private readonly stage: Stage) {
    this.crowd = new Crowd(stage.position, stage.rules.table);
  }

  /** The stage's terrain, once the second player has picked an edge at random. */
  get table(): readonly Terrain[] {
    const { rules, keys, game, table } = this.stage;
    if (!rules.table.edgeChoice) return table.terrain;
    if (this.tableOf !== game) {
      const turns = BY_CHANCE.turnsTable(table.terrain, this.stream.open(keys.setup, game, EDGE_STREAM));
      this.turned = turns ? turnTable(rules.table, table.terrain) : table.terrain;
      this.tableOf = game;
    }
    return this.turned;
  }

  /** Puts every piece down for one moment of the stage's game. */
  scatter(moment: number, ground: readonly Terrain[]): void {
    const { game, position, rules } = this.stage;
    const { mustering } = position;
    if (game === this.game && moment === this.moment && ground === this.ground && mustering === this.mustering) return;
    this.mustering = mustering;
    if (ground !== this.ground) {
      const { kinds } = rules.table;
      this.slides = ground.filter(({ kind }) => kinds[kind].baseContact).map(({ shape }) => shape);
      this.solids = ground
        .filter(({ kind }) => kinds[kind].baseContact || kinds[kind].blocks)
        .map(({ shape }) => shape);
    }
    this.game = game;
    this.moment = moment;
    this.ground = ground;
    let stuck = -1;
    for (let start = 0; start < FRESH_STARTS; start++) {
      stuck = this.placeAll(moment * FRESH_STARTS + start);
      if (stuck < 0) return;
    }
    this.game = -1;
    const room =
      position.leader[stuck] === NO_LEADER || position.leader[stuck] === stuck
        ? 'no room'
        : "no room within its leader's command";
    throw new Unplayable(
      `The armies do not fit on a ${trimmed(rules.table.width)} × ${trimmed(rules.table.depth)} table: side ${SIDES[position.side[stuck]]}'s ` +
        `${quote(position.names[stuck])} found ${room} after ${this.crowd.count} of ${position.count} pieces were down. Use a smaller army, a larger table or less terrain.`,
    );
  }

  /** In each army's order, the sides alternating. Returns the piece that found no room, or -1. */
  private placeAll(part: number): number {
    const { position, first, keys, game } = this.stage;
    const { streams } = this;
    let ofA = 0;
    while (ofA < position.count && position.side[ofA] === 0) ofA++;
    const ofB = position.count - ofA;
    while (streams.length < position.count) streams.push(new Stream());
    // A stream for each piece, so that a change to one piece or one obstruction leaves the others where they were.
    for (let piece = 0; piece < position.count; piece++)
      streams[piece].open(keys.placement, game, part, piece < ofA ? 2 * piece : 2 * (piece - ofA) + 1);
    this.drawAhead();
    this.crowd.clear();
    for (let turn = 0; turn < 2 * Math.max(ofA, ofB); turn++) {
      const nth = turn >> 1;
      const side = (turn & 1) ^ first;
      if (nth >= (side === 0 ? ofA : ofB)) continue;
      const piece = side === 0 ? nth : ofA + nth;
      if (!this.place(piece)) return piece;
    }
    return -1;
  }

  /**
   * Draws each piece that follows no leader until it is on the table. None of that depends on the other pieces, and
   * the processor does it much faster for all of them together than for each in its turn.
   */
  private drawAhead(): void {
    const { streams, tries, waiting } = this;
    const { position, rules } = this.stage;
    const { shapes, leader } = position;
    const { width, depth } = rules.table;
    let left = 0;
    for (let piece = 0; piece < position.count; piece++) {
      tries[piece] = 0;
      if (leader[piece] === NO_LEADER || leader[piece] === piece) waiting[left++] = piece;
    }
    for (let round = 1; left > 0 && round <= TRIES_A_PIECE; round++) {
      const drawn = left;
      left = 0;
      for (let k = 0; k < drawn; k++) {
        const piece = waiting[k];
        const shape = shapes[piece];
        const stream = streams[piece];
        if (!shape.round) stream.spin(shape);
        shape.moveTo(width * stream.next(), depth * stream.next());
        tries[piece] = round;
        waiting[left] = piece;
        left += Number(!onTable(shape, width, depth));
      }
    }
  }

  private place(piece: number): boolean {
    const { position } = this.stage;
    const drawn = this.tries[piece];
    // A piece that has used up its tries may still be off the table.
    const stands = drawn > 0 && drawn < TRIES_A_PIECE && !this.isBarred(position.shapes[piece]);
    if (!stands && !this.drawAgain(piece)) return false;
    position.settle(piece);
    this.crowd.add(piece);
    return true;
  }

  private drawAgain(piece: number): boolean {
    const stream = this.streams[piece];
    const { position, rules } = this.stage;
    const { width, depth } = rules.table;
    const shape = position.shapes[piece];
    const leader = position.leader[piece];
    const led = leader === NO_LEADER || leader === piece ? undefined : position.shapes[leader];
    for (let tries = this.tries[piece]; tries < TRIES_A_PIECE; tries++) {
      if (!shape.round) stream.spin(shape);
      if (led) stream.drop(shape, led.x, led.y, led.extent + position.command[leader] + shape.extent);
      else shape.moveTo(width * stream.next(), depth * stream.next());
      if (!onTable(shape, width, depth) || this.isBarred(shape)) continue;
      if (!led || within(shape, led, position.command[leader])) return true;
    }
    return false;
  }

  /** Chance alone would never put a base exactly against a wall, so one drawn across it is slid out to touch it. */
  private slideOut(shape: Shape): boolean {
    for (const wall of this.slides) {
      if (!overlap(shape, wall)) continue;
      beside(wall, shape.x, shape.y, shape.extent, shape);
      return true;
    }
    return false;
  }

  private isBarred(shape: Shape): boolean {
    return this.solids.length === 0 ? this.crowd.meets(shape) : this.isBarredAmongTerrain(shape);
  }

  private isBarredAmongTerrain(shape: Shape): boolean {
    const { width, depth } = this.stage.rules.table;
    if (this.slideOut(shape) && !onTable(shape, width, depth)) return true;
    if (this.crowd.meets(shape)) return true;
    for (const solid of this.solids) if (overlap(shape, solid)) return true;
    return false;
  }
}
