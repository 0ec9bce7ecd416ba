import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import ipaddr from 'ipaddr.js';

export interface Callers {
  origins: readonly string[];
  behindProxy: boolean;
}

/** Endings that are kept out of the public DNS, so that only a local network can give them out. */
const LOCAL_NAME = /(^|\.)(localhost|local|internal|home\.arpa|test)$/;

/** Any other name may be a stranger's, who has pointed it here after their page has loaded. */
export function isOwnHost(host = ''): boolean {
  const name = host.toLowerCase().replace(/:\d+$|[[\]]/g, '');
  return isIP(name) !== 0 || LOCAL_NAME.test(name) || name === hostname().toLowerCase();
}

/** A page may use the rooms of the server that it came from, and of one that names its origin. */
export function mayCall({ headers }: IncomingMessage, { origins, behindProxy }: Callers): boolean {
  const { origin, host } = headers;
  // Only a browser sends one, and only a browser can be made to call on somebody's behalf.
  if (origin === undefined || origins.includes(origin)) return true;
  if (!behindProxy && !isOwnHost(host)) return false;
  return origin === `http://${host}` || origin === `https://${host}`;
}

/** Whom a limit counts against. A home has a whole IPv6 /64, so that is one caller. */
export function callerOf({ headers, socket }: IncomingMessage, behindProxy: boolean): string {
  // The proxy adds the last. Any before it are the caller's own claim.
  const forwarded = String(headers['x-forwarded-for']).split(',').at(-1)?.trim() ?? '';
  const given = behindProxy && ipaddr.isValid(forwarded) ? forwarded : socket.remoteAddress;
  if (!given || !ipaddr.isValid(given)) return 'unknown';
  return ipaddr.process(given).toByteArray().slice(0, 8).join('.');
}
