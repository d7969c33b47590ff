// Army styles played against each other.
import { type Arm, scenarioOf } from '../plan/plan.js';
import { complement, type Estimate, TAIL } from '../stats/intervals.js';
import { averaged, type FigureOf, withRange } from '../stats/ranges.js';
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

function shareOf(pairings: readonly Pairing[], style: string, rival: string): FigureOf {
  const { styles, contest } = pairingOf(pairings, style, rival);
  return (tail, under) => {
    const share = contest.shareOf(tail, under);
    return share && (styles[0] === style ? share : complement(share));
  };
}

export function shareAgainst(pairings: readonly Pairing[], style: string, rival: string, tail = TAIL): Estimate {
  return withRange(shareOf(pairings, style, rival), tail) as Estimate;
}

/** A style's share against the others together. */
export function shareOverall(pairings: readonly Pairing[], style: string, tail = TAIL): Estimate {
  const rivals = stylesIn(pairings).filter((rival) => rival !== style);
  return withRange(averaged(rivals.map((rival) => shareOf(pairings, style, rival))), tail) as Estimate;
}
