// What a piece does for its friends by being near them: with an aura, or with an action that it may use on one.
import { length } from '../../base/geometry/angles.js';
import { within } from '../../base/geometry/distance.js';
import type { Point, Shape } from '../../base/geometry/shape.js';
import type { View } from '../../game/battle/view.js';
import { MOST_PIECES, NO_ONE } from '../../game/position.js';
import type { Action } from '../../rules/ability/compile.js';
import type { AttackPlan } from '../orders/attack-plan.js';
import type { ZoneAssignment } from '../plan/zone-assignment.js';
import type { Weights } from '../weights.js';

interface Need {
  friend: number;
  value: number;
  range: number;
  /** Whether the piece must give it in place of a shot, and so to one friend only. */
  acts: boolean;
}

export class Support {
  /** For each friend that has moved: what its attack is expected to gain, and the enemy's reply to cost. */
  readonly blow = new Float64Array(MOST_PIECES);
  readonly risk = new Float64Array(MOST_PIECES);
  /** What each hopes to gain by being pushed into an enemy. */
  readonly pushed = new Float64Array(MOST_PIECES);
  /** The most that any place could be worth. */
  most = 0;
  /** What the acting piece means to use once it has moved, which it would give up by hurrying. */
  putOff = 0;
  /** Whether each friend has been left in an aura this turn. */
  private readonly covered = new Uint8Array(MOST_PIECES);
  /** Whether each friend is expected to shoot, and not to charge. */
  private readonly shoots = new Uint8Array(MOST_PIECES);
  private needs: Need[] = [];
  private readonly near = new Int16Array(MOST_PIECES);

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
    private readonly assignment: ZoneAssignment,
  ) {}

  /** Where units act by turns, a friend may be helped before anything is foreseen of it in this game. */
  beginGame(): void {
    this.shoots.fill(0, 0, this.view.position.count);
  }

  begin(): void {
    this.putOff = 0;
    for (const column of [this.blow, this.risk, this.pushed, this.covered]) column.fill(0, 0, this.view.position.count);
  }

  /** Guesses at the same for the pieces that have yet to move, for help that must be given before they do. An `idle` one keeps out of the fight. */
  foresee(pieces: readonly number[], attacks: AttackPlan, idle: (piece: number) => boolean): void {
    for (const piece of pieces) {
      this.shoots[piece] = Number(attacks.charges[piece] === NO_ONE);
      this.blow[piece] = idle(piece) ? 0 : attacks.eagerness[piece];
      this.risk[piece] = this.weights.atStake * this.assignment.material[piece] * Number(attacks.eagerness[piece] > 0);
      if (idle(piece)) this.risk[piece] *= this.weights.vitalWounds;
    }
  }

  supports(piece: number): boolean {
    const { aura, actions } = this.view.abilities[piece];
    return (
      aura !== undefined ||
      (actions.length > 0 && !this.view.turnOrder.actsFreely && actions.some(({ target }) => target === 'friend'))
    );
  }

  /** What it is worth for a friend to have more special rules, for this turn's attack and, if they last, for the reply. */
  worthOf(friend: number, special: string, lasting: boolean, usual: number): number {
    const benefit = this.view.forecast.benefit(friend, special);
    const { defence, melee, shot } = benefit;
    const foreseen = this.shoots[friend] ? shot : melee;
    const attack = this.view.turnOrder.actsFreely ? foreseen : benefit.attack;
    return attack * (this.blow[friend] + usual) + (lasting ? defence * (this.risk[friend] + usual) : 0);
  }

  /** What taking so much damage off a friend is worth. */
  healing(friend: number, healed: number): number {
    const { toughness } = this.view.forecast;
    const worth = this.weights.healing * this.assignment.material[friend] + this.risk[friend];
    return (worth * healed) / Math.max(1, toughness[friend]);
  }

  private promiseOf({ does, dice, only, grants, lasts }: Action, friend: number, usual: number): number {
    if (only !== undefined && !this.view.abilities[friend].names.includes(only)) return 0;
    if (does === 'heal') return this.healing(friend, Math.min(dice / 2, this.view.damage[friend]));
    return grants ? this.worthOf(friend, grants.special, lasts !== 'turn', usual) : this.pushed[friend];
  }

  gather(piece: number): void {
    const { position, abilities, forecast, side } = this.view;
    const { aura, actions } = abilities[piece];
    this.most = 0;
    if (this.needs.length > 0) this.needs = [];
    if (!this.supports(piece)) return;
    let best = 0;
    const stride = 2 * forecast.stride[piece];
    let longest = aura?.range ?? 0;
    for (const action of actions) longest = Math.max(longest, action.range);
    for (let n = 0, count = position.listNear(piece, longest + stride, this.near); n < count; n++) {
      const friend = this.near[n];
      if (position.side[friend] !== side) continue;
      const gap = length(position.x[friend] - position.x[piece], position.y[friend] - position.y[piece]) - stride;
      // Before the lines meet, this is what keeps the piece with its army.
      const usual = this.weights.escort * this.assignment.material[friend];
      if (aura && gap < aura.range && !this.covered[friend]) {
        const value = this.weights.aura * this.worthOf(friend, aura.special, true, usual);
        if (value > 0) this.needs.push({ friend, value, range: aura.range, acts: false });
        this.most += Math.max(0, value);
      }
      for (const action of actions) {
        const value = action.target === 'friend' && gap < action.range ? this.promiseOf(action, friend, usual) : 0;
        if (value > 0) this.needs.push({ friend, value, range: action.range, acts: true });
        best = Math.max(best, value);
      }
    }
    this.most += best;
  }

  /** What ending a move like this is worth. */
  rate(end: Shape, mayAct: boolean): number {
    const { shapes } = this.view.position;
    let sum = 0;
    let best = 0;
    for (const { friend, value, range, acts } of this.needs) {
      if ((acts && (!mayAct || value <= best)) || !within(end, shapes[friend], range)) continue;
      if (acts) best = value;
      else sum += value;
    }
    return sum + best;
  }

  /** Sets `spot` to a place behind the friend in most need, drawn towards the others that it could also serve. */
  post(shape: Shape, spot: Point): void {
    const { position, frame } = this.view;
    const neediest = this.needs.reduce((p, q) => (q.value > p.value ? q : p));
    const centre = position.shapes[neediest.friend];
    let [x, y, total] = [0, 0, 0];
    for (const { friend, value } of this.needs) {
      if (!within(centre, position.shapes[friend], 1.5 * neediest.range)) continue;
      x += value * position.x[friend];
      y += value * position.y[friend];
      total += value;
    }
    const behind = Math.min(neediest.range, centre.reach + shape.reach + 1);
    spot.x = x / total - frame.ux * behind;
    spot.y = y / total - frame.uy * behind;
  }

  /** Takes note of where the piece has ended. */
  settle(end: Shape): void {
    for (const { friend, range, acts } of this.needs)
      if (!acts && within(end, this.view.position.shapes[friend], range)) this.covered[friend] = 1;
  }
}
