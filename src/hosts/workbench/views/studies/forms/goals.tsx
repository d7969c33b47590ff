// The part of a form that says what a scenario should be like.
import * as z from 'zod';
import { InputError, quote } from '../../../../../base/input/error.js';
import { parseNumber, trimmed } from '../../../../../base/input/quantity.js';
import { capital } from '../../../../../render/text/figures.js';
import { shortLabelIn } from '../../../../../render/text/metric-labels.js';
import { appliesTo, isPercent, METRICS, type Metric, metricNamed } from '../../../../../sim/stats/metrics.js';
import { THRESHOLDS } from '../../../../../sim/study/findings.js';
import { alternates, judgedShare, sharesOf } from '../../../../../sim/study/judged-share.js';
import type { Reading } from '../../../work/reading.js';
import { reading } from '../../../work/store.js';
import { Choice } from '../../controls.js';
import { Entry, numbered } from './fields.js';

const MOST_GOALS = 5;
const OPERATORS = { between: ' in ', 'at most': '<=', 'at least': '>=', about: '=' };
const BOUNDS = Object.keys(OPERATORS) as (keyof typeof OPERATORS)[];

const goalSchema = z.object({
  metric: z.enum(METRICS.map(({ name }) => name)),
  bound: z.enum(BOUNDS),
  figure: z.string(),
  /** For `between`. */
  upper: z.string(),
});
type GoalFields = z.infer<typeof goalSchema>;

const percent = (share: number): string => `${trimmed(100 * share)}%`;

/** Where the findings draw the line, for the figures that they judge. */
function usualGoal(metric: string): GoalFields {
  if (metricNamed(metric).kind !== 'share')
    return { metric, bound: 'at most', figure: metric === 'draw_rate' ? percent(THRESHOLDS.draws) : '', upper: '' };
  return { metric, bound: 'between', figure: percent(0.5 - THRESHOLDS.even), upper: percent(0.5 + THRESHOLDS.even) };
}

/** With none, the goal is an even game. */
export const goalsSchema = z.array(goalSchema).default([]);

function offeredIn({ rules, work }: Reading): Metric[] {
  return METRICS.filter(
    (metric) =>
      appliesTo(metric, rules, work.model === 'battle') && (metric.name !== 'first_share' || alternates(rules)),
  );
}

/** One form serves every scenario, so some of its goals may mean nothing in this one. */
export function goalsFor(goals: GoalFields[], now: Reading): GoalFields[] {
  return goals.filter(({ metric }) => offeredIn(now).some(({ name }) => name === metric));
}

function metricWords({ rules, invocation: { job } }: Reading, metric: string): string {
  return shortLabelIn({ rules, arm: job.arms[job.arms.length - 1] }, metric);
}

export function goalWords({ metric, bound, figure, upper }: GoalFields, now: Reading): string {
  return `${metricWords(now, metric)} ${bound} ${figure}${bound === 'between' ? ` and ${upper}` : ''}`;
}

/** A goal as the command takes it. A rate of 1 or more can only be a percentage, so its sign may be left out. */
export function goalText({ metric, bound, figure, upper }: GoalFields): string {
  const known = metricNamed(metric);
  const figures = (bound === 'between' ? [figure, upper] : [figure]).map((typed) => {
    const value = parseNumber(typed.replace('%', '').trim());
    if (Number.isNaN(value))
      throw new InputError(
        `The goal for ${known.label}: found ${quote(typed.trim() || undefined)}, expected a number.`,
      );
    return isPercent(known) && (value >= 1 || typed.includes('%')) ? `${value}%` : String(value);
  });
  return metric + OPERATORS[bound] + figures.join('..');
}

export function Goals({ goals, onChange }: { goals: GoalFields[]; onChange(goals: GoalFields[]): void }) {
  const now = reading.value;
  const offered = offeredIn(now);
  const isAsked = (name: string): boolean => goals.some(({ metric }) => metric === name);
  const shares: string[] = sharesOf(now.rules);
  const spare = offered.find(({ name, kind }) => !isAsked(name) && (kind !== 'share' || shares.includes(name)));
  const next = goals.length === 0 ? [judgedShare(now.rules), 'draw_rate'] : spare ? [spare.name] : [];
  return (
    <fieldset>
      <legend>What you want</legend>
      {goals.length === 0 && <p>An even game, with no more draws.</p>}
      {goals.map((goal, k) => {
        const change = (changes: Partial<GoalFields>): void => onChange(goals.with(k, { ...goal, ...changes }));
        const hint = isPercent(metricNamed(goal.metric)) ? '%' : undefined;
        return (
          <div key={k} class="form-row goal">
            <Choice
              label={numbered('Goal', k)}
              value={goal.metric}
              options={offered.map(({ name }) => [name, capital(metricWords(now, name))] as const)}
              onPick={(metric) => change(usualGoal(metric))}
            />
            <Choice
              label={numbered('Should be', k)}
              value={goal.bound}
              options={BOUNDS}
              onPick={(bound) => change({ bound: bound as GoalFields['bound'] })}
            />
            <Entry
              label={numbered('Figure', k)}
              hint={hint}
              value={goal.figure}
              onType={(figure) => change({ figure })}
            />
            {goal.bound === 'between' && (
              <Entry label={numbered('And', k)} hint={hint} value={goal.upper} onType={(upper) => change({ upper })} />
            )}
            <button type="button" aria-label={`Drop goal ${k + 1}`} onClick={() => onChange(goals.toSpliced(k, 1))}>
              ✕
            </button>
          </div>
        );
      })}
      {next.length > 0 && goals.length < MOST_GOALS && (
        <button type="button" class="add" onClick={() => onChange([...goals, ...next.map(usualGoal)])}>
          {goals.length > 0 ? 'Add a goal' : 'Set my own goals'}
        </button>
      )}
    </fieldset>
  );
}
