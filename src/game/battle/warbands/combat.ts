// A troop moves, shoots and then fights together. Defenders strike back.
import { within } from '../../../base/geometry/distance.js';
import type { Action } from '../../../rules/ability/compile.js';
import { MAY, WHEN } from '../../../rules/ability/parts.js';
import type { Profile } from '../../../rules/army/profile.js';
import type { Weapon } from '../../../rules/army/weapons.js';
import { MOST_PIECES, NO_ONE } from '../../position.js';
import type { BattleEvent } from '../../record/record.js';
import type { Kill } from '../../scoring/awards.js';
import { MAY_SHOOT, MOVED } from '../../state.js';
import type { Use } from '../actions.js';
import type { Attack } from '../attack.js';
import { ROLLS } from '../battlefield.js';
import { neededOn } from '../dice.js';
import { ModelCombat, NO_SHOT } from '../models/model-combat.js';
import type { Harm, LeavingCost } from '../odds.js';
import type { Order } from '../order.js';
import type { Combat } from '../ruleset.js';
import { byKiller } from '../tokens.js';
import { armsOf, harmOf } from '../weapons.js';
import { AttackDice } from './attack-dice.js';
import { OWN_ROLLS, WarbandState } from './state.js';

const TEST = 10;
/** For a model that has not moved. */
const STILL_BONUS = 1;
const MOST_SUPPORT = 3;

interface Strike {
  piece: number;
  target: number;
  back: boolean;
  /** Which of its melee weapons. */
  nth: number;
  dice: number;
  bonus: number;
}

export class WarbandCombat extends ModelCombat implements Combat {
  readonly strikesBack = true;
  readonly hurriesFromMelee = false;
  readonly kept = this.state.keep(new WarbandState());
  private readonly woundsBefore = new Float64Array(MOST_PIECES);
  private readonly dice = new AttackDice(this.field, this.kept);

  canShoot(): boolean {
    return !this.state.afterFighting;
  }

  /** The damage track takes an inch from its move for every second wound. */
  override speedOf(piece: number): number {
    return Math.max(0, super.speedOf(piece) - Math.floor(this.state.damage[piece] / 2));
  }

  /** What two pieces' or kinds' weapons do. Poison or fire is counted once, with the first. */
  private harmWith(dice: AttackDice, weapons: readonly Weapon[], kind: number, bonus: number): Harm {
    const all = kind === WHEN.melee || this.field.turnOrder.firesAll;
    return harmOf(weapons, all, (weapon, nth) => {
      const attack = dice.with(weapon, kind, bonus);
      return all && nth > 0 ? attack.harm() : dice.lastingHarm();
    });
  }

  private bestShot(attacker: Profile, target: Profile, bonus: number): Harm {
    const dice = this.dice.betweenKinds(attacker, target);
    let best = this.harmWith(dice, armsOf(attacker).guns, WHEN.shot, bonus);
    for (const action of this.field.abilities.of(attacker, NO_ONE).actions) {
      const harm = action.does === 'attack' ? dice.spell(action).harm() : best;
      if (harm.mean > best.mean) best = harm;
    }
    return best;
  }

  harm(attacker: Profile, target: Profile, shot: boolean): Harm {
    if (shot) return this.bestShot(attacker, target, STILL_BONUS);
    return this.harmWith(this.dice.betweenKinds(attacker, target), armsOf(attacker).melee, WHEN.melee, 0);
  }

  movingShot(profile: Profile): number {
    return this.bestShot(profile, profile, 0).mean / (this.bestShot(profile, profile, STILL_BONUS).mean || 1);
  }

  /** What its friends that have the same enemy in reach add to a model's rolls. */
  private supportFor(piece: number, target: number): number {
    let friends = 0;
    const { near } = this;
    for (let n = this.listFoes(target) - 1; n >= 0 && friends < MOST_SUPPORT; n--)
      if (near[n] !== piece && this.engages(near[n], target)) friends++;
    return friends;
  }

  chargeHarm({ piece, target, gait }: Order, into: Harm): void {
    const bonus = this.supportFor(piece, target) + (gait === 'halt' ? STILL_BONUS : 0);
    const harm = this.harmWith(this.dice.between(piece, target), this.state.weapons[piece].melee, WHEN.melee, bonus);
    into.mean = harm.mean;
    into.variance = harm.variance;
  }

  private chanceToLeave(piece: number): number {
    return (11 - neededOn(1, 10, TEST - this.state.profiles[piece].discipline)) / 10;
  }

  costOfLeaving({ piece, leaves }: Order, into: LeavingCost): void {
    into.mean = into.variance = 0;
    into.chance = leaves.length > 0 ? this.chanceToLeave(piece) : 1;
  }

  hazardHarm(target: Profile): Harm {
    return this.dice.hazard(target, 0).harm();
  }

  /** Wounds a model, and says whether that kills it. */
  afflict(piece: number, by: number, type: 'poison' | 'burning' | 'hazard', damage: number): boolean {
    const { field } = this;
    field.state.damage[piece] += damage;
    if (field.log) field.tell(by, piece, { type, damage });
    return this.dies(piece, by);
  }

  move(order: Order): void {
    const { field } = this;
    const { piece, target, gait } = order;
    const { profiles, damage, status, position } = this.state;
    if (order.leaves.length > 0 && !field.dice(piece, OWN_ROLLS.discipline).chance(this.chanceToLeave(piece))) {
      if (field.log) field.tell(NO_ONE, piece, { type: 'shaken' });
      return;
    }
    // A withdrawal is declared before the shot and made after it, by an advance that the record calls by its name.
    if (this.state.afterFighting) order.gait = 'withdraw';
    if (gait !== 'withdraw') field.move(order);
    if (order.hazardous && gait !== 'withdraw') {
      const wounds = this.dice.hazard(profiles[piece], damage[piece]).roll(field.dice(piece, ROLLS.hazard)).damage;
      if (this.afflict(piece, NO_ONE, 'hazard', wounds)) field.kill([{ victim: piece, by: NO_ONE }]);
    }
    if (this.state.afterFighting || !position.onTable[piece]) return;
    this.state.target[piece] = target;
    const shoots = gait !== 'run' && target === NO_ONE && !this.inMelee(piece);
    status[piece] |= (gait === 'halt' ? 0 : MOVED) | (shoots ? MAY_SHOOT : 0);
    if (gait === 'withdraw') this.kept.withdrawing.push(piece);
  }

  /** With the piece's nth weapon of its kind. */
  private wound(
    piece: number,
    target: number,
    attack: Attack,
    how: Pick<BattleEvent, 'type' | 'ability'>,
    nth = 0,
  ): void {
    const { field } = this;
    const { poisoner, burner } = this.kept;
    const { effect } = this.state.profiles[piece];
    const purpose = how.type === 'strike-back' ? ROLLS.strikeBack : how.type === 'melee' ? ROLLS.melee : ROLLS.shot;
    const { hits, damage } = attack.roll(field.dice(piece, purpose, purpose === ROLLS.melee ? NO_ONE : target, nth));
    this.state.damage[target] += damage;
    if (damage > 0 && effect && !how.ability) (effect === 'poison' ? poisoner : burner)[target] = piece;
    if (field.log) field.tell(piece, target, { ...how, attacks: attack.count, hits, damage });
  }

  private volleyOf(piece: number, target: number, nth: number): Attack | undefined {
    const gun = this.state.weapons[piece].guns[nth];
    const cover = this.coverOf(piece, target, gun.range);
    const bonus = (this.state.status[piece] & MOVED ? 0 : STILL_BONUS) - cover;
    return cover === NO_SHOT ? undefined : this.dice.between(piece, target).with(gun, WHEN.shot, bonus);
  }

  aim(piece: number, target: number, into: Harm, nth: number): boolean {
    if (!this.volleyOf(piece, target, nth)) return false;
    Object.assign(into, this.dice.lastingHarm());
    return true;
  }

  shoot(piece: number, target: number, nth: number): void {
    this.wound(piece, target, this.volleyOf(piece, target, nth) as Attack, { type: 'shot' }, nth);
    if (this.dies(target, piece)) this.field.kill([{ victim: target, by: piece }]);
  }

  mayAct(piece: number): boolean {
    return (this.state.status[piece] & MAY_SHOOT) !== 0;
  }

  private spellOf(piece: number, target: number, action: Action): Attack {
    return this.dice.between(piece, target).spell(action);
  }

  forecastUse(piece: number, use: Use): boolean {
    const { action, target } = use;
    const { position } = this.state;
    if (target !== piece && !this.sees(piece, target)) return false;
    if (action.does !== 'attack') return true;
    this.spellOf(piece, target, action).writeHarm(use);
    for (let i = 0; i < position.count && action.blast > 0; i++)
      if (i !== target && position.onTable[i] && within(position.shapes[target], position.shapes[i], action.blast))
        use.others.push(i);
    return true;
  }

  attackWith(piece: number, { action, target, others }: Use): void {
    const struck = [target, ...others];
    for (const victim of struck)
      this.wound(piece, victim, this.spellOf(piece, victim, action), { type: 'shot', ability: action.ability });
    this.field.kill(struck.filter((victim) => this.dies(victim, piece)).map((victim) => ({ victim, by: piece })));
  }

  /** Every blow of a troop's fight. A defender shares its own attacks out between those that strike it. */
  private strikesOf(troop: readonly number[]): Strike[] {
    const { position, target: targets, weapons, status } = this.state;
    const strikes: Strike[] = [];
    // Its reach may have come from an aura that it is no longer in.
    const chargers = troop.filter(
      (piece) =>
        targets[piece] !== NO_ONE &&
        position.onTable[piece] &&
        position.onTable[targets[piece]] &&
        this.engages(piece, targets[piece]),
    );
    for (const piece of chargers) {
      const target = targets[piece];
      const bonus = this.supportFor(piece, target) + (status[piece] & MOVED ? 0 : STILL_BONUS);
      const { melee } = weapons[piece];
      for (let nth = 0; nth < melee.length; nth++)
        strikes.push({ piece, target, back: false, nth, dice: melee[nth].attacks, bonus });
    }
    for (const first of chargers) {
      const piece = targets[first];
      if (chargers.find((foe) => targets[foe] === piece) !== first) continue;
      const foes = chargers.filter((foe) => targets[foe] === piece && this.engages(piece, foe));
      const { melee } = weapons[piece];
      for (let nth = 0; nth < melee.length; nth++) {
        const { attacks } = melee[nth];
        for (let k = 0; k < Math.min(attacks, foes.length); k++)
          strikes.push({
            piece,
            target: foes[k],
            back: true,
            nth,
            dice: Math.ceil((attacks - k) / foes.length),
            bonus: 0,
          });
      }
    }
    return strikes;
  }

  /** All strike as they were before any was hurt, so two models can kill each other. */
  private strikeTogether(strikes: readonly Strike[]): void {
    const { position, profiles, weapons, damage } = this.state;
    // Those who struck first may have killed whoever gave another its reach.
    const able = strikes.filter(
      ({ piece, target, back }) =>
        position.onTable[piece] &&
        position.onTable[target] &&
        this.engages(piece, target) &&
        (!back || this.engages(target, piece)),
    );
    const before = this.woundsBefore;
    for (const { piece, target } of able) {
      before[piece] = damage[piece];
      before[target] = damage[target];
    }
    const kills: Kill[] = [];
    for (const { piece, target, back, nth, dice, bonus } of able) {
      const blows = this.dice.between(piece, target).with(weapons[piece].melee[nth], WHEN.melee, bonus, dice, before);
      this.wound(piece, target, blows, { type: back ? 'strike-back' : 'melee' }, nth);
      if (damage[target] >= profiles[target].health && !kills.some(({ victim }) => victim === target))
        kills.push({ victim: target, by: piece });
    }
    this.field.kill(
      kills.filter(({ victim, by }) => this.dies(victim, by)),
      byKiller,
    );
  }

  fightAll(troop: readonly number[]): void {
    const { status, score } = this.state;
    const strikes = this.strikesOf(troop);
    const first = strikes.filter(({ piece, back }) => !back && this.field.abilities.may(piece, MAY.strike_first));
    if (first.length > 0) this.strikeTogether(first);
    if (strikes.length > first.length && !score.over)
      this.strikeTogether(strikes.filter((blow) => !first.includes(blow)));
    for (const piece of troop) status[piece] &= ~MOVED;
  }

  /** The models that said that they would move once they had shot. They then owe no such move. */
  takeWithdrawing(): number[] {
    return this.state.position.onTableAmong(this.kept.withdrawing.splice(0)).sort((p, q) => p - q);
  }
}
