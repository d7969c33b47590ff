// What an audit's contests between bots, and between styles, show.
import { mean } from 'simple-statistics';
import { listed } from '../../base/input/error.js';
import { withVerb } from '../../render/text/agreement.js';
import { capital, percent, say } from '../../render/text/figures.js';
import { blankWords } from '../../render/text/no-verdict.js';
import { thenSettleText } from '../../render/text/probably.js';
import { sideName } from '../../render/text/side-name.js';
import { gamesToSettle } from '../../sim/stats/games-needed.js';
import type { Estimate } from '../../sim/stats/intervals.js';
import { blanksIn, mostlyBlank } from '../../sim/study/blank.js';
import type { Contest } from '../../sim/study/contest.js';
import { edgeOf, THRESHOLDS } from '../../sim/study/findings.js';
import { shareOverall, stylesIn } from '../../sim/study/styles.js';
import type { Audit } from './study.js';

/** Such as "side b wins about 90% of those games". Undefined unless the side decides most of them. */
function lopsidedText(contests: readonly Contest[]): string | undefined {
  if (contests[0].trials.length === 1) return undefined;
  const [value, lo, hi] = (['value', 'lo', 'hi'] as const).map((key) =>
    mean(contests.map((contest) => contest.sideShare()[key])),
  );
  const most = Math.max(value, 1 - value);
  if (most < THRESHOLDS.lopsided || (lo <= 0.5 && hi >= 0.5)) return undefined;
  return `${withVerb(sideName(contests[0].trials[0].rules, value > 0.5 ? 0 : 1), 'wins')} about ${Math.round(100 * most)}% of those games`;
}

export function probeTexts({ probes, tail }: Audit): string[] {
  const wording = {
    brawler: [
      'playing for the scenario pays',
      'killing does as well as playing for the scenario',
      'one that only fights',
    ],
    rush: ['it is not just a race', 'it is a race', 'one that runs for the zones'],
    turtle: ['staying at home does not pay', 'staying at home pays', 'one that never leaves its zone'],
  };
  return probes.map(({ bot, contest }) => {
    const [good, bad, whom] = wording[bot as keyof typeof wording];
    if (contest.blank)
      return `There is no telling whether ${bad}: where a bot that plays for the scenario meets ${whom}, ${blankWords(blanksIn(contest.trials))}.`;
    const [strict, plain] = [tail, undefined].map((at) => contest.share(at));
    const verdictOf = ({ lo, hi }: Estimate): string | undefined =>
      lo > 0.5 ? good : hi < 0.5 + THRESHOLDS.even ? bad : undefined;
    const figure = `a bot that plays for the scenario wins ${say('a_share', plain)} against ${whom}.`;
    const [sure, likely] = [strict, plain].map(verdictOf);
    const lopsided = likely !== good && lopsidedText([contest]);
    if (lopsided)
      return `The sides are too uneven to tell whether ${bad}: ${figure} Whichever bot has it, ${lopsided}.`;
    if (sure) return `${capital(sure)}: ${figure}`;
    const games = gamesToSettle(strict, tail, contest.games, (later) => verdictOf(later) !== undefined);
    return `${likely ? `Probably ${likely}` : `There are too few games to tell whether ${bad}`}: ${figure}${thenSettleText(games)}`;
  });
}

export function styleText({ pairings, tail }: Audit): string[] {
  if (pairings.length === 0) return [];
  const blanks = blanksIn(pairings.flatMap(({ contest }) => contest.trials));
  if (mostlyBlank(blanks)) return [`There is no verdict on the army styles: between them, ${blankWords(blanks)}.`];
  const styles = stylesIn(pairings);
  const sure = (test: (figure: Estimate) => boolean): string[] =>
    styles
      .filter((style) => test(shareOverall(pairings, style, tail)))
      .map((style) => `${style} (${percent(shareOverall(pairings, style))})`);
  const [strong, weak] = [sure(({ lo }) => lo > 0.5 + THRESHOLDS.even), sure(({ hi }) => hi < 0.5 - THRESHOLDS.even)];
  const lopsided = lopsidedText(pairings.map(({ contest }) => contest));
  if (strong.length + weak.length === 0) {
    const shares = styles
      .map((style) => ({ style, ...shareOverall(pairings, style) }))
      .sort((p, q) => p.value - q.value);
    const [worst, best] = [shares[0], shares[shares.length - 1]];
    const range = `they win from ${percent(worst)} (${worst.style}) to ${percent(best)} (${best.style}) against the others`;
    const likely = [
      best.lo > 0.5 && best.value > 0.5 + THRESHOLDS.even && `favours ${best.style}`,
      worst.hi < 0.5 && worst.value < 0.5 - THRESHOLDS.even && `is hard on ${worst.style}`,
    ].filter(Boolean);
    if (likely.length > 0) {
      const { style, value } = best.value - 0.5 > 0.5 - worst.value ? best : worst;
      const line = 0.5 + Math.sign(value - 0.5) * THRESHOLDS.even;
      const settles = ({ lo, hi }: Estimate): boolean => lo > line || hi < line;
      const games = gamesToSettle(shareOverall(pairings, style, tail), tail, pairings[0].contest.games, settles);
      return [`Of the army styles, it probably ${likely.join(' and ')}: ${range}.${thenSettleText(games)}`];
    }
    if (lopsided)
      return [
        `The sides are too uneven to tell whether an army style is favoured: ${range}. Whichever style has it, ${lopsided}.`,
      ];
    const even = styles.every((style) => edgeOf(shareOverall(pairings, style, tail)) === 'balanced');
    return [
      even
        ? `No army style is much favoured: ${range}.`
        : `It takes more games to tell whether an army style is much favoured: ${range}.`,
    ];
  }
  const parts = [
    strong.length > 0 && `it favours ${listed(strong, 'and')}`,
    weak.length > 0 && `it is hard on ${listed(weak, 'and')}`,
  ];
  return [
    `Against the other army styles, ${parts.filter(Boolean).join('; ')}. Some of that is the roster's pricing, so set it beside another scenario.`,
  ];
}
