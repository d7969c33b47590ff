// The awards that pay seldom or never, in words.

import { sum } from 'simple-statistics';
import { groupsOf } from '../../base/groups.js';
import { listed } from '../../base/input/error.js';
import { type Unpursued, whyUnpursued } from '../../bots/plan/errands/unpursued.js';
import { isUnplayedByScatter } from '../../game/scatter/unplayed.js';
import { fixedValue } from '../../rules/scenario/expression.js';
import { unreachableIn } from '../../rules/scenario/moments.js';
import type { Award, Rules } from '../../rules/scenario/rules.js';
import { awardName, awardNumber, paymentsOf } from '../../sim/stats/awards.js';
import { isBlank } from '../../sim/study/blank.js';
import type { Trial } from '../../sim/study/lab.js';
import { capital, plural, thousands } from './figures.js';
import { few } from './names.js';

/** In fewer games than this, a sound award may well not pay. */
const FEWEST_GAMES = 20;

/** One with `points: 0` is there to seize or destroy a marker, and is not meant to pay. */
export const isForEffectOnly = ({ points }: Award): boolean => points !== undefined && fixedValue(points) === 0;

/** `the award "delay"`, or for one with no name, `award 2 (for "gate")`. */
export function awardWords(rules: Rules, award: Award): string {
  if (award.name) return `the award "${awardName(rules, award)}"`;
  const zones = award.targets.map(({ zone }) => `"${zone.name}"`);
  const subject = award.when === 'kill' ? 'kills' : few(zones);
  return `${awardName(rules, award)}${subject && ` (for ${subject})`}`;
}

/** Each award over some trials of one scenario, but for those whose silence a report explains in other words. */
function paymentsOver(trials: readonly Trial[]): { words: string; games: number; paid: number }[] {
  const all = trials.flatMap(({ rules, arm, tally }) => {
    const unreachable = unreachableIn(rules).map(({ path }) => path);
    return rules.awards
      .filter((award) => !isForEffectOnly(award))
      .filter((award) => !unreachable.includes(award.path) && (arm.bots || !isUnplayedByScatter(award)))
      .map((award) => ({ rules, award, ...paymentsOf(tally, award) }));
  });
  return groupsOf(all, ({ award }) => `${awardNumber(award)} ${award.name}`).map((same) => ({
    words: awardWords(same[0].rules, same[0].award),
    games: sum(same.map(({ games }) => games)),
    paid: sum(same.map(({ paid }) => paid)),
  }));
}

/** A sentence on the awards that paid in under half of one scenario's games, if any did. */
export function seldomPaidText(trials: readonly Trial[]): string[] {
  const seldom = paymentsOver(trials).filter(({ games, paid }) => 2 * paid < games);
  const never = seldom.filter(({ paid }) => paid === 0).map(({ words }) => words);
  const clauses = [
    ...(never.length > 0 ? [`${few(never)} never paid`] : []),
    ...seldom
      .filter(({ paid }) => paid > 0)
      .map(({ words, games, paid }) => `${words} paid in only ${thousands(paid)} of ${plural(games, 'game')}`),
  ];
  return clauses.length > 0 ? [`${capital(listed(clauses, 'and'))}.`] : [];
}

/** A sentence for each scenario that gets a verdict, though some of its awards never paid. */
export function neverPaidText(trials: readonly Trial[]): string[] {
  const judged = [...new Set(trials)].filter((trial) => !isBlank(trial));
  return groupsOf(judged, ({ rules }) => rules.id).flatMap((alike) => {
    const never = paymentsOver(alike).filter(({ games, paid }) => paid === 0 && games >= FEWEST_GAMES);
    if (never.length === 0) return [];
    const games = plural(Math.min(...never.map((one) => one.games)), 'game');
    const them = never.length > 1 ? 'them' : 'it';
    return `In ${alike[0].rules.name}, ${few(never.map(({ words }) => words))} never paid in ${games}, so these figures say nothing of ${them}.`;
  });
}

const UNPURSUED: Readonly<Record<Unpursued, string>> = {
  'unread zones':
    'it pays its "points" whoever is in its zones. To pay only for them, add "if: held > 0", or "if: counted > 0" for a count',
  score: 'it goes only by the points so far, which they always try to raise',
  'exact total': 'it pays more for one total than for a larger one, and they go by its trend alone',
  'moving zone': 'its counter moves a zone, and they run it up without asking where the zone will go',
  'further effect': 'they do not plan for what it does to a marker that is carried, owned or only lying there',
};

/** A sentence for each award that the bots do not play for as a person would. */
export function unpursuedText(trials: readonly Trial[]): string[] {
  const sentences = trials.flatMap(({ rules, arm }) =>
    (arm.bots ? rules.awards : []).flatMap((award) => {
      const why = whyUnpursued(rules, award);
      return why ? `In ${rules.name}, the bots do not play for ${awardWords(rules, award)}: ${UNPURSUED[why]}.` : [];
    }),
  );
  return [...new Set(sentences)];
}
