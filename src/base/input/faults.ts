// Reads on past a faulty row, so that one reading finds every fault.
import { InputError } from './error.js';
import { commandLineText, type Message } from './message.js';

export const MOST_FAULTS = 50;

/** A fault that leaves the other rows readable. */
export class RowFault extends InputError {}

/** Its message is the first fault's, for a command that stops there. */
export class Faults extends InputError {
  readonly all: readonly string[];

  constructor(faults: readonly Message[]) {
    super(faults[0]);
    this.all = faults.map(commandLineText);
  }
}

/** As `rows.map`, but throws the faults of all the rows together. */
export function readEach<Row, T>(rows: readonly Row[], read: (row: Row, index: number) => T): T[] {
  const values: T[] = [];
  const faults: Message[] = [];
  for (const [index, row] of rows.entries()) {
    try {
      values.push(read(row, index));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (faults.push(error.wording) === MOST_FAULTS || !(error instanceof RowFault)) break;
    }
  }
  if (faults.length > 0) throw new Faults(faults);
  return values;
}
