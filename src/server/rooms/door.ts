// The requests by which a client gets a seat. Colyseus's own handler would read a body of any size,
// answer any origin and match strangers, so this one stands in for it.

import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { matchMaker, type IRoomCache } from '@colyseus/core';
import * as v from 'valibot';
import { isCode } from '../../net/code';
import {
  Driver,
  REFUSALS,
  ROOM_KIND,
  VERSIONS,
  type Refusal,
  type RoomServer,
} from '../../net/protocol';
import { callerOf, isOwnHost, mayCall, type Callers } from './callers';
import { ATTEMPTS_PER_MINUTE, MOST_JOIN_BYTES, ROOMS_PER_ADDRESS } from './limits';
import { refusal } from './race-room';

export const DOOR = '/matchmake/';

export interface DoorOptions extends Callers {
  /** The game's address on the local network, for an invitation made on this machine. */
  lanAddress(): string | null;
}

const Versioned = v.object({
  versions: v.object({ protocol: v.number(), simulation: v.number() }),
});
const Arrival = v.object({ driver: Driver });
const Return = v.object({ reconnectionToken: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)) });

type Seat = { room: IRoomCache; sessionId: string; reconnectionToken?: string };

function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  body: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, body);
  if (!result.success) throw refusal('badRequest');
  return result.output;
}

function checkVersions(body: unknown): void {
  const { protocol, simulation } = checked(Versioned, body).versions;
  const ahead = simulation - VERSIONS.simulation || protocol - VERSIONS.protocol;
  if (ahead !== 0) throw refusal(ahead < 0 ? 'oldGame' : 'oldServer');
}

/** Counted in the presence, so that processes which share rooms share the count. */
async function countAttempt(caller: string): Promise<void> {
  const key = `attempts:${Math.floor(Date.now() / 60_000)}`;
  const attempts = await matchMaker.presence.hincrbyex(key, caller, 1, 60);
  if (attempts > ATTEMPTS_PER_MINUTE) throw refusal('tooManyAttempts');
}

async function openRoom(body: unknown, opener: string): Promise<Seat> {
  const { driver } = checked(Arrival, body);
  const opened = await matchMaker.query({ opener });
  if (opened.length >= ROOMS_PER_ADDRESS) throw refusal('tooManyRooms');
  return matchMaker.reserveSeatFor(await matchMaker.createRoom(ROOM_KIND, { opener }), { driver });
}

/** One caller's are opened in turn, or a burst would all be counted before any had opened. */
function createOpener(): typeof openRoom {
  const turns = new Map<string, Promise<Seat>>();
  return (body, opener) => {
    const open = (): Promise<Seat> => openRoom(body, opener);
    const turn = turns.get(opener)?.then(open, open) ?? open();
    turns.set(opener, turn);
    return turn.finally(() => turns.get(opener) === turn && turns.delete(opener));
  };
}

const openInTurn = createOpener();

async function findSeat(method: string, code: string, body: unknown): Promise<Seat> {
  const room = isCode(code) && (await matchMaker.getRoomById(code));
  if (!room) throw refusal('noRoom');
  if (method === 'joinById') {
    return matchMaker.reserveSeatFor(room, checked(Arrival, body)).catch(() => {
      throw refusal('full');
    });
  }
  const shown = checked(Return, body).reconnectionToken;
  const token: string = await matchMaker.remoteRoomCall(code, 'release', [shown]);
  const sessionId = await matchMaker.remoteRoomCall(code, 'checkReconnectionToken', [token]);
  if (!sessionId) throw refusal('seatGone');
  return { room, sessionId, reconnectionToken: token };
}

async function giveSeat(request: IncomingMessage, caller: string): Promise<object> {
  await countAttempt(caller);
  const [method, name = ''] = (request.url ?? '').slice(DOOR.length).split(/[/?]/);
  const fits = Number(request.headers['content-length']) <= MOST_JOIN_BYTES;
  if (!fits || !['create', 'joinById', 'reconnect'].includes(method)) throw refusal('badRequest');
  const body = await json(request).catch(() => null);
  checkVersions(body);
  const { room, ...keys } = await (method === 'create'
    ? openInTurn(body, caller)
    : findSeat(method, name, body));
  // The rest of the listing is nobody's business.
  const { roomId, processId, publicAddress } = room;
  return { room: { name: ROOM_KIND, roomId, processId, publicAddress }, ...keys };
}

function reasonFor(error: unknown): Refusal {
  const reason = REFUSALS.find((it) => it === (error as Error).message);
  if (!reason) console.error(error);
  return reason ?? 'busy';
}

/** A GET says that there are rooms here. A POST asks for a seat, as colyseus.js does. */
export async function answerDoor(
  request: IncomingMessage,
  response: ServerResponse,
  { origins, behindProxy, lanAddress }: DoorOptions,
): Promise<void> {
  const { method, headers } = request;
  const allowed = mayCall(request, { origins, behindProxy });
  const reply = (status: number, body: object): void => {
    response.writeHead(status, {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
      // What is left of a body is not worth reading.
      ...(request.complete || method !== 'POST' ? {} : { Connection: 'close' }),
      ...(allowed && headers.origin ? { 'Access-Control-Allow-Origin': headers.origin } : {}),
    });
    response.end(JSON.stringify(body));
  };
  if (!allowed) return reply(403, { error: 'This origin is not named by --origin.' });
  const caller = callerOf(request, behindProxy);
  if (method !== 'POST') {
    const isLocal = !behindProxy && caller.startsWith('127.') && isOwnHost(headers.host);
    return reply(200, { rooms: true, lan: isLocal ? lanAddress() : null } satisfies RoomServer);
  }
  try {
    reply(200, await giveSeat(request, caller));
  } catch (error) {
    // As Colyseus does it, which also keeps a mistyped code out of the browser's console.
    reply(200, { error: reasonFor(error) });
  }
}
