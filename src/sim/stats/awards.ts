// What each award paid, kept among a tally's measures. A tally that lacks them has no games to say anything from.
import { sum } from 'simple-statistics';
import type { Temperament } from '../../game/game.js';
import type { Award, Rules } from '../../rules/scenario/rules.js';
import type { Sample } from './intervals.js';
import { sampleOf } from './metrics.js';
import type { ArmTally, Counting } from './tally.js';

/** An award's place in its file, from 1. Settings can switch awards off, so its place in the rules may differ. */
export const awardNumber = ({ path }: Award): number => Number(path.at(-1)) + 1;

/** Its own name, with its number where that does not tell it from the others: "delay", "award 2". */
export function awardName({ awards }: Rules, award: Award): string {
  const alone = award.name !== '' && awards.every((other) => other === award || other.name !== award.name);
  return alone ? award.name : `${award.name || 'award'} ${awardNumber(award)}`;
}

/** The measures of the games in which it paid nobody, and of the rest. Those may come to 0 too, where one side loses points. */
const measuresOf = (award: Award): string[] => ['unpaid', 'paid'].map((how) => `award ${awardNumber(award)} ${how}`);

type Awarded = Record<'awardPoints' | 'awardPaid', ArrayLike<number>>;

/** Gives a function that counts so many games in which the awards paid alike. */
export function awardCounter(
  { awards }: Rules,
  counting: Counting,
): (awarded: Awarded, games: number, temperament?: Temperament) => void {
  const names = awards.map(measuresOf);
  return ({ awardPoints, awardPaid }, games, temperament) => {
    for (let k = 0; k < names.length; k++) counting.measure(names[k][awardPaid[k]], awardPoints[k], games, temperament);
  };
}

export interface Payments {
  /** The games in which the award was counted, and those in which it paid anyone. */
  games: number;
  paid: number;
  /** What it brought the two sides together, in each game. */
  points: Sample;
}

export function paymentsOf({ measures }: ArmTally, award: Award): Payments {
  const [unpaid, paid] = measuresOf(award).map((name) => measures[name] ?? []);
  const points = sampleOf([...unpaid, ...paid]);
  return { games: sum(points.weights), paid: sum(sampleOf(paid).weights), points };
}
