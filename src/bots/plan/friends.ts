// What each of a side's pieces has at stake in a turn, and so what it is worth to help it.
import type { View } from '../../game/battle/view.js';
import { MOST_PIECES, NO_ONE } from '../../game/position.js';
import type { Weights } from '../weights.js';
import type { Assassination } from './assassination.js';
import type { AttackPlan } from './attack-plan.js';
import type { ZoneAssignment } from './zone-assignment.js';

export class Friends {
  /** For each that has moved: what it does for the scenario, what its attack is expected to gain, and the enemy's reply to cost. */
  readonly service = new Float64Array(MOST_PIECES);
  readonly blow = new Float64Array(MOST_PIECES);
  readonly risk = new Float64Array(MOST_PIECES);
  /** What each expects to gain by being pushed into an enemy. */
  readonly pushed = new Float64Array(MOST_PIECES);
  /** Whether each is expected to shoot, and not to charge. */
  private readonly shoots = new Uint8Array(MOST_PIECES);
  private assignment!: ZoneAssignment;

  constructor(
    private readonly view: View,
    private readonly weights: Weights,
  ) {}

  /** Where help must be given before a piece moves, this guesses at what it will have at stake. */
  plan(pieces: readonly number[], kill: Assassination, attacks: AttackPlan): this {
    const { assignment } = kill;
    const { values } = assignment;
    const { position, turnOrder } = this.view;
    this.assignment = assignment;
    for (let i = 0; i < position.count; i++)
      this.service[i] = this.blow[i] = this.risk[i] = this.pushed[i] = this.shoots[i] = 0;
    for (const piece of turnOrder.actsFreely ? pieces : []) {
      const keepsOut = values.isGeneral(piece) && kill.target === NO_ONE;
      const atStake = this.weights.atStake * assignment.material[piece] * Number(attacks.eagerness[piece] > 0);
      this.shoots[piece] = Number(attacks.charges[piece] === NO_ONE);
      this.blow[piece] = keepsOut ? 0 : attacks.eagerness[piece];
      this.risk[piece] = keepsOut ? atStake * this.weights.generalWounds : atStake;
    }
    return this;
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
}
