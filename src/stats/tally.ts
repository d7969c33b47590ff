// Whole-number counts. Adding them is exact and takes any order, so no result depends on who played which games.
import { ENDINGS, type Ending, METHODS, type Method, NOBODY, type Side, type Winner } from '../scenario/vocabulary.js';

/** Games that came out alike. */
export interface Cell {
  first: Side;
  method?: Method;
  short: boolean;
  winner: Winner;
  ending: Ending;
  /** In hundredths of a point. */
  firstPoints: number;
  secondPoints: number;
  games: number;
}

/** How many games had each whole value. */
export type Histogram = Record<string, number>;

export interface ArmTally {
  cells: Record<string, Cell>;
  /** `ZONE_COUNTS` for each group of zones. */
  zones: number[];
  measures: Record<string, Histogram>;
}

/** An entry for each arm of a plan. */
export type Tally = ArmTally[];

function keyOf(cell: Cell): string {
  return [cell.first, cell.method, cell.short, cell.winner, cell.ending, cell.firstPoints, cell.secondPoints].join();
}

/** Adds `more` into `total`, which may start out empty. */
export function addTally(total: Tally, more: Tally): Tally {
  for (const [arm, { cells, zones, measures }] of more.entries()) {
    total[arm] ??= { cells: {}, zones: zones.map(() => 0), measures: {} };
    const sum = total[arm];
    for (const [key, cell] of Object.entries(cells)) {
      sum.cells[key] = { ...cell, games: cell.games + (sum.cells[key]?.games ?? 0) };
    }
    for (const [k, count] of zones.entries()) sum.zones[k] += count;
    for (const [name, histogram] of Object.entries(measures)) {
      sum.measures[name] ??= {};
      for (const [value, count] of Object.entries(histogram))
        sum.measures[name][value] = count + (sum.measures[name][value] ?? 0);
    }
  }
  return total;
}

/** A tally's cells in a fixed order, so that sums of fractions come out the same to the last bit. */
export function cellsOf({ cells }: ArmTally): Cell[] {
  return Object.keys(cells)
    .sort()
    .map((key) => cells[key]);
}

const PACKED_POINTS = 1023;

/** Counts one arm's games as they are played. */
export class Counting {
  private readonly cells = new Map<number | string, Cell>();
  private readonly measures = new Map<string, Map<number, number>>();

  countGame(
    first: Side,
    points: Float64Array,
    winner: Winner,
    ending: Ending,
    method: Method | undefined,
    short: boolean,
  ): void {
    const own = points[first];
    const enemy = points[1 - first];
    const circumstances = ((method ? METHODS.indexOf(method) + 1 : 0) << 2) | (Number(short) << 1) | first;
    const flags = (circumstances << 4) | ((winner - NOBODY) << 2) | ENDINGS.indexOf(ending);
    // Small whole scores pack into a key that needs no allocation.
    const packs = own === (own & PACKED_POINTS) && enemy === (enemy & PACKED_POINTS);
    const key = packs ? (own << 18) | (enemy << 8) | flags : `${own} ${enemy} ${flags}`;
    const cell = this.cells.get(key);
    if (cell) cell.games++;
    else
      this.cells.set(key, {
        first,
        method,
        short,
        winner,
        ending,
        firstPoints: Math.round(100 * own),
        secondPoints: Math.round(100 * enemy),
        games: 1,
      });
  }

  /** Counts a figure, to the nearest hundredth. */
  measure(name: string, figure: number): void {
    let histogram = this.measures.get(name);
    if (!histogram) {
      histogram = new Map();
      this.measures.set(name, histogram);
    }
    const value = Math.round(100 * figure);
    histogram.set(value, (histogram.get(value) ?? 0) + 1);
  }

  tally(zones: ArrayLike<number>): ArmTally {
    return {
      cells: Object.fromEntries([...this.cells.values()].map((cell) => [keyOf(cell), cell])),
      zones: Array.from(zones),
      measures: Object.fromEntries(
        [...this.measures].map(([name, histogram]) => [name, Object.fromEntries(histogram)]),
      ),
    };
  }
}
