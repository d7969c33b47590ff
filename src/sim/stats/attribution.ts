// Shares an edge out among its causes, from games in which each cause was left as it is or handed to the other player.
// A cause's part is its Shapley value: what it adds, on average over every order in which the causes could be added to a
// game where a coin toss settles them all. So the parts add up to the edge, and a cause that does nothing gets none.
import { sum } from 'simple-statistics';
import { type Estimate, type Results, TAIL, zFor } from './intervals.js';

/** A way of playing is a number, with a bit set for each cause that is swapped. */
const bitsIn = (way: number): number => (way === 0 ? 0 : (way & 1) + bitsIn(way >> 1));

/**
 * For each cause, and last for the turn order: how much each way of playing weighs in its part.
 * The turn order needs no games of its own, since to swap it is to swap all the rest and count for the other player.
 * That also puts it into every joint effect of an even number of causes.
 */
export function weightsFor(causes: number): number[][] {
  const ways = Array.from({ length: 2 ** causes }, (_, way) => way);
  const isEven = (bits: number): boolean => bitsIn(bits) % 2 === 0;
  const membersOf = (joint: number): number => (isEven(joint) ? joint | (1 << causes) : joint);
  return Array.from({ length: causes + 1 }, (_, cause) => {
    const joints = ways.filter((joint) => membersOf(joint) & (1 << cause));
    return ways.map(
      (way) => sum(joints.map((joint) => (isEven(joint & way) ? 1 : -1) / bitsIn(membersOf(joint)))) / ways.length,
    );
  });
}

/** The variance of its share. One more win and one more loss keep a few like results from seeming sure. */
function varianceOf({ wins, draws, losses }: Results): number {
  const games = wins + draws + losses;
  const centre = (wins + 1 + draws / 2) / (games + 2);
  return ((wins + 1 + draws / 4) / (games + 2) - centre * centre) / games;
}

/** One cause's part. Each way must have had dice of its own. */
export function partOf(weights: readonly number[], ways: readonly Results[], tail = TAIL): Estimate {
  const edgeIn = ({ wins, draws, losses }: Results): number => (wins - losses) / (2 * (wins + draws + losses));
  const value = sum(ways.map((way, k) => weights[k] * edgeIn(way)));
  const error = zFor(tail) * Math.sqrt(sum(ways.map((way, k) => weights[k] ** 2 * varianceOf(way))));
  return { value, lo: Math.max(-1, value - error), hi: Math.min(1, value + error) };
}
