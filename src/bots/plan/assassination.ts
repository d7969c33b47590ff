// Looks for a kill that would end the game, with the whole army, before the turn is planned.
import { MELEE, SHOT, type Supposing } from '../../game/battle/forecast.js';
import type { Harm } from '../../game/battle/odds.js';
import type { View } from '../../game/battle/view.js';
import { MOST_PIECES, NO_ONE } from '../../game/position.js';
import type { Action } from '../../rules/ability/compile.js';
import { other } from '../../rules/scenario/vocabulary.js';
import type { Weights } from '../weights.js';
import { hasOpening, isHeld } from './openings.js';
import type { ZoneAssignment } from './zone-assignment.js';

/** One piece's part in a kill, and the chance that it gets to make it. */
interface Part {
  piece: number;
  shot: boolean;
  turnout: number;
}

/** What a caster does first, for the rest: a spell at the target, and a feat. Either may be missing. */
interface Opening {
  caster: number;
  spell?: Action;
  feat?: Action;
}

/** A chance under this share of the one that it would go for is not looked at again, until the target is hurt. */
const FAINT = 0.25;

/** A spell that opens a kill is boosted to hit. */
const costOf = ({ spell }: Opening): number => (spell ? spell.cost + 1 : 0);

export class Assassination {
  /** The enemy that it is going for, if any, and the chance that all of them together kill it. */
  target = NO_ONE;
  chance = 0;
  /** The damage that each piece could bring, and whether it would do so in melee. */
  readonly brings = new Float64Array(MOST_PIECES);
  readonly charges = new Uint8Array(MOST_PIECES);
  /** The one that it was planned from, in which the target is now worth more by `zeal`. */
  assignment!: ZoneAssignment;
  private zeal = 0;
  private opening?: Opening = undefined;
  /** The best chance that the last search found, however poor, and the state that its targets were then in. */
  private bestChance = 0.5;
  private condition = 0.5;
  private generals: readonly number[] = [];

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {}

  /** Whether a piece's spells could reach the enemy from a friend, which may have yet to move. */
  private isRelayed(enemy: number, piece: number, pieces: readonly number[], range: number): boolean {
    const { forecast, odds, position, side } = this.view;
    if (range <= 0 || position.roughGap(piece, enemy) > range + (odds.points?.controlRange(piece) ?? Infinity) + 1)
      return false;
    const relays = (friend: number): boolean =>
      !!odds.points?.relays(friend, piece) &&
      position.roughGap(friend, enemy) <= range + (pieces.includes(friend) ? forecast.stride[friend] : 0);
    return position.onTableOf(side).some(relays);
  }

  /** How a piece could best attack the enemy this turn, with so many more inches of speed, if it could at all. */
  private partOf(enemy: number, piece: number, pieces: readonly number[], speed: number): Part | undefined {
    const { view, weights } = this;
    const { forecast, approaches, position } = view;
    const { harms, chargeRange, shotRange, stride } = forecast;
    const gap = position.roughGap(piece, enemy) - speed;
    const relayed = this.isRelayed(enemy, piece, pieces, forecast.kinds[piece].spellRange);
    const inRange = shotRange[piece] >= 0 && gap <= shotRange[piece] + approaches.strideToShoot * stride[piece];
    if (!relayed && !inRange && gap > chargeRange[piece]) return undefined;
    const held = isHeld(view, piece, enemy);
    const turnoutOf = (shot: boolean): number =>
      !held && hasOpening(view, piece, enemy, position.shapes[enemy], shot) ? 1 : weights.screenedKill;
    const byCharge = gap <= chargeRange[piece] ? turnoutOf(false) : 0;
    const byShot = relayed ? 1 : inRange ? turnoutOf(true) : 0;
    const pair = forecast.pair(piece, enemy);
    const shot = byShot * harms[pair + SHOT] >= byCharge * harms[pair + MELEE];
    return { piece, shot, turnout: weights.killTurnout * (shot ? byShot : byCharge) };
  }

  /** The ways to open: with nothing, and with each spell and feat that could help. */
  private openingsOn(enemy: number, pieces: readonly number[]): Opening[] {
    const { view } = this;
    const { abilities, odds, position, forecast, approaches } = view;
    const caster = pieces.find((piece) => abilities[piece].actions.length > 0);
    if (caster === undefined || !view.turnOrder.actsFreely) return [{ caster: NO_ONE }];
    const { actions } = abilities[caster];
    const gap = position.roughGap(caster, enemy) - approaches.strideToShoot * forecast.stride[caster];
    const opens = (spell: Action): boolean =>
      (spell.knocksDown ? !odds.isHelpless?.(enemy) : spell.toHit && !view.isUnder(enemy, spell)) &&
      spell.cost < (odds.points?.left(caster) ?? 0) &&
      ((gap <= spell.range && odds.seemsClear(caster, enemy)) || this.isRelayed(enemy, caster, pieces, spell.range));
    const feat = actions.find((one) => one.grants?.aura && one.cost === 0 && view.hasUsesLeft(caster, one));
    return [undefined, ...actions.filter(opens)].map((spell) => ({ caster, spell, feat }));
  }

  /** The points that each part would have. While they are still to be handed out, the hardest hitters get the caster's. */
  private pointsFor(enemy: number, parts: readonly Part[], opening: Opening, allots: boolean): number[] {
    const { forecast, odds } = this.view;
    const points = parts.map(({ piece }) => odds.points?.left(piece) ?? 0);
    if (!odds.points || opening.caster === NO_ONE) return points;
    const force = ({ piece, shot, turnout }: Part): number =>
      turnout * forecast.harms[forecast.pair(piece, enemy) + (shot ? SHOT : MELEE)];
    let spare = odds.points.left(opening.caster) - costOf(opening);
    for (const k of allots ? [...parts.keys()].sort((p, q) => force(parts[q]) - force(parts[p])) : []) {
      const given = parts[k].piece === opening.caster ? spare : Math.min(spare, odds.points.roomFor(parts[k].piece));
      if (parts[k].piece === opening.caster) points[k] = 0;
      points[k] += given;
      spare -= given;
      if (parts[k].piece === opening.caster) return points;
    }
    return points.map((left, k) => (parts[k].piece === opening.caster ? spare : left));
  }

  /** A part's harm as the two stand, changed by as much as what is supposed changes that of their kinds. */
  private harmOf(enemy: number, { piece, shot }: Part, points: number, supposing: Supposing): Harm {
    const { forecast, odds } = this.view;
    const { down = false } = supposing;
    const plain = forecast.harmIf(piece, enemy, shot, { down });
    const now = odds.harmWithPoints?.(piece, enemy, shot, points, down) ?? plain;
    const ratio = plain.mean > 0 ? forecast.harmIf(piece, enemy, shot, supposing).mean / plain.mean : 1;
    return { mean: ratio * now.mean, variance: Math.sqrt(ratio) * now.variance };
  }

  private chanceOf(enemy: number, parts: readonly Part[], harms: readonly Harm[]): number {
    const { forecast, damage } = this.view;
    // Damage far beyond a kill does not make up for a piece's never getting there.
    const enough = this.weights.overkill * Math.max(1, forecast.toughness[enemy] - damage[enemy]);
    let [mean, variance] = [0, 0];
    for (const [k, { turnout }] of parts.entries()) {
      const share = Math.min(1, enough / (harms[k].mean || 1));
      mean += turnout * share * harms[k].mean;
      variance += turnout * share * share * (harms[k].variance + (1 - turnout) * harms[k].mean * harms[k].mean);
    }
    return mean > 0 ? forecast.killChance(enemy, mean, variance) : 0;
  }

  /** A figure that changes when a target is hurt or knocked down. */
  private conditionNow(): number {
    const { damage, odds } = this.view;
    return this.generals.reduce((sum, enemy) => sum + damage[enemy] + (odds.isHelpless?.(enemy) ? 0.5 : 0), 0);
  }

  private search(pieces: readonly number[], least: number, allots: boolean): void {
    const { position, forecast } = this.view;
    this.target = NO_ONE;
    this.chance = this.bestChance = 0;
    this.condition = this.conditionNow();
    this.opening = undefined;
    for (const enemy of pieces.length > 0 ? position.onTableAmong(this.generals) : []) {
      const openings = this.openingsOn(enemy, pieces);
      const own = openings[0].feat?.grants?.special;
      const speedOf = (piece: number): number => (own ? forecast.benefit(piece, own).speed : 0);
      const parts = pieces
        .map((piece) => this.partOf(enemy, piece, pieces, speedOf(piece)))
        .filter((part) => part !== undefined);
      if (parts.length > 0) forecast.refresh(enemy);
      for (const opening of parts.length > 0 ? openings : []) {
        const { spell } = opening;
        const points = this.pointsFor(enemy, parts, opening, allots);
        const supposing = { own, theirs: spell?.grants?.special, down: spell?.knocksDown };
        const harms = parts.map((part, k) => this.harmOf(enemy, part, points[k], supposing));
        const chance = (spell ? this.weights.knockDown : 1) * this.chanceOf(enemy, parts, harms);
        this.bestChance = Math.max(this.bestChance, chance);
        if (chance <= Math.max(this.chance, least)) continue;
        [this.target, this.chance, this.opening] = [enemy, chance, opening];
        for (const piece of pieces) this.brings[piece] = this.charges[piece] = 0;
        for (const [k, { piece, shot }] of parts.entries()) {
          this.brings[piece] = harms[k].mean;
          this.charges[piece] = Number(!shot);
        }
      }
    }
    this.zeal = this.weights.killZeal * this.chance;
    if (this.target !== NO_ONE) this.assignment.mark(this.target, this.zeal);
  }

  plan(assignment: ZoneAssignment, pieces: readonly number[]): this {
    const { position, rules, side } = this.view;
    const enemies = rules.loseLast === undefined ? [] : position.onTableOf(other(side));
    this.generals = enemies.filter((enemy) => assignment.values.isGeneral(enemy));
    this.assignment = assignment;
    this.search(pieces, this.weights.killChance, true);
    return this;
  }

  /** Looks again with the pieces that are left: the dice may have failed, or have opened a way. */
  review(pieces: readonly number[]): void {
    const going = this.target !== NO_ONE;
    if (!going && this.bestChance < FAINT * this.weights.killChance && this.condition === this.conditionNow()) return;
    if (going) this.assignment.mark(this.target, -this.zeal);
    this.search(pieces, going ? this.weights.lostKill : this.weights.killChance, false);
  }

  /** The points that a piece must keep back from anything but this action, to open the kill with. */
  keptFrom(piece: number, action: Action): number {
    const { opening, view, target } = this;
    if (opening?.caster !== piece || !opening.spell || opening.spell === action) return 0;
    const done = opening.spell.knocksDown ? view.odds.isHelpless?.(target) : view.isUnder(target, opening.spell);
    return done || !view.isToMove(piece) ? 0 : costOf(opening);
  }

  /** Whether the kill counts on this feat. */
  needs(action: Action): boolean {
    return this.opening?.feat === action;
  }

  /** The damage that the pieces yet to move after this one would gain, were this so of the target. */
  gainIf(piece: number, supposing: Supposing): number {
    const { forecast, toMove } = this.view;
    const gainOf = (friend: number): number => {
      const shot = !this.charges[friend];
      return (
        forecast.harmIf(friend, this.target, shot, supposing).mean - forecast.harmIf(friend, this.target, shot, {}).mean
      );
    };
    return toMove.reduce((sum, friend) => sum + (friend !== piece && this.brings[friend] > 0 ? gainOf(friend) : 0), 0);
  }

  /** What so much damage to the target is worth, as one of many attacks. */
  worthOf(damage: number): number {
    const left = this.view.forecast.toughness[this.target] - this.view.damage[this.target];
    return (this.assignment.prize[this.target] * damage) / Math.max(1, left);
  }
}
