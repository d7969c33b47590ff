// Looks for the smallest changes that meet some goals. A screen of settings, drawn at random, gives one curve over all of
// them, and the search goes by that.

import { sum } from 'simple-statistics';
import { InputError } from '../../base/input/error.js';
import { keysFrom, Stream } from '../../base/random/stream.js';
import type { Settings } from '../../rules/scenario/params.js';
import { TAIL } from '../../sim/stats/intervals.js';
import { isBlank } from '../../sim/study/blank.js';
import { GAMES } from '../../sim/study/games.js';
import type { Verdict } from '../../sim/study/goal.js';
import { settingsOf } from '../../sim/study/grid.js';
import type { Lab, Trial } from '../../sim/study/lab.js';
import { type Setting, sizeOfChange, trialWith, unplayableAmong } from '../../sim/study/setting.js';
import { Attempts } from './attempts.js';
import { gridScreen, houseRules, houseScreen } from './choices.js';
import { verdictsOn } from './confirm.js';
import { houseLevers, type Lever, movedBy, paramLever } from './levers.js';
import type { Outlook } from './outlook.js';
import { Search, type TuneJob } from './search.js';

export interface Tried extends Setting {
  /** `undecided`: the games do not tell. `unconfirmed`: it seemed to pass, but not on fresh games. */
  verdict: Verdict | 'unconfirmed';
  /** With its fresh ones. */
  games: number;
}

export interface Tuning {
  /** The scenario as it stands. */
  own: Trial;
  levers: readonly Lever[];
  /** All that it could have chosen, the smallest change first. */
  choices: Settings[];
  /** Every setting that was played, in that order. */
  tried: Tried[];
  /** The confirmed changes, with their fresh games. */
  mends: Setting[];
  /** The first of those, or else the nearest miss on fresh seeds. */
  best: Setting;
  outlook: Outlook;
  unplayable: Setting[];
}

/** What is searched, and how. */
interface Scope {
  attempts: Attempts;
  choices: Settings[];
  screen: Settings[];
  /** For each setting of the screen. */
  games: number;
}

export const MOST_MENDS = 3;
/** The first games of the scenario as it stands, and of each setting in a screen. */
const [GRID_GAMES, HOUSE_GAMES] = [
  { own: 480, screened: 48 },
  { own: GAMES.usual, screened: 96 },
];
const NEAREST_MISS_GAMES = 1000;
/** If nothing is found, the search goes round again with this many times the games. */
const SECOND_CHANCE = 3;

async function gridScope(lab: Lab, { axes, arms }: TuneJob, own: Trial, stream: Stream): Promise<Scope> {
  own.optional = true;
  const levers = axes.map((axis) => paramLever(own, axis));
  const attempts = new Attempts(lab, own, levers);
  const all = settingsOf(axes);
  const grid = all.filter((settings) => attempts.trialOf(settings));
  // A value that fits with no other is a mistake, and not a corner of the grid. Compiling it says why.
  const fitsNowhere = (settings: Settings): boolean =>
    axes.some(({ name }) => !grid.some((one) => one[name] === settings[name]));
  const stray = all.find((settings) => !attempts.canPlay(settings) && fitsNowhere(settings));
  if (stray) trialWith(lab, arms[0], stray);
  await attempts.play({}, GRID_GAMES.own);
  const choices = grid.toSorted((p, q) => sizeOfChange(axes, own, p) - sizeOfChange(axes, own, q));
  return { attempts, choices, screen: gridScreen(grid, axes.length, stream), games: GRID_GAMES.screened };
}

async function houseScope(lab: Lab, job: TuneJob, own: Trial, stream: Stream): Promise<Scope> {
  await lab.play([own], Math.min(job.games, HOUSE_GAMES.own));
  const levers = houseLevers(job, own);
  const attempts = new Attempts(lab, own, levers);
  attempts.trialOf({});
  return { attempts, choices: houseRules(levers), screen: houseScreen(levers, stream), games: HOUSE_GAMES.screened };
}

async function firstMend(
  job: TuneJob,
  search: Search,
  { attempts, choices, screen, games }: Scope,
): Promise<Setting | undefined> {
  const screenAndSeek = async (times: number): Promise<Setting | undefined> => {
    for (const settings of screen) await attempts.play(settings, times * games);
    return search.seek(choices);
  };
  let found = await screenAndSeek(1);
  if (!found) {
    // The screen may have been unlucky, and so may a confirmation that had games to spare.
    if (attempts.played.every(({ trial }) => trial.games < job.games)) search.givenUp.clear();
    found = await screenAndSeek(SECOND_CHANCE);
  }
  if (!found) return job.precision ? undefined : search.seek(choices, SECOND_CHANCE);
  // A confirmation sharpens the curve, which may then give a smaller change a chance.
  const smaller = job.axes.length > 0 && !job.seeksEven ? choices.slice(0, choices.indexOf(found.settings)) : [];
  return (await search.seek(smaller)) ?? found;
}

/** No later house rule is an earlier one with other numbers, or with more added. */
async function mendsIn(job: TuneJob, search: Search, scope: Scope): Promise<Setting[]> {
  const { attempts, choices } = scope;
  const { own, levers } = attempts;
  if (!attempts.keyOf(choices[0]) && (await search.stands())) return [{ settings: choices[0], trial: own }];
  const mends: Setting[] = [];
  const isNew = (settings: Settings): boolean =>
    !mends.some((mend) => movedBy(levers, mend.settings).every((lever) => movedBy(levers, settings).includes(lever)));
  for (let found = await firstMend(job, search, scope); found; ) {
    if (!attempts.keyOf(found.settings)) return [found];
    mends.push(found);
    found = job.axes.length === 0 && mends.length < MOST_MENDS ? await search.seek(choices.filter(isNew)) : undefined;
  }
  return mends.sort((p, q) => choices.indexOf(p.settings) - choices.indexOf(q.settings));
}

/** How far a trial's figures lie outside the goals. */
function shortfall({ goals }: TuneJob, trial: Trial): number {
  return sum(
    goals.map(({ metric, low = -Infinity, high = Infinity }) => {
      const value = trial.estimate(metric)?.value;
      return value === undefined || isBlank(trial) ? Infinity : Math.max(0, low - value, value - high);
    }),
  );
}

/** A setting that is little known must not lead by luck, so half of its error counts against it. */
async function nearestMiss(
  lab: Lab,
  search: Search,
  { attempts, choices, games }: Scope,
): Promise<Setting | undefined> {
  const { outlook } = search;
  const ranked = choices.map((settings) => ({ settings, margin: outlook.margin(settings, 0.5) }));
  for (const { settings } of ranked.sort((p, q) => q.margin - p.margin || 0)) {
    if (search.hasIdlePart(settings, outlook)) continue;
    await attempts.play(settings, games);
    if (!attempts.canPlay(settings)) continue;
    const best = attempts.afresh(settings);
    await lab.play([best.trial], Math.min(NEAREST_MISS_GAMES, lab.job.games));
    if (!best.trial.unplayable) return best;
  }
  return undefined;
}

/** Far from even, the curve is a poor guide, and the nearest miss has the first games that show where a house rule lies. */
async function lateMend(job: TuneJob, search: Search, scope: Scope, nearest: Setting): Promise<Setting | undefined> {
  const key = scope.attempts.keyOf(nearest.settings);
  const seemsToDo = key && shortfall(job, nearest.trial) === 0 && !search.givenUp.has(key);
  return (seemsToDo && (await search.confirmed(nearest.settings))) || search.seek(scope.choices);
}

/** A curve through many levers may miss what one along an army's size alone finds, since that nearly always evens a game. */
async function mendBySize(
  lab: Lab,
  job: TuneJob,
  { own, levers }: Attempts,
  stream: Stream,
): Promise<Setting | undefined> {
  const lever = levers.find(({ isArmySize }) => isArmySize);
  if (!lever || !job.seeksEven || isBlank(own)) return undefined;
  const attempts = new Attempts(lab, own, [lever]);
  attempts.trialOf({});
  const [screen, choices] = [gridScreen(settingsOf([lever]), 1, stream), houseRules([lever]).slice(1)];
  return firstMend(job, new Search(lab, job, attempts), { attempts, choices, screen, games: HOUSE_GAMES.screened });
}

function triedIn({ axes, goals }: TuneJob, search: Search, outlook: Outlook, { attempts, choices }: Scope): Tried[] {
  const ranks = new Map(choices.map((settings, k) => [attempts.keyOf(settings), k]));
  const rankOf = ({ settings }: Setting): number => ranks.get(attempts.keyOf(settings)) ?? ranks.size;
  const verdictOn = ({ settings, trial }: Setting): Tried['verdict'] => {
    if (search.passed.has(attempts.keyOf(settings))) return 'pass';
    if (verdictsOn(trial, goals).includes('fail') || outlook.chance(settings) < TAIL) return 'fail';
    return search.givenUp.has(attempts.keyOf(settings)) ? 'unconfirmed' : 'undecided';
  };
  return attempts.searched
    .filter((one) => one.trial.games > 0 && !one.trial.unplayable && (axes.length === 0 || rankOf(one) < ranks.size))
    .sort((p, q) => rankOf(p) - rankOf(q))
    .map((one) => ({
      ...one,
      verdict: verdictOn(one),
      games: sum([one.trial, ...attempts.freshOf(one.settings)].map(({ games }) => games)),
    }));
}

export async function tune(lab: Lab, job: TuneJob): Promise<Tuning> {
  const house = job.axes.length === 0;
  const own = lab.trial({ ...job.arms[0], sketched: true });
  const stream = new Stream().open(keysFrom(`${job.seed} screen`).setup, 0);
  const scope = await (house ? houseScope : gridScope)(lab, job, own, stream);
  const { attempts, choices } = scope;
  const search = new Search(lab, job, attempts);
  const mends = await mendsIn(job, search, scope);
  const nearest = mends.length > 0 ? undefined : await nearestMiss(lab, search, scope);
  const late =
    house &&
    nearest &&
    ((await lateMend(job, search, scope, nearest)) ?? (await mendBySize(lab, job, attempts, stream)));
  if (late) mends.push(late);
  // The curve can be wrong about a rule that was hardly played.
  const isWorse = house && nearest && shortfall(job, nearest.trial) > shortfall(job, own);
  const best = mends[0] ?? (isWorse ? { settings: choices[0], trial: own } : nearest);
  const unplayable = house
    ? []
    : unplayableAmong(choices.map((settings) => ({ settings, trial: attempts.trialOf(settings) as Trial })));
  if (!best) throw new InputError('No setting could be played again on other dice.');
  // A report's notes are on the games that it advises from, and a screen's changes are nobody's advice.
  const advised = [own, best.trial, ...mends.map(({ trial }) => trial)];
  if (house) for (const trial of lab.trials) if (!advised.includes(trial)) lab.trials.delete(trial);
  const { outlook } = search;
  return {
    own,
    levers: attempts.levers,
    choices,
    tried: triedIn(job, search, outlook, scope),
    mends,
    best,
    outlook,
    unplayable,
  };
}
