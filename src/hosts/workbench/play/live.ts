// The run that follows the work: it starts again at each change, and shows its figures as they come.
import { computed, effect, signal } from '@preact/signals';
import { markedPartial } from '../../../commands/common/partial.js';
import { markedPassedOver } from '../../../commands/common/passed-over.js';
import { compareAnswer } from '../../../commands/compare/report.js';
import { csvFiles, runAnswer } from '../../../commands/run/report.js';
import { resultsOf } from '../../../commands/run/study.js';
import type { Answer } from '../../../render/report.js';
import { Lab, looksUpTo, type Trial } from '../../../sim/study/lab.js';
import type { Invocation } from '../work/invocation.js';
import { messageOf } from '../work/reading.js';
import { entry, ownReading, reading } from '../work/store.js';
import { runnerUntil } from './workers.js';

const FIRST_LOOK = 12;
const GROWTH = 1.3;

export interface Look {
  /** That of the reading whose games these are. */
  key: string;
  lab: Lab;
  trial: Trial;
  games: number;
  passedOver: readonly string[];
}

/** A scenario's last figures stay until its next ones come, so that nothing flickers during a drag. */
export const look = signal<Look | undefined>(undefined);
export const failure = signal<string | undefined>(undefined);

const key = computed(() => ownReading.value?.key);
export const current = computed(() => (look.value?.key === key.value ? look.value : undefined));
export const finished = computed(() => current.value?.games === reading.value.work.games);

async function stream(ofKey: string, { job, passedOver }: Invocation, signal: AbortSignal): Promise<void> {
  const lab = new Lab(job, runnerUntil(signal));
  const [arm, base] = job.arms.map((one) => ({ ...one, sketched: true })).reverse();
  const trial = lab.trial(arm, base);
  for (const games of looksUpTo(job.games, GROWTH, FIRST_LOOK)) {
    await lab.play([trial], games);
    look.value = { key: ofKey, lab, trial, games, passedOver };
  }
}

export function followWork(): void {
  const id = computed(() => ownReading.value && `${entry.value} ${ownReading.value.rules.id}`);
  id.subscribe(() => {
    if (!current.value) look.value = undefined;
  });
  effect(() => {
    const controller = new AbortController();
    failure.value = undefined;
    if (key.value === undefined) return;
    stream(key.value, reading.peek().invocation, controller.signal).catch((error) => {
      if (!controller.signal.aborted) failure.value = messageOf(error);
    });
    return () => controller.abort();
  });
}

/** With a baseline it is the comparison, along with the files of a run of the scenario itself. */
export function answerOf({ lab, trial, passedOver }: Look): Answer {
  const compared = trial.base && compareAnswer(lab, trial);
  const answer = compared
    ? { ...compared, files: { ...csvFiles(resultsOf([trial])), ...compared.files } }
    : runAnswer(lab, [trial]);
  return markedPassedOver(trial.games < lab.job.games ? markedPartial(answer) : answer, passedOver);
}
