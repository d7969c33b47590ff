import { listed } from '../../base/input/error.js';
import { commandLineText } from '../../base/input/message.js';
import { COLUMNS, toCsv, withBounds } from '../../render/csv.js';
import { scenarioSection } from '../../render/html/scenario-section.js';
import type { Answer, Section, Table } from '../../render/report.js';
import { unevenPointsText } from '../../render/text/army-sizes.js';
import { assumptionsOf, gamesText } from '../../render/text/assumptions.js';
import { comparisonNames } from '../../render/text/comparison-names.js';
import { capital, percent, say, scaleOf, signed } from '../../render/text/figures.js';
import { labelIn } from '../../render/text/metric-labels.js';
import { headingFor, trialName, withArmies } from '../../render/text/names.js';
import { NO_VERDICT, type NoVerdict, noVerdictOf } from '../../render/text/no-verdict.js';
import { explainedReport } from '../../render/text/ranges.js';
import { unplayableText } from '../../render/text/redraws.js';
import { swappedRolesText } from '../../render/text/roles.js';
import { idleRulesText, unscoredText } from '../../render/text/unscored.js';
import { type Bounded, bounded, type ZoneRow, zoneRows } from '../../sim/stats/summary.js';
import { isBlank } from '../../sim/study/blank.js';
import type { ContestJob } from '../../sim/study/contest.js';
import type { Lab } from '../../sim/study/lab.js';
import { type Pairing, pairingOf, shareAgainst, shareOverall, stylesIn } from '../../sim/study/styles.js';
import { claimTexts } from './claims.js';
import { probeTexts, styleText } from './contests.js';
import { type Audit, caseName, figureIn, isUnjudged } from './study.js';

/** A row of audit.csv. In the audit of a comparison, a variation's `value` is the variant's less the base's. */
type AuditRow = {
  scenario: string;
  kind: string;
  variation: string;
  metric: string;
  games: number;
} & Bounded<'value'>;
/** A row of styles.csv. */
type StyleRow = { scenario: string; style: string; against: string; games: number } & Bounded<'share'>;

export interface AuditResult extends NoVerdict {
  findings: string[];
  audit: AuditRow[];
  styles: StyleRow[];
  zones: ZoneRow[];
}

const AUDIT_COLUMNS = ['scenario', 'kind', 'variation', 'metric', ...withBounds('value'), 'games'];
const STYLE_COLUMNS = ['scenario', 'style', 'against', ...withBounds('share'), 'games'];

function styleRows(scenario: string, pairings: readonly Pairing[]): StyleRow[] {
  const styles = stylesIn(pairings);
  return styles.flatMap((style) =>
    styles
      .filter((against) => against !== style)
      .map((against) => ({
        scenario,
        style,
        against,
        ...bounded('share', shareAgainst(pairings, style, against)),
        games: pairingOf(pairings, style, against).contest.games,
      })),
  );
}

function matrix(pairings: readonly Pairing[], title: string): { tables: Table[]; sections: Section[] } {
  const styles = stylesIn(pairings);
  if (styles.length === 0 || pairings.every(({ contest }) => contest.blank)) return { tables: [], sections: [] };
  const text = (style: string, rival: string): string =>
    style === rival
      ? ''
      : pairingOf(pairings, style, rival).contest.blank
        ? NO_VERDICT
        : percent(shareAgainst(pairings, style, rival));
  const cells = styles.flatMap((y) =>
    styles.map((x) => ({ x, y, value: x === y ? 0.5 : shareAgainst(pairings, y, x).value, text: text(y, x) })),
  );
  return {
    tables: [
      {
        title,
        rows: [
          ['Style', ...styles, 'All'],
          ...styles.map((style) => [
            style,
            ...styles.map((rival) => text(style, rival)),
            percent(shareOverall(pairings, style)),
          ]),
        ],
      },
    ],
    sections: [
      {
        title: 'Army styles',
        charts: [{ title, chart: { kind: 'grid', x: 'against', y: 'style', cells, line: 0.5 } }],
      },
    ],
  };
}

function idleText(idle: Audit['idle']): string[] {
  return idle.length > 0 ? [`Left out, since they changed no result: ${idle.map(caseName).join('; ')}.`] : [];
}

function unjudgedText(cases: Audit['cases']): string[] {
  const names = cases.filter((one) => isUnjudged(one, 'first_share')).map(caseName);
  const some = names.length > 0 && !isUnjudged(cases[0], 'first_share');
  return some
    ? [`With ${listed(names, 'and')}, most games are drawn or end 0–0, so those say nothing of who is ahead.`]
    : [];
}

const ONE_SIDED =
  'These shards gave each style and bot one side only. If the sides differ, play the audit again to compare styles and bots.';

export function auditAnswer(lab: Lab, audit: Audit): Answer<AuditResult> {
  const { cases, idle, metrics, probes, pairings, idleZones, paired } = audit;
  const { oneSided }: ContestJob = lab.job;
  const { trial } = cases[0];
  const scenario = trial.rules.id;
  const subject = withArmies(paired ? comparisonNames(trial).reverse().join(' beside ') : trialName(trial), [
    trial.base ?? trial,
    trial,
  ]);
  const [answer, ...rest] = claimTexts(audit);
  const zones =
    idleZones.length > 0
      ? `Zones that never decide anything: ${listed(idleZones, 'and')}.`
      : 'No zone is sure to be idle.';
  const played = trial.base ? [trial.base, trial] : [trial];
  // Where the games decide nothing, every share is a half, whatever is varied.
  const findings = played.every(isBlank)
    ? [...unscoredText(played), ...unplayableText(audit.unplayable)]
    : [
        ...unscoredText(played),
        `${subject}: ${answer}`,
        ...rest,
        ...unjudgedText(cases),
        ...idleRulesText(played),
        ...(trial.rules.hasSides ? swappedRolesText([trial]) : []),
        ...unevenPointsText([trial]),
        ...unplayableText(audit.unplayable),
        ...(oneSided ? [ONE_SIDED] : []),
        ...probeTexts(audit),
        ...styleText(audit),
        zones,
      ];
  const rows: AuditRow[] = [
    ...cases.flatMap((one) =>
      metrics.map((metric) => ({
        scenario,
        kind: one.variation.kind,
        variation: one.variation.name,
        metric,
        ...bounded('value', figureIn(one, metric)),
        games: one.trial.games,
      })),
    ),
    ...probes.map(({ bot, contest }) => ({
      scenario,
      kind: 'probe',
      variation: `steady against ${bot}`,
      metric: oneSided ? 'a_share' : 'steady_share',
      ...bounded('value', contest.share()),
      games: contest.games,
    })),
  ];
  const result = {
    ...noVerdictOf(played),
    findings: findings.map(commandLineText),
    audit: rows,
    styles: styleRows(scenario, pairings),
    zones: zoneRows(trial.tally, trial.rules),
  };
  const charts = metrics
    .filter((metric) => !isUnjudged(cases[0], metric))
    .map((metric) => ({
      title: paired ? `The change in ${labelIn(trial, metric)}` : capital(labelIn(trial, metric)),
      chart: {
        kind: 'intervals' as const,
        rows: cases
          .filter((one) => !isUnjudged(one, metric))
          .map((one) => ({ ...figureIn(one, metric), label: capital(caseName(one)) })),
        ...scaleOf(metric),
        ...(paired && { line: 0 }),
      },
    }));
  const drawn = trial.arm.armies.some(({ units }) => units) ? ', with drawn armies in place of the lists' : '';
  const styles = matrix(
    pairings,
    `Each row's style against each column's${oneSided ? '' : ', on each side in turn'}${drawn}`,
  );
  return {
    result,
    files: {
      'audit.csv': toCsv(rows, AUDIT_COLUMNS),
      'styles.csv': toCsv(result.styles, STYLE_COLUMNS),
      'zones.csv': toCsv(result.zones, COLUMNS.zones),
    },
    report: explainedReport({
      title: `${subject}: an audit`,
      findings,
      tables: [
        {
          title: `${paired ? `The change from ${comparisonNames(trial).join(' to ')}, in` : 'From'} ${gamesText(
            lab,
            cases.map((one) => one.trial),
          )} for each variation`,
          rows: [
            ['Variation', ...metrics.map((metric) => headingFor(trial, metric))],
            ...cases.map((one) => [
              capital(caseName(one)),
              ...metrics.map((metric) =>
                isUnjudged(one, metric) ? NO_VERDICT : (paired ? signed : say)(metric, figureIn(one, metric)),
              ),
            ]),
          ],
        },
        ...styles.tables,
      ],
      sections: [
        { title: 'Under each variation, with 95% intervals', charts },
        ...styles.sections,
        scenarioSection(lab, trial),
      ],
      ...assumptionsOf(
        lab,
        [...idleText(idle), 'Each variation changes one thing from the usual set-up, which follows.'],
        lab.imprecise(
          cases.map((one) => one.trial),
          paired,
        ),
      ),
    }),
  };
}
