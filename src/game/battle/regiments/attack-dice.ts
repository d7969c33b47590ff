// The dice of a regiment's attack, with every ability allowed for. Rolls and forecasts both come from here.
import type { Dice } from '../../../base/random/dice.js';
import { mapped, type Spread, spreadOf, sumOf } from '../../../base/random/spread.js';
import type { Action } from '../../../rules/ability/compile.js';
import { ADD, AGAINST, ALLOWED, MAY, REROLL, WHEN } from '../../../rules/ability/parts.js';
import type { Weapon } from '../../../rules/army/weapons.js';
import { NO_ONE } from '../../position.js';
import { Attack } from '../attack.js';
import type { Battlefield } from '../battlefield.js';
import type { Harm } from '../odds.js';
import { Opponents } from '../opponents.js';
import { armsOf, harmOf } from '../weapons.js';

const FACES = [WHEN.front, WHEN.flank, WHEN.rear];

/** A regiment with more damage than its rout value, as auras leave that, has half of its attacks, spells and strength. */
export function isDevastated({ state, abilities }: Battlefield, piece: number): boolean {
  const damage = state.damage[piece];
  return damage > 0 && damage > state.profiles[piece].rout + abilities.total(piece, ADD.nerve);
}

/** No die does damage where more would be needed than it can show. */
export function withNoLuckyWounds(attack: Attack): Attack {
  for (const roll of attack.rolls)
    if (roll.stage.kind === 'wound' && roll.figure > roll.dice * roll.stage.sides) roll.times = 0;
  return attack;
}

const ROLLED_ATTACKS = new WeakMap<Dice, Spread>();

/** What a weapon's dice add to its usual number of attacks, if it rolls for them. */
function luckOf({ rolled, attacks }: Weapon): Spread | undefined {
  if (rolled && !ROLLED_ATTACKS.has(rolled)) ROLLED_ATTACKS.set(rolled, spreadOf(rolled));
  return rolled && mapped(ROLLED_ATTACKS.get(rolled) as Spread, (total) => total - attacks);
}

/** How many dice so many attacks come to. Half are rolled where more would be needed to hit than the dice can show. */
function diceFor(attacks: number, devastated: boolean, multiple: number, hard: boolean): number {
  const dice = Math.floor(Math.max(0, devastated ? Math.floor(attacks / 2) : attacks) * multiple);
  return hard ? Math.floor(dice / 2) : dice;
}

export class AttackDice extends Opponents {
  private readonly attack = new Attack(this.field.rules.battle.attack);

  constructor(field: Battlefield) {
    super(field, true);
  }

  /** `luck` is what dice add to the attacks. */
  private fill(
    attacks: number,
    luck: Spread | undefined,
    skill: number,
    penalty: number,
    power: number,
    multiple = 1,
  ): Attack {
    const { attack, piece } = this;
    const { hit, hurt } = attack;
    attack.aim(0, skill, power + this.ofBoth(ADD.power, AGAINST.power), this.defender);
    hit.figure += penalty - this.ofBoth(ADD.hit, AGAINST.hit);
    const devastated = piece !== NO_ONE && isDevastated(this.field, piece);
    const hard = hit.figure > hit.dice * hit.stage.sides;
    attack.count = diceFor(attacks, devastated, multiple, hard);
    if (luck) attack.rolledCount = mapped(luck, (more) => diceFor(attacks + more, devastated, multiple, hard));
    const hits = this.ofAttacker(ADD.hits);
    const moreHits = this.luckOfAttacker(ADD.hits);
    hit.times = Math.max(1, Math.floor(hits));
    if (moreHits) hit.rolledTimes = mapped(moreHits, (more) => Math.max(1, Math.floor(hits + more)));
    hit.rerollsOnes = this.ofAttacker(REROLL.hit_ones) > 0;
    if (hurt) hurt.rerollsOnes = this.ofAttacker(REROLL.damage_ones) > 0;
    return withNoLuckyWounds(attack);
  }

  /** The attacks that abilities add. Those of the unit go to its first weapon only. */
  private more(weapon: Weapon, first: boolean): number {
    return first ? this.ofBoth(ADD.attacks, AGAINST.attacks) : this.ofWeaponAlone(weapon, ADD.attacks);
  }

  /** What dice add to a weapon's attacks: its own, and those of abilities. */
  private luckWith(weapon: Weapon, first: boolean): Spread | undefined {
    const own = luckOf(weapon);
    const more = this.luckOfAttacker(ADD.attacks, first ? undefined : weapon.bit);
    return own && more ? sumOf(own, more) : (own ?? more);
  }

  /** A charge on a face. `status` is what is to be taken as true of the attacker, besides what is. */
  melee(weapon: Weapon, first: boolean, face: number, status: number): Attack {
    this.open(WHEN.melee | FACES[face] | (status & WHEN.hindered), status | weapon.bit);
    const flanks = ALLOWED[MAY.flank] + Math.min(this.ofAttacker(MAY.flank), this.ofDefender(MAY.flank)) > 0;
    const least = Math.max(this.ofAttacker(ADD.multiple), this.ofDefender(AGAINST.multiple));
    const multiple = Math.max(least, this.field.rules.battle.attacksIn[flanks ? face : 0]);
    const attacks = weapon.attacks + this.more(weapon, first);
    const penalty = status & WHEN.hindered ? 1 : 0;
    return this.fill(attacks, this.luckWith(weapon, first), weapon.skill, penalty, weapon.power, multiple);
  }

  /** What that charge does with every melee weapon. Its variance takes in any dice that it adds to the nerve test. */
  meleeHarm(face: number, status: number): Harm {
    const harm = harmOf(armsOf(this.attacker).melee, true, (weapon, nth) =>
      this.melee(weapon, nth === 0, face, status).harm(),
    );
    if (harm.mean > 0) harm.variance += this.luckOfAttacker(ADD.nerve_roll)?.variance ?? 0;
    return harm;
  }

  volley(gun: Weapon, moved: boolean, cover: number): Attack {
    this.open(WHEN.shot, (moved ? WHEN.moved : 0) | gun.bit);
    const able = !moved || ALLOWED[MAY.shoot_on_the_move] + this.ofAttacker(MAY.shoot_on_the_move) > 0;
    const hidden = cover > 0 && this.ofAttacker(MAY.ignore_cover) <= 0 ? cover : 0;
    const penalty = hidden + Number(moved && this.ofAttacker(MAY.aim_on_the_move) <= 0);
    const shots = gun.attacks + this.more(gun, true);
    return this.fill(shots, this.luckWith(gun, true), gun.skill, penalty, gun.power, Number(able));
  }

  spell({ dice, rolledDice, needs, power }: Action, cover: number): Attack {
    this.open(WHEN.spell, 0);
    return this.fill(rolledDice ? 0 : Math.max(1, dice), rolledDice, needs, cover, power);
  }
}
