// The dice of a battlegroup's attacks, with every ability allowed for. Rolls and forecasts both come from here.
import type { Action } from '../../../rules/ability/compile.js';
import { ADD, AGAINST, CANCELS, WHEN } from '../../../rules/ability/parts.js';
import type { Profile } from '../../../rules/army/profile.js';
import { NO_ONE } from '../../position.js';
import { Situation } from '../abilities.js';
import { Blow, MOST_DICE } from '../attacks.js';
import type { Battlefield } from '../battlefield.js';
import type { Harm } from '../odds.js';
import { type BattlegroupState, DOWN, NO_ARM } from './state.js';

/** A hit is boosted where it needs this or more on two dice. */
const HARD_TO_HIT = 8;
/** Damage is boosted where two dice would need this or more to do any, or to kill a model of one wound. */
const HARD_TO_HURT = 7;
const DEFENCE_WHEN_DOWN = 5;
const FREE_STRIKE_BONUS = 2;

const diceWith = (more: number): number => Math.max(1, Math.min(MOST_DICE - 1, Math.floor(2 + more)));

/** One model's attacks, a blow at a time, and how it spends its focus on them. */
export class Blows extends Blow {
  attacks = 0;
  focus = 0;
  /** Whether the last blow had a die more, and whether a hit knocks its target down. */
  boosted = false;
  knocksDown = false;
  private conditions = 0;
  /** Whether the next damage roll has a die more for nothing. */
  private charged = false;
  private cannotMiss = false;
  private usualHitDice = 2;
  private usualDamageDice = 2;
  private health = 1;
  private attacker!: Profile;
  private defender!: Profile;
  private piece = NO_ONE;
  private target = NO_ONE;
  private readonly own = new Situation();
  private readonly theirs = new Situation();
  private readonly harms = new Map<number, Harm>();

  constructor(
    private readonly field: Battlefield,
    private readonly kept: BattlegroupState,
  ) {
    super();
  }

  private start(conditions: number, attacks: number, focus: number, charged: boolean): void {
    this.conditions = conditions;
    this.attacks = attacks;
    this.focus = focus;
    this.charged = charged;
  }

  private isObject(profile: Profile): boolean {
    return this.field.rules.objects.some(({ unit }) => unit.profile === profile);
  }

  /** What the attacker's abilities add to a figure, with what the defender's do. */
  private both(own: number, against: number): number {
    const { abilities } = this.field;
    return (
      abilities.sum(this.attacker, this.piece, own, this.own) +
      abilities.sum(this.defender, this.target, against, this.theirs)
    );
  }

  /** Sets what the blows need and do. A piece may be `NO_ONE`, for any fresh unit with that profile. */
  private aim(
    attacker: Profile,
    piece: number,
    defender: Profile,
    target: number,
    skill: number,
    power: number,
    cover: number,
  ): this {
    const { own, theirs, conditions } = this;
    const { abilities, state } = this.field;
    theirs.conditions = own.conditions = conditions;
    theirs.foe = abilities.bitsOf(attacker, piece);
    own.foe = abilities.bitsOf(defender, target);
    own.cancelled = abilities.sum(defender, target, CANCELS, theirs);
    this.attacker = attacker;
    this.piece = piece;
    this.defender = defender;
    this.target = target;
    const down = target !== NO_ONE && (state.status[target] & DOWN) !== 0;
    const crippled = Number(
      piece !== NO_ONE && (this.kept.crippled[piece] & NO_ARM) !== 0 && (conditions & WHEN.spell) === 0,
    );
    const object = target === NO_ONE ? this.isObject(defender) : this.field.isObject(target);
    this.cannotMiss = (down || object) && (conditions & WHEN.melee) !== 0;
    this.needed = Math.ceil(
      (down ? DEFENCE_WHEN_DOWN : defender.defence) + cover - skill - this.both(ADD.hit, AGAINST.hit),
    );
    this.bonus = Math.floor(power + this.both(ADD.power, AGAINST.power) - defender.armour);
    this.usualHitDice = diceWith(this.both(ADD.hit_dice, AGAINST.hit_dice) - crippled);
    this.usualDamageDice = diceWith(this.both(ADD.damage_dice, AGAINST.damage_dice) - crippled);
    this.knocksDown = this.both(ADD.knock_down, AGAINST.knock_down) > 0;
    this.health = defender.health;
    return this;
  }

  melee(attacker: Profile, piece: number, defender: Profile, target: number, focus: number, charged: boolean): this {
    this.start(WHEN.melee | (charged ? WHEN.charging : 0), attacker.attacks, attacker.attacks > 0 ? focus : 0, charged);
    return this.aim(attacker, piece, defender, target, attacker.melee, attacker.power, 0).addAttacks(attacker, piece);
  }

  private addAttacks(attacker: Profile, piece: number): this {
    const more = this.attacks > 0 ? this.field.abilities.sum(attacker, piece, ADD.attacks, this.own) : 0;
    this.attacks = Math.max(0, Math.floor(this.attacks + more));
    return this;
  }

  /** Turns the blows that are left on another target. */
  turnTo(piece: number, target: number): void {
    const { profiles } = this.field.state;
    this.aim(profiles[piece], piece, profiles[target], target, profiles[piece].melee, profiles[piece].power, 0);
  }

  freeStrike(piece: number, target: number): this {
    const { profiles } = this.field.state;
    this.start(WHEN.melee, 1, 0, true);
    return this.aim(
      profiles[piece],
      piece,
      profiles[target],
      target,
      profiles[piece].melee + FREE_STRIKE_BONUS,
      profiles[piece].power,
      0,
    );
  }

  /** `penalty` is all that makes the target harder to hit. */
  volley(attacker: Profile, piece: number, defender: Profile, target: number, focus: number, penalty: number): this {
    this.start(WHEN.shot, attacker.shots, focus, false);
    return this.aim(attacker, piece, defender, target, attacker.ranged, attacker.shot_power, penalty).addAttacks(
      attacker,
      piece,
    );
  }

  /** A spell hits by its caster's focus. */
  spell(
    action: Action,
    attacker: Profile,
    piece: number,
    defender: Profile,
    target: number,
    focus: number,
    penalty: number,
  ): this {
    this.start(WHEN.spell, 1, focus, false);
    this.aim(attacker, piece, defender, target, attacker.boosts, action.power, penalty);
    this.knocksDown ||= action.knocksDown;
    return this;
  }

  private spend(wanted: boolean): boolean {
    if (!wanted || this.focus <= 0) return false;
    this.focus--;
    return true;
  }

  /** Sets up the next blow, buying one in melee once the model's own are spent. False when there are no more. */
  next(): boolean {
    const melee = (this.conditions & WHEN.melee) !== 0;
    if (this.attacks > 0) this.attacks--;
    else if (!this.spend(melee)) return false;
    const aimed = this.spend(!this.cannotMiss && this.needed - 3.5 * (this.usualHitDice - 2) >= HARD_TO_HIT);
    const forced = this.charged || this.spend(1 - this.bonus >= HARD_TO_HURT || (!melee && this.health > 1));
    this.hitDice = this.cannotMiss ? 0 : this.usualHitDice + Number(aimed);
    this.damageDice = this.usualDamageDice + Number(forced);
    this.boosted = aimed || forced;
    this.charged = false;
    return true;
  }

  /** What all the blows that are left come to. This uses them up. */
  total(): Harm {
    const melee = (this.conditions & WHEN.melee) !== 0;
    const fells = melee && this.knocksDown;
    const flags = Number(this.charged) + 2 * Number(this.cannotMiss) + 4 * Number(melee) + 8 * Number(fells);
    const dice = 8 * this.usualHitDice + this.usualDamageDice;
    const rolls =
      256 * (Math.max(0, Math.min(63, this.needed)) + 64 * this.health) + Math.max(0, Math.min(255, this.bonus + 128));
    const key = ((rolls * 256 + this.attacks) * 16 + this.focus) * 1024 + 16 * dice + flags;
    const known = this.harms.get(key);
    if (known) return known;
    const total = this.rest(fells);
    this.harms.set(key, total);
    return total;
  }

  /** Where a hit `fells` its target, the blows after it cannot miss. */
  private rest(fells: boolean): Harm {
    if (!this.next()) return { mean: 0, variance: 0 };
    const { mean, variance } = this.harm(this.health);
    const { attacks, focus } = this;
    const felled = fells && !this.cannotMiss ? this.hitChance : 0;
    const standing = this.rest(fells);
    if (felled > 0) Object.assign(this, { attacks, focus, cannotMiss: true });
    const down = felled > 0 ? this.rest(false) : standing;
    return {
      mean: mean + standing.mean + felled * (down.mean - standing.mean),
      variance: variance + standing.variance + felled * (down.variance - standing.variance),
    };
  }
}
