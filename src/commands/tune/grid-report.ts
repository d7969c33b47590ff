// What is said of a search over the values that a designer gave.
import { chartOfFigures } from '../../render/metric-charts.js';
import type { Chart, Section, Table } from '../../render/report.js';
import { possessive } from '../../render/text/agreement.js';
import { capital, say, thousands } from '../../render/text/figures.js';
import { labelAmong } from '../../render/text/metric-labels.js';
import { armyPoints, headingFor, paramWords } from '../../render/text/names.js';
import { NO_VERDICT } from '../../render/text/no-verdict.js';
import { wordsFor } from '../../render/text/settings.js';
import { sideName } from '../../render/text/side-name.js';
import type { Settings } from '../../rules/scenario/params.js';
import { other } from '../../rules/scenario/vocabulary.js';
import { TAIL } from '../../sim/stats/intervals.js';
import { settingsOf, valueText } from '../../sim/study/grid.js';
import type { Trial } from '../../sim/study/lab.js';
import { lacksVerdict } from '../../sim/study/meaningful.js';
import { sidesSizedBy } from '../../sim/study/side-armies.js';
import { isUnjudged } from './confirm.js';
import type { TuneJob } from './search.js';
import type { Tried, Tuning } from './study.js';

/** What to do: "use rounds 5", or "give the Defender 1,450 points against the Attacker's 2,000 (garrison 1450)". */
export function adviceText(trial: Trial, changes: Settings): string {
  const [name, another] = Object.keys(changes);
  const [side, both] = sidesSizedBy(trial.arm.scenario, name);
  const changed = wordsFor({ trial, settings: changes });
  if (another || side === undefined || both !== undefined || trial.arm.armies[side].units) return `use ${changed}`;
  const [own, enemy] = [side, other(side)].map((one) => ({
    name: sideName(trial.rules, one),
    points: thousands(armyPoints(trial)[one]),
  }));
  return `give ${own.name} ${own.points} points against ${possessive(enemy.name)} ${enemy.points} (${changed})`;
}

/** What to try next, where no setting will do. */
export function remedyText({ axes, goals, games }: TuneJob, { choices, tried, outlook }: Tuning): string {
  const cutShort = tried.some(({ verdict, trial }) => verdict !== 'fail' && trial.games >= games);
  const [{ metric, low = Number.NaN, high = Number.NaN }] = goals;
  const figures =
    axes.length === 1 && goals.length === 1
      ? choices.flatMap((settings) => outlook.figure(metric, settings) ?? [])
      : [];
  const crosses = figures.some(({ hi }) => hi < low) && figures.some(({ lo }) => lo > high);
  return crosses
    ? `The goal lies between two of the values. ${cutShort ? 'Allow more games, or try' : 'Try'} finer steps, or a second parameter.`
    : `${cutShort ? 'Allow more games, widen' : 'Widen'} the ranges, vary something else, or loosen a goal.`;
}

const VERDICTS: Record<Tried['verdict'], string> = {
  pass: 'yes',
  fail: 'no',
  undecided: 'perhaps',
  unconfirmed: 'not when played again',
};

/** The terminal shows so many of the settings: those that were played most. */
const MOST_SHOWN = 12;

export function searchTables(
  { axes, goals }: TuneJob,
  { own, tried, outlook }: Tuning,
  metrics: readonly string[],
): Table[] {
  const wordFor = (verdict: Tried['verdict'], settings: Settings): string =>
    verdict === 'undecided' && outlook.chance(settings) >= 1 - TAIL ? 'probably' : VERDICTS[verdict];
  const rowOf = ({ settings, trial, games, verdict }: Tried): string[] => [
    ...axes.map(({ name }) => valueText(settings[name])),
    ...metrics.map((metric) => {
      const goal = goals.find((one) => one.metric === metric);
      return lacksVerdict(trial, metric)
        ? NO_VERDICT
        : say(metric, trial.estimate(metric) && outlook.figure(metric, settings), goal);
    }),
    thousands(games),
    isUnjudged(trial, goals) ? NO_VERDICT : wordFor(verdict, settings),
  ];
  const header = [
    ...axes.map(({ name }) => capital(paramWords(name))),
    ...metrics.map((metric) => headingFor(own, metric)),
    'Games',
    `Meets the goal${goals.length > 1 ? 's' : ''}?`,
  ];
  const tableOf = (what: string, some: readonly Tried[]): Table => ({
    title: `${what}, by one curve through all the games`,
    rows: [header, ...some.map(rowOf)],
  });
  const [{ name, values }, another] = axes;
  const all = another
    ? tried
    : tried.toSorted((p, q) => values.indexOf(p.settings[name]) - values.indexOf(q.settings[name]));
  const title = 'The settings tried';
  if (all.length <= MOST_SHOWN + 2) return [tableOf(title, all)];
  const most = all.toSorted((p, q) => q.games - p.games).slice(0, MOST_SHOWN);
  return [
    tableOf(
      'The settings played most',
      all.filter((one) => most.includes(one)),
    ),
    { ...tableOf(title, all), pageOnly: true },
  ];
}

function curveChart({ axes }: TuneJob, { choices, outlook }: Tuning, metric: string): Chart | undefined {
  const playable = new Set(choices.map((settings) => JSON.stringify(settings)));
  const known = settingsOf(axes)
    .filter((settings) => playable.has(JSON.stringify(settings)))
    .flatMap((settings) => [outlook.figure(metric, settings) ?? []].flat().map((figure) => ({ settings, figure })));
  return chartOfFigures(axes, known, metric);
}

export function curveSections(job: TuneJob, tuning: Tuning, metrics: readonly string[]): Section[] {
  const trials = tuning.tried.map(({ trial }) => trial);
  const charts = metrics.flatMap((metric) => {
    const chart =
      trials.length > 1 && !trials.some((trial) => lacksVerdict(trial, metric)) && curveChart(job, tuning, metric);
    return chart ? { title: capital(labelAmong(trials, metric)), chart } : [];
  });
  return charts.length > 0 ? [{ title: 'One curve through all the games, with its margin of error', charts }] : [];
}
