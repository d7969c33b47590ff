// Compiled rules as text, with names and the order of lists left out, to tell whether a change to a file changes the game.
import { Shape } from '../../base/geometry/shape.js';
import { InputError } from '../../base/input/error.js';
import { roll } from '../../base/random/dice.js';
import { keysFrom, Stream } from '../../base/random/stream.js';
import type { Formula, Scope } from '../../rules/scenario/expression.js';
import type { Region, Rules } from '../../rules/scenario/rules.js';
import { SLOT } from '../../rules/scenario/variables.js';
import { BOTH } from '../../rules/scenario/vocabulary.js';
import { roundsOf } from '../stats/course.js';

const LEFT_OUT = ['id', 'name', 'path', 'params', 'passedOver', 'groups', 'abilities', 'reads', 'stands'];
const UNORDERED = ['awards', 'targets', 'zones', 'tokens', 'objects', 'at', 'fixed', 'reserves'];
const SCOPES_A_ROUND = 64;
/** A shape costs more to work out than a formula, so it is asked at only one scope in so many. */
const SHAPE_STRIDE = 13;
const LARGEST_COUNT = 4096;

/** Every turn, as each side may see it, with made-up scores and losses both small and large. */
function scopesFor(rules: Rules): Scope[] {
  const [stream, { setup: key }] = [new Stream(), keysFrom('digest')];
  return roundsOf(rules).flatMap((round) =>
    Array.from({ length: SCOPES_A_ROUND }, (_, k) => {
      stream.open(key, round, k);
      const scope = new Float64Array(rules.scopeSize).map(() =>
        stream.below(k & 32 ? LARGEST_COUNT >> stream.below(12) : 8),
      );
      for (const step of rules.setup) if (step.kind === 'roll') scope[step.slot] = roll(step.dice, stream);
      scope[SLOT.round] = round;
      scope[SLOT.turn] = 2 * round - (k & 1);
      scope[SLOT.is_a] = (k >> 1) & 1;
      scope[SLOT.is_first] = rules.firstTurn === undefined ? (k >> 2) & 1 : scope[SLOT.is_a] ^ rules.firstTurn;
      scope[SLOT.own_turn] = Number(scope[SLOT.is_first] === (k & 1));
      return scope;
    }),
  );
}

/** A made-up scope may divide by zero, or leave a zone no size. */
function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The same for a shape that is its own image when turned half round. */
function figuresOf({ x, y, spanX, spanY, area, cos, outline }: Shape): unknown {
  const corners = outline?.edges.map(({ from }) => [cos * from.x, cos * from.y].map(rounded).join());
  return [x, y, spanX, spanY, area, corners?.sort()];
}

const rounded = (figure: number): number => Math.round(figure * 1e5) / 1e5;
const isFormula = (part: object): part is Formula => 'slots' in part && 'value' in part;

export function digestOf(rules: Rules): string {
  const scopes = scopesFor(rules);
  const few = scopes.filter((_, k) => k % SHAPE_STRIDE === 0);
  const firsts = rules.firstTurn === undefined ? BOTH : [rules.firstTurn];
  const placesOf = (region: Region): unknown =>
    few.map((scope) => BOTH.map((side) => firsts.map((first) => orNothing(() => region(side, first, scope)))));
  function digest(part: unknown, key = ''): string {
    if (typeof part === 'function') return digest(placesOf(part as Region));
    if (!(part instanceof Object)) return String(typeof part === 'number' ? rounded(part) : part);
    if (part instanceof Shape) return digest(figuresOf(part));
    if (isFormula(part)) return digest(scopes.map((scope) => orNothing(() => part.value(scope))));
    if (Array.isArray(part) || part instanceof Map) {
      const items = [...part].map((item) => digest(item));
      return `[${UNORDERED.includes(key) ? items.sort() : items}]`;
    }
    const kept = Object.entries(part).filter(([name]) => !LEFT_OUT.includes(name));
    return `{${kept.map(([name, value]) => `${name}:${digest(value, name)}`)}}`;
  }
  return digest(rules);
}
