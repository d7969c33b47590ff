// What the workbench puts in a link, and keeps in a browser.
import { changedAt } from './changed-at.js';
import { migratePlan } from './plan.js';

/** 0.1.0 pinned no players, and played the baseline with the scenario's. */
export function migrateWork(found: unknown): unknown {
  return changedAt(found, [], (work) => {
    const { baseline, pinned, bots, army, armyB, terrain, layout } = work;
    return baseline && pinned === undefined ? { ...work, pinned: { bots, army, armyB, terrain, layout } } : work;
  });
}

/** Under this, 0.1.0 kept one piece of work and its undo steps, with no list of scenarios. */
export const RETIRED_KEY = 'evenground-workbench';

interface Scenario {
  name: string;
  text: string;
}

/** What lies under that key, as steps. Those that worked on one scenario share an entry. */
export function migrateSteps(found: unknown, isBuiltIn: (scenario: Scenario) => boolean): unknown {
  return changedAt(found, [], ({ format, work, past }) => {
    if (!Array.isArray(past)) return found;
    const works = [...past, work];
    const scenarios = works.map((one): Scenario => ({ name: '', text: '', ...Object(one).scenario }));
    // Another file, or a built-in scenario picked afresh, ended the work on the one before.
    const starts = scenarios.map((scenario, k) => {
      const before = scenarios[k - 1];
      return scenario.name !== before?.name || (isBuiltIn(scenario) && !isBuiltIn(before));
    });
    return { format, steps: works.map((one, k) => ({ work: one, entry: String(starts.lastIndexOf(true, k)) })) };
  });
}

/** 0.2.0 could undo only changes to the work, so it kept a list of that, which ended with the work in hand. */
export function migrateHistory(found: unknown): unknown {
  return changedAt(found, [], ({ format, steps }) => {
    if (!Array.isArray(steps)) return found;
    const past = steps.slice(0, -1).map((value) => ({ edits: [{ of: 'work', id: '', value }] }));
    return { format, now: steps.at(-1), past };
  });
}

/** A study's run holds its plan, which is compiled again when the run is resumed or shown. */
export function migrateRun(found: unknown): unknown {
  return changedAt(found, ['invocation', 'job'], migratePlan);
}

/** 0.2.0 kept an event's army size in the form of its rounds, and its amount of terrain in that of its counts. */
export function migrateEvent(event: unknown, rounds: unknown, counts: unknown): unknown {
  const [{ size }, { bySystem = {} }] = [Object(rounds), Object(counts)];
  const hasAmount = Object.values(Object(bySystem)).some((fields) => Object(fields).amount);
  return 'bySystem' in Object(event) || !(size || hasAmount) ? event : { ...Object(event), size, bySystem };
}
