// Who is held in reserve, when they arrive and where.
import { InputError } from '../../../base/input/error.js';
import { EDGES, type Reserves } from '../../../rules/scenario/reserves.js';
import type { ReservesEntry } from '../../../rules/scenario/reserves-schema.js';
import type { PlayerName } from '../../../rules/scenario/vocabulary.js';
import type { Draft } from './draft.js';
import { relabelParams } from './names.js';
import { playerWords } from './params.js';

const USUAL_SHARE = 0.3;

/** The words for several edges, the widest first. */
const EDGE_GROUPS: Readonly<Record<string, readonly string[]>> = { any: EDGES, flanks: ['left', 'right'] };

/** In `enter`, these mean no zone. */
export const ENTRANCE_WORDS: readonly string[] = [...EDGES, 'anywhere', ...Object.keys(EDGE_GROUPS)];

const entryAt = ({ file }: Draft, index: number): ReservesEntry => file.reserves?.[index] as ReservesEntry;

/** For side b, or for side a if only side b has some. */
export function addReserves(draft: Draft): void {
  const { reserves = [] } = draft.file;
  const side = reserves.length > 0 && reserves.every((entry) => entry.side === 'b') ? 'a' : 'b';
  const share = draft.declare(playerWords(draft.file, side), 'reserves', USUAL_SHARE);
  draft.file.reserves = [...reserves, { side, share, from_round: 2 }];
}

export function removeReserves({ file }: Draft, index: number): void {
  file.reserves?.splice(index, 1);
}

/** With no `side`, both hold them back. */
export function setReservesSide(draft: Draft, index: number, side?: PlayerName): void {
  const entry = entryAt(draft, index);
  const [before, after] = [entry.side, side].map((one) => playerWords(draft.file, one));
  entry.side = side;
  relabelParams(draft, before, after, [String(entry.share)]);
}

export function setShare(draft: Draft, index: number, share: number): void {
  const entry = entryAt(draft, index);
  entry.share = draft.figure(playerWords(draft.file, entry.side), 'reserves', entry.share, share);
}

/** With no roll, they all arrive in their first round, so there is no latest one. */
export function setArrival(draft: Draft, index: number, key: 'from_round' | 'roll' | 'by_round', value?: number): void {
  const entry = entryAt(draft, index);
  const written = entry[key];
  if (value !== undefined && draft.isParam(written) && written !== 'rounds') draft.setDefault(written, value);
  else entry[key] = value;
  if (entry.roll === undefined) delete entry.by_round;
}

/** Each edge by itself, "anywhere", and each zone by its name. */
export function entrancesOf({ edges, anywhere, zones }: Reserves): string[] {
  return [...edges, ...(anywhere ? ['anywhere'] : []), ...zones.map(({ name }) => name)];
}

export function setEntrances(draft: Draft, index: number, entrances: readonly string[]): void {
  if (entrances.length === 0) throw new InputError('Reserves need somewhere to enter. Tick another place first.');
  const [word, edges = []] =
    Object.entries(EDGE_GROUPS).find(([, group]) => group.every((edge) => entrances.includes(edge))) ?? [];
  const places = [...entrances.filter((one) => !edges.includes(one)), ...(word ? [word] : [])];
  entryAt(draft, index).enter = places.length > 1 ? places : places[0];
}

/** For a zone that is deleted. Reserves that had nowhere else come from their own edge. */
export function dropEntrance({ file }: Draft, zone: string): void {
  for (const entry of ENTRANCE_WORDS.includes(zone) ? [] : (file.reserves ?? [])) {
    const places = [entry.enter ?? []].flat();
    if (places.includes(zone)) entry.enter = places.length > 1 ? places.filter((one) => one !== zone) : undefined;
  }
}
