// The rows of a file of results that are left out, or are counted with a doubt.
import type { Row } from '../../../base/input/sheets/row.js';

export const LEFT_OUT = ['byes', 'unplayed', 'incomplete', 'listed_twice'] as const;
export type LeftOut = (typeof LEFT_OUT)[number];

export type Doubt =
  | 'nil_nil'
  | 'maybe_twice'
  | 'disagree'
  | 'rows_differ'
  | 'against_points'
  | 'huge_score'
  | 'below_zero'
  | 'two_opponents'
  | 'same_player'
  | 'one_score'
  | 'winner_unknown'
  | 'first_unknown'
  | 'points_unplaced';

/** Each kind with its lines, in the file's order. */
export class RowNotes {
  readonly leftOut: Partial<Record<LeftOut, number[]>> = {};
  readonly doubtful: Partial<Record<Doubt, number[]>> = {};

  leaveOut(why: LeftOut, row: Row): undefined {
    this.leftOut[why] ??= [];
    this.leftOut[why].push(row.line.number);
  }

  doubt(why: Doubt, row: Row): void {
    this.doubtful[why] ??= [];
    this.doubtful[why].push(row.line.number);
  }
}
