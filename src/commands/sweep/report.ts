import { listed } from '../../base/input/error.js';
import { COLUMNS, toCsv } from '../../render/csv.js';
import { scenarioSection } from '../../render/html/scenario-section.js';
import type { Answer, Chart, Table } from '../../render/report.js';
import { assumptionsOf, gamesText } from '../../render/text/assumptions.js';
import { capital, heading, percent, plural, say, scaleOf } from '../../render/text/figures.js';
import { paramWords, trialName, unevenPointsText } from '../../render/text/names.js';
import { cellText, type NoVerdict, noVerdictOf } from '../../render/text/no-verdict.js';
import { unplayableText } from '../../render/text/redraws.js';
import { swappedRolesText } from '../../render/text/roles.js';
import { idleRulesText, unscoredText } from '../../render/text/unscored.js';
import type { ParamValue } from '../../rules/scenario/params.js';
import type { Estimate } from '../../sim/stats/intervals.js';
import { metricNamed } from '../../sim/stats/metrics.js';
import { type SummaryRow, type ZoneRow, zoneRows } from '../../sim/stats/summary.js';
import { isBlank } from '../../sim/study/blank.js';
import { decisiveRate, THRESHOLDS } from '../../sim/study/findings.js';
import type { Goal } from '../../sim/study/goal.js';
import { type Axis, settingsText, valueText } from '../../sim/study/grid.js';
import type { Lab } from '../../sim/study/lab.js';
import { meaningful } from '../../sim/study/meaningful.js';
import { withArmies } from '../compare/words.js';
import { EVEN_BAND } from '../run/report.js';
import { effectTexts, unplayableWords, wordsFor, wordsForSome } from './findings.js';
import type { Setting, Sweep, SweepJob } from './study.js';

/** A varied parameter's value, as `param_NAME`. */
export type ParamColumns = Record<`param_${string}`, ParamValue>;

export interface SweepResult extends NoVerdict {
  sweep: (ParamColumns & SummaryRow)[];
  zones: (ParamColumns & ZoneRow)[];
  /** The settings that could not be played, if there are any. */
  unplayable?: (ParamColumns & { reason?: string })[];
}

/** More rows than this are left to the page and the CSV file. */
const MOST_ROWS = 40;

export const paramColumns = (axes: readonly Axis[]): string[] => axes.map(({ name }) => `param_${name}`);

export function paramCells({ settings }: Setting): ParamColumns {
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [`param_${name}`, value]));
}

export function leftOutText(unplayable: readonly Setting[]): string[] {
  return unplayableText(unplayable.map(({ settings, trial }) => ({ name: settingsText(settings), trial })));
}

/** A titled chart for each metric that can have one. */
export function chartsOver(
  axes: readonly Axis[],
  settings: readonly Setting[],
  metrics: readonly string[],
): { title: string; chart: Chart }[] {
  return metrics.flatMap((metric) => {
    const chart = chartOver(axes, settings, metric);
    return chart ? [{ title: capital(metricNamed(metric).label), chart }] : [];
  });
}

/** A curve for one parameter, and a heat map for two. */
function chartOver(axes: readonly Axis[], settings: readonly Setting[], metric: string): Chart | undefined {
  const known = settings.flatMap((one) =>
    one.trial.games > 0 ? [meaningful(one.trial, metric) ?? []].flat().map((figure) => ({ ...one, figure })) : [],
  );
  const [x, y, third] = axes.map(({ name }) => name);
  if (known.length === 0 || third) return undefined;
  if (!y) {
    const points = known.map(({ settings: { [x]: value }, figure }) => ({
      ...figure,
      x: typeof value === 'boolean' ? String(value) : value,
    }));
    return { kind: 'curve', x: paramWords(x), points, ...scaleOf(metric) };
  }
  const rank = (one: Setting, k: number): number => axes[k].values.indexOf(one.settings[axes[k].name]);
  const cells = known
    .sort((p, q) => rank(p, 0) - rank(q, 0) || rank(q, 1) - rank(p, 1))
    .map(({ settings: at, figure }) => ({
      x: valueText(at[x]),
      y: valueText(at[y]),
      value: figure.value,
      text: say(metric, figure),
    }));
  return { kind: 'grid', x: paramWords(x), y: paramWords(y), cells, line: scaleOf(metric).line };
}

export function settingsTable(
  axes: readonly Axis[],
  settings: readonly Setting[],
  metrics: readonly string[],
  goals: readonly Goal[] = [],
): Table {
  const rows = settings.map(({ settings: at, trial }) => [
    ...axes.map(({ name }) => valueText(at[name])),
    ...metrics.map((metric) =>
      trial.unplayable
        ? 'unplayable'
        : cellText(
            trial,
            metric,
            goals.find((goal) => goal.metric === metric),
          ),
    ),
  ]);
  return {
    rows: [[...axes.map(({ name }) => capital(paramWords(name))), ...metrics.map(heading)], ...rows],
    pageOnly: rows.length > MOST_ROWS,
  };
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
  { settings, marked, drawn, effects, balanced }: Sweep,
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
  const [answer, ...rest] = effectTexts(effects, settings.length);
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
    report: {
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
    },
  };
}
