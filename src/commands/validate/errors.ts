import { InputError } from '../../base/input/error.js';
import { Faults } from '../../base/input/faults.js';

/** All that a reader finds wrong. */
export function errorsOf(read: () => unknown): string[] {
  try {
    read();
    return [];
  } catch (error) {
    if (error instanceof InputError) return error instanceof Faults ? [...error.all] : [error.message];
    throw error;
  }
}
