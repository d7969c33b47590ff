// Focus: what a caster has each turn, what its warjacks are given, and what its warbeasts can be forced to.
import { within } from '../../../base/geometry/distance.js';
import type { Action } from '../../../rules/ability/compile.js';
import { MAY } from '../../../rules/ability/parts.js';
import { BOTH } from '../../../rules/scenario/vocabulary.js';
import { NO_ONE } from '../../position.js';
import type { GameState } from '../../state.js';
import type { Battlefield } from '../battlefield.js';
import type { Points } from '../ruleset.js';
import { type BattlegroupState, DOWN, NO_CORTEX } from './state.js';

/** A caster's control range is so many inches for each point of its focus. */
const CONTROL = 2;
/** What a point that is left on a caster takes off one hit. */
export const CAMPING = 5;
/** As a rule, a warlock with an enemy near keeps so many points for transfers, even if a beast may then frenzy. */
export const KEPT = 2;

export class Focus implements Points {
  /** A hit seldom does all that a point could take off it. */
  readonly savedByPoint = 0.8 * CAMPING;
  private readonly state: GameState;
  private known?: { mustering: number; casters: number[]; beasts: number[][] } = undefined;

  constructor(
    private readonly field: Battlefield,
    private readonly own: BattlegroupState,
    private readonly inMelee: (piece: number) => boolean,
  ) {
    this.state = field.state;
  }

  left(piece: number): number {
    return this.own.focus[piece];
  }

  spend(piece: number, points: number): void {
    this.own.focus[piece] -= points;
    if (this.isWarbeast(piece)) this.own.fury[piece] += points;
  }

  isCaster(piece: number): boolean {
    return this.state.position.hasRole(piece, this.field.rules.battle.casters);
  }

  /**
   * Whether it draws its points from warbeasts. That goes by its own rules, so no spell or aura changes it in a game.
   * One whose army has no warbeast is played as any other caster.
   */
  isWarlock(piece: number): boolean {
    if (!this.isCaster(piece) || this.battlegroupOf(piece).length === 0) return false;
    return this.field.abilities.sum(this.state.profiles[piece], NO_ONE, MAY.transfer) > 0;
  }

  isWarjack(piece: number): boolean {
    return this.state.position.hasRole(piece, this.field.rules.battle.warjacks);
  }

  isWarbeast(piece: number): boolean {
    return this.state.position.hasRole(piece, this.field.rules.battle.warbeasts);
  }

  /** Whether it is in a battlegroup. It then pays a point to run or charge, and can lose systems. */
  needsControl(piece: number): boolean {
    return this.isWarjack(piece) || this.isWarbeast(piece);
  }

  controlRange(caster: number): number {
    return CONTROL * this.state.profiles[caster].boosts;
  }

  relays(friend: number, piece: number): boolean {
    const { abilities } = this.field;
    return abilities.may(friend, MAY.channel) && abilities.ofPiece[piece].actions.length > 0;
  }

  /** A caster's spell may come from any arc node in control range that is not in melee. */
  originsOf(piece: number): number[] {
    const { position, status } = this.state;
    const origins = [piece];
    if (!this.isCaster(piece)) return origins;
    for (let i = 0; i < position.count; i++) {
      if (position.side[i] !== position.side[piece] || i === piece || !this.relays(i, piece)) continue;
      if (this.controls(piece, i) && !(status[i] & DOWN) && !this.inMelee(i)) origins.push(i);
    }
    return origins;
  }

  mostBoosts({ does, toHit }: Action): number {
    return does === 'attack' ? 2 : Number(toHit);
  }

  /** The casters, and each side's warbeasts, living or dead. */
  private get byRole(): { casters: readonly number[]; beasts: readonly number[][] } {
    const { count, mustering, side } = this.state.position;
    if (this.known?.mustering === mustering) return this.known;
    const all = Array.from({ length: count }, (_, i) => i);
    const beasts = BOTH.map((one) => all.filter((i) => side[i] === one && this.isWarbeast(i)));
    this.known = { mustering, casters: all.filter((i) => this.isCaster(i)), beasts };
    return this.known;
  }

  private controls(caster: number, piece: number): boolean {
    const { position } = this.state;
    if (!position.onTable[piece] || position.side[piece] !== position.side[caster]) return false;
    return within(position.shapes[caster], position.shapes[piece], this.controlRange(caster));
  }

  /** Whether it is in a friendly caster's control range, with the wits to use focus. */
  isControlled(piece: number): boolean {
    const { onTable } = this.state.position;
    if (this.own.crippled[piece] & NO_CORTEX) return false;
    return this.byRole.casters.some((caster) => onTable[caster] && this.controls(caster, piece));
  }

  /** A warjack in control range starts its turn with one point. A warbeast can be forced until it is full. */
  replenish(piece: number): void {
    const { boosts } = this.state.profiles[piece];
    const most = this.isWarjack(piece) ? Math.min(1, boosts) : boosts - this.own.fury[piece];
    this.own.focus[piece] = !this.needsControl(piece) || this.isControlled(piece) ? most : 0;
  }

  roomFor(piece: number): number {
    return this.isWarjack(piece) && this.isControlled(piece) ? this.state.profiles[piece].boosts - this.left(piece) : 0;
  }

  mayBeGivenMore(caster: number, piece: number): boolean {
    return this.roomFor(piece) > 0 && this.controls(caster, piece);
  }

  /** The warbeasts of a piece's army, living or dead. */
  battlegroupOf(piece: number): readonly number[] {
    return this.byRole.beasts[this.state.position.side[piece]];
  }

  /** Those in a warlock's control range. */
  beastsOf(warlock: number): number[] {
    return this.battlegroupOf(warlock).filter((beast) => this.controls(warlock, beast));
  }

  /** Those that could take a hit for it, as a full one cannot. */
  shieldsOf(warlock: number): number[] {
    if (!this.field.abilities.may(warlock, MAY.transfer)) return [];
    return this.beastsOf(warlock).filter((beast) => this.own.fury[beast] < this.state.profiles[beast].boosts);
  }

  /** The warlock that has a beast in its control range, if any. */
  warlockOf(beast: number): number | undefined {
    const { onTable } = this.state.position;
    return this.byRole.casters.find((i) => onTable[i] && this.controls(i, beast) && this.isWarlock(i));
  }

  /** Moves as much of a beast's fury to a warlock as that has room for. */
  leach(warlock: number, beast: number): void {
    const { focus, fury } = this.own;
    const points = Math.min(fury[beast], this.state.profiles[warlock].boosts - focus[warlock]);
    if (points <= 0) return;
    fury[beast] -= points;
    focus[warlock] += points;
    if (this.field.log) this.field.tell(warlock, beast, { type: 'leach', points });
  }

  /** How much more a beast can be forced before there is more fury than its warlock can draw off. */
  safeForcing(beast: number): number {
    const warlock = this.warlockOf(beast);
    if (warlock === undefined) return Infinity;
    const { fury, focus } = this.own;
    const held = this.beastsOf(warlock).reduce((sum, one) => sum + fury[one], Math.min(KEPT, focus[warlock]));
    return Math.max(0, this.state.profiles[warlock].boosts - held);
  }
}
