// What a map says that a zone is worth: each award that pays for it, with when, unless that takes more than a label.
import { trimmed } from '../../base/input/quantity.js';
import { Position } from '../../game/position.js';
import type { Layout, Objective, Site } from '../../game/scoring/layout.js';
import { ScoreState } from '../../game/scoring/score-state.js';
import { fixedValue } from '../../rules/scenario/expression.js';
import { lastRound, roundsDue } from '../../rules/scenario/moments.js';
import type { Award, Rules } from '../../rules/scenario/rules.js';
import { SLOT } from '../../rules/scenario/variables.js';
import { BOTH, NOBODY, type Side, type When } from '../../rules/scenario/vocabulary.js';

const OFTEN: Partial<Record<When, string>> = {
  'round-end': 'a round',
  'turn-start': 'a turn',
  'turn-end': 'a turn',
  card: 'a card',
};
/** What a test may read and still be told from the clock and the side. */
const PLAIN_SLOTS: number[] = [SLOT.round, SLOT.turn, SLOT.own_turn, SLOT.is_a, SLOT.is_first];
export const NOTHING = '0 points';
/** Between two awards. A label may be broken there. */
export const AND = ' + ';

function whenWords(rules: Rules, award: Award, alone: boolean): string {
  const often = OFTEN[award.when];
  if (!often) return alone ? '' : ' at the end';
  if (award.after?.does === 'destroy') return alone ? '' : ' once';
  const rounds = roundsDue(rules, award);
  const [from, to] = [rounds[0], rounds[rounds.length - 1]];
  if (rounds.length === 1) return `${award.when === 'round-end' ? '' : ` ${often}`} in round ${from}`;
  // Rounds tell two awards apart. With one, they would only crowd the map.
  if (alone || rounds.length === 0 || rounds.length === lastRound(rules)) return ` ${often}`;
  if (rounds.length <= to - from) return ` ${often} in rounds ${rounds.join(', ')}`;
  return ` ${often} ${to === lastRound(rules) ? `from round ${from}` : `in rounds ${from}–${to}`}`;
}

/** Gives a site's worth to side a and to side b, or nothing if the rules must say it. */
export function worthLabels(rules: Rules, layout: Layout): (site: Site) => string[] {
  const state = new ScoreState(rules, new Position(rules.pieces));
  state.begin(layout);

  /** From the start of the game, at home, to its end, at the far edge. */
  function worthTo(side: Side, award: Award, { worth, worthWhere }: Objective): string {
    const [home, away] = [side, 1 - side].map((whose) => worthWhere?.(layout.deployment[whose]) ?? worth);
    state.setClock(1, NOBODY);
    const before = state.read(home, side);
    state.setClock(rules.rounds, NOBODY);
    state.scope[SLOT.carrier_in] = Number(award.carriedInto !== undefined);
    const after = state.read(away, side);
    state.scope[SLOT.carrier_in] = 0;
    return before === after ? trimmed(before) : `${trimmed(before)}–${trimmed(after)}`;
  }

  function canPay({ side: only }: Award, side: Side): boolean {
    return only === undefined || only === 'ab'[side] || only === (side === layout.first ? 'first' : 'second');
  }

  return (site) => {
    const paying = layout.awards
      .filter(({ award }) => !award.points || fixedValue(award.points) !== 0)
      .flatMap(({ award, objectives }) =>
        objectives.filter((objective) => objective.site === site).map((objective) => ({ award, objective })),
      );
    const isPlain = ({ award }: { award: Award }): boolean =>
      !award.points &&
      award.keptBy !== 'anyone' &&
      !award.lyingIn &&
      // Two awards with tests of their own may never pay together.
      (paying.length === 1 ||
        [award.due, award.condition].every(({ slots }) => slots.every((slot) => PLAIN_SLOTS.includes(slot))));
    if (paying.length === 0 || !paying.every(isPlain)) return [];
    return BOTH.map((side) => {
      const paid = paying
        .filter(({ award }) => canPay(award, side))
        .map(({ award, objective }) => ({ award, figure: worthTo(side, award, objective) }))
        .filter(({ figure }) => figure !== '0');
      const words = paid.map(({ award, figure }) => {
        const worth = award.mode === 'count' ? `× ${award.measure}` : figure === '1' ? 'point' : 'points';
        return `${figure} ${worth}${whenWords(rules, award, paid.length === 1)}`;
      });
      return words.join(AND) || NOTHING;
    });
  };
}
