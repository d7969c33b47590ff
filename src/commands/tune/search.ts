// Follows up the smallest change that the curve leaves a chance, until it is ruled out or worth confirming.
import type { Settings } from '../../rules/scenario/params.js';
import { NEGLIGIBLE } from '../../sim/stats/difference.js';
import { difference, type Estimate, errorOf, TAIL } from '../../sim/stats/intervals.js';
import { type MetricGoal, preciseMetric } from '../../sim/study/goal.js';
import type { Axis } from '../../sim/study/grid.js';
import { type Job, type Lab, looksUpTo, type Trial } from '../../sim/study/lab.js';
import type { Setting } from '../../sim/study/setting.js';
import type { Attempts } from './attempts.js';
import { allPass, confirm, couldPass, verdictsOn } from './confirm.js';
import { movedBy } from './levers.js';
import { Outlook } from './outlook.js';

export interface TuneJob extends Job {
  /** With none, it looks for house rules. */
  axes: Axis[];
  goals: MetricGoal[];
  /** The scenario's file, to write the winners into. */
  text: string;
  /** Whether the goal is only that the scenario be even. */
  seeksEven?: true;
}

/** A setting that is followed up gets this many games, and then twice as many each time. */
const FOLLOW_UP = 120;
const FEWEST_TO_CONFIRM = 400;
/** A setting is sought that so many games could confirm: for a share, one within 47.5% to 52.5%. */
const CONFIRMABLE = 3800;
/** As shares of those games: the most that a setting is followed up with, and confirmed with. */
const MOST = { followUp: 1 / 4, confirmation: 2 };
/** The chance of being such a setting at which one is followed up, and at which it is confirmed. */
const [PLAUSIBLE, LIKELY] = [0.15, 0.5];
/** A needless change is worse than a needless step, so the scenario as it stands is given up later. */
const PLAUSIBLE_AS_IT_STANDS = 0.05;
/** A setting must also be this sure to meet the goals at all. */
const NEARLY_SURE = 0.85;
/** In each search: the most times that the curve is fitted afresh, and the most confirmations. */
const [MOST_STEPS, MOST_CONFIRMATIONS] = [40, 3];
/** In units of one game's spread: 2 in 100 of a share. */
const WORTH_A_CHANGE = 0.04;

const drawsIn = (trial: Trial): Estimate => trial.estimate('draw_rate') as Estimate;

export class Search {
  /** The keys of the settings that have passed, and of those that failed to and are not to be tried again. */
  readonly passed = new Set<string>();
  readonly givenUp = new Set<string>();
  private readonly house: boolean;
  private readonly limits: MetricGoal[];
  private readonly confirmable: number;

  /** The scenario as it stands must have had its first games. */
  constructor(
    private readonly lab: Lab,
    private readonly job: TuneJob,
    private readonly attempts: Attempts,
  ) {
    const { own } = attempts;
    const { precision } = job;
    this.house = job.axes.length === 0;
    this.limits =
      this.house && job.seeksEven ? [{ metric: 'draw_rate', high: drawsIn(own).value + NEGLIGIBLE.rate }] : [];
    const known = precision && !own.unplayable && own.estimate(preciseMetric(precision, own.rules));
    this.confirmable = known
      ? own.games * (errorOf(known) / precision.within) ** 2
      : Math.max(CONFIRMABLE, Math.min(job.games, this.outlook.gamesForNarrowest));
  }

  get outlook(): Outlook {
    return new Outlook(this.attempts.levers, this.attempts.played, this.job.goals, this.limits);
  }

  /** Whether the scenario meets the goals as it stands. Nobody chose that, so it needs no fresh games. */
  async stands(): Promise<boolean> {
    const { attempts, job, confirmable } = this;
    const { own } = attempts;
    if (own.unplayable) return false;
    const looks = looksUpTo(
      Math.min(job.games, Math.max(own.games, Math.ceil(MOST.confirmation * confirmable))),
      2,
      own.games,
    );
    for (const games of looks) {
      await attempts.play({}, games);
      if (allPass(verdictsOn(own, job.goals, TAIL / looks.length, games < job.games))) {
        this.passed.add(attempts.keyOf({}));
        return true;
      }
      const mayBeUnlucky =
        games < MOST.followUp * confirmable && this.outlook.chance({}, confirmable) >= PLAUSIBLE_AS_IT_STANDS;
      if (!mayBeUnlucky && !couldPass(own, job.goals, confirmable)) break;
    }
    return false;
  }

  /** Whether a house rule surely brings more draws, or seems to bring more than a trifle. */
  private drawsMore(trial: Trial): boolean {
    if (this.limits.length === 0) return false;
    const { value, lo } = difference(drawsIn(this.attempts.own), drawsIn(trial));
    return lo > 0 || value > NEGLIGIBLE.rate;
  }

  /** Judges a setting on fresh games. */
  async confirmed(
    settings: Settings,
    outlook = this.outlook,
    confirmable = this.confirmable,
  ): Promise<Setting | undefined> {
    const { lab, job, attempts } = this;
    const fresh = attempts.afresh(settings);
    const [planned, most] = [
      Math.min(confirmable, outlook.gamesToConfirm(settings)),
      MOST.confirmation * confirmable,
    ].map((games) => Math.min(job.games, 20 * Math.ceil(Math.max(FEWEST_TO_CONFIRM, games) / 20)));
    const passes = (await confirm(lab, fresh.trial, job.goals, planned, most)) && !this.drawsMore(fresh.trial);
    (passes ? this.passed : this.givenUp).add(attempts.keyOf(settings));
    return passes ? fresh : undefined;
  }

  /** Whether a house rule of two changes would do about as well with one. */
  hasIdlePart(settings: Settings, outlook: Outlook): boolean {
    const parts = Object.entries(settings).map(([name, value]) => ({ [name]: value }));
    const addsLittleTo = (part: Settings): boolean =>
      outlook.margin(settings) - outlook.margin(part) < WORTH_A_CHANGE || outlook.chance(part) >= NEARLY_SURE;
    return this.house && parts.length > 1 && parts.some(addsLittleTo);
  }

  /** Where a change moves one lever, all of these that move it alone. */
  private alongLeverOf(change: Settings, among: readonly Settings[]): Settings[] {
    const namesIn = (settings: Settings): string[] => movedBy(this.attempts.levers, settings).map(({ name }) => name);
    const [name, another] = namesIn(change);
    return !name || another ? [change] : among.filter((settings) => namesIn(settings).join() === name);
  }

  private nextAmong(
    among: readonly Settings[],
    outlook: Outlook,
    confirmable: number,
    safestFirst: boolean,
  ): Settings | undefined {
    const { attempts, job } = this;
    const isDue = (settings: Settings): boolean => {
      if (this.givenUp.has(attempts.keyOf(settings)) || !attempts.canPlay(settings)) return false;
      const chance = outlook.chance(settings, confirmable);
      if (chance < PLAUSIBLE || this.hasIdlePart(settings, outlook)) return false;
      if (chance >= LIKELY || attempts.gamesOf(settings) < Math.min(job.games, MOST.followUp * confirmable))
        return true;
      // Some evener setting is usually near, but other goals may only be met narrowly.
      return !job.seeksEven && outlook.chance(settings) >= NEARLY_SURE;
    };
    const safest = (some: readonly Settings[]): Settings | undefined =>
      some.filter(isDue).sort((p, q) => outlook.margin(q) - outlook.margin(p))[0];
    const smallest = safestFirst ? safest(among) : among.find(isDue);
    // One number is no harder to remember for going a little further, so it goes to where the game is evenest.
    return smallest && job.seeksEven ? safest(this.alongLeverOf(smallest, among)) : smallest;
  }

  /** The first of these that is confirmed. With more `patience` it takes narrower passes too, the safest first. */
  async seek(among: readonly Settings[], patience = 1): Promise<Setting | undefined> {
    const { attempts, job } = this;
    const confirmable = patience * this.confirmable;
    for (let [steps, confirmations] = [0, 0]; steps < MOST_STEPS && confirmations < MOST_CONFIRMATIONS; steps++) {
      const { outlook } = this;
      const next = this.nextAmong(among, outlook, confirmable, patience > 1);
      if (!next) return undefined;
      const games = attempts.gamesOf(next);
      const inDoubt =
        games < FOLLOW_UP || outlook.chance(next, confirmable) < LIKELY || outlook.chance(next) < NEARLY_SURE;
      if (inDoubt && games < Math.min(job.games, MOST.followUp * confirmable)) {
        await attempts.play(next, Math.max(FOLLOW_UP, 2 * games));
        continue;
      }
      confirmations++;
      const found = await this.confirmed(next, outlook, confirmable);
      if (found) return found;
    }
    return undefined;
  }
}
