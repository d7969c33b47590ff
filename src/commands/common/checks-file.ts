import * as z from 'zod';
import { check, format, keys } from '../../base/input/check.js';
import { readDocument } from '../../base/input/document.js';
import { FieldError, InputError, located } from '../../base/input/error.js';
import type { Source } from '../../base/input/text.js';
import type { Settings } from '../../rules/scenario/params.js';
import { figureFor, findMetric, type MetricGoal, parseGoal, reading } from '../../sim/study/goal.js';

export const checksSchema = keys({
  format: format.optional(),
  scenarios: z.array(z.string()).max(100).optional(),
  set: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])).optional(),
  expect: z
    .array(z.union([z.string(), z.record(z.string(), z.union([z.string(), z.array(z.string())]))]))
    .min(1)
    .max(1000),
});

export interface Checks {
  /** Ids, or paths from the file. */
  scenarios: string[];
  set: Settings;
  expectations: MetricGoal[];
}

export function readChecks(source: Source): Checks {
  const document = readDocument(source);
  return located(document, () => {
    const { scenarios = [], set = {}, expect } = check(checksSchema, document.value);
    const expectations = expect.flatMap((entry, k) => {
      // YAML reads "my-scenario: draw_rate <= 0.1" as a key with a value, and a scenario may have a list under it.
      const texts =
        typeof entry === 'string'
          ? [entry]
          : Object.entries(entry).flatMap(([id, goals]) => [goals].flat().map((goal) => `${id}: ${goal}`));
      try {
        return texts.map((text) => parseGoal(text, 'expectation'));
      } catch (error) {
        throw error instanceof InputError ? new FieldError(['expect', k], error.message) : error;
      }
    });
    return { scenarios, set, expectations };
  });
}

/** Such as `first_share=0.02`, with a scenario in front if it is for that one alone. */
export function parseTolerance(text: string): MetricGoal {
  return reading('tolerance', text, () => {
    const [, scenario, name, figure] = /^\s*(?:([\w-]+)\s*:)?([^=]+)=(.+)$/.exec(text) ?? [];
    if (!figure) throw new InputError('expected a metric and how far it may drift, such as first_share=0.02.');
    const metric = findMetric(name);
    const within = figureFor(metric, figure);
    if (within < 0) throw new InputError('expected 0 or more.');
    if (metric.kind === 'shape')
      throw new InputError(`${metric.name} has no value in one game, so it has no paired difference.`);
    return { ...(scenario && { scenario }), metric: metric.name, low: -within, high: within };
  });
}
