// The dice of a regiment's attack, with every ability allowed for. Rolls and forecasts both come from here.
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

export class AttackDice extends Opponents {
  private readonly attack = new Attack(this.field.rules.battle.attack);

  constructor(field: Battlefield) {
    super(field, true);
  }

  /** Where more would be needed to hit than the dice can show, half of them are rolled, for the top face. */
  private fill(dice: number, skill: number, penalty: number, power: number, multiple = 1): Attack {
    const { attack, piece } = this;
    const { hit, hurt } = attack;
    const devastated = piece !== NO_ONE && isDevastated(this.field, piece);
    const rolled = Math.floor(Math.max(0, devastated ? Math.floor(dice / 2) : dice) * multiple);
    attack.aim(rolled, skill, power + this.ofBoth(ADD.power, AGAINST.power), this.defender);
    hit.figure += penalty - this.ofBoth(ADD.hit, AGAINST.hit);
    if (hit.figure > hit.dice * hit.stage.sides) attack.count = Math.floor(rolled / 2);
    hit.times = Math.max(1, Math.floor(this.ofAttacker(ADD.hits)));
    hit.rerollsOnes = this.ofAttacker(REROLL.hit_ones) > 0;
    if (hurt) hurt.rerollsOnes = this.ofAttacker(REROLL.damage_ones) > 0;
    return withNoLuckyWounds(attack);
  }

  /** The attacks that abilities add. Those of the unit go to its first weapon only. */
  private more(weapon: Weapon, first: boolean): number {
    return first ? this.ofBoth(ADD.attacks, AGAINST.attacks) : this.ofWeaponAlone(weapon, ADD.attacks);
  }

  /** A charge on a face. `status` is what is to be taken as true of the attacker, besides what is. */
  melee(weapon: Weapon, first: boolean, face: number, status: number, attacks = weapon.attacks): Attack {
    this.open(WHEN.melee | FACES[face] | (status & WHEN.hindered), status | weapon.bit);
    const flanks = ALLOWED[MAY.flank] + Math.min(this.ofAttacker(MAY.flank), this.ofDefender(MAY.flank)) > 0;
    const least = Math.max(this.ofAttacker(ADD.multiple), this.ofDefender(AGAINST.multiple));
    const multiple = Math.max(least, this.field.rules.battle.attacksIn[flanks ? face : 0]);
    const dice = attacks > 0 ? attacks + this.more(weapon, first) : 0;
    return this.fill(dice, weapon.skill, status & WHEN.hindered ? 1 : 0, weapon.power, multiple);
  }

  /** What that charge does with every melee weapon. */
  meleeHarm(face: number, status: number): Harm {
    return harmOf(armsOf(this.attacker).melee, true, (weapon, nth) =>
      this.melee(weapon, nth === 0, face, status).harm(),
    );
  }

  volley(gun: Weapon, moved: boolean, cover: number, shots = gun.attacks): Attack {
    this.open(WHEN.shot, (moved ? WHEN.moved : 0) | gun.bit);
    const able = shots > 0 && (!moved || ALLOWED[MAY.shoot_on_the_move] + this.ofAttacker(MAY.shoot_on_the_move) > 0);
    const hidden = cover > 0 && this.ofAttacker(MAY.ignore_cover) <= 0 ? cover : 0;
    const penalty = hidden + Number(moved && this.ofAttacker(MAY.aim_on_the_move) <= 0);
    return this.fill(able ? shots + this.more(gun, true) : 0, gun.skill, penalty, gun.power);
  }

  spell({ dice, needs, power }: Action, cover: number): Attack {
    this.open(WHEN.spell, 0);
    return this.fill(Math.max(1, dice), needs, cover, power);
  }
}
