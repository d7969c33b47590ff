import type { Method } from '../scenario/vocabulary.js';
import type { Recorder } from '../scoring/recorder.js';
import type { Outcome, Scorer } from '../scoring/scorer.js';

export const MODELS = ['scatter'] as const;
export type Model = (typeof MODELS)[number];

export interface Played {
  outcome: Outcome;
  method?: Method;
  /** Whether the set-up ran short of elements. */
  short: boolean;
}

/** Plays one scenario's games, by some model. */
export interface Game {
  readonly scorer: Scorer;
  /** What it returns holds until the next game. */
  play(game: number, recorder?: Recorder): Played;
}
