// Finds games that are listed twice. Two rows that merely came out alike are two games, so something must say that they are one.
import { groupsOf } from '../../../base/groups.js';
import { plain } from '../../../base/input/text.js';
import { NOBODY, type Winner } from '../../../rules/scenario/vocabulary.js';
import type { Listing } from './listings.js';
import type { RowNotes } from './row-notes.js';

/** A pattern is the file's own if so large a share of it follows it, and no accident if so many games do. */
const [NEARLY_ALL, NO_ACCIDENT] = [0.9, 5];

interface Compared {
  listing: Listing;
  /** All that says which game it is. */
  game: string;
  /** How it came out, whichever way round the players are listed. */
  result: string;
  named: boolean;
  swapped: boolean;
}

function compared(listing: Listing): Compared {
  const { id, context, scenario, listed, winner, wentFirst, points, ending } = listing;
  const players = listing.players.map((player) => plain(player) || player);
  const named = players.every(Boolean);
  const swapped = named && players[0] > players[1];
  const turned = swapped && listed;
  const side = (one?: Winner) => (turned && one !== undefined && one !== NOBODY ? 1 - one : one);
  return {
    listing,
    game: JSON.stringify([id, context, plain(scenario), named && players.sort()]),
    result: JSON.stringify([side(winner), side(wentFirst), turned ? points?.toReversed() : points, ending]),
    named,
    swapped,
  };
}

/** Ids that start again, each year or each round, come back with other results. */
function idsNameGames(rows: readonly Compared[]): boolean {
  const shared = groupsOf(
    rows.filter(({ listing, named }) => listing.id !== '' && !named),
    ({ listing }) => listing.id + listing.context,
  ).filter(({ length }) => length > 1);
  const agreed = shared.filter((group) =>
    group.every(({ game, result }) => game === group[0].game && result === group[0].result),
  );
  return agreed.length >= NEARLY_ALL * shared.length;
}

/** Each game once. `rowEach` says that the headings are those of a row for each player. */
export function withoutRepeats(
  listings: Listing[],
  { rowEach, oneGameARound }: { rowEach: boolean; oneGameARound: boolean },
  notes: RowNotes,
): Listing[] {
  if (!listings.some(({ id, players }) => id !== '' || players.every(Boolean))) return listings;
  const rows = listings.map(compared);
  const trustIds = idsNameGames(rows);
  const identified = rows.filter(({ named, listing }) => named || (trustIds && listing.id !== ''));
  const pairs = groupsOf(identified, ({ game, result }) => game + result).filter(({ length }) => length === 2).length;
  const allTwice = pairs >= NO_ACCIDENT && 2 * pairs >= NEARLY_ALL * identified.length;
  const [games, copies] = [new Set<string>(), new Set<string>()];
  /** For each game and result, the rows that have no repeat yet, by which way round they list the players. */
  const single = new Map<string, number[]>();
  return rows.flatMap(({ listing, game, result, named, swapped }) => {
    const { row, id, points } = listing;
    const copy = row.line.cells.join('\n');
    const placed = named ? id !== '' || (oneGameARound && row.text('round') !== '') : trustIds && id !== '';
    const counts = single.get(game + result) ?? [0, 0];
    const [same, mirrored] = [Number(swapped), Number(!swapped)];
    const [seenGame, seenResult, seenCopy] = [games.has(game), single.has(game + result), copies.has(copy)];
    games.add(game);
    copies.add(copy);
    single.set(game + result, counts);
    let repeated = placed && seenCopy;
    if (!repeated && (named || placed)) {
      const earlier =
        counts[mirrored] > 0 && (placed || rowEach || allTwice) ? mirrored : allTwice && counts[same] > 0 ? same : -1;
      if (earlier >= 0) counts[earlier]--;
      repeated = earlier >= 0;
    }
    if (!repeated && rowEach && placed && named && seenGame && !seenResult) {
      notes.doubt('rows_differ', row);
      repeated = true;
    }
    if (repeated) return notes.leaveOut('listed_twice', row) ?? [];
    counts[same]++;
    if (seenResult && (placed || (named && points && oneGameARound) || (id !== '' && seenCopy)))
      notes.doubt('maybe_twice', row);
    else if (seenGame && placed && named) notes.doubt('disagree', row);
    return listing;
  });
}
