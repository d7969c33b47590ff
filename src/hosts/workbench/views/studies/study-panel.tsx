// A study's form, its progress, and its answers.

import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { listed } from '../../../../base/input/error.js';
import { reportMarkup } from '../../../../render/html/html.js';
import type { Answer } from '../../../../render/report.js';
import { drawChart } from '../../../../render/svg/charts.js';
import { duration, plural, thousands } from '../../../../render/text/figures.js';
import { answerFrom, type Run } from '../../kept/runs.js';
import { watchPlaying } from '../../play/locks.js';
import { OTHER_VERSION } from '../../play/question.js';
import type { Progress, Study } from '../../play/study.js';
import { titleAmong } from '../../play/titles.js';
import { isFilled } from '../../work/forms.js';
import { inPageWords } from '../../work/page-words.js';
import { entry, problems, reading, work } from '../../work/store.js';
import { sameWork } from '../../work/work.js';
import { Choice, Markup, whenText } from '../controls.js';
import { Command, Downloads } from '../copy-and-download.js';
import { Post } from '../post.js';

interface Props {
  study: Study;
  action: string;
  /** The study is not of the scenario in hand, so its answers stay in view beside any. */
  general?: boolean;
  children?: ComponentChildren;
  /** What can be done with an answer. It stands right under it. */
  actions?(run: Run): ComponentChildren;
  /** What it has made. That stands under the findings. */
  preview?(answer: Answer): ComponentChildren;
}

export const isOfThisScenario = (run: Run): boolean =>
  run.entry === entry.value || run.work.scenario.text === reading.value.work.scenario.text;

function Playing({ study, progress: { played, expected, gamesASecond } }: { study: Study; progress: Progress }) {
  const left = expected && gamesASecond ? `, about ${duration((expected - played) / gamesASecond)} to go` : '';
  return (
    <div class="playing">
      <div>
        {expected ? (
          <progress aria-label="Games played" max={expected} value={played} />
        ) : (
          <progress aria-label="Games played" />
        )}
        <p class="aside">
          {expected ? `${thousands(played)} of ${plural(expected, 'game')}${left}` : `${plural(played, 'game')} so far`}
          . You can work in other views meanwhile.
        </p>
      </div>
      <button type="button" onClick={() => study.stop()}>
        Stop
      </button>
    </div>
  );
}

function Stopped({ study, run }: { study: Study; run: Run }) {
  const [elsewhere, setElsewhere] = useState<boolean>();
  useEffect(() => {
    const unwanted = new AbortController();
    void watchPlaying(run.id, setElsewhere, unwanted.signal);
    return () => unwanted.abort();
  }, [run]);
  if (elsewhere === undefined) return null;
  if (elsewhere) return <p class="notice">Another tab is playing "{run.title}". Its answer will show here too.</p>;
  return (
    <div class="notice row">
      <p>
        Stopped after {plural(run.unfinished?.played ?? 0, 'game')} ({run.title}).
      </p>
      <button type="button" onClick={() => study.play(run)}>
        Go on
      </button>
      <button type="button" onClick={() => study.discard(run)}>
        Discard it
      </button>
    </div>
  );
}

function Outdated({ study, run, general }: { study: Study; run: Run; general?: boolean }) {
  const changes = study.changedSince(run);
  if (changes.length === 0) return null;
  const why = !(general || isOfThisScenario(run))
    ? 'of another scenario'
    : changes.includes(OTHER_VERSION)
      ? 'from another version of Evenground. Ask again to renew it'
      : `out of date. It is from before a change to ${listed(changes, 'and')}`;
  return (
    <div class="notice row outdated">
      <p>This answer is {why}.</p>
      {!(sameWork(run.work, work.value) && isFilled(run.forms ?? {})) && (
        <button type="button" onClick={() => study.goBackTo(run)}>
          Open it as it was
        </button>
      )}
    </div>
  );
}

function Answered({ run, study, general, actions, preview }: { run: Run } & Omit<Props, 'action'>) {
  const [answer, html] = useMemo(() => {
    const found = answerFrom(run.answer as NonNullable<Run['answer']>);
    const sections = found.report.sections.filter(({ toPost }) => !toPost);
    const report = { ...found.report, findings: [], sections, notes: found.report.notes.map(inPageWords) };
    return [found, reportMarkup(report, (chart) => drawChart(chart, document))];
  }, [run.answer]);
  const [first, ...findings] = answer.report.findings.map(inPageWords);
  const post = answer.report.sections.find(({ toPost }) => toPost);
  return (
    <>
      <Outdated study={study} run={run} general={general} />
      <p class="answer">{first}</p>
      {actions?.(run)}
      <ul class="prose">
        {findings.map((finding) => (
          <li key={finding}>{finding}</li>
        ))}
      </ul>
      {preview?.(answer)}
      <Markup class="report" html={html} />
      {post && <Post section={post} name={run.invocation.job.arms[0].scenario.id} />}
      <h3>To keep</h3>
      <Downloads answer={() => answer} invocation={run.invocation} />
      <details>
        <summary>The same on the command line</summary>
        <Command invocation={run.invocation} />
      </details>
    </>
  );
}

export function StudyPanel({ study, action, children, ...answering }: Props) {
  useEffect(() => void study.load(), [study]);
  const [runs, progress, chosen] = [study.runs.value, study.progress.value, study.chosen.value];
  const isChosen = (run: Run): boolean => run.id === chosen.run && (answering.general || chosen.entry === entry.value);
  const inView = [...runs.filter(isChosen), ...runs.filter((run) => answering.general || isOfThisScenario(run))];
  const shown = inView.find((run) => run.answer);
  const answered = runs.filter((run) => run.answer);
  const label = (run: Run): string =>
    `${titleAmong(run, answered)} (${run.unfinished ? 'partial, ' : ''}${whenText(run.started)})`;
  return (
    <>
      <form
        class="study-form"
        onSubmit={(event) => {
          event.preventDefault();
          void study.start();
        }}
      >
        {children}
        <button type="submit" class="primary" disabled={progress !== undefined || problems.value.length > 0}>
          {action}
        </button>
      </form>
      {problems.value.length > 0 && <p class="fault">{problems.value[0]}</p>}
      {study.fault.value && (
        <p class="fault" role="alert">
          {study.fault.value}
        </p>
      )}
      {progress && <Playing study={study} progress={progress} />}
      {progress &&
        study.warnings.value.map((warning) => (
          <p key={warning} class="notice">
            {warning}
          </p>
        ))}
      {!progress && inView[0]?.unfinished && <Stopped study={study} run={inView[0]} />}
      {study.unkept.value && <p class="aside">This browser will not keep answers through a reload.</p>}
      {!progress && answered.some((run) => run !== shown) && (
        <div class="earlier">
          <Choice
            label="Answers so far"
            value={shown?.id ?? ''}
            options={[
              ...(shown ? [] : [['', 'of other scenarios…'] as const]),
              ...answered.map((run) => [run.id, label(run)] as const),
            ]}
            onPick={(id) => study.choose(answered.find((run) => run.id === id) as Run)}
          />
        </div>
      )}
      {shown && (
        <div class={progress ? 'stale' : 'fresh'}>
          <Answered run={shown} study={study} {...answering} />
        </div>
      )}
    </>
  );
}
