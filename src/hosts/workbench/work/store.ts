// The work in hand.

import { batch, computed, signal } from '@preact/signals';
import * as z from 'zod';
import { withLabels } from '../../../render/text/field-words.js';
import { newId } from '../kept/storage.js';
import { asOneStep, type Edit, future, past, type Step, undoable } from './history.js';
import { notice } from './notice.js';
import { problemIn, problemText } from './problem-words.js';
import { messageOf, PARTS, type Reading, read } from './reading.js';
import { freshWork, type Work, workSchema } from './work.js';

export const work = signal<Work>(freshWork());
/** Where in My scenarios the work is kept, once it is the user's own. */
export const entry = signal(newId());

export const inHandSchema = z.object({ work: workSchema, entry: z.string() });
export type InHand = z.infer<typeof inHandSchema>;

export const inHand = (): InHand => ({ work: work.value, entry: entry.value });

/** Takes up work without making a step of it. */
export function resume(next: InHand): void {
  batch(() => {
    work.value = next.work;
    entry.value = next.entry;
  });
}

const WORK = 'work';
const setInHand = undoable(WORK, inHandSchema, (next) => {
  const before = inHand();
  resume(next);
  return before;
});

const inHandOf = ({ of, value }: Edit): InHand | undefined => (of === WORK ? (value as InHand) : undefined);

/** The work that each of these steps would bring back to one entry. */
export function versionsIn(steps: readonly Step[], id: string): Work[] {
  return steps.flatMap(({ edits }) => edits.map(inHandOf)).flatMap((one) => (one?.entry === id ? one.work : []));
}

/** All that this tab did in one entry now belongs to another. */
export function moveSteps(from: string, to: string): void {
  const moved = (edit: Edit): Edit =>
    inHandOf(edit)?.entry === from ? { ...edit, value: { ...inHandOf(edit), entry: to } } : edit;
  batch(() => {
    for (const steps of [past, future])
      steps.value = steps.peek().map((step) => ({ ...step, edits: step.edits.map(moved) }));
    if (entry.peek() === from) entry.value = to;
  });
}

/** What is wrong with the work, each with its place in the text if it has one. */
export const placedProblems = computed(() => {
  const now = read(work.value);
  return 'problems' in now ? now.problems.map((said) => problemIn(work.value.scenario, said)) : [];
});

export const problems = computed(() => placedProblems.value.map(problemText));

/** The part of the work that is at fault, if that is not the text. */
export const faultyPart = computed(() => {
  const now = read(work.value);
  return 'problems' in now ? now.part : undefined;
});
export const blamed = computed(() => (faultyPart.value ? PARTS[faultyPart.value] : 'The text'));

/** A text with another id and another name has been pasted over this one, and is no edit of it. */
function isSameScenario(earlier: Work, now: Work): boolean {
  const [before, after] = [earlier, now].map(({ scenario }): string[] => scenario.text.match(/^(id|name):.*/gm) ?? []);
  return after.length === 0 || after.some((line) => before.includes(line));
}

let lastSound: InHand | undefined;

/** While the work has a problem, this scenario as it last could be read, if it ever could. */
export const ownReading = computed((): Reading | undefined => {
  const now = inHand();
  const found = read(now.work);
  if (!('problems' in found)) {
    lastSound = now;
    return found;
  }
  const earlier = [...versionsIn(past.peek(), now.entry), ...(lastSound?.entry === now.entry ? [lastSound.work] : [])];
  const sound = earlier.findLast((one) => isSameScenario(one, now.work) && !('problems' in read(one)));
  return sound && (read(sound) as Reading);
});

const STAND_IN = freshWork();

/** For the views of a scenario, which are on the page only while it has a reading of its own. */
export const reading = computed(() => ownReading.value ?? (read(STAND_IN) as Reading));

/** A complaint about the scenario in hand, for one who works by its sliders and forms. */
export function complaintOf(error: unknown, scenario = work.value.scenario): string {
  const said = typeof error === 'string' ? error : messageOf(error);
  return withLabels(problemIn(scenario, said).message, reading.value.rules.params);
}

/** Turns to other work, and leaves this entry as it is. */
export function turnTo(next: InHand): void {
  if (next.entry !== entry.value || JSON.stringify(next.work) !== JSON.stringify(work.value)) setInHand(next);
}

export function replace(next: Work, gesture?: string): void {
  asOneStep(() => turnTo({ work: next, entry: entry.value }), { gesture });
}

/** For the controls, which never break what could be read. Says whether the change was made. */
export function attempt(changes: () => Partial<Work>, gesture?: string): boolean {
  try {
    const next = { ...work.value, ...changes() };
    const result = read(next);
    if ('problems' in result && problems.value.length === 0) {
      notice.value = {
        text: `That change was not made. ${complaintOf(result.problems[0], next.scenario)}`,
        fault: true,
      };
      return false;
    }
    replace(next, gesture);
    return true;
  } catch (error) {
    notice.value = { text: complaintOf(error), fault: true };
    return false;
  }
}

export function withText(text: string): Partial<Work> {
  return { scenario: { ...work.value.scenario, text } };
}
