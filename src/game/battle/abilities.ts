// What abilities come to for a piece as it stands: its own, those granted to it, and the auras that it is in.
import { HAIR, within } from '../../base/geometry/distance.js';
import { type Spread, sumOf } from '../../base/random/spread.js';
import { remembered } from '../../base/remembered.js';
import type { AbilityRules, Effect, UnitAbilities } from '../../rules/ability/compile.js';
import { ABSENT, ADD, ALLOWED, COMBINES, combined, MAY, PART_COUNT, SUM } from '../../rules/ability/parts.js';
import type { Profile } from '../../rules/army/profile.js';
import { NO_ONE } from '../position.js';
import type { GameState, Grant, OwnState } from '../state.js';

/** What is true of an attack, for one of its two pieces. */
export class Situation {
  conditions = 0;
  /** The bits of the other piece's abilities, and of those that it cancels. */
  foe = 0;
  cancelled = 0;
  /** How far apart the two are, where a ruleset measures that. */
  distance = 0;
}

const NO_ATTACK = new Situation();

function applies(
  { when, unless, bit, versus, beyond }: Effect,
  conditions: number,
  { foe, cancelled, distance }: Situation,
): boolean {
  if ((conditions & when) !== when || (conditions & unless) !== 0 || distance <= beyond) return false;
  return (cancelled & bit) === 0 && (versus === 0 || (versus & foe) !== 0);
}

export function totalOf(effects: readonly Effect[], part: number, conditions: number, situation: Situation): number {
  let total = ABSENT[part];
  for (let k = 0; k < effects.length; k++) {
    if (!effects[k].onEnemies && applies(effects[k], conditions, situation))
      total = combined(part, total, effects[k].amount);
  }
  return total;
}

const largestIn = ({ effects }: UnitAbilities, part: number, least: number): number =>
  effects[part].reduce((most, { amount }) => Math.max(most, amount), least);

const FIXED_TOTALS = new WeakMap<UnitAbilities, Float64Array>();

/** Each part's total where nothing can change it but another piece, and NaN where it has conditions. */
function fixedTotalsOf(abilities: UnitAbilities): Float64Array {
  const isFixed = ({ when, unless, bit, versus, beyond }: Effect): boolean =>
    (when | unless | bit | versus) === 0 && beyond < 0;
  return remembered(FIXED_TOTALS, abilities, () =>
    Float64Array.from(abilities.effects, (effects, part) =>
      effects.every(isFixed) ? totalOf(effects, part, 0, NO_ATTACK) : Number.NaN,
    ),
  );
}

/** The abilities of each piece that has dice in their brackets, as those have fallen for this turn. */
class RolledAbilities implements OwnState {
  ofPiece: UnitAbilities[] = [];

  reset(): void {
    this.ofPiece = [];
  }
}

export class Abilities {
  /** Each piece's own. */
  readonly ofPiece: UnitAbilities[] = [];
  /** For each part, the pieces that have an aura of it. */
  private readonly sources: number[][] = Array.from({ length: PART_COUNT }, () => []);
  /** An effect of each ability that is in the total so far, and what that ability gives. */
  private readonly counted: Effect[] = [];
  private readonly amounts: number[] = [];
  private count = 0;
  /** Most totals never change, so they are looked up: by piece, then by part. */
  private fixed = new Float64Array(0);
  /** For each part, or NaN until it is asked: the largest amount that any piece has of its own, and with the grants. */
  private readonly ownLargests = new Float64Array(PART_COUNT);
  private readonly largests = new Float64Array(PART_COUNT);
  /** For each part, the grants that have it, and whether any piece can get it from another. They are those of `grants`. */
  private readonly granting: Grant[][] = Array.from({ length: PART_COUNT }, () => []);
  private readonly shared = new Uint8Array(PART_COUNT);
  private grants: readonly Grant[] = [];
  private grantCount = 0;
  private readonly rolled: RolledAbilities;

  constructor(
    private readonly rules: AbilityRules,
    private readonly state: GameState,
    /** No aura reaches these. */
    private readonly objectRoles = 0,
  ) {
    this.rolled = state.keep(new RolledAbilities());
  }

  /** Takes in the armies that the state now holds. */
  muster(): void {
    const { profiles } = this.state;
    for (const sources of this.sources) if (sources.length > 0) sources.length = 0;
    if (this.fixed.length < PART_COUNT * profiles.length)
      this.fixed = new Float64Array(2 * PART_COUNT * profiles.length);
    for (let piece = 0; piece < profiles.length; piece++) {
      this.takeIn(piece);
      for (const part of this.ofPiece[piece].auraParts) this.sources[part].push(piece);
    }
    this.ownLargests.fill(Number.NaN);
    this.takeInGrants();
  }

  private takeIn(piece: number): void {
    this.ofPiece[piece] = this.rolled.ofPiece[piece] ?? this.rules.of(this.state.profiles[piece].special);
    this.fixed.set(fixedTotalsOf(this.ofPiece[piece]), PART_COUNT * piece);
  }

  /** Rolls the dice in every piece's brackets. `roll` gives what each of a piece's shows. */
  roll(roll: (piece: number, spreads: readonly Spread[]) => number[]): void {
    const { profiles } = this.state;
    for (let piece = 0; piece < profiles.length; piece++) {
      const { rolls, auraParts } = this.ofPiece[piece];
      if (rolls.length === 0) continue;
      this.rolled.ofPiece[piece] = this.rules.showing(profiles[piece].special, roll(piece, rolls));
      this.takeIn(piece);
      this.ownLargests.fill(Number.NaN);
      this.largests.fill(Number.NaN);
      if (auraParts.length + this.ofPiece[piece].auraParts.length > 0) this.muster();
    }
  }

  /** What dice that are rolled in use add to a part's `sum`. Given a weapon's bit, only that weapon's own count. */
  luck(profile: Profile, piece: number, part: number, situation: Situation, weapon?: number): Spread | undefined {
    const { rolls, effects } = this.of(profile, piece);
    if (rolls.length === 0) return undefined;
    const conditions = (piece === NO_ONE ? 0 : this.state.status[piece]) | situation.conditions;
    let luck: Spread | undefined;
    for (const effect of effects[part]) {
      if (!effect.luck || !applies(effect, conditions, situation)) continue;
      if (weapon !== undefined && applies(effect, conditions & ~weapon, situation)) continue;
      if (COMBINES[part] === SUM) luck = luck ? sumOf(luck, effect.luck) : effect.luck;
      else if (effect.amount === this.sum(profile, piece, part, situation)) return effect.luck;
    }
    return luck;
  }

  private takeInGrants(): void {
    const { grants } = this.state;
    this.grants = grants;
    this.grantCount = grants.length;
    this.largests.fill(Number.NaN);
    for (let part = 0; part < PART_COUNT; part++) {
      if (this.granting[part].length > 0) this.granting[part] = [];
      this.shared[part] = Number(this.sources[part].length > 0);
    }
    for (const grant of grants) {
      for (const part of grant.action.grants?.parts ?? []) {
        this.granting[part].push(grant);
        this.shared[part] = 1;
      }
    }
  }

  /** Whether any piece can get a part from another. If not, pieces that are alike have the same. */
  isShared(part: number): boolean {
    const { grants } = this.state;
    if (grants !== this.grants || grants.length !== this.grantCount) this.takeInGrants();
    return this.shared[part] === 1;
  }

  /** The largest amount of a part that any piece has or has been granted. */
  largest(part: number): number {
    const { grants } = this.state;
    if (grants !== this.grants || grants.length !== this.grantCount) this.takeInGrants();
    if (Number.isNaN(this.largests[part])) this.largests[part] = this.findLargest(part);
    return this.largests[part];
  }

  private findLargest(part: number): number {
    const { ownLargests, ofPiece } = this;
    if (Number.isNaN(ownLargests[part]))
      ownLargests[part] = this.state.profiles.reduce((most, _, piece) => largestIn(ofPiece[piece], part, most), 0);
    let largest = ownLargests[part];
    for (const { action } of this.granting[part]) largest = largestIn(action.grants as UnitAbilities, part, largest);
    return largest;
  }

  /** A piece's own abilities, or with `NO_ONE` those of any unit with this profile. */
  of(profile: Profile, piece: number): UnitAbilities {
    return piece === NO_ONE ? this.rules.of(profile.special) : this.ofPiece[piece];
  }

  /** The bits of those, and of any that the piece has been granted. */
  bitsOf(profile: Profile, piece: number): number {
    const { grants } = this.state;
    let { bits } = this.of(profile, piece);
    for (let k = 0; k < grants.length; k++) if (grants[k].piece === piece) bits |= grants[k].action.grants?.bits ?? 0;
    return bits;
  }

  /** Whether a piece has an ability, of its own or by a grant. */
  has(piece: number, ability: string): boolean {
    return (
      this.ofPiece[piece].names.includes(ability) ||
      this.state.grants.some((grant) => grant.piece === piece && grant.action.grants?.names.includes(ability))
    );
  }

  /** A part's total for a piece, or with `NO_ONE` for a unit with this profile that is fresh and alone. */
  sum(profile: Profile, piece: number, part: number, situation = NO_ATTACK): number {
    if (piece !== NO_ONE) return this.total(piece, part, situation);
    return totalOf(this.rules.of(profile.special).effects[part], part, situation.conditions, situation);
  }

  speedOf(piece: number, profile = this.state.profiles[piece]): number {
    const speed = Math.max(0, profile.speed + this.sum(profile, piece, ADD.speed));
    return Math.min(speed, this.sum(profile, piece, ADD.top_speed));
  }

  /** The inches that abilities add to its charge. */
  chargeBonus(piece: number): number {
    const bonus = this.total(piece, ADD.charge);
    return bonus > 0 && !this.may(piece, MAY.charge_further) ? 0 : bonus;
  }

  may(piece: number, permission: number): boolean {
    return ALLOWED[permission] + this.total(piece, permission) > 0;
  }

  total(piece: number, part: number, situation = NO_ATTACK): number {
    const { grants } = this.state;
    if (grants !== this.grants || grants.length !== this.grantCount) this.takeInGrants();
    const fixed = this.fixed[PART_COUNT * piece + part];
    return this.shared[part] === 0 && !Number.isNaN(fixed) ? fixed : this.addUp(piece, part, situation);
  }

  /** A quick test that another piece or a grant may add to a part. Most pieces are far from any aura. */
  private mayBeGiven(piece: number, part: number): boolean {
    if (this.shared[part] === 0) return false;
    const { position } = this.state;
    const sources = this.sources[part];
    const granting = this.granting[part];
    for (let k = 0; k < sources.length; k++)
      if (position.roughGap(sources[k], piece) <= this.ofPiece[sources[k]].longestAura + HAIR) return true;
    for (let k = 0; k < granting.length; k++) {
      const { piece: source, action } = granting[k];
      const range = action.grants?.longestAura ?? 0;
      if (source === piece || (range > 0 && position.roughGap(source, piece) <= range + HAIR)) return true;
    }
    return false;
  }

  private addUp(piece: number, part: number, situation: Situation): number {
    if (!this.mayBeGiven(piece, part))
      return totalOf(
        this.ofPiece[piece].effects[part],
        part,
        this.state.status[piece] | situation.conditions,
        situation,
      );
    this.gather(piece, part, situation);
    let total = ABSENT[part];
    for (let k = 0; k < this.count; k++) total = combined(part, total, this.amounts[k]);
    return total;
  }

  /** The abilities that a part's total comes of, for a record. */
  namesBehind(piece: number, part: number, situation = NO_ATTACK): string[] {
    const total = this.total(piece, part, situation);
    this.gather(piece, part, situation);
    const counts = (k: number): boolean => COMBINES[part] === SUM || this.amounts[k] === total;
    return this.counted.slice(0, this.count).flatMap(({ ability }, k) => (counts(k) ? [ability] : []));
  }

  private gather(piece: number, part: number, situation: Situation): void {
    const { position } = this.state;
    this.count = 0;
    this.gatherFrom(piece, this.ofPiece[piece], piece, part, situation);
    // A piece that is not on the table has no place, and so is in no aura.
    if (!position.onTable[piece] || position.hasRole(piece, this.objectRoles)) return;
    for (const source of this.sources[part])
      if (source !== piece && position.onTable[source])
        this.gatherFrom(source, this.ofPiece[source], piece, part, situation);
    for (const { piece: source, action } of this.granting[part])
      if (position.onTable[source] && action.grants) this.gatherFrom(source, action.grants, piece, part, situation);
  }

  private gatherFrom(
    source: number,
    abilities: UnitAbilities,
    piece: number,
    part: number,
    situation: Situation,
  ): void {
    const { side, shapes } = this.state.position;
    const effects = abilities.effects[part];
    const conditions = this.state.status[piece] | situation.conditions;
    let found: Effect | undefined;
    let amount = 0;
    for (let e = 0; e < effects.length; e++) {
      const effect = effects[e];
      if (effect.onEnemies === (side[source] === side[piece]) || !applies(effect, conditions, situation)) continue;
      if (source !== piece && !(effect.aura > 0 && within(shapes[source], shapes[piece], effect.aura))) continue;
      if (found && found.ability !== effect.ability) this.countOnce(found, part, amount);
      amount = found?.ability === effect.ability ? combined(part, amount, effect.amount) : effect.amount;
      found = effect;
    }
    if (found) this.countOnce(found, part, amount);
  }

  /** Of several sources of one ability, the strongest counts. */
  private countOnce(effect: Effect, part: number, amount: number): void {
    const { counted, amounts } = this;
    let k = 0;
    while (k < this.count && (counted[k].ability !== effect.ability || counted[k].onEnemies !== effect.onEnemies)) k++;
    if (k === this.count) {
      counted[this.count++] = effect;
      amounts[k] = amount;
    } else if (COMBINES[part] !== SUM) amounts[k] = combined(part, amounts[k], amount);
    else if (Math.abs(amount) > Math.abs(amounts[k])) amounts[k] = amount;
  }
}
