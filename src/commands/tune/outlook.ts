// What all the games so far say of any setting: a curve for each goal, and from those the chance of meeting them all.
import { cumulativeStdNormalProbability, max, min } from 'simple-statistics';
import { remembered } from '../../base/remembered.js';
import type { Settings } from '../../rules/scenario/params.js';
import { Curve, type Fitted, type Place, type Reading } from '../../sim/stats/curve.js';
import { type Estimate, rate, TAIL, zFor } from '../../sim/stats/intervals.js';
import { metricNamed } from '../../sim/stats/metrics.js';
import { blanksIn, isBlank, MOST_BLANK } from '../../sim/study/blank.js';
import { needsPlay } from '../../sim/study/findings.js';
import type { MetricGoal } from '../../sim/study/goal.js';
import type { Trial } from '../../sim/study/lab.js';
import type { Setting } from '../../sim/study/setting.js';
import { placeOf } from './choices.js';
import type { Lever } from './levers.js';

/** Stands for the share of games that are drawn or scoreless, which no column has. */
const BLANK = 'blank';
/** Of a rate's angle. It is 12 in 100, near a half. */
const LARGE_FOR_RATE = 0.12;
/** A confirmation has four chances in five where the figure is this many standard errors inside its bounds. */
const ERRORS_TO_PASS = zFor(TAIL / 2) + zFor(0.2);
/** A narrow goal's middle third is always worth confirming. */
const MOST_MARGIN = 1 / 3;

const isRate = (metric: string): boolean => metric === BLANK || ['rate', 'share'].includes(metricNamed(metric).kind);

/** A rate's angle has the same error wherever the rate lies, so that no reading weighs more for having come out low. */
const angleOf = (share: number): number => Math.asin(Math.sqrt(share));
const rateAt = (angle: number): number => Math.sin(Math.max(0, Math.min(Math.PI / 2, angle))) ** 2;

/** A figure on the scale that it is fitted on. */
function readingOf(trial: Trial, metric: string): Omit<Reading, 'place'> | undefined {
  const { games } = trial;
  const figure = metric === BLANK ? rate(blanksIn([trial]).blank, games) : trial.estimate(metric);
  if (!figure) return undefined;
  if (isRate(metric))
    return { value: angleOf((games * figure.value + 3 / 8) / (games + 3 / 4)), variance: 1 / (4 * games + 2) };
  // A percentile may be known exactly, and a curve needs some slack.
  return { value: figure.value, variance: Math.max(((figure.hi - figure.lo) / (2 * zFor(TAIL))) ** 2, 0.01 / games) };
}

/** A goal's bounds on that scale. A bound that no rate can pass is none. */
function boundsOf({ metric, low = -Infinity, high = Infinity }: MetricGoal): [number, number] {
  if (!isRate(metric)) return [low, high];
  return [low <= 0 ? -Infinity : angleOf(Math.min(1, low)), high >= 1 ? Infinity : angleOf(Math.max(0, high))];
}

const below = (bound: number, { value, error }: Fitted): number =>
  cumulativeStdNormalProbability(Math.max(-4, Math.min(4, (bound - value) / error)));

export class Outlook {
  private readonly fits = new Map<string, { curve?: Curve; spread: number }>();
  private readonly limits: readonly MetricGoal[];

  /** A setting must be shown to meet the `goals`. It need only seem to keep within the `limits`. */
  constructor(
    private readonly levers: readonly Lever[],
    private readonly played: readonly Setting[],
    private readonly goals: readonly MetricGoal[],
    limits: readonly MetricGoal[] = [],
  ) {
    const meetsBlanks = goals.some(needsPlay) && played.some(({ trial }) => isBlank(trial));
    this.limits = meetsBlanks ? [...limits, { metric: BLANK, high: MOST_BLANK }] : limits;
  }

  /** `spread` is how much one game varies. */
  private fitOf(metric: string): { curve?: Curve; spread: number } {
    return remembered(this.fits, metric, () => {
      const readings = this.played.flatMap(({ settings, trial }) => {
        const reading = readingOf(trial, metric);
        return reading ? { ...reading, place: placeOf(this.levers, settings), games: trial.games } : [];
      });
      if (readings.length === 0) return { spread: 1 };
      const values = readings.map(({ value }) => value);
      const best = readings.reduce((p, q) => (q.games > p.games ? q : p));
      const spread = Math.sqrt(best.variance * best.games);
      const large = isRate(metric) ? LARGE_FOR_RATE : Math.max(max(values) - min(values), spread / 4);
      return { curve: new Curve(readings, large), spread };
    });
  }

  private chanceWithin(goal: MetricGoal, place: Place, games = Infinity): number {
    const { curve, spread } = this.fitOf(goal.metric);
    if (!curve) return 0;
    const [[low, high], fitted] = [boundsOf(goal), curve.at(place)];
    const margin = Math.min((ERRORS_TO_PASS * spread) / Math.sqrt(games), MOST_MARGIN * (high - low));
    return below(high - margin, fitted) - below(low + margin, fitted);
  }

  /** The chance that a setting meets every goal or, given some games, does so by enough for those to confirm it. */
  chance(settings: Settings, games?: number): number {
    const place = placeOf(this.levers, settings);
    let chance = 1;
    for (const goal of this.goals) chance &&= chance * this.chanceWithin(goal, place, games);
    for (const limit of this.limits) chance &&= chance * this.chanceWithin(limit, place);
    return chance;
  }

  /** How far inside its tightest bound a setting should lie, in units of one game's spread. Less than 0 is a miss. `doubt` is how many errors count against it. */
  margin(settings: Settings, doubt = 0): number {
    const place = placeOf(this.levers, settings);
    const blank = this.limits.filter(({ metric }) => metric === BLANK);
    return min(
      [...this.goals, ...blank].map((goal) => {
        const { curve, spread } = this.fitOf(goal.metric);
        const [[low, high], { value, error } = { value: NaN, error: 0 }] = [boundsOf(goal), curve?.at(place)];
        return curve ? (Math.min(value - low, high - value) - doubt * error) / spread : -Infinity;
      }),
    );
  }

  /** The games that could confirm the middle third of the narrowest goal. */
  get gamesForNarrowest(): number {
    return max(
      this.goals.map((goal) => {
        const [low, high] = boundsOf(goal);
        return ((ERRORS_TO_PASS * this.fitOf(goal.metric).spread) / (MOST_MARGIN * (high - low))) ** 2;
      }),
    );
  }

  /** The games that should confirm a setting. */
  gamesToConfirm(settings: Settings): number {
    return (ERRORS_TO_PASS / Math.max(0, this.margin(settings, 0.25))) ** 2;
  }

  /** What the curve gives for a setting, with its 95% band. */
  figure(metric: string, settings: Settings): Estimate | undefined {
    const fitted = this.fitOf(metric).curve?.at(placeOf(this.levers, settings));
    if (!fitted) return undefined;
    const [value, lo, hi] = [0, -1, 1]
      .map((way) => fitted.value + way * zFor(TAIL) * fitted.error)
      .map((figure) => (isRate(metric) ? rateAt(figure) : figure));
    return { value, lo, hi };
  }
}
