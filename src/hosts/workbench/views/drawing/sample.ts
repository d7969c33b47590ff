// The table that is on show, what is chosen on it, and the way from a change of drawing to the text.

import { batch, computed, signal } from '@preact/signals';
import { keysFrom } from '../../../../base/random/stream.js';
import { plainLayout } from '../../../../game/scoring/layout.js';
import { generateTable } from '../../../../game/table/generate.js';
import { BY_CHANCE } from '../../../../game/table/picks.js';
import { ScenarioSetup } from '../../../../game/table/set-up.js';
import type { Rules } from '../../../../rules/scenario/rules.js';
import { Draft } from '../../drawing/draft.js';
import { type Handle, handlesOf } from '../../drawing/handles.js';
import type { Subject } from '../../drawing/parts.js';
import { attempt, entry, reading, withText } from '../../work/store.js';

export const tableNumber = signal(0);

/** Set up by chance, since the players' own picks would take a game. */
export function sampleOf(rules: Rules, seed: string, table: number) {
  const keys = keysFrom(seed);
  try {
    const { terrain } = generateTable(rules.table, keys.table, table);
    const setUp = new ScenarioSetup(rules, keys.setup);
    const { setup, layout } = setUp.setUp(table, rules.firstTurn ?? 0, terrain, [BY_CHANCE, BY_CHANCE]);
    return { terrain: setup.terrain, layout };
  } catch {
    // The games meet the same fault, and the results say what it is.
    return { terrain: [], layout: plainLayout(rules) };
  }
}

export const sample = computed(() => sampleOf(reading.value.rules, reading.value.work.seed, tableNumber.value));

export const handles = computed(() => handlesOf(reading.value.scenario, reading.value.rules, sample.value.layout));

/** The first handle that moves the whole of something. */
export const bodyOf = (subject: Subject, name?: string): Handle | undefined =>
  handles.value.find((one) => one.body && one.subject === subject && (name === undefined || one.of === name));

const choice = signal<{ entry?: string; subject?: Subject }>({});
/** A choice holds only in the scenario that it was made in. */
export const chosen = computed(() => (choice.value.entry === entry.value ? choice.value.subject : undefined));

export function choose(subject?: Subject): void {
  choice.value = { entry: entry.value, subject };
}

/** Makes one change, as one step to undo. */
export function redraw(change: (draft: Draft) => unknown): boolean {
  return attempt(() => {
    const draft = new Draft(reading.value.scenario);
    change(draft);
    return withText(draft.text);
  });
}

/** The same, and then what the change returns is chosen. */
export function redrawAndChoose(change: (draft: Draft) => Subject | undefined): void {
  batch(() => {
    let subject: Subject | undefined;
    const made = redraw((draft) => {
      subject = change(draft);
    });
    if (made) choose(subject);
  });
}
