// The figures, as they come in.

import { useMemo } from 'preact/hooks';
import { tableMarkup } from '../../../render/html/html.js';
import { awardTables, marginChart, zoneTable } from '../../../render/html/scenario-section.js';
import { drawChart } from '../../../render/svg/charts.js';
import { assumptionsOf } from '../../../render/text/assumptions.js';
import { heading, plural, say, scaleOf, signed, thousands } from '../../../render/text/figures.js';
import { headingFor } from '../../../render/text/names.js';
import { cellText, type NoVerdict } from '../../../render/text/no-verdict.js';
import { whyRanges } from '../../../render/text/ranges.js';
import { sideTitle } from '../../../render/text/side-name.js';
import { mostUneven } from '../../../render/text/verdicts.js';
import type { Rules } from '../../../rules/scenario/rules.js';
import type { Estimate } from '../../../sim/stats/intervals.js';
import { sharesOf } from '../../../sim/study/judged-share.js';
import type { Trial } from '../../../sim/study/lab.js';
import { meaningful } from '../../../sim/study/meaningful.js';
import { isBlank } from '../drawing/draft.js';
import { answerOf, current, failure, finished, type Look, look } from '../play/live.js';
import { inPageWords } from '../work/page-words.js';
import { blamed, problems, reading } from '../work/store.js';
import { goTo } from '../work/view.js';
import { Markup } from './controls.js';
import { Baseline, Pin } from './kept/baseline.js';
import { Why } from './studies/causes.js';
import { MendIt } from './studies/tune.js';

/** The scenario's own share comes first. */
function shownFor(rules: Rules): string[] {
  const rest = ['draw_rate', 'spread_mean', 'a_share', 'close_rate', 'max_rate', 'too_few_elements_rate'];
  return [...new Set([...sharesOf(rules), ...rest])];
}

/** From the baseline, if both figures mean something. */
function changeIn(trial: Trial, metric: string): Estimate | undefined {
  return trial.base && meaningful(trial.base, metric) && meaningful(trial, metric) && trial.change(metric);
}

/** An interval on a track, over the baseline's. */
function Gauge({ metric, trial }: { metric: string; trial: Trial }) {
  const { percent, line } = scaleOf(metric);
  const figure = trial.estimate(metric) as Estimate;
  const base = trial.base && meaningful(trial.base, metric);
  const end = percent ? 1 : (trial.rules.max ?? 10 * Math.ceil(Math.max(1, figure.value, base?.value ?? 0) / 8));
  const place = (value: number): string => `${100 * Math.max(0, Math.min(1, value / end))}%`;
  const band = (one: Estimate, style: string) => {
    const ends = one.range ? [one.range.least, one.range.most] : [one];
    return (
      <>
        <i class={`band ${style}`} style={{ left: place(ends[0].lo), right: place(end - ends[ends.length - 1].hi) }} />
        {ends.map(({ value }, k) => (
          <i key={k} class={`dot ${style}`} style={{ left: place(value) }} />
        ))}
      </>
    );
  };
  return (
    <div class="gauge" aria-hidden="true">
      {line !== undefined && <i class="line" style={{ left: place(line) }} />}
      {base && band(base, 'base')}
      {band(figure, 'now')}
    </div>
  );
}

/** Endings are shown only as ranges, since nothing else here would tell of them. */
const WHEN_RANGED = ['ended_assassination_rate', 'ended_lead_rate'];

const metricsIn = (trial: Trial): string[] => [
  ...shownFor(trial.rules).filter((metric) => cellText(trial, metric)),
  ...WHEN_RANGED.filter((metric) => trial.estimate(metric)?.range),
];

/** Unless the findings say it. */
function WhyRanges({ shown: { trial }, findings }: { shown: Look; findings: readonly string[] }) {
  const [why] = whyRanges([...findings, ...metricsIn(trial).map((metric) => cellText(trial, metric))]);
  return why && !findings.includes(why) ? <p class="aside">{why}</p> : null;
}

function Figures({ shown: { trial } }: { shown: Look }) {
  return (
    <dl class="figure-list">
      {metricsIn(trial).map((metric) => {
        const change = changeIn(trial, metric);
        return (
          <div key={metric} data-metric={metric}>
            <dt>{headingFor(trial, metric)}</dt>
            <dd class="value">{cellText(trial, metric)}</dd>
            <dd class="track">{meaningful(trial, metric) && <Gauge metric={metric} trial={trial} />}</dd>
            {change && (
              <dd class="change">
                <b>{signed(metric, change)}</b> from the baseline's {say(metric, trial.base?.estimate(metric))}
              </dd>
            )}
          </div>
        );
      })}
    </dl>
  );
}

/** Said only at the end: a verdict that was tested at every look would too often come from noise. */
function Findings({ shown, lead, findings }: { shown: Look; lead?: string; findings: string[] }) {
  const { trial } = shown;
  const [margins, zones, awards] = useMemo(
    () => [
      drawChart(marginChart(trial), document),
      trial.rules.groups.length > 0
        ? tableMarkup(zoneTable(trial, ['first_hold_rate', 'second_hold_rate', 'decisive_rate']))
        : '',
      awardTables(trial).map(tableMarkup).join(''),
    ],
    [shown, trial],
  );
  return (
    <div class="findings">
      {lead && <p class="answer">{lead}</p>}
      <div class="row next">
        {mostUneven([trial]) && (
          <>
            <Why />
            <MendIt />
          </>
        )}
        <button type="button" class="link" onClick={() => goTo('Share')}>
          Share it
        </button>
      </div>
      <ul>
        {findings.map((finding) => (
          <li key={finding}>{finding}</li>
        ))}
      </ul>
      <h3>Final margin, as a share of games</h3>
      <Markup html={margins} />
      <Markup html={zones} />
      <Markup html={awards} />
    </div>
  );
}

/** Why there is no verdict stands above the figures, since it says how to read them. */
function Outcome({ shown }: { shown: Look }) {
  const over = finished.value;
  const answer = useMemo(() => (over ? answerOf(shown) : undefined), [shown, over]);
  const [lead, ...findings] = answer?.report.findings.map(inPageWords) ?? [];
  const unjudged = answer && (answer.result as NoVerdict).no_verdict !== undefined;
  return (
    <>
      <div aria-live="polite">{unjudged && <p class="answer">{lead}</p>}</div>
      <Figures shown={shown} />
      <WhyRanges shown={shown} findings={findings} />
      <div aria-live="polite">
        {answer && <Findings shown={shown} lead={unjudged ? undefined : lead} findings={findings} />}
      </div>
    </>
  );
}

function Assumptions({ shown }: { shown: Look }) {
  const { notes, rulings } = useMemo(() => assumptionsOf(shown.lab), [shown.lab]);
  const { caveat } = reading.value.scenario.system;
  return (
    <>
      <p class="aside">{inPageWords(notes[0])}</p>
      {caveat && <p class="aside">{caveat}</p>}
      <details>
        <summary>What is assumed</summary>
        <ul class="aside">
          {[
            ...notes
              .slice(1)
              .filter((note) => note !== caveat)
              .map(inPageWords),
            ...rulings,
          ].map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </details>
    </>
  );
}

function progressText(): string {
  const { games, model } = reading.value.work;
  const all = plural(games, model === 'battle' ? 'battle' : 'scattered game');
  if (problems.value.length > 0) return `${blamed.value} has a problem. These are the last figures.`;
  return finished.value ? `Finished: ${all}` : `${thousands(current.value?.games ?? 0)} of ${all}`;
}

export function Results() {
  const shown = look.value;
  const { baseline } = reading.value;
  return (
    <section class="results" aria-label="Results">
      <div class="heading">
        <h2>Results</h2>
        <Pin />
      </div>
      <Baseline />
      {failure.value ? (
        <p class="fault" role="alert">
          {failure.value}
        </p>
      ) : (
        <>
          <progress aria-label="Games played" max={reading.value.work.games} value={current.value?.games ?? 0} />
          <p class="aside progress">
            {progressText()}
            {baseline && `, each also played under the pinned ${baseline.file.name ?? baseline.file.id}`}
          </p>
          {isBlank(reading.value.scenario.file) && (
            <p class="answer">Nothing scores yet. Add a zone, a marker or a token, and the bots will fight over it.</p>
          )}
          <div
            hidden={isBlank(reading.value.scenario.file)}
            class={current.value && problems.value.length === 0 ? 'fresh' : 'stale'}
          >
            {shown && <Outcome shown={shown} />}
          </div>
          {shown && <Assumptions shown={shown} />}
        </>
      )}
    </section>
  );
}

function GlanceChange({ metric, trial }: { metric: string; trial: Trial }) {
  const change = changeIn(trial, metric);
  return change ? <i class="change">change {signed(metric, change)}</i> : null;
}

/** On a phone the results are out of sight of the sliders, so the main ones stay at the foot of the screen. */
export function Glance() {
  const { rules } = reading.value;
  const trial = failure.value || problems.value.length > 0 ? undefined : look.value?.trial;
  return (
    <p class={current.value ? 'glance' : 'glance waiting'} aria-hidden="true">
      {shownFor(rules)
        .slice(0, 3)
        .map((metric) => (
          <span key={metric}>
            {metric === 'a_share' ? sideTitle(rules, 0) : heading(metric)}{' '}
            <b>{trial ? cellText(trial, metric) : '…'}</b>
            {trial?.base && <GlanceChange metric={metric} trial={trial} />}
          </span>
        ))}
    </p>
  );
}
