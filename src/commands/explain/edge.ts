// Where the edge comes from, in words.
import { listed } from '../../base/input/error.js';
import { plainLayout } from '../../game/scoring/layout.js';
import type { Section } from '../../render/report.js';
import { inches } from '../../render/rules/places.js';
import { playerName } from '../../render/rules/players.js';
import { possessive, verbFor, withVerb } from '../../render/text/agreement.js';
import { capital, inHundred, outOfHundred, thousands } from '../../render/text/figures.js';
import { armyPoints } from '../../render/text/names.js';
import { partiesTo } from '../../render/text/shares.js';
import { edgePicker } from '../../rules/scenario/fixed-terrain.js';
import { formulasOf, type Rules } from '../../rules/scenario/rules.js';
import { SLOT } from '../../rules/scenario/variables.js';
import { BOTH, other, type Seat, type Side, TURN_ORDER } from '../../rules/scenario/vocabulary.js';
import { roundsOf } from '../../sim/stats/course.js';
import { leavesOutZero } from '../../sim/stats/difference.js';
import { difference, type Estimate } from '../../sim/stats/intervals.js';
import { differsOnlyInTiming, orderedPicks } from '../../sim/study/causes.js';
import { judgedShare } from '../../sim/study/judged-share.js';
import type { Lab, Trial } from '../../sim/study/lab.js';
import { keepsItsTurn } from '../../sim/study/swap-scoring.js';
import type { Effect, Explanation } from './study.js';

/** Each cause, where it is not said whom it helps. */
const CAUSE_NAMES: Readonly<Record<Effect['cause'], string>> = {
  'army-size': "the armies' sizes",
  scoring: 'the scoring',
  'deployment-zones': 'the deployment zones',
  reserves: 'the reserves',
  terrain: 'the fixed terrain',
  armies: 'the choice of armies',
  bots: 'the choice of bots',
  'deployment-order': 'the order of deployment',
  'draft-order': 'the order of picking',
  'edge-choice': 'the choice of edge',
  'turn-order': 'the turn order',
};

/** A party is 0 for the one whose share is judged, and 1 for the other. */
const gainerOf = ({ value }: Estimate): Side => (value >= 0 ? 0 : 1);
const seatOf = ({ firstTurn = 0 }: Rules, party: Side): Seat => TURN_ORDER[Number(party !== firstTurn)];

function zonesWords({ rules }: Trial, party: Side): string {
  const { deployment } = plainLayout(rules);
  const depths = BOTH.map(
    (side) => deployment[side].spanY + (side === 0 ? deployment[0].y : rules.table.depth - deployment[1].y),
  );
  const [own, enemy] = [party, other(party)].map((side) => inches(depths[side]));
  if (own === enemy || deployment.some(({ spanX, spanY }) => spanY > spanX)) return 'the deployment zones';
  return `the ${depths[party] > depths[other(party)] ? 'deeper' : 'shallower'} deployment zone (${own} against ${enemy})`;
}

/** Such as "scoring that starts in the second player's turn of round 2", if the first round that scores does so in one turn only. */
function timingWords(rules: Rules): string {
  const scope = new Float64Array(rules.scopeSize);
  const scores = (round: number, seat: number): boolean => {
    [scope[SLOT.round], scope[SLOT.turn]] = [round, 2 * round - 1 + seat];
    return rules.awards.some(
      ({ when, due }) => when.startsWith('turn') && due.slots.includes(SLOT.turn) && due.value(scope),
    );
  };
  const round = roundsOf(rules).find((one) => scores(one, 0) || scores(one, 1));
  if (round === undefined || scores(round, 0)) return 'the turns in which points are scored';
  return `scoring that starts in ${possessive(playerName(rules, 'second'))} turn of round ${round}`;
}

/** Whether any way of scoring or winning asks which player it is for. */
function paysByPlayer({ awards, tiebreaks, winIf, tokens }: Rules): boolean {
  const formulas = [...[...awards, ...tiebreaks].flatMap(formulasOf), ...(winIf ? [winIf] : [])];
  const asks = formulas.some(({ slots }) => slots.includes(SLOT.is_a) || slots.includes(SLOT.is_first));
  return asks || [...tokens.values()].some(({ only }) => only);
}

/** A cause as the party that gains by it has it: "deploying second". */
function causeWords(lab: Lab, { own: trial, unplayable, surplus }: Explanation, effect: Effect): string {
  const { rules } = trial;
  const party = gainerOf(effect);
  const seat = seatOf(rules, party);
  const placeIn = (starter?: string): string => (seat === starter ? 'first' : 'second');
  switch (effect.cause) {
    case 'deployment-zones':
      return zonesWords(trial, party);
    case 'deployment-order':
      return `deploying ${placeIn(rules.deploysFirst ?? 'first')}`;
    case 'edge-choice':
      return seat === edgePicker(rules) ? 'choosing the table edge' : 'leaving the choice of edge to the opponent';
    case 'draft-order': {
      const [{ kind, starts }] = orderedPicks(rules);
      return kind === 'drafted' ? `picking ${placeIn(starts)} in the draft` : `placing markers ${placeIn(starts)}`;
    }
    case 'army-size': {
      const [own, enemy] = [party, other(party)].map((side) => armyPoints(trial)[side]);
      return `the ${own > enemy ? 'larger' : 'smaller'} army (${thousands(own)} points against ${thousands(enemy)})`;
    }
    case 'scoring':
      if (differsOnlyInTiming(lab.job, trial.arm)) return timingWords(rules);
      return paysByPlayer(rules) ? 'what each side scores for' : 'where the zones and markers lie';
    case 'turn-order':
      if (unplayable.length + surplus.length > 0) return 'the turn order and what was not tested';
      if (!keepsItsTurn(rules) || rules.turns === 'deck') return 'luck, or a difference that was not tested';
      if (seat === 'first') return 'going first';
      return rules.turns === 'alternate' ? 'going second and so moving last' : 'going second';
    default:
      return CAUSE_NAMES[effect.cause];
  }
}

const sizeOf = ({ value, lo, hi }: Estimate): string =>
  outOfHundred(value >= 0 ? { value, lo, hi } : { value: -value, lo: -hi, hi: -lo });

/** The party that is ahead, however slightly, and by how much. */
function leadOf(own: Trial): { party: Side; edge: number; sure: boolean } {
  const { value, lo, hi } = own.estimate(judgedShare(own.rules)) as Estimate;
  return { party: value >= 0.5 ? 0 : 1, edge: inHundred(Math.abs(value - 0.5)), sure: lo > 0.5 || hi < 0.5 };
}

/** A sentence on the largest of the causes that help whoever is ahead, with the next if it may be as large. */
export function mainCauseText(lab: Lab, explanation: Explanation): string | undefined {
  const { own, effects } = explanation;
  const { party, sure } = leadOf(own);
  const [main, next] = effects.filter((effect) => sure && effect.verdict !== 'open' && gainerOf(effect) === party);
  if (!main) return undefined;
  const named = next && !leavesOutZero(difference(main, next)) ? [main, next] : [main];
  const probably = named.some(({ verdict }) => verdict === 'probable') ? 'probably ' : '';
  const words = named.map((effect) => causeWords(lab, explanation, effect));
  return `The main ${named.length > 1 ? 'causes are' : 'cause is'} ${probably}${words.join(', and ')}.`;
}

const namesOf = (causes: readonly Effect['cause'][], word: string): string =>
  listed(
    causes.map((cause) => CAUSE_NAMES[cause]),
    word,
  );

function untestedTexts({ unplayable, surplus }: Explanation): string[] {
  const counts = `count${surplus.length > 1 ? '' : 's'}`;
  return [
    unplayable.length > 0 &&
      `Swapping ${namesOf(unplayable, 'or')} leaves an army no room, so that counts with the turn order.`,
    surplus.length > 0 &&
      `There are too many differences to test, so ${namesOf(surplus, 'and')} ${counts} with the turn order.`,
  ].filter((text) => text !== false);
}

function edgeText(lab: Lab, explanation: Explanation): string {
  const { own, effects, unplayable } = explanation;
  const { party, edge, sure } = leadOf(own);
  const [leader, trailer] = [party, other(party)].map((one) => partiesTo(own, judgedShare(own.rules))[one]);
  const lead = `${capital(withVerb(leader, 'is'))} ${edge} in 100 above an even share`;
  if (effects.length + unplayable.length === 1) {
    const alike = 'The rules treat the two players alike';
    return sure
      ? `${lead}. ${alike}, so all of that comes from ${causeWords(lab, explanation, effects[0])}.`
      : `${alike}, and neither is sure to be ahead.`;
  }
  const known = effects.filter(({ verdict }) => verdict !== 'open');
  const [helps, hinders] = [party, other(party)].map((gainer) => {
    const gains = known
      .filter((effect) => gainerOf(effect) === gainer)
      .map((effect, k) => {
        const size = `${effect.verdict === 'probable' ? 'probably ' : ''}${sizeOf(effect)}${k === 0 && !sure ? ' games in 100' : ''}`;
        return `${size} from ${causeWords(lab, explanation, effect)}`;
      });
    return listed(gains, 'and');
  });
  const open = effects.filter((effect) => !known.includes(effect));
  const bound = Math.ceil(100 * Math.max(...open.flatMap(({ lo, hi }) => [-lo, hi])));
  const openNames = namesOf(
    open.map(({ cause }) => cause),
    'or',
  );
  return [
    sure && `${lead}${helps && `, and ${verbFor(leader, 'gains')} ${helps}`}.`,
    !sure && helps && `${capital(withVerb(leader, 'gains'))} ${helps}.`,
    hinders && `${helps ? `Against that, ${trailer}` : capital(trailer)} ${verbFor(trailer, 'gains')} ${hinders}.`,
    open.length > 0 &&
      `Nothing sure comes from ${openNames}: at most ${bound} in 100${open.length > 1 ? ' each' : ''}.`,
    ...untestedTexts(explanation),
  ]
    .filter(Boolean)
    .join(' ');
}

export function edgeSection(lab: Lab, explanation: Explanation): Section {
  const { own, effects } = explanation;
  const [party] = partiesTo(own, judgedShare(own.rules));
  const rows = effects.map(({ cause, value, lo, hi }) => ({
    label: capital(CAUSE_NAMES[cause].replace('the ', '')),
    value,
    lo,
    hi,
  }));
  return {
    title: 'Where the edge comes from',
    said: edgeText(lab, explanation),
    charts: [
      {
        title: `What each adds to ${possessive(party)} share`,
        chart: { kind: 'intervals', rows, percent: true, line: 0 },
      },
    ],
  };
}
