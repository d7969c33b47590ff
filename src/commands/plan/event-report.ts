import { listed } from '../../base/input/error.js';
import type { Message } from '../../base/input/message.js';
import { COLUMNS, toCsv, withBounds } from '../../render/csv.js';
import { overview } from '../../render/metric-charts.js';
import type { Answer } from '../../render/report.js';
import { withVerb } from '../../render/text/agreement.js';
import { assumptionsOf, gamesText } from '../../render/text/assumptions.js';
import { amount, percent, plural } from '../../render/text/figures.js';
import { sideNames } from '../../render/text/names.js';
import { cellText, NO_VERDICT, type NoVerdict, noVerdictOf } from '../../render/text/no-verdict.js';
import { explainedReport } from '../../render/text/ranges.js';
import { unplayableText } from '../../render/text/redraws.js';
import { columnOf } from '../../render/text/shares.js';
import { idleRulesText, unscoredText } from '../../render/text/unscored.js';
import { type Estimate, TAIL } from '../../sim/stats/intervals.js';
import { averaged, withRange } from '../../sim/stats/ranges.js';
import { bounded } from '../../sim/stats/summary.js';
import { isBlank } from '../../sim/study/blank.js';
import { THRESHOLDS } from '../../sim/study/findings.js';
import { alternates, sharesOf } from '../../sim/study/judged-share.js';
import type { Lab } from '../../sim/study/lab.js';
import { isForRouting } from '../../sim/study/points-table.js';
import { averageOver } from '../../sim/study/temperaments.js';
import { boxText } from './box.js';
import type { Candidate, EventJob, EventPlan } from './event.js';
import { tablesCommand } from './next.js';

export interface EventResult extends NoVerdict {
  /** The scenarios' ids, in the order of play. */
  rounds: string[];
  event: Record<string, unknown>[];
}

const stylesOf = ([first]: readonly Candidate[]): string[] => first.styles.map(({ style }) => style);
const shareOf = (one: Candidate, s: number, tail = TAIL): Estimate => one.styles[s].contest.share(tail);

/** A style whose games give no verdict in one of the rounds has no share over the event. */
function stylesText(judged: readonly Candidate[], chosen: readonly Candidate[]): string[] {
  const styles = [...stylesOf(chosen).entries()].filter(([s]) => !chosen.some((one) => one.styles[s].contest.blank));
  if (styles.length === 0) return [];
  const shares = styles.map(
    ([s, style], k) =>
      `${style} armies win ${percent(withRange(averaged(chosen.map((one) => one.styles[s].contest.shareOf))) as Estimate)}${k === 0 ? ' of their games' : ''}`,
  );
  const always = styles
    .filter(([s]) => judged.every((one) => shareOf(one, s, TAIL / styles.length).lo > 0.5 + THRESHOLDS.even))
    .map(([, style]) => style);
  const lead =
    always.length > 0
      ? ` Our ${listed(always, 'and')} armies lead in every one of these scenarios, so no choice among them can cancel that.`
      : '';
  return [`Over the event, ${listed(shares, 'and')}.${lead}`];
}

function choiceText({ rounds, pointsTable }: EventJob, { candidates, chosen }: EventPlan): Message[] {
  if (chosen.length === 0) return ['No scenario can be advised, since none gets a verdict.'];
  const judged = candidates.filter(({ trial }) => !isBlank(trial));
  const over = (some: readonly Candidate[], metric: string): string =>
    percent(
      averageOver(
        some.map(({ trial }) => trial),
        metric,
      ) as Estimate,
    );
  const names = chosen.map(({ trial }) => trial.rules.name);
  const alternating = chosen.filter(({ trial }) => alternates(trial.rules));
  const order =
    alternating.length === 0
      ? `${over(chosen, 'draw_rate')} of games are drawn`
      : `the first player wins ${over(alternating, 'first_share')} of ${alternating.length < chosen.length ? 'the games in which either side may go first' : 'games'}, and ${over(chosen, 'draw_rate')} ${alternating.length < chosen.length ? 'of all games ' : ''}are drawn`;
  const sided = [...new Set(chosen)].filter(({ trial }) => trial.rules.hasSides);
  const gap = averaged(
    chosen.map(
      ({ tournament }) =>
        () =>
          tournament?.gap,
    ),
  );
  return [
    `For ${plural(rounds, 'round')}, play ${listed(names, 'and')}.`,
    `With these, ${order}.` +
      (candidates.some((one) => !chosen.includes(one))
        ? ` Over all ${candidates.length} scenarios, ${over(candidates, 'draw_rate')} are drawn.`
        : ''),
    ...sided.map(
      (one) =>
        `In ${one.trial.rules.name}, ${withVerb(sideNames(one.trial)[0], 'wins')} ${over([one], 'a_share')} of games.`,
    ),
    `They ask an army to ${listed([...new Set(chosen.map(({ family }) => family))], 'and')}.`,
    ...stylesText(judged, chosen),
    ...(pointsTable
      ? [`With your tournament points, the two players finish a game ${amount(gap(TAIL) as Estimate)} points apart.`]
      : []),
    ...(pointsTable?.some(isForRouting) && chosen.some(({ trial }) => !trial.arm.bots)
      ? ['Nobody is routed among scattered pieces, so that leaves out your bonuses for points routed.']
      : []),
    ...(rounds > judged.length
      ? [`With only ${plural(judged.length, 'scenario')} to choose from, some rounds repeat one.`]
      : []),
    ...idleRulesText(chosen.map(({ trial }) => trial)),
  ];
}

export function eventAnswer(lab: Lab, job: EventJob, plan: EventPlan): Answer<EventResult> {
  const { rounds, pointsTable } = job;
  const { candidates, chosen, unplayable } = plan;
  const styles = stylesOf(candidates);
  const roundsOf = (one: Candidate): number[] => chosen.flatMap((pick, k) => (pick === one ? [k + 1] : []));
  const sorted = [...new Set([...chosen, ...candidates])];
  const trials = sorted.map(({ trial }) => trial);
  const findings = [...unscoredText(trials), ...choiceText(job, plan), ...boxText(job), ...unplayableText(unplayable)];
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
  const names = trials.map(({ rules }) => rules.name);
  const metrics = ['draw_rate', ...new Set(trials.flatMap(({ rules }) => sharesOf(rules)))];
  const figures = metrics.map((metric) => ({ metric, ...columnOf(trials, metric) }));
  const rows = sorted.map((one, k) => [
    roundsOf(one).join(', '),
    names[k],
    one.family,
    ...figures.map(({ metric, cell }) => cell(one.trial, cellText(one.trial, metric))),
    ...(one.tournament ? [amount(one.tournament.gap)] : []),
  ]);
  return {
    result: { ...noVerdictOf(trials), rounds: chosen.map(({ trial }) => trial.rules.id), event },
    files: { 'event.csv': toCsv(event, columns) },
    report: explainedReport({
      title: `An event of ${plural(rounds, 'round')}`,
      findings,
      tables: [
        {
          rows: [
            [
              'Round',
              'Scenario',
              'Asks you to',
              ...figures.map(({ heading }) => heading),
              ...(pointsTable ? ['Tournament gap'] : []),
            ],
            ...rows,
          ],
        },
        {
          title: 'How often each style of army wins, against all comers',
          rows: [
            ['Scenario', ...styles],
            ...sorted.map((one, k) => [
              names[k],
              ...one.styles.map(({ contest }) => (contest.blank ? NO_VERDICT : percent(contest.share()))),
            ]),
          ],
        },
      ],
      sections: [overview(trials, names, metrics)],
      ...(chosen.length > 0 && {
        next: tablesCommand(
          job,
          "To lay the tables and write the players' pack",
          chosen.map(({ place }) => place),
        ),
      }),
      ...assumptionsOf(
        lab,
        [
          `Each figure is from ${gamesText(lab, trials)}. Where two scenarios differ by less than the ± beside them, these games do not show which is the better.`,
        ],
        lab.imprecise(trials),
      ),
    }),
  };
}
