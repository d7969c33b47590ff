import { gamesWanted, judgeDifference } from '../../sim/stats/difference.js';
import { type Estimate, TAIL } from '../../sim/stats/intervals.js';
import { changeIn, METRICS, type Metric, metricNamed, sampleOf } from '../../sim/stats/metrics.js';
import { type Bounded, bounded, tidy } from '../../sim/stats/summary.js';
import type { Lab, Trial } from '../../sim/study/lab.js';
import { lacksVerdict } from '../../sim/study/meaningful.js';

/** `same`: the two are one scenario. `real`: not chance. `negligible`: surely too small to matter. */
type DifferenceVerdict = 'same' | 'real' | 'negligible' | 'open';

/** A row of compare.csv. */
export type CompareRow = { scenario: string; metric: string; base: number; variant: number } & Bounded<'difference'> & {
    verdict: DifferenceVerdict;
    /** For an open difference: about how many more games would settle it, where there is ground to say. */
    more_games: number | null;
    /** How many times as many games an unpaired comparison would need. */
    pairing_gain: number | null;
    games: number;
  };

function differenceVerdict(
  trial: Trial,
  metric: Metric,
  tail: number,
): { verdict: DifferenceVerdict; moreGames: number | null } {
  if (trial.sameAsBase) return { verdict: 'same', moreGames: null };
  const pair = [trial.base as Trial, trial];
  if (pair.some((one) => lacksVerdict(one, metric.name))) return { verdict: 'open', moreGames: null };
  const changeAt = (at: number): Estimate => trial.change(metric.name, at) as Estimate;
  const judged = judgeDifference(metric.name, changeAt, trial.games, tail);
  const asks = gamesWanted(judged, trial.games) && !isUnmoved(trial, metric.name);
  // compare.csv has one word for all that is unsettled.
  return {
    verdict: judged.verdict === 'probable' ? 'open' : judged.verdict,
    moreGames: asks ? judged.moreGames : null,
  };
}

/** Whether every game gave a metric just what it gave under the base, so that there is no change to settle. */
export function isUnmoved({ tally }: Trial, metric: string): boolean {
  const { values } = sampleOf(tally.measures[changeIn(metricNamed(metric))]);
  return values.every((value) => value === 0);
}

function pairedMetrics(trial: Trial): Metric[] {
  return METRICS.filter((metric) => trial.change(metric.name) !== undefined);
}

export function compareRows(trial: Trial): CompareRow[] {
  const base = trial.base as Trial;
  const metrics = pairedMetrics(trial);
  return metrics.map((metric) => {
    const [before, after] = [base, trial].map((one) => one.estimate(metric.name) as Estimate);
    const change = trial.change(metric.name) as Estimate;
    const { verdict, moreGames } = differenceVerdict(trial, metric, TAIL / metrics.length);
    const width = ({ lo, hi }: Estimate): number => (hi - lo) ** 2;
    return {
      scenario: base.rules.id,
      metric: metric.name,
      base: tidy(before.value),
      variant: tidy(after.value),
      ...bounded('difference', change),
      verdict,
      more_games: moreGames,
      pairing_gain: verdict === 'same' ? null : Number(((width(before) + width(after)) / width(change)).toPrecision(2)),
      games: trial.games,
    };
  });
}

/** The job's first arm is the base, and its second the variant. */
export async function compare(lab: Lab): Promise<Trial> {
  const [base, variant] = lab.job.arms.map((arm) => ({ ...arm, sketched: true }));
  const trial = lab.trial(variant, base);
  await lab.fillOrStop([trial], true);
  return trial;
}
