// The dice of a warband model's attack, with its wounds and every ability allowed for. Rolls and forecasts both come from here.
import type { Action } from '../../../rules/ability/compile.js';
import { ADD, AGAINST, WHEN } from '../../../rules/ability/parts.js';
import type { Profile } from '../../../rules/army/profile.js';
import type { Weapon } from '../../../rules/army/weapons.js';
import { NO_ONE } from '../../position.js';
import { Attack } from '../attack.js';
import type { Battlefield } from '../battlefield.js';
import type { Harm } from '../odds.js';
import { Opponents } from '../opponents.js';
import { AFFLICTS } from './afflictions.js';
import type { WarbandState } from './state.js';

/** Every second wound takes 1 from a model's defence. */
const defenceOf = ({ defence }: Profile, wounds: number): number => defence - Math.floor(wounds / 2);

export class AttackDice extends Opponents {
  private readonly attack = new Attack(this.field.rules.battle.attack);

  constructor(
    field: Battlefield,
    private readonly kept: WarbandState,
  ) {
    super(field, false);
  }

  /** Each wound takes 1 from a model's attack rolls. */
  private fill(dice: number, skill: number, power: number, bonus: number, wounds: ArrayLike<number>): Attack {
    const { attack, defender, piece, target } = this;
    attack.aim(dice, skill, power, defender, defenceOf(defender, target === NO_ONE ? 0 : wounds[target]));
    attack.hit.figure += (piece === NO_ONE ? 0 : wounds[piece]) - bonus - this.ofBoth(ADD.hit, AGAINST.hit);
    return attack;
  }

  /** `kind` is `WHEN.melee` or `WHEN.shot`, and `wounds` are everyone's as the attack is made. */
  with(
    weapon: Weapon,
    kind: number,
    bonus: number,
    dice = weapon.attacks,
    wounds: ArrayLike<number> = this.field.state.damage,
  ): Attack {
    this.open(kind, weapon.bit);
    return this.fill(dice, weapon.skill, weapon.power, bonus, wounds);
  }

  spell({ dice, power }: Action): Attack {
    this.open(WHEN.spell, 0);
    return this.fill(Math.max(1, dice), power, 0, 0, this.field.state.damage);
  }

  hazard(target: Profile, wounds: number): Attack {
    return this.attack.aim(1, this.field.rules.battle.hazardPower, 0, target, defenceOf(target, wounds));
  }

  /**
   * What the last attack comes to with the poison or fire that it leaves behind. Those count only where the target
   * lives through the hits, and for no more wounds than it has left.
   */
  lastingHarm(): Harm {
    const { attack, defender, target, kept } = this;
    const { effect } = this.attacker;
    const harm = attack.harm();
    if (!effect || (target !== NO_ONE && (effect === 'poison' ? kept.poisoner : kept.burner)[target] !== NO_ONE))
      return harm;
    const left = defender.health - (target === NO_ONE ? 0 : this.field.state.damage[target]);
    const dice = attack.count;
    const wounds = attack.rolls.reduce(
      (chance, roll) => (roll.stage.kind === 'damage' ? chance : chance * roll.chance),
      1,
    );
    let square = harm.variance + harm.mean ** 2;
    let ofHits = (1 - wounds) ** dice;
    for (let hits = 1; hits <= dice && hits < left; hits++) {
      ofHits *= ((dice - hits + 1) / hits) * (wounds / (1 - wounds));
      let chance = ofHits;
      for (let wound = hits + 1; wound <= (effect === 'poison' ? hits + 1 : left); wound++) {
        chance *= AFFLICTS;
        harm.mean += chance;
        square += chance * (2 * wound - 1);
      }
    }
    harm.variance = Math.max(0, square - harm.mean ** 2);
    return harm;
  }
}
