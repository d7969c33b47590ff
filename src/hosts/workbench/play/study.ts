// A study that is asked for, such as a sweep. It runs on while the work changes, and goes on after a reload.

import { batch, computed, signal } from '@preact/signals';
import * as z from 'zod';
import { InputError } from '../../../base/input/error.js';
import type { Simulation } from '../../../commands/common/command.js';
import { markedPartial } from '../../../commands/common/partial.js';
import { markedPassedOver } from '../../../commands/common/passed-over.js';
import { migrateRun } from '../../../migrations/workbench.js';
import { Interrupted } from '../../../sim/plan/plan.js';
import { Lab } from '../../../sim/study/lab.js';
import { ENGINE } from '../built.js';
import { Records } from '../kept/records.js';
import { remembered } from '../kept/remembered.js';
import { keptAnswer, type Run } from '../kept/runs.js';
import { newId } from '../kept/storage.js';
import { type Filling, fillForms } from '../work/forms.js';
import { asOneStep, undoable } from '../work/history.js';
import { studyInvocation } from '../work/invocation.js';
import { notice } from '../work/notice.js';
import { openWork } from '../work/opening.js';
import { inPageWords } from '../work/page-words.js';
import { type Reading, read, tried } from '../work/reading.js';
import { blamed, complaintOf, entry, reading, work } from '../work/store.js';
import { goTo, type ViewName, view } from '../work/view.js';
import { canonical, sameWork, type Work } from '../work/work.js';
import { markPlaying } from './locks.js';
import { changesBetween, inputsOf, OTHER_VERSION, type Question } from './question.js';
import { detailsOf } from './titles.js';
import { runnerUntil } from './workers.js';

/** Of each study, before the oldest go to the bin. They are counted apart, so that a stopped run never costs a finished one. */
const MOST_LISTED = { finished: 12, unfinished: 3 };
const SAVE_MILLISECONDS = 1000;

export interface Progress {
  played: number;
  /** Absent for a study that stops by itself. */
  expected?: number;
  gamesASecond?: number;
}

interface Asking {
  view: ViewName;
  command: Simulation;
  /** Throws an `InputError` if the form cannot be read. */
  ask(now: Reading): Question;
  /** The fields that it asks from. */
  forms(): Filling;
  /** The work without what was changed on a run's own advice, since that does not outdate it. */
  unadvised?(run: Run, now: Work): Work;
}

export const STUDIES: Study[] = [];

export class Study {
  readonly view: ViewName;
  private readonly records: Records<Run>;
  private readonly latestFirst = computed(() => this.records.items.value.toSorted((p, q) => q.started - p.started));
  readonly runs = computed(() => this.latestFirst.value.filter((run) => !run.binned));
  readonly binned = computed(() => this.latestFirst.value.filter((run) => run.binned));
  readonly progress = signal<Progress | undefined>(undefined);
  /** What the command says before it plays. */
  readonly warnings = signal<readonly string[]>([]);
  private readonly refusal = signal<{ text: string; of: string } | undefined>(undefined);
  /** Why it could not be played, for as long as the question is the same. */
  readonly fault = computed(() => (this.refusal.value?.of === this.asked() ? this.refusal.value?.text : undefined));
  /** Whether the browser has refused to keep a run. */
  readonly unkept;
  /** The run that this tab last started or picked, and the entry that was open then. */
  readonly chosen;
  private readonly move;
  private moving?: Promise<void>;
  private controller = new AbortController();

  constructor(
    name: string,
    private readonly asking: Asking,
  ) {
    const schema = z.object({ run: z.string(), entry: z.string(), playing: z.boolean() });
    this.view = asking.view;
    this.chosen = remembered(`${name}-run`, schema, { run: '', entry: '', playing: false });
    this.records = new Records<Run>(name, 'runs', migrateRun);
    this.unkept = this.records.refused;
    this.move = undoable(`${name} run`, z.enum(['list', 'bin', 'bin if stopped']), (to, id) => {
      // Another tab may have finished it since this one showed it as stopped.
      const stays = (old: Run): boolean => to === 'bin if stopped' && !old.unfinished;
      const binned = to === 'list' ? undefined : Date.now();
      this.moving = this.records.change(id, (old) => old && (stays(old) ? old : { ...old, binned }));
      return to !== 'list' ? 'list' : this.records.find(id)?.unfinished ? 'bin if stopped' : 'bin';
    });
    STUDIES.push(this);
    if (this.chosen.value.playing) void this.resume();
  }

  load(): Promise<void> {
    return this.records.load();
  }

  choose(run: Run, playing = false): void {
    this.chosen.value = { run: run.id, entry: entry.peek(), playing };
  }

  /** In words, all that a run was made from that is now otherwise. With none, asking again would give the same answer. */
  changedSince(run: Run): string[] {
    return this.changesTo(run, this.asking.unadvised?.(run, work.value) ?? work.value);
  }

  /** Fills in the forms as they were for a run, and if that is not enough, opens its work too. */
  goBackTo(run: Run): void {
    const both = (): void => {
      fillForms(run.forms ?? {});
      if (this.changedSince(run).length > 0 && !sameWork(run.work, work.value)) openWork(run.work);
    };
    asOneStep(both, { what: `going back to "${run.title}"` });
    this.choose(run);
  }

  /** A question that cannot be asked leaves all else as it was. */
  async start(): Promise<void> {
    if (this.progress.value) return;
    const of = this.asked();
    try {
      const { work } = reading.value;
      const question = this.asking.ask(reading.value);
      const { title, given, companions = work.companions } = question;
      const [forms, inputs] = [this.asking.forms(), inputsOf(work, question)];
      const asked = { title, details: detailsOf(reading.value, question), work, entry: entry.value, forms, inputs };
      this.progress.value = { played: 0 };
      const invocation = await studyInvocation(this.asking.command, { ...work, companions }, given);
      await this.play({ format: 1, id: newId(), started: Date.now(), ...asked, invocation });
    } catch (error) {
      batch(() => {
        this.progress.value = undefined;
        this.refusal.value = { text: complaintOf(error), of };
      });
    }
  }

  /** Opens its view, and asks unless the answer is already there. */
  async show(): Promise<void> {
    goTo(this.view);
    await this.load();
    const known = this.runs.value.find((run) => !run.unfinished && this.changesTo(run, work.value).length === 0);
    if (known) this.choose(known);
    else await this.start();
  }

  stop(): void {
    this.controller.abort();
  }

  /** Plays the games that a run lacks. Those of another engine are played again. */
  async play(given: Run): Promise<void> {
    const { answer: _, binned: __, unfinished: sofar, ...run } = given;
    const unfinished = sofar?.engine === ENGINE ? sofar : { journal: {}, engine: ENGINE, played: 0 };
    const [{ command }, { job, passedOver }] = [this.asking, run.invocation];
    const [start, before] = [performance.now(), unfinished.played];
    const openEnded = command.stopsByItself || 'untilSettled' in job;
    let saved = start;
    const onProgress = (played: number, expected: number): void => {
      // Until then it is only reading its journal.
      if (played < before) return;
      const now = performance.now();
      unfinished.played = played;
      const gamesASecond = now - start > 1000 ? (1000 * (played - before)) / (now - start) : undefined;
      this.progress.value = { played, ...(!openEnded && { expected, gamesASecond }) };
      if (now - saved < SAVE_MILLISECONDS) return;
      saved = now;
      void this.keep({ ...run, unfinished });
    };
    this.controller = new AbortController();
    const lab = new Lab(job, runnerUntil(this.controller.signal, unfinished.journal), { onProgress });
    const unmark = markPlaying(run.id);
    this.refusal.value = undefined;
    this.progress.value = { played: before };
    await this.load();
    await this.keep({ ...run, unfinished });
    this.choose(run, true);
    try {
      const steps = await command.load();
      this.warnings.value = steps.warnings?.(job).map(inPageWords) ?? [];
      const found = markedPassedOver(await steps.answer(lab, job), passedOver);
      const answer = keptAnswer(lab.partial ? markedPartial(found) : found);
      await this.keep({ ...run, answer, ...(lab.partial && { unfinished }) });
    } catch (error) {
      if (error instanceof Interrupted) await this.keep({ ...run, unfinished });
      else {
        this.refusal.value = { text: complaintOf(error), of: this.asked() };
        await (sofar ? this.keep(given) : this.records.change(run.id, () => undefined));
      }
    }
    await unmark();
    this.binOldest(run);
    batch(() => {
      this.chosen.value = { ...this.chosen.value, run: run.id, playing: false };
      this.progress.value = undefined;
    });
  }

  /** Puts a stopped run in the bin. */
  async discard(run: Run): Promise<void> {
    asOneStep(() => this.move('bin if stopped', run.id), { what: `discarding "${run.title}"` });
    await this.moving;
    notice.value = {
      text: this.records.find(run.id)?.binned
        ? 'The stopped run is in the bin, under My scenarios.'
        : 'Another tab has finished that run, so it is kept.',
    };
  }

  bringBack(run: Run): void {
    asOneStep(() => this.move('list', run.id), { what: `bringing back "${run.title}"` });
    this.choose(run);
    view.value = this.view;
  }

  erase({ id }: Run): Promise<void> {
    return this.records.change(id, (old) => (old?.binned ? undefined : old));
  }

  private changesTo(run: Run, later: Work): string[] {
    if (!run.inputs) return [OTHER_VERSION];
    const now = read(later);
    if ('problems' in now) return [blamed.value.toLowerCase()];
    const question = tried(() => this.asking.ask(now));
    return question instanceof InputError ? ['the form'] : changesBetween(run.inputs, inputsOf(now.work, question));
  }

  private asked(): string {
    return canonical([this.asking.forms(), work.value]);
  }

  private async resume(): Promise<void> {
    this.progress.value = { played: 0 };
    await this.load();
    const run = this.records.find(this.chosen.value.run);
    if (run?.unfinished) return this.play(run);
    this.chosen.value = { ...this.chosen.value, playing: false };
    this.progress.value = undefined;
  }

  /** Part of a run never takes the place of the whole, which another tab may have played. */
  private keep(run: Run): Promise<void> {
    return this.records.change(run.id, (old) => (old && !old.unfinished && run.unfinished ? old : run));
  }

  private binOldest({ id }: Run): void {
    const stopped = this.records.find(id)?.unfinished !== undefined;
    const alike = this.runs.value.filter((one) => one.id !== id && (one.unfinished !== undefined) === stopped);
    for (const old of alike.slice(MOST_LISTED[stopped ? 'unfinished' : 'finished'] - 1))
      void this.records.change(old.id, (stored) => stored && { ...stored, binned: Date.now() });
  }
}
