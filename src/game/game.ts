import type { Method } from '../rules/scenario/vocabulary.js';
import type { Position } from './position.js';
import type { Recorder } from './record/recorder.js';
import type { Endgames } from './scatter/endgames.js';
import type { Outcome, Scorer } from './scoring/scorer.js';

export const MODELS = ['battle', 'scatter'] as const;
export type Model = (typeof MODELS)[number];

/** The ways of playing that `steady` takes in turn. Saved tallies count them by their places here. */
export const TEMPERAMENTS = ['wary', 'level', 'bold'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export const BOT_NAMES = ['random', 'steady', ...TEMPERAMENTS, 'sharp', 'brawler', 'rush', 'turtle'] as const;
export type BotName = (typeof BOT_NAMES)[number];

export interface Played {
  outcome: Outcome;
  method?: Method;
  /** That of `steady`, if it played. */
  temperament?: Temperament;
  /** Whether the set-up ran short of elements. */
  short: boolean;
  /** How a battle went. `destroyed` is the share of side a's army, and of side b's. */
  course?: { rounds: number; leadChanges: number; destroyed: readonly number[] };
}

/** Plays one scenario's games, by some model. */
export interface Game {
  readonly scorer: Scorer;
  readonly position: Position;
  /** What it returns holds until the next game. `game` is the number of the game that a redraw stands for. */
  play(draw: number, recorder?: Recorder, game?: number): Played;
  /** Counts a game among `endgames` and says so, or else leaves it to be played. */
  countQuickly?(game: number): boolean;
  readonly endgames?: Endgames;
  /** Only as much of a game as shows whether its armies and terrain fit, where the rest is costly. */
  setUp?(draw: number): void;
}
