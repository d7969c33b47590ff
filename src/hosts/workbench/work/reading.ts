// Turns the user's work into something to play, or into what is wrong with it.

import { readDocument } from '../../../base/input/document.js';
import { InputError } from '../../../base/input/error.js';
import type { Source } from '../../../base/input/text.js';
import { findSystem, readScenario } from '../../../commands/common/files.js';
import { warningsIn } from '../../../game/scoring/warnings.js';
import type { Loaded } from '../../../rules/scenario/catalogue.js';
import { problemsIn } from '../../../rules/scenario/problems.js';
import type { Rules } from '../../../rules/scenario/rules.js';
import { type Arm, rulesOf } from '../../../sim/plan/plan.js';
import { asDownloaded, OpenFiles } from './files.js';
import { type Invocation, liveInvocation } from './invocation.js';
import { inPageWords } from './page-words.js';
import { type Problem, problemIn } from './problem-words.js';
import type { Work } from './work.js';

export interface Reading {
  work: Work;
  scenario: Loaded;
  baseline?: Loaded;
  rules: Rules;
  armies: Arm['armies'];
  /** A run of the scenario, or its comparison with the baseline. */
  invocation: Invocation;
  /** The same for any two readings whose games and reports are the same. */
  key: string;
}

/** What the work may have beside its text, each after those that it depends on. */
export const PARTS = {
  roster: 'The roster',
  army: "Side a's army",
  armyB: "Side b's army",
  terrain: 'The terrain',
  layout: 'The layout',
  baseline: 'The baseline',
};
type Part = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as Part[];

export interface Unreadable {
  problems: string[];
  /** What is at fault, if not the text. */
  part?: Part;
}

export function load(work: Work, source: Source): Loaded {
  return readScenario(new OpenFiles(work.companions), source.name, asDownloaded(source));
}

function allProblems(work: Work, first: string): string[] {
  try {
    const { problems } = problemsIn(readDocument(work.scenario), (name) =>
      findSystem(new OpenFiles(work.companions), name),
    );
    return problems.length > 0 ? problems : [first];
  } catch {
    return [first];
  }
}

export function messageOf(error: unknown): string {
  return error instanceof InputError
    ? inPageWords(error.wording)
    : `Evenground itself failed; your work is not at fault: ${error}`;
}

/** What `act` gives, or its complaint about the input. */
export function tried<Result>(act: () => Result): Result | InputError {
  try {
    return act();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

const readings = new WeakMap<Work, Reading | Unreadable>();

/** The last part is at fault if all is well without it. Otherwise the fault lies before it. */
function blame(work: Work, problem: string): Unreadable {
  const part = PART_NAMES.findLast((key) => work[key] !== undefined);
  if (!part) return { problems: allProblems(work, problem) };
  const without = readAfresh({ ...work, [part]: undefined });
  return 'problems' in without ? without : { problems: [`${PARTS[part]}: ${problem}`], part };
}

function readAfresh(work: Work): Reading | Unreadable {
  try {
    const scenario = load(work, work.scenario);
    const baseline = work.baseline && load(work, work.baseline);
    const invocation = liveInvocation({ work, scenario, baseline });
    const { job } = invocation;
    const arm = job.arms[job.arms.length - 1];
    return {
      work,
      scenario,
      baseline,
      rules: rulesOf(job, arm),
      armies: arm.armies,
      invocation,
      key: JSON.stringify([job, invocation.passedOver]),
    };
  } catch (error) {
    return blame(work, messageOf(error));
  }
}

export function read(work: Work): Reading | Unreadable {
  const reading = readings.get(work) ?? readAfresh(work);
  readings.set(work, reading);
  return reading;
}

export function warningsOf({ scenario, work }: Reading): Problem[] {
  try {
    return warningsIn(scenario).map(({ path, message }) =>
      problemIn(work.scenario, `${scenario.locate(path)}: ${message}`),
    );
  } catch (error) {
    return [{ message: messageOf(error) }];
  }
}
