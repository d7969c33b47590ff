import type { ParamValue } from '../rules/scenario/params.js';
import { type Axis, valueText } from '../sim/study/grid.js';
import type { Setting } from '../sim/study/setting.js';
import type { Table } from './report.js';
import { capital, heading } from './text/figures.js';
import { headingFor, paramWords } from './text/names.js';
import { cellText } from './text/no-verdict.js';

/** A varied parameter's value, as `param_NAME`. */
export type ParamColumns = Record<`param_${string}`, ParamValue>;

/** More rows than this are left to the page and the CSV file. */
export const MOST_ROWS = 40;

export const paramColumns = (axes: readonly Axis[]): string[] => axes.map(({ name }) => `param_${name}`);

export function paramCells({ settings }: Setting): ParamColumns {
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [`param_${name}`, value]));
}

export function settingsTable(axes: readonly Axis[], settings: readonly Setting[], metrics: readonly string[]): Table {
  const rows = settings.map(({ settings: at, trial }) => [
    ...axes.map(({ name }) => valueText(at[name])),
    ...metrics.map((metric) => (trial.unplayable ? 'unplayable' : cellText(trial, metric))),
  ]);
  const headed = (metric: string): string => {
    const [shared, another] = new Set(
      settings.map(({ trial }) => (trial.rules.hasSides ? headingFor(trial, metric) : '')),
    );
    return (!another && shared) || heading(metric);
  };
  return {
    rows: [[...axes.map(({ name }) => capital(paramWords(name))), ...metrics.map(headed)], ...rows],
    pageOnly: rows.length > MOST_ROWS,
  };
}
