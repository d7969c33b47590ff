// The browser's storage, which it may refuse, or have no room in.
import type * as z from 'zod';

/** What is in `sessionStorage` is one tab's own, and lasts through its reloads. All tabs share `localStorage`. */
export const STORES = ['localStorage', 'sessionStorage'] as const;
export type Store = (typeof STORES)[number];

/** Undefined if the browser refuses. */
export function using<Result>(store: Store, use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(window[store]);
  } catch {
    return undefined;
  }
}

/** Undefined if there is nothing that can be read. */
export function stored<Value>(store: Store, key: string, schema: z.ZodType<Value>): Value | undefined {
  return using(store, (storage) => schema.parse(JSON.parse(storage.getItem(key) ?? '')));
}

/** What follows the prefix, in each key that has it. */
export function idsUnder(store: Store, prefix: string): string[] {
  const keys = using(store, Object.keys) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** Says whether the browser took it. */
export function keep(store: Store, key: string, value: unknown): boolean {
  return (
    using(store, (storage) => {
      storage.setItem(key, JSON.stringify(value));
      return true;
    }) ?? false
  );
}

export function forget(store: Store, key: string): void {
  using(store, (storage) => storage.removeItem(key));
}

export const HISTORY_KEY = 'evenground-history';

/** The undo steps give way to whatever else a tab has to keep. If that is not enough, no older value stays in its place. */
export function keepForTab(key: string, value: unknown): void {
  for (const spare of [HISTORY_KEY, key]) {
    if (keep('sessionStorage', key, value)) return;
    forget('sessionStorage', spare);
  }
}

/** One that no other tab will make. `randomUUID` is missing from a page on plain http. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}
