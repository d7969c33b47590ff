import type { Seat, Side } from './vocabulary.js';

export interface SideRules {
  /** What the scenario calls it, such as Attacker. */
  name?: string;
  /** What a drawn army is built to. Once a plan has read the side's list, it is that list's size. */
  armyPoints: number;
}

export interface Sides {
  /** Side a's and side b's. */
  sides: readonly [SideRules, SideRules];
  /** Whether the scenario gives each side a part of its own, so that the question is how side a fares. */
  hasSides: boolean;
  /** Absent where the sides go first by turns. */
  firstTurn?: Side;
  /** Each is absent where the scenario leaves it to the game. */
  deploysFirst?: Seat;
  picksEdge?: Seat;
}
