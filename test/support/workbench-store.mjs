// Runs in a browser: the workbench's store with no page on it, and what a user can do to it and see of it.
import '../../src/hosts/workbench/jitless.js';
import '../../src/hosts/workbench/views/workbench.js';
import { openFiles } from '../../src/hosts/workbench/dropped/open-files.js';
import { withSheet } from '../../src/hosts/workbench/dropped/places.js';
import { backups } from '../../src/hosts/workbench/kept/backups.js';
import { entries } from '../../src/hosts/workbench/kept/my-scenarios.js';
import { keepWork, save } from '../../src/hosts/workbench/kept/saving.js';
import { followWork, look } from '../../src/hosts/workbench/play/live.js';
import { STUDIES } from '../../src/hosts/workbench/play/study.js';
import { bin, emptyBin, loadBin } from '../../src/hosts/workbench/work/bin.js';
import { copyEntry, deleteEntry, renameEntry } from '../../src/hosts/workbench/work/entries.js';
import { event } from '../../src/hosts/workbench/work/event.js';
import { fillForms } from '../../src/hosts/workbench/work/forms.js';
import { past, redo, undo } from '../../src/hosts/workbench/work/history.js';
import { openBuiltIn, openEntry, restoreBaseline } from '../../src/hosts/workbench/work/opening.js';
import { mappingForm, outlineOf } from '../../src/hosts/workbench/work/results-file.js';
import { attempt, entry, ownReading, replace, withText, work } from '../../src/hosts/workbench/work/store.js';
import { view } from '../../src/hosts/workbench/work/view.js';
import { playersOf } from '../../src/hosts/workbench/work/work.js';

const studyOf = (name) => STUDIES.find((study) => study.view === name);
const runOf = (name, id) => studyOf(name).runs.value.find((run) => run.id === id);

// The pause before a save passes only when the user pauses, so that a seed decides all that happens.
const { setTimeout: inRealTime } = window;
window.setTimeout = (then, delay) => inRealTime(then, delay > 100 ? 1e9 : delay);

window.user = {
  pause: save,
  undo,
  redo,
  openBuiltIn,
  openEntry,
  copyEntry,
  deleteEntry,
  renameEntry,
  restoreBaseline,
  fillForms,
  /** As an earlier visit left them, with nothing to undo. */
  startWith(forms) {
    fillForms(forms);
    past.value = [];
  },
  type: (text) => replace({ ...work.value, ...withText(text) }),
  set: (options) => attempt(() => options),
  clear: (sheet) => (sheet in event.value ? event.fill({ [sheet]: undefined }) : attempt(() => withSheet(sheet))),
  pin: () => attempt(() => ({ baseline: work.value.scenario, pinned: playersOf(work.value), pinnedHere: true })),
  unpin: () => attempt(() => ({ baseline: undefined, pinned: undefined, pinnedHere: undefined })),
  map: (value) => mappingForm.fill({ value, headings: outlineOf(event.value.results).headings.join() }),
  drop(on, name, text) {
    view.value = on;
    return openFiles([new File([text], name)]);
  },
  bringBack: (id) => bin.value.find((one) => one.id === id).bringBack(),
  emptyBin: () => emptyBin(bin.value),
  async ask(name, stopAtOnce) {
    const study = studyOf(name);
    const unsubscribe = study.chosen.subscribe(({ playing }) => playing && stopAtOnce && study.stop());
    await study.start();
    unsubscribe();
  },
  goOn: (name, id) => studyOf(name).play(runOf(name, id)),
  discard: (name, id) => studyOf(name).discard(runOf(name, id)),
  goBackTo: (name, id) => studyOf(name).goBackTo(runOf(name, id)),

  /** As when the user turns from the tab. Then waits for the browser to finish writing. */
  async leave() {
    save();
    await backups.change('nothing', () => undefined);
  },
  async see() {
    await loadBin();
    return JSON.stringify({
      work: work.value,
      entry: entry.value,
      event: event.value,
      mapping: mappingForm.value.value,
      mine: entries.value,
      bin: bin.value.map(({ id, file }) => ({ id, text: file?.text })),
      table: ownReading.value?.rules.id,
      figures: look.value?.trial.rules.id,
      runs: STUDIES.flatMap((study) =>
        study.runs.value.map((run) => ({
          study: study.view,
          id: run.id,
          finished: !run.unfinished,
          current: study.changedSince(run).length === 0,
        })),
      ),
    });
  },
};

keepWork();
followWork();
