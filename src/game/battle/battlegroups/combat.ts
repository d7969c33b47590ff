// What a battlegroup's models may do in their activations, and what their attacks are likely to do.
import { length } from '../../../base/geometry/angles.js';
import { gap } from '../../../base/geometry/distance.js';
import { ADD } from '../../../rules/ability/parts.js';
import type { Profile } from '../../../rules/army/profile.js';
import { NO_ONE } from '../../position.js';
import { MAY_SHOOT, MOVED } from '../../state.js';
import type { Use } from '../actions.js';
import { type Attack, addHarm } from '../attack.js';
import { ROLLS } from '../battlefield.js';
import { ModelCombat, NO_SHOT } from '../models/model-combat.js';
import type { Harm, LeavingCost } from '../odds.js';
import { type Move, type Order, Orders, SLACK } from '../order.js';
import type { Combat } from '../ruleset.js';
import { task } from '../steps/step.js';
import { armsOf, harmOf } from '../weapons.js';
import { type Assault, assault } from './assault.js';
import { Blows, type Series } from './blows.js';
import { Focus } from './focus.js';
import { Spells } from './spells.js';
import {
  BattlegroupState,
  CHARGED,
  DOWN,
  GROGGY,
  MAY_ATTACK,
  MAY_SLAM,
  NO_LEGS,
  ORDERED_TO_CHARGE,
  RAN,
  UNIT_HURRIED,
} from './state.js';
import { hitOn } from './wounds.js';

const AIMING_BONUS = 2;
const IN_MELEE_BONUS = 4;
/** A shorter charge does no more damage than any other blow. */
const TRUE_CHARGE = 3;
/** How near a slam must come, and the smallest base that can make one. */
const [SLAM_RANGE, MEDIUM_BASE] = [0.5, 40 / 25.4];
/** A list may give a base in inches, rounded. */
const BASE_SLACK = 0.1;
/** As a rule, a warbeast is forced to the full against a model with this much health, whatever comes of its fury. */
const HEAVY = 20;

export type CheckedMove = { move: Move } & Pick<Order, 'hindered' | 'hazardous'>;

export class BattlegroupCombat extends ModelCombat implements Combat {
  readonly hurriesFromMelee = true;
  readonly own = this.state.keep(new BattlegroupState());
  readonly points = new Focus(this.field, this.own, (piece) => this.inMelee(piece));
  readonly blows = new Blows(this.field, this.own);
  private readonly spells = new Spells(this.field, this.own, this.blows, (piece, use) =>
    this.spellPenaltyOf(piece, use),
  );
  private readonly orders = new Orders();

  isHelpless(piece: number): boolean {
    return (this.state.status[piece] & DOWN) !== 0;
  }

  isHuge(piece: number): boolean {
    return this.state.ground.isHuge(this.state.position.shapes[piece]);
  }

  hasCharged(piece: number): boolean {
    return (this.own.thisTurn[piece] & ORDERED_TO_CHARGE) !== 0;
  }

  override chargeBonusOf(piece: number): number {
    return Math.max(0, super.chargeBonusOf(piece) + this.field.abilities.total(piece, ADD.charge));
  }

  override isFit(piece: number): boolean {
    return super.isFit(piece) && !this.isHelpless(piece);
  }

  /** A model that is down can be struck, but is in melee with nobody. */
  protected override inMeleeWith(piece: number, enemy: number): boolean {
    return super.inMeleeWith(piece, enemy) && !this.isHelpless(piece) && !this.isHelpless(enemy);
  }

  override toughness(profile: Profile, piece = NO_ONE): number {
    const { points } = this;
    const camps =
      piece !== NO_ONE && points.isCaster(piece) && (!points.isWarlock(piece) || points.shieldsOf(piece).length > 0);
    return super.toughness(profile) + (camps ? points.savedByPoint * points.left(piece) : 0);
  }

  /** A model that is already down makes no roll. */
  protected override survival(profile: Profile, piece: number): number {
    return piece !== NO_ONE && this.state.status[piece] & DOWN ? 0 : super.survival(profile, piece);
  }

  /** What the guns of the two that `blows` is between do. The focus goes to the first. */
  private volleyHarm(blows: Blows, focus: number, penalty: number): Harm {
    const { firesAll } = this.field.turnOrder;
    return harmOf(armsOf(blows.attacker).guns, firesAll, (gun, nth) =>
      blows.total(blows.volley(gun, penalty), firesAll && nth > 0 ? 0 : focus),
    );
  }

  /** The same, or else as many of its best spell as the focus buys. */
  private bestShot(blows: Blows, focus: number, penalty: number, aiming: number): Harm {
    let best = this.volleyHarm(blows, focus, penalty - aiming);
    for (const action of this.field.abilities.of(blows.attacker, NO_ONE).actions) {
      for (let boosts = 0; boosts <= 1 && action.does === 'attack'; boosts++) {
        const casts = Math.floor(focus / Math.max(1, action.cost + boosts));
        const { mean, variance } = blows.total(blows.spell(action, penalty), boosts);
        if (casts * mean > best.mean) best = { mean: casts * mean, variance: casts * variance };
      }
    }
    return best;
  }

  /** What a charge does with so much focus, less the point for the charge. */
  private chargeHarmOf(blows: Blows, focus: number): Harm {
    return blows.total(blows.melee(true), Math.max(0, focus - 1));
  }

  movingShot(profile: Profile): number {
    const shot = (bonus: number): number => this.volleyHarm(this.blows.betweenKinds(profile, profile), 0, -bonus).mean;
    return shot(AIMING_BONUS) > 0 ? shot(0) / shot(AIMING_BONUS) : 1;
  }

  /** With all of its focus. */
  harm(attacker: Profile, target: Profile, shot: boolean): Harm {
    const blows = this.blows.betweenKinds(attacker, target);
    return shot ? this.bestShot(blows, attacker.boosts, 0, AIMING_BONUS) : this.chargeHarmOf(blows, attacker.boosts);
  }

  harmWithPoints(piece: number, target: number, shot: boolean, points: number, down: boolean): Harm {
    const { profiles } = this.state;
    const { shapes } = this.state.position;
    const penalty = shot ? this.coverBonusOf(shapes[piece], shapes[target]) + this.meleeBonusOf(target) : 0;
    const defender = down ? { ...profiles[target], defence: 0 } : profiles[target];
    const blows = this.blows.betweenKinds(profiles[piece], defender, piece, target);
    return shot ? this.bestShot(blows, points, penalty, 0) : this.chargeHarmOf(blows, points);
  }

  /** What a model's charge and volley do to its own kind, with so much focus. */
  harmToOwnKind(profile: Profile, focus: number): number {
    const blows = this.blows.betweenKinds(profile, profile);
    return this.chargeHarmOf(blows, focus).mean + this.volleyHarm(blows, focus, 0).mean;
  }

  /** The focus that a model puts into an attack as a rule. A caster keeps its own for anything but another caster. */
  focusFor(piece: number, target: number): number {
    const { points } = this;
    const left = points.left(piece);
    if (left === 0 || points.isCaster(target)) return left;
    if (points.isCaster(piece)) return 0;
    const spares = points.isWarbeast(piece) && this.state.profiles[target].health < HEAVY;
    return spares ? Math.min(left, points.safeForcing(piece)) : left;
  }

  private priceOfMove({ piece, gait }: Order): number {
    return Number((gait === 'run' || gait === 'charge') && this.points.needsControl(piece));
  }

  private isTrueCharge({ piece, gait, end }: Order): boolean {
    const { x, y } = this.state.position;
    // A model that follows up its own slam may go exactly so far.
    return gait === 'charge' && length(end.x - x[piece], end.y - y[piece]) >= TRUE_CHARGE - SLACK;
  }

  /** Whether a charge could have gone on to the range of a slam. */
  private isSlam(order: Order): boolean {
    const { piece, target, end, hindered } = order;
    const { shapes } = this.state.position;
    const short = gap(end, shapes[target]) - SLAM_RANGE;
    const spare =
      this.speedOf(piece) + this.chargeBonusOf(piece) - length(end.x - shapes[piece].x, end.y - shapes[piece].y);
    return 2 * (end.radius + end.halfWidth) > MEDIUM_BASE - BASE_SLACK && short <= (hindered ? 0 : spare);
  }

  chargeHarm(order: Order, into: Harm): void {
    const { piece, target } = order;
    const focus = Math.max(0, this.focusFor(piece, target) - this.priceOfMove(order));
    const blows = this.blows.between(piece, target);
    const harm = blows.total(blows.melee(this.isTrueCharge(order)), focus);
    into.mean = harm.mean;
    into.variance = harm.variance;
  }

  costOfLeaving({ piece, leaves }: Order, into: LeavingCost): void {
    const { blows } = this;
    into.mean = into.variance = 0;
    into.chance = 1;
    for (const enemy of leaves) addHarm(into, blows.total(blows.between(enemy, piece).freeStrike(), 0));
  }

  private hazardTo(target: Profile, piece = NO_ONE): Attack {
    return this.blows.unmissed(this.field.rules.battle.hazardPower, target, piece);
  }

  hazardHarm(target: Profile): Harm {
    return this.hazardTo(target).harm(target.health);
  }

  private meleeBonusOf(target: number): number {
    return this.inMelee(target) ? IN_MELEE_BONUS : 0;
  }

  /** All that makes a target harder to hit from a distance, or `NO_SHOT`. */
  private penaltyAt(piece: number, target: number, range: number): number {
    const cover = this.coverOf(piece, target, range);
    return cover === NO_SHOT ? cover : cover + this.meleeBonusOf(target);
  }

  private volleyOf(piece: number, target: number, nth: number): Series | undefined {
    const { weapons, status } = this.state;
    const gun = weapons[piece].guns[nth];
    const penalty = this.penaltyAt(piece, target, gun.range);
    const aiming = status[piece] & MOVED || this.own.thisTurn[piece] & GROGGY ? 0 : AIMING_BONUS;
    return penalty === NO_SHOT ? undefined : this.blows.between(piece, target).volley(gun, penalty - aiming);
  }

  aim(piece: number, target: number, into: Harm, nth: number): boolean {
    const series = this.volleyOf(piece, target, nth);
    if (series) Object.assign(into, this.blows.total(series, this.focusFor(piece, target)));
    return series !== undefined;
  }

  /** A unit has one order, so its models either may run and charge, or may shoot. */
  canShoot(piece: number): boolean {
    return (this.own.thisTurn[this.state.position.unit[piece]] & UNIT_HURRIED) === 0;
  }

  override mayHurry(piece: number): boolean {
    const { thisTurn, crippled, focus } = this.own;
    if (thisTurn[piece] & GROGGY || crippled[piece] & NO_LEGS) return false;
    return !this.points.needsControl(piece) || focus[piece] > 0;
  }

  override mayMoveAndAttack(piece: number): boolean {
    return (this.own.thisTurn[piece] & GROGGY) === 0;
  }

  /** A model that is down stands up: for a point of focus, or else at the cost of its move or its attack. */
  standUp(piece: number): void {
    const { points } = this;
    if (!this.isHelpless(piece)) return;
    if (points.left(piece) > 0 && (points.isCaster(piece) || points.needsControl(piece))) points.spend(piece, 1);
    else this.own.thisTurn[piece] |= GROGGY;
    this.state.status[piece] &= ~DOWN;
    if (this.field.log) this.field.tell(NO_ONE, piece, { type: 'stand-up' });
  }

  /** The enemies that it could strike. */
  targetsInReach(piece: number): number[] {
    const targets: number[] = [];
    for (let n = 0, count = this.listFoes(piece); n < count; n++)
      if (this.engages(piece, this.near[n]) && !this.field.isImmune(this.near[n])) targets.push(this.near[n]);
    return targets;
  }

  move(order: Order): void {
    const { field, blows } = this;
    const { piece, gait, leaves, hindered, hazardous } = order;
    this.points.spend(piece, this.priceOfMove(order));
    if (gait === 'run' || gait === 'charge') this.own.thisTurn[field.position.unit[piece]] |= UNIT_HURRIED;
    if (leaves.length === 0) {
      this.go(order);
      return;
    }
    const told = { type: 'free-strike' } as const;
    field.next(
      ...leaves.map((enemy) =>
        assault(enemy, { target: piece, series: blows.between(enemy, piece).freeStrike(), told, prepaid: 0 }),
      ),
      task('break-away', piece, { move: order.move, hindered, hazardous }),
    );
  }

  /** The move of a model that has taken its free strikes. One that they knocked down goes nowhere. */
  breakAway({ move, ...ground }: CheckedMove): void {
    if (this.isHelpless(move.piece)) return;
    this.go(Object.assign(this.orders.only(move, this.state.position.shapes[move.piece]), ground));
  }

  private go(order: Order): void {
    const { field, state } = this;
    const { piece, target, gait } = order;
    const { thisTurn } = this.own;
    if (gait === 'run') thisTurn[piece] |= RAN;
    else if (gait === 'halt' || this.mayMoveAndAttack(piece)) thisTurn[piece] |= MAY_ATTACK;
    if (gait === 'charge') thisTurn[piece] |= ORDERED_TO_CHARGE;
    if (this.isTrueCharge(order)) thisTurn[piece] |= CHARGED | (this.isSlam(order) ? MAY_SLAM : 0);
    if (gait !== 'halt') state.status[piece] |= MOVED;
    state.target[piece] = target;
    field.move(order);
    if (!order.hazardous) return;
    const { damage } = this.hazardTo(state.profiles[piece], piece).roll(field.dice(piece, ROLLS.hazard));
    if (field.log) field.tell(NO_ONE, piece, { type: 'hazard', damage });
    field.next(hitOn(piece, { damage, by: NO_ONE, inMelee: false, knocksDown: false }));
  }

  /** A model whose target a friend has killed may strike another, without the die for charging. One that strikes nobody may shoot. */
  strike(piece: number): void {
    const { weapons, position, status } = this.state;
    const { thisTurn } = this.own;
    const target = this.state.target[piece];
    if ((thisTurn[piece] & MAY_ATTACK) === 0 || this.isHelpless(piece)) return;
    const stands = target !== NO_ONE && position.onTable[target] === 1;
    // Its reach may have come from an aura that it has just left.
    if (stands ? this.engages(piece, target) : target !== NO_ONE && this.targetsInReach(piece).length > 0) {
      const series = this.blows.between(piece, target).melee(stands && (thisTurn[piece] & CHARGED) !== 0);
      const about: Assault = { target, series, told: { type: 'melee' } };
      this.field.next(
        stands && this.points.needsControl(piece) ? task('choose-attack', piece, about) : assault(piece, about),
      );
    } else if (weapons[piece].guns.length > 0 && this.canShoot(piece) && !this.inMelee(piece))
      status[piece] |= MAY_SHOOT;
  }

  shoot(piece: number, target: number, nth: number): void {
    const series = this.volleyOf(piece, target, nth) as Series;
    this.field.next(assault(piece, { target, series, told: { type: 'shot' } }));
  }

  mayAct(piece: number): boolean {
    return (this.own.thisTurn[piece] & RAN) === 0 && !this.isHelpless(piece);
  }

  private spellPenaltyOf(piece: number, { action, target, origin }: Use): number {
    const penalty = this.penaltyAt(origin, target, action.range);
    // A caster has no trouble in picking out an enemy that it is fighting itself.
    const fights = penalty !== NO_SHOT && origin === piece && this.inMeleeWith(piece, target);
    return fights ? penalty - IN_MELEE_BONUS : penalty;
  }

  forecastUse(piece: number, use: Use): boolean {
    return this.spells.forecast(piece, use);
  }

  attackWith(piece: number, use: Use): void {
    this.spells.cast(piece, use);
  }

  endTurn(troop: readonly number[]): void {
    const warlocks = troop.filter((piece) => this.points.isWarlock(piece));
    this.field.next(...warlocks.map((warlock) => task('shed', warlock)), task('forget-turn'));
  }
}
