import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { FieldError } from '../read/error.js';
import { csvFiles } from '../report/csv.js';
import type { Engine } from '../run/engine.js';
import type { Plan } from '../run/plan.js';
import { tryOut } from '../run/prepare.js';
import { type RunResult, resultsOf } from '../run/results.js';
import type { Rules } from '../scenario/rules.js';
import { type Contents, checkWritable, writeAll } from './disk.js';
import type { Found } from './files.js';
import { type CheckedOptions, planFor } from './options.js';
import { VERSION } from './package.js';
import { Pool } from './pool.js';

const REPORTS = ['summary.csv', 'scores.csv', 'zones.csv', 'methods.csv', 'traces.jsonl', 'run.json'];

export interface Simulation {
  plan: Plan;
  rules: Rules[];
  result: RunResult;
  /** The reports that were written. */
  files: string[];
}

function* traceLines(
  engine: Engine,
  plan: Plan,
  scenarios: readonly Found[],
  games: number,
  folder: string,
): Iterable<string> {
  for (const [arm, { file, path }] of scenarios.entries()) {
    // A record names a scenario file by its path from the record.
    const scenario =
      path === undefined ? file.id : `./${relative(folder, path).split(sep).join('/')}`.replace(/^\.\/(?=\.\.\/)/, '');
    for (let game = 0; game < games; game++) {
      yield `${JSON.stringify({ format: 1, scenario, game, params: plan.arms[arm].settings, ...engine.trace(arm, game) })}\n`;
    }
  }
}

/** The reports that the folder's last run wrote. Only those may be taken away: other files there are the user's. */
function earlierReports(folder: string): string[] {
  try {
    const { files } = JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8'));
    return REPORTS.filter((name) => files.includes(name));
  } catch {
    return [];
  }
}

/** Checks everything, plays the games on a pool, and writes the reports if there is a folder for them. */
export async function simulate(options: CheckedOptions): Promise<Simulation> {
  const { games, close, out, trace, signal, onProgress, onWarning } = options;
  if (trace > 0 && out === undefined)
    throw new FieldError(['trace'], 'traces are written to a folder, so "out" must name one.');
  const { plan, scenarios } = planFor(options);
  const engine = tryOut(plan);
  if (out !== undefined) checkWritable(out, REPORTS);

  let played = 0;
  onProgress?.(played, games);
  const pool = new Pool({ workers: Math.min(options.workers, games), signal, onWarning });
  const tally = await pool
    .run(plan, { from: 0, to: games }, (batch) => {
      played += batch;
      onProgress?.(played, games);
    })
    .finally(() => pool.close());
  signal?.throwIfAborted();

  const rules = engine.arms.map((arm) => arm.rules);
  const result = resultsOf(plan, rules, tally, close);
  if (out === undefined) return { plan, rules, result, files: [] };

  const contents: Record<string, Contents> = csvFiles(result);
  if (trace > 0) contents['traces.jsonl'] = traceLines(engine, plan, scenarios, Math.min(trace, games), out);
  const files = [...Object.keys(contents), 'run.json'];
  const params = Object.fromEntries(
    rules.map((arm) => [arm.id, Object.fromEntries(arm.params.map(({ name, value }) => [name, value]))]),
  );
  contents['run.json'] =
    `${JSON.stringify({ format: 1, version: VERSION, games, close, trace, files, params, ...plan }, null, 2)}\n`;
  await writeAll(
    out,
    contents,
    earlierReports(out).filter((name) => !files.includes(name)),
    signal,
  );
  return { plan, rules, result, files };
}
