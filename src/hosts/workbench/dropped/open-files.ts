// Sends each file where it belongs, and says what it was taken for. One that cannot be used changes nothing.

import { InputError, listed } from '../../../base/input/error.js';
import type { Source } from '../../../base/input/text.js';
import { PACK_FILE } from '../../../rules/pack/pack-file.js';
import { asOneStep } from '../work/history.js';
import { notice, type Offer } from '../work/notice.js';
import { leftBehind, openLink, openWork } from '../work/opening.js';
import { messageOf } from '../work/reading.js';
import { replace, work } from '../work/store.js';
import { view } from '../work/view.js';
import { MOST_COMPANIONS } from '../work/work.js';
import { takeAllScenarios } from './all-scenarios.js';
import { type Dropped, type Kind, kindOf, sortedOut } from './kinds.js';
import { change, PLACES, type Place } from './places.js';
import { addToMyScenarios, underSystem, withLists, workOf } from './scenarios.js';
import { sourceOf } from './source-of.js';
import { UnusedFile } from './unused-file.js';

const MOST_FILES = 40;

/** What else a sheet may have been meant for. */
const OTHERWISE: Partial<Record<Place, Place[]>> = {
  army: ['armyB', 'roster'],
  armyB: ['army'],
  roster: ['army'],
  terrain: ['box'],
};

/** What became of the files. */
class Receipt {
  readonly taken: string[] = [];
  readonly faults: string[] = [];
  readonly offers: Offer[] = [];
  /** What a scenario that was opened does without. */
  left = '';

  /** Says whether the file was taken. `take` may say more exactly what for. */
  attempt({ name }: Source, is: string, take: () => unknown): boolean {
    try {
      const took = take();
      this.taken.push(`${name} for ${typeof took === 'string' ? took : is}`);
      return true;
    } catch (error) {
      this.faults.push(`${name} was read as ${is}, but not used. ${messageOf(error)}`);
      if (error instanceof UnusedFile && this.offers.length === 0) this.offers.push(error.offer);
      return false;
    }
  }

  show(): void {
    const lines = [
      ...(this.taken.length > 0 ? [`Took ${listed(this.taken, 'and')}.`] : []),
      this.left,
      ...this.faults,
    ].filter(Boolean);
    if (lines.length > 0) notice.value = { text: lines.join('\n'), fault: this.faults.length > 0, offers: this.offers };
  }
}

/** The first scenario is opened, and the others are listed. With none, a system is for the scenario in hand. */
function takeScenarios(of: (kind: Kind) => Source[], receipt: Receipt): void {
  const [scenarios, [pack], lists] = [of('scenario'), of('pack'), of('list')];
  const [first, ...others] = [...of('system'), ...of('companion')];
  const companions = [...of('system'), ...of('companion'), ...lists];
  const roleOf = (one: Source): string => {
    if (lists.includes(one)) return 'a list that the scenario names';
    return of('system').includes(one) ? 'a game system' : "the system's roster";
  };
  let opened = false;
  if (companions.length > MOST_COMPANIONS) {
    receipt.faults.push(
      `Found ${companions.length} files of game systems and lists, expected at most ${MOST_COMPANIONS}.`,
    );
    return;
  }
  for (const scenario of scenarios) {
    const take = (): void => (opened ? addToMyScenarios : openWork)(workOf(scenario, pack, companions));
    if (receipt.attempt(scenario, opened ? 'another of My scenarios' : 'a scenario', take)) opened = true;
  }
  if (opened) receipt.taken.push(...companions.map((one) => `${one.name} for ${roleOf(one)}`));
  if (opened && pack) receipt.taken.push(`${PACK_FILE} for what its scenarios share`);
  if (scenarios.length > 0) return;
  if (pack) receipt.faults.push(`${PACK_FILE} is a pack's own file. Open it together with one of its scenarios.`);
  for (const list of lists) receipt.attempt(list, roleOf(list), () => change(withLists([list])));
  if (
    first &&
    receipt.attempt(first, `${roleOf(first)} to play this scenario under`, () => change(underSystem(first, others)))
  )
    receipt.taken.push(...others.map((one) => `${one.name} for ${roleOf(one)}`));
}

function takeEach(files: readonly Dropped[], receipt: Receipt): void {
  const of = (kind: Kind): Source[] => files.flatMap((one) => (one.kind === kind ? one.source : []));
  for (const source of of('all scenarios'))
    receipt.attempt(source, 'a set of scenarios', () => {
      const { took, faults } = takeAllScenarios(source);
      receipt.faults.push(...faults);
      view.value = 'My scenarios';
      return took;
    });
  const before = work.value;
  takeScenarios(of, receipt);
  for (const [place, { is, take }] of Object.entries(PLACES)) {
    const [source, ...spare] = of(place as Place);
    if (source) receipt.attempt(source, is, () => take(source));
    for (const { name } of spare) receipt.faults.push(`${name} was not used, since ${source.name} was read as ${is}.`);
  }
  if (of('scenario').length > 0) receipt.left = leftBehind(before);
}

/** Files that come together are undone together. */
function asOneDrop(files: readonly Dropped[], take: () => void): void {
  asOneStep(take, {
    what: `opening ${listed(
      files.map(({ source }) => source.name),
      'and',
    )}`,
  });
}

/** For a file whose kind is known. With `before`, the work first goes back to that. */
export function takeFile(source: Source, kind: Kind, before = work.value): void {
  const [files, receipt] = [[{ source, kind }], new Receipt()];
  asOneDrop(files, () => {
    replace(before);
    takeEach(files, receipt);
  });
  receipt.show();
}

/** `place` says where a file goes, if the user has. */
export async function openFiles(files: readonly File[], place?: Place): Promise<void> {
  const receipt = new Receipt();
  const dropped: Dropped[] = [];
  if (files.length > MOST_FILES) receipt.faults.push(`Found ${files.length} files, expected at most ${MOST_FILES}.`);
  else
    for (const file of files) {
      try {
        const source = await sourceOf(file);
        const kind = place ?? kindOf(source);
        if (kind !== 'link') dropped.push({ source, kind });
        else if (files.length > 1) throw new InputError(`${source.name} holds a link. Open it on its own.`);
        else if (await openLink(source.text)) receipt.taken.push(`${source.name} for a link`);
      } catch (error) {
        receipt.faults.push(messageOf(error));
      }
    }
  const [sorted, before] = [place ? dropped : sortedOut(dropped), work.value];
  if (sorted.length > 0) asOneDrop(sorted, () => takeEach(sorted, receipt));
  for (const kind of (!place && sorted.length === 1 && OTHERWISE[sorted[0].kind as Place]) || [])
    receipt.offers.push({ label: `It is ${PLACES[kind].is}`, take: () => takeFile(sorted[0].source, kind, before) });
  receipt.show();
}
