import { BattleGame } from '../play/battle-game.js';
import type { MakeBot } from '../play/bots/bot.js';
import { BOTS } from '../play/bots/bots.js';
import type { Game } from '../play/game.js';
import { Muster } from '../play/muster.js';
import { Placement } from '../play/placement.js';
import { ScatterGame } from '../play/scatter.js';
import { Stage } from '../play/stage.js';
import { keysFrom } from '../random/stream.js';
import type { Rules } from '../scenario/rules.js';
import { BOTH } from '../scenario/vocabulary.js';
import { Recorder, type Trace } from '../scoring/recorder.js';
import { type Result, resultOf } from '../scoring/result.js';
import { Counting, type Tally } from '../stats/tally.js';
import { type Plan, type Range, rulesOf, scenarioOf } from './plan.js';

/** A plan, compiled and ready to play any of its games. Its memory is allocated once, however many it plays. */
export class Engine {
  readonly arms: readonly { rules: Rules; stage: Stage; game: Game }[];

  /** `makers` stands in for the bots that the plan names, for measuring others against them. */
  constructor(plan: Plan, makers?: readonly MakeBot[]) {
    const keys = keysFrom(plan.seed);
    const stages = new Map<string, { stage: Stage; placement: Placement }>();
    this.arms = plan.arms.map((arm) => {
      const rules = rulesOf(plan, arm);
      const key = JSON.stringify([arm.scenario.system, rules.table, rules.armyPoints, arm.armies]);
      let shared = stages.get(key);
      if (!shared) {
        const stage = new Stage(
          rules,
          keys,
          new Muster(scenarioOf(plan, arm), rules.armyPoints, arm.armies, plan.matchup, keys.army),
        );
        shared = { stage, placement: new Placement(stage) };
        stages.set(key, shared);
      }
      const { stage, placement } = shared;
      const bots = arm.bots && (makers ?? arm.bots.map((name) => BOTS[name]));
      return {
        rules,
        stage,
        game: bots ? new BattleGame(rules, stage, bots) : new ScatterGame(rules, stage, placement),
      };
    });
  }

  play({ from, to }: Range): Tally {
    const { arms } = this;
    const countings = arms.map(() => new Counting());
    for (const { game } of arms) game.scorer.zoneCounts.fill(0);
    for (let n = from; n < to; n++) {
      for (let k = 0; k < arms.length; k++) {
        const { outcome, method, short, course } = arms[k].game.play(n);
        countings[k].countGame(arms[k].stage.first, outcome.points, outcome.winner, outcome.ending, method, short);
        countings[k].measure('raw_spread', Math.abs(outcome.raw[0] - outcome.raw[1]));
        if (!course) continue;
        const { first } = arms[k].stage;
        countings[k].measure('rounds', course.rounds);
        countings[k].measure('lead_changes', course.leadChanges);
        for (const side of BOTH) {
          countings[k].measure(side === 0 ? 'a_destroyed' : 'b_destroyed', course.destroyed[side]);
          countings[k].measure(side === first ? 'first_destroyed' : 'second_destroyed', course.destroyed[side]);
        }
      }
    }
    return countings.map((counting, k) => counting.tally(arms[k].game.scorer.zoneCounts));
  }

  /** Plays one game again and writes it down. */
  trace(arm: number, n: number): Trace & { result: Result } {
    const { rules, stage, game } = this.arms[arm];
    const recorder = new Recorder(rules, stage.position);
    const result = resultOf(game.play(n, recorder).outcome);
    return { ...recorder.trace, result };
  }
}
