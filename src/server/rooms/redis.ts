import { once } from 'node:events';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { BadInput } from '../../formats/bad-input';

const CONNECT_MILLISECONDS = 10_000;

/** What lets several processes share their rooms. Throws BadInput if Redis does not answer. */
export async function shareThrough(
  url: string,
): Promise<{ presence: RedisPresence; driver: RedisDriver }> {
  const presence = new RedisPresence(url);
  const driver = new RedisDriver(url);
  const clients = [presence['pub'], presence['sub'], driver['_client']];
  const signal = AbortSignal.timeout(CONNECT_MILLISECONDS);
  // Without its password.
  const name = `Redis at ${new URL(url).host}`;
  try {
    await Promise.all(clients.map((client) => once(client, 'ready', { signal })));
  } catch (error) {
    for (const client of clients) client.on('error', () => undefined).disconnect();
    throw new BadInput(`Cannot use ${name}: ${(error as Error).message || 'it does not answer'}.`);
  }
  for (const client of clients) {
    client.on('error', ({ message }: Error) => console.warn(`${name}: ${message}`));
  }
  return { presence, driver };
}
