// A reading must agree with the rest of its file: the winners with the points, and each player's games with the rounds.
import { groupsOf } from '../../../base/groups.js';
import { InputError, quote } from '../../../base/input/error.js';
import { joined, type Message, message, type OptionPart } from '../../../base/input/message.js';
import { plain } from '../../../base/input/text.js';
import { NOBODY } from '../../../rules/scenario/vocabulary.js';
import type { Listing } from './listings.js';
import { ADD_CAPITAL, columnOption, valueOption } from './mapping-parts.js';
import type { RowNotes } from './row-notes.js';
import { isYes } from './words.js';

/** So many wins in a row, for whoever is listed first, are past luck. */
const LONGEST_RUN = 6;
/** Past this share of games, a second opponent in one round is the file's way, and no slip. */
const MOST_CLASHES = 0.25;

const isOnPoints = ({ ending = 'points' }: Listing): boolean => ending === 'points' || ending === 'lead';

export function isAgainstPoints(listing: Listing): boolean {
  const { points, winner } = listing;
  return isOnPoints(listing) && points !== undefined && winner !== NOBODY && points[winner] < points[1 - winner];
}

/** Stops if the column of winners cannot mean what it was taken to. `vouched` says that the user has chosen that reading. */
export function checkWinners(
  file: string,
  games: readonly Listing[],
  found: Readonly<Record<string, string>>,
  how: readonly Message[],
  vouched: boolean,
): void {
  const won = games.filter(({ declared, winner }) => declared && winner !== NOBODY);
  const scored = won.filter((game) => game.points && game.points[0] !== game.points[1] && isOnPoints(game));
  const against = scored.filter(isAgainstPoints);
  const byPoints = columnOption('winner', '');
  const remedy = message`${ADD_CAPITAL} one of these`;
  const stop = (problem: Message, ...choices: OptionPart[][]): InputError =>
    new InputError(message`${file}: ${problem}${{ remedy, choices: choices.map((options) => ({ options })) }}`);
  if (against.length > 1 && 2 * against.length > scored.length) {
    const unscored = Object.keys(found).flatMap((name) => (name.endsWith('points') ? columnOption(name, '') : []));
    const fewer = `the winner under ${quote(found.winner)} has fewer points in ${against.length} of ${scored.length} games, first on line ${against[0].row.line.number}.`;
    const readSo = how.length > 0 ? message` It was read so: ${joined(how, '; ')}.` : '';
    throw stop(
      message`${fewer}${readSo} If that is wrong, say how to read it. If not, go by the points alone, or by the winners alone.`,
      [byPoints],
      unscored,
    );
  }
  const cells = new Set(won.map(({ row }) => plain(row.text('winner'))));
  const doubted = scored.length > 0 ? won.length > 1 && against.length > 0 : won.length >= LONGEST_RUN;
  if (vouched || !doubted || cells.size > 1 || !isYes([...cells][0])) return;
  throw stop(
    `${quote(found.winner)} says ${quote(won[0].row.text('winner'))} in all ${won.length} games that were not drawn, ` +
      'so it may only mean that somebody won, and not that the player listed first did. ' +
      (against.length > 0 ? `On line ${against[0].row.line.number} that player has fewer points. ` : '') +
      `Go by ${against.length > 0 ? 'the points' : 'another column'}, or confirm that this player won them all.`,
    [against.length > 0 ? byPoints : columnOption('winner')],
    [columnOption('winner', found.winner)],
  );
}

/** Whether players have one game a round, as people at one event do. It stops at a name that stands in for a bye. */
export function checkRounds(listings: readonly Listing[], notes: RowNotes): boolean {
  const named = listings.filter(({ players, row }) => players.every(Boolean) && row.text('round') !== '');
  const seats = named.flatMap((game) =>
    game.players.map((name, side) => ({ game, side, name: plain(name) || name, rival: plain(game.players[1 - side]) })),
  );
  const when = ({ row }: Listing): string =>
    ['round', 'event', 'year', 'date'].map((column) => row.text(column)).join('\n');
  const clashes = groupsOf(seats, ({ game, name }) => `${when(game)}\n${name}`)
    .filter((group) => group.some(({ rival }) => rival !== group[0].rival))
    .flat();
  const names = new Set(clashes.map(({ name }) => name));
  const rows = new Set(clashes.map(({ game }) => game.row));
  if (names.size > 1 && rows.size > MOST_CLASHES * named.length) return false;
  const scorers = new Set(
    seats.flatMap(({ game, side, name }) => (game.winner !== 1 - side || game.points?.[side] ? name : [])),
  );
  const standIn = clashes.find(({ name }) => !scorers.has(name));
  if (standIn) {
    const name = standIn.game.players[standIn.side];
    const columns = new Set(seats.flatMap((seat) => (seat.name === standIn.name ? `${'ab'[seat.side]}_player` : [])));
    const remedy = message`${ADD_CAPITAL} this, if it is right`;
    const choices = [{ options: [...columns].map((column) => valueOption(column, name, 'bye')) }];
    throw standIn.game.row.fault(
      `${'ab'[standIn.side]}_player`,
      message`${quote(name)} has several opponents in one round and loses to all, so may be a bye. If that is a person, mend the rounds.${{ remedy, choices }}`,
    );
  }
  for (const row of rows) notes.doubt('two_opponents', row);
  return true;
}
