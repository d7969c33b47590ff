import type { MakeBot } from '../../bots/bot.js';
import { type Adaptable, temperamentOf } from '../../bots/temperaments.js';
import { type Weights, weightsWith } from '../../bots/weights.js';
import { Battle } from '../../game/battle/battle.js';
import type { Game, Played } from '../../game/game.js';
import type { Position } from '../../game/position.js';
import type { Recorder } from '../../game/record/recorder.js';
import type { Scorer } from '../../game/scoring/scorer.js';
import type { Stage } from '../../game/stage.js';
import type { Rules } from '../../rules/scenario/rules.js';
import { BOTH, type Side } from '../../rules/scenario/vocabulary.js';
import { TUNED_WEIGHTS } from '../plan/tuned-weights.js';
import type { RoundLog } from './round-log.js';

/** The model in which bots deploy, move and fight for the scenario. */
export class BattleGame implements Game {
  readonly scorer: Scorer;
  readonly position: Position;
  readonly battle: Battle;
  readonly bots: readonly Adaptable[];

  constructor(
    private readonly rules: Rules,
    private readonly stage: Stage,
    makers: readonly MakeBot[],
    changes: readonly Partial<Weights>[] = [],
    private readonly log?: RoundLog,
  ) {
    this.battle = new Battle(rules, stage.keys);
    this.scorer = this.battle.field.scorer;
    this.position = this.battle.state.position;
    this.bots = this.battle.views.map((view, side) =>
      makers[side](view, stage.keys.bot, weightsWith(TUNED_WEIGHTS[rules.battle.ruleset], changes[side])),
    );
  }

  /** Draws a game's table and armies, and leaves the battle at its first decision. */
  begin(draw: number, recorder?: Recorder, game = draw): void {
    const { stage } = this;
    stage.open(draw);
    const { first, armies, table } = stage;
    this.battle.begin({ game: draw, first, rounds: stage.rounds(this.rules), armies, table: table.terrain }, recorder);
    for (const bot of this.bots) {
      bot.adopt?.(temperamentOf(game));
      bot.begin();
    }
  }

  setUp(draw: number): void {
    this.begin(draw);
    while (this.battle.question) this.battle.step(this.bots);
  }

  play(draw: number, recorder?: Recorder, game = draw): Played {
    this.begin(draw, recorder, game);
    const outcome = this.log?.play(this.battle, this.bots) ?? this.battle.play(this.bots);
    const { round, leadChanges, laid } = this.battle.state;
    const course = { rounds: round, leadChanges, destroyed: BOTH.map((side) => this.destroyed(side)) };
    const temperament = this.bots.some((bot) => bot.adopt) ? temperamentOf(game) : undefined;
    return { outcome, method: this.stage.table.method, temperament, short: laid.short, course };
  }

  /** The share of a side's army, by cost, that is gone. */
  private destroyed(side: Side): number {
    const { lost, whole } = this.position.lossesOf(side);
    return whole > 0 ? lost / whole : 0;
  }
}
