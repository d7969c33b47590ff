// Carries a job out on this machine: checks it, plays it on a pool, and writes the reports.
import { FieldError } from '../read/error.js';
import { type AnswerOf, answer, type Command } from '../report/answers.js';
import { commandLine } from '../report/command-line.js';
import { duration, plural } from '../report/figures.js';
import type { Plan, Runner } from '../run/plan.js';
import { tryOut } from '../run/prepare.js';
import { Lab } from '../study/lab.js';
import { checkWritable } from './disk.js';
import type { Order } from './jobs.js';
import type { CheckedOptions } from './options.js';
import { Pool } from './pool.js';
import { publish } from './publish.js';

const REPORTS = ['summary.csv', 'scores.csv', 'zones.csv', 'methods.csv', 'traces.jsonl', 'report.html', 'run.json'];
/** Fewer games than this are over before a forecast would be. */
const BRIEF = { battle: 50_000, scatter: 3_000_000 };
const PILOT_MILLISECONDS = 700;

/** Options that change no result, or that the arguments already give. */
const UNSAID = ['file', 'scenarios', 'variant', 'workers', 'out', 'trace', 'signal', 'onProgress', 'onWarning'];
const USUAL: Readonly<Record<string, unknown>> = { model: 'battle', seed: 'evenground', close: 1 };

function commandLineOf({ command, args }: Order, options: object): string {
  const said = Object.entries(options).filter(
    ([key, value]) => !UNSAID.includes(key) && !(key === 'scenario' && command !== 'results') && USUAL[key] !== value,
  );
  return commandLine(command === 'counts' || command === 'event' ? 'plan' : command, args, Object.fromEntries(said));
}

/** Seconds for so many games of arms like these, from a short trial. */
async function forecast(runner: Runner, sample: Plan, games: number): Promise<number> {
  for (let from = 0, count = 2; ; from += count, count *= 2) {
    const start = performance.now();
    await runner(sample, { from, to: from + count });
    const took = performance.now() - start;
    // The first tries pay for the workers' starting.
    if (took > PILOT_MILLISECONDS && count > 2) return (took * games) / (1000 * count * sample.arms.length);
  }
}

export async function conduct<Name extends Command>(
  order: Order<Name>,
  options: CheckedOptions,
): Promise<AnswerOf<Name> & { written: string[] }> {
  const { job } = order;
  const { out, trace, signal, onProgress, onWarning } = options;
  if (trace > 0 && out === undefined)
    throw new FieldError(['trace'], 'traces are written to a folder, so "out" must name one.');
  tryOut(job);
  if (out !== undefined) checkWritable(out, REPORTS);

  const pool = new Pool({ workers: Math.min(options.workers, job.games), signal, onWarning });
  const lab = new Lab(job, pool.run, {
    onProgress,
    async onWorkload(sample, games) {
      if (!onWarning || games < BRIEF[job.model]) return;
      const time = duration(await forecast(pool.run, sample, games));
      onWarning(
        `This is ${job.precision ? 'at most ' : ''}${plural(games, 'game')}, which will take about ${time}. Ctrl-C stops it.`,
      );
    },
  });
  const answered = await answer(order.command, lab).finally(() => pool.close());
  signal?.throwIfAborted();
  const written =
    out === undefined
      ? []
      : await publish(order, answered, {
          folder: out,
          trace,
          semicolons: options.semicolons,
          commandLine: commandLineOf(order, options),
          signal,
        });
  return { ...answered, written };
}
