import type { Game } from '../play/game.js';
import { Muster } from '../play/muster.js';
import { Placement } from '../play/placement.js';
import { ScatterGame } from '../play/scatter.js';
import { Stage } from '../play/stage.js';
import { keysFrom } from '../random/stream.js';
import type { Rules } from '../scenario/rules.js';
import { Recorder, type Trace } from '../scoring/recorder.js';
import { type Result, resultOf } from '../scoring/result.js';
import { Counting, type Tally } from '../stats/tally.js';
import { type Plan, type Range, rulesOf, scenarioOf } from './plan.js';

/** A plan, compiled and ready to play any of its games. Its memory is allocated once, however many it plays. */
export class Engine {
  readonly arms: readonly { rules: Rules; stage: Stage; game: Game }[];

  constructor(plan: Plan) {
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
      return { rules, stage: shared.stage, game: new ScatterGame(rules, shared.stage, shared.placement) };
    });
  }

  play({ from, to }: Range): Tally {
    const { arms } = this;
    const countings = arms.map(() => new Counting());
    for (const { game } of arms) game.scorer.zoneCounts.fill(0);
    for (let n = from; n < to; n++) {
      for (let k = 0; k < arms.length; k++) {
        const { outcome, method, short } = arms[k].game.play(n);
        countings[k].countGame(arms[k].stage.first, outcome.points, outcome.winner, outcome.ending, method, short);
        countings[k].measure('raw_spread', Math.abs(outcome.raw[0] - outcome.raw[1]));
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
