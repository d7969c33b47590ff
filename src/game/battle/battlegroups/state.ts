import { WHEN } from '../../../rules/ability/parts.js';
import type { GameState, OwnState } from '../../state.js';

/** In a piece's status. */
export const DOWN = WHEN.down;

/** The bits of `thisTurn`. A model that has just stood up is groggy, and may move or attack but not both. */
export const [RAN, GROGGY, MAY_ATTACK, CHARGED] = [1, 2, 4, 8];
/** On a unit's first piece: whether any of its models has run or charged. */
export const UNIT_HURRIED = 16;
/** Its charge had the inches to spare that a slam needs, and its order was a charge of any length. */
export const [MAY_SLAM, ORDERED_TO_CHARGE] = [32, 64];
export const FRENZIED = 128;
/** The bits of `crippled`. */
export const [NO_ARM, NO_CORTEX, NO_LEGS] = [1, 2, 4];

/** Beside those in `ROLLS`. */
export const OWN_ROLLS = { threshold: 2, flight: 3, system: 4, collateral: 8 } as const;

export class BattlegroupState implements OwnState {
  /** The points that it has left for spells, boosts and the like. */
  focus = new Int8Array(0);
  /** What a warbeast has been forced for, and its warlock has not yet drawn off. */
  fury = new Int8Array(0);
  thisTurn = new Uint8Array(0);
  /** The blows that it has rolled for in this turn, which tells their dice apart. */
  blows = new Uint16Array(0);
  crippled = new Uint8Array(0);

  reset({ profiles }: GameState): void {
    for (const [piece, { boosts }] of profiles.entries()) this.focus[piece] = boosts;
    this.fury.fill(0);
    this.thisTurn.fill(0);
    this.blows.fill(0);
    this.crippled.fill(0);
  }
}
