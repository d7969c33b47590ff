// The turn's running account of the fighting: who can reach whom, and what is already on its way.

import { lesser, positive } from '../../base/geometry/branchless.js';
import type { Shape } from '../../base/geometry/shape.js';
import { MELEE, ONCE_STRUCK, SHOT } from '../../game/battle/forecast.js';
import { Approach } from '../../game/battle/movement.js';
import type { View } from '../../game/battle/view.js';
import { MOST_PIECES, NO_ONE, type Position } from '../../game/position.js';
import { MAY } from '../../rules/ability/parts.js';
import type { Weights } from '../weights.js';
import { NextAttacks } from './next-attacks.js';
import type { TurnValues } from './turn-values.js';
import type { ZoneAssignment } from './zone-assignment.js';

const ENTRY_FIELDS = 4;
const UNKNOWN = -1;

export class AttackPlan {
  /** The enemies on the table when the turn began. */
  readonly enemies: number[] = [];
  /** For each enemy: how many of this side's pieces it has to choose between, of those yet to move and of the rest. */
  private readonly choices = new Float64Array(MOST_PIECES);
  private readonly exposed = new Int16Array(MOST_PIECES);
  /** Tells whether an enemy has moved since the second was counted. */
  private readonly countedAt = new Float64Array(MOST_PIECES);
  /** Whether each own piece stands where it will when the enemy moves. */
  private readonly settled = new Uint8Array(MOST_PIECES);
  /** For each enemy: the chance that it will be able to act. */
  readonly fitness = new Float64Array(MOST_PIECES);
  /** For each enemy: how many have charged it this turn. */
  readonly struck = new Uint8Array(MOST_PIECES);
  /** For each enemy, roughly: what it is worth as a target for next turn, and the damage that would take all of that. */
  readonly appeal = new Float64Array(MOST_PIECES);
  readonly hardness = new Float64Array(MOST_PIECES);
  private readonly prize = new Float64Array(MOST_PIECES);
  /** For each enemy: damage that is declared but not yet rolled, and damage that pieces yet to move could add. */
  private readonly declared = new Float64Array(2 * MOST_PIECES);
  private readonly support = new Float64Array(2 * MOST_PIECES);
  /** For each own piece: the most that it could gain by attacking from where it stands. */
  readonly eagerness = new Float64Array(MOST_PIECES);
  /** For each own piece: the enemy that it would gain that from, if by a charge. */
  readonly charges = new Int16Array(MOST_PIECES);
  /** For each enemy: how far it can reach. */
  readonly danger = new Float64Array(MOST_PIECES);
  /** The most of those. */
  private longestDanger = 0.5;
  /** Whether each piece is among `enemies`, and those of them whose loss ends the game. */
  private readonly listed = new Uint8Array(MOST_PIECES);
  private readonly generals: number[] = [];
  private readonly near = new Int16Array(MOST_PIECES);
  private readonly nextAttacks: NextAttacks;
  /** Each piece's entries: an enemy, how likely the piece is to be its target, and the mean and variance of an attack. */
  private entries = new Float64Array(0);
  private entered = 0;
  private readonly entriesFrom = new Int32Array(MOST_PIECES);
  private readonly entriesTo = new Int32Array(MOST_PIECES);
  private values!: TurnValues;
  private assignment!: ZoneAssignment;
  /** Whether each own piece has yet to be given its move. */
  private readonly counted = new Uint8Array(MOST_PIECES);
  private readonly position: Position;
  private readonly approach = new Approach();

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {
    this.position = view.position;
    this.nextAttacks = new NextAttacks(view, weights);
  }

  /** `follows` says that this card follows another under the same plan, so that most pieces are where they were. */
  plan(assignment: ZoneAssignment, moving: Uint8Array, follows: boolean): this {
    const { position, enemies } = this;
    const { side, forecast } = this.view;
    enemies.length = this.generals.length = this.longestDanger = 0;
    this.assignment = assignment;
    this.values = assignment.values;
    this.nextAttacks.plan(assignment);
    for (let i = 0; i < position.count; i++) {
      this.listed[i] = Number(position.onTable[i] === 1 && position.side[i] !== side && !this.isIgnored(i));
      if (!this.listed[i]) continue;
      enemies.push(i);
      if (this.values.isGeneral(i)) this.generals.push(i);
      this.choices[i] =
        this.declared[2 * i] =
        this.declared[2 * i + 1] =
        this.support[2 * i] =
        this.support[2 * i + 1] =
          0;
      this.fitness[i] = 1;
      this.struck[i] = 0;
      if (!follows || this.countedAt[i] !== position.x[i] + position.y[i]) this.exposed[i] = UNKNOWN;
      this.danger[i] = Math.max(forecast.chargeRange[i], forecast.shotRange[i]);
      this.longestDanger = Math.max(this.longestDanger, this.danger[i]);
      this.sizeUp(i);
    }
    const most = ENTRY_FIELDS * enemies.length * (position.count - enemies.length);
    if (this.entries.length < most) this.entries = new Float64Array(2 * most);
    this.entered = 0;
    for (let i = 0; i < position.count; i++) {
      const own = position.onTable[i] === 1 && position.side[i] === side;
      const settled = Number(own && !moving[i]);
      if (follows && settled !== this.settled[i]) this.setSettled(i, settled);
      this.settled[i] = settled;
      this.counted[i] = Number(own && moving[i] === 1);
      if (this.counted[i]) this.countOn(i);
    }
    return this;
  }

  /** The enemies that a piece thinks about. In a crowd those are the nearest, and any whose loss ends the game. */
  enemiesFor(piece: number): readonly number[] {
    const { enemies, near, values, position } = this;
    const most = this.weights.nearestEnemies;
    if (enemies.length <= most || !position.neighbours.isCrowd(most) || values.isGeneral(piece)) return enemies;
    const found = position.onTableAmong(this.generals);
    const count = position.neighbours.nearest(piece, Infinity, most, 1 - this.view.side, near);
    for (let k = 0; k < count; k++) if (this.listed[near[k]] && !values.isGeneral(near[k])) found.push(near[k]);
    return found;
  }

  /** An object is worth nothing but what its fall pays, so only that can draw an attack to it. */
  private prizeOf(enemy: number): number {
    const shape = this.position.shapes[enemy];
    const isObject = this.position.hasRole(enemy, this.view.rules.objectRoles);
    return this.assignment.prize[enemy] + (isObject ? this.values.bounty(enemy, shape, shape) : 0);
  }

  /** What killing an enemy gains, with the killer standing like this. */
  prizeFor(killer: number, enemy: number, from: Shape): number {
    const { values, position } = this;
    const paid = values.bounties.mayPay(1 - position.side[enemy]);
    return this.assignment.prize[enemy] + (paid ? values.bounty(enemy, position.shapes[enemy], from, killer) : 0);
  }

  /** What a volley in the open gains. */
  volleyOn(piece: number, enemy: number): number {
    const { forecast, odds } = this.view;
    const prize = this.prizeFor(piece, enemy, this.position.shapes[piece]);
    if (odds.isHelpless?.(enemy)) {
      const { mean, variance } = forecast.harmUnmissed(piece, enemy, true);
      return prize * this.lossOf(enemy, mean, variance);
    }
    const pair = forecast.pair(piece, enemy) + SHOT;
    return prize * this.lossOf(enemy, forecast.harms[pair], forecast.harms[pair + 1]);
  }

  /** An object threatens nothing, so it matters only while it can be broken for points. */
  private isIgnored(enemy: number): boolean {
    const { rules } = this.view;
    return this.position.hasRole(enemy, rules.objectRoles) && (this.view.isImmune(enemy) || this.prizeOf(enemy) <= 0);
  }

  private sizeUp(enemy: number): void {
    const { forecast, damage } = this.view;
    const { generalPursuit, hardness } = this.weights;
    const toughness = forecast.toughness[enemy];
    this.prize[enemy] = this.prizeOf(enemy);
    this.appeal[enemy] = this.prize[enemy] * this.fitness[enemy] * (this.values.isGeneral(enemy) ? generalPursuit : 1);
    this.hardness[enemy] = Math.max(0.5, toughness - damage[enemy]) + 0.5 + hardness * Math.max(0, toughness);
  }

  /** Counts a piece that has yet to move among each enemy's attackers and targets. */
  private countOn(piece: number): void {
    const { view, weights, position, entries, approach } = this;
    const enemies = this.enemiesFor(piece);
    const { forecast, odds } = view;
    const { harms, chargeRange, shotRange, stride } = forecast;
    const shotReach =
      shotRange[piece] < 0 || this.view.turnOrder.attacksWait
        ? -1
        : shotRange[piece] + view.approaches.strideToShoot * stride[piece];
    const own = this.view.canAttack(piece) ? Math.max(chargeRange[piece], shotReach) : -Infinity;
    const { staying, entering } = weights;
    let eagerness = 0;
    let at = this.entered;
    this.entriesFrom[piece] = at;
    this.charges[piece] = NO_ONE;
    for (let k = 0; k < enemies.length; k++) {
      const enemy = enemies[k];
      const apart = position.roughGap(piece, enemy);
      const beyond = apart - this.danger[enemy];
      if (beyond >= stride[piece] && apart > own) continue;
      entries[at] = enemy;
      entries[at + 1] = Number(beyond < 0) * (staying - entering) + Number(beyond < stride[piece]) * entering;
      entries[at + 2] = entries[at + 3] = 0;
      at += ENTRY_FIELDS;
      if (apart > own) continue;
      view.approaches.approach(piece, enemy, approach);
      const { gap, sees, multiple } = approach;
      if (gap > own || !sees) continue;
      const pair = forecast.pair(piece, enemy);
      const mode = gap <= chargeRange[piece] && (gap > shotReach || harms[pair] > harms[pair + SHOT]) ? MELEE : SHOT;
      const mean = multiple * harms[pair + mode];
      entries[at - 2] = mean;
      entries[at - 1] = multiple * harms[pair + mode + 1];
      const gain = this.gainOf(enemy, mean);
      // Points are handed out by this, so a piece that takes them must have a line to its enemy.
      if (gain <= eagerness || (odds.points?.needsControl(piece) && !odds.seemsClear(piece, enemy))) continue;
      eagerness = gain;
      this.charges[piece] = mode === MELEE ? enemy : NO_ONE;
    }
    // It can attack only one of them, and is less likely to help against one that it would gain less from.
    for (let entry = this.entriesFrom[piece]; entry < at && eagerness > 0; entry += ENTRY_FIELDS) {
      const share = lesser(1, this.gainOf(entries[entry] | 0, entries[entry + 2]) / eagerness);
      entries[entry + 2] *= share;
      entries[entry + 3] *= share;
    }
    this.entriesTo[piece] = this.entered = at;
    this.eagerness[piece] = eagerness;
    this.enter(piece, 1);
  }

  private gainOf(enemy: number, mean: number): number {
    return this.prize[enemy] * lesser(1, mean / (this.view.forecast.toughness[enemy] + 0.5));
  }

  /** How much more a piece could gain by a charge, if that went so many inches further. */
  gainByReaching(piece: number, inches: number): number {
    const { forecast, approaches, odds } = this.view;
    const { approach } = this;
    let best = 0;
    for (const enemy of this.enemiesFor(piece)) {
      approaches.approach(piece, enemy, approach);
      const short = approach.gap - forecast.chargeRange[piece];
      if (short > 0 && short <= inches && odds.seemsClear(piece, enemy))
        best = Math.max(best, this.gainOf(enemy, forecast.harms[forecast.pair(piece, enemy)]));
    }
    return positive(best - this.eagerness[piece]);
  }

  /** Stops counting on a piece, as it comes to move. */
  withdraw(piece: number): void {
    if (this.counted[piece]) this.enter(piece, -1);
    this.counted[piece] = 0;
  }

  isCountedOn(piece: number): boolean {
    return this.counted[piece] === 1;
  }

  private enter(piece: number, sign: number): void {
    const { entries, choices, support } = this;
    for (let at = this.entriesFrom[piece]; at < this.entriesTo[piece]; at += ENTRY_FIELDS) {
      const enemy = entries[at] | 0;
      choices[enemy] += sign * entries[at + 1];
      support[2 * enemy] += sign * entries[at + 2];
      support[2 * enemy + 1] += sign * entries[at + 3];
    }
  }

  /** Counts a piece that has moved among the targets of the enemies that can reach it. */
  expose(piece: number): void {
    this.setSettled(piece, 1);
  }

  private setSettled(piece: number, settled: number): void {
    const { near, exposed } = this;
    const change = settled - this.settled[piece];
    this.settled[piece] = settled;
    const count = change === 0 ? 0 : this.position.listNear(piece, this.longestDanger, near, 1 - this.view.side);
    for (let k = 0; k < count; k++) {
      const enemy = near[k];
      if (exposed[enemy] !== UNKNOWN)
        exposed[enemy] = Math.max(0, exposed[enemy] + change * this.reaches(enemy, piece));
    }
  }

  private reaches(enemy: number, piece: number): number {
    const { x, y, extent } = this.position;
    const far = this.danger[enemy] + extent[piece];
    const dx = x[enemy] - x[piece];
    const dy = y[enemy] - y[piece];
    return Number(dx * dx + dy * dy < far * far);
  }

  /** Counted when first asked for, since a card moves few pieces and most enemies are far from them. */
  private countExposed(enemy: number): void {
    let exposed = 0;
    const { near } = this;
    for (let k = this.position.listNear(enemy, this.danger[enemy], near, this.view.side) - 1; k >= 0; k--)
      exposed += this.settled[near[k]] & this.reaches(enemy, near[k]);
    this.exposed[enemy] = exposed;
    this.countedAt[enemy] = this.position.x[enemy] + this.position.y[enemy];
  }

  /**
   * How much of an enemy's attack one more target is to blame for. With others to choose from it attacks anyway,
   * so a crowd is far bolder than a lone piece.
   */
  attention(enemy: number, general: boolean): number {
    const crowd = general ? this.weights.screen : this.weights.crowd;
    return this.fitness[enemy] / (1 + crowd * this.othersFor(enemy));
  }

  /** How many of the side's other pieces an enemy is likely to have in its reach. */
  othersFor(enemy: number): number {
    if (this.exposed[enemy] === UNKNOWN) this.countExposed(enemy);
    return positive(this.choices[enemy] + this.exposed[enemy]);
  }

  /** The damage that pieces yet to move could do to an enemy. */
  helpAgainst(enemy: number): number {
    return positive(this.support[2 * enemy]);
  }

  /** The share of its attacks that a defender has for one more attacker. */
  replyShare(enemy: number): number {
    return 1 / (1 + this.struck[enemy]);
  }

  /** Whether friends that have yet to move could add much to an attack of this size. */
  supported(enemy: number, mean: number): boolean {
    const { sharing, overkill } = this.weights;
    const enough = overkill * this.view.forecast.toughness[enemy];
    return this.support[2 * enemy] > mean / sharing && this.declared[2 * enemy] + mean < enough;
  }

  /** The share of an enemy that an attack takes: alone, or as its part of what friends could add to it. */
  lossOf(enemy: number, mean: number, variance: number): number {
    const { values, weights, declared, support } = this;
    const before = declared[2 * enemy] > 0 ? values.loss(enemy, declared[2 * enemy], declared[2 * enemy + 1]) : 0;
    const total = declared[2 * enemy] + mean;
    const spread = declared[2 * enemy + 1] + variance;
    // A friend that has already declared was counting on this piece, so joining it is teamwork too.
    const alone = (values.loss(enemy, total, spread) - before) * (declared[2 * enemy] > 0 ? weights.teamwork : 1);
    const help = weights.support * support[2 * enemy];
    const toughness = this.view.forecast.toughness[enemy];
    if (help < 0.05 || toughness < 1 || mean === 0) return alone;
    // More help than the kill needs adds nothing, and would only thin this piece's part.
    const used = Math.min(1, Math.max(0, weights.overkill * toughness - this.view.damage[enemy] - total) / help);
    const together = values.loss(enemy, total + used * help, spread + used * Math.max(0, support[2 * enemy + 1]));
    return Math.max(alone, (weights.teamwork * (together - before) * mean) / (mean + used * help));
  }

  /** What an attack saves the side next turn, by the chance that it stops the enemy from attacking. */
  savedByStopping(enemy: number, mean: number, variance: number, inMelee: boolean): number {
    const { nextAttacks, weights, declared } = this;
    if (weights.disarming === 0) return 0;
    const stopped = this.view.forecast.stopChance(
      enemy,
      declared[2 * enemy] + mean,
      declared[2 * enemy + 1] + variance,
    );
    const more = positive(stopped - (declared[2 * enemy] > 0 ? 1 - this.fitness[enemy] : 0));
    return more < 0.02
      ? 0
      : weights.disarming * more * (inMelee ? nextAttacks.onceStruck(enemy) : nextAttacks.of(enemy));
  }

  /** What it saves to be the first to strike an enemy, even if it stays fit to fight. */
  savedByStriking(enemy: number, piece: number): number {
    const { harms, shotRange } = this.view.forecast;
    const pair = this.view.forecast.pair(enemy, piece);
    if (this.struck[enemy] || (harms[pair + ONCE_STRUCK] === harms[pair] && shotRange[enemy] < 0)) return 0;
    return this.weights.blunting * (this.nextAttacks.of(enemy) - this.nextAttacks.onceStruck(enemy));
  }

  /** What it saves a friend, for a piece to be the first to stand against an enemy's front. */
  savedByPinning(enemy: number, piece: number): number {
    const { nextAttacks, weights } = this;
    if (weights.pinning === 0 || this.struck[enemy] || !this.view.may(piece, MAY.block_charges)) return 0;
    return nextAttacks.victimOf(enemy) === piece ? 0 : weights.pinning * nextAttacks.onceStruck(enemy);
  }

  /** The chance that an enemy is fit to act after this much more damage. */
  fitnessAfter(enemy: number, mean: number, variance: number): number {
    const { declared, weights } = this;
    const help = weights.support * this.support[2 * enemy] * weights.supportToStop;
    const total = declared[2 * enemy] + mean + Math.max(0, help);
    return 1 - this.view.forecast.stopChance(enemy, total, declared[2 * enemy + 1] + variance);
  }

  /** Notes an attack whose dice are rolled later in the turn. */
  declare(enemy: number, mean: number, variance: number): void {
    const { declared } = this;
    this.struck[enemy]++;
    this.fitness[enemy] = this.fitnessAfter(enemy, mean, variance);
    this.sizeUp(enemy);
    declared[2 * enemy] += mean;
    declared[2 * enemy + 1] += variance;
    this.assignment.expectToLive(
      enemy,
      1 - this.view.forecast.killChance(enemy, declared[2 * enemy], declared[2 * enemy + 1]),
    );
  }

  /** The dice that were waiting have been rolled, so what was expected of them gives way to what they did. */
  takeInFighting(): void {
    const { declared, position } = this;
    this.removeDead();
    for (const enemy of this.enemies) {
      const struck = declared[2 * enemy] > 0;
      if (struck) this.assignment.expectToLive(enemy, position.onTable[enemy]);
      declared[2 * enemy] = declared[2 * enemy + 1] = 0;
      this.fitness[enemy] = Number(this.view.canAttack(enemy));
      if (struck && !this.view.turnOrder.attacksWait) this.sizeUp(enemy);
    }
  }

  removeDead(): void {
    const { enemies, position } = this;
    let matters = false;
    for (let k = enemies.length - 1; k >= 0; k--) {
      if (position.onTable[enemies[k]]) continue;
      matters = this.assignment.expectToLive(enemies[k], 0) || matters;
      enemies.splice(k, 1);
    }
    if (matters) this.assignment.appraise();
  }
}
