// What a zone is worth, who holds it and when it scores, as a form reads and changes them.

import { own } from '../../../base/input/error.js';
import { ACTION_KEYS } from '../../../rules/scenario/compile/awards.js';
import { isUnheld } from '../../../rules/scenario/compile/marker-keys.js';
import type { Expression } from '../../../rules/scenario/expression.js';
import type { AwardEntry, ScenarioFile, WorthEntry } from '../../../rules/scenario/schema.js';
import type { PlayerName } from '../../../rules/scenario/vocabulary.js';
import { wordsIn } from '../../../sim/study/side-armies.js';
import { copyOf, type Draft, withKey } from './draft.js';
import { asSum } from './sums.js';

export const MODES = ['hold', 'count', 'at'] as const;
/** With any of these, an award judges its zones together, so a change to one is a change to all. */
const JOINT = ['points', 'once', 'owners_choice', 'per_carrier', 'per_turn'] as const;
/** What each way of holding a zone cannot go with. */
const NOT_WITH = {
  more: ['holder', 'contested_by'],
  alone: ['by', 'at_least', 'at_most', 'owners_choice', 'choice_within'],
  each: ['holder', 'contested_by', 'owners_choice', 'choice_within', ...ACTION_KEYS],
} as const;
export type Holder = keyof typeof NOT_WITH;

/** An award's `when`, and the test that says whose turn it is. */
const MOMENTS = {
  'game-end': ['game-end'],
  'round-end': ['round-end'],
  'own-end': ['turn-end', 'own_turn'],
  'turn-end': ['turn-end'],
  'own-start': ['turn-start', 'own_turn'],
} as const;
export type Moment = keyof typeof MOMENTS;

export const modeOf = (award: AwardEntry) => MODES.find((mode) => award[mode] !== undefined) ?? 'hold';

/** An award's zones with their worths, however it lists them. */
export function worthsOf({ setup = [] }: ScenarioFile, award: AwardEntry): Record<string, WorthEntry> {
  const given = award[modeOf(award)] ?? [];
  if (typeof given === 'object' && !Array.isArray(given)) return given;
  const varies = (name: string): boolean =>
    setup.some((step) => 'place' in step && step.place === name && (step.worths || step.nominated));
  return Object.fromEntries([given].flat().map((name) => [name, varies(name) ? 'worth' : 1]));
}

/** The zone's own name, or that of the set by which the award names it. */
export function keyFor(file: ScenarioFile, award: AwardEntry, zone: string): string | undefined {
  return Object.keys(worthsOf(file, award)).find((key) => key === zone || own(file.sets, key)?.includes(zone));
}

export const isJoint = (award: AwardEntry): boolean =>
  JOINT.some((joint) => award[joint] !== undefined) || /held|counted/.test(String(award.if));

/** The file's own parameters that some part of it reads. */
export function paramsIn({ params = {} }: ScenarioFile, part: unknown): string[] {
  const words = wordsIn(part);
  return Object.keys(params).filter((name) => words.includes(name));
}

/** The keys of the zones that a change to this one's scoring also applies to: those that share its worth's parameter. */
export function groupOf(file: ScenarioFile, award: AwardEntry, key: string): string[] {
  const worths = worthsOf(file, award);
  if (isJoint(award)) return Object.keys(worths);
  const mine = paramsIn(file, worths[key]);
  return Object.keys(worths).filter(
    (other) => other === key || paramsIn(file, worths[other]).some((one) => mine.includes(one)),
  );
}

/** The tests that `and` joins. */
function testsOf({ if: written }: AwardEntry): string[] {
  if (written === undefined) return [];
  const text = String(written).trim();
  return /[()]|\bor\b/.test(text.replace(/ and \(.*\)$/, '')) ? [text] : text.split(/\s+and\s+(?![^(]*\))/);
}

const FROM_ROUND = /^round *(>=?) *(\w+)$/;

/** Its test of the first round, as `round >= 2` or `round > 1`. */
export function firstRoundOf(award: AwardEntry): { sign?: string; written?: string } {
  const [, sign, written] =
    testsOf(award)
      .map((test) => FROM_ROUND.exec(test))
      .find(Boolean) ?? [];
  return { sign, written };
}

function setTests(award: AwardEntry, tests: readonly string[]): void {
  const last = (test: string): number => Number(/[()]|\bor\b/.test(test));
  const parts = tests
    .toSorted((p, q) => last(p) - last(q))
    .map((test) => (tests.length > 1 && last(test) && !/^\([^()]*\)$/.test(test) ? asSum(test) : test));
  const { if: _, when: __, ...rest } = award;
  // A new test is written after `when`, as it is read.
  for (const key of Object.keys(rest)) delete award[key as keyof typeof rest];
  Object.assign(award, { if: parts.join(' and ') || undefined }, rest);
}

/** One award, as it bears on one zone. */
export interface Scoring {
  index: number;
  award: AwardEntry;
  worth: WorthEntry;
  holder: Holder | 'owner' | 'carrier' | 'anyone';
  /** Absent where the form has no words for it. */
  moment?: Moment;
  /** Absent where the award has some other test of the clock. */
  fromRound?: Expression;
  /** Whether it has a test that the form does not show. */
  tested: boolean;
  /** The other zones that a change applies to. */
  others: string[];
}

export function scoringsOf(file: ScenarioFile, zone: string): Scoring[] {
  return file.scoring.flatMap((award, index): Scoring[] => {
    const key = keyFor(file, award, zone);
    if (key === undefined || award.at) return [];
    const tests = testsOf(award);
    const turn = tests.find((test) => /\bown_turn\b/.test(test));
    const { sign, written: first = 1 } = firstRoundOf(award);
    const figure = Number(first) + Number(sign === '>');
    const rest = tests.filter((test) => test !== 'own_turn' && !FROM_ROUND.test(test));
    const timed = !sign && rest.some((test) => /\b(round|turn)\b/.test(test));
    const group = groupOf(file, award, key).flatMap((name) => own(file.sets, name) ?? name);
    return [
      {
        index,
        award,
        worth: award.points ?? worthsOf(file, award)[key],
        holder: award.count
          ? 'each'
          : (award.holder ?? (award.contested_by ? 'alone' : isUnheld(award) ? 'anyone' : 'more')),
        moment: (Object.keys(MOMENTS) as Moment[]).find(
          (one) => MOMENTS[one].join() === [award.when, turn ?? []].flat().join(),
        ),
        tested: rest.some((test) => own(file.params, test.replace(/^not /, '')) === undefined),
        fromRound: timed ? undefined : Number.isNaN(figure) ? `${first}${sign === '>' ? ' + 1' : ''}` : figure,
        others: group.filter((name) => name !== zone),
      },
    ];
  });
}

/** The award that a change to a zone's scoring is made in. Zones that merely stood in the same one are left behind. */
export function awardFor(draft: Draft, zone: string, index: number): AwardEntry {
  const { file } = draft;
  const award = file.scoring[index];
  const worths = Object.entries(worthsOf(file, award));
  const group = groupOf(file, award, keyFor(file, award, zone) as string);
  if (group.length === worths.length) return award;
  const part = (inside: boolean) => Object.fromEntries(worths.filter(([key]) => group.includes(key) === inside));
  const apart = { ...copyOf(award), name: undefined, [modeOf(award)]: part(true) };
  award[modeOf(award)] = part(false);
  file.scoring.splice(index + 1, 0, apart);
  return apart;
}

export function setMoment(draft: Draft, zone: string, index: number, moment: Moment): void {
  const award = awardFor(draft, zone, index);
  const [when, ...turn] = MOMENTS[moment];
  const kept = testsOf(award).filter(
    (test) => !/^(not )?own_turn$/.test(test) && !(when === 'game-end' && FROM_ROUND.test(test)),
  );
  award.when = when;
  setTests(award, [...turn, ...kept]);
  draft.forgetTopScore();
}

export function setFirstRound(draft: Draft, zone: string, index: number, round: number): void {
  const { sign, written } = firstRoundOf(draft.file.scoring[index]);
  draft.forgetTopScore();
  if (draft.isParam(written)) draft.setDefault(written, round - Number(sign === '>'));
  else {
    const award = awardFor(draft, zone, index);
    setTests(award, [
      ...testsOf(award).filter((test) => !FROM_ROUND.test(test)),
      ...(round > 1 ? [`round >= ${round}`] : []),
    ]);
  }
}

export function setHolder(draft: Draft, zone: string, index: number, holder: Holder): void {
  const award = awardFor(draft, zone, index);
  for (const key of NOT_WITH[holder]) delete award[key];
  if (holder === 'alone') award.holder = 'alone';
  const { scoring } = draft.file;
  scoring[scoring.indexOf(award)] = withKey(award, modeOf(award), holder === 'each' ? 'count' : 'hold') as AwardEntry;
  draft.forgetTopScore();
}

/** Has an award pay one side only, or with no `side` either. */
export function setScorer(draft: Draft, zone: string, index: number, side?: PlayerName): void {
  awardFor(draft, zone, index).side = side;
  draft.forgetTopScore();
}

/** One more way for a zone to score. A zone's first follows the last award's timing, since that is mostly what is wanted. */
export function addAward(draft: Draft, zone: string): void {
  const { file } = draft;
  const [earlier] = scoringsOf(file, zone);
  const carried = own(file.tokens, zone) !== undefined;
  const model = file.scoring.findLast(
    ({ hold, count, holder, points }) => (hold ?? count) && holder !== 'carrier' && points === undefined,
  );
  const award: AwardEntry = { when: 'game-end' };
  if (earlier?.award.when === 'game-end') award.when = 'round-end';
  else if (!earlier && !carried && model && model.when !== 'card') {
    award.when = model.when;
    setTests(
      award,
      testsOf(model).filter((test) => /^own_turn$|^(round|turn) *>=? *\w+$/.test(test)),
    );
  }
  const twins = earlier?.others.filter((other) => groupedByWorth(file, earlier, zone, other)) ?? [];
  const worth = draft.declare(zone, 'vp', 1);
  award.hold = Object.fromEntries([zone, ...twins].map((name) => [name, worth]));
  const hasArea = own(file.zones, zone)
    ? !own(file.zones, zone)?.marker
    : !file.setup?.some((step) => 'place' in step && step.place === zone);
  if (carried) award.holder = 'carrier';
  else if (!hasArea) award.within = earlier?.award.within ?? draft.declare(zone, 'range', 3);
  file.scoring.push(award);
  draft.forgetTopScore();
}

function groupedByWorth(file: ScenarioFile, { award }: Scoring, zone: string, other: string): boolean {
  const worths = worthsOf(file, award);
  return typeof worths[zone] === 'string' && worths[other] === worths[zone];
}

export function removeAward(draft: Draft, zone: string, index: number): void {
  const award = awardFor(draft, zone, index);
  draft.file.scoring = draft.file.scoring.filter((one) => one !== award);
  draft.forgetTopScore();
}

/** Has a twin score wherever its original does. In the other half, a worth that differs by side is the other way round. */
export function shareAwards(draft: Draft, zone: string, twin: string, swapped: boolean): void {
  const { file } = draft;
  for (const members of Object.values(file.sets ?? {})) if (members.includes(zone)) members.push(twin);
  for (const award of [...file.scoring, ...(file.tiebreaks ?? [])] as AwardEntry[]) {
    const [mode, worth] = [modeOf(award), own(worthsOf(file, award), zone)];
    const given = award[mode];
    if (worth === undefined || given === undefined) continue;
    if (typeof given === 'string' || Array.isArray(given)) award[mode] = [given, twin].flat();
    else if (typeof worth !== 'object' || !swapped) given[twin] = copyOf(worth);
    else given[twin] = 'a' in worth ? { a: worth.b, b: worth.a } : { first: worth.second, second: worth.first };
  }
  draft.forgetTopScore();
}

/** An award that is left with no zone goes too. */
export function dropFromAwards(draft: Draft, zone: string): void {
  const { file } = draft;
  const without = <Award extends Omit<AwardEntry, 'when'>>(awards: Award[]): Award[] =>
    awards.filter((entry) => {
      const award = entry as unknown as AwardEntry;
      const [mode, worths] = [modeOf(award), worthsOf(file, award)];
      if (award.choice_within === zone) delete award.choice_within;
      if (!Object.hasOwn(worths, zone)) return true;
      const given = award[mode];
      if (Array.isArray(given)) given.splice(given.indexOf(zone), 1);
      delete worths[zone];
      return Object.keys(worths).length > 0;
    });
  file.scoring = without(file.scoring);
  file.tiebreaks &&= without(file.tiebreaks);
  draft.forgetTopScore();
}
