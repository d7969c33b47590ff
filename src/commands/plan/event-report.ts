import { mean } from 'simple-statistics';
import { listed } from '../../base/input/error.js';
import { COLUMNS, toCsv, withBounds } from '../../render/csv.js';
import type { Answer } from '../../render/report.js';
import { assumptionsOf, gamesText } from '../../render/text/assumptions.js';
import { amount, percent, plural, say } from '../../render/text/figures.js';
import { unplayableText } from '../../render/text/redraws.js';
import { unscoredText } from '../../render/text/unscored.js';
import type { Estimate } from '../../sim/stats/intervals.js';
import { bounded } from '../../sim/stats/summary.js';
import { THRESHOLDS } from '../../sim/study/findings.js';
import type { Lab } from '../../sim/study/lab.js';
import { overview } from '../run/report.js';
import { boxText } from './box.js';
import type { Candidate, EventJob, EventPlan } from './event.js';

export interface EventResult {
  /** The scenarios' ids, in the order of play. */
  rounds: string[];
  event: Record<string, unknown>[];
}

/** Scenarios share their tables and armies, so their errors are averaged, to be safe. */
function average(figures: readonly Estimate[]): Estimate {
  const [value, lo, hi] = (['value', 'lo', 'hi'] as const).map((key) => mean(figures.map((figure) => figure[key])));
  return { value, lo, hi };
}

/** For a sentence. The tables give the errors. */
const roughly = (figures: readonly Estimate[]): string => `about ${Math.round(100 * average(figures).value)}%`;

export function eventAnswer(
  lab: Lab,
  { rounds, pointsTable }: EventJob,
  { candidates, chosen, unplayable }: EventPlan,
): Answer<EventResult> {
  const styles = candidates[0].styles.map(({ style }) => style);
  const shareOf = (one: Candidate, s: number): Estimate => one.styles[s].contest.share();
  const over = (some: readonly Candidate[], metric: string): string =>
    roughly(some.map(({ trial }) => trial.estimate(metric) as Estimate));
  const roundsOf = (one: Candidate): number[] => chosen.flatMap((pick, k) => (pick === one ? [k + 1] : []));
  const sorted = [...new Set([...chosen, ...candidates])];
  const always = styles.filter((_, s) => candidates.every((one) => shareOf(one, s).lo > 0.5 + THRESHOLDS.even));
  const findings = [
    ...unscoredText(candidates.map(({ trial }) => trial)),
    `For ${plural(rounds, 'round')}, play ${listed(
      chosen.map(({ trial }) => trial.rules.name),
      'and',
    )}.`,
    `With these, the first player wins ${over(chosen, 'first_share')} of games, and ${over(chosen, 'draw_rate')} are drawn.` +
      (candidates.some((one) => !chosen.includes(one))
        ? ` Over all ${candidates.length} scenarios, ${over(candidates, 'draw_rate')} are drawn.`
        : ''),
    `They ask an army to ${listed([...new Set(chosen.map(({ family }) => family))], 'and')}.`,
    ...(styles.length > 0
      ? [
          `Over the event, ${listed(
            styles.map(
              (style, s) =>
                `${style} armies win ${roughly(chosen.map((one) => shareOf(one, s)))}${s === 0 ? ' of their games' : ''}`,
            ),
            'and',
          )}.` +
            (always.length > 0
              ? ` Our ${listed(always, 'and')} armies lead in every scenario, so no choice of scenarios can cancel that: their units are too cheap.`
              : ''),
        ]
      : []),
    ...boxText(lab.job),
    ...unplayableText(unplayable),
    ...(pointsTable
      ? [
          `With your tournament points, the two players finish a game about ${average(chosen.map(({ tournament }) => tournament?.gap as Estimate)).value.toFixed(1)} points apart.`,
        ]
      : []),
    ...(rounds > candidates.length
      ? [`There are only ${plural(candidates.length, 'scenario')} to choose from, so some are played again.`]
      : []),
  ];
  const event = sorted.map((one) =>
    Object.assign(
      { rounds: roundsOf(one).join(' '), family: one.family, ...one.trial.row },
      ...styles.map((style, s) => bounded(`style_${style}_share`, shareOf(one, s))),
      bounded('tournament_gap_mean', one.tournament?.gap),
      bounded('tournament_edge_mean', one.tournament?.edge),
    ),
  );
  const columns = [
    'rounds',
    'family',
    ...COLUMNS.summary,
    ...[...styles.map((style) => `style_${style}_share`), 'tournament_gap_mean', 'tournament_edge_mean'].flatMap(
      withBounds,
    ),
  ];
  const trials = sorted.map(({ trial }) => trial);
  const names = trials.map(({ rules }) => rules.name);
  const rows = sorted.map((one, k) => [
    roundsOf(one).join(', '),
    names[k],
    one.family,
    ...['draw_rate', 'first_share'].map((metric) => say(metric, one.trial.estimate(metric))),
    ...(one.tournament ? [amount(one.tournament.gap)] : []),
  ]);
  return {
    result: { rounds: chosen.map(({ trial }) => trial.rules.id), event },
    files: { 'event.csv': toCsv(event, columns) },
    report: {
      title: `An event of ${plural(rounds, 'round')}`,
      findings,
      tables: [
        {
          rows: [
            ['Round', 'Scenario', 'Asks you to', 'Draws', 'First player', ...(pointsTable ? ['Tournament gap'] : [])],
            ...rows,
          ],
        },
        {
          title: 'How often each style of army wins, against all comers',
          rows: [
            ['Scenario', ...styles],
            ...sorted.map((one, k) => [names[k], ...styles.map((_, s) => percent(shareOf(one, s)))]),
          ],
        },
      ],
      sections: [overview(trials, names, ['draw_rate', 'first_share'])],
      ...assumptionsOf(
        lab,
        [
          `Each figure is from ${gamesText(lab, trials)}. Where two scenarios differ by less than the ± beside them, one would do as well as another.`,
        ],
        lab.imprecise(trials),
      ),
    },
  };
}
