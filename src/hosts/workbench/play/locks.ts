// Tells a run that another tab is playing from one that has stopped. A page on plain http has no locks, and cannot tell.
const nameOf = (id: string): string => `evenground-run-${id}`;

/** Marks a run as being played, until the returned function is called or the tab is closed. */
export function markPlaying(id: string): () => Promise<void> {
  const unwanted = new AbortController();
  const ended = new Promise((resolve) => unwanted.signal.addEventListener('abort', resolve));
  const held = navigator.locks?.request(nameOf(id), { signal: unwanted.signal }, () => ended).catch(() => {});
  return async () => {
    unwanted.abort();
    await held;
  };
}

/** Tells whether a run is being played, and then again when that ends. */
export async function watchPlaying(id: string, tell: (playing: boolean) => void, signal: AbortSignal): Promise<void> {
  try {
    const { held = [] } = await navigator.locks.query();
    if (!signal.aborted && held.some(({ name }) => name === nameOf(id))) {
      tell(true);
      await navigator.locks.request(nameOf(id), { signal }, () => {});
    }
  } catch {
    // It was no longer wanted, or the browser has no locks.
  }
  if (!signal.aborted) tell(false);
}
