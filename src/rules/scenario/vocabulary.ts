// The fixed words of scenarios and records. They stand apart from the schemas so that a worker need not load zod.

export const SIDES = ['a', 'b'] as const;
export type SideName = (typeof SIDES)[number];
/** A side in the engine: 0 is a and 1 is b. */
export type Side = 0 | 1;
export const BOTH: readonly Side[] = [0, 1];
export const NOBODY = -1;
export type Winner = Side | typeof NOBODY;

export function other(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** The ways to name one side, whoever is being scored. */
export const PLAYERS = ['a', 'b', 'first', 'second'] as const;
export type PlayerName = (typeof PLAYERS)[number];

/** The two players, by the order of play. */
export const TURN_ORDER = ['first', 'second'] as const;
export type Seat = (typeof TURN_ORDER)[number];

export const OPPONENTS = { a: 'b', b: 'a', first: 'second', second: 'first' } as const;

export const TERRAIN_KINDS = [
  'forest',
  'hill',
  'rough',
  'water',
  'trench',
  'crater',
  'fog',
  'hazard',
  'obstacle',
  'obstruction',
  'ruins',
] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

export const METHODS = ['cluster', 'quadrant', 'scattered'] as const;
export type Method = (typeof METHODS)[number];

export const ENDINGS = ['points', 'lead', 'assassination', 'tiebreak'] as const;
export type Ending = (typeof ENDINGS)[number];

export const WHENS = ['game-end', 'round-end', 'turn-start', 'turn-end', 'card', 'kill'] as const;
export type When = (typeof WHENS)[number];

export const CONTACTS = ['majority', 'centre', 'any', 'wholly', 'touching'] as const;
export type Contact = (typeof CONTACTS)[number];

export const HOLDERS = ['more', 'alone', 'owner', 'carrier', 'anyone'] as const;
export const EFFECTS = ['seize', 'destroy', 'move', 'put-back'] as const;

export const DIRECTIONS = ['enemy-edge', 'own-edge', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const MEASURES = ['strength', 'models', 'size', 'cost', 'best-cost'] as const;
export type Measure = (typeof MEASURES)[number];

export const PARAM_TYPES = ['number', 'whole', 'length', 'dice', 'flag', 'choice'] as const;
export type ParamType = (typeof PARAM_TYPES)[number];
