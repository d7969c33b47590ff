import { commandLineText } from '../../base/input/message.js';
import { COLUMNS, toCsv, withBounds } from '../../render/csv.js';
import { chartsOver } from '../../render/metric-charts.js';
import type { Answer, NextCommand, Table } from '../../render/report.js';
import { type ParamColumns, paramCells, paramColumns, settingsTable } from '../../render/settings-table.js';
import { assumptionsOf, gamesText } from '../../render/text/assumptions.js';
import { capital, figureOf, percent, say, thousands } from '../../render/text/figures.js';
import { type NoVerdict, noVerdictOf } from '../../render/text/no-verdict.js';
import { explainedReport } from '../../render/text/ranges.js';
import { leftOutText } from '../../render/text/settings.js';
import { idleRulesText, unplayedText } from '../../render/text/unscored.js';
import { rulesOf } from '../../sim/plan/plan.js';
import { type Bounded, bounded, methodRows, type SummaryRow } from '../../sim/stats/summary.js';
import { isBlank } from '../../sim/study/blank.js';
import { valueText } from '../../sim/study/grid.js';
import { sharesOf } from '../../sim/study/judged-share.js';
import type { Lab } from '../../sim/study/lab.js';
import type { Setting } from '../../sim/study/setting.js';
import { type AdviceRow, adviceFindings, adviceText, spoken } from './advice-text.js';
import { boxText } from './box.js';
import { SHORT } from './choice.js';
import type { Counts, CountsJob } from './counts.js';
import { tablesCommand } from './next.js';

export interface CountsResult extends NoVerdict {
  findings: string[];
  advice: AdviceRow[];
  plan: (ParamColumns & SummaryRow)[];
  /** How often the draft runs short, by set-up method and for `all` of them. */
  setups: (ParamColumns & { method: string; games: number } & Bounded<'too_few_elements_rate', number | null>)[];
}

const HEADLINES = ['a_share', 'first_share', 'draw_rate', SHORT];
const METRICS = ['draw_rate', 'rounds_mean', 'ended_lead_rate', 'ended_assassination_rate', SHORT];

const headed = (name: string): string => capital(spoken(name));

function countsTable({ axes }: CountsJob, battles: readonly Setting[], metrics: readonly string[]): Table {
  const {
    rows: [header, ...rows],
    pageOnly,
  } = settingsTable(axes, battles, metrics);
  return {
    rows: [[...header, 'Games'], ...rows.map((row, k) => [...row, thousands(battles[k].trial.games)])],
    pageOnly,
  };
}

function setUpTable(setUps: readonly Setting[]): Table[] {
  if (setUps.length === 0) return [];
  const methodsOf = ({ trial }: Setting) => methodRows(trial.evidence, trial.rules.id);
  const methods = [...new Set(setUps.flatMap((one) => methodsOf(one).map(({ method }) => method)))];
  const rows = setUps.map((one) => {
    const own = methodsOf(one);
    const cells = methods.map((method) =>
      own
        .filter((row) => row.method === method)
        .map((row) => percent(figureOf(row, SHORT)))
        .join(),
    );
    return [...Object.values(one.settings).map(valueText), say(SHORT, one.trial.estimate(SHORT)), ...cells];
  });
  return [
    {
      title: 'Tables that lack the terrain, by how it is laid out',
      rows: [[...Object.keys(setUps[0].settings), 'All tables', ...methods].map(headed), ...rows],
      pageOnly: true,
    },
  ];
}

/** Of several army sizes, the scenario's own is the likeliest to be played. */
function nextOf(job: CountsJob, advice: Counts['advice']): NextCommand | undefined {
  const usual = rulesOf(job, job.arms[0]).armyPoints;
  const advised = advice.filter(({ best }) => best);
  const { best, size } = advised.find((one) => one.size === usual) ?? advised[0] ?? {};
  const lead = `To lay the tables and write the players' pack${advice.length > 1 ? `, for ${size} points` : ''}`;
  return best && tablesCommand(job, lead, [0], best.settings);
}

export function countsAnswer(
  lab: Lab,
  job: CountsJob,
  { battles, setUps, advice, unplayable }: Counts,
): Answer<CountsResult> {
  const { axes } = job;
  const [{ trial }] = battles;
  const count = axes[1].name;
  const trials = battles.map((one) => one.trial);
  const metrics = [...sharesOf(trial.rules), ...METRICS].filter((metric) => trial.estimate(metric));
  const texts = advice.map((one) => adviceText(one, count));
  const causes =
    'A table runs short because pieces near an edge cannot be picked, and because a few large pieces fill it. Smaller pieces, nearer the middle, allow a higher count.';
  const unjudged = noVerdictOf(trials);
  const { no_verdict: reasons = [] } = unjudged;
  // Counts that lack the terrain are ruled out however their games went, so that is the lesser news.
  const decisive = advice.some(({ blank }) => blank.length > 0) || trials.every(isBlank);
  const findings = [
    ...(decisive ? reasons : []),
    ...unplayedText(trials),
    ...adviceFindings(trial.rules.name, texts),
    ...(decisive ? [] : reasons),
    ...idleRulesText(trials),
    ...boxText(job),
    ...leftOutText(unplayable),
    ...(advice.some(({ best, short }) => best && short.length > 0) ? [causes] : []),
  ];
  const played = `${trial.rules.name} was played for ${gamesText(lab, trials)} at each count and army size${job.untilSettled ? ': the longer a count stayed in the running, the more it got' : ''}.`;
  const result = {
    ...unjudged,
    findings: findings.map(commandLineText),
    advice: texts.map(({ row }) => row),
    plan: battles.map((one) => ({ ...paramCells(one), ...one.trial.row })),
    setups: setUps.flatMap((one) => [
      { ...paramCells(one), method: 'all', games: one.trial.games, ...bounded(SHORT, one.trial.estimate(SHORT)) },
      ...methodRows(one.trial.evidence, trial.rules.id).map((row) => ({
        ...paramCells(one),
        method: row.method,
        games: row.games,
        ...bounded(SHORT, figureOf(row, SHORT)),
      })),
    ]),
  };
  const across = axes[0].values.length > 1 ? axes.toReversed() : [axes[1]];
  const charts = chartsOver(across, battles, metrics);
  return {
    result,
    files: {
      'advice.csv': toCsv(result.advice, ['army_points', 'count', 'also', 'reason']),
      'plan.csv': toCsv(result.plan, [...paramColumns(axes), ...COLUMNS.summary]),
      ...(setUps.length > 0 && {
        'setups.csv': toCsv(result.setups, [
          ...Object.keys(paramCells(setUps[0])),
          'method',
          'games',
          ...withBounds(SHORT),
        ]),
      }),
    },
    report: explainedReport({
      title: `${trial.rules.name}: how many ${spoken(count)}?`,
      findings,
      tables: [
        countsTable(
          job,
          battles,
          metrics.filter((metric) => HEADLINES.includes(metric)),
        ),
        {
          ...countsTable(
            job,
            battles,
            metrics.filter((metric) => !HEADLINES.includes(metric)),
          ),
          title: 'How the games end',
          pageOnly: true,
        },
        ...setUpTable(setUps),
      ],
      sections: [{ title: 'Figures, with 95% intervals', charts }],
      next: nextOf(job, advice),
      ...assumptionsOf(lab, [played], lab.imprecise(trials)),
    }),
  };
}
