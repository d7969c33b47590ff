import { roll } from '../../base/random/dice.js';
import { Stream } from '../../base/random/stream.js';
import type { Rules } from '../../rules/scenario/rules.js';
import { BOTH, NOBODY, other, SIDES, type Side, type When } from '../../rules/scenario/vocabulary.js';
import type { Game, Played } from '../game.js';
import type { Position } from '../position.js';
import type { RecordedMoment } from '../record/record.js';
import type { Recorder } from '../record/recorder.js';
import { Scorer } from '../scoring/scorer.js';
import type { Stage } from '../stage.js';
import { BY_CHANCE, type Pickers } from '../table/picks.js';
import { type LaidTable, ScenarioSetup } from '../table/set-up.js';
import { Endgames, hasEndgames } from './endgames.js';
import type { Placement } from './placement.js';
import { Standings } from './standings.js';

const AT_RANDOM: Pickers = [BY_CHANCE, BY_CHANCE];
/** Placements are numbered by round and by place in it, so that scenarios share them. The game's end is 0. */
const MOMENTS_A_ROUND = 32;
const ROUND_END = MOMENTS_A_ROUND - 1;
const GAME_END = 0;

/** The null model: a fresh blind placement at each scoring moment, and nobody dies. */
export class ScatterGame implements Game {
  readonly scorer: Scorer;
  readonly position: Position;
  private readonly scenarioSetup: ScenarioSetup;
  private readonly stream = new Stream();
  private readonly scoresDuringPlay: boolean;
  private readonly scoresAtEnd: boolean;
  readonly endgames?: Endgames;
  private laid!: LaidTable;
  private recorder?: Recorder;
  /** The moment whose placement is on the table. */
  private moment = -1;

  constructor(
    private readonly rules: Rules,
    private readonly stage: Stage,
    private readonly placement: Placement,
  ) {
    const scoresAt = (...whens: When[]): boolean => rules.awards.some(({ when }) => whens.includes(when));
    this.position = stage.position;
    this.scorer = new Scorer(rules, stage.position);
    this.scenarioSetup = new ScenarioSetup(rules, stage.keys.setup, stage.probes);
    const standingsFor = (first: Side): Standings =>
      new Standings(
        this.scenarioSetup.setUp(0, first, [], AT_RANDOM).layout,
        stage.position,
        stage.probes,
        this.scorer,
      );
    this.endgames = hasEndgames(rules) ? new Endgames(this.scorer, BOTH.map(standingsFor)) : undefined;
    this.scoresDuringPlay = scoresAt('turn-start', 'turn-end', 'round-end', 'card');
    this.scoresAtEnd = scoresAt('game-end') || rules.tiebreaks.length > 0;
  }

  play(game: number, recorder?: Recorder): Played {
    const { scorer, stage } = this;
    stage.open(game);
    this.laid = this.scenarioSetup.setUp(game, stage.first, this.placement.table, AT_RANDOM);
    this.recorder = recorder;
    this.moment = -1;
    const rounds = stage.rounds(this.rules);
    scorer.begin(this.laid.layout);
    for (let round = 1; this.scoresDuringPlay && round <= rounds && !scorer.over; round++) {
      if (this.rules.turns === 'alternate') this.playTurns(round);
      else this.playDeck(round);
    }
    // The last round's end is the game's end, so a placement made for it stands.
    const placedForEnd = this.moment === rounds * MOMENTS_A_ROUND + ROUND_END;
    if (!scorer.over && !placedForEnd && (this.scoresAtEnd || this.moment < 0)) {
      scorer.at(rounds);
      this.scatter(GAME_END, { round: rounds });
    }
    return { outcome: scorer.finish(), method: stage.table.method, short: this.laid.short };
  }

  countQuickly(game: number): boolean {
    const { stage, placement, endgames } = this;
    if (!endgames) return false;
    stage.open(game);
    placement.scatter(GAME_END, this.scenarioSetup.cleared(stage.first, placement.table));
    return endgames.count(stage.first);
  }

  private playTurns(round: number): void {
    const { scorer } = this;
    const { first } = this.stage;
    for (const side of [first, other(first)]) {
      scorer.at(round, NOBODY);
      const endsRound = side !== first && scorer.due('round-end');
      scorer.at(round, side);
      if (!scorer.over && scorer.due('turn-start')) {
        // Nothing moves between the end of one turn and the start of the next.
        this.scatter(round * MOMENTS_A_ROUND - Number(side === first), { at: 'turn-start', round, side: SIDES[side] });
        scorer.startTurn();
      }
      if (scorer.over) return;
      const moment: RecordedMoment = { at: 'turn-end', round, side: SIDES[side] };
      if (endsRound || scorer.due('turn-end'))
        this.scatter(round * MOMENTS_A_ROUND + (side === first ? 0 : ROUND_END), moment);
      else this.recorder?.add(moment);
      scorer.endTurn();
    }
  }

  private playDeck(round: number): void {
    const { scorer, stage } = this;
    const { count = 0, roll: dice } = this.rules.cards ?? {};
    const rolled = dice ? roll(dice, this.stream.open(stage.keys.dice, stage.game, round)) : 0;
    scorer.at(round);
    for (let card = 1; card <= count && !scorer.over; card++) {
      this.scatter(round * MOMENTS_A_ROUND + card, { at: 'card', round, ...(card === 1 && dice && { roll: rolled }) });
      scorer.drawCard(card, rolled);
    }
    if (scorer.over || !scorer.due('round-end')) return;
    this.scatter(round * MOMENTS_A_ROUND + ROUND_END, { at: 'round-end', round });
    scorer.endRound();
  }

  private scatter(moment: number, recorded: RecordedMoment): void {
    const { recorder } = this;
    this.placement.scatter(moment, this.laid.ground);
    this.moment = moment;
    if (!recorder) return;
    if (recorder.started)
      recorded.moves = Array.from({ length: this.stage.position.count }, (_, piece) => recorder.moveOf(piece));
    else recorder.start(this.laid.setup);
    recorder.add(recorded);
  }
}
