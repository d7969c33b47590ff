// A battlegroup model's attacks, a blow at a time, with every ability allowed for. Rolls and forecasts both come from here.
import { remembered } from '../../../base/remembered.js';
import type { Action } from '../../../rules/ability/compile.js';
import { ADD, AGAINST, WHEN } from '../../../rules/ability/parts.js';
import type { Profile } from '../../../rules/army/profile.js';
import type { Weapon } from '../../../rules/army/weapons.js';
import { NO_ONE } from '../../position.js';
import { Attack, type Roll } from '../attack.js';
import type { Battlefield } from '../battlefield.js';
import type { Harm } from '../odds.js';
import { Opponents } from '../opponents.js';
import { armsOf } from '../weapons.js';
import { type BattlegroupState, DOWN, NO_ARM } from './state.js';

const DEFENCE_WHEN_DOWN = 5;
const FREE_STRIKE_BONUS = 2;
const MOST_DICE = 4;

/** The bits of a blow's boosts. Each is a die more, for a point of focus. */
export const BOOST_HIT = 1;
const BOOST_DAMAGE = 2;
export const priceOf = (boosts: number): number => (boosts & 1) + (boosts >> 1);

/** The blows that are left of one attack. It is plain data, so that a question can come between any two. */
export interface Series {
  readonly conditions: number;
  /** The weapon of each blow. */
  readonly blows: readonly Weapon[];
  /** The weapon that a point of focus buys one more blow with, if any. */
  readonly bought?: Weapon;
  /** All that makes the target harder to hit. */
  readonly penalty: number;
  /** Whether the next damage roll has a die more for nothing, and whether every hit knocks down. */
  readonly charged: boolean;
  readonly knocksDown: boolean;
}

const seriesOf = (conditions: number, blows: Weapon[], penalty: number, charged: boolean, bought?: Weapon): Series => ({
  conditions,
  blows,
  bought,
  penalty,
  charged,
  knocksDown: false,
});

const meanOf = ({ stage }: Roll, dice: number): number => (dice * (stage.sides + 1)) / 2;
const diceWith = ({ dice }: Roll, more: number): number => Math.max(1, Math.min(MOST_DICE, Math.floor(dice + more)));

export class Blows extends Opponents {
  readonly attack = new Attack(this.field.rules.battle.attack);
  /** Whether a hit from the blow that was last aimed knocks its target down. */
  knocksDown = false;
  /** Totals, by a series' form and then its figures. Two small keys are found far faster than one large one. */
  private readonly known = new Map<number, Map<number, Harm>>();

  constructor(
    field: Battlefield,
    private readonly kept: BattlegroupState,
  ) {
    super(field, true);
  }

  /** The attacks that a model's abilities add go to its first weapon. */
  private addBlows(blows: Weapon[], weapon: Weapon, conditions: number): Weapon[] {
    this.open(conditions, weapon.bit);
    const more = blows.length === 0 ? this.ofAttacker(ADD.attacks) : this.ofWeaponAlone(weapon, ADD.attacks);
    for (let left = weapon.attacks + more; left >= 1; left--) blows.push(weapon);
    return blows;
  }

  melee(charged: boolean): Series {
    const { melee } = armsOf(this.attacker);
    const conditions = WHEN.melee | (charged ? WHEN.charging : 0);
    const blows: Weapon[] = [];
    for (const weapon of melee) this.addBlows(blows, weapon, conditions);
    return seriesOf(conditions, blows, 0, charged, melee[0]);
  }

  freeStrike(): Series {
    return seriesOf(WHEN.melee, armsOf(this.attacker).melee.slice(0, 1), -FREE_STRIKE_BONUS, true);
  }

  /** A slam or a throw is one blow, at the model's own strength. */
  powerAttack(strength: number, penalty: number): Series {
    return seriesOf(WHEN.melee, [{ ...armsOf(this.attacker).melee[0], power: strength, bit: 0 }], penalty, false);
  }

  /** A damage roll that comes of no attack, and so cannot miss. What changes its victim's armour still counts. */
  unmissed(power: number, target: Profile, piece: number): Attack {
    this.attack.aim(1, 0, power + this.field.abilities.sum(target, piece, AGAINST.power), target).hit.dice = 0;
    return this.attack;
  }

  volley(gun: Weapon, penalty: number): Series {
    return seriesOf(WHEN.shot, this.addBlows([], gun, WHEN.shot), penalty, false);
  }

  /** A spell hits by its caster's focus. */
  spell({ ability: name, range, power, knocksDown }: Action, penalty: number): Series {
    const weapon = { name, range, attacks: 1, skill: this.attacker.boosts, power, bit: 0 };
    return { ...seriesOf(WHEN.spell, [weapon], penalty, false), knocksDown };
  }

  /** Sets up one blow, with no boost. */
  aim({ conditions, penalty, knocksDown }: Series, weapon: Weapon): void {
    const { attack, field, piece, target, defender } = this;
    const { hit, hurt } = attack;
    this.open(conditions, weapon.bit);
    const down = target !== NO_ONE && (field.state.status[target] & DOWN) !== 0;
    const crippled = Number(
      piece !== NO_ONE && (this.kept.crippled[piece] & NO_ARM) !== 0 && conditions !== WHEN.spell,
    );
    const isObject =
      target === NO_ONE ? field.rules.objects.some(({ unit }) => unit.profile === defender) : field.isObject(target);
    const power = weapon.power + this.ofBoth(ADD.power, AGAINST.power);
    attack.aim(1, weapon.skill, power, defender, down ? DEFENCE_WHEN_DOWN : defender.defence);
    hit.figure += penalty - this.ofBoth(ADD.hit, AGAINST.hit);
    const cannotMiss = (down || isObject) && (conditions & WHEN.melee) !== 0;
    hit.dice = cannotMiss ? 0 : diceWith(hit, this.ofBoth(ADD.hit_dice, AGAINST.hit_dice) - crippled);
    if (hurt) hurt.dice = diceWith(hurt, this.ofBoth(ADD.damage_dice, AGAINST.damage_dice) - crippled);
    const stands = target !== NO_ONE && field.state.ground.isHuge(field.position.shapes[target]);
    this.knocksDown = !stands && (knocksDown || this.ofBoth(ADD.knock_down, AGAINST.knock_down) > 0);
  }

  /** The boosts that the blow could have. */
  openBoosts(charged: boolean): number {
    return (this.attack.hit.dice > 0 ? BOOST_HIT : 0) | (this.attack.hurt && !charged ? BOOST_DAMAGE : 0);
  }

  /** The rule of thumb: boost a roll that an average one would fail, and the damage of any shot at a model of several wounds. */
  usualBoosts({ conditions }: Series, charged: boolean, focus: number): number {
    const { hit, hurt } = this.attack;
    const aims = focus > 0 && hit.dice > 0 && Math.ceil(hit.figure) > meanOf(hit, hit.dice) + 0.75;
    if (!hurt || charged || focus <= Number(aims)) return Number(aims);
    const needs = hurt.stage.kind === 'damage' ? 1 - Math.floor(hurt.figure) : hurt.figure;
    const forces =
      needs >= meanOf(hurt, hurt.stage.dice) || ((conditions & WHEN.melee) === 0 && this.defender.health > 1);
    return Number(aims) | (forces ? BOOST_DAMAGE : 0);
  }

  boost(boosts: number, charged: boolean): void {
    const { hit, hurt } = this.attack;
    if (boosts & BOOST_HIT) hit.dice++;
    if (hurt && (charged || boosts & BOOST_DAMAGE)) hurt.dice++;
  }

  /** What a series comes to, with so much focus spent by the rule of thumb. */
  total(series: Series, focus: number): Harm {
    const weapon = series.blows[0] ?? series.bought;
    if (!weapon) return { mean: 0, variance: 0 };
    this.aim(series, weapon);
    const { hit, hurt, rolls } = this.attack;
    const { blows, bought, charged, conditions } = series;
    // Nearly every series has one weapon and two stages, and so has few figures to be known by.
    if (!hurt || rolls.length > 2 || blows.at(-1) !== weapon) return this.rest(series, 0, focus, false);
    const melee = (conditions & WHEN.melee) !== 0;
    const flags = Number(charged) + 2 * Number(bought !== undefined) + 4 * Number(melee) + 8 * Number(this.knocksDown);
    const hurts = hurt.stage.kind === 'damage' ? Math.floor(hurt.figure) : Math.ceil(hurt.figure);
    const figures =
      256 * (Math.max(0, Math.min(127, Math.ceil(hit.figure))) + 128 * this.defender.health) +
      Math.max(0, Math.min(255, hurts + 128));
    const form = (blows.length * 16 + focus) * 1024 + 16 * (8 * hit.dice + hurt.dice) + flags;
    const known = remembered(this.known, form, () => new Map<number, Harm>());
    return remembered(known, figures, () => this.rest(series, 0, focus, false));
  }

  /** What the blows that so much focus buys come to, on a target that may have been `felled`. */
  bought(focus: number, felled: boolean): Harm {
    return this.rest({ ...this.melee(false), blows: [] }, 0, focus, felled);
  }

  /** The chance that a series' own blows knock their target down, with no boost. */
  knockDownChance(series: Series): number {
    let stands = 1;
    for (const weapon of series.blows) {
      this.aim(series, weapon);
      if (this.knocksDown) stands *= 1 - this.attack.hit.chance;
    }
    return 1 - stands;
  }

  /** The blows from the nth on. Once a hit has `felled` the target, none in melee can miss. */
  private rest(series: Series, nth: number, focus: number, felled: boolean): Harm {
    const own = nth < series.blows.length;
    const weapon = own ? series.blows[nth] : focus > 0 && series.bought;
    if (!weapon) return { mean: 0, variance: 0 };
    const { attack } = this;
    const charged = series.charged && nth === 0;
    this.aim(series, weapon);
    if (felled) attack.hit.dice = 0;
    const boosts = this.usualBoosts(series, charged, focus - Number(!own));
    const left = focus - Number(!own) - priceOf(boosts);
    this.boost(boosts, charged);
    const { mean, variance } = attack.harm(this.defender.health);
    const fells = this.knocksDown && series.conditions & WHEN.melee && attack.hit.dice > 0 ? attack.hit.chance : 0;
    const standing = this.rest(series, nth + 1, left, felled);
    const down = fells > 0 ? this.rest(series, nth + 1, left, true) : standing;
    return {
      mean: mean + standing.mean + fells * (down.mean - standing.mean),
      variance: variance + standing.variance + fells * (down.variance - standing.variance),
    };
  }
}
