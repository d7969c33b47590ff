import type { Rules } from '../scenario/rules.js';
import {
  type MethodRow,
  methodRows,
  type ScoreRow,
  type SummaryRow,
  scoreRows,
  summaryRow,
  type ZoneRow,
  zoneRows,
} from '../stats/summary.js';
import type { Tally } from '../stats/tally.js';
import type { Arm, Plan } from './plan.js';

/** What a run found: the rows of each CSV report, under that report's name. */
export interface RunResult {
  summary: SummaryRow[];
  scores: ScoreRow[];
  zones: ZoneRow[];
  /** Empty unless a scenario's tables are laid by methods. */
  methods: MethodRow[];
}

/** As `--bots` takes them. */
function botsLabel({ bots }: Arm): string | null {
  return bots ? [...new Set(bots)].join() : null;
}

/** `rules` has an entry for each arm. A game is close at a spread of `close` or less. */
export function resultsOf(plan: Plan, rules: readonly Rules[], tally: Tally, close: number): RunResult {
  const { model, matchup, seed } = plan;
  return {
    summary: rules.map((arm, k) =>
      summaryRow({ scenario: arm.id, model, bots: botsLabel(plan.arms[k]), matchup, seed }, tally[k], arm, close),
    ),
    scores: rules.flatMap((arm, k) => scoreRows(tally[k], arm)),
    zones: rules.flatMap((arm, k) => zoneRows(tally[k], arm)),
    methods: rules.flatMap((arm, k) => methodRows(tally[k], arm, close)),
  };
}
