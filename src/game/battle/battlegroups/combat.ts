// Each model moves and attacks before the next: two dice to hit and two for damage, and a die more for a point of focus.
import { length } from '../../../base/geometry/angles.js';
import type { Profile } from '../../../rules/army/profile.js';
import { NO_ONE } from '../../position.js';
import type { BattleEvent } from '../../record/record.js';
import { MAY_SHOOT, MOVED } from '../../state.js';
import type { Use } from '../actions.js';
import { Blow } from '../attacks.js';
import { ROLLS } from '../battlefield.js';
import { ModelCombat, NO_SHOT } from '../models/model-combat.js';
import type { Harm, LeavingCost } from '../odds.js';
import type { Order } from '../order.js';
import type { Combat } from '../ruleset.js';
import { byKiller } from '../tokens.js';
import { Blows } from './blows.js';
import { Focus } from './focus.js';
import { BattlegroupState, CHARGED, DOWN, GROGGY, MAY_ATTACK, NO_LEGS, RAN, UNIT_HURRIED, UNIT_SHOT } from './state.js';
import { knockDown, takeHit } from './wounds.js';

const AIMING_BONUS = 2;
const IN_MELEE_BONUS = 4;
/** A shorter charge does no more damage than any other blow. */
const TRUE_CHARGE = 3;

export class BattlegroupCombat extends ModelCombat implements Combat {
  readonly hurriesFromMelee = true;
  readonly own = this.state.keep(new BattlegroupState());
  readonly points = new Focus(this.field, this.own, (piece) => this.inMelee(piece));
  private readonly blows = new Blows(this.field, this.own);
  private readonly hazard = new Blow();

  isHelpless(piece: number): boolean {
    return (this.state.status[piece] & DOWN) !== 0;
  }

  override isFit(piece: number): boolean {
    return super.isFit(piece) && !this.isHelpless(piece);
  }

  /** A model that is down can be struck, but is in melee with nobody. */
  protected override inMeleeWith(piece: number, enemy: number): boolean {
    return super.inMeleeWith(piece, enemy) && !this.isHelpless(piece) && !this.isHelpless(enemy);
  }

  override toughness(profile: Profile, piece = NO_ONE): number {
    const camped = piece !== NO_ONE && this.points.isCaster(piece) ? this.own.focus[piece] : 0;
    return super.toughness(profile) + this.points.savedByPoint * camped;
  }

  /** A model that is already down makes no roll. */
  protected override survival(profile: Profile, piece: number): number {
    return piece !== NO_ONE && this.state.status[piece] & DOWN ? 0 : super.survival(profile, piece);
  }

  movingShot(profile: Profile): number {
    const shot = (bonus: number): number => this.blows.volley(profile, NO_ONE, profile, NO_ONE, 0, -bonus).total().mean;
    return shot(AIMING_BONUS) > 0 ? shot(0) / shot(AIMING_BONUS) : 1;
  }

  /** With all of its focus, less the point for a charge, or with as many of its best spell as that buys. */
  harm(attacker: Profile, target: Profile, shot: boolean): Harm {
    const { blows } = this;
    if (!shot) return blows.melee(attacker, NO_ONE, target, NO_ONE, Math.max(0, attacker.boosts - 1), true).total();
    let best = blows.volley(attacker, NO_ONE, target, NO_ONE, attacker.boosts, -AIMING_BONUS).total();
    for (const action of this.field.abilities.of(attacker, NO_ONE).actions) {
      const casts = action.does === 'attack' ? Math.floor(attacker.boosts / (action.cost + 1)) : 0;
      const { mean, variance } = blows.spell(action, attacker, NO_ONE, target, NO_ONE, 1, 0).total();
      if (casts * mean > best.mean) best = { mean: casts * mean, variance: casts * variance };
    }
    return best;
  }

  /** The focus that a model will put into an attack. A caster keeps its own for anything but another caster. */
  private focusFor(piece: number, target: number): number {
    return this.points.isCaster(piece) && !this.points.isCaster(target) ? 0 : this.own.focus[piece];
  }

  private priceOf({ piece, gait }: Order): number {
    return Number((gait === 'run' || gait === 'charge') && this.points.needsControl(piece));
  }

  private isTrueCharge({ piece, gait, end }: Order): boolean {
    const { x, y } = this.state.position;
    return gait === 'charge' && length(end.x - x[piece], end.y - y[piece]) >= TRUE_CHARGE;
  }

  chargeHarm(order: Order, into: Harm): void {
    const { profiles } = this.state;
    const { piece, target } = order;
    const focus = Math.max(0, this.focusFor(piece, target) - this.priceOf(order));
    const harm = this.blows
      .melee(profiles[piece], piece, profiles[target], target, focus, this.isTrueCharge(order))
      .total();
    into.mean = harm.mean;
    into.variance = harm.variance;
  }

  costOfLeaving({ piece, leaves }: Order, into: LeavingCost): void {
    into.mean = into.variance = 0;
    into.chance = 1;
    for (const enemy of leaves) {
      const { mean, variance } = this.blows.freeStrike(enemy, piece).total();
      into.mean += mean;
      into.variance += variance;
    }
  }

  private hazardTo({ armour }: Profile): Blow {
    this.hazard.hitDice = 0;
    this.hazard.bonus = this.field.rules.battle.hazardPower - armour;
    return this.hazard;
  }

  hazardHarm(target: Profile): Harm {
    return this.hazardTo(target).harm(target.health);
  }

  /** All that makes a target harder to hit from a distance, or `NO_SHOT`. */
  private penaltyAt(piece: number, target: number, range: number): number {
    const cover = this.coverOf(piece, target, range);
    return cover === NO_SHOT ? cover : cover + (this.inMelee(target) ? IN_MELEE_BONUS : 0);
  }

  private volleyOf(piece: number, target: number, penalty: number): Blows {
    const { profiles, status } = this.state;
    const aiming = status[piece] & MOVED || this.own.thisTurn[piece] & GROGGY ? 0 : AIMING_BONUS;
    return this.blows.volley(
      profiles[piece],
      piece,
      profiles[target],
      target,
      this.focusFor(piece, target),
      penalty - aiming,
    );
  }

  aim(piece: number, target: number, into: Harm): boolean {
    const penalty = this.penaltyAt(piece, target, this.state.profiles[piece].range);
    if (penalty !== NO_SHOT) Object.assign(into, this.volleyOf(piece, target, penalty).total());
    return penalty !== NO_SHOT;
  }

  private unitDid(piece: number, what: number): boolean {
    return (this.own.thisTurn[this.state.position.unit[piece]] & what) !== 0;
  }

  /** A unit has one order, so its models either may run and charge, or may shoot. */
  canShoot(piece: number): boolean {
    return !this.unitDid(piece, UNIT_HURRIED);
  }

  override mayHurry(piece: number): boolean {
    const { thisTurn, crippled, focus } = this.own;
    if (thisTurn[piece] & GROGGY || crippled[piece] & NO_LEGS || this.unitDid(piece, UNIT_SHOT)) return false;
    return !this.points.needsControl(piece) || focus[piece] > 0;
  }

  override mayMoveAndAttack(piece: number): boolean {
    return (this.own.thisTurn[piece] & GROGGY) === 0;
  }

  /** What a model's charge and volley do to its own kind, with so much focus. */
  harmToOwnKind(profile: Profile, points: number): number {
    return (
      this.blows.melee(profile, NO_ONE, profile, NO_ONE, Math.max(0, points - 1), true).total().mean +
      this.blows.volley(profile, NO_ONE, profile, NO_ONE, points, 0).total().mean
    );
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

  private hurt(piece: number, dealt: number, by: number, inMelee = false): void {
    const { field } = this;
    const { damage, profiles, position } = this.state;
    const struck = takeHit(field, this.own, this.points, piece, dealt);
    for (const victim of struck === piece ? [piece] : [struck, piece]) {
      if (!position.onTable[victim] || damage[victim] < profiles[victim].health) continue;
      if (this.dies(victim, by)) field.kill([{ victim, by }], inMelee && victim === piece ? byKiller : undefined);
      else knockDown(field, victim, NO_ONE);
    }
  }

  /** Another enemy within reach, for attacks that are left once the target is dead. */
  private nextInReach(piece: number): number {
    const { position } = this.field;
    for (let i = 0; i < position.count; i++)
      if (position.isEnemy(piece, i) && this.engages(piece, i) && !this.field.isImmune(i)) return i;
    return NO_ONE;
  }

  private attack(
    piece: number,
    first: number,
    blows: Blows,
    how: Pick<BattleEvent, 'type' | 'ability' | 'through'>,
  ): void {
    const { field, state } = this;
    const { onTable } = state.position;
    const purpose = how.type === 'melee' ? ROLLS.melee : how.type === 'shot' ? ROLLS.shot : ROLLS.strikeBack;
    const stream = field.dice(
      piece,
      purpose,
      how.type === 'free-strike' ? first : NO_ONE,
      how.ability ? ++state.rolled : 0,
    );
    const before = blows.focus;
    let target = first;
    while (target !== NO_ONE && blows.next()) {
      const hit = blows.rollHit(stream);
      const dealt = hit ? blows.rollDamage(stream) : 0;
      const { boosted, knocksDown } = blows;
      if (field.log)
        field.tell(piece, target, {
          ...how,
          attacks: 1,
          hits: Number(hit),
          damage: dealt,
          ...(boosted && { boosted }),
        });
      if (dealt > 0) this.hurt(target, dealt, piece, how.type !== 'shot');
      if (field.scorer.over) break;
      if (onTable[target] && hit && knocksDown) knockDown(field, target, piece);
      if (!onTable[target])
        target = how.type === 'melee' && blows.attacks + blows.focus > 0 ? this.nextInReach(piece) : NO_ONE;
      if (target !== NO_ONE && how.type === 'melee') blows.turnTo(piece, target);
    }
    this.own.focus[piece] -= before - blows.focus;
  }

  move(order: Order): void {
    const { field, state } = this;
    const { piece, target, gait } = order;
    const { profiles, position, status } = state;
    const { thisTurn } = this.own;
    const charged = this.isTrueCharge(order);
    const able = (): boolean => position.onTable[piece] === 1 && !field.scorer.over && (status[piece] & DOWN) === 0;
    this.own.focus[piece] -= this.priceOf(order);
    if (gait === 'run' || gait === 'charge') thisTurn[position.unit[piece]] |= UNIT_HURRIED;
    // A model that a free strike kills or knocks down goes nowhere.
    for (const enemy of order.leaves)
      if (able()) this.attack(enemy, piece, this.blows.freeStrike(enemy, piece), { type: 'free-strike' });
    if (!able()) return;
    field.move(order);
    if (gait !== 'halt') status[piece] |= MOVED;
    if (gait === 'run') thisTurn[piece] |= RAN;
    if (order.hazardous) {
      const dealt = this.hazardTo(profiles[piece]).rollDamage(field.dice(piece, ROLLS.hazard));
      if (field.log) field.tell(NO_ONE, piece, { type: 'hazard', damage: dealt });
      this.hurt(piece, dealt, NO_ONE);
    }
    if (!able() || gait === 'run' || (gait !== 'halt' && !this.mayMoveAndAttack(piece))) return;
    state.target[piece] = target;
    thisTurn[piece] |= MAY_ATTACK | (charged ? CHARGED : 0);
  }

  /** A model that makes no melee attack may shoot. */
  strike(piece: number): void {
    const { profiles, position, status, target: targets } = this.state;
    const { thisTurn } = this.own;
    const target = targets[piece];
    if ((thisTurn[piece] & MAY_ATTACK) === 0) return;
    // Its reach may have come from an aura that it has just left.
    if (target !== NO_ONE && position.onTable[target] && this.engages(piece, target)) {
      const charged = (thisTurn[piece] & CHARGED) !== 0;
      const focus = this.focusFor(piece, target);
      const blows = this.blows.melee(profiles[piece], piece, profiles[target], target, focus, charged);
      this.attack(piece, target, blows, { type: 'melee' });
    } else if (profiles[piece].shots > 0 && this.canShoot(piece) && !this.inMelee(piece)) status[piece] |= MAY_SHOOT;
  }

  shoot(piece: number, target: number): void {
    const penalty = this.penaltyAt(piece, target, this.state.profiles[piece].range);
    this.own.thisTurn[this.state.position.unit[piece]] |= UNIT_SHOT;
    this.attack(piece, target, this.volleyOf(piece, target, penalty), { type: 'shot' });
  }

  mayAct(piece: number): boolean {
    return (this.own.thisTurn[piece] & RAN) === 0 && !this.isHelpless(piece);
  }

  private spellOf(piece: number, { action, target, origin, cost }: Use): Blows | undefined {
    const { profiles } = this.state;
    const penalty = this.penaltyAt(origin, target, action.range);
    if (penalty === NO_SHOT) return undefined;
    // A caster has no trouble in picking out an enemy that it is fighting itself.
    const own = origin === piece && this.inMeleeWith(piece, target);
    return this.blows.spell(
      action,
      profiles[piece],
      piece,
      profiles[target],
      target,
      cost - action.cost,
      own ? penalty - IN_MELEE_BONUS : penalty,
    );
  }

  forecastUse(piece: number, use: Use): boolean {
    const { ground } = this.state;
    const { shapes } = this.state.position;
    if (use.action.does !== 'attack')
      return use.target === use.origin || ground.sees(shapes[use.origin], shapes[use.target]);
    const blows = this.spellOf(piece, use);
    if (!blows?.next() || blows.focus > 0) return false;
    Object.assign(use, blows.harm(this.state.profiles[use.target].health));
    if (!blows.knocksDown || this.state.status[use.target] & DOWN) return true;
    // What its friends' shots would gain, taken as what its own spell would.
    const hits = blows.hitChance;
    use.chance = hits;
    use.weakens = hits * Math.min(1, 1 / this.hitChanceAt(piece, use.target) - 1);
    return true;
  }

  private hitChanceAt(piece: number, target: number): number {
    const { profiles } = this.state;
    this.hazard.hitDice = 2;
    this.hazard.needed = profiles[target].defence - profiles[piece].boosts;
    return this.hazard.hitChance;
  }

  attackWith(piece: number, use: Use): void {
    const { action, origin, target, cost } = use;
    const through = origin === piece ? undefined : this.field.log?.idOf(origin);
    // The use has paid for its boosts, and the attack takes them again.
    this.own.focus[piece] += cost - action.cost;
    this.attack(piece, target, this.spellOf(piece, use) as Blows, {
      type: 'shot',
      ability: action.ability,
      ...(through && { through }),
    });
  }

  endTurn(troop: readonly number[]): void {
    for (const piece of troop) this.own.thisTurn[piece] = 0;
  }
}
