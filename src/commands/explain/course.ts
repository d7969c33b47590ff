// How the games go: when points come, when a game is decided, and whether killing wins it.
import { sum } from 'simple-statistics';
import { listed } from '../../base/input/error.js';
import type { Section } from '../../render/report.js';
import { awardWords, isForEffectOnly } from '../../render/text/awards.js';
import { amount, capital, percent, wholePercent } from '../../render/text/figures.js';
import type { Award } from '../../rules/scenario/rules.js';
import { awardName } from '../../sim/stats/awards.js';
import { comebackRate, decidedBy, killedLessRate, type Moment, pointsAt, roundsOf } from '../../sim/stats/course.js';
import type { Estimate } from '../../sim/stats/intervals.js';
import { type Bounded, bounded } from '../../sim/stats/summary.js';
import type { Trial } from '../../sim/study/lab.js';

/** A row of course.csv. */
export type CourseRow = {
  figure: 'points_mean' | 'decided_rate' | 'comeback_rate' | 'killed_less_rate';
  award: string | null;
  round: Moment | null;
} & Bounded<'value'>;

/** A rate from fewer games than this is not worth a sentence or a dot. */
const FEWEST_GAMES = 20;
const MOST_NAMED = 4;
/** A lead decides nothing while it is lost more often than this. A defender may lead from the start, and win only half. */
const MOST_COMEBACKS = 0.25;
/** A round or an award that brings less than this share of the points is not spoken of. */
const TRIFLE = 0.01;
/** A round stands out if it pays this many times what the rounds that score do on average. */
const BUSY = 1.25;

const momentsOf = ({ rules }: Trial): Moment[] => [...roundsOf(rules), 'end'];
const payingAwards = ({ rules }: Trial): Award[] =>
  rules.awards.filter((award) => !isForEffectOnly(award) && rules.counters[award.counter].scores);

export function courseRows(trial: Trial): CourseRow[] {
  const { tally, rules } = trial;
  const row = (
    figure: CourseRow['figure'],
    known: Estimate | undefined,
    round: Moment | null,
    award?: Award,
  ): CourseRow[] =>
    known ? [{ figure, award: award ? awardName(rules, award) : null, round, ...bounded('value', known) }] : [];
  return [
    ...payingAwards(trial).flatMap((award) =>
      momentsOf(trial).flatMap((at) => row('points_mean', pointsAt(tally, award, at), at, award)),
    ),
    ...roundsOf(rules).flatMap((round) => row('decided_rate', decidedBy(tally, round), round)),
    ...roundsOf(rules).flatMap((round) => row('comeback_rate', comebackRate(tally, round), round)),
    ...row('killed_less_rate', killedLessRate(tally), null),
  ];
}

function pointsText(trial: Trial): string | undefined {
  const { tally, rules } = trial;
  const paid = (awards: readonly Award[], moments: readonly Moment[]): number =>
    sum(awards.flatMap((award) => moments.map((at) => Math.abs(pointsAt(tally, award, at)?.value ?? 0))));
  const [awards, moments] = [payingAwards(trial), momentsOf(trial)];
  const all = paid(awards, moments);
  if (all === 0) return undefined;
  const shares = awards
    .map((award) => ({ award, share: paid([award], moments) / all }))
    .filter(({ share }) => share > TRIFLE)
    .sort((p, q) => q.share - p.share);
  const parts = shares
    .slice(0, MOST_NAMED)
    .map(({ award, share }, k) => `${wholePercent(share)} ${k === 0 ? 'come ' : ''}from ${awardWords(rules, award)}`);
  const rounds = roundsOf(rules).filter((round) => paid(awards, [round]) > TRIFLE * all);
  const busiest = rounds.toSorted((p, q) => paid(awards, [q]) - paid(awards, [p]))[0];
  const standsOut = paid(awards, [busiest]) * rounds.length > BUSY * paid(awards, rounds);
  const atEnd = paid(awards, ['end']) / all;
  const when =
    rounds.length === 0
      ? `${atEnd < 1 ? 'Nearly all' : 'All'} points are scored as the game ends.`
      : `Scoring starts in round ${rounds[0]}${standsOut ? `, and round ${busiest} pays most` : ''}${atEnd > 0 ? `. The game's end brings ${wholePercent(atEnd)} of the points` : ''}.`;
  return shares.length > 1 ? `${when} Of all points, ${listed(parts, 'and')}.` : when;
}

function decidedText({ tally, rules }: Trial): string | undefined {
  const decides = (one: number): boolean =>
    (decidedBy(tally, one)?.lo ?? 0) > 0.5 && (comebackRate(tally, one)?.value ?? 0) <= MOST_COMEBACKS;
  const round = roundsOf(rules).find(decides);
  const decided = round && decidedBy(tally, round);
  if (!decided) return undefined;
  return `Most games are decided by the end of round ${round}: in ${percent(decided)} of wins, the winner is ahead by then and stays ahead.`;
}

/** From halfway, or else from the first later round that leaves a side behind in enough games. */
function comebackText({ tally, rules }: Trial): string | undefined {
  const round = roundsOf(rules).find(
    (one) => one >= Math.floor(rules.rounds / 2) && (comebackRate(tally, one)?.games ?? 0) >= FEWEST_GAMES,
  );
  const comeback = round && comebackRate(tally, round);
  return comeback
    ? `A side that is behind after round ${round} comes back to win ${percent(comeback)} of the time.`
    : undefined;
}

export function courseSection(trial: Trial): Section {
  const { tally, rules } = trial;
  const killedLess = killedLessRate(tally);
  const awards = payingAwards(trial);
  const moments = momentsOf(trial).filter((at) => awards.some((award) => pointsAt(tally, award, at)));
  const labelOf = (at: Moment): string => (at === 'end' ? 'At the end' : `Round ${at}`);
  const curveOf = (title: string, rateAt: typeof decidedBy): NonNullable<Section['charts']> => {
    const points = roundsOf(rules).flatMap((x) =>
      [rateAt(tally, x) ?? []]
        .flat()
        .filter(({ games }) => games >= FEWEST_GAMES)
        .map((rate) => ({ ...rate, x })),
    );
    return points.length > 0 ? [{ title, chart: { kind: 'curve', x: 'round', points, percent: true } }] : [];
  };
  const sentences = [
    pointsText(trial),
    decidedText(trial),
    comebackText(trial),
    killedLess && `The winner has destroyed fewer army points than the loser in ${percent(killedLess)} of wins.`,
  ];
  const rows = moments.map((at) => ({
    label: labelOf(at),
    values: awards.map((award) => pointsAt(tally, award, at)?.value ?? 0),
  }));
  const parts = awards.map((award) => awardName(rules, award));
  const cellOf = (figure?: Estimate): string => (!figure ? '' : figure.value === 0 ? '0' : amount(figure));
  return {
    title: 'How it goes',
    said: sentences.filter(Boolean).join(' ') || 'Nobody scores, and nobody wins.',
    charts: [
      ...(rows.length > 0
        ? [
            {
              title: 'Points a game, for both sides together',
              chart: { kind: 'stacks' as const, parts, rows, percent: false },
            },
          ]
        : []),
      ...curveOf('Games decided by the end of each round', decidedBy),
      ...curveOf('Wins by the side that is behind after each round', comebackRate),
    ],
    tables: [
      {
        rows: [
          ['Points a game', ...moments.map(labelOf)],
          ...awards.map((award, k) => [capital(parts[k]), ...moments.map((at) => cellOf(pointsAt(tally, award, at)))]),
        ],
      },
    ],
  };
}
