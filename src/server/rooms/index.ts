import type { RequestListener, Server } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { ROOM_KIND } from '../../net/protocol';
import { DEFAULT_CIRCUIT } from '../../race/options';
import { createAllowance } from './allowance';
import { Builder } from './build/builder';
import { answerDoor, DOOR, type DoorOptions } from './door';
import { START_RATE } from './limits';
import { RaceRoom, type RoomParts } from './race-room';
import { Sockets } from './sockets';

export interface RoomOptions extends DoorOptions {
  /** The script that builds a circuit in a process of its own. */
  builder: string;
  mostRooms: number;
  redis: string | undefined;
  /** Where clients reach this very process, if not through whichever one they called. */
  publicAddress: string | undefined;
}

/**
 * Adds rooms to a site's server, which must not be listening yet. Once it is, call what this returns
 * with the address at which other processes reach it. Colyseus allows one such server in a process.
 */
export function addRooms(
  server: Server,
  options: RoomOptions,
): (peerAddress: string) => Promise<void> {
  const { mostRooms, redis, publicAddress } = options;
  new Sockets(server, options);

  return async (peerAddress) => {
    const shared = redis ? await (await import('./redis')).shareThrough(redis) : undefined;
    const builder = new Builder(options.builder);
    // Now, because another process waits only two seconds for a room that it asks of this one.
    builder.own(DEFAULT_CIRCUIT);
    await matchMaker.setup(shared?.presence, shared?.driver, publicAddress);
    const parts: RoomParts = {
      builder,
      starts: createAllowance(START_RATE),
      mostRooms,
      peerAddress,
    };
    matchMaker.defineRoomType(ROOM_KIND, RaceRoom, { parts: () => parts }).filterBy(['opener']);
    await matchMaker.accept();
    // So that the other processes stop sending people here.
    for (const signal of shared ? ['SIGINT', 'SIGTERM'] : []) {
      process.once(signal, () => {
        setTimeout(() => process.exit(), 2000);
        void matchMaker.gracefullyShutdown().finally(() => process.exit());
      });
    }

    const [site] = server.listeners('request') as RequestListener[];
    server.off('request', site).on('request', (request, response) => {
      if (!request.url?.startsWith(DOOR)) site(request, response);
      else answerDoor(request, response, options).catch(() => response.destroy());
    });
  };
}
