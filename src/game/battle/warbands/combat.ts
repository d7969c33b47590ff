// A troop moves, shoots and then fights together: a d10 for each attack, and a wound for each hit. Defenders strike back.
import { within } from '../../../base/geometry/distance.js';
import type { Action } from '../../../rules/ability/compile.js';
import { ADD, AGAINST, MAY, WHEN } from '../../../rules/ability/parts.js';
import type { Profile } from '../../../rules/army/profile.js';
import { NO_ONE } from '../../position.js';
import type { BattleEvent } from '../../record/record.js';
import { MAY_SHOOT, MOVED } from '../../state.js';
import { Situation } from '../abilities.js';
import type { Use } from '../actions.js';
import { DicePool, neededOn, successes } from '../attacks.js';
import { ROLLS } from '../battlefield.js';
import { LONGEST_REACH, ModelCombat, NO_SHOT } from '../models/model-combat.js';
import type { Harm, LeavingCost } from '../odds.js';
import type { Order } from '../order.js';
import type { Combat } from '../ruleset.js';
import { byKiller } from '../tokens.js';
import { OWN_ROLLS, WarbandState } from './state.js';

/** Poison or fire takes a wound on this or more. */
const AFFLICTS_ON = 6;
const AFFLICTS = (11 - AFFLICTS_ON) / 10;
const TEST = 10;
const FOCUS_BONUS = 1;
const MOST_SUPPORT = 3;

interface Strike {
  piece: number;
  target: number;
  back: boolean;
  dice: number;
  bonus: number;
}

export class WarbandCombat extends ModelCombat implements Combat {
  readonly strikesBack = true;
  readonly hurriesFromMelee = false;
  private readonly kept = this.state.keep(new WarbandState());
  private readonly pool = new DicePool(10);
  private readonly own = new Situation();
  private readonly theirs = new Situation();

  canShoot(): boolean {
    return !this.state.afterFighting;
  }

  /** The damage track takes an inch from its move for every second wound. */
  override speedOf(piece: number): number {
    return Math.max(0, super.speedOf(piece) - Math.floor(this.state.damage[piece] / 2));
  }

  /** Each wound takes 1 from a model's attack rolls, and every second one 1 from its defence. A piece may be `NO_ONE`. */
  private describe(
    attacker: Profile,
    piece: number,
    defender: Profile,
    target: number,
    conditions: number,
    dice: number,
    skill: number,
  ): DicePool {
    const { pool, own, theirs } = this;
    const { abilities, state } = this.field;
    own.conditions = theirs.conditions = conditions;
    own.foe = abilities.bitsOf(defender, target);
    theirs.foe = abilities.bitsOf(attacker, piece);
    const bonus = abilities.sum(attacker, piece, ADD.hit, own) + abilities.sum(defender, target, AGAINST.hit, theirs);
    const wounds =
      (piece === NO_ONE ? 0 : state.damage[piece]) - (target === NO_ONE ? 0 : Math.floor(state.damage[target] / 2));
    pool.dice = dice;
    pool.toHit = neededOn(1, 10, Math.ceil(defender.defence + wounds - skill - bonus));
    return pool;
  }

  private attackOf(piece: number, target: number, conditions: number, dice: number, skill: number): DicePool {
    const { profiles } = this.state;
    return this.describe(profiles[piece], piece, profiles[target], target, conditions, dice, skill);
  }

  /**
   * What an attack comes to with the poison or fire that it leaves behind. Those count only where the target lives
   * through the hits, and for no more wounds than it has left. `target` may be `NO_ONE`.
   */
  private lastingHarm(pool: DicePool, { effect }: Profile, defender: Profile, target: number, into: Harm): Harm {
    const { damage } = this.state;
    const { poisoner, burner } = this.kept;
    pool.writeHarm(into);
    if (!effect || (target !== NO_ONE && (effect === 'poison' ? poisoner : burner)[target] !== NO_ONE)) return into;
    const left = defender.health - (target === NO_ONE ? 0 : damage[target]);
    const { dice, hitChance } = pool;
    let square = into.variance + into.mean ** 2;
    let ofHits = (1 - hitChance) ** dice;
    for (let hits = 1; hits <= dice && hits < left; hits++) {
      ofHits *= ((dice - hits + 1) / hits) * (hitChance / (1 - hitChance));
      let chance = ofHits;
      for (let wound = hits + 1; wound <= (effect === 'poison' ? hits + 1 : left); wound++) {
        chance *= AFFLICTS;
        into.mean += chance;
        square += chance * (2 * wound - 1);
      }
    }
    into.variance = square - into.mean ** 2;
    return into;
  }

  private bestShot(attacker: Profile, target: Profile, bonus: number): Harm {
    const volley = this.describe(attacker, NO_ONE, target, NO_ONE, WHEN.shot, attacker.shots, attacker.ranged + bonus);
    let best = this.lastingHarm(volley, attacker, target, NO_ONE, volley.harm);
    for (const { does, dice, power } of this.field.abilities.of(attacker, NO_ONE).actions) {
      const { harm } = this.describe(attacker, NO_ONE, target, NO_ONE, WHEN.spell, Math.max(1, dice), power);
      if (does === 'attack' && harm.mean > best.mean) best = harm;
    }
    return best;
  }

  harm(attacker: Profile, target: Profile, shot: boolean): Harm {
    if (shot) return this.bestShot(attacker, target, FOCUS_BONUS);
    const blows = this.describe(attacker, NO_ONE, target, NO_ONE, WHEN.melee, attacker.attacks, attacker.melee);
    return this.lastingHarm(blows, attacker, target, NO_ONE, blows.harm);
  }

  movingShot(profile: Profile): number {
    return this.bestShot(profile, profile, 0).mean / (this.bestShot(profile, profile, FOCUS_BONUS).mean || 1);
  }

  /** What its friends that have the same enemy in reach add to a model's rolls. */
  private supportFor(piece: number, target: number): number {
    const { position } = this.state;
    let friends = 0;
    const { near } = this;
    for (let n = position.listNear(target, LONGEST_REACH, near) - 1; n >= 0; n--)
      if (near[n] !== piece && position.side[near[n]] !== position.side[target] && this.engages(near[n], target))
        friends++;
    return Math.min(MOST_SUPPORT, friends);
  }

  chargeHarm({ piece, target, gait }: Order, into: Harm): void {
    const { profiles } = this.state;
    const { attacks, melee } = profiles[piece];
    const bonus = this.supportFor(piece, target) + (gait === 'halt' ? FOCUS_BONUS : 0);
    const blows = this.attackOf(piece, target, WHEN.melee, attacks, melee + bonus);
    this.lastingHarm(blows, profiles[piece], profiles[target], target, into);
  }

  private chanceToLeave(piece: number): number {
    return (11 - neededOn(1, 10, TEST - this.state.profiles[piece].discipline)) / 10;
  }

  costOfLeaving({ piece, leaves }: Order, into: LeavingCost): void {
    into.mean = into.variance = 0;
    into.chance = leaves.length > 0 ? this.chanceToLeave(piece) : 1;
  }

  private hazardTo({ defence }: Profile, wounds: number): DicePool {
    const { pool } = this;
    pool.dice = 1;
    pool.toHit = neededOn(1, 10, Math.ceil(defence - Math.floor(wounds / 2) - this.field.rules.battle.hazardPower));
    return pool;
  }

  hazardHarm(target: Profile): Harm {
    return this.hazardTo(target, 0).harm;
  }

  /** Wounds a model, and says whether that kills it. */
  private afflict(piece: number, by: number, type: 'poison' | 'burning' | 'hazard', damage: number): boolean {
    const { field } = this;
    field.state.damage[piece] += damage;
    if (field.log) field.tell(by, piece, { type, damage });
    return this.dies(piece, by);
  }

  /** Fire may take a wound at every activation, and otherwise goes out. */
  burn(piece: number): void {
    const { field } = this;
    const { burner } = this.kept;
    const by = burner[piece];
    if (by === NO_ONE) return;
    const burns = successes(1, 10, AFFLICTS_ON, field.dice(piece, OWN_ROLLS.fire));
    if (!burns) burner[piece] = NO_ONE;
    if (this.afflict(piece, by, 'burning', burns)) field.kill([{ victim: piece, by }]);
  }

  /** Poison is rolled for once, and is then spent. */
  rollPoison(): void {
    const { field } = this;
    const { position } = this.state;
    const { poisoner } = this.kept;
    const kills = [];
    for (let victim = 0; victim < position.count; victim++) {
      const by = poisoner[victim];
      poisoner[victim] = NO_ONE;
      if (by === NO_ONE || !position.onTable[victim]) continue;
      if (this.afflict(victim, by, 'poison', successes(1, 10, AFFLICTS_ON, field.dice(victim, OWN_ROLLS.poison))))
        kills.push({ victim, by });
    }
    field.kill(kills);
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
      const wounds = this.hazardTo(profiles[piece], damage[piece]).rollHits(field.dice(piece, ROLLS.hazard));
      if (this.afflict(piece, NO_ONE, 'hazard', wounds)) field.kill([{ victim: piece, by: NO_ONE }]);
    }
    if (this.state.afterFighting || !position.onTable[piece]) return;
    this.state.target[piece] = target;
    const shoots = gait !== 'run' && target === NO_ONE && !this.inMelee(piece);
    status[piece] |= (gait === 'halt' ? 0 : MOVED) | (shoots ? MAY_SHOOT : 0);
    if (gait === 'withdraw') this.kept.withdrawing.push(piece);
  }

  private wound(piece: number, target: number, pool: DicePool, how: Pick<BattleEvent, 'type' | 'ability'>): void {
    const { field } = this;
    const { profiles, damage } = this.state;
    const { poisoner, burner } = this.kept;
    const { effect } = profiles[piece];
    const purpose = how.type === 'strike-back' ? ROLLS.strikeBack : how.type === 'melee' ? ROLLS.melee : ROLLS.shot;
    const hits = pool.rollHits(field.dice(piece, purpose, purpose === ROLLS.melee ? NO_ONE : target));
    damage[target] += hits;
    if (hits > 0 && effect && !how.ability) (effect === 'poison' ? poisoner : burner)[target] = piece;
    if (field.log && pool.dice > 0) field.tell(piece, target, { ...how, attacks: pool.dice, hits, damage: hits });
  }

  private volleyOf(piece: number, target: number, cover: number): DicePool {
    const { shots, ranged } = this.state.profiles[piece];
    return this.attackOf(
      piece,
      target,
      WHEN.shot,
      shots,
      ranged - cover + (this.state.status[piece] & MOVED ? 0 : FOCUS_BONUS),
    );
  }

  aim(piece: number, target: number, into: Harm): boolean {
    const { profiles } = this.state;
    const cover = this.coverOf(piece, target, profiles[piece].range);
    if (cover === NO_SHOT) return false;
    this.lastingHarm(this.volleyOf(piece, target, cover), profiles[piece], profiles[target], target, into);
    return true;
  }

  shoot(piece: number, target: number): void {
    const cover = this.coverOf(piece, target, this.state.profiles[piece].range);
    this.wound(piece, target, this.volleyOf(piece, target, cover), { type: 'shot' });
    if (this.dies(target, piece)) this.field.kill([{ victim: target, by: piece }]);
  }

  mayAct(piece: number): boolean {
    return (this.state.status[piece] & MAY_SHOOT) !== 0;
  }

  private spellOf(piece: number, target: number, { dice, power }: Action): DicePool {
    return this.attackOf(piece, target, WHEN.spell, Math.max(1, dice), power);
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
    const { position, target: targets, profiles, status } = this.state;
    const strikes = troop
      .filter((piece) => position.onTable[piece] && targets[piece] !== NO_ONE && position.onTable[targets[piece]])
      // Its reach may have come from an aura that it is no longer in.
      .filter((piece) => this.engages(piece, targets[piece]))
      .map((piece) => {
        const bonus = this.supportFor(piece, targets[piece]) + (status[piece] & MOVED ? 0 : FOCUS_BONUS);
        return { piece, target: targets[piece], back: false, dice: profiles[piece].attacks, bonus };
      });
    const replies = [...new Set(strikes.map(({ target }) => target))].flatMap((piece) => {
      const foes = strikes.filter((blow) => blow.target === piece && this.engages(piece, blow.piece));
      const { attacks } = profiles[piece];
      return foes.map((foe, k) => ({
        piece,
        target: foe.piece,
        back: true,
        dice: Math.ceil((attacks - k) / foes.length),
        bonus: 0,
      }));
    });
    return [...strikes, ...replies.filter(({ dice }) => dice > 0)];
  }

  /** All strike as they were before any was hurt, so two models can kill each other. */
  private strikeTogether(strikes: readonly Strike[]): void {
    const { position, profiles, damage } = this.state;
    // Those who struck first may have killed whoever gave another its reach.
    const able = strikes.filter(
      ({ piece, target, back }) =>
        position.onTable[piece] &&
        position.onTable[target] &&
        this.engages(piece, target) &&
        (!back || this.engages(target, piece)),
    );
    const needs = able.map(
      ({ piece, target, bonus }) => this.attackOf(piece, target, WHEN.melee, 0, profiles[piece].melee + bonus).toHit,
    );
    const killers = new Map<number, number>();
    for (const [k, { piece, target, back, dice }] of able.entries()) {
      this.pool.dice = dice;
      this.pool.toHit = needs[k];
      this.wound(piece, target, this.pool, { type: back ? 'strike-back' : 'melee' });
      if (damage[target] >= profiles[target].health && !killers.has(target)) killers.set(target, piece);
    }
    this.field.kill(
      [...killers].filter(([victim, by]) => this.dies(victim, by)).map(([victim, by]) => ({ victim, by })),
      byKiller,
    );
  }

  fightAll(troop: readonly number[]): void {
    const { status, score } = this.state;
    const strikes = troop.some((piece) => this.state.target[piece] !== NO_ONE) ? this.strikesOf(troop) : [];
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
