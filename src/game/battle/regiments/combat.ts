// How blocks of troops fight: all moves, then shots and spells, then melee. Only the attacker rolls.
import { within } from '../../../base/geometry/distance.js';
import { drawFrom } from '../../../base/random/spread.js';
import { ADD, MAY, WHEN } from '../../../rules/ability/parts.js';
import type { Profile } from '../../../rules/army/profile.js';
import type { Weapon } from '../../../rules/army/weapons.js';
import { NO_ONE } from '../../position.js';
import type { BattleEvent } from '../../record/record.js';
import { type GameState, MAY_SHOOT, MOVED } from '../../state.js';
import { Situation } from '../abilities.js';
import { meanSuccesses, successChances, type Use } from '../actions.js';
import { Attack } from '../attack.js';
import { type Battlefield, ROLLS } from '../battlefield.js';
import type { Harm } from '../odds.js';
import type { Order } from '../order.js';
import type { Question } from '../question.js';
import type { Combat } from '../ruleset.js';
import { isEngaged } from '../surroundings.js';
import { armsOf, harmOf } from '../weapons.js';
import { AttackDice, isDevastated, withNoLuckyWounds } from './attack-dice.js';
import { CONTACT } from './charges.js';
import { Cover } from './cover.js';
import { ExtraMoves } from './extra-moves.js';
import { IN_MELEE, Nerve } from './nerve.js';
import { Sight } from './sight.js';
import { DISORDERED, DOWNHILL, HAMPERED, HINDERED, OWN_ROLLS, RegimentState, WAVERING } from './state.js';

const FACES = ['front', 'flank', 'rear'] as const;
const HAZARD_HITS_ON = 4;

export class RegimentCombat implements Combat {
  readonly morale: Nerve;
  private readonly own: RegimentState;
  private readonly state: GameState;
  private readonly dice: AttackDice;
  private readonly hazard: Attack;
  private readonly withWeapon = new Situation();
  private readonly sight: Sight;
  /** A shot's cover is asked for as it is chosen, checked and rolled, all under one question. */
  private looked = { question: undefined as Question | undefined, piece: NO_ONE, target: NO_ONE, covered: false };
  private readonly cover: Cover;
  private readonly extraMoves: ExtraMoves;

  constructor(private readonly field: Battlefield) {
    this.state = field.state;
    this.own = field.state.keep(new RegimentState());
    this.morale = new Nerve(field, this.own);
    this.dice = new AttackDice(field);
    this.hazard = new Attack(field.rules.battle.attack);
    this.sight = new Sight(field);
    this.cover = new Cover(field);
    this.extraMoves = new ExtraMoves(field);
  }

  toughness(profile: Profile, piece?: number): number {
    return this.morale.toughness(profile, piece);
  }

  private bestShot(attacker: Profile, target: Profile, moved: boolean): Harm {
    const dice = this.dice.betweenKinds(attacker, target);
    const { firesAll } = this.field.turnOrder;
    let best = harmOf(armsOf(attacker).guns, firesAll, (gun) => dice.volley(gun, moved, 0).harm());
    for (const action of this.field.abilities.of(attacker, NO_ONE).actions) {
      const harm = action.does === 'attack' ? dice.spell(action, 0).harm() : best;
      if (harm.mean > best.mean) best = harm;
    }
    return best;
  }

  movingShot(profile: Profile): number {
    return this.bestShot(profile, profile, true).mean / (this.bestShot(profile, profile, false).mean || 1);
  }

  harm(attacker: Profile, target: Profile, shot: boolean): Harm {
    return shot ? this.bestShot(attacker, target, false) : this.dice.betweenKinds(attacker, target).meleeHarm(0, 0);
  }

  private beganOnHill(piece: number): boolean {
    return this.state.status[piece] & MOVED && this.own.leftHill[piece] >= 0
      ? this.own.leftHill[piece] === 1
      : this.sight.hillUnder(piece) !== undefined;
  }

  /** What a charge's way does to it. Call it before the piece moves. */
  private conditionsOf({ piece, target, hindered }: Order): number {
    const downhill =
      target !== NO_ONE &&
      this.beganOnHill(piece) &&
      !this.sight.hillUnder(target) &&
      !this.field.abilities.may(piece, MAY.fly);
    return (hindered ? HINDERED : 0) | (downhill ? DOWNHILL : 0);
  }

  chargeHarm(order: Order, into: Harm): void {
    const { mean, variance } = this.dice
      .between(order.piece, order.target)
      .meleeHarm(order.face, this.conditionsOf(order));
    into.mean = mean;
    into.variance = variance;
  }

  private hazardTo(target: Profile): Attack {
    const dice = Math.floor(this.field.rules.battle.hazardPower);
    return withNoLuckyWounds(this.hazard.aim(dice, HAZARD_HITS_ON, 0, target));
  }

  hazardHarm(target: Profile): Harm {
    return this.hazardTo(target).harm();
  }

  canShoot(piece: number): boolean {
    const { status, round, afterFighting } = this.state;
    return (status[piece] & (WAVERING | DISORDERED)) === 0 && round > 0 && !afterFighting;
  }

  seemsClear(piece: number, target: number): boolean {
    return this.sight.seesMark(piece, target, 0);
  }

  private coverOf(piece: number, target: number): number {
    const { question } = this.state;
    const { looked } = this;
    if (!question || looked.question !== question || looked.piece !== piece || looked.target !== target)
      this.looked = { question, piece, target, covered: this.cover.protects(piece, target) };
    return this.looked.covered ? this.field.rules.battle.coverBonus : 0;
  }

  private volleyOf(piece: number, target: number, gun: Weapon): Attack {
    const moved = (this.state.status[piece] & MOVED) !== 0;
    return this.dice.between(piece, target).volley(gun, moved, this.coverOf(piece, target));
  }

  private mayAimAt(piece: number, target: number): boolean {
    const { position } = this.state;
    if (!this.sight.faces(piece, target)) return false;
    return !(position.isEnemy(piece, target) && isEngaged(position, target, CONTACT)) && this.sight.sees(piece, target);
  }

  aim(piece: number, target: number, into: Harm, nth: number): boolean {
    const { weapons, position } = this.state;
    const gun = weapons[piece].guns[nth];
    if (!this.sight.inRange(piece, target, gun.range)) return false;
    this.withWeapon.conditions = gun.bit;
    const least = this.field.abilities.total(piece, ADD.least_range, this.withWeapon);
    if (least > 0 && within(position.shapes[piece], position.shapes[target], least)) return false;
    return this.mayAimAt(piece, target) && this.volleyOf(piece, target, gun).writeHarm(into).mean > 0;
  }

  private crossHazard(piece: number): void {
    const { field, state } = this;
    const { damage } = this.hazardTo(state.profiles[piece]).roll(field.dice(piece, ROLLS.hazard));
    state.damage[piece] += damage;
    if (damage > 0) this.own.hurtMoving[piece] = 1;
    if (field.log) field.tell(NO_ONE, piece, { type: 'hazard', damage });
  }

  move(order: Order): void {
    const { state } = this;
    const { piece, gait, target } = order;
    if (gait === 'regroup') this.extraMoves.regroup(order, true);
    const conditions = this.conditionsOf(order);
    if (gait !== 'halt') this.own.leftHill[piece] = Number(this.beganOnHill(piece));
    this.field.move(order);
    if (state.afterFighting) return;
    if (order.hazardous) this.crossHazard(piece);
    if (state.round === 0) return;
    state.target[piece] = target;
    this.own.face[piece] = order.face;
    if (gait !== 'push' && this.canShoot(piece)) state.status[piece] |= MAY_SHOOT;
    state.status[piece] |= conditions | (gait === 'halt' ? 0 : MOVED);
    if (gait === 'double' || target !== NO_ONE) state.status[piece] &= ~MAY_SHOOT;
  }

  mayAct(piece: number): boolean {
    return (this.state.status[piece] & MAY_SHOOT) !== 0 && !isEngaged(this.state.position, piece, CONTACT);
  }

  mayShoot(piece: number): boolean {
    return this.state.weapons[piece].guns.length > 0 && this.mayAct(piece);
  }

  /** With the piece's nth weapon of its kind. It gives the damage. */
  private attack(
    piece: number,
    target: number,
    attack: Attack,
    how: Pick<BattleEvent, 'type' | 'face' | 'ability'>,
    nth = 0,
  ): number {
    const { field, state } = this;
    const purpose = how.type === 'melee' ? ROLLS.melee : ROLLS.shot;
    const { hits, damage } = attack.roll(field.dice(piece, purpose, NO_ONE, nth));
    state.damage[target] += damage;
    if (field.log) {
      const helped = how.type === 'melee' ? state.status[piece] & DOWNHILL : this.cover.protects(piece, target);
      const ground = helped ? { [how.type === 'melee' ? 'downhill' : 'cover']: true } : {};
      field.tell(piece, target, { ...how, ...ground, attacks: attack.count, hits, damage });
    }
    return damage;
  }

  /** What the piece adds to the nerve test of one that it has hurt with a weapon. */
  private shockOf(piece: number, kind: number, { bit }: Weapon): number {
    this.withWeapon.conditions = kind | bit;
    const { field, withWeapon } = this;
    const luck = field.abilities.luck(this.state.profiles[piece], piece, ADD.nerve_roll, withWeapon);
    const usual = field.abilities.total(piece, ADD.nerve_roll, withWeapon);
    return luck ? usual + drawFrom(luck, field.dice(piece, OWN_ROLLS.shock)) : usual;
  }

  shoot(piece: number, target: number, nth: number): void {
    const gun = this.state.weapons[piece].guns[nth];
    const volley = this.volleyOf(piece, target, gun);
    if (this.attack(piece, target, volley, { type: 'shot' }, nth) > 0)
      this.morale.oweTest(target, piece, this.shockOf(piece, WHEN.shot, gun));
  }

  private spellOf(piece: number, { action, target }: Use): Attack {
    return this.dice.between(piece, target).spell(action, this.coverOf(piece, target));
  }

  forecastUse(piece: number, use: Use): boolean {
    const { action, target } = use;
    const { position, status } = this.state;
    if (action.does === 'push' && (status[target] & WAVERING || isEngaged(position, target, CONTACT))) return false;
    if (action.does === 'push' && !this.field.abilities.may(target, MAY.be_pushed)) return false;
    if (target !== piece && !(this.sight.inRange(piece, target, action.range) && this.mayAimAt(piece, target)))
      return false;
    use.halved = isDevastated(this.field, piece);
    if (action.does === 'attack') this.spellOf(piece, use).writeHarm(use);
    else if (use.halved) use.mean = meanSuccesses(this.field, action, target, true);
    if (action.does !== 'push') return true;
    const chances = successChances(action, this.field.sides, use.halved);
    const { order, needed } = this.extraMoves.push(target, chances.length - 1);
    use.mean = chances.reduce((sum, chance, inches) => sum + chance * Math.min(inches, needed), 0);
    if (order.target === NO_ONE) return true;
    use.foe = order.target;
    use.chance = chances.reduce((sum, chance, inches) => (inches > needed ? sum + chance : sum), 0);
    this.chargeHarm(order, use.blow);
    return true;
  }

  attackWith(piece: number, use: Use): void {
    const how = { type: 'shot', ability: use.action.ability } as const;
    if (this.attack(piece, use.target, this.spellOf(piece, use), how) > 0) this.morale.oweTest(use.target, piece);
  }

  push(piece: number, inches: number): void {
    this.move(this.extraMoves.push(piece, inches).order);
  }

  fight(piece: number, target: number): void {
    const { field } = this;
    const { status, weapons } = this.state;
    const face = this.own.face[piece];
    let dealt = 0;
    for (const [nth, weapon] of weapons[piece].melee.entries()) {
      const blows = this.dice.between(piece, target).melee(weapon, nth === 0, face, status[piece]);
      const damage = this.attack(piece, target, blows, { type: 'melee', face: FACES[face] }, nth);
      if (damage > 0) this.morale.oweTest(target, piece, this.shockOf(piece, WHEN.melee, weapon));
      dealt += damage;
    }
    if (dealt === 0) return;
    status[target] |= field.abilities.total(piece, MAY.hamper, IN_MELEE) > 0 ? DISORDERED | HAMPERED : DISORDERED;
    field.healBy(piece, ADD.leech, Math.min(dealt, field.abilities.total(piece, ADD.leech, IN_MELEE)), IN_MELEE);
  }

  /** What troubled a troop is over, and those that a hazard hurt test their nerve. */
  recover(troop: readonly number[]): void {
    const { position, status, score } = this.state;
    const { hurtMoving } = this.own;
    for (const piece of position.onTableAmong(troop)) {
      if (hurtMoving[piece]) this.morale.oweTest(piece, NO_ONE);
      status[piece] = hurtMoving[piece] = 0;
      if (!score.over) this.morale.test(piece, false);
    }
  }

  /** Regrouping may have moved an aura. */
  endTurn(): void {
    this.morale.noteDevastations();
  }
}
