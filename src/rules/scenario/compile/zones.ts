import { type Shape, turnedRound } from '../../../base/geometry/shape.js';
import { FieldError, type Path } from '../../../base/input/error.js';
import { fixed, highest, lowest } from '../../../base/random/dice.js';
import { constant, type Expression, fixedValue, type Scope } from '../expression.js';
import {
  type DraftedZones,
  EVERY_ROLE,
  type FixedZone,
  type PlacedZones,
  type Region,
  type SetupStep,
  type TableRules,
} from '../rules.js';
import type { SetupEntry, ZoneEntry } from '../schema.js';
import { SLOT } from '../variables.js';
import { other, type Side, TERRAIN_KINDS, type TerrainKind } from '../vocabulary.js';
import { compileArea, onlyOne, SHAPES } from './areas.js';
import type { Context } from './context.js';
import { noteUndealtWorths } from './idle-keys.js';

/** The most markers or elements that one set-up step may make. */
export const MOST_PICKS = 30;

/** What a zone may change with. Whatever can read the points can read the counters. */
const CHANGING = ['round', 'points', 'enemy_points'] as const;

export function seenFrom(side: Side, shape: Shape, table: Pick<TableRules, 'width' | 'depth'>): Shape {
  return side === 0 ? shape : turnedRound(shape, table.width, table.depth);
}

/** The side that a word such as "second" or "enemy" means, for the side being scored. */
export function sideCalled(word: string, side: Side, first: Side): Side {
  const sides: Record<string, Side> = { a: 0, b: 1, first, second: other(first), enemy: other(side) };
  return sides[word] ?? side;
}

function kindsKeptOff(context: Context, entry: ZoneEntry, path: Path, table: TableRules): readonly TerrainKind[] {
  const { keep_clear: given } = entry;
  if (Array.isArray(given)) return given;
  if (given !== undefined) return context.flag(given, [...path, 'keep_clear']) ? TERRAIN_KINDS : [];
  const cleared = entry.marker && context.setting('clear_markers', 1) !== 0;
  return cleared ? TERRAIN_KINDS.filter((kind) => table.kinds[kind].blocks) : [];
}

export function compileZone(
  context: Context,
  name: string,
  entry: ZoneEntry,
  table: TableRules,
  deployment: Region,
): FixedZone {
  const path = ['zones', name];
  onlyOne(entry, [...SHAPES, 'marker', 'deployment'], path);
  if (entry.without && (entry.marker || entry.deployment))
    throw new FieldError([...path, 'without'], 'this goes with a circle, a box or a polygon.');
  if (entry.deployment && entry.seen_from) {
    throw new FieldError([...path, 'seen_from'], 'a deployment zone already says whose it is. Leave seen_from out.');
  }
  const whose = entry.deployment ?? entry.seen_from ?? 'a';
  const area = entry.deployment ? undefined : compileArea(context, entry, path, { variables: CHANGING });
  const perSide = ['own', 'enemy', 'each'].includes(whose);
  const exists = context.formula(entry.exists ?? true, [...path, 'exists'], [...CHANGING, 'turn']);
  const counted = exists.slots.some((slot) => context.tallies.includes(slot) || context.tallies.includes(slot - 1));
  if (counted && (perSide || exists.slots.includes(SLOT.turn)))
    throw new FieldError(
      [...path, 'exists'],
      'points and counters go neither with "turn", nor with a zone that each side has its own of.',
    );
  const read = [...(area?.slots ?? []), ...(counted ? exists.slots : [])];
  const tallies = context.tallies.filter((slot) => read.includes(slot) || read.includes(slot + 1));
  const follows =
    read.includes(SLOT.round) || tallies.length > 0 ? [SLOT.round, ...tallies.flatMap((slot) => [slot, slot + 1])] : [];
  /** Points and counters are those of the side that it is seen from, and before the game it stands as in round 1. */
  const scopeOf = (owner: Side, scope: Scope): Scope => {
    if (follows.length === 0) return scope;
    const own = scope.slice();
    own[SLOT.round] ||= 1;
    if (owner === 1) for (const slot of tallies) [own[slot], own[slot + 1]] = [scope[slot + 1], scope[slot]];
    return own;
  };
  return {
    kind: 'fixed',
    name,
    region(side, first, scope) {
      const owner = sideCalled(whose, side, first);
      return area ? seenFrom(owner, area.shape(scopeOf(owner, scope)), table) : deployment(owner, first, scope);
    },
    perSide,
    marker: entry.marker !== undefined,
    exists: counted ? constant(1) : exists,
    follows,
    reads: [...(area?.slots ?? []), ...exists.slots],
    stands: (first, scope) =>
      follows.length === 0 ||
      exists.slots.includes(SLOT.turn) ||
      exists.value(scopeOf(sideCalled(whose, 0, first), scope)) !== 0,
    keepClear: kindsKeptOff(context, entry, path, table),
  };
}

function compileCount(context: Context, count: Expression, path: Path): DraftedZones['count'] {
  const dice = context.maybeDice(count);
  if (!dice) {
    const formula = context.formula(count, path);
    return fixedValue(formula) === undefined ? formula : fixed(context.whole(count, path, 0, MOST_PICKS));
  }
  if (lowest(dice) >= 0 && highest(dice) <= MOST_PICKS) return dice;
  throw new FieldError(path, `rolls ${lowest(dice)} to ${highest(dice)}, expected 0 to ${MOST_PICKS}.`);
}

export function compileSetupStep(context: Context, entry: SetupEntry, path: Path): SetupStep {
  if ('roll' in entry) {
    const dice = context.dice(entry.dice, [...path, 'dice']);
    const secretUntil = context.lastRound(entry.secret_until ?? 0, [...path, 'secret_until'], 100);
    const slot = context.declareRoll(entry.roll, [...path, 'roll']);
    return { kind: 'roll', name: entry.roll, dice, slot, secretUntil };
  }
  const picked = {
    path,
    count: compileCount(context, entry.count ?? ('at' in entry ? (entry.at?.length ?? 0) : 0), [...path, 'count']),
    byPlayers: context.keyword(entry.by ?? 'players', ['players', 'chance'], [...path, 'by']) === 'players',
    starts: entry.starts ?? 'first',
    edgeGap: context.number(entry.edge_gap ?? 0, [...path, 'edge_gap'], 0),
  };
  if ('place' in entry) {
    onlyOne(entry, ['count', 'at'], path);
    const whole = (key: 'pile' | 'revealed_by_turns_from', absent: number): number =>
      entry[key] === undefined ? absent : context.whole(entry[key], [...path, key], 1, MOST_PICKS);
    const revealedFrom = whole('revealed_by_turns_from', Infinity);
    const hiddenUntil = entry.hidden_until ?? (revealedFrom < Infinity ? 'game-end' : 0);
    const table = { width: context.number('width', path), depth: context.number('depth', path) };
    if (entry.area) onlyOne(entry.area, ['circle', 'box'], [...path, 'area']);
    const area = entry.area && compileArea(context, entry.area, [...path, 'area'], { lines: true }).shape;
    const early = context.flag(entry.before_sides, [...path, 'before_sides']);
    const sided = entry.area?.seen_from === 'each';
    const owner = entry.area?.seen_from === 'b' ? 1 : 0;
    if (early && sided)
      context.passOver(
        [...path, 'before_sides'],
        'a side has no area of its own until it has an edge, so these are placed after the edges are chosen.',
      );
    const apart = context.number(entry.apart ?? 0, [...path, 'apart'], 0);
    const step: PlacedZones = {
      kind: 'placed',
      name: entry.place,
      ...picked,
      apart,
      area: area && ((side, _first, scope) => seenFrom(sided ? side : owner, area(scope), table)),
      at: entry.at?.map(([x, y], k) => ({
        x: context.number(x, [...path, 'at', k], 0, table.width),
        y: context.number(y, [...path, 'at', k], 0, table.depth),
      })),
      beforeSides: early && !sided,
      pile: whole('pile', 1),
      worths: (entry.worths ?? []).map((worth, k) => context.number(worth, [...path, 'worths', k], 0, 1000)),
      dealtTogether: entry.dealt === 'together',
      hiddenUntil: context.lastRound(hiddenUntil, [...path, 'hidden_until'], MOST_PICKS),
      revealedFrom,
      nominated: context.number(entry.nominated ?? 0, [...path, 'nominated'], 0, 1000),
    };
    noteUndealtWorths(context, step);
    return step;
  }
  const tokens = Object.entries(entry.tokens ?? {}).map(([name, roles]) => ({
    name,
    roles: context.roles(roles, [...path, 'tokens', name]),
  }));
  return {
    kind: 'drafted',
    name: entry.draft,
    ...picked,
    eitherEdge: context.keyword(entry.edge_rule ?? 'either', ['either', 'own'], [...path, 'edge_rule']) === 'either',
    tokens: tokens.length > 0 ? tokens : [{ name: entry.draft, roles: EVERY_ROLE }],
  };
}
