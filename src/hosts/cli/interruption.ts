import { EXIT } from './terminal.js';

/** npm passes on a Ctrl-C that the terminal has already delivered, so repeats within this many milliseconds are one. */
const REPEATS_WITHIN = 1000;

/** Aborts at the first Ctrl-C. A later one ends the process outright. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let armed = false;
  const arm = (): void => {
    armed = true;
  };
  const interrupt = (): void => {
    if (armed) process.exit(EXIT.interrupted);
    // A repeat that came while this thread was busy is handled after timers, but before immediates.
    setTimeout(() => setImmediate(arm), REPEATS_WITHIN).unref();
    controller.abort();
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, interrupt);
  return controller.signal;
}
