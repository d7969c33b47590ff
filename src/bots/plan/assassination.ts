// Looks for a kill that would end the game, with the whole army, before the turn is planned.
import { MELEE, SHOT } from '../../game/battle/forecast.js';
import type { View } from '../../game/battle/view.js';
import { MOST_PIECES, NO_ONE } from '../../game/position.js';
import type { Weights } from '../weights.js';
import type { ZoneAssignment } from './zone-assignment.js';

const NO_ATTACK = -1;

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

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {}

  /** Whether a piece's spells could reach the enemy from a friend, which may have yet to move. */
  private isRelayed(enemy: number, piece: number, pieces: readonly number[]): boolean {
    const { forecast, odds, position, side } = this.view;
    const { spellRange } = forecast.kinds[piece];
    const relays = (friend: number): boolean =>
      !!odds.points?.relays(friend, piece) &&
      position.roughGap(friend, enemy) <= spellRange + (pieces.includes(friend) ? forecast.stride[friend] : 0) &&
      position.roughGap(piece, enemy) <=
        spellRange + (odds.points?.controlRange(piece) ?? Infinity) + 2 * position.extent[friend];
    return position.onTableOf(side).some(relays);
  }

  /** How a piece could attack the enemy this turn: `MELEE`, `SHOT` or `NO_ATTACK`. */
  private attackOn(enemy: number, piece: number, pieces: readonly number[]): number {
    const { forecast, approaches, odds, position } = this.view;
    const { harms, chargeRange, shotRange, stride } = forecast;
    const pair = forecast.pair(piece, enemy);
    const gap = position.roughGap(piece, enemy);
    const inRange = shotRange[piece] >= 0 && gap <= shotRange[piece] + approaches.strideToShoot * stride[piece];
    const clear = (inRange || gap <= chargeRange[piece]) && odds.seemsClear(piece, enemy);
    const shoots = (inRange && clear) || (forecast.kinds[piece].spellRange > 0 && this.isRelayed(enemy, piece, pieces));
    if (gap <= chargeRange[piece] && clear && (!shoots || harms[pair + MELEE] > harms[pair + SHOT])) return MELEE;
    return shoots ? SHOT : NO_ATTACK;
  }

  /** The chance that these attacks kill an enemy. If `opener` is a piece, it knocks the enemy down for the rest. */
  private chanceOf(enemy: number, pieces: readonly number[], attacks: readonly number[], opener: number): number {
    const { forecast } = this.view;
    const { killTurnout, knockDown } = this.weights;
    const down = opener !== NO_ONE || this.view.odds.isHelpless?.(enemy);
    let [mean, variance] = [0, 0];
    for (const [k, piece] of pieces.entries()) {
      if (attacks[k] === NO_ATTACK || piece === opener) continue;
      const at = forecast.pair(piece, enemy) + attacks[k];
      const unmissed = down && forecast.harmUnmissed(piece, enemy, attacks[k] === SHOT);
      const harm = unmissed ? unmissed.mean : forecast.harms[at];
      const spread = unmissed ? unmissed.variance : forecast.harms[at + 1];
      mean += killTurnout * harm;
      variance += killTurnout * (spread + (1 - killTurnout) * harm * harm);
    }
    return mean > 0 ? (opener === NO_ONE ? 1 : knockDown) * forecast.killChance(enemy, mean, variance) : 0;
  }

  private search(pieces: readonly number[], least: number): void {
    const { position, forecast, rules, abilities } = this.view;
    this.target = NO_ONE;
    this.chance = 0;
    for (let enemy = 0; enemy < position.count && rules.loseLast !== undefined && pieces.length > 0; enemy++) {
      if (!position.isEnemy(pieces[0], enemy) || !this.assignment.values.isGeneral(enemy)) continue;
      const attacks = pieces.map((piece) => this.attackOn(enemy, piece, pieces));
      const openers = pieces.filter(
        (piece, k) => attacks[k] === SHOT && abilities[piece].actions.some(({ knocksDown }) => knocksDown),
      );
      const chance = Math.max(...[NO_ONE, ...openers].map((opener) => this.chanceOf(enemy, pieces, attacks, opener)));
      if (chance <= Math.max(this.chance, least)) continue;
      this.target = enemy;
      this.chance = chance;
      for (const [k, piece] of pieces.entries()) {
        this.brings[piece] = attacks[k] === NO_ATTACK ? 0 : forecast.harms[forecast.pair(piece, enemy) + attacks[k]];
        this.charges[piece] = Number(attacks[k] === MELEE);
      }
    }
    this.zeal = this.weights.killZeal * this.chance;
    if (this.target !== NO_ONE) this.assignment.mark(this.target, this.zeal);
  }

  plan(assignment: ZoneAssignment, pieces: readonly number[]): this {
    this.assignment = assignment;
    this.search(pieces, this.weights.killChance);
    return this;
  }

  /** Looks again with the pieces that are left, so that they go back to the scenario once the dice have failed. */
  review(pieces: readonly number[]): void {
    if (this.target === NO_ONE) return;
    this.assignment.mark(this.target, -this.zeal);
    this.view.forecast.refresh(this.target);
    this.search(pieces, this.weights.lostKill);
  }

  /** The damage that the pieces yet to move after this one would gain by the target's being knocked down. */
  gainIfDown(piece: number): number {
    const { forecast, toMove } = this.view;
    const gainOf = (friend: number): number =>
      forecast.harmUnmissed(friend, this.target, !this.charges[friend]).mean - this.brings[friend];
    return toMove.reduce((sum, friend) => sum + (friend !== piece && this.brings[friend] > 0 ? gainOf(friend) : 0), 0);
  }

  /** What so much damage to the target is worth, as one of many attacks. */
  worthOf(damage: number): number {
    const left = this.view.forecast.toughness[this.target] - this.view.damage[this.target];
    return (this.assignment.prize[this.target] * damage) / Math.max(1, left);
  }
}
