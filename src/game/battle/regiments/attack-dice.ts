// The dice of a regiment's attack, with every ability allowed for. Rolls and forecasts both come from here.
import type { Action } from '../../../rules/ability/compile.js';
import { ADD, AGAINST, ALLOWED, CANCELS, MAY, REROLL, WHEN } from '../../../rules/ability/parts.js';
import type { Profile } from '../../../rules/army/profile.js';
import { NO_ONE } from '../../position.js';
import { Situation } from '../abilities.js';
import { DicePool } from '../attacks.js';
import type { Battlefield } from '../battlefield.js';

const FACES = [WHEN.front, WHEN.flank, WHEN.rear];

export class AttackDice {
  private readonly pool = new DicePool(6);
  private readonly own = new Situation();
  private readonly theirs = new Situation();
  private attacker!: Profile;
  private defender!: Profile;
  private piece = NO_ONE;
  private target = NO_ONE;

  constructor(private readonly field: Battlefield) {}

  /** Two pieces as they stand. */
  between(piece: number, target: number): this {
    const { profiles } = this.field.state;
    return this.betweenKinds(profiles[piece], profiles[target], piece, target);
  }

  /** Two kinds of unit, fresh and alone. */
  betweenKinds(attacker: Profile, defender: Profile, piece = NO_ONE, target = NO_ONE): this {
    this.attacker = attacker;
    this.defender = defender;
    this.piece = piece;
    this.target = target;
    return this;
  }

  /** `attack` is true of the attack, and `status` of the attacker alone. */
  private open(attack: number, status: number): void {
    const { own, theirs } = this;
    const { abilities } = this.field;
    theirs.conditions = attack;
    theirs.foe = abilities.bitsOf(this.attacker, this.piece);
    own.conditions = attack | status;
    own.foe = abilities.bitsOf(this.defender, this.target);
    own.cancelled = this.ofDefender(CANCELS);
  }

  private ofAttacker(part: number): number {
    return this.field.abilities.sum(this.attacker, this.piece, part, this.own);
  }

  private ofDefender(part: number): number {
    return this.field.abilities.sum(this.defender, this.target, part, this.theirs);
  }

  /** A 1 always fails. Where more than a 6 would be needed to hit, half of the dice are rolled, for sixes. */
  private fill(dice: number, needs: number, power: number): DicePool {
    const { pool, attacker, piece } = this;
    const needed = Math.ceil(needs - this.ofAttacker(ADD.hit) - this.ofDefender(AGAINST.hit));
    const devastated = piece !== NO_ONE && this.field.state.damage[piece] > attacker.rout;
    const rolled = Math.max(0, Math.floor(devastated ? dice / 2 : dice));
    pool.dice = needed > 6 ? Math.floor(rolled / 2) : rolled;
    pool.toHit = Math.max(2, Math.min(6, needed));
    pool.hitsEach = Math.max(1, Math.floor(this.ofAttacker(ADD.hits)));
    const bonus = power + this.ofAttacker(ADD.power) + this.ofDefender(AGAINST.power);
    pool.toDamage = Math.max(2, Math.min(6, Math.ceil(this.defender.defence - bonus)));
    pool.rerollsHits = this.ofAttacker(REROLL.hit_ones) > 0;
    pool.rerollsDamage = this.ofAttacker(REROLL.damage_ones) > 0;
    return pool;
  }

  private more(): number {
    return this.ofAttacker(ADD.attacks) + this.ofDefender(AGAINST.attacks);
  }

  /** A charge on a face. `status` is what is to be taken as true of the attacker, besides what is. */
  melee(face: number, status: number, attacks = this.attacker.attacks): DicePool {
    const { attacker } = this;
    this.open(WHEN.melee | FACES[face] | (status & WHEN.hindered), status);
    const flanks = ALLOWED[MAY.flank] + Math.min(this.ofAttacker(MAY.flank), this.ofDefender(MAY.flank)) > 0;
    const least = Math.max(this.ofAttacker(ADD.multiple), this.ofDefender(AGAINST.multiple));
    const multiple = Math.max(least, this.field.rules.battle.attacksIn[flanks ? face : 0]);
    const dice = attacks > 0 ? (attacks + this.more()) * multiple : 0;
    return this.fill(dice, attacker.melee + (status & WHEN.hindered ? 1 : 0), attacker.power);
  }

  volley(moved: boolean, cover: number, shots = this.attacker.shots): DicePool {
    const { attacker } = this;
    this.open(WHEN.shot, moved ? WHEN.moved : 0);
    const able = shots > 0 && (!moved || ALLOWED[MAY.shoot_on_the_move] + this.ofAttacker(MAY.shoot_on_the_move) > 0);
    const hidden = cover > 0 && this.ofAttacker(MAY.ignore_cover) <= 0 ? cover : 0;
    const penalty = hidden + Number(moved && this.ofAttacker(MAY.aim_on_the_move) <= 0);
    return this.fill(able ? shots + this.more() : 0, attacker.ranged + penalty, attacker.shot_power);
  }

  spell({ dice, needs, power }: Action, cover: number): DicePool {
    this.open(WHEN.spell, 0);
    return this.fill(Math.max(1, dice), needs + cover, power);
  }
}
