// A game whose armies or terrain do not fit is drawn again. Which draw stands depends on its arms and its number alone.
import { Unplayable } from '../../base/input/error.js';
import type { Game, Played } from '../../game/game.js';
import type { Recorder } from '../../game/record/recorder.js';
import { BOTH, SIDES, type Side } from '../../rules/scenario/vocabulary.js';

const MOST_REDRAWS = 200;
/** A setting can work if so many of its first draws fit before the misfits reach `LEEWAY`, plus so many for each fit. */
const [FITS, LEEWAY, MISFITS_A_FIT] = [6, 8, 3];
const PAIRS = 2 ** 30 - 1;
const STRIDE = Math.floor(PAIRS / MOST_REDRAWS);

/** The number that keys a redraw's streams. It is below -1, so that it is no other game's, and keeps who goes first. */
function redrawOf(game: number, attempt: number): number {
  return -2 - (game % 2) - 2 * ((Math.floor(game / 2) + attempt * STRIDE) % PAIRS);
}

function misfitOf(work: () => void): Unplayable | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Unplayable) return error;
    throw error;
  }
}

/** Plays an arm's games, with those of any arms that are compared with it, each on the first of its draws that all can play. */
export class Redraws {
  /** The draw that stood in the last game: that game's own number, unless it was drawn again. */
  draw = -1;
  /** How each arm's last game went. */
  readonly played: Played[] = [];
  private workable = false;
  private readonly games: Game[] = [];
  private readonly zoneCounts: Float64Array[] = [];

  /** `firstTurn` is the side that always goes first, if one does. */
  constructor(private readonly firstTurn?: Side) {}

  /** Returns the arm's place among those that are drawn together. */
  add(game: Game): number {
    this.zoneCounts.push(game.scorer.zoneCounts.slice());
    return this.games.push(game) - 1;
  }

  countQuickly(n: number): boolean {
    try {
      return this.games[0].countQuickly?.(n) ?? false;
    } catch (error) {
      if (error instanceof Unplayable) return false;
      throw error;
    }
  }

  /** Returns how the first arm's game went. */
  play(n: number): Played {
    const { games, zoneCounts } = this;
    // A game can fail after it or its partner has scored, and what they counted must not stay.
    for (let k = 0; k < games.length; k++) zoneCounts[k].set(games[k].scorer.zoneCounts);
    this.draw = n;
    let misfit = this.attempt(n);
    for (let attempt = 0; misfit; attempt++) {
      if (attempt === MOST_REDRAWS)
        throw new Unplayable(`${misfit.message} Game ${n} was drawn again ${MOST_REDRAWS} times, and never fitted.`);
      this.checkWorkable();
      for (const [k, { scorer }] of games.entries()) scorer.zoneCounts.set(zoneCounts[k]);
      this.draw = redrawOf(n, attempt);
      misfit = this.attempt(this.draw, n);
    }
    return this.played[0];
  }

  /** One arm's game, with a fresh recorder for the draw that stands. */
  record(n: number, newRecorder: () => Recorder, place = 0): { played: Played; recorder: Recorder } {
    let recorder = newRecorder();
    if (this.games.length === 1 && !this.attempt(n, n, recorder)) return { played: this.played[0], recorder };
    this.play(n);
    recorder = newRecorder();
    return { played: this.games[place].play(this.draw, recorder, n), recorder };
  }

  /**
   * Refuses a setting where most draws fail, since the few that fit would not be the armies and tables asked for.
   * Each order of play is judged apart, since a list may fit the second player's zone and never the first's.
   */
  checkWorkable(): void {
    for (const first of this.workable ? [] : BOTH) {
      for (let [fits, misfits] = [0, 0]; fits < FITS; ) {
        const misfit = this.misfitIn(2 * (fits + misfits) + first);
        if (!misfit) fits++;
        else if (++misfits >= LEEWAY + MISFITS_A_FIT * fits)
          throw new Unplayable(
            `${misfit.message} Of the first ${fits + misfits} draws with side ${SIDES[this.firstTurn ?? first]} going first, ${misfits} could not be played.`,
          );
      }
    }
    this.workable = true;
  }

  /** The same, but only if one of the first games has to be drawn again. It plays no battle. */
  screen(games: number): void {
    for (let n = 0; n < games; n++) if (this.misfitIn(n)) this.checkWorkable();
  }

  private misfitIn(draw: number): Unplayable | undefined {
    return misfitOf(() => {
      for (const game of this.games) game.setUp ? game.setUp(draw) : game.play(draw);
    });
  }

  private attempt(draw: number, game = draw, recorder?: Recorder): Unplayable | undefined {
    return misfitOf(() => {
      for (let k = 0; k < this.games.length; k++) this.played[k] = this.games[k].play(draw, recorder, game);
    });
  }
}
