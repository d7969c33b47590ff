import { type NoVerdict, noVerdictOf } from '../../render/text/no-verdict.js';
import {
  type AwardRow,
  awardRows,
  type MethodRow,
  methodRows,
  type ScoreRow,
  type SummaryRow,
  scoreRows,
  type TemperamentRow,
  temperamentRows,
  type ZoneRow,
  zoneRows,
} from '../../sim/stats/summary.js';
import type { Lab, Trial } from '../../sim/study/lab.js';
import { takesTemperaments } from '../../sim/study/temperaments.js';

/** What a run found: the rows of each CSV report, under that report's name. */
export interface RunResult extends NoVerdict {
  summary: SummaryRow[];
  scores: ScoreRow[];
  zones: ZoneRow[];
  awards: AwardRow[];
  /** Empty unless a scenario's tables are laid by methods. */
  methods: MethodRow[];
  /** Empty unless `steady` plays both sides. */
  temperaments: TemperamentRow[];
}

export function resultsOf(trials: readonly Trial[]): RunResult {
  return {
    ...noVerdictOf(trials),
    summary: trials.map((trial) => trial.row),
    scores: trials.flatMap(({ tally, rules }) => scoreRows(tally, rules)),
    zones: trials.flatMap(({ tally, rules }) => zoneRows(tally, rules)),
    awards: trials.flatMap(({ tally, rules }) => awardRows(tally, rules)),
    methods: trials.flatMap(({ evidence, rules }) => methodRows(evidence, rules.id)),
    temperaments: trials.flatMap(({ arm, evidence, rules }) =>
      takesTemperaments(arm) ? temperamentRows(evidence, rules.id) : [],
    ),
  };
}

export async function run(lab: Lab): Promise<Trial[]> {
  const trials = lab.job.arms.map((arm) => lab.trial({ ...arm, sketched: true }));
  return lab.fillOrStop(trials);
}
