import { InputError } from '../../../base/input/error.js';
import type { Offer } from '../work/notice.js';

/** A file that cannot be used as it is, but that the user may have opened all the same, to put it right. */
export class UnusedFile extends InputError {
  constructor(
    problem: string,
    readonly offer: Offer,
  ) {
    super(problem);
  }
}
