// Follows a battle round by round: what each award has paid, and who would win if it ended there.
import type { Battle } from '../../game/battle/battle.js';
import type { Player } from '../../game/battle/question.js';
import { type Outcome, Scorer } from '../../game/scoring/scorer.js';
import type { Army } from '../../rules/army/unit.js';
import type { Rules } from '../../rules/scenario/rules.js';
import { BOTH, NOBODY } from '../../rules/scenario/vocabulary.js';
import { type Course, countCourse } from '../stats/course.js';
import type { Counting } from '../stats/tally.js';
import { ArmyTraits } from './army-traits.js';

export class RoundLog {
  private readonly traits: ArmyTraits;
  /** Scores a copy, so that looking changes no game. */
  private onlooker?: Scorer;
  private course?: Course;

  constructor(
    private readonly rules: Rules,
    roster: Army,
  ) {
    this.traits = new ArmyTraits(roster);
  }

  /** As `Battle.play`. */
  play(battle: Battle, players: readonly Player[]): Outcome {
    const { state } = battle;
    const rounds: Course['rounds'][number][] = [];
    this.onlooker ??= new Scorer(this.rules, state.position);
    while (!battle.over) {
      battle.playTurn(players);
      if (state.round === 0 || (state.deck.length > 0 && !state.score.over)) continue;
      this.onlooker.score.copy(state.score);
      const { winner, ending } = this.onlooker.finish();
      rounds.push({ leader: ending === 'tiebreak' ? NOBODY : winner, paid: [...state.score.awardPoints] });
    }
    const outcome = battle.finish();
    this.course = {
      rounds,
      paid: [...state.score.awardPoints],
      winner: outcome.winner,
      lost: BOTH.map((side) => state.position.lossesOf(side).lost),
      traits: BOTH.map((side) => this.traits.of(battle, side)),
    };
    return outcome;
  }

  /** Counts the last battle, once it is known to stand. */
  count(counting: Counting): void {
    countCourse(counting, this.rules, this.course as Course);
  }
}
