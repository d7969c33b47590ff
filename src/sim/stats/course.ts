// How battles went, and which armies won them, kept among a tally's measures.
import { sum } from 'simple-statistics';
import { wholesFrom } from '../../rules/scenario/compile/scopes.js';
import { lastRound } from '../../rules/scenario/moments.js';
import type { Award, Rules } from '../../rules/scenario/rules.js';
import { NOBODY, other, type Winner } from '../../rules/scenario/vocabulary.js';
import { awardNumber } from './awards.js';
import { difference, type Estimate, mean, rate, share, TAIL } from './intervals.js';
import { sampleOf } from './metrics.js';
import type { ArmTally, Counting } from './tally.js';

export const TRAITS = ['speed', 'numbers', 'shooting', 'toughness'] as const;
export type Trait = (typeof TRAITS)[number];

/** One battle. Its pairs are side a's and side b's. */
export interface Course {
  /** As each round ended: who would have won there, but for tiebreaks, and what each award had paid so far. */
  rounds: readonly { leader: Winner; paid: readonly number[] }[];
  /** What each award had paid at the very end. */
  paid: readonly number[];
  winner: Winner;
  /** In army points. */
  lost: readonly number[];
  traits: readonly Record<Trait, number>[];
}

/** A round, or the scoring that follows the last one. */
export type Moment = number | 'end';

const DECIDED = 'decided in round';
const KILLED_LESS = 'winner killed less';
const comebackAfter = (round: number): string => `comeback after round ${round}`;
const paidAt = (award: Award, moment: Moment): string => `award ${awardNumber(award)} at ${moment}`;
const resultWith = (amount: 'more' | 'less', trait: Trait): string => `side a with ${amount} ${trait}`;

/** Sums of costs carry rounding. */
const exceeds = (p: number, q: number): boolean => p - q > 1e-9;

export const roundsOf = (rules: Rules): number[] => wholesFrom(1, lastRound(rules));

export function countCourse(counting: Counting, rules: Rules, { rounds, paid, winner, lost, traits }: Course): void {
  const paidBy = (round: number, k: number): number => rounds[Math.min(round, rounds.length) - 1]?.paid[k] ?? 0;
  for (const [k, award] of rules.awards.entries()) {
    if (award.when === 'game-end') counting.measure(paidAt(award, 'end'), paid[k]);
    else
      for (const round of roundsOf(rules))
        counting.measure(paidAt(award, round), paidBy(round, k) - paidBy(round - 1, k));
  }
  const earlier = rounds.slice(0, -1).map(({ leader }) => leader);
  for (const [k, leader] of earlier.entries())
    if (leader !== NOBODY) counting.measure(comebackAfter(k + 1), Number(winner === other(leader)));
  if (winner !== NOBODY) {
    counting.measure(DECIDED, earlier.findLastIndex((leader) => leader !== winner) + 2);
    counting.measure(KILLED_LESS, Number(exceeds(lost[winner], lost[other(winner)])));
  }
  const result = winner === NOBODY ? 0.5 : Number(winner === 0);
  for (const trait of TRAITS) {
    const [a, b] = traits.map((army) => army[trait]);
    if (exceeds(a, b) || exceeds(b, a)) counting.measure(resultWith(a > b ? 'more' : 'less', trait), result);
  }
}

/** How many games a measure was counted in, with a value that passes a test. */
function gamesWhere({ measures }: ArmTally, name: string, test: (value: number) => boolean = () => true): number {
  const { values, weights } = sampleOf(measures[name] ?? []);
  return sum(weights.filter((_, k) => test(values[k])));
}

/** A rate, and the games that it is a rate of. */
export type Counted = Estimate & { games: number };

function rateWhere(tally: ArmTally, name: string, test: (value: number) => boolean): Counted | undefined {
  const games = gamesWhere(tally, name);
  return games > 0 ? { ...rate(gamesWhere(tally, name, test), games), games } : undefined;
}

/** Of the games with a winner: those whose winner was ahead from the end of this round on, or had won by then. */
export const decidedBy = (tally: ArmTally, round: number): Counted | undefined =>
  rateWhere(tally, DECIDED, (decided) => decided <= round);

/** Of the games that went on with a side behind: those that it won. */
export const comebackRate = (tally: ArmTally, round: number): Counted | undefined =>
  rateWhere(tally, comebackAfter(round), Boolean);

/** Of the games with a winner. */
export const killedLessRate = (tally: ArmTally): Counted | undefined => rateWhere(tally, KILLED_LESS, Boolean);

/** What an award paid both sides together then, over all games. Undefined if it is not paid at such a moment. */
export function pointsAt({ measures }: ArmTally, award: Award, moment: Moment): Estimate | undefined {
  const rows = measures[paidAt(award, moment)];
  if (!rows) return undefined;
  const sample = sampleOf(rows);
  return mean(sample, Math.max(1, ...sample.values.map(Math.abs)), sample.values[0] < 0 ? -Infinity : 0);
}

/**
 * What the army with more of a trait takes. Each side's games count for a half, so that a side's edge is not taken for
 * its army's. Undefined unless each side has had more of it.
 */
export function traitShare(tally: ArmTally, trait: Trait, tail = TAIL): Estimate | undefined {
  const [more, less] = (['more', 'less'] as const).map((amount) => {
    const [wins, draws, losses] = [1, 0.5, 0].map((result) =>
      gamesWhere(tally, resultWith(amount, trait), (value) => value === result),
    );
    return wins + draws + losses > 0 ? share([{ wins, draws, losses }], tail) : undefined;
  });
  if (!more || !less) return undefined;
  const { value, lo, hi } = difference(less, more);
  return { value: (1 + value) / 2, lo: (1 + lo) / 2, hi: (1 + hi) / 2 };
}
