// Rules that start in a round which some games, or all, never reach.
import { FieldError, type Path } from '../../base/input/error.js';
import { trimmed } from '../../base/input/quantity.js';
import { scopesOf, setupRolls } from '../../rules/scenario/compile/scopes.js';
import { type Formula, fixedValue } from '../../rules/scenario/expression.js';
import { lastRound, roundsDue } from '../../rules/scenario/moments.js';
import type { Reserves } from '../../rules/scenario/reserves.js';
import type { Award, Rules } from '../../rules/scenario/rules.js';

const LONGEST_GAME = 50;

function gameWords(rules: Rules): string {
  const last = lastRound(rules);
  return `a game of ${last > rules.rounds ? 'at most ' : ''}${last} round${last > 1 ? 's' : ''}`;
}

/** The round from which an award would go on scoring, were the game long enough, if that is after the usual last. */
function lateStart(rules: Rules, award: Award): number | undefined {
  if (award.when === 'game-end' || roundsDue(rules, award).some((round) => round <= rules.rounds)) return undefined;
  const rounds = roundsDue({ ...rules, rounds: LONGEST_GAME }, award);
  return rounds.includes(LONGEST_GAME) ? rounds[0] : undefined;
}

/** An award's warning in plainer words, if all that is wrong with it is that it starts too late. */
export function blamingFirstRound(rules: Rules, warning: FieldError): FieldError {
  const award = rules.awards.find(({ path }) => path === warning.path);
  const first = award && lateStart(rules, award);
  if (first === undefined || first <= lastRound(rules)) return warning;
  return new FieldError(
    warning.path,
    `this award can never apply: it starts in round ${first} of ${gameWords(rules)}.`,
  );
}

function inExtraRound({ rounds, extraRound }: Rules, path: Path, what: string, round?: number): FieldError[] {
  if (round !== rounds + 1 || extraRound === 0 || extraRound === 1) return [];
  return [new FieldError(path, `${what} round ${round}, which only ${trimmed(100 * extraRound)}% of games have.`)];
}

function lateReserves(rules: Rules, { fromRound, byRound, roll, share }: Reserves, path: Path): FieldError[] {
  const latestOf = (round: Formula): number =>
    Math.max(...Array.from(scopesOf(rules, setupRolls(rules)), (scope) => round.value(scope)));
  const [first, last] = [latestOf(fromRound), lastRound(rules)];
  const warning = (problem: string): FieldError[] => [new FieldError(path, problem)];
  if (share === 0) return [];
  if (first > last)
    // Compiling has warned of those that are too late whatever is rolled.
    return fixedValue(fromRound) === undefined
      ? warning(`a roll can keep these reserves away until round ${first} of ${gameWords(rules)}.`)
      : [];
  if (first > rules.rounds) return inExtraRound(rules, path, 'these reserves may have to wait for', first);
  if (!roll || !byRound) return [];
  const latest = latestOf(byRound);
  if (latest > last)
    return warning(`their latest round is round ${latest} of ${gameWords(rules)}, so some may never arrive.`);
  if (latest <= (fixedValue(fromRound) ?? 0))
    return warning(`their latest round, ${latest}, is not after their first, ${first}, so they never roll.`);
  return inExtraRound(rules, path, 'their latest round is', latest);
}

/** `written` is how many of the reserves are the scenario's own, and not its system's. */
export function lateRoundsIn(rules: Rules, written: number): FieldError[] {
  const last = lastRound(rules);
  const reveals = rules.setup.flatMap((step) => {
    if (step.kind !== 'placed' || step.revealedFrom === Infinity || step.revealedFrom <= last) return [];
    const problem = `none is turned up in play, since that starts in round ${step.revealedFrom} of ${gameWords(rules)}.`;
    return new FieldError([...step.path, 'revealed_by_turns_from'], problem);
  });
  const objects = [...new Map(rules.objects.map(({ unit, fromTurn }) => [unit.role, fromTurn]))].flatMap(
    ([role, turn]) => {
      const problem = `it can never be attacked, since that starts in turn ${turn} of ${gameWords(rules)}.`;
      return turn > 2 * last ? new FieldError(['objects', role, 'from_turn'], problem) : [];
    },
  );
  return [
    ...rules.awards.flatMap((award) => inExtraRound(rules, award.path, 'this starts in', lateStart(rules, award))),
    ...rules.reserves.slice(0, written).flatMap((entry, k) => lateReserves(rules, entry, ['reserves', k])),
    ...reveals,
    ...objects,
  ];
}
