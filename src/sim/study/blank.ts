// A game that is drawn, or in which nobody scores, says nothing of balance. Where most are so, a share is near a half
// whatever the layout, and nothing may be judged from it.
import { NOBODY } from '../../rules/scenario/vocabulary.js';
import { errorOf, rate, TAIL } from '../stats/intervals.js';
import { metricNamed } from '../stats/metrics.js';
import type { Cell } from '../stats/tally.js';
import type { Trial } from './lab.js';

export const MOST_BLANK = 0.5;
/** A study plays no more games for the sake of their rate, once it is known this well. */
const PRECISION = 0.02;

/** Counts of games. The `blank` ones are scoreless, drawn or both. */
export type Blanks = Record<'games' | 'blank' | 'scoreless' | 'drawn', number>;

/** A game that `win_if` ends was decided by the scenario, though perhaps on a counter that is worth no points. */
const isScoreless = ({ firstPoints, secondPoints, ending }: Cell): boolean =>
  firstPoints === 0 && secondPoints === 0 && ending !== 'lead';
const isDrawn = ({ winner }: Cell): boolean => winner === NOBODY;

export function blanksIn(trials: readonly Trial[]): Blanks {
  const counts = { games: 0, blank: 0, scoreless: 0, drawn: 0 };
  for (const { evidence } of trials) {
    for (const cell of evidence.cells) {
      counts.games += cell.games;
      if (isScoreless(cell)) counts.scoreless += cell.games;
      if (isDrawn(cell)) counts.drawn += cell.games;
      if (isScoreless(cell) || isDrawn(cell)) counts.blank += cell.games;
    }
  }
  return counts;
}

export const mostlyBlank = ({ blank, games }: Blanks): boolean => blank > MOST_BLANK * games;

/** Whether luck does not explain it. */
export const surelyBlank = ({ blank, games }: Blanks): boolean => games > 0 && rate(blank, games).lo > MOST_BLANK;

/** Whether most of a trial's games are scoreless or drawn, so that it gets no verdict. */
export const isBlank = (trial: Trial): boolean => trial.games > 0 && mostlyBlank(blanksIn([trial]));

/** Whether more games could well change what `isBlank` says, for a study that stops by itself. */
export function blankInDoubt(trial: Trial, tail = TAIL): boolean {
  const { blank, games } = blanksIn([trial]);
  const known = rate(blank, games, tail);
  return known.lo <= MOST_BLANK && known.hi > MOST_BLANK && errorOf(known) > PRECISION;
}

/** Whether a metric says who is ahead, which blank games cannot show. */
export const measuresEdge = (metric: string): boolean =>
  metricNamed(metric).kind === 'share' || metric === 'margin_mean';
