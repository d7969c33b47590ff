// Spells and other actions: whom each may be used on, and what the kinds that need no ruleset do.
import { within } from '../../base/geometry/distance.js';
import type { Action } from '../../rules/ability/compile.js';
import { MOST_PIECES, NO_ONE } from '../position.js';
import { ACTED } from '../state.js';
import { successes } from './attacks.js';
import { type Battlefield, ROLLS } from './battlefield.js';
import { SLACK } from './order.js';
import type { Combat, Harm } from './ruleset.js';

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
  /** An enemy that a push may bring its target against, the chance of that, and what its blow would then do. */
  foe: number;
  /** For an attack, this is the chance that it knocks its target down. */
  chance: number;
  readonly blow: Harm;
}

/** Handing one of its points to a friend, as a turn opens. */
export const ALLOT: Action = {
  ability: 'Focus',
  does: 'allot',
  target: 'friend',
  range: 0,
  dice: 0,
  needs: 0,
  power: 0,
  blast: 0,
  knocksDown: false,
  lasts: 'turn',
  cost: 1,
  uses: Infinity,
};
const UPKEEP = 1;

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
    foe: NO_ONE,
    chance: 0,
    blow: { mean: 0, variance: 0 },
  };
}

const CHANCES = new WeakMap<Action, readonly number[]>();

/** The chance of each number of successes, from none up. An action with no dice has one success. */
export function successChances(action: Action, sides: number): readonly number[] {
  const known = CHANCES.get(action);
  if (known) return known;
  const chance = Math.max(0, Math.min(1, (sides + 1 - Math.ceil(action.needs)) / sides));
  let chances = action.dice === 0 ? [0, 1] : [1];
  for (let die = 0; die < action.dice; die++) {
    const fewer = chances;
    chances = [...fewer, 0].map((same, k) => same * (1 - chance) + (k > 0 ? fewer[k - 1] * chance : 0));
  }
  CHANCES.set(action, chances);
  return chances;
}

function meanOf(chances: readonly number[], most: number): number {
  let mean = 0;
  for (let k = 1; k < chances.length; k++) mean += chances[k] * Math.min(k, most);
  return mean;
}

export class Actions {
  private readonly near = new Int16Array(MOST_PIECES);

  constructor(
    private readonly field: Battlefield,
    private readonly combat: Combat,
  ) {}

  private isOpen(piece: number, { ability, uses, cost }: Action): boolean {
    const { used, focus, status } = this.field.state;
    const spent =
      uses < Infinity && used.filter((use) => use.piece === piece && use.ability === ability).length >= uses;
    // What costs nothing and has no limit could go on for ever, so it is once a turn.
    return !spent && cost <= focus[piece] && (cost > 0 || uses < Infinity || (status[piece] & ACTED) === 0);
  }

  private mayChoose(piece: number, origin: number, action: Action, target: number): boolean {
    const { position, abilities, state } = this.field;
    const { target: kind, only, range, grants } = action;
    const friendly = position.side[target] === position.side[piece];
    if (!position.alive[target] || (kind === 'self' ? target !== piece : friendly !== (kind === 'friend')))
      return false;
    if (target === piece ? origin !== piece || (kind === 'friend' && !this.combat.actsFreely) : target === origin)
      return false;
    if (this.field.isObject(target) && action.does !== 'attack') return false;
    if (only !== undefined && !abilities.has(target, only)) return false;
    if (grants && state.grants.some((grant) => grant.piece === target && grant.action.ability === action.ability))
      return false;
    return within(position.shapes[origin], position.shapes[target], range);
  }

  /** The uses that are open to an acting piece and would do something. */
  usesOf(piece: number): Use[] {
    const { combat } = this;
    const uses: Use[] = [];
    let origins: number[] | undefined;
    for (const action of combat.mayAct(piece) ? this.field.abilities.ofPiece[piece].actions : []) {
      if (!this.isOpen(piece, action)) continue;
      origins ??= combat.originsOf(piece);
      for (const origin of origins) this.addUses(uses, piece, origin, action);
    }
    return uses;
  }

  private addUses(uses: Use[], piece: number, origin: number, action: Action): void {
    const { combat, near } = this;
    const { position, state } = this.field;
    const chances = successChances(action, combat.sides);
    const dearest = Math.min(state.focus[piece], action.cost + combat.mostBoosts(action));
    const count = action.target === 'self' ? 0 : position.listNear(origin, action.range + SLACK, near);
    for (let n = -1; n < count; n++) {
      const target = n < 0 ? origin : near[n];
      const most = action.does === 'heal' ? state.damage[target] : action.does === 'grant' ? 1 : Infinity;
      if (most === 0 || !this.mayChoose(piece, origin, action, target)) continue;
      for (let cost = action.cost; cost <= dearest; cost++) {
        const use = useOf(action, target, meanOf(chances, most), origin, cost);
        if (combat.forecastUse(piece, use)) uses.push(use);
      }
    }
  }

  /** What a piece may do as its turn opens: hand out points, and pay to keep up what it granted before. */
  openingUsesOf(piece: number): Use[] {
    const { lapsing, focus, position } = this.field.state;
    const kept = lapsing.filter((grant) => grant.by === piece && position.alive[grant.piece] && focus[piece] >= UPKEEP);
    return [
      ...kept.map((grant) => useOf(grant.action, grant.piece, 1, NO_ONE, UPKEEP)),
      ...this.combat.openingUses(piece),
    ];
  }

  use(piece: number, use: Use): void {
    const { field } = this;
    const { state } = field;
    const { action, target, cost } = use;
    const { ability, dice, needs, grants } = action;
    const opening = state.phase === 'opening';
    state.focus[piece] -= cost;
    if (!opening) state.status[piece] |= ACTED;
    if (!opening && action.uses < Infinity) state.used.push({ piece, ability });
    if (action.does === 'attack') {
      this.combat.attackWith(piece, use);
      return;
    }
    const rolled = dice > 0 && !opening;
    const hits = rolled
      ? successes(dice, this.combat.sides, needs, field.dice(piece, ROLLS.action, NO_ONE, state.focus[piece]))
      : 1;
    if (field.log)
      field.tell(piece, target, {
        type: opening && grants ? 'upkeep' : 'action',
        ability,
        ...(rolled && { attacks: dice, hits }),
      });
    if (hits === 0) return;
    if (grants) this.grant(piece, target, action);
    else if (action.does === 'allot') state.focus[target]++;
    else if (action.does === 'heal') field.heal(target, hits, ability);
    else this.combat.push(target, hits);
  }

  /** A spell that is kept up is on one target at a time. */
  private grant(by: number, piece: number, action: Action): void {
    const { state } = this.field;
    const differs = (grant: { by: number; action: Action }): boolean =>
      grant.by !== by || grant.action.ability !== action.ability;
    if (action.lasts === 'upkeep') state.grants = state.grants.filter(differs);
    state.lapsing = state.lapsing.filter(differs);
    state.grants.push({ piece, by, action });
  }
}
