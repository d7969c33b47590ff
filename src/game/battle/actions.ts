// Spells and other actions: whom each may be used on, and what the kinds that need no ruleset do.
import { within } from '../../base/geometry/distance.js';
import { drawFrom } from '../../base/random/spread.js';
import type { Action } from '../../rules/ability/compile.js';
import { MOST_PIECES, NO_ONE } from '../position.js';
import { ACTED, type GameState } from '../state.js';
import { type Battlefield, ROLLS } from './battlefield.js';
import { successes } from './dice.js';
import type { Harm } from './odds.js';
import { SLACK } from './order.js';
import type { Combat } from './ruleset.js';

/** One way to use an action, and what it is likely to do. */
export interface Use {
  readonly action: Action;
  readonly target: number;
  /** The piece that its range and sight are measured from, and the points that it takes, boosts among them. */
  readonly origin: number;
  readonly cost: number;
  /** The damage done or healed, the chance that a grant takes, the inches of a push, or the share that a point adds to a blow. */
  mean: number;
  variance: number;
  /** The other pieces that an attack falls on, and the share that it is likely to add to later attacks on its target. */
  readonly others: number[];
  weakens: number;
  /** Whether it has only half of its dice. */
  halved: boolean;
  /** An enemy that a push may bring its target against, the chance of that, and what its blow would then do. */
  foe: number;
  /** For an attack, this is the chance that it knocks its target down. */
  chance: number;
  readonly blow: Harm;
}

/** The rest of an action that no ability gives. */
export const NO_FIGURES: Omit<Action, 'ability' | 'does'> = {
  target: 'friend',
  range: 0,
  dice: 0,
  needs: 0,
  power: 0,
  blast: 0,
  knocksDown: false,
  toHit: false,
  lasts: 'turn',
  cost: 1,
  uses: Infinity,
};

export function useOf(action: Action, target: number, mean: number, origin = NO_ONE, cost = action.cost): Use {
  return {
    action,
    target,
    origin,
    cost,
    mean,
    variance: 0,
    others: [],
    weakens: 0,
    halved: false,
    foe: NO_ONE,
    chance: 0,
    blow: { mean: 0, variance: 0 },
  };
}

/** For an action with all of its dice, and with half. */
const CHANCES = [0, 1].map(() => new WeakMap<Action, readonly number[]>());

const diceLeft = (dice: number, halved: boolean): number => (halved ? Math.floor(dice / 2) : dice);

/** The chance of each number of successes, from none up. An action with no dice has one success. */
export function successChances(action: Action, sides: number, halved = false): readonly number[] {
  const known = CHANCES[Number(halved)].get(action);
  if (known) return known;
  const chance = Math.max(0, Math.min(1, (sides + 1 - Math.ceil(action.needs)) / sides));
  const { values, chances: shares } = action.rolledDice ?? { values: [action.dice], chances: [1] };
  const all: number[] = [];
  for (const [v, dice] of values.entries()) {
    let chances = dice === 0 && !action.rolledDice ? [0, 1] : [1];
    for (let die = 0; die < diceLeft(dice, halved); die++) {
      const fewer = chances;
      chances = [...fewer, 0].map((same, k) => same * (1 - chance) + (k > 0 ? fewer[k - 1] * chance : 0));
    }
    for (const [k, one] of chances.entries()) all[k] = (all[k] ?? 0) + shares[v] * one;
  }
  CHANCES[Number(halved)].set(action, all);
  return all;
}

/** The mean of the successes that would be of use to a target. */
export function meanSuccesses({ state, sides }: Battlefield, action: Action, target: number, halved = false): number {
  const chances = successChances(action, sides, halved);
  const most = action.does === 'heal' ? state.damage[target] : action.does === 'grant' ? 1 : Infinity;
  let mean = 0;
  for (let k = 1; k < chances.length; k++) mean += chances[k] * Math.min(k, most);
  return mean;
}

/** Gives a piece an action's abilities. A spell that is kept up is on one target at a time. */
export function grant(state: GameState, by: number, piece: number, action: Action): void {
  const differs = (other: { by: number; action: Action }): boolean =>
    other.by !== by || other.action.ability !== action.ability;
  if (action.lasts === 'upkeep') state.grants = state.grants.filter(differs);
  state.lapsing = state.lapsing.filter(differs);
  state.grants.push({ piece, by, action });
}

export function hasUsesLeft({ used }: GameState, piece: number, { ability, uses }: Action): boolean {
  return uses === Infinity || used.filter((use) => use.piece === piece && use.ability === ability).length < uses;
}

export function isUnder({ grants }: GameState, piece: number, { ability }: Action): boolean {
  return grants.some((grant) => grant.piece === piece && grant.action.ability === ability);
}

export class Actions {
  private readonly near = new Int16Array(MOST_PIECES);

  constructor(
    private readonly field: Battlefield,
    private readonly combat: Combat,
  ) {}

  private pointsOf(piece: number): number {
    return this.combat.points?.left(piece) ?? 0;
  }

  private isOpen(piece: number, action: Action): boolean {
    const { uses, cost } = action;
    const { status } = this.field.state;
    const spent = !hasUsesLeft(this.field.state, piece, action);
    // What costs nothing and has no limit could go on for ever, so it is once a turn.
    return !spent && cost <= this.pointsOf(piece) && (cost > 0 || uses < Infinity || (status[piece] & ACTED) === 0);
  }

  private mayChoose(piece: number, origin: number, action: Action, target: number): boolean {
    const { position, abilities, state } = this.field;
    const { target: kind, only, range, grants } = action;
    const friendly = position.side[target] === position.side[piece];
    if (!position.onTable[target] || (kind === 'self' ? target !== piece : friendly !== (kind === 'friend')))
      return false;
    if (
      target === piece ? origin !== piece || (kind === 'friend' && !this.field.turnOrder.actsFreely) : target === origin
    )
      return false;
    if (this.field.isObject(target) && action.does !== 'attack') return false;
    if (only !== undefined && !abilities.has(target, only)) return false;
    if (grants && isUnder(state, target, action)) return false;
    return within(position.shapes[origin], position.shapes[target], range);
  }

  /** The uses that are open to an acting piece and would do something. */
  usesOf(piece: number): Use[] {
    const { combat } = this;
    const uses: Use[] = [];
    let origins: number[] | undefined;
    for (const action of combat.mayAct?.(piece) ? this.field.abilities.ofPiece[piece].actions : []) {
      if (!this.isOpen(piece, action)) continue;
      origins ??= combat.points?.originsOf(piece) ?? [piece];
      for (const origin of origins) this.addUses(uses, piece, origin, action);
    }
    return uses;
  }

  private addUses(uses: Use[], piece: number, origin: number, action: Action): void {
    const { combat, near } = this;
    const { position, state } = this.field;
    const dearest = Math.min(this.pointsOf(piece), action.cost + (combat.points?.mostBoosts(action) ?? 0));
    const side = action.target === 'friend' ? position.side[piece] : 1 - position.side[piece];
    const count = action.target === 'self' ? 0 : position.listNear(origin, action.range + SLACK, near, side);
    for (let n = -1; n < count; n++) {
      const target = n < 0 ? origin : near[n];
      if ((action.does === 'heal' && state.damage[target] === 0) || !this.mayChoose(piece, origin, action, target))
        continue;
      for (let cost = action.cost; cost <= dearest; cost++) {
        const use = useOf(action, target, meanSuccesses(this.field, action, target), origin, cost);
        // More points are no use where fewer are not.
        if (!combat.forecastUse?.(piece, use)) break;
        uses.push(use);
      }
    }
  }

  use(piece: number, use: Use): void {
    const { field, combat } = this;
    const { state } = field;
    const { action, target, cost } = use;
    const { ability, rolledDice, needs, does } = action;
    combat.points?.spend(piece, cost);
    state.status[piece] |= ACTED;
    if (action.uses < Infinity) state.used.push({ piece, ability });
    if (does === 'attack' || action.toHit) {
      combat.attackWith?.(piece, use);
      return;
    }
    const stream = field.dice(piece, ROLLS.action, NO_ONE, this.pointsOf(piece));
    const rolls = action.dice > 0 || rolledDice !== undefined;
    const dice = diceLeft(rolledDice ? drawFrom(rolledDice, stream) : action.dice, use.halved);
    const hits = rolls ? successes(dice, field.sides, needs, stream) : 1;
    if (field.log) field.tell(piece, target, { type: 'action', ability, ...(rolls && { attacks: dice, hits }) });
    if (hits === 0) return;
    if (does === 'grant') grant(state, piece, target, action);
    else if (does === 'heal') field.heal(target, hits, ability);
    else combat.push?.(target, hits);
  }
}
