// Reads a queue's address. No message here quotes it, since it may hold a password.
import { isIP } from 'node:net';
import type { RedisOptions } from 'ioredis';
import { InputError, listed } from '../../../base/input/error.js';
import { QUEUE_VARIABLE } from '../../../commands/common/simulation-options.js';

const USUAL_PORT = 6379;
const EXAMPLE = 'redis://:PASSWORD@host:6379';
/** The password runs to the last @, so that it may hold any character. */
const PARTS = /^(rediss?):\/\/(?:(?!.*[?&]password=)([^:/?#]*)(?::(.*))?@)?([^@]*)$/is;
/** Any other setting is refused, since one such as "ssl=true" cannot safely be passed over. */
const SETTINGS = ['db', 'family', 'username', 'password'];

export interface Address {
  /** The host and port alone, for messages. */
  name: string;
  options: Pick<RedisOptions, 'host' | 'port' | 'db' | 'family' | 'username' | 'password' | 'tls'>;
}

/** Text that is not valid percent-encoding was never encoded. */
function decoded(text = ''): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** `true` stands for the address in the environment. */
export function addressOf(given: string | true): Address {
  const [from, text = ''] = given === true ? [QUEUE_VARIABLE, process.env[QUEUE_VARIABLE]] : ['queue', given];
  const fault = (problem: string): InputError => new InputError(`${from}: ${problem}`);
  if (text.trim() === '') throw fault(`found nothing, expected the address of a Redis, such as ${EXAMPLE}.`);
  const [, scheme, username, password, place] = PARTS.exec(text.trim()) ?? [];
  const url = place && URL.canParse(`redis://${place}`) ? new URL(`redis://${place}`) : undefined;
  if (!url?.hostname) {
    const bare = given === true ? '' : ` To use ${QUEUE_VARIABLE}, give --queue last, with no value.`;
    throw fault(`expected an address such as ${EXAMPLE}, or rediss:// for TLS.${bare}`);
  }
  const settings = Object.fromEntries(url.searchParams);
  if (Object.keys(settings).some((name) => !SETTINGS.includes(name)))
    throw fault(`found an unknown setting after the "?", expected ${listed(SETTINGS)}. For TLS, use rediss://.`);
  const [db, family] = [url.pathname.slice(1) || settings.db || '0', settings.family ?? '0'];
  if (!/^\d{1,9}$/.test(db)) throw fault('expected nothing after the port but the number of a database, such as /2.');
  if (!/^[046]$/.test(family)) throw fault('expected a family of 0, 4 or 6.');
  const [host, port] = [url.hostname.replace(/^\[|\]$/g, ''), Number(url.port || USUAL_PORT)];
  return {
    name: `${url.hostname}:${port}`,
    options: {
      host,
      port,
      db: Number(db),
      family: Number(family),
      username: decoded(username) || settings.username,
      password: decoded(password) || settings.password,
      // A server that hosts many picks its certificate by this name, which may not be an IP address.
      ...(scheme.toLowerCase() === 'rediss' && { tls: isIP(host) ? {} : { servername: host } }),
    },
  };
}
