// The stats that a system's units have, each of which is a column of an army file.
import type { Bounds } from '../../base/input/sheets/row.js';
import { isFigure } from './profile.js';

export interface Stat {
  min: number;
  max: number;
  /** Whether every unit must give it. */
  needed?: boolean;
  /** What a unit has that does not give it. Without this, 0. */
  default?: number;
}

export type StatBlock = Readonly<Record<string, Stat>>;

export const isLength = (name: string): boolean => name === 'speed' || name === 'range';

export function boundsOf(name: string, { min, max }: Stat): Bounds {
  return isLength(name) ? { min, max, length: true } : { min, max, whole: true };
}

/** The stats that a system adds, for a profile. Nothing if it adds none. */
export function ownStats(
  block: StatBlock,
  amountOf: (name: string, stat: Stat) => number,
): { stats?: Record<string, number> } {
  const own = Object.entries(block).filter(([name]) => !isFigure(name));
  return own.length > 0 ? { stats: Object.fromEntries(own.map(([name, stat]) => [name, amountOf(name, stat)])) } : {};
}
