// Saves the work as it changes: in its entry of My scenarios, and with its undo steps for this tab's next reload.
import { effect } from '@preact/signals';
import { download } from '../downloads.js';
import { entry, moveSteps, notice, past, resume, type Step, work } from '../work/store.js';
import { builtInId, sameWork } from '../work/work.js';
import { entryOf, followOtherTabs, saveEntry } from './my-scenarios.js';
import { stepsSchema } from './steps.js';
import { keep, newId, stored } from './storage.js';
import { stepsTakenOver } from './take-over.js';

const KEY = 'evenground-steps';
const KEPT_UNDOS = 30;
const PAUSE_MILLISECONDS = 400;

/** The entry as this tab found it, or last left it. If it now holds anything else, another tab has changed it. */
let known: Step;
let unsaved: Step | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function saveScenario(step: Step): void {
  const there = entryOf(step.entry);
  if (there ? sameWork(there.work, step.work) || step.work === known.work : builtInId(step.work.scenario)) {
    known = step;
    return;
  }
  const contested = there && !sameWork(there.work, known.work);
  const id = contested ? newId() : step.entry;
  if (!saveEntry(id, step.work, contested && there.follows === undefined ? there.name : undefined)) {
    notice.value = {
      text: 'This browser will not keep your work, or has no more room. Download the scenario before you leave.',
      fault: true,
      offers: [{ label: 'Download it', take: () => download(step.work.scenario) }],
    };
    return;
  }
  known = { ...step, entry: id };
  if (!contested) return;
  moveSteps(step.entry, id);
  notice.value = {
    text: `"${there.name}" was changed in another tab, so this tab's work is kept beside it, as "${entryOf(id)?.name}".`,
  };
}

function saveSteps(): void {
  const now = { work: work.peek(), entry: entry.peek() };
  [KEPT_UNDOS, 1].some((undos) =>
    keep('sessionStorage', KEY, { format: 1, steps: [...past.peek().slice(-undos), now] }),
  );
  // For a new tab to start from.
  keep('localStorage', KEY, { format: 1, steps: [now] });
}

/** Saves at once whatever is waiting to be. */
export function save(): void {
  const step = unsaved;
  clearTimeout(timer);
  [timer, unsaved] = [undefined, undefined];
  if (!step) return;
  saveScenario(step);
  saveSteps();
}

export function keepWork(): void {
  const takenOver = stepsTakenOver();
  const steps =
    takenOver ?? (stored('sessionStorage', KEY, stepsSchema) ?? stored('localStorage', KEY, stepsSchema))?.steps;
  if (steps) resume(steps);
  known = { work: work.value, entry: entry.value };
  // Even a tab that is only looked at comes back from a reload as it was, whatever other tabs do.
  if (takenOver) saveSteps();
  else keep('sessionStorage', KEY, { format: 1, steps: steps ?? [known] });
  let seen = work.value;
  effect(() => {
    const now = { work: work.value, entry: entry.value };
    if (now.entry !== known.entry) {
      save();
      known = now;
    } else if (now.work === seen) return;
    seen = now.work;
    unsaved = now;
    timer ??= setTimeout(save, known === now ? 0 : PAUSE_MILLISECONDS);
  });
  addEventListener('pagehide', save);
  // A phone may close a page that is out of sight without telling it.
  document.addEventListener('visibilitychange', save);
  followOtherTabs();
}
