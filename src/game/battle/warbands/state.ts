import { NO_ONE } from '../../position.js';
import type { OwnState } from '../../state.js';

/** Beside those in `ROLLS`. */
export const OWN_ROLLS = { discipline: 2, fire: 4, poison: 10 } as const;

export class WarbandState implements OwnState {
  /** Who poisoned it, and who set it burning. */
  poisoner = new Int16Array(0);
  burner = new Int16Array(0);
  /** The models that will move once they have shot. */
  withdrawing: number[] = [];

  reset(): void {
    this.poisoner.fill(NO_ONE);
    this.burner.fill(NO_ONE);
    this.withdrawing = [];
  }
}
