// Who holds what, and why, in words.

import { listed } from '../../base/input/error.js';
import { trimmed } from '../../base/input/quantity.js';
import type { Finding, ZoneFinding } from '../../game/record/explanation.js';
import type { RecordScorer } from '../../game/record/judge.js';
import { type Result, resultOf } from '../../game/record/result.js';
import type { Reason } from '../../game/scoring/holding.js';
import { MOST_SEARCHED } from '../../game/scoring/owners-choice.js';
import type { Outcome } from '../../game/scoring/scorer.js';
import type { Award } from '../../rules/scenario/rules.js';
import { BOTH, NOBODY, SIDES, type Side } from '../../rules/scenario/vocabulary.js';
import { markerSentences, missingCarriers } from './markers.js';

const MEASURE_NAMES = {
  strength: 'strength',
  models: 'models',
  size: 'size',
  cost: 'cost',
  'best-cost': 'dearest model',
};
const ASIDES: Partial<Record<Reason, string>> = { chosen: " by owner's choice", unsearched: ' where most of it lies' };

/** A judge, or its like with other names for the pieces. */
export type Naming = Pick<RecordScorer, 'rules'> & { position: Pick<RecordScorer['position'], 'side' | 'names'> };

function score([a, b]: ArrayLike<number> & Iterable<number>): string {
  return `a ${trimmed(a)}, b ${trimmed(b)}`;
}

export function verdict({ points, winner, ending }: Result): string {
  if (winner === null) return `a draw, ${trimmed(points.a)}–${trimmed(points.b)}`;
  const tally = `${trimmed(points[winner])}–${trimmed(points[winner === 'a' ? 'b' : 'a'])}`;
  const how = {
    points: '',
    lead: ', ending the game early',
    assassination: ' by assassination',
    tiebreak: ' on a tiebreak',
  }[ending];
  return `side ${winner} wins ${tally}${how}`;
}

/** A game with its result: "Dominate, game 3 (bold bots): side a wins 4–3". */
export function gameTitle({ rules, record: { game, bots } }: RecordScorer, outcome: Outcome): string {
  const players = bots ? ` (${bots.a === bots.b ? `${bots.a} bots` : `${bots.a} against ${bots.b}`})` : '';
  return `${rules.name}${game === undefined ? '' : `, game ${game}`}${players}: ${verdict(resultOf(outcome))}`;
}

function piecesOf(judge: Naming, zone: ZoneFinding, side: Side, ...reasons: Reason[]): string[] {
  return zone.pieces
    .filter(({ piece, reason }) => judge.position.side[piece] === side && reasons.includes(reason))
    .map(({ piece, reason }) => judge.position.names[piece] + (ASIDES[reason] ?? ''));
}

/** Whether nobody has a zone because both sides are there. */
export function isContested(judge: Naming, zone: ZoneFinding): boolean {
  const present = (side: Side): boolean =>
    piecesOf(judge, zone, side, 'in', 'chosen', 'unsearched', 'contests', 'busy').length > 0;
  return zone.holder === NOBODY && BOTH.every(present);
}

const nobody = (judge: Naming, zone: ZoneFinding): string =>
  isContested(judge, zone) ? 'contested, so nobody' : 'nobody';

function aloneText(judge: Naming, zone: ZoneFinding): string {
  const named = (side: Side, reason: Reason): string => listed(piecesOf(judge, zone, side, reason), 'and');
  if (zone.holder !== NOBODY) return `${SIDES[zone.holder]} controls it with ${named(zone.holder, 'controls')}`;
  const why = BOTH.map((side) => {
    if (named(side, 'busy')) return `${named(side, 'busy')} already controls another`;
    if (named(side, 'in')) return `${named(side, 'in')} could control it`;
    return named(side, 'contests') && `${named(side, 'contests')} can only contest it`;
  });
  return `${nobody(judge, zone)} controls it: ${why.filter(Boolean).join('; ')}`;
}

const worthWords = (worth: number): string => (worth === 0 ? ', for no points' : ` for ${trimmed(worth)}`);

function keptText(judge: Naming, award: Award, { site, holder, worths, pieces }: ZoneFinding): string {
  const worth = award.points || holder === NOBODY ? '' : worthWords(worths[holder]);
  if (award.keptBy === 'owner') return holder === NOBODY ? 'nobody has seized it' : `${SIDES[holder]} owns it${worth}`;
  if (pieces.length === 0) return 'nobody carries it';
  const carries = `${judge.position.names[site.state.carrier]} carries it`;
  return holder === NOBODY ? `${carries}, but may score no more tokens` : carries + worth;
}

export function zoneText(judge: Naming, award: Award, zone: ZoneFinding): string {
  if (award.keptBy) return keptText(judge, award, zone);
  if (zone.pieces.length === 0) return 'empty';
  if (award.contest) return aloneText(judge, zone);
  const sides = BOTH.map((side) => {
    const pieces = piecesOf(judge, zone, side, 'in', 'chosen', 'unsearched');
    return `${SIDES[side]} ${trimmed(zone.totals[side])}${pieces.length > 0 ? ` (${pieces.join(', ')})` : ''}`;
  });
  const totals = `${MEASURE_NAMES[award.measure]}: ${sides.join(', ')}`;
  if (award.mode === 'count') return totals;
  if (zone.holder === NOBODY) return `${nobody(judge, zone)} holds it; ${totals}`;
  return `${SIDES[zone.holder]} holds it${award.points ? '' : worthWords(zone.worths[zone.holder])}; ${totals}`;
}

function heading({ award, tiebreak, round, active, card, roll }: Finding): string {
  if (tiebreak) return 'Tiebreak';
  if (award.when === 'game-end') return 'At the end of the game';
  if (award.when === 'card') return `Round ${round}, card ${card}${roll ? ` (roll ${roll})` : ''}`;
  if (award.when === 'turn-start' && active !== NOBODY) return `Round ${round}, start of ${SIDES[active]}'s turn`;
  if (award.when === 'round-end') return `End of round ${round}`;
  return award.when === 'turn-end' && active !== NOBODY
    ? `Round ${round}, end of ${SIDES[active]}'s turn`
    : `Round ${round}`;
}

/** One award's working, a line at a time. `before` is the finding that came before it. */
export function findingLines(judge: Naming, finding: Finding, before?: Finding): string[] {
  const { award, kill, paid, running, tiebreak } = finding;
  const { names } = judge.position;
  const place = (inside: boolean): string =>
    award.targets.length === 0 ? '' : inside ? ' (in the zone)' : ' (outside the zone)';
  const event = kill
    ? ` ${names[kill.by]}${place(kill.killerIn)} kills ${names[kill.victim]}${place(kill.victimIn)}:`
    : '';
  const capped =
    !tiebreak &&
    judge.rules.counters[award.counter].scores &&
    BOTH.some((side) => running[side] - (before?.running[side] ?? 0) < paid[side] - 0.01);
  const total = tiebreak ? '' : `; ${capped ? 'capped, so the total is' : 'total'} ${score(running)}`;
  const pays = tiebreak ? score(paid) : `pays ${paid.some((points) => points !== 0) ? score(paid) : 'nothing'}`;
  const lines = [`${heading(finding)}${award.name && `, ${award.name}`}:${event} ${pays}${total}`];
  for (const zone of finding.zones) lines.push(`  ${zone.site.name}: ${zoneText(judge, award, zone)}`);
  if (searchWasCut(finding)) lines.push(`  ${CUT_SEARCH}`);
  return lines;
}

export const CUT_SEARCH = `Owner's choice is exact for each side's ${MOST_SEARCHED} strongest undecided units. The others went where most of their area lies.`;

export function searchWasCut({ zones }: Finding): boolean {
  return zones.some(({ pieces }) => pieces.some(({ reason }) => reason === 'unsearched'));
}

/** A finished game: the result, then the working. */
export function explain(judge: RecordScorer, outcome: Outcome): string[] {
  const { findings } = judge;
  const markersBefore = (k: number): string[] =>
    judge.markerEvents
      .filter((event) => event.findings === k)
      .flatMap((event) => markerSentences(event, event.before.name, (piece) => judge.position.names[piece]));
  const working = findings.flatMap((finding, i) => [
    ...markersBefore(i),
    ...findingLines(judge, finding, findings[i - 1]),
  ]);
  working.push(...markersBefore(findings.length));
  const missing = missingCarriers(judge);
  if (missing) working.push(missing);
  const balanced = BOTH.some((side) => outcome.raw[side] !== outcome.points[side]);
  if (balanced) working.push(`Balancing turns ${score(outcome.raw)} into ${score(outcome.points)}`);
  return [`${judge.rules.name}: ${verdict(resultOf(outcome))}.`, ...working.map((line) => `  ${line}`)];
}
