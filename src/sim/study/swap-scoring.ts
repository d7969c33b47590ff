// Rewrites a scenario's file so that each player scores as the other did, in the other's places and at the other's times.
import type { Expression } from '../../rules/scenario/expression.js';
import type { Rules } from '../../rules/scenario/rules.js';
import type { AwardEntry, ScenarioFile, SetupEntry, WorthEntry, ZoneEntry } from '../../rules/scenario/schema.js';
import { OPPONENTS, type PlayerName } from '../../rules/scenario/vocabulary.js';

/** The names by which the two parties to the judged share can be told apart. The other names average out. */
function partyNames({ hasSides, firstTurn }: Rules): PlayerName[] {
  return [
    ...(hasSides ? (['a', 'b'] as const) : []),
    ...(!hasSides || firstTurn !== undefined ? (['first', 'second'] as const) : []),
  ];
}

/** Whether the party whose share is judged always has the same place in the order of play. */
export const keepsItsTurn = (rules: Rules): boolean => partyNames(rules).includes('first');

/** The other party's name, if a word names either. */
export function opposite<Word extends string | undefined>(rules: Rules, word: Word): Word {
  return partyNames(rules).includes(word as PlayerName) ? (OPPONENTS[word as PlayerName] as Word) : word;
}

export function mapValues<T, U>(group: Record<string, T>, change: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(group).map(([key, value]) => [key, change(value, key)]));
}

export function swapZone(rules: Rules, zone: ZoneEntry): ZoneEntry {
  return zone.deployment
    ? { ...zone, deployment: opposite(rules, zone.deployment) }
    : { ...zone, seen_from: opposite(rules, zone.seen_from ?? 'a') };
}

/** Whether a zone is only there for reserves to enter by. */
export function isEntrance({ reserves, groups }: Rules, name: string): boolean {
  return !groups.includes(name) && reserves.some(({ zones }) => zones.some((zone) => zone.name === name));
}

const IN_A_TURN = ['turn-start', 'turn-end', 'kill'];

/** With `clock`, the two turns of each round trade places too. */
export function swapScoring(file: ScenarioFile, rules: Rules, clock = keepsItsTurn(rules)): ScenarioFile {
  // A scenario's own name hides a variable.
  const ownNames = [...rules.params, ...rules.counters, ...rules.setup.filter(({ kind }) => kind === 'roll')];
  const swapped = (expression: Expression, inTurn = false): Expression => {
    const others: Record<string, string | false> = {
      is_a: rules.hasSides && '(1 - is_a)',
      is_first: keepsItsTurn(rules) && '(1 - is_first)',
      turn: clock && inTurn && '(turn - 1 + 2 * (turn % 2))',
    };
    if (typeof expression !== 'string') return expression;
    return expression.replace(
      /\b(is_a|is_first|turn)\b/g,
      (name) => (!ownNames.some((one) => one.name === name) && others[name]) || name,
    );
  };

  function swapAward<Entry extends Partial<AwardEntry>>(award: Entry): Entry {
    const inTurn = IN_A_TURN.includes(award.when ?? '');
    const worth = (given: WorthEntry): WorthEntry =>
      typeof given === 'object'
        ? (mapValues(given, (_, whose) =>
            swapped(given[opposite(rules, whose) as keyof typeof given], inTurn),
          ) as WorthEntry)
        : swapped(given, inTurn);
    const zones = (given: AwardEntry['hold']) =>
      typeof given === 'object' && !Array.isArray(given) ? mapValues(given, worth) : given;
    return {
      ...award,
      side: opposite(rules, award.side),
      if: award.if && swapped(award.if, inTurn),
      points: award.points && worth(award.points),
      hold: zones(award.hold),
      count: zones(award.count),
      at: zones(award.at),
    };
  }

  function swapMarkers(step: SetupEntry): SetupEntry {
    if (!('place' in step && rules.hasSides)) return step;
    return {
      ...step,
      at: step.at?.map(([x, y]) => [`width - (${x})`, `depth - (${y})`]),
      area: step.area && { ...step.area, seen_from: opposite(rules, step.area.seen_from ?? 'a') },
    };
  }

  const byTurn = file.scoring.some(({ when }) => IN_A_TURN.includes(when));
  const { zones = {}, tokens = {}, endings = {} } = file;
  return {
    ...file,
    setup: file.setup?.map(swapMarkers),
    zones: mapValues(zones, (zone, name) =>
      isEntrance(rules, name)
        ? zone
        : { ...swapZone(rules, zone), exists: zone.exists && swapped(zone.exists, byTurn) },
    ),
    tokens: mapValues(tokens, (token) => ({ ...token, only: opposite(rules, token.only) })),
    scoring: file.scoring.map(swapAward),
    tiebreaks: file.tiebreaks?.map(swapAward),
    endings: { ...endings, win_if: endings.win_if && swapped(endings.win_if) },
  };
}
