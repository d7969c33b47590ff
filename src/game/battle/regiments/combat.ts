// How blocks of troops fight: all moves, then shots and spells, then melee. Only the attacker rolls.
import { contains, within } from '../../../base/geometry/distance.js';
import { type Dice, roll } from '../../../base/random/dice.js';
import { ADD, MAY, REROLL } from '../../../rules/ability/parts.js';
import type { Profile } from '../../../rules/army/profile.js';
import { NO_ONE } from '../../position.js';
import type { BattleEvent } from '../../record/record.js';
import {
  DISORDERED,
  DOWNHILL,
  type GameState,
  HINDERED,
  HURT_MOVING,
  MAY_SHOOT,
  MOVED,
  WAVERING,
} from '../../state.js';
import { successChances, type Use } from '../actions.js';
import { DicePool, successes } from '../attacks.js';
import { type Battlefield, ROLLS } from '../battlefield.js';
import type { Order } from '../order.js';
import type { Combat, Harm, Toll } from '../ruleset.js';
import { isEngaged } from '../surroundings.js';
import { AttackDice } from './attack-dice.js';
import { CONTACT } from './charges.js';
import { ExtraMoves } from './extra-moves.js';
import { IN_MELEE, IN_SHOT, oweTest, testNerve } from './nerve.js';
import { Sight } from './sight.js';

const FACES = ['front', 'flank', 'rear'] as const;
const HAZARD_HITS_ON = 4;

export class RegimentCombat implements Combat {
  readonly attacksWait = true;
  readonly strikesBack = false;
  readonly actsFreely = false;
  readonly savedByPoint = 0;
  readonly sides = 6;
  readonly deathVariance = 35 / 6;
  private readonly state: GameState;
  private readonly dice: AttackDice;
  private readonly hazard = new DicePool(6);
  private readonly sight: Sight;
  private readonly extraMoves: ExtraMoves;

  constructor(private readonly field: Battlefield) {
    this.state = field.state;
    this.dice = new AttackDice(field);
    this.sight = new Sight(field);
    this.extraMoves = new ExtraMoves(field);
  }

  toughness(profile: Profile, piece = NO_ONE): number {
    return profile.rout - 7.5 + this.field.abilities.sum(profile, piece, ADD.nerve);
  }

  hasSecondChance(profile: Profile, piece = NO_ONE): boolean {
    return this.field.abilities.sum(profile, piece, REROLL.rout) > 0;
  }

  stopsEarlier(profile: Profile): number {
    const shrugsOn = this.field.abilities.sum(profile, NO_ONE, ADD.shrug);
    const stays = Math.min(6, Math.ceil(shrugsOn) - 1) / 6;
    return profile.waver > 0 ? stays * (profile.rout - profile.waver) : 0;
  }

  /** The chance that a point of damage comes off as the regiment is given its order. */
  private regeneration(profile: Profile, piece: number): number {
    const needs = this.field.abilities.sum(profile, piece, ADD.regenerate);
    return Math.max(0, 7 - Math.ceil(needs)) / 6;
  }

  damageKept(profile: Profile): number {
    const { abilities } = this.field;
    const healed = abilities.sum(profile, NO_ONE, ADD.leech, IN_MELEE) + abilities.sum(profile, NO_ONE, ADD.recover);
    return (1 - this.regeneration(profile, NO_ONE)) * Math.max(0, 1 - healed / Math.max(1, this.toughness(profile)));
  }

  shock(profile: Profile): number {
    return this.field.abilities.sum(profile, NO_ONE, ADD.nerve_roll, IN_MELEE);
  }

  shotRange(profile: Profile): number {
    const spells = this.field.abilities.of(profile, NO_ONE).actions.filter(({ does }) => does === 'attack');
    return Math.max(profile.shots > 0 ? profile.range : -1, ...spells.map(({ range }) => range));
  }

  private bestShot(attacker: Profile, target: Profile, moved: boolean): Harm {
    const dice = this.dice.betweenKinds(attacker, target);
    let best = dice.volley(moved, 0).harm;
    for (const action of this.field.abilities.of(attacker, NO_ONE).actions) {
      const harm = action.does === 'attack' ? dice.spell(action, 0).harm : best;
      if (harm.mean > best.mean) best = harm;
    }
    return best;
  }

  movingShot(profile: Profile): number {
    return this.bestShot(profile, profile, true).mean / (this.bestShot(profile, profile, false).mean || 1);
  }

  harm(attacker: Profile, target: Profile, shot: boolean): Harm {
    return shot ? this.bestShot(attacker, target, false) : this.dice.betweenKinds(attacker, target).melee(0, 0).harm;
  }

  harmOnceStruck(attacker: Profile, target: Profile): Harm {
    return this.dice.betweenKinds(attacker, target).melee(0, DISORDERED).harm;
  }

  /** What a charge's way does to it. Call it before the piece moves. */
  private conditionsOf({ piece, target, hindered }: Order): number {
    const hill = target === NO_ONE ? undefined : this.sight.hillUnder(piece);
    const { x, y } = this.state.position;
    return (hindered ? HINDERED : 0) | (hill && !contains(hill, x[target], y[target]) ? DOWNHILL : 0);
  }

  chargeHarm(order: Order, into: Harm): void {
    this.dice.between(order.piece, order.target).melee(order.face, this.conditionsOf(order)).writeHarm(into);
  }

  private hazardTo({ defence }: Profile): DicePool {
    const { hazard } = this;
    hazard.dice = Math.floor(this.field.rules.battle.hazardPower);
    hazard.toHit = HAZARD_HITS_ON;
    hazard.toDamage = defence;
    return hazard;
  }

  hazardHarm(target: Profile): Harm {
    return this.hazardTo(target).harm;
  }

  canAttack(piece: number): boolean {
    return (this.state.status[piece] & WAVERING) === 0 && this.state.round > 0;
  }

  canShoot(piece: number): boolean {
    const { status, round, phase } = this.state;
    return (status[piece] & (WAVERING | DISORDERED)) === 0 && round > 0 && phase !== 'regroup';
  }

  seemsClear(piece: number, target: number): boolean {
    return this.sight.seesMark(piece, target, 0);
  }

  private coverOf(piece: number, target: number): number {
    const { ground, position } = this.state;
    return ground.covers(position.shapes[piece], position.shapes[target]) ? this.field.rules.battle.coverBonus : 0;
  }

  private volleyOf(piece: number, target: number, shots?: number): DicePool {
    return this.dice
      .between(piece, target)
      .volley((this.state.status[piece] & MOVED) !== 0, this.coverOf(piece, target), shots);
  }

  private mayAimAt(piece: number, target: number): boolean {
    const { position } = this.state;
    if (!this.sight.faces(piece, target)) return false;
    return !(position.isEnemy(piece, target) && isEngaged(position, target, CONTACT)) && this.sight.sees(piece, target);
  }

  aim(piece: number, target: number, into: Harm): boolean {
    const { profiles, position } = this.state;
    if (!within(position.shapes[piece], position.shapes[target], profiles[piece].range)) return false;
    const least = this.field.abilities.total(piece, ADD.least_range);
    if (least > 0 && within(position.shapes[piece], position.shapes[target], least)) return false;
    return this.mayAimAt(piece, target) && this.volleyOf(piece, target).writeHarm(into).mean > 0;
  }

  // Regiments have no points to spend, leave a melee freely, and have nothing to roll as a round ends.
  saveChance(): number {
    return 0;
  }

  tollOf(_: Order, into: Toll): void {
    into.mean = into.variance = 0;
    into.chance = 1;
  }

  relays(): boolean {
    return false;
  }

  openTurn(): number[] {
    return [];
  }

  openingUses(): Use[] {
    return [];
  }

  originsOf(piece: number): number[] {
    return [piece];
  }

  mostBoosts(): number {
    return 0;
  }

  endRound(): void {}

  activate(piece: number): void {
    const { field } = this;
    const { status, target, damage, profiles } = this.state;
    target[piece] = NO_ONE;
    if (this.canShoot(piece)) status[piece] |= MAY_SHOOT;
    const chance = damage[piece] > 0 ? this.regeneration(profiles[piece], piece) : 0;
    if (chance === 0) return;
    const healed = successes(damage[piece], 6, Math.round(7 - 6 * chance), field.dice(piece, ROLLS.affliction));
    field.healBy(piece, ADD.regenerate, healed);
    this.noteDevastation(piece);
  }

  private crossHazard(piece: number): void {
    const { field, state } = this;
    const pool = this.hazardTo(state.profiles[piece]);
    const stream = field.dice(piece, ROLLS.hazard);
    const dealt = pool.rollDamage(pool.rollHits(stream), stream);
    state.damage[piece] += dealt;
    if (dealt > 0) state.status[piece] |= HURT_MOVING;
    if (field.log) field.tell(NO_ONE, piece, { type: 'hazard', damage: dealt });
  }

  move(order: Order): void {
    const { state } = this;
    const { piece, gait, target } = order;
    if (gait === 'regroup') this.extraMoves.regroup(order, true);
    const conditions = this.conditionsOf(order);
    this.field.move(order);
    if (state.phase === 'regroup') return;
    if (order.hazardous) this.crossHazard(piece);
    if (state.round === 0) return;
    state.target[piece] = target;
    state.face[piece] = order.face;
    state.status[piece] |= conditions | (gait === 'halt' ? 0 : MOVED);
    if (gait === 'double' || target !== NO_ONE) state.status[piece] &= ~MAY_SHOOT;
  }

  mayAct(piece: number): boolean {
    return (this.state.status[piece] & MAY_SHOOT) !== 0 && !isEngaged(this.state.position, piece, CONTACT);
  }

  mayShoot(piece: number): boolean {
    return this.state.profiles[piece].shots > 0 && this.mayAct(piece);
  }

  private attack(
    piece: number,
    target: number,
    pool: DicePool,
    how: Pick<BattleEvent, 'type' | 'face' | 'ability'>,
  ): number {
    const { field, state } = this;
    const stream = field.dice(piece, how.type === 'melee' ? ROLLS.melee : ROLLS.shot);
    const hits = pool.rollHits(stream);
    const dealt = pool.rollDamage(hits, stream);
    state.damage[target] += dealt;
    if (field.log) field.tell(piece, target, { ...how, attacks: pool.dice, hits, damage: dealt });
    return dealt;
  }

  /** How many attacks a unit has this time, if it rolls for them. */
  private rolled(piece: number, dice: Dice | undefined, purpose: number): number | undefined {
    return dice && roll(dice, this.field.dice(piece, purpose, NO_ONE, 1));
  }

  shoot(piece: number, target: number): void {
    const { field } = this;
    const shots = this.rolled(piece, this.state.profiles[piece].rolled_shots, ROLLS.shot);
    if (this.attack(piece, target, this.volleyOf(piece, target, shots), { type: 'shot' }) > 0)
      oweTest(field, target, piece, field.abilities.total(piece, ADD.nerve_roll, IN_SHOT));
  }

  private spellOf(piece: number, { action, target }: Use): DicePool {
    return this.dice.between(piece, target).spell(action, this.coverOf(piece, target));
  }

  forecastUse(piece: number, use: Use): boolean {
    const { action, target } = use;
    const { position, status } = this.state;
    if (action.does === 'push' && (status[target] & WAVERING || isEngaged(position, target, CONTACT))) return false;
    if (action.does === 'push' && !this.field.abilities.may(target, MAY.be_pushed)) return false;
    if (target !== piece && !this.mayAimAt(piece, target)) return false;
    if (action.does === 'attack') this.spellOf(piece, use).writeHarm(use);
    if (action.does !== 'push') return true;
    const chances = successChances(action, this.sides);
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
    if (this.attack(piece, use.target, this.spellOf(piece, use), how) > 0) oweTest(this.field, use.target, piece);
  }

  push(piece: number, inches: number): void {
    this.move(this.extraMoves.push(piece, inches).order);
  }

  /** A regiment with more damage than its rout value counts half of its strength. */
  private noteDevastation(piece: number): void {
    const { damage, profiles, fullStrength } = this.state;
    const full = fullStrength[piece];
    this.field.setStrength(piece, damage[piece] > profiles[piece].rout ? Math.floor(full / 2) : full);
  }

  private fight(piece: number, target: number): void {
    const { field } = this;
    const { status, face, profiles } = this.state;
    const attacks = this.rolled(piece, profiles[piece].rolled_attacks, ROLLS.melee);
    const pool = this.dice.between(piece, target).melee(face[piece], status[piece], attacks);
    const dealt = this.attack(piece, target, pool, { type: 'melee', face: FACES[face[piece]] });
    if (dealt === 0) return;
    status[target] |= DISORDERED;
    oweTest(field, target, piece, field.abilities.total(piece, ADD.nerve_roll, IN_MELEE));
    field.healBy(piece, ADD.leech, Math.min(dealt, field.abilities.total(piece, ADD.leech, IN_MELEE)), IN_MELEE);
  }

  finish(troop: readonly number[]): number[] {
    const { field } = this;
    const { position, status, target, score } = this.state;
    const { alive } = position;
    testNerve(field, ROLLS.shotNerve);
    for (const piece of troop) {
      if (alive[piece] && target[piece] !== NO_ONE && alive[target[piece]] && !score.over)
        this.fight(piece, target[piece]);
      if (alive[piece] && status[piece] & HURT_MOVING) oweTest(field, piece, NO_ONE);
      status[piece] = 0;
    }
    testNerve(field, ROLLS.nerve);
    if (score.over) return [];
    for (let piece = 0; piece < position.count; piece++) if (alive[piece]) this.noteDevastation(piece);
    return troop.filter((piece) => alive[piece] && target[piece] !== NO_ONE && !alive[target[piece]]);
  }
}
