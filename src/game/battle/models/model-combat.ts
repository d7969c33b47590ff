// What the rulesets of single models share: wounds, reach, cover and sight.
import { length } from '../../../base/geometry/angles.js';
import { HAIR, within } from '../../../base/geometry/distance.js';
import type { Shape } from '../../../base/geometry/shape.js';
import { rayTo } from '../../../base/geometry/sweep.js';
import { ADD } from '../../../rules/ability/parts.js';
import type { Profile } from '../../../rules/army/profile.js';
import { MOST_PIECES, NO_ONE } from '../../position.js';
import { type GameState, MAY_SHOOT } from '../../state.js';
import { type Battlefield, ROLLS } from '../battlefield.js';
import { touchesAny } from '../ground.js';
import { SHY } from '../surroundings.js';

export const NO_SHOT = -1;
/** No weapon reaches further, whatever an ability says. */
export const LONGEST_REACH = 4;

export abstract class ModelCombat {
  /** Whether a model that an enemy has in reach may run or charge. */
  abstract readonly hurriesFromMelee: boolean;
  protected readonly state: GameState;
  protected readonly near = new Int16Array(MOST_PIECES);
  /** For each target: who last looked at it and when, and the cover that it had. Each gun and spell asks again. */
  private readonly lastLooks = new Float64Array(MOST_PIECES);
  private readonly covers = new Float64Array(MOST_PIECES);

  constructor(protected readonly field: Battlefield) {
    this.state = field.state;
  }

  /** Where a rule may stop it from running or charging, or from attacking after any move at all. */
  mayHurry?(piece: number): boolean;
  mayMoveAndAttack?(piece: number): boolean;

  speedOf(piece: number): number {
    return this.field.abilities.speedOf(piece);
  }

  /** How much further than its speed it charges. */
  chargeBonusOf(_piece: number): number {
    return this.field.rules.battle.chargeBonus;
  }

  reachOf(piece: number): number {
    const reach = this.field.abilities.total(piece, ADD.reach);
    return reach > 0 ? Math.min(LONGEST_REACH, reach) : this.field.rules.battle.meleeRange;
  }

  /** A little more than any model on the table has. */
  get longestReach(): number {
    const { abilities, rules } = this.field;
    return Math.max(Math.min(LONGEST_REACH, abilities.largest(ADD.reach)), rules.battle.meleeRange) + SHY;
  }

  isFit(piece: number): boolean {
    return this.state.weapons[piece].melee.length > 0;
  }

  /** Whether one model has another in reach, and is fit to strike it. */
  engages(piece: number, other: number): boolean {
    const { position } = this.state;
    const range = this.reachOf(piece);
    const far = position.extent[piece] + position.extent[other] + range + HAIR;
    if (Math.abs(position.x[piece] - position.x[other]) > far || Math.abs(position.y[piece] - position.y[other]) > far)
      return false;
    return this.isFit(piece) && within(position.shapes[piece], position.shapes[other], range);
  }

  /** Fills `near` with the enemies that may be in a model's reach or have it in theirs, and gives their number. */
  protected listFoes(piece: number): number {
    const { position } = this.state;
    return position.listNear(piece, this.longestReach, this.near, 1 - position.side[piece]);
  }

  /** Whether it engages an enemy, or one engages it. */
  inMelee(piece: number): boolean {
    const { near } = this;
    for (let n = this.listFoes(piece) - 1; n >= 0; n--) if (this.inMeleeWith(piece, near[n])) return true;
    return false;
  }

  /** An object can be struck, but is in melee with nobody. */
  protected inMeleeWith(piece: number, enemy: number): boolean {
    if (this.field.isObject(piece) || this.field.isObject(enemy)) return false;
    return this.engages(enemy, piece) || this.engages(piece, enemy);
  }

  /** The chance that a model lives through a blow that would kill it. */
  protected survival(profile: Profile, piece: number): number {
    const needs = this.field.abilities.sum(profile, piece, ADD.survive);
    return Math.max(0, this.field.sides + 1 - Math.ceil(needs)) / this.field.sides;
  }

  saveChance(profile: Profile, piece = NO_ONE): number {
    return this.survival(profile, piece);
  }

  toughness({ health }: Profile, _piece?: number): number {
    return health - 0.5;
  }

  /** A model can step round another, so only terrain counts. */
  seemsClear(piece: number, target: number): boolean {
    const { shapes, x, y } = this.state.position;
    return this.state.ground.clearLine(shapes[piece], shapes[target], x[target], y[target]);
  }

  /** Whether a model's wounds kill it. One that makes its roll to survive is left with a single wound to take. */
  dies(piece: number, by: number): boolean {
    const { field } = this;
    const { damage, profiles } = this.state;
    if (damage[piece] < profiles[piece].health) return false;
    const chance = this.survival(profiles[piece], piece);
    if (chance === 0 || !field.dice(piece, ROLLS.survive, by, this.state.rolled++).chance(chance)) return true;
    field.healBy(piece, ADD.survive, damage[piece] - profiles[piece].health + 1);
    return false;
  }

  mayShoot(piece: number): boolean {
    return (this.state.status[piece] & MAY_SHOOT) !== 0 && this.state.weapons[piece].guns.length > 0;
  }

  /** Whether a model can see another. One hides behind a friend of its own size, except from a hill. */
  sees(piece: number, target: number): boolean {
    const { position, ground } = this.state;
    const viewer = position.shapes[piece];
    if (!ground.sees(viewer, position.shapes[target])) return false;
    return !this.isScreened(piece, target) || touchesAny(ground.raised, viewer);
  }

  /** Whether a model of the target's size or more, and no friend of the viewer's, stands between their centres. */
  private isScreened(piece: number, target: number): boolean {
    const { x, y, extent, side, shapes, neighbours } = this.state.position;
    const { near } = this;
    const distance = length(x[target] - x[piece], y[target] - y[piece]);
    const ux = (x[target] - x[piece]) / distance;
    const uy = (y[target] - y[piece]) / distance;
    for (let n = neighbours.along(shapes[piece], ux, uy, distance, 0, 1 - side[piece], near) - 1; n >= 0; n--) {
      const i = near[n];
      if (i !== target && extent[i] >= extent[target] && rayTo(shapes[i], 0, x[piece], y[piece], ux, uy) < distance)
        return true;
    }
    return false;
  }

  /** What terrain adds to a target's defence against a shot or a spell. */
  protected coverBonusOf(shooter: Shape, mark: Shape): number {
    const { ground } = this.state;
    const { coverBonus, hardCoverBonus, coverWithin } = this.field.rules.battle;
    if (ground.isHuge(mark)) return 0;
    if (ground.covers(shooter, mark, ground.hardCover, coverWithin)) return hardCoverBonus;
    return ground.covers(shooter, mark, ground.cover, coverWithin) ? coverBonus : 0;
  }

  /** The same, or `NO_SHOT`. */
  protected coverOf(piece: number, target: number, range: number): number {
    const { shapes, version } = this.state.position;
    if (this.field.isImmune(target) || !within(shapes[piece], shapes[target], range)) return NO_SHOT;
    const look = version * MOST_PIECES + piece;
    if (this.lastLooks[target] !== look) {
      this.lastLooks[target] = look;
      this.covers[target] = this.sees(piece, target) ? this.coverBonusOf(shapes[piece], shapes[target]) : NO_SHOT;
    }
    return this.covers[target];
  }
}
