// One thing that a bot bears in mind as it moves its pieces. None knows of another, so any may be left out.
import type { Shape } from '../../base/geometry/shape.js';
import type { Candidates } from '../orders/candidates.js';
import type { Mover, Rating } from '../orders/rating.js';
import type { TurnPlan } from '../plan/turn-plan.js';

/** What a consideration makes of the moves of one piece. */
export interface Opinion {
  /** What a move gains by it, in shares of the game. */
  score(rating: Rating): number;
  /** Offers the moves that would do well by it. */
  propose?(candidates: Candidates): void;
  /** The most that it could give a move that is no charge, if that is above 0. */
  most?: number;
  /** For a score that needs the enemy's reply, which is costly: what to take it for until a move is among the best. */
  guess?: number;
  /** Takes note of the move that was chosen. */
  chosen?(rating: Rating): void;
}

/** More than any piece has to gain by going first. A piece whose loss ends the game starts with this much. */
export const EARLY = 1e4;

export interface Consideration {
  /** Nothing, if it makes no difference to this piece. */
  opinionOf(mover: Mover): Opinion | undefined;
  /** Whether a piece that ended like this would be in a friend's way. A formation puts no model there. */
  isInTheWay?(piece: number, end: Shape): boolean;
  /** What it adds to a piece's claim to act early. */
  earliness?(piece: number): number;
  /** Pairs of pieces, of which the first must act before the second. */
  precedence?(): [first: number, second: number][];
}

/** Makes it afresh for each turn, or not at all where it has no part in that turn. */
export type Consider = (plan: TurnPlan) => Consideration | undefined;
