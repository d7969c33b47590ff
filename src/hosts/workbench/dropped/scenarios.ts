// Takes in scenario files, with their pack's file and their system's.

import { readDocument } from '../../../base/input/document.js';
import { withValue } from '../../../base/input/edit.js';
import { InputError } from '../../../base/input/error.js';
import type { Source } from '../../../base/input/text.js';
import { findSystem } from '../../../commands/common/files.js';
import { type Pack, readPack } from '../../../rules/pack/pack-file.js';
import { wholeText, withShared } from '../../../rules/pack/sharing.js';
import { entryHolding, saveEntry } from '../kept/my-scenarios.js';
import { newId } from '../kept/storage.js';
import { OpenFiles } from '../work/files.js';
import { openWork, withScenario } from '../work/opening.js';
import { problemIn, problemText } from '../work/problem-words.js';
import { read } from '../work/reading.js';
import { work } from '../work/store.js';
import { view } from '../work/view.js';
import type { Work } from '../work/work.js';
import { namesList } from './named-lists.js';
import { UnusedFile } from './unused-file.js';

/** What a scenario shares with its pack is written into it, so that it can be edited, sent and downloaded alone. */
function standingAlone(source: Source, pack: Pack | undefined, companions: readonly Source[]): Source {
  if (!pack) return source;
  const given = readDocument(source);
  const whole = withShared(given, pack, (name) => findSystem(new OpenFiles(companions), name));
  return { ...source, text: wholeText(source.text, given.value, whole.value) };
}

export function workOf(scenario: Source, pack: Source | undefined, companions: Source[]): Work {
  const next = withScenario(standingAlone(scenario, pack && readPack(pack), companions), companions);
  const result = read(next);
  if (!('problems' in result)) return next;
  const mend = (): void => {
    openWork(next);
    view.value = 'Draw';
  };
  throw new UnusedFile(problemText(problemIn(next.scenario, result.problems[0])), {
    label: 'Mend it in the editor',
    take: mend,
  });
}

export function addToMyScenarios(next: Work): void {
  if (!entryHolding(next) && !saveEntry(newId(), next)) throw new InputError('This browser has no room to keep it.');
}

function renewed(files: readonly Source[], fresh: readonly Source[]): Source[] {
  return [...files.filter((old) => !fresh.some(({ name }) => name === old.name)), ...fresh];
}

/** The changes that put the scenario in hand under a system file, or renew files of the system that it is under. */
export function underSystem(file: Source, others: readonly Source[]): Partial<Work> {
  const { scenario, companions } = work.value;
  const fresh = [file, ...others];
  if (!companions.some(({ name }) => name === file.name))
    return {
      scenario: { ...scenario, text: withValue(scenario.text, ['system'], `./${file.name}`) },
      companions: renewed(
        companions.filter((old) => namesList(scenario, old)),
        fresh,
      ),
    };
  return { companions: renewed(companions, fresh) };
}

/** The changes that give the scenario in hand these lists. Lists that nothing names go, so that they do not pile up. */
export function withLists(lists: readonly Source[]): Partial<Work> {
  const { scenario, baseline = scenario, companions } = work.value;
  const isNamed = (file: Source): boolean =>
    [scenario, baseline, ...companions].some((one) => one.text.includes(file.name) || namesList(one, file));
  return { companions: renewed(companions.filter(isNamed), lists) };
}
