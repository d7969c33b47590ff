// Army styles played against each other.
import { type Arm, scenarioOf } from '../plan/plan.js';
import { complement, type Estimate, TAIL } from '../stats/intervals.js';
import { Contest } from './contest.js';
import type { Lab } from './lab.js';

export interface Pairing {
  styles: [string, string];
  /** Its share is the first style's. */
  contest: Contest;
}

/** Each pair of styles, once. */
export function pairingsOf(lab: Lab, arm: Arm): Pairing[] {
  const styles = Object.keys(scenarioOf(lab.job, arm).system.armies.styles);
  return styles.flatMap((a, k) =>
    styles
      .slice(k + 1)
      .map(
        (b): Pairing => ({ styles: [a, b], contest: new Contest(lab, arm, { armies: [{ style: a }, { style: b }] }) }),
      ),
  );
}

export function stylesIn(pairings: readonly Pairing[]): string[] {
  return [...new Set(pairings.flatMap(({ styles }) => styles))];
}

export function pairingOf(pairings: readonly Pairing[], style: string, rival: string): Pairing {
  return pairings.find(({ styles }) => styles.includes(style) && styles.includes(rival)) as Pairing;
}

export function shareAgainst(pairings: readonly Pairing[], style: string, rival: string, tail = TAIL): Estimate {
  const { styles, contest } = pairingOf(pairings, style, rival);
  return styles[0] === style ? contest.share(tail) : complement(contest.share(tail));
}

/** A style's share against the others together. The pairings share their tables, so their errors are averaged, to be safe. */
export function shareOverall(pairings: readonly Pairing[], style: string, tail = TAIL): Estimate {
  const shares = stylesIn(pairings)
    .filter((rival) => rival !== style)
    .map((rival) => shareAgainst(pairings, style, rival, tail));
  const mean = (key: keyof Estimate): number => shares.reduce((sum, share) => sum + share[key], 0) / shares.length;
  return { value: mean('value'), lo: mean('lo'), hi: mean('hi') };
}
