// What the finders of slips share: a mend to try on a copy of typed YAML, and how its lines lie.

/** In characters, over all the mends that are tried. */
const MOST_READ = 400_000;

export interface Mend {
  /** Of the slip. */
  offset: number;
  problem: string;
  /** The lowest is tried first. */
  rank: number;
  /** The whole text, mended. It has as many lines as before. */
  mended(): string;
}

/** For a slip that leaves valid YAML, which only a check of the values can tell from what was meant. */
export interface HiddenMend extends Mend {
  /** The offsets between which a check would find fault because of the slip. */
  reach: readonly [from: number, to: number];
}

/** A file that a program wrote has no slips of the hand, and one that was cut short has no mend. */
export const isTyped = (text: string): boolean => !/^\s*[{[]/.test(text);
export const mostTries = (text: string): number => Math.min(60, Math.floor(MOST_READ / text.length));

export const indentOf = (line: string): number => line.search(/\S|$/);
export const isContent = (line: string): boolean => /^\s*[^\s#]/.test(line);

/** Lines and columns count from 0. */
export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length - 1;
export const offsetAt = (lines: readonly string[], line: number, column = 0): number =>
  lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, column);
