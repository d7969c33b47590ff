// Which armies a scenario rewards. A trait that the roster prices badly wins a plain fight too, so only the gap counts.
import { listed } from '../../base/input/error.js';
import type { Section } from '../../render/report.js';
import { capital, percent } from '../../render/text/figures.js';
import { TRAITS, type Trait, traitShare } from '../../sim/stats/course.js';
import { leavesOutZero } from '../../sim/stats/difference.js';
import { difference, type Estimate, TAIL } from '../../sim/stats/intervals.js';
import { type Bounded, bounded } from '../../sim/stats/summary.js';
import { isBlank } from '../../sim/study/blank.js';
import { THRESHOLDS } from '../../sim/study/findings.js';
import type { Explanation } from './study.js';

/** A row of traits.csv. */
export type TraitRow = { trait: Trait } & Bounded<'share' | 'plain_share' | 'difference'>;

interface Reward {
  trait: Trait;
  here: Estimate;
  plain: Estimate;
  gap: Estimate;
  /** Whether the gap stands after allowing for the other traits. */
  sure: boolean;
}

const ARMY_WITH: Readonly<Record<Trait, string>> = {
  speed: 'the faster army',
  numbers: 'the more numerous army',
  shooting: 'the army that shoots better',
  toughness: 'the army with tougher troops',
};

function whyNone({ own, plain }: Explanation): string | undefined {
  if (!plain) return 'This needs each side to draw its own army, in a mixed matchup with no lists.';
  if (isBlank(own) || isBlank(plain)) return 'Too many games are drawn or scoreless to tell.';
  const shares = [own, plain].flatMap((trial) =>
    ['a_share', 'first_share'].map((share) => trial.estimate(share)?.value ?? 0.5),
  );
  return shares.some((share) => Math.max(share, 1 - share) > THRESHOLDS.lopsided)
    ? 'One player wins too often to tell which armies do well. Even the scenario out first.'
    : undefined;
}

function rewardsOf(explanation: Explanation): Reward[] {
  const { own, plain: fight } = explanation;
  if (!fight || whyNone(explanation)) return [];
  return TRAITS.flatMap((trait) => {
    const [here, plain, strictHere, strictPlain] = [TAIL, TAIL / TRAITS.length].flatMap((tail) =>
      [own, fight].map(({ tally }) => traitShare(tally, trait, tail)),
    );
    if (!here || !plain || !strictHere || !strictPlain) return [];
    return {
      trait,
      here,
      plain,
      gap: difference(plain, here),
      sure: leavesOutZero(difference(strictPlain, strictHere)),
    };
  });
}

export function traitRows(explanation: Explanation): TraitRow[] {
  return rewardsOf(explanation).map(({ trait, here, plain, gap }) => ({
    trait,
    ...bounded('share', here),
    ...bounded('plain_share', plain),
    ...bounded('difference', gap),
  }));
}

function rewardsText(rewards: readonly Reward[]): string {
  if (rewards.length === 0) return 'The drawn armies are too alike, or too few, to tell.';
  const known = rewards.filter(({ gap }) => leavesOutZero(gap)).sort((p, q) => q.gap.value - p.gap.value);
  const open = rewards.filter((reward) => !known.includes(reward));
  const bound = Math.ceil(100 * Math.max(...open.flatMap(({ gap }) => [-gap.lo, gap.hi])));
  return [
    ...known.map(({ trait, here, plain, gap, sure }, k) => {
      const claim = gap.value > 0 ? `${sure ? '' : 'probably '}rewards` : `is ${sure ? '' : 'probably '}hard on`;
      return `It ${claim} ${trait}: ${ARMY_WITH[trait]} takes ${percent(here)} here, and ${percent(plain)} in a plain fight${k === 0 ? ' for kills alone' : ''}.`;
    }),
    ...(open.length > 0
      ? [
          `It does nothing sure for ${listed(open.map(({ trait }) => trait))}${known.length === 0 ? ', beside a plain fight for kills alone' : ''}: at most ${bound} in 100 either way.`,
        ]
      : []),
  ].join(' ');
}

export function rewardsSection(explanation: Explanation): Section {
  const rewards = rewardsOf(explanation);
  const rows = rewards.flatMap(({ trait, here, plain }) => [
    { ...here, label: `${capital(trait)}: here` },
    { ...plain, label: 'in a plain fight' },
  ]);
  return {
    title: 'What it rewards',
    said: whyNone(explanation) ?? rewardsText(rewards),
    charts:
      rows.length > 0
        ? [
            {
              title: 'The share of the army that has more',
              chart: { kind: 'intervals', rows, percent: true, line: 0.5 },
            },
          ]
        : [],
  };
}
