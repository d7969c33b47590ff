// Says how a file of results was read: what was left out, what is doubtful and what was taken for granted.
import { listed } from '../../../base/input/error.js';
import { plural, thousands } from '../../../render/text/figures.js';
import type { Reading } from './real-games.js';
import { type Doubt, LEFT_OUT, type LeftOut } from './row-notes.js';

const MOST_RUNS = 8;

const LEFT_OUT_NOUNS: Readonly<Record<LeftOut, string>> = {
  byes: 'bye',
  unplayed: 'unplayed game',
  incomplete: 'incomplete row',
  listed_twice: 'repeat',
};
const TWICE = ' of a game that is listed twice';

const DOUBTS: Readonly<Record<Doubt, string>> = {
  nil_nil: '0–0, so perhaps unplayed. Counted as drawn: --value score:0-0=unplayed leaves such rows out',
  maybe_twice: 'the same as an earlier row, so perhaps listed twice. Counted, since nothing shows that it is one game',
  disagree: 'the same players and round as an earlier row, with another result. Both rows are counted',
  rows_differ: "the opponent's row for this game says otherwise. The earlier row is counted",
  against_points: 'the winner has fewer points than the loser. The winner stands',
  huge_score: 'a score far above the rest, so perhaps a slip. Counted as it stands',
  below_zero: 'a score below 0. Counted as it stands: clear both scores if the game was not played',
  two_opponents: 'a player who has another opponent in the same round. Counted',
  same_player: 'the same name on both sides. Counted',
  one_score: "only one player's points. Counted without its points",
  winner_unknown: 'the winner is neither player. Left out: mend the cell, or add --value winner:TEXT=MEANING',
  first_unknown: 'who went first is neither player. Counted without its order of play',
  points_unplaced:
    'one of the winner and the points goes by order of play, and the other by who is listed first. Counted without its points: --column went_first=HEADING would join them',
};

/** "lines 3 and 7–9" */
function linesText(lines: readonly number[]): string {
  const runs: number[][] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last?.at(-1) === line - 1) last.push(line);
    else runs.push([line]);
  }
  const named = runs.slice(0, MOST_RUNS).map((run) => (run.length > 1 ? `${run[0]}–${run.at(-1)}` : `${run[0]}`));
  const more = runs.slice(MOST_RUNS).flat().length;
  return `line${lines.length > 1 ? 's' : ''} ${listed([...named, ...(more > 0 ? [`${thousands(more)} more`] : [])], 'and')}`;
}

/** Empty if no row was. */
export function leftOutText(leftOut: Reading['leftOut']): string {
  const parts = LEFT_OUT.flatMap((why) => {
    const lines = leftOut[why];
    return lines ? plural(lines.length, LEFT_OUT_NOUNS[why]) + (why === 'listed_twice' ? TWICE : '') : [];
  });
  return parts.length > 0 ? `Left out: ${listed(parts, 'and')}.` : '';
}

/** For the sheet's line of what it passed over. */
export function passedOverRows(leftOut: Reading['leftOut']): Record<string, string[]> {
  return Object.fromEntries(
    LEFT_OUT.flatMap((why) => {
      const lines = leftOut[why];
      return lines ? [[`${plural(lines.length, LEFT_OUT_NOUNS[why])} on @`, [linesText(lines)]]] : [];
    }),
  );
}

export function doubtsText({ doubtful, warnings }: Reading): string[] {
  const rows = Object.entries(doubtful).map(
    ([why, lines]) => `Check ${plural(lines.length, 'row')} (${linesText(lines)}): ${DOUBTS[why as Doubt]}.`,
  );
  return [...warnings, ...rows];
}

export function assumedText({ assumed }: Reading): string[] {
  return assumed.length > 0 ? [`How the file was read: ${assumed.join('; ')}. --column and --value change that.`] : [];
}
