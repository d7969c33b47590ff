// Each model moves and attacks before the next: two dice to hit and two for damage, and a die more for a point of focus.
import { length } from '../../../base/geometry/angles.js';
import type { Action } from '../../../rules/ability/compile.js';
import { MAY } from '../../../rules/ability/parts.js';
import type { Profile } from '../../../rules/army/profile.js';
import { NO_ONE } from '../../position.js';
import type { BattleEvent } from '../../record/record.js';
import { ACTED, DOWN, GROGGY, MAY_SHOOT, MOVED, NO_LEGS, RAN, UNIT_HURRIED, UNIT_SHOT } from '../../state.js';
import { ALLOT, type Use, useOf } from '../actions.js';
import { Blow } from '../attacks.js';
import { ROLLS } from '../battlefield.js';
import type { Order } from '../order.js';
import type { Combat, Harm, Toll } from '../ruleset.js';
import { knockDown, takeHit } from './battlegroup-wounds.js';
import { Blows } from './blows.js';
import { CAMPING, CONTROL, Focus } from './focus.js';
import { ModelCombat, NO_SHOT } from './model-combat.js';

const AIMING_BONUS = 2;
const IN_MELEE_BONUS = 4;
/** A shorter charge does no more damage than any other blow. */
const TRUE_CHARGE = 3;
/** A hit seldom does all that a point of focus could take off it. */
const SAVED_BY_FOCUS = 0.8 * CAMPING;
const FOR_ONE_TURN = MAY_SHOOT | MOVED | RAN | ACTED | GROGGY | UNIT_HURRIED | UNIT_SHOT;

export class BattlegroupCombat extends ModelCombat implements Combat {
  readonly attacksWait = false;
  readonly strikesBack = false;
  readonly actsFreely = true;
  readonly hurriesFromMelee = true;
  readonly sides = 6;
  readonly savedByPoint = SAVED_BY_FOCUS;
  private readonly focus = new Focus(this.field);
  private readonly blows = new Blows(this.field);
  private readonly hazard = new Blow();
  private readonly focusHarms = new Map<Profile, number[]>();

  override toughness(profile: Profile, piece = NO_ONE): number {
    const camped = piece !== NO_ONE && this.focus.isCaster(piece) ? this.state.focus[piece] : 0;
    return super.toughness(profile) + SAVED_BY_FOCUS * camped;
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
    return this.focus.isCaster(piece) && !this.focus.isCaster(target) ? 0 : this.state.focus[piece];
  }

  private priceOf({ piece, gait }: Order): number {
    return Number((gait === 'run' || gait === 'charge') && this.focus.isInBattlegroup(piece));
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

  tollOf({ piece, holders }: Order, into: Toll): void {
    into.mean = into.variance = 0;
    into.chance = 1;
    for (const enemy of holders) {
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
    const aiming = status[piece] & (MOVED | GROGGY) ? 0 : AIMING_BONUS;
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
    return (this.state.status[this.state.position.unit[piece]] & what) !== 0;
  }

  /** A unit has one order, so its models either may run and charge, or may shoot. */
  canShoot(piece: number): boolean {
    return !this.unitDid(piece, UNIT_HURRIED);
  }

  mayHurry(piece: number): boolean {
    const { status, focus } = this.state;
    if (status[piece] & (GROGGY | NO_LEGS) || this.unitDid(piece, UNIT_SHOT)) return false;
    return !this.focus.isInBattlegroup(piece) || focus[piece] > 0;
  }

  mayMoveAndAttack(piece: number): boolean {
    return (this.state.status[piece] & GROGGY) === 0;
  }

  openTurn(troop: readonly number[]): number[] {
    const living = this.state.position.livingIn(troop);
    for (const piece of living) this.focus.replenish(piece);
    return living.filter((piece) => this.focus.isCaster(piece));
  }

  /** What a warjack's charge and volley do to its own kind, with each amount of focus. */
  private harmsByFocus(jack: Profile): number[] {
    const harmWith = (points: number): number =>
      this.blows.melee(jack, NO_ONE, jack, NO_ONE, Math.max(0, points - 1), true).total().mean +
      this.blows.volley(jack, NO_ONE, jack, NO_ONE, points, 0).total().mean;
    const harms = this.focusHarms.get(jack) ?? Array.from({ length: jack.boosts + 1 }, (_, points) => harmWith(points));
    this.focusHarms.set(jack, harms);
    return harms;
  }

  openingUses(caster: number): Use[] {
    const { position, profiles, focus } = this.state;
    const uses: Use[] = [];
    for (let piece = 0; piece < position.count && focus[caster] > 0; piece++) {
      if (!this.focus.mayBeGivenMore(caster, piece)) continue;
      const harms = this.harmsByFocus(profiles[piece]);
      uses.push(
        useOf(
          ALLOT,
          piece,
          (harms[focus[piece] + 1] - harms[Math.max(1, focus[piece])]) / (harms[profiles[piece].boosts] || 1),
        ),
      );
    }
    return uses;
  }

  /** A model that is down stands up: for a point of focus, or else at the cost of its move or its attack. */
  activate(piece: number): void {
    const { status, focus } = this.state;
    if (this.focus.isWarbeast(piece)) this.focus.replenish(piece);
    if ((status[piece] & DOWN) === 0) return;
    const pays = focus[piece] > 0 && (this.focus.isCaster(piece) || this.focus.isInBattlegroup(piece));
    focus[piece] -= Number(pays);
    status[piece] = (status[piece] & ~DOWN) | (pays ? 0 : GROGGY);
    if (this.field.log) this.field.tell(NO_ONE, piece, { type: 'stand-up' });
  }

  private hurt(piece: number, dealt: number, by: number, inMelee = false): void {
    const { field } = this;
    const { damage, profiles, position } = this.state;
    const struck = takeHit(field, this.focus, piece, dealt);
    for (const victim of struck === piece ? [piece] : [struck, piece]) {
      if (!position.alive[victim] || damage[victim] < profiles[victim].health) continue;
      if (this.dies(victim, by)) field.kill([{ victim, by }], inMelee && victim === piece);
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
    const { alive } = state.position;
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
      if (alive[target] && hit && knocksDown) knockDown(field, target, piece);
      if (!alive[target])
        target = how.type === 'melee' && blows.attacks + blows.focus > 0 ? this.nextInReach(piece) : NO_ONE;
      if (target !== NO_ONE && how.type === 'melee') blows.turnTo(piece, target);
    }
    state.focus[piece] -= before - blows.focus;
  }

  move(order: Order): void {
    const { field, state } = this;
    const { piece, target, gait } = order;
    const { profiles, position, status } = state;
    const charged = this.isTrueCharge(order);
    const able = (): boolean => position.alive[piece] === 1 && !field.scorer.over && (status[piece] & DOWN) === 0;
    state.focus[piece] -= this.priceOf(order);
    if (gait === 'run' || gait === 'charge') status[position.unit[piece]] |= UNIT_HURRIED;
    // A model that a free strike kills or knocks down goes nowhere.
    for (const enemy of order.holders)
      if (able()) this.attack(enemy, piece, this.blows.freeStrike(enemy, piece), { type: 'free-strike' });
    if (!able()) return;
    field.move(order);
    status[piece] |= (gait === 'halt' ? 0 : MOVED) | (gait === 'run' ? RAN : 0);
    if (order.hazardous) {
      const dealt = this.hazardTo(profiles[piece]).rollDamage(field.dice(piece, ROLLS.hazard));
      if (field.log) field.tell(NO_ONE, piece, { type: 'hazard', damage: dealt });
      this.hurt(piece, dealt, NO_ONE);
    }
    if (!able() || gait === 'run' || (gait !== 'halt' && !this.mayMoveAndAttack(piece))) return;
    // Its reach may have come from an aura that it has just left.
    if (target !== NO_ONE && position.alive[target] && this.engages(piece, target)) {
      const blows = this.blows.melee(
        profiles[piece],
        piece,
        profiles[target],
        target,
        this.focusFor(piece, target),
        charged,
      );
      this.attack(piece, target, blows, { type: 'melee' });
    } else if (profiles[piece].shots > 0 && this.canShoot(piece) && !this.inMelee(piece)) status[piece] |= MAY_SHOOT;
  }

  shoot(piece: number, target: number): void {
    const penalty = this.penaltyAt(piece, target, this.state.profiles[piece].range);
    this.state.status[this.state.position.unit[piece]] |= UNIT_SHOT;
    this.attack(piece, target, this.volleyOf(piece, target, penalty), { type: 'shot' });
  }

  mayAct(piece: number): boolean {
    return (this.state.status[piece] & (RAN | DOWN)) === 0;
  }

  isDown(piece: number): boolean {
    return (this.state.status[piece] & DOWN) !== 0;
  }

  isImmune(piece: number): boolean {
    return this.field.isImmune(piece);
  }

  needsControl(piece: number): boolean {
    return this.focus.isInBattlegroup(piece);
  }

  controlRange(piece: number): number {
    return CONTROL * this.state.profiles[piece].boosts;
  }

  /** A caster's spell may come from any arc node in control range that is not in melee. */
  originsOf(piece: number): number[] {
    const { position, status } = this.state;
    const origins = [piece];
    if (!this.focus.isCaster(piece)) return origins;
    for (let i = 0; i < position.count; i++) {
      if (position.side[i] !== position.side[piece] || i === piece || !this.has(i, MAY.channel)) continue;
      if (this.focus.controls(piece, i) && !(status[i] & DOWN) && !this.inMelee(i)) origins.push(i);
    }
    return origins;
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

  mostBoosts({ does }: Action): number {
    return does === 'attack' ? 2 : 0;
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
    this.state.focus[piece] += cost - action.cost;
    this.attack(piece, target, this.spellOf(piece, use) as Blows, {
      type: 'shot',
      ability: action.ability,
      ...(through && { through }),
    });
  }

  finish(troop: readonly number[]): number[] {
    for (const piece of troop) this.state.status[piece] &= ~FOR_ONE_TURN;
    return [];
  }

  endRound(): void {}
}
