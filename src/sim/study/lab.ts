// What every study works with: arms that have been played so far, and a way to play more, wherever that happens.

import { InputError, Unplayable } from '../../base/input/error.js';
import type { Temperament } from '../../game/game.js';
import type { Army } from '../../rules/army/unit.js';
import type { Rules } from '../../rules/scenario/rules.js';
import { canonical } from '../plan/canonical.js';
import { type Arm, Interrupted, type Plan, type Runner, rulesOf, scenarioOf } from '../plan/plan.js';
import { TRIAL_GAMES } from '../plan/prepare.js';
import { Engine } from '../play/engine.js';
import { type Estimate, errorOf, TAIL } from '../stats/intervals.js';
import { type Evidence, evidenceOf, metricNamed } from '../stats/metrics.js';
import { reported, reportedChange } from '../stats/ranges.js';
import { type SummaryRow, summaryRow } from '../stats/summary.js';
import { addTally, emptyTally, type Tally } from '../stats/tally.js';
import { type Precision, preciseMetric } from './goal.js';

/** A plan, and how much of it to play. As plain JSON, it is all that it takes to repeat a study. */
export interface Job extends Plan {
  /** For each arm: so many, or at most so many where the study stops by itself. */
  games: number;
  precision?: Precision;
}

export interface Watcher {
  /** Told of the games played so far over all arms, and of how many are expected. */
  onProgress?(played: number, expected: number): void;
  /** Told, before a long stretch, of a plan that is typical of it and of all the games that it holds. */
  onWorkload?(sample: Plan, games: number): Promise<void>;
}

/** An arm holds about a megabyte in each worker, so a plan has no more than this. */
const MOST_ARMS = 24;
const FIRST_LOOK = 200;

/** A study that stops by itself looks only at these counts, so that where it stops is repeatable. */
export function looksUpTo(most: number, growth: number, first = FIRST_LOOK): number[] {
  const looks: number[] = [];
  for (let games = first; games < most; games = 20 * Math.ceil((games * growth) / 20)) looks.push(games);
  return [...looks, most];
}

/** Keys that only describe, wherever they stand in a scenario or a system. */
const WORDS = ['id', 'name', 'about', 'credit', 'rulings', 'try', 'scenarios', 'usual_points'];

/** Only what can change a game, so that a renamed or reworded copy of a scenario counts as the same. */
function substance(plan: Plan, arm: Arm, { params }: Rules): string {
  const { file, system, roster } = scenarioOf(plan, arm);
  const [rules, shared] = [file, system].map((part) =>
    Object.entries(part).filter(([key]) => ![...WORDS, 'params', 'system'].includes(key)),
  );
  const values = params.map((param) => [param.name, param.value]).sort();
  const armies = arm.armies.map(({ units, style }) => [units, style]);
  // A unit that has been saved and read back has its keys in another order, which means nothing.
  const units = canonical([roster, armies]);
  const table = [arm.layout, arm.collection, arm.keepsEdges];
  return units + JSON.stringify([rules.sort(), shared.sort(), arm.bots, table, values]);
}

/** One arm, with the games that it has played. */
export class Trial {
  readonly rules: Rules;
  readonly tally = emptyTally();
  games = 0;
  /** Whether its study can answer without it. */
  optional = false;
  /** Why an optional trial cannot be played, once that is known. */
  unplayable?: string;
  private same?: boolean;
  private unpacked?: { games: number; evidence: Evidence };

  constructor(
    private readonly plan: Plan,
    readonly arm: Arm,
    /** What it is compared with, game by game. The two are always played together. */
    readonly base?: Trial,
    readonly seed = plan.seed,
  ) {
    this.rules = rulesOf(plan, arm);
  }

  get roster(): Army {
    return scenarioOf(this.plan, this.arm).roster;
  }

  /** A study asks for many figures between one stretch of games and the next, so the tally is unpacked once for each. */
  get evidence(): Evidence {
    const { games, tally, rules, arm, plan } = this;
    if (this.unpacked?.games !== games)
      this.unpacked = { games, evidence: evidenceOf(tally, rules, arm.bots !== undefined, plan.close) };
    return this.unpacked.evidence;
  }

  get sameAsBase(): boolean {
    const { plan, base } = this;
    this.same ??= base !== undefined && substance(plan, this.arm, this.rules) === substance(plan, base.arm, base.rules);
    return this.same;
  }

  /** Over one temperament's games, or over all of them and then with any range. */
  estimate(metric: string, tail = TAIL, under?: Temperament): Estimate | undefined {
    return reported(this.evidence, metricNamed(metric), tail, under);
  }

  /** Its difference from its base. */
  change(metric: string, tail = TAIL, under?: Temperament): Estimate | undefined {
    const change = reportedChange(this.evidence, metricNamed(metric), tail, under);
    return change && this.sameAsBase ? { value: 0, lo: 0, hi: 0 } : change;
  }

  get row(): SummaryRow {
    const { model, matchup } = this.plan;
    const bots = this.arm.bots ? [...new Set(this.arm.bots)].join() : null;
    return summaryRow({ scenario: this.rules.id, model, bots, matchup, seed: this.seed }, this.evidence);
  }
}

function figureFor(precision: Precision, trial: Trial, paired: boolean): Estimate | undefined {
  const metric = preciseMetric(precision, trial.rules);
  return paired ? trial.change(metric) : trial.estimate(metric);
}

export class Lab {
  /** Games played over all arms. */
  played = 0;
  /** Whether the study was stopped, and speaks of the games played until then. */
  partial = false;
  /** Every trial that has been played, and its base. */
  readonly trials = new Set<Trial>();
  private expected = 0;

  constructor(
    readonly job: Job,
    private readonly runner: Runner,
    private readonly watcher: Watcher = {},
  ) {}

  trial(arm: Arm, base?: Arm, seed?: string): Trial {
    return new Trial(this.job, arm, base && new Trial(this.job, base, undefined, seed), seed);
  }

  planOf(trials: readonly Trial[]): Plan {
    const { model, matchup, close, systems } = this.job;
    const arms = trials.flatMap((trial) => (trial.base ? [trial.base, trial] : [trial]));
    return {
      seed: trials[0].seed,
      model,
      matchup,
      close,
      systems,
      arms: arms.map(({ arm, base }, k) => (base ? { ...arm, against: k - 1 } : arm)),
    };
  }

  /** Marks an optional trial as unplayable if this work finds it so. */
  private probe(trial: Trial, work: (engine: Engine) => void): void {
    try {
      work(new Engine(this.planOf([trial])));
    } catch (error) {
      if (!(error instanceof Unplayable && trial.optional)) throw error;
      trial.unplayable = error.message;
    }
  }

  /**
   * Makes trials optional, and returns those that can be played. It is judged here and not by the runner, so that
   * every shard of a study, and their merging, leave out the same ones.
   */
  screen(trials: readonly Trial[]): Trial[] {
    for (const trial of trials) {
      trial.optional = true;
      this.probe(trial, (engine) => engine.screen(TRIAL_GAMES));
    }
    return trials.filter(({ unplayable }) => !unplayable);
  }

  /** After a refusal: whether some optional trials are the cause, and are marked. */
  private dropUnplayable(batch: readonly Trial[]): boolean {
    for (const trial of batch.filter(({ optional }) => optional)) {
      this.probe(trial, ({ arms }) => {
        for (const { redraws } of arms) redraws.checkWorkable();
      });
    }
    return batch.some(({ unplayable }) => unplayable);
  }

  /** Says what is coming, for a study that knows before it starts. */
  async expect(trials: readonly Trial[], games: (trial: Trial) => number = () => this.job.games): Promise<void> {
    if (trials.length === 0) return;
    const total = trials.reduce((sum, trial) => sum + games(trial) * (trial.base ? 2 : 1), 0);
    const sample = [...new Set([0, trials.length >> 1, trials.length - 1])].map((k) => trials[k]);
    if (!this.job.precision) this.expected = this.played + total;
    await this.watcher.onWorkload?.(this.planOf(sample), total);
  }

  /** Brings each trial up to so many games. */
  async play(trials: readonly Trial[], games: number): Promise<void> {
    const isDue = (trial: Trial): boolean => trial.games < games && !trial.unplayable;
    let waiting = trials.filter(isDue);
    const due = waiting.reduce((sum, trial) => sum + (games - trial.games) * (trial.base ? 2 : 1), 0);
    this.expected = Math.max(this.expected, this.played + due);
    if (due > 0) this.watcher.onProgress?.(this.played, this.expected);
    while (waiting.length > 0) {
      const [{ games: from, seed, base }] = waiting;
      const batch = waiting
        .filter((trial) => trial.games === from && trial.seed === seed)
        .slice(0, base ? MOST_ARMS / 2 : MOST_ARMS);
      const plan = this.planOf(batch);
      const played = batch.flatMap((trial) => (trial.base ? [trial.base, trial] : [trial]));
      for (const trial of played) this.trials.add(trial);
      const count = (tally: Tally, reached: number): void => {
        addTally(
          played.map((trial) => trial.tally),
          tally,
        );
        for (const trial of played) trial.games = reached;
      };
      const tell = (more: number): void => {
        this.played += more * plan.arms.length;
        this.watcher.onProgress?.(Math.min(this.played, this.expected), this.expected);
      };
      try {
        count(await this.runner(plan, { from, to: games }, tell), games);
      } catch (error) {
        if (error instanceof Interrupted) count(error.tally, from + error.games);
        if (!(error instanceof InputError && this.dropUnplayable(batch))) throw error;
      }
      waiting = waiting.filter(isDue);
    }
  }

  /**
   * Plays the job's games, or with a precision, until each trial's metric is known that well: a paired trial's
   * difference, if `paired`. Only an interval's width decides, never where it lies, so stopping biases nothing.
   */
  async fill(trials: readonly Trial[], paired = false, most = this.job.games): Promise<void> {
    const { precision } = this.job;
    if (!precision) return this.play(trials, most);
    const looks = looksUpTo(most, 1.15);
    const next = (trial: Trial): number => {
      if (trial.unplayable) return Infinity;
      if (trial.games === 0) return looks[0];
      const known = figureFor(precision, trial, paired);
      const excess = known ? errorOf(known) / precision.within : 0;
      if (excess <= 1 || trial.games >= most) return Infinity;
      // Early errors are rough, so it goes most of the way and looks again.
      const needed = Math.max(trial.games + 1, Math.min(8, 0.85 * excess * excess) * trial.games);
      return looks.find((games) => games >= needed) ?? most;
    };
    let targets = trials.map(next);
    for (let games = Math.min(...targets); games < Infinity; games = Math.min(...targets)) {
      await this.play(
        trials.filter((_, k) => targets[k] === games),
        games,
      );
      targets = targets.map((target, k) => (target === games ? next(trials[k]) : target));
    }
  }

  /** As `fill`, for a study that has something true to say even if it is stopped. Returns the trials that have games. */
  async fillOrStop(trials: readonly Trial[], paired = false): Promise<Trial[]> {
    try {
      await this.fill(trials, paired);
    } catch (error) {
      if (!(error instanceof Interrupted) || trials.every(({ games }) => games === 0)) throw error;
      this.partial = true;
    }
    return trials.filter(({ games }) => games > 0);
  }

  /** The trials that ran out of games before they reached the job's precision. */
  imprecise(trials: readonly Trial[], paired = false): Trial[] {
    const { precision } = this.job;
    if (!precision || this.partial) return [];
    return trials.filter((trial) => {
      const known = figureFor(precision, trial, paired);
      return known !== undefined && errorOf(known) > precision.within;
    });
  }
}
