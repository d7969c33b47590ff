// Whether a conclusion survives other bots, armies, terrain and rulings.
import type { BotName } from '../../game/game.js';
import { type Estimate, TAIL } from '../../sim/stats/intervals.js';
import { decisiveRate, THRESHOLDS } from '../../sim/study/findings.js';
import type { Lab, Trial } from '../../sim/study/lab.js';
import { type Pairing, pairingsOf } from '../../sim/study/styles.js';
import { type Variation, variationsOf } from '../../sim/study/variations.js';
import { wordsFor } from '../sweep/findings.js';

export interface Case {
  variation: Variation;
  trial: Trial;
}

/** One question, asked under every variation. */
export interface Claim {
  metric: string;
  /** What the figure is set against: a half, a threshold, or no difference. */
  line: number;
  /** For each case: 1 if it is surely above the line, -1 if surely below, and 0 if it is not known. */
  sides: number[];
  /** The side that the baseline is on, or else the first case that is sure. */
  side: number;
}

export interface Audit {
  /** Whether figures are differences between two scenarios. */
  paired: boolean;
  cases: Case[];
  claims: Claim[];
  /** `steady` against each probe. */
  probes: { bot: BotName; trial: Trial }[];
  pairings: Pairing[];
  /** Zones that decide next to nothing as given, and not surely more under any variation. */
  idleZones: string[];
  /** The tail that keeps the whole audit's error rate to 5%. */
  tail: number;
  /** What could not be played. One pairing of styles takes the whole table of styles with it. */
  unplayable: { name: string; trial: Trial }[];
}

const PROBES: readonly BotName[] = ['brawler', 'rush', 'turtle'];
const LEAST_GAMES = 100;

/** A variation as a sentence names it. */
export function caseName({ variation: { kind, name, settings }, trial }: Case): string {
  return settings ? wordsFor({ trial, settings }) : kind === 'baseline' ? 'the usual set-up' : name;
}

export function figureIn({ trial }: Case, metric: string, tail = TAIL): Estimate {
  return (trial.base ? trial.change(metric, tail) : trial.estimate(metric, tail)) as Estimate;
}

/** With two arms, the job's first is the base and its second the variant. */
export async function audit(lab: Lab): Promise<Audit> {
  const { arms, games } = lab.job;
  const paired = arms.length > 1;
  const subject = arms[arms.length - 1];
  const planned = variationsOf(lab.job, arms).map((variation) => ({
    variation,
    trial: lab.trial(
      { ...variation.apply(subject), sketched: variation.kind === 'baseline' },
      paired ? variation.apply(arms[0]) : undefined,
    ),
  }));
  const plannedProbes = subject.bots
    ? PROBES.map((bot) => ({ bot, trial: lab.trial({ ...subject, bots: ['steady', bot] }) }))
    : [];
  const plannedPairings = pairingsOf(lab, subject);
  const gamesOf = ({ effort }: Variation): number =>
    Math.min(games, Math.max(LEAST_GAMES, 2 * Math.ceil((effort * games) / 2)));
  const others = lab.screen([...plannedProbes, ...plannedPairings].map(({ trial }) => trial));
  lab.screen(planned.slice(1).map(({ trial }) => trial));
  const full = planned
    .filter(({ variation, trial }) => variation.effort === 1 && !trial.unplayable)
    .map(({ trial }) => trial);
  await lab.expect([...full, ...others]);
  await lab.fill(full, paired);
  await lab.fill(others);
  for (const { variation, trial } of planned)
    if (variation.effort < 1) await lab.fill([trial], paired, gamesOf(variation));
  const playable = ({ trial }: { trial: Trial }): boolean => !trial.unplayable;
  // A lab that merges shards has only the games that they hold.
  const played = (one: { trial: Trial }): boolean => playable(one) && one.trial.games > 0;
  const cases = planned.filter(played);
  const probes = plannedProbes.filter(played);
  const pairings = plannedPairings.every(playable) ? plannedPairings.filter(played) : [];
  const unplayable = [
    ...planned.map((one) => ({ name: caseName(one), trial: one.trial })),
    ...plannedProbes.map(({ bot, trial }) => ({ name: `steady against ${bot}`, trial })),
    ...plannedPairings
      .filter((pairing) => !playable(pairing))
      .slice(0, 1)
      .map(({ trial }) => ({ name: 'the table of styles', trial })),
  ].filter((one) => !playable(one));

  const lines = paired
    ? { first_share: 0, draw_rate: 0, spread_mean: 0 }
    : { first_share: 0.5, draw_rate: THRESHOLDS.draws };
  const { groups } = cases[0].trial.rules;
  const tail = TAIL / (cases.length * Object.keys(lines).length + others.length + groups.length);
  const claims = Object.entries(lines).map(([metric, line]) => {
    const sides = cases
      .map((one) => figureIn(one, metric, tail))
      .map(({ lo, hi }) => (lo > line ? 1 : hi < line ? -1 : 0));
    return { metric, line, sides, side: sides.find((side) => side !== 0) ?? 0 };
  });
  const idleZones = groups.filter((zone) => {
    const rates = cases.flatMap(({ trial }) =>
      trial.rules.groups.includes(zone) ? [decisiveRate(trial, trial.rules.groups.indexOf(zone), tail)] : [],
    );
    return rates[0].hi < THRESHOLDS.idleZone && rates.every(({ lo }) => lo < THRESHOLDS.idleZone);
  });
  return { paired, cases, claims, probes, pairings, idleZones, tail, unplayable };
}
