// What is said of a search for house rules.
import type { Section, Table } from '../../render/report.js';
import { capital, say, scaleOf } from '../../render/text/figures.js';
import { labelIn } from '../../render/text/metric-labels.js';
import { headingFor, paramWords } from '../../render/text/names.js';
import { cellText } from '../../render/text/no-verdict.js';
import { isOrderHidden } from '../../sim/study/causes.js';
import { valueText } from '../../sim/study/grid.js';
import type { Setting } from '../../sim/study/setting.js';
import { type Lever, movedBy } from './levers.js';
import type { Tuning } from './study.js';

/** A change as it would be handed to the players. */
export function ruleText({ own, levers }: Tuning, { settings, trial }: Setting): string {
  const sentences = movedBy(levers, settings).map(({ name, rule }) => rule(settings[name], trial.rules));
  const reveals = own.arm.bots && isOrderHidden(own.rules) && !isOrderHidden(trial.rules);
  return [
    ...(reveals ? ['Settle who goes first before deploying, and that player deploys first.'] : []),
    ...sentences,
  ].join(' ');
}

export function mendsTable({ own, mends }: Tuning, metrics: readonly string[], fileOf: (k: number) => string): Table {
  const rowOf = (name: string, { trial }: Pick<Setting, 'trial'>, file = ''): string[] => [
    name,
    ...metrics.map((metric) => cellText(trial, metric)),
    file,
  ];
  return {
    leading: true,
    rows: [
      ['Rule', ...metrics.map((metric) => headingFor(own, metric)), 'File'],
      rowOf('As it stands', { trial: own }),
      ...mends.map((mend, k) => rowOf(`Rule ${k + 1}`, mend, fileOf(k))),
    ],
  };
}

/** What the curve gives for each lever's longest steps, taken alone. */
export function leverSection({ own, levers, outlook }: Tuning, metric: string): Section {
  const endsOf = ({ now, values }: Lever) =>
    typeof now === 'number'
      ? [
          ...values.filter((value) => Number(value) < now).slice(0, 1),
          ...values.filter((value) => Number(value) > now).slice(-1),
        ]
      : values;
  const rows = levers
    .flatMap((lever) => endsOf(lever).map((value) => ({ name: lever.name, value })))
    .flatMap(({ name, value }) => {
      const figure = outlook.figure(metric, { [name]: value });
      return figure ? { ...figure, label: `${paramWords(name.replace('-', ' '))} ${valueText(value)}` } : [];
    })
    .sort((p, q) => q.value - p.value);
  const label = labelIn(own, metric);
  return {
    title: 'What each change would do by itself',
    text: `As it stands, ${label} is ${say(metric, own.estimate(metric))}. These figures come from one curve through all the games, so they are only a guide.`,
    charts: [{ title: capital(label), chart: { kind: 'intervals', rows, ...scaleOf(metric) } }],
  };
}
