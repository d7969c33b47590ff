import { InputError } from '../../base/input/error.js';
import { message } from '../../base/input/message.js';
import type { Param } from '../../rules/scenario/params.js';
import type { Axis } from '../../sim/study/grid.js';

/** Whether a length is a whole number of quarter inches, or of millimetres. */
const isMeasurable = (inches: number): boolean =>
  [4 * inches, 25.4 * inches].some((count) => Math.abs(count - Math.round(count)) < 1e-6);

/** A mend is for players to use, so it must be a length that they can measure. */
export function checkMeasurable(params: readonly Param[], { name, values }: Axis): void {
  const isLength = params.some((param) => param.name === name && param.type === 'length');
  const odd = values.find((value) => isLength && !isMeasurable(value as number));
  if (odd)
    throw new InputError(
      message`${{ commandLine: `vary: nobody could measure ${name}=${odd}`, page: `Nobody could measure ${odd}"` }} on a table. Use steps of a quarter inch or a millimetre.`,
    );
}
