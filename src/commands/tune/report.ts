import { readDocument } from '../../base/input/document.js';
import { listed } from '../../base/input/error.js';
import { type Message, message } from '../../base/input/message.js';
import { rewritten } from '../../base/input/rewrite.js';
import { COLUMNS, toCsv, withBounds } from '../../render/csv.js';
import { scenarioSection } from '../../render/html/scenario-section.js';
import type { Answer } from '../../render/report.js';
import { type ParamColumns, paramColumns } from '../../render/settings-table.js';
import { unevenPointsText } from '../../render/text/army-sizes.js';
import { assumptionsOf, gamesText } from '../../render/text/assumptions.js';
import { capital, judged, plural, say } from '../../render/text/figures.js';
import { labelIn } from '../../render/text/metric-labels.js';
import { paramWords, trialName, withArmies } from '../../render/text/names.js';
import { type NoVerdict, noVerdictOf } from '../../render/text/no-verdict.js';
import { thenSettleText } from '../../render/text/probably.js';
import { explainedReport } from '../../render/text/ranges.js';
import { swappedRolesText } from '../../render/text/roles.js';
import { unplayableWords, wordsFor, wordsForSome } from '../../render/text/settings.js';
import { changeByTemperament, missedText, splitText } from '../../render/text/temperaments.js';
import { idleRulesText, unplayedText } from '../../render/text/unscored.js';
import { withDefaults } from '../../rules/scenario/defaults.js';
import type { ParamValue, Settings } from '../../rules/scenario/params.js';
import type { ScenarioFile } from '../../rules/scenario/schema.js';
import { gamesToSettle } from '../../sim/stats/games-needed.js';
import { TAIL } from '../../sim/stats/intervals.js';
import { type Bounded, bounded, type SummaryRow } from '../../sim/stats/summary.js';
import { isBlank } from '../../sim/study/blank.js';
import { boundsWords, judge } from '../../sim/study/goal.js';
import type { Lab } from '../../sim/study/lab.js';
import { lacksVerdict } from '../../sim/study/meaningful.js';
import type { Setting } from '../../sim/study/setting.js';
import { missesOf, splitsOf } from '../../sim/study/temperaments.js';
import { allPass, isUnjudged, verdictsOn } from './confirm.js';
import { adviceText, curveSections, remedyText, searchTables } from './grid-report.js';
import { leverSection, mendsTable, ruleText } from './house-report.js';
import { movedBy, paramsAmong, withEdits } from './levers.js';
import type { TuneJob } from './search.js';
import type { Tried, Tuning } from './study.js';

interface Mend {
  /** What to tell the players. Empty if nothing changes. */
  rule: string;
  /** The parameters that it sets. A house rule may change the scenario in other ways too. */
  settings: Record<string, ParamValue>;
  /** The name and the text of the scenario's file with the change made. */
  file: string;
  scenario: string;
  /** On fresh seeds. */
  summary: SummaryRow;
}

export interface TuneResult extends NoVerdict {
  /** Whether there is a mend. `settings`, `summary` and `scenario` are the first one's, or else the nearest miss's. */
  met: boolean;
  settings: Record<string, ParamValue>;
  summary: SummaryRow[];
  scenario: string | null;
  /** The smallest first. */
  mends: Mend[];
  /** With no mend, the change that came nearest, if any did better than none. No file is written for it. */
  nearest?: Pick<Mend, 'rule' | 'scenario'>;
  /** Each setting that was tried, on the search's own games, and by the curve through them all. */
  tune: (ParamColumns & { verdict: Tried['verdict'] } & SummaryRow & Bounded<`fitted_${string}`, number | null>)[];
  /** All the games that it took. */
  games: number;
}

/** The answer says so if the scenario has this chance of being even without a change. */
const MAY_STAND = 0.3;

/** Mends are counted from 0. */
export const mendFile = ({ arms }: TuneJob, mend: number): string =>
  `${arms[0].scenario.id}${mend > 0 ? `.${mend + 1}` : ''}.tuned.yaml`;

const changesIn = ({ levers }: Tuning, { settings }: Setting): Settings =>
  Object.fromEntries(movedBy(levers, settings).map(({ name }) => [name, settings[name]]));

function mendOf(job: TuneJob, tuning: Tuning, mend: Setting, k: number): Mend {
  const { own, levers } = tuning;
  const fixed = own.rules.params
    .filter(({ name }) => Object.hasOwn(own.arm.settings, name))
    .map(({ name, value }) => [name, value]);
  const text = withDefaults(job.text, {
    ...Object.fromEntries(fixed),
    ...paramsAmong(levers, changesIn(tuning, mend)),
  });
  const file = readDocument({ name: mendFile(job, k), text }).value as ScenarioFile;
  const edited = movedBy(levers, mend.settings).some(({ edit }) => edit);
  return {
    rule: ruleText(tuning, mend),
    settings: paramsAmong(levers, mend.settings),
    file: mendFile(job, k),
    scenario: edited ? rewritten(text, withEdits(file, levers, mend.settings)) : text,
    summary: mend.trial.row,
  };
}

/** What follows the scenario's name in the first line. */
function answerText(job: TuneJob, tuning: Tuning): string {
  const { axes, goals, seeksEven } = job;
  const { best, mends, tried, choices } = tuning;
  const changes = changesIn(tuning, best);
  const [unchanged, house] = [Object.keys(changes).length === 0, axes.length === 0];
  const wanted = goals.length > 1 ? 'the goals' : 'the goal';
  if (mends.length > 0) {
    if (unchanged) return `change nothing. It ${seeksEven ? 'is already even' : `already meets ${wanted}`}.`;
    if (house)
      return `this house rule ${seeksEven ? 'makes it even, with no more draws' : `meets ${wanted}`}. ${ruleText(tuning, best)}`;
    return `${adviceText(best.trial, changes)}. That ${seeksEven ? 'makes it even' : `is the smallest change found that meets ${wanted}`}.`;
  }
  const what = house ? 'house rule' : 'setting';
  if (tried.every(({ trial }) => isUnjudged(trial, job.goals)))
    return `no ${what} can be said to meet ${wanted}, since none gets a verdict.`;
  const hopeful =
    !verdictsOn(best.trial, goals).includes('fail') || (!house && tried.some(({ verdict }) => verdict !== 'fail'));
  const falls = seeksEven
    ? `is ${hopeful ? 'sure to be ' : ''}even`
    : `${hopeful ? 'is sure to meet' : 'meets'} ${wanted}`;
  const nearest = unchanged
    ? 'the scenario as it stands.'
    : house
      ? `this. ${ruleText(tuning, best)}`
      : `${wordsFor({ ...best, settings: changes })}.`;
  return `no ${what}${house ? ' of one or two changes' : ''} ${falls}. The nearest ${house ? '' : `of ${choices.length} `}is ${nearest}`;
}

/** How the winner or the nearest miss stands to each goal. */
function goalTexts(job: TuneJob, { own, best: { trial }, mends }: Tuning, unchanged: boolean): string[] {
  return (isUnjudged(trial, job.goals) ? [] : job.goals).map((goal) => {
    const { metric } = goal;
    const figure = trial.estimate(metric);
    const label = capital(labelIn(trial, metric));
    const aim = `the goal of ${boundsWords(goal)}`;
    if (!figure) return `${label} does not apply there, which misses ${aim}.`;
    const verdict = judge(goal, figure);
    const before = unchanged || own.unplayable || lacksVerdict(own, metric) ? undefined : own.estimate(metric);
    const was = before ? ` (as it stands, ${say(metric, before)})` : '';
    const said = `${label} is ${unchanged ? '' : 'then '}${judged(say, metric, figure, goal)}${was}, which`;
    if (verdict === 'fail') return `${said} misses ${aim}.`;
    // The nearest miss gets one look at fresh games, which is less than a winner must pass.
    if (verdict === 'pass')
      return `${said} ${mends.length === 0 && allPass(verdictsOn(trial, job.goals)) ? 'probably ' : ''}meets ${aim}.`;
    const games = gamesToSettle(figure, TAIL, trial.games, (later) => judge(goal, later) !== 'undecided');
    return `${said} may or may not meet ${aim}.${thenSettleText(games)}`;
  });
}

function temperamentTexts({ goals }: TuneJob, { own, best: { trial }, mends }: Tuning, comparable: boolean): string[] {
  return [
    ...(comparable ? splitsOf(own, trial, goals) : []).map((split) => splitText(split, labelIn(trial, split.metric))),
    ...(mends.length > 0 ? missesOf(trial, goals) : []).map((miss) =>
      missedText(miss, labelIn(trial, miss.goal.metric)),
    ),
  ];
}

function searchTexts(lab: Lab, job: TuneJob, tuning: Tuning): Message[] {
  const { own, levers, choices, tried, mends, best, unplayable } = tuning;
  const shown = (mends.length > 0 ? mends : [best]).map(({ trial }) => trial);
  const source = `Those figures are from ${gamesText(lab, shown)}${shown.length > 1 ? ' each' : ''} that played no part in the choice. `;
  const lead = isUnjudged(best.trial, job.goals) || best.trial === own ? '' : source;
  const stuck = mends.length === 0 && !tried.every(({ trial }) => isUnjudged(trial, job.goals));
  const changed = mends.length > 0 && movedBy(levers, best.settings).length > 0;
  const mayStand =
    job.seeksEven && changed && !own.unplayable && !isBlank(own) && tuning.outlook.chance({}) >= MAY_STAND
      ? ['As it stands, it may be just even enough. It would take more games to tell.']
      : [];
  if (job.axes.length === 0) {
    const weighed =
      tried.length > 1 ? `The search weighed ${plural(levers.length, 'thing')} to change, in` : 'That took';
    const falls = verdictsOn(best.trial, job.goals).includes('fail');
    const how = {
      commandLine: 'Make each number that you would change a parameter, and give it a range to vary.',
      page: 'Press "Choose what may change", and give it a wide range.',
    };
    const remedy = message`A larger change may do. ${how}`;
    return [...mayStand, `${lead}${weighed} ${plural(lab.played, 'game')}.`, ...(stuck && falls ? [remedy] : [])];
  }
  // After a mend, only a smaller change is worth more games.
  const smaller =
    mends.length === 0
      ? tried
      : job.seeksEven
        ? []
        : tried.slice(
            0,
            tried.findIndex(({ verdict }) => verdict === 'pass'),
          );
  const near = smaller.filter(({ verdict }) => verdict !== 'fail');
  return [
    ...mayStand,
    ...unplayableWords(unplayable),
    `${lead}The search tried ${tried.length} of ${plural(choices.length - unplayable.length, 'setting')}, in ${plural(lab.played, 'game')}.`,
    ...(near.length > 0 ? [`It would take more games to be sure of these: ${wordsForSome(near)}.`] : []),
    ...(stuck ? [remedyText(job, tuning)] : []),
  ];
}

export function tuneAnswer(lab: Lab, job: TuneJob, tuning: Tuning): Answer<TuneResult> {
  const { own, levers, tried, best, outlook } = tuning;
  const names = job.axes.map(({ name }) => name);
  const house = names.length === 0;
  const subject = withArmies(trialName(own, names), [own, best.trial]);
  const mends = tuning.mends.map((mend, k) => mendOf(job, tuning, mend, k));
  const unchanged = movedBy(levers, best.settings).length === 0;
  const comparable = !unchanged && !own.unplayable;
  const metrics = [...new Set(job.goals.map(({ metric }) => metric))];
  // A screen for a house rule changes many things at once, and nobody is advised to play those.
  const behind = [own, ...(house ? [] : tried.map(({ trial }) => trial)), best.trial];
  const rowOf = ({ settings, verdict, trial }: Tried) =>
    Object.assign(
      Object.fromEntries(levers.map(({ name, now }) => [`param_${name}`, settings[name] ?? now])),
      { verdict, ...trial.row },
      ...metrics.map((metric) => bounded(`fitted_${metric}`, outlook.figure(metric, settings))),
    );
  const missed = mends.length === 0 && !unchanged ? mendOf(job, tuning, best, 0) : undefined;
  const result: TuneResult = {
    ...noVerdictOf(behind),
    met: mends.length > 0,
    settings: paramsAmong(levers, best.settings),
    summary: [best.trial.row],
    scenario: mends[0]?.scenario ?? null,
    mends,
    ...(missed && { nearest: { rule: missed.rule, scenario: missed.scenario } }),
    tune: tried.map(rowOf),
    games: lab.played,
  };
  const { no_verdict: reasons = [] } = result;
  // A winner that gets a verdict owes nothing to the settings that do not, so it comes before them.
  const mended = result.met && !isBlank(best.trial);
  const fitted = metrics.flatMap((metric) => withBounds(`fitted_${metric}`));
  const mendRows = mends.map(({ rule, file, summary }) => ({ rule, file, ...summary }));
  const ofHouse = house && {
    tables:
      result.met && !unchanged
        ? [mendsTable(tuning, [...new Set([...metrics, 'draw_rate'])], (k) => mends[k].file)]
        : [],
    sections: tried.length > 1 && !lacksVerdict(own, metrics[0]) ? [leverSection(tuning, metrics[0])] : [],
  };
  const { tables, sections } = ofHouse || {
    tables: searchTables(job, tuning, metrics),
    sections: curveSections(job, tuning, metrics),
  };
  const byTemperament = comparable ? changeByTemperament(own, best.trial, metrics) : [];
  return {
    result,
    files: {
      'summary.csv': toCsv(result.summary, COLUMNS.summary),
      'tune.csv': toCsv(result.tune, [...paramColumns(levers), 'verdict', ...COLUMNS.summary, ...fitted]),
      ...(house && { 'mends.csv': toCsv(mendRows, ['rule', 'file', ...COLUMNS.summary]) }),
      ...Object.fromEntries(mends.map(({ file, scenario }) => [file, scenario])),
    },
    report: explainedReport({
      title: `${subject}: ${house ? 'house rules' : `tuning ${listed(names.map(paramWords), 'and')}`}`,
      findings: [
        ...(mended ? [] : reasons),
        ...unplayedText(behind),
        `${subject}: ${answerText(job, tuning)}`,
        ...(mended ? reasons : []),
        ...swappedRolesText([best.trial]),
        ...unevenPointsText([best.trial]),
        ...goalTexts(job, tuning, unchanged),
        ...mends.slice(1).map(({ rule }, k) => `Rule ${k + 2} would do as well. ${rule}`),
        ...idleRulesText([best.trial]),
        ...temperamentTexts(job, tuning, comparable),
        ...searchTexts(lab, job, tuning),
      ],
      tables: [...tables, ...byTemperament.map((table) => ({ ...table, pageOnly: true }))],
      sections: [
        ...sections,
        scenarioSection(
          lab,
          best.trial,
          house ? (unchanged ? undefined : 'With the change') : `With ${wordsFor(best)}`,
        ),
      ],
      ...assumptionsOf(lab),
    }),
  };
}
