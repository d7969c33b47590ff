import type { Shape } from '../../../base/geometry/shape.js';
import { MAY } from '../../../rules/ability/parts.js';
import type { Battlefield } from '../battlefield.js';
import { WAVERING } from './state.js';

const NOTHING: readonly Shape[] = [];

/** How one regiment may move, with all of its abilities allowed for. */
export class Mobility {
  speed = 0.5;
  /** -1 for one that cannot charge. */
  chargeRange = 0.5;
  flies = false;
  doubles = true;
  wavering = false;
  /** Quarter turns beyond those that its order has, and whether it may first turn any way for nothing. */
  sparePivots = 0;
  pivotsFreely = false;
  /** The terrain that it may not cross at the double, and the terrain that hinders its charge. */
  slowing = NOTHING;
  hindering = NOTHING;

  constructor(private readonly field: Battlefield) {}

  take(piece: number): this {
    const { abilities, state } = this.field;
    const { ground, weapons, status, round } = state;
    const scouting = round === 0;
    const rough = abilities.may(piece, MAY.cross_rough) ? ground.walls : ground.slow;
    this.speed = abilities.speedOf(piece);
    this.chargeRange = weapons[piece].melee.length > 0 ? 2 * this.speed + abilities.chargeBonus(piece) : -1;
    this.flies = abilities.may(piece, MAY.fly);
    this.doubles = scouting || abilities.may(piece, MAY.double);
    this.wavering = (status[piece] & WAVERING) !== 0;
    this.sparePivots = Number(abilities.may(piece, MAY.pivot_twice));
    this.pivotsFreely = abilities.may(piece, MAY.pivot_freely);
    this.slowing = this.flies || scouting ? NOTHING : rough;
    this.hindering = abilities.may(piece, MAY.charge_unhindered) ? NOTHING : rough;
    return this;
  }
}
