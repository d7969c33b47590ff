// Where each kind of sheet goes.

import { InputError } from '../../../base/input/error.js';
import type { Source } from '../../../base/input/text.js';
import { readCollection } from '../../../game/table/terrain-file.js';
import { readPointsTable } from '../../../sim/study/points-table.js';
import { event } from '../work/event.js';
import { problemAndRemedy } from '../work/page-words.js';
import { PARTS, read } from '../work/reading.js';
import { gamesFoundIn, outlineOf } from '../work/results-file.js';
import { ownReading, replace, work } from '../work/store.js';
import { isOrganising, view } from '../work/view.js';
import { SHEETS, type Sheet, type Work } from '../work/work.js';
import { UnusedFile } from './unused-file.js';

/** The changes that give the work a sheet or a style, or take one away, along with whatever that rules out. */
export function withSheet(key: Sheet, value: Work[Sheet]): Partial<Work> {
  const others = SHEETS.filter((sheet) => sheet !== key).map((sheet) => work.value[sheet]);
  // The command line reads them all from one folder.
  const clashes = typeof value === 'object' && others.some((one) => typeof one === 'object' && one.name === value.name);
  const ruledOut = { armyB: { matchup: 'mixed' }, terrain: { layout: undefined }, layout: { terrain: undefined } };
  return {
    ...(value !== undefined && { roster: {}, army: {}, ...ruledOut }[key]),
    [key]: clashes ? { ...value, name: `${key}-${value.name}` } : value,
  } as Partial<Work>;
}

/** They are tried on the last work that could be read, so that a fault elsewhere neither bars a file nor hides its own. */
export function change(changes: Partial<Work>): void {
  const result = read({ ...(ownReading.value?.work ?? work.value), ...changes });
  if ('problems' in result)
    throw new InputError(result.problems[0].replace(`${result.part && PARTS[result.part]}: `, ''));
  replace({ ...work.value, ...changes });
}

/** A sheet that cannot be read yet may only need its columns named, but it displaces a good one only if the user says so. */
function takeResults(results: Source): void {
  const take = (): void => {
    view.value = 'Real results';
    event.fill({ results });
  };
  const [found, inUse] = [gamesFoundIn(results), event.value.results];
  if (found instanceof InputError) {
    if (outlineOf(results).rows === 0)
      throw new InputError(`${results.name}: found no games, expected a row for each under the headings.`);
    if (inUse && !(gamesFoundIn(inUse) instanceof InputError))
      throw new UnusedFile(`${problemAndRemedy(found.wording).problem} ${inUse.name} is still in use.`, {
        label: 'Use it, and say how to read it',
        take,
      });
  }
  take();
}

function showEvent(): void {
  if (!isOrganising() || view.value === 'My scenarios') view.value = 'Set up';
}

interface Destination {
  /** What the file is taken for. */
  is: string;
  /** Throws an `InputError` if it will not do. */
  take(source: Source): void;
}

const inWork = (key: Sheet, is: string): Destination => ({ is, take: (source) => change(withSheet(key, source)) });

/** In the order in which they are taken, since an army may name units of the roster. */
export const PLACES = {
  roster: inWork('roster', 'a roster'),
  army: inWork('army', "side a's army"),
  armyB: inWork('armyB', "side b's army"),
  terrain: inWork('terrain', 'terrain to make each table from'),
  layout: inWork('layout', 'one layout for every game'),
  box: {
    is: "the event's whole terrain",
    take(terrain) {
      readCollection(terrain);
      showEvent();
      event.fill({ terrain, terrainUse: 'shared' });
    },
  },
  points: {
    is: "the event's tournament points",
    take(pointsTable) {
      readPointsTable(pointsTable);
      showEvent();
      event.fill({ pointsTable });
    },
  },
  results: { is: "an event's real results", take: takeResults },
} satisfies Record<string, Destination>;

export type Place = keyof typeof PLACES;
