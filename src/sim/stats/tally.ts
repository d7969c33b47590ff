// Whole-number counts. Adding them is exact and takes any order, so no result depends on who played which games.
import { TEMPERAMENTS, type Temperament } from '../../game/game.js';
import {
  ENDINGS,
  type Ending,
  METHODS,
  type Method,
  NOBODY,
  type Side,
  type Winner,
} from '../../rules/scenario/vocabulary.js';

/** Games that came out alike. */
export interface Cell {
  first: Side;
  method?: Method;
  temperament?: Temperament;
  short: boolean;
  winner: Winner;
  ending: Ending;
  /** In hundredths of a point. */
  firstPoints: number;
  secondPoints: number;
  games: number;
}

/**
 * Sorted rows of equal width, end to end: a key of one or more whole numbers, then its count.
 * Objects with numbers for keys would cost a megabyte of garbage for each batch.
 */
export type Rows = number[];

export interface ArmTally {
  /** Rows of flags, the first player's hundredths, the second's, and games. */
  cells: Rows;
  /** `ZONE_COUNTS` for each group of zones. */
  zones: number[];
  /** Rows of hundredths and games. */
  measures: Record<string, Rows>;
  /** For an arm that is drawn: see `Sketch`. */
  sketch: number[];
}

/** An entry for each arm of a plan. */
export type Tally = ArmTally[];

const CELL_WIDTH = 4;

function compareKeys(p: Rows, i: number, q: Rows, j: number, width: number): number {
  for (let k = 0; k < width - 1; k++) if (p[i + k] !== q[j + k]) return p[i + k] - q[j + k];
  return 0;
}

function addRows(total: Rows, more: Rows, width: number): void {
  let i = 0;
  for (let j = 0; j < more.length; j += width) {
    while (i < total.length && compareKeys(total, i, more, j, width) < 0) i += width;
    if (i < total.length && compareKeys(total, i, more, j, width) === 0) total[i + width - 1] += more[j + width - 1];
    else total.splice(i, 0, ...more.slice(j, j + width));
  }
}

function addCounts(total: number[], more: readonly number[]): void {
  for (let k = 0; k < more.length; k++) total[k] = more[k] + (total[k] ?? 0);
}

export function emptyTally(): ArmTally {
  return { cells: [], zones: [], measures: {}, sketch: [] };
}

/** Adds `more` into `total`, which may start out empty. */
export function addTally(total: Tally, more: Tally): Tally {
  for (const [arm, { cells, zones, measures, sketch }] of more.entries()) {
    total[arm] ??= emptyTally();
    const sum = total[arm];
    addRows(sum.cells, cells, CELL_WIDTH);
    addCounts(sum.zones, zones);
    addCounts(sum.sketch, sketch);
    for (const [name, rows] of Object.entries(measures)) {
      sum.measures[name] ??= [];
      addRows(sum.measures[name], rows, 2);
    }
  }
  return total;
}

/** The measure that counts games that were drawn again. An arm with none has no such measure. */
export const REDRAWN = 'redrawn';

export function redrawnIn({ measures }: ArmTally): number {
  return measures[REDRAWN]?.[1] ?? 0;
}

/** The name under which a measure is counted again for one temperament's games alone. */
const nameUnder = (name: string, temperament: Temperament): string => `${name} under ${temperament}`;

/** One temperament's measures by their plain names. A tally that a release stored may lack any of them. */
export function measuresUnder(measures: ArmTally['measures'], temperament: Temperament): ArmTally['measures'] {
  const ending = nameUnder('', temperament);
  const own = Object.keys(measures).filter((name) => name.endsWith(ending));
  return Object.fromEntries(own.map((name) => [name.slice(0, -ending.length), measures[name]]));
}

/** The measure that has a temperament's `zones`, as rows of a place in that list and its count. */
const ZONES = 'zones';

/** What was counted of one temperament's games. Its `zones` are empty if those were not kept apart. */
export function tallyUnder(tally: ArmTally, temperament: Temperament): ArmTally {
  const { [ZONES]: rows, ...measures } = measuresUnder(tally.measures, temperament);
  const zones = rows ? tally.zones.map(() => 0) : [];
  for (let k = 0; k < (rows?.length ?? 0); k += 2) zones[rows[k] / 100] = rows[k + 1];
  const cells = cellsOf(tally).flatMap((cell, row) =>
    cell.temperament === temperament ? tally.cells.slice(row * CELL_WIDTH, (row + 1) * CELL_WIDTH) : [],
  );
  return { cells, zones, measures, sketch: [] };
}

export function cellsOf({ cells }: ArmTally): Cell[] {
  return Array.from({ length: cells.length / CELL_WIDTH }, (_, row) => {
    const [flags, firstPoints, secondPoints, games] = cells.slice(row * CELL_WIDTH, (row + 1) * CELL_WIDTH);
    return {
      first: ((flags >> 4) & 1) as Side,
      method: METHODS[((flags >> 6) & 3) - 1],
      temperament: TEMPERAMENTS[(flags >> 8) - 1],
      short: ((flags >> 5) & 1) === 1,
      winner: (((flags >> 2) & 3) + NOBODY) as Winner,
      ending: ENDINGS[flags & 3],
      firstPoints,
      secondPoints,
      games,
    };
  });
}

function sortedRows(rows: Rows[]): Rows {
  return rows.sort((p, q) => compareKeys(p, 0, q, 0, p.length)).flat();
}

const PACKED_POINTS = 1023;

/** Counts one arm's games as they are played. */
export class Counting {
  private readonly cells = new Map<number | string, Rows>();
  private readonly measures = new Map<string, Map<number, number>>();

  countGame(
    first: Side,
    points: ArrayLike<number>,
    winner: Winner,
    ending: Ending,
    method: Method | undefined,
    short: boolean,
    games = 1,
    temperament?: Temperament,
  ): void {
    const own = points[first];
    const enemy = points[1 - first];
    const circumstances = ((method ? METHODS.indexOf(method) + 1 : 0) << 2) | (Number(short) << 1) | first;
    const players = temperament ? TEMPERAMENTS.indexOf(temperament) + 1 : 0;
    const flags = (players << 8) | (circumstances << 4) | ((winner - NOBODY) << 2) | ENDINGS.indexOf(ending);
    // Small whole scores pack into a key that needs no allocation.
    const packs = own === (own & PACKED_POINTS) && enemy === (enemy & PACKED_POINTS);
    const key = packs ? (own << 20) | (enemy << 10) | flags : `${own} ${enemy} ${flags}`;
    const cell = this.cells.get(key);
    if (cell) cell[CELL_WIDTH - 1] += games;
    else this.cells.set(key, [flags, Math.round(100 * own) + 0, Math.round(100 * enemy) + 0, games]);
  }

  /** Counts a figure, to the nearest hundredth, and again for the temperament that it came up under. */
  measure(name: string, figure: number, games = 1, temperament?: Temperament): void {
    if (temperament) this.measure(nameUnder(name, temperament), figure, games);
    let histogram = this.measures.get(name);
    if (!histogram) {
      histogram = new Map();
      this.measures.set(name, histogram);
    }
    const value = Math.round(100 * figure) + 0;
    histogram.set(value, (histogram.get(value) ?? 0) + games);
  }

  /** Gives a temperament what one game added to the running counts of the zones. */
  countZones(before: ArrayLike<number>, after: ArrayLike<number>, temperament: Temperament): void {
    for (let k = 0; k < after.length; k++)
      if (after[k] > before[k]) this.measure(nameUnder(ZONES, temperament), k, after[k] - before[k]);
  }

  tally(zones: ArrayLike<number>, sketch: ArrayLike<number> = []): ArmTally {
    return {
      cells: sortedRows([...this.cells.values()]),
      zones: Array.from(zones),
      sketch: Array.from(sketch),
      measures: Object.fromEntries([...this.measures].map(([name, histogram]) => [name, sortedRows([...histogram])])),
    };
  }
}
