// What a study has to say, apart from how it is shown. The terminal, HTML and Markdown all start from this.

import type { Message } from '../base/input/message.js';
import type { Trace } from '../game/record/recorder.js';
import type { Plan } from '../sim/plan/plan.js';
import type { Estimate } from '../sim/stats/intervals.js';
import type { Csv } from './csv.js';

/** A figure with its interval, on a row of its own. */
export interface IntervalChart {
  kind: 'intervals';
  rows: (Estimate & { label: string })[];
  percent: boolean;
  /** Where a rule is drawn, such as at a half. */
  line?: number;
}

export interface CurveChart {
  kind: 'curve';
  x: string;
  points: (Estimate & { x: number | string })[];
  percent: boolean;
  line?: number;
}

export interface GridChart {
  kind: 'grid';
  x: string;
  y: string;
  cells: { x: string; y: string; value: number; text: string }[];
  /** The value that is drawn white, with the two sides of it in two hues. Without it, higher is darker. */
  line?: number;
}

export interface MarginChart {
  kind: 'margins';
  /** Who is ahead by a margin above 0, and by one below. Absent for the first player and the second. */
  names?: string[];
  bars: { margin: number; share: number }[];
}

export type Chart = IntervalChart | CurveChart | GridChart | MarginChart;

export interface Table {
  title?: string;
  /** The first is the header. */
  rows: string[][];
  /** Too long or too minor for the terminal. */
  pageOnly?: boolean;
}

/** A game of a plan's first arm. */
export interface Replayed {
  plan: Plan;
  game: number;
}

/** A part of the HTML page. Its pictures are drawn only if the page is. */
export interface Section {
  title: string;
  charts?: { title: string; chart: Chart }[];
  /** Each gives safe markup. */
  pictures?: (() => string)[];
  tables?: Table[];
  /** It plays the game that `replayed` names, unless it is given that game's trace. */
  replay?: (trace?: Trace) => string;
  replayed?: () => Replayed;
}

export interface Report {
  title: string;
  /** Sentences, the answer first. */
  findings: Message[];
  tables: Table[];
  sections: Section[];
  /** Caveats and assumptions. */
  notes: Message[];
  /** The rulings that were assumed, for the page. */
  rulings: string[];
  /** The units of each army file, for the page. */
  armies?: Table[];
}

/** All that a study gives back. */
export interface Answer<Result = unknown> {
  /** What `--json` prints and the library returns. */
  result: Result;
  /** Files by name, beside report.html and run.json. */
  files: Record<string, string | Csv>;
  report: Report;
  partial?: boolean;
}
