// The event as the organiser's studies take it.
import type { Source } from '../../../base/input/text.js';
import { MOST_PACK } from '../../../commands/common/event-options.js';
import type { Param, Settings } from '../../../rules/scenario/params.js';
import { catalogue } from '../built.js';
import { titleOf } from '../kept/my-scenarios.js';
import { CONTROL_LABELS } from './control-labels.js';
import { myScenarios } from './entries.js';
import { event, tableSchema } from './event.js';
import { asDownloaded } from './files.js';
import type { Given } from './invocation.js';
import { MINE } from './opening.js';
import { type Reading, read } from './reading.js';
import { entry } from './store.js';
import { wholeNumber } from './whole-number.js';
import { builtInId, type Work } from './work.js';

export const eventTables = (): number =>
  wholeNumber(CONTROL_LABELS.tables, event.value.tables.trim(), 1, MOST_PACK.tables);
export const eventRounds = (): number =>
  wholeNumber(CONTROL_LABELS.eventRounds, event.value.rounds.trim(), 1, MOST_PACK.rounds);

/** Those that `eventTerrain` and `eventSettings` read. */
export const TABLE_FIELDS = ['terrain', 'terrainUse', 'tables', 'size', 'bySystem'] as const;

/** The event's own terrain takes the place of the scenario's. */
export function eventTerrain(): Given {
  const { terrain, terrainUse } = event.value;
  if (!terrain || terrainUse === 'unused') return {};
  if (terrainUse === 'whole') return { terrain, layout: undefined };
  return { box: terrain, tables: eventTables(), terrain: undefined, layout: undefined };
}

export const eventTable = ({ scenario }: Reading) => event.value.bySystem[scenario.system.id] ?? tableSchema.parse({});

/** The first of the system's parameters for terrain, which says how much there is. */
export function amountOfTerrain({ scenario, rules }: Reading): Param | undefined {
  const name = Object.keys(scenario.system.params).find((key) => key.startsWith('terrain_'));
  return rules.params.find((param) => param.name === name);
}

/** What every round has in common. Each scenario keeps its own rounds, deployment and other rules. */
export function eventSettings(now: Reading): Settings {
  const { width, depth, amount } = eventTable(now);
  const terrain = amountOfTerrain(now);
  const size = event.value.size.replace(/[,\s]/g, '');
  const all = { width, depth, army_points: size, ...(terrain && { [terrain.name]: amount }) };
  return Object.fromEntries(
    Object.entries(all).flatMap(([name, typed]) => (typed.trim() ? [[name, typed.trim()]] : [])),
  );
}

/** The system and the packs that have scenarios for the event's game, which is that of the scenario in hand. */
export function listsFor({ scenario: { system } }: Reading): string[] {
  return [...catalogue.systemIds, ...catalogue.packIds].filter(
    (id) => catalogue.scenario(catalogue.scenarioIds(id)[0]).system.id === system.id,
  );
}

/** A scenario that a round may play. */
export interface Playable {
  /** As `openKey` takes it. */
  key: string;
  id: string;
  name: string;
  /** As a command takes it. */
  given: string | Source;
  /** For one of the user's own. */
  work?: Work;
}

export function oursCalled(id: string): Playable {
  return { key: id, id, name: catalogue.scenario(id).file.name ?? id, given: id };
}

function ownIn(now: Reading, { id, name, work }: { id: string; name: string; work: Work }): Playable[] {
  const found = read(work);
  if ('problems' in found || found.scenario.system.id !== now.scenario.system.id) return [];
  return [{ key: MINE + id, id: found.scenario.file.id, name, given: asDownloaded(work.scenario), work }];
}

/** Those of My scenarios that are of the event's game, in an order that editing them does not change. */
export function mineFor(now: Reading): Playable[] {
  return myScenarios.value
    .flatMap((kept) => ownIn(now, kept))
    .sort((p, q) => p.id.localeCompare(q.id) || p.key.localeCompare(q.key));
}

export function inHandFor(now: Reading): Playable {
  const { work } = now;
  const id = builtInId(work.scenario);
  if (id && work.companions.length === 0) return oursCalled(id);
  const unsaved = { id: entry.value, name: titleOf(work) ?? now.rules.name, work };
  return mineFor(now).find(({ key }) => key === MINE + entry.value) ?? ownIn(now, unsaved)[0];
}

/** The user's own come first. */
export function playableIn(now: Reading): Playable[] {
  const all = [
    ...mineFor(now),
    inHandFor(now),
    ...listsFor(now).flatMap((id) => catalogue.scenarioIds(id).map(oursCalled)),
  ];
  return all.filter(({ key }, k) => all.findLastIndex((one) => one.key === key) === k);
}
