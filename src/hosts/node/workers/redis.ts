// Reaching Redis, without hanging and without ever saying the password.
import type { Redis } from 'ioredis';
import { InputError } from '../../../base/input/error.js';
import type { Address } from './address.js';

export const QUEUE = 'evenground';
const CONNECT_MILLISECONDS = 2500;
const CHECKS_A_TIMEOUT = 10;

/** They are optional dependencies, so they are loaded only for a queue. */
export async function queueLibraries(): Promise<typeof import('bullmq') & { Redis: typeof Redis }> {
  try {
    return { ...(await import('bullmq')), Redis: (await import('ioredis')).Redis };
  } catch {
    throw new InputError(
      'A queue needs the optional packages bullmq and ioredis. Install them with: npm install bullmq ioredis',
    );
  }
}

const REASONS: [RegExp, string][] = [
  [/WRONGPASS|NOAUTH|\bAUTH\b/, 'it wants another password'],
  [/DB index/, 'it has no database of that number'],
  [/NOPERM/, 'this user is not allowed to use it'],
  [/ECONNREFUSED/, 'nothing is listening there'],
  [/ENOTFOUND|EAI_AGAIN/, 'no host has that name'],
  [/\bOOM\b/, 'it is out of memory, so free some or raise its maxmemory'],
  [/MISCONF/, 'it cannot save to its disk, and takes no writes'],
  [/READONLY/, 'it is a read-only replica'],
  [/max number of clients/, 'it has too many clients'],
  [/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, 'its certificate is out of date'],
  [/ALTNAME/, 'its certificate is for another host name'],
  [/certificate required/, 'it wants a client certificate'],
  [/CERT|UNABLE_TO_VERIFY/, "its certificate is not trusted. Set NODE_EXTRA_CA_CERTS to its authority's file"],
  [/ERR_SSL/, 'no TLS connection could be agreed. If it has no TLS, use redis://'],
];

/** In words of our own, since a server's may quote the password. */
export function reasonFor(...faults: unknown[]): string {
  const text = faults.map((fault) => `${Object(fault).code} ${Object(fault).message}`).join();
  return REASONS.find(([pattern]) => pattern.test(text))?.[1] ?? 'it does not answer';
}

/** A frozen Redis raises no error, so no wait on it goes without this. */
export function within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout;
  return new Promise<T>((resolve, reject) => {
    timer = setTimeout(() => reject(new Error('silence')), milliseconds);
    work.then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

export interface Link {
  connection: Redis;
  address: string;
  /** Waits for a step of starting up. If that fails, the link is closed. */
  starting<T>(step: Promise<T>): Promise<T>;
  /** Tells of each time that Redis has taken no write for the whole timeout. */
  watch(onLost: (reason: string) => void): void;
  /** Drops every connection, BullMQ's own included, without waiting for Redis. */
  close(): void;
}

/** Fails at once if Redis is not there. Once it has answered, a lost connection is tried again until it is closed. */
export async function connect({ name: address, options }: Address, timeoutSeconds: number): Promise<Link> {
  const { Redis } = await queueLibraries();
  let open = false;
  let fault: unknown;
  let checks: NodeJS.Timeout | undefined;
  const connection = new Redis({
    ...options,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    disconnectTimeout: 100,
    retryStrategy: () => (open ? 500 : null),
  });
  connection.on('error', (error) => {
    // In starting, the first fault causes the rest.
    if (open || !fault) fault = error;
  });
  // BullMQ makes copies to block on, and its own ways of closing them wait for Redis.
  const all = [connection];
  const duplicate = connection.duplicate.bind(connection);
  connection.duplicate = ((changes) => {
    const copy = duplicate(changes);
    all.push(copy as Redis);
    return copy;
  }) as Redis['duplicate'];

  const close = (): void => {
    open = false;
    clearInterval(checks);
    for (const one of all) one.disconnect();
  };
  const starting = <T>(step: Promise<T>): Promise<T> =>
    within(CONNECT_MILLISECONDS, step).catch((error) => {
      close();
      throw new InputError(`Cannot reach Redis at ${address}: ${reasonFor(fault, error)}.`);
    });
  // A full or read-only Redis still answers a ping.
  const write = (): Promise<unknown> => connection.set(`${QUEUE}:alive`, 1, 'EX', 60);
  const watch: Link['watch'] = (onLost) => {
    // Checks are counted, not timed, so that this machine's own sleep is not blamed on Redis.
    let missed = 0;
    let asking = false;
    const check = async (): Promise<void> => {
      if (missed++ === CHECKS_A_TIMEOUT) onLost(reasonFor(fault));
      if (asking) return;
      asking = true;
      try {
        await write();
        missed = 0;
        fault = undefined;
      } catch (error) {
        fault = error;
      }
      asking = false;
    };
    checks = setInterval(check, (1000 * timeoutSeconds) / CHECKS_A_TIMEOUT);
  };
  // ioredis falls back on database 0, which may be another program's, if its own choice is refused.
  const select = (): unknown => options.db && connection.select(options.db);
  await starting(connection.connect().then(select).then(write));
  open = true;
  return { connection, address, starting, watch, close };
}
