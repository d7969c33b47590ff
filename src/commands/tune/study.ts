// Looks for the smallest change that meets some goals. A screen of settings, drawn at random, gives a curve over all of
// them. The smallest change that the curve leaves a chance is played more, until it is ruled out or worth confirming.
import { sum } from 'simple-statistics';
import { InputError } from '../../base/input/error.js';
import { keysFrom, Stream } from '../../base/random/stream.js';
import { remembered } from '../../base/remembered.js';
import type { Settings } from '../../rules/scenario/params.js';
import { NEGLIGIBLE } from '../../sim/stats/difference.js';
import { difference, type Estimate, errorOf, TAIL } from '../../sim/stats/intervals.js';
import { GAMES } from '../../sim/study/games.js';
import { type MetricGoal, preciseMetric, type Verdict } from '../../sim/study/goal.js';
import { type Axis, settingsOf, settingsText } from '../../sim/study/grid.js';
import type { Job, Lab, Trial } from '../../sim/study/lab.js';
import { type Setting, sizeOfChange, trialWith, unplayableAmong } from '../../sim/study/setting.js';
import { gridScreen, houseRules, houseScreen } from './choices.js';
import { allPass, confirm, verdictsOn } from './confirm.js';
import { armWith, houseLevers, type Lever, movedBy, paramLever } from './levers.js';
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

export interface Tried extends Setting {
  /** `undecided`: the games do not tell. `unconfirmed`: it seemed to pass, but not on fresh games. */
  verdict: Verdict | 'unconfirmed';
  /** With those of its confirmation. */
  games: number;
}

export interface Tuning {
  /** The scenario as it stands. */
  own: Trial;
  levers: Lever[];
  /** All that it could have chosen, the smallest change first. */
  choices: Settings[];
  /** Every setting that was played. */
  tried: Tried[];
  /** The confirmed changes, with their fresh games. */
  mends: Setting[];
  /** The first of those, or else the nearest miss on fresh seeds. */
  best: Setting;
  outlook: Outlook;
  unplayable: Setting[];
}

export const MOST_MENDS = 3;
/** Games of the scenario as it stands, and of each setting in a screen: of a grid, and for a house rule. */
const FIRST_GAMES = { grid: { own: 240, screened: 48 }, house: { own: GAMES.usual, screened: 96 } };
/** A setting that is followed up gets this many games, and then twice as many each time. */
const FOLLOW_UP = 120;
const [FEWEST_TO_CONFIRM, NEAREST_MISS] = [400, 1000];
/** A setting is sought that so many games could confirm: for a share, one within 47.5% to 52.5%. */
const CONFIRMABLE = 3800;
/** If none is found, the search goes round again with this many times the games. */
const SECOND_CHANCE = 3;
/** The chance of being such a setting at which one is followed up, and at which it is confirmed. */
const [PLAUSIBLE, LIKELY] = [0.15, 0.5];
/** A needless change is worse than a needless step, so the scenario as it stands is given up later. */
const PLAUSIBLE_AS_IT_STANDS = 0.05;
/** It must also be this sure to meet the goals at all. */
const NEARLY_SURE = 0.85;
/** For each mend: the most times that the curve is fitted afresh, and the most confirmations. */
const [MOST_STEPS, MOST_CONFIRMATIONS] = [40, 3];
/** In units of one game's spread: 2 in 100 of a share. */
const WORTH_A_CHANGE = 0.04;
/** A setting fails once the curve gives it no more chance than this. */
const RULED_OUT = TAIL;

class Search {
  readonly own: Trial;
  levers: Lever[] = [];
  choices: Settings[] = [];
  /** The search's own trials, by `keyOf`. A setting that makes no scenario has none. */
  private readonly trials = new Map<string, { settings: Settings; trial?: Trial }>();
  private readonly fresh: Setting[] = [];
  private readonly settled = new Map<string, Tried['verdict']>();
  private limits: MetricGoal[] = [];
  private readonly house: boolean;

  constructor(
    private readonly lab: Lab,
    private readonly job: TuneJob,
  ) {
    this.house = job.axes.length === 0;
    this.own = lab.trial({ ...job.arms[0], sketched: true });
    this.own.optional = !this.house;
  }

  private keyOf(settings: Settings): string {
    return settingsText(Object.fromEntries(movedBy(this.levers, settings).map(({ name }) => [name, settings[name]])));
  }

  /** Each has dice of its own, so that the curve can take their errors to be independent. */
  private trialOf(settings: Settings): Trial | undefined {
    const key = this.keyOf(settings);
    return remembered(this.trials, key, () => {
      try {
        const trial = key
          ? this.lab.trial(armWith(this.job.arms[0], this.levers, settings), undefined, `${this.job.seed} ${key}`)
          : this.own;
        trial.optional ||= key !== '';
        return { settings, trial };
      } catch (error) {
        // Some combinations make no scenario, such as an inner circle wider than its outer one.
        if (error instanceof InputError) return { settings };
        throw error;
      }
    }).trial;
  }

  private async play(settings: Settings, games: number): Promise<void> {
    const trial = this.trialOf(settings);
    if (trial) await this.lab.play([trial], Math.min(games, this.job.games));
  }

  private afresh(settings: Settings): Setting {
    const arm = { ...armWith(this.job.arms[0], this.levers, settings), sketched: true };
    const trial = this.lab.trial(arm, undefined, `${this.job.seed} ${this.fresh.length + 1}`);
    trial.optional = true;
    this.fresh.push({ settings, trial });
    return { settings, trial };
  }

  private get searched(): Setting[] {
    return [...this.trials.values()].flatMap(({ settings, trial }) => (trial ? { settings, trial } : []));
  }

  get outlook(): Outlook {
    const played = [...this.searched, ...this.fresh].filter(({ trial }) => trial.games > 0 && !trial.unplayable);
    return new Outlook(this.levers, played, this.job.goals, this.limits);
  }

  /** Whether nothing but the curve speaks against a setting. */
  private isOpen(settings: Settings): boolean {
    const known = this.trials.get(this.keyOf(settings));
    return (
      !this.settled.has(this.keyOf(settings)) && (!known || (known.trial !== undefined && !known.trial.unplayable))
    );
  }

  /** A value that fits with no other is a mistake, and not a corner of the grid. */
  private gridOf(axes: readonly Axis[]): Settings[] {
    const all = settingsOf(axes);
    const sound = all.filter((settings) => this.trialOf(settings));
    const isStray = (settings: Settings): boolean =>
      axes.some(({ name }) => !sound.some((one) => one[name] === settings[name]));
    const stray = all.find((settings) => !this.trialOf(settings) && isStray(settings));
    if (stray) trialWith(this.lab, this.job.arms[0], stray);
    return sound;
  }

  /** Plays the scenario as it stands, and settles what may be changed. */
  async begin(): Promise<void> {
    const { own, job, house } = this;
    if (!house) {
      this.levers = job.axes.map((axis) => paramLever(own, axis));
      this.choices = this.gridOf(job.axes).sort(
        (p, q) => sizeOfChange(job.axes, own, p) - sizeOfChange(job.axes, own, q),
      );
    }
    await this.play({}, FIRST_GAMES[house ? 'house' : 'grid'].own);
    if (!house) return;
    this.levers = houseLevers(job, own);
    this.choices = houseRules(this.levers);
    if (job.seeksEven)
      this.limits = [{ metric: 'draw_rate', high: (own.estimate('draw_rate') as Estimate).value + NEGLIGIBLE.rate }];
  }

  /** Plays the same settings each time, to so many times their first games. */
  async screen(times: number): Promise<void> {
    const { levers, job, house } = this;
    const stream = new Stream().open(keysFrom(`${job.seed} screen`).setup, 0);
    const grid = settingsOf(job.axes).filter((settings) => this.trialOf(settings));
    for (const settings of house ? houseScreen(levers, stream) : gridScreen(grid, levers.length, stream))
      await this.play(settings, times * FIRST_GAMES[house ? 'house' : 'grid'].screened);
  }

  /** Whether a change surely brings more draws, or seems to bring more than a trifle. */
  private drawsMore(trial: Trial): boolean {
    const [before, after] = [this.own, trial].map((one) => one.estimate('draw_rate') as Estimate);
    const { value, lo } = difference(before, after);
    return this.limits.length > 0 && (lo > 0 || value > NEGLIGIBLE.rate);
  }

  private async confirmed(settings: Settings, outlook: Outlook, confirmable: number): Promise<Setting | undefined> {
    const { lab, job } = this;
    const fresh = this.afresh(settings);
    const most = Math.min(
      job.games,
      Math.max(2 * confirmable, outlook.gamesToConfirm(settings) * Number(outlook.margin(settings, 0) > 0)),
    );
    const planned = Math.min(most, 20 * Math.ceil(Math.max(FEWEST_TO_CONFIRM, outlook.gamesToConfirm(settings)) / 20));
    const passed =
      (await confirm(lab, fresh.trial, job.goals, Math.ceil(planned), Math.ceil(most))) && !this.drawsMore(fresh.trial);
    this.settled.set(this.keyOf(settings), passed ? 'pass' : 'unconfirmed');
    return passed ? fresh : undefined;
  }

  /** Whether a house rule of two changes would do about as well with one. */
  private hasIdlePart(settings: Settings, outlook: Outlook): boolean {
    const parts = Object.entries(settings).map(([name, value]) => ({ [name]: value }));
    return (
      this.house &&
      parts.length > 1 &&
      parts.some((part) => outlook.margin(settings, 0) - outlook.margin(part, 0) < WORTH_A_CHANGE)
    );
  }

  /** Where a change moves one lever, all of these that move it alone. */
  private alongLeverOf(change: Settings, among: readonly Settings[]): Settings[] {
    const [lever, another] = movedBy(this.levers, change);
    if (!lever || another) return [change];
    return among.filter(
      (settings) => this.keyOf(settings) === this.keyOf({ [lever.name]: settings[lever.name] }) && this.keyOf(settings),
    );
  }

  /** The first of these that is confirmed: in their order, or else the `likeliest` first. */
  async seek(among: readonly Settings[], confirmable: number, likeliest = false): Promise<Setting | undefined> {
    const mostGames = Math.min(this.job.games, confirmable / 4);
    const gamesOf = (settings: Settings): number => this.trials.get(this.keyOf(settings))?.trial?.games ?? 0;
    for (let [steps, confirmations] = [0, 0]; steps < MOST_STEPS && confirmations < MOST_CONFIRMATIONS; steps++) {
      const { outlook } = this;
      const chanceOf = (settings: Settings): number => outlook.chance(settings, confirmable);
      const needs = (settings: Settings): number => {
        if (gamesOf(settings) >= mostGames) return LIKELY;
        return this.keyOf(settings) ? PLAUSIBLE : PLAUSIBLE_AS_IT_STANDS;
      };
      const isDue = (settings: Settings): boolean =>
        this.isOpen(settings) && chanceOf(settings) >= needs(settings) && !this.hasIdlePart(settings, outlook);
      const safest = (some: readonly Settings[]): Settings | undefined =>
        some.filter(isDue).sort((p, q) => outlook.margin(q, 0) - outlook.margin(p, 0))[0];
      const smallest = likeliest ? safest(among) : among.find(isDue);
      // One number is no harder to remember for going a little further, so it goes to where the game is evenest.
      const next = smallest && this.job.seeksEven ? safest(this.alongLeverOf(smallest, among)) : smallest;
      if (!next) return undefined;
      const games = gamesOf(next);
      const inDoubt = games < FOLLOW_UP || chanceOf(next) < LIKELY || outlook.chance(next) < NEARLY_SURE;
      if (inDoubt && games < mostGames) {
        await this.play(next, Math.max(FOLLOW_UP, 2 * games));
        continue;
      }
      confirmations++;
      const found = await this.confirmed(next, outlook, confirmable);
      if (found) return found;
    }
    return undefined;
  }

  /** Before giving up: the screen may have been unlucky, and so may a confirmation, and a narrow pass may still be shown. */
  async seekAgain(): Promise<Setting | undefined> {
    const { choices, confirmable, job } = this;
    await this.screen(SECOND_CHANCE);
    if (this.fresh.every(({ trial }) => trial.games < job.games)) this.settled.clear();
    return (
      (await this.seek(choices, confirmable)) ??
      (job.precision ? undefined : this.seek(choices, SECOND_CHANCE * confirmable, true))
    );
  }

  /** The games at which the job's precision is reached, if it has one. */
  get confirmable(): number {
    const { own, job } = this;
    const known = job.precision && !own.unplayable && own.estimate(preciseMetric(job.precision, own.rules));
    return known && job.precision ? own.games * (errorOf(known) / job.precision.within) ** 2 : CONFIRMABLE;
  }

  /** The scenario as it stands, if it is among the choices and meets the goals. */
  async asItStands(): Promise<Setting | undefined> {
    const { own, job, choices } = this;
    if (own.unplayable || this.keyOf(choices[0]) !== '') return undefined;
    // Nothing has been chosen yet, so its first games count.
    if (!allPass(verdictsOn(own, job.goals, TAIL / 2, own.games < job.games)))
      return this.seek(choices.slice(0, 1), this.confirmable);
    await this.play({}, FEWEST_TO_CONFIRM);
    this.settled.set('', 'pass');
    return { settings: choices[0], trial: own };
  }

  async nearestMiss(): Promise<Setting> {
    const { outlook, choices, lab, job } = this;
    const playable = choices.filter((settings) => this.isOpen(settings) || this.settled.has(this.keyOf(settings)));
    // A setting that is little known must not lead by luck.
    const margins = playable.map((settings) => outlook.margin(settings, 0.5));
    for (const k of [...playable.keys()].sort((p, q) => margins[q] - margins[p] || 0)) {
      await this.play(playable[k], FIRST_GAMES.grid.screened);
      if (this.trialOf(playable[k])?.unplayable ?? !this.trialOf(playable[k])) continue;
      const best = this.afresh(playable[k]);
      await lab.play([best.trial], Math.min(NEAREST_MISS, job.games));
      if (!best.trial.unplayable) return best;
    }
    throw new InputError(`No setting can be played. ${this.unplayable[0].trial.unplayable}`);
  }

  /** Of the choices. If that is all of them, there is nothing to answer. */
  get unplayable(): Setting[] {
    const trials = this.choices.map((settings) => ({ settings, trial: this.trials.get(this.keyOf(settings))?.trial }));
    return unplayableAmong(trials.filter((one): one is Setting => one.trial !== undefined));
  }

  tried(outlook: Outlook): Tried[] {
    const { goals } = this.job;
    const keys = new Map(this.choices.map((settings, k) => [this.keyOf(settings), k]));
    const rankOf = ({ settings }: Setting): number => keys.get(this.keyOf(settings)) ?? keys.size;
    return this.searched
      .filter((one) => one.trial.games > 0 && !one.trial.unplayable && (this.house || rankOf(one) < keys.size))
      .sort((p, q) => rankOf(p) - rankOf(q))
      .map(({ settings, trial }) => {
        const fails = verdictsOn(trial, goals).includes('fail') || outlook.chance(settings) < RULED_OUT;
        const key = this.keyOf(settings);
        const fresh = this.fresh.filter((one) => this.keyOf(one.settings) === key);
        const games = trial.games + sum(fresh.map((one) => one.trial.games));
        const verdict = this.settled.get(key) ?? 'undecided';
        return { settings, trial, games, verdict: fails && verdict !== 'pass' ? 'fail' : verdict };
      });
  }
}

export async function tune(lab: Lab, job: TuneJob): Promise<Tuning> {
  const search = new Search(lab, job);
  await search.begin();
  const { own, levers, choices, confirmable } = search;
  const standing = await search.asItStands();
  const mends = standing ? [standing] : [];
  if (!standing) await search.screen(1);
  const wanted = standing || job.axes.length > 0 ? 1 : MOST_MENDS;
  const repeats = (settings: Settings): boolean =>
    mends.some((mend) => movedBy(levers, mend.settings).every((lever) => movedBy(levers, settings).includes(lever)));
  while (mends.length < wanted) {
    const open = choices.filter((settings) => !repeats(settings));
    const found = (await search.seek(open, confirmable)) ?? (mends.length === 0 ? await search.seekAgain() : undefined);
    if (!found) break;
    mends.push(found);
    if (movedBy(levers, found.settings).length === 0) break;
  }
  const { unplayable } = search;
  const best = mends[0] ?? (await search.nearestMiss());
  const { outlook } = search;
  // A report's notes are on the games that it advises from, and a screen's changes are nobody's advice.
  const advised = [own, best.trial, ...mends.map(({ trial }) => trial)];
  if (job.axes.length === 0) for (const trial of lab.trials) if (!advised.includes(trial)) lab.trials.delete(trial);
  return { own, levers, choices, tried: search.tried(outlook), mends, best, outlook, unplayable };
}
