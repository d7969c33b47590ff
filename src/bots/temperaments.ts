// Three ways for `steady` to play, of about equal strength, which it takes in turn.
import { type Key, scramble } from '../base/random/stream.js';
import type { Answer, Player, Question } from '../game/battle/question.js';
import type { View } from '../game/battle/view.js';
import { TEMPERAMENTS, type Temperament } from '../game/game.js';
import { SteadyBot } from './steady.js';
import { type Weights, weightsWith } from './weights.js';

type Factors = Record<'caution' | 'attack' | 'pursuit' | 'advance' | 'generalCaution' | 'killChance', number>;

/** What each multiplies the tuned weights by, so that it stays as far from `level` when they are tuned again. */
const FACTORS: Readonly<Record<Temperament, Factors>> = {
  wary: { caution: 2, attack: 0.8, pursuit: 0.7, advance: 0.4, generalCaution: 1.8, killChance: 1.15 },
  level: { caution: 1, attack: 1, pursuit: 1, advance: 1, generalCaution: 1, killChance: 1 },
  bold: { caution: 0.65, attack: 1.15, pursuit: 1.35, advance: 1.4, generalCaution: 0.45, killChance: 0.85 },
};

function changesFor(weights: Weights, temperament: Temperament): Partial<Weights> {
  const factors = Object.entries(FACTORS[temperament]) as [keyof Factors, number][];
  // Rounded, since a power's last digits may differ from one browser to the next.
  return Object.fromEntries(
    factors.map(([name, factor]) => [name, Number((factor ** weights.temper).toFixed(2)) * weights[name]]),
  );
}

export function tempered(weights: Weights, temperament: Temperament): Weights {
  return weightsWith(weights, changesFor(weights, temperament));
}

/** In so many games, each temperament meets each order of play and of deployment once. */
const CYCLE = 12;

/**
 * The temperament for a game. Where each cycle starts is scrambled, so that the turns have no period, and cannot fall in
 * step with anything else that goes round by game number, such as an event's tables.
 */
export function temperamentOf(game: number): Temperament {
  return TEMPERAMENTS[(game + (scramble(Math.floor(game / CYCLE)) >>> 0)) % TEMPERAMENTS.length];
}

/** A player that may be told its temperament before a game. */
export interface Adaptable extends Player {
  adopt?(temperament: Temperament): void;
}

/** Plays in the temperament that it was last given, and until then as `level`. */
export class AdaptableBot implements Adaptable {
  private readonly player: SteadyBot;
  private readonly changes: Record<Temperament, Partial<Weights>>;

  /** `weights` are those of `level`. */
  constructor(view: View, key: Key, weights: Weights) {
    this.changes = {
      wary: changesFor(weights, 'wary'),
      level: changesFor(weights, 'level'),
      bold: changesFor(weights, 'bold'),
    };
    this.player = new SteadyBot(view, key, weightsWith(weights));
  }

  adopt(temperament: Temperament): void {
    this.player.reweigh(this.changes[temperament]);
  }

  begin(): void {
    this.player.begin();
  }

  answer(question: Question): Answer {
    return this.player.answer(question);
  }
}
