import { listed } from '../../base/input/error.js';
import { COLUMNS, toCsv } from '../../render/csv.js';
import { scenarioSection } from '../../render/html/scenario-section.js';
import { chartsOver } from '../../render/metric-charts.js';
import type { Answer, Table } from '../../render/report.js';
import { MOST_ROWS, type ParamColumns, paramCells, paramColumns, settingsTable } from '../../render/settings-table.js';
import { assumptionsOf, gamesText } from '../../render/text/assumptions.js';
import { EVEN_BAND } from '../../render/text/even-band.js';
import { capital, percent, plural, say } from '../../render/text/figures.js';
import { paramWords, trialName, unevenPointsText, withArmies } from '../../render/text/names.js';
import { cellText, type NoVerdict, noVerdictOf } from '../../render/text/no-verdict.js';
import { explainedReport } from '../../render/text/ranges.js';
import { swappedRolesText } from '../../render/text/roles.js';
import { unplayableWords, wordsFor, wordsForSome } from '../../render/text/settings.js';
import { idleRulesText, unscoredText } from '../../render/text/unscored.js';
import type { Estimate } from '../../sim/stats/intervals.js';
import { type SummaryRow, type ZoneRow, zoneRows } from '../../sim/stats/summary.js';
import { isBlank } from '../../sim/study/blank.js';
import { decisiveRate, THRESHOLDS } from '../../sim/study/findings.js';
import { type Axis, valueText } from '../../sim/study/grid.js';
import type { Lab } from '../../sim/study/lab.js';
import type { Setting } from '../../sim/study/setting.js';
import { sensitivityTexts } from './findings.js';
import type { Sweep, SweepJob } from './study.js';

export interface SweepResult extends NoVerdict {
  sweep: (ParamColumns & SummaryRow)[];
  zones: (ParamColumns & ZoneRow)[];
  /** The settings that could not be played, if there are any. */
  unplayable?: (ParamColumns & { reason?: string })[];
}

function decisiveTable(axes: readonly Axis[], settings: readonly Setting[]): Table[] {
  const zones = [...new Set(settings.flatMap(({ trial }) => trial.rules.groups))];
  if (zones.length < 2 || zones.length > 8) return [];
  const rows = settings.map(({ settings: at, trial }) => [
    ...axes.map(({ name }) => valueText(at[name])),
    ...zones.map((zone) =>
      trial.rules.groups.includes(zone) ? percent(decisiveRate(trial, trial.rules.groups.indexOf(zone))) : '',
    ),
  ]);
  return [
    {
      title: 'How often each zone decides the game',
      rows: [[...axes.map(({ name }) => capital(paramWords(name))), ...zones], ...rows],
      pageOnly: rows.length > MOST_ROWS / 2,
    },
  ];
}

export function sweepAnswer(
  lab: Lab,
  { axes, model, metrics: asked }: SweepJob,
  { settings, marked, drawn, sensitivities, balanced }: Sweep,
): Answer<SweepResult> {
  const trials = settings.map(({ trial }) => trial);
  const unplayable = marked.filter(({ trial }) => trial.unplayable);
  const names = axes.map(({ name }) => name);
  const subject = withArmies(trialName(trials[0], names), trials);
  const result = {
    ...noVerdictOf(trials),
    sweep: settings.map((one) => ({ ...paramCells(one), ...one.trial.row })),
    zones: settings.flatMap((one) =>
      zoneRows(one.trial.tally, one.trial.rules).map((row) => ({ ...paramCells(one), ...row })),
    ),
    ...(unplayable.length > 0 && {
      unplayable: unplayable.map((one) => ({ ...paramCells(one), reason: one.trial.unplayable })),
    }),
  };
  const [answer, ...rest] = sensitivityTexts(sensitivities, settings.length);
  const off = ({ trial }: Setting): number =>
    isBlank(trial) ? Infinity : Math.abs((trial.estimate('first_share') as Estimate).value - 0.5);
  const nearest = settings.reduce((p, q) => (off(q) < off(p) ? q : p));
  const closest = `In these games, going first came nearest to even with ${wordsFor(nearest)}, at ${say('first_share', nearest.trial.estimate('first_share'))}.`;
  const judged = trials.filter((trial) => !isBlank(trial));
  const someMayBeEven = judged.some((trial) => {
    const { lo, hi } = trial.estimate('first_share') as Estimate;
    return lo <= 0.5 + THRESHOLDS.even && hi >= 0.5 - THRESHOLDS.even;
  });
  const even =
    balanced.length > 0
      ? `Going first is balanced, within ${EVEN_BAND}, with ${wordsForSome(balanced)}.`
      : `${closest}${someMayBeEven ? ` It takes more games to be sure that a setting keeps the first player within ${EVEN_BAND}.` : ` No setting${judged.length < trials.length ? ' that gets a verdict' : ''} keeps the first player within ${EVEN_BAND}.`}`;
  const metrics = asked.filter((metric) => trials.some((trial) => cellText(trial, metric)));
  const charts = chartsOver(axes, settings, metrics);
  return {
    result,
    files: {
      'sweep.csv': toCsv(result.sweep, [...paramColumns(axes), ...COLUMNS.summary]),
      'zones.csv': toCsv(result.zones, [...paramColumns(axes), ...COLUMNS.zones]),
    },
    report: explainedReport({
      title: `${subject}: a sweep of ${listed(names.map(paramWords), 'and')}`,
      findings: [
        ...unscoredText(trials),
        `${subject}: ${answer}`,
        ...swappedRolesText(trials),
        ...unevenPointsText(trials).slice(0, 1),
        ...unplayableWords(unplayable),
        ...rest,
        ...(model === 'battle' && judged.length > 0 ? [even] : []),
        ...idleRulesText(trials),
        `That is from ${plural(settings.length, 'setting')} of ${gamesText(lab, trials)} each.`,
      ],
      tables: [settingsTable(axes, marked, metrics), ...decisiveTable(axes, settings)],
      sections: [
        ...(charts.length > 0 ? [{ title: 'Figures, with 95% intervals', charts }] : []),
        ...(drawn ? [scenarioSection(lab, drawn.trial, `With ${wordsFor(drawn)}`)] : []),
      ],
      ...assumptionsOf(
        lab,
        [
          `Every setting meets the same tables, armies and dice${model === 'battle' ? ', so a difference can be sure even where two ± ranges overlap' : ''}.${axes.length > 1 ? " A trend's figures are averages over the other settings." : ''}`,
        ],
        lab.imprecise(trials),
      ),
    }),
  };
}
